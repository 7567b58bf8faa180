"""Finding cards by what people call them."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from math import inf
from typing import Literal, NamedTuple, overload

from hpdeck.cards.games import GAMES, game_named
from hpdeck.cards.model import Card, MovicCard, WizardsCard
from hpdeck.cards.pool import Pool, load_pool
from hpdeck.cards.spelling import MAX_EDITS, typo_cost
from hpdeck.errors import CardNotFoundError
from hpdeck.wording import listed

_APOSTROPHES = re.compile("['`´‘’ʼ′\u0300-\u036f]")  # and the accents that decomposition splits off
_WORD = re.compile(r"[^\W_]+")
_ASCII_SIGNS = bytes(byte if chr(byte).isalnum() else 32 for byte in range(256))
_KATAKANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}
_ARTICLES = {"a", "an", "the"}
_TITLES = {"professor", "madam"}
_SAME_WORDS = {
    "two thousand and one": "2001", "two thousand one": "2001", "two thousand": "2000", "two sixty": "260",
    "two ninety": "290", "nine and three quarters": "9 3 4", "9 and 3 4": "9 3 4", "one": "1", "two": "2", "three": "3",
    "four": "4", "five": "5", "seven": "7", "twelve": "12", "first": "1st", "second": "2nd", "third": "3rd",
    "fourth": "4th", "defense": "defence", "licorice": "liquorice", "draught": "draft", "draughts": "drafts",
    "madame": "madam", "thru": "through",
}  # fmt: skip
_OTHER_SPELLING = re.compile(rf"\b({'|'.join(_SAME_WORDS)})\b")
_WITH_EPITHET = re.compile(r"(?P<first>\w+)(?: \w+)?(?:,| the) (?P<epithet>.+)")
_CLEAR_MARGIN = 0.5
_SUGGESTION_FLOOR = 60
_RESEMBLANCE_FLOOR = 80
_SHORTEST_BEGINNING = 5
_CUT_OFF = ("...", "…")


def normalise(text: str) -> str:
    """Lower-case words, one space apart, without punctuation, accents or differences of width."""
    return " ".join(_words(text))


def _words(text: str) -> list[str]:
    if text.isascii():  # every name in the pool passes through here at start-up
        words = text.lower().replace("&", " and ").encode().translate(_ASCII_SIGNS, b"'`").decode().split()
    else:
        plain = _APOSTROPHES.sub("", unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold())
        words = _WORD.findall(unicodedata.normalize("NFC", plain).translate(_KATAKANA).replace("&", " and "))
    return ["professor" if word == "prof" else word for word in words] if "prof" in words else words


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    return "".join(_words(text))


def _stems(text: str) -> tuple[str, ...]:
    """The words that carry a name, without articles, plurals or the choice between two ways to write one."""
    spelt = _OTHER_SPELLING.sub(lambda found: _SAME_WORDS[found[0]], normalise(text))
    return tuple(_singular(word) for word in spelt.replace("ph", "f").split() if word not in _ARTICLES)


def _singular(word: str) -> str:
    if word.endswith(("xes", "ches", "shes", "sses")):
        word = word[:-2]
    return word[:2] + word[2:].rstrip("s")


class Match(NamedTuple):
    """The cards that a name fits: none, one, or several."""

    cards: tuple[Card, ...] = ()
    exact: bool = False
    """False when a typo, a plural or a missing word was overlooked."""


class NameIndex:
    """The names of one pool. Only the table of exact names is built up front, since most lists need no other."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._exact: dict[str, tuple[Card, ...]] = self._table(lambda name, _: [_key(name)])
        self.match = lru_cache(maxsize=4096)(self._match)

    def exact(self, name: str) -> tuple[Card, ...]:
        """The cards with this name or alias, whatever its case, spacing and punctuation."""
        key = _key(name)
        if cards := self._exact.get(key):
            if len(cards) > 1:  # names that differ in punctuation alone are told apart by it
                return tuple(card for card in cards if card.id.casefold() == name.strip().casefold()) or cards
            return cards
        subject = re.sub("^lessons?|lessons?$", "", key)
        return tuple(card for card in self._exact.get(subject, ()) if "Lesson" in card.types)

    def _match(self, name: str) -> Match:
        """The card that was clearly meant, or all that may have been."""
        if cards := self.exact(name):
            longer = self._beginning_with(name) if name.endswith(_CUT_OFF) else ()
            return Match(_distinct(cards + longer), exact=not longer)
        stems, begun = _stems(name), self._beginning_with(name)
        if cards := self._loose.get("".join(stems)) or self._lessons_called(stems):
            runs_on = any(_key(name).startswith(_key(card.name)) for card in cards)
            return Match(_distinct(cards + begun) if runs_on else cards)  # `Dobby's` may be Dobby's Help
        misspelt, longer = self._misspelt(name), _distinct(self.containing(name) + begun)
        if len(longer) == 1 and not misspelt and _is_title_and_surname(stems, longer[0]):
            return Match(longer)
        # Part of a name is never enough by itself: it may be the whole name of a card that the pool lacks.
        return Match(_distinct(misspelt + longer) if misspelt or len(longer) > 1 else ())

    def _lessons_called(self, stems: tuple[str, ...]) -> tuple[Card, ...]:
        """The Lesson in `Potion Lessons` or `Quiditch Lesson`, or all that `Creature Lessons` may be."""
        if stems[-1:] != ("lesson",):
            return ()
        cards = self.match(" ".join(stem for stem in stems if stem != "lesson")).cards
        lessons = tuple(card for card in cards if "Lesson" in card.types)
        return lessons if len(lessons) > 1 or lessons == cards else ()

    def _beginning_with(self, name: str) -> tuple[Card, ...]:
        """The cards with a longer name that starts with these letters."""
        key = _key(name)
        if len(key) < _SHORTEST_BEGINNING:
            return ()
        keys = self._keys[bisect_left(self._keys, key) : bisect_left(self._keys, f"{key}\U0010ffff")]
        return _distinct(card for longer in keys if longer != key for card in self._exact[longer])

    def name_at(self, words: Sequence[str], start: int) -> tuple[tuple[Card, ...], int]:
        """The longest name, or its plural, that these normalised words spell from `start`, and how many words it is."""
        found: tuple[tuple[Card, ...], int] = (), 0
        for key in ("", "the"):
            for end in range(start, len(words)):
                key += words[end]
                cards = self._exact.get(key) or self._exact.get(key.removesuffix("s"))
                if cards and end - start >= found[1]:
                    found = cards, end + 1 - start
                following = bisect_left(self._keys, key)
                if following == len(self._keys) or not self._keys[following].startswith(key):
                    break
        return found

    def resembles(self, text: str) -> bool:
        """Whether the text is part of a name, or nearly one."""
        return any(score >= _RESEMBLANCE_FLOOR for score, _ in self.scored(text, 1)) or bool(self._beginning_with(text))

    def containing(self, name: str) -> tuple[Card, ...]:
        """The cards whose names have all of these words."""
        typed = _stems(name)
        return _distinct(card for stems, card in self._with_any(typed[:1]) if set(stems).issuperset(typed))

    def sharing_words(self, card: Card, remark: str) -> tuple[Card, ...]:
        """Other cards whose names join a word of this card's name to a telling word of the remark."""
        own = set(_stems(card.name))
        telling = [stem for stem in _stems(remark) if len(stem) > 3 and stem not in own]
        return _distinct(other for stems, other in self._with_any(telling) if own & set(stems) and other is not card)

    def within(self, text: str) -> tuple[Card, ...]:
        """The cards whose names can be made from the words of this text, longest first."""
        typed = _stems(text)
        found = [(stems, card) for stems, card in self._with_any(typed) if set(stems).issubset(typed)]
        return _distinct(card for _, card in sorted(found, key=lambda pair: -len(pair[0])))

    def scored(self, name: str, limit: int) -> list[tuple[float, Card]]:
        """The most similar cards, best first, each with a score out of 100."""
        from rapidfuzz import fuzz, process

        similar = process.extract(
            _key(name), list(self._exact), scorer=fuzz.ratio, limit=limit, score_cutoff=_SUGGESTION_FLOOR
        )
        scores = {card: score for key, score, _ in reversed(similar) for card in self._exact[key]}
        for floor, cards in ((75, self.within(name)[:1]), (85, self.containing(name)), (100, self.match(name).cards)):
            scores.update({card: max(scores.get(card, 0), floor) for card in cards})
        if (short := _SHORT_NUMBER.fullmatch(name.strip())) and (meant := find_number(f"{short[1]}{short[2]:0>3}")):
            scores |= {self.pool[meant.id]: 95} if meant.id in self.pool else {}
        return sorted(((score, card) for card, score in scores.items()), key=lambda pair: -pair[0])[:limit]

    def nearest(self, name: str, limit: int = 5) -> list[Card]:
        return [card for _, card in self.scored(name, limit)]

    def _misspelt(self, name: str) -> tuple[Card, ...]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        costs: dict[Card, float] = {}
        for typed in {tuple(_words(name)), _stems(name)}:
            close = process.extract(
                "".join(typed), list(self._spellings), scorer=OSA.distance, score_cutoff=MAX_EDITS, limit=10
            )
            for key, _, _ in close:
                for words, card in self._spellings[key]:
                    costs[card] = min(costs.get(card, inf), typo_cost(typed, words))
        best = min(costs.values(), default=inf)
        rivals = [card for card, cost in costs.items() if cost < inf and cost <= best + _CLEAR_MARGIN]
        rivals.sort(key=lambda card: (costs[card], card.id))
        return (*rivals, *self._begun_as_well(name, rivals[0], best)) if rivals else ()

    def _begun_as_well(self, name: str, card: Card, cost: float) -> list[Card]:
        """Longer names that start differently and fit as well: `Venemous Tentacular` may be the Juice."""
        typed, own = _stems(name), _stems(card.name)
        starts = [(stems[: len(typed)], other) for stems, other in self._with_any(own[:1]) if len(stems) > len(typed)]
        return [other for start, other in starts if start != own and typo_cost(typed, start) <= cost + _CLEAR_MARGIN]

    @cached_property
    def _keys(self) -> list[str]:
        return sorted(self._exact)

    @cached_property
    def _stemmed(self) -> list[tuple[tuple[str, ...], Card]]:
        return [(_stems(name), card) for name, card in self._names()]

    def _with_any(self, stems: Iterable[str]) -> list[tuple[tuple[str, ...], Card]]:
        return [named for stem in dict.fromkeys(stems) for named in self._by_stem.get(stem, ())]

    @cached_property
    def _by_stem(self) -> dict[str, list[tuple[tuple[str, ...], Card]]]:
        by_stem: dict[str, list[tuple[tuple[str, ...], Card]]] = {}
        for stems, card in self._stemmed:
            for stem in stems:
                by_stem.setdefault(stem, []).append((stems, card))
        return by_stem

    @cached_property
    def _loose(self) -> dict[str, tuple[Card, ...]]:
        return self._table(lambda name, card: map("".join, _loose_forms(name, card)))

    @cached_property
    def _spellings(self) -> dict[str, list[tuple[tuple[str, ...], Card]]]:
        spellings: dict[str, list[tuple[tuple[str, ...], Card]]] = {}
        for name, card in self._names():
            for words in dict.fromkeys((tuple(_words(name)), *_loose_forms(name, card))):
                spellings.setdefault("".join(words), []).append((words, card))
        return spellings

    def _names(self) -> Iterator[tuple[str, Card]]:
        game = GAMES[self.pool.game]
        for card in self.pool:
            for name in dict.fromkeys((*game.names(card), *card.aliases)):
                yield name, card

    def _table(self, keys: Callable[[str, Card], Iterable[str]]) -> dict[str, tuple[Card, ...]]:
        table: dict[str, tuple[Card, ...]] = {}
        for name, card in self._names():
            for key in keys(name, card):
                known = table.get(key, ())
                if key and not (known and known[-1] is card):
                    table[key] = (*known, card)
        return table


