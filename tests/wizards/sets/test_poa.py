"""Prisoner of Azkaban. `lost` counts draws too, so a turn that passes costs its player one card."""

import pytest

from tests.wizards.scene import DONE, NO, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"
MONSTER_BOOK = "The Monster Book of Monsters"
HANDBOOK = "Handbook of Do-It-Yourself Broomcare"
EAVESDROPPING = "Eavesdropping on the Weasleys"
LUPIN, OFFICE = "Professor Remus Lupin", "McGonagall's Office"
ANOTHER_CARD = mode(0)  # the last option


def poor(**zones):
    return Layout(rich=False, **zones)


def with_actions(count, *layouts):
    game = Scene(*layouts)
    game.me.side.actions = count
    return game


def test_azkaban_slows_a_type_for_both_players():
    game = Scene(Layout(hand="Azkaban; Alley Blast"), Layout(hand="Alley Blast")).play("Azkaban", "Spell")
    assert not game.can_play("Alley Blast")
    game.pass_turn().play("Alley Blast")
    assert (game.them.actions, game.me.lost) == (0, 12)


def test_blacks_break_in_borrows_a_character_for_the_turn():
    game = Scene(Layout(hand="Black's Break-In", deck="Dean Thomas")).play("Black's Break-In", YES)
    assert game.me.play == "Dean Thomas"
    assert game.pass_turn().me.discard == "Black's Break-In; Dean Thomas"


def test_blacks_break_in_discards_any_other_card():
    assert "Accio" in Scene(Layout(hand="Black's Break-In", deck="Accio")).play("Black's Break-In").me.discard


def test_ruling_buckbeak_and_a_new_creature_strike_at_the_same_time():
    game = Scene(Layout(hand="Vicious Wolf"), Layout(play="Buckbeak")).play("Vicious Wolf")
    assert (game.me.discard, game.them.card("Buckbeak").damage) == ("Vicious Wolf", 3)


def test_ruling_fudge_matches_each_extra_action_that_was_used():
    game = with_actions(5, None, Layout(starter="Cornelius Fudge")).draw().draw().draw().draw()
    assert game.pass_turn().them.actions == 4


def test_fudge_allows_no_other_extra_actions():
    game = Scene(Layout(starter="Cornelius Fudge", hand="Permission Form; Charms")).play("Permission Form")
    assert game.me.actions == 1


def test_a_dementor_sends_a_character_to_the_deck_and_bars_its_return():
    game = Scene(Layout(hand="Dementor", play=CARE), Layout(play="Dean Thomas")).play("Dementor", YES).pass_turn()
    assert (game.me.discard, game.them.hand) == (CARE, "Dean Thomas")
    assert not game.can_play("Dean Thomas")


def test_ruling_filch_can_discard_your_own_event():
    game = Scene(Layout(play="Filch, Hogwarts Caretaker; Inner Eye")).use("Filch, Hogwarts Caretaker")
    assert (game.me.discard, game.me.actions) == ("Inner Eye", 1)


def test_the_firebolt_sorts_four_cards_and_draws_once_a_turn():
    game = Scene(Layout(hand="2x Fouled!", play="Firebolt", deck="2x Accio; Charms; Potions"))
    game.play("Fouled!", YES, "Accio", "Accio", DONE, "Potions").play("Fouled!")
    assert (game.me.hand, game.me.deck) == ("Potions", ["Charms", "Accio", "Accio"])


@pytest.mark.parametrize(("item", "damage"), [("Quaffle", 2), ("Cage", 0)])
def test_the_beaters_hit_with_a_quidditch_item(item, damage):
    assert Scene(theirs=Layout(starter="Fred & George, Beaters", play=item)).pass_turn().me.lost == damage


def test_young_harry_finds_an_event_and_waives_its_lesson_type_for_the_turn():
    game = Scene(poor(starter="Harry, Young Marauder", play="2x Charms", deck="Inner Eye"))
    assert game.use("Harry, Young Marauder", "Inner Eye").can_play("Inner Eye")
    assert not game.pass_turn().pass_turn().can_play("Inner Eye")


def test_homework_by_wandlight_returns_lessons_until_solved_for_one_replay():
    game = Scene(Layout(play="Homework by Wandlight"), Layout(play="Charms", discard="2x Stupefy"))
    assert game.pass_turn("Charms").them.hand == "Charms"
    assert game.use("Homework by Wandlight").them.lost == 1 + 10
    game.use("Homework by Wandlight")
    assert (game.me.lost, game.them.actions) == (5, 1)
    assert not game.can_use("Homework by Wandlight")


