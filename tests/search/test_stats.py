from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest

from hpdeck.analysis.draws.hands import sample_hands
from hpdeck.analysis.draws.stats import deck_stats
from hpdeck.decks.reading import parse_deck
from hpdeck.reports.terminal import columns
from tests.conftest import ROOT

WIZARDS = """\
Starter:
1 Professor Filius Flitwick
Deck:
3 Care of Magical Creatures
2 Stupefy
4 Forest Troll
Sideboard:
2 Fluffy
"""
MOVIC = "1 Pt003\n1 MP-001\n2 01-001\n4 01-004\n3 01-011\n2 01-003\n"


def test_curve_and_make_up_cover_the_main_deck_alone(cli):
    stats = cli("stats", "-", "--json", stdin=WIZARDS).json

    assert stats["curve"] == {"2": 4, "6": 2}
    assert stats["no_cost"] == 3
    assert stats["average_cost"] == pytest.approx(20 / 6)
    assert stats["types"] == {"Creature": 4, "Lesson": 3, "Spell": 2}
    assert stats["lessons"] == {"Care of Magical Creatures": 7, "Charms": 2}


def test_the_starter_is_a_source_of_power():
    stats = deck_stats(parse_deck(WIZARDS))
    total, creatures, charms = stats.supplies

    assert (total.needed_by, total.top_cost, total.amount) == (6, 6, 4)
    assert (creatures.needed_by, creatures.top_cost, creatures.sources) == (4, 2, 3)
    assert (charms.sources, charms.from_leader, charms.opening_chance) == (0, 1, 1)
    assert "the top cost is 6, and the whole deck gives 4 Power" in stats.warnings


def test_a_lesson_type_with_no_source_is_named():
    assert "Charms Power" in " ".join(deck_stats(parse_deck("Deck:\n4 Stupefy\n9 Potions")).warnings)


def test_a_lesson_that_fetches_counts_toward_each_type_that_it_can_find(cli):
    # History of Magic finds Charms or Transfiguration, Arithmancy Charms or Quidditch, and Herbology nothing here.
    fetchers = "4 History of Magic, Third Year\n3 Arithmancy, Third Year\n2 Herbology, Third Year\n"
    run = cli("stats", "-", "--json", stdin=f"Deck:\n{fetchers}5 Charms\n1 Transfiguration\n45 Stupefy")
    total, charms, transfiguration = run.json["supplies"]

    assert total["basic_sources"] == run.json["resource_cards"] == run.json["types"]["Lesson"] == 15
    assert (charms["basic_sources"], charms["fetching"], charms["amount"]) == (12, 7, 5)
    assert (transfiguration["basic_sources"], transfiguration["fetching"]) == (5, 4)
    assert run.json["lessons"] == {"Charms": 45 + 12, "Transfiguration": 5}
    assert charms["opening_chance"] == pytest.approx(1 - comb(48, 7) / comb(60, 7))
    assert total["opening_chance"] == pytest.approx(1 - run.json["opening_hand"]["without_mulligan"]["0"])
    assert "Herbology, Third Year can fetch nothing" in run.err


@pytest.mark.parametrize("command", ["stats", "hand"])
def test_only_the_token_is_called_the_mp_card(cli, command):
    shown = cli(command, "-", stdin=MOVIC).out

    assert ("MP icon" in shown, "MP card" in shown) == (True, False)


def test_movic_resources_are_the_cards_with_the_icon(cli):
    stats = cli("stats", "-", "--json", stdin=MOVIC).json

    assert (stats["size"], stats["resource_cards"]) == (11, 3)
    assert stats["curve"] == {"3": 3, "4": 4, "5": 2, "10": 2}


def test_opening_hands_agree_with_enumerating_both_draws():
    hands = [sum(hand) for hand in combinations([1] * 3 + [0] * 6, 7)]
    kept = Counter(first if first == 2 else second for first, second in product(hands, repeat=2))

    opening = deck_stats(parse_deck(WIZARDS), keep=(2, 2)).opening

    assert opening.first == tuple(Fraction(hands.count(count), len(hands)) for count in range(8))
    assert opening.after_mulligan == tuple(Fraction(kept[count], len(hands) ** 2) for count in range(8))


def test_classic_has_no_mulligan(cli):
    assert (
        cli("stats", "-", "--format", "classic", "--json", stdin=WIZARDS).json["opening_hand"]["with_mulligan"] is None
    )
    assert "no mulligan in classic" in cli("stats", "-", "--format", "classic", stdin=WIZARDS).out
    assert "With mulligan" in cli("stats", "-", stdin=MOVIC).out


@pytest.mark.parametrize(("text", "drawable"), [(WIZARDS, 9), (MOVIC, 8)])
def test_hands_come_from_the_main_deck_alone(text, drawable):
    deck = parse_deck(text)

    for hand in sample_hands(deck, seed=1, hands=20, turns=30).hands:
        assert (len(hand.cards), len(hand.cards + hand.draws)) == (7, drawable)
        assert Counter(hand.cards + hand.draws) <= deck.copies()


def test_a_seed_fixes_the_hands_whatever_the_order_of_the_list(cli):
    lines = ["20 Charms", "20 Potions", "10 Accio", "10 Stupefy"]

    def deal(lines, *seed):
        return cli("hand", "-", "--json", *seed, stdin="\n".join(lines)).json

    unseeded = deal(lines)
    assert deal(reversed(lines), "--seed", unseeded["seed"]) == unseeded
    assert deal(lines, "--seed", 1)["hands"] != deal(lines, "--seed", 2)["hands"]


@pytest.mark.parametrize("command", ["stats", "hand"])
def test_unknown_cards_and_short_decks_are_said(cli, command):
    run = cli(command, "-", stdin="Deck:\n2 Charms\n3 Zzyzx Quux\n")

    assert run.code == 0
    assert "3 unknown cards" in run.err
    assert "5 cards, not the usual 60" in run.err


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["stats", "--keep", "5-2"], WIZARDS, "range"),
        (["stats", "--keep", "many"], WIZARDS, "2-5"),
        (["stats"], "Starter:\n1 Harry Potter\n", "no cards"),
        (["hand", "--hands", "0"], WIZARDS, "number of hands"),
        (["hand", "--format", "modern"], WIZARDS, "unknown format"),
    ],
)
def test_bad_arguments_are_refused(cli, arguments, text, cause):
    run = cli(*arguments, "-", stdin=text)

    assert run.code == 2
    assert cause in run.err


@pytest.mark.parametrize("example", ["revival-quidditch.txt", "movic.txt"])
@pytest.mark.parametrize("command", [["stats"], ["hand"], ["odds", *(f"c>={cost}" for cost in range(6))]])
def test_output_fits_80_columns(cli, command, example):
    run = cli(command[0], ROOT / "examples" / example, *command[1:])

    assert max(map(columns, run.out.splitlines())) <= 80
