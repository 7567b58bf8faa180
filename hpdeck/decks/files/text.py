"""Plain text: our own layout when written, anything that people type when read."""

from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.identify import card_reader
from hpdeck.decks.source import Source
from hpdeck.decks.text.listing import read_listings
from hpdeck.decks.text.retyping import revisions


def read(source: Source) -> list[Deck]:
    return [listing.deck for listing in read_listings(source)]


def write(deck: Deck) -> str:
    reader = card_reader(deck.game)
    fields = [f"{label}: {value}" for label, value in (("Name", deck.name), ("Format", deck.format)) if value]
    sections = [fields] if fields else []
    for zone in Zone:
        lines = [f"{entry.count} {reader.spell(entry)}" for entry in deck.merged(zone)]
        if lines or zone in (Zone.LEADER, Zone.MAIN):
            sections.append([f"{reader.heading(zone)}:", *lines])
    return "\n\n".join("\n".join(section) for section in sections) + "\n"


KIND = FileKind("text", write, read, revisions, suffix=".txt")
