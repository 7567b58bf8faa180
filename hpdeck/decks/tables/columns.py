"""Telling a table's columns by their labels and contents, and its decks by the column that names them."""

import re
from itertools import pairwise
from typing import NamedTuple

from hpdeck.cards.model import GameKey
from hpdeck.cards.names import find_number, normalise
from hpdeck.decks.headings import Heading, read_heading
from hpdeck.decks.spreadsheet import Row
from hpdeck.decks.tables.header import FEWEST_ROW_NUMBERS, Columns, columns_of, headed_lists, labels_of
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_CSV_ROWS, MAX_DECKS_PER_FILE

_VAGUE_COUNTS = ("#", "n", "x")


class DeckTable(NamedTuple):
    """The rows of one deck."""

    header: Row
    columns: Columns
    rows: list[Row]
    name: str = ""

    def cell(self, row: Row, role: str) -> str:
        return row.cell(self.columns[role]) if role in self.columns else ""

    @property
    def heading(self) -> Heading | None:
        """The zone or type that heads the names, as in `Qty, Sideboard`."""
        is_headed = self.columns.get("name") in headed_lists(self.header.cells)
        return read_heading(self.header.cell(self.columns["name"])) if is_headed else None

    def names_and_hint(self) -> tuple[list[str], GameKey | None]:
        """A rough reading, enough to tell the game."""
        pairs = [(self.cell(row, "name"), self.cell(row, "number")) for row in self.rows]
        names = [f"{name} {number}" if find_number(f"{name} {number}") else name for name, number in pairs]
        zones = filter(None, (read_heading(self.cell(row, "zone")) for row in self.rows))
        return [name for name in names if name], next((heading.game for heading in zones if heading.game), None)


def deck_tables(header: Row, rows: list[Row]) -> list[DeckTable]:
    """One for each value in the column that names decks, or else one for all the rows."""
    if len(rows) > MAX_CSV_ROWS:
        raise DeckFileError(f"it has {len(rows):,} rows; the limit is {MAX_CSV_ROWS:,}")
    columns, labels = columns_of(header.cells), labels_of(header.cells)
    for role in ("count", "name"):
        if role in columns and labels.count(labels[columns[role]]) > 1:
            raise DeckFileError(f"two columns are called {labels[columns[role]]!r}: put each list under one header")
    body = [row for row in rows if normalise(" ".join(row.cells)) and row.cells != header.cells]
    _tell_by_content(columns, labels, body)
    if "row" in columns:  # a form has more numbered rows than it needs
        body = [row for row in body if not _is_only_numbered(row, columns["row"])]
    owners = {row.cell(columns.get("deck")) for row in body} - {""}
    if owners and all(map(str.isdecimal, owners)) and not {"count", "main"} & set(columns):
        columns["main"] = columns.pop("deck")
    elif owners and "zone" not in columns and all(map(_is_a_zone, owners)):
        columns["zone"] = columns.pop("deck")
    decks: dict[str, list[Row]] = {}
    name = ""
    for row in body:
        name = row.cell(columns.get("deck")) or name
        decks.setdefault(name, []).append(row)
    if len(decks) > MAX_DECKS_PER_FILE:
        raise DeckFileError(f"it holds more than {MAX_DECKS_PER_FILE:,} decks")
    return [DeckTable(header, dict(columns), rows, name) for name, rows in (decks or {"": []}).items()]


def _tell_by_content(columns: Columns, labels: list[str], body: list[Row]) -> None:
    """`No.` and `#` may head Movic numbers, counts, or the numbers of the rows."""
    vague = {columns.get("number"), *(at for at, label in enumerate(labels) if label in _VAGUE_COUNTS)}
    filled: dict[int, list[str]] = {}
    for row in body:
        for at in filter(row.cell, range(min(len(row.cells), len(labels)))):
            filled.setdefault(at, []).append(row.cell(at))
    for at, cells in sorted(filled.items()):
        if at in columns.values() and at not in vague:
            continue
        if _are_row_numbers(cells):
            role = "row"
        elif _are_card_numbers(cells) and not any(map(find_number, filled.get(columns.get("number", -1), ()))):
            role = "number"
        else:
            continue
        for old in [old for old, column in columns.items() if column == at]:
            del columns[old]
        columns[role] = at


def _are_row_numbers(cells: list[str]) -> bool:
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 4]
    steps = [later == earlier + 1 for earlier, later in pairwise(numbers) if later != 1]
    return len(set(numbers)) >= FEWEST_ROW_NUMBERS and all(steps)


def _are_card_numbers(cells: list[str]) -> bool:
    return 2 * sum(bool((found := find_number(cell)) and not found.rest) for cell in cells) > len(cells)


def _is_only_numbered(row: Row, column: int) -> bool:
    return row.cell(column).isdecimal() and "".join(row.cells).strip() == row.cell(column)


def _is_a_zone(name: str) -> bool:
    return bool(read_heading(name)) and not re.search(r"\d|^my ", name.casefold())
