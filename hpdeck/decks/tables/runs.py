"""Reading one deck from several tables and runs of typed lines."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from hpdeck.decks.deck import LARGEST_SIDEBOARD, Deck, Zone
from hpdeck.decks.draft import Draft, detect_game
from hpdeck.decks.identify import CardReader
from hpdeck.decks.spreadsheet import Row
from hpdeck.decks.tables.bands import Band
from hpdeck.decks.tables.columns import DeckTable, deck_tables
from hpdeck.decks.tables.header import is_header
from hpdeck.decks.tables.rows import read_rows
from hpdeck.decks.text.listing import read_typed
from hpdeck.decks.text.placing import Placement
from hpdeck.decks.text.splitting import names_and_hint, typed_lines
from hpdeck.decks.zones import TypedItem, assumed_zone, settle


class Run(NamedTuple):
    """Rows that are read in one way: as a table, or else as typed lines."""

    rows: list[Row]
    table: DeckTable | None = None
    starts: Zone | str | None = None
    """A zone, or the name of a pile. None carries on from the run above."""
    owner: str = ""
    """The name of its deck, in a file that has several."""
    may_be_side: bool = False
    """It stands apart from the cards before it, and nothing names its zone."""


def runs_in(side_by_side: list[Band], starts: Zone | str | None) -> Iterator[Run]:
    """The runs in a sheet or table: band by band, each cut at its headers."""
    for index, band in enumerate(side_by_side):
        start = band.zone or starts or (Zone.MAIN if index else None)
        headers = [at for at, row in enumerate(band.rows) if is_header(row.cells)]
        if above := band.rows[: headers[0] if headers else None]:
            yield Run(above, starts=start, may_be_side=index > 0)
            start = None
        for at, end in zip_longest(headers, headers[1:]):
            filled = [row for row in band.rows[at + 1 : end] if any(row.cells)]
            for table in deck_tables(band.rows[at], filled):
                yield Run(table.rows, table, start, table.name, index > 0 and not table.heading)
            start = None


def finished(draft: Draft, runs: Sequence[Run]) -> Deck:
    items, headed, apart = read_runs(draft, runs)
    settle(draft, items, headed)
    in_main = {(item.line, item.text) for item in draft.items if item.zone == Zone.MAIN}
    for own in apart:
        if all((item.line, item.text) in in_main for item in own):
            draft.problems.append(assumed_zone(draft, Zone.MAIN, own))
    return draft.finish()


def read_runs(draft: Draft, runs: Sequence[Run]) -> tuple[list[TypedItem], set[Zone], list[list[TypedItem]]]:
    """The cards, the zones that have a heading, and the runs of the main deck that could as well be a sideboard."""
    items: list[TypedItem] = []
    headed: set[Zone] = set()
    apart: list[list[TypedItem]] = []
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
        main = [item for item in placed.items if item.zone == Zone.MAIN and item.count]
        is_few = 0 < sum(item.count for item in main) <= LARGEST_SIDEBOARD < sum(item.count for item in items)
        if run.may_be_side and is_few and Zone.MAIN not in placed.headings and draft.reader.has_sideboard:
            apart.append(main)
        items += placed.items
        headed |= set(placed.headings)
    return items, headed, apart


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


def reader_for(runs: Sequence[Run], leader: str | None) -> CardReader:
    names, hint = names_and_hint(
        ("\t".join(filter(None, row.cells)) for run in runs if not run.table for row in run.rows), leader
    )
    for table in (run.table for run in runs if run.table):
        more, other_hint = table.names_and_hint()
        names, hint = names + more, hint or other_hint
    return detect_game(names, hint)
