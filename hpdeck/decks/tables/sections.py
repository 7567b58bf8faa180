"""Decks from a workbook or a document, whose sheets, tables and paragraphs are read in turn into one draft."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, zip_longest

from hpdeck.cards.names import normalise
from hpdeck.decks.accounting.words import FACTS, SIDE, words_of, zones_named
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.draft import Draft, detect_game
from hpdeck.decks.headings import Part, names_a_purpose, read_heading_line
from hpdeck.decks.identify import CardReader
from hpdeck.decks.office_contents import Contents, Section
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.problems import SHOW_OR_DELETE_THEM, Problem, left_out
from hpdeck.decks.source import Source
from hpdeck.decks.spreadsheet import Row
from hpdeck.decks.tables.bands import bands
from hpdeck.decks.tables.forms import refuse_form
from hpdeck.decks.tables.runs import Run, finished, read_runs, reader_for, runs_in
from hpdeck.decks.text.markup import plain
from hpdeck.decks.text.splitting import MOST_OF_A_DECK, names_and_hint
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_CSV_ROWS, MAX_DECKS_PER_FILE


def read_contents(contents: Contents, like: Source) -> list[Deck]:
    """`like` gives all of the source but its text and places."""
    leader = like.leader
    lines: list[tuple[str, str]] = []
    sections = [(section, _numbered(section, lines)) for section in contents.sections]
    asides = []
    for aside in contents.asides:
        lines.append((" ".join(aside.text.split()), aside.place))
        asides.append(Passage(len(lines), plain(aside.text), role=aside.role, is_attached=aside.is_attached))
    places = {number: place for number, (_, place) in enumerate(lines, 1)}
    source = replace(like, text="".join(f"{text}\n" for text, _ in lines), places=places)
    cells = [cell for _, rows in sections for row in rows for cell in row.cells if not cell.isdecimal()]
    reader = detect_game(*names_and_hint(cells, leader))
    sheets = [(section, list(_runs_of(section, rows, reader))) for section, rows in sections]
    runs = list(_with_owners(sheets, source, asides))
    if not runs:
        raise DeckFileError("there is no decklist in it")
    owners = list(dict.fromkeys(run.owner for run in runs if run.owner)) or [""]
    if len(owners) > MAX_DECKS_PER_FILE:
        raise DeckFileError(f"it holds more than {MAX_DECKS_PER_FILE:,} decks")
    decks = []
    for owner in owners:
        own = [run for run in runs if run.owner in ("", owner)]
        draft = Draft(reader_for(own, leader), source, list(asides), owner or None)
        if contents.has_pictures:
            draft.problems.append(left_out("a picture or embedded file", "hpdeck reads only text", in_doubt=True))
        if contents.has_hidden_rows:
            message = "Read the rows that are hidden or filtered out, like any others."
            draft.problems.append(Problem("assumed", "warning", message, SHOW_OR_DELETE_THEM))
        decks.append(finished(draft, own))
    return decks


def _runs_of(section: Section, rows: list[Row], reader: CardReader) -> Iterator[Run]:
    is_unnamed = section.is_apart and not (read_heading_line(section.name or "") or names_a_purpose(section.name or ""))
    for run in runs_in(bands(rows, reader), _start_of(section)):
        yield run._replace(may_be_side=run.may_be_side or is_unnamed)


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
        return Zone.MAIN if section.is_apart else None
    heading = read_heading_line(section.name)
    if heading and heading.names_a_place and heading.label != "character":
        return heading.starts if isinstance(heading.starts, Zone) else section.name
    return Zone.SIDE if zones_named(words_of(plain(section.name))) == {SIDE} else Zone.MAIN


def _with_owners(sheets: list[tuple[Section, list[Run]]], source: Source, asides: list[Passage]) -> Iterator[Run]:
    """Sheets that each hold most of a deck are separate decks. One with no list in it joins the asides."""
    sizes = []
    for section, runs in sheets:
        size = _size(runs, source) if section.name is not None else None
        heading = read_heading_line(section.name or "")
        is_aside = heading.starts == Part.NOTES if heading else section.name is not None and size is None
        if is_aside and len(sheets) > 1 and _start_of(section) == Zone.MAIN:
            asides += (passage for run in runs for passage in _as_aside(run))
            runs.clear()
        sizes.append((size or 0) if runs and _start_of(section) == Zone.MAIN else 0)
    whole = [section.name or "" for (section, _), size in zip(sheets, sizes, strict=True) if size >= MOST_OF_A_DECK]
    owner = whole[0] if len(whole) > 1 else ""
    for section, runs in sheets:
        owner = section.name if owner and section.name in whole else owner
        # `Trolls side` goes with `Trolls`, wherever it stands.
        namesakes = [name for name in whole if f" {normalise(name)} " in f" {normalise(section.name or '')} "]
        own = max(namesakes, key=len) if owner and namesakes else owner
        yield from (run._replace(owner=run.owner or own) for run in runs)


def _as_aside(run: Run) -> Iterator[Passage]:
    """A number under a label such as `Round` counts nothing beside it."""
    facts: set[int] = set()
    for row in [*([run.table.header] if run.table else []), *run.rows]:
        cells = (cell for at, cell in enumerate(row.cells) if not (at in facts and cell.isdecimal()))
        yield Passage(row.line, plain(" ".join(cells)), role=Role.CELL)
        if not (run.table or facts):
            facts = {at for at, cell in enumerate(row.cells) if normalise(cell) in FACTS}


def _size(runs: list[Run], source: Source) -> int | None:
    """The copies in a sheet's largest main deck, or None if it lists no card."""
    sizes = []
    for _, own in groupby(runs, lambda run: run.owner):
        chosen = list(own)
        reader = reader_for(chosen, source.leader)
        draft = Draft(reader, source, [])
        if any(reader.knows(text) for run in chosen for row in run.rows for text in _possible_names(row)):
            items = [item for item in read_runs(draft, chosen)[0] if item.identity.cards]
            sizes += [sum(item.count for item in items if item.zone == Zone.MAIN)] if items or draft.left_out else []
    return max(sizes, default=None)


def _possible_names(row: Row) -> list[str]:
    return [*row.cells, *(cell.partition(":")[2] for cell in row.cells), *names_and_hint(row.cells, None)[0]]
