"""Hogwarts: A History, card by card."""

import pytest

from tests.wizards.scene import DONE, YES, Layout, Scene

CARE = "Care of Magical Creatures"


def poor(**zones):
    return Layout(rich=False, **zones)


def test_ruling_godric_gains_an_action_for_the_third_card_only():
    game = Scene(theirs=Layout(starter="Godric Gryffindor", play="Dean Thomas")).pass_turn()
    assert game.draw().them.actions == 1
    assert game.draw().them.actions == 1
    assert game.use("Dean Thomas").them.actions == 1


def test_helga_gains_one_action_a_turn_and_none_for_sorting_the_deck():
    mine = Layout(starter="Helga Hufflepuff", hand="Marking the Seeker; 2x Bubotuber", discard="4x Accio")
    game = Scene(mine).play("Marking the Seeker", DONE)
    assert game.me.actions == 1
    assert game.play("Bubotuber", "Accio", "Accio").me.actions == 1
    assert game.play("Bubotuber", "Accio", "Accio").me.actions == 0


def test_the_book_trades_a_lesson_for_a_discarded_card():
    game = Scene(Layout(play="Hogwarts: A History", hand="Charms", discard="Tebo")).use("Hogwarts: A History", "Tebo")
    assert (game.me.hand, game.can_use("Hogwarts: A History")) == ("Tebo", False)


def test_rowena_returns_one_lesson_a_turn_for_a_dear_card():
    mine = Layout(starter="Rowena Ravenclaw", hand="Fire Omens; 2x Glacius", discard="2x Potions")
    assert Scene(mine).play("Fire Omens").me.play == ""
    assert Scene(mine).play("Glacius", "Potions").play("Glacius").me.play == "Potions"


def test_salazar_sifts_their_deck_only_after_damage():
    mine, theirs = Layout(starter="Salazar Slytherin", hand="Fire Omens"), Layout(deck="3x Accio; Tebo; Charms")
    assert Scene(mine, theirs).pass_turn().them.lost == 1
    game = Scene(mine, theirs).play("Fire Omens").pass_turn(YES, "Tebo", DONE)
    assert (game.them.discard, game.them.hand) == ("3x Accio; Tebo", "Charms")


def test_the_grand_staircase_sells_each_player_one_action_back():
    game = Scene(Layout(play="The Grand Staircase"), Layout(hand="2x Charms")).pass_turn()
    assert game.them.actions == 1
    assert game.draw().use("The Grand Staircase").them.actions == 1
    assert not game.can_use("The Grand Staircase")
    assert game.pass_turn().me.actions == 1


def test_cockatrice_attack_blanks_all_but_the_starter_until_solved():
    theirs = Layout(starter="Cedric Diggory", play="Dean Thomas; Animagus", hand="2x Cho Chang")
    game = Scene(Layout(play="Cockatrice Attack; Charms"), theirs).pass_turn(DONE)
    assert (game.me.lost, game.can_use("Dean Thomas"), game.can_use("Cedric Diggory")) == (0, False, True)
    game.use("Cockatrice Attack", "Charms")
    assert (game.me.play, game.can_use("Dean Thomas")) == ("", True)


@pytest.mark.parametrize("name", ["Hogwarts' First Match", "Animated Armour", "Invisibility Potion"])
def test_a_lesson_from_hand_replays_it_at_its_usual_cost(name):
    assert not Scene(Layout(discard=name, hand="Accio")).can_use(name)
    assert not Scene(poor(discard=name, hand="Charms")).can_use(name)
    game = Scene(Layout(discard=name, hand="Charms")).use(name)
    assert (game.me.hand, game.me.actions) == ("", 1)
    assert game.me.play == ("" if name == "Invisibility Potion" else name)


def test_the_first_match_is_won_by_nine_damage():
    game = Scene(Layout(play="Hogwarts' First Match; Tebo", hand="2x Glacius"), Layout(play="Charms"))
    assert game.play("Glacius").play("Glacius").them.play == "Charms"
    assert game.pass_turn().pass_turn("Charms").them.play == ""


def test_the_kitchens_serve_either_player():
    game = Scene(Layout(play="Hogwarts Kitchens"), Layout(deck="Ferula")).pass_turn(YES, "Ferula")
    assert (game.them.hand, game.them.hand_size) == ("Ferula", 2)


