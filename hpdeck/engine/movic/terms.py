"""The game's fixed words. They are plain constants, because enum members are slow to reach inside the game loop."""

from typing import Final


class Term:
    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


class Zone(Term):
    """Where a card in play is."""


MAIN: Final = Zone("Main")
SUPPORT: Final = Zone("Support")
PARTNER: Final = Zone("Partner")
EQUIPPED: Final = Zone("equipped")
GONE: Final = Zone("gone")
SLOTS: Final = {MAIN: 3, SUPPORT: 4}

HOUSES: Final = frozenset({"Gryffindor", "Hufflepuff", "Ravenclaw", "Slytherin"})


class Keyword(Term):
    """A property that the rules themselves look for."""


HASTE: Final = Keyword("Haste")
CHARGE: Final = Keyword("Charge")
COUNTERATTACK: Final = Keyword("Counterattack")
SUPPORTER: Final = Keyword("Supporter")
EQUIP: Final = Keyword("Equip")
ENTERS_RESTED: Final = Keyword("This enters rested")
SPARES_PARTNERS: Final = Keyword("This cannot attack a Partner")
ENTERS_WHEN_FETCHED: Final = Keyword("When your Magic moves this from your deck to your hand, you may put it into Main")


class Duration(Term):
    """How long a change to a card lasts."""


THIS_DUEL: Final = Duration("for this duel")
THIS_TURN: Final = Duration("this turn")
THROUGH_OPPONENTS_TURN: Final = Duration("until the opponent's next turn ends")


class Event(Term):
    """Something that fires triggers. `{}` in its text stands for the kind of card that it is about."""


ENTER: Final = Event("Enter")
ATTACK: Final = Event("Attack")
BLOCK: Final = Event("Block")
DOWNED: Final = Event("Downed")
TURN_START: Final = Event("Start of your turn")
TURN_END: Final = Event("End of your turn")
YOU_PLAY: Final = Event("When you play {}")
ANYONE_PLAYS: Final = Event("When either player plays {}")
ALLY_DOWNED: Final = Event("When {} of yours is Downed")


class Moment(Term):
    """A point at which a player may act."""


MAIN_PHASE: Final = Moment("main phase")
ASSISTING: Final = Moment("assisting")
ATTACKING: Final = Moment("attacking")
DEFENDING: Final = Moment("defending")


class Timing(Term):
    """A printed time of use."""

    __slots__ = ("moments",)

    def __init__(self, text: str, *moments: Moment) -> None:
        super().__init__(text)
        self.moments = moments


YOUR_MAIN_PHASE: Final = Timing("in your main phase", MAIN_PHASE)
ANY_DUEL: Final = Timing("in any duel", ATTACKING, DEFENDING)
YOUR_DUEL: Final = Timing("in a duel on your turn", ATTACKING)
OPPONENTS_DUEL: Final = Timing("in a duel on the opponent's turn", DEFENDING)
AS_ASSIST: Final = Timing("as you declare an attack", ASSISTING)


class Kind:
    """The kinds of Choice that this game asks, besides MOVE and MULLIGAN."""

    MP: Final = "mp"
    ASSIST: Final = "assist"
    ATTACK_TARGET: Final = "attack-target"
    DUEL: Final = "duel"
    BLOCK: Final = "block"
    COUNTERATTACK: Final = "counterattack"
    LIFE: Final = "life"
    DOWN: Final = "down"
    MAKE_ROOM: Final = "make-room"
    EQUIP: Final = "equip"
    ORDER: Final = "order"
    TARGET: Final = "target"
    """A card in play for an effect, which is the Choice's hint."""
    DISCARD: Final = "discard"
    TAKE: Final = "take"
    """A card to gain, from the deck or the discard pile."""
    DEPLOY: Final = "deploy"
    """A card to put into Main without playing it."""
    BOTTOM: Final = "bottom"
    """A card for the bottom of the deck."""
