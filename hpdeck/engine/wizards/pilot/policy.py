"""The Wizards pilot's rules of thumb: it takes whichever option the tables rate highest."""

from __future__ import annotations

import random
from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Final

from hpdeck.cards.games import WIZARDS
from hpdeck.engine.choices import DONE, MOVE, MULLIGAN, Choice
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameState
from hpdeck.engine.trials import ALL
from hpdeck.engine.wizards.abilities.movement import Move
from hpdeck.engine.wizards.abilities.naming import NameCard, NameType
from hpdeck.engine.wizards.abilities.selection import CardEffect
from hpdeck.engine.wizards.abilities.targets import AnyNumber, UpTo
from hpdeck.engine.wizards.nodes import Question
from hpdeck.engine.wizards.pilot.answers import hand_after, rate
from hpdeck.engine.wizards.pilot.appraisal import Appraisal
from hpdeck.engine.wizards.pilot.estimates import Estimates
from hpdeck.engine.wizards.rules.game import Opening, WizardsGame
from hpdeck.engine.wizards.rules.moves import PlayCard, UseAbility
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import HAND, INTO_DECK, NUMBER, ORDER, PASSWORD, PLAY

_BREADTH: Final = 3
_SAMPLE_HANDS: Final = 150
_OPENING_TURNS: Final = 8
_LONGEST_TURN: Final = 80
"""Steps after which free moves are taken to be going round in a circle."""
_FREE_MOVE: Final = 100
_WORTHWHILE: Final = 0.05


class WizardsPolicy(Policy):
    def __init__(self, appraisals: Sequence[Appraisal], seat: int) -> None:
        self._appraisals, self._seat = appraisals, seat
        self.breadth = _BREADTH
        """How many of a nested choice's options are worth trying."""

    def answer(self, game: GameState, choice: Choice) -> int:
        assert isinstance(game, Game)
        values = self._move_values(game, choice.options) if choice.kind == MOVE else self._nested_values(game, choice)
        return values.index(max(values))

    def rank(self, game: GameState, choice: Choice) -> list[int]:
        assert isinstance(game, Game)
        options, question = choice.options, choice.hint
        if choice.kind == MOVE:
            return _best_first(self._move_values(game, options))
        ranked = _best_first(self._nested_values(game, choice))
        effect = question.effect if isinstance(question, Question) else None
        # On an imagined deal, trying a guess would only fit it to cards that are not there.
        if choice.kind in (MULLIGAN, PASSWORD, ORDER) or isinstance(effect, (NameCard, NameType)):
            return ranked[:1]
        if choice.kind == NUMBER:
            return list(dict.fromkeys((ranked[0], len(options) - 1, 0, len(options) // 2)))
        if not isinstance(effect, CardEffect) or not isinstance(question, Question):
            return ranked[: self.breadth]
        if _hardly_matters(effect):
            return ranked[:1]
        tried = ranked[: max(self.breadth - len(question.picked), 1)]
        if choice.declinable:
            if len(options) - 1 not in tried:
                tried.append(len(options) - 1)
            if isinstance(effect.cards, (AnyNumber, UpTo)) and effect.cards.bounds(question.context)[1] > 2:
                return tried[:1] if question.picked else [tried[0], ALL, *tried[1:]]
        return tried

    def next_of_all(self, game: GameState, choice: Choice) -> int:
        effect = choice.hint.effect if isinstance(choice.hint, Question) else None
        takes_all = (
            isinstance(effect, CardEffect) and isinstance(effect.cards, AnyNumber) and not effect.cards.differing
        )
        return 0 if takes_all else self.answer(game, choice)

    def _nested_values(self, game: Game, choice: Choice) -> list[float]:
        side = game.sides[self._seat]
        if choice.kind == ORDER:
            return [1.0] + [0.0] * (len(choice.options) - 1)
        if choice.kind == MULLIGAN:
            return [float(self._hand_value(game, side, side.hand) < self._keeps_from(game, side)), 0.5]
        return rate(self._estimates(game, side, hand_after(side, choice.hint)), choice)

    def _estimates(self, game: Game, side: Side, hand: Sequence[Piece]) -> Estimates:
        return Estimates(game, self._appraisals, side, hand)

    def _move_values(self, game: Game, moves: Sequence[object]) -> list[float]:
        """For each Action that they take."""
        side = game.sides[self._seat]
        estimates = Estimates(game, self._appraisals, side, side.hand)
        values = []
        for move in moves:
            if type(move) is PlayCard:
                value, actions = estimates.playing(move.piece), move.actions
            elif type(move) is UseAbility:
                value, actions = estimates.using(move.hook), move.actions
            else:
                values.append(0.0 if move is DONE else estimates.drawing())
                continue
            if actions:
                values.append(value / actions)
            else:
                values.append(value + _FREE_MOVE if value > _WORTHWHILE and game.steps < _LONGEST_TURN else -1.0)
        return values

    def _hand_value(self, game: Game, side: Side, hand: Sequence[Piece]) -> float:
        appraisal = self._appraisals[self._seat]
        return appraisal.prospects[_OPENING_TURNS].holding(game, side, hand, 0, frozenset())

    def _keeps_from(self, game: Game, side: Side) -> float:
        appraisal = self._appraisals[self._seat]
        if appraisal.worst_keeper is None:
            # On a table of its own, so that the figure is the same whichever game first asks for it.
            decklists = [each.decklist for each in self._appraisals]
            blank = WizardsGame(game.seats, decklists, 0, game.max_turns, Opening(), game.catalogue)
            side, dealer = blank.sides[side.seat], random.Random(0)
            size = min(WIZARDS.opening_hand, len(side.cards))
            values = [self._hand_value(blank, side, dealer.sample(side.cards, size)) for _ in range(_SAMPLE_HANDS)]
            appraisal.worst_keeper = fmean(values) + appraisal.weights.mulligan * pstdev(values)
        return appraisal.worst_keeper


def _best_first(values: list[float]) -> list[int]:
    return sorted(range(len(values)), key=values.__getitem__, reverse=True)


def _hardly_matters(effect: CardEffect) -> bool:
    """The order of cards in a deck, and which go back into it, are not things that a score can tell apart."""
    return isinstance(effect, Move) and effect.to in INTO_DECK and not {HAND, PLAY}.intersection(effect.cards.zones)
