"""Workbooks and documents, built in memory."""

import io
import zipfile

import docx
import openpyxl

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def saved(file):
    output = io.BytesIO()
    file.save(output)
    return output.getvalue()


def workbook(sheets, change=None):
    """`sheets` maps names to rows. `change` is given the first sheet."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book.worksheets[0])
    return saved(book)


def document(blocks, change=None):
    """Each block is a paragraph's text or a table's rows. `change` is given the document."""
    file = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            file.add_paragraph(block)
            continue
        table = file.add_table(len(block), max(map(len, block)))
        for row, values in zip(table.rows, block, strict=True):
            for cell, value in zip(row.cells, values, strict=False):
                cell.text = str(value)
    if change:
        change(file)
    return saved(file)


def text_box(text):
    def add(file):
        lines = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in text.split("\n"))
        box = f"<w:r {WORD}><w:pict><w:txbxContent>{lines}</w:txbxContent></w:pict></w:r>"
        file.paragraphs[0]._p.append(docx.oxml.parse_xml(box))

    return add


def with_part(data, name, content):
    output = io.BytesIO(data)
    with zipfile.ZipFile(output, "a") as archive:
        archive.writestr(name, content)
    return output.getvalue()


def with_note(data, kind, text):
    """A document with a `footnote`, an `endnote` or a `comment`."""
    note = f'<w:{kind}s {WORD}><w:{kind} w:id="2"><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:{kind}></w:{kind}s>'
    return with_part(data, f"word/{kind}s.xml", note)
