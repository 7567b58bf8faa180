"""Heir of Slytherin. `lost` counts draws too, so a turn that passes costs its player one card."""

import pytest

from tests.wizards.scene import DONE, NO, THEM, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"
LONG_MATCH = "Three-Month-Long Match"
FIVE_TYPES = "Accio; Charms; Guard Dog; Old Sock; Dean Thomas"


def poor(**zones):
    return Layout(rich=False, **zones)


@pytest.mark.parametrize(
    ("match", "spell", "damage"), [(LONG_MATCH, "Fouled!", 5), ("", "Fouled!", 4), (LONG_MATCH, "Stupefy", 5)]
)
def test_ruling_alicia_adds_to_quidditch_damage_during_a_match(match, spell, damage):
    game = Scene(Layout(starter="Alicia Spinnet", hand=spell), Layout(play=match)).play(spell)
    assert game.them.lost == damage


def test_ruling_a_match_is_still_in_play_for_alicia_and_katie_while_its_prize_deals_damage():
    def prize(mine=None, theirs=None):
        game = Scene(Layout(starter=mine, hand="Catch the Snitch", play="Windy-Day Match"), Layout(starter=theirs))
        return game.play("Catch the Snitch").them.lost

    assert (prize(), prize(mine="Alicia Spinnet"), prize(theirs="Katie Bell")) == (6, 7, 5)


def test_ruling_katie_stops_helping_once_the_match_is_gone():
    game = Scene(Layout(hand="2x Magical Mishap; Stupefy", play="Practice Match"), Layout(starter="Katie Bell"))
    game.me.side.actions = 3
    assert game.play("Magical Mishap").them.lost == 2
    assert game.play("Stupefy", NO).them.lost == 2 + 4
    assert game.play("Magical Mishap").them.lost == 2 + 4 + 3


def test_aragog_costs_a_lesson_and_strengthens_only_other_spiders():
    game = Scene(Layout(hand="Aragog", play=f"{CARE}; Baby Acromantula; Curious Raven")).play("Aragog")
    assert game.me.discard == CARE
    assert game.pass_turn().pass_turn().them.lost == 1 + 2 + 3 + 1


@pytest.mark.parametrize(("choice", "drawn", "damage"), [(1, 1, 0), (2, 0, 2)])
def test_dippet_rewards_a_house_card(choice, drawn, damage):
    game = Scene(Layout(starter="Armando Dippet", hand="Slytherin Serpent; Guard Dog")).play("Guard Dog")
    game.play("Slytherin Serpent", YES, mode(choice))
    assert (game.me.lost, game.them.lost) == (drawn, damage)


def test_cancelled_exams_gives_them_one_action_and_you_two():
    game = Scene(Layout(hand="Cancelled Exams")).play("Cancelled Exams")
    assert game.pass_turn().them.actions == 3
    assert game.pass_turn().me.actions == 4
    assert game.pass_turn().them.actions == 2


@pytest.mark.parametrize("name", ["Reparo", "Boil Cure", "Swish and Flick"])
def test_ruling_chamber_of_secrets_bars_cards_that_take_from_a_discard_pile(name):
    mine = Layout(hand=name, discard="Charms")
    assert Scene(mine).can_play(name)
    assert not Scene(mine, Layout(play="Chamber of Secrets")).can_play(name)


@pytest.mark.parametrize(("answer", "returned"), [("Charms", "Charms"), (DONE, "")])
def test_ruling_dobby_prevents_four_a_turn_and_the_opponent_may_return_a_card(answer, returned):
    game = Scene(Layout(hand="2x Magical Mishap"), Layout(play="Dobby; Charms"))
    game.play("Magical Mishap", YES).play("Magical Mishap", YES)
    assert game.them.lost == 2
    assert game.pass_turn(answer).them.hand == returned


def test_ruling_dobby_prevents_with_nothing_to_return():
    game = Scene(Layout(hand="Stupefy"), Layout(play="Dobby")).play("Stupefy", YES).pass_turn()
    assert (game.them.lost, game.them.play) == (1 + 1, "Dobby")


