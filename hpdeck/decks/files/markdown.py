"""A list to post on a forum or in a chat."""

import re

from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.identify import card_reader


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|~#]|&(?=\w+;|#)", r"\\\g<0>", text)


def write(deck: Deck) -> str:
    reader = card_reader(deck.game)
    blocks = [f"# {_escaped(deck.name)}"] if deck.name else []
    if deck.format:
        blocks.append(f"Format: {_escaped(deck.format)}")
    for zone in filter(deck.size, Zone):
        blocks.append(f"## {reader.heading(zone)} ({deck.size(zone)})")
        for group, entries in deck.grouped(zone).items():
            if zone == Zone.MAIN:
                blocks.append(f"### {group} ({sum(entry.count for entry in entries)})")
            blocks.append("\n".join(f"- {entry.count} {_escaped(reader.spell(entry))}" for entry in entries))
    return "\n\n".join(blocks) + "\n"


KIND = FileKind("markdown", write, suffix=".md")
