"""Movic's official Q&As, by their ids. The engine differs from the 61st on DP 0, as docs/movic.md explains."""

from dataclasses import replace

import pytest

from hpdeck.engine.choices import DONE
from hpdeck.engine.movic.definitions import face_of
from hpdeck.engine.movic.knowledge import known_top
from hpdeck.engine.movic.terms import EQUIPPED, MAIN, MAIN_PHASE, SUPPORT, Kind
from tests.movic.scenario import (
    BREAK,
    DOWN_TO_DISCARD,
    DOWN_TO_SUPPORT,
    DUMBLEDORE,
    G23,
    G32,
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
    SLYTHERIN,
    TROLL,
    Scene,
    activate,
    at,
    attack,
    block,
    number,
    numbers,
    pick,
    play,
    target,
    use,
)

WAND, UP, ALOHOMORA, REPARO, DUD_SPELL, LETTER = "S01-012", "S02-010", "01-076", "S01-011", "01-075", "01-033"
MUGGLE, FLUFFY, PLATFORM = "01-067", "01-073", "01-080"


@pytest.mark.parametrize("window", [(use(UP), target(G32), block(S34)), (PASS, block(S34), use(UP), target(G32))])
def test_36_duel_effects_come_before_or_after_the_block(window):
    scene = Scene(main=G32, hand=UP, mp=1, opponent={"main": S34}).do(attack(G32), NO_ASSIST, *window, DOWN_TO_DISCARD)
    assert scene.opponent.main == ()


def test_37_one_name_under_two_numbers_is_two_cards():
    assert Scene(main="S01-001", hand="S01-002", mp=2).can(play("S01-002"))


def test_39_40_a_readied_attacker_attacks_and_triggers_again():
    scene = Scene(main="01-037").do(attack("01-037"), target("01-037"), activate(GRYFFINDOR), target("01-037"))
    scene.do(attack("01-037"), target("01-037"))
    assert (scene.hits, scene.stats("01-037")) == (2, (8, 8))


def test_41_effects_do_not_reach_the_partner():
    scene = Scene()
    scene.me.partner.rested = True
    assert scene.do(activate(GRYFFINDOR)).me.partner.rested


def test_42_43_recycled_magic_is_ordered_and_needs_nobody_in_support():
    scene = Scene(partner="Pt004", discard=f"{UP} {REPARO}").do(activate("Pt004"), pick(Kind.BOTTOM, REPARO))
    assert numbers(scene.me.deck[:2]) == [UP, REPARO]


def test_44_45_a_cost_stops_at_0_and_does_no_harm():
    scene = Scene(partner=SLYTHERIN, opponent={"main": G32}).do(activate(SLYTHERIN), target(G32))
    assert (scene[G32].cost, scene[G32].zone) == (0, MAIN)


def test_46_a_discount_can_make_a_card_free():
    scene = Scene(partner=DUMBLEDORE)
    # No Teacher costs 1 yet.
    scene.me.hand += (face_of(replace(POOL[S34], cost=1), scene.me.partner.card),)
    scene.me.moments = frozenset({MAIN_PHASE})
    assert not scene.can(play(S34))
    assert scene.do(activate(DUMBLEDORE)).can(play(S34))


def test_47_an_unspent_discount_ends_with_the_turn():
    scene = Scene(partner=DUMBLEDORE, hand=S34, mp=1).do(activate(DUMBLEDORE))
    assert scene.can(play(S34))
    assert not scene.next_turn().next_turn(NO_MP).can(play(S34))


def test_48_a_draw_that_the_deck_cannot_meet_does_nothing_and_stops_the_discard():
    scene = Scene(main="S01-001", hand=f"{G32} {G23}", blanks=1).do(attack("S01-001"))
    assert (scene.hand, len(scene.me.deck)) == ([G32, G23], 1)


def test_49_drawing_then_discarding_needs_no_hand():
    scene = Scene(main="S01-001", deck=f"{G32} {G32}").do(attack("S01-001"))
    assert (scene.hand, numbers(scene.me.discard)) == ([], [G32, G32])


def test_50_either_players_magic_counts():
    assert Scene(hand=DUD_SPELL, opponent={"main": "S01-004"}).do(use(DUD_SPELL)).stats("S01-004") == (4, 6)


def test_51_a_break_that_moves_its_card_does_not_discard_it():
    scene = Scene(main=G32, opponent={"life": "S01-010"}).do(attack(G32), BREAK)
    assert (numbers(scene.opponent.support), scene.opponent.discard) == (["S01-010"], ())


def test_52_magic_used_by_break_is_played():
    assert Scene(main="S01-004", opponent={"life": REPARO}).do(attack("S01-004"), BREAK).stats("S01-004") == (4, 6)


def test_53_anyone_may_hold_a_wand_to_no_effect():
    assert Scene(hand=WAND, main=TROLL).do(play(WAND, EQUIPPED)).stats(TROLL) == (6, 2)


