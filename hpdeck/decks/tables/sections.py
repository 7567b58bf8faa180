"""Decks from a workbook or a document, whose sheets, tables and paragraphs are read in turn into one draft."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from hpdeck.decks.accounting.words import SIDE, words_of, zones_named
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.draft import Draft, detect_game
from hpdeck.decks.headings import Part, read_heading_line
from hpdeck.decks.identify import CardReader
from hpdeck.decks.office_contents import Contents, Section
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.problems import left_out
from hpdeck.decks.source import Source
from hpdeck.decks.spreadsheet import Row
from hpdeck.decks.tables.bands import bands
from hpdeck.decks.tables.columns import DeckTable, deck_tables, is_header
from hpdeck.decks.tables.forms import refuse_form
from hpdeck.decks.tables.rows import read_rows
from hpdeck.decks.text.listing import read_typed
from hpdeck.decks.text.markup import plain
from hpdeck.decks.text.placing import Placement
from hpdeck.decks.text.splitting import MOST_OF_A_DECK, names_and_hint, typed_lines
from hpdeck.decks.zones import TypedItem, settle
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_CSV_ROWS, MAX_DECKS_PER_FILE


class Run(NamedTuple):
    """Rows that are read in one way: as a table, or else as typed lines."""

    rows: list[Row]
    table: DeckTable | None = None
    starts: Zone | str | None = None
    """A zone, or the name of a pile. None carries on from the run above."""
    owner: str = ""
    """The name of its deck, in a file that has several."""


def read_contents(contents: Contents, file: str | None, leader: str | None) -> list[Deck]:
    lines: list[tuple[str, str]] = []
    sections = [(section, _numbered(section, lines)) for section in contents.sections]
    asides = []
    for aside in contents.asides:
        lines.append((" ".join(aside.text.split()), aside.place))
        asides.append(Passage(len(lines), plain(aside.text), role=aside.role))
    places = {number: place for number, (_, place) in enumerate(lines, 1)}
    source = Source("".join(f"{text}\n" for text, _ in lines), file, leader, places)
    cells = [cell for _, rows in sections for row in rows for cell in row.cells if not cell.isdecimal()]
    reader = detect_game(*names_and_hint(cells, leader))
    sheets = [(section, list(side_by_side(rows, reader, _start_of(section)))) for section, rows in sections]
    runs = list(_with_owners(sheets, source, reader, asides))
    if not runs:
        raise DeckFileError("there is no decklist in it")
    owners = list(dict.fromkeys(run.owner for run in runs if run.owner)) or [""]
    if len(owners) > MAX_DECKS_PER_FILE:
        raise DeckFileError(f"it holds more than {MAX_DECKS_PER_FILE:,} decks")
    decks = []
    for owner in owners:
        own = [run for run in runs if run.owner in ("", owner)]
        draft = Draft(_reader_for(own, leader), source, list(asides), owner or None)
        if contents.has_pictures:
            draft.problems.append(left_out("a picture or embedded file", "hpdeck reads only text", in_doubt=True))
        decks.append(finished(draft, own))
    return decks


def side_by_side(rows: list[Row], reader: CardReader, starts: Zone | str | None) -> Iterator[Run]:
    """The runs in a sheet or table: band by band, each cut at its headers."""
    for index, band in enumerate(bands(rows, reader)):
        start = band.zone or starts or (Zone.MAIN if index else None)
        headers = [at for at, row in enumerate(band.rows) if is_header(row.cells)]
        if above := band.rows[: headers[0] if headers else None]:
            yield Run(above, starts=start)
            start = None
        for at, end in zip_longest(headers, headers[1:]):
            filled = [row for row in band.rows[at + 1 : end] if any(row.cells)]
            yield from (Run(table.rows, table, start, table.name) for table in deck_tables(band.rows[at], filled))
            start = None


def finished(draft: Draft, runs: Sequence[Run]) -> Deck:
    settle(draft, *_read_runs(draft, runs))
    return draft.finish()


def _read_runs(draft: Draft, runs: Sequence[Run]) -> tuple[list[TypedItem], set[Zone]]:
    """The cards, and the zones that have a heading."""
    items: list[TypedItem] = []
    headed: set[Zone] = set()
    placed = Placement(Zone.MAIN)
    for index, run in enumerate(_joined(runs)):
        zone, pile = placed.zone, placed.pile
        if isinstance(run.starts, Zone):
            zone, pile = run.starts, None
            headed |= {zone} - {Zone.MAIN}
        elif run.starts:
            pile = run.starts
        elif zone == Zone.LEADER and any(item.zone == zone for item in items):
            zone = Zone.MAIN
        if run.table:
            placed = read_rows(run.table._replace(columns=dict(run.table.columns)), draft, zone=zone, pile=pile)
        else:
            typed = typed_lines({row.line: "\t".join(filter(None, row.cells)) for row in run.rows})
            draft.passages += typed.passages()
            placed = read_typed(typed, draft, Placement(zone, pile), has_top=not index and zone == Zone.MAIN)[1]
        items += placed.items
        headed |= set(placed.headings)
    return items, headed


def _joined(runs: Sequence[Run]) -> list[Run]:
    """Paragraphs, and tables with no header, that follow one another are one typed list."""
    joined: list[Run] = []
    for run in runs:
        last = joined[-1] if joined else None
        if last and not (last.table or run.table or run.starts) and last.rows[-1].line + 1 == run.rows[0].line:
            joined[-1] = last._replace(rows=last.rows + run.rows)
        else:
            joined.append(run)
    return joined


def _numbered(section: Section, lines: list[tuple[str, str]]) -> list[Row]:
    """The section's rows, which are added to `lines` with their places. A cell's every line gets a row."""
    refuse_form(section.rows)
    rows = []
    for number, cells in enumerate(section.rows, section.first):
        for parts in list(zip_longest(*(cell.splitlines() for cell in cells), fillvalue="")) or [()]:
            tidied = [part.strip() for part in parts]
            lines.append((" | ".join(filter(None, tidied)), f"{section.place} {number}"))
            rows.append(Row(len(lines), len(lines), tidied))
        if len(lines) > MAX_CSV_ROWS:
            raise DeckFileError(f"it has more than {MAX_CSV_ROWS:,} rows")
    return rows


def _start_of(section: Section) -> Zone | str | None:
    """Where a sheet's name puts its cards."""
    if section.name is None:
        return None
    heading = read_heading_line(section.name)
    if heading and heading.names_a_place and heading.label != "character":
        return heading.starts if isinstance(heading.starts, Zone) else section.name
    return Zone.SIDE if zones_named(words_of(plain(section.name))) == {SIDE} else Zone.MAIN


