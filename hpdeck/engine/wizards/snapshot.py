"""Saving a Wizards game, and putting it back."""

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
        if (side.play, side.creatures, side.power) != self.table:
            side.play[:], side.creatures[:], side.power[:] = self.table
        if side.deck != self.deck:
            _put_back(side.deck, self.deck, DECK)
        if side.hand != self.hand:
            _put_back(side.hand, self.hand, HAND)
        if side.discard != self.discard:
            _put_back(side.discard, self.discard, DISCARD)


def _put_back(pile: list[Piece], saved: list[Piece], zone: str) -> None:
    """Most moves only change the end of a pile, and the cards before that already know their zone."""
    pile[len(saved) :] = returned = saved[len(pile) :]
    if pile != saved:
        pile[:] = returned = saved
    for piece in returned:
        piece.zone = zone


class WizardsSnapshot(Snapshot):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._state = game
        self._sides = _SavedSide(game.sides[0]), _SavedSide(game.sides[1])
        self._figures = game.active, game.persons, game.entries, game.silenced, game.health_changed
        self._waiting = game.interrupting, game.pending[:], game.this_turn[:], game.last_turn
        self._indexes = list(map(dict.copy, game.indexes))
        self._lasting = [(lasting, lasting.hooks) for lasting in game.lasting] if game.lasting else []
        self._tracked = game.tracked
        self._statuses = [
            (
                p.zone, p.face, p.shape, p.controller, p.arrived, p.entry, p.damage, p.counters, p.marked,
                p.named, p.under, p.host, p.face_down, p.finished, p.progress, p.hooks, p.used,
            )
            for p in game.tracked
        ]  # fmt: skip

    def restore(self) -> None:
        super().restore()
        game = self._state
        self._sides[0].restore()
        self._sides[1].restore()
        game.active, game.persons, game.entries, game.silenced, game.health_changed = self._figures
        game.interrupting, game.pending[:], this_turn, game.last_turn = self._waiting
        game.this_turn = this_turn[:]
        if game.indexes != self._indexes:
            for index, saved in zip(game.indexes, self._indexes, strict=True):
                if index != saved:
                    index.clear()
                    index.update(saved)
        game.lasting.clear()
        for lasting, hooks in self._lasting:
            lasting.hooks = hooks
            game.lasting.append(lasting)
        if game.tracked is not self._tracked:
            size = len(self._tracked)
            only_added = game.tracked[:size] == self._tracked
            for piece in game.tracked[size:] if only_added else set(game.tracked).difference(self._tracked):
                piece.clear()
            game.tracked = self._tracked
        for at, p in enumerate(self._tracked):
            (
                p.zone, p.face, p.shape, p.controller, p.arrived, p.entry, p.damage, p.counters, p.marked,
                p.named, p.under, p.host, p.face_down, p.finished, p.progress, p.hooks, p.used,
            ) = self._statuses[at]  # fmt: skip
