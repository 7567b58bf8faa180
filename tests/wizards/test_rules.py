"""The rules of play, one scenario each."""

import pytest

from tests.wizards.scene import DONE, ME, NO, THEM, YES, Layout, Scene

CARE = "Care of Magical Creatures"


def poor(**zones):
    return Layout(rich=False, **zones)


def test_each_player_starts_with_seven_cards_and_a_starter_in_play():
    game = Scene(Layout(starter="Dean Thomas")).start_game()
    assert (game.me.hand_size, game.them.hand_size) == (7, 7)
    assert game.me.card("Dean Thomas").zone == "play"


def test_a_mulligan_is_offered_once_to_each_player_first_player_first():
    game = Scene(Layout(deck="7x Accio", blanks=2000), Layout(deck="7x Stupefy")).start_game(YES, NO, mulligan=True)
    assert game.me.hand_size == game.me.lost == 7
    assert game.me.hand.count("Accio") < 2
    assert game.them.hand == "7x Stupefy"


def test_a_turn_runs_before_turn_effects_then_the_draw_then_creatures():
    game = Scene(Layout(deck="Accio; Stupefy"), Layout(play="Delivery Owl; Curious Raven", deck="Charms; Potions"))
    game.pass_turn()
    assert [line.split()[2] for line in game.log[-3:]] == ["draws", "draws", "deals"]
    assert game.them.hand == "Charms; Potions"
    assert game.me.discard == "Accio"
    assert game.them.actions == 2


def test_unused_actions_are_lost_and_there_is_no_hand_limit():
    game = Scene(Layout(hand="12x Accio")).pass_turn().pass_turn()
    assert (game.me.actions, game.me.hand_size) == (2, 13)


@pytest.mark.parametrize(
    ("name", "actions"),
    [
        ("Charms", 1),
        ("Curious Raven", 1),
        ("Stupefy", 1),
        ("Photo Album", 1),
        ("Practice Match", 1),
        ("Great Hall", 1),
        ("Forced Diet", 1),
        ("The Monster Book of Monsters", 1),
        ("Dean Thomas", 2),
        ("Diagon Alley", 2),
        ("Moony", 2),
    ],
)
def test_the_actions_that_each_type_takes(name, actions):
    assert Scene(Layout(hand=name, play="5x Charms")).play(name).me.actions == 2 - actions


def test_an_action_draws_a_card_and_then_a_character_is_out_of_reach():
    game = Scene(Layout(hand="Dean Thomas", deck="Accio")).draw()
    assert game.me.hand == "Dean Thomas; Accio"
    assert not game.can_play("Dean Thomas")
    assert game.draw().moves() == [DONE]


def test_a_card_with_two_types_counts_as_both():
    game = Scene(Layout(hand="Smash!; Incarcifors"), Layout(play="2x The Monster Book of Monsters"))
    assert game.play("Smash!").play("Incarcifors").them.play == ""


@pytest.mark.parametrize(
    ("lessons", "playable"), [("5x Charms", False), ("6x Potions", False), ("5x Potions; Charms", True)]
)
def test_a_cost_needs_enough_power_and_one_of_its_type(lessons, playable):
    assert Scene(poor(hand="Stupefy", play=lessons)).can_play("Stupefy") == playable


def test_power_is_not_spent():
    game = Scene(poor(hand="2x Stupefy", play="6x Charms")).play("Stupefy").play("Stupefy")
    assert (game.them.lost, game.me.power) == (10, 6)


def test_items_and_characters_provide_power_but_are_not_lessons():
    mine = poor(starter="Professor Filius Flitwick", hand="Incendio", play="Charms; Borrowed Wand")
    game = Scene(mine, Layout(play="Giant Squid"))
    assert game.me.power == 4
    assert game.play("Incendio").them.card("Giant Squid").damage == 1


def test_damage_discards_from_the_top_of_the_deck():
    game = Scene(Layout(hand="Magical Mishap"), Layout(deck="Accio; Charms; Potions; Stupefy")).play("Magical Mishap")
    assert game.them.discard == "Accio; Charms; Potions"
    assert game.them.deck == ["Stupefy"]


def test_a_player_loses_the_moment_damage_empties_their_deck():
    game = Scene(Layout(hand="Blue Wig", blanks=1), Layout(blanks=4)).play("Blue Wig")
    assert game.winner == ME
    assert game.me.lost == 0


def test_a_player_loses_by_drawing_their_last_card():
    assert Scene(Layout(blanks=1)).draw().winner == THEM


def test_a_creature_first_deals_damage_on_its_owners_next_turn():
    game = Scene(Layout(hand="Vicious Wolf")).play("Vicious Wolf").pass_turn()
    assert game.them.lost == 1
    assert game.pass_turn().them.lost == 1 + 3


def test_a_creature_keeps_its_damage_and_goes_when_that_reaches_its_health():
    game = Scene(Layout(hand="Flipendo; Erumpent Potion"), Layout(play="Vicious Wolf"))
    game.play("Flipendo", "Vicious Wolf").pass_turn().pass_turn()
    assert game.them.card("Vicious Wolf").damage == 2
    assert game.play("Erumpent Potion", "Vicious Wolf").them.discard == "Vicious Wolf"


def test_spells_are_discarded_and_items_and_events_stay():
    game = Scene(Layout(hand="Stupefy; Photo Album; Forced Diet; Knut")).play("Stupefy").play("Photo Album")
    game.pass_turn().pass_turn().play("Forced Diet")
    assert (game.me.discard, game.me.play) == ("Stupefy", "Photo Album; Forced Diet")


def test_a_new_location_discards_the_old_whoever_played_it():
    game = Scene(Layout(hand="Great Hall"), Layout(play="Wand Shop")).play("Great Hall")
    assert (game.me.play, game.them.discard) == ("Great Hall", "Wand Shop")


