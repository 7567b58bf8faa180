"""Chamber of Secrets cards in play."""

import pytest

from tests.wizards.scene import DONE, ME, NO, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"
RON = "Ron, Youngest Brother"


def test_ruling_angelina_keeps_her_action_when_the_match_is_won_first():
    game = Scene(Layout(), Layout(starter="Angelina Johnson", play="Practice Match; Giant Squid")).pass_turn(NO)
    assert (game.them.play, game.them.actions) == ("Giant Squid", 3)
    assert game.pass_turn().pass_turn().them.actions == 2


def test_ruling_arthur_weasley_goes_by_the_printed_cost():
    game = Scene(Layout(starter="Arthur Weasley", play="Remembrall; Dumbledore's Office")).use("Arthur Weasley")
    assert (game.them.lost, game.can_use("Arthur Weasley")) == (8, False)


@pytest.mark.parametrize(("name", "damage"), [("Body Blow", 8), ("Checked!", 4)])
def test_a_lesson_turns_a_foul_back_on_its_player(name, damage):
    game = Scene(Layout(hand=f"2x {name}"), Layout(hand="Charms")).play(name, YES).play(name)
    assert (game.them.lost, game.me.lost, game.them.hand) == (2 * damage, damage, "")


def test_blocked_can_cost_three_of_its_four_cards():
    game = Scene(Layout(hand="Blocked!"), Layout(hand="Charms")).play("Blocked!", YES)
    assert (game.me.lost, game.me.hand_size, game.them.hand) == (4, 1, "")


def test_broken_wand_plays_a_lesson_and_discards_anything_else():
    game = Scene(Layout(play="Broken Wand", deck="Charms; Accio")).use("Broken Wand").use("Broken Wand")
    assert (game.me.play, game.me.discard) == ("Broken Wand; Charms", "Accio")


@pytest.mark.parametrize(("top", "play", "deck"), [("Charms", "Errol; Charms", ""), ("Accio", "Errol", "Accio")])
def test_errol(top, play, deck):
    game = Scene(Layout(hand="Errol", deck=top)).play("Errol")
    assert (game.me.play, game.me.deck) == (play, deck)


@pytest.mark.parametrize(("held", "after"), [(1, 5), (6, 7)])
def test_the_burrow_fills_a_hand_to_four_before_the_draw(held, after):
    assert Scene(Layout(play="The Burrow"), Layout(hand=f"{held}x Accio")).pass_turn().them.hand_size == after


@pytest.mark.parametrize(("held", "winner"), [(3, ME), (4, None)])
def test_the_burrow_empties_a_deck_whose_draws_are_discarded(held, winner):
    game = Scene(Layout(play="The Burrow", hand="Snuffling Potion"), Layout(hand=f"{held}x Accio"))
    assert game.play("Snuffling Potion").pass_turn().winner == winner


def test_endless_sandwiches_empty_a_deck_whose_draws_are_discarded():
    game = Scene(Layout(hand="Snuffling Potion"), Layout(hand="Endless Sandwiches"))
    assert game.play("Snuffling Potion").pass_turn().play("Endless Sandwiches").winner == ME


def test_the_burrow_draws_again_once_its_draw_is_no_longer_stolen():
    game = Scene(Layout(play="The Burrow; Golden Mist"), Layout(hand="Accio")).pass_turn()
    assert (game.me.hand_size, game.me.discard, game.them.hand_size) == (3, "Golden Mist", 5)


def test_ruling_a_skipped_draw_satisfies_the_burrow():
    game = Scene(Layout(play="The Burrow"), Layout(play="Essential Knowledge Test")).pass_turn(YES)
    assert game.them.hand_size == 1


def test_colin_creevey_draws_for_both_once_a_turn():
    game = Scene(Layout(starter="Colin Creevey")).use("Colin Creevey")
    assert (game.me.hand_size, game.them.hand_size, game.can_use("Colin Creevey")) == (3, 3, False)


def test_justin_can_put_back_the_cards_he_drew():
    game = Scene(Layout(starter="Justin Finch-Fletchley", deck="Accio; Cage; Charms"))
    game.use("Justin Finch-Fletchley", "Cage")
    assert (game.me.hand, game.me.deck) == ("", ["Charms", "Cage", "Accio"])


