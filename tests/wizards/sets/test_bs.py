"""Base set cards in play."""

import pytest

from hpdeck.engine.wizards.terms import OPEN_HAND
from tests.wizards.scene import DONE, ME, NO, THEM, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"


@pytest.mark.parametrize(
    ("name", "paid", "damage"),
    [
        ("Stupefy", 0, 5),
        ("Bluebell Flames", 0, 4),
        ("Noxious Poison", 1, 5),
        ("Dogbreath Potion", 1, 8),
        ("Malevolent Mixture", 2, 10),
        ("Draught of Living Death", 2, 12),
    ],
)
def test_damage_and_the_lessons_paid_for_it(name, paid, damage):
    game = Scene(Layout(hand=name, play="2x Potions")).play(name)
    assert (game.them.lost, game.me.discard.count("Potions")) == (damage, paid)


def test_damage_for_a_player_or_a_creature_goes_to_only_one():
    game = Scene(Layout(hand="2x Vermillious"), Layout(play="Guard Dog")).play("Vermillious", "Guard Dog")
    assert (game.them.card("Guard Dog").damage, game.them.lost) == (3, 0)
    game.play("Vermillious", THEM)
    assert (game.them.card("Guard Dog").damage, game.them.lost) == (3, 3)


@pytest.mark.parametrize(
    ("name", "target"),
    [("Avifors", CARE), ("Epoximise", "Charms"), ("Squiggle Quill", "Cage"), ("Incarcifors", "Guard Dog")],
)
def test_removal_takes_only_the_opponents_card_of_its_kind(name, target):
    table = f"{CARE}; Charms; Cage; Guard Dog"
    game = Scene(Layout(hand=name, play=table), Layout(play=table)).play(name)
    assert (game.them.discard, game.me.play) == (target, table)


def test_a_search_takes_only_what_it_names():
    game = Scene(Layout(hand="Alchemy", deck="Accio; 3x Charms")).play("Alchemy", "Charms", "Charms")
    assert (game.me.hand, game.me.deck) == ("2x Charms", "Accio; Charms")


def test_healing_passes_over_healing_cards_and_can_take_the_lesson_paid():
    game = Scene(Layout(hand="Hospital Wing", play="Potions", discard="Boil Cure; Accio"))
    game.play("Hospital Wing", "Accio", "Potions")
    assert (game.me.deck, game.me.discard) == ("Accio; Potions", "Boil Cure; Hospital Wing")


def test_dean_thomas_draws_once_per_game_for_no_action():
    game = Scene(Layout(starter="Dean Thomas")).use("Dean Thomas")
    assert (game.me.hand_size, game.me.actions) == (3, 2)
    assert not game.pass_turn().pass_turn().can_use("Dean Thomas")


def test_ruling_draco_malfoy_can_be_used_for_every_action():
    game = Scene(Layout(starter="Draco Malfoy", hand="2x Charms"), Layout(hand="Accio; Stupefy"))
    game.use("Draco Malfoy", "Stupefy").use("Draco Malfoy", DONE)
    assert (game.me.hand, game.them.hand, game.me.actions) == ("", "Accio", 0)


def test_hannah_abbott_cannot_take_back_the_cards_she_trades_away():
    assert not Scene(Layout(starter="Hannah Abbott", hand="2x Charms", discard="Accio; Boil Cure")).can_use(
        "Hannah Abbott"
    )
    game = Scene(Layout(starter="Hannah Abbott", hand="2x Charms", discard="Accio; Cage")).use("Hannah Abbott")
    assert (game.me.hand, game.me.discard) == ("Accio; Cage", "2x Charms")


def test_flitwick_trades_two_cards_for_one_that_needs_charms():
    game = Scene(Layout(starter="Professor Filius Flitwick", hand="2x Cage", discard="Accio; Charms"))
    assert game.use("Professor Filius Flitwick").me.hand == "Accio"


def test_harry_potter_doubles_only_draws_by_action():
    game = Scene(Layout(starter="Harry Potter", hand="Baubillious")).draw(YES).play("Baubillious")
    assert game.me.hand_size == 3
    assert game.pass_turn().pass_turn().me.hand_size == 4


def test_hermione_doubles_lessons_only_once_two_are_in_play():
    game = Scene(Layout(starter="Hermione Granger", hand="4x Charms", play="Charms")).play("Charms")
    assert game.me.play == "2x Charms"
    game.play("Charms", "Charms")
    assert (game.me.play, game.me.hand) == ("4x Charms", "Charms")


def test_hermione_adds_nothing_to_lessons_that_a_card_puts_into_play():
    table = "2x Charms; Philosopher's Stone"
    game = Scene(Layout(starter="Hermione Granger", hand="Potions", play=table, discard="2x Charms"))
    assert game.use("Philosopher's Stone").me.hand == "Potions"


