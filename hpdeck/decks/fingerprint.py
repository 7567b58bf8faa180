"""A short code for the content of a list."""

from collections import Counter

from hpdeck.cards.names import normalise
from hpdeck.decks.deck import Deck, Zone


def fingerprint(deck: Deck) -> str:
    """The same for any spelling, order, printings or file format of one list. The MP card is not part of it."""
    import hashlib

    copies: Counter[tuple[str, str]] = Counter()
    for entry in deck.entries:
        if entry.zone != Zone.TOKEN:
            copies[entry.zone.value, entry.card.id if entry.card else f"?{normalise(entry.text)}"] += entry.count
    lines = [deck.game, *(f"{zone}\t{card}\t{count}" for (zone, card), count in sorted(copies.items()))]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]
