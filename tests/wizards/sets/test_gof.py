"""Goblet of Fire, card by card."""

import pytest

from tests.wizards.scene import DONE, NO, THEM, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"


def poor(**zones):
    return Layout(rich=False, **zones)


def my_next_turn(game, *answers):
    """By then each player has drawn once."""
    return game.pass_turn().pass_turn(*answers)


@pytest.mark.parametrize(
    ("name", "in_play", "dealt", "lost"),
    [
        ("Abraxan", "", 5, 0),
        ("Bumphing", "2x Cho's Comet; Crystal Ball; Quidditch", 6, 0),
        ("Enchanted Tables", "2x Crystal Ball", 5, 0),
        ("Enchanted Tables", "3x Crystal Ball", 9, 0),
        ("Enough Stamps", "", 6, 2),
        ("Fizzing Whizbees", "", 3, 1),
        ("Wormtail's Torture", "", 10, 8),
        ("The Rise and Fall of the Dark Arts", "", 0, 2),
        ("Off-Season Training", "3x Quidditch; Cho's Comet; Charms", 0, 3),
        ("Tickled Pear", "Charms", 0, 2),
        ("Tickled Pear", "Potions", 0, 0),
        ("S.P.E.W. Button", "", 0, 1),
    ],
)
def test_what_playing_it_takes_from_each_deck(name, in_play, dealt, lost):
    game = Scene(Layout(hand=name, play=in_play)).play(name)
    assert (game.them.lost, game.me.lost) == (dealt, lost)


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("Abraxan", "Crystal Ball"), ("Eagle Owl", "Full Moon"), ("Durmstrang Ship", "Dean Thomas")],
)
def test_an_arrival_takes_back_a_discarded_card(name, wanted):
    game = Scene(Layout(hand=name, discard="Crystal Ball; Full Moon; Dean Thomas")).play(name, wanted)
    assert game.me.hand == wanted


@pytest.mark.parametrize(
    ("name", "theirs", "left", "lost"),
    [
        ("Head in the Fire", "Charms; Flying, Third Year", "Charms", 0),
        ("Moody Borrows the Map", "Charms; Forced Diet", "Charms", 0),
        ("Resentful Goodbye", "Charms; Tebo", "Tebo", 0),
        ("Fake Predictions", "Tebo", "", 1),
        ("Tresspasser in the Riddle House", "Tebo", "", 4),
    ],
)
def test_removal_needs_its_target(name, theirs, left, lost):
    assert not Scene(Layout(hand=name)).can_play(name)
    game = Scene(Layout(hand=name), Layout(play=theirs)).play(name)
    assert (game.them.play, game.me.lost) == (left, lost)


@pytest.mark.parametrize(("name", "healed"), [("Wiggenweld Potion", 13), ("Bubotuber Pus", 4)])
def test_an_item_used_up_to_heal(name, healed):
    game = Scene(Layout(play=name, discard="14x Accio")).use(name, *["Accio"] * healed)
    assert (game.me.lost, game.me.play, game.me.actions) == (-healed, "", 1)


def test_alastor_moody_buys_a_cheap_spell_with_damage():
    game = Scene(theirs=poor(starter="Alastor Moody", play="Quidditch", hand="Laps around Hogwarts"))
    game.pass_turn(YES, "Laps around Hogwarts")
    assert (game.me.lost, game.them.lost, game.them.actions) == (4, 4 + 1, 2)


def test_bill_weasley_finds_any_card_once():
    game = Scene(Layout(starter="Bill Weasley", deck="Tebo")).use("Bill Weasley", "Tebo")
    assert (game.me.hand, game.can_use("Bill Weasley")) == ("Tebo", False)


def test_constant_vigilance_saves_one_card_a_turn_from_the_damage_just_taken():
    theirs = Layout(play="Constant Vigilance", deck="Tebo; 7x Accio", discard="Charms")
    game = Scene(Layout(hand="2x Glacius"), theirs).play("Glacius", "Tebo").play("Glacius")
    assert game.them.hand == "Tebo"


def test_disciplinary_transfiguration_silences_a_starter_until_solved():
    name = "Disciplinary Transfiguration"
    game = Scene(Layout(hand=f"{name}; 2x Accio", play="4x Charms"), Layout(starter="Dean Thomas", hand="5x Tebo"))
    assert game.play(name, "Dean Thomas").me.actions == 1
    assert not game.pass_turn().can_use("Dean Thomas")
    game.use(name)
    assert (game.them.hand_size, game.me.hand, game.can_use("Dean Thomas")) == (0, "", True)


