"""The cards that a collection lacks for some decks."""

from collections import Counter
from dataclasses import dataclass, field
from functools import reduce
from operator import add, or_
from typing import NamedTuple

from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.errors import UsageError
from hpdeck.legality.collection import Collection, CollectionChoice, cards_needed, load_collection


class Shortfall(NamedTuple):
    card: Card
    needed: int
    owned: int

    @property
    def missing(self) -> int:
        return self.needed - self.owned


@dataclass(frozen=True)
class Missing:
    decks: tuple[Deck, ...] = field(repr=False)
    collection: Collection
    together: bool
    cards: tuple[Shortfall, ...]
    """By game, and then by id."""

    @property
    def missing(self) -> dict[str, int]:
        """Card id -> the copies still needed."""
        return {each.card.id: each.missing for each in self.cards}

    @property
    def unidentified(self) -> list[str]:
        """Names in the decks that fit no single card, and so cannot be looked for."""
        return list(dict.fromkeys(entry.text for deck in self.decks for entry in deck.entries if not entry.card))

    def lacking_for(self, deck: Deck) -> int:
        """The copies that this deck alone would need."""
        return self.collection.lacks(cards_needed(deck)).total()

    def as_deck(self) -> Deck:
        """The missing cards as a list, for `convert_deck` and `save_deck`."""
        games = {each.card.game for each in self.cards} or {self.decks[0].game}
        if len(games) > 1:
            raise UsageError("one list cannot hold the cards of both games: give the decks of one")
        return Deck(games.pop(), tuple(Entry(Zone.MAIN, each.missing, each.card, each.card.id) for each in self.cards))


def missing(*decks: Deck, collection: CollectionChoice, together: bool = False) -> Missing:
    """What it takes to build any one of the decks or, with `together`, all of them at once.

    Leaders and sideboards count. Basic Lessons are always at hand.
    """
    if not decks:
        raise UsageError("give at least one deck")
    owned = load_collection(collection)
    needed: Counter[Card] = reduce(add if together else or_, map(cards_needed, decks))
    cards = (Shortfall(card, needed[card], needed[card] - short) for card, short in owned.lacks(needed).items())
    return Missing(decks, owned, together, tuple(sorted(cards, key=lambda each: (each.card.game, each.card.id))))
