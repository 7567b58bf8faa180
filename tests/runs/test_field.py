"""Runs against several opponents, and the pilots' efforts."""

import shutil

import pytest

from hpdeck import UsageError, compare, field_decks, goldfish, search, versus
from hpdeck.analysis.runs.matchup import arrange
from hpdeck.analysis.runs.sizing import default_games, game_cost
from tests.conftest import ROOT
from tests.runs.scripted import LESSON, RAVEN, deck, game

CLASSIC, REVIVAL, MOVIC = (ROOT / "examples" / f"{name}.txt" for name in ("classic", "revival", "movic"))


def field():
    return [deck(name="Weak", leader="Ron Weasley"), deck(name="Strong", leader="Harry Potter")]


@pytest.fixture
def beats_ron(engine):
    def script(setup, number, first):
        return game(5, winner=0 if setup.opponent and setup.opponent.leader.id == "Ron Weasley" else 1)

    engine.script = script


@pytest.mark.parametrize("run", [versus, lambda own, others, **terms: goldfish(own, against=others, **terms)])
def test_opponents_share_the_games_and_the_totals_cover_them_all(beats_ron, run):
    result = run(deck(), field(), games=41)

    assert [(each.name, each.games, each.win_rate.value, each.ahead) for each in result.matchups] == [
        ("Weak", 21, 1, "deck"),
        ("Strong", 20, 0, "opponent"),
    ]
    assert (result.games, result.outcomes.won, result.outcomes.lost) == (41, 21, 20)
    assert result.opponent.name == "2 decks"


def test_every_opponent_is_played_and_has_a_name_of_its_own(beats_ron):
    result = versus(deck(), [deck(), deck(), deck()], games=1)

    assert result.games == 3
    assert [each.name for each in result.matchups] == ["Test deck", "Test deck (2)", "Test deck (3)"]
    with pytest.raises(UsageError, match="empty"):
        versus(deck(), [])


def test_both_versions_meet_the_same_opponents(beats_ron):
    result = compare(deck(), deck(), against=field(), games=40)
    assert result.before.matchups == result.after.matchups != []


@pytest.mark.parametrize(
    ("run", "pilots"),
    [
        (lambda: goldfish(deck(), games=1), ("normal",)),
        (lambda: versus(deck(), deck(), games=1, effort="Deep"), ("deep", "deep")),
        (lambda: versus(deck(), deck(), games=1, opponent_effort="quick"), ("normal", "quick")),
    ],
)
def test_each_seat_gets_its_effort(beats_ron, engine, run, pilots):
    run()
    assert engine.seatings == {pilots}


def test_a_default_run_has_fewer_games_where_each_costs_more(engine):
    def games(turns, against=None, effort="normal"):
        engine.repeat(game(turns))
        return default_games(arrange(deck(), against, seed=None, turns=30, format=None, on=None, effort=effort))

    assert games(6) == games(30, effort="quick") == 1_000
    assert 1_000 > games(60) > games(60, deck()) >= games(60, deck(), "deep") >= 50


@pytest.mark.parametrize("costly", [("--field",), ("--goal", "t:creature"), ("--effort", "deep")])
def test_a_command_sizes_a_costly_run(engine, cli, costly):
    engine.repeat(game(100))
    assert cli("goldfish", CLASSIC, *costly, "--jobs", 1, "--json").json["games"] < 1_000


def test_a_deck_with_many_choices_to_weigh_costs_more_than_its_length_says():
    def cost_of_a_turn(cards):
        matchup = arrange(deck(cards, leader="Ron Weasley"), None, seed=None, turns=6, format=None, on=None)
        return game_cost(matchup) / 6  # neither deck can win sooner

    creatures = [card.id for card in search("t:creature l:comc cost<=4", game="wizards", limit=20)]
    assert cost_of_a_turn({LESSON: 20} | dict.fromkeys(creatures, 2)) > cost_of_a_turn({LESSON: 20, RAVEN: 40})


def test_against_repeats_and_takes_a_folder_whose_strays_are_named(beats_ron, cli, tmp_path):
    for path in (CLASSIC, MOVIC):
        shutil.copy(path, tmp_path)
    (tmp_path / "empty.txt").touch()
    run = cli("goldfish", CLASSIC, "--against", REVIVAL, "--against", tmp_path, "--games", 4, "--json")

    assert [each["file"] for each in run.json["opponents"]] == [str(REVIVAL), str(tmp_path / "classic.txt")]
    assert [each["games"] for each in run.json["matchups"]] == [2, 2]
    assert "movic.txt" in run.err and "empty.txt" in run.err
    (tmp_path / "classic.txt").unlink()
    assert "no deck that can play" in cli("versus", CLASSIC, tmp_path).err


@pytest.mark.parametrize("command", ["goldfish", "versus"])
@pytest.mark.parametrize(("path", "format"), [(CLASSIC, "classic"), (REVIVAL, "revival"), (MOVIC, "movic")])
def test_the_field_is_the_bundled_decks_of_the_format(beats_ron, cli, command, path, format):
    result = cli(command, path, "--field", "--format", format, "--games", 1, "--json").json
    assert [each["name"] for each in result["matchups"]] == [each.name for each in field_decks(format)]
