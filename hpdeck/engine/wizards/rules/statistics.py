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
    other_power = bool(game.rules) and repriced(game)
    held, stuck, unaffordable = [], [], []
    for piece in side.hand:
        face = piece.face
        held.append(face.id)
        if (lesson := face.lesson) is not None and (
            not affordable(game, side, piece, power)
            if other_power or face.reprices_itself
            else face.power_needed > total or not power[lesson]
        ):
            stuck.append(piece)
            unaffordable.append(face.id)
    turn.held = held
    if stuck:
        turn.unaffordable = unaffordable
        turn.shortage = _shortage(game, side, stuck, power)


def _shortage(game: Game, side: Side, stuck: Sequence[Piece], power: Sequence[int]) -> str | None:
    for piece in stuck:
        needed = piece.face.lesson
        if needed is None or power[needed] or _holds_lesson(side, needed):
            continue
        if not has_lesson_type(game, side, piece, power):
            return "type"
    return None if _holds_lesson(side, None) else "amount"


def _holds_lesson(side: Side, wanted: int | None) -> bool:
    for piece in side.hand:
        face = piece.face
        # An Advanced Lesson that provides nothing can still fetch the type.
        if face.is_lesson and (wanted is None or not face.provides or face.provides[0][0] == wanted):
            return True
    return False
