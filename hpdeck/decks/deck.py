"""A deck as it was read: its entries, identified or not, and what the reader had to say about them."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from hpdeck.cards.model import Card, GameKey
from hpdeck.decks.problems import Problem


class Zone(StrEnum):
    LEADER = "leader"
    MAIN = "main"
    SIDE = "side"
    TOKEN = "token"
    """Movic's MP card, which is outside the deck."""


@dataclass(frozen=True)
class Entry:
    zone: Zone
    count: int
    card: Card | None
    """None when the text names no single card."""
    text: str
    """The name as it was typed."""
    line: int | None = None
    printing: str | None = None
    """The printing that was asked for: a set code in Wizards, a full number in Movic."""


@dataclass(frozen=True)
class Deck:
    game: GameKey
    entries: tuple[Entry, ...] = ()
    name: str | None = None
    file: str | None = None
    format: str | None = None
    """The format that the file records."""
    problems: tuple[Problem, ...] = ()
    """Found while reading. `validate` adds those that depend on a format."""
    comments: tuple[int, ...] = ()
    """The lines that hold a comment."""

    def zone(self, zone: Zone) -> list[Entry]:
        return [entry for entry in self.entries if entry.zone == zone]

    def size(self, zone: Zone = Zone.MAIN) -> int:
        """Copies in the zone, unidentified cards included."""
        return sum(entry.count for entry in self.zone(zone))

    def copies(self, zone: Zone = Zone.MAIN) -> Counter[Card]:
        """Copies of each identified card in the zone."""
        copies: Counter[Card] = Counter()
        for entry in self.zone(zone):
            if entry.card is not None:
                copies[entry.card] += entry.count
        return copies

    @property
    def leader(self) -> Card | None:
        """The starting Character or Partner, when the list has exactly one."""
        leaders = self.zone(Zone.LEADER)
        return leaders[0].card if len(leaders) == 1 else None

    @property
    def main(self) -> dict[str, int]:
        return {card.id: count for card, count in self.copies(Zone.MAIN).items()}

    @property
    def side(self) -> dict[str, int]:
        return {card.id: count for card, count in self.copies(Zone.SIDE).items()}
