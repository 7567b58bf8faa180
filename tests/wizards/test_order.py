"""The turn player orders abilities that apply at once, and is asked only where that can matter."""

import pytest

from tests.wizards.scene import DONE, NO, YES, Layout, Scene, first

GLOVES, WALDEN = "Dragon-Hide Gloves", "Walden MacNair"


def their_turn(play, *answers, **zones):
    return Scene(Layout(), Layout(play=play, **zones)).pass_turn(*answers)


@pytest.mark.parametrize(("answers", "held"), [((), 4 + 1 + 1), ((first("Delivery Owl"),), 4 + 1)])
def test_the_burrow_usually_fills_the_hand_before_another_card_draws(answers, held):
    game = their_turn("Delivery Owl; The Burrow", *answers)
    assert (game.orders, game.them.hand_size) == ([(1, ["The Burrow", "Delivery Owl"])], held)


@pytest.mark.parametrize(("answers", "held"), [((), 2), ((first("Dumbledore's Watch"),), 1)])
def test_ruling_the_turn_player_may_use_a_card_before_the_watch_discards_it(answers, held):
    assert their_turn("Dumbledore's Watch; Delivery Owl", *answers).them.hand_size == held


def test_the_turn_player_orders_the_opponents_abilities_too():
    game = Scene(Layout(play="Gringotts' Cart Ride"), Layout(play="Delivery Owl", deck="Accio; Fumos"))
    game.pass_turn(first("Gringotts' Cart Ride"))
    assert (game.orders[0][0], game.them.hand) == (1, "Accio; Fumos")


@pytest.mark.parametrize(
    ("play", "answers"),
    [
        ("2x Leprechaun Gold", ()),
        ("Delivery Owl; Great Hall; Colin's Camera", ()),
        ("Delivery Owl; Knut; Dragon's Escape", ()),
        ("Alchemy, Third Year; Flying, Third Year; Bludger", (NO, NO)),
    ],
)
def test_nobody_is_asked_to_order_abilities_that_are_alike_or_independent(play, answers):
    assert their_turn(play, *answers).orders == []


@pytest.mark.parametrize(("answers", "lost"), [((), 1), ((first(WALDEN), YES), 0)])
def test_ruling_the_attacker_orders_prevention_and_usually_applies_the_gloves_first(answers, lost):
    game = Scene(Layout(play=f"{WALDEN}; {GLOVES}"), Layout(play="Black Bat")).pass_turn(*answers)
    assert (game.orders, game.me.lost) == ([(1, [GLOVES, WALDEN])], lost)


def test_fixed_preventions_need_no_order():
    game = Scene(Layout(play=f"2x {GLOVES}; Riding the Centaur"), Layout(play="Black Bat")).pass_turn()
    assert (game.orders, game.me.lost) == ([], 0)


def test_a_prevention_that_is_used_up_is_not_offered_for_ordering():
    game = Scene(Layout(play=f"Normal Clothes; {GLOVES}"), Layout(play="3x Black Bat"))
    game.pass_turn(first(GLOVES), YES)
    assert (len(game.orders), game.me.lost) == (1, 0 + 1 + 1)


def test_a_player_who_damages_themselves_orders_their_own_preventions():
    game = Scene(Layout(hand="Death Eater Mask", play="Normal Clothes; Fawkes")).play("Death Eater Mask", YES, YES)
    assert ([seat for seat, _ in game.orders], game.me.lost) == ([0], 0)


def test_ruling_the_turn_player_chooses_which_claim_on_their_first_action_to_meet():
    mine, theirs = Layout(play="Pep Talk", hand="Muddled Memories"), Layout(hand="Accio; Charms")
    game = Scene(mine, theirs).play("Muddled Memories", "Accio").pass_turn()
    assert (game.can_draw(), game.can_play("Accio"), game.can_play("Charms")) == (True, True, False)
    assert DONE not in game.moves()
    assert game.draw().can_play("Charms")
