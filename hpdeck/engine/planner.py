"""The pilot that looks ahead. It is the same for both games, each of which gives it a policy and an evaluation."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from typing import Final, NamedTuple

from hpdeck.engine.choices import DONE, MOVE, Choice
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameState, Snapshot
from hpdeck.engine.trials import Answers, Line, Step, Trials

_SETTLED: Final = 1e-6
"""Off a line's score for each answer, so that the shorter of two equal lines is played."""


class Budget(NamedTuple):
    """How far one search goes. It counts steps and never time, so a seed gives the same game on any machine."""

    trials: int
    """Moves tried."""
    finalists: int = 1
    """The best lines, which are then played on past the end of the turn."""
    deals: int = 1
    """Imagined deals on which each finalist is played."""
    turns: int = 0
    """More of the seat's own turns for which a finalist is played on, after the opponent's reply."""
    trust: float = 1.0
    """How much of a finalist's value comes from playing on; the rest is its score as the turn ends."""
    enough: float = float("inf")
    """A score so high that the first line to reach it is played."""
    ends_every_line: bool = False
    """Whether each line's turn is ended, to find wins that come before the opponent can move."""
    curiosity: float = 0.0
    """Added to a line for each move that it makes after a hidden card has come to light, when it could still change."""
    tries_guesses: bool = True
    """Whether a nested choice is answered in other ways even after a hidden card has come to light."""


class Evaluation:
    """What a state is worth to one seat."""

    @abstractmethod
    def prepare(self, game: GameState, choice: Choice) -> Budget:
        """Fix the scale for one search, from what the seat knows, and say how far that search should go."""

    @abstractmethod
    def score(self, game: GameState) -> float:
        """For a state between moves, or a finished game. In the seat's own turn, as if it made no more moves."""

    def promise(self, game: GameState) -> float:
        """What the rest of the seat's turn may add to the score. It only orders the search."""
        return 0.0

    def moves(self, game: GameState, policy: Policy, choice: Choice) -> list[int]:
        """The moves that the search tries."""
        return policy.rank(game, choice)


class Plan(NamedTuple):
    line: Line
    value: float
    wins: bool
    """Whether the line won on every deal that it was tried on, before the seat's next turn."""


class _Node(NamedTuple):
    """A point between moves in the seat's turn."""

    snapshot: Snapshot
    moves: Sequence[object]
    line: Line
    sure: bool


class _Task(NamedTuple):
    """A move to try again with other nested answers or, with no move, a node whose moves are all to be tried."""

    urgency: float
    number: int
    node: _Node | None
    move: int | None
    answers: Answers


