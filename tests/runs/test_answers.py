"""What a goldfish report concludes, worked out on paper from scripted games."""

import random

import pytest

from hpdeck import compare, goldfish, to_json, to_text
from hpdeck.engine.record import BY_THE_RULES
from hpdeck.engine.rulebook import CardText
from tests.runs.scripted import LESSON, RAVEN, SPELL, TROLL, deck, game, turn


def said(result, full=False):
    return " ".join(to_text(result, full=full).split())


def card(result, card_id):
    return next(card for card in result.cards if card.id == card_id)


def test_a_card_is_judged_by_the_hand_as_dealt_and_not_by_the_one_kept(engine):
    engine.repeat(
        game(5, first_hand=[RAVEN, RAVEN]),
        game(7, first_hand=[RAVEN]),
        game(8, opening_hand=[RAVEN]),
        game(10, first_hand=[TROLL]),
    )
    result = goldfish(deck(), games=200)
    raven = card(result, RAVEN).opening

    assert (raven.games, raven.with_it, raven.without, raven.verdict) == (100, 6, 9, "better")
    # Both groups have a variance of 100/99, and t is 1.984 for 99 degrees of freedom.
    assert raven.change.high == pytest.approx(-3 + 1.984 * (2 / 99) ** 0.5, abs=0.001)
    assert card(result, SPELL).opening is None
    assert f"Best to open with: {RAVEN} (3.0 turns faster). Worst to open with: {TROLL} (3.3 turns slower)" in said(
        result
    )


def test_against_an_opponent_a_card_is_judged_by_the_win_rate(engine):
    engine.repeat(game(first_hand=[RAVEN]), game(), game(winner=1))
    assert f"{RAVEN} (won 100% of the time, against 50%)" in said(goldfish(deck(), games=150, against=deck()))


@pytest.mark.parametrize("against", [None, deck()], ids=["goldfish", "opponent"])
def test_no_card_is_called_best_or_worst_from_luck_alone(engine, against):
    names = [RAVEN, TROLL, SPELL, "Boa Constrictor", "Black Bat", "Norbert", "Stupefy", "Steelclaw"]
    luck = random.Random(1)

    def script(setup, number, first):
        winner = int(luck.random() < (0.5 if against else 0.02))
        return game(luck.randint(1, 3), winner, first_hand=[name for name in names if luck.random() < 0.2])

    engine.script = script
    own = deck({LESSON: 28} | dict.fromkeys(names, 4))
    claims = ["to open with:" in said(goldfish(own, games=250, against=against)) for _ in range(20)]

    assert sum(claims) <= 2


def test_a_stumble_is_two_early_turns_without_a_play_and_is_put_down_to_its_cause(engine):
    play = turn(played=[LESSON])
    short = turn(held=[TROLL], unaffordable=[TROLL], shortage="amount", resources=1)
    wrong_type = turn(held=[SPELL], unaffordable=[SPELL], shortage="type", resources=9)
    engine.repeat(
        game([play, short, play, play, play, turn(), turn()]),  # one early turn; the later ones do not count
        game([play, turn(), turn()]),  # the turn that wins is cut short
        game([play, short, short, play]),
        game([wrong_type, wrong_type, wrong_type, short, play]),
        game([wrong_type, wrong_type, play]),
    )
    result = goldfish(deck(), games=5)

    assert (result.stumbles.rate.value, result.stumbles.causes) == (0.6, {"type": 0.4, "amount": 0.2})
    assert (result.stumbles.cost.with_it, result.stumbles.cost.without) == (4, 5)
    assert "a missing Lesson type, mostly Charms (40%) and too few Lessons (20%)" in said(result)


def test_every_card_that_left_the_opposing_deck_is_accounted_for(engine):
    engine.repeat(game(damage_by_card={RAVEN: 9, SPELL: 1}, milled_by_card={SPELL: 35, BY_THE_RULES: 15}))
    result = goldfish(deck(), games=2)

    assert (result.milled_by_card, result.opponent_draws) == ({SPELL: 35}, 15)
    assert f"45 cards a game from the opposing deck (35 by forced draws and the like), all from {SPELL} (36.0)" in said(
        result
    )
    assert f"{SPELL} 1.00 35.00 60%" in said(result, full=True)
    assert "All 10.00 50.00 100%" in said(result, full=True)


