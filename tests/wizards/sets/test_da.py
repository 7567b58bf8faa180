"""Diagon Alley cards in play."""

import pytest

from tests.wizards.scene import NO, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"


@pytest.mark.parametrize(("name", "on_arrival", "in_all"), [("Bulgeye Potion", 0, 13), ("Moonseed Poison", 3, 9)])
def test_an_item_is_spent_for_damage(name, on_arrival, in_all):
    game = Scene(Layout(hand=name)).play(name)
    assert game.them.lost == on_arrival
    assert (game.use(name).them.lost, game.me.discard, game.me.actions) == (in_all, name, 0)


@pytest.mark.parametrize("name", ["Beetle Eyes", "Eel Eyes"])
def test_ruling_the_eyes_brew_bulgeye_potion_without_its_power(name):
    assert not Scene(Layout(play=f"2x {name}")).can_use(name)
    game = Scene(Layout(play="Beetle Eyes; Eel Eyes", deck="Bulgeye Potion", rich=False)).use(name, "Bulgeye Potion")
    assert game.me.play == "Bulgeye Potion"


def test_colour_changing_ink_swaps_the_hand():
    game = Scene(Layout(hand="Accio; Cage", play="Colour-Changing Ink", deck="3x Charms"))
    game.use("Colour-Changing Ink", "Cage")
    assert (game.me.hand, game.me.deck) == ("2x Charms", ["Charms", "Cage", "Accio"])


def test_draco_refunds_the_first_item_of_a_turn():
    game = Scene(Layout(starter="Draco Malfoy, Slytherin", hand="2x Cage"))
    assert game.play("Cage").me.actions == 2
    assert game.play("Cage").me.actions == 1


def test_ruling_gloves_prevent_one_from_each_creature_after_any_boost():
    theirs = Layout(starter="Rubeus Hagrid", hand="Stupefy", play="Vicious Wolf; Boa Constrictor")
    game = Scene(Layout(play="Dragon-Hide Gloves"), theirs).pass_turn().play("Stupefy")
    assert game.me.lost == (3 + 2 - 1) + (2 - 1) + 5


def test_eeylops_strengthens_either_players_owls_until_it_leaves():
    game = Scene(Layout(hand="Erumpent Potion; Great Hall", play="Eeylops Owl Emporium"), Layout(play="Barn Owl"))
    assert game.play("Erumpent Potion", "Barn Owl").pass_turn().me.lost == 2
    assert game.pass_turn().play("Great Hall").them.discard == "Barn Owl"


def test_flourish_and_blotts_serves_the_opponent_too():
    game = Scene(Layout(play="2x Charms"), Layout(play="Flourish and Blotts")).use("Flourish and Blotts")
    assert (game.me.play, game.me.hand_size, game.can_use("Flourish and Blotts")) == ("", 5, False)


@pytest.mark.parametrize(
    ("shop", "item"), [("Cauldron Shop", "Pewter Cauldron"), ("Quality Quidditch Supplies", "Bludger")]
)
def test_a_shop_finds_items_of_its_lesson_type(shop, item):
    assert Scene(Layout(deck="Cage; Foul Brew; Ouch!"), Layout(play=shop)).use(shop).me.hand == ""
    assert Scene(Layout(deck=item), Layout(play=shop)).use(shop, item).me.hand == item


def test_good_nights_sleep_repeats_only_a_spent_ability():
    game = Scene(Layout(starter="Dean Thomas", hand="Good Night's Sleep"))
    assert not game.can_play("Good Night's Sleep")
    assert game.use("Dean Thomas").play("Good Night's Sleep").me.hand_size == 6


def test_ruling_discarding_gringotts_does_not_take_back_its_action():
    game = Scene(Layout(hand="Gringotts"), Layout(hand="Flying Motorbike")).play("Gringotts")
    assert game.me.actions == 2
    assert game.pass_turn().play("Flying Motorbike").them.actions == 2
    assert game.pass_turn().me.actions == 2


def test_griphook_replaces_the_opponents_hand():
    game = Scene(Layout(play="Griphook"), Layout(hand="3x Accio")).use("Griphook")
    assert (game.them.discard, game.them.hand_size, game.them.lost) == ("3x Accio", 3, 3)


def test_gryffindor_match_pays_in_the_winners_next_turn_only():
    game = Scene(Layout(hand="Catch the Snitch", play="Gryffindor Match")).play("Catch the Snitch")
    assert game.me.actions == 1
    assert game.pass_turn().pass_turn().me.actions == 4
    assert game.pass_turn().pass_turn().me.actions == 2


