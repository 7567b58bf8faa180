"""Finding cards among words, with the count that stands beside each."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hpdeck.cards.model import Card
from hpdeck.decks.accounting.words import FILLER, LINKS, Word, texts
from hpdeck.decks.identify import CardReader

_LONGEST_LINK = 4
_LONGEST_MISSPELT_NAME = 5
_LARGEST_TRAILING_COUNT = 39
"""A larger number after a name is more likely the size of a deck."""
_MOST_MISSPELT = 2
_MOST_SLOW_SEARCHES = 400
_TYPE_WORDS = frozenset(("spell", "spells", "creature", "creatures", "item", "items", "card", "cards", "power", "deck"))


class Sighting(NamedTuple):
    cards: tuple[Card, ...]
    """Empty when the words only look like a name."""
    span: range
    copies: int = 0
    is_whole_name: bool = True


class Spotter:
    """Looks through one file. A search for misspelt names is slow, so past a limit it takes them on their looks."""

    def __init__(self, reader: CardReader, searched: set[str]) -> None:
        self._names, self._pool, self._game = reader.names, reader.pool, reader.game
        self._searched = searched

    def cards_in(self, words: list[Word]) -> list[Sighting]:
        found = list(self._spelt_out(words))
        taken = {at for sighting in found for at in sighting.span}
        found = [sighting._replace(copies=_count_beside(words, sighting.span, taken)) for sighting in found]
        if any(sighting.copies and not any(map(self._game.is_basic, sighting.cards)) for sighting in found):
            return found
        taken |= {
            at for sighting in found for at in _near(words, sighting.span) if _is_linked(words, at, sighting.span)
        }
        counts = (at for at, word in enumerate(words) if word.copies and at not in taken)
        return [*found, *islice((each for at in counts for each in self._misspelt_beside(words, at)), _MOST_MISSPELT)]

    def _spelt_out(self, words: list[Word]) -> Iterator[Sighting]:
        spelt, at = texts(words), 0
        while at < len(words):
            cards, size = self._names.name_at(spelt, at)
            if words[at].is_card_number and (self._game.has_card_numbers or spelt[at] in self._pool):
                cards, size = (self._pool[spelt[at]],) if spelt[at] in self._pool else (), 1
            describes = cards and self._game.is_basic(cards[0]) and _TYPE_WORDS.intersection(spelt[at + size :][:1])
            if size and not describes:  # as `Charms` does in `Charms Spells`
                yield Sighting(cards, range(at, at + size))
            at += size or 1

    def _misspelt_beside(self, words: list[Word], count: int) -> Iterator[Sighting]:
        copies, after = words[count].copies, count + 1
        while after < len(words) and words[after].text in LINKS:
            after += 1
        before = count - (count > 0 and words[count - 1].text == "x")
        sizes = range(_LONGEST_MISSPELT_NAME, 0, -1)
        spans = [range(after, after + size) for size in sizes if after + size <= len(words)]
        if words[count].text.isdecimal() and (before < count or after == len(words)):
            spans += [range(before - size, before) for size in sizes if size <= before]
        names = {
            span: " ".join(texts(words[span.start : span.stop]))
            for span in spans
            if all(not words[at].copies and not words[at].zone for at in span)
            and words[span[0]].text not in FILLER
            and words[span[-1]].text not in FILLER
        }
        for span, name in names.items():
            if name not in self._searched and len(self._searched) >= _MOST_SLOW_SEARCHES:
                yield Sighting((), span, copies, is_whole_name=False)
                return
            self._searched.add(name)
            if len(cards := self._names.match(name).cards) == 1:
                yield Sighting(cards, span, copies)
                return
        for span, name in names.items():
            is_name_like = (
                words[count].text.isdecimal() and span.start > count and all(words[at].is_capital for at in span)
            )
            is_counted = words[count].text.isdecimal() and (span.start > count or before < count)
            if is_name_like or (is_counted and len(name) > 3 and self._names.containing(name)):
                yield Sighting((), span, copies, is_whole_name=False)
                return


def _count_beside(words: list[Word], span: range, taken: set[int]) -> int:
    return next((words[at].copies for at in _near(words, span) if at not in taken and _is_linked(words, at, span)), 0)


def _near(words: list[Word], span: range) -> range:
    return range(max(span.start - _LONGEST_LINK - 1, 0), min(span.stop + _LONGEST_LINK + 1, len(words)))


def _is_linked(words: list[Word], count: int, span: range) -> bool:
    """Whether the word at `count` counts the name: `4 more Peeves` or `Peeves (x4)`, not `Peeves, one of the best`."""
    word = words[count]
    if not word.copies:
        return False
    if count < span.start:
        return LINKS.issuperset(texts(words[count + 1 : span.start]))
    between, following = texts(words[span.stop : count]), texts(words[count + 1 : count + 2])
    is_last = not following or (word.text.isdecimal() and FILLER.issuperset(following))
    return LINKS.issuperset(between) and word.copies <= _LARGEST_TRAILING_COUNT and (is_last or "x" in between)
