"""The Wizards game as the rest of hpdeck meets it."""

import contextlib
from collections.abc import Sequence
from functools import cache
from math import ceil

from hpdeck.cards.games import WIZARDS
from hpdeck.cards.model import Card, WizardsCard
from hpdeck.cards.pool import load_pool
from hpdeck.engine.choices import Player
from hpdeck.engine.flow import GameOver
from hpdeck.engine.record import Ending, GameRecord
from hpdeck.engine.rulebook import CardText, Lineup, Narrator, Rulebook, Setup, Table
from hpdeck.engine.wizards import turns
from hpdeck.engine.wizards.definitions import describe, face_of, watched_by
from hpdeck.engine.wizards.face import BLANK, BLANK_STARTER, Face
from hpdeck.engine.wizards.game import Game
from hpdeck.engine.wizards.pilot import Goldfish, Pilot
from hpdeck.engine.wizards.playing import enter
from hpdeck.engine.wizards.state import Context, Piece, Side
from hpdeck.engine.wizards.terms import ACTIONS_PER_TURN
from hpdeck.engine.wizards.view import View

_GOLDFISH_DECK = (BLANK,) * WIZARDS.deck_size


def _face(card: Card, errata: bool = False) -> Face:
    assert isinstance(card, WizardsCard)
    return face_of(card, errata)


@cache
def _catalogue() -> list[Face]:
    return sorted((_face(card) for card in load_pool("wizards")), key=lambda face: face.name)


class Seat:
    """A starting Character and a deck, ready to be laid out."""

    def __init__(self, starter: Face, decklist: tuple[Face, ...]) -> None:
        self.starter, self.decklist = starter, decklist
        faces = {starter, *decklist}
        self.watched = frozenset().union(*map(watched_by, faces))
        self._roams = any(face.roaming for face in faces)
        self._plays_free = any(face.free_if for face in faces)

    @classmethod
    def of(cls, lineup: Lineup | None, errata: bool) -> "Seat":
        if lineup is None:
            return cls(BLANK_STARTER, _GOLDFISH_DECK)
        faces = {card.id: _face(card, errata) for card in lineup.cards}
        return cls(_face(lineup.leader, errata), tuple(faces[card.id] for card in lineup.cards))

    def lay_out(self, game: Game, side: Side) -> None:
        side.decklist, side.plays_free = self.decklist, self._plays_free
        side.deck = [Piece(face, side) for face in self.decklist]
        for piece in side.deck if self._roams else ():
            for ability in piece.face.roaming:
                piece.used = {}
                ability.install(Context(game, side, piece), [], ())
        side.starter = Piece(self.starter, side)
        if self.decklist is _GOLDFISH_DECK:
            side.name = "Goldfish"
        else:
            game.shuffle(side)


def new_game(
    seats: Sequence[Seat],
    players: Sequence[Player],
    seed: int | str,
    narrator: Narrator | None = None,
    viewer: int | None = None,
) -> Game:
    """Decks shuffled and starting Characters in play."""
    game = Game(players, seed, seats[0].watched | seats[1].watched, _catalogue, narrator, viewer)
    game.views = [View(game, side) for side in game.sides]
    for seat, side, player in zip(seats, game.sides, players, strict=True):
        seat.lay_out(game, side)
        side.passes = type(player) is Goldfish
    for side in game.sides:
        enter(Context(game, side, side.starter))
    return game


def play_out(game: Game, first: Side, mulligan: bool, max_turns: int) -> GameRecord:
    studied = game.sides[0]
    with contextlib.suppress(GameOver):
        if game.narrator:
            starters = ", ".join(f"{side} with {side.starter.printed}" for side in game.sides)
            game.say(f"Set-up: {starters}; {first} goes first")
        turns.begin(game, first, mulligan)
        side = first
        while side is not studied or studied.turns < max_turns:
            turns.take_turn(game, side)
            side = side.opponent
        game.end(Ending.TURN_LIMIT)
    if game.active is studied and studied.turns:
        turns.record_turn(game, studied)
    return game.record


class WizardsTable(Table):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._seats = Seat.of(setup.deck, setup.errata), Seat.of(setup.opponent, setup.errata)

    def play(
        self,
        players: tuple[Player, Player],
        seed: int | str,
        first: int = 0,
        narrator: Narrator | None = None,
        viewer: int | None = None,
    ) -> GameRecord:
        game = new_game(self._seats, players, seed, narrator, viewer)
        return play_out(game, game.sides[first], self._setup.mulligan, self._setup.max_turns)


class WizardsRulebook(Rulebook):
    def describe(self, card: Card) -> CardText:
        return describe(_face(card))

    def table(self, setup: Setup) -> Table:
        return WizardsTable(setup)

    def pilot(self) -> Player:
        return Pilot()

    def goldfish(self) -> Player:
        return Goldfish()

    def curve_turn(self, card: Card, first: bool) -> int | None:
        # One Action for each Lesson, and then one for the card.
        return None if card.cost is None else ceil((card.cost + 1) / ACTIONS_PER_TURN)


RULEBOOK = WizardsRulebook()
