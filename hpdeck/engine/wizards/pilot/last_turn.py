"""The rules of thumb for a turn that is meant to win, with no later one to keep a card for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.wizards.pilot.appraisal import Appraisal
from hpdeck.engine.wizards.pilot.estimates import Estimates
from hpdeck.engine.wizards.pilot.policy import WizardsPolicy
from hpdeck.engine.wizards.pilot.reach import Reach
from hpdeck.engine.wizards.state import Game, Piece, Side

_BREADTH: Final = 8
_DECKED: Final = -100.0


class _LastTurnEstimates(Estimates):
    def __init__(self, game: Game, appraisals: Sequence[Appraisal], side: Side, hand: Sequence[Piece]) -> None:
        super().__init__(game, appraisals, side, hand)
        self._reach = Reach(game, side, self.appraisal, hand, ())

    def want(self, piece: Piece) -> float:
        use = self._reach.use_of(piece)
        if use and self._reach.actions:
            others = sum([card.face is piece.face and card is not piece for card in self.hand])
            if others >= self._reach.actions:
                return 0.0
        return use

    def life_change(self, cards: float, damage: float = 0) -> float:
        return _DECKED if len(self.side.deck) + cards < 1 else cards * self.weights.idle_life

    def standing(self, piece: Piece) -> float:
        if piece.used and piece.face.persons and piece.controller is self.side:
            # A used-up card only keeps a fresh copy in the hand.
            for card in self.hand:
                if card.face is piece.face:
                    return -self._reach.use_of(card)
        face = piece.face
        if piece.controller is self.side and not face.provides and not face.standing:
            return 0.0
        return super().standing(piece)


class LastTurnPolicy(WizardsPolicy):
    def __init__(self, appraisals: Sequence[Appraisal], seat: int) -> None:
        super().__init__(appraisals, seat)
        self.breadth = _BREADTH

    def _estimates(self, game: Game, side: Side, hand: Sequence[Piece]) -> Estimates:
        return _LastTurnEstimates(game, self._appraisals, side, hand)
