"""What a finished game leaves behind. The detail is all about seat 0, the deck being studied."""

from enum import StrEnum


class Ending(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    TURN_LIMIT = "turn limit"
    LOOP = "loop"
    """A turn passed the limit on choices, so the game was stopped."""


class TurnRecord:
    """One of the deck's own turns, as it stood at the end. Cards are given by id, once per copy."""

    __slots__ = ("resources", "spent", "in_play", "damage", "played", "held", "unaffordable", "shortage")

    def __init__(self) -> None:
        self.resources = 0
        """Power in play, or MP that was available."""
        self.spent = 0
        """The highest Power cost played, or MP paid."""
        self.in_play = 0
        """Cards in play, besides the leader and Lessons or the MP Field."""
        self.damage = 0
        """Damage dealt to the opponent, or hits on their Partner."""
        self.played: list[str] = []
        self.held: list[str] = []
        """The hand."""
        self.unaffordable: list[str] = []
        """The part of the hand that costs more than `resources`, or needs a Lesson type that is not in play."""
        self.shortage: str | None = None
        """`amount` or `type`, when the hand has an unaffordable card and no resource card that would help."""


class GameRecord:
    __slots__ = ("ending", "winner", "mulligan", "opening_hand", "turns", "damage_by_card")

    def __init__(self) -> None:
        self.ending = Ending.TURN_LIMIT
        self.winner: int | None = None
        """The winning seat, 0 or 1."""
        self.mulligan = False
        self.opening_hand: list[str] = []
        """The hand that was kept."""
        self.turns: list[TurnRecord] = []
        """One for each turn that the deck began, so a win's kill turn is their number."""
        self.damage_by_card: dict[str, int] = {}
