"""Searching the lines of one turn. Each game gives the search a policy and an evaluation."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from typing import Final, NamedTuple

from hpdeck.engine.choices import DONE, MOVE, Choice
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameState, Snapshot
from hpdeck.engine.trials import ALL, Answers, Line, Step, Trials

_SETTLED: Final = 1e-6
"""Off a line's score for each answer, so that the shorter of two equal lines is played."""
_WORTH_REOPENING: Final = 0.01
"""A state is searched on again only if another order of moves reaches it with this much more."""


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
    finishing: int = 0
    """More trials, for the lines from which the evaluation says that a win may still be reached."""
    doubt: float = 0.0
    """If set, the search is selective: a move waits its turn by what it gained elsewhere in the turn, and an answer
    that the policy would not give is expected to do this much worse."""
    whole_turn: bool = True
    """If not, a nested choice is judged as its move ends, and the rest of the turn is searched only for a win."""
    allowance: int = 0
    """If set, the most trials for each of a game's turns on average, so that no deck can make a run crawl."""
    least_finishing: int = 0
    """What is left of `finishing` once the allowance is spent."""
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

    def insight(self, game: GameState, move: object) -> float:
        """What it adds to a move to be made only now, after cards have come to light that could change it."""
        return 0.0

    def finisher(self, game: GameState) -> "Evaluation | None":
        """If a win may be on the table, an evaluation for a search that comes first and looks for nothing else."""
        return None

    def policy(self, usual: Policy) -> Policy:
        """The seat's first guess at each choice in this search."""
        return usual

    def may_win(self, game: GameState) -> bool:
        """Whether the rest of the seat's turn may well win. Asked only of a search with `finishing` trials."""
        return True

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
    insight: float
    may_win: bool
    urgency: float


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
        self._goes_on = budget.whole_turn or not trials.nested
        self.tried = 0
        self._reached: dict[Hashable, tuple[float, int | None]] = {}
        """Each state's best score so far, and where its plan is among `_plans`."""
        self._gains: dict[Hashable, float] = {}
        """The most that each move has added to a line's urgency."""
        self._plans: list[Plan] = []
        self._win: Plan | None = None
        self._certain = False
        self._turn: int | None = None
        """The turn being planned, which a nested choice may only lead up to."""

    def run(self) -> Plan:
        trials = self._trials
        if trials.nested:
            self._try(None, 0, ())
        else:
            trials.deal(0)
            self._turn = self._game.turn
            self._reach((), True, 0.0)
        budget = self._budget
        while self._tasks and not self._win and (self.tried < budget.trials + budget.finishing or not self._plans):
            _, _, node, move, answers = heappop(self._tasks)
            if self.tried >= budget.trials and self._plans and node and not node.may_win:
                continue
            if move is not None:
                self._try(node, move, answers)
            elif node:
                self._expand(node)
        return self._win or self._best()

    def checked(self, plan: Plan) -> Plan:
        """A line that seems to win, after it has been played on every deal, unless it cannot fail."""
        return plan if plan is self._win and self._certain else self._play_on(plan)

    def runners_up(self) -> list[Plan]:
        """Every line that `run` tried, best first by its score as the turn ends."""
        return sorted([plan for plan in self._plans if plan.value > -math.inf], key=lambda plan: -plan.value)

    def _queue(self, urgency: float, node: _Node | None, move: int | None, answers: Answers) -> None:
        self._queued += 1
        heappush(self._tasks, _Task(-urgency, self._queued, node, move, answers))

    def _expand(self, node: _Node) -> None:
        game = self._game
        game.restore(node.snapshot)
        indexes = self._evaluation.moves(game, self._policy, Choice(self._seat, MOVE, "", node.moves))
        gains = [self._gains.get(game.likeness(node.moves[index])) if self._gains else None for index in indexes]
        for index, gain in zip(indexes, gains, strict=True):
            if gain is not None:
                self._queue(node.urgency + gain, node, index, ())
            elif node.moves[index] is not DONE and not self._win:
                self._try(node, index, ())

    def _try(self, node: _Node | None, move: int, answers: Answers) -> None:
        trials = self._trials
        self.tried += 1
        insight = 0.0
        if node:
            self._game.restore(node.snapshot)
            insight = 0.0 if node.sure else node.insight + self._evaluation.insight(self._game, node.moves[move])
            trials.try_move(node.moves, move, answers, node.sure)
        else:
            trials.try_answers(answers)
        others = trials.others
        steps = trials.steps
        urgency = self._reach((*node.line, *steps) if node else tuple(steps), trials.sure, insight)
        if node and self._budget.doubt:
            likeness = steps[0].likeness
            self._gains[likeness] = max(urgency - node.urgency, self._gains.get(likeness, -math.inf))
        for other in others:
            if other[-1] != ALL:
                self._queue(urgency - _SETTLED - self._budget.doubt, node, move, other)
            else:
                self._queue(math.inf if self._budget.finishing else urgency - _SETTLED, node, move, other)

    def _reach(self, line: Line, sure: bool, insight: float) -> float:
        """Take note of where a line has led, and return how promising it is."""
        game, evaluation = self._game, self._evaluation
        bonus = insight - _SETTLED * len(line)
        score = evaluation.score(game) + bonus
        if game.ending is not None or game.to_move() != self._seat:
            self._note(line, score, sure)
            return score
        urgency = score + evaluation.promise(game)
        key = game.key()
        best, planned = self._reached.get(key, (None, None))
        if best is not None and score <= best + _WORTH_REOPENING:
            return urgency
        if planned is not None:
            self._plans[planned] = self._plans[planned]._replace(value=-math.inf)
        moves = game.moves()
        self._reached[key] = score, len(self._plans) if moves[-1] is DONE and self._goes_on else None
        may_win = moves[0] is not DONE and self._budget.finishing > 0 and evaluation.may_win(game)
        goes_on = may_win or (moves[0] is not DONE and self._goes_on and self.tried < self._budget.trials)
        snapshot = game.save() if goes_on else None
        if moves[-1] is DONE or not self._goes_on:
            ended = line
            if len(moves) > 1 and sure and self._goes_on:
                ended = (*line, Step(MOVE, game.likeness(DONE), len(moves) - 1, DONE, sure))
            if self._budget.ends_every_line and moves[-1] is DONE:
                game.apply(DONE)
                before, score = score, evaluation.score(game) + bonus
                urgency += max(score - before, 0)
            self._note(ended, score, sure)
        if snapshot:
            # In a search for a win, what each first move opens up is looked at before any line is followed far.
            is_first = may_win and sum([step.kind == MOVE for step in line]) == 1
            node = _Node(snapshot, moves, line, sure, insight, may_win, urgency)
            self._queue(math.inf if is_first else urgency, node, None, ())
        return urgency

    def _note(self, line: Line, score: float, sure: bool) -> None:
        game = self._game
        plan = Plan(line, score, game.winner == self._seat and game.turn <= self._trials.turn + 1)
        certain = plan.wins and sure and game.turn == self._trials.turn
        if not self._win and (certain or score >= self._budget.enough):
            self._win, self._certain = plan, certain
        if self._goes_on or game.ending is not None or not any(step.kind == MOVE for step in line):
            self._plans.append(plan)

    def _best(self) -> Plan:
        budget = self._budget
        finalists = sorted(self._plans, key=lambda plan: -plan.value)[: budget.finalists]
        finalists = [plan for plan in finalists if plan.value > -math.inf]
        if len(finalists) > 1:
            return max((self._play_on(plan) for plan in finalists), key=lambda plan: plan.value)
        return finalists[0] if finalists else Plan((), -math.inf, False)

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
