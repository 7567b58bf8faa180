"""The general rules, in the order of docs/movic.md."""

import pytest

from hpdeck.engine.choices import MULLIGAN, NO, YES
from hpdeck.engine.driver import Driver
from hpdeck.engine.movic.rules.duel import LIFE_TO_HAND, LIFE_TO_MP
from hpdeck.engine.movic.rules.turn import begin_turn, set_up, standby_phase
from hpdeck.engine.movic.rules.zones import pay
from hpdeck.engine.movic.terms import EQUIPPED, GONE, MAIN, SUPPORT, Kind
from hpdeck.engine.observers import Recorder
from hpdeck.engine.rulebook import Lineup, Setup
from tests.movic.decks import PLAYABLE, RULES
from tests.movic.scenario import (
    BREAK,
    DOWN_TO_DISCARD,
    DOWN_TO_SUPPORT,
    DUMBLEDORE,
    G23,
    G32,
    G34,
    G43,
    GRYFFINDOR,
    NO_ASSIST,
    NO_BLOCK,
    NO_MP,
    NO_TARGET,
    PASS,
    POOL,
    S23,
    S32,
    S34,
    S43,
    SLYTHERIN,
    TROLL,
    Scene,
    Script,
    activate,
    at,
    attack,
    block,
    bring_back,
    discard,
    numbers,
    pick,
    play,
    target,
    use,
)

WAND, UP, ALOHOMORA, LEVIOSA = "S01-012", "S02-010", "01-076", "01-032"


def new_game(first, *answers):
    script = Script()
    script.answers = list(answers)
    deck = Lineup(POOL[GRYFFINDOR], tuple(PLAYABLE[:50]))
    story = []
    game = RULES.table(Setup(deck, deck)).deal(1, first)
    game.narrator, game.recorder = story.append, Recorder()
    Driver(game, [script, script], 1)
    set_up(game, True, ())
    return game, script, story


KEEP, REDRAW = pick(MULLIGAN, NO), pick(MULLIGAN, YES)


class TestSetUp:
    def test_seven_cards_three_life_and_the_mp_card_for_the_second_player(self):
        game, _, _ = new_game(1, KEEP, KEEP)
        assert [(len(side.hand), len(side.life), len(side.deck)) for side in game.sides] == [(7, 3, 40)] * 2
        assert [side.token for side in game.sides] == [1, 0]

    def test_the_first_player_decides_first_and_a_mulligan_draws_seven_again_once(self):
        kept, _, _ = new_game(1, KEEP, KEEP)
        game, script, story = new_game(1, REDRAW, KEEP)
        assert "  Player 2 takes a mulligan." in story
        assert not script.answers
        assert len(game.sides[1].hand) == 7
        assert game.sides[1].hand != kept.sides[1].hand
        assert game.sides[0].hand == kept.sides[0].hand
        assert not game.recorder.record.mulligan

    def test_only_the_first_turn_of_the_game_discards_after_its_draw(self):
        game, script, _ = new_game(0, KEEP, KEEP)
        script.answers = [discard(game.sides[0].hand[0].id), NO_MP, NO_MP]
        for side in game.sides:
            begin_turn(game, side)
            standby_phase(game, side)
        assert [len(side.hand) for side in game.sides] == [7, 8]