def test_dobby_is_free_bars_abilities_and_lends_a_character_after_four_plays():
    game = Scene(Layout(hand="4x Charms", play="Remembrall", discard="Potions"), Layout(play="Dobby is Free!"))
    assert not game.can_use("Remembrall")
    game = Scene(Layout(hand="4x Charms"), Layout(starter="Dean Thomas", play="Dobby is Free!"))
    game.play("Charms").play("Charms").pass_turn().pass_turn().play("Charms").play("Charms", "Dean Thomas")
    assert game.them.discard == "Dobby is Free!"
    assert game.use("a blank starter").me.lost == 1 + 3


def test_drawing_the_sword_needs_a_gryffindor_and_splits_six_damage():
    theirs = Layout(play="Guard Dog; Surly Hound")
    assert not Scene(Layout(hand="Drawing the Sword"), theirs).can_play("Drawing the Sword")
    game = Scene(Layout(starter="Dean Thomas", hand="Drawing the Sword"), theirs)
    game.play("Drawing the Sword", *["Guard Dog", "Surly Hound"] * 3)
    assert (game.them.discard, game.them.card("Guard Dog").damage) == ("Surly Hound", 3)


def test_ruling_a_reduction_takes_one_from_divided_damage_in_all():
    game = Scene(
        Layout(starter="Dean Thomas", hand="Drawing the Sword", play="Madam Malkin's Robes"),
        Layout(play="Guard Dog; Scottish Stag"),
    )
    game.play("Drawing the Sword", *["Guard Dog", "Scottish Stag"] * 3)
    assert game.them.card("Guard Dog").damage + game.them.card("Scottish Stag").damage == 5


@pytest.mark.parametrize(("card", "drawn"), [("Stupefy", 1), ("Charms", 0)])
def test_dueling_club_draws_for_whoever_played_a_spell(card, drawn):
    game = Scene(Layout(hand=card), Layout(play="Dueling Club")).play(card).pass_turn()
    assert game.me.lost == drawn


def test_ruling_suspension_takes_a_starters_power_until_solved_then_cheapens_one_spell():
    game = Scene(
        Layout(hand="Dumbledore's Suspension", play="4x Potions"),
        poor(starter="Professor Filius Flitwick", play="3x Charms", hand="2x Stupefy"),
    )
    assert game.play("Dumbledore's Suspension").them.power == 3
    game.pass_turn().use("Dumbledore's Suspension").use("Dumbledore's Suspension").pass_turn().pass_turn()
    assert game.use("Dumbledore's Suspension").them.power == 4
    assert not game.pass_turn().pass_turn().play("Stupefy").can_play("Stupefy")


def test_immobulus_stops_creature_damage_and_makes_any_wound_fatal():
    game = Scene(Layout(hand="Immobulus; 2x Flipendo"), Layout(play="Guard Dog; Scottish Stag"))
    game.play("Immobulus").play("Flipendo", "Scottish Stag").pass_turn()
    assert (game.them.discard, game.me.lost) == ("Scottish Stag", 0)
    assert game.pass_turn().play("Flipendo", "Guard Dog").them.play == "Guard Dog"


def test_ruling_immobulus_spares_a_creature_whose_damage_is_prevented():
    game = Scene(Layout(hand="Frog-Spawn", play="Scottish Stag"), Layout(hand="Immobulus; Flipendo"))
    game.play("Frog-Spawn").pass_turn().play("Immobulus").play("Flipendo", "Scottish Stag")
    assert game.me.play == "Scottish Stag"


def test_ruling_loyaltys_reward_needs_five_types_and_the_opponent_buries_one():
    four_types = FIVE_TYPES.replace("Dean Thomas", "Stupefy")
    assert not Scene(Layout(hand="Loyalty's Reward", discard=four_types)).can_play("Loyalty's Reward")
    game = Scene(Layout(hand="Loyalty's Reward", discard=FIVE_TYPES))
    game.play("Loyalty's Reward", "Accio", "Charms", "Guard Dog", "Old Sock", "Dean Thomas")
    assert (game.me.hand, game.me.deck) == ("Accio; Charms; Guard Dog; Old Sock", "Dean Thomas")


@pytest.mark.parametrize(("used", "damage"), [(2, 0), (4, 4)])
def test_lucius_cane_deals_two_for_each_action_after_the_second(used, damage):
    game = Scene(Layout(play="Lucius' Cane"))
    game.me.side.actions = 5
    for _ in range(used):
        game.draw()
    assert game.pass_turn().them.lost == damage + 1


