"""Quidditch Cup cards in play. In the tests of Adventures, the first player is usually the one who must solve it."""

import pytest

from tests.wizards.scene import DONE, ME, NO, THEM, YES, Layout, Scene, mode

TWINS = "Fred & George Weasley"


@pytest.mark.parametrize(("table", "damage"), [("Bludger", 0), ("Bludger; Slytherin Match", 3)])
def test_bludger_needs_a_match(table, damage):
    assert Scene(Layout(), Layout(play=table)).pass_turn().me.lost == damage


@pytest.mark.parametrize("name", ["Catch the Snitch", "Power Play"])
def test_cards_that_need_a_match_take_either_players(name):
    assert not Scene(Layout(hand=name)).can_play(name)
    game = Scene(Layout(hand=name), Layout(play="Practice Match")).play(name, YES)
    assert (game.me.hand_size, game.them.play) == (4, "")


@pytest.mark.parametrize(("answer", "drawn"), [(YES, 5), (NO, 0)])
def test_ruling_hufflepuff_match_draws_five_or_none(answer, drawn):
    game = Scene(Layout(hand="Stupefy; Magical Mishap", play="Hufflepuff Match"))
    game.play("Stupefy").play("Magical Mishap", answer)
    assert (game.me.hand_size, game.them.lost) == (drawn, 8 + 5)


@pytest.mark.parametrize(
    ("name", "answers", "play", "deck"),
    [
        ("Ravenclaw Match", ["Charms", "Charms"], "2x Charms", "Charms"),
        ("Slytherin Match", [YES, "Accio", DONE], "", "3x Charms; Accio"),
    ],
)
def test_match_prizes(name, answers, play, deck):
    game = Scene(Layout(hand="Catch the Snitch", play=name, deck="3x Charms", discard="Accio; Cage"))
    game.play("Catch the Snitch", *answers)
    assert (game.me.play, game.me.deck) == (play, deck)


def test_ruling_cobbing_lets_the_opponent_discard_the_match_before_it_is_won():
    game = Scene(Layout(hand="Magical Mishap; Cobbing"), Layout(play="Practice Match; Charms"))
    game.play("Magical Mishap").play("Cobbing", "Practice Match")
    assert (game.them.lost, game.them.play, game.me.hand_size) == (7, "Charms", 0)


def test_ruling_ouch_can_be_played_at_an_empty_hand():
    assert Scene(Layout(hand="Ouch!")).play("Ouch!").them.lost == 5


def test_ruling_charms_exam_draws_a_number_chosen_first():
    game = Scene(Layout(hand="Charms Exam"), Layout(hand="2x Accio")).play("Charms Exam", 6)
    assert (game.them.discard, game.them.hand_size) == ("2x Accio", 6)


def test_ruling_an_adventure_that_the_twins_replace_starts_afresh():
    arch = "Through the Arch"
    game = Scene(Layout(), Layout(starter=TWINS, hand=arch, play=arch)).use(arch).use(arch).pass_turn().play(arch)
    assert (game.them.actions, game.them.discard) == (1, arch)
    assert game.pass_turn().use(arch).use(arch).them.play == arch


def test_gaze_into_the_mirror_stops_spells_until_five_are_discarded():
    name = "Gaze Into the Mirror"
    game = Scene(Layout(hand="7x Stupefy"), Layout(play=name)).play("Stupefy").use(name)
    assert (game.them.lost, game.me.actions) == (0, 2)
    assert game.play("Stupefy").them.lost == 5


def test_gold_cauldron_returns_two_lessons():
    game = Scene(Layout(hand="Gold Cauldron", play="9x Potions", rich=False)).play("Gold Cauldron")
    assert (game.me.hand, game.me.power) == ("2x Potions", 7 + 5)


@pytest.mark.parametrize(("their_deck", "winner"), [(50, ME), (51, THEM)])
def test_golden_snitch_wins_unless_the_opponent_is_ten_cards_ahead(their_deck, winner):
    game = Scene(Layout(play="Golden Snitch"), Layout(blanks=their_deck)).pass_turn()
    assert game.winner is None
    assert game.pass_turn().winner == winner