@pytest.mark.parametrize(("wand", "answers", "zone"), [("", (), "hand"), ("Borrowed Wand", (mode(2),), "play")])
def test_the_knight_bus_delivers_into_play_for_a_wand(wand, answers, zone):
    game = Scene(Layout(hand="Knight Bus", play=wand, deck="Dean Thomas")).play("Knight Bus", *answers, "Dean Thomas")
    assert "Dean Thomas" in getattr(game.me, zone)


def test_nightly_practices_cost_them_a_card_for_a_team_player():
    game = Scene(Layout(hand="Katie Bell", play="Nightly Practices"), Layout(play="Charms; Cage"))
    assert game.play("Katie Bell", YES, "Cage").them.discard == "Cage"


def test_lupin_buries_a_card_in_play_with_its_twin():
    game = Scene(Layout(starter=LUPIN), Layout(play="Cage; Scottish Stag; Charms", discard="Cage; Charms")).use(LUPIN)
    assert (game.them.deck, game.them.play, game.them.discard) == ("2x Cage", "Scottish Stag; Charms", "Charms")


def test_ruling_lupin_cannot_act_on_a_locked_discard_pile():
    assert not Scene(Layout(starter=LUPIN), Layout(play="Cage; Chamber of Secrets", discard="Cage")).can_use(LUPIN)


def test_ruling_professor_hagrid_draws_and_returns_the_lesson_once_a_turn():
    game = Scene(Layout(starter="Professor Rubeus Hagrid", hand="2x Forest Troll", play=f"2x {CARE}"))
    game.play("Forest Troll", YES).play("Forest Troll")
    assert (game.me.hand, game.me.lost, game.me.discard) == (CARE, 1, CARE)


def test_ruling_professor_hagrid_cannot_draw_without_the_lesson():
    game = Scene(Layout(starter="Professor Rubeus Hagrid", hand="Forest Troll", play=f"{CARE}; Chamber of Secrets"))
    assert game.play("Forest Troll").me.lost == 0


@pytest.mark.parametrize(
    ("answers", "drawn"), [((DONE, "Charms"), "Charms"), (("Accio", DONE), "Charms"), (("Accio", "Charms"), "Cage")]
)
def test_ruling_trelawney_puts_each_card_on_top_or_bottom(answers, drawn):
    game = Scene(theirs=Layout(starter="Professor Sybill Trelawney", deck="Accio; Charms; Cage"))
    assert game.pass_turn(YES, *answers).them.hand == drawn


def test_ruling_the_secret_keeper_saves_the_last_card_for_the_turn():
    game = Scene(
        Layout(hand="Blue Wig; Stupefy"), Layout(hand="Accio", play="Secret-Keeper", deck="3x Charms", blanks=0)
    )
    game.play("Blue Wig", "Accio").play("Stupefy")
    assert (game.them.deck, game.them.discard) == (["Charms", "Accio"], "2x Charms; Secret-Keeper")
    assert (game.winner, game.me.hand_size) == (None, 1)
    assert game.pass_turn().them.hand == "Charms"


def test_ruling_after_the_secret_keeper_you_cannot_draw_or_play_the_last_card():
    game = Scene(Layout(hand="Errol", play="Secret-Keeper", deck="Charms", blanks=0)).play("Errol")
    assert (game.me.deck, game.me.play, game.can_draw()) == ("Charms", "Errol", False)


def test_ruling_sir_cadogan_reads_the_printed_cost():
    game = Scene(Layout(play="Sir Cadogan; Slower Brooms", hand="Surly Hound; Stupefy", deck="Charms"))
    assert game.play("Surly Hound").play("Stupefy", YES, "Charms").me.play.count("Charms") == 1


@pytest.mark.parametrize(("pile", "playable"), [("Accio; Cage", True), (f"Accio; {MONSTER_BOOK}", False)])
def test_ruling_sirius_counts_both_types_of_a_card_and_spares_cards_with_no_cost(pile, playable):
    game = Scene(poor(hand="Magical Mishap; Potions", play="2x Charms"), Layout(starter="Sirius Black", discard=pile))
    assert (game.can_play("Magical Mishap"), game.can_play("Potions")) == (playable, True)


def test_ruling_stan_can_use_the_opponents_location():
    game = Scene(Layout(starter="Stan Shunpike"), Layout(play="Dueling Club")).use("Stan Shunpike")
    assert (game.them.lost, game.can_use("Stan Shunpike")) == (3, False)