@pytest.mark.parametrize(("owls", "lesson", "usable"), [(10, CARE, True), (9, CARE, False), (10, "Charms", False)])
def test_fleur_needs_ten_of_a_keyword_and_one_matching_power(owls, lesson, usable):
    mine = poor(starter="Fleur Delacour", hand="Hedwig", play=f"{lesson}; Snowy Owl", discard=f"{owls - 1}x Eagle Owl")
    assert Scene(mine).can_use("Fleur Delacour") == usable


def test_fleur_spends_only_her_own_action():
    game = Scene(Layout(starter="Fleur Delacour", hand="Dean Thomas", discard="10x Cedric Diggory"))
    game.use("Fleur Delacour")
    assert (game.me.play, game.me.actions) == ("Dean Thomas", 1)


def test_gabrielle_trades_a_spell_for_three_cards_once_a_turn():
    game = Scene(Layout(starter="Gabrielle Delacour", hand="2x Accio")).use("Gabrielle Delacour")
    assert (game.me.hand_size, game.can_use("Gabrielle Delacour")) == (4, False)


def test_the_goblet_brings_three_and_takes_one_each_turn():
    champions = ("Dean Thomas", "Cedric Diggory", "Bill Weasley")
    game = Scene(Layout(hand="Goblet of Fire", deck="; ".join(champions))).play("Goblet of Fire", *champions)
    assert game.pass_turn("Dean Thomas").me.play == "Goblet of Fire; Cedric Diggory; Bill Weasley"


def test_hermione_starts_with_a_character_who_is_no_witch_or_wizard():
    game = Scene(Layout(starter="Hermione, S.P.E.W. Founder", deck="Kitchen House Elves"))
    game.start_game(YES, "Kitchen House Elves")
    assert (game.me.play, game.me.hand_size) == ("Kitchen House Elves", 7)


def test_karkaroff_softens_the_first_damage_of_each_turn():
    game = Scene(Layout(hand="2x Glacius"), Layout(starter="Igor Karkaroff"))
    assert game.play("Glacius").play("Glacius").them.lost == 1 + 4


def test_karkaroff_softens_divided_damage_though_a_creature_is_named_first():
    game = Scene(Layout(hand="Cauldron Calamity", play="3x Potions"), Layout(starter="Igor Karkaroff", play="Tebo"))
    game.play("Cauldron Calamity", "Potions", "Potions", "Potions", "Tebo", THEM, THEM)
    assert (game.them.lost, game.them.card("Tebo").damage) == (4 - 3, 2)


def test_the_imperius_curse_lends_a_character_while_it_lasts():
    game = Scene(Layout(hand="Imperius Curse; Moody Borrows the Map"), Layout(play="Dean Thomas"))
    assert game.play("Imperius Curse").can_use("Dean Thomas")
    assert game.play("Moody Borrows the Map").them.play == "Dean Thomas"


@pytest.mark.parametrize(
    ("zone", "cause"), [("deck", "Glacius"), ("hand", "Slanderous Article"), ("play", "Red Sparks")]
)
def test_lees_tarantula_brings_back_another_spider_from_anywhere(zone, cause):
    game = Scene(Layout(hand=cause), Layout(discard="Demonstration Spiders", **{zone: "Lee's Tarantula"}))
    assert game.play(cause).them.hand == "Demonstration Spiders"


def test_living_room_explosion_clears_both_sides():
    game = Scene(Layout(hand="Living Room Explosion", play="Pensieve"), Layout(play="Full Moon; Empty Pitch; Tebo"))
    game.play("Living Room Explosion")
    assert (game.me.hand, game.them.play) == ("Pensieve", "Tebo")


def test_love_potion_guards_until_your_next_turn():
    game = Scene(Layout(play="Love Potion"), Layout(play="Abraxan")).pass_turn()
    assert game.me.lost == 0
    assert game.pass_turn().me.play == ""


def test_madame_maxime_waits_for_the_first_harmless_spell():
    mine = Layout(starter="Madame Olympe Maxime", hand="Glacius; 2x Off-Season Training")
    assert Scene(mine).play("Glacius").play("Off-Season Training").them.lost == 4 + 3
    assert Scene(mine).play("Off-Season Training").play("Off-Season Training").them.lost == 3


def test_melted_cauldron_repeats_for_each_lesson():
    game = Scene(Layout(hand="Melted Cauldron", play="2x Potions"), Layout(play="Pensieve; Forced Diet; Foe Glass"))
    game.play("Melted Cauldron", "Pensieve", YES, "Foe Glass")
    assert (game.them.lost, game.them.play, game.me.play, game.me.actions) == (4 + 5, "Forced Diet", "", 1)


