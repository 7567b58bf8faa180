"""The layout that untap.in imports. The text reader reads it."""

from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.files import text
from hpdeck.decks.files.kind import FileKind

HEADINGS = {Zone.MAIN: "//deck-1", Zone.SIDE: "//sideboard-1", Zone.LEADER: "//play-1"}


def spell(entry: Entry) -> str:
    # untap takes round brackets for a set code.
    return entry.card.name.replace("(", "[").replace(")", "]") if entry.card else entry.text


def write(deck: Deck) -> str:
    sections = [
        [heading, *(f"{entry.count} {spell(entry)}" for entry in deck.merged(zone, by_printing=False))]
        for zone, heading in HEADINGS.items()
        if zone != Zone.SIDE or deck.size(zone)
    ]
    return "\n\n".join("\n".join(section) for section in sections) + "\n"


KIND = FileKind("untap", write, text.read, games=("wizards",))