def test_the_map_searches_once_a_turn_for_no_action():
    game = Scene(Layout(play="The Marauder's Map", deck="2x Inner Eye")).use("The Marauder's Map", "Inner Eye")
    assert (game.me.hand, game.me.actions, game.can_use("The Marauder's Map")) == ("Inner Eye", 2, False)


def test_ruling_twelve_years_prevents_up_to_two_a_time_then_provides_power():
    game = with_actions(9, Layout(hand="9x Magical Mishap"), poor(play="12 Years in Azkaban"))
    for prevented in (0, 1, 2, 2, 2, 2, 2):
        game.play("Magical Mishap", prevented)
    assert game.them.power == 0
    game.play("Magical Mishap", 2).play("Magical Mishap")
    assert (game.them.lost, game.them.power) == (27 - 13, 2)


def test_ruling_the_three_broomsticks_heal_once_for_a_card_of_two_actions():
    game = Scene(Layout(hand="Dean Thomas"), Layout(play="At the Three Broomsticks", discard="2x Accio"))
    assert game.play("Dean Thomas", "Accio").them.deck == "Accio"


def test_ruling_the_three_broomsticks_heal_too_late_to_save_a_game():
    game = Scene(Layout(hand="Stupefy"), Layout(play="At the Three Broomsticks", discard="Accio", blanks=5))
    assert game.play("Stupefy").winner is not None


def test_the_three_broomsticks_are_solved_by_ten_plays():
    game = with_actions(10, Layout(hand="10x Charms", deck="Accio"), Layout(play="At the Three Broomsticks"))
    for _ in range(9):
        game.play("Charms")
    assert game.play("Charms", YES, "Accio").me.hand == "Accio"


def test_azkaban_breakout_returns_three_characters():
    game = Scene(Layout(hand="Azkaban Breakout", play="Potions", discard="4x Dobby"))
    assert game.play("Azkaban Breakout", *["Dobby"] * 3).me.hand == "3x Dobby"


def test_ruling_a_boggart_counts_both_types_of_a_card():
    assert Scene(Layout(discard=f"2x Accio; {MONSTER_BOOK}"), Layout(play="Boggart")).pass_turn().me.lost == 3


def test_ruling_confiscated_takes_only_the_exact_name_from_hand_and_play():
    game = Scene(Layout(hand="Confiscated!"), Layout(hand="2x Draco Malfoy; Draco the Seeker", play="Draco Malfoy"))
    assert game.play("Confiscated!", "Draco Malfoy").them.discard == "3x Draco Malfoy"


def test_dementors_on_the_pitch_end_a_match_until_four_actions_are_skipped():
    name = "Dementors on the Pitch"
    game = Scene(Layout(hand=name), Layout(hand="Winter Match", play="Practice Match")).play(name).pass_turn()
    assert (game.them.discard, game.can_play("Winter Match")) == ("Practice Match", False)
    game.use(name).use(name).pass_turn().pass_turn().use(name).use(name, "Practice Match")
    assert game.them.play == "Practice Match"


def test_ruling_eavesdropping_lets_every_copy_of_the_named_card_through():
    game = Scene(Layout(play=EAVESDROPPING), Layout(hand="Stupefy", play="4x Curious Raven"))
    game.pass_turn("Curious Raven")
    assert (game.me.lost, game.me.play, game.them.actions) == (4, [], 3)
    assert game.play("Stupefy").me.lost == 4


@pytest.mark.parametrize(("used", "damage"), [(2, 0), (3, 5), (4, 5)])
def test_ruling_egyptian_holiday_punishes_only_the_third_action_used(used, damage):
    game = with_actions(4, Layout(hand="4x Charms"), Layout(play="Egyptian Holiday"))
    for _ in range(used):
        game.play("Charms")
    assert game.me.lost == damage


@pytest.mark.parametrize(("theirs", "actions"), [(2, 1), (3, 2)])
def test_the_fat_lady_refunds_the_action_if_you_are_still_behind(theirs, actions):
    game = Scene(Layout(hand="Flight of the Fat Lady", play="Charms"), Layout(play=f"{theirs}x Potions"))
    game.play("Flight of the Fat Lady")
    assert (game.them.hand, game.me.actions) == ("Potions", actions)


