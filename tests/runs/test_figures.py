"""Each figure of a run, worked out on paper from scripted games."""

import pytest

from hpdeck.analysis.runs.comparison import compare
from hpdeck.analysis.runs.goldfish import goldfish
from hpdeck.analysis.runs.outcomes import Outcomes
from hpdeck.analysis.runs.versus import versus
from hpdeck.engine.record import Ending
from hpdeck.engine.rulebook import CardText
from hpdeck.reports.comparison import comparison_report
from hpdeck.reports.goldfish import goldfish_report
from hpdeck.reports.versus import versus_report
from hpdeck.wording import percent
from tests.runs.scripted import LESSON, RAVEN, SPELL, TROLL, deck, game, turn

CHANGED = {LESSON: 48, RAVEN: 4, TROLL: 4, SPELL: 2, "Boa Constrictor": 2}


def card(result, card_id):
    return next(card for card in result.cards if card.id == card_id)


def prose(document):
    return " ".join(document.as_text().split())


def waiting(*cards, **fields):
    return turn(held=list(cards), unaffordable=list(cards), **fields)


def by_version(engine, before, after):
    def script(setup, number, first):
        games = after if any(card.id == "Boa Constrictor" for card in setup.deck.cards) else before
        return games[number % len(games)]

    engine.script = script


def test_shares_are_of_all_games_and_the_mean_is_of_the_wins(engine):
    engine.repeat(game(4), game(4), game(7), game(9, winner=1), game(30, winner=None))
    result = goldfish(deck(), games=5)

    assert (result.kill_turns, result.no_kill, result.turns_played) == ({4: 2, 7: 1}, 2, 54)
    assert result.won_by_turn == {4: 0.4, 5: 0.4, 6: 0.4, 7: 0.6}
    assert result.mean_kill_turn.value == 5
    assert "2 games 1 lost and 1 still going after turn 30" in prose(goldfish_report(result))


def test_a_run_with_no_win_has_no_mean(engine):
    engine.repeat(game(3, winner=None))
    result = goldfish(deck(), games=2, turns=3)

    assert (result.mean_kill_turn, result.won_by_turn) == (None, {})
    assert "No game was won" in goldfish_report(result).as_html()


def test_looping_games_are_counted_and_the_first_can_be_found_again(engine):
    engine.script = lambda setup, number, first: game(2, None, Ending.LOOP) if number in (150, 230) else game(5)
    result = goldfish(deck(), games=250, seed=8)

    assert result.outcomes == Outcomes(won=248, lost=0, drawn=0, turn_limit=0, looped=2)
    assert "2 games fell into a turn that would not end" in prose(goldfish_report(result))
    assert "--seed 8 --log-game 150" in prose(goldfish_report(result))


def test_a_turns_means_cover_the_games_that_reached_it(engine):
    engine.repeat(
        game([turn(resources=1, played=[LESSON], held=[RAVEN] * 6)]),
        game([turn(resources=2, held=[RAVEN] * 3), turn(resources=4, spent=3, in_play=1, damage=2)]),
    )
    first, second = goldfish(deck(), games=2).turns

    assert (first.games, first.resources, first.hand, first.no_play) == (2, 1.5, 4.5, 0.5)
    assert (second.games, second.resources, second.spent, second.in_play, second.damage) == (1, 4, 3, 1, 2)
    assert second.no_play == 0, "the turn won the game"


def test_opening_hands_and_damage(engine):
    engine.repeat(
        game(opening_hand=[LESSON, LESSON, RAVEN], mulligan=True, damage_by_card={RAVEN: 2, TROLL: 9}),
        game(opening_hand=[TROLL], damage_by_card={RAVEN: 4}),
    )
    result = goldfish(deck(), games=200)

    assert result.opening_hands.mulligan_rate.value == 0.5
    assert result.opening_hands.resources == {0: 100, 2: 100}
    assert result.opening_hands.samples == [[LESSON, LESSON, RAVEN], [TROLL], [LESSON, LESSON, RAVEN]]
    assert list(result.damage_by_card.items()) == [(TROLL, 4.5), (RAVEN, 3)]


