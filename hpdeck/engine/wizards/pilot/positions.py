"""Positions from quick games, on which a study tries cards out."""

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from hpdeck.engine.choices import MOVE, Choice
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameOver, Snapshot
from hpdeck.engine.wizards.pilot.appraisal import Appraisal
from hpdeck.engine.wizards.pilot.policy import WizardsPolicy
from hpdeck.engine.wizards.rules.game import WizardsGame
from hpdeck.engine.wizards.rules.moves import settle
from hpdeck.engine.wizards.rules.playing import can_enter, play
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import HAND


class Position(NamedTuple):
    """A quick game as one of a seat's turns began."""

    game: WizardsGame
    snapshot: Snapshot
    seat: int
    power: int
    turn: int

    def enter(self, policies: Sequence[Policy]) -> tuple[WizardsGame, Side]:
        game = self.game
        game.restore(self.snapshot)
        game.answer = lambda choice: policies[choice.seat].answer(game, choice)
        return game, game.sides[self.seat]


def policies_for(appraisals: Sequence[Appraisal]) -> list[WizardsPolicy]:
    return [WizardsPolicy(appraisals, seat) for seat in range(len(appraisals))]


def play_until(game: WizardsGame, turn: int) -> None:
    while game.ending is None and game.turn < turn:
        play_move(game)


def play_move(game: WizardsGame) -> None:
    moves = game.moves()
    game.apply(moves[game.answer(Choice(game.to_move(), MOVE, "", moves))] if len(moves) > 1 else moves[0])


def spread_out(positions: Sequence[Position], power: int, count: int) -> Sequence[Position]:
    """Positions from all the games, with about that much Power if there are enough such."""
    fitting = [position for position in positions if position.power >= power - 1]
    if len(fitting) < count:
        return sorted(positions, key=lambda position: -position.power)[:count]
    return [fitting[index * len(fitting) // count] for index in range(count)]


def force_play(game: WizardsGame, side: Side, piece: Piece) -> bool:
    """Play a card that is in no deck as if from the hand, for no Power or Actions, if the rules otherwise allow it."""
    piece.zone = HAND
    side.hand.append(piece)
    if not can_enter(game, side, piece, True):
        side.hand.remove(piece)
        return False
    with contextlib.suppress(GameOver):
        play(game, side, (piece,), piece.face.actions, None)
        settle(game)
    return True


def thoroughness(appraisal: Appraisal) -> int:
    """A goldfish study is twice the size: its games cost half as much, and no run needs a field of them."""
    return 1 if appraisal.opposed else 2
