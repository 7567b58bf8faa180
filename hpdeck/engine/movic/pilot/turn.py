"""Rules of thumb for the main phase: the move to make, and the moves that are worth trying."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.movic.pilot import combat, spending
from hpdeck.engine.movic.pilot.finishing import may_add_hits, may_win
from hpdeck.engine.movic.pilot.spending import AFTER_ATTACKS, Spend
from hpdeck.engine.movic.pilot.study import Study
from hpdeck.engine.movic.pilot.worth import GAME, MAIN_SLOTS, Worth
from hpdeck.engine.movic.rules.duel import Attack
from hpdeck.engine.movic.rules.moves import Activate, Play
from hpdeck.engine.movic.state import Side
from hpdeck.engine.movic.terms import MAIN

_DOUBT: Final = 0.1
"""A move that seems to lose less than this is still tried."""


def _holds_back(worth: Worth, study: Study, side: Side) -> bool:
    """Whether the last hit on a goldfish must wait for the goal."""
    return study.has_goal and worth.racing and not side.opponent.life and study.pursues_goal(side)


def _next_runner(worth: Worth, side: Side, moves: Sequence[object]) -> int | None:
    """The next lone attack on the Partner. A Character that rests an ally to attack again waits for the others."""
    found, turn = None, side.game.turn
    for position, move in enumerate(moves):
        if isinstance(move, Attack) and len(move.attackers) == 1 and move.attackers[0].may_attack_partner(turn):
            if not worth.traits[move.attackers[0].card].attacks_again:
                return position
            found = position
    return found


def _order(spend: Spend) -> tuple[int, float]:
    return spend.stage, -spend.gain


def best_move(worth: Worth, study: Study, side: Side, moves: Sequence[object]) -> int:
    attacking = isinstance(moves[-2], Attack) and not _holds_back(worth, study, side)
    if attacking and (worth.racing or combat.hits_short(worth, side) <= 0):
        runner = _next_runner(worth, side, moves)
        if runner is not None:
            return runner
    spends = [spend for spend in spending.weigh(worth, side, moves, study.wanted(side)) if spend.gain > 0]
    chosen = spending.best_set(worth, side, spends, side.mp) if spends else ()
    spend = min(chosen, key=_order) if chosen else None
    if attacking and not worth.racing and not (spend and spend.stage != AFTER_ATTACKS):
        runner = _next_runner(worth, side, moves) if spend and spend.gain > GAME / 2 else None
        if runner is not None:
            return runner
        bands = [(position, move.attackers) for position, move in enumerate(moves) if isinstance(move, Attack)]
        prospects = combat.weigh_attacks(worth, side, bands)
        if prospects and max(prospects).gain > 0:
            return max(prospects).position
    return spend.position if spend else len(moves) - 1


def sensible_moves(worth: Worth, study: Study, side: Side, moves: Sequence[object]) -> list[int]:
    """Unless a win is near, a Character that has room is played before any attack, which halves the lines to try."""
    near_win, attacking = may_win(worth, side), not _holds_back(worth, study, side)
    if worth.racing and attacking and not near_win:
        runner = _next_runner(worth, side, moves)
        if runner is not None:
            return [runner]
    found: dict[int, float] = {}
    for spend in spending.weigh(worth, side, moves, study.wanted(side)):
        move = moves[spend.position]
        doubtful = not worth.racing and not (isinstance(move, Play) and move.zone and not spend.slots)
        if spend.gain > -_DOUBT * doubtful or (near_win and _may_help(worth, side, move)):
            found[spend.position] = spend.gain
            fits = spend.slots and len(side.main) < MAIN_SLOTS and spend.mp <= side.mp
            if fits and spend.gain > 0 and spend.stage != AFTER_ATTACKS and not near_win:
                attacking = False
    attacks = [
        position
        for position, move in enumerate(moves if attacking else ())
        if isinstance(move, Attack)
        and (len(move.attackers) == 1 or combat.band_is_needed(worth, move.attackers, side.opponent))
    ]
    return attacks + sorted(found, key=found.__getitem__, reverse=True) or [len(moves) - 1]


def _may_help(worth: Worth, side: Side, move: object) -> bool:
    """Whether a move might be part of a win this turn."""
    if isinstance(move, Play):
        return (move.zone is MAIN or move.zone is None) and may_add_hits(worth, side, move.card)
    return not (isinstance(move, Activate) and any(effect.ap > 0 for effect in move.ability.profile.aimed))
