"""What a player may do in their turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Hook
from hpdeck.engine.wizards.nodes import Usable
from hpdeck.engine.wizards.rules.damage import bury
from hpdeck.engine.wizards.rules.playing import (
    actions_needed,
    affordable,
    can_enter,
    has_room,
    play,
    repriced,
    restricted,
    spend_actions,
    text_allows,
)
from hpdeck.engine.wizards.rules.zones import DRAW_BARS, can_draw, draw
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import ACTION_COST, BY_ACTION, CANT_DRAW_BY_ACTION, MUST_PLAY_FIRST, ONLY_DRAWS, TOTAL
from hpdeck.wording import counted

_DRAW_BARS: Final = DRAW_BARS | {CANT_DRAW_BY_ACTION}


DRAW: Final = Option("Draw a card")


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
    moves = _plays(game, side) if side.hand and (side.actions or side.plays_free) else []
    if side in game.activated:
        _add_uses(game, side, moves)
    rules = game.rules
    if side.actions and (
        not rules
        or _DRAW_BARS.isdisjoint(rules)
        or (can_draw(game, side) and not game.ruled(CANT_DRAW_BY_ACTION, side))
    ):
        moves.append(DRAW)
    if MUST_PLAY_FIRST in rules and not side.actions_used and (compelled := _compelled(game, side, moves)):
        return compelled
    moves.append(DONE)
    return moves


def _add_uses(game: Game, side: Side, moves: list[TurnMove]) -> None:
    left, no_targets = side.actions, len(side.opponent.play) == 1
    offered: list[object] = []
    for hook in game.activated[side]:
        ability = hook.ability
        if ability.actions > left or (ability.needs_target and no_targets):
            continue
        if (not hook.gates or hook.holds()) and ability.usable(hook.context):
            source = hook.context.source
            likeness = (ability, source.counters, len(source.under), id(source.named))
            if likeness not in offered:
                offered.append(likeness)
                moves.append(UseAbility(hook))


def can_use(hook: Hook[Usable], side: Side) -> bool:
    ability = hook.ability
    return bool(ability.actions <= side.actions and (not hook.gates or hook.holds()) and ability.usable(hook.context))


def _plays(game: Game, side: Side) -> list[TurnMove]:
    """`actions_needed`, `affordable` and `can_enter` for each card in the hand, with shortcuts for the usual cases."""
    power, rules = side.power, game.rules
    other_power = other_actions = barred = False
    if rules:
        power, barred = game.power(side), restricted(game, side)
        other_power, other_actions = repriced(game), ACTION_COST in rules
    total, left = power[TOTAL], side.actions
    no_targets = len(side.opponent.play) == 1
    plays: list[TurnMove] = []
    seen: set[Face] = set()
    for piece in side.hand:
        face = piece.face
        if face in seen or (face.needs_target and no_targets):
            continue
        if (lesson := face.lesson) is not None:
            if other_power or face.reprices_itself:
                if not affordable(game, side, piece, power):
                    continue
            elif face.power_needed > total or not power[lesson]:
                continue
        seen.add(face)
        actions = actions_needed(game, side, piece) if other_actions or face.free_if else face.actions
        if actions > left:
            continue
        if barred:
            if not can_enter(game, side, piece, actions > 0):
                continue
        elif not face.simple:
            if not face.always_fits and not has_room(game, side, piece, actions > 0):
                continue
            if not face.certain and not text_allows(game, side, piece):
                continue
        offer = piece.last_offer
        if offer is None or offer.actions != actions:
            offer = piece.last_offer = PlayCard(piece, actions)
        plays.append(offer)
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
    if type(move) is PlayCard:
        spend_actions(game, side, move.actions)
        play(game, side, (move.piece,), move.actions)
    elif type(move) is UseAbility:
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
    for lasting in game.lasting:
        if lasting.last < game.turn:
            expire(game, game.turn - 1)
            return
    if game.lasting:
        game.apply_silence()


def expire(game: Game, turn: int) -> None:
    for lasting in tuple(game.lasting):
        if lasting.last <= turn:
            lasting.end()
    game.apply_silence()