def test_hufflepuff_common_room_rounds_up_and_counts_itself_for_its_owner():
    mine = Layout(starter="Cedric Diggory", play="Hufflepuff Common Room; Helga Hufflepuff", discard="3x Accio")
    game = Scene(mine).pass_turn().pass_turn("Accio", "Accio")
    assert (game.them.hand_size, game.me.hand_size, game.me.discard) == (1, 2 + 1, "Accio")


def test_ravenclaw_common_room_helps_only_the_first_card():
    game = Scene(theirs=poor(starter="Roger Davies", play="Ravenclaw Common Room; 4x Charms", hand="2x Glacius"))
    assert not game.pass_turn().play("Glacius").can_play("Glacius")


def test_stairs_into_slides_takes_only_last_turns_non_lesson():
    game = Scene(Layout(hand="Stairs into Slides"), Layout(hand="Charms; Tebo", play="Crystal Ball"))
    assert not game.can_play("Stairs into Slides")
    game.pass_turn().play("Charms").play("Tebo").pass_turn().play("Stairs into Slides")
    assert game.them.play == "Charms; Crystal Ball"


def test_the_first_triwizard_tournament_taxes_uncosted_cards_until_four_actions_are_skipped():
    name = "The First Triwizard Tournament"
    game = Scene(Layout(play=name), Layout(hand="Dean Thomas; Charms; Tebo")).pass_turn()
    assert [game.can_play(card) for card in ("Dean Thomas", "Charms", "Tebo")] == [False, True, True]
    game.use(name).use(name).pass_turn().pass_turn().use(name).use(name)
    assert (game.me.play, game.them.actions) == ("", 1)


def test_bewitched_ceiling_gives_the_turned_cards_power_for_a_turn():
    game = Scene(poor(play="Bewitched Ceiling", deck="Tebo", hand="Plimpy")).use("Bewitched Ceiling")
    assert (game.me.power, game.can_play("Plimpy"), game.can_use("Bewitched Ceiling")) == (2, True, False)
    assert game.pass_turn().me.power == 0


@pytest.mark.parametrize("top", ["Charms", "Dean Thomas", "Diagon Alley"])
def test_ruling_bewitched_ceiling_gives_nothing_for_an_uncosted_card(top):
    assert Scene(poor(play="Bewitched Ceiling", deck=top)).use("Bewitched Ceiling").me.power == 0


def test_ruling_bewitched_ceiling_starts_afresh_when_replayed():
    mine = poor(play="Bewitched Ceiling; 7x Charms; Transfiguration", deck="2x Tebo", hand="Living Room Explosion")
    game = Scene(mine).use("Bewitched Ceiling").play("Living Room Explosion").play("Bewitched Ceiling")
    assert game.me.power == 8
    assert game.use("Bewitched Ceiling").me.power == 10


def test_ruling_depulso_needs_a_printed_cost():
    assert not Scene(Layout(hand="Depulso"), Layout(play="Charms; Dean Thomas; Diagon Alley")).can_play("Depulso")
    game = Scene(Layout(hand="Depulso"), Layout(play="Tebo")).play("Depulso")
    assert game.them.side.deck[0].face.name == "Tebo"


def test_invisibility_potion_hides_your_cards_from_choices_for_a_turn():
    game = Scene(Layout(hand="Invisibility Potion", play="Crystal Ball"), Layout(hand="Depulso; Living Room Explosion"))
    assert not game.play("Invisibility Potion").pass_turn().can_play("Depulso")
    assert game.play("Living Room Explosion").me.hand == "Crystal Ball"


def test_midnight_snacks_needs_five_cards_and_the_opponent_picks_the_one_kept():
    assert not Scene(Layout(hand="Midnight Snacks", discard="4x Accio; Ferula")).can_play("Midnight Snacks")
    game = Scene(Layout(hand="Midnight Snacks", discard="4x Accio; Tebo")).play("Midnight Snacks", "Tebo")
    assert (game.me.hand, game.me.deck) == ("Tebo", "4x Accio")


@pytest.mark.parametrize("characters", ["", "Dean Thomas"])
def test_stooging_penalty(characters):
    game = Scene(Layout(hand="Stooging Penalty"), Layout(play=characters)).play("Stooging Penalty")
    assert (game.them.lost, game.them.play) == (2, "")


@pytest.mark.parametrize(("answer", "left"), [("Dean Thomas", ""), (DONE, "Dean Thomas")])
def test_wild_cockatrice_may_discard_a_character(answer, left):
    game = Scene(Layout(hand="Wild Cockatrice", play=CARE), Layout(play="Dean Thomas")).play("Wild Cockatrice", answer)
    assert (game.me.play, game.them.play) == ("Wild Cockatrice", left)