def _loose_forms(name: str, card: Card) -> Iterator[tuple[str, ...]]:
    """The stems of the name, and of each shorter or fuller way to say all of it."""
    stems = _stems(name)
    yield stems
    # A title may be left out but never added: Professor Rubeus Hagrid is not Rubeus Hagrid.
    for left_out in (_TITLES, {"and"}):
        if not left_out.isdisjoint(stems):
            yield tuple(stem for stem in stems if stem not in left_out)
    # `Draco, Slytherin` and `Hermione Granger, Top Student`
    if (persons := GAMES[card.game].persons(card)) and (found := _WITH_EPITHET.fullmatch(name)):
        for who in (found["first"], *persons):
            yield _stems(f"{who} {found['epithet']}")


def _is_title_and_surname(stems: tuple[str, ...], card: Card) -> bool:
    """`Professor Snape` is a whole name, though not the printed one."""
    full = _stems(card.name)
    return full[0] in _TITLES and stems == (full[0], full[-1])


def _distinct(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(dict.fromkeys(cards))


@lru_cache(maxsize=8)
def name_index(pool: Pool) -> NameIndex:
    return NameIndex(pool)


class CardNumber(NamedTuple):
    """A Movic number found in a text."""

    id: str
    printing: str
    """With its letter, if it has one."""
    rest: str
    """The text around it."""


# Japanese keyboards give long-vowel marks and dashes for the hyphen; spreadsheets drop the leading zero.
NUMBER = re.compile(
    r"(?<![a-z0-9])(?<![0-9][-/.])"
    r"(?:pt[- ]?(?P<partner>\d{3})|"
    r"(?P<parent>mp|pr|[a-z]{1,2}\d\d|(?<!['’])s[- ]\d\d|s?\d\d?)[-‐-―−ー_](?P<child>\d{3}))"
    r"(?P<letter>(?!x ?\d)[a-z])?(?!\d|(?!x ?\d)[a-z])",
    re.IGNORECASE | re.ASCII,
)

_SHORT_NUMBER = re.compile(
    r"([a-z]{0,2}\d{0,2}[-‐-―−ー_ ]|pt|[a-z]?\d\d(?=\d{3}))(\d{1,3})[a-z]?(?: .*)?", re.IGNORECASE
)
"""A number without its zeros or its hyphen, such as `01-37`. It is suggested, and never taken."""


def find_number(text: str) -> CardNumber | None:
    """The first thing in the text that is shaped like a Movic number, whether or not a card has it."""
    text = unicodedata.normalize("NFKC", text)
    found = NUMBER.search(text)
    if not found:
        return None
    if found["partner"]:
        number = f"Pt{found['partner']}"
    else:
        parent = re.sub(r"(?<!\d)(\d)$", r"0\1", re.sub("[- ]", "", found["parent"]).upper())
        number = f"{parent}-{found['child']}"
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    return CardNumber(number, number + (found["letter"] or "").lower(), rest.strip())


def _indexes(game: str | None) -> list[NameIndex]:
    return [name_index(load_pool(key)) for key in ([game_named(game).key] if game else GAMES)]


def nearest(name: str, game: str | None = None, limit: int = 5) -> list[Card]:
    """The cards whose names are most like this one, best first."""
    scored = [pair for index in _indexes(game) for pair in index.scored(name, limit)]
    return [card for _, card in sorted(scored, key=lambda pair: -pair[0])[:limit]]


@overload
def find_card(name: str, *, game: Literal["wizards"]) -> WizardsCard: ...
@overload
def find_card(name: str, *, game: Literal["movic"]) -> MovicCard: ...
@overload
def find_card(name: str, *, game: str | None = None) -> Card: ...
def find_card(name: str, *, game: str | None = None) -> Card:
    """The one card with this id, name or number, allowing for a clear typo. An id wins over another game's names."""
    indexes = _indexes(game)
    if number := find_number(name):
        for index in indexes:
            if number.id in index.pool:
                return index.pool[number.id]
        raise CardNotFoundError(f"no card has the number {number.id}; if it is new, run `hpdeck pool update`")
    exact = [cards for index in indexes if (cards := index.exact(name))]
    fitting = exact[0] if exact else next((cards for index in indexes if (cards := index.match(name).cards)), ())
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        choices = "".join(f"\n  {card.label}" for card in fitting)
        raise CardNotFoundError(f"{name!r} fits several cards:{choices}", tuple(card.id for card in fitting))
    similar = nearest(name, game, limit=3)
    question = f"; did you mean {listed((card.label for card in similar), 'or')}?" if similar else ""
    raise CardNotFoundError(f"no card is called {name!r}{question}", tuple(card.id for card in similar))
