import json

import pytest

from tests.conftest import ROOT
from tests.legality.lists import DAY, MOVIC_FILLER, movic, wizards


def test_json_has_the_fixed_keys(cli):
    run = cli("validate", "-", "--on", DAY, "--json", stdin=wizards("5 Accio", side=["2 Potions"]))
    (deck,) = run.json
    expected = {
        "file": "-",
        "game": "wizards",
        "format": "revival",
        "on": DAY,
        "verdict": "illegal",
        "legal": False,
        "leader": "Hermione Granger",
        "main": {"Accio": 5, "Charms": 55},
        "side": {"Potions": 2},
    }
    assert expected.items() <= deck.items()
    problem = {"code": "copy-limit", "severity": "error", "cards": ["Accio"], "lines": [4], "suggestions": []}
    assert problem.items() <= deck["problems"][0].items()
    assert (run.code, run.err) == (1, "")


@pytest.mark.parametrize(
    ("text", "options", "code"),
    [
        (wizards("4 Stupify"), [], 0),
        (wizards("4 Stupify"), ["--strict"], 1),
        (wizards("4 Zzyzx the Unprinted"), [], 1),
        (wizards(starter=None), ["--starter", "dean thomas"], 0),
        (movic(partner=None), ["--partner", "Pt003"], 0),
        (wizards(), ["--format", "movic"], 2),
        (wizards(), ["--format", "modern"], 2),
        (wizards(), ["--on", "03/04/2024"], 2),
    ],
)
def test_exit_status(cli, text, options, code):
    assert cli("validate", "-", *options, stdin=text).code == code


def test_a_message_gives_the_place_the_rule_and_the_fix(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deck.txt").write_text(wizards("4 Scribblifors", "9 Transfiguration"))
    assert cli("validate", "deck.txt", "--on", DAY).out.splitlines() == [
        "error[banned]: Scribblifors is banned in revival since 2024-06-01.",
        "  --> deck.txt:4",
        "    4 | 4 Scribblifors",
        "  fix: Replace every copy.",
        "",
        "deck.txt: illegal in revival on 2024-11-15 (ban list of 2024-06-01)",
        "  Hermione Granger; 60 cards; 1 error",
        "  It is legal in classic.",
    ]


def test_cannot_tell_is_not_called_illegal(cli):
    out = cli("validate", "-", stdin=wizards("4 Zzyzx the Unprinted")).out
    assert "Cannot tell" in out
    assert "illegal" not in out


def test_output_fits_eighty_columns(cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert max(map(len, cli("validate", "examples").out.splitlines())) <= 80


@pytest.mark.parametrize("content", [None, b"", b" \n", bytes(range(256))], ids=["missing", "empty", "blank", "binary"])
def test_an_unreadable_file_gets_one_line_and_exit_2(cli, tmp_path, content):
    if content is not None:
        (tmp_path / "deck.txt").write_bytes(content)
    run = cli("validate", tmp_path / "deck.txt")
    assert (run.code, run.out, len(run.err.splitlines())) == (2, "", 1)
    assert "deck.txt" in run.err


def test_one_unreadable_file_does_not_stop_a_folder(cli, tmp_path):
    (tmp_path / "late").mkdir()
    (tmp_path / "a.txt").write_bytes(bytes(range(256)))
    (tmp_path / "b.txt").write_text(wizards(starter="Ron Weasley"))
    (tmp_path / "late" / "c").write_text(movic())
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    (tmp_path / "house.toml").write_text('extends = "classic"')
    run = cli("validate", tmp_path, "--json")
    assert [(deck["game"], deck["verdict"]) for deck in run.json] == [("wizards", "illegal"), ("movic", "legal")]
    assert (run.code, len(run.err.splitlines())) == (2, 1)
    assert "2 decks: 1 illegal and 1 legal; 1 more could not be checked" in cli("validate", tmp_path).out


def test_an_empty_folder_is_not_a_pass(cli, tmp_path):
    assert cli("validate", tmp_path).code == 2


def test_each_deck_of_a_file_gets_a_verdict(cli):
    cards = (MOVIC_FILLER * 4)[:50]
    decks = [{"name": name, "partnerId": "Pt003", "cardIds": cards[:size]} for name, size in (("A", 50), ("B", 49))]
    run = cli("validate", "-", "--json", stdin=json.dumps(decks))
    assert [(deck["name"], deck["verdict"]) for deck in run.json] == [("A", "legal"), ("B", "illegal")]
    assert cli("validate", "-", "--deck", "A", stdin=json.dumps(decks)).code == 0


def test_the_verdict_names_an_organisers_format_and_its_bans(cli, tmp_path):
    (tmp_path / "house.toml").write_text('name = "League"\nextends = "revival"\nbanned = ["Accio"]')
    out = cli("validate", "-", "--format", tmp_path / "house.toml", "--on", DAY, stdin=wizards("1 Accio")).out
    assert "illegal in League" in out
    assert "revival ban list of 2024-06-01, with changes" in out