@pytest.mark.parametrize(("used", "answers", "found"), [(4, (), ""), (5, (YES, "Accio"), "Accio")])
def test_lucius_malfoy_searches_after_five_actions(used, answers, found):
    game = Scene(Layout(starter="Lucius Malfoy", hand=f"{used}x Charms", deck="Accio"))
    game.me.side.actions = 5
    for _ in range(used):
        game.play("Charms")
    assert game.pass_turn(*answers).me.hand == found


def test_millicent_wounds_once_a_turn():
    game = Scene(Layout(starter="Millicent Bulstrode"), Layout(play="Scottish Stag")).use("Millicent Bulstrode")
    assert (game.them.card("Scottish Stag").damage, game.me.actions) == (1, 1)
    assert not game.can_use("Millicent Bulstrode")


@pytest.mark.parametrize(("spell", "damage"), [("Incarcifors", 8), ("Hover Charm", 0)])
def test_ruling_myrtle_punishes_only_a_discard(spell, damage):
    game = Scene(Layout(hand=spell, play="Moaning Myrtle"), Layout(play="Scottish Stag")).use(
        "Moaning Myrtle", "Scottish Stag"
    )
    assert game.play(spell).them.lost == damage


def test_ruling_myrtle_must_stay_in_play():
    game = Scene(Layout(hand="Incarcifors", play="Moaning Myrtle"), Layout(hand="Hover Charm", play="Unicorn"))
    game.use("Moaning Myrtle", "Unicorn").pass_turn().play("Hover Charm").pass_turn().play("Incarcifors")
    assert game.them.lost == 1


def test_ruling_myrtle_used_twice_deals_its_damage_twice():
    game = Scene(Layout(hand="Good Night's Sleep; Incarcifors", play="Moaning Myrtle"), Layout(play="Scottish Stag"))
    game.use("Moaning Myrtle", "Scottish Stag").play("Good Night's Sleep", "Scottish Stag").play("Incarcifors")
    assert game.them.lost == 16


def test_ruling_muddled_memories_takes_as_many_first_actions_as_the_card_needs():
    game = Scene(Layout(hand="Muddled Memories"), Layout(hand="Dean Thomas; Charms"))
    game.play("Muddled Memories", "Dean Thomas").pass_turn()
    assert not game.can_draw()
    assert not game.can_play("Charms")
    assert game.play("Dean Thomas").them.actions == 0


def test_muddled_memories_does_nothing_if_the_card_cannot_be_played():
    game = Scene(Layout(hand="Muddled Memories"), poor(hand="Stupefy")).play("Muddled Memories", "Stupefy")
    assert game.pass_turn().can_draw()


def test_ruling_polyjuice_lends_abilities_and_power_for_the_turn():
    game = Scene(
        poor(hand="Polyjuice Potion", play="8x Potions", discard="Accio"), Layout(starter="Professor Severus Snape")
    )
    assert game.play("Polyjuice Potion").me.power == 8
    assert game.use("a blank starter", "Accio", DONE).me.deck == "Accio"
    assert game.pass_turn().me.power == 7


def test_ruling_lockhart_costs_them_one_card_however_many_you_discard():
    game = Scene(
        Layout(starter="Prof. Gilderoy Lockhart", hand="2x Accio", play="Lockhart's Office"), Layout(hand="3x Charms")
    )
    game.use("Lockhart's Office", "Accio", "Accio")
    assert not game.can_use("Lockhart's Office")
    assert game.pass_turn().them.discard == "Charms"


def test_ruling_lockhart_answers_a_discard_in_the_opponents_turn():
    game = Scene(
        Layout(hand="Enemies of the Heir, Beware; Charms"),
        Layout(starter="Prof. Gilderoy Lockhart", hand="2x Accio; Potions"),
    )
    game.play("Enemies of the Heir, Beware", "Spell")
    assert (game.them.hand, game.them.lost) == ("Potions", 2)
    assert game.pass_turn().me.hand == ""


def test_the_basilisk_petrifies_until_it_leaves_play():
    game = Scene(
        Layout(play="Slytherin's Basilisk"), Layout(starter="Dean Thomas", hand="Hover Charm", play="Guard Dog")
    )
    assert game.pass_turn("Guard Dog").me.lost == 0
    assert not game.pass_turn().pass_turn("Dean Thomas").can_use("Dean Thomas")
    assert game.play("Hover Charm").can_use("Dean Thomas")
    assert not game.them.card("Guard Dog").marked


