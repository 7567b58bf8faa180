"""`--names`, HPDECK_NAMES and `names_in`."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import hpdeck
from hpdeck.cli.app import COMMANDS
from tests.conftest import ROOT

MOVIC, SLYTHERIN = ROOT / "examples" / "movic.txt", ROOT / "examples" / "movic-slytherin.txt"
HARRY = "ハリー・ポッター"


def english_names_in(text):
    text = " ".join(text.split())
    return [card.id for card in hpdeck.load_pool("movic") if re.search(rf"{card.id}\w? {re.escape(card.name)}", text)]


@pytest.mark.parametrize(
    "command",
    [
        ("validate", MOVIC),
        ("show", MOVIC),
        ("diff", MOVIC, SLYTHERIN),
        ("event", MOVIC),
        ("card", "01-003"),
        ("search", "harry", "--game", "movic", "--text"),
        ("stats", MOVIC),
        ("hand", MOVIC, "--seed", 1, "--hands", 9),
        ("odds", MOVIC, "t:character"),
        ("goldfish", MOVIC, "--games", 2, "--seed", 1, "--log"),
        ("goldfish", MOVIC, "--against", SLYTHERIN, "--games", 1, "--seed", 1, "--effort", "quick", "--log"),
    ],
    ids=lambda command: command[0],
)
def test_a_report_names_cards_in_the_language_asked_for(cli, command):
    japanese = cli(*command, "--names", "ja")

    assert HARRY in japanese.out
    assert english_names_in(japanese.out + japanese.err) == []
    assert english_names_in(cli(*command).out)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_the_option(cli, command):
    run = cli(command, *["status"] * (command == "pool"), "--names", "fr")

    assert (run.code, run.err) == (2, "error: the language of names must be en or ja, not 'fr'\n")


def test_the_option_outranks_the_variable(cli, monkeypatch):
    monkeypatch.setenv("HPDECK_NAMES", "ja")

    assert cli("card", "01-003").out.startswith(f"01-003 {HARRY}\n")
    assert cli("card", "01-003", "--names", "en").out.startswith("01-003 Harry Potter\n")
    monkeypatch.setenv("HPDECK_NAMES", "klingon")
    assert "HPDECK_NAMES must be en or ja" in cli("card", "Accio").err


def test_ids_and_deck_files_stay_as_they_are(cli):
    for command in (("show", MOVIC, "--json"), ("card", "01-003", "--json"), ("convert", MOVIC, "--to", "text")):
        assert cli(*command, "--names", "ja").out == cli(*command).out


def test_a_program_chooses_for_one_block_of_one_thread():
    def fix():
        return hpdeck.parse_deck("Partner: Pt001\n4 Harry Potter\n4 01-010").problems[0].fix

    assert "01-003 Harry Potter" in fix()
    with hpdeck.names_in("ja"), ThreadPoolExecutor(1) as other:
        assert f"01-003 {HARRY}" in fix()
        assert "01-003 Harry Potter" in other.submit(fix).result()
    assert "01-003 Harry Potter" in fix()


def test_a_check_sheet_shows_both_names(cli, tmp_path):
    cli("event", MOVIC, "--html", tmp_path / "check.html")

    assert f"01-003 Harry Potter / {HARRY}" in (tmp_path / "check.html").read_text("utf-8")