class TestTurn:
    def test_standby_draws_readies_and_offers_one_mp(self):
        scene = Scene(opponent={"main": f"{S32}*", "support": "S01-010*", "deck": S23, "mp": 1})
        scene.opponent.ready_mp = ()
        scene.opponent.partner.rested = True
        scene.next_turn(pick(Kind.MP, S23))
        assert not any(piece.rested for piece in [scene.opponent.partner, *scene.opponent.pieces()])
        assert (scene.opponent.mp, scene.opponent.hand) == (2, ())

    def test_standby_readies_only_the_turn_players_cards(self):
        scene = Scene(main=f"{G32}*").next_turn()
        assert scene[G32].rested

    def test_a_card_without_the_icon_is_not_offered_as_mp(self):
        assert Scene(opponent={"deck": "01-006"}).next_turn().opponent.mp_field == ()

    def test_the_hand_is_cut_to_seven_at_the_end(self):
        scene = Scene(hand=f"{G32} " * 8 + G23).end_turn(discard(G23))
        assert scene.hand == [G32] * 7

    def test_a_player_who_cannot_draw_loses(self):
        assert Scene(opponent={"blanks": 0}).next_turn().winner == 0

    def test_a_change_made_as_the_others_end_does_not_outlast_the_turn(self):
        goyle, pansy, sorting, fumble = "01-022", "S02-005", "S01-013", "01-074"
        opponent = {"partner": GRYFFINDOR, "main": f"{G34}*"}
        scene = Scene(partner=SLYTHERIN, main=goyle, support=pansy, hand=f"{sorting} {fumble}", mp=4, opponent=opponent)
        scene.do(use(sorting), activate(pansy), target(goyle), attack(goyle), NO_ASSIST, at(GRYFFINDOR), use(fumble))
        assert scene.stats(goyle) == (6, 1)
        assert scene.end_turn(DOWN_TO_DISCARD, target(G34)).stats(G34) == (3, 4)


class TestCosts:
    def test_a_card_needs_its_cost_in_ready_mp(self):
        scene = Scene(hand=f"{G43} {G34} {G32}", mp=3).do(play(G43))
        assert scene.me.mp == 1
        assert not scene.can(play(G34))
        assert scene.can(play(G32))

    def test_the_mp_card_pays_one_mp_once(self):
        scene = Scene(hand=f"{G43} {G32}", mp=1, token=1).do(play(G43))
        assert (scene.me.token, scene.me.mp) == (0, 0)
        assert not scene.can(play(G32))

    def test_the_mp_card_is_kept_when_other_mp_is_enough(self):
        assert Scene(hand=G32, mp=1, token=1).do(play(G32)).me.token == 1

    def test_larger_icons_are_spent_with_least_waste(self):
        scene = Scene()
        scene.me.ready_mp = (2, 1, 2)
        pay(scene.game, scene.me, 3)
        assert scene.me.ready_mp == (2,)

    def test_a_character_with_the_magic_icon_pays_for_magic_even_as_it_enters(self):
        scene = Scene(hand=f"{G43} {ALOHOMORA}", mp=2).do(play(G43), use(ALOHOMORA, resting=G43))
        assert scene[G43].rested
        assert len(scene.hand) == 1

    @pytest.mark.parametrize("zones", [{"main": G32}, {"main": TROLL}, {"main": f"{G43}*"}, {"support": G43}], ids=str)
    def test_one_that_is_cheaper_or_iconless_or_rested_or_in_support_does_not(self, zones):
        (caster,) = zones.values()
        assert not Scene(hand=ALOHOMORA, **zones).can(use(ALOHOMORA, resting=caster.rstrip("*")))

    def test_only_magic_is_paid_for_that_way(self):
        assert not Scene(hand="01-033", main=G43).can(use("01-033", resting=G43))