def test_a_rooster_keeps_the_basilisk_out():
    mine = Layout(hand="Slytherin's Basilisk", play=f"2x {CARE}")
    assert Scene(mine).can_play("Slytherin's Basilisk")
    assert not Scene(mine, Layout(play="Rooster")).can_play("Slytherin's Basilisk")


def test_ruling_swallowed_snitch_costs_the_whole_hand_of_four_or_more():
    play = "Swallowed Snitch; Practice Match"
    assert not Scene(Layout(hand="3x Accio", play=play)).can_use("Swallowed Snitch")
    game = Scene(Layout(hand="5x Accio", play=play)).use("Swallowed Snitch", YES)
    assert (game.me.discard, game.me.hand_size, game.me.actions) == (f"5x Accio; {play}", 4, 2)


def test_ruling_swallowed_snitch_cannot_win_the_world_cup():
    assert not Scene(Layout(hand="4x Accio", play="Swallowed Snitch; World Cup Match")).can_use("Swallowed Snitch")


def test_ruling_riddle_gives_one_power_a_turn_for_lessons_however_they_arrive():
    game = Scene(
        poor(starter="Tom Marvolo Riddle", hand="Homework; 2x Potions; Magical Mishap", play="2x Transfiguration")
    )
    game.play("Homework", "Potions", "Potions", YES, "Charms")
    assert game.me.power == 5
    assert game.can_play("Magical Mishap")
    assert game.pass_turn().me.power == 4


def test_ruling_riddle_ignores_other_cards_that_provide_power():
    game = Scene(poor(starter="Tom Marvolo Riddle", hand="Borrowed Wand", play="3x Charms")).play("Borrowed Wand")
    assert game.me.power == 5


def test_ruling_knockturn_discards_a_card_after_its_arrival_effect_and_two_solve_it():
    game = Scene(Layout(hand="Old Sock; Guard Dog", discard="2x Charms"), Layout(play="Wandering Knockturn"))
    assert game.play("Old Sock").me.lost == 1
    game.play("Guard Dog", "Charms", "Charms")
    assert (game.me.play, game.me.discard, game.them.play) == ("2x Charms", "Old Sock; Guard Dog", "")


def test_aragogs_lair_keeps_a_wounded_spider_alive_only_while_it_stays():
    game = Scene(Layout(hand="Flipendo; Dueling Club", play="Aragog's Lair"), Layout(play="Baby Acromantula"))
    assert game.play("Flipendo", "Baby Acromantula").them.play == "Baby Acromantula"
    assert game.play("Dueling Club").them.play == ""


def test_arania_exumai_hits_one_creature_and_then_every_spider():
    game = Scene(Layout(hand="Arania Exumai", play="Forest Spider"), Layout(play="Aragog; Scottish Stag"))
    game.play("Arania Exumai", "Aragog")
    assert (game.me.play, game.them.card("Aragog").damage, game.them.card("Scottish Stag").damage) == ("", 5, 0)


def test_basilisk_fang_deals_two_and_then_trades_for_an_item():
    game = Scene(Layout(hand="Basilisk Fang"), Layout(play="Old Sock")).play("Basilisk Fang").use("Basilisk Fang")
    assert (game.them.lost, game.them.discard, game.me.discard) == (2, "Old Sock", "Basilisk Fang")


@pytest.mark.parametrize(("target", "damage"), [("Mandrake", 1), ("Bowtruckle", 0), ("Scottish Stag", 0)])
def test_bowtruckle_avenges_other_plants(target, damage):
    game = Scene(Layout(hand="Flipendo"), Layout(play="Bowtruckle; Mandrake; Scottish Stag")).play("Flipendo", target)
    assert game.me.lost == damage


@pytest.mark.parametrize(
    ("book", "card", "unfit"),
    [
        ("Break with a Banshee", "Practice Match", "Slytherin Match"),
        ("Gadding with Ghouls", "Cage", "Borrowed Wand"),
        ("Magical Me", "Magical Mishap", "Vermillious"),
        ("Voyages with Vampires", "Curious Raven", "Surly Hound"),
    ],
)
def test_ruling_a_lockhart_book_replays_a_cheap_card_for_its_action(book, card, unfit):
    assert not Scene(Layout(play=book, discard=unfit)).can_use(book)
    game = Scene(Layout(play=book, discard=card), Layout(play="Slower Brooms")).use(book)
    assert game.me.actions == 1
    assert card in game.me.play or game.them.lost == 3
    assert book in game.me.discard


