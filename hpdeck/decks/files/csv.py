"""CSV, with its columns in any order under any of the usual names."""

import re
from collections.abc import Iterator

from hpdeck.cards.names import find_number, normalise
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.draft import Draft, Source, detect_game
from hpdeck.decks.encoding import line_end, split_lines
from hpdeck.decks.files.kind import FileKind, Revision
from hpdeck.decks.headings import Heading, Part, read_heading
from hpdeck.decks.identify import CardFields, CardReader, card_reader
from hpdeck.decks.problems import Problem
from hpdeck.decks.spreadsheet import Row, Table, find_table, write_rows
from hpdeck.decks.text.lines import Kind, read_line, tidy
from hpdeck.decks.zones import TypedItem, settle
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_COPIES_PER_LINE, MAX_CSV_ROWS, MAX_DECK_LINES, MAX_DECKS_PER_FILE
from hpdeck.wording import quoted

# The names of each column, clearest first. `main` and `side` hold counts, in sheets that have one for each zone.
_COLUMN_NAMES = {
    "count": "count qty quantity copies amount cardcount numberofcopies noofcopies qnt qt x n # 枚数 数量",
    "name": "cardname card cards name cardtitle title englishname カード名 名前 カード",
    "number": "cardnumber number cardno no num cardid id collectornumber カード番号 番号 型番",
    "set": "set setcode setname edition expansion",
    "zone": "zone section board pile part location ゾーン 区分",
    "type": "type cardtype category 種類",
    "deck": "deckname deck player デッキ名 デッキ",
    "main": "main maindeck mainboard md",
    "side": "side sideboard sidedeck sb",
    "notes": "notes note comment comments メモ 備考",
}
_COUNT_WORDS = {*_COLUMN_NAMES["count"].split(), "in"}
_ZONE_COLUMNS = {*_COLUMN_NAMES["main"].split(), *_COLUMN_NAMES["side"].split()}
_COUNT = re.compile(r"[x×]?\s*(\d{1,9})(?:[.,]0+)?\s*[x×枚]?", re.IGNORECASE)
_COUNTED = re.compile(r"\d+x? +(.+)")
Columns = dict[str, int]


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


def _is_header(cells: list[str]) -> bool:
    if any(map(str.isdecimal, cells)):
        return False
    columns = _columns(cells)
    return len(columns) > 1 and ("name" in columns or "number" in columns)


