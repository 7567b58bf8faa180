"""Lost Magic 1, card by card."""

import pytest

from tests.wizards.scene import DONE, NO, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"
TWO_FACES = "The Man With Two Faces"


def test_bloody_baron_trades_three_cards_for_one_once():
    game = Scene(Layout(hand="6x Accio", play="Bloody Baron"), Layout(play="2x Charms")).use("Bloody Baron")
    assert (game.me.hand_size, game.them.play, game.me.actions) == (3, "Charms", 2)
    assert not game.can_use("Bloody Baron")


def test_forest_flying_car_costs_less_and_deals_more_for_each_discard():
    game = Scene(Layout(hand="Forest Flying Car", play=f"10x {CARE}; 3x Pet Rat", rich=False))
    game.play("Forest Flying Car", DONE)
    assert (game.me.discard, game.them.lost) == ("2x Pet Rat", 4)


@pytest.mark.parametrize("play", [f"14x {CARE}", f"11x {CARE}; Pet Rat"])
def test_forest_flying_car_needs_a_discard_and_enough_power_after_it(play):
    assert not Scene(Layout(hand="Forest Flying Car", play=play, rich=False)).can_play("Forest Flying Car")


@pytest.mark.parametrize(("answer", "drawn", "dealt"), [(YES, 0, 3), (NO, 3, 0)])
def test_peeves_draws_three_unless_the_opponent_takes_three(answer, drawn, dealt):
    peeves = "Peeves, Picking on Ickle Firsties"
    game = Scene(Layout(play=peeves)).use(peeves, answer)
    assert (game.me.hand_size, game.them.lost, game.can_use(peeves)) == (drawn, dealt, False)


def test_prongs_needs_five_lessons_and_counts_marauders():
    assert not Scene(Layout(hand="Prongs", play="4x Charms")).can_play("Prongs")
    game = Scene(Layout(hand="Prongs", play="5x Charms")).play("Prongs")
    assert game.pass_turn().pass_turn().them.lost == 1 + 1 + 1


def test_the_man_with_two_faces_has_both_abilities_as_a_starter():
    mine = Layout(starter=TWO_FACES, hand="2x Morsmordre", play="7x Charms; Bulgarian Fans", rich=False)
    game = Scene(mine, Layout(play="Diagon Alley")).use(TWO_FACES)
    assert (game.me.play, game.them.hand, game.can_use(TWO_FACES)) == ("7x Charms", "Diagon Alley", False)
    assert not game.play("Morsmordre").can_play("Morsmordre")


@pytest.mark.parametrize(("choice", "first", "second"), [(mode(1), True, False), (mode(2), False, True)])
def test_the_man_with_two_faces_has_one_ability_when_played(choice, first, second):
    game = Scene(Layout(hand=f"{TWO_FACES}; Morsmordre", play="7x Charms", rich=False))
    game.play(TWO_FACES, choice).pass_turn().pass_turn()
    assert (game.can_play("Morsmordre"), game.can_use(TWO_FACES)) == (first, second)


def test_the_man_with_two_faces_can_lose_the_chosen_ability():
    game = Scene(Layout(hand=TWO_FACES), Layout(hand="Age Line")).play(TWO_FACES, mode(2))
    assert not game.pass_turn().play("Age Line", TWO_FACES).pass_turn().can_use(TWO_FACES)
    assert game.pass_turn().pass_turn().can_use(TWO_FACES)


def test_filchs_office_silences_characters_but_for_a_turn_that_is_paid_for():
    game = Scene(Layout(starter="Dean Thomas", play="Filch's Office"), Layout(starter="Dean Thomas", hand="2x Accio"))
    assert not game.can_use("Dean Thomas")
    assert game.pass_turn(YES).can_use("Dean Thomas")
    assert not game.pass_turn().can_use("Dean Thomas")


def test_late_night_patrol_allows_each_type_but_lessons_once_a_turn():
    mine, theirs = Layout(hand="2x Stupefy; 2x Charms; Pet Toad"), Layout(play="Late Night Patrol")
    game = Scene(mine, theirs).play("Stupefy")
    assert (game.can_play("Stupefy"), game.can_play("Pet Toad")) == (False, True)
    assert game.pass_turn().pass_turn().can_play("Stupefy")
    assert game.play("Charms").can_play("Charms")


def test_moste_potente_potions_silences_two_cards_for_a_round():
    game = Scene(Layout(play="Moste Potente Potions"), Layout(play="Charms; Pewter Cauldron; Potions", rich=False))
    game.pass_turn().pass_turn(YES, "Charms", "Pewter Cauldron").pass_turn()
    assert game.them.power == 1
    assert game.pass_turn().them.power == 5


