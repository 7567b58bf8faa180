"""Cutting a sheet into the lists that stand side by side in it."""

import re
from itertools import pairwise
from typing import NamedTuple

from hpdeck.cards.names import find_number
from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import names_a_detail, read_heading, read_heading_line
from hpdeck.decks.identify import CardReader
from hpdeck.decks.spreadsheet import Row
from hpdeck.decks.tables.header import is_header, repeats_at
from hpdeck.decks.text.lines import read_field

_COUNTED = re.compile(r"(?i)\d+ ?x? (?P<after>.+)|(?P<before>.+) [x×] ?\d+")
_SIDE_PREFIX = re.compile(r"(?i)^(?:side ?(?:board|deck)?|sb)\W+(?=\w)")


class Band(NamedTuple):
    rows: list[Row]
    zone: Zone | None = None
    """The one that its header names, as `Sideboard qty, Sideboard card` does."""


def bands(rows: list[Row], reader: CardReader) -> list[Band]:
    top = next((at for at, row in enumerate(rows) if is_header(row.cells)), 0)
    answers = {row.line for row in rows[:top] if _is_an_answer(row)}
    answers |= {row.line for above, row in pairwise(rows[:top]) if _is_a_row_of_labels(above)}
    listed = [row for row in rows if row.line not in answers]
    repeats = (cuts for row in listed if is_header(row.cells) and (cuts := repeats_at(row.cells)))
    cuts = next(repeats, []) or _cuts(listed, reader)
    if not cuts:
        return [Band(rows)]

    def part(row: Row, start: int, end: int | None) -> Row:
        whole = [] if start else row.cells
        return row._replace(cells=whole if row.line in answers else row.cells[start:end])

    return [
        _band([part(row, start, end) for row in rows]) for start, end in zip([0, *cuts], [*cuts, None], strict=True)
    ]


def _is_an_answer(row: Row) -> bool:
    """A label and its value above the header, such as `Player, Ann`, keep to no columns."""
    label, *values = [cell for cell in row.cells if cell.strip()] or [""]
    return (
        bool(values)
        and _is_a_label(label)
        and not any((other := read_heading_line(cell)) and other.names_a_place for cell in values)
    )


def _is_a_row_of_labels(row: Row) -> bool:
    cells = [cell for cell in row.cells if cell.strip()]
    return len(cells) > 1 and all(map(_is_a_label, cells))


def _is_a_label(cell: str) -> bool:
    heading = read_heading(cell)
    return bool(names_a_detail(cell) or read_field(f"{cell}:") or (heading and heading.starts == Zone.LEADER))


def _cuts(rows: list[Row], reader: CardReader) -> list[int]:
    columns: list[list[str]] = [[] for _ in range(max((len(row.cells) for row in rows), default=0))]
    for row in rows:
        for column, cell in zip(columns, row.cells, strict=False):
            column += [cell.strip()] if cell.strip() else []
    with_cards = [at for at, cells in enumerate(columns) if any(_is_a_card(cell, reader) for cell in cells)]
    cuts: list[int] = []
    for left, right in pairwise(with_cards):
        edge = cuts[-1] if cuts else 0
        first = next(at for at in with_cards if at >= edge)
        counts_lead = first > edge and any(map(str.isdecimal, columns[first - 1]))
        if not _are_number_and_name(rows, left, right, reader) and (
            cut := _cut(rows, columns, left, right, counts_lead)
        ):
            cuts.append(cut)
    return cuts


def _are_number_and_name(rows: list[Row], left: int, right: int, reader: CardReader) -> bool:
    """Whether most rows have a Movic number in one column and a name in the other. Apart, the two must agree."""
    agreements = []
    for row in rows:
        name, number = sorted((row.cell(left), row.cell(right)), key=lambda cell: bool(find_number(cell)))
        if (found := find_number(number)) and name:
            is_bare = not (found.rest or find_number(name))
            is_own = right == left + 1 or any(card.id == found.id for card in reader.names.exact(name))
            agreements.append(is_bare and is_own)
    return 2 * sum(agreements) > len(agreements)


def _is_a_card(cell: str, reader: CardReader) -> bool:
    """A column of bare Lesson names says what the cards beside it need."""
    if found := _COUNTED.fullmatch(cell):
        return reader.knows(found["after"] or found["before"]) or reader.knows(cell)
    return reader.knows(cell) and not any(map(reader.game.is_basic, reader.names.exact(cell)))


def _cut(rows: list[Row], columns: list[list[str]], left: int, right: int, counts_lead: bool) -> int | None:
    """Where the list with its names in column `right` starts, if it is a list of its own."""

    def counts(at: int) -> int:
        return sum(map(str.isdecimal, columns[at])) if 0 <= at < len(columns) else 0

    if gaps := [at for at in range(left + 1, right) if not columns[at]]:
        return gaps[-1] + 1
    if right == left + 1 and counts(left):  # one list, with a name above its counts
        return None
    start = right - 1 if right - 1 > left and counts(right - 1) and counts_lead else right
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
