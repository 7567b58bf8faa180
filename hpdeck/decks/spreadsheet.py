"""Tables as spreadsheets save them: any usual separator, a title above the header, empty rows."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hpdeck.decks.encoding import split_lines
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_EVENT_FILE_BYTES

SEPARATORS = ",;\t|"
_HEADER_WITHIN_ROWS = 20
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class Row(NamedTuple):
    line: int
    last_line: int
    """Later than `line` when a cell holds line breaks."""
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """The cell's text, trimmed; empty when the row stops short or there is no such column."""
        text = self.cells[column] if column is not None and column < len(self.cells) else ""
        return (text[1:] if text.startswith("'") and _FORMULA.match(text) else text).strip()


class Table(NamedTuple):
    separator: str
    preamble: list[Row]
    header: Row
    rows: list[Row]


def find_table(text: str, is_header: Callable[[list[str]], bool]) -> Table | None:
    """The table under the first row that `is_header` accepts, with whichever separator gives it the most columns."""
    lines = split_lines(text)
    found = []
    for separator in SEPARATORS:
        try:
            top = islice(_rows(lines, separator), _HEADER_WITHIN_ROWS)
            header = next((row for row in top if is_header([cell.strip() for cell in row.cells])), None)
        except DeckFileError:
            continue
        if header:
            found.append((header, separator))
    if not found:
        return None
    header, separator = max(found, key=lambda pair: len(pair[0].cells))
    rows = list(_rows(lines, separator))
    preamble = [row for row in rows if row.line < header.line and not row.cells[0].lower().startswith("sep=")]
    return Table(separator, preamble, header, [row for row in rows if row.line > header.line])


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_EVENT_FILE_BYTES))
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells and reader.line_num > len(lines):  # the extra line was swallowed
                raise csv.Error("unexpected end of data")
            if any(cell.strip() for cell in cells):
                yield Row(start, reader.line_num, cells)
            start = reader.line_num + 1
    except csv.Error as error:
        raise DeckFileError(f"line {start} is not valid CSV ({error}); look for an unclosed quote") from error


def raw_cells(record: str, separator: str) -> list[str]:
    """A record's cells as they are written, with their quotes and padding."""
    sign = re.escape(separator)
    return re.findall(rf'{sign}((?: *"(?:[^"]|"")*+")?[^{sign}]*)', separator + record)


def write_rows(rows: Iterable[Sequence[object]], separator: str = ",", line_end: str = "\n") -> str:
    """CSV in which no text can run as a formula. `Row.cell` undoes the guard."""
    output = io.StringIO()
    csv.writer(output, delimiter=separator, lineterminator=line_end).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return output.getvalue()
