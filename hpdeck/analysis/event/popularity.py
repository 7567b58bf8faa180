"""Counting the leaders and cards of a set of lists."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck, Zone


class Popularity(NamedTuple):
    card: Card
    decks: int
    copies: int

    @property
    def mean_copies(self) -> float:
        """Among the lists that play it."""
        return self.copies / self.decks


def leader_counts(decks: Iterable[Deck]) -> list[tuple[Card, int]]:
    """The commonest first."""
    counts = Counter(deck.leader for deck in decks if deck.leader)
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0].id))


def popularity(decks: Iterable[Deck], zone: Zone = Zone.MAIN) -> list[Popularity]:
    """The zone's cards, by the number of lists that play them."""
    lists: Counter[Card] = Counter()
    copies: Counter[Card] = Counter()
    for held in (deck.copies(zone) for deck in decks):
        lists.update(held.keys())
        copies.update(held)
    played = (Popularity(card, lists[card], copies[card]) for card in lists)
    return sorted(played, key=lambda row: (-row.decks, -row.copies, row.card.id))
