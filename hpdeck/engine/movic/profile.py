"""What an ability does, as plain facts, so that a card can be judged without knowing which card it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from hpdeck.engine.movic.terms import Term, Zone

if TYPE_CHECKING:
    from hpdeck.engine.movic.abilities.conditions import Condition
    from hpdeck.engine.movic.abilities.field_effects import FieldEffect
    from hpdeck.engine.movic.abilities.selectors import Cards


class Purpose(Term):
    """What an effect does to the card in play that it is aimed at."""


READIES: Final = Purpose("readies")
RESTS: Final = Purpose("rests")
DOWNS: Final = Purpose("Downs")
REMOVES: Final = Purpose("removes")
PROMOTES: Final = Purpose("moves to Main")
CHANGES_STATS: Final = Purpose("changes AP and DP")
CHANGES_COST: Final = Purpose("changes cost")
GRANTS: Final = Purpose("grants a keyword")
REDIRECTS: Final = Purpose("redirects an attack")

HITS_ENEMIES: Final = "it acts on the opponent's cards"
WINS_DUELS: Final = "AP and DP count only in duels between Characters"
DEFENDS: Final = "it helps only against attacks"


class Need(NamedTuple):
    """Cards that an effect must find in the hand or the discard pile."""

    cards: Cards
    in_hand: bool


class Profile:
    def __init__(self) -> None:
        self.gains = 0
        """Cards that it puts into the hand."""
        self.discards = 0
        """Cards that it takes out of the hand, to the discards."""
        self.draws = 0
        """Cards that it takes out of the deck."""
        self.opponent_discards = 0
        self.ramp = 0
        """Cards that it adds to the MP Field."""
        self.deploys = 0
        """Characters that it puts from the hand into Main."""
        self.enters: Zone | None = None
        """Where it puts its own card."""
        self.replays = False
        """Whether it also does its own card's Use."""
        self.discount: tuple[Cards, int] | None = None
        """What it takes off the next card played."""
        self.aimed: list[FieldEffect] = []
        """Its effects on cards in play."""
        self.other_effects = 0
        """How many of its effects are none of the above."""
        self.needs: list[Need] = []
        self.conditions: list[Condition] = []
        """It does nothing unless these hold."""
        self.needs_opponent: str | None = None
        """Why a goldfish undersells it, if one does."""
        self.flattered: str | None = None
        """Why a goldfish oversells it, if one does."""

    def aims(self, purpose: Purpose) -> bool:
        return any(effect.purpose is purpose for effect in self.aimed)

    def against_opponent(self, reason: str | None) -> None:
        self.needs_opponent = self.needs_opponent or reason