def test_ruling_a_lockhart_book_needs_the_power_action_and_extra_cost():
    assert not Scene(poor(play="Magical Me; Charms", discard="Magical Mishap")).can_use("Magical Me")
    assert not Scene(Layout(play="Magical Me", discard="Magical Mishap")).draw().draw().can_use("Magical Me")
    assert not Scene(Layout(play="Voyages with Vampires", discard="Forest Troll")).can_use("Voyages with Vampires")


def test_ruling_holidays_with_hags_needs_a_lesson_and_returns_two_of_one_type():
    assert not Scene(Layout(play="Holidays with Hags")).can_use("Holidays with Hags")
    game = Scene(Layout(play="Holidays with Hags", discard="2x Charms; Potions"))
    assert game.use("Holidays with Hags", "Potions").me.play == "Potions"


def test_ruling_each_circling_the_goal_posts_returns_for_a_card_after_a_big_spell():
    game = Scene(Layout(hand="Stupefy; 2x Charms", discard="2x Circling the Goal Posts")).play("Stupefy")
    assert game.pass_turn(YES, YES, "Charms").me.hand == "2x Circling the Goal Posts"


def test_circling_the_goal_posts_is_too_small_to_return_itself():
    game = Scene(Layout(hand="2x Circling the Goal Posts")).play("Circling the Goal Posts")
    game.play("Circling the Goal Posts").pass_turn()
    assert (game.them.lost, game.me.lost, game.me.hand) == (6 + 1, 2, "")


def test_ruling_the_pixie_holds_a_card_in_no_zone_until_it_leaves():
    game = Scene(Layout(hand="Cornish Pixie"), Layout(hand="Accio; Hover Charm")).play("Cornish Pixie", "Accio")
    assert (game.them.hand, game.them.discard) == ("Hover Charm", "")
    assert game.pass_turn().play("Hover Charm").them.hand == "Accio"


def test_ruling_a_pixie_with_no_abilities_never_gives_the_card_back():
    game = Scene(Layout(hand="Cornish Pixie"), Layout(hand="Accio; Vera Verto; Smash!")).play("Cornish Pixie", "Accio")
    game.pass_turn().play("Vera Verto").play("Smash!")
    assert (game.me.discard, game.them.hand) == ("Cornish Pixie", "")


def test_deathday_party_is_solved_with_three_lessons_from_hand():
    game = Scene(Layout(hand="3x Charms"), Layout(hand="Accio", play="Deathday Party")).use("Deathday Party", "Accio")
    assert (game.me.discard, game.them.discard) == ("3x Charms", "Accio; Deathday Party")


@pytest.mark.parametrize(("broom", "damage"), [("Firebolt", 5), ("Comet Two Ninety", 0), (DONE, 0)])
def test_dracos_superiority_hurts_with_a_dear_broom(broom, damage):
    game = Scene(Layout(hand="Draco's Superiority", deck="Firebolt; Comet Two Ninety"))
    assert game.play("Draco's Superiority", broom).them.lost == damage


@pytest.mark.parametrize(("skip", "drawn"), [(YES, 0), (NO, 3)])
def test_ruling_the_knowledge_test_skips_all_of_a_draw_or_none(skip, drawn):
    game = Scene(Layout(hand="Penalty Shot", play="Essential Knowledge Test")).play("Penalty Shot", skip)
    assert game.pass_turn().pass_turn().me.lost == drawn + 1


def test_ruling_the_pipes_move_damage_to_the_bottom_but_not_draws():
    game = Scene(Layout(hand="Magical Mishap", play="Hogwarts Pipes"), Layout(deck="2x Accio; 3x Charms", blanks=0))
    game.play("Magical Mishap").pass_turn()
    assert (game.them.discard, game.them.hand) == ("3x Charms", "Accio")


def test_ruling_kheshakhassa_replaces_a_location_even_through_a_blocked_barrier():
    game = Scene(
        Layout(hand="Kheshakhassa", play="Potions", deck="Chamber of Secrets"),
        Layout(play="Dueling Club; Blocked Barrier"),
    )
    game.play("Kheshakhassa", "Chamber of Secrets")
    assert (game.me.play, game.them.discard) == ("Chamber of Secrets", "Dueling Club")