def test_54_equipment_takes_no_slot():
    scene = Scene(hand=WAND, main=f"{G32} {G23} {G43}").do(play(WAND, EQUIPPED), pick(Kind.EQUIP, G23))
    assert (len(scene.me.main), scene.stats(G23)) == (3, (4, 3))


def test_55_break_ignores_printed_timing():
    scene = Scene(main=G32, opponent={"life": "S01-013", "main": S32}).do(attack(G32), NO_BLOCK, BREAK)
    assert scene.stats(S32) == (5, 4)


def test_56_a_card_may_make_room_for_the_one_that_it_brings_back():
    scene = Scene(hand="01-003", main=f"{G32} {G23}", support=G43, mp=5)
    scene.do(play("01-003"), target(G43), pick(Kind.MAKE_ROOM, "01-003"))
    assert numbers(scene.me.main) == [G32, G23, G43]


def test_57_one_moved_to_main_attacks_at_once_unless_just_played():
    assert Scene(hand="01-003", support=f"{G43}*", mp=5).do(play("01-003"), target(G43)).can(attack(G43))
    scene = Scene(hand=f"01-003 {G43}", mp=7).do(play(G43, SUPPORT), play("01-003"), target(G43))
    assert not scene.can(attack(G43))


def test_58_once_per_turn_comes_back_on_the_opponents_turn():
    scene = Scene(partner=DUMBLEDORE, main="01-008", hand=f"{DUD_SPELL} {DUD_SPELL} {UP}", mp=1, opponent={"main": S32})
    assert len(scene.do(use(DUD_SPELL), use(DUD_SPELL)).me.deck) == 19
    assert len(scene.next_turn().do(attack(S32), use(UP), NO_BLOCK).me.deck) == 18


def test_59_a_muggle_that_just_entered_may_be_rested():
    scene = Scene(main="01-012", hand=MUGGLE, mp=1).do(play(MUGGLE), attack("01-012"))
    assert (scene[MUGGLE].rested, scene["01-012"].rested) == (True, False)


def test_60_only_the_adversary_is_weakened():
    scene = Scene(partner=SLYTHERIN, main="01-020", opponent={"main": "S01-004*"})
    assert scene.do(attack("01-020"), at("S01-004"), DOWN_TO_DISCARD).opponent.main == ()


def test_61_end_of_turn_triggers_come_before_this_turns_changes_end():
    scene = Scene(main=f"S01-002 {G43}", opponent={"main": "01-022*"})
    scene.do(attack(G43), at("01-022"), DOWN_TO_DISCARD, target(G43)).end_turn(target(G43))
    assert f"  Player 1's {G43} Fred Weasley 2/1 is readied." in scene.story
    assert scene.stats(G43) == (4, 3)


def test_62_being_attacked_is_not_blocking():
    assert Scene(main=G32, opponent={"main": "01-024*"}).do(attack(G32), at("01-024"))[G32].zone is MAIN


def test_63_the_mp_card_cannot_be_rested():
    assert Scene(hand="01-027", mp=3, opponent={"token": 1}).do(play("01-027")).opponent.token == 1


def test_64_a_twin_is_cheaper_only_in_hand():
    assert Scene(main="01-041 01-042")["01-041"].cost == 4


def test_65_an_aura_covers_its_own_card():
    assert Scene(main="01-047").stats("01-047") == (5, 5)


def test_66_mp_arrives_ready():
    assert Scene(hand=f"01-048 {G32}", mp=3).do(play("01-048"), pick(Kind.MP, G32)).me.mp == 1


def test_67_the_opponent_picks_what_returns_and_may_pick_from_support():
    scene = Scene(partner=SLYTHERIN, hand="01-049", mp=4, opponent={"main": f"{G43}*", "support": f"{G32}*"}).piloted(1)
    assert numbers(scene.do(play("01-049")).opponent.hand) == [G32]


def test_68_nothing_returns_if_nothing_is_rested():
    assert Scene(partner=SLYTHERIN, hand="01-049", mp=4, opponent={"main": G43}).do(play("01-049")).opponent.hand == ()


def test_69_a_wand_is_discarded_when_its_holder_returns_to_hand():
    scene = Scene(main=f"{G43}*", hand=WAND, opponent={"hand": "01-049", "mp": 4}).do(play(WAND, EQUIPPED))
    scene.next_turn(NO_MP).do(play("01-049"))
    assert (scene.hand, numbers(scene.me.discard)) == ([G43], [WAND])


def test_70_a_readied_supporter_may_be_rested_again():
    scene = Scene(main=G32, support="S01-003").do(activate("S01-003"), target(G32))
    scene.do(activate(GRYFFINDOR), target("S01-003"), activate("S01-003"), target(G32))
    assert scene.stats(G32) == (5, 4)


def test_71_one_that_spares_partners_needs_a_rested_target():
    assert not Scene(main="01-053", opponent={"main": S32}).can(attack("01-053"))


def test_72_a_band_attacks_only_what_all_its_members_could():
    assert not Scene(main=f"01-053 {G32}").can(attack("01-053", G32))
    scene = Scene(main=f"01-053 {G32}", opponent={"main": f"{S32}*"}).do(attack("01-053", G32), DOWN_TO_DISCARD)
    assert scene.hits == 0


