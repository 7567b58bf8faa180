"""Searching a Wizards turn for a win by brute force, with none of the pilot's judgement."""

from typing import NamedTuple

from hpdeck.engine.choices import DONE
from hpdeck.engine.state import Shuffler
from hpdeck.engine.wizards.rules.moves import PlayCard

MOST_MOVES = 1500
DEALS = 8
"""A line that wins on so many deals does not rest on luck."""


class Step(NamedTuple):
    move: object
    likenesses: list
    """Of the move, and then of each nested answer."""


def sure_win(game, start):
    """A line that wins before the player's next turn on every deal, if one is found."""
    for line in _winning_lines(game, start):
        if all(_wins(game, start, line, deal) for deal in range(1, DEALS)):
            return line
    return None


def _deal(game, start, deal):
    game.restore(start)
    game.redeal(game.active.seat, Shuffler(deal))
    return game.active, game.turn


def _winning_lines(game, start):
    """Those that win on the first deal, without playing a card that they have drawn."""
    side, turn = _deal(game, start, 0)
    drawn, seen = len(side.drawn), set()
    todo = [(game.save(), (), move, ()) for move in game.moves()]

    def attempt(snapshot, line, move, forced):
        game.restore(snapshot)
        given, step = [], Step(move, [game.likeness(move)])

        def answer(choice):
            if len(given) >= len(forced) and game.turn == turn:
                todo[:0] = [(snapshot, line, move, (*given, other)) for other in range(1, len(choice.options))]
            given.append(forced[len(given)] if len(given) < len(forced) else 0)
            step.likenesses.append(game.likeness(choice.options[given[-1]]))
            return given[-1]

        game.answer = answer
        game.apply(move)
        return (*line, step)

    for _ in range(MOST_MOVES):
        if not todo:
            break
        line = attempt(*todo.pop())
        if game.winner == side.seat and game.turn <= turn + 1:
            yield line
        elif game.ending is None and line[-1].move is not DONE and game.key() not in seen:
            seen.add(game.key())
            held, here = {piece.face for piece in side.hand if piece not in side.drawn[drawn:]}, game.save()
            moves = [move for move in game.moves() if type(move) is not PlayCard or move.piece.face in held]
            todo += [(here, line, move, ()) for move in moves]


def _wins(game, start, line, deal):
    """Where the deal does not offer the line's own nested answer, the first option is taken."""
    side, turn = _deal(game, start, deal)
    wanted = []

    def find(options):
        likeness = wanted.pop(0) if wanted else None
        return next((index for index, option in enumerate(options) if game.likeness(option) == likeness), None)

    game.answer = lambda choice: find(choice.options) or 0
    for step in line:
        wanted[:] = step.likenesses
        if game.ending is None and (index := find(moves := game.moves())) is not None:
            game.apply(moves[index])
    return game.winner == side.seat and game.turn <= turn + 1
