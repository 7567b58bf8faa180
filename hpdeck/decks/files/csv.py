"""CSV, with its columns in any order under any of the usual names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.draft import Draft, detect_game
from hpdeck.decks.encoding import line_end, split_lines
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.identify import CardReader, card_reader
from hpdeck.decks.revision import Revision
from hpdeck.decks.source import Source
from hpdeck.decks.spreadsheet import Row, Table, find_table, raw_cells, write_rows
from hpdeck.decks.tables.bands import bands
from hpdeck.decks.tables.columns import DeckTable, deck_tables
from hpdeck.decks.tables.forms import is_form_header, refuse_form
from hpdeck.decks.tables.header import have_same_columns, is_header, repeats_at
from hpdeck.decks.tables.rows import TablePlacement, read_rows
from hpdeck.decks.tables.runs import Run, finished, reader_for, runs_in
from hpdeck.decks.zones import settle


class _Sheet(NamedTuple):
    table: DeckTable
    placed: TablePlacement
    deck: Deck


def _sheet(source: Source, table: DeckTable, above: list[Row]) -> _Sheet:
    draft = Draft(detect_game(*table.names_and_hint()), source, [], table.name or None)
    placed = read_rows(table, draft, above=above)
    settle(draft, placed.items, set(placed.headings))
    return _Sheet(table, placed, draft.finish())


def read(source: Source) -> list[Deck] | None:
    if '"' in source.text and (form := find_table(source.text, is_form_header)):  # a cell that holds a list is quoted
        refuse_form([row.cells for row in (form.header, *form.rows)])
    table = find_table(source.text, is_header)
    if table is None:
        return None
    if (runs := _several_lists(table)) is not None:
        return [finished(Draft(reader_for(runs, source.leader), source, []), runs)]
    return [_sheet(source, each, table.preamble).deck for each in deck_tables(table.header, table.rows)]


def _several_lists(table: Table) -> list[Run] | None:
    """The runs of a table that has several lists, each under a header of its own."""
    header = table.header
    is_stacked = any(is_header(row.cells) and not have_same_columns(header.cells, row.cells) for row in table.rows)
    names = sum(bool(re.search(r"(?i)card|name|カード", cell)) for cell in header.cells)
    if not (is_stacked or names > 1 or repeats_at(header.cells)):
        return None
    filled = {row.line: row for row in [*table.preamble, table.header, *table.rows]}
    rows = [filled.get(line) or Row(line, line, []) for line in range(1, max(filled) + 1)]
    found = bands(rows, detect_game([cell for row in table.rows for cell in row.cells if not cell.isdecimal()]))
    if (len(found) < 2 and not is_stacked) or not all(any(is_header(row.cells) for row in band.rows) for band in found):
        return None
    runs = list(runs_in(found, None))
    return None if any(run.owner for run in runs) else runs


def _cells(entry: Entry, reader: CardReader) -> dict[str, object]:
    zone = reader.leader_zone if entry.zone == Zone.LEADER else "mp" if entry.zone == Zone.TOKEN else entry.zone.value
    return {"count": entry.count, **reader.fields(entry)._asdict(), "zone": zone}


def write(deck: Deck) -> str:
    reader = card_reader(deck.game)
    header = ["count", *reader.field_names, "zone"]
    rows = [_cells(entry, reader) for zone in Zone for entry in deck.merged(zone)]
    text = write_rows([header, *([row[role] for role in header] for row in rows)])
    # Without the mark, Excel reads UTF-8 as the system's own encoding.
    return text if text.isascii() else f"\ufeff{text}"


def edit(source: Source, revision: Revision) -> Iterator[str]:
    table = find_table(source.text, is_header)
    assert table
    if _several_lists(table):
        return
    sheet = _sheet(source, deck_tables(table.header, table.rows)[revision.position], table.preamble)
    for needed in ([], ["count"], ["zone"], ["count", "zone"], ["count", "zone", "number"]):
        new_columns = [role for role in needed if role not in sheet.table.columns]
        yield _revised(source.text, table, sheet, revision, new_columns)


def _revised(text: str, table: Table, sheet: _Sheet, revision: Revision, new_columns: list[str]) -> str:
    """The text with only the changed cells rewritten. New columns are filled in for every card."""
    reader, newline = card_reader(revision.before.game), line_end(text)
    rows = {row.line: row for row in [table.header, *sheet.table.rows]}
    tidy_rows = (row for row in [table.header, *table.rows] if row.line not in sheet.placed.split_names)
    width = max(len(row.cells) for row in tidy_rows)
    columns = sheet.table.columns | {role: width + offset for offset, role in enumerate(new_columns)}
    changed: dict[int, dict[int, object]] = {}
    if new_columns:
        changed[table.header.line] = {columns[role]: role for role in new_columns}
    for old, new in zip(revision.before.entries, revision.entries, strict=False):
        if old.line in rows and (new_columns or new.count != old.count):
            cells = changed.setdefault(old.line, {})
            cells |= {columns[role]: _cells(new, reader)[role] for role in new_columns}
            column = sheet.placed.count_columns.get((old.line, old.zone), columns.get("count", columns.get("main")))
            if column is not None and new.count != old.count:
                cells[column] = new.count or ""

    lines = split_lines(text)
    kept = {entry.line for entry in revision.after.entries}
    gone = {old.line for old, _ in revision.recounted if old.line and old.line not in kept}
    for line in {*changed, *gone}:
        last = rows[line].last_line if line in rows else line
        split_at = columns["name"] if line in sheet.placed.split_names else None
        record = "".join(lines[line - 1 : last])
        record = "" if line in gone else _with_cells(record, changed[line], table.separator, split_at)
        lines[line - 1 : last] = [record, *[""] * (last - line)]
    added = []
    for entry in revision.added:
        values = _cells(entry, reader) | {"deck": revision.before.name or ""}
        if entry.zone.value in columns or "main" in columns:
            values[entry.zone.value if entry.zone.value in columns else "main"] = values.pop("count")
        by_column = {column: values.get(role, "") for role, column in columns.items()}
        added.append([by_column.get(column, "") for column in range(width + len(new_columns))])
    end = max(row.last_line for row in rows.values())
    above = "".join(lines[:end])
    gap = newline if added and not above.endswith(("\r", "\n")) else ""
    return above + gap + write_rows(added, table.separator, newline) + "".join(lines[end:])


def _with_cells(record: str, values: dict[int, object], separator: str, split_at: int | None) -> str:
    """The record with these cells changed, and every other byte as it was."""
    body = record.rstrip("\r\n")
    cells = raw_cells(body, separator)
    if split_at is not None:
        cells[split_at : split_at + 2] = [separator.join(cells[split_at : split_at + 2])]
    for column, value in values.items():
        cells += [""] * (column + 1 - len(cells))
        if isinstance(value, int) and re.search(r"\d", cells[column]):  # `4x` and `"4"` keep their form
            cells[column] = re.sub(r"\d+", str(value), cells[column], count=1)
        else:
            cells[column] = write_rows([[value]], separator, "") if value != "" else ""
    return separator.join(cells) + record[len(body) :]


KIND = FileKind("csv", write, read, edit, suffix=".csv")
