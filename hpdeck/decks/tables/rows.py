"""Reading the rows under a header into a draft."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from hpdeck.cards.names import find_number
from hpdeck.decks.accounting.words import LEADER, words_of, zones_named
from hpdeck.decks.deck import Zone
from hpdeck.decks.draft import Draft
from hpdeck.decks.headings import Heading, Part, names_a_detail, names_a_purpose, read_heading, read_heading_line
from hpdeck.decks.identify import CardFields
from hpdeck.decks.items import Item
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.problems import Problem, left_out
from hpdeck.decks.spreadsheet import Row
from hpdeck.decks.tables.blanks import with_blanks_settled
from hpdeck.decks.tables.columns import DeckTable
from hpdeck.decks.tables.header import is_header
from hpdeck.decks.text.lines import Kind, read_line
from hpdeck.decks.text.markup import plain, tidy
from hpdeck.decks.text.placing import Placement
from hpdeck.decks.zones import TypedItem
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_CARD_NAME_CHARACTERS, MAX_COPIES_PER_LINE, MAX_DECK_LINES
from hpdeck.wording import quoted

_COUNT = re.compile(r"[x×]?\s*(\d{1,9})(?:[.,]0+)?\s*[x×枚]?", re.IGNORECASE)
_INITIALS = {"M": "main", "S": "side"}
_COUNT_ROLES = ("count", "main", "side")
_PASSAGE_ROLES = {
    **dict.fromkeys((*_COUNT_ROLES, "name", "zone", "type"), Role.CELL),
    **{"number": Role.FACT, "set": Role.FACT, "row": Role.FACT, "deck": Role.NAME},
}


@dataclass
class TablePlacement(Placement):
    count_columns: dict[tuple[int, Zone], int] = field(default_factory=dict)
    """Where each entry's count is, by line and zone, in a table with a column for each zone."""
    split_names: set[int] = field(default_factory=set)
    """The lines on which an unquoted comma splits the name over two cells."""


def read_rows(
    table: DeckTable, draft: Draft, *, above: Sequence[Row] = (), zone: Zone = Zone.MAIN, pile: str | None = None
) -> TablePlacement:
    """Place the cards, starting in `zone` or `pile`, and give the draft every cell to account for."""
    if len(table.rows) > MAX_DECK_LINES:
        raise DeckFileError(f"a deck has {len(table.rows):,} rows; the limit is {MAX_DECK_LINES:,}")
    reader = _RowReader(table, draft, TablePlacement(zone, pile))
    for row in above:
        reader.read_above_header(row)
    draft.passages += [Passage(table.header.line, cell, role=Role.FACT) for cell in table.header.cells]
    if table.heading:
        reader.start(table.heading, table.header)
    last_line = 0
    for row in table.rows:
        if row.line > last_line + 1:
            reader.block = draft.new_block()
        last_line = row.last_line
        reader.read(row)
    if reader.blanks:
        reader.placed.items = with_blanks_settled(reader.placed.items, reader.blanks, draft)
    return reader.placed