def test_ron_refills_only_an_empty_hand():
    game = Scene(Layout(starter=RON)).use(RON)
    assert (game.me.hand_size, game.can_use(RON)) == (5, False)


def test_de_gnoming_the_garden_is_solved_by_its_fifth_discard():
    game = Scene(Layout(play="De-Gnoming the Garden"))
    for _ in range(4):
        game.pass_turn().pass_turn()
    assert game.me.play == "De-Gnoming the Garden"
    game.pass_turn().pass_turn(YES)
    assert (game.me.play, game.them.hand_size) == ("", 1)


def test_dobbys_disappearance_is_free_but_needs_a_target():
    game = Scene(Layout(hand="2x Dobby's Disappearance"), Layout(play="Charms")).play("Dobby's Disappearance")
    assert (game.them.hand, game.me.actions, game.can_play("Dobby's Disappearance")) == ("Charms", 2, False)


@pytest.mark.parametrize(("name", "drawn"), [("Dobby's Help", 10), ("Venomous Tentacular Juice", 6)])
def test_making_the_opponent_draw(name, drawn):
    assert Scene(Layout(hand=name), Layout(hand="3x Accio")).play(name).them.hand_size == 3 + drawn


def test_double_beater_defence_takes_two_cards_from_each_hand():
    game = Scene(Layout(hand="Double-Beater Defence; 2x Accio"), Layout(hand="3x Accio")).play("Double-Beater Defence")
    assert (game.me.hand, game.them.hand, game.them.lost) == ("", "Accio", 5)


def test_draco_the_seeker_needs_a_card_to_take():
    game = Scene(Layout(starter="Draco the Seeker"), Layout(hand="Accio")).use("Draco the Seeker")
    assert (game.them.discard, game.can_use("Draco the Seeker")) == ("Accio", False)


@pytest.mark.parametrize(
    ("name", "returned", "damage"),
    [("Dragon Poison", 2, 10), ("Angel's Trumpet Draught", 2, 7), ("Death-Cap Draught", 1, 6), ("Phoenix Tears", 4, 0)],
)
def test_potions_that_return_lessons_to_the_hand(name, returned, damage):
    game = Scene(Layout(hand=name, play="4x Potions")).play(name)
    assert (game.me.hand, game.them.lost) == (f"{returned}x Potions", damage)


def test_dumbledores_office_lowers_the_cost_of_items():
    game = Scene(
        Layout(hand="Photo Album; Confundus", play="2x Charms", rich=False), Layout(play="Dumbledore's Office")
    )
    assert (game.can_play("Photo Album"), game.can_play("Confundus")) == (True, False)


def test_escaping_the_dursleys_allows_lessons_and_ends_with_a_search():
    game = Scene(Layout(hand="Charms; Accio", deck="Cage"), Layout(play="Escaping the Dursleys"))
    assert (game.can_play("Charms"), game.can_play("Accio")) == (True, False)
    assert game.use("Escaping the Dursleys", "Cage").me.hand == "Cage"


def test_caught_by_snape_counts_actions_not_lessons():
    mine = Layout(starter="Hermione Granger", hand="8x Charms", play="2x Charms", deck="Accio")
    game = Scene(mine, Layout(play="Caught by Snape")).play("Charms", "Charms").play("Charms", "Charms")
    assert not game.pass_turn().pass_turn().can_play("Accio")
    game.play("Charms", DONE, *["Charms"] * 3)
    assert (game.me.play, game.can_play("Accio")) == ("10x Charms", True)


def test_blocked_barrier_rewards_the_next_location_that_turn():
    game = Scene(Layout(hand="2x Great Hall; 2x Quidditch Pitch"), Layout(play="Blocked Barrier"))
    assert not game.can_play("Great Hall")
    game.use("Blocked Barrier", "Great Hall", "Great Hall")
    assert game.play("Quidditch Pitch").me.actions == 3
    assert game.play("Quidditch Pitch").me.actions == 2