def test_ron_weasley_plays_a_character_for_one_action():
    assert Scene(Layout(starter="Ron Weasley", hand="Dean Thomas")).play("Dean Thomas").me.actions == 1


def test_ruling_hagrid_boosts_each_big_creature_however_it_deals_damage():
    table = f"Vicious Wolf; Guard Dog; Boa Constrictor; {CARE}"
    game = Scene(Layout(starter="Rubeus Hagrid", hand="Steelclaw; Fang", play=table)).play("Steelclaw")
    assert game.them.lost == 5 + 5 + 2
    assert game.play("Fang").them.lost == 12 + 6


def test_unicorn_gives_an_action_at_once_and_each_turn():
    game = Scene(Layout(hand="Unicorn", play=CARE)).play("Unicorn")
    assert (game.me.actions, game.me.discard) == (2, CARE)
    assert game.pass_turn().them.actions == 2
    assert game.pass_turn().me.actions == 3


def test_platform_nine_and_three_quarters_turns_a_lesson_into_actions():
    game = Scene(Layout(hand="Platform 9 3/4", play="Charms")).play("Platform 9 3/4")
    assert (game.me.actions, game.me.play) == (3, "")


@pytest.mark.parametrize(("name", "needed"), [("Phoenix Feather Wand", 3), ("Dragon Heart Wand", 2)])
def test_a_wand_needs_charms_power(name, needed):
    def playable(charms):
        return Scene(Layout(hand=name, play=f"{charms}x Charms; 7x Potions", rich=False)).can_play(name)

    assert playable(needed)
    assert not playable(needed - 1)


def test_invisibility_cloak_stops_all_of_one_spell_a_turn():
    game = Scene(Layout(hand="Toe Biter; Stupefy"), Layout(play="Invisibility Cloak; Boa Constrictor"))
    game.play("Toe Biter", YES, "Boa Constrictor")
    assert (game.them.lost, game.them.card("Boa Constrictor").damage) == (0, 0)
    assert game.play("Stupefy").them.lost == 5


def test_potion_ingredients_is_spent_to_stop_a_spell():
    game = Scene(Layout(hand="Stupefy"), Layout(play="Potion Ingredients")).play("Stupefy", YES)
    assert (game.them.lost, game.them.discard) == (0, "Potion Ingredients")


def test_ruling_pet_toad_absorbs_more_than_its_health():
    game = Scene(Layout(hand="Stupefy"), Layout(play="Pet Toad")).play("Stupefy", YES)
    assert (game.them.lost, game.them.discard) == (0, "Pet Toad")


def test_kelpie_may_take_a_spells_damage():
    game = Scene(Layout(hand="2x Magical Mishap"), Layout(play="Kelpie"))
    game.play("Magical Mishap", YES).play("Magical Mishap", NO)
    assert (game.them.card("Kelpie").damage, game.them.lost) == (3, 3)


@pytest.mark.parametrize(("name", "taken"), [("Shrinking Potion", 0), ("Dungbomb", 5), ("Wingardium Leviosa!", 2 + 5)])
def test_ruling_a_shield_covers_the_opponents_turn_from_before_it_begins(name, taken):
    game = Scene(Layout(hand=name), Layout(hand="Stupefy", play="Troll in the Bathroom; Vicious Wolf"))
    assert game.play(name).pass_turn().play("Stupefy").me.lost == taken
    assert game.pass_turn().pass_turn().me.lost == taken + 1 + 2 + 3


def test_winged_keys_stop_one_creature_for_one_turn():
    game = Scene(Layout(play="Winged Keys"), Layout(play="Vicious Wolf; Curious Raven"))
    assert not game.use("Winged Keys", "Vicious Wolf").can_use("Winged Keys")
    assert game.pass_turn().me.lost == 1
    assert game.pass_turn().pass_turn().me.lost == 1 + 1 + 4


def test_incendio_counts_charms_lessons_not_power():
    game = Scene(Layout(hand="Incendio", play="2x Charms; Potions; Borrowed Wand"), Layout(play="Guard Dog"))
    assert game.play("Incendio").them.card("Guard Dog").damage == 2


def test_fumos_hits_both_sides_and_nurture_mends_only_yours():
    game = Scene(Layout(hand="Fumos; Nurture", play="Guard Dog; Pet Toad"), Layout(play="Guard Dog"))
    game.play("Fumos").play("Nurture")
    assert (game.me.play, game.me.card("Guard Dog").damage, game.them.card("Guard Dog").damage) == ("Guard Dog", 0, 2)


