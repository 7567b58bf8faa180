import csv
import re

import pytest

from hpdeck.decks.deck import Zone
from hpdeck.decks.reading import parse_deck
from hpdeck.reports.event_page import piles
from tests.event.forms import LEGAL, SHORT, form
from tests.legality.lists import DAY, wizards


@pytest.fixture
def event(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(rows, *options):
        (tmp_path / "form.csv").write_bytes(form(["Player", "Decklist"], *rows).encode())
        return cli("event", "form.csv", "--format", "revival", "--on", DAY, *options)

    return run


def test_exit_status_is_1_unless_every_list_is_legal(event):
    assert event([["Player 1", LEGAL]]).code == 0
    assert event([["Player 1", LEGAL], ["Player 2", SHORT]]).code == 1
    assert event([["Player 1", LEGAL], ["Player 2", ""]]).code == 1


def test_the_report_has_a_table_messages_and_the_field(event):
    out = event([["Player 1", LEGAL], ["Player 2", SHORT], ["Player 1", LEGAL]]).out
    assert re.findall(r"(?m)^(Player \d) +Hermione Granger +(\w+) +[0-9a-f]+$", out) == [
        ("Player 2", "illegal"),
        ("Player 1", "legal"),
    ]
    assert "Player 1: Submitted twice." in out
    assert "Player 2, your list is not legal" in out
    assert "Player 1, your list" not in out
    assert re.search(r"(?m)^Accio +2 +8$", out)
    assert max(map(len, out.splitlines())) <= 80


def test_json_and_csv_carry_the_verdicts_and_the_roster(event, tmp_path):
    (tmp_path / "roster.txt").write_text("Player 1\nPlayer 3\n")
    run = event([["Player 1", wizards("5 Accio")]], "--json", "--csv", "out.csv", "--roster", "roster.txt")
    (player,) = run.json["players"]
    assert (player["verdict"], player["main"], run.json["not_submitted"]) == (
        "illegal",
        {"Accio": 5, "Charms": 55},
        ["Player 3"],
    )
    assert "- Line 4: 5 copies of Accio; revival allows 4. Remove 1 copy." in player["message"]
    with (tmp_path / "out.csv").open(newline="") as file:
        rows = [(row["player"], row["verdict"], row["problems"]) for row in csv.DictReader(file)]
    assert rows == [("Player 1", "illegal", "copy-limit"), ("Player 3", "not submitted", "")]


def test_strangers_text_stays_text(event, tmp_path):
    names = ["=1+1", "@SUM(A1)", "<script>alert(1)</script>", "\x1b[2J[bold]プレイヤー\u202e"]
    run = event([[name, wizards("4 <img src=x>")] for name in names], "--csv", "out.csv", "--html", "out.html")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert not re.search("<script|<img|\x1b|\u202e", page)
    assert not re.search("\x1b|\u202e", run.out)
    assert "[bold]プレイヤー" in run.out
    with (tmp_path / "out.csv").open(newline="", encoding="utf-8-sig") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1+1" in cells
    assert not any(cell.startswith(("=", "@", "+", "-")) for cell in cells)


def test_the_page_is_self_contained_with_a_sheet_for_each_player(event, tmp_path):
    event([["Player 1", LEGAL], ["Player 2", SHORT], ["Player 3", ""]], "--html", "out.html")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert page.count('<section class="sheet"') == 3
    assert re.findall(r"Main deck: (\d+)", page) == ["60", "59"]
    assert not re.search(r'src=|href="[^#]|url\(|@import', page)


def test_a_sheet_sorts_by_type_and_name_and_adds_up_repeated_lines():
    deck = parse_deck(wizards("1 Stupefy", "2 Zzyzx the Unprinted", "2 Accio", "4 Doxy", "1 accio"))
    assert [(pile.title, pile.total, pile.cards) for pile in piles(deck, Zone.MAIN)] == [
        ("Lesson", 50, [("Charms", 50)]),
        ("Creature", 4, [("Doxy", 4)]),
        ("Spell", 4, [("Accio", 3), ("Stupefy", 1)]),
        ("Not identified", 2, [("Zzyzx the Unprinted", 2)]),
    ]


def test_the_form_is_never_overwritten_by_the_report(event, tmp_path):
    assert event([["Player 1", LEGAL]], "--csv", "./form.csv").code == 2
    assert "Decklist" in (tmp_path / "form.csv").read_text()


def test_a_rerun_takes_no_report_for_a_submission_and_overwrites_no_list(cli, tmp_path):
    (tmp_path / "Player 1.txt").write_text(LEGAL)
    for _ in range(2):
        run = cli("event", tmp_path, "--json", "--csv", tmp_path / "out.csv", "--html", tmp_path / "out.html")
        assert [player["player"] for player in run.json["players"]] == ["Player 1"]
    assert cli("event", tmp_path).code == 0
    assert cli("event", tmp_path, "--csv", tmp_path / "Player 1.txt").code == 2
    assert (tmp_path / "Player 1.txt").read_text() == LEGAL


def test_a_form_comes_from_standard_input(cli):
    run = cli("event", "-", "--json", stdin=form(["Player", "Decklist"], ["Player 1", LEGAL]))
    assert (run.code, run.json["players"][0]["player"]) == (0, "Player 1")


def test_a_title_needs_a_public_page(cli, tmp_path):
    run = cli("event", tmp_path, "--title", "Winter Cup")
    assert (run.code, "--publish" in run.err) == (2, True)
