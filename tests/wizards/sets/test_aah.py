"""Adventures at Hogwarts cards in play."""

import pytest

from tests.wizards.scene import DONE, NO, THEM, YES, Layout, Scene

CARE = "Care of Magical Creatures"
STONE = "Philosopher's Stone"


@pytest.mark.parametrize(
    ("table", "name", "playable"),
    [
        ("4x Charms", "Stupefy", True),
        ("4x Charms", "Confundus", False),
        ("3x Charms; Borrowed Wand", "Stupefy", False),
    ],
)
def test_ruling_dumbledore_needs_four_real_lessons_and_a_dear_spell(table, name, playable):
    assert Scene(Layout(starter="Albus Dumbledore", hand=name, play=table, rich=False)).can_play(name) == playable


def test_filch_discards_either_players_adventure_without_the_reward():
    game = Scene(Layout(play="Argus Filch; Hut on the Rock"), Layout(play="Troll in the Bathroom"))
    game.use("Argus Filch", "Hut on the Rock").use("Argus Filch")
    assert (game.me.play, game.them.play, game.me.lost, game.them.lost) == ("Argus Filch", "", 0, 0)


def test_crabbe_and_goyle_turn_two_cards_into_three_damage():
    game = Scene(Layout(starter="Crabbe and Goyle", hand="3x Accio")).use("Crabbe and Goyle")
    assert (game.them.lost, game.can_use("Crabbe and Goyle")) == (3, False)


def test_ruling_dumbledores_watch_discards_everything_but_the_starters():
    game = Scene(Layout(starter="Dean Thomas", play="Charms; Cage"), Layout(play="Dumbledore's Watch; Guard Dog"))
    game.pass_turn()
    assert (game.me.discard, game.them.discard) == ("Charms; Cage", "Dumbledore's Watch; Guard Dog")
    assert game.me.lost == 0


@pytest.mark.parametrize(
    ("name", "paid", "damage"), [("Fang", 1, 4), ("Welsh Green Dragon", 2, 6), ("Black Bat", 0, 2)]
)
def test_ruling_damage_on_arrival_is_the_creatures_own(name, paid, damage):
    game = Scene(Layout(hand=name, play=f"2x {CARE}"), Layout(play="Dragon-Hide Gloves")).play(name)
    assert (game.them.lost, len(game.me.discard)) == (damage - 1, paid)


@pytest.mark.parametrize(("name", "actions"), [("Knut", 1), ("Sickle", 2), ("Galleon", 3)])
def test_ruling_money_is_spent_before_the_next_turn_without_asking(name, actions):
    game = Scene(Layout(hand=f"{name}; Knut")).play(name)
    assert not game.can_play("Knut")
    game.pass_turn().pass_turn()
    assert (game.me.actions, game.me.discard, game.can_play("Knut")) == (2 + actions, name, True)


def test_great_hall_draws_for_each_player():
    game = Scene(Layout(play="Great Hall")).pass_turn().pass_turn()
    assert game.me.hand_size == game.them.hand_size == 2


@pytest.mark.parametrize(("name", "lesson"), [("Hagrid's House", CARE), ("Potions Dungeon", "Potions")])
def test_a_location_returns_discarded_lessons_of_its_type(name, lesson):
    game = Scene(Layout(hand="Winter Holiday", play=f"{name}; {lesson}"), Layout(play=f"2x {lesson}; Charms"))
    game.play("Winter Holiday")
    assert (game.me.hand, game.them.hand, game.them.discard) == (lesson, f"2x {lesson}", "Charms")


def test_harry_triumphant_and_ron_the_brave_reward_an_adventure():
    mine = Layout(starter="Harry Triumphant", hand="Detention!", play="Ron the Brave", deck="4x Charms; Peeves")
    game = Scene(mine).play("Detention!").pass_turn(YES, "Peeves", 4)
    assert ("Peeves" in game.me.hand, game.me.hand_size) == (True, 5)
    assert game.pass_turn().pass_turn().me.hand_size == 6


def test_hospital_dormitory_spreads_four_prevention_over_each_turn():
    game = Scene(Layout(hand="3x Magical Mishap", play="Hospital Dormitory"))
    assert game.play("Magical Mishap", YES).play("Magical Mishap", YES).them.lost == 2
    assert game.pass_turn().pass_turn().play("Magical Mishap", YES).them.lost == 2 + 1


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("Candy Cart", 3),
        ("Hut on the Rock", 5),
        ("Midnight Duel", 5),
        ("5 Points from Gryffindor", 5),
        ("Running from Filch", 6),
        ("Meeting Fluffy", 9),
    ],
)
def test_an_adventure_needs_lessons_in_play(name, needed):
    assert Scene(Layout(hand=name, play=f"{needed}x Charms")).can_play(name)
    assert not Scene(Layout(hand=name, play=f"{needed - 1}x Charms")).can_play(name)


