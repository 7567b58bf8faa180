"""Positions against a goldfish from which a player wins before their next turn, and so must the pilot."""

import json
from collections import Counter
from typing import NamedTuple

import pytest

from hpdeck.engine.driver import Driver
from hpdeck.engine.rulebook import Lineup, Setup
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.rules.playing import enter
from hpdeck.engine.wizards.terms import DISCARD, HAND
from tests.wizards.decks import POOL, RULES
from tests.wizards.scene import Layout, names_in


class Puzzle(NamedTuple):
    published: str
    """The list that it arose with."""
    mine: Layout
    their_deck: int
    their_hand: int


PUZZLES = {
    # They discard 55 cards, and must draw as many.
    "griphook": Puzzle(
        "revival-2024may-05.txt",
        Layout(
            "Prof. Minerva McGonagall",
            hand="Sink Passageway; Stairs into Slides; Griphook; Invisible Ink; Wand Shop; "
            "History of Magic, Third Year",
            play="5x Charms; Transfiguration; 2x Potions; Hermione's Time Turner; Wand Shop",
            discard="Picking on Neville; Scribblifors; Invisible Ink; I Solemnly Swear; 2x Dobby's Help; "
            "Charms; 2x Three Turns",
        ),
        their_deck=5,
        their_hand=55,
    ),
    # Seamus discards 2 Lessons, the Workload halves SMACK!'s cost, and it deals 2 × 21.
    "smack": Puzzle(
        "revival-2024dec-02.txt",
        Layout(
            "Seamus Finnigan",
            hand="Dizzying Workload; SMACK!; 2x Potions; Colin Creevey",
            play="3x Charms; 3x Transfiguration; Colin Creevey",
            discard="2x Charms; 2x Transfiguration; 2x Potions; Alchemy, Third Year",
        ),
        their_deck=40,
        their_hand=20,
    ),
    # Two Platforms give 4 Actions and cut costs by 4, and three Blasts deal 36.
    "platforms": Puzzle(
        "revival-2024nov-05.txt",
        Layout(
            "Professor Flitwick, Charms Master",
            hand="2x Platform 9 3/4; Alley Blast; 2x Three Turns; Depulso",
            play="4x Quidditch; 3x Transfiguration; 2x Charms; Hogsmeade Station",
            discard="Overloaded Schedule",
        ),
        their_deck=36,
        their_hand=14,
    ),
    # Each Inspection makes both players draw the Broken Item's 12, and the Dive discards 25.
    "inspections": Puzzle(
        "revival-2024feb-02.txt",
        Layout(
            "Seamus Finnigan",
            hand="Broken Item; 2x Flitwick's Inspection; Spiral Dive; 2x Quidditch",
            play="3x Charms; 3x Transfiguration; Quidditch; Intermediate Transfiguration; Godric Gryffindor; "
            "Gryffindor Common Room; Charms",
            discard="",
        ),
        their_deck=40,
        their_hand=13,
    ),
    # They keep 1 card, The Burrow draws until they have 4, and all that they draw is discarded.
    "burrow": Puzzle(
        "revival-2021may-24.txt",
        Layout(
            "Seamus Finnigan",
            hand="Memory Charm; Snuffling Potion",
            play="5x Potions; 4x Charms; The Burrow",
            discard="",
        ),
        their_deck=45,
        their_hand=12,
    ),
}


def own_deck(mine):
    """The position's cards, and then more of each in turn."""
    cards = [POOL[name] for name in names_in(f"{mine.hand}; {mine.play}; {mine.discard}")]
    while len(cards) < 60:
        cards += [card for card, copies in Counter(cards).items() if copies < 4 or card.is_basic_lesson]
    return Lineup(POOL[mine.starter], tuple(cards[:60]))


def is_solved(puzzle, deck, seed):
    table = RULES.table(Setup(deck))
    game = table.deal(seed)
    side, goldfish = game.sides

    def take(zone):
        for name in names_in(zone):
            piece = next(piece for piece in side.deck if piece.printed.id == POOL[name].id)
            side.deck.remove(piece)
            yield piece

    for piece in take(puzzle.mine.play):
        enter(Context(game, side, game.track(piece)))
    side.hand += take(puzzle.mine.hand)
    side.discard += take(puzzle.mine.discard)
    goldfish.hand += goldfish.deck[: puzzle.their_hand]
    goldfish.discard += goldfish.deck[puzzle.their_hand : 60 - puzzle.their_deck]
    del goldfish.deck[: 60 - puzzle.their_deck]
    for player in game.sides:
        for zone, pile in ((HAND, player.hand), (DISCARD, player.discard)):
            for piece in pile:
                piece.zone = zone
    game.turn, side.turns, side.actions = 11, 6, 2
    driver = Driver(game, [table.pilot(0)], seed)
    while game.ending is None and side.turns == 6:
        driver.step()
    return game.winner == 0 and side.turns == 6


@pytest.mark.parametrize("name", PUZZLES)
def test_the_pilot_finds_the_win(name):
    assert is_solved(PUZZLES[name], own_deck(PUZZLES[name].mine), 0)


@pytest.mark.parametrize("name", PUZZLES)
def test_the_pilot_finds_the_win_with_the_published_list(name, reference):
    labels = json.loads((reference / "decks/wizards-expected.json").read_text("utf-8"))
    label = labels[PUZZLES[name].published]
    cards = tuple(POOL[card] for card, copies in label["main"].items() for _ in range(copies))
    assert all(is_solved(PUZZLES[name], Lineup(POOL[label["leader"]], cards), seed) for seed in range(3))