def test_flying_to_hogwarts_lets_its_solver_take_a_card():
    name = "Flying to Hogwarts"
    game = Scene(Layout(), Layout(hand="Accio", play=name))
    for _ in range(2):
        game.use(name).use(name).pass_turn().pass_turn()
    game.use(name, YES, "Accio")
    assert (game.them.discard, game.me.lost) == (f"Accio; {name}", 2 * (2 + 1))


def test_in_the_spiders_lair_deals_one_for_each_creature_shown():
    game = Scene(Layout(), Layout(hand="2x Pet Rat; Accio", play="In the Spider's Lair"))
    assert (game.pass_turn("Pet Rat", "Pet Rat").me.lost, game.them.hand_size) == (2, 4)
    game.pass_turn().use("In the Spider's Lair", "Accio")
    assert (game.me.lost, game.them.hand) == (2 + 1 + 10, "2x Pet Rat")


def test_lockharts_lecture_is_solved_by_giving_its_owner_actions():
    game = Scene(Layout(), Layout(play="Lockhart's Lecture")).use("Lockhart's Lecture")
    assert game.them.lost == 3
    assert game.pass_turn().them.actions == 6


@pytest.mark.parametrize(
    ("name", "answers", "left", "lost", "damage"),
    [
        ("Fighting the Basilisk", ["Charms"] * 4, "Gringotts", 0, 5),
        ("Through the Floo", [mode(1)], "4x Charms", 0, 3),
        ("Through the Floo", [mode(2)], "Gringotts", 0, 3),
        ("Keeping Dobby Quiet", [], "4x Charms; Gringotts", 8, 2),
    ],
)
def test_an_adventure_that_hurts_its_owner_when_solved(name, answers, left, lost, damage):
    game = Scene(Layout(play="4x Charms; Gringotts"), Layout(play=name)).use(name, *answers)
    assert (game.me.play, game.me.lost, game.them.lost) == (left, lost, damage)


def test_fat_friar_draws_hurts_and_heals():
    game = Scene(Layout(play="Fat Friar", discard="3x Accio")).use("Fat Friar", "Accio", "Accio")
    assert (game.me.hand_size, game.them.lost, game.me.deck) == (2, 2, "2x Accio")


def test_fawkes_prevents_four_and_rises_again():
    game = Scene(Layout(hand="Stupefy; Incarcifors"), Layout(play="Fawkes")).play("Stupefy", YES).play("Incarcifors")
    assert (game.them.lost, game.them.hand) == (1, "Fawkes")


def test_flying_laps_counts_lessons():
    game = Scene(Layout(hand="Flying Laps", play="3x Charms; Cage")).play("Flying Laps")
    assert game.them.lost == game.me.hand_size == 3


@pytest.mark.parametrize(
    ("table", "drawn"),
    [
        ("Ginny Weasley; Dean Thomas", 2),
        ("Gryffindor Common Room; Dean Thomas; Gryffindor Lion; Peeves", 3),
    ],
)
def test_drawing_for_cards_in_play_before_the_turn(table, drawn):
    game = Scene(Layout(), Layout(starter="Draco Malfoy", play=table)).pass_turn(YES)
    assert game.them.hand_size == drawn + 1


@pytest.mark.parametrize(
    ("table", "damage"),
    [
        ("Rogue Bludger; Slow-Acting Venom", 4),
        ("Slytherin Common Room; Draco Malfoy", 2),
        ("The Weasley Twins", 0),
        ("The Weasley Twins; Detention!", 2),
        ("Dragon-Dung Compost; 2x Umbrella Flowers; Pet Toad", 2),
    ],
)
def test_damage_before_the_turn(table, damage):
    assert Scene(Layout(), Layout(play=table)).pass_turn().me.lost == damage


def test_greenhouse_three_refunds_one_plant_a_turn():
    game = Scene(Layout(hand="2x Mandrake"), Layout(play="Greenhouse Three"))
    assert game.play("Mandrake").me.actions == 2
    assert game.play("Mandrake").me.actions == 1


def test_ruling_harry_second_year_heals_each_time_the_named_card_is_played():
    theirs = Layout(starter="Harry, Second Year")
    game = Scene(Layout(hand="2x Stupefy; Accio", discard="Stupefy"), theirs).start_game("Stupefy")
    game.game.active = game.me.side
    for _ in range(2):
        game.play("Stupefy", YES).pass_turn(YES, *["Blank card"] * 5).pass_turn()
    opening_hand, draws = 7, 3
    assert game.play("Accio").pass_turn().them.lost == opening_hand + draws


