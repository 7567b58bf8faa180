"""What an ability does in a typical game, folded into a few figures for the pilot and the reports."""

from __future__ import annotations

from typing import Final, NamedTuple

from hpdeck.engine.wizards.terms import PLAY

# Each figure is a change for one player. The opponent's follow the player's own in the same order.
DECK_SIZE, HAND_SIZE, POWER, BOARD, ACTIONS, EDGE = range(6)
"""BOARD counts cards in play other than Lessons. EDGE is any other advantage, in damage."""
FIGURES: Final = 6
_NEGLIGIBLE: Final = 0.1

NO_TARGETS: Final = "a goldfish offers it no targets"
NO_PLAYS: Final = "a goldfish makes no plays for it to stop or answer"
NO_THREAT: Final = "a goldfish deals no damage"
IDLE_HAND: Final = "a goldfish never uses its hand"
NO_COSTS: Final = "a goldfish's blank cards have no cost"
NOTHING_TO_COUNT: Final = "a goldfish has no cards for it to count"
UNDERSOLD: Final = (NO_COSTS, NOTHING_TO_COUNT, NO_TARGETS, NO_PLAYS, NO_THREAT, IDLE_HAND)

NEVER_SOLVED: Final = "a goldfish never solves an Adventure"
NEVER_RACED: Final = "a goldfish never competes for a Match"
FULL_HAND: Final = "a goldfish's hand only grows"
NEVER_PAYS: Final = "a goldfish never takes the option that it offers"
NO_LESSONS: Final = "a goldfish's deck holds only blank cards, so it never stops"
NEVER_SHARES: Final = "it helps both players, and a goldfish makes no use of it"
NO_TYPES: Final = "a goldfish's blank cards have no type to guess"
ALWAYS_OUTBID: Final = "a goldfish's blank cards have no cost, so it never wins"
WASTED_DRAWS: Final = "a goldfish makes no use of the cards that it draws"
EMPTY_BOARD: Final = "a goldfish never has a card in play"
OVERSOLD: Final = (
    NO_LESSONS,
    NO_TYPES,
    ALWAYS_OUTBID,
    NEVER_SOLVED,
    NEVER_RACED,
    FULL_HAND,
    NEVER_PAYS,
    NEVER_SHARES,
    WASTED_DRAWS,
    EMPTY_BOARD,
)


class TypicalCards(NamedTuple):
    """The cards that a selector typically yields."""

    size: float
    zone: str
    ours: bool
    """Whether they belong to the player whose profile this is."""
    lessons: bool = False


class Profile:
    def __init__(self, opposed: bool) -> None:
        self.opposed = opposed
        """False against a goldfish."""
        self.figures = [0.0] * (2 * FIGURES)
        self.notes: set[str] = set()
        self.last = TypicalCards(1, PLAY, True)
        """What "it" refers to at this point of the ability."""

    def helps(self) -> bool:
        """Whether the player gains anything by it, or the opponent's deck shrinks."""
        figures = self.figures
        # Getting to pick which card to give up is an edge, but no gain.
        gains = figures[:EDGE] if figures[HAND_SIZE] < 0 else figures[:FIGURES]
        return max(*gains, -figures[FIGURES + DECK_SIZE]) > _NEGLIGIBLE


class Ledger(NamedTuple):
    """Where a node writes its part: a profile, seen by one player, with the chance of getting this far."""

    profile: Profile
    weight: float = 1
    ours: bool = True

    def add(self, figure: int, amount: float) -> None:
        self.profile.figures[figure if self.ours else figure + FIGURES] += amount * self.weight

    def note(self, distortion: str) -> None:
        self.profile.notes.add(distortion)

    def scaled(self, factor: float) -> Ledger:
        return Ledger(self.profile, self.weight * factor, self.ours)

    def flipped(self) -> Ledger:
        return Ledger(self.profile, self.weight, not self.ours)

    def of(self, ours: bool) -> Ledger:
        return Ledger(self.profile, self.weight, ours)

    def if_opposed(self, reason: str) -> Ledger:
        """For a part that does nothing against a goldfish."""
        self.note(reason)
        return self if self.profile.opposed else self.scaled(0)
