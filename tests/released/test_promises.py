"""A program written against release 7c7637c keeps working, and what it stored still opens.

Nothing in this folder is ever regenerated: additions to hpdeck pass these tests, and removals fail them.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

import hpdeck
from tests.released.survey import SESSION, options, parameters, shape
from tests.test_api import ATTRIBUTES

HERE = Path(__file__).parent
PROMISES = json.loads((HERE / "promises.json").read_text("utf-8"))


def broken(promised, found, path=""):
    """The keys that are gone or hold another kind of value. A null or an empty collection shows neither."""
    if promised is None or found is None:
        return []
    if not (isinstance(promised, dict) and isinstance(found, dict)):
        return [] if promised == found else [path]
    return [
        fault
        for key, inner in promised.items()
        for fault in (broken(inner, found.get(key), f"{path}.{key}") if key in (*found, "*") else [f"{path}.{key}"])
    ]


def test_only_a_removal_or_a_change_of_kind_is_a_break():
    promised = shape({"cards": [{"id": "a", "cost": 1}], "main": {"Accio": 4}})

    assert broken(promised, shape({"cards": [{"id": "b", "cost": None, "new": 1}], "main": {}, "more": 2})) == []
    assert broken(promised, shape({"cards": [{"id": 7}], "main": []})) == [".cards.[].id", ".cards.[].cost"]
    assert broken(promised, shape({"cards": {"id": "a"}})) == [".cards.[]", ".main"]


@pytest.mark.parametrize("name", PROMISES["calls"])
def test_a_call_takes_what_it_took(name):
    promised, now = PROMISES["calls"][name], parameters(getattr(hpdeck, name))
    added = [now[each] for each in now.keys() - promised.keys()]

    assert {each: now.get(each) for each in promised} == promised
    assert [each for each in now if now[each][0] != "KEYWORD_ONLY"] == [
        each for each in promised if promised[each][0] != "KEYWORD_ONLY"
    ]
    assert all(default is not None for _, default in added)


def test_parsed_content_may_be_named_by_a_path():
    assert hpdeck.parse_deck("4 Accio", file=Path("mine.txt")).file == "mine.txt"


def test_types_keep_their_attributes_and_errors_their_base():
    # test_api holds the objects to the manual's table, and this holds the table to the release.
    for name, attributes in PROMISES["attributes"].items():
        assert set(attributes) <= set(ATTRIBUTES[name]), name
    assert all(issubclass(getattr(hpdeck, name), hpdeck.HpdeckError) for name in PROMISES["errors"])


def test_commands_keep_their_options():
    now = options()

    for command, promised in PROMISES["options"].items():
        assert {name: now[command].get(name) for name in promised} == promised, command


def test_commands_keep_their_exit_status_and_json_keys(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "files", tmp_path / "files"))
    monkeypatch.setenv("HPDECK_HOME", str(tmp_path / "home"))

    for command in SESSION:
        promised, run = PROMISES["session"][command], cli(*command.split())
        assert run.code == promised["status"], f"{command}\n{run.err}"
        if promised["json"]:
            assert broken(promised["json"], shape(run.json)) == [], command


@pytest.mark.parametrize(
    "command", ["goldfish D", "goldfish D D", "goldfish D --against D", "goldfish D D --against D", "versus D D"]
)
def test_a_run_has_a_thousand_games_however_slow(cli, monkeypatch, command):
    asked = []

    def refuse(*decks, games, **terms):
        asked.append(games)
        raise hpdeck.UsageError("not played")

    for run in ("run_goldfish", "run_versus", "comparison.compare"):
        monkeypatch.setattr(f"hpdeck.cli.goldfish.{run}", refuse)
    monkeypatch.setattr("hpdeck.analysis.runs.sizing.game_cost", lambda matchup: 60_000)
    cli(*(HERE / "files" / "wizards.json" if word == "D" else word for word in command.split()))

    assert asked == [1_000]


@pytest.mark.parametrize("game", ["wizards", "movic"])
def test_a_json_deck_opens_whole(game):
    path = HERE / "files" / f"{game}.json"
    stored, deck = json.loads(path.read_text("utf-8")), hpdeck.load_deck(path)
    written = json.loads(hpdeck.convert_deck(deck, "json").text)

    assert deck.problems == ()
    assert hpdeck.fingerprint(deck) == stored["fingerprint"]
    assert (deck.game, deck.name, deck.format) == (game, stored["name"], stored["format"])
    assert all(written[zone] == stored[zone] for zone in ("leader", "main", "side", "token"))


def test_a_card_store_opens_whole_and_survives_another_import(tmp_path, monkeypatch):
    monkeypatch.setenv("HPDECK_HOME", str(shutil.copytree(HERE / "home", tmp_path / "home")))

    for _ in range(2):
        owl, accio, harry = map(hpdeck.find_card, ("Paper Owl", "Accio", "02-001"))
        assert (owl.cost, owl.damage, owl.health, owl.printed.rules) == (2, 1, 3, "Made-up rules.")
        assert accio.printed.rules == "More made-up rules."
        assert accio.printings[-1].set == owl.printings[0].set
        assert hpdeck.load_pool("wizards").sets[owl.printings[0].set].name == "Paper Menagerie"
        assert (harry.name, harry.ap, harry.dp, harry.printed.rules) == ("Harry Potter", 3, 4, "架空の効果。")
        assert [hpdeck.pool_status(game).imported_cards for game in ("wizards", "movic")] == [1, 1]
        hpdeck.import_cards(HERE / "files" / "cards.json")


def test_a_format_file_means_what_it_meant():
    league = hpdeck.load_format(HERE / "files" / "league.toml")
    before, after = date(2024, 12, 31), date(2025, 1, 1)

    def status(name, day):
        return league.status(hpdeck.find_card(name, game="wizards"), day)

    assert (league.name, league.game) == ("Winter League", "wizards")
    assert [status("Steelclaw", day) for day in (before, after)] == ["legal", "restricted"]
    assert [status("Forest Troll", day) for day in (before, after)] == ["banned", "legal"]
    assert status("Hermione Granger", before) == "banned as leader"
    rules = league.on(after)
    assert (rules.deck_size, rules.sideboard_size, rules.copy_limit) == (40, 10, 3)
    assert (rules.mulligan, rules.errata, rules.bans_known_through) == (True, True, date(2026, 12, 31))
    assert rules.admits("HOS") and not rules.admits("QC")