def _with_owners(
    sheets: list[tuple[Section, list[Run]]], source: Source, reader: CardReader, asides: list[Passage]
) -> Iterator[Run]:
    """Sheets that each hold most of a deck are separate decks. One with no list in it joins the asides."""
    sizes = []
    for section, runs in sheets:
        size = _size(runs, source, reader) if section.name is not None else None
        heading = read_heading_line(section.name or "")
        is_aside = heading.starts == Part.NOTES if heading else section.name is not None and size is None
        if is_aside and len(sheets) > 1 and _start_of(section) == Zone.MAIN:
            rows = (row for run in runs for row in [*([run.table.header] if run.table else []), *run.rows])
            asides += [Passage(row.line, plain(" ".join(row.cells)), role=Role.CELL) for row in rows]
            runs.clear()
        sizes.append(size or 0 if runs and _start_of(section) == Zone.MAIN else 0)
    whole = [section.name or "" for (section, _), size in zip(sheets, sizes, strict=True) if size >= MOST_OF_A_DECK]
    owner = whole[0] if len(whole) > 1 else ""
    for section, runs in sheets:
        owner = section.name if owner and section.name in whole else owner
        yield from (run._replace(owner=run.owner or owner) for run in runs)


def _size(runs: list[Run], source: Source, reader: CardReader) -> int | None:
    """The copies in a sheet's largest main deck, or None if it lists no card."""
    sizes = []
    for _, own in groupby(runs, lambda run: run.owner):
        chosen = list(own)
        draft = Draft(reader, source, [])
        if any(reader.knows(text) for run in chosen for row in run.rows for text in _possible_names(row)):
            items = [item for item in _read_runs(draft, chosen)[0] if item.identity.cards]
            sizes += [sum(item.count for item in items if item.zone == Zone.MAIN)] if items or draft.left_out else []
    return max(sizes, default=None)


def _possible_names(row: Row) -> list[str]:
    return [*row.cells, *(cell.partition(":")[2] for cell in row.cells), *names_and_hint(row.cells, None)[0]]


def _reader_for(runs: Sequence[Run], leader: str | None) -> CardReader:
    names, hint = names_and_hint(
        ("\t".join(filter(None, row.cells)) for run in runs if not run.table for row in run.rows), leader
    )
    for table in (run.table for run in runs if run.table):
        more, other_hint = table.names_and_hint()
        names, hint = names + more, hint or other_hint
    return detect_game(names, hint)