def test_three_month_long_match_adds_up_over_turns():
    game = Scene(Layout(play="Three-Month-Long Match; Fluffy"), Layout(blanks=60))
    for _ in range(3):
        game.pass_turn().pass_turn()
    assert game.them.lost == 3 * (1 + 12) + 15


def test_beater_grabs_the_snitch_returns_the_match_to_its_owner():
    game = Scene(Layout(hand="Beater Grabs the Snitch"), Layout(play="Practice Match"))
    assert game.play("Beater Grabs the Snitch").them.hand == "Practice Match"


def test_hagrids_umbrella_replaces_a_wand_and_finds_a_location():
    game = Scene(Layout(hand="Hagrid's Umbrella", play="Borrowed Wand", deck="Gringotts")).play("Hagrid's Umbrella")
    game.use("Hagrid's Umbrella", "Gringotts")
    assert (game.me.play, game.me.hand) == ("", "Gringotts")


def test_lee_jordan_keeps_cards_that_need_quidditch_power():
    game = Scene(Layout(starter="Lee Jordan", deck="Quidditch; Ouch!; Accio; Cage")).use("Lee Jordan", "Accio")
    assert (game.me.hand, game.me.deck) == ("Ouch!", ["Cage", "Accio", "Quidditch"])


def test_ruling_letters_from_no_one_stops_books_but_not_harry_potter():
    book = "Quidditch Through the Ages"
    game = Scene(Layout(starter="Harry Potter", hand="Charms", play=book), Layout(play="Letters From No One"))
    assert (game.can_use(book), game.can_play("Charms")) == (False, False)
    assert game.draw(YES).me.hand_size == 3


def test_madam_pince_brings_back_a_spent_book():
    book = "Magical Drafts and Potions"
    game = Scene(Layout(starter="Madam Irma Pince", play=book, discard="Potions")).use(book).use("Madam Irma Pince")
    assert (game.me.hand, game.me.hand_size) == (book, 4)


def test_quirrell_returns_all_creatures_and_items():
    game = Scene(Layout(starter="Professor Quirinus Quirrell", play="Cage; Charms"), Layout(play="Pet Rat; Bludger"))
    game.use("Professor Quirinus Quirrell")
    assert (game.me.hand, game.them.hand) == ("Cage", "Pet Rat; Bludger")


def test_self_stirring_cauldron_refunds_its_action_once():
    game = Scene(Layout(hand="Self-Stirring Cauldron", play="2x Potions")).play("Self-Stirring Cauldron")
    assert (game.me.actions, game.me.discard) == (2, "2x Potions")
    assert game.pass_turn().pass_turn().me.actions == 2


def test_silver_unicorn_horn_heals_two_and_then_six():
    horn = "Silver Unicorn Horn"
    game = Scene(Layout(hand=horn, discard="9x Accio")).play(horn, *["Accio"] * 2).use(horn, *["Accio"] * 6)
    assert (game.me.deck, game.me.discard) == ("8x Accio", f"Accio; {horn}")


@pytest.mark.parametrize(("held", "answers", "after"), [(4, [YES], 6), (5, [], 6)])
def test_the_famous_harry_potter_fills_a_small_hand(held, answers, after):
    game = Scene(Layout(), Layout(starter="The Famous Harry Potter", hand=f"{held}x Accio"))
    assert game.pass_turn(*answers).them.hand_size == after


def test_the_leaky_cauldron_serves_the_opponent_too():
    assert Scene(Layout(hand="Dean Thomas"), Layout(play="The Leaky Cauldron")).play("Dean Thomas").me.actions == 1


def test_vanishing_referee_spares_healers_and_starters():
    theirs = Layout(starter="Harry Potter", play="Madam Pomfrey; Dean Thomas")
    assert Scene(Layout(hand="Vanishing Referee"), theirs).play("Vanishing Referee").them.deck == "Dean Thomas"


@pytest.mark.parametrize(("choice", "damage", "left"), [(mode(1), 6, "Cage"), (mode(2), 0, "")])
def test_alihotsy_draught_does_one_or_the_other(choice, damage, left):
    game = Scene(Layout(hand="Alihotsy Draught"), Layout(play="Cage")).play("Alihotsy Draught", choice)
    assert (game.them.lost, game.them.play) == (damage, left)


def test_barn_owl_may_trade_a_lesson_for_a_creature():
    game = Scene(Layout(hand="2x Barn Owl", play=CARE, discard="2x Pet Rat")).play("Barn Owl", YES).play("Barn Owl")
    assert (game.me.hand, game.me.play) == ("Pet Rat", "2x Barn Owl")