class Search:
    """Best first through one turn, merging lines that reach the same state."""

    def __init__(self, trials: Trials, policy: Policy, evaluation: Evaluation, budget: Budget) -> None:
        self._trials, self._game, self._seat = trials, trials.game, trials.seat
        self._policy, self._evaluation, self._budget = policy, evaluation, budget
        self._tasks: list[_Task] = []
        self._queued = 0
        self._tried = 0
        self._reached: dict[Hashable, tuple[float, int | None]] = {}
        """Each state's best score so far, and where its plan is among `_plans`."""
        self._plans: list[Plan] = []
        self._win: Plan | None = None
        self._turn: int | None = None
        """The turn being planned, which a nested choice may only lead up to."""

    def run(self) -> Plan:
        trials = self._trials
        if trials.nested:
            self._try(None, 0, ())
        else:
            trials.deal(0)
            self._turn = self._game.turn
            self._reach((), True)
        while self._tasks and not self._win and (self._tried < self._budget.trials or not self._plans):
            _, _, node, move, answers = heappop(self._tasks)
            if move is not None:
                self._try(node, move, answers)
            elif node:
                self._expand(node)
        return self._win or self._best()

    def runners_up(self) -> list[Plan]:
        """Every line that `run` tried, best first by its score as the turn ends."""
        return sorted([plan for plan in self._plans if plan.value > -math.inf], key=lambda plan: -plan.value)

    def _queue(self, urgency: float, node: _Node | None, move: int | None, answers: Answers) -> None:
        self._queued += 1
        heappush(self._tasks, _Task(-urgency, self._queued, node, move, answers))

    def _expand(self, node: _Node) -> None:
        game = self._game
        game.restore(node.snapshot)
        for index in self._evaluation.moves(game, self._policy, Choice(self._seat, MOVE, "", node.moves)):
            if node.moves[index] is not DONE and not self._win:
                self._try(node, index, ())

    def _try(self, node: _Node | None, move: int, answers: Answers) -> None:
        trials = self._trials
        self._tried += 1
        if node:
            self._game.restore(node.snapshot)
            trials.try_move(node.moves, move, answers, node.sure)
        else:
            trials.try_answers(answers)
        others = trials.others
        urgency = self._reach((*node.line, *trials.steps) if node else tuple(trials.steps), trials.sure)
        for other in others:
            self._queue(urgency - _SETTLED, node, move, other)

    def _reach(self, line: Line, sure: bool) -> float:
        """Take note of where a line has led, and return how promising it is."""
        game, evaluation = self._game, self._evaluation
        bonus = -_SETTLED * len(line)
        if not sure and self._budget.curiosity:
            bonus += self._budget.curiosity * sum([step.kind == MOVE and not step.sure for step in line])
        score = evaluation.score(game) + bonus
        if game.ending is not None or game.to_move() != self._seat:
            self._note(line, score, sure)
            return score
        urgency = score + evaluation.promise(game)
        key = game.key()
        best, planned = self._reached.get(key, (None, None))
        if best is not None and score <= best + self._budget.curiosity / 2 + _SETTLED / 2:
            return urgency
        if planned is not None:
            self._plans[planned] = self._plans[planned]._replace(value=-math.inf)
        moves = game.moves()
        self._reached[key] = score, len(self._plans) if moves[-1] is DONE else None
        if moves[0] is not DONE:
            self._queue(urgency, _Node(game.save(), moves, line, sure), None, ())
        if moves[-1] is DONE:
            if len(moves) > 1 and sure:
                line = (*line, Step(MOVE, game.likeness(DONE), len(moves) - 1, DONE, sure))
            if self._budget.ends_every_line and self._ends_the_game(DONE):
                score = evaluation.score(game) + bonus
            self._note(line, score, sure)
        return urgency

    def _ends_the_game(self, move: object) -> bool:
        # A method of its own, or mypyc would take it that a game which was not over before the move is not over after.
        self._game.apply(move)
        return self._game.ending is not None

    def _note(self, line: Line, score: float, sure: bool) -> None:
        game = self._game
        plan = Plan(line, score, game.winner == self._seat and game.turn <= self._trials.turn + 1)
        if score >= self._budget.enough or (plan.wins and sure and game.turn == self._trials.turn):
            self._win = plan
        self._plans.append(plan)

    def _best(self) -> Plan:
        budget = self._budget
        finalists = sorted(self._plans, key=lambda plan: -plan.value)[: budget.finalists]
        finalists = [plan for plan in finalists if plan.value > -math.inf]
        if len(finalists) > 1:
            return max((self._play_on(plan) for plan in finalists), key=lambda plan: plan.value)
        return finalists[0]

    def _play_on(self, plan: Plan) -> Plan:
        trials, game, budget = self._trials, self._game, self._budget
        total, wins = 0.0, True
        for deal in range(budget.deals):
            trials.play_line(plan.line, deal)
            if self._turn is None:
                self._turn = game.turn - (game.to_move() != self._seat)
            trials.play_until(self._turn + 2)
            wins = wins and game.winner == self._seat and game.turn <= trials.turn + 1
            trials.play_until(self._turn + 2 + 2 * budget.turns)
            total += self._evaluation.score(game)
        value = budget.trust * total / budget.deals + (1 - budget.trust) * plan.value
        return Plan(plan.line, value - _SETTLED * len(plan.line), wins)


class Planner(Player):
    """Plans a turn, and keeps to the plan until something happens that it could not have known."""

    looks_ahead = True

    def __init__(self, seat: int, policies: Sequence[Policy], evaluation: Evaluation) -> None:
        """`policies` has one for each seat that has a player: the opponent is expected to play by theirs."""
        self._policies, self._policy, self._evaluation = policies, policies[seat], evaluation
        self._driver: Driver | None = None
        self._steps: list[Step] = []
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
        if choice.kind != MOVE and len(self._policy.rank(game, choice)) == 1:
            return [Plan((), 0.0, False)]
        budget = self._evaluation.prepare(game, choice)
        trials = Trials(driver, choice, self._policies, budget.tries_guesses)
        try:
            search = Search(trials, self._policy, self._evaluation, budget)
            return [search.run(), *search.runners_up()] if runners_up else [search.run()]
        finally:
            trials.close()
