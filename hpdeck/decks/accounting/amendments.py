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
    r"|不採用|不使用|未使用|使わな|入れな|やめ|没|ボツ"
)
_MUSING = re.compile(r"(?i)\b(?:might|could|may|maybe|consider\w*|thinking|never)\b")
_A_PART = r"(?:lessons?|cards?|cop(?:y|ies)|spells?|creatures?|items?|characters?|adventures?|locations?)"
_A_FEW = r"(?:an?|another|one|two|three|four|five|some|\d\d?)"
_CHANGED_PART = re.compile(
    r"(?i)(?:\b(?:plus|add(?:ed|ing)?|forgot|minus|cut|remov(?:e|ed|ing)|dropped|(?:took|take|left) out)"
    rf"|\b(?:put|threw) in|^\W*(?:oh,? )?(?:and|also)) (?:to \w+ )?{_A_FEW} (?:\w+ ){{0,2}}{_A_PART}\b"
    rf"|\b{_A_FEW} (?:more|extra|fewer|less) (?:\w+ )?{_A_PART}\b(?! (?:would|might|could))"
    rf"|\b(?:took|take|left) {_A_FEW} (?:\w+ )?{_A_PART} out\b"
    r"|\d枚.{0,6}(?:追加|増や|足し|減ら|抜)"
)
_NUMBERED_PART = re.compile(rf"(?i)\b(?:\d\d?|two|three|four|five) (?:\w+ )?{_A_PART}\b|\b{_A_PART}\b\D{{0,20}}\d")
_CORRECTING = re.compile(
    r"(?i)\b(?:not|instead of|rather than) \d|\b(?:oops|typo|correction|miscounted|should be|meant|make (?:it|that))\b"
)
_CHANGING = re.compile(
    r"(?i)\b(?:edit\w*|p\.?p?\.?s|actually|cuts?|drop\w*|out|oops|sorry|wait|lost|gone|anymore)\b|追記|訂正|修正|やっぱ"
)
_RECOUNTING = re.compile(
    r"(?i)\b(?:add(?:ed|ing)?|another|plus|forgot|(?:an?|one|two|three|\d) (?:more|extra))\b"
    r"|追加|増や|足し|入れ|(?<!\d)\d枚"
)
_HINTING = re.compile(r"(?i)\b(?:in|for|no|not|now|only|without|more|less|fewer|over)\b|n['’]t\b|(?<!\w)[-+−]\w")
"""These are signs of change only beside a card's whole name."""
_JAPANESE_WORD = re.compile(r"[ァ-ヺー]{2,}|[一-龥]{2,}")
_KATAKANA_WORD = re.compile(r"[ァ-ヺー]{2,}")
_SHORTEST_PART = 3
_SHORTEST_MISSPELT = 5
_MOST_WORDS = 12
_NEAR = 5
_CONNECTING = FILLER | {"to", "up", "down", "at", "on", "by", "for", "be", "should", "back", "just", "only", "goes"}
_CONNECTING |= {"all", "every", "whole", "entire"}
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


def tells_of_change(text: str) -> bool:
    """However it is hedged."""
    return any(pattern.search(text) for pattern in (_CHANGING, _REPLACING, _REMOVING))


def may_recount(text: str) -> bool:
    """Beside a card's nickname, words of adding are a sign of change too."""
    return tells_of_change(text) or bool(_RECOUNTING.search(text))


def hints_at_change(text: str, words: list[Word]) -> bool:
    has_word = any(word.copies or word.text in ADDING for word in words)
    return has_word or tells_of_change(text) or bool(_HINTING.search(text))


def changes_unnamed_cards(text: str) -> bool:
    """`Plus a Lesson`, or `11 Lessons, not 10`."""
    is_corrected = _CORRECTING.search(text) and _NUMBERED_PART.search(text)
    return bool(is_corrected or _CHANGED_PART.search(text)) and not _MUSING.search(text)


def names_in_japanese(text: str, cards: Iterable[Card]) -> bool:
    """Whether a Japanese word of the text is a part of the name of one of the cards."""
    parts = _JAPANESE_WORD.findall(text)[:_MOST_WORDS]
    return bool(parts) and any(part in f"{card.shown_name} {card.other_name}" for card in cards for part in parts)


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
