"""Searching the lines of one turn. Each game gives the search a policy and an evaluation."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from operator import attrgetter
from typing import Final, NamedTuple

from hpdeck.engine.choices import DONE, MOVE, Choice
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameState, Snapshot
from hpdeck.engine.trials import ALL, Answers, Line, Step, Trials

_SETTLED: Final = 1e-6
"""Off a line's score for each answer, so that the shorter of two equal lines is played."""
_WORTH_REOPENING: Final = 0.01
"""A state is searched on again only if another order of moves reaches it with this much more."""
_VALUE: Final = attrgetter("value")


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
    enough: float = math.inf
    """A score so high that the first line to reach it is played."""
    doubt: float = 0.0
    """If set, the search is selective: a move waits its turn by what it gained elsewhere in the turn, and an answer
    that the policy would not give is expected to do this much worse."""
    slack: float = math.inf
    """A turn's last move is not tried if it is expected to fall this far short of the best line so far."""
    whole_turn: bool = True
    """If not, a nested choice is judged as its move ends."""
    allowance: int = 0
    """If set, the most trials for each of a game's turns on average, so that no deck can make a run crawl."""
    tries_guesses: bool = True
    """Whether a nested choice is answered in other ways even after a hidden card has come to light."""


class WinSearch:
    """A search that comes before the usual one, and looks for nothing but a win before the seat's next turn."""

    def __init__(self, policy: Policy, most: int, allowance: int) -> None:
        self.policy = policy
        """The seat's first guess at each choice."""
        self.most, self.allowance = most, allowance
        """As a budget's `trials` and `allowance`."""
        self.tried = 0

    @abstractmethod
    def run(self, trials: Trials, most: int) -> Line | None: ...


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

    def finisher(self, game: GameState) -> WinSearch | None:
        """If a win may be on the table, a search for it."""
        return None

    def is_last_move(self, game: GameState, moves: Sequence[object]) -> bool:
        """Whether any of these moves is likely to leave the seat nothing more to do."""
        return False

    def moves(self, game: GameState, policy: Policy, choice: Choice) -> list[int]:
        """The moves that the search tries."""
        return policy.rank(game, choice)


class Plan:
    __slots__ = ("line", "value")

    def __init__(self, line: Line, value: float) -> None:
        self.line, self.value = line, value


class _Node:
    """A point between moves in the seat's turn."""

    __slots__ = ("snapshot", "moves", "line", "sure", "insight", "urgency", "is_last")

    def __init__(
        self, snapshot: Snapshot, moves: Sequence[object], line: Line, sure: bool, insight: float, urgency: float
    ) -> None:
        self.snapshot, self.moves, self.line = snapshot, moves, line
        self.sure, self.insight, self.urgency = sure, insight, urgency
        self.is_last = False


_Task = tuple[float, int, _Node | None, int | None, Answers]
"""Its place in the queue, a serial number, a node, and one of its moves with nested answers; or no move, for all."""