def test_73_a_block_takes_the_first_target_out_of_the_duel():
    scene = Scene(main=G32, opponent={"main": f"01-054* {S23}", "hand": UP, "mp": 1})
    assert scene.do(attack(G32), at("01-054"), block(S23), use(UP), NO_TARGET).opponent.hand == ()


def test_74_a_muggle_must_return():
    scene = Scene(hand="01-061", main=MUGGLE, mp=4).do(play("01-061"))
    assert (scene.hand, scene["01-061"].rested) == ([MUGGLE], False)


def test_75_without_one_it_stays_rested():
    assert Scene(hand="01-061", mp=4).do(play("01-061"))["01-061"].rested


def test_76_played_to_support_it_does_nothing():
    scene = Scene(hand="01-061", main=MUGGLE, mp=4).do(play("01-061", SUPPORT))
    assert (scene.hand, scene["01-061"].rested) == ([], False)


def test_77_no_letter_means_no_discard():
    assert len(Scene(hand=f"01-064 {G32}", mp=3, opponent={"hand": S32}).do(play("01-064")).opponent.hand) == 1


def test_78_the_cards_go_to_the_bottom_even_if_none_is_taken():
    scene = Scene(hand=LETTER, deck=f"{G32} {G23}", mp=1)
    scene.do(use(LETTER), pick(Kind.TAKE, DONE), pick(Kind.BOTTOM, G23))
    assert (scene.hand, numbers(scene.me.deck[:2])) == ([], [G32, G23])


def test_79_a_card_turned_face_up_stays_so_until_it_moves():
    scene = Scene(hand="01-065", mp=2, opponent={"deck": S32}).do(play("01-065")).end_turn()
    assert number(known_top(scene.opponent, 0)) == S32
    assert known_top(scene.start_turn(NO_MP).opponent, 0) is None


def test_80_the_opponents_harry_counts():
    assert Scene(main="01-068", opponent={"main": "01-037"}).end_turn(DOWN_TO_SUPPORT)["01-068"].zone is SUPPORT


def test_81_every_copy_drawn_may_enter_before_the_discard():
    scene = Scene(hand=f"{ALOHOMORA} {G32}", deck=f"{FLUFFY} {FLUFFY}", mp=2)
    scene.do(use(ALOHOMORA), pick(Kind.DEPLOY, FLUFFY), pick(Kind.DEPLOY, FLUFFY))
    assert (numbers(scene.me.main), scene.hand) == ([FLUFFY, FLUFFY], [])


def test_82_83_the_mispronounced_spell_hits_the_whole_band_but_not_a_later_blocker():
    scene = Scene(main="01-013 01-012", hand="01-074", mp=2, opponent={"main": "01-001"})
    scene.do(attack("01-013", "01-012"), NO_ASSIST, use("01-074"), block("01-001"), DOWN_TO_SUPPORT)
    assert [scene[card].dp for card in ("01-013", "01-012", "01-001")] == [1, 1, 10]


def test_84_the_tucked_card_is_hidden_from_its_owner():
    scene = Scene(hand="01-077", deck=TROLL, blanks=0, mp=1)
    scene.story.clear()
    scene.do(play("01-077", SUPPORT))
    assert scene.me.deck == ()
    assert TROLL not in str([scene.story, scene.game.board(0)])


@pytest.mark.parametrize(("fate", "hand"), [(DOWN_TO_SUPPORT, ["01-047", ""]), (DOWN_TO_DISCARD, [""])])
def test_85_a_visitor_goes_back_from_support_but_not_once_it_has_left_play(fate, hand):
    scene = Scene(hand="01-078 01-047", mp=3, opponent={"main": TROLL}).do(play("01-078", SUPPORT))
    scene.next_turn().do(attack(TROLL), block("01-047"), fate)
    assert scene.next_turn(*[NO_MP] * (len(hand) - 1)).hand == hand


def test_86_an_attack_cannot_be_turned_onto_a_ready_character():
    scene = Scene(main=G32, opponent={"main": S34, "support": "01-079", "hand": S32, "mp": 5})
    assert scene.do(attack(G32), NO_BLOCK).hits == 1


def test_87_89_the_platform_moves_from_support_too_late_for_end_of_turn_triggers():
    scene = Scene(main=f"{G43}*", support=f"{PLATFORM} S01-002", hand=G32).end_turn(target("S01-002"))
    assert (scene["S01-002"].zone, scene[G43].rested) == (MAIN, True)


def test_88_the_platforms_discard_is_compulsory():
    assert Scene(support=PLATFORM, hand=G32).end_turn().hand == []


def test_90_with_no_hand_the_platform_moves_nobody():
    assert Scene(support=f"{PLATFORM} {G32}").end_turn()[G32].zone is SUPPORT


def test_91_a_wand_stays_in_the_deck_if_nobody_can_take_it():
    assert WAND in numbers(Scene(support="01-081", deck=WAND, mp=1).do(activate("01-081")).me.deck)