def test_grim_sighting_trades_damage_for_silencing_their_starter():
    game = Scene(Layout(play="Grim Sighting", deck="2x Accio; Charms"), Layout(starter="Dean Thomas")).pass_turn(YES)
    assert (game.me.lost, game.can_use("Dean Thomas")) == (3, False)
    assert game.pass_turn().pass_turn(NO).can_use("Dean Thomas")


def test_the_handbook_replays_brooms_for_two_less():
    game = Scene(poor(play=f"{HANDBOOK}; 6x Quidditch", discard="Firebolt; Slower Brooms")).use(HANDBOOK)
    assert "Firebolt" in game.use(HANDBOOK, "Firebolt").me.play
    assert game.me.actions == 1
    assert game.can_use(HANDBOOK)


def test_hermes_trades_a_lesson_for_a_spell():
    game = Scene(Layout(hand="Hermes", play=CARE, discard="Accio; Boil Cure")).play("Hermes", YES)
    assert (game.me.hand, game.me.play) == ("Accio", "Hermes")


def test_ruling_hippogriff_ride_draws_for_any_creature_damage_until_one_is_lost():
    game = Scene(Layout(hand="Steelclaw", play="Hippogriff Ride; Scottish Stag"), Layout(hand="Incarcifors"))
    assert game.play("Steelclaw").pass_turn().me.hand_size == 2
    assert game.play("Incarcifors").me.play == ""


@pytest.mark.parametrize(("spell", "taken", "drawn"), [("Stupefy", 2, 3), ("Dueling Practice", 0, 1)])
def test_impervius_prevents_three_and_draws_as_many(spell, taken, drawn):
    game = Scene(Layout(hand="Impervius"), Layout(hand=spell)).play("Impervius").pass_turn().play(spell)
    assert game.me.lost == taken
    assert game.pass_turn().me.hand_size == drawn + 1


def test_impromptu_inspection_swaps_a_card_when_they_play_its_type():
    game = Scene(Layout(hand="Impromptu Inspection; Charms", deck="Accio"), Layout(hand="Cage; Guard Dog"))
    game.play("Impromptu Inspection", "Item").pass_turn().play("Guard Dog").play("Cage", YES)
    assert game.me.hand == "Accio"


def test_ruling_inheriting_the_map_repeats_while_actions_last():
    game = with_actions(3, Layout(hand="Inheriting the Map", deck="4x Accio"))
    game.play("Inheriting the Map", "Accio", YES, "Accio", YES, "Accio")
    assert (game.me.hand, game.me.actions, game.me.discard) == ("3x Accio", 0, "Inheriting the Map")


def test_broaden_your_minds_keeps_one_of_four():
    game = Scene(Layout(hand="Broaden Your Minds", deck="3x Accio; Cage; Charms"))
    game.play("Broaden Your Minds", "Cage", NO)
    assert (game.me.hand, game.me.deck) == ("Cage", ["Charms", "Accio", "Accio", "Accio"])


def test_intermediate_transfiguration_waives_the_lesson_type_of_items():
    game = Scene(poor(hand="Cage; Curious Raven", play="Intermediate Transfiguration; Charms"))
    assert (game.can_play("Cage"), game.can_play("Curious Raven")) == (True, False)


def test_the_list_returns_a_password_each_turn():
    game = Scene(theirs=Layout(play="List of Passwords", discard="Scurvy Cur; Accio")).pass_turn("Scurvy Cur")
    assert game.them.hand == "Scurvy Cur"


def test_ruling_mcgonagalls_office_counts_itself_and_later_cards_only():
    game = with_actions(6, Layout(hand=f"{OFFICE}; Dueling Club; 3x Stupefy; 2x Charms"))
    game.play("Stupefy").play(OFFICE).play("Stupefy").play("Charms")
    assert [game.can_play(name) for name in ("Stupefy", "Dueling Club", "Charms")] == [False, False, True]


def test_mcgonagalls_office_holds_for_the_turn_in_which_it_leaves():
    game = with_actions(3, Layout(hand="Dueling Club; 3x Cage"), Layout(play=OFFICE))
    assert not game.play("Dueling Club").play("Cage").can_play("Cage")
    assert game.pass_turn().pass_turn().play("Cage").can_play("Cage")


def test_mobiliarbus_plants_what_your_power_covers():
    mine = poor(hand="Mobiliarbus", play=f"6x {CARE}", deck="Whomping Willow")
    assert Scene(mine).play("Mobiliarbus").me.lost == 0
    assert "Mandrake" in Scene(mine._replace(deck="Mandrake")).play("Mobiliarbus", "Mandrake").me.play


