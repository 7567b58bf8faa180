"""Searching a turn for a win, where nothing counts but the opponent's deck."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.choices import MOVE, Choice
from hpdeck.engine.players import Policy
from hpdeck.engine.search import Budget, Evaluation
from hpdeck.engine.state import GameState
from hpdeck.engine.wizards.pilot.appraisal import Appraisal
from hpdeck.engine.wizards.pilot.estimates import Estimates
from hpdeck.engine.wizards.pilot.foresight import Foresight
from hpdeck.engine.wizards.pilot.policy import WizardsPolicy
from hpdeck.engine.wizards.pilot.reach import Reach
from hpdeck.engine.wizards.state import Game, Piece, Side

_WON: Final = 1000.0
_COMBINED: Final = 100
"""For each card played of a combination that is all at hand."""
_OVERKILL: Final = 0.15
"""The most that damage at hand counts for beyond the opponent's deck, as a share of that deck."""
_BREADTH: Final = 5
_NESTED_SHARE: Final = 4
"""A nested choice gets this many times fewer trials: the turn was searched before it came up."""


class _LastTurnEstimates(Estimates):
    """With no later turn to keep a card for."""

    def __init__(self, game: Game, appraisals: Sequence[Appraisal], side: Side, hand: Sequence[Piece]) -> None:
        super().__init__(game, appraisals, side, hand)
        self._reach = Reach(game, side, self.appraisal, hand, ())

    def want(self, piece: Piece) -> float:
        return self._reach.use_of(piece)

    def standing(self, piece: Piece) -> float:
        if piece.used and piece.face.persons and piece.controller is self.side:
            # A used-up card only keeps a fresh copy in the hand.
            for card in self.hand:
                if card.face is piece.face:
                    return -self.want(card)
        return super().standing(piece)


class _LastTurnPolicy(WizardsPolicy):
    def __init__(self, appraisals: Sequence[Appraisal], seat: int) -> None:
        super().__init__(appraisals, seat)
        self.breadth = _BREADTH

    def _estimates(self, game: Game, side: Side, hand: Sequence[Piece]) -> Estimates:
        return _LastTurnEstimates(game, self._appraisals, side, hand)


class Finisher(Evaluation):
    def __init__(self, appraisals: Sequence[Appraisal], foresight: Foresight, budget: Budget) -> None:
        self._appraisals, self._appraisal = appraisals, appraisals[foresight.side.seat]
        self._weights, self._foresight, self._budget = self._appraisal.weights, foresight, budget

    def policy(self, usual: Policy) -> Policy:
        return _LastTurnPolicy(self._appraisals, self._foresight.side.seat)

    def prepare(self, game: GameState, choice: Choice) -> Budget:
        assert isinstance(game, Game)
        share = 1 if choice.kind == MOVE else _NESTED_SHARE
        return self._budget._replace(
            trials=self._budget.trials // share,
            finishing=self._budget.finishing // share,
            enough=_WON / 2,
            ends_every_line=self._foresight.reach(game).may_win_unasked(),
            doubt=self._weights.finishing_doubt,
            tries_guesses=False,
        )

    def score(self, game: GameState) -> float:
        assert isinstance(game, Game)
        side = self._foresight.side
        if game.ending is not None:
            won = game.winner == side.seat and game.turn <= self._foresight.turn + 1
            return _WON if won and self._appraisal.is_goal_met(side) else -_WON
        if self._foresight.wins_by_the_draw(game) and self._appraisal.is_goal_met(side):
            return _WON - 1
        return -len(side.opponent.deck)

    def promise(self, game: GameState) -> float:
        assert isinstance(game, Game)
        reach, weights = self._foresight.reach(game), self._weights
        damage, left = reach.damage_at_hand(), len(self._foresight.side.opponent.deck)
        if damage > left:
            damage = left * (1 + _OVERKILL * (1 - left / damage))
        return weights.at_hand * damage + weights.finishing_hope * reach.actions + _COMBINED * reach.combined()

    def may_win(self, game: GameState) -> bool:
        assert isinstance(game, Game)
        return self._foresight.reach(game).is_near(self._weights.near)

    def moves(self, game: GameState, policy: Policy, choice: Choice) -> list[int]:
        assert isinstance(game, Game)
        return self._foresight.moves(choice) if self._foresight.reach(game).may_win() else []