def test_no_match_can_be_played_while_one_is_in_play():
    assert not Scene(Layout(hand="Practice Match"), Layout(play="Ravenclaw Match")).can_play("Practice Match")


def test_the_first_player_to_meet_a_matchs_goal_takes_the_prize():
    game = Scene(Layout(hand="2x Magical Mishap"), Layout(play="Practice Match")).play("Magical Mishap")
    assert game.them.play == "Practice Match"
    game.play("Magical Mishap", YES)
    assert (game.me.hand_size, game.them.play, game.them.discard) == (4, "", "Practice Match")


def test_each_player_can_have_one_adventure():
    assert not Scene(Layout(hand="Pep Talk", play="Diagon Alley")).can_play("Pep Talk")
    assert Scene(Layout(hand="Pep Talk"), Layout(play="Diagon Alley")).can_play("Pep Talk")


def test_an_adventure_hinders_until_it_is_solved_and_then_rewards():
    game = Scene(Layout(hand="7x Stupefy", deck="Accio"), Layout(play="4 Privet Drive"))
    assert not game.can_play("Stupefy")
    game.use("4 Privet Drive", YES)
    assert (game.me.hand, game.me.actions, game.them.discard) == ("Stupefy; Accio", 2, "4 Privet Drive")
    assert game.can_play("Stupefy")


def test_skipped_actions_add_up_over_turns():
    game = Scene(theirs=Layout(play="Through the Arch")).use("Through the Arch").use("Through the Arch")
    game.pass_turn().pass_turn().use("Through the Arch")
    assert game.them.play == "Through the Arch"
    assert game.use("Through the Arch").them.play == ""


@pytest.mark.parametrize(
    ("name", "in_play"),
    [
        ("Norbert", "Norbert"),
        ("Harry the Seeker", "Harry Potter"),
        ("Moony", "Professor Remus Lupin"),
        ("Wormtail", "Scabbers"),
        ("The Weasley Twins", "Fred & George, Beaters"),
    ],
)
def test_a_unique_card_on_either_side_shuts_out_that_person(name, in_play):
    lessons = f"5x {CARE}"
    assert Scene(Layout(hand=name, play=lessons)).can_play(name)
    assert not Scene(Layout(hand=name, play=f"{lessons}; {in_play}")).can_play(name)
    assert not Scene(Layout(hand=name, play=lessons), Layout(play=in_play)).can_play(name)


def test_both_players_may_start_with_the_same_character():
    game = Scene(Layout(starter="Dean Thomas"), Layout(starter="Dean Thomas")).use("Dean Thomas")
    game.pass_turn().use("Dean Thomas")
    assert (game.me.hand_size, game.them.hand_size) == (3, 1 + 3)


def test_a_card_needs_its_extra_cost_and_its_compulsory_target():
    game = Scene(Layout(hand="Forest Troll; Incarcifors; Mid-air Collision"))
    assert game.moves()[:-2] == []


def test_if_may_and_up_to_do_not_stop_a_card():
    game = Scene(Layout(hand="Ouch!; Toe Biter; Accio"))
    assert all(map(game.can_play, ("Ouch!", "Toe Biter", "Accio")))


def test_the_starter_never_leaves_play():
    game = Scene(
        Layout(starter="Dean Thomas", hand="Vanish", play="Dumbledore's Watch"), Layout(starter="Harry Potter")
    )
    assert not game.can_play("Vanish")
    game.pass_turn().pass_turn()
    assert game.me.card("Dean Thomas") and game.them.card("Harry Potter")


def test_a_wand_replaces_the_old_one_only_because_it_says_so():
    game = Scene(Layout(hand="Borrowed Wand; Harry's Wand", play="Broken Wand")).play("Borrowed Wand")
    assert game.play("Harry's Wand").me.play == "Borrowed Wand; Harry's Wand"


@pytest.mark.parametrize(("errata", "damage"), [(True, 1), (False, 0)])
def test_keyword_errata_follow_the_format(errata, damage):
    game = Scene(Layout(starter="Oliver Wood", hand="Best Practice Ever"), errata=errata)
    assert game.play("Best Practice Ever", *[NO] * damage).them.lost == damage


def test_action_costs_add_up_and_never_fall_below_one():
    mine = Layout(hand="Dean Thomas; Harry Potter", play="2x Lockhart's Hair-Care Potions")
    assert Scene(mine).play("Dean Thomas").me.actions == 1
    game = Scene(Layout(hand="Azkaban; Dean Thomas", play="Lockhart's Hair-Care Potions; Knut"))
    game.pass_turn().pass_turn().play("Azkaban", "Character")
    assert game.play("Dean Thomas").me.actions == 3 - 1 - 2


def test_an_endless_combination_stops_the_game():
    # Each Guard takes a Lesson and frees the one that it held, which sets off the other Guard.
    guarding = f"Merperson Guard; 3x {CARE}"
    game = Scene(*[Layout(hand=f"2x {CARE}", play=guarding)] * 2, told=False)

    def take_a_lesson(choice):
        lessons = [index for index, option in enumerate(choice.options) if str(option).startswith(CARE)]
        return lessons[0] if lessons else len(choice.options) - 1

    game.game.answer = take_a_lesson
    assert game.play(CARE).pass_turn().play(CARE).game.ending is None
    assert (game.play(CARE).game.ending, game.winner) == ("loop", None)


def test_ruling_damage_taken_to_solve_an_adventure_counts_toward_the_solvers_match():
    game = Scene(Layout(play="Slytherin Match"), Layout(play="Hagrid Needs Help")).use("Hagrid Needs Help", NO)
    assert list(game.me.card("Slytherin Match").progress) == [8, 0]