def test_ruling_solving_hagrid_needs_help_does_not_give_the_action_back():
    game = Scene(Layout(play="Hagrid Needs Help")).pass_turn().use("Hagrid Needs Help", YES)
    assert (game.them.actions, game.them.lost) == (1, 1 + 8 + 3)


def test_ruling_prevented_damage_still_solves_hagrid_needs_help():
    game = Scene(Layout(play="Hospital Dormitory"), Layout(play="Hagrid Needs Help")).use("Hagrid Needs Help", YES, NO)
    assert (game.me.lost, game.them.play) == (4, "")


def test_lost_actions_never_leave_fewer_than_one():
    game = Scene(Layout(hand="Fouled!", play="Hagrid Needs Help")).play("Fouled!").pass_turn()
    assert (game.them.actions, game.them.lost) == (1, 4 + 1)


def test_fouled_lasts_one_turn():
    game = Scene(Layout(hand="Fouled!")).play("Fouled!")
    assert game.pass_turn().them.actions == 1
    assert game.pass_turn().pass_turn().them.actions == 2


def test_harry_the_seeker_draws_once_a_turn():
    game = Scene(Layout(starter="Harry the Seeker", hand="2x Quidditch")).play("Quidditch", YES).play("Quidditch")
    assert game.me.hand_size == 1


def test_strategy_session_is_not_an_action_spent_on_lessons():
    game = Scene(Layout(starter="Harry the Seeker", hand="Strategy Session; 4x Quidditch; Charms"))
    game.play("Strategy Session", *["Quidditch"] * 3)
    assert (game.me.play, game.me.lost) == ("3x Quidditch", 0)


def test_ruling_damage_before_the_turn_counts_toward_nevilles_eight():
    theirs = Layout(hand="Stupefy", play="Sticking Up for Neville; Vicious Wolf")
    game = Scene(Layout(starter="Neville Longbottom"), theirs).pass_turn().play("Stupefy", YES)
    assert game.me.lost == 8


def test_nimbus_boosts_quidditch_spells_and_items_only():
    game = Scene(Layout(hand="Ouch!; Stupefy", play="Nimbus Two Thousand; Rogue Bludger"))
    assert game.play("Ouch!").play("Stupefy").them.lost == 7 + 5
    assert game.pass_turn().pass_turn().them.lost == 12 + 1 + 5


def test_oliver_wood_boosts_one_spell_of_his_choice_per_game():
    game = Scene(Layout(starter="Oliver Wood", hand="3x Hawkshead Formation"))
    game.play("Hawkshead Formation", NO).play("Hawkshead Formation", YES).pass_turn().pass_turn()
    assert game.play("Hawkshead Formation").them.lost == 6 + 14 + 1 + 6


def test_ruling_comet_prevents_one_damage_from_the_source_its_owner_picks():
    game = Scene(Layout(play="Comet Two Sixty"), Layout(hand="Stupefy", play="Vicious Wolf; Curious Raven"))
    assert game.pass_turn(NO, YES).play("Stupefy").me.lost == 3 + 0 + 5


def test_no_time_to_play_clears_quidditch_from_both_sides():
    game = Scene(Layout(hand="No Time to Play", play="Bludger; Quidditch"), Layout(play="Practice Match; Cage"))
    game.play("No Time to Play")
    assert (game.me.play, game.them.play) == ("Quidditch", "Cage")


def test_potions_class_disaster_takes_five_from_hand_and_play():
    game = Scene(Layout(hand="Potions Class Disaster"), Layout(hand="3x Accio", play="3x Charms"))
    game.play("Potions Class Disaster", "Charms", "Accio", "Accio", "Accio")
    assert (game.them.hand, game.them.play) == ("", "Charms")


def test_once_per_game_starters():
    theirs = Layout(hand="2x Accio", play="Diagon Alley")
    game = Scene(Layout(play="Marcus Flint; Prof. Minerva McGonagall"), theirs)
    game.use("Marcus Flint").use("Prof. Minerva McGonagall")
    assert (game.them.discard, game.me.actions) == ("2x Accio; Diagon Alley", 2)


def test_put_outer_takes_two_actions():
    game = Scene(Layout(play="Put-Outer"), Layout(starter="Dean Thomas", play="Charms")).use("Put-Outer")
    assert (game.them.hand, game.me.actions) == ("Charms", 0)