class TestFields:
    def test_a_fourth_character_in_main_displaces_one(self):
        scene = Scene(hand=G34, main=f"{G32} {G23} {G43}", mp=2).do(play(G34), pick(Kind.MAKE_ROOM, G23))
        assert (numbers(scene.me.main), numbers(scene.me.discard)) == ([G32, G43, G34], [G23])

    def test_support_holds_four(self):
        scene = Scene(hand=f"{G34} {S32}", support=f"{G32} {G23} {G43}", mp=3).do(play(G34, SUPPORT))
        scene.do(play(S32, SUPPORT), pick(Kind.MAKE_ROOM, G32))
        assert numbers(scene.me.support) == [G23, G43, G34, S32]

    @pytest.mark.parametrize("card", ["01-055", "01-035", "01-077"])
    def test_locations_items_and_characters_without_stats_go_only_to_support(self, card):
        scene = Scene(hand=card, mp=1)
        assert scene.can(play(card, SUPPORT))
        assert not scene.can(play(card, MAIN))

    @pytest.mark.parametrize("zone", ["main", "support"])
    def test_a_character_whose_number_is_in_play_cannot_be_played(self, zone):
        scene = Scene(hand=G32, mp=1, **{zone: G32})
        assert not scene.can(play(G32))
        assert not scene.can(play(G32, SUPPORT))

    def test_the_opponents_copy_and_a_second_location_are_no_bar(self):
        scene = Scene(hand=f"{G32} 01-035", support="01-035", mp=1, opponent={"main": G32})
        assert scene.can(play(G32))
        assert scene.can(play("01-035", SUPPORT))

    def test_a_used_card_goes_to_the_discards(self):
        scene = Scene(hand="S01-013", mp=2).do(use("S01-013"))
        assert (scene.me.pieces(), numbers(scene.me.discard)) == ((), ["S01-013"])

    def test_equipment_needs_a_character_and_follows_it_to_support(self):
        assert not Scene(hand=WAND).can(play(WAND, EQUIPPED))
        scene = Scene(hand=WAND, main=f"{G32}*", opponent={"main": S43}).do(play(WAND, EQUIPPED))
        scene.next_turn().do(attack(S43), at(G32), DOWN_TO_SUPPORT)
        assert scene[WAND].host is scene[G32]

    def test_characters_in_support_neither_attack_nor_block_nor_are_attacked(self):
        scene = Scene(main=G43, support=G32, opponent={"support": f"{S32} {S23}*"})
        assert not scene.can(attack(G32))
        assert scene.do(attack(G43)).hits == 1

    def test_abilities_are_off_in_support_but_for_supporters(self):
        scene = Scene(main=S43, support="S02-003 S01-003")
        assert scene.stats(S43) == (4, 3)
        assert scene.can(activate("S01-003"))


class TestReturn:
    def test_it_discards_a_copy_and_the_character_attacks_at_once(self):
        scene = Scene(hand=G32, support=f"{G32}*").do(bring_back(G32), attack(G32))
        assert (scene.hits, numbers(scene.me.discard)) == (1, [G32])

    def test_it_needs_the_same_number(self):
        assert not Scene(hand="01-041", support=G43).can(bring_back(G43))

    def test_one_played_this_turn_cannot_attack(self):
        scene = Scene(hand=f"{G32} {G32}", mp=1).do(play(G32, SUPPORT), bring_back(G32))
        assert not scene.can(attack(G32))

    def test_one_that_has_attacked_cannot_attack_again(self):
        scene = Scene(hand=G32, main=G32, opponent={"main": "01-024"})
        scene.do(attack(G32), block("01-024"), DOWN_TO_SUPPORT, bring_back(G32))
        assert not scene[G32].rested
        assert not scene.can(attack(G32))

    def test_it_is_not_entering(self):
        assert Scene(hand="01-016", support="01-016").do(bring_back("01-016")).hand == []


