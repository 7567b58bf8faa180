"""The first step: from a text to the tidied lines of each deck in it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from hpdeck.cards.model import GameKey
from hpdeck.cards.names import find_number
from hpdeck.decks.draft import game_hinted
from hpdeck.decks.headings import read_heading
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.tables.header import FEWEST_ROW_NUMBERS
from hpdeck.decks.text.lines import read_field
from hpdeck.decks.text.markup import FENCE, chat_stamp, plain, tag_labels, tidy
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_DECK_LINES, MAX_DECKS_PER_FILE

_ENUMERATED = re.compile(r"(\d+)[.)]\s+(?=\S)|#(\d+)[.):]?\s+(?=\S)")
_ROW_NUMBER = re.compile(r"(\d{1,3})(?:[\s,;]+|$)")
_COUNTED = re.compile(r"(?i)^[-x×]?\d+\s*[x×枚]?[\s,;]+|(?:[\s,;]+x?|\s*×)\s*\d+\s*[x×枚]?$|\(x?\d+\)$|\d+枚$")
_OWN_COUNT = re.compile(r"(?i)^\d+x? \D|[\s(][x×] ?\d+\b|\(\d+\)$|\d枚| [-–:] \d+$")
_ROUGH_COUNT = re.compile(r"(?<![\d:/.-])\d\d?(?![\d:/-])")
_SMALLEST_DECK = 50
MOST_OF_A_DECK = 36
_MORE_THAN_A_DECK = 90
"""With its sideboard, and the stray numbers of a chat."""


class Typed(NamedTuple):
    """The lines of one deck, by number."""

    raw: dict[int, str]
    texts: dict[int, str]
    """Without markup or list marks."""
    marks: dict[int, str]
    """The list marks that were taken off, such as `3.`."""
    author: str | None = None
    """Who posted it, in a chat with several lists."""

    def passages(self) -> Iterator[Passage]:
        for number, raw in self.raw.items():
            text = plain(raw)
            if (stamp := chat_stamp(text)) and stamp.message:
                yield Passage(number, stamp.text, role=Role.NAME)
                text = stamp.message
            yield Passage(number, text.replace(self.marks.get(number, ""), "", 1))
            yield from (Passage(number, label, role=Role.COMMENT) for label in tag_labels(raw))


def typed_lines(raw: Mapping[int, str]) -> Typed:
    if len(raw) > MAX_DECK_LINES:
        raise DeckFileError(f"there are {len(raw):,} lines; the limit is {MAX_DECK_LINES:,}")
    texts = {number: tidy(text) for number, text in raw.items()}
    marks = _row_numbers(texts) or _list_marks(texts)
    return Typed(dict(raw), {number: text[len(marks.get(number, "")) :] for number, text in texts.items()}, marks)


def _row_numbers(texts: dict[int, str]) -> dict[int, str]:
    """Bare numbers that run 1, 2, 3... for longer than counts ever do."""
    runs: list[dict[int, str]] = [{}]
    for number, text in texts.items():
        if found := _ROW_NUMBER.match(text):
            if int(found[1]) == 1:
                runs.append({})
            if int(found[1]) == len(runs[-1]) + 1:
                runs[-1][number] = found[0]
            else:
                runs.append({})
    return {number: mark for run in runs if len(run) >= FEWEST_ROW_NUMBERS for number, mark in run.items()}


def _list_marks(texts: dict[int, str]) -> dict[int, str]:
    """`1.` and `-` are bullets when the whole list has them, or the line has a count besides."""
    marked = {number: found for number, text in texts.items() if (found := _ENUMERATED.match(text))}
    numbers = [int(found[1] or found[2]) for found in marked.values()]
    if len(set(numbers)) > 2 and all(later in (1, earlier + 1) for earlier, later in pairwise(numbers)):
        return {number: found[0] for number, found in marked.items()}
    dashed = [number for number, text in texts.items() if re.match(r"-\w", text)]
    if len(dashed) > 2 and not any(text[:1].isdecimal() for text in texts.values()):
        return dict.fromkeys(dashed, "-")
    counted = {number: found[0] for number, found in marked.items() if _OWN_COUNT.search(found.string[found.end() :])}
    if set(numbers) == {1} and 2 * len(counted) > len(marked) > 2:  # Markdown numbers a list of ones by itself
        return {number: found[0] for number, found in marked.items()}
    return counted


def split_decks(whole: Typed) -> list[Typed]:
    """A deck starts at a second `Name:` line, or at a chat message or code fence that holds most of another deck."""
    authors = _chat_starts(whole)
    starts = sorted({*_name_starts(whole.texts), *authors, 1})
    if len(starts) > MAX_DECKS_PER_FILE:
        raise DeckFileError(f"it holds more than {MAX_DECKS_PER_FILE:,} decks")
    decks = []
    for start, end in pairwise([*starts, len(whole.raw) + 1]):
        raw, texts = ({number: lines[number] for number in range(start, end)} for lines in (whole.raw, whole.texts))
        decks.append(Typed(raw, texts, whole.marks, authors.get(start) if len(authors) > 1 else None))
    return decks


def _name_starts(texts: dict[int, str]) -> Iterator[int]:
    named = has_cards = False
    for number, text in texts.items():
        if ":" not in text:
            has_cards = has_cards or bool(_COUNTED.search(text))
        elif (field := read_field(text)) and field.field == "name":
            if named and has_cards:
                yield number
                has_cards = False
            named = True


def _chat_starts(whole: Typed) -> dict[int, str | None]:
    """The first line of each list in a chat, with its author."""
    starts: dict[int, str | None] = {}
    held = 0
    for message, author in _messages(whole):
        copies = _rough_copies(whole.texts[number] for number in message)
        if not starts or (min(held, copies) >= MOST_OF_A_DECK and held + copies >= _MORE_THAN_A_DECK):
            start, held = message.start, 0
        if not held:
            starts[start] = author
        held += copies
    return starts


def _messages(whole: Typed) -> Iterator[tuple[range, str | None]]:
    """Runs of lines that start at another author's stamp, or with the lines that introduce a second code fence."""
    start, author, fences, last_count = 1, None, 0, 0
    for number, raw in whole.raw.items():
        stamp = chat_stamp(plain(raw)) if ":" in raw else None
        if stamp and (not stamp.message or stamp.author != author):
            yield range(start, number), author
            start, author, fences = number, stamp.author or None, 0
        if FENCE.match(raw) or raw.rstrip().endswith("```"):
            if fences and fences % 2 == 0:
                yield range(start, last_count + 1), author
                start = last_count + 1
            fences += raw.count("```")
            last_count = number
        elif _COUNTED.search(text := whole.texts[number]) or "side" in text.casefold():
            last_count = number
    yield range(start, len(whole.raw) + 1), author


def _rough_copies(texts: Iterable[str]) -> int:
    """Enough to tell a whole list from a part of one, without looking up a card."""
    lines = [text for text in texts if text and not chat_stamp(text)]
    counts = (_ROUGH_COUNT.findall(text) or ["1"] for text in lines if not read_heading(text))
    return sum(count for found in counts for count in map(int, found) if count < _SMALLEST_DECK)


def names_and_hint(texts: Iterable[str], leader: str | None) -> tuple[list[str], GameKey | None]:
    """A rough reading, enough to tell the game."""
    names, hint = [], None
    for text in filter(None, texts):
        if text[0].isdecimal() and text[-1] not in ":s":
            names.append(text if find_number(text) else _COUNTED.sub("", text, count=1))
        elif field := read_field(text):
            hint = (game_hinted(field.text) if field.field != "name" else None) or hint
        elif not find_number(text) and (heading := read_heading(text.partition(":")[0])):
            hint = hint or heading.game
        elif not text.startswith(("//", "#")):
            names.append(text if find_number(text) else _COUNTED.sub("", text, count=1))
    return names, hint or ("movic" if leader and find_number(leader) else None)