def test_the_changing_room_equips_a_team_player():
    game = Scene(Layout(hand="Katie Bell", deck="Quaffle"), Layout(play="Quidditch Changing Room"))
    assert game.play("Katie Bell", YES, "Quaffle").me.hand == "Quaffle"


def test_ruling_riddikulus_makes_them_play_a_card_and_pay_for_it():
    game = Scene(Layout(hand="Riddikulus!"), poor(hand="Forest Troll", play=f"Guard Dog; 2x {CARE}"))
    game.play("Riddikulus!")
    assert (game.them.play, game.them.hand) == (f"Forest Troll; {CARE}", "Guard Dog")


def test_ruling_riddikulus_skips_a_card_whose_extra_cost_they_cannot_pay():
    game = Scene(Layout(hand="Riddikulus!", play="Buckbeak"), Layout(hand="Forest Troll", play="Guard Dog"))
    game.play("Riddikulus!")
    assert (game.them.hand, game.them.discard) == ("Forest Troll", "Guard Dog")


def test_ruling_the_security_troll_must_be_chosen_before_other_creatures():
    game = Scene(Layout(hand="Incarcifors"), Layout(play="Security Troll; Scottish Stag")).play("Incarcifors")
    assert game.them.play == "Scottish Stag"


@pytest.mark.parametrize(
    ("top", "damage", "zone"),
    [("Accio", 2, "discard"), ("Palmistry", 5, "discard"), ("Charms", 0, "play"), ("Dobby", 0, "hand")],
)
def test_ruling_the_teacups_read_every_kind_that_the_card_is(top, damage, zone):
    game = Scene(Layout(play="Teacups and Tea Leaves", deck=top)).pass_turn(YES)
    assert game.them.lost == damage + 1
    assert top in getattr(game.me, zone)


def test_ruling_the_north_tower_gives_two_cards_for_a_draw_of_any_size():
    game = Scene(Layout(hand="Penalty Shot", play="The North Tower")).play("Penalty Shot")
    assert (game.me.hand_size, game.them.hand_size) == (3, 2)
    assert game.pass_turn().me.hand_size == 3


def test_the_third_spell_book_adds_a_point_to_each_spell():
    assert Scene(Layout(hand="Accio", play="The Standard Book of Spells (Grade 3)")).play("Accio").them.lost == 1


def test_thunderstorm_match_is_won_with_three_creatures():
    game = with_actions(3, Layout(hand="3x Guard Dog", discard="3x Charms"), Layout(play="Thunderstorm Match"))
    game.play("Guard Dog").play("Guard Dog").play("Guard Dog", "Charms", "Charms")
    assert (game.me.play, game.them.play) == ("3x Guard Dog; 2x Charms", "")


@pytest.mark.parametrize(("number", "lost"), [(3, 3), (4, 0)])
def test_ruling_unworthy_trick_backfires_on_three_lessons_but_still_counts_as_damage(number, lost):
    game = Scene(
        Layout(hand="Unworthy Trick", play="Three-Month-Long Match"),
        Layout(deck="Boil Cure; 3x Charms", discard="Potions"),
    )
    assert game.play("Unworthy Trick", number).them.lost == lost
    assert game.me.card("Three-Month-Long Match").progress[0] == number


def test_ruling_wanted_posters_add_up():
    game = Scene(Layout(hand="2x Wanted Poster"), Layout(hand="Stupefy; Accio"))
    game.play("Wanted Poster", ANOTHER_CARD, "Stupefy").play("Wanted Poster", ANOTHER_CARD, "Stupefy").pass_turn()
    assert (game.can_play("Stupefy"), game.can_play("Accio")) == (False, True)


def test_ballooning_aunt_and_the_knight_bus_ride_remove_events_and_adventures():
    game = Scene(
        Layout(hand="Ballooning Aunt; Knight Bus Ride", play="Potions"), Layout(play="Inner Eye; Diagon Alley")
    )
    game.play("Ballooning Aunt").play("Knight Bus Ride")
    assert (game.them.play, game.me.play, game.me.lost) == ("", "", 1)


def test_best_practice_ever_counts_your_team():
    game = Scene(Layout(starter="Oliver Wood", hand="Best Practice Ever", play="Katie Bell; Dobby"), errata=True)
    assert game.play("Best Practice Ever", NO).them.lost == 2