def test_melted_cauldron_deals_the_cost_of_an_event_that_is_saved():
    game = Scene(Layout(hand="Melted Cauldron", play="Potions"), Layout(play="Dementor's Kiss", hand="3x Tebo"))
    game.play("Melted Cauldron", YES)
    assert game.them.play == "Dementor's Kiss"
    assert game.them.lost == 6


def test_pensieve_draws_for_cards_that_stay_playable():
    game = Scene(Layout(play="Pensieve", hand="Glacius; Dean Thomas")).use("Pensieve", "Glacius", "Dean Thomas")
    assert (game.me.hand, game.me.hand_size) == ("", 2)
    game.use("Pensieve", ability=2)
    assert (game.them.lost, game.me.actions) == (4, 0)


def test_perfumed_fire_stacks_up_to_three_cards_of_each_player():
    game = Scene(Layout(hand="Perfumed Fire", play="4x Charms"), Layout(play="Tebo; Bubotuber")).play("Perfumed Fire")
    assert (game.me.deck, game.them.deck, game.them.play) == ("3x Charms", "Tebo", "Bubotuber")


def test_poliakoff_may_wound_a_new_creature():
    assert Scene(Layout(hand="Centaur"), Layout(starter="Poliakoff")).play("Centaur", YES).me.discard == "Centaur"


def test_rita_counts_your_other_unique_cards():
    game = Scene(Layout(starter="Rita Skeeter", play="Full Moon; Dean Thomas; Tebo"), Layout(play="Forced Diet"))
    assert game.use("Rita Skeeter").them.lost == 2


def test_ritas_surveillance_borrows_an_ability_and_leaves_it_unspent():
    game = Scene(Layout(hand="Rita's Surveillance"), Layout(starter="Dean Thomas")).play("Rita's Surveillance")
    assert (game.me.hand_size, game.me.actions) == (3, 1)
    assert game.pass_turn().can_use("Dean Thomas")


@pytest.mark.parametrize(("lessons", "playable"), [(4, False), (5, True)])
def test_ritas_surveillance_must_meet_the_abilitys_condition(lessons, playable):
    mine = Layout(hand="Rita's Surveillance", discard=f"{lessons}x Charms")
    assert Scene(mine, Layout(starter="Hermione, Overworked Student")).can_play("Rita's Surveillance") == playable


@pytest.mark.parametrize(("top", "actions"), [("Charms", 3), ("Accio", 2)])
def test_unicorn_foals(top, actions):
    assert Scene(theirs=Layout(play="Unicorn Foals", deck=top)).pass_turn().them.actions == actions


@pytest.mark.parametrize(("power", "playable"), [(6, False), (7, True)])
def test_the_grandfather_clock_is_cheaper_for_each_weasley_by_any_name(power, playable):
    name = "Weasley's Grandfather Clock"
    mine = poor(starter="Ron the Brave", play=f"Weatherby; {power}x Transfiguration", hand=name)
    assert Scene(mine).can_play(name) == playable


def test_the_grandfather_clock_picks_from_the_top_five():
    game = Scene(theirs=Layout(play="Weasley's Grandfather Clock", deck="4x Accio; Tebo")).pass_turn(YES, "Tebo")
    assert ("Tebo" in game.them.hand, game.them.lost) == (True, 2)


def test_weatherby_plays_one_card_free_that_begins_like_one_of_theirs():
    game = Scene(Layout(hand="Potions"), Layout(starter="Weatherby", hand="2x Plimpy; Tebo")).play("Potions")
    game.pass_turn().use("Weatherby")
    assert (game.them.play, game.them.actions, game.can_use("Weatherby")) == ("Plimpy", 2, False)


def test_world_cup_tickets_fetch_a_match_while_there_is_none():
    game = Scene(Layout(hand="2x World Cup Tickets", deck="Practice Match")).play("World Cup Tickets", "Practice Match")
    assert (game.me.play, game.can_play("World Cup Tickets")) == ("Practice Match", False)


def test_the_transfiguration_guide_discards_only_a_card_that_just_dealt_damage():
    game = Scene(Layout(play="A Guide to Advanced Transfiguration"), Layout(play="Tebo; Unicorn Foals; Charms"))
    my_next_turn(game, YES)
    assert (game.me.play, game.them.play) == ("", "Unicorn Foals; Charms")