@pytest.mark.parametrize(("ravens", "left"), [(1, 1), (2, 1)])
def test_raven_to_writing_desk_spares_a_lone_creature(ravens, left):
    game = Scene(Layout(hand="Raven to Writing Desk"), Layout(play=f"{ravens}x Curious Raven"))
    assert len(game.play("Raven to Writing Desk").them.play) == left


def test_transfiguration_test_leaves_each_player_the_creature_they_pick():
    table = "Guard Dog; Pet Rat; Charms"
    game = Scene(Layout(hand="Transfiguration Test", play=table), Layout(play=table))
    game.play("Transfiguration Test", "their Guard Dog", "my Pet Rat")
    assert (game.them.play, game.me.play) == ("Guard Dog; Charms", "Pet Rat; Charms")


@pytest.mark.parametrize(("answer", "left"), [(YES, "2x Charms"), (NO, "")])
def test_potions_exam_can_be_bought_off(answer, left):
    game = Scene(Layout(hand="Potions Exam"), Layout(play="Potions; 2x Charms"))
    assert game.play("Potions Exam", answer).them.play == left


@pytest.mark.parametrize(
    ("held", "answers", "damage"), [("Potions", [YES], 0), ("Potions", [NO], 4), ("Charms", [], 4)]
)
def test_snapes_question_is_answered_by_showing_a_potions_lesson(held, answers, damage):
    game = Scene(Layout(hand="Snape's Question"), Layout(hand=held)).play("Snape's Question", *answers)
    assert (game.them.lost, game.them.hand) == (damage, held)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("Obliviate", ""),
        ("Titillando", ""),
        ("Confundus", ""),
        ("History of Magic", "Pet Rat"),
        ("Out of the Woods", "Diagon Alley"),
    ],
)
def test_discarding_from_the_opponents_hand(name, left):
    assert Scene(Layout(hand=name), Layout(hand="Pet Rat; Diagon Alley")).play(name).them.hand == left


def test_snuffling_potion_discards_every_draw_for_a_turn():
    game = Scene(Layout(hand="Snuffling Potion"), Layout(deck="Accio; Cage; Charms")).play("Snuffling Potion")
    assert game.pass_turn().draw().them.discard == "Accio; Cage"
    assert game.pass_turn().pass_turn().them.hand == "Charms"


def test_forgetfulness_potion_stops_plays_for_a_turn():
    game = Scene(Layout(hand="Forgetfulness Potion", play="Potions"), Layout(hand="Charms"))
    assert not game.play("Forgetfulness Potion").pass_turn().can_play("Charms")
    assert game.pass_turn().pass_turn().can_play("Charms")


def test_apothecary_needs_two_other_cards():
    assert not Scene(Layout(hand="Apothecary; Charms")).can_play("Apothecary")
    game = Scene(Layout(hand="Apothecary; 2x Charms", deck="Foul Brew; Potions")).play("Apothecary", "Foul Brew")
    assert game.me.hand == "Foul Brew"


def test_cage_is_spent_to_return_a_creature():
    game = Scene(Layout(play="Cage"), Layout(play="Guard Dog")).use("Cage")
    assert (game.me.discard, game.them.hand, game.me.actions) == ("Cage", "Guard Dog", 1)


def test_homework_and_remembrall_put_lessons_into_play():
    game = Scene(Layout(hand="Homework; 3x Charms", play="Remembrall", discard="Potions"))
    assert game.play("Homework", "Charms", "Charms").use("Remembrall").me.play == "Remembrall; 2x Charms; Potions"


@pytest.mark.parametrize(("top", "play", "hand"), [("Charms", "Charms", ""), ("Accio", "", "Accio")])
def test_wizard_crackers(top, play, hand):
    game = Scene(Layout(hand="Wizard Crackers", deck=top)).play("Wizard Crackers")
    assert (game.me.play, game.me.hand) == (play, hand)


@pytest.mark.parametrize(("name", "damage"), [("Apparate", 0), ("Logic Puzzle", 4)])
def test_discarding_the_opponents_adventure_with_or_without_its_reward(name, damage):
    game = Scene(Layout(hand=name), Layout(play="Troll in the Bathroom")).play(name)
    assert (game.them.play, game.them.lost, game.me.lost) == ("", damage, 0)


def test_dracos_trick_takes_the_reward_of_your_own_adventure():
    game = Scene(Layout(hand="Draco's Trick", play="Gringotts' Cart Ride")).play("Draco's Trick", YES)
    assert (game.me.play, game.me.hand_size) == ("", 5)


# In the tests of Adventures, the first player is the one who must solve it.


