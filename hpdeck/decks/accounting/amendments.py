"""Words that change a list without being a line of it: `4 of each`, `took out a Stupefy`, `starter is now Ginny`."""

import re
from collections.abc import Iterable, Iterator

from hpdeck.cards.model import Card
from hpdeck.cards.names import normalise
from hpdeck.decks.accounting.words import ADDING, FILLER, Word, texts
from hpdeck.decks.headings import read_heading
from hpdeck.decks.identify import CardReader

_SHARED_COUNT = re.compile(
    r"(?i)(?<![\w.,$€£])(?:x?[2-9]x?|two|three|four)\W+(?:(?:copies|cards|of)\W+)*(?:each|apiece|every|all)\b"
    r"|\b(?:each|all)\W+(?:x[2-9]|[2-9]x|[2-9][ -]ofs?)\b|\bplaysets\b|\bplayset of each\b|各 ?[2-9]|[2-9]枚ずつ"
)
_REPLACING = re.compile(
    r"(?i)\b(?:replac|swap|switch|chang|substitut|prox[iy]|updat|correction)\w*|\b(?:instead|actually|becomes)\b"
    r"|\b(?:should be|meant|in place of|stands? in)\b|[-=]>|→|変更|代わり|替え"
)
_REMOVING = re.compile(
    r"(?i)\b(?:t(?:ook|akes?|aking|aken)|le(?:ft|ave|aving)|pull\w*)\b.{0,40}\bout\b|\b(?:remov|delet)(?:e|ed|ing)\b"
    r"|\b(?:cut(?:ting)?|dropp(?:ed|ing)|minus|scratch|ignore|no longer|one (?:less|fewer))\b"
    r"|(?:\bnot|n['’]t) (?:\w+ )?(?:play|us(?:e|ing)|run|includ|in\b)|抜[きくい]|無し|なしで|外[しす]|減ら"
)
_MUSING = re.compile(r"(?i)\b(?:might|could|may|maybe|consider\w*|thinking|never)\b")
_KATAKANA_WORD = re.compile(r"[ァ-ヺー]{2,}")
_SHORTEST_PART = 3
_SHORTEST_MISSPELT = 5
_MOST_WORDS = 12
_NEAR = 5
_CONNECTING = FILLER | {"to", "up", "down", "at", "on", "by", "for", "be", "should", "back", "just", "only", "goes"}
_PLAIN_WORDS = FILLER | {"for", "from", "your", "one", "two", "three", "good", "time", "first", "second", "year"}


def shares_a_count(text: str) -> bool:
    return bool(_SHARED_COUNT.search(text))


def without_names(text: str, names: Iterable[str]) -> str:
    """A card such as Dropping Divination amends nothing."""
    text = text.casefold()
    for name in names:
        text = text.replace(name.casefold(), " ")
    return text


def replaces(text: str) -> bool:
    return bool(_REPLACING.search(text))


def removes(text: str) -> bool:
    return bool(_REMOVING.search(text)) and not _MUSING.search(text)


def nicknames(cards: Iterable[Card]) -> dict[str, Card]:
    """The cards by each word of their names that could stand for them, as `boars` does for Winged Boar."""
    return {
        form: card
        for card in sorted(cards, key=lambda card: -len(card.name))  # the shortest name keeps a shared word
        for word in normalise(card.name).split()
        if len(word) >= _SHORTEST_PART and word.isalpha() and word not in _PLAIN_WORDS and not read_heading(word)
        for form in (word, f"{word}s", f"{word}es", re.sub("y$", "ies", word), word.removesuffix("s"))
    }


def counts_near(words: list[Word], at: int) -> set[int]:
    """The numbers that go with the word at `at`, as in `five boars` and `boars up to five`."""
    return {
        words[other].copies
        for other in range(max(at - _NEAR, 0), min(at + _NEAR + 1, len(words)))
        if words[other].copies and _CONNECTING.issuperset(texts(words[min(at, other) + 1 : max(at, other)]))
    }


def partly_named(text: str, words: list[Word], reader: CardReader) -> Iterator[tuple[str, tuple[Card, ...]]]:
    """Each word that may stand for a card, as a first name does, with the cards that it fits."""
    telling = [word for word in words if not (word.text in FILLER or word.text in ADDING or word.zone or word.copies)]
    is_alone = len(telling) == 1  # `also peevs` can be about nothing else
    latin = [word for word in telling if word.text.isascii() and len(word.text) >= _SHORTEST_PART]
    japanese = [part for part in _KATAKANA_WORD.findall(text) if normalise(part) in "".join(texts(words))]
    for part in [*texts(latin), *japanese][:_MOST_WORDS]:
        cards = reader.names.containing(part)
        if is_alone and not cards and len(part) >= _SHORTEST_MISSPELT:
            cards = reader.names.match(part).cards
        elif not is_alone and part not in japanese:
            cards = tuple(card for card in cards if reader.game.can_lead(card) and _is_called(card, part))
        if cards:
            yield part, cards


def _is_called(card: Card, word: str) -> bool:
    """By a first name or surname, and not by an epithet such as `the Brave` or `Second Year`."""
    return word in re.split(r",| the ", card.name.casefold())[0].split()
