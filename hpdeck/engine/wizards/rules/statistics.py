"""How a player's turn ended, for the recorder."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.record import TurnRecord
from hpdeck.engine.wizards.rules.playing import affordable, has_lesson_type, repriced
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import TOTAL


def record_turn(game: Game, side: Side, turn: TurnRecord) -> None:
    power = game.power(side) if game.rules else side.power
    turn.resources = total = power[TOTAL]
    in_play = -1
    for piece in side.play:
        if not piece.face.is_lesson:
            in_play += 1
    turn.in_play = in_play
    other_power = repriced(game)
    held, stuck = [], []
    for piece in side.hand:
        face = piece.face
        held.append(face.id)
        if (lesson := face.lesson) is not None and (
            not affordable(game, side, piece, power)
            if other_power or face.reprices_itself
            else face.power_needed > total or not power[lesson]
        ):
            stuck.append(piece)
    turn.held = held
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