@pytest.mark.parametrize(
    ("name", "barred", "answers", "hand", "play"),
    [
        ("Detention!", "Diagon Alley", [NO], 0, 5),
        ("Finding the Platform", "Gringotts", [], 2, 5),
        ("Stoat Sandwiches", "Boil Cure", [NO], 2, 0),
        ("Voldemort Revealed", "Accio", [DONE], 2, 5),
        ("Looking for Trevor", "Guard Dog", [NO], 2, 3),
        ("Running from Filch", "Potions", [YES], 3, 5),
    ],
)
def test_an_adventure_bars_a_kind_of_card_until_its_price_is_paid(name, barred, answers, hand, play):
    game = Scene(Layout(hand=f"2x {barred}", play="5x Charms"), Layout(play=name))
    assert not game.can_play(barred)
    game.use(name, *answers)
    assert (game.them.play, game.me.hand_size, len(game.me.play)) == ("", hand, play)


def test_ruling_stoat_sandwiches_allows_healing_cards_already_in_play():
    game = Scene(Layout(play="Bluebottle Broom", discard="Accio"), Layout(play="Stoat Sandwiches"))
    assert game.use("Bluebottle Broom").me.deck == "Accio"


def test_hut_on_the_rock_takes_a_card_each_turn_and_then_hurts_its_owner():
    game = Scene(Layout(play="Hut on the Rock"), Layout(play="2x Charms")).pass_turn().use("Hut on the Rock")
    assert (game.them.play, game.them.hand_size, game.me.lost) == ("Charms", 0, 5)


def test_ruling_meeting_fluffy_needs_three_cards_and_rewards_even_after_the_last_action():
    game = Scene(Layout(starter="Dean Thomas", hand="2x Charms", play="Charms"), Layout(play="Meeting Fluffy"))
    assert not game.play("Charms").can_use("Meeting Fluffy")
    game.play("Charms").use("Meeting Fluffy")
    assert (game.me.play, game.me.actions) == ("", 1)


def test_ruling_midnight_duel_needs_a_second_card_to_discard():
    game = Scene(Layout(hand="2x Stupefy; Charms"), Layout(play="Midnight Duel")).play("Stupefy", "Charms")
    assert (game.me.hand, game.them.lost, game.can_play("Stupefy")) == ("Stupefy", 5, False)


def test_ruling_riding_the_centaur_can_be_solved_before_creatures_deal_damage():
    def taken(*answers):
        game = Scene(Layout(play="Riding the Centaur"), Layout(play="Vicious Wolf; 4x Charms"))
        return game.pass_turn(*answers).me.lost

    assert taken(DONE) == 0
    assert taken("Riding the Centaur", *["Charms"] * 4, NO) == 3


def test_candy_cart_churns_three_cards():
    game = Scene(Layout(play="Candy Cart"), Layout(deck="3x Accio; Cage")).pass_turn()
    assert (game.them.discard, game.them.hand) == ("3x Accio", "Cage")


def test_flying_practice_doubles_the_actions_of_quidditch_spells():
    assert Scene(Layout(hand="Ouch!"), Layout(play="Flying Practice")).play("Ouch!").me.actions == 0
    assert Scene(Layout(hand="Bludger"), Layout(play="Flying Practice")).play("Bludger").me.actions == 1


def test_through_the_trapdoor_ends_when_it_takes_a_lesson():
    game = Scene(Layout(play="Through the Trapdoor"), Layout(deck="Accio; Charms")).pass_turn()
    assert game.me.play == "Through the Trapdoor"
    game.pass_turn().pass_turn()
    assert (game.me.play, game.me.lost, game.them.discard) == ("", 1 + 1, "Accio; Charms")


def test_mirror_of_erised_swaps_the_hand_for_chosen_cards():
    game = Scene(Layout(hand="2x Accio", play="Mirror of Erised", deck="3x Cage"))
    assert game.use("Mirror of Erised", "Cage", "Cage").me.hand == "2x Cage"


def test_ruling_peeves_works_with_an_empty_hand():
    game = Scene(Layout(play="Peeves"), Layout(hand="Accio")).use("Peeves")
    assert (game.me.hand_size, game.them.hand_size, game.them.discard) == (7, 7, "Accio")


def test_ruling_peeves_draws_for_its_owner_first():
    game = Scene(Layout(play="Peeves", blanks=7), Layout(blanks=3)).use("Peeves")
    assert (game.winner, game.them.lost) == (THEM, 0)


def test_ruling_the_stone_puts_every_lesson_into_play():
    game = Scene(Layout(play=STONE, discard="2x Charms; Potions; Accio; Boil Cure")).use(STONE)
    assert (game.me.play, game.me.deck, game.me.discard) == ("2x Charms; Potions", "Accio", f"Boil Cure; {STONE}")
    assert game.me.actions == 0


