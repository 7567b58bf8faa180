import json
import subprocess
import sys

import pytest

from hpdeck.decks.examples import example_files
from hpdeck.reports.terminal import columns
from tests.conftest import ROOT
from tests.decks.lists import HERMIONE, SIXTY

ON = ("--on", "2025-01-15")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_wizards_deck_from_nothing_to_export(cli):
    assert cli("new", "my.txt", "--format", "classic", "--starter", "hermione granger", "--name", "Toll").code == 0
    assert "4 cards; illegal in classic" in cli("add", "my.txt", "4", "Forest", "Troll").out
    added = cli("add", "my.txt", "30 CoMC", "27 Charmes")
    assert 'Read "Charmes" as Charms' in added.err
    assert "60 cards; legal in classic" in cli("remove", "my.txt", "Charms").out
    assert cli("validate", "my.txt").code == 0
    assert cli("convert", "my.txt", "--to", "untap").out.startswith("//deck-1\n4 Forest Troll\n30 Care")


@pytest.mark.parametrize("name", ["my.txt", "my.json", "my.csv"])
def test_a_movic_deck_from_nothing_to_export(cli, name):
    cli("new", name, "--game", "movic")
    cli("add", name, *(f"01-{number:03}" for number in range(1, 13)), "-n", "4", "--partner", "Pt003")
    assert cli("add", name, "2 01-013", "--json").json["legal"]
    assert len(cli("convert", name, "--to", "online-battle").json[0]["cardIds"]) == 50


@pytest.mark.parametrize("example", example_files())
def test_each_example_can_be_copied_and_shown_in_80_columns(cli, example):
    assert cli("new", "my.txt", "--from", example).code == 0
    shown = cli("show", "my.txt", "--on", "2026-05-15")
    assert (shown.code, "my.txt: illegal" in shown.out) == (0, example == "illegal")
    assert max(map(columns, shown.out.splitlines())) <= 80


def test_show_groups_and_counts(cli):
    text = f"Starter: {HERMIONE}\n{SIXTY}2 謎の呪文"
    lines = [" ".join(line.split()) for line in cli("show", "-", *ON, stdin=text).out.splitlines()]
    assert {"Main deck (62)", "Lessons (52)", "Other (2)", "2 謎の呪文 (not identified)"} <= set(lines)
    assert f"Fingerprint: {cli('show', '-', '--json', stdin=text).json['fingerprint']}" in lines


def test_diff_compares_files_of_different_kinds(cli):
    cli("new", "a.txt", "--from", "classic")
    cli("convert", "a.txt", "-o", "b.dek")
    assert cli("diff", "a.txt", "b.dek", "--json").json["same"]
    cli("add", "b.dek", "2 Accio", "--side")
    assert "Sideboard\n   +2 Accio\n" in cli("diff", "a.txt", "b.dek").out


def test_diff_compares_two_decks_of_one_file(cli, folder):
    saved = [{"name": "A", "cardIds": ["01-072"]}, {"name": "B", "cardIds": ["01-072"] * 3}]
    (folder / "all.json").write_text(json.dumps(saved))
    assert cli("diff", "all.json", "all.json", "--deck", "A", "--deck", "B", "--json").json["changes"] == [
        {"zone": "main", "id": "01-072", "name": "Hedwig", "before": 1, "after": 3}
    ]


def test_a_name_cannot_add_lines(cli):
    assert cli("new", "--name", "Toll\n4 Accio").out.startswith("Name: Toll 4 Accio\n")


def test_add_is_a_filter_on_standard_input(cli):
    assert cli("add", "-", "Accio", stdin="# mine\r\n3 Accio\r\n").out == "# mine\r\n4 Accio\r\n"


def test_convert_reports_on_standard_error_and_keeps_unknown_cards(cli):
    run = cli("convert", "-", "--to", "csv", stdin="Name: Toll\n2 Pet Wombat\n")
    assert (run.code, run.out) == (0, "count,name,set,zone\n2,Pet Wombat,,main\n")
    assert "standard input:2: error" in run.err
    assert '"Toll" is not kept' in run.err


@pytest.mark.parametrize(
    "command",
    [
        ("new", "my.txt"),
        ("new", "other.txt", "--from", "nothing"),
        ("new", "other.txt", "--from", "movic", "--format", "classic"),
        ("new", "other.txt", "--format", "classic", "--game", "movic"),
        ("convert", "my.txt", "--to", "csv", "-o", "./my.txt"),
        ("convert", "my.txt"),
        ("add", "my.txt"),
        ("add", "my.txt", "Fang", "--on", "someday"),
        ("add", "my.txt", "Fang", "--format", "modern"),
        ("add", "my.txt", "Fang", "--count", "0"),
        ("show", "missing.txt"),
        ("diff", "-", "-"),
    ],
)
def test_bad_usage_exits_2_and_touches_nothing(cli, folder, command):
    (folder / "my.txt").write_text("4 Accio\n")
    run = cli(*command)
    assert (run.code, run.out, run.err[:7]) == (2, "", "error: ")
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"my.txt": "4 Accio\n"}


def test_force_converts_in_place(cli, folder):
    (folder / "my.txt").write_text("4 Accio\n")
    cli("convert", "my.txt", "--to", "csv", "-o", "my.txt", "--force")
    assert (folder / "my.txt").read_text().startswith("count,")


def test_a_clean_list_is_read_without_the_slow_imports():
    script = (
        "import sys; from hpdeck.decks.examples import example_deck; example_deck('revival'); example_deck('movic');"
        "print([name for name in ('rapidfuzz', 'xml.sax', 'hpdeck.decks.spreadsheet') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "[]\n"


@pytest.mark.parametrize(("example", "card", "game"), [("movic", "Accio", "wizards"), ("revival", "01-003", "movic")])
def test_a_card_of_the_other_game_is_not_taken_for_a_misspelling(cli, tmp_path, example, card, game):
    cli("new", tmp_path / "deck.txt", "--from", example)
    run = cli("add", tmp_path / "deck.txt", card)

    assert run.code == 2
    assert f"a card of the other game, {game}" in run.err