def test_hermione_potion_maker_needs_different_lesson_types():
    game = Scene(Layout(starter="Hermione, Potion Maker", hand="3x Charms; Potions"))
    game.use("Hermione, Potion Maker", "Charms", "Potions").use("Hermione, Potion Maker", "Charms")
    assert game.me.hand == "Charms"


def test_impersonating_goyle_needs_a_character_that_is_not_a_starter():
    name = "Impersonating Goyle"
    assert not Scene(Layout(hand=name), Layout(starter="Dean Thomas")).can_play(name)
    game = Scene(Layout(hand=name, deck="Peeves"), Layout(play="Dean Thomas")).play(name, "Peeves")
    assert (game.them.play, game.me.hand) == ("", "Peeves")


def test_plants_that_are_spent_for_a_card_in_the_discard_pile():
    game = Scene(Layout(play="Mandrake; Venomous Tentacula", discard="Peeves; Madam Pomfrey; Potions; Charms"))
    game.use("Mandrake").use("Venomous Tentacula")
    assert (game.me.hand, game.me.play) == ("Peeves", "Potions")


def test_memory_charm_leaves_the_card_the_opponent_picks():
    game = Scene(Layout(hand="Memory Charm"), Layout(hand="2x Accio; Cage")).play("Memory Charm", "Accio")
    assert game.them.hand == "Accio"


def test_myrtles_bathroom_counts_the_starter():
    game = Scene(Layout(play="Moaning Myrtle's Bathroom"), Layout(play="Peeves"))
    assert game.pass_turn().them.actions == 3
    assert game.pass_turn().me.actions == 2


@pytest.mark.parametrize("name", ["Ron the Brave", "Weatherby", "Fred & George, Beaters"])
def test_ruling_molly_finds_any_weasley_whatever_the_cards_name(name):
    assert Scene(Layout(starter="Molly Weasley", deck=name)).use("Molly Weasley", name).me.hand == name


def test_nimbus_two_thousand_and_one_boosts_only_damage_to_the_opponent():
    game = Scene(Layout(hand="Checked!", play="Nimbus Two Thousand and One"), Layout(hand="Charms"))
    game.play("Checked!", YES)
    assert (game.them.lost, game.me.lost) == (7, 4)


@pytest.mark.parametrize(("top", "lost", "damage"), [("Charms", 1, 6), ("Accio", 1 + 3, 0)])
def test_no_hands_gambles_on_a_lesson(top, lost, damage):
    assert not Scene(Layout(hand="No Hands")).can_play("No Hands")
    game = Scene(Layout(hand="No Hands", play="Windy-Day Match", deck=top)).play("No Hands")
    assert (game.me.lost, game.them.lost) == (lost, damage)


def test_windy_day_match_goes_to_the_second_spell():
    game = Scene(Layout(hand="2x Accio"), Layout(play="Windy-Day Match"))
    assert game.play("Accio").them.lost == 0
    assert game.play("Accio").them.lost == 6


@pytest.mark.parametrize(("name", "damage"), [("Cage", 1), ("Charms", 0)])
def test_ruling_percy_deals_one_damage_however_many_cards_were_played(name, damage):
    game = Scene(Layout(hand=f"2x {name}"), Layout(starter="Percy Weasley")).play(name).play(name)
    assert game.pass_turn().me.lost == damage


@pytest.mark.parametrize(("name", "damage"), [("Potions Homework", 2), ("Potions Project", 3), ("Potions Test", 6)])
def test_damage_until_lessons_are_lost(name, damage):
    game = Scene(Layout(hand=name), Layout(deck="Accio; 2x Charms; 2x Cage; 2x Potions"))
    assert game.play(name).them.lost == damage


def test_sprout_gives_her_plants_two_health():
    game = Scene(Layout(hand="2x Flipendo"), Layout(starter="Professor Pomona Sprout", play="Mandrake"))
    assert game.play("Flipendo", "Mandrake").them.play == "Mandrake"
    assert game.play("Flipendo", "Mandrake").them.play == ""


