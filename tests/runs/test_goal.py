from dataclasses import replace
from math import comb

import pytest

import hpdeck
from hpdeck import UsageError, goldfish, to_json, to_text
from hpdeck.engine.rulebook import Goal
from hpdeck.legality.formats import format_for
from hpdeck.legality.schema import Change
from tests.runs.scripted import LESSON, RAVEN, SPELL, TROLL, deck, game, turn


def test_a_goal_is_reached_when_its_last_part_is(engine):
    engine.repeat(
        game([turn(played=[RAVEN]), turn(played=[SPELL], resources=3), turn(resources=1)]),
        game([turn(played=[SPELL], resources=4), turn(), turn(played=[TROLL])]),
        game([turn(played=[SPELL, RAVEN], resources=2)]),
        game([turn(held=[SPELL, RAVEN], resources=3)], winner=1),
    )
    result = goldfish(deck(), games=4, turns=3, goal=["t:creature", SPELL, "Power >= 3"])

    assert to_json(result)["goal"]["by_turn"] == {"1": 0, "2": 0.25, "3": 0.5}
    assert (result.goal.median_turn, result.goal.won_first) == (3, 0.25)
    assert engine.goals == {None, Goal((frozenset({RAVEN, TROLL}), frozenset({SPELL})), 3)}
    assert "reaches it by turn 3 in 50% of games" in to_text(result)


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("Norbert", "fits no card in the main deck"),
        ("Hermione Granger", "starts in play"),
        ("power<3", "power>=N"),
        ("Accio power>=3", "on its own"),
        (" ", "cannot read"),
    ],
)
def test_a_goal_that_cannot_be_meant_is_refused(engine, goal, cause):
    with pytest.raises(UsageError, match=cause):
        goldfish(deck(), goal=goal)


def near(share, games):
    return pytest.approx(share, abs=4 * (share * (1 - share) / games) ** 0.5)


def test_with_no_searches_or_draws_a_movic_goal_agrees_with_the_odds():
    # A 1-cost Character with no ability, among cards too dear to matter in three turns.
    own = hpdeck.parse_deck("Partner:\n1 Pt003\nMain deck:\n4 S01-007\n46 01-009\n")
    no_mulligans = replace(format_for(own), changes=(*format_for(own).changes, Change(mulligan=False)))
    goal = goldfish(own, goal="S01-007", games=400, seed=1, turns=3, effort="quick", format=no_mulligans).goal

    for by_turn in (1, 2, 3):
        exact = float(hpdeck.odds(own, "S01-007", by_turn=by_turn).probability)
        assert goal.drawn_by_turn[by_turn] == exact
        assert goal.by_turn[by_turn] == near(exact, 400)


def test_a_wizards_goal_counts_the_action_that_can_draw():
    own = deck({"Charms": 4, TROLL: 56}, leader="Ron Weasley")
    goal = goldfish(own, goal="t:lesson", games=400, seed=1, turns=1, format="classic").goal

    # Seven cards, the turn's draw, and one Action to draw with before the other must play it.
    assert goal.by_turn[1] == near(1 - comb(56, 9) / comb(60, 9), 400)


def test_power_comes_at_a_lesson_an_action():
    goal = goldfish(deck({LESSON: 60}, leader="Ron Weasley"), goal="power>4", games=3, turns=4, effort="quick").goal
    assert goal.by_turn == {1: 0, 2: 0, 3: 1, 4: 1}