@pytest.mark.parametrize(
    ("ending", "against", "advice"),
    [(None, None, "--field"), (None, deck(), "--turns 60"), (1, None, "--seed 3 --log-game 2")],
)
def test_when_most_games_were_not_won_the_mean_is_left_to_the_json(engine, ending, against, advice):
    engine.repeat(game(17), game(30, ending), game(30, ending))
    result = goldfish(deck(), games=3, seed=3, against=against)

    assert to_json(result)["mean_kill_turn"]["value"] == 17
    assert advice in said(result)
    assert "17.0" not in said(result) + said(result, full=True) + said(compare(deck(), deck(), games=3))


def test_a_card_that_could_be_paid_for_and_was_not_played_is_named(engine):
    engine.repeat(game([turn(held=[SPELL, TROLL], unaffordable=[TROLL], played=[RAVEN]), turn()]))
    result = goldfish(deck(), games=20)

    assert [card.id for card in result.cards if card.idle] == [SPELL]
    assert f"almost never played: {SPELL}. That may be the pilot's fault" in said(result)
    assert "almost never" not in said(goldfish(deck(), games=5))


@pytest.mark.parametrize(
    ("texts", "played", "kinds"),
    [
        (("flattered",), True, ["flattered"]),
        (("needs_opponent",), False, ["needs-opponent"]),
        (("needs_opponent",), True, []),
        (("flattered",), False, []),
    ],
)
def test_a_notice_stands_only_if_the_games_bear_it_out(engine, texts, played, kinds):
    engine.texts[SPELL] = CardText("", **dict.fromkeys(texts, "a stated reason"))
    use = turn(played=[SPELL]) if played else turn(held=[SPELL])
    engine.repeat(game([use, turn()], damage_by_card={SPELL if played else RAVEN: 40}))
    result = goldfish(deck(), games=20)

    assert [caveat.kind for caveat in result.deck.caveats] == kinds
    assert "pilot's fault" not in said(result) or "needs_opponent" not in texts


def test_a_goldfish_is_blamed_only_for_cards_that_could_be_paid_for(engine):
    engine.texts = dict.fromkeys((SPELL, TROLL), CardText("", needs_opponent="a stated reason"))
    engine.repeat(game([turn(held=[SPELL, TROLL], unaffordable=[TROLL]), turn()]))
    assert f"A goldfish gives {SPELL} (4 cards) little to do" in said(goldfish(deck(), games=20))


def test_a_lock_is_measured_against_the_same_games_with_no_move_made(engine):
    def opponent(turns, power_each, plays):
        return [turn(resources=power_each * number, played=[LESSON] * plays) for number in range(1, turns + 1)]

    engine.left_alone = lambda number: game(5, winner=1, opponent_turns=opponent(5, 2, 2))
    engine.script = lambda setup, number, first: [
        game(8, winner=1, opponent_turns=opponent(8, 1, 1)),  # 3 turns late
        game(10, opponent_turns=opponent(9, 1, 1)),  # at least 5
        game(3, opponent_turns=opponent(2, 1, 1)),  # a race, which says nothing of the delay
    ][number % 3]
    result = goldfish(deck(), games=120, against=deck())

    assert (result.delay.games, result.delay.kill_games, result.delay.kill_turn.change.value) == (30, 20, 4)
    assert "win by at least 4.0 turns, from turn 5.0" in said(result)
    assert "By turn 4 the opponent has 4.0 Power instead of 8.0 and has played 4.0 cards instead of 8.0" in said(result)


def test_a_deck_that_holds_nobody_back_is_not_said_to(engine):
    engine.repeat(game(5, winner=1, opponent_turns=[turn(resources=1)] * 5))
    assert "does not measurably hold back" in said(goldfish(deck(), games=40, against=deck()))
