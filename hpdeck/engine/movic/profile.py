"""What abilities add up to, folded once, so that the pilot judges a card without knowing which card it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hpdeck.engine.movic.terms import Term

if TYPE_CHECKING:
    from hpdeck.engine.movic.abilities.conditions import Condition
    from hpdeck.engine.movic.abilities.field_effects import FieldEffect
    from hpdeck.engine.movic.abilities.selectors import Cards


class Purpose(Term):
    """What an effect does to the card in play that it is aimed at."""


READIES = Purpose("readies")
RESTS = Purpose("rests")
DOWNS = Purpose("Downs")
REMOVES = Purpose("removes")
PROMOTES = Purpose("moves to Main")
CHANGES_STATS = Purpose("changes AP and DP")
CHANGES_COST = Purpose("changes cost")
GRANTS = Purpose("grants a keyword")
REDIRECTS = Purpose("redirects an attack")

HITS_ENEMIES = "it acts on the opponent's cards"
WINS_DUELS = "AP and DP count only in duels between Characters"
DEFENDS = "it helps only against attacks"


class Need(NamedTuple):
    """Cards that an effect must find in the hand or the discard pile to be worth `value`."""

    cards: Cards
    in_hand: bool
    value: float
    opposed: bool = False
    """Whether it is worth that only against a real opponent."""


class Profile:
    """Values are in cards: drawing one is worth 1."""

    def __init__(self) -> None:
        self.value = 0.0
        """What it is worth on any board."""
        self.opposed_value = 0.0
        """What more it is worth against a real opponent."""
        self.aimed: list[FieldEffect] = []
        """Effects whose worth depends on the cards in play."""
        self._purposes: set[Purpose] = set()
        self.needs: list[Need] = []
        self.conditions: list[Condition] = []
        """It does nothing unless these hold."""
        self.hazards: list[Condition] = []
        """The card Downs itself while one of these holds."""
        self.discount: tuple[Cards, int] | None = None
        """What it takes off the next card played."""
        self.draws = 0
        self.replays = False
        """Whether it also does the card's own Use."""
        self.edge = 0
        """AP that the card in effect gains when it attacks."""
        self.blocked_edge = 0
        """The part of that which also meets a blocker."""
        self.counters = False
        """Whether it strikes back when it blocks."""
        self.guards = 0
        """Allies that it readies for the opponent's turn."""
        self.wearer: Cards | None = None
        """The Characters that it helps, if it is equipment."""
        self.needs_opponent: str | None = None
        self.flattered: str | None = None

    def aim(self, effect: FieldEffect) -> None:
        self.aimed.append(effect)
        self._purposes.add(effect.purpose)

    def aims(self, purpose: Purpose) -> bool:
        return purpose in self._purposes

    def against_opponent(self, reason: str, value: float = 0.0) -> None:
        self.needs_opponent = self.needs_opponent or reason
        self.opposed_value += value
