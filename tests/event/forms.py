import csv
import io

from hpdeck.analysis.event.check import check_event
from tests.legality.lists import DAY, wizards

LEGAL = wizards("4 Accio")
SHORT = wizards("4 Accio", size=59)


def form(*rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def check_form(folder, text, encoding="utf-8", **options):
    (folder / "form.csv").write_bytes(text.encode(encoding))
    return check_event(folder / "form.csv", on=DAY, **options)


def verdicts(report):
    return [(entrant.player, entrant.verdict) for entrant in report.entrants]
