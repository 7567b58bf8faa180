"""Saving a game, and putting it back in place."""

from hpdeck.engine.movic.state import Game, Side
from hpdeck.engine.movic.terms import GONE
from hpdeck.engine.state import Snapshot


class _SavedSide:
    __slots__ = ("_side", "_hidden", "_open", "_fields", "_pieces")

    def __init__(self, side: Side) -> None:
        self._side = side
        self._hidden = side.deck, side.deck_known_to, side.hand, side.shown, side.life, side.tucked
        self._open = (
            side.discard, side.mp_field, side.mp_total, side.ready_mp, side.token, side.resolving, side.played,
            side.discounts, side.delayed, side.partner.rested,
        )  # fmt: skip
        self._fields = side.main, side.support, side.equipment, side.in_play, side.watchers
        self._pieces = [
            (one, one.zone, one.rested, one.ap, one.dp, one.cost, one.keywords, one.attacked, one.barred)
            for one in side.main + side.support + side.equipment
        ]

    def restore(self) -> None:
        side = self._side
        # A waiting trigger may refer to a piece that had left play when this was saved.
        for piece in side.main + side.support + side.equipment:
            piece.zone = GONE
        side.deck, side.deck_known_to, side.hand, side.shown, side.life, side.tucked = self._hidden
        (
            side.discard, side.mp_field, side.mp_total, side.ready_mp, side.token, side.resolving, side.played,
            side.discounts, side.delayed, side.partner.rested,
        ) = self._open  # fmt: skip
        side.main, side.support, side.equipment, side.in_play, side.watchers = self._fields
        for saved in self._pieces:
            one = saved[0]
            _, one.zone, one.rested, one.ap, one.dp, one.cost, one.keywords, one.attacked, one.barred = saved


class MovicSnapshot(Snapshot):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._movic = game
        self._one, self._other = _SavedSide(game.sides[0]), _SavedSide(game.sides[1])
        self._turn = game.active, game.in_end_phase, game.pending, game.used_this_turn, game.used_this_game
        self._changes = game.modifiers, game.modified, game.auras, game.pricing
        duel = game.duel
        self._duel = (duel, duel.attackers, duel.target, duel.block_settled) if duel else None

    def restore(self) -> None:
        super().restore()
        game = self._movic
        self._one.restore()
        self._other.restore()
        game.active, game.in_end_phase, game.pending, game.used_this_turn, game.used_this_game = self._turn
        game.modifiers, game.modified, game.auras, game.pricing = self._changes
        if self._duel:
            duel = game.duel = self._duel[0]
            _, duel.attackers, duel.target, duel.block_settled = self._duel
        else:
            game.duel = None