@pytest.mark.parametrize(
    ("name", "barred", "price"),
    [("4 Privet Drive", "Accio", 6), ("Hiding From Snape", "Cage", 4)],
)
def test_an_adventure_bars_a_type_until_cards_are_discarded(name, barred, price):
    assert not Scene(Layout(hand=f"{price - 1}x {barred}"), Layout(play=name)).can_use(name)
    game = Scene(Layout(hand=f"{price + 1}x {barred}"), Layout(play=name))
    assert not game.can_play(barred)
    assert game.use(name, NO).can_play(barred)
    assert game.me.hand == barred


@pytest.mark.parametrize(("reward", "drawn", "damage"), [(mode(1), 3, 0), (mode(2), 0, 3)])
def test_dragons_escape(reward, drawn, damage):
    game = Scene(Layout(play="3x Charms"), Layout(play="Dragon's Escape")).use("Dragon's Escape", reward)
    assert (game.me.play, game.me.hand_size, game.them.lost) == ("", drawn, damage)


def test_gringotts_cart_ride_takes_a_card_before_the_draw():
    game = Scene(Layout(play="Gringotts' Cart Ride"), Layout(hand="Accio", deck="Cage")).pass_turn()
    assert (game.them.discard, game.them.hand) == ("Accio", "Cage")


def test_ruling_human_chess_game_stops_putting_into_play_but_not_abilities():
    theirs = Layout(starter="Dean Thomas", hand="Charms", play="Remembrall", discard="Potions")
    game = Scene(Layout(hand="Charms", play="Human Chess Game"), theirs).pass_turn()
    assert (game.can_play("Charms"), game.can_use("Remembrall"), game.can_use("Dean Thomas")) == (False, False, True)
    assert game.pass_turn().play("Charms").pass_turn().can_play("Charms")


def test_human_chess_game_is_solved_by_a_character_but_not_the_starter():
    assert not Scene(Layout(starter="Dean Thomas"), Layout(play="Human Chess Game")).can_use("Human Chess Game")
    game = Scene(Layout(play="Dean Thomas"), Layout(play="Human Chess Game")).use("Human Chess Game", YES)
    assert (game.me.discard, game.me.hand_size) == ("Dean Thomas", 3)


def test_harry_hunting_raises_costs_and_gives_back_a_lesson():
    mine = Layout(hand="Magical Mishap; Borrowed Wand; 5x Potions", play="3x Charms", rich=False)
    game = Scene(mine, Layout(play="Harry Hunting"))
    assert (game.can_play("Magical Mishap"), game.can_play("Borrowed Wand")) == (False, True)
    assert game.use("Harry Hunting", "Potions").me.play == "3x Charms; Potions"


def open_hands(game):
    return [game.game.ruled(OPEN_HAND, side) for side in game.game.sides]


def test_meet_the_centaurs_opens_one_hand_and_then_the_other_for_good():
    game = Scene(Layout(), Layout(play="Meet the Centaurs"))
    assert open_hands(game) == [True, False]
    assert open_hands(game.use("Meet the Centaurs").pass_turn().pass_turn()) == [False, True]


def test_mrs_norris_opens_the_opponents_hand():
    assert open_hands(Scene(Layout(play="Mrs Norris"))) == [False, True]


def test_ruling_diagon_alleys_reward_is_one_draw_of_a_number_chosen_first():
    game = Scene(Layout(), Layout(play="Diagon Alley"))
    assert not game.can_draw()
    for _ in range(3):
        game.use("Diagon Alley").use("Diagon Alley").pass_turn().pass_turn()
    assert game.use("Diagon Alley", 9).me.hand_size == 3 + 9


def test_ruling_peeves_causes_trouble_deals_one_damage_however_many_are_drawn():
    assert Scene(Layout(starter="Dean Thomas"), Layout(play="Peeves Causes Trouble")).use("Dean Thomas").me.lost == 4


def test_reptile_house_allows_one_action_for_lessons():
    game = Scene(Layout(hand="2x Charms; Homework"), Layout(play="Reptile House")).play("Charms")
    assert not game.can_play("Charms")
    assert game.play("Homework", "Charms").me.play == "2x Charms"


def test_unusual_pets_needs_a_creature_to_punish():
    assert not Scene(Layout(hand="Unusual Pets")).can_play("Unusual Pets")
    game = Scene(Layout(hand="Unusual Pets"), Layout(play="Pet Toad")).play("Unusual Pets").pass_turn()
    assert not game.can_use("Unusual Pets")
    assert game.pass_turn().them.lost == 1 + 4


def test_an_adventure_can_win_the_game_before_the_draw():
    assert Scene(Layout(play="Troll in the Bathroom"), Layout(blanks=3)).pass_turn().pass_turn().winner == ME
