"""All the text in a workbook or document: its cells and paragraphs, and what stands in the margins."""

import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from hpdeck.decks.archives import open_archive
from hpdeck.decks.office import is_document, is_workbook, reading, workbook_sheets
from hpdeck.decks.passages import Role
from hpdeck.errors import DeckFileError
from hpdeck.wording import quoted

# The parts of an archive that hold text outside the cells and paragraphs.
_MARGINS = (
    (re.compile(r"(?i)(xl|word)/(\w+/)?(threaded)?comments?\d*\.xml"), "a comment", Role.COMMENT),
    (re.compile(r"word/header\d*\.xml"), "the page header", Role.CELL),
    (re.compile(r"word/footer\d*\.xml"), "the page footer", Role.CELL),
    (re.compile(r"word/(foot|end)notes\.xml"), "a footnote", Role.CELL),
    (re.compile(r"xl/drawings/\w+\.xml|(xl|word)/(diagrams/data|charts/chart)\d*\.xml"), "a text box", Role.CELL),
)
_ATTACHED = ("a comment", "a footnote")
_UNCALCULATED = re.compile(rb"<f\b[^>]*>([^<]+)</f>(?:<v ?/>|<v></v>)?</c>")
_CELL_REFERENCE = re.compile(r"\$?\b[A-Z]{1,3}\$?\d+\b")
_SHEET_PART = re.compile(r"xl/(worksheets/\w+|sharedStrings)\.xml")
_STRUCK_RUN = re.compile(rb'<strike(?: val="(?:1|true)")? ?/>[^\n]{0,300}?</rPr><t\b[^>]*>([^<]*)')
_SHEET_MARGIN = re.compile(rb"<(?:\w+:)?(?:odd|even|first)(?:Header|Footer)\b[^>]*>([^<]*)<")
_HIDDEN_ROW = re.compile(rb'<row\b[^<>]*\bhidden="(?:1|true)"[^<>/]*><c\b')
_PRINT_CODE = re.compile(r'&"[^"]*"|&K[0-9A-Fa-f+-]{6}|&\d+ ?|&[A-Z]')
_PICTURE = re.compile(r"(xl|word)/(media|embeddings)/.|word/afchunk", re.IGNORECASE)
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


class Section(NamedTuple):
    """A sheet, a table or a run of paragraphs."""

    rows: list[list[str]]
    place: str
    """What comes before a row's number in saying where it is."""
    first: int = 1
    name: str | None = None
    """A sheet's."""
    is_apart: bool = False
    """It does not carry on from the section before it."""


class Aside(NamedTuple):
    place: str
    text: str
    role: Role
    is_attached: bool = False


class Contents(NamedTuple):
    sections: list[Section]
    asides: list[Aside]
    has_pictures: bool
    has_hidden_rows: bool


def read_office(data: bytes) -> Contents:
    archive, is_book = open_archive(data), is_workbook(data)
    if not (is_book or is_document(data)):
        raise DeckFileError(
            "it is an archive, but no .xlsx or .docx: save the list as one, or give it to `hpdeck event`"
        )
    sections = list(_sheets(data) if is_book else _document(data))
    asides = [Aside("the name of a sheet", each.name, Role.FACT) for each in sections if each.name]
    has_hidden_rows = False
    with reading("workbook" if is_book else "document"):
        for name in archive.namelist():
            for pattern, place, role in _MARGINS:
                if pattern.fullmatch(name):
                    asides += [
                        Aside(place, text, role, place in _ATTACHED) for text in _blocks_of_text(archive.read(name))
                    ]
            if _SHEET_PART.fullmatch(name):
                asides += _outside_cells(part := archive.read(name))
                has_hidden_rows |= bool(_HIDDEN_ROW.search(part))
    has_pictures = any(map(_PICTURE.match, archive.namelist()))
    return Contents(sections, list(dict.fromkeys(asides)), has_pictures, has_hidden_rows)


def _sheets(data: bytes) -> Iterator[Section]:
    for sheet in workbook_sheets(data, mark_struck=True):
        rows = list(sheet.rows)
        while rows and not rows[-1]:
            rows.pop()
        yield Section(rows, f"sheet {quoted(sheet.name)}, row", name=sheet.name, is_apart=True)


