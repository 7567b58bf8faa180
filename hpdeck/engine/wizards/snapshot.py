"""Saving a Wizards game, and putting it back."""

from operator import attrgetter
from typing import Final, TypeVar

from hpdeck.engine.state import Snapshot
from hpdeck.engine.wizards.state import Game, Side

_ZONE: Final = attrgetter("zone")


class _SavedSide:
    __slots__ = ("side", "figures", "piles", "zones")

    def __init__(self, side: Side) -> None:
        self.side = side
        self.figures = side.actions, side.actions_used, side.turns, side.knows, side.drawn, side.played
        self.piles = side.deck[:], side.hand[:], side.discard[:], side.play[:], side.creatures[:], side.power[:]
        self.zones: list[str] = list(map(_ZONE, side.cards))

    def restore(self) -> None:
        side = self.side
        side.actions, side.actions_used, side.turns, side.knows, side.drawn, side.played = self.figures
        side.deck[:], side.hand[:], side.discard[:], side.play[:], side.creatures[:], side.power[:] = self.piles
        for piece, zone in zip(side.cards, self.zones):  # noqa: B905 - they are as long as each other, and this is hot
            piece.zone = zone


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
                (p.face, p.shape, p.controller, p.arrived, p.entry, p.damage, p.counters, p.marked),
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
            for piece in game.tracked:
                if piece not in self._tracked:
                    piece.clear()
            game.tracked = self._tracked
        for p, first, second in self._statuses:
            p.face, p.shape, p.controller, p.arrived, p.entry, p.damage, p.counters, p.marked = first
            p.named, p.under, p.host, p.face_down, p.finished, p.progress, p.hooks, p.used = second


_Filed = TypeVar("_Filed")


def _refill(index: dict[object, _Filed], saved: dict[object, _Filed]) -> None:
    if index != saved:
        index.clear()
        index.update(saved)
