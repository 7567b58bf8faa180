"""The text in Excel workbooks and Word documents. Their libraries load only when such a file is met."""

import datetime
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, pairwise
from typing import Any, NamedTuple

from hpdeck.decks.archives import member_names, open_archive
from hpdeck.errors import DeckFileError, HpdeckError
from hpdeck.limits import MAX_SHEET_CELLS, MAX_WORKBOOK_ROWS, MAX_WORKBOOK_TAGS

_RECORD_END = re.compile(rb"</(?:\w+:)?(?:row|si)>")


class Sheet(NamedTuple):
    name: str
    rows: Iterable[list[str]]
    """Every row from the first, empty ones too, each up to its last filled cell. They can be gone through once."""


def is_workbook(data: bytes) -> bool:
    return any(name.startswith("xl/workbook") and name.endswith(".xml") for name in member_names(data))


def is_document(data: bytes) -> bool:
    return any(name.startswith("word/document") and name.endswith(".xml") for name in member_names(data))


def workbook_sheets(data: bytes, *, mark_struck: bool = False) -> Iterator[Sheet]:
    """Every sheet, hidden or not. A formula gives the value that was saved with it.

    `mark_struck` puts `~~` around each line of a cell that is struck out.
    """
    import openpyxl

    _check_shape(data)
    with reading("workbook"):
        sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets
    for sheet in sheets:
        yield Sheet(sheet.title, _rows(sheet, mark_struck))


def _check_shape(workbook: bytes) -> None:
    """openpyxl holds a whole row in memory, and all the styles and strings, at many times their size on disk."""
    archive = open_archive(workbook)
    for part in (archive.read(member) for member in archive.infolist() if member.filename.endswith(".xml")):
        ends = [0, *islice((found.end() for found in _RECORD_END.finditer(part)), MAX_WORKBOOK_ROWS + 1), len(part)]
        if len(ends) - 2 > MAX_WORKBOOK_ROWS:
            raise DeckFileError(f"it is too long: the limit is {MAX_WORKBOOK_ROWS:,} rows or different texts")
        if any(part.count(b"<", start, end) > MAX_WORKBOOK_TAGS for start, end in pairwise(ends)):
            raise DeckFileError(f"a row or its styles pass the limit of {MAX_WORKBOOK_TAGS:,} XML tags; save it as CSV")


def _rows(sheet: Any, mark_struck: bool) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs declare too small a range, and the rest would be lost
    rows, cells = sheet.iter_rows(values_only=not mark_struck), 0
    while True:
        with reading("workbook"):
            row = next(rows, None)
            row = list(map(_marked_value, row)) if row and mark_struck else row
        if row is None:
            return
        cells += len(row) or 1
        if cells > MAX_SHEET_CELLS:
            raise DeckFileError(f"a sheet may have {MAX_SHEET_CELLS:,} cells at most")
        texts = [_cell_text(value) for value in row]
        while texts and not texts[-1]:
            texts.pop()
        yield texts


def _marked_value(cell: Any) -> object:
    if cell.value is None or not (cell.font and cell.font.strike):
        return cell.value
    return "\n".join(f"~~{line}~~" for line in _cell_text(cell.value).splitlines())


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.datetime | datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).replace("_x000D_", "")  # Excel's spelling of a carriage return


@contextmanager
def reading(what: str) -> Iterator[None]:
    """The libraries warn of features that they skip, and raise errors of every kind at a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except HpdeckError:
        raise
    except Exception as error:
        raise DeckFileError(f"it is a damaged {what} ({error}); save it again") from error
