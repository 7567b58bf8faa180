import csv
import io
import zipfile

from hpdeck.analysis.event.check import check_event
from tests.legality.lists import DAY, wizards

LEGAL = wizards("4 Accio")
SHORT = wizards("4 Accio", size=59)
BANNED = wizards("2 Peeves")


def form(*rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def check_form(folder, text, encoding="utf-8", **options):
    return check_file(folder, "form.csv", text.encode(encoding), **options)


def workbook(*rows, **more_sheets):
    import openpyxl

    book, saved = openpyxl.Workbook(write_only=True), io.BytesIO()
    for name, sheet_rows in {"Responses": rows, **more_sheets}.items():
        sheet = book.create_sheet(name)
        for row in sheet_rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def zipped(files):
    """Each file is saved a minute after the one before."""
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for minute, (name, content) in enumerate(files.items()):
            member = zipfile.ZipInfo(name, (2024, 11, 1, 9, minute % 60, 0))
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def check_file(folder, name, content, **options):
    (folder / name).write_bytes(content)
    return check_event(folder / name, **{"on": DAY, **options})


def verdicts(report):
    return [(entrant.player, entrant.verdict) for entrant in report.entrants]
