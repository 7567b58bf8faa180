"""Deciding which card or set a row of data stands for, when sources spell names differently."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from hpdeck.cards.model import Card, CardSet
from hpdeck.cards.names import normalise

_LETTERS_PER_SLIP = 5
_MAX_SLIPS = 3


@lru_cache(maxsize=8192)
def spelling(name: str) -> str:
    return normalise(name).replace(" ", "")


def misspelt_as(name: str, known: Iterable[str]) -> str | None:
    """The one known name that this is, give or take a few letters. A digit is never a slip."""
    letters = spelling(name)
    allowed = min(len(letters) // _LETTERS_PER_SLIP, _MAX_SLIPS)
    slips = {
        other: distance
        for other in known
        if (distance := OSA.distance(letters, spelling(other), score_cutoff=allowed)) <= allowed
        and re.findall(r"\d", name) == re.findall(r"\d", other)
    }
    nearest = [other for other, distance in slips.items() if distance == min(slips.values())]
    return nearest[0] if len(nearest) == 1 else None


def set_named(name: str, sets: Iterable[CardSet]) -> CardSet | None:
    """Sets are told apart by exact names alone: `Lost Magic II` is one letter from `Lost Magic I`."""
    wanted = spelling(name).removeprefix("the")
    for card_set in sets:
        if wanted in (spelling(each).removeprefix("the") for each in card_set.spellings):
            return card_set
    return None


class Register:
    """The cards met so far, by every spelling of their ids and by where they were printed."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards: dict[str, Card] = {}
        self._by_spelling: dict[str, str] = {}
        self._by_place: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        for card in cards:
            self._add(card.id, card)

    def _add(self, card_id: str, row: Card) -> None:
        self._cards.setdefault(card_id, row)
        # Where the id is a number, names are shared between cards and identify nothing.
        for name in (row.id, *row.aliases) if row.id == row.name else (row.id,):
            self._by_spelling.setdefault(spelling(name), card_id)
        for printing in row.printings:
            self._by_place[printing.place].add(card_id)

    def enrol(self, row: Card) -> str:
        """The id of the card that the row describes, which is the row's own if the card is new."""
        card_id = row.id if row.id in self._cards else self._respelt(row) or self._twin(row) or row.id
        self._add(card_id, row)
        return card_id

    def _respelt(self, row: Card) -> str | None:
        """A later set may use one of our aliases as the name of another card, so a reprint must also look alike."""
        card = self._cards.get(self._by_spelling.get(spelling(row.id), ""))
        if card is None:
            return None
        same_set = row.printings[0].set in {printing.set for printing in card.printings}
        return card.id if same_set or (row.types, row.cost) == (card.types, card.cost) else None

    def _twin(self, row: Card) -> str | None:
        """A similar name at the same set and number.

        The name alone would take `Pet Cat` for `Pet Rat`, and some numbers were given to two cards.
        """
        return misspelt_as(row.id, self._by_place.get(row.printings[0].place, ()))

    def identify_name(self, name: str) -> str | None:
        """For data that is about known cards only and has no numbers, so that the nearest name must do."""
        key = spelling(name)
        return self._by_spelling.get(key if key in self._by_spelling else misspelt_as(key, self._by_spelling) or "")
