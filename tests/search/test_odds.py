from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hpdeck.analysis.draws.counting import chances_of_all
from hpdeck.analysis.draws.odds import odds
from hpdeck.decks.reading import load_deck, parse_deck
from hpdeck.errors import UsageError
from tests.conftest import ROOT

SMALL = (
    "Starter:\n1 Harry Potter\nDeck:\n3 Charms\n2 Potions\n2 Stupefy\n4 Forest Troll\n1 Accio\nSideboard:\n2 Fluffy\n"
)


def meets(hand, wanted, distinct):
    """`hand` holds, for each card, the needs that it fits. With `distinct`, try every way to give each card one job."""
    uses = product(*([{need} for need in card] or [set()] for card in hand)) if distinct else [hand]
    return any(all(sum(need in card for card in use) >= count for need, count in enumerate(wanted)) for use in uses)


def enumerated(cards, wanted, drawn, distinct=False):
    hands = list(combinations(cards, drawn))
    return Fraction(sum(meets(hand, wanted, distinct) for hand in hands), len(hands))


@given(
    cards=st.lists(st.frozensets(st.integers(0, 2)), min_size=1, max_size=7),
    wanted=st.lists(st.integers(0, 3), min_size=3, max_size=3),
    distinct=st.booleans(),
)
def test_counting_agrees_with_enumerating_every_hand(cards, wanted, distinct):
    expected = [enumerated(cards, wanted, drawn, distinct) for drawn in range(len(cards) + 1)]

    for most in (len(cards) // 2, len(cards)):
        assert chances_of_all(Counter(cards), wanted, most, distinct=distinct) == expected[: most + 1]


@pytest.mark.parametrize("distinct", [False, True])
def test_an_overlapping_combo_agrees_with_enumeration(distinct):
    lesson, charms, troll = range(3)
    cards = [{lesson, charms}] * 3 + [{lesson}] * 2 + [{charms}] * 3 + [{troll}] * 4

    result = odds(parse_deck(SMALL), "t:lesson", "l:charms", "troll", at_least=[3, 3, 1], distinct=distinct)

    for turn in range(4):
        assert result.turns[turn].probability == enumerated(cards, [3, 3, 1], 7 + turn, distinct)
    assert result.turns[0].each[troll] == 1 - Fraction(comb(8, 7), comb(12, 7))


@pytest.mark.parametrize(("example", "size"), [("revival.txt", 60), ("classic.txt", 60), ("movic.txt", 50)])
def test_one_card_is_drawn_on_every_turn_from_the_first(example, size):
    result = odds(load_deck(ROOT / "examples" / example), "c=3", by_turn=2)

    assert result.probability == 1 - Fraction(comb(size - result.needs[0].copies, 9), comb(size, 9))


def test_drawing_stops_at_the_bottom_of_the_deck_and_life_is_never_drawn():
    movic = odds(load_deck(ROOT / "examples" / "movic.txt"), "", at_least=48, by_turn=60)

    assert (movic.turns[-1].seen, movic.probability) == (47, 0)
    assert odds(parse_deck(SMALL), "accio", by_turn=60).probability == 1


def test_a_combo_past_the_limit_is_refused():
    deck = parse_deck("999 Charms\n999 Potions\n999 Accio\n999 Forest Troll")

    with pytest.raises(UsageError, match="too large"):
        odds(deck, "t:lesson", "l:charms", at_least=200, by_turn=500)


def test_the_command_gives_the_opening_hand_unless_asked(cli):
    assert cli("odds", "-", "accio", "--json", stdin=SMALL).json["probability"] == pytest.approx(7 / 12)
    assert cli("odds", "-", "-t:lesson", "--at-least", 7, "--json", stdin=SMALL).json["fraction"] == f"1/{comb(12, 7)}"
    assert "75.0% by turn 2" in cli("odds", "-", "accio", "--by-turn", 2, stdin=SMALL).out


@pytest.mark.parametrize(
    ("query", "reason"),
    [("harry", "starts in play"), ("fluffy", "sideboard"), ("stupify", "Stupefy"), ("t:item", "no card")],
)
def test_a_query_that_fits_nothing_says_why(cli, query, reason):
    run = cli("odds", "-", query, "--json", stdin=SMALL)

    assert run.json["probability"] == 0
    assert reason in " ".join(run.err.split())
    assert any(reason in warning for warning in run.json["warnings"])


def test_a_name_without_quotes_is_not_silently_a_combo(cli):
    assert "read as a combo" in cli("odds", "-", "forest", "troll", stdin=SMALL).err
    assert "read as a combo" not in cli("odds", "-", "forest troll", stdin=SMALL).err


def test_unknown_cards_take_up_room_and_fit_nothing(cli):
    run = cli("odds", "-", "-t:lesson", "--json", stdin="Deck:\n9 Charms\n1 Accio\n4 Zzyzx Quux\n")

    assert run.json["probability"] == pytest.approx(7 / 14)
    assert "4 unknown cards" in run.err


def test_errata_and_bans_are_those_of_the_decks_format():
    deck = parse_deck("Deck:\n4 Nearly Headless Nick\n4 Peeves\n20 Charms\n")

    def copies(query, format):
        return odds(deck, query, format=format, on="2025-01-01").needs[0].copies

    assert (copies("nick k:ghost", "revival"), copies("nick k:ghost", "classic")) == (4, 0)
    assert (copies("is:banned", "revival"), copies("is:banned", "classic")) == (4, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--by-turn", "-1"], "turn must be"),
        (["--by-turn", "501"], "turn must be"),
        (["--at-least", "-1"], "--at-least must be"),
        (["--at-least", "1", "--at-least", "2"], "once for each"),
        (["--turn", "3"], "--by-turn"),
        (["--format", "movic"], "other game"),
        (["accio"] * 10, "1 to 10 queries"),
    ],
)
def test_bad_arguments_are_refused(cli, arguments, cause):
    run = cli("odds", "-", "accio", *arguments, stdin=SMALL)

    assert (run.code, run.out) == (2, "")
    assert cause in run.err