class _Sheet:
    """The rows of one deck."""

    def __init__(self, source: Source, table: Table, columns: Columns, rows: list[Row], name: str | None) -> None:
        self.columns = dict(columns)
        self.rows = rows
        self.count_columns: dict[tuple[int, Zone], int] = {}
        """Where each entry's count is, by line and zone, in a sheet with a column for each zone."""
        self._width = len(table.header.cells)
        if len(rows) > MAX_DECK_LINES:
            raise DeckFileError(f"a deck has {len(rows):,} rows; the limit is {MAX_DECK_LINES:,}")
        texts = [" ".join(self._fields(row)[:2]).strip() for row in rows]
        self._zones = list(filter(None, (read_heading(self._cell(row, "zone")) for row in rows)))
        self._leader_labels = [heading.label for heading in self._zones if heading.starts == Zone.LEADER]
        hint = next((heading.game for heading in self._zones if heading.game), None)
        names = [text if find_number(text) else self._cell(row, "name") for text, row in zip(texts, rows, strict=True)]
        self.reader: CardReader = detect_game([name for name in names if name], hint)
        self._draft = Draft(self.reader, source, name)
        self._items: list[TypedItem] = []
        self._section: Zone | Part = Zone.MAIN
        self._headed = set(Zone) if {"zone", "side"} & set(columns) else set()
        self._take_numbers_as_counts(table.header)
        for row in table.preamble:
            self._read_above_header(row)
        self._read_rows()
        settle(self._draft, self._items, self._headed)
        self.deck = self._draft.finish()

    def _cell(self, row: Row, role: str) -> str:
        return row.cell(self.columns.get(role))

    def _fields(self, row: Row) -> CardFields:
        return CardFields(*(" ".join(self._cell(row, role).split()) for role in CardFields._fields))

    def _take_numbers_as_counts(self, header: Row) -> None:
        """With no other count, a Number column may hold counts or collectors' numbers: the cards tell which."""
        if {"count", "main"} & set(self.columns) or "number" not in self.columns:
            return
        cells = [(self.reader.identify(self._cell(row, "name")).card, self._cell(row, "number")) for row in self.rows]
        counts = [n for card, n in cells if card and n.isdecimal() and all(p.number != n for p in card.printings)]
        if 2 * len(counts) > len(cells):
            self.columns["count"] = self.columns.pop("number")
            message = f"Took the column {quoted(header.cell(self.columns['count']))} as the number of copies."
            self._draft.problems.append(Problem("assumed", "warning", message, "Call it Count.", lines=(header.line,)))

    def _read_above_header(self, row: Row) -> None:
        cells = [cell.strip() for cell in row.cells if cell.strip()]
        labelled = len(cells) == 2 and not cells[0].isdecimal()
        text = tidy(f"{cells[0].rstrip(':')}: {cells[1]}" if labelled else " ".join(cells))
        line = read_line(text, self.reader)
        if line.field == "format":
            self._draft.format = line.text
        elif line.heading and line.heading.starts == Zone.LEADER and line.mentions:
            mention = line.mentions[0]
            self._items.append(TypedItem(Zone.LEADER, mention.count, mention.text, mention.identity, row.line))
        elif self.reader.knows(self._cell(row, "name") or self._cell(row, "number")) and self._has_count(row):
            self._draft.bad_line(row.line, text, "this card stands above the header, so move it below")
        elif line.kind == Kind.COMMENT:
            self._draft.comments.append(row.line)
        elif not self._draft.name and not any(m.identity.card and m.style != "none" for m in line.mentions):
            self._draft.name = line.text if line.field == "name" else " ".join(cells)
        elif line.kind != Kind.BLANK:
            self._draft.ignore([row.line], quoted(text), "it stands above the header")

    def _has_count(self, row: Row) -> bool:
        return any(_COUNT.fullmatch(self._cell(row, role)) for role in ("count", "main", "side"))

    def _read_rows(self) -> None:
        # Merged cells name a zone once for a run of rows; otherwise an empty cell means the main deck.
        merged = any(heading.starts == Zone.MAIN for heading in self._zones)
        block, last_line = 0, 0
        for row in self.rows:
            block, last_line = block + (row.line > last_line + 1), row.last_line
            text = " ".join(cell.strip() for cell in row.cells if cell.strip())
            if self._read_heading(row, text):
                continue
            if re.match(r"\s*(//|#+\s)", row.cells[0]):
                self._draft.comments.append(row.line)
                continue
            try:
                row = self._with_whole_name(row)
                zone = self._zone(row)
                if merged:
                    self._section = zone
                self._read_card(row, zone, block)
                self._check_other_columns(row)
            except ValueError as error:
                self._draft.bad_line(row.line, text, str(error))

    def _read_heading(self, row: Row, text: str) -> bool:
        heading = read_heading(text)
        if heading is None or find_number(text) or self.reader.knows(self._cell(row, "name")):
            return False
        count, name, zone = (self._cell(row, role) for role in ("count", "name", "zone"))
        if count.isdecimal() and (zone or (name and heading.starts == Part.GROUP)):  # a card's row, however faulty
            return False
        if heading.names_a_place:
            self._section = heading.starts
        elif self._section == Zone.LEADER:
            self._section = Zone.MAIN
        if isinstance(heading.starts, Zone):
            self._headed.add(heading.starts)
        return True

    def _with_whole_name(self, row: Row) -> Row:
        """Mend `4,Harry, Second Year`, where the comma in the name was not quoted."""
        cells, at = row.cells, self.columns.get("name", len(row.cells))
        if at + 1 < len(cells) and not re.fullmatch(r"[\W\d]*", cells[at + 1]):
            name = f"{cells[at]}, {cells[at + 1]}"
            if any(cells[self._width :]) or (cells[at].strip() and self.reader.names.exact(name)):
                cells = [*cells[:at], name, *cells[at + 2 :]]
        if any(cell.strip() for cell in cells[self._width :]):
            raise ValueError("it has more cells than the header")
        return row._replace(cells=cells)

    def _zone(self, row: Row) -> Zone | Part:
        cell = self._cell(row, "zone")
        heading = read_heading(cell or self._cell(row, "type"))
        if cell and heading is None:
            raise ValueError(f"{quoted(cell)} is not a zone such as main, side or starter")
        if heading is None or not heading.names_a_place or self._is_a_type(heading):
            return Zone.MAIN if cell else self._section
        return Zone.TOKEN if heading.label == "token" and not self.reader.has_sideboard else heading.starts

    def _is_a_type(self, heading: Heading) -> bool:
        """`Character` means the leader only where one row has it as its zone, and none has a clearer word."""
        return heading.label == "character" and self._leader_labels != ["character"]

    def _read_card(self, row: Row, zone: Zone | Part, block: int) -> None:
        fields = self._fields(row)
        if not (fields.name or fields.number):
            if row.line == self.rows[-1].line and self._cell(row, "count") == str(
                sum(item.count for item in self._items)
            ):
                return  # the sum of the column
            raise ValueError("it names no card")
        roles: dict[str, Zone | Part] = {
            role: zone if role == "main" else Zone.SIDE for role in ("main", "side") if role in self.columns
        }
        if "main" not in roles:
            roles = {"count": zone, **roles}
        counts = {role: self._count(self._cell(row, role), blank=int(len(roles) == 1)) for role in roles}
        if not any(counts.values()):
            self._draft.ignore([row.line], quoted(fields.name or fields.number), "its count is 0")
        for role, count in counts.items():
            place = roles[role]
            if count and isinstance(place, Zone):
                item = self._draft.item(place, count, fields, row.line)
                self._items.append(TypedItem(**vars(item), block=block))
                if len(roles) > 1 and role in self.columns:
                    self.count_columns[row.line, place] = self.columns[role]
            elif count:
                self._draft.ignore_pile(self._cell(row, "zone") or "another heading", count, [row.line])
        if "count" in self.columns and len(roles) == 1 and not self._cell(row, "count") and zone != Zone.LEADER:
            message = "Took an empty count as 1."
            self._draft.problems.append(Problem("assumed", "warning", message, "Fill it in.", lines=(row.line,)))

    def _check_other_columns(self, row: Row) -> None:
        """A second list beside the first, most often the sideboard, must not pass unseen."""
        others = ["" if at in self.columns.values() else cell.strip() for at, cell in enumerate(row.cells)]
        for at, cell in enumerate(others):
            counted = _COUNTED.fullmatch(cell)
            if not counted and not (cell and any(map(_COUNT.fullmatch, others[max(at - 1, 0) : at + 2]))):
                continue
            cards = self.reader.names.exact(counted[1] if counted else cell)
            own = self.reader.read_fields(self._fields(row))[1].cards if cards else ()
            # Columns of facts may repeat the card's name, or give a keyword or Lesson that is also a card.
            is_a_fact = any(card in cards or cell in card.keywords for card in own)
            if not is_a_fact and any(counted or "Lesson" not in card.types for card in cards):
                raise ValueError(f"{quoted(cell)} is another card, so give it a row of its own")

    @staticmethod
    def _count(cell: str, blank: int) -> int:
        found = _COUNT.fullmatch(cell)
        if cell and not (found and int(found[1]) <= MAX_COPIES_PER_LINE):
            raise ValueError(f"the count must be a whole number from 1 to {MAX_COPIES_PER_LINE}")
        return int(found[1]) if found else blank