class TestDuel:
    def test_a_character_attacks_from_its_second_turn_and_only_when_ready(self):
        scene = Scene(hand=G32, mp=1).do(play(G32))
        assert not scene.can(attack(G32))
        scene.next_turn().next_turn().do(attack(G32), NO_ASSIST)
        assert not scene.can(attack(G32))

    def test_ready_characters_cannot_be_targets(self):
        assert Scene(main=G43, opponent={"main": S32}).do(attack(G43), NO_BLOCK).hits == 1

    @pytest.mark.parametrize(("defender", "downed"), [(S23, True), (S34, False)])
    def test_ap_must_be_above_dp(self, defender, downed):
        scene = Scene(main=G43, opponent={"main": f"{defender}*"})
        scene.do(attack(G43), at(defender), *[DOWN_TO_SUPPORT] * downed)
        assert (scene[defender].zone, scene[defender].rested) == (SUPPORT if downed else MAIN, True)

    def test_a_downed_character_may_be_discarded(self):
        scene = Scene(main=G43, opponent={"main": f"{S32}*"}).do(attack(G43), at(S32), DOWN_TO_DISCARD)
        assert numbers(scene.opponent.discard) == [S32]

    def test_a_blocker_rests_and_becomes_the_target_and_does_not_strike_back(self):
        scene = Scene(main=G32, opponent={"main": S43}).do(attack(G32), block(S43))
        assert (scene.hits, scene[S43].rested, scene[G32].zone) == (0, True, MAIN)

    def test_assist_costs_one_mp_and_the_partner_and_lasts_for_the_duel(self):
        scene = Scene(main=f"{G32} {G43}", mp=2, opponent={"main": f"{S23}*"})
        scene.do(attack(G32), activate(GRYFFINDOR), target(G32), at(S23), DOWN_TO_DISCARD)
        assert (scene.me.mp, scene.me.partner.rested, scene.stats(G32)) == (1, True, (3, 2))
        assert scene.do(attack(G43)).hits == 1

    def test_the_steps_come_in_order(self):
        scene = Scene(main="01-037", hand=UP, mp=2, opponent={"main": f"{S32}* {S34}", "hand": LEVIOSA, "mp": 2})
        scene.do(
            *(attack("01-037"), NO_ASSIST, at(S32), target("01-037")),
            *(PASS, PASS, block(S34)),
            *(PASS, use(LEVIOSA), target("01-037"), use(UP), target("01-037"), DOWN_TO_DISCARD),
        )
        assert numbers(scene.opponent.main) == [S32]

    def test_the_duel_ends_if_the_attacker_leaves(self):
        scene = Scene(main=G32, opponent={"hand": LEVIOSA, "mp": 2})
        assert scene.do(attack(G32), use(LEVIOSA), target(G32), DOWN_TO_SUPPORT).hits == 0

    def test_a_band_adds_its_ap(self):
        scene = Scene(main=f"{G32} {G23}", opponent={"main": f"{S34}*"}).do(attack(G32, G23), at(S34), DOWN_TO_DISCARD)
        assert all(piece.rested for piece in scene.me.main)

    def test_a_band_of_three_takes_one_life(self):
        assert Scene(main=f"{G32} {G23} {G43}").do(attack(G32, G23, G43)).hits == 1

    def test_all_of_a_bands_triggers_fire_in_the_order_picked(self):
        scene = Scene(main="01-037 S01-001")
        scene.do(attack("01-037", "S01-001"), pick(Kind.ORDER, "S01-001"), target("S01-001"))
        assert (len(scene.me.discard), scene.stats("S01-001")) == (2, (7, 7))

    def test_counterattack_strikes_the_attacker_that_the_defender_picks(self):
        scene = Scene(main=f"{G43} {TROLL}", opponent={"main": "01-024"})
        scene.do(attack(G43, TROLL), block("01-024"), pick(Kind.COUNTERATTACK, TROLL), DOWN_TO_DISCARD, DOWN_TO_DISCARD)
        assert (numbers(scene.me.main), scene.opponent.main) == ([G43], ())

    def test_counterattack_needs_ap_above_dp_too(self):
        assert Scene(main=G34, opponent={"main": "01-024"}).do(attack(G34), block("01-024"))[G34].zone is MAIN

    def test_a_character_with_no_dp_left_is_downed_and_stays_in_support(self):
        scene = Scene(partner=SLYTHERIN, hand="01-011", mp=3, opponent={"main": G43})
        scene.do(play("01-011"), target(G43), DOWN_TO_SUPPORT)
        assert (scene[G43].zone, scene[G43].dp) == (SUPPORT, 0)
        assert scene.end_turn().stats(G43) == (4, 3)

    def test_down_does_nothing_in_support(self):
        scene = Scene(hand="01-026", mp=4, opponent={"support": S32}).do(play("01-026"))
        assert scene[S32].zone is not GONE