def test_ruling_mandrake_draught_repeats_a_used_ability_without_its_action():
    game = Scene(Layout(starter="Millicent Bulstrode", hand="Mandrake Draught"), Layout(play="Scottish Stag"))
    assert not game.can_play("Mandrake Draught")
    assert game.use("Millicent Bulstrode").play("Mandrake Draught").them.card("Scottish Stag").damage == 2


@pytest.mark.parametrize(("name", "left"), [("Katie Bell", 1), ("Dean Thomas", 0)])
def test_the_plaque_makes_team_players_cheaper(name, left):
    assert Scene(Layout(hand=name, play="Quidditch Plaque")).play(name).me.actions == left


def test_skurge_discards_one_card_and_returns_one_of_another_type():
    assert not Scene(Layout(hand="Skurge", play="Charms; Potions")).can_play("Skurge")
    game = Scene(Layout(hand="Skurge", play="Charms; Old Sock")).play("Skurge", "Charms", "Charms")
    assert (game.me.discard, game.me.hand) == ("Charms; Skurge", "Old Sock")


@pytest.mark.parametrize(
    ("spell", "answers", "left"),
    [
        ("Smash!", ("Cage",), "Cage; Spellotape"),
        ("Hover Charm", ("Cage",), "2x Spellotape"),
        ("Table Trouble", (), ""),
    ],
)
def test_ruling_one_spellotape_stands_in_for_an_item_that_an_opponent_discards(spell, answers, left):
    game = Scene(Layout(hand=spell), Layout(play="Cage; 2x Spellotape")).play(spell, *answers)
    assert game.them.play == left


def test_ruling_a_card_looks_at_the_spellotape_that_was_discarded():
    game = Scene(Layout(hand="Bundimun Ooze"), Layout(play="Cage; Spellotape")).play("Bundimun Ooze", "Cage")
    assert game.them.lost == 4
    game = Scene(Layout(hand="Expelliarmus"), Layout(hand="Stupefy", play="Borrowed Wand; Spellotape"))
    assert game.play("Expelliarmus", "Borrowed Wand").pass_turn().can_play("Stupefy")


def test_ruling_scribblifors_cannot_return_a_spellotape_that_stood_in():
    game = Scene(Layout(hand="Scribblifors"), Layout(play="Cage; Spellotape")).play("Scribblifors", "Cage")
    assert (game.them.play, game.them.discard) == ("Cage", "Spellotape")


def test_ruling_vera_verto_leaves_a_harmless_item_that_is_still_unique():
    game = Scene(Layout(hand="Vera Verto; Winged Boar; Smash!"), Layout(play="Winged Boar")).play("Vera Verto")
    assert not game.can_play("Winged Boar")
    assert game.can_play("Smash!")
    assert game.pass_turn().me.lost == 0


@pytest.mark.parametrize(("location", "damage"), [("", 1), ("Madam Malkin's Robes", 0)])
def test_ruling_whispers_buries_their_top_card_even_if_the_damage_is_reduced(location, damage):
    game = Scene(Layout(play=f"Whispers from the Pipes; {location}"), Layout(deck="Accio; Charms")).pass_turn(YES)
    assert (game.me.lost, game.them.hand) == (damage, "Charms")


def test_whispers_is_solved_by_burying_the_hand():
    game = Scene(Layout(hand="Potions"), Layout(hand="2x Accio; Charms", play="Whispers from the Pipes"))
    game.use("Whispers from the Pipes", "Spell")
    assert (game.me.deck, game.them.hand) == ("Potions", "Charms")


def test_ruling_winter_match_counts_each_draw_once_and_returns_even_a_healing_card():
    game = Scene(Layout(hand="Penalty Shot", play="Winter Match", discard="Boil Cure"))
    game.play("Penalty Shot").draw().pass_turn().pass_turn().draw().draw().pass_turn().pass_turn()
    assert game.me.play == "Winter Match"
    assert "Boil Cure" in game.draw("Boil Cure").me.hand


def test_ruling_cauldron_calamity_deals_two_for_each_lesson():
    game = Scene(Layout(hand="Cauldron Calamity", play="4x Potions"), Layout(play="Scottish Stag"))
    game.play("Cauldron Calamity", *["Potions"] * 3, DONE, THEM, "Scottish Stag", THEM)
    assert (game.them.lost, game.them.card("Scottish Stag").damage, game.me.play) == (4, 2, "Potions")