def test_on_curve_and_stuck_count_only_games_that_gave_the_card_a_chance(engine):
    engine.repeat(
        game([waiting(RAVEN), turn(played=[RAVEN]), turn()]),  # on curve; too dear on turn 1 is not stuck
        game([waiting(RAVEN), waiting(RAVEN), turn(played=[RAVEN])]),  # stuck for a turn
        game([turn(), turn(), turn(held=[RAVEN])]),  # drawn after its curve turn
        game([turn(), turn(), turn(played=[RAVEN])]),
        game(3),  # never drawn
    )
    result = goldfish(deck(), games=5)

    raven, troll = card(result, RAVEN), card(result, TROLL)
    assert (raven.drawn, raven.played, raven.on_curve, raven.stuck) == (4, 0.75, 0.5, 0.25)
    assert raven.left_in_hand == 0.25
    assert (troll.drawn, troll.played, troll.on_curve, troll.stuck) == (0, None, None, None)


def test_the_turn_that_wins_says_nothing_of_the_curve(engine):
    engine.repeat(
        game([waiting(RAVEN), waiting(RAVEN)]),  # won on its curve turn, before any Action
        game([waiting(RAVEN)]),
        game([waiting(RAVEN), turn(played=[RAVEN]), turn()]),
        game([waiting(RAVEN), waiting(RAVEN)], winner=1),
    )
    raven = card(goldfish(deck(), games=4), RAVEN)

    assert (raven.drawn, raven.on_curve_games, raven.on_curve, raven.stuck) == (4, 2, 0.5, 0.5)


def test_the_report_gives_no_share_that_rests_on_a_few_games(engine):
    quick = game([waiting(RAVEN)], opening_hand=[RAVEN])
    engine.repeat(game([waiting(RAVEN), turn(played=[RAVEN]), turn()]), *[quick] * 24)
    result = goldfish(deck(), games=25)

    assert card(result, RAVEN).on_curve == 1
    assert f"{RAVEN} 2 2 - - too late" in prose(goldfish_report(result))


def test_a_hand_is_not_short_of_power_for_a_card_that_is_not_yet_due(engine):
    engine.repeat(game([waiting(RAVEN, shortage="amount")] * 2, winner=None))
    assert [turn.short_of_resources for turn in goldfish(deck(), games=1).turns] == [0, 1]


def test_the_first_playable_turn_counts_the_games_in_which_it_never_came(engine):
    hand = [RAVEN, TROLL]
    engine.repeat(
        game([waiting(*hand), turn(held=[TROLL], played=[RAVEN])], opening_hand=hand),
        game([waiting(*hand)] * 3 + [turn(held=hand, unaffordable=[TROLL])], opening_hand=hand),
        game([waiting(*hand)] * 5, opening_hand=hand),
    )
    result = goldfish(deck(), games=3)

    # The raven waits until turns 2, 4 and never; the troll until 2, never and never.
    assert (card(result, RAVEN).first_playable, card(result, RAVEN).never_playable) == (4, 1 / 3)
    assert (card(result, TROLL).first_playable, card(result, TROLL).never_playable) == (None, 2 / 3)


@pytest.mark.parametrize(("power_before", "lessons", "first_playable"), [(1, 1, 2), (0, 2, 3)])
def test_power_that_took_both_actions_to_lay_counts_from_the_next_turn(engine, power_before, lessons, first_playable):
    turns = [waiting(RAVEN, resources=power_before), turn(held=[RAVEN], played=[LESSON] * lessons), turn(held=[RAVEN])]
    engine.repeat(game(turns, opening_hand=[RAVEN]))
    assert card(goldfish(deck(), games=1), RAVEN).first_playable == first_playable


@pytest.mark.parametrize("distortion", ["needs_opponent", "flattered"])
def test_a_card_that_a_goldfish_distorts_is_named_and_is_stuck_only_against_a_real_deck(engine, distortion):
    engine.texts[SPELL] = CardText("", **{distortion: "a stated reason"})
    engine.repeat(game([waiting(SPELL, shortage="type"), waiting(SPELL, RAVEN, shortage="amount")], winner=None))
    alone, opposed = goldfish(deck(), games=1), goldfish(deck(), games=1, against=deck())

    assert (card(alone, SPELL).stuck, card(opposed, SPELL).stuck) == (None, 1)
    assert [(turn.short_of_resources, turn.short_of_type) for turn in alone.turns] == [(0, 0), (1, 0)]
    assert [(turn.short_of_resources, turn.short_of_type) for turn in opposed.turns] == [(0, 1), (1, 0)]
    assert "--against" in prose(goldfish_report(alone))
    assert f"{SPELL}: a stated reason" in prose(goldfish_report(alone))
    assert "a stated reason" not in prose(goldfish_report(opposed))