def test_out_of_bounds_takes_the_next_location_with_it():
    game = Scene(Layout(hand="Out of Bounds 3rd Floor"), Layout(hand="Yule Ball Garden"))
    assert game.play("Out of Bounds 3rd Floor").me.play == "Out of Bounds 3rd Floor"
    game.pass_turn().play("Yule Ball Garden")
    assert (game.me.discard, game.them.discard) == ("Out of Bounds 3rd Floor", "Yule Ball Garden")


def test_rivals_blunts_one_type_until_ten_counters_and_then_stops_any_hit():
    game = Scene(Layout(hand="Rivals"), Layout(hand="2x Stupefy", play="Curious Raven")).play("Rivals", "Spell")
    game.me.card("Rivals").counters = 8
    assert game.pass_turn().play("Stupefy", 2).me.lost == 1 + 3
    game.play("Stupefy", YES)
    assert (game.me.lost, game.me.discard) == (4, "Rivals")


def test_sorting_ceremony_needs_no_transfiguration_and_offers_only_your_houses():
    mine = Layout(starter="Draco Malfoy", hand="Sorting Ceremony", play="6x Charms; Dean Thomas", rich=False)
    game = Scene(mine).play("Sorting Ceremony").pass_turn().pass_turn(YES, mode(2))
    assert game.them.lost == 1 + 2
    assert game.pass_turn().pass_turn(YES, mode(1)).me.hand_size == 1 + 2 + 1


def test_boatride_to_hogwarts_punishes_an_unused_action():
    game = Scene(Layout(play="Charms"), Layout(play="Boatride to Hogwarts")).draw().draw().pass_turn().pass_turn()
    assert game.draw().pass_turn("Charms").me.discard == "Charms"


def test_first_to_rise_punishes_only_the_second_card_of_a_type():
    game = Scene(Layout(hand="3x Charms; Pet Toad"), Layout(play="First to Rise, First to Die"))
    game.me.side.actions = 4
    assert [game.play(name).me.lost for name in ("Charms", "Pet Toad", "Charms", "Charms")] == [0, 0, 5, 5]


def test_followed_by_cho_silences_the_opponents_choice():
    game = Scene(Layout(hand="Followed by Cho"), Layout(play="Photo Album; Charms"))
    game.play("Followed by Cho", "Photo Album").pass_turn()
    assert (game.them.lost, game.them.hand_size) == (5 + 1, 1)


def test_harry_vs_draco_costs_three_lessons_from_the_hand():
    assert not Scene(Layout(hand="Harry vs Draco; 2x Charms; Accio")).can_play("Harry vs Draco")
    assert Scene(Layout(hand="Harry vs Draco; 3x Charms")).play("Harry vs Draco").them.lost == 8


def test_lockharts_cupids_stop_creatures_and_a_character_but_not_spells():
    game = Scene(Layout(hand="Lockhart's Cupids"), Layout(starter="Dean Thomas", hand="Stupefy", play="Vicious Wolf"))
    game.play("Lockhart's Cupids", "Dean Thomas").pass_turn().play("Stupefy")
    assert (game.me.lost, game.can_use("Dean Thomas")) == (5, False)


def test_meeting_charlie_draws_for_half_the_cost_and_two_for_the_owner():
    game = Scene(Layout(hand="Meeting Charlie", play="Guard Dog")).play("Meeting Charlie")
    assert (game.me.hand_size, game.me.deck) == (4 + 2, "Guard Dog")


def test_meeting_charlie_pays_the_owner_of_a_stolen_creature():
    game = Scene(Layout(hand="Winky's Thievery; Meeting Charlie", play="Potions"), Layout(play="Guard Dog"))
    game.play("Winky's Thievery").play("Meeting Charlie")
    assert (game.me.hand_size, game.them.hand_size, game.them.deck) == (4, 2, "Guard Dog")


def test_meeting_on_the_train_heals_for_half_the_opponents_plays():
    game = Scene(Layout(hand="3x Charms"), Layout(play="Meeting on the Train", discard="3x Accio"))
    game.me.side.actions = 3
    game.play("Charms", YES).play("Charms", YES).play("Charms", YES).pass_turn()
    assert game.use("Meeting on the Train", "Accio", "Accio").them.deck == "2x Accio"


@pytest.mark.parametrize(("lessons", "playable"), [(2, False), (3, True)])
def test_rons_knightly_protection_taxes_an_opponent_with_more_power(lessons, playable):
    mine = Layout(play=f"Ron's Knightly Protection; {lessons}x Charms", rich=False)
    game = Scene(mine, Layout(hand="Magical Mishap", play="3x Charms", rich=False)).pass_turn()
    assert game.can_play("Magical Mishap") == playable


def test_unconscious_troll_wakes_on_the_second_discard_only():
    game = Scene(Layout(hand="3x Pet Rat", play=f"Unconscious Troll; 3x {CARE}"))
    game.me.side.actions = 3
    assert [game.play("Pet Rat").them.lost for _ in range(3)] == [0, 3, 3]