def test_colins_camera_draws_for_both_before_your_turn():
    game = Scene(theirs=Layout(play="Colin's Camera")).pass_turn()
    assert (game.me.hand_size, game.them.hand_size) == (1, 2)


def test_dodging_the_bludger_can_play_the_lesson_it_drew():
    game = Scene(Layout(hand="Dodging the Bludger", deck="Quidditch")).play("Dodging the Bludger", "Quidditch")
    assert (game.them.lost, game.me.play) == (2, "Quidditch")


def test_dueling_practice_draws_only_as_this_turn_ends():
    game = Scene(Layout(hand="Dueling Practice")).play("Dueling Practice")
    assert (game.them.lost, game.me.hand_size) == (1, 0)
    assert game.pass_turn().me.hand_size == 2
    assert game.pass_turn().pass_turn().me.hand_size == 3


def test_eat_slugs_hurts_its_caster():
    game = Scene(Layout(hand="Eat Slugs")).play("Eat Slugs")
    assert (game.me.lost, game.me.hand_size) == (3, 1)


@pytest.mark.parametrize(("item", "can_cast"), [("Borrowed Wand", False), ("Cage", True)])
def test_expelliarmus_on_a_wand_bars_spells(item, can_cast):
    game = Scene(Layout(hand="Expelliarmus"), Layout(hand="Stupefy", play=item)).play("Expelliarmus").pass_turn()
    assert (game.them.discard, game.can_play("Stupefy")) == (item, can_cast)


@pytest.mark.parametrize(("spiders", "playable"), [(1, False), (2, True)])
def test_forest_spider_is_cheaper_for_each_spider(spiders, playable):
    game = Scene(poor(hand="Forest Spider", play=f"6x {CARE}; {spiders}x Baby Acromantula"))
    assert game.can_play("Forest Spider") is playable


def test_ruling_mimblewimble_bars_spells_from_the_first_action_only():
    game = Scene(Layout(hand="Mimblewimble"), Layout(hand="Stupefy")).play("Mimblewimble").pass_turn()
    assert (game.them.lost, game.can_play("Stupefy")) == (4 + 1, False)
    assert game.draw().can_play("Stupefy")


def test_misbrewed_polyjuice_counts_characters_and_silences_one_for_a_turn():
    game = Scene(Layout(hand="Mis-Brewed Polyjuice"), Layout(starter="Dean Thomas", discard="Dobby; Katie Bell; Accio"))
    assert game.play("Mis-Brewed Polyjuice").them.lost == 3
    assert not game.pass_turn().can_use("Dean Thomas")
    assert game.pass_turn().pass_turn().can_use("Dean Thomas")


def test_ruling_mortal_enemies_strike_at_the_same_time():
    game = Scene(Layout(hand="Mortal Enemies", play="Vicious Wolf"), Layout(play="Forest Spider"))
    game.play("Mortal Enemies")
    assert game.me.play == game.them.play == []


@pytest.mark.parametrize(("match", "answers", "left"), [("", (), "Scottish Stag"), (LONG_MATCH, (YES,), "")])
def test_ruling_new_slytherin_seeker_takes_a_creature_only_during_a_match(match, answers, left):
    game = Scene(Layout(hand="New Slytherin Seeker", play=match), Layout(play="Scottish Stag"))
    game.play("New Slytherin Seeker", *answers)
    assert (game.them.lost, game.them.play) == (5, left)


@pytest.mark.parametrize(("pet", "zone"), [("Boa Constrictor", "discard"), ("Guard Dog", "hand")])
def test_parseltongue_discards_with_a_snake(pet, zone):
    game = Scene(Layout(hand="Parseltongue", play=pet), Layout(play="Scottish Stag")).play("Parseltongue")
    assert getattr(game.them, zone) == "Scottish Stag"


def test_peskipiksi_discards_both_players_wands():
    game = Scene(Layout(hand="Peskipiksi Pesternomi", play="Borrowed Wand"), Layout(play="Lucius' Cane; Cage"))
    game.play("Peskipiksi Pesternomi")
    assert (game.me.play, game.them.play) == ("", "Cage")


def test_petrifying_stare_spares_roosters_and_starters():
    game = Scene(Layout(hand="2x Petrifying Stare"), Layout(starter="Dean Thomas", play="Rooster; Katie Bell"))
    assert game.play("Petrifying Stare").them.deck == "Katie Bell"
    assert not game.can_play("Petrifying Stare")


