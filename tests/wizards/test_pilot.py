"""What the pilot does with a turn, on tables laid out by name."""

import json
from collections import Counter

import pytest

from hpdeck.engine.choices import DONE, MULLIGAN, NO, YES, Choice
from hpdeck.engine.driver import Driver
from hpdeck.engine.players import PassivePlayer
from hpdeck.engine.rulebook import Lineup, Setup
from hpdeck.engine.wizards.pilot.appraisal import Appraisal
from hpdeck.engine.wizards.pilot.study import study
from hpdeck.engine.wizards.pilot.weights import WEIGHTS
from hpdeck.engine.wizards.rulebook import pilot_for
from hpdeck.engine.wizards.terms import HAND
from tests.wizards.decks import POOL, RULES, lineup
from tests.wizards.scene import ME, Layout, Scene

CARE = "Care of Magical Creatures"
BURN = "15x Charms; 25x Stupefy"


def seated(theirs=None, *, deck=BURN, effort="normal", **mine):
    """A scene, and a driver with a pilot in the first seat. With no layout of theirs, the other is a goldfish."""
    scene = Scene(Layout(deck=deck, blanks=0, rich=False, **mine), theirs, goldfish=theirs is None)
    appraisals = [Appraisal(decklist, theirs is not None, WEIGHTS) for decklist in scene.decklists]
    return scene, Driver(scene.game, (pilot_for(appraisals, 0, effort), PassivePlayer()), 0)


def turn(theirs=None, **mine):
    """The table as the pilot is about to end its turn."""
    scene, driver = seated(theirs, **mine)
    game = scene.game
    while game.ending is None:
        before = game.save()
        if driver.step() is DONE:
            game.restore(before)
            break
    return scene


def test_it_lays_the_lesson_type_that_its_hand_needs():
    scene = turn(play="5x Potions", hand="Potions; Transfiguration; Charms; Stupefy")
    assert (scene.me.play, scene.them.lost) == ("5x Potions; Charms", 5)


def test_it_lays_lessons_toward_a_card_that_it_cannot_yet_pay_for():
    assert turn(play="3x Charms", hand="3x Charms; Stupefy").me.power == 5


def test_it_stops_laying_lessons_when_nothing_in_the_deck_needs_more():
    scene = turn(play="6x Charms", hand="3x Charms")
    assert (scene.me.power, scene.me.hand_size) == (6, 5)


def test_it_uses_both_actions():
    assert turn(play="6x Charms", hand="3x Stupefy").them.lost == 10


def test_it_draws_when_it_has_nothing_to_play():
    assert turn(hand="Stupefy", deck="25x Stupefy; 15x Charms").me.hand == "3x Stupefy"


def test_it_uses_a_starter_that_draws_when_its_hand_is_empty():
    scene = turn(starter="Dean Thomas", play="6x Charms", deck="40x Stupefy")
    assert (scene.me.lost, scene.them.lost) == (3, 10)


def test_it_keeps_a_once_per_game_ability_until_it_does_much():
    assert (
        turn(starter="Professor Severus Snape", discard="Stupefy", deck=f"{BURN}; 10x Charms").me.discard == "Stupefy"
    )
    low = turn(Layout(starter="Ron Weasley"), starter="Professor Severus Snape", discard=BURN, deck="4x Charms")
    assert len(low.me.discard) == 40 - 7


def test_it_activates_a_card_that_gains_something():
    scene = turn(play="Remembrall; 4x Charms", discard="2x Charms", hand="2x Stupefy")
    assert scene.me.power == 6


def test_it_leaves_alone_an_ability_that_would_only_hurt_it():
    assert "Cage" in turn(play="Cage; Vicious Wolf").me.play


def test_it_solves_an_adventure_that_shuts_out_its_deck():
    scene = turn(Layout(starter="Ron Weasley", play="4 Privet Drive"), play="6x Charms", hand="6x Charms; 2x Stupefy")
    assert (scene.them.discard, scene.them.lost) == ("4 Privet Drive", 10)


def test_it_does_not_pay_to_solve_an_adventure_that_does_not_touch_it():
    theirs = Layout(starter="Ron Weasley", play="4 Privet Drive")
    scene = turn(theirs, play=f"6x {CARE}", hand="7x Vicious Wolf", deck=f"15x {CARE}; 25x Vicious Wolf")
    assert scene.them.play == "4 Privet Drive"


def test_it_searches_for_the_lesson_type_that_it_lacks():
    deck = "10x Transfiguration; 5x Potions; Charms; 24x Stupefy"
    scene = turn(play="6x Transfiguration", hand="Alchemy; 3x Stupefy", deck=deck)
    assert "Charms" in scene.me.play


@pytest.mark.parametrize("mine", [{}, {"starter": "Dean Thomas"}, {"starter": "Harry Potter"}])
def test_it_does_not_draw_its_last_cards(mine):
    scene = turn(deck="2x Stupefy", **mine)
    assert (scene.winner, scene.me.lost) == (None, 0)


def test_it_takes_a_win_over_a_better_table():
    theirs = Layout(starter="Ron Weasley", play="Vicious Wolf", blanks=3)
    assert turn(theirs, play=f"7x Charms; {CARE}", hand="2x Mountain Troll; Vermillious").winner == ME


