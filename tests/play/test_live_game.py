"""`start_game`: stepping, taking back, and hints."""

import json
import random
import re

import pytest

import hpdeck
from hpdeck.analysis.practice.address import Address
from hpdeck.analysis.runs.matchup import arrange
from hpdeck.engine.driver import Player
from hpdeck.engine.rulebook import rulebook
from hpdeck.engine.state import Shuffler
from tests.conftest import ROOT

PAIRS = [("revival-discard", "revival-matches"), ("movic-magic", "movic-defence")]
every_game = pytest.mark.parametrize("pair", PAIRS, ids=["wizards", "movic"])


def example(name):
    return hpdeck.load_deck(ROOT / "examples" / f"{name}.txt")


def start(pair, **options):
    return hpdeck.start_game(example(pair[0]), against=example(pair[1]), **{"seed": 1, "effort": "quick", **options})


def wizards(cards, **options):
    deck = hpdeck.parse_deck(f"Starting Character:\n1 Hannah Abbott\nMain deck:\n{cards}")
    return hpdeck.start_game(deck, **{"seed": 1, "format": "classic", **options})


def pick(game, *starts):
    for words in starts:
        game.choose(next(index for index, option in enumerate(game.options) if option.startswith(words)))


def play_at_random(game, seed):
    chance = random.Random(seed)
    while not game.over:
        yield
        game.choose(chance.randrange(len(game.options)))


class Scripted(Player):
    def __init__(self, choices):
        self.choices = list(choices)

    def choose(self, driver, choice):
        return self.choices.pop(0)


@every_game
def test_a_game_in_steps_is_the_game_that_the_same_choices_play_straight_through(pair):
    game = start(pair, second=True)
    list(play_at_random(game, 1))
    matchup = arrange(*map(example, pair), seed=1, turns=30, format=None, on=None, effort="quick")
    player, story = Scripted(game.choices), []
    table = rulebook(matchup.conditions.game).table(matchup.setups[0])
    record = table.play([player, table.pilot(1, "quick")], "1:1", first=1, narrator=story.append, viewer=0)

    assert game.log == tuple(map(Address(["Player 1", "Player 2"]), story))
    assert (player.choices, game.options, game.turn) == ([], (), len(record.turns))
    assert game.result == ("won", "lost")[record.winner]


@every_game
def test_undo_goes_back_through_every_choice_and_the_same_choices_come_out_the_same(pair):
    game = start(pair)
    seen = [hpdeck.to_json(game) for _ in play_at_random(game, 2)]
    choices, end = game.choices, hpdeck.to_json(game)
    for earlier in reversed(seen):
        game.undo()
        assert hpdeck.to_json(game) == earlier
        game.choose(len(game.options) - 1)  # a detour must leave no trace
        game.undo()
    for index in choices:
        game.choose(index)

    assert hpdeck.to_json(game) == end == json.loads(json.dumps(end))


@every_game
def test_hints_change_nothing(pair):
    plain, hinted = start(pair, turns=3), start(pair, turns=3)
    list(play_at_random(plain, 3))
    for _ in play_at_random(hinted, 3):
        hint = hinted.hint()
        assert hint.line[0] == hinted.options[hint.index]

    assert hinted.log == plain.log


@every_game
def test_a_hint_is_the_same_wherever_the_hidden_cards_are(pair):
    game, compared = start(pair), 0
    while compared < 6 and not game.over:
        stop, state, hint = game._stops[-1], game._stepper.game, game.hint()
        if stop.question.kind == "move":
            state.restore(stop.position.snapshot)
            state.redeal(0, Shuffler("another deal"))
            game._stops[-1] = stop._replace(position=stop.position._replace(snapshot=state.save()))
            assert game.hint() == hint
            compared += 1
        game.choose(hint.index)

    assert compared == 6


def test_a_hint_counts_what_its_line_does():
    game = wizards("30 Charms\n30 Stupefy", hand=["6 Charms", "Stupefy"], effort="quick")
    hint = game.hint()

    assert hint.line == ("Play Charms", "Play Charms")
    assert hint.advice == "Play Charms twice."
    assert hint.reason.startswith("That adds 2 Power.")
    assert "more Power" in hint.reason


def test_a_hint_says_when_its_line_wins():
    game = wizards("25 Charms\n35 Stupefy", effort="quick")
    while "wins the game" not in (hint := game.hint()).reason:
        game.choose(hint.index)
    pick(game, *hint.line)

    assert game.result == "won"
    assert hint.advice.startswith("Play Stupefy")


def test_the_opening_hand_can_be_chosen_in_part():
    game = wizards("56 Charms\n4 Accio", hand="3 accio")

    assert re.search("[34]× Accio", game.log[1])
    with pytest.raises(hpdeck.UsageError, match="has 7 cards, and this has 8"):
        wizards("60 Charms", hand=["8 Charms"])
    with pytest.raises(hpdeck.HpdeckError, match="Norbert"):
        wizards("60 Charms", hand=["Norbert"])


@pytest.mark.parametrize("index", [-1, 3, "1", 1.0, True, None])
def test_a_choice_that_is_not_on_offer_is_refused(index):
    game = wizards("60 Charms", effort="quick")
    with pytest.raises(hpdeck.UsageError, match="from 0 to 2"):
        game.choose(index)

    assert game.choices == ()


def test_the_two_ends_of_a_game_are_named():
    game = wizards("60 Charms", turns=1, effort="quick")
    with pytest.raises(hpdeck.UsageError, match="no choice to undo"):
        game.undo()
    pick(game, "End the turn")

    assert (game.over, game.result) == (True, "turn limit")
    for call in (game.hint, lambda: game.choose(0)):
        with pytest.raises(hpdeck.UsageError, match="the game is over"):
            call()


def test_movic_cards_are_named_in_the_chosen_language():
    with hpdeck.names_in("ja"):
        game = start(PAIRS[1], hand=["01-076"])
        assert f"01-076 {hpdeck.find_card('01-076').name_ja}" in hpdeck.to_text(game)


@pytest.mark.parametrize(
    ("told", "addressed"),
    [
        ("  Player 1 searches the deck.", "  You search the deck."),
        ("  Player 1 uses an Action to draw Charms.", "  You use an Action to draw Charms."),
        ("  Player 1 is hit and flips a card.", "  You are hit and flip a card."),
        ("  Player 1's deck is empty. Player 2 wins.", "  Your deck is empty. Opponent wins."),
        ("  Player 2 has no card to draw. Player 1 wins.", "  Opponent has no card to draw. You win."),
        ("  Player 2 discards Player 1's Errol.", "  Opponent discards your Errol."),
        ("  Errol deals 1 damage to Player 1: 9 left.", "  Errol deals 1 damage to you: 9 left."),
        ("  Player 1 (Pt003 Harry Potter) goes first.", "  You (Pt003 Harry Potter) go first."),
    ],
)
def test_the_story_is_addressed_to_the_player(told, addressed):
    assert Address(["Player 1", "Player 2"])(told) == addressed
