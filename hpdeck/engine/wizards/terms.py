"""The fixed words of the game. They are plain constants because the game loop compares them all the time."""

from typing import Final, Literal

from hpdeck.cards import model

# Zones.
DECK: Final = "deck"
HAND: Final = "hand"
PLAY: Final = "play"
DISCARD: Final = "discard pile"
UNDER: Final = "under"
RESOLVING: Final = "resolving"

# A card goes to a deck in one of these ways, and to any other zone by its name.
TOP: Final = "top"
BOTTOM: Final = "bottom"
SHUFFLED: Final = "shuffled"
INTO_DECK: Final = frozenset((TOP, BOTTOM, SHUFFLED))

# Players, as an ability sees them.
Who = Literal["you", "opponent", "anyone"]
YOU: Final = "you"
OPPONENT: Final = "opponent"
ANYONE: Final = "anyone"

CARD_TYPES: Final = ("Adventure", "Character", "Creature", "Event", "Item", "Lesson", "Location", "Match", "Spell")
EVERY_TYPE: Final = frozenset(CARD_TYPES)
LESSON_TYPES: Final = model.LESSON_TYPES
# A player's Power is a list: an entry for each Lesson type, then the total.
TOTAL: Final = len(LESSON_TYPES)

ACTIONS_PER_TURN: Final = 2

# Kinds of event.
GAME_STARTS: Final = "game starts"
TURN_BEGINS: Final = "turn begins"
TURN_ENDS: Final = "turn ends"
PLAYS: Final = "plays"
DRAWS: Final = "draws"
DAMAGES: Final = "damages"
PREVENTS: Final = "prevents"
USES_ACTIONS: Final = "uses Actions"
GAINS_ACTIONS: Final = "gains Actions"
ACTIVATES: Final = "activates"
SEARCHES: Final = "searches"
PROGRESSES: Final = "progresses"
WINS_MATCH: Final = "wins a Match"
EMPTIES_DECK: Final = "empties the deck"
LEAVES: Final[dict[str, str]] = {zone: f"leaves {zone}" for zone in (DECK, HAND, PLAY, DISCARD, UNDER, RESOLVING)}

# How an event came about.
BY_ACTION: Final = "by Action"
BY_DRAW_STEP: Final = "by draw step"
BY_EFFECT: Final = "by effect"
BY_DAMAGE: Final = "by damage"
BY_SOLVING: Final = "by solving"
BY_GOAL: Final = "by goal"

# Kinds of nested choice.
MAY: Final = "may"
PICK: Final = "pick"
TARGET: Final = "target"
MODE: Final = "mode"
NUMBER: Final = "number"
NAMING: Final = "name"
PASSWORD: Final = "password"
SOLVE: Final = "solve"
ORDER: Final = "order"
"""Which of several abilities applies next. The first option is what a good player would usually pick."""

# Standing abilities that are not yes-or-no laws.
POWER_COST: Final = "Power cost"
ACTION_COST: Final = "Action cost"
EXTRA_COST: Final = "extra cost"
EXTRA_ACTIONS: Final = "extra Actions"
EXTRA_POWER: Final = "extra Power"
EXTRA_HEALTH: Final = "extra Health"
SILENCE: Final = "silence"


class Law:
    """A yes-or-no rule that a card can lay on a player. The engine asks `game.ruled(law, side, card)`."""

    def __init__(self, wording: str, worth: float) -> None:
        self.wording = wording
        """Filled with {you}, {your}, {rivals}, {cards} and {cards_in_play}."""
        self.worth = worth
        """Roughly what a turn under this law gives the player, in damage."""


CANT_PLAY: Final = Law("{you} can't play {cards}", -4)
CANT_PLAY_BY_ACTION: Final = Law("{you} can't use any Actions to play {cards}", -4)
CANT_DRAW_BY_ACTION: Final = Law("{you} can't use Actions to draw", -1)
CANT_ACTIVATE_BY_ACTION: Final = Law("{you} can't use Actions on abilities", -0.5)
ONLY_DRAWS: Final = Law("{you} can't use Actions on abilities, except to draw", -0.5)
CANT_ACTIVATE: Final = Law("{you} can't activate abilities", -0.5)
CANT_DRAW: Final = Law("{you} can't draw", -1)
CANT_DRAW_EXTRA: Final = Law("{you} can't draw outside {your} draw step", -1)
CANT_SEARCH: Final = Law("{you} can't search {your} deck", -0.5)
CANT_GAIN_ACTIONS: Final = Law("{you} can't gain Actions from {cards}", -0.2)
CANT_PROGRESS: Final = Law("{your} progress in a Match can't change", -0.2)
CANT_WIN_MATCH: Final = Law("{you} can't win a Match", -0.2)
CANT_CHOOSE: Final = Law("{you} can't choose {rivals} {cards_in_play}", -0.8)
CANT_LEAVE_DISCARD: Final = Law("no card can leave {your} discard pile", -0.8)
CANT_LEAVE_DECK: Final = Law("no card can leave {your} deck", 4)
CANT_LEAVE_PLAY: Final = Law("{your} {cards} can't leave play", 0.2)
CANT_PROVIDE: Final = Law("{your} {cards} provide no Power", -0.8)
CANT_DAMAGE: Final = Law("{cards} can deal no damage", -3)
MUST_PLAY_FIRST: Final = Law("{you} must use {your} first Actions to play {cards}, if possible", -0.5)
OPEN_HAND: Final = Law("{your} hand is face up", -0.2)
OPEN_TOP: Final = Law("the top card of {your} deck is face up", 0.1)
PEEK_TOP: Final = Law("{you} may look at the top card of {your} deck at any time", 0.1)
DAMAGE_FROM_BOTTOM: Final = Law("damage takes cards from the bottom of {your} deck", 0)
ANY_POWER: Final = Law("{your} {cards} need no Power of their own Lesson type", 0.5)
NO_EXTRA_COSTS: Final = Law("{you} may ignore extra costs to play cards", 1.5)
UNSTOPPABLE: Final = Law("no card can stop {you} from playing {cards}", 0.3)
REPLACES_ADVENTURES: Final = Law("{you} may use Actions to play a second Adventure, discarding the first", 0.3)

EFFECT_BARS: Final[frozenset[object]] = frozenset(
    (CANT_LEAVE_PLAY, CANT_LEAVE_DISCARD, CANT_LEAVE_DECK, CANT_DRAW, CANT_DRAW_EXTRA, CANT_SEARCH, CANT_CHOOSE)
)
"""The laws that can make an effect impossible. They are rare, so the rules have quick ways for when none holds."""
