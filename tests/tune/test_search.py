"""The search, on games whose best list is known."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import hpdeck
from hpdeck import UsageError, Zone, field_decks, parse_deck, to_json, validate
from hpdeck.analysis.advice.tune.survey import Survey
from hpdeck.analysis.advice.tune.tuning import budget_for, seat_for_tuning

CREATURES, CHARMS = "Care of Magical Creatures", "Charms"
RAVEN, TROLL, BOA, WOLF, MISHAP = "Curious Raven", "Forest Troll", "Boa Constrictor", "Vicious Wolf", "Magical Mishap"
FILLER = ["Surly Hound", "Scottish Stag", "Quintaped", "Guard Dog", "Mountain Troll", "Manticore", "Stupefy"]
DAY = "2026-03-15"

tune = partial(hpdeck.tune, seed=1, budget=1_500, on=DAY)


def deck(cards=(), side=(), charms=8):
    """Two each of twelve plain cards, and Lessons for the rest."""
    main = dict.fromkeys([RAVEN, TROLL, BOA, WOLF, MISHAP, *FILLER], 2) | {CHARMS: charms} | dict(cards)
    main[CREATURES] = 60 - sum(main.values())
    main, side = ("".join(f"{n} {card}\n" for card, n in dict(zone).items() if n) for zone in (main, side))
    return parse_deck(f"Starter: Hermione Granger\nMain deck:\n{main}Sideboard:\n{side}")


def lessons(result):
    return result.tuned.main.get(CREATURES, 0) + result.tuned.main.get(CHARMS, 0)


def test_it_swaps_the_worst_card_for_the_best_and_measures_the_gain(sums):
    sums.worths = {WOLF: 2, RAVEN: -2}
    result = tune(deck())

    assert (result.verdict, result.changes[WOLF], result.changes[RAVEN]) == ("better", 2, -2)
    # Each of the two places is among the first 15 in a quarter of the games, and is then 4 turns better.
    assert result.change.low < -2 < result.change.high < 0
    assert {card: result.tuned.main.get(card, 0) - deck().main[card] for card in result.changes} == result.changes
    assert validate(result.tuned, on=DAY).legal


@pytest.mark.parametrize(("copies", "best"), [(2, 20), (4, 27)], ids=["36 Lessons", "12 Lessons"])
def test_it_mends_a_count_of_lessons_that_is_far_out(sums, copies, best):
    sums.list_worth = lambda count: 5 - abs(count(CREATURES) + count(CHARMS) - best) / 2
    result = tune(deck(dict.fromkeys([RAVEN, TROLL, BOA, WOLF, MISHAP, *FILLER], copies), charms=4))

    assert abs(lessons(result) - best) <= 1
    assert min(result.by_resources, key=lambda point: point.value).count == best
    assert (result.resources_before, result.resources_after) == (60 - 12 * copies, lessons(result))


def test_it_brings_in_a_type_of_lesson_that_the_deck_lacks(sums):
    sums.list_worth = lambda count: min(count(CHARMS), 6)

    assert tune(deck(charms=0)).tuned.main[CHARMS] >= 6


def test_when_nothing_makes_a_difference_it_keeps_the_list(sums):
    result = tune(deck())

    assert (result.verdict, result.changes, result.pick, result.tuned.main) == ("undetected", {}, None, deck().main)
    assert result.change.low == result.change.value == result.change.high == 0


def test_luck_in_the_screening_is_seldom_called_a_gain(sums):
    sums.luck = 8
    results = [tune(deck(), seed=seed, budget=500) for seed in range(20)]

    assert sum(result.pick is not None for result in results) >= 5
    assert sum(result.verdict == "better" for result in results) <= 2
    assert all(result.changes == {} for result in results if result.verdict == "undetected")


def test_it_screens_quickly_and_confirms_on_fresh_games_within_the_budget(sums):
    sums.worths, told = {WOLF: 2}, []
    result = tune(deck(), progress=told.append, effort="deep")
    seeds = {effort: {seed for used, seed, *_ in sums.games if used == effort} for effort in ("quick", "deep")}

    assert 1_200 < sum(told) == result.games == len(sums.games) <= 1_500
    assert len(seeds["deep"]) == result.pick.games
    assert seeds["quick"].isdisjoint(seeds["deep"])


def test_against_a_field_every_opponent_and_both_seats_count(sums):
    sums.worths, field = {WOLF: 3, RAVEN: -3}, field_decks("classic")[:3]
    result = tune(deck(), against=field)

    assert (result.verdict, result.decided_by) == ("better", "win_rate")
    assert result.pick.after - result.pick.before == pytest.approx(result.change.value)
    for effort in ("quick", "normal"):
        seatings = Counter((setup.opponent.leader, first) for used, _, first, setup in sums.games if used == effort)
        assert len(seatings) == 6
        assert max(seatings.values()) < 1.3 * min(seatings.values())


def test_the_result_is_the_same_on_any_number_of_workers(sums):
    sums.worths, sums.luck = {WOLF: 1}, 4
    with ThreadPoolExecutor(3) as executor:
        assert to_json(tune(deck(), executor=executor)) == to_json(tune(deck()))


def test_the_sideboard_gives_its_copies_and_takes_the_cut_ones(sums):
    sums.worths = {"Giant Squid": 3, RAVEN: -3}
    result = tune(deck(side={"Giant Squid": 2}))

    assert result.tuned.main["Giant Squid"] == 4
    assert (result.tuned.size(Zone.SIDE), result.side_changes["Giant Squid"]) == (2, -2)


def test_side_only_keeps_to_the_cards_registered(sums):
    sums.worths, given = {"Giant Squid": 3, WOLF: 3, CHARMS: 1, RAVEN: -3}, deck(side={"Giant Squid": 2})
    result = tune(given, side_only=True, budget=4_000)

    assert result.changes == {RAVEN: -2, "Giant Squid": 2}
    assert result.tuned.side == {RAVEN: 2}


def test_tried_cards_come_in_and_locked_ones_stay(sums):
    sums.worths = {"Chimaera": 3, RAVEN: -3, WOLF: 3}
    result = tune(deck(), try_="t:creature c=7", lock=[RAVEN, WOLF], budget=3_000)

    assert result.changes["Chimaera"] >= 2
    assert result.changes.keys().isdisjoint({RAVEN, WOLF})
    assert result.left_alone[RAVEN] == "locked"


def test_limits_on_copies_hold_however_good_the_card(sums, tmp_path):
    rules = tmp_path / "house.toml"
    rules.write_text('extends = "revival"\nrestricted = ["Chimaera"]\nbanned = ["Giant Squid"]\ncopy_limit = 3\n')
    sums.worths = {"Chimaera": 3, "Giant Squid": 3, WOLF: 3}
    result = tune(deck(), try_="Chimaera or Squid", format=rules)

    assert [result.tuned.main.get(card) for card in ("Chimaera", "Giant Squid", WOLF)] == [1, None, 3]


def test_a_collection_bounds_what_is_added_and_owns_up_to_what_was_there(sums):
    sums.worths = {WOLF: 3, BOA: 3, "Chimaera": 3}
    owned = parse_deck(f"1 Hermione Granger\n3 {WOLF}\n1 {BOA}\n1 Chimaera\n")
    result = tune(deck(), try_="t:creature", collection=owned)

    assert [result.tuned.main[card] for card in (WOLF, BOA, "Chimaera")] == [3, 2, 1]
    assert result.not_owned[BOA] == 1


def test_a_goldfish_may_not_cut_removal_or_the_lessons_that_pay_for_it(sums):
    sums.worths = {"Take Root": -2, "Transfiguration": -2}
    given = deck({"Take Root": 4, "Transfiguration": 6})
    alone, opposed = tune(given), tune(given, against=deck(), budget=3_000)

    assert (alone.left_alone, alone.tuned.main["Take Root"]) == ({"Take Root": "needs-opponent"}, 4)
    assert alone.tuned.main["Transfiguration"] == 3  # 4 of the 28 cards with a cost, of a usual 20 Lessons
    assert (opposed.left_alone, opposed.changes["Take Root"] < 0) == ({}, True)


def test_it_adds_no_card_that_cannot_be_played(sums):
    sums.worths = {"Foul Brew": 3, "Hermione, Top Student": 3, CHARMS: -3}
    result = tune(deck(), try_=["Foul Brew", "Top Student"], lock=MISHAP)

    assert result.left_alone["Foul Brew"] == "no-power"
    assert result.changes.keys().isdisjoint({"Foul Brew", "Hermione, Top Student"})
    assert result.tuned.main[CHARMS] >= 1
    assert result.verdict == "better"


def test_movic_varies_its_cards_with_an_mp_icon(sums):
    given = hpdeck.new_deck(example="movic")
    sums.worths = {"01-004": -2, "01-003": -2}  # the two without one
    result = tune(given, against=given, budget=2_500, on=None)

    assert (result.resources_before, result.verdict) == (43, "better")
    assert result.resources_after > 43
    assert validate(result.tuned).legal


def test_ctrl_c_stops_a_program_and_leaves_it_the_best_so_far(sums):
    sums.worths, sums.stop_after = {WOLF: 2}, 1_200
    with pytest.raises(KeyboardInterrupt) as stopped:
        tune(deck())
    result = stopped.value.result

    assert (result.interrupted, result.verdict, result.changes[WOLF]) == (True, "undetected", 2)
    assert (result.change.value < 0, result.change.low) == (True, None)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"try_": "Zzyzx"}, 'try "Zzyzx" fits no card:'),
        ({"try_": "Scribblifors"}, "that a deck may hold in revival"),
        ({"try_": "Chimaera", "collection": parse_deck("4 Accio")}, "in the collection"),
        ({"lock": "Chimaera"}, 'lock "Chimaera" fits no card of the deck'),
        ({"side_only": True}, "needs a deck with a sideboard"),
        ({"budget": 99}, "from 100"),
        ({"effort": "hard"}, "unknown effort"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_before_any_game(sums, options, complaint):
    with pytest.raises(UsageError, match=complaint):
        tune(deck(), **options)
    assert sums.games == []


def test_an_illegal_deck_is_refused_with_the_reason(sums):
    with pytest.raises(UsageError, match="5 copies of Vicious Wolf"):
        tune(deck({WOLF: 5}))


def test_the_survey_tells_apart_cards_that_are_varied_together():
    survey = Survey()
    for luck in range(3_000):
        changes = [{}, {"a": 1, "b": -1}, {"a": 1, "c": -1}, {"a": 2, "b": -1, "c": -1}]
        survey.add_round(changes, [luck, luck + 5, luck + 2, luck + 7])
    a, b, c = (worth.value for worth in survey.worths().values())

    assert (a - b, a - c) == pytest.approx((5, 2), rel=0.05)


def test_the_default_budget_is_smaller_where_games_cost_more():
    def default(against, effort):
        return budget_for(seat_for_tuning(deck(), against, seed=None, effort=effort, format=None, on=DAY), None)

    assert default(None, "quick") > default(None, "normal") > default(deck(), "normal") > default(deck(), "deep")
