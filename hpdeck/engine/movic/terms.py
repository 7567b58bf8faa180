"""The game's fixed words. They are plain constants, because enum members are slow to reach inside the game loop."""


class Term:
    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


class Zone(Term):
    """Where a card in play is."""


MAIN = Zone("Main")
SUPPORT = Zone("Support")
PARTNER = Zone("Partner")
EQUIPPED = Zone("equipped")
GONE = Zone("gone")
SLOTS = {MAIN: 3, SUPPORT: 4}

BLANK = "Blank"
"""The type of the goldfish's cards and Partner."""
HOUSES = frozenset({"Gryffindor", "Hufflepuff", "Ravenclaw", "Slytherin"})


class Keyword(Term):
    """A property that the rules themselves look for."""


HASTE = Keyword("Haste")
CHARGE = Keyword("Charge")
COUNTERATTACK = Keyword("Counterattack")
SUPPORTER = Keyword("Supporter")
EQUIP = Keyword("Equip")
ENTERS_RESTED = Keyword("This enters rested")
SPARES_PARTNERS = Keyword("This cannot attack a Partner")
ENTERS_WHEN_CONJURED = Keyword("When your Magic moves this from deck to hand, you may put it into Main")


class Duration(Term):
    """How long a change to a card lasts."""


THIS_DUEL = Duration("for this duel")
THIS_TURN = Duration("this turn")
THROUGH_ENEMY_TURN = Duration("until the opponent's next turn ends")


class Hook(Term):
    """What abilities in force are indexed by, so that the game never searches the fields for them."""


PRICING = Hook("pricing")
FORBIDDING = Hook("forbidding")
STATS = Hook("stats")


class Event(Hook):
    """Something that fires triggers. `{}` in its text stands for the kind of card that it is about."""


ENTER = Event("Enter")
ATTACK = Event("Attack")
BLOCK = Event("Block")
DOWNED = Event("When Downed")
TURN_START = Event("Start of your turn")
TURN_END = Event("End of your turn")
YOU_PLAY = Event("When you play {}")
ANYONE_PLAYS = Event("When either player plays {}")
ALLY_DOWNED = Event("When {} of yours is Downed")
OWN_EVENTS = frozenset({ENTER, ATTACK, BLOCK, DOWNED})
"""These happen to the card that has the trigger."""


class Moment(Hook):
    """A point at which a player may act."""


MAIN_PHASE = Moment("main phase")
ASSISTING = Moment("assisting")
ATTACKING = Moment("attacking")
DEFENDING = Moment("defending")


class Timing(Term):
    """A printed time of use."""

    __slots__ = ("moments",)

    def __init__(self, text: str, *moments: Moment) -> None:
        super().__init__(text)
        self.moments = moments


YOUR_MAIN_PHASE = Timing("your main phase", MAIN_PHASE)
ANY_DUEL = Timing("any duel", ATTACKING, DEFENDING)
YOUR_DUEL = Timing("a duel on your turn", ATTACKING)
ENEMY_DUEL = Timing("a duel on the opponent's turn", DEFENDING)
AS_ASSIST = Timing("as you declare an attack", ASSISTING)


class Kind:
    """The kinds of Choice that this game asks."""

    MULLIGAN = "mulligan"
    MP = "mp"
    MAIN = "main"
    ASSIST = "assist"
    ATTACK_TARGET = "attack-target"
    DUEL = "duel"
    BLOCK = "block"
    COUNTERATTACK = "counterattack"
    LIFE = "life"
    DOWN = "down"
    MAKE_ROOM = "make-room"
    EQUIP = "equip"
    ORDER = "order"
    TARGET = "target"
    """A card in play for an effect, which is the Choice's hint."""
    DISCARD = "discard"
    TAKE = "take"
    """A card to gain, from the deck or the discard pile."""
    DEPLOY = "deploy"
    """A card to put into Main without playing it."""
    BOTTOM = "bottom"
    """A card for the bottom of the deck."""
