import re

import pytest

from hpdeck.analysis.event.standings import read_standings
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.reading import load_deck
from hpdeck.errors import DeckFileError
from tests.event.forms import BANNED, LEGAL, form, workbook
from tests.legality.lists import DAY, wizards


@pytest.fixture
def event(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(rows, *options, headings=("Player", "Decklist")):
        (tmp_path / "form.csv").write_bytes(form(headings, *rows).encode())
        return cli("event", "form.csv", "--format", "revival", "--on", DAY, *options)

    return run


def test_saved_lists_are_the_same_decks_with_the_same_verdicts(event, cli, tmp_path):
    rows = [["P 1", wizards("4 stupify", side=["2 Fumos"])], ["P 2", BANNED], ["P 3", LEGAL + "-1 Accio"], ["P 4", ""]]
    players = {each["player"]: each for each in event(rows, "--lists", "out/clean", "--json").json["players"]}
    again = {each["player"]: each for each in cli("event", "out/clean", "--on", DAY, "--json").json["players"]}
    assert {name: each["verdict"] for name, each in again.items()} == {
        "P 1": "legal",
        "P 2": "illegal",
        "P 3": "unverified",
    }
    assert all(each["fingerprint"] == players[name]["fingerprint"] for name, each in again.items())
    assert again["P 1"]["problems"] == []


def test_any_names_give_files_of_their_own_inside_the_folder(event, tmp_path):
    names = ["../up", "a/b", "a\\b", "CON", ".hidden", "Owl", "owl", "x" * 300, "プレイヤー"]
    lists = [wizards(f"{copies} Potions") for copies in range(1, len(names) + 1)]
    event(zip(names, lists, strict=True), "--lists", "clean")
    assert len({fingerprint(load_deck(path)) for path in (tmp_path / "clean").glob("[!.]*.txt")}) == len(names)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["clean", "form.csv"]


def test_a_saved_list_is_replaced_only_while_nobody_has_edited_it(event, tmp_path):
    assert [event([["P 1", text]], "--lists", "clean").code for text in (BANNED, LEGAL)] == [1, 0]
    saved = tmp_path / "clean" / "P 1.txt"
    saved.write_text(edited := saved.read_text().replace("Accio", "Fumos"))
    assert (event([["P 1", LEGAL]], "--lists", "clean").code, saved.read_text()) == (2, edited)
    assert event([["P 1", LEGAL]], "--lists", "clean", "--force").code == 0
    assert "P 1.txt" in event([["P 2", LEGAL]], "--lists", "clean").err


def test_saved_lists_neither_replace_submissions_nor_become_them(cli, tmp_path):
    (tmp_path / "P 1.txt").write_text(LEGAL)
    assert cli("event", tmp_path, "--lists", tmp_path, "--force").code == 2
    assert cli("event", tmp_path / "P 1.txt", "--lists", tmp_path, "--force").code == 2
    for _ in range(2):
        run = cli("event", tmp_path, "--lists", tmp_path / "clean", "--publish", tmp_path / "out.html", "--json")
        assert len(run.json["players"]) == 1
    assert (tmp_path / "P 1.txt").read_text() == LEGAL


def test_the_public_page_has_placings_names_and_charts_and_nothing_private(event, tmp_path):
    (tmp_path / "places.csv").write_text("Rank,Name,Record\n2,player 1,2-1\n1,Player 2,3-0\n3,Player 9,0-3\n")
    rows = [
        ["p1@example.org", "Player 1", "<i>Owls</i>", BANNED],
        ["p2@example.org", "Player 2", "Ask p2@example.org", LEGAL],
        ["p3@example.org", "", "", wizards("2 my secret words", starter="Dean Thomas")],
    ]
    run = event(
        rows, "--publish", "out.html", "--standings", "places.csv", headings=["Email", "Name", "Deck name", "List"]
    )
    page = (tmp_path / "out.html").read_text("utf-8")
    assert re.findall(r'<td class="player">.*?<bdi>(.*?)<', page) == ["Player 2", "Player 1", "Player 9", "Anonymous"]
    assert "&lt;i&gt;Owls" in page and "<b>2</b> Peeves" in page and "3-0" in page
    assert re.search(r'Hermione Granger</th>.*width="66.7%".*2 \(67%\)', page)
    assert not re.search(r"example\.org|legal|unverified|banned|secret|form\.csv|<script|src=|href=\"[^#]", page)
    assert "Player 9" in run.out and "not known to be legal" in run.err


@pytest.mark.parametrize(
    "content",
    [
        b"Player 1\nPlayer 2\n",
        b"Winter Cup\n2nd - Player 2 (2-1)\n1st - Player 1 (3-0)\n",
        b"1. Player 1\r\n2. Player 2\r\n",
        b"2,Player 2\n1,Player 1\n",
        b"Player 2,2\nPlayer 1,1\n",
        b"Cup;;\nPlayer;Points;Placing\nPlayer 2;3;2-4\nPlayer 1;9;1st\nPlayer 3;0;dropped\n",
        b"Name,Points\nPlayer 1,9\nPlayer 2,3\n",
        "順位\tプレイヤー名\n２位\tPlayer 2\n１位\tPlayer 1\n".encode(),
        workbook(["#", "Name"], [1, "Player 1"], [2, "Player 2"]),
    ],
    ids=range(9),
)
def test_standings_as_people_and_programs_write_them(tmp_path, content):
    (tmp_path / "standings").write_bytes(content)
    assert [(each.place, each.player) for each in read_standings(tmp_path / "standings")] == [
        (1, "Player 1"),
        (2, "Player 2"),
    ]


@pytest.mark.parametrize("text", ["", "Name,Points\nP 1,3\nP 2,9\n", "P 1,9\nP 2,6\n", "Place,Name\n1.5x,P 1\n"])
def test_standings_that_give_no_sure_order_are_refused(tmp_path, text):
    (tmp_path / "standings").write_text(text)
    with pytest.raises(DeckFileError, match="cannot read the standings"):
        read_standings(tmp_path / "standings")
