"""The pilot that looks ahead. It is the same for both games, each of which gives it a policy and an evaluation."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.choices import MOVE, Choice
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.players import Policy
from hpdeck.engine.search import Budget, Evaluation, Plan, Search
from hpdeck.engine.trials import Step, Trials

_TURNS_IN_HAND: Final = 2
"""A game starts with the allowance of so many turns."""
_FEWEST_TRIALS: Final = 10


class Planner(Player):
    """Plans a turn, and keeps to the plan until something happens that it could not have known."""

    looks_ahead = True

    def __init__(self, seat: int, policies: Sequence[Policy], evaluation: Evaluation) -> None:
        """`policies` has one for each seat that has a player: the opponent is expected to play by theirs."""
        self._policies, self._policy, self._evaluation = policies, policies[seat], evaluation
        self._driver: Driver | None = None
        self._steps: list[Step] = []
        self._rationing: Driver | None = None
        self._spent = [0, 0]
        """The trials made in that driver's game: by the usual searches, and by those for a win."""
        self._winning: tuple[Driver, int] | None = None
        """The game and the turn in which it last found a win."""
        self._due = 0
        """The number of the decision that the next step answers."""

    def choose(self, driver: Driver, choice: Choice) -> int:
        index = None
        if self._steps and driver is self._driver and driver.decisions == self._due and self._steps[-1].sure:
            index = self._steps.pop().find(driver.game, choice)
        if index is None:
            self._steps = list(reversed(self.plan(driver, choice).line))
            index = self._steps.pop().find(driver.game, choice) if self._steps else None
        self._driver, self._due = driver, driver.decisions + 1
        return self._policy.answer(driver.game, choice) if index is None else index

    def plan(self, driver: Driver, choice: Choice) -> Plan:
        """The best line from an open choice. It is empty if the policy's answer needs no looking ahead."""
        return self.plans(driver, choice, False)[0]

    def plans(self, driver: Driver, choice: Choice, runners_up: bool = True) -> list[Plan]:
        """The best line, and then all that were tried."""
        game = driver.game
        is_obvious = choice.kind != MOVE and len(self._policy.rank(game, choice)) == 1
        # In the midst of a winning line, the usual answer could throw the win away.
        finisher = None if is_obvious and not self._is_winning(driver) else self._evaluation.finisher(game)
        if finisher and (plans := self._search(driver, choice, finisher, runners_up))[0].wins:
            self._winning = driver, game.turn
            return plans
        if is_obvious:
            return [Plan((), 0.0, False)]
        return self._search(driver, choice, self._evaluation, runners_up)

    def _is_winning(self, driver: Driver) -> bool:
        return self._winning == (driver, driver.game.turn)

    def _search(self, driver: Driver, choice: Choice, evaluation: Evaluation, runners_up: bool) -> list[Plan]:
        budget = evaluation.prepare(driver.game, choice)
        if budget.allowance:
            budget = self._rationed(driver, budget)
        policies = list(self._policies)
        policies[choice.seat] = evaluation.policy(self._policy)
        trials = Trials(driver, choice, policies, budget.tries_guesses)
        search = Search(trials, policies[choice.seat], evaluation, budget)
        try:
            best = search.run()
            if evaluation is not self._evaluation and best.value >= budget.enough:
                best = search.checked(best)
            return [best, *search.runners_up()] if runners_up else [best]
        finally:
            trials.close()
            self._spent[budget.finishing > 0] += search.tried

    def _rationed(self, driver: Driver, budget: Budget) -> Budget:
        if driver is not self._rationing:
            self._rationing, self._spent = driver, [0, 0]
        left = budget.allowance * (driver.game.turn // 2 + _TURNS_IN_HAND) - self._spent[budget.finishing > 0]
        if budget.finishing:
            return budget._replace(finishing=min(budget.finishing, max(left, budget.least_finishing)))
        return budget._replace(trials=min(budget.trials, max(left // 2, _FEWEST_TRIALS)))
