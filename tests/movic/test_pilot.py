"""The pilot makes the plays that any sensible player would."""

import random

import pytest

from hpdeck.engine.movic.terms import MAIN, SUPPORT
from hpdeck.engine.players import RandomPlayer
from hpdeck.engine.rulebook import Goal, Setup
from tests.engine.exhaustive import misses_a_win
from tests.movic.decks import RULES, goldfish, lineup, random_deck, real_decks
from tests.movic.scenario import (
    DOWN_TO_SUPPORT,
    DURSLEY,
    G23,
    G32,
    G34,
    G43,
    GRYFFINDOR,
    S23,
    S32,
    S34,
    S43,
    SLYTHERIN,
    TROLL,
    Scene,
    activate,
    at,
    attack,
    numbers,
)

BIG = "01-002"


def piloted(**zones):
    """Both seats are the pilot's, and the first plays out its main phase."""
    return Scene(**zones).piloted(0).piloted(1).do()


def attacked(attackers, *answers, **opponent):
    """The first seat attacks by script, and the pilot defends."""
    return Scene(main=attackers, opponent=opponent).piloted(1).do(*answers)


def win_rate(decks, games):
    records = [
        table.play((table.pilot(0, "quick"), RandomPlayer(seed)), seed, seed % 2)
        for table in [RULES.table(Setup(deck, deck)) for deck in decks]
        for seed in range(games)
    ]
    return sum(record.winner == 0 for record in records) / len(records)


def test_it_beats_the_random_player_with_each_real_deck(reference):
    assert all(win_rate([deck], 40) >= 0.9 for deck in real_decks(reference))


def test_it_beats_the_random_player_with_random_decks():
    assert win_rate([random_deck(random.Random(seed)) for seed in range(20)], 3) >= 0.9


def test_an_exhaustive_search_finds_no_win_that_it_missed():
    tables = [RULES.table(Setup(random_deck(random.Random(seed)))) for seed in range(10)]
    assert not any(misses_a_win(table, table.pilot(0), seed) for table in tables for seed in range(3))
    assert any(misses_a_win(table, RandomPlayer(0), 0) for table in tables)


@pytest.mark.parametrize("effort", ["quick", "normal"])
class TestGoal:
    DECK = lineup(SLYTHERIN, {G32: 14, S32: 14, S23: 14, "01-009": 8})
    """It wins by turn 4 without ever having 5 MP."""

    def play(self, effort, goal, hand=()):
        table = RULES.table(Setup(self.DECK))
        return table.play([table.pilot(0, effort, goal)], 0, hand=hand)

    def test_it_keeps_the_card_and_plays_it_as_soon_as_the_mp_is_there(self, effort):
        record = self.play(effort, Goal(cards=(frozenset({"01-009"}),)), hand=["01-009"])
        assert "01-009" in record.turns[4].played
        assert record.winner == 0

    def test_it_lays_mp_every_turn_until_it_has_enough(self, effort):
        record = self.play(effort, Goal(resources=8))
        assert [turn.resources for turn in record.turns] == list(range(1, 9))

    def test_a_goal_that_the_deck_does_not_hold_changes_nothing(self, effort):
        assert len(self.play(effort, Goal(cards=(frozenset({TROLL}),))).turns) == len(self.play(effort, None).turns)


class TestHand:
    def test_it_mulligans_exactly_the_hands_without_the_decks_early_play(self):
        deck = lineup(SLYTHERIN, {G32: 6, "01-009": 44})
        for seed in range(30):
            dealt = goldfish(deck, seed, mulligan=False).opening_hand
            assert goldfish(deck, seed).mulligan == (G32 not in dealt)

    @pytest.mark.parametrize(
        ("hand", "laid"),
        [(f"{G32} {G43} {TROLL} 01-009", "01-009"), (f"{G32} {G43} {TROLL} {TROLL}", TROLL)],
    )
    def test_it_lays_as_mp_what_its_curve_can_spare(self, hand, laid):
        scene = Scene(opponent={"hand": hand, "deck": "01-006"}).piloted(1).next_turn()
        assert numbers(scene.opponent.mp_field) == [laid]

    def test_it_plays_its_last_card_and_does_not_lay_it(self):
        assert Scene(opponent={"deck": TROLL, "mp": 5}).piloted(1).next_turn().opponent.mp_total == 5

    def test_it_does_not_give_up_a_play_for_a_card_far_out_of_reach(self):
        assert Scene(opponent={"hand": BIG, "deck": TROLL, "mp": 4}).piloted(1).next_turn().opponent.mp_total == 4

    def test_it_keeps_the_copy_that_returns_a_character(self):
        zones = {"hand": f"{TROLL} {S43} {S34} 01-009", "deck": "01-006", "support": "01-009", "mp": 1}
        assert "01-009" in numbers(Scene(opponent=zones).piloted(1).next_turn().opponent.hand)


