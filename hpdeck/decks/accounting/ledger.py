"""Crossing off, in the words of each line, what the reader took from it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hpdeck.decks.accounting.words import Word, texts, without_some_copies, words_of
from hpdeck.decks.deck import Zone
from hpdeck.decks.identify import CardReader
from hpdeck.decks.items import Item
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.text.count_marks import without_shared_count
from hpdeck.decks.text.markup import plain, without_comments
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_UNREAD_WORDS

_UNREAD = (Role.COMMENT, Role.NAME)
_SIGN = re.compile(r"[+➕❌✗✘🚫⛔❎|\\✓✔✅☑●■•]")
"""These say something of the card beside them, though a name is matched without them."""
_TALLY = re.compile(r"([|\\✓✔✅☑●■•])\1{2,}(?: \1+)*")
_PLUS_WORDS = re.compile(r"\+ (?=[^\W\d])")
_SIGN_WORDS = str.maketrans({"➕": "+", **dict.fromkeys("❌✗✘🚫⛔❎", " cut ")})


class Leftover(NamedTuple):
    passage: Passage
    words: list[Word]
    items: Sequence[Item]
    """What the reader took from the passage's line."""


def leftovers(passages: Sequence[Passage], items: Sequence[Item], reader: CardReader) -> Iterator[Leftover]:
    """Each passage, with its comments apart, less the names, numbers and counts of the cards on its line."""
    on_line: dict[int | None, list[Item]] = defaultdict(list)
    for item in items:
        if item.line:
            on_line[item.line].append(item)
    by_line: dict[int | None, list[Passage]] = defaultdict(list)
    for passage in passages:
        if passage.text:
            by_line[passage.line].append(passage)
    unread = 0
    names: set[str] = set()
    for line, whole in by_line.items():
        own = on_line[line]
        if len(whole) == len(own) == 1 and _is_only(whole[0].text, own[0]):  # most lines end here
            continue
        if len(own) == 1 and _is_plain_row(whole, own[0], reader):
            whole, own = [each for each in whole if each.role == Role.NAME and each.text not in names], []
            names.update(each.text for each in whole)  # a deck's name stands in each of its rows
        pieces = [piece for passage in whole for piece in _pieces(passage)]
        if len(own) == 1:
            pieces = [piece._replace(text=without_some_copies(piece.text, own[0].count)) for piece in pieces]
        is_shared = len(own) > 1 and len({item.count for item in own}) == 1
        if is_shared:
            pieces = [piece._replace(text=without_shared_count(piece.text, own[0].count)) for piece in pieces]
        words = [words_of(_with_signs_spelt(piece, own) if own else piece.text) or _tick(piece) for piece in pieces]
        # The reader takes no card from a comment, unless the whole line is written as one.
        read = [each for piece, each in zip(pieces, words, strict=True) if piece.role not in _UNREAD] or words
        for item in own:
            for name in item.identity.spelt or (item.text,):
                _cross_off(texts(words_of(plain(name).replace("+", " "))), read)
        for item in own:
            _cross_off_numbers(item, read, reader)
        if is_shared:
            _cross_off_run(["and"], read)
        if (unread := unread + sum(map(len, words))) > MAX_UNREAD_WORDS:
            raise DeckFileError(f"it has more than {MAX_UNREAD_WORDS:,} words besides its cards")
        yield from (Leftover(piece, each, own) for piece, each in zip(pieces, words, strict=True) if each)


def _with_signs_spelt(passage: Passage, own: Sequence[Item]) -> str:
    """A tally that is not the card's count becomes a number. In a column of its own, a cross answers the heading."""
    if passage.label:
        return passage.text
    text, count = passage.text.translate(_SIGN_WORDS), own[0].count
    if len(own) == 1:  # between two cards, it only separates them
        text = _PLUS_WORDS.sub(" plus ", text)
    tally = _TALLY.search(text)
    marks = tally[0].count(tally[1]) if tally else count
    return text + f" x{marks}" * (marks != count)


def _tick(passage: Passage) -> list[Word]:
    """A sign alone in a column is a tick, unless it is a cross, or a dash that stands for nothing."""
    sign = passage.text.strip(" -–—./☐") if passage.label else ""
    return [Word("no" if sign in "✗✘❌❎🚫⛔" else "yes")] if sign else []


def _is_only(text: str, item: Item) -> bool:
    """Whether the line is `4 Name` or `4 Name (SET)`."""
    if len(item.identity.spelt) != 1 or _SIGN.search(text):
        return False
    counted_name, printing = f"{item.count} {item.identity.spelt[0]}", item.identity.printing
    return text == counted_name or bool(printing and text.casefold() == f"{counted_name} ({printing})".casefold())


def _is_plain_row(cells: list[Passage], item: Item, reader: CardReader) -> bool:
    """Whether the row has only the card's count, name, set and zone, besides the name of its deck."""
    if item.identity.spelt != (item.text,) or _SIGN.search(item.text) or any(cell.label is not None for cell in cells):
        return False
    if any(cell.role == Role.FACT and cell.text != item.identity.printing for cell in cells):
        return False
    read = [cell.text for cell in cells if cell.role not in (Role.NAME, Role.FACT)]
    zone = reader.leader_zone if item.zone == Zone.LEADER else item.zone.value
    return read in ([str(item.count), item.text], [str(item.count), item.text, zone])


def _pieces(passage: Passage) -> Iterator[Passage]:
    if passage.role != Role.LINE:
        yield passage._replace(text=plain(passage.text))
        return
    text, comments = without_comments(passage.text)
    if text:
        yield passage._replace(text=text)
    yield from (passage._replace(text=comment, role=Role.COMMENT) for comment in comments)


def _cross_off(name: list[str], passages: list[list[Word]]) -> None:
    """A count, or the edge of a cell, may split a name."""
    if not _cross_off_run(name, passages):
        for word in name:
            _cross_off_run([word], passages)


def _cross_off_run(name: list[str], passages: list[list[Word]]) -> bool:
    for words in passages:
        spelt = texts(words)
        for at in range(len(words) - len(name) + 1):
            if spelt[at : at + len(name)] == name:
                del words[at : at + len(name)]
                return True
    return False


def _cross_off_numbers(item: Item, passages: list[list[Word]], reader: CardReader) -> None:
    count = str(item.count)
    if item.count == 1 and item.identity.card and (first := item.identity.card.name.split()[0]).isdecimal():
        count = first if item.text[:1].isalpha() and not any(count in texts(words) for words in passages) else count
        _cross_off_run([count], passages)  # the 4 of `4 Privet Drive`, read as one copy
    elif not _cross_off_run([count, "x", "x", count], passages):  # `4x Accio x4` says one thing twice
        _cross_off_count(item.count, passages)
    numbers = {printing.number.rstrip("abcd") for card in item.identity.cards for printing in card.printings}
    for words in passages:
        for at, word in enumerate(words):
            before = texts(words[max(at - 4, 0) : at])
            if word.copies and reader.is_set([*before[-1:], word.text]):  # the 1 of `LM1`
                words[at] = word._replace(copies=0)
            elif word.copies and (word.text in numbers or any(reader.is_set(before[start:]) for start in range(4))):
                words[at] = word._replace(copies=0)
                numbers = set()


def _cross_off_count(count: int, passages: list[list[Word]]) -> None:
    for words in passages:
        for at, word in enumerate(words):
            if word.text == str(count) or (word.copies == count and at == 0) or word.copies == count > 1:
                del words[at]
                return