@pytest.mark.parametrize(("power", "playable"), [(6, False), (7, True)])
def test_banned_item_list(power, playable):
    game = Scene(poor(hand="Glacius", play=f"{power}x Charms"), Layout(play="Banned Item List"))
    assert game.can_play("Glacius") == playable


def test_the_carriage_finds_a_wizard_and_then_saves_an_action():
    game = Scene(Layout(hand="Beauxbaton's Carriage", deck="Dean Thomas"))
    my_next_turn(game.play("Beauxbaton's Carriage", YES, "Dean Thomas"), YES).play("Dean Thomas")
    assert (game.me.play, game.me.actions) == ("Dean Thomas", 1)


def test_blackboard_ingredients_takes_one_of_each_name():
    game = Scene(Layout(hand="Blackboard Ingredients", deck="2x Ginger Root; Scarab Beetle; Tebo"))
    assert game.play("Blackboard Ingredients", "Ginger Root", "Scarab Beetle").me.hand == "Ginger Root; Scarab Beetle"


@pytest.mark.parametrize(("name", "damage"), [("Blast-Ended Skrewts", 3), ("Baby Skrewts", 2)])
def test_skrewts_wound_one_of_yours_and_alone_kill_themselves(name, damage):
    assert Scene(Layout(hand=name, play="Tebo")).play(name, "Tebo").me.card("Tebo").damage == damage
    assert Scene(Layout(hand=name), Layout(play="Tebo")).play(name).me.discard == name


def test_broom_flying_practice_pays_only_for_meeting_the_goal():
    mine = Layout(play="Broom Flying Practice; Hogwarts' First Match", hand="Wormtail's Torture; Catch the Snitch")
    assert Scene(mine).play("Wormtail's Torture").me.actions == 2
    assert Scene(mine).play("Catch the Snitch").me.actions == 1


def test_durmstrang_ship_sinks_a_character():
    game = Scene(Layout(play="Dean Thomas"), Layout(play="Durmstrang Ship")).pass_turn(YES)
    assert (game.me.side.deck[0].face.name, game.them.play) == ("Dean Thomas", "")


def test_either_player_can_burn_an_adventure_in_the_fireplace_for_no_reward():
    game = Scene(Layout(play="Electric Fireplace; Percy's Admiration"), Layout(discard="Charms")).pass_turn()
    game.use("Electric Fireplace")
    assert (game.me.play, game.them.play, game.them.actions) == ("Electric Fireplace", "", 1)


@pytest.mark.parametrize("copies", [1, 2])
def test_fertiliser_doubles_care_lessons_however_many_copies(copies):
    assert Scene(poor(play=f"{copies}x Fertiliser from Norway; 3x {CARE}; Charms")).me.power == 7


def test_fertiliser_costs_a_card_after_another_non_lesson():
    game = Scene(Layout(hand="Fertiliser from Norway; Charms; Tebo", play=CARE))
    my_next_turn(game.play("Fertiliser from Norway").play("Charms")).play("Tebo").pass_turn(mode(2))
    assert game.me.discard == CARE


@pytest.mark.parametrize(("draws", "second_play"), [(1, False), (2, True)])
def test_foe_glass_holds_after_a_quiet_turn_even_once_it_is_gone(draws, second_play):
    game = Scene(Layout(play="Foe Glass"), Layout(hand="Smash!; Charms"))
    for _ in range(draws):
        game.draw()
    game.pass_turn().play("Smash!")
    assert (game.can_play("Charms"), game.can_draw()) == (second_play, True)


def test_gladrags_softens_every_card():
    game = Scene(Layout(play="Gladrags Wizardwear", hand="Glacius"), Layout(play="Tebo; Curious Raven")).play("Glacius")
    assert (game.them.lost, game.pass_turn().me.lost) == (2, 3)


def test_the_house_elves_heal_two_each_turn():
    assert Scene(Layout(play="Kitchen House Elves", discard="3x Accio")).pass_turn("Accio", "Accio").me.lost == -2


def test_krums_jealousy_costs_them_a_card_on_arrival_and_for_any_character():
    game = Scene(Layout(hand="Krum's Jealousy"), Layout(hand="Dean Thomas; 2x Accio"))
    game.play("Krum's Jealousy", YES, "Accio").pass_turn().play("Dean Thomas", YES, "Accio")
    assert game.them.discard == "2x Accio"


def test_madness_of_mr_crouch_deals_the_cost_of_two_non_lessons():
    game = Scene(Layout(hand="Madness of Mr. Crouch"), Layout(hand="Tebo; Plimpy; Glacius; Charms"))
    assert game.play("Madness of Mr. Crouch", "Plimpy", "Glacius").them.lost == 2 + 6