def _sheets(source: Source, table: Table) -> list[_Sheet]:
    if len(table.rows) > MAX_CSV_ROWS:
        raise DeckFileError(f"it has {len(table.rows):,} rows; the limit is {MAX_CSV_ROWS:,}")
    columns, labels = _columns(table.header.cells), _labels(table.header.cells)
    for role in ("count", "name"):
        if role in columns and labels.count(labels[columns[role]]) > 1:
            raise DeckFileError(f"two columns are called {labels[columns[role]]!r}: put each list under one header")
    body = [row for row in table.rows if normalise(" ".join(row.cells)) and not _is_header(row.cells)]
    owners = {row.cell(columns.get("deck")) for row in body} - {""}
    if owners and all(map(str.isdecimal, owners)) and not {"count", "main"} & set(columns):
        columns["main"] = columns.pop("deck")
    elif owners and "zone" not in columns and all(read_heading(name) and not re.search(r"\d", name) for name in owners):
        columns["zone"] = columns.pop("deck")
    decks: dict[str, list[Row]] = {}
    name = ""
    for row in body:
        name = row.cell(columns.get("deck")) or name
        decks.setdefault(name, []).append(row)
    if len(decks) > MAX_DECKS_PER_FILE:
        raise DeckFileError(f"it holds more than {MAX_DECKS_PER_FILE:,} decks")
    return [_Sheet(source, table, columns, rows, name) for name, rows in (decks or {"": []}).items()]


