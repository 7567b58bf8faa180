"""Reading a collection, which is like a decklist but larger, and is often a checklist with a column of copies owned."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import GameKey
from hpdeck.cards.names import find_number, name_index, normalise
from hpdeck.cards.pool import load_pool
from hpdeck.decks.archives import is_archive
from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import decode, described, read_file, split_lines
from hpdeck.decks.identify import card_reader
from hpdeck.decks.office import is_workbook, workbook_sheets
from hpdeck.decks.reading import read_content
from hpdeck.decks.source import Source
from hpdeck.decks.spreadsheet import Row, Table, find_table, write_rows
from hpdeck.errors import DeckFileError
from hpdeck.limits import (
    MAX_COLLECTION_CARDS,
    MAX_COLLECTION_LINES,
    MAX_COPIES_PER_LINE,
    MAX_DECK_CARDS,
    MAX_DECK_FILE_BYTES,
)

# The headings of columns that count copies, the surest first. Columns of the last kind add up.
_COUNTS = (
    r"(copies |qty |total )?(owned?|have|in collection)( qty| count| copies)?|所持(数|枚数)?",
    r"(total )?(count|qty|quantity|copies|amount)|total|枚数",
    r"normal|regular|non ?foil|foil|holo",
)
_NAMES = r"(card|english)? ?(name|title)?|カード名?|名前"
_NUMBERS = r"(card |collector )?(number|no|id)|(カード)?番号|型番"
_OWNED = re.compile(
    r"(my )?(collection|(trade )?binder|trades?|for trade|spares?|owned|bulk|unused|(sealed )?pool)( \d+)?"
)
_WANTED = re.compile(r"wish ?list|want(s|ed)?|missing|maybe(board)?|acquire")
_TICKS = {"x", "y", "yes", "true", "✓", "✔", "○"}
_BLANKS = {"", "-", "n", "no", "false"}
_THOUSANDS = re.compile(r"^\s*[1-9]\d{0,2},?\d{3}(?=x?\s)|(?<=[\s(x×])[1-9]\d{0,2},?\d{3}(?=\)?\s*$)")
_MAIN = "Main deck:"


def read_collection(path: str) -> list[Deck]:
    """The file in parts that are each small enough to be read as a deck."""
    content = read_file(path)
    if is_archive(content) and not is_workbook(content):
        return _read_whole(content, path)
    texts = list(_sheets(content, path)) if is_archive(content) else [decode(content, path).text]
    decks = [deck for text in texts for deck in _read_text(text, path)]
    return decks or _read_whole(content, path)  # which says what is wrong with a file that has no cards


def _read_whole(content: str | bytes, path: str) -> list[Deck]:
    return read_content(content, Source("", path, most_cards=MAX_COLLECTION_CARDS))


def _sheets(workbook: bytes, path: str) -> Iterator[str]:
    try:
        for sheet in workbook_sheets(workbook):
            if not _WANTED.fullmatch(normalise(sheet.name)):
                yield write_rows(sheet.rows, "\t")
    except DeckFileError as error:
        raise DeckFileError(f"cannot read {described(path)}: {error}") from error


def _read_text(text: str, path: str) -> Iterator[Deck]:
    lines = [line.rstrip("\r\n") for line in split_lines(text[: MAX_DECK_FILE_BYTES + 1])]
    if len(lines) > MAX_COLLECTION_LINES or len(text) > MAX_DECK_FILE_BYTES:
        raise DeckFileError(
            f"{described(path)} is too large: the limit is {MAX_COLLECTION_LINES:,} lines "
            f"and {MAX_DECK_FILE_BYTES / 1e6:g} MB"
        )
    if re.match(r'\s*(<|[\[{]\s*[{"])', text):
        yield from _read_whole(text, path)
        return
    try:
        table = find_table(text, lambda cells: bool(_count_columns(cells) and _columns(cells, f"{_NAMES}|{_NUMBERS}")))
    except DeckFileError as error:
        raise DeckFileError(f"cannot read {described(path)}: {error}") from error
    lines = _table_lines(table, len(lines)) if table else list(map(_capped, _without_shelves(lines)))
    for own in _by_game(lines):
        yield from _read_lines(own, path)


def _by_game(lines: list[str]) -> list[list[str]]:
    """A list is read as one game's. With cards of both, the lines that have a Movic number are read apart."""
    numbered = {line for line in set(lines) if find_number(line)}
    names = (re.sub(r"^\d+x? |\(.*\)$", "", line) for line in set(lines) - numbered)
    if not (numbered and any(_games_with(name) == ["wizards"] for name in names)):
        return [lines]
    headings = {line for line in lines if _is_heading(line)}
    return [[line * (line in own) for line in lines] for own in (numbered | headings, set(lines) - numbered)]


