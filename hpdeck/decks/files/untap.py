"""The layout that untap.in imports. The text reader reads it."""

from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.files import text
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.text.styles import UNTAP


def write(deck: Deck) -> str:
    sections = [
        [heading, *map(UNTAP.line, deck.merged(zone, by_printing=False))]
        for zone, heading in UNTAP.headings.items()
        if zone != Zone.SIDE or deck.size(zone)
    ]
    return "\n\n".join("\n".join(section) for section in sections) + "\n"


KIND = FileKind("untap", write, text.read, games=("wizards",))
