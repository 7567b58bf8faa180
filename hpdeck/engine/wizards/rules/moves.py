"""What a player may do in their turn."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.wizards.hooks import Hook
from hpdeck.engine.wizards.nodes import Usable
from hpdeck.engine.wizards.rules.damage import bury
from hpdeck.engine.wizards.rules.playing import (
    COST_CHANGES,
    RESTRICTIONS,
    actions_needed,
    affordable,
    can_enter,
    play,
    spend_actions,
)
from hpdeck.engine.wizards.rules.zones import DRAW_BARS, can_draw, draw
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import BY_ACTION, CANT_DRAW_BY_ACTION, MUST_PLAY_FIRST, ONLY_DRAWS, TOTAL
from hpdeck.wording import counted

_DRAW_BARS = DRAW_BARS | {CANT_DRAW_BY_ACTION}


DRAW = Option("Draw a card")


class PlayCard:
    __slots__ = ("piece", "actions")

    def __init__(self, piece: Piece, actions: int) -> None:
        self.piece = piece
        self.actions = actions

    def __repr__(self) -> str:
        return f"Play {self.piece} ({', '.join([*self.piece.face.summary, counted(self.actions, 'Action')])})"


class UseAbility:
    __slots__ = ("hook", "actions")

    def __init__(self, hook: Hook[Usable]) -> None:
        self.hook = hook
        self.actions = hook.ability.actions

    def __repr__(self) -> str:
        return f"{self.hook.context.source.printed}: {self.hook.ability.label()}"


TurnMove = PlayCard | UseAbility | Option


def legal_moves(game: Game, side: Side) -> list[TurnMove]:
    """One move for each different thing that the player can do now, then DONE unless they are made to act."""
    moves = _plays(game, side) if side.actions or side.plays_free else []
    if side in game.activated:
        offered = set()
        for hook in game.activated[side]:
            if hook.ability.actions > side.actions:
                continue
            source = hook.context.source
            likeness = (hook.ability, source.counters, len(source.under), id(source.named))
            if likeness not in offered and can_use(hook, side):
                offered.add(likeness)
                moves.append(UseAbility(hook))
    rules = game.rules
    if side.actions and (
        _DRAW_BARS.isdisjoint(rules) or (can_draw(game, side) and not game.ruled(CANT_DRAW_BY_ACTION, side))
    ):
        moves.append(DRAW)
    if MUST_PLAY_FIRST in rules and not side.actions_used and (compelled := _compelled(game, side, moves)):
        return compelled
    moves.append(DONE)
    return moves


def can_use(hook: Hook[Usable], side: Side) -> bool:
    ability = hook.ability
    return bool(ability.actions <= side.actions and (not hook.gates or hook.holds()) and ability.usable(hook.context))


def _plays(game: Game, side: Side) -> list[TurnMove]:
    power = game.power(side)
    total, left, rules = power[TOTAL], side.actions, game.rules
    repriced = rules and not COST_CHANGES.isdisjoint(rules)
    free = not rules or RESTRICTIONS.isdisjoint(rules)
    no_targets = len(side.opponent.play) == 1
    plays: list[TurnMove] = []
    for face, piece in {piece.face: piece for piece in side.hand}.items():
        if no_targets and face.needs_target:
            continue
        if repriced or face.reprices_itself:
            actions = actions_needed(game, side, piece)
            if actions > left or not affordable(game, side, piece, power):
                continue
        else:
            # The same test as above when nothing changes costs, which is most of the time.
            actions = face.actions
            if actions > left or (face.lesson is not None and (face.power_needed > total or not power[face.lesson])):
                continue
        if (free and face.simple) or can_enter(game, side, piece, actions > 0):
            plays.append(PlayCard(piece, actions))
    return plays


def _compelled(game: Game, side: Side, moves: Sequence[TurnMove]) -> list[TurnMove]:
    faces = [piece.face for piece in side.hand if game.ruled(MUST_PLAY_FIRST, side, piece)]
    forced: list[TurnMove] = [move for move in moves if isinstance(move, PlayCard) and move.piece.face in faces]
    if forced and game.ruled(ONLY_DRAWS, side):
        # Two cards claim the first Action, and by a ruling its player chooses between them.
        return list(moves)
    return forced and forced + [
        move for move in moves if not isinstance(move, Option) and not move.actions and move not in forced
    ]


def make(game: Game, side: Side, move: object) -> None:
    if isinstance(move, PlayCard):
        spend_actions(game, side, move.actions)
        play(game, side, (move.piece,), move.actions)
    elif isinstance(move, UseAbility):
        move.hook.ability.use(move.hook)
    else:
        spend_actions(game, side, 1)
        draw(game, side, 1, BY_ACTION)
    if game.pending or game.lasting or game.health_changed:
        settle(game)


def settle(game: Game) -> None:
    """Finish everything that the last card or ability set off."""
    while game.pending or game.health_changed:
        game.resolve_pending()
        if game.health_changed:
            bury(game)
    if game.lasting:
        expire(game, game.turn - 1)


def expire(game: Game, turn: int) -> None:
    for lasting in tuple(game.lasting):
        if lasting.last <= turn:
            lasting.end()
    game.apply_silence()