def test_ruling_the_stone_is_barred_when_actions_cannot_play_lessons():
    assert not Scene(Layout(play=STONE, discard="Charms"), Layout(play="Running from Filch")).can_use(STONE)


def test_quidditch_cup_refunds_one_card_a_turn_but_not_itself():
    game = Scene(Layout(hand="Quidditch Cup; 2x Ouch!")).play("Quidditch Cup")
    assert game.me.actions == 1
    assert game.play("Ouch!").me.actions == 1
    assert game.play("Ouch!").me.actions == 0


def test_quidditch_pitch_lowers_the_cost_of_either_players_spells():
    game = Scene(Layout(hand="Ouch!; Bludger", play="3x Quidditch", rich=False), Layout(play="Quidditch Pitch"))
    assert (game.can_play("Ouch!"), game.can_play("Bludger")) == (True, False)


def test_bludger_bop_needs_a_card_in_play_but_none_in_hand():
    assert not Scene(Layout(hand="Bludger Bop"), Layout(hand="Accio")).can_play("Bludger Bop")
    assert Scene(Layout(hand="Bludger Bop"), Layout(play="Cage")).play("Bludger Bop").them.discard == "Cage"


def test_collapsible_cauldron_comes_back():
    game = Scene(Layout(hand="Smash!"), Layout(play="Collapsible Cauldron")).play("Smash!")
    assert game.them.hand == "Collapsible Cauldron"


def test_forbidden_corridor_stays_until_a_player_ends_a_turn_without_lessons():
    game = Scene(Layout(play="Forbidden Corridor; Charms"), Layout(play="Charms")).pass_turn()
    assert (game.them.play, game.me.play) == ("", "Forbidden Corridor; Charms")
    assert game.pass_turn().me.play == "Charms"


@pytest.mark.parametrize(
    ("name", "theirs", "damage"),
    [("Marble Gargoyle", "", 5), ("Sandstone Gargoyle", "", 3), ("Marble Gargoyle", "Pet Toad", 2)],
)
def test_ruling_a_gargoyles_bonus_applies_to_dog_bite(name, theirs, damage):
    game = Scene(Layout(hand="Dog Bite", play=name), Layout(play=theirs))
    assert game.play("Dog Bite", *[name] * bool(theirs)).them.lost == damage


def test_dog_bite_can_turn_the_opponents_creature_on_them():
    assert Scene(Layout(hand="Dog Bite"), Layout(play="Fluffy")).play("Dog Bite").them.lost == 12


def test_ruling_only_its_own_discards_count_toward_muddy_practice():
    muddy = "Muddy Practice"
    game = Scene(Layout(hand="2x Accio", play="Beater's Bat", deck="4x Accio"), Layout(play=muddy))
    game.use("Beater's Bat").use(muddy)
    for _ in range(3):
        game.pass_turn().pass_turn().use(muddy)
    assert game.them.play == muddy
    game.pass_turn().pass_turn().use(muddy)
    assert (game.them.play, game.them.lost) == ("", 2 + 4 + 10)


def test_every_flavour_beans_sorts_two_cards_and_draws_the_third():
    game = Scene(Layout(hand="Every-Flavour Beans", deck="Accio; Charms; Cage")).play("Every-Flavour Beans")
    assert (game.me.play, game.me.discard, game.me.hand) == ("Charms", "Accio; Every-Flavour Beans", "Cage")


def test_fire_protection_potion_stops_spells_only():
    game = Scene(Layout(hand="Fire Protection Potion"), Layout(hand="Stupefy", play="Curious Raven"))
    assert game.play("Fire Protection Potion").pass_turn().play("Stupefy").me.lost == 1


def test_manegro_potion_counts_before_it_discards():
    game = Scene(Layout(hand="Manegro Potion", play="4x Potions; Charms")).play("Manegro Potion")
    assert (game.them.lost, game.me.play) == (4, "3x Potions; Charms")


def test_scribblifors_lets_the_opponent_pick_which_card_is_discarded():
    assert not Scene(Layout(hand="Scribblifors"), Layout(play="Cage")).can_play("Scribblifors")
    game = Scene(Layout(hand="Scribblifors"), Layout(play="Cage; Charms; Potions"))
    game.play("Scribblifors", "Cage", "Charms", "Charms")
    assert (game.them.discard, game.them.hand, game.them.play) == ("Charms", "Cage", "Potions")


def test_switching_spell_can_trade_your_own_item():
    game = Scene(Layout(hand="Switching Spell", play="Cage", deck="Bludger")).play("Switching Spell", "Bludger")
    assert (game.me.play, game.me.hand) == ("", "Bludger")


def test_a_reward_that_hurts_the_owner_is_not_the_solvers_damage_in_a_match():
    game = Scene(Layout(play="Practice Match"), Layout(play="Hut on the Rock")).use("Hut on the Rock")
    assert (game.them.lost, game.me.play) == (5, "Practice Match")
