"""A short code for the content of a list."""

from hpdeck.decks.deck import Deck, Zone


def fingerprint(deck: Deck) -> str:
    """The same for any spelling, order, printings or file format of one list. The MP card is not part of it."""
    import hashlib

    lines = [
        f"{zone}\t{entry.key}\t{entry.count}"
        for zone in (Zone.LEADER, Zone.MAIN, Zone.SIDE)
        for entry in deck.merged(zone, by_printing=False)
    ]
    return hashlib.sha256("\n".join([deck.game, *sorted(lines)]).encode()).hexdigest()[:12]
