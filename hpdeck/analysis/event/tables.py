"""The tables that an organiser has, from CSV text or a workbook's sheets."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, takewhile
from pathlib import Path

from hpdeck.analysis.event import questions
from hpdeck.analysis.event.cells import cards_named
from hpdeck.analysis.event.questions import fit
from hpdeck.decks.encoding import decode, described, read_file
from hpdeck.decks.office import is_workbook, workbook_sheets
from hpdeck.decks.spreadsheet import Row, Table, find_table, write_rows
from hpdeck.errors import DeckFileError, UsageError
from hpdeck.limits import MAX_EVENT_FILE_BYTES, MAX_FORM_COLUMNS, MAX_FORM_LINES, MAX_FORM_ROWS

_HEADER_WITHIN_ROWS = 20
_WHO = (*questions.NAME, *questions.LAST_NAME, *questions.HANDLE, *questions.PERHAPS_A_NAME, *questions.ADDRESS)


def sheets(content: bytes, file: str) -> Iterator[tuple[str, list[Row]]]:
    """The name and the filled rows of each sheet of a workbook."""
    characters = 0
    try:
        for sheet in workbook_sheets(content):
            rows = []
            for number, cells in enumerate(sheet.rows, start=1):
                characters += sum(map(len, cells))
                if characters > MAX_EVENT_FILE_BYTES:
                    raise DeckFileError(f"it is too large: the limit is {MAX_EVENT_FILE_BYTES:,} characters")
                if any(map(str.strip, cells)):
                    rows.append(Row(number, number, cells))
            yield sheet.name, rows
    except DeckFileError as error:
        raise DeckFileError(f"cannot read {described(file)}: {error}") from error


def table_text(path: str | Path) -> str:
    """A text file's text, or the first filled sheet of a workbook as CSV."""
    content = read_file(path)
    if not is_workbook(content):
        return decode(content, path).text
    rows = next((rows for _, rows in sheets(content, str(path)) if rows), [])
    return write_rows((row.cells for row in rows), "\t")


def form_in_text(text: str, file: str, *, surely_a_table: bool) -> Table | None:
    """None when the text is not a form, such as a single deck saved as CSV."""
    if max(text.count("\n"), text.count("\r")) > MAX_FORM_LINES:
        raise DeckFileError(f"{described(file)} is too long: the limit is {MAX_FORM_LINES:,} lines")
    if not (surely_a_table or '"' in text):
        return None
    tests: tuple[Callable[[list[str]], bool], ...] = (_asks_who_and_what, _may_be_a_header, _has_several_cells, any)
    for is_header in tests:
        try:
            table = find_table(text, is_header)
        except DeckFileError as error:
            if is_header is _asks_who_and_what:
                raise DeckFileError(f"cannot read {described(file)}: {error}") from error
            continue
        rows = [*table.preamble, table.header, *table.rows] if table else []
        if (surely_a_table or any(row.last_line > row.line for row in rows)) and (form := form_in_rows(rows, file)):
            return form
    return None


def form_in_rows(rows: Sequence[Row], file: str) -> Table | None:
    """A form has a list in a single cell, or else headings that only a form has."""
    if any(any(row.cells[MAX_FORM_COLUMNS:]) for row in rows):
        raise DeckFileError(f"{described(file)} is too wide: the limit is {MAX_FORM_COLUMNS} columns")
    rows = [row._replace(cells=row.cells[:MAX_FORM_COLUMNS]) for row in rows]
    top = list(takewhile(lambda row: not _holds_a_list(row), rows[:_HEADER_WITHIN_ROWS]))
    with_lists = list(islice(filter(_holds_a_list, rows), 2))
    has_lists = len(with_lists) > 1 or any(_has_several_cells(row.cells) for row in with_lists)
    headers = [row for row in top if _has_several_cells(row.cells)]
    if has_lists and not any(_has_several_cells(row.cells) for row in rows):
        headers = top[-1:]
    if not has_lists:
        if any(fit(cell, questions.COUNT) for row in top for cell in row.cells):
            return None
        headers = [row for row in headers if _asks_who_and_what(row.cells) or _asks_only_of_players(row.cells)]
    if not headers:
        if len(with_lists) > 1:
            raise UsageError(
                f"{described(file)}: the first row holds a list: add a row of headings above it, "
                "such as `Player,Decklist`"
            )
        return None
    header = max(headers, key=lambda row: (sum(map(bool, row.cells)), _asks_who_and_what(row.cells)))
    if not (has_lists or _asks_for_a_decklist(header.cells)) and names_cards(rows):
        return None  # a card a row
    below = [row for row in rows if row.line > header.line and row.cells != header.cells]  # joined exports repeat it
    if len(below) > MAX_FORM_ROWS:
        raise DeckFileError(f"{described(file)} is too long: the limit is {MAX_FORM_ROWS:,} submissions")
    return Table("", [], header, below)


def names_cards(rows: Sequence[Row]) -> bool:
    return any(cards_named(cell.strip()).copies for row in rows for cell in row.cells)


def _holds_a_list(row: Row) -> bool:
    return any(cards_named(cell.strip()).whole_list for cell in row.cells)


def _has_several_cells(cells: Sequence[str]) -> bool:
    return sum(bool(cell.strip()) for cell in cells) > 1


def _may_be_a_header(cells: list[str]) -> bool:
    return _has_several_cells(cells) and not any(cards_named(cell).listed for cell in cells[:MAX_FORM_COLUMNS])


def _asks_who_and_what(cells: list[str]) -> bool:
    people = {cell for cell in cells[:MAX_FORM_COLUMNS] if fit(cell, _WHO) and not fit(cell, questions.NOT_THE_PLAYER)}
    lists = {cell for cell in cells[:MAX_FORM_COLUMNS] if fit(cell, questions.LIST)}
    return bool(people and lists) and len(people | lists) > 1 and _may_be_a_header(cells)


def _asks_only_of_players(cells: Sequence[str]) -> bool:
    return any(questions.surely_asks(cell, questions.NAME) and not cell[-1:].isdigit() for cell in cells)


def _asks_for_a_decklist(cells: Sequence[str]) -> bool:
    return any(questions.surely_asks(cell, questions.LIST) for cell in cells)