def read(source: Source) -> list[Deck] | None:
    table = find_table(source.text, _is_header)
    return [sheet.deck for sheet in _sheets(source, table)] if table else None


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
    table = find_table(source.text, _is_header)
    assert table
    sheet = _sheets(source, table)[revision.position]
    for needed in ([], ["count"], ["zone"], ["count", "zone"], ["count", "zone", "number"]):
        yield _revised(source.text, table, sheet, revision, [role for role in needed if role not in sheet.columns])


def _revised(text: str, table: Table, sheet: _Sheet, revision: Revision, new_columns: list[str]) -> str:
    """The text with the changed rows rewritten. New columns are filled in for every card."""
    reader, width = card_reader(revision.before.game), len(table.header.cells)
    columns = sheet.columns | {role: width + offset for offset, role in enumerate(new_columns)}
    rows = {row.line: row for row in [table.header, *sheet.rows]}
    changed: dict[int, dict[int, object]] = {}

    def put(line: int, values: dict[str, object], roles: list[str]) -> None:
        cells = changed.setdefault(line, dict(enumerate(map(rows[line].cell, range(width)))))
        cells.update({columns[role]: values[role] for role in roles if role in columns})

    if new_columns:
        put(table.header.line, {role: role for role in new_columns}, new_columns)
    for old, new in zip(revision.before.entries, revision.entries, strict=False):
        if old.line in rows and (new_columns or new.count != old.count):
            put(old.line, _cells(new, reader), new_columns)
            column = sheet.count_columns.get((old.line, old.zone), columns.get("count", columns.get("main")))
            if column is not None:
                changed[old.line][column] = new.count or ""
    added = []
    for entry in revision.added:
        values = _cells(entry, reader) | {"deck": revision.before.name or ""}
        if entry.zone.value in columns or "main" in columns:
            values[entry.zone.value if entry.zone.value in columns else "main"] = values.pop("count")
        added.append({column: values.get(role, "") for role, column in columns.items()})

    def written(cells: dict[int, object]) -> str:
        row = [cells.get(column, "") for column in range(width + len(new_columns))]
        return write_rows([row], table.separator, line_end(text))

    lines = split_lines(text.rstrip("\r\n") + line_end(text))
    kept = {entry.line for entry in revision.after.entries}
    gone = {old.line for old, _ in revision.recounted if old.line and old.line not in kept}
    for line in {*changed, *gone}:
        last = rows[line].last_line if line in rows else line
        lines[line - 1 : last] = ["" if line in gone else written(changed[line]), *[""] * (last - line)]
    lines[max(row.last_line for row in rows.values()) - 1] += "".join(map(written, added))
    return "".join(lines)


KIND = FileKind("csv", write, read, edit, suffix=".csv")
