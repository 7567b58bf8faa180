"""Telling a table's columns by their headings, and its decks by the column that names them."""

import re
from typing import NamedTuple

from hpdeck.cards.model import GameKey
from hpdeck.cards.names import find_number, normalise
from hpdeck.decks.headings import read_heading
from hpdeck.decks.spreadsheet import Row
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_CSV_ROWS, MAX_DECKS_PER_FILE

# The names of each column, clearest first. `main` and `side` hold counts, in sheets that have one for each zone.
_COLUMN_NAMES = {
    "count": "count qty quantity copies amount cardcount numberofcopies noofcopies qnt qt x n # 枚数 数量",
    "name": "cardname card cards name cardtitle title englishname カード名 名前 カード",
    "number": "cardnumber number cardno no num cardid id collectornumber カード番号 番号 型番",
    "set": "set setcode setname edition expansion",
    "zone": "zone section board pile part location mainside mainorside mainsideboard deckside mdsb ms ゾーン 区分",
    "type": "type cardtype category 種類",
    "deck": "deckname deck player デッキ名 デッキ",
    "main": "main maindeck mainboard md",
    "side": "side sideboard sidedeck sb",
    "notes": "notes note comment comments メモ 備考",
}
_COUNT_WORDS = {*_COLUMN_NAMES["count"].split(), "in"}
_ZONE_COLUMNS = {*_COLUMN_NAMES["main"].split(), *_COLUMN_NAMES["side"].split()}
Columns = dict[str, int]


class DeckTable(NamedTuple):
    """The rows of one deck."""

    header: Row
    columns: Columns
    rows: list[Row]
    name: str = ""

    def cell(self, row: Row, role: str) -> str:
        return row.cell(self.columns[role]) if role in self.columns else ""

    def names_and_hint(self) -> tuple[list[str], GameKey | None]:
        """A rough reading, enough to tell the game."""
        pairs = [(self.cell(row, "name"), self.cell(row, "number")) for row in self.rows]
        names = [f"{name} {number}" if find_number(f"{name} {number}") else name for name, number in pairs]
        zones = filter(None, (read_heading(self.cell(row, "zone")) for row in self.rows))
        return [name for name in names if name], next((heading.game for heading in zones if heading.game), None)


def is_header(cells: list[str]) -> bool:
    if any(cell.strip().isdecimal() for cell in cells):
        return False
    columns = _columns(cells)
    return len(columns) > 1 and ("name" in columns or "number" in columns)


def deck_tables(header: Row, rows: list[Row]) -> list[DeckTable]:
    """One for each value in the column that names decks, or else one for all the rows."""
    if len(rows) > MAX_CSV_ROWS:
        raise DeckFileError(f"it has {len(rows):,} rows; the limit is {MAX_CSV_ROWS:,}")
    columns, labels = _columns(header.cells), _labels(header.cells)
    for role in ("count", "name"):
        if role in columns and labels.count(labels[columns[role]]) > 1:
            raise DeckFileError(f"two columns are called {labels[columns[role]]!r}: put each list under one header")
    body = [row for row in rows if normalise(" ".join(row.cells)) and row.cells != header.cells]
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


def _is_a_zone(name: str) -> bool:
    return bool(read_heading(name)) and not re.search(r"\d|^my ", name.casefold())


def _labels(cells: list[str]) -> list[str]:
    return [_label(cell) if cell else "" for cell in cells]


def _label(cell: str) -> str:
    words = normalise(cell).split()
    telling = "".join(word for word in words if word not in _COUNT_WORDS)
    if telling in _ZONE_COLUMNS:  # `Sideboard qty`, `Copies (main)`
        return telling
    return normalise(re.sub(r"\(.*\)", "", cell)).replace(" ", "") or cell.strip()


def _columns(cells: list[str]) -> Columns:
    labels = _labels(cells)
    found = {role: [name for name in names.split() if name in labels] for role, names in _COLUMN_NAMES.items()}
    return {role: labels.index(names[0]) for role, names in found.items() if names}
