"""What a finished game leaves behind. Unless a field says otherwise it is about seat 0, the deck being studied."""

from enum import StrEnum
from typing import Final

BY_THE_RULES: Final = ""
"""In place of a card's id: the opening hand, the draw step, or the opponent's own doing."""


class Ending(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    TURN_LIMIT = "turn limit"
    LOOP = "loop"
    """A turn passed the limit on choices, so the game was stopped."""


class TurnRecord:
    """One of a seat's own turns, as it stood at the end. Cards are given by id, once per copy."""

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
    __slots__ = (
        *("ending", "winner", "mulligan", "first_hand", "opening_hand"),
        *("turns", "opponent_turns", "damage_by_card", "milled_by_card"),
    )

    def __init__(self) -> None:
        self.ending = Ending.TURN_LIMIT
        self.winner: int | None = None
        """The winning seat, 0 or 1."""
        self.mulligan = False
        self.first_hand: list[str] = []
        """The hand that was dealt, before any mulligan."""
        self.opening_hand: list[str] = []
        """The hand that was kept."""
        self.turns: list[TurnRecord] = []
        """One for each turn that the deck began, so a win's kill turn is their number."""
        self.opponent_turns: list[TurnRecord] = []
        """The same for seat 1, unless it is a goldfish."""
        self.damage_by_card: dict[str, int] = {}
        self.milled_by_card: dict[str, int] = {}
        """In Wizards, the cards that left the opponent's deck other than by the deck's damage, such as forced draws."""