def test_bowing_cheapens_only_the_next_creature():
    game = with_actions(3, poor(hand="Bowing to a Hippogriff; 2x Mountain Troll", play=f"5x {CARE}"))
    assert not game.play("Bowing to a Hippogriff").play("Mountain Troll").can_play("Mountain Troll")


def test_ruling_brass_scales_replay_one_potions_item_a_turn_at_its_usual_cost():
    assert not Scene(poor(play="Brass Scales; 4x Potions", discard="Potion Ingredients")).can_use("Brass Scales")
    game = Scene(Layout(play="Brass Scales", discard="2x Potion Ingredients; Brass Scales; Cage")).use("Brass Scales")
    assert (game.me.play, game.me.actions) == ("Brass Scales; Potion Ingredients", 1)
    assert not game.can_use("Brass Scales")


@pytest.mark.parametrize(("broom", "power"), [("", 0), ("Firebolt", 2 + 2)])
def test_the_compass_provides_power_with_a_broom(broom, power):
    assert Scene(poor(play=f"Broomstick Compass; {broom}")).me.power == power


def test_chocolate_returns_only_a_character_lost_in_their_last_turn():
    game = Scene(Layout(hand="Stupefy"), Layout(hand="2x Chocolate", deck="Dobby", discard="Dean Thomas"))
    game.play("Stupefy").pass_turn().play("Chocolate")
    assert (game.them.hand, game.can_play("Chocolate")) == ("Chocolate; Dobby", False)


def test_destroyed_broom_leaves_them_only_their_lessons_for_a_turn():
    game = Scene(Layout(hand="Destroyed Broom"), poor(play="Charms; Borrowed Wand")).play("Destroyed Broom")
    assert (game.them.lost, game.pass_turn().them.power, game.pass_turn().them.power) == (4, 1, 3)


@pytest.mark.parametrize(
    ("spell", "card", "zone"), [("Dirty Game", "Inner Eye", "discard"), ("Gryffindor Steals", "Charms", "deck")]
)
def test_four_damage_and_a_card_if_they_have_one(spell, card, zone):
    game = Scene(Layout(hand=f"2x {spell}"), Layout(play=card))
    assert getattr(game.play(spell).them, zone) == card
    assert len(game.play(spell).them.side.discard) == 8 + (zone == "discard")


@pytest.mark.parametrize(("casts", "answers", "hand"), [(1, (YES,), "Fast Swerve"), (2, (), "")])
def test_ruling_fast_swerve_halves_each_hit_and_returns_if_it_saved_three_or_less(casts, answers, hand):
    game = Scene(Layout(hand="Fast Swerve"), Layout(hand="2x Magical Mishap")).play("Fast Swerve").pass_turn()
    for _ in range(casts):
        game.play("Magical Mishap")
    assert game.me.lost == casts
    assert game.pass_turn(*answers).me.hand == hand


def password(name, *answers):
    mine = Layout(hand=f"{name}; Accio", play="Cage", deck="Charms; Potions; Quidditch")
    return Scene(mine, Layout(hand="3x Accio", play="3x Charms")).play(name, *answers)


def test_flibbertigibbet():
    game = password("Flibbertigibbet", "Flibbertigibbet")
    assert (game.me.hand, game.them.hand) == ("", "2x Accio")
    game = password("Flibbertigibbet", "Scurvy Cur", "Accio", "Accio")
    assert (game.me.hand, game.them.hand) == ("Accio", "Accio")


def test_fortuna_major():
    game = password("Fortuna Major", "Fortuna Major")
    assert (game.me.lost, game.them.lost) == (1, 1)
    game = password("Fortuna Major", "Scurvy Cur", 3, "Quidditch", "Potions")
    assert (game.me.hand, game.them.lost) == ("Accio; Quidditch; Potions", 0)


@pytest.mark.parametrize(("guess", "damage"), [("Oddsbodikins", (2, 2)), ("Scurvy Cur", (0, 8))])
def test_oddsbodikins(guess, damage):
    game = password("Oddsbodikins", guess)
    assert (game.me.lost, game.them.lost) == damage


def test_scurvy_cur():
    game = password("Scurvy Cur", "Scurvy Cur")
    assert (game.me.play, game.them.play) == ("", "2x Charms")
    game = password("Scurvy Cur", "Oddsbodikins", "Charms", "Charms")
    assert (game.me.play, game.them.play) == ("Cage", "Charms")