def test_water_plants_mend_your_creatures_for_no_action():
    name = "Magical Water Plants of the Mediterranean"
    game = Scene(Layout(play=f"{name}; Tebo", hand="Chilling Fog"), Layout(play="Tebo")).play("Chilling Fog").use(name)
    assert (game.me.card("Tebo").damage, game.them.card("Tebo").damage, game.me.actions) == (0, 1, 1)


def test_moodys_eye_plays_spells_from_the_top_of_the_deck():
    game = Scene(Layout(play="Moody's Eye", deck="Glacius; Tebo")).use("Moody's Eye")
    assert (game.them.lost, game.me.actions, game.can_use("Moody's Eye")) == (4, 1, False)


@pytest.mark.parametrize("newcomer", ["Dean Thomas", "Harry the Seeker"])
def test_the_hip_flask_swaps_a_character_even_for_the_same_person(newcomer):
    game = Scene(Layout(play="Moody's Hip Flask; Harry Potter", hand=newcomer)).use("Moody's Hip Flask")
    assert (game.me.play, game.me.actions) == (newcomer, 1)


def test_orchard_pitch_fetches_a_lesson_once_a_turn_for_either_player():
    game = Scene(Layout(play="Orchard Pitch"), Layout(hand="2x Bumphing", deck="3x Quidditch")).pass_turn()
    assert game.play("Bumphing", YES, "Quidditch").play("Bumphing").them.play == "Quidditch"


def test_overhearing_a_conversation_bars_events_until_four_are_discarded():
    name = "Overhearing a Conversation"
    game = Scene(Layout(play=name), Layout(hand="4x Full Moon", discard="Dean Thomas")).pass_turn()
    assert not game.can_play("Full Moon")
    assert game.use(name, "Dean Thomas").them.hand == "Dean Thomas"


def test_owl_treats_repeats_an_owls_arrival():
    game = Scene(Layout(play="Owl Treats", hand="Eagle Owl", discard="3x Full Moon"))
    assert game.play("Eagle Owl", "Full Moon", YES, "Full Moon").me.hand == "2x Full Moon"


def test_padfoots_refuge_pays_only_the_first_creatures_controller():
    mine = Layout(play="Padfoot's Refuge", hand="Depulso; Baby Skrewts", discard="Charms")
    game = Scene(mine, Layout(play="Tebo", discard="Potions"))
    game.play("Depulso", "Potions").play("Baby Skrewts")
    assert (game.me.play, game.them.play) == ("Padfoot's Refuge", "Potions")


def test_percys_admiration_counts_lessons_and_not_power():
    game = Scene(Layout(hand="Bubotuber; Tebo", play="4x Charms", discard="Potions"), Layout(play="Percy's Admiration"))
    assert (game.can_play("Bubotuber"), game.can_play("Tebo")) == (True, False)
    game.use("Percy's Admiration", "Potions")
    assert (game.me.hand, game.me.play) == ("", "4x Charms; Potions")


def test_planetary_divination_sorts_a_card_for_each_discarded_divination_card():
    mine = Layout(hand="Planetary Divination", discard="Centaur; Crystal Ball; Accio")
    game = Scene(mine, Layout(deck="Tebo; Charms; Potions")).play("Planetary Divination", "Tebo", DONE)
    assert game.them.deck == ["Charms", "Potions", "Tebo"]


def test_the_quidditch_teams_book_adds_five_to_one_spell():
    book = "Quidditch Teams of Britain and Ireland"
    game = Scene(poor(play=f"{book}; 2x Quidditch; 3x Charms", hand="2x Laps around Hogwarts"))
    assert game.play("Laps around Hogwarts", YES).them.lost == 4 + 5
    assert game.play("Laps around Hogwarts").them.lost == 9 + 4
    assert book in game.me.discard


def test_the_dark_mark_locks_their_discard_pile_for_five_actions():
    name = "Resurgence of the Dark Mark"
    game = Scene(Layout(hand="Ferula; Charms", discard="Animated Armour"), Layout(play=f"{name}; Potions"))
    assert (game.can_play("Ferula"), game.can_use("Animated Armour")) == (False, False)
    for _ in range(2):
        my_next_turn(game.use(name).use(name))
    game.use(name, "Potions")
    assert (game.them.play, game.can_use("Animated Armour")) == ("", True)


def test_riddle_house_stops_both_players_searching():
    game = Scene(Layout(play="Riddle House", hand="Nightmare"), Layout(starter="Bill Weasley"))
    assert not game.can_play("Nightmare")
    assert not game.pass_turn().can_use("Bill Weasley")