def test_unmodelled_cards_of_either_deck_lead_every_report(engine):
    engine.texts = {card: CardText("", missing="a missing part") for card in ("Hermione Granger", "Boa Constrictor")}
    engine.repeat(game())
    result = goldfish(deck(), games=1, against=deck(CHANGED))

    assert result.unmodelled == ["Boa Constrictor", "Hermione Granger"]
    assert prose(goldfish_report(result)).index("a missing part") < prose(goldfish_report(result)).index("Mean kill")
    assert "Boa Constrictor" in prose(versus_report(versus(deck(), deck(CHANGED), games=1)))
    assert "a missing part" in prose(comparison_report(compare(deck(), deck(CHANGED), games=1)))


@pytest.mark.parametrize(("format", "revived"), [("classic", False), ("revival", True)])
def test_the_format_decides_mulligans_and_errata(engine, format, revived):
    engine.repeat(game())
    goldfish(deck(), games=1, format=format, on="2024-01-01")
    assert {(setup.mulligan, setup.errata) for setup in engine.setups} == {(revived, revived)}


def test_failing_in_the_slow_games_is_not_mistaken_for_speed(engine):
    by_version(engine, before=[game(6), game(12)], after=[game(6), game(30, winner=None)])
    result = compare(deck(), deck(CHANGED), games=40)

    assert result.after.mean_kill_turn.value < result.before.mean_kill_turn.value
    assert result.verdict == "worse"
    assert result.differences["turns_to_win"].change.value == (31 - 12) / 2
    assert result.differences["win_rate"].change.value == -0.5


@pytest.mark.parametrize(
    ("after", "games", "verdict", "wording"),
    [
        ((5, 11), 40, "better", "The change helped"),
        ((5, 13), 40, "undetected", "No difference can be detected"),
        ((5, 11), 4, "undetected", "at least 30 games"),
    ],
)
def test_verdicts(engine, after, games, verdict, wording):
    by_version(engine, [game(6), game(12)], [game(turns) for turns in after])
    result = compare(deck(), deck(CHANGED), games=games)

    assert result.verdict == verdict
    assert result.changes == {SPELL: -2, "Boa Constrictor": 2}
    assert wording in prose(comparison_report(result))


def test_against_a_real_deck_the_win_rate_decides(engine):
    by_version(engine, [game(3), game(3, winner=1)], [game(25)])
    assert compare(deck(), deck(CHANGED), games=40, against=deck()).verdict == "better"


def test_versions_differ_only_in_the_places_of_the_changed_cards(engine):
    engine.repeat(game())
    compare(deck(), deck({"Boa Constrictor": 3, LESSON: 49, RAVEN: 4, SPELL: 4}), games=1)

    old, new = ([card.id for card in setup.deck.cards] for setup in engine.setups[-2:])
    swaps = sorted((out, added) for out, added in zip(old, new, strict=True) if out != added)
    assert swaps == [(TROLL, "Boa Constrictor")] * 3 + [(TROLL, LESSON)]


def test_versus_alternates_seats(engine):
    engine.script = lambda setup, number, first: game(winner=first)
    result = versus(deck(), deck(), games=200)

    assert (result.going_first.won, result.going_second.lost) == (100, 100)
    assert (result.win_rate.value, result.ahead) == (0.5, None)


def test_versus_gives_undecided_games_to_neither_deck(engine):
    engine.repeat(game(winner=1), game(winner=1), game(winner=None), game(winner=None, ending=Ending.DRAWN))
    result = versus(deck(name="Ours"), deck(name="Theirs"), games=40)

    assert (result.win_rate.value, result.opponent_win_rate.value, result.ahead) == (0, 0.5, "opponent")
    for phrase in ("Theirs is ahead", "10 drawn and 10 still going", "measures the pilot as much as the decks"):
        assert phrase in prose(versus_report(result))


def test_rounding_never_turns_some_into_none_or_all():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
