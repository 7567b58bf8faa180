"""The cards that a player owns, or opened for a sealed event."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from hpdeck.cards.games import game_of
from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.problems import Problem
from hpdeck.wording import counted

_PHYSICAL_ZONES = (Zone.LEADER, Zone.MAIN, Zone.SIDE)  # any coin can stand for Movic's MP card


@dataclass(frozen=True)
class Collection:
    copies: Mapping[str, int] = field(repr=False)
    """By card id, over both games."""
    file: str | None = None
    problems: tuple[Problem, ...] = ()
    """What the reader corrected, left out or could not read."""

    def has(self, card: Card, copies: int = 1) -> bool:
        """Whether that many copies are at hand, as basic Lessons always are."""
        return game_of(card).is_basic(card) or self.copies.get(card.id, 0) >= copies

    def lacks(self, wanted: Mapping[Card, int]) -> Counter[Card]:
        """How many more copies of each card it would take."""
        short = {card: copies for card, copies in wanted.items() if not self.has(card, copies)}
        return Counter({card: copies - self.copies.get(card.id, 0) for card, copies in short.items()})

    def shortfalls(self, deck: Deck) -> Iterator[Problem]:
        """An error for each card that the deck has more of."""
        wanted = cards_needed(deck)
        doubt = ", or mend the collection's unreadable lines" * any(p.severity == "error" for p in self.problems)
        for card, short in self.lacks(wanted).items():
            owned = wanted[card] - short
            yield Problem(
                "not-in-collection",
                "error",
                f"{counted(wanted[card], 'copy', 'copies')} of {card.label}; the collection has {owned or 'none'}.",
                f"Replace {counted(short, 'copy', 'copies')}{doubt}.",
                cards=(card.id,),
                lines=tuple(sorted({entry.line for entry in deck.entries if entry.card == card and entry.line})),
            )


CollectionChoice = Collection | Deck | str | os.PathLike[str]


def cards_needed(deck: Deck) -> Counter[Card]:
    """What it takes to build the deck: its leader, main deck and sideboard together."""
    return sum((deck.copies(zone) for zone in _PHYSICAL_ZONES), Counter())


def load_collection(path: CollectionChoice) -> Collection:
    """Every card in a list of any kind, whatever its zone. A file of several decks is added up."""
    if isinstance(path, Collection):
        return path
    from hpdeck.legality.collection_file import read_collection

    decks = [path] if isinstance(path, Deck) else read_collection(os.fspath(path))
    copies: Counter[str] = Counter()
    for entry in (entry for deck in decks for entry in deck.entries):
        if entry.card:
            copies[entry.card.id] += entry.count
    return Collection(dict(copies), decks[0].file, tuple(problem for deck in decks for problem in deck.problems))