class _RowReader:
    def __init__(self, table: DeckTable, draft: Draft, placed: TablePlacement) -> None:
        self.table, self.draft, self.placed, self.reader = table, draft, placed, draft.reader
        self.columns, self.cell = table.columns, table.cell
        self.block = draft.new_block()
        self.blanks: list[TypedItem] = []
        """The cards whose count is empty."""
        zones = list(filter(None, (read_heading(self.cell(row, "zone")) for row in table.rows)))
        self.leader_labels = [heading.label for heading in zones if heading.starts == Zone.LEADER]
        # Merged cells name a zone once for a run of rows; otherwise an empty cell means the main deck.
        self.has_merged_cells = any(heading.starts == Zone.MAIN for heading in zones)
        if {"zone", "side"} & set(self.columns):
            placed.headings = dict.fromkeys(Zone, table.header.line)
        self._take_numbers_as_counts()

    def _take_numbers_as_counts(self) -> None:
        """With no other count, a Number column may hold counts or collectors' numbers: the cards tell which."""
        if {"count", "main"} & set(self.columns) or "number" not in self.columns:
            return
        header, rows = self.table.header, self.table.rows
        cells = [(self.reader.identify(self.cell(row, "name")).card, self.cell(row, "number")) for row in rows]
        counts = [n for card, n in cells if card and n.isdecimal() and all(p.number != n for p in card.printings)]
        if 2 * len(counts) > len(cells):
            self.columns["count"] = self.columns.pop("number")
            message = f"Took the column {quoted(header.cell(self.columns['count']))} as the number of copies."
            self.draft.problems.append(Problem("assumed", "warning", message, "Call it Count.", lines=(header.line,)))

    def read_above_header(self, row: Row) -> None:
        self._account_as_line(row)
        if self._read_as_typed(row):
            return
        if self._names_a_card(row) and self._has_count(row):
            self.draft.bad_line(row.line, "this card stands above the header, so move it below")
        elif not self.draft.name:
            self.draft.name = _text(row)
        else:
            self.draft.ignore_line(row.line, "it stands above the header")

    def read(self, row: Row) -> None:
        is_commented = re.match(r"\s*(//|#+\s)", row.cells[0])
        is_tabular = not is_commented and self._has_count(row)
        if self._read_heading(row) or (not is_tabular and self._read_as_typed(row)):
            self._account_as_line(row)
        elif is_commented or is_header(row.cells) or not (is_tabular or any(self._fields(row)[:2])):
            self._account_as_line(row)
            if is_commented:
                self.draft.comments.append(row.line)
            elif not is_header(row.cells):
                self.draft.ignore_line(row.line, "it names no card")
        else:
            try:
                row = self._with_whole_name(row)
                self._read_card(row)
            except ValueError as error:
                self.draft.bad_line(row.line, str(error))
            self._account_as_cells(row)

    def _account_as_line(self, row: Row) -> None:
        self.draft.passages.append(Passage(row.line, plain(_text(row))))

    def _account_as_cells(self, row: Row) -> None:
        read = {self.columns[role]: kind for role, kind in _PASSAGE_ROLES.items() if role in self.columns}
        self.draft.passages += [Passage(row.line, row.cell(at), role=kind) for at, kind in read.items()]
        others = (at for at in range(len(row.cells)) if at not in read)
        self.draft.passages += [Passage(row.line, row.cell(at), self.table.header.cell(at), Role.CELL) for at in others]

    def _fields(self, row: Row) -> CardFields:
        return CardFields(*[" ".join(self.cell(row, role).split()) for role in CardFields._fields])

    def _names_a_card(self, row: Row) -> bool:
        return self.reader.knows(self.cell(row, "name") or self.cell(row, "number"))

    def _has_count(self, row: Row) -> bool:
        return any(_COUNT.fullmatch(self.cell(row, role)) for role in _COUNT_ROLES)

    def _read_as_typed(self, row: Row) -> bool:
        """A row such as `Format: classic` or `Starter,Ron Weasley`, which keeps to no columns."""
        cells = [cell.strip() for cell in row.cells if cell.strip()]
        labelled = (len(cells) == 2 or (len(cells) == 3 and find_number(cells[1]))) and not cells[0].isdecimal()
        text = tidy(f"{cells[0].rstrip(':')}: {' '.join(cells[1:])}" if labelled else " ".join(cells))
        if len(text) > MAX_CARD_NAME_CHARACTERS or (row.line > self.table.header.line and self.cell(row, "zone")):
            return False
        line = read_line(text, self.reader)
        zone = line.heading.starts if line.heading else None
        if line.kind == Kind.FIELD:
            self.draft.set_field(row.line, line.field, line.text)
        elif line.kind == Kind.COMMENT:
            self.draft.comments.append(row.line)
        elif (
            labelled and names_a_detail(cells[0]) and row.line > self.table.header.line and not self._names_a_card(row)
        ):
            self.draft.ignore_line(row.line, "it describes the list")
        elif line.kind == Kind.HEADING and line.heading and row.line < self.table.header.line:
            return zone in (Zone.SIDE, Part.PILE) and self.start(line.heading, row)
        elif line.kind == Kind.CARDS and (zone == Zone.LEADER or (zone == Zone.SIDE and line.names_cards)):
            assert isinstance(zone, Zone)
            items = (
                TypedItem(each.zone or zone, each.count, each.text, each.identity, row.line) for each in line.mentions
            )
            self.placed.items += items
        else:
            return line.kind == Kind.BLANK
        return True

    def _read_heading(self, row: Row) -> bool:
        if self._names_a_card(row):
            return False
        text = _text(row)
        heading = read_heading(text) if self._has_count(row) else read_heading_line(text)
        if heading is None or heading.misspelt or find_number(text):
            return False
        count, name, zone = (self.cell(row, role) for role in ("count", "name", "zone"))
        if count.isdecimal() and (zone or (name and heading.starts == Part.GROUP)):  # a card's row, however faulty
            return False
        return self.start(heading, row)

    def start(self, heading: Heading, row: Row) -> bool:
        placed = self.placed
        if isinstance(heading.starts, Zone) and not (heading.label == "character" and self._has_leader()):
            placed.zone, placed.pile = heading.starts, None
            placed.headings[heading.starts] = row.line
        elif heading.starts == Part.PILE:
            placed.pile = _text(row)
        elif placed.zone == Zone.LEADER:
            placed.zone = Zone.MAIN
        elif placed.pile and heading.starts == Part.GROUP:  # the pile may have ended
            placed.pile = _text(row)
        return True

    def _has_leader(self) -> bool:
        return any(item.zone == Zone.LEADER for item in self.placed.items)

    def _with_whole_name(self, row: Row) -> Row:
        """Mend `4,Harry, Second Year`, where the comma in the name was not quoted."""
        cells, at, width = row.cells, self.columns.get("name", len(row.cells)), len(self.table.header.cells)
        if at + 1 < len(cells) and not re.fullmatch(r"[\W\d]*", cells[at + 1]) and cells[at].strip():
            name = f"{cells[at]}, {cells[at + 1]}"
            if self.reader.names.exact(name) or (any(cells[width:]) and not self._names_a_card(row)):
                self.placed.split_names.add(row.line)
                return row._replace(cells=[*cells[:at], name, *cells[at + 2 :]])
        return row

    def _place(self, row: Row) -> Zone | str:
        """The row's zone, or the name of its pile."""
        cell, placed = self.cell(row, "zone"), self.placed
        heading = read_heading(_INITIALS.get(cell.upper(), cell) or self.cell(row, "type"))
        if cell and heading is None:
            raise ValueError(f"{quoted(cell)} is not a zone such as main, side or starter")
        # `Character` means the leader only where one row has it as its zone, and none has a clearer word.
        if not (heading and heading.names_a_place) or (heading.label == "character" != "".join(self.leader_labels)):
            return Zone.MAIN if cell else placed.pile or placed.zone
        if heading.label == "token" and not self.reader.has_sideboard:
            return Zone.TOKEN
        return heading.starts if isinstance(heading.starts, Zone) else cell or heading.label

    def _marked_leader(self, row: Row) -> str | None:
        """The name in a cell such as `Ron Weasley (starter)`, unless the row's zone says otherwise."""
        name = self.cell(row, "name")
        if self.cell(row, "zone") or len(name) > MAX_CARD_NAME_CHARACTERS or LEADER not in zones_named(words_of(name)):
            return None
        line = read_line(tidy(name), self.reader)
        if not (line.heading and line.heading.starts == Zone.LEADER and line.names_cards) or line.has_comment:
            return None
        mention, *others = line.mentions
        can_lead = any(map(self.reader.game.can_lead, mention.identity.cards))
        return mention.text if can_lead and mention.style == "none" and not others else None

    def _read_card(self, row: Row) -> None:
        place, fields, placed = self._place(row), self._fields(row), self.placed
        if self.has_merged_cells:
            placed.zone, placed.pile = (place, None) if isinstance(place, Zone) else (placed.zone, place)
        if place == Zone.MAIN and (leader := self._marked_leader(row)):
            place, fields = Zone.LEADER, fields._replace(name=leader)
        if not (fields.name or fields.number):
            if self.cell(row, "count") in self._sums():
                return
            raise ValueError("it names no card")
        if "~~" in plain(" ".join([*fields, *(self.cell(row, role) for role in _COUNT_ROLES)])):
            raise ValueError("it is struck out, so delete it or restore it")
        places: dict[str, Zone | str] = {
            role: place if role == "main" else Zone.SIDE for role in ("main", "side") if role in self.columns
        }
        if "main" not in places:
            places = {"count": place, **places}
        counts = {role: _count(self.cell(row, role), blank=int(len(places) == 1)) for role in places}
        if not any(counts.values()):
            self.draft.ignore([row.line], quoted(fields.name or fields.number), "its count is 0")
            if (item := self.draft.item(Zone.MAIN, 0, fields, row.line)).identity.cards:
                self.draft.left_out.append(item)
        for role, zone in places.items():
            if counts[role] and isinstance(zone, Zone):
                item = self.draft.item(zone, counts[role], fields, row.line)
                self._add(row, item, is_blank=role in self.columns and not self.cell(row, role))
                if len(places) > 1 and role in self.columns:
                    placed.count_columns[row.line, zone] = self.columns[role]
            elif counts[role]:
                self.draft.ignore_pile(zone, [self.draft.item(Zone.MAIN, counts[role], fields, row.line)])

    def _add(self, row: Row, item: Item, is_blank: bool) -> None:
        zone = item.zone
        is_blank = is_blank and zone != Zone.LEADER
        if is_blank and not (item.identity.card or find_number(item.text)):
            reason, in_doubt = "it has no count and is no card's name", not names_a_purpose(item.text)
            note = left_out(quoted(item.text), reason, in_doubt=in_doubt, lines=(row.line,))
            stray = TypedItem(zone, 0, item.text, item.identity, row.line, self.block, other_count=1, if_no_card=note)
            self.placed.items.append(stray)
            return
        self.placed.items.append(TypedItem(**vars(item), block=self.block))
        if is_blank:
            self.blanks.append(self.placed.items[-1])

    def _sums(self) -> set[str]:
        """What a row that only adds up the column may say."""
        items = self.placed.items
        zones = (set(Zone), {Zone.MAIN}, {Zone.SIDE}) if len(items) > 1 else ()
        return {str(sum(item.count for item in items if item.zone in each)) for each in zones}


def _text(row: Row) -> str:
    return " ".join(cell.strip() for cell in row.cells if cell.strip())


def _count(cell: str, blank: int) -> int:
    found = _COUNT.fullmatch(cell)
    if cell and not (found and int(found[1]) <= MAX_COPIES_PER_LINE):
        raise ValueError(f"the count must be a whole number from 1 to {MAX_COPIES_PER_LINE}")
    return int(found[1]) if found else blank