def test_whomping_willow_smashes_an_item_each_turn():
    game = Scene(Layout(hand="Whomping Willow", play=f"3x {CARE}"), Layout(play="Cage")).play("Whomping Willow")
    game.pass_turn().pass_turn()
    assert (game.me.hand, game.them.play) == (f"3x {CARE}", "")


@pytest.mark.parametrize(
    ("name", "paid", "damage", "drawn"),
    [("Wizard Chess", "Charms", 2, 0), ("Beater's Bat", "Accio", 2, 0), ("Shooting Star", "Accio", 0, 2)],
)
def test_items_that_take_an_action_and_a_card(name, paid, damage, drawn):
    game = Scene(Layout(hand="Accio", play=f"{name}; Charms")).use(name)
    assert (game.me.discard, game.them.lost, game.me.lost, game.me.actions) == (paid, damage, drawn, 1)


def test_bundimun_ooze_deals_the_cost_of_what_the_opponent_gives_up():
    game = Scene(Layout(hand="Bundimun Ooze"), Layout(play="Guard Dog; Cage")).play("Bundimun Ooze", "Guard Dog")
    assert (game.them.play, game.them.lost) == ("Cage", 7)


@pytest.mark.parametrize(("answer", "play", "held"), [(YES, "Cage", 0), (NO, "", 4)])
def test_caught_can_be_bought_off(answer, play, held):
    game = Scene(Layout(hand="Caught!"), Layout(hand="4x Accio", play="Cage")).play("Caught!", answer)
    assert (game.them.play, game.them.hand_size) == (play, held)


def test_swelling_solution_needs_all_three_cards_to_stop():
    game = Scene(Layout(hand="2x Swelling Solution"), Layout(hand="5x Accio")).play("Swelling Solution", YES)
    assert game.them.lost == 0
    assert (game.play("Swelling Solution").them.lost, game.them.hand_size) == (8, 2)


@pytest.mark.parametrize(("where", "deck"), [(mode(1), "Cage Accio Charms"), (mode(2), "Charms Cage Accio")])
def test_cleansweep_five_keeps_or_buries_both_cards(where, deck):
    game = Scene(Layout(hand="Cleansweep Five", deck="Accio; Cage; Charms")).play("Cleansweep Five", where, "Cage")
    assert game.me.deck == deck.split()


def test_earmuffs_prevent_three_from_one_creature():
    game = Scene(Layout(play="Earmuffs"), Layout(play="Giant Squid; Curious Raven")).use("Earmuffs", "Giant Squid")
    assert game.pass_turn().me.lost == 2 + 1


def test_endless_sandwiches_fill_the_hand_to_seven():
    name = "Endless Sandwiches"
    assert not Scene(Layout(hand=f"{name}; 7x Accio")).can_play(name)
    assert Scene(Layout(hand=f"{name}; 6x Accio")).play(name).me.hand_size == 7


def test_invisibility_section_needs_a_card_on_each_side():
    name = "Invisibility Section"
    assert not Scene(Layout(hand=name), Layout(play="Cage")).can_play(name)
    game = Scene(Layout(hand=name, play="Charms"), Layout(play="Cage")).play(name)
    assert game.me.play == game.them.play == []


@pytest.mark.parametrize("name", ["Pure-Blood", "Sherbet Lemon", "Wattlebird"])
def test_a_password_hurts_unless_it_is_guessed(name):
    game = Scene(Layout(hand=name)).play(name, "Wattlebird")
    assert game.them.lost == (0 if name == "Wattlebird" else 8)


def test_second_hand_robe_shop_softens_spells_against_players_only():
    game = Scene(Layout(hand="Toe Biter", play="Second-Hand Robe Shop"), Layout(play="Guard Dog"))
    game.play("Toe Biter", "Guard Dog")
    assert (game.them.lost, game.them.card("Guard Dog").damage) == (1, 2)