def test_rons_jealousy_draws_once_for_each_extra_draw_in_their_turn():
    game = Scene(Layout(hand="Ron's Jealousy"), Layout(starter="Dean Thomas")).play("Ron's Jealousy", YES)
    assert game.pass_turn().use("Dean Thomas", YES).me.hand_size == 2


def test_skeeters_scoop_searches_when_the_named_card_is_played():
    game = Scene(Layout(hand="Skeeter's Scoop", deck="Tebo"), Layout(hand="Plimpy; Centaur", discard="Plimpy"))
    game.play("Skeeter's Scoop", "Plimpy").pass_turn().play("Centaur").play("Plimpy", YES, "Tebo")
    assert game.me.hand == "Tebo"


def test_slanderous_article_discards_every_unique_card():
    game = Scene(Layout(hand="Slanderous Article"), Layout(hand="Moony; 2x Full Moon; Tebo"))
    assert game.play("Slanderous Article").them.hand == "Tebo"


def test_stinging_scar_strikes_once_for_several_cards():
    game = Scene(Layout(hand="Ferula", discard="3x Accio"), Layout(play="Stinging Scar"))
    assert game.play("Ferula", "Accio", "Accio", "Accio").me.lost == 5 - 3


def test_tea_with_moody_plays_one_of_the_top_six_if_there_is_power_for_it():
    mine = poor(hand="Tea with Moody", play="6x Transfiguration", deck="4x Accio; Tebo; Dean Thomas")
    game = Scene(mine).play("Tea with Moody", "Dean Thomas")
    assert (game.me.play, game.me.actions, game.me.lost) == ("6x Transfiguration; Dean Thomas", 1, 1)
    assert Scene(mine).play("Tea with Moody", "Tebo").me.lost == 0


@pytest.mark.parametrize(
    ("book", "hand", "lost"),
    [
        ("The Dark Forces: A Guide to Self Protection", "Accio", 0),
        ("The Rise and Fall of the Dark Arts", "3x Accio", 6),
    ],
)
def test_a_dark_book_strikes_when_discarded(book, hand, lost):
    game = Scene(Layout(hand="Smash!; 3x Accio"), Layout(play=book)).play("Smash!")
    assert (game.me.hand, game.me.lost) == (hand, lost)


def test_unplottable_fixes_the_location():
    game = Scene(Layout(hand="Living Room Explosion; Riddle House"), Layout(play="Unplottable; Empty Pitch"))
    assert not game.can_play("Riddle House")
    assert game.play("Living Room Explosion").them.play == "Empty Pitch"


@pytest.mark.parametrize(
    ("ingredient", "power", "drawn", "dealt"),
    [("Armadillo Bile", 2, 1, 0), ("Ginger Root", 0, 2, 0), ("Scarab Beetle", 0, 1, 2)],
)
def test_wit_sharpening_potion(ingredient, power, drawn, dealt):
    game = Scene(theirs=poor(play=f"Wit-Sharpening Potion; {ingredient}")).pass_turn()
    assert (game.them.power, game.them.hand_size, game.me.lost) == (power, drawn, dealt)


def test_ingredients_answer_only_your_first_discard_of_a_turn():
    mine = poor(starter="Derrick and Bole", play="Armadillo Bile; Ginger Root; Scarab Beetle", hand="2x Charms")
    game = Scene(mine).use("Derrick and Bole", YES).use("Derrick and Bole")
    assert (game.me.power, game.me.hand_size, game.them.lost) == (2, 1, 1)
    assert game.pass_turn().me.power == 0


def test_ginger_root_answers_your_discard_from_play_but_not_the_opponents():
    game = Scene(Layout(hand="Resentful Goodbye"), Layout(play="Ginger Root; 2x Charms", hand="Animagus"))
    assert game.play("Resentful Goodbye").them.lost == 0
    assert game.pass_turn().play("Animagus").them.lost == 1 + 1


def test_ginger_root_and_unconscious_troll_ignore_the_opponents_cards_that_you_discard():
    mine = Layout(hand="2x Lost Notes", play="Ginger Root; Unconscious Troll")
    game = Scene(mine, Layout(play="2x Charms")).play("Lost Notes").play("Lost Notes")
    assert (game.me.hand_size, game.them.lost, game.them.discard) == (0, 0, "2x Charms")


