"""The ways in which programs write a typed list, for writing one whole and for adding lines to one."""

from collections.abc import Callable
from typing import NamedTuple

from hpdeck.decks.deck import Entry, Zone
from hpdeck.decks.identify import card_reader

_REVELIO_SETS = {"TWT": "TT"}


class Style(NamedTuple):
    headings: dict[Zone, str]
    """Those that differ from our own."""
    line: Callable[[Entry], str]


def _spelt(entry: Entry) -> str:
    return card_reader(entry.card.game).spell(entry) if entry.card else entry.text


def _untap_line(entry: Entry) -> str:
    # untap takes round brackets for a set code.
    return f"{entry.count} {entry.card.name.replace('(', '[').replace(')', ']') if entry.card else entry.text}"


def revelio_printing(entry: Entry) -> tuple[str, str]:
    """The set and number by which Revelio finds an identified card."""
    assert entry.card
    printings = entry.card.printings
    printing = next((each for each in printings if each.set == entry.printing), printings[0])
    return _REVELIO_SETS.get(printing.set, printing.set), printing.number


def _revelio_line(entry: Entry) -> str:
    name = f"{entry.card.name} ({' '.join(revelio_printing(entry))})" if entry.card else entry.text
    return name if entry.zone == Zone.LEADER and entry.count == 1 and entry.card else f"{entry.count}x {name}"


OURS = Style({}, lambda entry: f"{entry.count} {_spelt(entry)}")
LACKEY = Style({Zone.LEADER: "Starting:"}, lambda entry: f"{entry.count}\t{_spelt(entry)}")
UNTAP = Style({Zone.MAIN: "//deck-1", Zone.SIDE: "//sideboard-1", Zone.LEADER: "//play-1"}, _untap_line)
REVELIO = Style({Zone.LEADER: "// Character", Zone.MAIN: "// Main deck", Zone.SIDE: "// Sideboard"}, _revelio_line)
