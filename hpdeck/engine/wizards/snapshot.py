"""Saving a Wizards game, and putting it back."""

from typing import TypeVar

from hpdeck.engine.state import Snapshot
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import DECK, DISCARD, HAND


class _SavedSide:
    __slots__ = ("side", "figures", "deck", "hand", "discard", "table")

    def __init__(self, side: Side) -> None:
        self.side = side
        self.figures = side.actions, side.actions_used, side.turns, side.knows, side.drawn, side.played
        self.deck, self.hand, self.discard = side.deck[:], side.hand[:], side.discard[:]
        self.table = side.play[:], side.creatures[:], side.power[:]

    def restore(self) -> None:
        side = self.side
        side.actions, side.actions_used, side.turns, side.knows, side.drawn, side.played = self.figures
        side.play[:], side.creatures[:], side.power[:] = self.table
        if side.deck != self.deck:
            _put_back(side.deck, self.deck, DECK)
        if side.hand != self.hand:
            _put_back(side.hand, self.hand, HAND)
        if side.discard != self.discard:
            _put_back(side.discard, self.discard, DISCARD)


def _put_back(pile: list[Piece], saved: list[Piece], zone: str) -> None:
    """Most moves only change the end of a pile, and the cards before that already know their zone."""
    size = len(pile) if len(pile) < len(saved) else len(saved)
    for piece in saved[size:] if pile[:size] == saved[:size] else saved:
        piece.zone = zone
    pile[:] = saved


class WizardsSnapshot(Snapshot):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._state = game
        self._sides = _SavedSide(game.sides[0]), _SavedSide(game.sides[1])
        self._figures = game.active, game.persons, game.entries, game.silenced, game.health_changed
        self._waiting = game.interrupting, game.pending[:], game.this_turn[:], game.last_turn
        self._triggers, self._personal = game.triggers.copy(), game.personal.copy()
        self._interrupts, self._rules, self._activated = (
            game.interrupts.copy(),
            game.rules.copy(),
            game.activated.copy(),
        )
        self._lasting = [(lasting, lasting.hooks) for lasting in game.lasting]
        self._tracked = game.tracked
        self._statuses = [
            (
                p,
                (p.zone, p.face, p.shape, p.controller, p.arrived, p.entry, p.damage, p.counters, p.marked),
                (p.named, p.under, p.host, p.face_down, p.finished, p.progress, p.hooks, p.used),
            )
            for p in game.tracked
        ]

    def restore(self) -> None:
        super().restore()
        game = self._state
        self._sides[0].restore()
        self._sides[1].restore()
        game.active, game.persons, game.entries, game.silenced, game.health_changed = self._figures
        game.interrupting, game.pending[:], this_turn, game.last_turn = self._waiting
        game.this_turn = this_turn[:]
        _refill(game.triggers, self._triggers)
        _refill(game.personal, self._personal)
        _refill(game.interrupts, self._interrupts)
        _refill(game.rules, self._rules)
        _refill(game.activated, self._activated)
        game.lasting.clear()
        for lasting, hooks in self._lasting:
            lasting.hooks = hooks
            game.lasting.append(lasting)
        if game.tracked is not self._tracked:
            # Any of these that was tracked then too is given its status back below.
            size = len(self._tracked)
            for piece in game.tracked[size:] if game.tracked[:size] == self._tracked else game.tracked:
                piece.clear()
            game.tracked = self._tracked
        for p, first, second in self._statuses:
            p.zone, p.face, p.shape, p.controller, p.arrived, p.entry, p.damage, p.counters, p.marked = first
            p.named, p.under, p.host, p.face_down, p.finished, p.progress, p.hooks, p.used = second


_Filed = TypeVar("_Filed")


def _refill(index: dict[object, _Filed], saved: dict[object, _Filed]) -> None:
    if index != saved:
        index.clear()
        index.update(saved)
