"""A deck as it was read: its entries, identified or not, and what the reader had to say about them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from hpdeck.cards.model import Card, GameKey
from hpdeck.cards.names import normalise
from hpdeck.decks.encoding import described
from hpdeck.decks.problems import Problem

LARGEST_SIDEBOARD = 15
"""In any bundled format. Guesses about a list go by it, and rules do not."""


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
    candidates: tuple[Card, ...] = field(default=(), compare=False, repr=False)
    """The cards that a cut-off or shared name may be. `validate` takes the only one that its format has."""

    @property
    def name(self) -> str:
        return self.card.name if self.card else self.text

    @property
    def key(self) -> str:
        """Equal for two entries of one card, or of one unidentified name."""
        return self.card.id if self.card else f"?{normalise(self.text) or self.text}"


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
    excerpts: Mapping[int, str] = field(default_factory=dict, compare=False, repr=False)
    """The file's own text on each line that has an entry or a problem."""
    places: Mapping[int, str] = field(default_factory=dict, compare=False, repr=False)
    """Where those lines are in a workbook or document, such as `sheet "Side", row 3`."""
    remarks: tuple[tuple[int | None, str], ...] = field(default=(), compare=False, repr=False)
    """All the file's text besides its card lines, each piece with its line."""

    def place(self, line: int | None = None) -> str:
        """The file, and the line in it, for a message."""
        if line in self.places:
            return f"{described(self.file)}, {self.places[line or 0]}"
        return described(self.file) + (f":{line}" if line else "")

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

    def merged(self, zone: Zone, *, by_printing: bool = True) -> list[Entry]:
        """The zone's entries with the repeats of a card added up, in order of first mention."""
        merged: dict[tuple[str, str | None], Entry] = {}
        for entry in self.zone(zone):
            key = entry.key, entry.printing if by_printing else None
            merged[key] = replace(merged[key], count=merged[key].count + entry.count) if key in merged else entry
        return list(merged.values())

    def grouped(self, zone: Zone) -> dict[str, list[Entry]]:
        """The merged entries under the plural of their first type, cheapest first; unidentified cards are `Other`."""
        groups: dict[str, list[Entry]] = {}
        for entry in sorted(self.merged(zone), key=_listing_order):
            kind = entry.card.types[0] if entry.card else "Other"
            groups.setdefault(_PLURALS.get(kind, f"{kind}s"), []).append(entry)
        return groups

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


_PLURALS = {"Match": "Matches", "Magic": "Magic", "Other": "Other"}


def _listing_order(entry: Entry) -> tuple[bool, str, int, str]:
    card = entry.card
    return (False, card.types[0], card.cost or 0, card.id) if card else (True, "", 0, entry.text)
