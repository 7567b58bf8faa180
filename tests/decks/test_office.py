"""Workbooks, documents and the archives that hold them."""

import datetime
import io
import zipfile

import openpyxl
import pytest

from hpdeck import DeckFileError
from hpdeck.decks import archives
from hpdeck.decks.office import is_document, is_workbook, workbook_sheets


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def zipped(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()


def test_a_workbook_gives_the_text_of_every_sheet():
    book = openpyxl.Workbook()
    book.active.append([4.0, "Accio", datetime.datetime(2026, 5, 1, 9, 30), None])
    hidden = book.create_sheet("Side")
    hidden.sheet_state = "hidden"
    hidden["B2"] = 1.5
    data = saved(book)
    assert is_workbook(data) and not is_document(data)
    assert [(sheet.name, list(sheet.rows)) for sheet in workbook_sheets(data)] == [
        ("Sheet", [["4", "Accio", "2026-05-01T09:30:00"]]),
        ("Side", [[], ["", "1.5"]]),
    ]


def test_a_damaged_workbook_is_an_error():
    with pytest.raises(DeckFileError, match="damaged"):
        list(workbook_sheets(zipped({"xl/workbook.xml": "<"})))
    with pytest.raises(DeckFileError, match="damaged"):
        archives.open_archive(zipped({"a.txt": "4 Accio"})[:-9])


def test_an_archive_is_held_to_its_limits(monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 1000)
    monkeypatch.setattr(archives, "MAX_ARCHIVE_FILES", 2)
    assert archives.open_archive(zipped({"a": "x" * 1000})).read("a") == b"x" * 1000
    with pytest.raises(DeckFileError, match="when unpacked"):
        archives.open_archive(zipped({"a": "x" * 1001}))
    with pytest.raises(DeckFileError, match="more than 2 files"):
        archives.open_archive(zipped(dict.fromkeys("abc", "")))