@pytest.mark.parametrize(("name", "damage", "returned"), [("Twirl", 5, ""), ("Catching Apples", 3, "Charms")])
def test_damage_that_sends_a_card_back_if_there_is_one(name, damage, returned):
    game = Scene(Layout(hand=name), Layout(play="Charms")).play(name)
    assert (game.them.lost, game.them.hand) == (damage, returned)


@pytest.mark.parametrize("name", ["Umbrella Flowers", "Leaping Toadstools"])
def test_a_plant_takes_one_damage_a_turn_for_its_owner(name):
    game = Scene(Layout(hand="2x Stupefy"), Layout(play=name)).play("Stupefy", YES).play("Stupefy")
    assert (game.them.lost, game.them.card(name).damage) == (9, 1)


def test_aparecium_plays_every_lesson_in_hand():
    game = Scene(Layout(hand="Aparecium; 2x Charms; Potions; Accio")).play("Aparecium")
    assert (game.me.play, game.me.hand) == ("2x Charms; Potions", "Accio")


def test_training_programme_can_play_the_lessons_it_draws():
    game = Scene(Layout(hand="Training Programme", deck="Quidditch; Charms")).play("Training Programme", "Quidditch")
    assert (game.me.play, game.me.hand) == ("Quidditch", "Charms")


@pytest.mark.parametrize(
    ("name", "playable"),
    [
        ("Deboning", []),
        ("Forgotten Password", ["Bludger", "Revealer"]),
        ("Dizziness Draught", ["Quidditch", "Revealer"]),
        ("Restoration Potion", ["Quidditch", "Bludger"]),
    ],
)
def test_barring_plays_in_the_opponents_next_turn(name, playable):
    held = ["Quidditch", "Bludger", "Revealer"]
    game = Scene(Layout(hand=name), Layout(hand=";".join(held))).play(name).pass_turn()
    assert [card for card in held if game.can_play(card)] == playable


def test_family_ghoul_needs_another_creature_to_return():
    assert not Scene(Layout(hand="Family Ghoul")).can_play("Family Ghoul")
    assert Scene(Layout(hand="Family Ghoul", play="Pet Rat")).play("Family Ghoul").me.hand == "Pet Rat"


def test_garden_gnome_takes_a_card_as_the_opponents_turn_ends():
    game = Scene(Layout(play="Garden Gnome"), Layout(deck="Accio")).pass_turn()
    assert game.them.hand == "Accio"
    assert game.pass_turn().them.discard == "Accio"


def test_howler_deals_its_damage_before_the_card_goes_on_top():
    game = Scene(Layout(hand="Howler"), Layout(hand="Accio; Cage")).play("Howler", "Cage")
    assert (game.them.deck, game.them.hand, game.them.lost) == ("Cage", "Accio", 2 - 1)


def test_overdue_homework_counts_lessons_in_the_opponents_hand():
    game = Scene(Layout(hand="Overdue Homework"), Layout(hand="2x Charms; Accio"))
    assert game.play("Overdue Homework").them.lost == 2


@pytest.mark.parametrize("starter", [RON, "Colin Creevey", "Justin Finch-Fletchley"])
def test_an_ability_that_spends_its_action_on_drawing_is_barred_with_drawing(starter):
    assert not Scene(Layout(starter=starter), Layout(play="Snape's Bias")).can_use(starter)


@pytest.mark.parametrize("adventure", ["Letters From No One", "Pep Talk"])
def test_ron_still_draws_when_actions_may_only_draw(adventure):
    assert Scene(Layout(starter=RON), Layout(play=adventure)).use(RON).me.hand_size == 5


@pytest.mark.parametrize(("deck", "damage"), [("Accio; Charms", 2), ("Charms", 1)])
def test_damage_until_a_lesson_outlasts_a_little_prevention(deck, damage):
    game = Scene(Layout(hand="Potions Homework"), Layout(play="Comet Two Sixty", deck=deck))
    assert game.play("Potions Homework", YES).them.lost == damage


@pytest.mark.parametrize(("others", "playable"), [(2, False), (3, True)])
def test_a_cards_own_discards_and_an_imposed_one_add_up(others, playable):
    game = Scene(Layout(hand=f"Double-Beater Defence; {others}x Charms"), Layout(play="Midnight Duel"))
    assert game.can_play("Double-Beater Defence") == playable
