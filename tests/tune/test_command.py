"""`hpdeck tune`: what it says, and the files that it writes and leaves alone."""

from pathlib import Path

import pytest

import hpdeck
from hpdeck.reports.terminal import columns
from tests.tune.test_search import CHARMS, DAY, RAVEN, WOLF, deck

RUN = ("tune", "my.txt", "--seed", 1, "--budget", 1_500, "--jobs", 1, "--on", DAY)


@pytest.fixture(autouse=True)
def my_deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hpdeck.save_deck(deck({"Take Root": 2, "Transfiguration": 2}, side={"Giant Squid": 2}), "my.txt")
    return hpdeck.load_deck("my.txt")


def words(text):
    return " ".join(text.split())


def test_a_gain_is_told_with_its_interval_changes_plot_and_what_was_left_alone(cli, sums, my_deck):
    sums.worths = {WOLF: 2, RAVEN: -2}
    before = Path("my.txt").read_bytes()
    run = cli(*RUN, "-o", "new.txt", "--html", "new.html")
    result = hpdeck.tune(my_deck, seed=1, budget=1_500, on=DAY)

    assert (run.code, run.out) == (0, hpdeck.to_text(result) + "\n")
    assert f"wins {-result.change.value:.2f} turns sooner (95% interval {-result.change.high:.2f} to" in words(run.out)
    assert f"{WOLF} +2 2 → 4" in words(run.out)
    assert "a goldfish cannot judge them (--field can): Take Root" in words(run.out)
    assert "By number of Lessons" in run.out and "█" in run.out
    assert max(map(columns, run.out.splitlines())) <= 80
    assert "Confirming" in run.err
    assert (hpdeck.load_deck("new.txt").main, Path("my.txt").read_bytes()) == (result.tuned.main, before)
    assert "<polyline" in Path("new.html").read_text("utf-8")


def test_the_json_has_the_verdict_the_changes_and_their_effect(cli, sums, my_deck):
    sums.worths = {WOLF: 2}
    data = cli(*RUN, "--json").json

    assert data == hpdeck.to_json(hpdeck.tune(my_deck, seed=1, budget=1_500, on=DAY))
    assert (data["verdict"], data["changes"][WOLF], sum(data["changes"].values())) == ("better", 2, 0)
    assert data["change"]["low"] < data["change"]["value"] < data["change"]["high"] < 0


def test_one_opponent_gives_a_sideboard_plan(cli, sums):
    sums.worths = {"Giant Squid": 4, RAVEN: -4}
    free, bound = (words(cli(*RUN, "--against", "my.txt", *flag).out) for flag in ([], ["--side-only"]))

    assert "A sideboard plan" in free and "Your sideboard lacks" in free
    assert "Giant Squid +2 0 → 2 from the sideboard" in bound and "lacks" not in bound


def test_the_field_is_the_formats_own(cli, sums):
    names = [opponent["name"] for opponent in cli(*RUN, "--field", "--budget", 100, "--json").json["opponents"]]

    assert names == [each.name for each in hpdeck.field_decks("revival")]


def test_finding_nothing_is_an_answer(cli, sums, my_deck):
    run = cli(*RUN, "-o", "new.txt")

    assert (run.code, "Nothing better found" in run.out, "unchanged" in run.err) == (0, True, True)
    assert hpdeck.diff_decks(my_deck, hpdeck.load_deck("new.txt")) == []
    assert "No card was free to change" in cli(*RUN, "--lock", f"-t:lesson or {CHARMS} or Transfiguration").out


@pytest.mark.parametrize("played", [0, 1_200])
def test_ctrl_c_gives_the_best_so_far_marked_unconfirmed(cli, sums, played):
    sums.worths, sums.stop_after = {WOLF: 2}, played
    run = cli(*RUN, "-o", "new.txt")

    assert (run.code, "unconfirmed" in run.out, "sooner" in run.out) == (130, True, False)
    assert hpdeck.load_deck("new.txt").main[WOLF] == (4 if played else 2)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["-o", "my.txt", "--force"], "a file that this run needs"),
        (["--html", "my.txt", "--force"], "a file that this run needs"),
        (["-o", "other.txt", "--against", "other.txt", "--force"], "a file that this run needs"),
        (["-o", "other.txt", "--collection", "other.txt", "--force"], "a file that this run needs"),
        (["-o", "other.txt"], "exists already"),
        (["-o", "nowhere/new.txt"], "a folder that exists"),
        (["-o", "-"], "name of a file"),
    ],
)
def test_a_file_in_the_way_is_refused_before_any_game(cli, sums, my_deck, options, complaint):
    hpdeck.save_deck(my_deck, "other.txt")
    run = cli(*RUN, *options)

    assert (run.code, complaint in words(run.err), sums.games) == (2, True, [])


def test_real_games_repair_a_deck_with_the_wrong_lessons(cli):
    spoilt = hpdeck.change_deck(
        hpdeck.new_deck(example="classic"), remove=["12 Care of Magical Creatures"], add=["12 Potions"]
    )
    hpdeck.save_deck(spoilt, "spoilt.txt")
    data = cli("tune", "spoilt.txt", "--budget", 400, "--effort", "quick", "--seed", 1, "--jobs", 2, "--json").json

    assert data["verdict"] == "better"
    assert data["changes"]["Potions"] <= -6
    assert data["changes"]["Care of Magical Creatures"] >= 5
