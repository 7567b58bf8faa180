"""Cutting a sheet into the lists that stand side by side in it."""

import re
from itertools import pairwise
from typing import NamedTuple

from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import read_heading, read_heading_line
from hpdeck.decks.identify import CardReader
from hpdeck.decks.spreadsheet import Row
from hpdeck.decks.tables.columns import is_header

_COUNTED = re.compile(r"(?i)\d+ ?x? (?P<after>.+)|(?P<before>.+) [x×] ?\d+")
_SIDE_PREFIX = re.compile(r"(?i)^(?:side ?(?:board|deck)?|sb)\W+(?=\w)")


class Band(NamedTuple):
    rows: list[Row]
    zone: Zone | None = None
    """The one that its header names, as `Sideboard qty, Sideboard card` does."""


def bands(rows: list[Row], reader: CardReader) -> list[Band]:
    width = max((len(row.cells) for row in rows), default=0)
    columns: list[list[str]] = [[] for _ in range(width)]
    for row in rows:
        for column, cell in zip(columns, row.cells, strict=False):
            column += [cell.strip()] if cell.strip() else []
    with_cards = [at for at, cells in enumerate(columns) if any(_is_a_card(cell, reader) for cell in cells)]
    cuts = [cut for left, right in pairwise(with_cards) if (cut := _cut(rows, columns, left, right))]
    if not cuts:
        return [Band(rows)]
    return [
        _band([row._replace(cells=row.cells[start:end]) for row in rows]) for start, end in pairwise([0, *cuts, width])
    ]


def _is_a_card(cell: str, reader: CardReader) -> bool:
    """A column of bare Lesson names says what the cards beside it need."""
    if found := _COUNTED.fullmatch(cell):
        return reader.knows(found["after"] or found["before"]) or reader.knows(cell)
    return reader.knows(cell) and not any(map(reader.game.is_basic, reader.names.exact(cell)))


def _cut(rows: list[Row], columns: list[list[str]], left: int, right: int) -> int | None:
    """Where the list with its names in column `right` starts, if it is a list of its own."""

    def counts(at: int) -> int:
        return sum(map(str.isdecimal, columns[at])) if 0 <= at < len(columns) else 0

    if gaps := [at for at in range(left + 1, right) if not columns[at]]:
        return gaps[-1] + 1
    if right == left + 1 and counts(left):  # one list, with a name above its counts
        return None
    start = right - 1 if right - 1 > left and counts(right - 1) and counts(left - 1) else right
    cells = [cell for column in columns[start : right + 1] for cell in column]
    has_zone = any((heading := read_heading_line(cell)) and heading.names_a_place for cell in cells)
    has_header = any(is_header(_unprefixed(row.cells[start : right + 2])) for row in rows)
    is_counted = all(_COUNTED.fullmatch(cell) or read_heading(cell) for cell in columns[right])
    is_headerless = not any(is_header(row.cells) for row in rows)
    return start if has_zone or has_header or (is_headerless and (is_counted or start < right)) else None


def _band(rows: list[Row]) -> Band:
    for at, row in enumerate(rows):
        cells = _unprefixed(row.cells)
        if cells != row.cells and is_header(cells) and not is_header(row.cells):
            return Band([*rows[:at], row._replace(cells=cells), *rows[at + 1 :]], Zone.SIDE)
    return Band(rows)


def _unprefixed(cells: list[str]) -> list[str]:
    return [_SIDE_PREFIX.sub("", cell) for cell in cells]
