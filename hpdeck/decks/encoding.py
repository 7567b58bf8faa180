"""From a file to its text, in whichever encoding it was saved."""

import codecs
import re
import sys
from pathlib import Path
from typing import NamedTuple

from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_DECK_FILE_BYTES, MAX_OFFICE_FILE_BYTES

STANDARD_INPUT = "-"
ZIP_MARK = b"PK\x03\x04"
"""What an .xlsx or .docx file starts with."""

# UTF-32's little-endian mark starts with UTF-16's, so it goes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_OTHER_PROGRAMS = {
    (ZIP_MARK,): "a workbook, document or archive",
    (b"\xd0\xcf\x11\xe0",): "an old or password-protected workbook or document",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


class Decoded(NamedTuple):
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""
    """The byte-order mark that the file starts with."""


def read_file(path: str | Path, limit: int = MAX_DECK_FILE_BYTES) -> bytes:
    """The bytes of a file, or of standard input for `-`. A workbook or document may be larger than `limit`."""
    most = max(limit, MAX_OFFICE_FILE_BYTES)
    try:
        if str(path) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise DeckFileError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error
    limit = most if data.startswith(ZIP_MARK) else limit
    if len(data) > limit:
        raise DeckFileError(f"{described(path)} is too large: the limit is {limit / 1e6:g} MB")
    return data


def described(file: str | Path | None) -> str:
    """A file's name in a message."""
    return "the input" if file is None else "standard input" if str(file) == STANDARD_INPUT else str(file)


def decode(data: bytes, file: str | Path | None = None) -> Decoded:
    """Read UTF-8, UTF-16, UTF-32, Shift-JIS or Windows-1252, and refuse what is not text."""
    for signatures, kind in _OTHER_PROGRAMS.items():
        if data.startswith(signatures):
            raise DeckFileError(f"{described(file)} is {kind}: save the list as plain text or CSV")
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    for encoding in [_MARKS[mark]] if mark else _likely_encodings(data):
        try:
            text = data[len(mark) :].decode(encoding)
        except UnicodeDecodeError:
            continue
        if len(_CONTROL.findall(text)) <= len(text) / 100:  # a stray one does not make a file binary
            return Decoded(text, encoding, mark)
    raise DeckFileError(f"{described(file)} is not text in UTF-8, UTF-16, Shift-JIS or Windows-1252")


def _likely_encodings(data: bytes) -> list[str]:
    # Without a mark, UTF-16 shows in the zero halves of its digits, spaces and line ends.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(len(data) / 20, 2 * min(even, odd)):
        return ["utf-16-be" if even > odd else "utf-16-le"]
    if data.isascii():
        return ["utf-8"]
    return ["utf-8", "cp932", "cp1252"] if _looks_japanese(data) else ["utf-8", "cp1252", "cp932"]


def _looks_japanese(data: bytes) -> bool:
    """Windows-1252 often decodes as Shift-JIS too: `Dobby’s` gives one stray kanji, after a Latin letter."""
    text = data.decode("cp932", "replace")
    japanese = re.findall("[\u3000-\u30ff\uff01-\uff5e×]|[\uff66-\uff9f]{3}|(?<=[0-9])枚|(?<=[0-9] )杖", text)
    return len(japanese) > len(re.findall("[A-Za-z][\u4e00-\u9fff]", text))


def split_lines(text: str) -> list[str]:
    """Lines with their ends, numbered as an editor numbers them: `str.splitlines` breaks at more characters."""
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)


def line_end(text: str) -> str:
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else "\n"
