"""No player, and no story told for one, may depend on cards that the player cannot see."""

import contextlib
import random

import pytest

from hpdeck.engine.choices import RandomPlayer
from hpdeck.engine.wizards.rulebook import Seat, new_game, play_out
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import OPEN_HAND, OPEN_TOP, PEEK_TOP
from tests.wizards.decks import RULES, lineup, random_deck
from tests.wizards.scene import Layout, Scene
from tests.wizards.test_invariants import GAMES


def known_cards(game, side, choice):
    """Cards in hidden zones that the player has been shown, or is being asked about."""
    known = {*side.seen, choice.source, *(option for option in choice.options if isinstance(option, Piece))}
    if game.ruled(OPEN_HAND, side.opponent):
        known.update(side.opponent.hand)
    for owner in game.sides:
        if game.ruled(OPEN_TOP, owner) or (owner is side and game.ruled(PEEK_TOP, side)):
            known.update(owner.deck[-1:])
    return known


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


class Doubter:
    """Plays as a pilot, but first asks what it would see and do if the hidden cards lay otherwise."""

    def __init__(self, seed):
        rng = self.rng = random.Random(seed)
        self.seed, self.decisions = seed, 0
        seats = [Seat.of(random_deck(rng), errata=True) for _ in range(2)]
        self.game = new_game(seats, (self, RandomPlayer(seed)), seed)

    def choose(self, view, choice):
        side, foe = self.game.sides
        known = known_cards(self.game, side, choice)
        with redealt([side.deck], known, self.rng), redealt([foe.hand, foe.deck], known, self.rng):
            otherwise = view.board(), RULES.pilot().choose(view, choice)
        picked = RULES.pilot().choose(view, choice)
        assert otherwise == (view.board(), picked), (self.seed, choice.prompt)
        self.decisions += 1
        return picked


def test_neither_the_view_nor_the_pilots_choice_changes_with_the_hidden_cards():
    doubters = [Doubter(seed) for seed in range(GAMES // 8)]
    for doubter in doubters:
        play_out(doubter.game, doubter.game.sides[0], mulligan=True, max_turns=30)
    assert sum(doubter.decisions for doubter in doubters) > 20 * len(doubters)


def test_a_view_names_the_own_hand_and_only_counts_the_rest():
    scene = Scene(Layout(hand="Accio", deck="Fumos"), Layout(hand="2x Stupefy", deck="Norbert", play="Pet Toad"))
    board = str(scene.game.views[0].board())
    assert all(shown in board for shown in ("Accio", "Pet Toad", "hand 2"))
    assert not any(hidden in board for hidden in ("Fumos", "Stupefy", "Norbert"))


def test_a_face_up_hand_is_in_the_view():
    assert "Stupefy" in str(Scene(Layout(play="Mrs Norris"), Layout(hand="Stupefy")).game.views[0].board())


@pytest.mark.parametrize(("card", "seen_by"), [("Moody's Eye", [True, True]), ("Quidditch Stadium", [True, False])])
def test_who_sees_the_top_card_of_a_deck(card, seen_by):
    views = Scene(Layout(play=card, deck="Norbert; Fumos")).game.views
    assert ["Norbert" in str(view.board()) for view in views] == seen_by
    assert not any("Fumos" in str(view.board()) for view in views)


@pytest.mark.parametrize(("viewer", "told"), [(0, False), (1, True), (None, True)])
def test_only_its_holder_is_told_of_a_card_that_is_dealt_or_drawn(viewer, told):
    seats = [Seat.of(lineup("Harry Potter", f"60x {card}"), errata=True) for card in ("Charms", "Norbert")]
    story = []
    game = new_game(seats, (RandomPlayer(0), RandomPlayer(1)), 0, story.append, viewer)
    play_out(game, game.sides[0], mulligan=True, max_turns=5)
    assert any("Norbert" in line for line in story) == told


class Eavesdropper:
    """Hears seat 0's story, and notes each card that it names while every copy is hidden."""

    def __init__(self, seed):
        rng = random.Random(seed)
        seats = [Seat.of(random_deck(rng), errata=True) for _ in range(2)]
        self.game = new_game(seats, (RULES.pilot(), RandomPlayer(seed)), seed, self.hear, viewer=0)
        self.theirs = list(self.game.sides[1].deck)
        self.hidden = {face.name for face in seats[1].decklist} - {face.name for face in seats[0].decklist}
        self.public = {seat.starter.name for seat in seats} | {face.name for face in seats[0].decklist}
        self.leaks = []

    def hear(self, line):
        side, foe = self.game.sides
        concealed = {*foe.hand, *foe.deck, *(piece for piece in self.theirs if piece.face_down and piece.host)}
        shown = {*side.seen, *(foe.hand if self.game.ruled(OPEN_HAND, foe) else ())}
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
        play_out(listener.game, listener.game.sides[0], mulligan=True, max_turns=30)
        assert listener.leaks == [], seed
