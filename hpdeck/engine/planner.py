"""The pilot that looks ahead. It is the same for both games, each of which gives it a policy and an evaluation."""

import math
from collections.abc import Sequence
from typing import Final

from hpdeck.engine.choices import MOVE, Choice
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.players import Policy
from hpdeck.engine.search import Evaluation, Plan, Search, WinSearch
from hpdeck.engine.trials import Line, Step, Trials

_TURNS_IN_HAND: Final = 2
"""A game starts with the allowance of so many turns."""
_FEWEST_TRIALS: Final = 10
_FEWEST_FOR_A_WIN: Final = 60


class _Ration:
    """The trials that one kind of search has made in a game."""

    def __init__(self) -> None:
        self._driver: Driver | None = None
        self.spent = 0

    def left(self, driver: Driver, allowance: int) -> int:
        if driver is not self._driver:
            self._driver, self.spent = driver, 0
        return allowance * (driver.game.turn // 2 + _TURNS_IN_HAND) - self.spent


class Planner(Player):
    """Plans a turn, and keeps to the plan until something happens that it could not have known."""

    looks_ahead = True

    def __init__(self, seat: int, policies: Sequence[Policy], evaluation: Evaluation) -> None:
        """`policies` has one for each seat that has a player: the opponent is expected to play by theirs."""
        self._policies, self._policy, self._evaluation = policies, policies[seat], evaluation
        self._driver: Driver | None = None
        self._steps: list[Step] = []
        self._planning, self._finishing = _Ration(), _Ration()
        self._winning: tuple[Driver, int] | None = None
        """The game and the turn in which it last found a win."""
        self._due = 0
        """The number of the decision that the next step answers."""

    def choose(self, driver: Driver, choice: Choice) -> int:
        index = None
        if self._steps and driver is self._driver and driver.decisions == self._due and self._steps[-1].sure:
            index = self._steps.pop().find(driver.game, choice)
        if index is None:
            self._steps = list(reversed(self.plans(driver, choice, False)[0].line))
            index = self._steps.pop().find(driver.game, choice) if self._steps else None
        self._driver, self._due = driver, driver.decisions + 1
        return self._policy.answer(driver.game, choice) if index is None else index

    def plans(self, driver: Driver, choice: Choice, runners_up: bool = True) -> list[Plan]:
        """The best line from an open choice, and then all that were tried. It is empty if the answer is obvious."""
        game = driver.game
        is_obvious = choice.kind != MOVE and len(self._policy.rank(game, choice)) == 1
        # In the midst of a winning line, the usual answer could throw the win away.
        finisher = None if is_obvious and self._winning != (driver, game.turn) else self._evaluation.finisher(game)
        if finisher and (line := self._finish(driver, choice, finisher)):
            self._winning = driver, game.turn
            return [Plan(line, math.inf)]
        return [Plan((), 0.0)] if is_obvious else self._search(driver, choice, runners_up)

    def _finish(self, driver: Driver, choice: Choice, finisher: WinSearch) -> Line | None:
        most = finisher.most
        if finisher.allowance:
            most = min(most, max(self._finishing.left(driver, finisher.allowance), _FEWEST_FOR_A_WIN))
        policies = list(self._policies)
        policies[choice.seat] = finisher.policy
        trials = Trials(driver, choice, policies, False)
        try:
            return finisher.run(trials, most)
        finally:
            trials.close()
            self._finishing.spent += finisher.tried

    def _search(self, driver: Driver, choice: Choice, runners_up: bool) -> list[Plan]:
        budget = self._evaluation.prepare(driver.game, choice)
        if budget.allowance:
            most = max(self._planning.left(driver, budget.allowance) // 2, _FEWEST_TRIALS)
            budget = budget._replace(trials=most) if most < budget.trials else budget
        trials = Trials(driver, choice, self._policies, budget.tries_guesses)
        search = Search(trials, self._policy, self._evaluation, budget)
        try:
            best = search.run()
            return [best, *search.runners_up()] if runners_up else [best]
        finally:
            trials.close()
            self._planning.spent += search.tried