def test_it_takes_a_win_that_needs_both_actions():
    theirs = Layout(starter="Ron Weasley", play="Vicious Wolf", blanks=6)
    assert turn(theirs, play=f"7x Charms; {CARE}", hand="2x Mountain Troll; 2x Vermillious").winner == ME


@pytest.mark.parametrize(
    ("lessons", "spell", "answer"),
    [(0, "Stupefy", YES), (1, "Stupefy", YES), (3, "Stupefy", NO), (4, "Stupefy", NO), (7, "Magical Mishap", YES)],
)
def test_it_mulligans_a_hand_with_too_few_or_too_many_lessons(lessons, spell, answer):
    deck = f"{24 - lessons}x Charms; {29 + lessons}x {spell}"
    _, driver = seated(hand=f"{lessons}x Charms; {7 - lessons}x {spell}", deck=deck)
    assert (YES, NO)[driver.players[0].choose(driver, Choice(0, MULLIGAN, "", (YES, NO)))] is answer


def test_it_makes_room_for_a_fresh_copy_of_a_used_up_character_to_win():
    # Mess Remover takes 1 Action and Griphook 1, which leaves the goldfish to redraw a hand as large as its deck.
    scene, driver = seated(
        play="Potions; Lockhart's Hair-Care Potions; Griphook", hand="Magical Mess Remover; Griphook"
    )
    ours, goldfish = scene.game.sides
    (spent,) = [piece for piece in ours.play if piece.face.name == "Griphook"]
    spent.used = dict.fromkeys(spent.face.standing, 0)
    for piece in goldfish.deck[10:]:
        piece.zone = HAND
    goldfish.hand += goldfish.deck[10:]
    del goldfish.deck[10:]
    turn_number = scene.game.turn
    while scene.game.ending is None and scene.game.turn == turn_number:
        driver.step()
    assert (scene.game.winner, scene.game.turn) == (0, turn_number)


def won_in_the_turn(scene, driver):
    turn_number = scene.game.turn
    while scene.game.ending is None and scene.game.turn == turn_number:
        driver.step()
    return scene.game.winner == 0 and scene.game.turn <= turn_number + 1


@pytest.mark.parametrize("seed", range(8))
def test_it_takes_a_sure_win_over_one_that_is_only_likely(seed):
    # The Teacups win if the top card is a Spell, which 36 of the 40 are, but not the one that is there.
    scene, driver = seated(play="Teacups and Tea Leaves; 6x Charms", hand="Stupefy", deck="4x Charms; 36x Vermillious")
    del scene.game.sides[1].deck[2:]
    driver.seed = seed
    assert won_in_the_turn(scene, driver)


def test_it_finishes_a_match_whose_prize_wins():
    # Muddy Practice is won by discarding 5 cards, 1 for each Action, and its prize deals 10.
    scene, driver = seated(play="Muddy Practice; 4x Charms", hand="3x Charms; Potions; Stupefy; Vicious Wolf")
    scene.me.card("Muddy Practice").progress = (3, 0)
    del scene.game.sides[1].deck[10:]
    assert won_in_the_turn(scene, driver)


def test_it_uses_every_action_of_a_turn_too_long_to_search():
    hand = "3x Stupefy; 3x Vermillious; 2x Magical Mishap; 2x Charms; Potions; Quidditch; Transfiguration"
    scene, driver = seated(play="7x Charms", hand=hand)
    scene.game.active.actions = 7
    for _ in range(7):
        assert driver.step() is not DONE


@pytest.mark.parametrize("effort", ["quick", "normal"])
def test_it_chooses_the_highest_number_of_damage_against_a_goldfish(effort):
    assert turn(play="6x Quidditch", hand="Unworthy Trick", deck="40x Quidditch", effort=effort).them.lost == 10


def test_a_deck_that_deals_no_damage_does_not_draw_itself_out():
    # 53 cards last the 30 turns if no more than 22 are drawn with Actions.
    table = RULES.table(Setup(lineup("Hermione Granger", "30x Charms; 30x Hover Charm")))
    assert {table.play([table.pilot(0)], seed).winner for seed in range(3)} == {None}


@pytest.mark.parametrize("name", ["revival-2021may-24.txt", "classic-2022jun-06.txt"])
def test_a_study_finds_how_a_published_burrow_list_wins(name, reference):
    label = json.loads((reference / "decks/wizards-expected.json").read_text("utf-8"))[name]
    cards = tuple(POOL[card] for card in Counter(label["main"]).elements())
    table = RULES.table(Setup(Lineup(POOL[label["leader"]], cards)))
    assert sum(table.play([table.pilot(0)], seed).winner == 0 for seed in range(4)) > 2


def test_a_study_finds_the_shorter_combination_that_works_on_a_real_opponents_small_hand():
    cards = "15x Charms; 15x Potions; 10x The Burrow; 10x Snuffling Potion; 10x Memory Charm"
    deck, other = lineup("Ron Weasley", cards), lineup("Ron Weasley", "20x Charms; 40x Magical Mishap")
    appraisals = [Appraisal(decklist, True, WEIGHTS) for decklist in RULES.table(Setup(deck, other)).decklists]
    ours, _ = study(RULES.table(Setup(deck, other)).deal, appraisals)
    assert {"The Burrow", "Snuffling Potion"} in [{face.name for face in each.faces} for each in ours.combinations]
