"""Streets of Hogsmeade. `lost` counts draws too, so a turn that passes costs its player one card."""

import pytest

from tests.wizards.scene import DONE, NO, YES, Layout, Scene

CARE = "Care of Magical Creatures"
EXPRESS, INN, MINTS = "On the Hogwarts Express", "The Three Broomsticks Inn", "Toothflossing Stringmints"


def test_dervish_and_banges_returns_a_cheaper_item_once_a_turn():
    game = Scene(
        Layout(hand="2x Waddiwasi", play="2x Borrowed Wand", discard="2x Cage; Quaffle"),
        Layout(play="Dervish and Banges"),
    )
    game.play("Waddiwasi", YES, "Cage").play("Waddiwasi", YES)
    assert game.me.hand == "Cage"


def test_hogsmeade_station_takes_two_off_for_each_costed_card_this_turn():
    game = Scene(Layout(rich=False, hand="2x Magical Mishap; Stupefy", play="2x Charms; Hogsmeade Station"))
    game.me.side.actions = 3
    assert not game.play("Magical Mishap").can_play("Stupefy")
    assert game.play("Magical Mishap").can_play("Stupefy")
    assert not game.pass_turn().pass_turn().can_play("Stupefy")


def test_honeydukes_plays_one_other_candy_free():
    game = Scene(Layout(hand="Acid Pops", discard="2x Acid Pops"), Layout(play="Honeydukes; Guard Dog"))
    game.play("Acid Pops", "Acid Pops")
    assert (game.them.card("Guard Dog").damage, game.me.lost, game.me.actions) == (4, 2, 1)


def test_ruling_honeydukes_needs_the_power_for_the_second_candy():
    game = Scene(
        Layout(rich=False, hand="Acid Pops", play="3x Charms; Honeydukes", discard=MINTS), Layout(play="Scottish Stag")
    )
    assert game.play("Acid Pops").me.lost == 1


def test_ruling_rosmerta_replaces_the_draw_step_and_no_later_draw():
    game = Scene(theirs=Layout(starter="Madam Rosmerta", discard="2x Accio")).pass_turn(YES)
    assert (game.them.hand_size, game.them.deck) == (0, "Accio")
    assert game.draw().them.hand_size == 1


def test_rosmerta_is_not_offered_again_once_declined():
    game = Scene(theirs=Layout(starter="Madam Rosmerta", discard="Accio")).pass_turn(NO)
    assert game.draw().them.hand_size == 2


@pytest.mark.parametrize(("pile", "answers", "drawn"), [(1, (), 2), (2, (YES,), 0)])
def test_ruling_rosmerta_works_in_the_opponents_turn_but_needs_a_card_for_each_draw(pile, answers, drawn):
    game = Scene(Layout(play="The North Tower"), Layout(starter="Madam Rosmerta", discard=f"{pile}x Accio"))
    assert game.draw(*answers).them.hand_size == drawn


def test_comet_two_ninety_draws_three_when_a_new_broom_replaces_it():
    game = Scene(Layout(hand="Comet Two Ninety", play="Comet Two Ninety")).play("Comet Two Ninety")
    assert (game.me.play, game.me.hand_size) == ("Comet Two Ninety", 3)


def test_ruling_dissendium_replaces_a_location_from_outside_hogsmeade():
    mine = Layout(hand="Dissendium", deck="Honeydukes")
    assert not Scene(mine, Layout(play="Hogsmeade Station")).can_play("Dissendium")
    game = Scene(mine, Layout(play="Dueling Club")).play("Dissendium", "Honeydukes")
    assert (game.me.play, game.them.discard) == ("Honeydukes", "Dueling Club")


def test_the_express_gives_an_action_for_the_second_card_of_its_type_only():
    game = Scene(Layout(hand=f"{EXPRESS}; 3x Charms")).play(EXPRESS, "Lesson").pass_turn().pass_turn()
    assert [game.play("Charms").me.actions for _ in range(3)] == [1, 1, 0]


def test_ruling_the_express_counts_a_first_card_played_without_an_action():
    game = Scene(Layout(hand=f"{EXPRESS}; Homework; 2x Charms")).play(EXPRESS, "Lesson").pass_turn().pass_turn()
    assert game.play("Homework", "Charms", DONE).play("Charms").me.actions == 1


def test_ruling_the_express_counts_two_cards_played_with_one_action():
    game = Scene(Layout(starter="Hermione, Potion Maker", hand=f"{EXPRESS}; Charms; Potions")).play(EXPRESS, "Lesson")
    assert game.use("Hermione, Potion Maker", "Charms", "Potions").me.actions == 1


def test_the_shrieking_shack_hurts_each_player_before_their_turn():
    game = Scene(Layout(play="The Shrieking Shack")).pass_turn()
    assert (game.me.lost, game.them.lost) == (0, 5)
    assert game.pass_turn().me.lost == 5


def test_ruling_the_inn_shields_a_healer_even_after_it_has_gone():
    game = Scene(Layout(hand=MINTS, play=INN, discard="Accio"), Layout(hand="Dueling Club; Stupefy"))
    game.play(MINTS, "Accio").pass_turn().play("Dueling Club").play("Stupefy", YES)
    assert game.me.lost == 1


def test_the_inn_does_nothing_for_a_player_who_put_no_card_into_their_deck():
    assert Scene(Layout(play=INN), Layout(hand="Stupefy")).pass_turn().play("Stupefy").me.lost == 5


@pytest.mark.parametrize(("item", "playable"), [("Remembrall", True), ("Brass Scales", False), ("", False)])
def test_broken_item_is_cheaper_by_the_cost_of_the_item_that_it_replaces(item, playable):
    game = Scene(Layout(rich=False, hand="Broken Item", play=f"4x Transfiguration; {item}"))
    assert game.can_play("Broken Item") is playable


def test_broken_item_discards_an_item_dear_enough_and_draws():
    game = Scene(Layout(rich=False, hand="Broken Item", play="4x Transfiguration; Remembrall; Old Sock"))
    game.play("Broken Item")
    assert (game.me.discard, game.me.hand_size) == ("Remembrall", 1)


def test_ruling_butterbeer_stacks_the_deck_and_bars_draws_until_your_next_turn():
    game = Scene(Layout(hand="Butterbeer; Rose Growth", discard="Accio; Charms")).play("Butterbeer", "Charms", "Accio")
    assert not game.can_draw()
    assert not game.can_play("Rose Growth")
    assert game.pass_turn().pass_turn().me.hand == "Rose Growth; Charms"


def test_haunting_screams_deals_half_the_dead_creatures_rounded_down():
    game = Scene(Layout(hand="Haunting Screams", play=CARE, discard="5x Scottish Stag")).play("Haunting Screams")
    assert (game.them.lost, game.me.play) == (2, "")


def test_ruling_permission_form_needs_a_lesson_and_refunds_its_action():
    assert not Scene(Layout(hand="Permission Form")).can_play("Permission Form")
    game = Scene(Layout(hand="Permission Form; Charms")).play("Permission Form")
    assert (game.me.play, game.me.actions) == ("Charms", 2)


@pytest.mark.parametrize(("answer", "damage", "paid"), [(YES, 5, CARE), (NO, 0, "")])
def test_the_werewolf_may_trade_a_lesson_for_damage(answer, damage, paid):
    game = Scene(Layout(hand="Werewolf", play=CARE)).play("Werewolf", answer)
    assert (game.them.lost, game.me.discard) == (damage, paid)
