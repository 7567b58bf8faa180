"""Whole games: kill turns worked out by hand, the record, the story and what a view shows."""

from math import comb

import pytest

from hpdeck.engine.players import RandomPlayer
from hpdeck.engine.record import Ending
from hpdeck.engine.rulebook import Lineup, Setup
from tests.movic.decks import RULES, goldfish, lineup, pilots
from tests.movic.scenario import DUMBLEDORE, DURSLEY, G23, G32, G43, GRYFFINDOR, POOL, S23, S32, SLYTHERIN, TROLL, Scene

FIRST, SECOND = 0, 1
ONE_DROPS = dict.fromkeys((G32, G23, S32, S23, "S01-003", "S02-005", "01-044", "01-067", "01-028", "01-031"), 2)


@pytest.mark.parametrize(
    ("partner", "copies", "first", "kill_turn"),
    [
        # One card number means one attacker, which hits on each of the four turns after it is played.
        (SLYTHERIN, {G32: 50}, FIRST, 5),
        (SLYTHERIN, {G43: 50}, FIRST, 6),
        (SLYTHERIN, {TROLL: 50}, FIRST, 7),
        # The MP card, or a Teacher's discount, plays it a turn sooner, and both together two.
        (SLYTHERIN, {TROLL: 50}, SECOND, 6),
        (DUMBLEDORE, {"01-052": 50}, FIRST, 6),
        (DUMBLEDORE, {"01-052": 50}, SECOND, 5),
        # The Partner readies it once, for a second hit.
        (GRYFFINDOR, {G32: 50}, FIRST, 4),
        # One on turn 1 and two on turn 2: a hit on turn 2, and three on turn 3.
        (SLYTHERIN, ONE_DROPS, FIRST, 3),
    ],
)
def test_kill_turns(partner, copies, first, kill_turn):
    for seed in range(20):
        record = goldfish(lineup(partner, copies), seed, first)
        assert (record.winner, len(record.turns)) == (0, kill_turn)


def test_a_deck_that_cannot_hit_stops_at_the_turn_limit():
    record = goldfish(lineup(DURSLEY, {"01-053": 50}), max_turns=12)
    assert (record.ending, record.winner, len(record.turns)) == (Ending.TURN_LIMIT, None, 12)


@pytest.mark.parametrize(("first", "winner", "turns"), [(FIRST, 1, 41), (SECOND, 0, 40)])
def test_whoever_goes_first_runs_out_of_cards_first(first, winner, turns):
    record = goldfish(lineup(DURSLEY, {"01-053": 50}), first=first, max_turns=99)
    assert (record.winner, len(record.turns)) == (winner, turns)


@pytest.mark.parametrize("copies", [{G32: 3}, {G32: 9}, {GRYFFINDOR: 25, "MP-001": 25}, {"01-075": 400}])
def test_illegal_decks_play_to_an_end(copies):
    assert goldfish(lineup(TROLL, copies)).winner != 0


def test_the_record_of_each_turn():
    record = goldfish(lineup(SLYTHERIN, {TROLL: 50}), first=SECOND)
    assert record.opening_hand == [TROLL] * 7
    assert [turn.resources for turn in record.turns[:3]] == [2, 3, 3]
    assert [turn.spent for turn in record.turns[:2]] == [0, 3]
    assert [turn.played for turn in record.turns[:3]] == [[], [TROLL], []]
    assert [turn.in_play for turn in record.turns[:2]] == [0, 1]
    assert [len(turn.held) for turn in record.turns[:2]] == [7, 6]
    assert [len(turn.unaffordable) for turn in record.turns[:2]] == [7, 0]
    assert [turn.damage for turn in record.turns] == [0, 0, 1, 1, 1, 1]
    assert record.damage_by_card == {TROLL: 4}
    assert not any(turn.shortage for turn in record.turns)


def test_a_card_played_on_the_opponents_turn_is_recorded():
    reparo, story = "S01-011", []
    table = RULES.table(Setup(lineup(GRYFFINDOR, {G23: 10, G43: 10, reparo: 30}), lineup(SLYTHERIN, ONE_DROPS)))
    records = [table.play(pilots(table), seed, narrator=story.append) for seed in range(10)]
    told = sum(line.startswith(f"  Player 1 uses {reparo}") for line in story)
    assert sum(turn.played.count(reparo) for record in records for turn in record.turns) == told > 0


def test_a_hand_without_mp_icons_is_a_shortage():
    assert goldfish(lineup(SLYTHERIN, {"01-006": 50})).turns[0].shortage == "amount"


def test_opening_hands_follow_the_hypergeometric_odds():
    deck, games = lineup(SLYTHERIN, {G32: 4, TROLL: 46}), 2000
    table, players = RULES.table(Setup(deck, mulligan=False, max_turns=0)), [RandomPlayer(0)]
    seen = sum(G32 in table.play(players, seed).opening_hand for seed in range(games))
    assert seen / games == pytest.approx(1 - comb(46, 7) / comb(50, 7), abs=0.035)


def test_the_story_has_a_heading_for_each_turn_and_ends_with_the_win():
    story = []
    goldfish(lineup(SLYTHERIN, ONE_DROPS), narrator=story.append)
    headings = [line for line in story if not line.startswith(" ")]
    assert headings[:4] == ["Set-up", "Turn 1: Player 1", "Turn 1: Goldfish", "Turn 2: Player 1"]
    assert story[-1].endswith("Player 1 wins.")


def test_a_viewer_is_not_told_the_other_hand():
    never_played = Lineup(POOL[SLYTHERIN], (POOL["01-001"],) * 50)
    table = RULES.table(Setup(lineup(SLYTHERIN, {TROLL: 50}), never_played))
    story = []
    table.play((RandomPlayer(0), table.pilot(1, "quick")), 0, narrator=story.append, viewer=0)
    named = [line for line in story if "01-001" in line]
    assert named
    assert all("discards" in line or "flips" in line for line in named)


def test_before_life_is_dealt_a_view_does_not_show_it_as_lost():
    scene = Scene(life=0)
    scene.game.turn = 0
    assert "Life" not in str(scene.game.board(0))


def test_a_view_shows_the_own_hand_and_only_counts_the_rest():
    scene = Scene(
        hand=f"{G32} {G32}", deck=G23, life=G43, opponent={"hand": S32, "deck": S23, "main": f"{TROLL}*", "mp": 2}
    )
    rows = dict(scene.game.board(0))
    assert rows["Your hand"] == [f"2× {G32} Seamus Finnigan (cost 1, 3/2)"]
    assert rows["Opponent's Main"] == [f"{TROLL} Troll 6/2 (rested)"]
    assert rows["Opponent"][1:4] == ["3 Life", "2 of 2 MP", "hand 1"]
    assert not any(hidden in str(rows) for hidden in (G23, G43, S32, S23))


def test_a_chosen_hand_is_dealt_and_filled_up_from_the_rest():
    table = RULES.table(Setup(lineup(SLYTHERIN, {G32: 2, G23: 1, TROLL: 47}), mulligan=False, max_turns=0))
    for seed in range(5):
        hand = table.play([RandomPlayer(0)], seed, hand=[G32, G32, G23]).first_hand
        assert sorted(hand) == sorted([G32, G32, G23, *[TROLL] * 4])
    with pytest.raises(ValueError, match="cannot deal"):
        table.deal(0, hand=[G23, G23])