def test_scabbers_comes_back_only_in_the_opponents_turn():
    assert Scene(Layout(hand="Take Root"), Layout(play="Scabbers")).play("Take Root").them.hand == "Scabbers"
    game = Scene(Layout(hand="Transfiguration Exam", play="Scabbers")).play("Transfiguration Exam")
    assert game.me.hand == ""


def test_seamus_buys_one_action_a_turn():
    game = Scene(Layout(starter="Seamus Finnigan", hand="4x Accio")).use("Seamus Finnigan")
    assert (game.me.actions, game.me.hand, game.can_use("Seamus Finnigan")) == (3, "2x Accio", False)


@pytest.mark.parametrize(("name", "drawn"), [("Ouch!", 1), ("Stupefy", 0)])
def test_support_banner_draws_once_for_quidditch_spells(name, drawn):
    game = Scene(Layout(hand=f"2x {name}", play="Support Banner")).play(name).play(name).pass_turn()
    assert game.me.hand_size == drawn


def test_ruling_the_sorting_hat_takes_two_actions_even_at_the_leaky_cauldron():
    game = Scene(Layout(play="The Sorting Hat; The Leaky Cauldron", deck="Dean Thomas"))
    game.use("The Sorting Hat", "Dean Thomas")
    assert (game.me.actions, game.me.deck, game.me.card("Dean Thomas").zone) == (0, "", "play")


def test_the_sorting_hat_cannot_find_a_person_already_in_play():
    game = Scene(Layout(play="The Sorting Hat", deck="Harry the Seeker"), Layout(starter="Harry Potter"))
    assert game.use("The Sorting Hat").me.deck == "Harry the Seeker"


def test_trevor_fetches_a_lesson_and_takes_a_spell():
    game = Scene(Layout(hand="Trevor", discard="Charms"), Layout(hand="Stupefy")).play("Trevor", "Charms")
    game.pass_turn().play("Stupefy", YES)
    assert (game.me.hand, game.me.discard, game.me.lost) == ("Charms", "Trevor", 0)


@pytest.mark.parametrize("name", ["Devil's Snare", "Cobra Lily"])
def test_plants_recover_at_the_end_of_their_owners_turn(name):
    game = Scene(Layout(hand="Flipendo"), Layout(play=name)).play("Flipendo", name)
    assert game.pass_turn().them.card(name).damage == 2
    assert game.pass_turn().them.card(name).damage == 0


@pytest.mark.parametrize(("name", "damage"), [("Doxy", 2), ("Streeler", 1), ("Stream of Flames", 3)])
def test_optional_damage_to_a_creature(name, damage):
    game = Scene(Layout(hand=name), Layout(play="Guard Dog")).play(name, "Guard Dog")
    assert game.them.card("Guard Dog").damage == damage
    assert Scene(Layout(hand=name)).play(name).me.hand == ""


def test_ruling_the_forbidden_forest_lifts_a_creature_into_hagrids_range():
    game = Scene(Layout(starter="Rubeus Hagrid", hand="Black Bat", play="Into the Forbidden Forest"))
    assert game.play("Black Bat").them.lost == 2 + 1 + 2


@pytest.mark.parametrize(
    ("name", "barred", "damage"), [("Jawbind Potion", "Accio", 2), ("Drowsiness Draught", "Charms", 3)]
)
def test_a_potion_bars_a_type_for_a_turn(name, barred, damage):
    game = Scene(Layout(hand=name), Layout(hand=f"{barred}; Cage")).play(name)
    assert game.them.lost == damage
    assert (game.pass_turn().can_play(barred), game.can_play("Cage")) == (False, True)
    assert game.pass_turn().pass_turn().can_play(barred)


def test_pep_talk_spends_the_first_action_on_a_draw():
    game = Scene(Layout(hand="Charms", play="Revealer"), Layout(play="Pep Talk"))
    assert (game.can_play("Charms"), game.can_use("Revealer"), game.can_use("Pep Talk")) == (False, False, False)
    assert (game.draw().can_play("Charms"), game.can_use("Revealer")) == (True, True)


