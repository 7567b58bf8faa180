"""How a player's turn ended, for the recorder."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.record import TurnRecord
from hpdeck.engine.wizards.rules.playing import COST_CHANGES, affordable, has_lesson_type
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import TOTAL


def record_turn(game: Game, side: Side, turn: TurnRecord) -> None:
    power = game.power(side)
    turn.resources = total = power[TOTAL]
    turn.in_play = len([piece for piece in side.play if not piece.face.is_lesson]) - 1
    turn.held = [piece.face.id for piece in side.hand]
    repriced = not COST_CHANGES.isdisjoint(game.rules)
    stuck = [
        piece
        for piece in side.hand
        if (lesson := piece.face.lesson) is not None
        and (
            not affordable(game, side, piece, power)
            if repriced or piece.face.reprices_itself
            else piece.face.power_needed > total or not power[lesson]
        )
    ]
    if stuck:
        turn.unaffordable = [piece.face.id for piece in stuck]
        turn.shortage = _shortage(game, side, stuck, power)


def _shortage(game: Game, side: Side, stuck: Sequence[Piece], power: Sequence[int]) -> str | None:
    lessons = [piece.face for piece in side.hand if piece.face.is_lesson]
    for piece in stuck:
        needed = piece.face.lesson
        if needed is None or power[needed] or has_lesson_type(game, side, piece, power):
            continue
        # An Advanced Lesson that provides nothing can still fetch the type.
        if not any(not face.provides or face.provides[0][0] == needed for face in lessons):
            return "type"
    return None if lessons else "amount"