class TestSpending:
    def test_it_equips_only_a_character_that_gains_by_it(self):
        assert piloted(hand="S01-012", main=TROLL).hand == ["S01-012"]
        assert piloted(hand="S01-012", main=f"{TROLL}* {G32}", opponent={"main": f"{S34}*"}).stats(G32) == (5, 2)

    def test_it_does_not_return_a_worse_character_for_an_attack_that_would_be_stopped(self):
        scene = piloted(partner=DURSLEY, main=f"{G43}* {G34}* {S43}*", support=S32, hand=S32, opponent={"main": S34})
        assert scene[S32].zone is SUPPORT

    def test_once_it_has_stopped_attacking_it_replaces_its_least_character(self):
        scene = piloted(
            partner=DURSLEY, main=f"{G32} {G43}* {G34}*", hand="01-013", mp=5, life=0, opponent={"main": BIG}
        )
        assert set(numbers(scene.me.main)) == {G43, G34, "01-013"}

    def test_it_spends_all_its_mp_on_the_best_set(self):
        assert set(numbers(piloted(hand=f"{TROLL} {G43} {G34}", mp=4).me.main)) == {G43, G34}

    def test_it_uses_the_mp_card_for_a_body_and_not_for_a_trifle(self):
        assert numbers(piloted(hand=G43, mp=1, token=1).me.main) == [G43]
        assert piloted(hand=f"{G32} {G43}", mp=1, token=1).me.token == 1

    def test_it_prefers_a_character_that_its_partner_can_ready(self):
        assert numbers(piloted(hand=f"{S32} {G32}", mp=1).me.main) == [G32]

    def test_it_aims_removal_at_the_best_target(self):
        scene = piloted(hand="01-009", mp=5, opponent={"main": f"{S32} 01-054"})
        assert numbers(scene.opponent.main) == [S32]

    def test_it_cheapens_an_enemy_only_for_a_removal_that_needs_it(self):
        scene = piloted(partner=SLYTHERIN, hand="01-026", mp=4, opponent={"main": "01-013"})
        assert scene["01-013"].zone is SUPPORT
        assert piloted(partner=SLYTHERIN, hand="01-049", mp=4, opponent={"main": "01-013"}).can(activate(SLYTHERIN))

    def test_it_replaces_a_character_only_after_it_has_attacked(self):
        scene = piloted(partner=DURSLEY, main=f"{G32} {G23} {G43}", hand="01-013", mp=5)
        assert (scene.hits, scene["01-013"].zone) == (3, MAIN)

    def test_it_does_not_swap_a_character_for_a_worse_one(self):
        assert piloted(main=f"{G34} {S34} {G43}", hand=G32, mp=5, opponent={"main": BIG}).hand == [G32]

    def test_it_returns_a_character(self):
        assert piloted(hand=G43, support=G43).hits == 1

    def test_it_pays_for_magic_with_a_character_that_cannot_attack_yet(self):
        scene = Scene(hand=f"{G43} 01-076", mp=2).piloted(0, "quick").do()
        assert "01-076" in numbers(scene.me.discard)

    def test_it_makes_its_other_plays_before_one_that_discards(self):
        assert set(numbers(piloted(hand=f"S01-001 {G32}", deck="01-003 01-004", mp=5).me.main)) == {"S01-001", G32}

    def test_it_does_not_draw_itself_out_of_cards(self):
        assert piloted(hand="01-076", mp=2, blanks=2).hand == ["01-076"]


class TestWinning:
    @pytest.mark.parametrize(
        "zones",
        [
            {"main": f"{G32} {G23}", "opponent": {"life": 0, "main": BIG}},
            {"main": G32, "opponent": {"life": 1}},
            {"main": G32, "opponent": {"life": 0, "main": BIG}},
            {"main": f"{S32} {S23} {S43}", "hand": "01-004", "mp": 4},
            {"main": S32, "hand": "01-028 01-013", "mp": 5, "opponent": {"life": 0, "main": S34}},
            {"main": S32, "hand": "01-034 01-013", "support": S23, "mp": 5, "opponent": {"life": 1}},
            {"main": "01-012 01-067", "hand": "01-066", "mp": 2, "opponent": {"life": 2}},
            {"main": S32, "hand": "01-009", "mp": 5, "opponent": {"life": 0, "main": f"{S23} 01-054*"}},
        ],
        ids=["outnumber", "Partner", "Partner past a blocker", "Haste", "rest", "reserve", "attack order", "aim"],
    )
    def test_it_takes_a_win_that_is_on_the_board(self, zones):
        assert piloted(**zones).winner == 0

    def test_it_goes_for_a_win_though_an_unseen_card_might_stop_it(self):
        # One in three of the cards that the Life could be has a BREAK that would rest the second attacker.
        opponent = {"life": S32, "deck": f"01-052 {S32} {S32} " * 7, "blanks": 0, "main": f"{S43}* {S34}* {S23}*"}
        assert piloted(partner=DURSLEY, main=f"{G32} {G23}", life=1, opponent=opponent).winner == 0

    def test_it_attacks_once_and_then_replaces_that_attacker_to_remove_a_blocker(self):
        opponent = {"life": 0, "main": f"{S32} {S23} {S34}"}
        assert piloted(partner=DURSLEY, main=f"{G43} {G34} {TROLL}", hand="01-009", mp=5, opponent=opponent).winner == 0

    def test_it_does_not_lay_as_mp_the_card_that_wins(self):
        zones = {"hand": "01-034 01-009 01-010 01-013", "deck": "01-023", "support": S32, "mp": 4}
        assert Scene(life=0, opponent=zones).piloted(0).piloted(1).next_turn().do().winner == 1

    def test_it_keeps_its_partners_ability_until_then(self):
        assert piloted(main=G32).can(activate(GRYFFINDOR))


