"""Runs on the real engines."""

import multiprocessing
import tracemalloc
from collections import deque
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import pytest

import hpdeck
from hpdeck.analysis.draws.odds import odds
from hpdeck.decks.deck import Zone
from hpdeck.decks.reading import load_deck
from hpdeck.legality.formats import format_for
from hpdeck.legality.schema import Change
from hpdeck.reports.goldfish import goldfish_report
from tests.conftest import ROOT
from tests.runs.scripted import RAVEN, game, turn
from tests.runs.scripted import deck as scripted_deck

goldfish, compare, versus = (partial(call, effort="quick") for call in (hpdeck.goldfish, hpdeck.compare, hpdeck.versus))


@pytest.fixture(params=["classic", "movic"])
def deck(request):
    return load_deck(ROOT / "examples" / f"{request.param}.txt")


def test_neither_jobs_nor_the_executor_changes_a_result(deck):
    run = partial(goldfish, deck, games=45, seed=3)
    alone = run()

    assert run(jobs=2) == alone
    with ThreadPoolExecutor(3) as threads:
        assert run(executor=threads, jobs=7) == alone
    assert run(seed=4).turns != alone.turns


def test_batches_need_nothing_from_the_process_that_sent_them():
    deck = load_deck(ROOT / "examples" / "movic.txt")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere:
        for run in (partial(goldfish, deck), partial(compare, deck, deck), partial(versus, deck, deck)):
            assert run(games=6, seed=1, executor=elsewhere, jobs=3) == run(games=6, seed=1)


def test_the_seed_that_was_chosen_repeats_the_run_whatever_the_order_of_lines(deck):
    first = goldfish(deck, games=10)
    again = goldfish(replace(deck, entries=deck.entries[::-1]), games=10, seed=first.seed)
    assert again == first


def test_the_narrated_game_is_the_one_that_was_counted(deck):
    told = goldfish(deck, games=2, seed=5, log=2)

    assert replace(told, log=[]) == goldfish(deck, games=2, seed=5)
    opening = " ".join(told.log[: next(index for index, line in enumerate(told.log) if line.startswith("Turn"))])
    assert all(card in opening for card in told.opening_hands.samples[1])


def test_simulated_opening_hands_match_the_exact_odds(deck):
    no_mulligans = replace(format_for(deck), changes=(*format_for(deck).changes, Change(mulligan=False)))
    games = 2_000
    hands = goldfish(deck, games=games, seed=1, turns=1, format=no_mulligans).opening_hands
    query = {"wizards": "t:lesson", "movic": "mp=1"}[deck.game]

    assert hands.mulligan_rate is None
    for least in range(1, 8):
        exact = float(odds(deck, query, at_least=least).probability)
        seen = sum(count for resources, count in hands.resources.items() if resources >= least) / games
        assert seen == pytest.approx(exact, abs=4 * (exact * (1 - exact) / games) ** 0.5 + 1 / games)


def test_a_deck_does_not_differ_from_itself(deck):
    result = compare(deck, deck, games=30, seed=1)
    assert result.verdict == "undetected"
    assert {difference.change.value for difference in result.differences.values()} == {0}


def test_a_deck_of_dear_cards_alone_is_found_to_be_worse(deck):
    dearest = max(deck.zone(Zone.MAIN), key=lambda entry: entry.card.cost or 0)
    ruined = replace(deck, entries=(*deck.zone(Zone.LEADER), replace(dearest, count=deck.size())))
    result = compare(deck, ruined, games=30, seed=1, turns=15)

    assert result.verdict == "worse"
    assert result.after.deck.errors


def test_the_cards_that_emptied_a_goldfishs_deck_add_up_to_sixty():
    result = goldfish(load_deck(ROOT / "examples" / "classic.txt"), games=10, seed=1, turns=60)
    taken = sum(result.damage_by_card.values()) + sum(result.milled_by_card.values())

    assert result.no_kill == 0
    assert taken + result.opponent_draws == pytest.approx(60)


def test_the_turn_limit_stops_every_game(deck):
    result = goldfish(deck, games=5, turns=1, second=True)
    assert (result.turns_played, result.no_kill, result.outcomes.turn_limit) == (5, 5, 5)


def test_memory_does_not_grow_with_the_number_of_games(engine):
    engine.script = lambda setup, number, first: game([turn(held=[RAVEN])], opening_hand=[RAVEN])
    engine.setups = deque(maxlen=0)

    def peak(games):
        tracemalloc.start()
        goldfish(scripted_deck(), games=games)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(200)
    assert peak(3_000) < peak(300) + 20_000


def test_a_turn_that_will_not_end_stops_its_game_and_not_the_run(deck, monkeypatch):
    monkeypatch.setattr("hpdeck.engine.state.MAX_CHOICES_PER_TURN", 1)
    result = goldfish(deck, games=3, seed=1)

    assert (result.outcomes.looped, result.no_kill, result.first_loop) == (3, 3, 1)
    assert "Endless loops" in goldfish_report(result).as_text()
