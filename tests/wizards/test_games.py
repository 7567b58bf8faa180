"""Whole games: kill turns worked out by hand, real lists, and what a game depends on."""

import random

import pytest

from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.observers import Recorder
from hpdeck.engine.players import PassivePlayer, RandomPlayer
from hpdeck.engine.record import Ending
from hpdeck.engine.rulebook import Setup
from hpdeck.engine.wizards.rules.moves import DRAW
from tests.wizards.decks import RULES, goldfish, lineup, random_deck, real_decks
from tests.wizards.scene import names_in

FIRST, SECOND = 0, 1
CARE = "Care of Magical Creatures"
IDLE = "Ron Weasley"  # only changes what Characters cost


def stacked_goldfish(starter, cards, first):
    """The deck is drawn in the order given, and every card is played as soon as it can be."""
    game = RULES.table(Setup(lineup(starter, cards), mulligan=False)).deal(0, first)
    order = names_in(cards)
    game.sides[0].deck.sort(key=lambda piece: -order.index(piece.printed.name))
    game.recorder = Recorder()
    Driver(game, [Eager()], 0).play()
    return game.winner, game.recorder.record.turns


class Eager(Player):
    def choose(self, driver, choice):
        has_enough = choice.options[0] is DRAW and len(driver.game.active.hand) > 7
        return len(choice.options) - 1 if has_enough else 0


# The goldfish has 53 cards after its opening hand and draws one a turn. So by the end of our turn T it has lost our
# damage and T - 1 cards if we go first, or T if we go second; and it loses on its own draw if one card is left.
# Our hand lasts for 14 plays. After that every other turn has one play and a draw.
@pytest.mark.parametrize(
    ("starter", "cards", "damage", "kill_turns"),
    [
        # Lessons on turn 1, then 36 by turn 7, 39 by turn 8 and 45 by turn 9, when 8 draws make 53.
        (IDLE, "2x Charms; 58x Magical Mishap", [0, 6, 6, 6], (9, 9)),
        # Two Ravens a turn from turn 2 deal (T - 1)(T - 2) in all: 42 + 8 falls short at T = 8, and 13 more is enough.
        (IDLE, f"2x {CARE}; 58x Curious Raven", [0, 0, 2, 4, 6], (9, 9)),
        # Lessons for three turns, then 10 a turn: 40 + 7 falls short at T = 7, and turn 8 makes 45 + 8.
        (IDLE, "6x Charms; 54x Stupefy", [0, 0, 0, 10, 10], (8, 8)),
        # Hermione lays 6 Lessons in two turns. Turn 7 makes 45, and the eighth draw ends it: before turn 8, if second.
        ("Hermione Granger", "6x Charms; 54x Stupefy", [0, 0, 10, 10, 10, 5, 10], (8, 7)),
        # Two Wolves on each of turns 4 to 6 deal 6, 12, 18: 36 + 7 falls short at T = 7, and 24 more is enough.
        (IDLE, f"6x {CARE}; 54x Vicious Wolf", [0, 0, 0, 0, 6, 12, 18], (8, 8)),
        # With Hagrid each deals 5: 10 + 20 + 6 falls short at T = 6, and 30 more is enough.
        ("Rubeus Hagrid", f"6x {CARE}; 54x Vicious Wolf", [0, 0, 0, 0, 10, 20], (7, 7)),
        # One Adventure deals 2 a turn from turn 2. Turn 18 makes 34, so the goldfish survives 18 draws but not 19.
        (IDLE, "60x Troll in the Bathroom", [0, 2, 2], (19, 18)),
        # At 1 a turn, turn 27 makes 26, and the goldfish's 27 draws are the rest.
        (IDLE, "60x Dragon's Escape", [0, 1, 1], (27, 27)),
    ],
)
def test_kill_turns(starter, cards, damage, kill_turns):
    for first in (FIRST, SECOND):
        winner, turns = stacked_goldfish(starter, cards, first)
        assert [turn.damage for turn in turns[: len(damage)]] == damage
        assert (winner, len(turns)) == (0, kill_turns[first])


@pytest.mark.parametrize(("first", "winner"), [(FIRST, 1), (SECOND, 0)])
def test_with_no_damage_whoever_goes_first_draws_their_last_card_first(first, winner):
    table = RULES.table(Setup(lineup(IDLE, "60x Charms"), max_turns=99))
    record = table.play([PassivePlayer()], 0, first)
    assert (record.winner, len(record.turns)) == (winner, 53 - first)


def test_every_legal_real_list_goldfishes(reference):
    records = [goldfish(deck, seed, seed % 2) for seed, deck in enumerate(real_decks(reference))]
    assert len(records) == 142
    assert {record.ending for record in records} <= {Ending.WON, Ending.TURN_LIMIT}


def test_the_pilot_beats_the_random_player_with_real_lists(reference):
    rng, games, wins = random.Random(0), 200, 0
    for seed in range(games):
        table = RULES.table(Setup(*rng.sample(real_decks(reference), 2), max_turns=100))
        wins += table.play((table.pilot(0, "quick"), RandomPlayer(seed)), seed, seed % 2).winner == 0
    assert wins >= 0.85 * games


@pytest.mark.parametrize(("decks", "effort"), [(0, "quick"), (1, "quick"), (2, "quick"), (3, "normal")])
def test_a_game_depends_on_its_seed_alone(decks, effort):
    rng = random.Random(decks)
    setup = Setup(random_deck(rng), random_deck(rng))

    def seated():
        table = RULES.table(setup)
        return table, (table.pilot(0, effort), table.pilot(1, "quick"))

    def play(table, players, seed, narrator=None):
        record = table.play(players, seed, narrator=narrator)
        return record.winner, record.damage_by_card, [(turn.played, turn.held) for turn in record.turns]

    fresh, used = play(*seated(), 5), seated()
    assert play(*used, 6) != fresh
    assert play(*used, 5) == fresh
    assert play(*used, 5, narrator=[].append) == fresh
