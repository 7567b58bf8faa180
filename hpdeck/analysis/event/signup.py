"""A sign-up form's spreadsheet: one row per submission, with the list pasted into a cell."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hpdeck.analysis.event import columns as about
from hpdeck.analysis.event.columns import Columns, is_about
from hpdeck.analysis.event.submissions import Submission, read_decks
from hpdeck.analysis.event.timestamps import moments, possible_orders
from hpdeck.cards.names import normalise
from hpdeck.decks.encoding import described
from hpdeck.decks.spreadsheet import Row, Table, find_table
from hpdeck.errors import DeckFileError, HpdeckError, UsageError
from hpdeck.legality.dates import DateOrder
from hpdeck.limits import MAX_FORM_COLUMNS, MAX_FORM_LINES, MAX_FORM_ROWS

_NOTHING = {"", "none", "n a", "na", "no", "nil", "0", "no sideboard", "ナシ"}
_MOST_HEADING_LINES = 3
_TIE_BREAK_SECONDS = 1e-5


@dataclass(frozen=True, kw_only=True)
class SignupLayout:
    """Overrides for what is otherwise detected. A column is given by its heading, number or letter."""

    player: str | None = None
    decklist: str | None = None
    starter: str | None = None
    sideboard: str | None = None
    timestamp: str | None = None
    date_order: DateOrder | None = None


class _Found(NamedTuple):
    player: tuple[int, ...]
    decklist: int
    starter: int | None
    sideboard: int | None
    timestamp: int | None
    email: int | None


class Signups(NamedTuple):
    submissions: list[Submission]
    columns_used: str


def read_signups(text: str, file: str, layout: SignupLayout, leader: str | None, *, is_csv: bool) -> Signups | None:
    """None when the text is not a form, such as a single deck saved as CSV."""
    if max(text.count("\n"), text.count("\r")) > MAX_FORM_LINES:
        raise DeckFileError(f"{described(file)} is too long: the limit is {MAX_FORM_LINES:,} lines")
    table = _form_in(text, is_csv or bool(layout.player or layout.decklist))
    if table is None:
        return None
    table = table._replace(rows=[row for row in table.rows if row.cells != table.header.cells])  # joined exports
    if not table.rows:
        raise UsageError(f"{described(file)} has a header but no submissions")
    if len(table.rows) > MAX_FORM_ROWS:
        raise DeckFileError(f"{described(file)} is too long: the limit is {MAX_FORM_ROWS:,} submissions")
    columns = Columns(table)
    try:
        found = _find_columns(columns, layout)
    except UsageError as error:
        raise UsageError(f"{described(file)}: {error}") from error
    return Signups(_submissions(table, found, file, layout, leader), _columns_used(columns, found))


def _form_in(text: str, surely_a_table: bool) -> Table | None:
    table = _table(text, _is_form_header)
    if table and _has_pasted_lists(table):
        return table
    if not surely_a_table or _table(text, lambda cells: any(is_about(cell, about.COUNT) for cell in cells)):
        return None
    if table:
        return table
    # A form with headings that we do not know, or without its lists, still gets a message about its columns.
    table = _table(text, lambda cells: sum(map(bool, cells)) > 1)
    if table and (_has_pasted_lists(table) or any(is_about(cell, about.PLAYER[:1]) for cell in table.header.cells)):
        return table
    return None


def _table(text: str, is_header: Callable[[list[str]], bool]) -> Table | None:
    return find_table(text, lambda cells: len(cells) <= MAX_FORM_COLUMNS and is_header(cells))


def _is_form_header(cells: list[str]) -> bool:
    people = {cell for cell in cells if is_about(cell, (*about.PLAYER, *about.EMAIL), about.NOT_PLAYER)}
    lists = {cell for cell in cells if is_about(cell, about.LIST, about.NOT_LIST)}
    return bool(people and lists) and len(people | lists) > 1 and not any(map(_is_pasted_list, cells))


def _is_pasted_list(cell: str) -> bool:
    return len(re.findall(r"[\r\n]+", cell.strip())) >= _MOST_HEADING_LINES


def _has_pasted_lists(table: Table) -> bool:
    return any(row.last_line > row.line for row in (table.header, *table.rows))


def _find_columns(columns: Columns, layout: SignupLayout) -> _Found:
    if any(map(_is_pasted_list, columns.headings)):
        raise UsageError("the first row holds a list: add a row of headings above it, such as `Player,Decklist`")
    player, decklist, starter, sideboard, timestamp = map(
        columns.named, (layout.player, layout.decklist, layout.starter, layout.sideboard, layout.timestamp)
    )
    decklist = columns.with_pasted_lists() if decklist is None else decklist
    decklist = columns.about(about.LIST, about.NOT_LIST) if decklist is None else decklist
    if decklist is None:
        raise UsageError(f"cannot tell which column holds the lists: name it with --list-column; {columns}")
    sideboard = columns.about(about.SIDEBOARD) if sideboard is None else sideboard
    starter = columns.about(about.STARTER) if starter is None else starter
    timestamp = columns.about(about.TIME) if timestamp is None else timestamp
    email = columns.about(about.EMAIL)
    names = columns.with_names() if player is None else (player,)
    if not names and email is None:
        raise UsageError(f"cannot tell which column names the players: name it with --player-column; {columns}")
    return _Found(names, decklist, starter, sideboard, timestamp, email)


def _submissions(table: Table, found: _Found, file: str, layout: SignupLayout, leader: str | None) -> list[Submission]:
    times = [moments(row.cell(found.timestamp)) for row in table.rows]
    orders = {layout.date_order} if layout.date_order else possible_orders(times)
    submissions = []
    for number, (row, time) in enumerate(zip(table.rows, times, strict=True), start=1):
        name = " ".join(" ".join(map(row.cell, found.player)).split())
        name = name or row.cell(found.email)
        if not (name or row.cell(found.decklist)):
            continue  # a footer or a remark
        try:
            decks, error = read_decks(_pasted(row, found), None, _answer(row, found.starter), leader), ""
        except HpdeckError as failure:
            decks, error = (), str(failure)
        submissions.append(
            Submission(
                player=name or f"(no name, entry {number})",
                source=f"{described(file)}, entry {number}",
                decks=decks,
                error=error,
                submitted=row.cell(found.timestamp),
                # Of two rows with one time, the lower was added later.
                moments={order: time[order] + number * _TIE_BREAK_SECONDS for order in orders if order in time},
                email=row.cell(found.email),
            )
        )
    return submissions


def _pasted(row: Row, found: _Found) -> str:
    decklist, sideboard = row.cell(found.decklist), _answer(row, found.sideboard)
    if not decklist:
        raise UsageError("the form was sent without a list")
    return f"{decklist}\nSideboard:\n{sideboard}" if sideboard else decklist


def _answer(row: Row, column: int | None) -> str | None:
    return None if normalise(row.cell(column)) in _NOTHING else row.cell(column)


def _columns_used(columns: Columns, found: _Found) -> str:
    roles = [*(("player", column) for column in found.player), *list(found._asdict().items())[1:]]
    return ", ".join(f"{role} = {columns.headings[column][:40]!r}" for role, column in roles if column is not None)