def test_ruling_pep_talk_can_be_solved_before_the_first_action():
    game = Scene(Layout(hand="Mountain Troll; 2x Charms"), Layout(play="Pep Talk")).use("Pep Talk", NO)
    assert game.play("Charms").play("Charms").me.hand == "Mountain Troll"


@pytest.mark.parametrize(("choice", "mine", "theirs"), [(mode(1), "Charms", "Pet Rat"), (mode(2), "Pet Rat", "Charms")])
def test_petrificus_totalus_swaps_one_players_creature_for_their_lesson(choice, mine, theirs):
    both = {"play": "Pet Rat", "discard": "Charms"}
    game = Scene(Layout(hand="Petrificus Totalus", **both), Layout(**both)).play("Petrificus Totalus", choice)
    assert (game.me.play, game.them.play) == (mine, theirs)


def test_petrificus_totalus_needs_both_from_the_same_player():
    assert not Scene(Layout(hand="Petrificus Totalus", discard="Charms"), Layout(play="Pet Rat")).can_play(
        "Petrificus Totalus"
    )


def test_race_for_the_snitch_takes_the_first_draw_and_then_both_hands():
    game = Scene(Layout(hand="Charms", play="Race for the Snitch"), Layout(deck="Accio; Cage")).pass_turn().draw()
    assert (game.them.discard, game.them.hand) == ("Accio", "Cage")
    game.use("Race for the Snitch")
    assert game.them.hand_size == game.me.hand_size == 0


def test_ruling_a_book_draws_despite_snapes_bias():
    game = Scene(Layout(play="Quidditch Through the Ages"), Layout(play="Snape's Bias"))
    assert not game.can_draw()
    assert game.use("Quidditch Through the Ages").me.hand_size == 3


def test_snapes_bias_is_solved_by_letting_its_owner_search():
    game = Scene(Layout(), Layout(play="Snape's Bias", deck="Accio; Cage")).use("Snape's Bias", "Accio", "Cage", YES)
    assert (game.them.hand, game.me.hand_size) == ("Accio; Cage", 1)


def test_sticking_up_for_neville_can_give_back_the_hand_it_took():
    game = Scene(Layout(hand="Accio"), Layout(play="Sticking Up for Neville")).use("Sticking Up for Neville", "Accio")
    assert (game.me.hand, game.me.deck) == ("", "Accio")


def test_bravado_lowers_spell_costs_but_not_the_lesson_type():
    game = Scene(Layout(hand="Bravado; Bluebell Flames; Titillando; Foul Brew", play="3x Charms", rich=False))
    game.play("Bravado")
    assert [game.can_play(name) for name in ("Bluebell Flames", "Titillando", "Foul Brew")] == [True, False, False]
    assert not game.pass_turn().pass_turn().can_play("Bluebell Flames")


def test_cleansweep_seven_orders_four_cards_and_replaces_a_broom():
    game = Scene(Layout(hand="Cleansweep Seven", play="School Broom", deck="Accio; Cage; Charms; Fumos; Potions"))
    game.play("Cleansweep Seven", "Fumos", "Charms", "Cage")
    assert (game.me.deck, game.me.discard) == (["Fumos", "Charms", "Cage", "Accio", "Potions"], "School Broom")


def test_research_trades_one_lesson_for_two():
    game = Scene(Layout(hand="Research", play="Charms", deck="3x Potions")).play("Research", "Potions", "Potions")
    assert game.me.play == "2x Potions"


def test_swarm_counts_both_sides():
    assert Scene(Layout(hand="Swarm!", play="2x Pet Rat"), Layout(play="Pet Rat")).play("Swarm!").them.lost == 3


def test_vanish_puts_a_character_on_the_bottom():
    game = Scene(Layout(hand="Vanish"), Layout(starter="Harry Potter", play="Dean Thomas", deck="Accio"))
    assert game.play("Vanish").them.deck == ["Accio", "Dean Thomas"]


def test_ruling_oliver_wood_keeps_his_bonus_when_all_the_damage_is_prevented():
    game = Scene(Layout(starter="Oliver Wood", hand="2x Flacking"), Layout(play="Potion Ingredients"))
    assert game.play("Flacking", YES).them.lost == 0
    assert game.play("Flacking", YES).them.lost == 2 + 8