@pytest.mark.parametrize(("card", "answers", "healed"), [("Quaffle", ("Accio",), "Accio"), ("Quidditch", (), "")])
def test_the_robes_heal_after_a_quidditch_card(card, answers, healed):
    game = Scene(Layout(hand=card, play="Hogwarts Quidditch Robes", discard="Accio")).play(card)
    assert game.pass_turn(*answers).me.deck == healed


def test_hooch_restarts_a_match_for_its_owner():
    game = Scene(Layout(hand="Stupefy", play="Hooch Watches Practice"), Layout(play="Practice Match"))
    game.play("Stupefy", NO, YES)
    assert (game.me.play, game.them.card("Practice Match").progress) == ("", (0, 0))


def test_ruling_hooch_cannot_take_a_match_out_of_a_locked_discard_pile():
    game = Scene(
        Layout(hand="Stupefy", play="Hooch Watches Practice"), Layout(play="Practice Match; Chamber of Secrets")
    )
    assert game.play("Stupefy", NO).them.discard == "Practice Match"


def test_i_solemnly_swear_trades_three_other_cards_for_two_lessons():
    assert not Scene(Layout(hand="I Solemnly Swear; 2x Accio")).can_play("I Solemnly Swear")
    game = Scene(Layout(hand="I Solemnly Swear; 3x Accio", deck="3x Charms"))
    game.play("I Solemnly Swear", "Charms", "Charms")
    assert (game.me.hand, game.me.play) == ("", "2x Charms")


@pytest.mark.parametrize(("answers", "played"), [((YES,), False), ((NO, "Charms"), True)])
def test_inner_eye_plays_a_lesson_unless_they_show_one(answers, played):
    game = Scene(Layout(hand="Potions"), Layout(hand="Charms", play="Inner Eye")).pass_turn(*answers)
    assert ("Charms" in game.them.play) is played


def test_insulting_a_hippogriff_needs_a_creature():
    name, theirs = "Insulting a Hippogriff", Layout(play="Dean Thomas")
    assert not Scene(Layout(hand=name), theirs).can_play(name)
    assert Scene(Layout(hand=name, play="Scottish Stag"), theirs).play(name).them.discard == "Dean Thomas"


def test_ruling_laughing_at_a_boggart_returns_all_that_one_creatures_damage():
    game = Scene(Layout(hand="Steelclaw", play="Guard Dog; Scottish Stag"), Layout(hand="Laughing at a Boggart"))
    game.pass_turn().pass_turn().play("Steelclaw").pass_turn().play("Laughing at a Boggart", "Guard Dog")
    assert (game.me.discard, game.me.lost) == (
        "Guard Dog; Steelclaw",
        1 + 6 - 1,
    )  # a draw, the damage, and the Dog put back


def test_ruling_lumos_does_two_different_things_and_then_goes_back():
    game = Scene(Layout(hand="Lumos!", deck="Accio")).play("Lumos!", mode(1), mode(2))
    assert (game.them.lost, game.me.hand, game.me.deck) == (1, "Accio", "Lumos!")


@pytest.mark.parametrize(
    ("answers", "damage", "left"),
    [
        ((mode(1), NO), 5, "Scottish Stag"),
        ((mode(1), YES), 0, "Scottish Stag"),
        ((mode(2), NO), 0, ""),
        ((mode(2), YES), 0, "Scottish Stag"),
    ],
)
def test_malicious_substitute_is_stopped_by_showing_a_creature(answers, damage, left):
    game = Scene(Layout(hand="Malicious Substitute"), Layout(hand="Guard Dog", play="Scottish Stag"))
    game.play("Malicious Substitute", *answers)
    assert (game.them.lost, game.them.play) == (damage, left)


@pytest.mark.parametrize(("starter", "actions"), [("Harry, Young Marauder", 2), (None, 1)])
def test_mischief_managed_stills_a_creature_for_a_turn(starter, actions):
    game = Scene(Layout(starter=starter, hand="Mischief Managed"), Layout(play="Red Cap", hand=CARE))
    assert game.play("Mischief Managed", "Red Cap").me.actions == actions
    assert (game.pass_turn().me.lost, game.can_use("Red Cap")) == (0, False)
    assert game.pass_turn().pass_turn().use("Red Cap").me.lost == 1 + 1 + 3


def test_ruling_overloaded_schedule_counts_types_of_lesson_only():
    game = Scene(Layout(hand="Overloaded Schedule", play="2x Charms; Potions; Cage")).play("Overloaded Schedule")
    assert game.me.hand_size == 4