def _outside_cells(sheet: bytes) -> list[Aside]:
    """A sheet's printed margins, its formulas that were saved without a value, and struck-out parts of cells."""
    from html import unescape

    def found(pattern: re.Pattern[bytes]) -> list[str]:
        return [unescape(text.decode(errors="replace")) for text in pattern.findall(sheet)]

    return [
        *(Aside("the page header or footer", _PRINT_CODE.sub(" ", text), Role.CELL) for text in found(_SHEET_MARGIN)),
        *(Aside("a formula", _CELL_REFERENCE.sub("", text), Role.CELL, True) for text in found(_UNCALCULATED)),
        *(Aside("a struck-out part of a cell", text, Role.CELL, True) for text in found(_STRUCK_RUN)),
    ]


def _blocks_of_text(xml: bytes) -> Iterator[str]:
    """Each comment, note or shape as one text, so that a count stays with its card."""
    from defusedxml.ElementTree import fromstring

    root = fromstring(xml)
    blocks = [each for each in root.iter() if _tag(each) in ("comment", "threadedComment")] or list(root)
    for block in blocks:
        paragraphs = [each for each in block.iter() if _tag(each) == "p"]
        pieces = map(_text, paragraphs) if paragraphs else ["".join(block.itertext())] * ("omment" in _tag(block))
        if text := " ".join(pieces).strip():
            yield text


def _document(data: bytes) -> Iterator[Section]:
    import docx

    with reading("document"):
        body = docx.Document(io.BytesIO(data)).element.body
    paragraphs: list[list[str]] = []
    first = tables = 1
    for block in _children(body, ("p", "tbl")):
        if _tag(block) == "p":
            paragraphs.append(_cells_of_paragraph(block))
            continue
        yield Section(paragraphs, "paragraph", first)
        yield Section([_cells_of_row(row) for row in _children(block, ("tr",))], f"table {tables}, row")
        paragraphs, first, tables = [], first + len(paragraphs), tables + 1
    yield Section(paragraphs, "paragraph", first)
    for number, box in enumerate(_text_boxes(body), 1):
        lines = [[_text(paragraph)] for paragraph in _children(box, ("p",))]
        yield Section([[], *lines], f"text box {number}, line", 0, is_apart=True)


def _cells_of_paragraph(paragraph: Any) -> list[str]:
    text = _text(paragraph)
    return [text] if "\n" in text else text.split("\t")


def _cells_of_row(row: Any) -> list[str]:
    cells = []
    for cell in _children(row, ("tc",)):
        blocks = _children(cell, ("p", "tr"))  # a table inside a cell gives a line for each of its rows
        cells.append("\n".join(_text(each) if _tag(each) == "p" else "\t".join(_cells_of_row(each)) for each in blocks))
        spans = (_value(span) for own in cell if _tag(own) == "tcPr" for span in own if _tag(span) == "gridSpan")
        cells += [""] * sum(min(int(span), 64) - 1 for span in spans if span.isdecimal())
    return cells


def _text_boxes(element: Any) -> Iterator[Any]:
    for box in _children(element, ("txbxContent",)):
        yield box
        yield from _text_boxes(box)


def _children(element: Any, tags: tuple[str, ...]) -> Iterator[Any]:
    """The nearest elements with these tags, through any wrapper. A fallback repeats what stands beside it."""
    for child in element:
        if _tag(child) in tags:
            yield child
        elif _tag(child) != "Fallback":
            yield from _children(child, tags)


def _text(element: Any) -> str:
    """The text of a paragraph, with `~~` around what is struck out, hidden or marked as deleted."""
    tag = _tag(element)
    if tag in ("t", "delText"):
        return str(element.text or "")
    if tag in ("txbxContent", "Fallback", "pPr", "rt"):
        return ""
    text = _SIGNS.get(tag) or "".join(map(_text, element))
    marks = (mark for own in element if tag == "r" and _tag(own) == "rPr" for mark in own)
    is_struck = tag in ("del", "moveFrom") or any(
        _tag(mark) in ("strike", "dstrike", "vanish") and _value(mark) not in ("0", "false", "off") for mark in marks
    )
    return (f"~~{text.replace('~~', '')}~~" if is_struck and text.strip() else text).replace("~~~~", "")


def _tag(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Any) -> str:
    return next((str(value) for key, value in element.attrib.items() if key.endswith("}val")), "")