@pytest.mark.parametrize(("owl", "taken"), [("Screech Owl", "Charms"), ("Tawny Owl", "Cage"), ("Hedwig", "Accio")])
def test_an_owl_brings_a_card_back(owl, taken):
    assert Scene(Layout(hand=owl, discard="Charms; Cage; Accio")).play(owl, taken).me.hand == taken


@pytest.mark.parametrize(
    ("spells", "damage"),
    [
        (["Ouch!", "Ouch!"], 10 + 5),
        (["Stupefy", "Ouch!"], 5 + 10),
        (["Penalty Shot", "Ouch!"], 5),
        (["Biased Commentary", "Ouch!"], 10),
    ],
)
def test_biased_commentary_boosts_only_the_next_quidditch_spell(spells, damage):
    game = Scene(Layout(hand=";".join(["Biased Commentary", *spells]), play="Gringotts")).pass_turn().pass_turn()
    for name in ("Biased Commentary", *spells):
        game.play(name)
    assert game.them.lost == 1 + damage


def test_frog_spawn_shields_creatures_and_not_their_owner():
    game = Scene(Layout(hand="Frog-Spawn", play="Curious Raven"), Layout(hand="Toe Biter")).play("Frog-Spawn")
    game.pass_turn().play("Toe Biter", "Curious Raven")
    assert (game.me.play, game.me.lost) == ("Curious Raven", 2)


def test_porcupine_robe_pricks_the_creatures_that_dealt_damage():
    game = Scene(Layout(play="Porcupine Robe"), Layout(play="Curious Raven; Pet Toad")).pass_turn().pass_turn()
    assert game.them.play == "Pet Toad"


def test_ruling_malkins_robes_blunt_the_porcupine_robe():
    game = Scene(Layout(play="Porcupine Robe; Madam Malkin's Robes"), Layout(play="Cunning Fox"))
    game.pass_turn().pass_turn()
    assert (game.them.play, game.me.lost) == ("Cunning Fox", 2 + 1)


def test_ruling_a_creature_that_sloth_grip_stops_is_not_pricked():
    game = Scene(Layout(hand="Sloth Grip", play="Porcupine Robe"), Layout(play="Cunning Fox; Curious Raven"))
    assert game.play("Sloth Grip").pass_turn(YES).me.lost == 3
    assert game.pass_turn().them.play == "Curious Raven"


def test_practical_joke_counts_both_sides():
    game = Scene(Layout(hand="Practical Joke", play="Cage"), Layout(play="2x Cage; Charms"))
    assert game.play("Practical Joke").them.lost == 3


def test_spiral_dive_deals_one_for_each_discard():
    game = Scene(Layout(hand="Spiral Dive; 3x Accio")).play("Spiral Dive", *["Accio"] * 3)
    assert (game.them.lost, game.me.hand) == (3, "")


def test_ruling_wand_shop_doubles_only_charms_lessons():
    game = Scene(Layout(play="2x Charms; Potions; Borrowed Wand", rich=False), Layout(play="Wand Shop"))
    assert game.me.power == 4 + 1 + 2


def test_ruling_mid_air_collision_needs_a_card_to_discard():
    assert not Scene(Layout(starter="Dean Thomas", hand="Mid-air Collision")).can_play("Mid-air Collision")
    game = Scene(Layout(hand="Mid-air Collision", play="Charms")).play("Mid-air Collision")
    assert (game.them.lost, game.me.play) == (10, "")


@pytest.mark.parametrize(("answers", "left"), [([NO], "2x Charms"), ([YES, "Charms", "Charms"], "Cage")])
def test_picking_on_neville_can_be_bought_off(answers, left):
    game = Scene(Layout(hand="Picking on Neville"), Layout(play="Cage; 2x Charms"))
    assert game.play("Picking on Neville", "Cage", *answers).them.play == left


def test_pigley_dudley_costs_the_opponent_a_draw():
    game = Scene(Layout(hand="Pigley Dudley"), Layout(play="Pet Rat")).play("Pigley Dudley").pass_turn()
    assert (game.them.hand, game.them.hand_size) == ("Pet Rat", 1)


def test_dog_biscuits_need_a_creature_but_no_damage():
    assert not Scene(Layout(hand="Dog Biscuits")).can_play("Dog Biscuits")
    assert Scene(Layout(hand="Dog Biscuits", play="Pet Rat")).play("Dog Biscuits").me.lost == 1