def test_ruling_the_handshake_lets_each_player_decline_a_lesson():
    game = Scene(Layout(hand="Pre-Match Handshake", deck="Quidditch"), Layout(deck="Charms"))
    game.play("Pre-Match Handshake", "Quidditch", DONE, "Quidditch")
    assert (game.me.play, game.them.hand) == ("Quidditch", "")


def test_ruling_quidditch_confidence_swaps_progress_before_its_damage():
    assert not Scene(Layout(hand="Quidditch Confidence")).can_play("Quidditch Confidence")
    game = Scene(Layout(hand="Stupefy", play=LONG_MATCH), Layout(hand="Quidditch Confidence"))
    game.play("Stupefy").pass_turn().play("Quidditch Confidence")
    assert game.me.card(LONG_MATCH).progress == (0, 5 + 4)


def test_skele_gro_lets_the_opponent_pick_the_card_you_keep():
    game = Scene(Layout(hand="Skele-Gro", play="Potions", discard="Accio; Charms; Cage"))
    game.play("Skele-Gro", "Accio", "Charms", "Cage", "Charms", "Cage")
    assert (game.me.hand, game.me.deck) == ("Charms", ["Cage", "Accio"])


@pytest.mark.parametrize(("lessons", "playable"), [(3, False), (4, True)])
def test_ruling_slower_brooms_add_up(lessons, playable):
    game = Scene(poor(hand="Magical Mishap", play=f"Slower Brooms; {lessons}x Charms"), Layout(play="Slower Brooms"))
    assert game.can_play("Magical Mishap") is playable


def test_ruling_substitute_cat_counts_lessons_not_power():
    mine = Layout(hand="Substitute Cat", play="2x Charms; Borrowed Wand", deck="Surly Hound")
    assert Scene(mine).play("Substitute Cat").me.hand == ""
    assert Scene(mine._replace(deck="Cage")).play("Substitute Cat", "Cage").me.hand == "Cage"


@pytest.mark.parametrize(
    ("name", "zone", "card"),
    [
        ("Baby Acromantula", "deck", "Baby Acromantula"),
        ("Quaffle", "deck", "Winter Match"),
        ("Sink Passageway", "discard", "Dueling Club"),
    ],
)
def test_cards_that_find_another(name, zone, card):
    game = Scene(Layout(hand=name, **{zone: f"{card}; Accio"})).play(name, *[card] * (zone == "deck"))
    assert game.me.hand == card


@pytest.mark.parametrize(
    ("mine", "theirs", "damage"), [("Stupefy", "Accio", (0, 8)), ("Charms", "Accio", (8, 0)), ("Cage", "Accio", (8, 8))]
)
def test_wizard_duel_hurts_whoever_turns_up_the_cheapest_card(mine, theirs, damage):
    game = Scene(Layout(hand="Wizard Duel", deck=mine), Layout(deck=theirs)).play("Wizard Duel")
    assert (game.me.lost - 1, game.them.lost - 1) == damage


def test_muddled_memories_does_not_let_the_opponent_pass():
    game = Scene(Layout(hand="Muddled Memories"), Layout(hand="Charms")).play("Muddled Memories", "Charms")
    assert DONE not in game.pass_turn().moves()


def test_ruling_petrification_counters_outlast_a_basilisk_with_no_abilities():
    game = Scene(Layout(play="Slytherin's Basilisk"), Layout(starter="Dean Thomas", hand="Vera Verto; Smash!"))
    assert game.pass_turn("Dean Thomas").play("Vera Verto").can_use("Dean Thomas")
    assert game.play("Smash!").them.card("Dean Thomas").marked


def test_ruling_a_card_that_stays_in_the_deck_counts_nothing_in_a_wizard_duel():
    game = Scene(Layout(hand="Wizard Duel", play="Secret-Keeper", deck="Stupefy", blanks=0), Layout(deck="Accio"))
    game.play("Wizard Duel")
    assert (game.me.deck, game.them.lost) == ("Stupefy", 1)


def test_ruling_a_skipped_draw_counts_toward_winter_match():
    game = Scene(Layout(play="Winter Match; Essential Knowledge Test")).draw(YES)
    assert (game.me.hand_size, game.me.card("Winter Match").progress[0]) == (0, 1)
