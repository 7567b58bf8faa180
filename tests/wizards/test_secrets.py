"""No player, and no story told for one, may depend on cards that the player cannot see."""

import contextlib
import random

import pytest

from hpdeck.engine.choices import MOVE
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.players import RandomPlayer
from hpdeck.engine.rulebook import Setup
from hpdeck.engine.state import Shuffler
from hpdeck.engine.wizards.knowledge import known_cards
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import OPEN_HAND
from tests.wizards.decks import RULES, lineup, random_deck
from tests.wizards.scene import DONE, NO, Layout, Scene
from tests.wizards.test_invariants import GAMES


@contextlib.contextmanager
def redealt(piles, known, rng):
    """Shuffle the unknown cards of some piles among their places, for a while."""
    places = [
        (pile, index, piece, piece.zone) for pile in piles for index, piece in enumerate(pile) if piece not in known
    ]
    for (pile, index, _, zone), (_, _, piece, _) in zip(places, rng.sample(places, len(places)), strict=True):
        pile[index], piece.zone = piece, zone
    yield
    for pile, index, piece, zone in places:
        pile[index], piece.zone = piece, zone


class Doubter(Player):
    """Plays as a pilot, but first asks what it would see and do if the hidden cards lay otherwise."""

    looks_ahead = True

    def __init__(self, seed, effort):
        self.rng, self.seed, self.decisions = random.Random(seed), seed, 0
        self.table, self.effort = RULES.table(Setup(random_deck(self.rng), random_deck(self.rng))), effort

    def choose(self, driver, choice):
        game = driver.game
        side, opponent = game.sides
        # A planner replays the move that a nested choice is part of, which cards that were swapped since would upset.
        pilot, twin = (self.table.pilot(0, self.effort if choice.kind == MOVE else "quick") for _ in range(2))
        known = {*known_cards(game, side), *(option for option in choice.options if isinstance(option, Piece))}
        with redealt([side.deck], known, self.rng), redealt([opponent.hand, opponent.deck], known, self.rng):
            otherwise = game.board(0), twin.choose(driver, choice)
        picked = pilot.choose(driver, choice)
        assert otherwise == (game.board(0), picked), (self.seed, choice.prompt)
        self.decisions += 1
        return picked


@pytest.mark.parametrize(("effort", "games"), [("quick", GAMES // 16), ("normal", 2)])
def test_neither_the_view_nor_the_pilots_choice_changes_with_the_hidden_cards(effort, games):
    doubters = [Doubter(seed, effort) for seed in range(games)]
    for doubter in doubters:
        doubter.table.play((doubter, RandomPlayer(doubter.seed)), doubter.seed)
    assert sum(doubter.decisions for doubter in doubters) > 20 * len(doubters)


def test_a_view_names_the_own_hand_and_only_counts_the_rest():
    scene = Scene(Layout(hand="Accio", deck="Fumos"), Layout(hand="2x Stupefy", deck="Norbert", play="Pet Toad"))
    board = str(scene.game.board(0))
    assert all(shown in board for shown in ("Accio", "Pet Toad", "hand 2"))
    assert not any(hidden in board for hidden in ("Fumos", "Stupefy", "Norbert"))


def test_a_face_up_hand_is_in_the_view():
    assert "Stupefy" in str(Scene(Layout(play="Mrs Norris"), Layout(hand="Stupefy")).game.board(0))


@pytest.mark.parametrize(("card", "seen_by"), [("Moody's Eye", [True, True]), ("Quidditch Stadium", [True, False])])
def test_who_sees_the_top_card_of_a_deck(card, seen_by):
    game = Scene(Layout(play=card, deck="Norbert; Fumos")).game
    boards = [str(game.board(seat)) for seat in (0, 1)]
    assert ["Norbert" in board for board in boards] == seen_by
    assert not any("Fumos" in board for board in boards)


@pytest.mark.parametrize(("viewer", "told"), [(0, False), (1, True), (None, True)])
def test_only_its_holder_is_told_of_a_card_that_is_dealt_or_drawn(viewer, told):
    decks = [lineup("Harry Potter", f"60x {card}") for card in ("Charms", "Norbert")]
    story = []
    RULES.table(Setup(*decks, max_turns=5)).play((RandomPlayer(0), RandomPlayer(1)), 0, 0, story.append, viewer)
    assert any("Norbert" in line for line in story) == told


class Eavesdropper:
    """Hears seat 0's story, and notes each card that it names while every copy is hidden."""

    def __init__(self, seed):
        rng = random.Random(seed)
        table = RULES.table(Setup(random_deck(rng), random_deck(rng)))
        self.game, self.players = table.deal(seed), (table.pilot(0, "quick"), RandomPlayer(seed))
        self.game.narrator, self.game.viewer = self.hear, 0
        ours, theirs = table.decklists
        self.theirs = self.game.sides[1].cards
        self.hidden = {face.name for face in theirs.faces} - {face.name for face in ours.faces}
        self.public = {face.name for face in (ours.starter, theirs.starter, *ours.faces)}
        self.leaks = []

    def hear(self, line):
        side, opponent = self.game.sides
        concealed = {
            *opponent.hand,
            *opponent.deck,
            *(piece for piece in self.theirs if piece.face_down and piece.host),
        }
        shown = {*side.knows, *(opponent.hand if self.game.ruled(OPEN_HAND, opponent) else ())}
        self.public |= {piece.printed.name for piece in self.theirs if piece not in concealed or piece in shown}
        self.hidden -= self.public
        rest = line
        for name in sorted(self.public, key=len, reverse=True):
            rest = rest.replace(name, "")
        # Naming a card or a type aloud says nothing of where it is.
        if " names " not in line and " guesses " not in line and any(name in rest for name in self.hidden):
            self.leaks.append(line)


def test_a_viewers_story_names_no_card_of_the_opponents_that_has_stayed_hidden():
    for seed in range(GAMES // 8):
        listener = Eavesdropper(seed)
        Driver(listener.game, listener.players, seed).play()
        assert listener.leaks == [], seed


def known_to(game, seat):
    return sorted(piece.printed.name for piece in known_cards(game.game, game.game.sides[seat]) if piece.printed.types)


def test_a_second_reveal_does_not_erase_the_first():
    mine = Layout(hand="Muddled Memories; Black's Break-In", deck="Peeves")
    game = Scene(mine, Layout(hand="Stupefy")).play("Muddled Memories", DONE).play("Black's Break-In", NO)
    assert (known_to(game, 0), known_to(game, 1)) == (["Peeves", "Stupefy"], ["Peeves"])


def test_a_shuffle_erases_what_was_known_of_that_deck_alone():
    mine = Layout(hand="Muddled Memories; Black's Break-In; Ageing Potion", deck="Peeves")
    game = Scene(mine, Layout(hand="Stupefy")).play("Muddled Memories", DONE).play("Black's Break-In", NO)
    game.game.active.actions = 1
    game.play("Ageing Potion")
    assert (known_to(game, 0), known_to(game, 1)) == (["Stupefy"], [])


def test_dealing_again_leaves_known_cards_where_they_are():
    mine = Layout(hand="Muddled Memories; Black's Break-In", deck="Peeves; Fumos")
    game = Scene(mine, Layout(hand="Stupefy")).play("Muddled Memories", DONE).play("Black's Break-In", NO)
    game.game.redeal(0, Shuffler(1))
    top, second = (piece.printed.name for piece in game.me.side.deck[:-3:-1])
    assert (top, second, game.them.hand) == ("Peeves", "Blank card", "Stupefy")
