import io

import pytest

from hpdeck.analysis.event import gathering, uploads
from hpdeck.errors import DeckFileError
from tests.event.forms import BANNED, LEGAL, check_file, form, verdicts, workbook, zipped

TWO = [("Player 1", "illegal"), ("Player 2", "legal")]


def document(text):
    import docx

    paper, saved = docx.Document(), io.BytesIO()
    for line in text.splitlines():
        paper.add_paragraph(line)
    paper.save(saved)
    return saved.getvalue()


def test_a_zip_of_lists_is_read_like_a_folder_and_never_unpacked(tmp_path):
    files = {"lists/Player 1.txt": BANNED, "lists/Player 2.txt": LEGAL, "__MACOSX/lists/._Player 1.txt": b"\0\5"}
    assert verdicts(check_file(tmp_path, "lists.zip", zipped(files))) == TWO
    assert [path.name for path in tmp_path.iterdir()] == ["lists.zip"]


def test_a_form_as_google_zips_it(tmp_path):
    text = form(["Zeitstempel", "Name", "Deck"], ["", "Player 1", BANNED], ["", "Player 2", LEGAL])
    assert verdicts(check_file(tmp_path, "Cup.csv.zip", zipped({"Cup.csv": text}))) == TWO


def test_players_send_workbooks_documents_and_zips_of_their_own(tmp_path):
    files = {
        "Player 1.docx": document(BANNED),
        "Player 2.xlsx": workbook(["Count", "Name", "Zone"], [1, "Dean Thomas", "starter"], [60, "Charms", "main"]),
        "Player 3.zip": zipped({"deck.txt": LEGAL}),
        "Player 4.zip": zipped({"deck.txt": LEGAL})[:40],
        "Player 6.xlsx": workbook(["Main deck", "Sideboard"], [LEGAL, "2 Fumos"]),
        "Player 5.odt": zipped({"mimetype": "text", "content.xml": "<a/>"}),
    }
    assert verdicts(check_file(tmp_path, "lists.zip", zipped(files))) == [
        ("Player 1", "illegal"),
        ("Player 4", "unverified"),
        ("Player 5", "unverified"),
        ("Player 2", "legal"),
        ("Player 3/deck", "legal"),
        ("Player 6", "legal"),
    ]


def test_the_later_file_in_a_zip_counts(tmp_path):
    content = zipped({"Player 1 (1).txt": LEGAL, "Player 1.txt": BANNED})
    assert verdicts(check_file(tmp_path, "lists.zip", content)) == TWO[:1]


def test_zips_within_zips_share_the_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_ARCHIVE_FILES", 3)
    inner = zipped({"deck.txt": LEGAL})
    report = check_file(tmp_path, "lists.zip", zipped({"Player 1.zip": inner, "Player 2.zip": inner}))
    assert verdicts(report) == [("Player 2", "unverified"), ("Player 1/deck", "legal")]
    monkeypatch.undo()
    for _ in range(3):
        inner = zipped({"deeper.zip": inner})
    assert "3 deep at most" in check_file(tmp_path, "lists.zip", inner).entrants[0].problems[0].message


def test_a_workbook_that_would_swell_in_memory_is_refused_unopened(tmp_path, monkeypatch):
    monkeypatch.setattr("hpdeck.decks.office.MAX_WORKBOOK_TAGS", 1000)
    with pytest.raises(DeckFileError, match="1,000 XML tags"):
        check_file(tmp_path, "form.xlsx", workbook(["Player", "List"], range(400)))


def test_more_lines_than_memory_should_hold_stop_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_EVENT_CARD_LINES", 5)
    with pytest.raises(DeckFileError, match="the limit is 5 lines"):
        check_file(tmp_path, "lists.zip", zipped({"a.txt": LEGAL, "b.txt": LEGAL}))