def test_a_year_of_no_quidditch_freezes_their_progress_for_a_turn():
    game = Scene(Layout(hand="A Year of No Quidditch", play="Hogwarts' First Match"), Layout(play="Tebo"))
    match = game.me.card("Hogwarts' First Match")
    game.play("A Year of No Quidditch").pass_turn()
    assert list(match.progress) == [5, 0]
    my_next_turn(game)
    assert list(match.progress) == [5, 5]


@pytest.mark.parametrize(("answer", "damage"), [(YES, 3), (NO, 0)])
def test_dustbins_must_be_fed(answer, damage):
    assert Scene(theirs=Layout(play="Aggressive Dustbins", hand="Accio")).pass_turn(answer).me.lost == damage


def test_canary_creams_taxes_only_their_first_card():
    game = Scene(Layout(hand="Canary Creams"), poor(hand="Glacius; Nox; Wizard's Desk", play="6x Charms"))
    assert not game.play("Canary Creams").pass_turn().can_play("Glacius")
    assert game.play("Wizard's Desk").can_play("Glacius")


def test_defensive_flying_prevents_two_for_each_card():
    game = Scene(Layout(play="Defensive Flying", hand="3x Accio"), Layout(play="Tebo"))
    assert game.pass_turn("Accio", "Accio", DONE).me.lost == 5 - 4


def test_demonstration_spiders_suffer_for_each_of_their_spells():
    game = Scene(Layout(hand="2x Glacius"), Layout(play="Demonstration Spiders")).play("Glacius").play("Glacius")
    assert game.them.card("Demonstration Spiders").damage == 2


def test_disturbed_and_dangerous_counts_their_discarded_copies():
    game = Scene(Layout(hand="Disturbed and Dangerous", discard="Tebo"), Layout(discard="3x Tebo; Accio"))
    assert game.play("Disturbed and Dangerous", "Tebo").them.lost == 6


def test_empty_pitch_trades_a_card_after_a_lesson():
    game = Scene(Layout(hand="Charms; Accio", deck="Tebo"), Layout(play="Empty Pitch"))
    assert game.play("Charms", YES).me.hand == "Tebo"


def test_the_fire_crab_burns_both_players_once_a_turn():
    game = Scene(Layout(hand="2x Chilling Fog"), Layout(play="Fire Crab")).play("Chilling Fog").play("Chilling Fog")
    assert (game.me.lost, game.them.lost) == (3, 3)


def test_flobberworm_mucus_and_bark_make_the_potion():
    assert not Scene(Layout(play="Flobberworm Mucus")).can_use("Flobberworm Mucus")
    game = Scene(Layout(play="Flobberworm Mucus; Wiggentree Bark", deck="Wiggenweld Potion"))
    assert game.use("Flobberworm Mucus", "Wiggenweld Potion").me.play == "Wiggenweld Potion"


def test_forced_diet_bars_only_real_candy():
    game = Scene(Layout(hand="Fizzing Whizbees; Sugar-Free Candy"), Layout(play="Forced Diet"))
    assert (game.can_play("Fizzing Whizbees"), game.can_play("Sugar-Free Candy")) == (False, True)


@pytest.mark.parametrize(("sixth", "damage"), [("Empty Classroom", 3), ("Potions", 0)])
def test_gobstones_is_won_with_six_types_of_your_own(sixth, damage):
    game = Scene(Layout(play="Gobstones"), Layout(play=f"Charms; Unicorn Foals; Pensieve; Forced Diet; {sixth}"))
    game.pass_turn()
    assert (game.me.lost, game.me.hand) == (damage, "Gobstones" if damage else "")


def test_hermiones_mediation_takes_the_reward_and_leaves_the_adventure():
    game = Scene(Layout(hand="Hermione's Mediation"), Layout(play="The First Triwizard Tournament"))
    game.play("Hermione's Mediation")
    assert (game.me.actions, game.them.play) == (2, "The First Triwizard Tournament")


def test_house_elf_exploitation_divides_four_and_may_mend():
    game = Scene(Layout(hand="House-elf Exploitation", play=f"{CARE}; Tebo"), Layout(play="Plimpy"))
    game.play("House-elf Exploitation", "Plimpy", "Plimpy", "Tebo", "Tebo", "Tebo")
    assert (game.them.play, game.me.card("Tebo").damage) == ("", 0)


def test_impedimenta_takes_an_action_and_every_extra_draw():
    game = Scene(Layout(hand="Impedimenta"), Layout(starter="Dean Thomas")).play("Impedimenta").pass_turn()
    assert (game.them.actions, game.them.hand_size, game.moves()) == (1, 1, [DONE])