class TestDuels:
    def test_it_blocks_a_last_hit_with_its_least_character(self):
        scene = attacked(BIG, attack(BIG), life=0, main=f"{S32} 01-013")
        assert (scene.winner, numbers(scene.opponent.main)) == (None, ["01-013"])

    def test_it_blocks_for_free(self):
        assert attacked(G32, attack(G32), main=S34).hits == 0

    def test_it_does_not_give_a_good_character_for_an_early_life(self):
        assert attacked(BIG, attack(BIG), main="01-013").hits == 1

    def test_it_readies_a_blocker_to_stay_alive(self):
        scene = attacked(BIG, attack(BIG), at(SLYTHERIN), life=0, main=f"{S32}*", hand="S01-011", mp=1)
        assert scene.winner is None

    def test_it_downs_a_rested_character_with_assist_or_a_band(self):
        assert piloted(main=G43, mp=1, opponent={"main": "01-054*"})["01-054"].zone is SUPPORT
        assert piloted(main=f"{G43} {G34}", life=0, opponent={"main": "01-013*"})["01-013"].zone is SUPPORT

    def test_it_uses_a_trick_only_when_that_changes_the_result(self):
        scene = attacked("01-012", attack("01-012"), at("01-014"), main="01-014*", hand="01-032", mp=2)
        assert scene["01-014"].zone is MAIN
        assert piloted(main=G32, hand="S02-010", mp=1).hand == ["S02-010"]

    @pytest.mark.parametrize("effort", ["quick", "normal"])
    def test_it_spends_no_magic_on_a_blocker_that_is_losing_already(self, effort):
        scene = Scene(main=TROLL, hand="01-032", mp=2, opponent={"main": S23, "life": 0})
        scene.piloted(0, effort).piloted(1, effort).do()
        assert (scene[S23].zone, scene.hand) == (SUPPORT, ["01-032"])

    def test_it_does_not_assist_an_attack_that_gains_nothing_by_it(self):
        assert piloted(partner=DURSLEY, main=G43, mp=1, opponent={"main": f"{S23}*"}).me.mp == 1

    @pytest.mark.parametrize("effort", ["quick", "normal"])
    def test_it_does_not_attack_with_the_blockers_that_it_needs(self, effort):
        opponent = {"main": f"{S32}* {S23}* {S43}*", "life": 2}
        scene = Scene(partner=DURSLEY, main="01-028 01-070", life=1, opponent=opponent)
        scene.piloted(0, effort).piloted(1, effort).do()
        assert not any(piece.rested for piece in scene.me.main)

    def test_it_keeps_blockers_home_when_it_would_lose(self):
        assert not piloted(partner=DURSLEY, main=G34, life=0, opponent={"main": S32})[G34].rested

    def test_it_counts_the_second_attack_that_the_opponents_partner_can_give(self):
        scene = piloted(partner=DURSLEY, main=G23, life=1, opponent={"partner": GRYFFINDOR, "main": f"{G43}*"})
        assert not scene[G23].rested

    def test_it_saves_its_last_blocker_for_the_attack_that_the_partner_can_give(self):
        scene = attacked(f"01-053 {G32}*", attack("01-053"), life=0, main=f"{S43}* 01-013")
        assert not scene["01-013"].rested

    def test_it_aims_a_down_trigger_at_what_it_can_down_and_not_at_the_attacker(self):
        scene = attacked(f"{BIG} {G32}", attack(BIG), at("01-022"), DOWN_TO_SUPPORT, main="01-022*")
        assert scene[G32].zone is SUPPORT

    def test_it_does_not_waste_a_card_readying_a_doomed_character(self):
        scene = attacked(f"{BIG} {G32}", attack(BIG), at(TROLL), main=f"{TROLL}*", hand="S01-011", mp=1)
        assert numbers(scene.opponent.hand) == ["S01-011"]

    def test_it_does_not_attack_into_a_counterattack(self):
        assert piloted(main=G32, opponent={"main": "01-024"})[G32].zone is MAIN

    def test_it_uses_a_break_that_stops_the_next_attacker(self):
        assert attacked(f"{G32} {G43}", attack(G32), life="01-044")[G43].rested