@pytest.mark.parametrize("held", ["Cage", "Scottish Stag"])
def test_ruling_palmistry_matches_either_type_of_a_card(held):
    game = Scene(Layout(hand=f"Palmistry; {held}", deck=MONSTER_BOOK)).play("Palmistry", YES)
    assert (game.me.hand, game.them.lost) == (f"{held}; {MONSTER_BOOK}", 6)


def test_palmistry_with_no_match_may_bury_the_card():
    game = Scene(Layout(hand="Palmistry; Cage", deck="Charms; Accio")).play("Palmistry", YES)
    assert (game.me.deck, game.them.lost) == (["Accio", "Charms"], 0)


@pytest.mark.parametrize(("name", "answers", "hand"), [("Perfumed Smoke", ("Accio",), "Charms"), ("Pet Cat", (), "")])
def test_drawing_and_then_giving_up_a_card_works_from_an_empty_hand(name, answers, hand):
    assert Scene(Layout(hand=name, deck="Accio; Charms")).play(name, *answers).me.hand == hand


@pytest.mark.parametrize(("ally", "damage"), [("", 2), ("Aragog", 4)])
def test_ruling_pet_spider_bites_a_caster_and_aragog_helps(ally, damage):
    assert Scene(Layout(hand="Accio"), Layout(play=f"Pet Spider; {ally}")).play("Accio").me.lost == damage


def test_potions_that_return_a_lesson():
    game = Scene(Layout(hand="Potion Experiment No. 7; Wolfsbane Potion", play="2x Potions", discard="9x Accio"))
    game.play("Potion Experiment No. 7").play("Wolfsbane Potion", *["Accio"] * 8)
    assert (game.me.hand, game.me.deck, game.them.lost) == ("2x Potions", "8x Accio", 4)


@pytest.mark.parametrize(("spell", "answers"), [("Incarcifors", ()), ("Vermillious", ("Surly Hound",))])
def test_ruling_one_rat_tonic_saves_a_cheap_creature(spell, answers):
    game = Scene(Layout(hand=spell), Layout(play="Surly Hound; 2x Rat Tonic")).play(spell, *answers)
    assert (game.them.discard, game.them.card("Surly Hound").damage) == ("Rat Tonic", 0)


def test_rat_tonic_is_no_help_to_a_dear_creature():
    game = Scene(Layout(hand="Incarcifors"), Layout(play="Guard Dog; Rat Tonic")).play("Incarcifors")
    assert game.them.discard == "Guard Dog"


def test_ruling_a_rescheduled_match_can_be_the_one_just_discarded():
    game = Scene(Layout(hand="Rescheduled Match", play="Winter Match")).play("Rescheduled Match", YES)
    assert (game.me.play, game.them.lost) == ("Winter Match", 3)


@pytest.mark.parametrize("spell", ["Smash!", "Incarcifors"])
def test_ruling_the_monster_book_is_both_an_item_and_a_creature(spell):
    assert Scene(Layout(hand=spell), Layout(play=MONSTER_BOOK)).play(spell).them.discard == MONSTER_BOOK


@pytest.mark.parametrize(("top", "cards"), [("Accio", 3), ("Charms", 1)])
def test_trelawneys_reading_draws_more_for_a_spell(top, cards):
    assert Scene(Layout(hand="Trelawney's Reading", deck=top)).play("Trelawney's Reading").me.hand_size == cards


def test_unfogging_the_future_peeks_and_then_swaps_a_card():
    name = "Unfogging the Future"
    game = Scene(Layout(hand="Accio", play=name, deck="Charms")).use(name).use(name, "Accio")
    assert (game.me.hand, game.me.deck, game.me.play, game.me.actions) == ("Charms", "Accio", "", 2)


def test_waddiwasi_throws_an_item_for_its_cost():
    assert Scene(Layout(hand="Waddiwasi", play="Remembrall")).play("Waddiwasi", YES).them.lost == 3 + 8


def test_ruling_no_search_can_be_made_while_secret_keeper_locks_the_deck():
    game = Scene(Layout(play="Secret-Keeper", hand="Floo Powder", deck="Great Hall", blanks=0))
    assert game.can_play("Floo Powder")
    assert not game.draw(DONE).can_play("Floo Powder")


def test_mischief_managed_has_no_hold_on_a_card_that_is_played_again():
    game = Scene(Layout(hand="Mischief Managed"), Layout(play="Moonseed Poison", hand="Spongify"))
    game.play("Mischief Managed", "Moonseed Poison").pass_turn().play("Spongify").play("Moonseed Poison")
    assert game.me.lost == 3