class Search:
    """Best first through one turn, merging lines that reach the same state."""

    def __init__(self, trials: Trials, policy: Policy, evaluation: Evaluation, budget: Budget) -> None:
        self._trials, self._game, self._seat = trials, trials.game, trials.seat
        self._policy, self._evaluation, self._budget = policy, evaluation, budget
        self._tasks: list[_Task] = []
        self._queued = 0
        self._goes_on = budget.whole_turn or not trials.nested
        self.tried = 0
        self._at: _Node | None = None
        """The node at which the game stands, if it needs no restoring."""
        self._reached: dict[Hashable, tuple[float, Plan | None]] = {}
        """Each state's best score so far, and the plan that ends there."""
        self._gains: dict[Hashable, float] = {}
        """The most that each move has added to a line's urgency."""
        self._plans: list[Plan] = []
        self._best_score = -math.inf
        self._win: Plan | None = None
        self._turn: int | None = None
        """The turn being planned, which a nested choice may only lead up to."""

    def run(self) -> Plan:
        trials, most = self._trials, self._budget.trials
        if trials.nested:
            self._try(None, 0, ())
        else:
            dealt = trials.deal(0)
            self._turn = self._game.turn
            self._reach((), True, 0.0, dealt)
        while self._tasks and not self._win and (self.tried < most or not self._plans):
            place, _, node, move, answers = heappop(self._tasks)
            if move is None:
                assert node
                self._expand(node)
            elif not (node and node.is_last and self._best_score + place > self._budget.slack):
                self._try(node, move, answers)
        return self._win or self._best()

    def runners_up(self) -> list[Plan]:
        """Every line that `run` tried, best first by its score as the turn ends."""
        return sorted([plan for plan in self._plans if plan.value > -math.inf], key=_VALUE, reverse=True)

    def _queue(self, urgency: float, node: _Node | None, move: int | None, answers: Answers) -> None:
        self._queued += 1
        heappush(self._tasks, (-urgency, self._queued, node, move, answers))

    def _go_to(self, node: _Node) -> None:
        if self._at is not node:
            node.snapshot.restore()
            self._at = node

    def _expand(self, node: _Node) -> None:
        game, moves = self._game, node.moves
        self._go_to(node)
        node.is_last, untried = self._evaluation.is_last_move(game, moves), []
        for index in self._evaluation.moves(game, self._policy, Choice(self._seat, MOVE, "", moves)):
            if self._gains and (gain := self._gains.get(game.likeness(moves[index]))) is not None:
                self._queue(node.urgency + gain, node, index, ())
            elif moves[index] is not DONE:
                untried.append(index)
        for index in untried:
            if not self._win:
                self._try(node, index, ())

    def _try(self, node: _Node | None, move: int, answers: Answers) -> None:
        trials, doubt = self._trials, self._budget.doubt
        self.tried += 1
        insight = 0.0
        if node:
            self._go_to(node)
            insight = 0.0 if node.sure else node.insight + self._evaluation.insight(self._game, node.moves[move])
            trials.try_move(node.moves, move, answers, node.sure)
        else:
            trials.try_answers(answers)
        self._at, steps = None, trials.steps
        urgency = self._reach((*node.line, *steps) if node else tuple(steps), trials.sure, insight)
        if node and doubt:
            likeness, gain = steps[0].likeness, urgency - node.urgency
            if gain > self._gains.get(likeness, -math.inf):
                self._gains[likeness] = gain
        for other in trials.others:
            self._queue(urgency - _SETTLED - (0.0 if other[-1] == ALL else doubt), node, move, other)

    def _reach(self, line: Line, sure: bool, insight: float, saved: Snapshot | None = None) -> float:
        """Take note of where a line has led, and return how promising it is."""
        game, evaluation = self._game, self._evaluation
        score = evaluation.score(game) + (insight - _SETTLED * len(line))
        if game.ending is not None or game.to_move() != self._seat:
            self._note(line, score, sure)
            return score
        urgency = score + evaluation.promise(game)
        if not self._goes_on:
            self._note(line, score, sure)
            return urgency
        moves, plan = game.moves(), None
        if moves[0] is DONE and self._budget.finalists == 1:
            # Nothing follows, and no second line is wanted, so it does not matter if the state is an old one.
            self._note(line, score, sure)
            return urgency
        key = game.key()
        if earlier := self._reached.get(key):
            if score <= earlier[0] + _WORTH_REOPENING:
                return urgency
            if earlier[1]:
                earlier[1].value = -math.inf
        if moves[-1] is DONE:
            # The search may stop before it has tried all that could follow, so unused promise is planned for afresh.
            ends = len(moves) > 1 and sure and not (line and urgency > score)
            plan = self._note((*line, Step(MOVE, DONE, len(moves) - 1, DONE, sure)) if ends else line, score, sure)
        self._reached[key] = score, plan
        if moves[0] is not DONE and self.tried < self._budget.trials:
            self._at = _Node(saved or game.save(), moves, line, sure, insight, urgency)
            self._queue(urgency, self._at, None, ())
        return urgency

    def _note(self, line: Line, score: float, sure: bool) -> Plan:
        game, plan = self._game, Plan(line, score)
        certain = sure and game.winner == self._seat and game.turn == self._trials.turn
        if not self._win and (certain or score >= self._budget.enough):
            self._win = plan
        if score > self._best_score:
            self._best_score = score
        self._plans.append(plan)
        return plan

    def _best(self) -> Plan:
        finalists = self.runners_up()[: self._budget.finalists]
        if len(finalists) > 1:
            return max([self._play_on(plan) for plan in finalists], key=_VALUE)
        return finalists[0] if finalists else Plan((), -math.inf)

    def _play_on(self, plan: Plan) -> Plan:
        trials, game, budget = self._trials, self._game, self._budget
        total = 0.0
        for deal in range(budget.deals):
            trials.play_line(plan.line, deal)
            if self._turn is None:
                self._turn = game.turn - (game.to_move() != self._seat)
            trials.play_until(self._turn + 2 + 2 * budget.turns)
            total += self._evaluation.score(game)
        value = budget.trust * total / budget.deals + (1 - budget.trust) * plan.value
        return Plan(plan.line, value - _SETTLED * len(plan.line))