class TestLife:
    def test_it_may_go_to_the_hand(self):
        scene = Scene(main=G32, opponent={"life": S32}).do(attack(G32), pick(Kind.LIFE, LIFE_TO_HAND))
        assert numbers(scene.opponent.hand) == [S32]

    def test_it_may_go_to_the_mp_field_ready(self):
        assert Scene(main=G32, opponent={"life": S32}).do(attack(G32), pick(Kind.LIFE, LIFE_TO_MP)).opponent.mp == 1

    def test_without_an_icon_or_a_break_it_can_only_go_to_the_hand(self):
        assert numbers(Scene(main=G32, opponent={"life": "01-006"}).do(attack(G32)).opponent.hand) == ["01-006"]

    def test_a_break_discards_the_card(self):
        scene = Scene(main=G32, opponent={"life": "01-033"}).do(attack(G32), BREAK)
        assert (numbers(scene.opponent.discard), len(scene.opponent.hand)) == (["01-033"], 1)

    def test_losing_the_last_life_is_not_yet_defeat(self):
        scene = Scene(main=f"{G32} {G23}", opponent={"life": 1})
        assert scene.do(attack(G32)).winner is None
        assert scene.do(attack(G23)).winner == 0


class TestOrder:
    def test_the_turn_players_triggers_resolve_first(self):
        scene = Scene(main="S01-004", hand="01-075", opponent={"main": "01-046"}).do(use("01-075"))
        triggered = [line for line in scene.story if "triggers" in line]
        assert ["S01-004" in line for line in triggered] == [True, False]

    def test_up_to_may_be_none(self):
        scene = Scene(hand="01-026", mp=4, opponent={"main": S32}).do(play("01-026"), NO_TARGET)
        assert scene[S32].zone is MAIN


class TestKeywords:
    @pytest.mark.parametrize(("partner", "cards"), [(GRYFFINDOR, 1), (SLYTHERIN, 0)])
    def test_a_p_link_by_tag(self, partner, cards):
        assert len(Scene(partner=partner, hand="01-016", mp=2).do(play("01-016")).hand) == cards

    @pytest.mark.parametrize(("partner", "cards"), [(DUMBLEDORE, 1), (GRYFFINDOR, 0)])
    def test_a_p_link_by_name(self, partner, cards):
        assert len(Scene(partner=partner, hand="01-025", mp=2).do(play("01-025")).hand) == cards

    def test_haste_attacks_the_partner_at_once(self):
        assert Scene(hand="01-004", mp=4).do(play("01-004"), attack("01-004")).hits == 1

    def test_charge_attacks_only_characters_at_once(self):
        assert not Scene(hand="S01-005", mp=3).do(play("S01-005")).can(attack("S01-005"))
        scene = Scene(hand="S01-005", mp=3, opponent={"main": f"{S23}*"})
        scene.do(play("S01-005"), attack("S01-005"), DOWN_TO_DISCARD)
        assert (scene.hits, scene.opponent.main) == (0, ())

    def test_once_per_game_does_not_come_back(self):
        scene = Scene().do(activate(GRYFFINDOR))
        assert not scene.next_turn().next_turn().can(activate(GRYFFINDOR))

    def test_duel_cards_cannot_be_used_in_the_main_phase_nor_main_phase_cards_in_a_duel(self):
        assert not Scene(hand=UP, mp=1).can(use(UP))
        assert Scene(hand="01-075", main=G32).do(attack(G32)).hand == ["01-075"]

    def test_a_card_for_the_opponents_turn_is_not_offered_on_your_own(self):
        assert Scene(hand="S01-011", main=G32, mp=1).do(attack(G32), NO_ASSIST).hand == ["S01-011"]
