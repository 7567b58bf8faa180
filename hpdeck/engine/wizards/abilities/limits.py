"""How often an ability may be used."""

from __future__ import annotations

from typing import Final

from hpdeck.engine.wizards.abilities.groups import THIS
from hpdeck.engine.wizards.abilities.movement import Move
from hpdeck.engine.wizards.nodes import Effect, Limit
from hpdeck.engine.wizards.terms import OPPONENT, YOU

ONCE_PER_TURN: Final = Limit("once per turn")
FIRST_TIME_IN_A_TURN: Final = Limit("the first time in a turn that")
ONCE_ON_YOUR_TURN: Final = Limit("once in {own} turn", YOU)
ONCE_ON_THEIR_TURN: Final = Limit("once in {rivals} turn", OPPONENT)
ONCE_PER_GAME: Final = Limit("once per game", per_game=True)


def works_once(effect: Effect, limit: Limit | None) -> bool:
    return bool(limit and limit.per_game) or consumes_source(effect)


def consumes_source(effect: Effect) -> bool:
    return any(isinstance(node, Move) and node.cards is THIS for node in effect.walk())