def _games_with(name: str) -> list[GameKey]:
    return [game for game in GAMES if name_index(load_pool(game)).exact(name)]


def _is_heading(line: str) -> bool:
    return line == _MAIN or bool(_WANTED.fullmatch(normalise(line)))


def _read_lines(lines: list[str], path: str) -> Iterator[Deck]:
    heading: list[str] = []  # a part may begin in the middle of a wish list
    for start, part in _parts(lines):
        if "".join(part).strip():
            for deck in _read_whole("\n".join([*heading, *part]), path):
                yield _moved_down(deck, start - len(heading))
        heading = [*heading, *filter(_is_heading, part)][-1:]


def _columns(headings: Sequence[str], pattern: str) -> list[int]:
    return [column for column, text in enumerate(headings) if text.strip() and re.fullmatch(pattern, normalise(text))]


def _count_columns(headings: Sequence[str]) -> list[int]:
    """None for two tables side by side, which are left to the deck reader."""
    whole = _columns(headings, _COUNTS[0]) or _columns(headings, _COUNTS[1])
    return (whole if len(whole) == 1 else []) if whole else _columns(headings, _COUNTS[2])


def _table_lines(table: Table, length: int) -> list[str]:
    """Each row as a typed line, in its own place. On a checklist, an empty count means none."""
    headings = table.header.cells
    counts, numbers = _count_columns(headings), _columns(headings, _NUMBERS)
    names = [column for column in _columns(headings, _NAMES) if normalise(headings[column])]
    lines = [_MAIN, *[""] * length]
    for row in table.rows:
        card = next(filter(find_number, map(row.cell, numbers)), None) or next(filter(None, map(row.cell, names)), "")
        wanted = any(_WANTED.fullmatch(normalise(cell)) for cell in row.cells)
        if card and not wanted and row.cells != headings and (copies := _copies(row, counts)) != "0":
            lines[row.line - 1] = " ".join(f"{copies} {card}".split())
    return lines


def _copies(row: Row, columns: Sequence[int]) -> str:
    """What is no count is kept, for the reader to complain of."""
    cells = [row.cell(column).casefold() for column in columns]
    counts = ["1" if cell in _TICKS else "0" if cell in _BLANKS else re.sub(r"\.0+$|^x|x$", "", cell) for cell in cells]
    if odd := [count for count in counts if not (count.isdecimal() and len(count) < 10)]:
        return odd[0]
    return str(min(sum(map(int, counts)), MAX_COPIES_PER_LINE))


def _without_shelves(lines: Sequence[str]) -> list[str]:
    """A deck leaves out what is under `Binder`, and would take the name of a set for a card."""
    sets = {normalise(name) for game in GAMES for each in load_pool(game).sets.values() for name in each.spellings}
    titles = sets.intersection(map(normalise, lines))
    shelves = titles if not all(map(_games_with, titles)) else set()
    return [_MAIN if (words := normalise(line)) in shelves or _OWNED.fullmatch(words) else line for line in lines]


def _capped(line: str) -> str:
    """`1200 Charms` as the most that a line may count, which is more than any deck needs."""
    found = _THOUSANDS.search(line)
    if not found:
        return line
    before, after = line[: found.start()], line[found.end() :]
    name = re.sub(r"^\W*x? |\W+x?\W*$", "", f"{before}{after}")
    is_count = not _games_with(line) and any(card_reader(game).knows(name) for game in GAMES)
    return f"{before}{MAX_COPIES_PER_LINE}{after}" if is_count else line


def _parts(lines: Sequence[str]) -> Iterator[tuple[int, Sequence[str]]]:
    """Runs of lines that cannot pass a deck's limits, each with the number of lines before it."""
    start = copies = 0
    for end, line in enumerate(lines):
        most = max(1, sum(map(int, re.findall(r"(?<![\d-])\d{1,3}(?![\d-])", line))))
        if copies + most >= MAX_DECK_CARDS:
            yield start, lines[start:end]
            start, copies = end, 0
        copies += most
    yield start, lines[start:]


def _moved_down(deck: Deck, lines: int) -> Deck:
    problems = tuple(replace(each, lines=tuple(line + lines for line in each.lines)) for each in deck.problems)
    entries = tuple(replace(each, line=each.line and each.line + lines) for each in deck.entries)
    return replace(deck, entries=entries, problems=problems)