def test_ingredient_preparation_hits_again_for_a_card():
    game = Scene(Layout(hand="Ingredient Preparation; Accio"), Layout(play="Plimpy"))
    game.play("Ingredient Preparation", THEM, YES, "Plimpy")
    assert (game.them.lost, game.them.play, game.me.hand) == (2, "", "")


def test_normal_clothes_prevent_one_damage_a_turn():
    assert Scene(Layout(play="Normal Clothes"), Layout(play="3x Centaur")).pass_turn(NO, YES).me.lost == 5


@pytest.mark.parametrize(
    ("name", "barred"), [("Report on Cauldron Thickness", "Pensieve"), ("Ton-Tongue Toffee", "Diagon Alley")]
)
def test_a_type_is_barred_for_one_turn(name, barred):
    game = Scene(Layout(hand=name), Layout(hand=barred)).play(name).pass_turn()
    assert not game.can_play(barred)
    assert my_next_turn(game).can_play(barred)


def test_the_button_follows_another_card_out_for_a_draw():
    game = Scene(Layout(hand="Sugar-Free Candy", play="S.P.E.W. Button; Charms"))
    game.play("Sugar-Free Candy", "Charms", YES)
    assert (game.me.play, game.me.hand_size) == ("", 2)


def test_seeing_the_unseen_can_discard_what_it_returned():
    game = Scene(Layout(hand="Seeing the Unseen"), Layout(play="Tebo", hand="Accio; Charms"))
    assert game.play("Seeing the Unseen", "Tebo", "Accio").them.hand == "Charms"


def test_snowy_owl_trades_a_lesson_for_a_location():
    game = Scene(Layout(hand="Snowy Owl", play=CARE, discard="Empty Pitch")).play("Snowy Owl", YES, "Empty Pitch")
    assert (game.me.play, game.me.hand) == ("Snowy Owl", "Empty Pitch")


def test_squid_tentacles_lay_a_potions_lesson_coming_and_going():
    game = Scene(Layout(hand="Squid Tentacles; Sugar-Free Candy", discard="2x Potions"))
    game.play("Squid Tentacles", "Potions").play("Sugar-Free Candy", "Squid Tentacles", "Potions")
    assert game.me.play == "2x Potions"


def test_the_standard_book_returns_a_basic_lesson_only():
    name = "The Standard Book of Spells, Grade 4"
    assert Scene(Layout(hand=name, discard="Flying, Third Year")).play(name).me.play == name
    assert Scene(Layout(hand=name, discard="Potions")).play(name, "Potions").me.play == f"{name}; Potions"


def test_each_tropical_bird_gives_its_own_power_for_the_turn():
    game = Scene(theirs=poor(play="2x Tropical Birds", hand="Plimpy; Wizard's Desk; Normal Clothes"))
    game.pass_turn(CARE, "Charms")
    assert [game.can_play(name) for name in ("Plimpy", "Wizard's Desk", "Normal Clothes")] == [True, True, False]
    assert game.pass_turn().them.power == 0


@pytest.mark.parametrize(("lesson", "answers", "left"), [("Transfiguration", ["Creature"], ""), ("Charms", [], "Tebo")])
def test_turbulent_flight(lesson, answers, left):
    game = Scene(Layout(hand="Turbulent Flight", play=lesson), Layout(play="Tebo")).play("Turbulent Flight", *answers)
    assert (game.them.lost, game.them.play) == (4, left)


def test_the_order_form_buries_a_card_after_a_spell():
    game = Scene(Layout(play="Wheezes Order Form", hand="Glacius; Tebo")).play("Glacius", "Tebo")
    assert game.me.side.deck[0].face.name == "Tebo"


def test_the_zoological_column_keeps_one_lesson_of_two_cards():
    game = Scene(Layout(play="Weekly Zoological Column", hand="Tebo", deck="Charms; Potions"))
    game.play("Tebo", YES, "Potions")
    assert ("Potions" in game.me.play, game.me.discard) == (True, "Charms")


@pytest.mark.parametrize(
    ("name", "lessons"),
    [
        ("Alchemy", ("Potions", "Transfiguration")),
        ("Astronomy", ("Quidditch", "Transfiguration")),
        ("Defense Against the Dark Arts", (CARE, "Charms")),
        ("Divination", ("Charms", "Potions")),
        ("Flying", (CARE, "Quidditch")),
    ],
)
def test_each_advanced_lesson_fetches_one_of_its_two(name, lessons):
    game = Scene(theirs=Layout(play=f"2x {name}, Third Year", deck="; ".join(lessons)))
    assert game.pass_turn(YES, lessons[0], YES, lessons[1]).them.play == "; ".join(lessons)
