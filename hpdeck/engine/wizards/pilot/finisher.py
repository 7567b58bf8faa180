"""Searching a turn for a win, where nothing counts but the opponent's deck."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from typing import Final, NamedTuple

from hpdeck.engine.choices import DONE
from hpdeck.engine.search import WinSearch
from hpdeck.engine.state import Snapshot
from hpdeck.engine.trials import ALL, Answers, Line, Trials
from hpdeck.engine.wizards.pilot.appraisal import Appraisal
from hpdeck.engine.wizards.pilot.foresight import Foresight
from hpdeck.engine.wizards.pilot.last_turn import LastTurnPolicy
from hpdeck.engine.wizards.rules.moves import UseAbility
from hpdeck.engine.wizards.state import Game

_COMBINED: Final = 100
"""For each move made of a combination that is all at hand."""
_LATER_PATIENCE, _LATER_TRIALS = 0.4, 0.15
"""The shares that are left to any search but the one for a turn's first move."""
_TRIALS_FOR_A_SURE_WIN: Final = 10
"""After one that may rest on luck."""
_TWICE_AS_PATIENT: Final = 50
"""With an opponent's deck of this size, since an estimate of more damage is further out."""


class Persistence(NamedTuple):
    """How long a win is looked for."""

    patience: float
    """The search stops when its best line's shortfall, times the square root of the trials so far, is more."""
    trials: int
    allowance: int
    """The most trials for each of a game's turns on average; 0 for no limit."""
    deals: int
    """Other deals on which a line must win too, if it could owe its win to luck."""


class _Point:
    """Between moves in the seat's turn."""

    __slots__ = (
        *("line", "sure", "left", "left_after", "at_hand", "best_blow", "combined"),
        *("actions", "possible_actions", "lasting", "progress", "urgency", "moves"),
    )

    def __init__(self, game: Game, foresight: Foresight, line: Line, sure: bool) -> None:
        reach = foresight.reach(game)
        self.line, self.sure = line, sure
        self.left = self.left_after = len(foresight.side.opponent.deck)
        """The opponent's deck now, and once the turn is over."""
        self.at_hand, self.best_blow = reach.damage_at_hand()
        self.combined = reach.combined()
        self.actions, self.possible_actions, self.lasting = foresight.side.actions, reach.actions, len(game.lasting)
        side = foresight.side
        self.progress = sum([piece.progress[side.seat] for piece in (*side.play, *side.opponent.play)])
        self.urgency = 0.0
        self.moves: dict[Hashable, int] = {}
        """Where each move that may be tried is among the legal ones, by its kind."""

    def improves_on(self, other: _Point) -> bool:
        return (
            self.left < other.left
            or self.left_after < other.left_after
            or self.at_hand > other.at_hand
            or self.best_blow > other.best_blow
            or self.actions > other.actions
            or self.lasting > other.lasting
            or self.progress > other.progress
            or self.combined > other.combined
        )


class _Node(NamedTuple):
    point: _Point
    snapshot: Snapshot
    moves: Sequence[object]


_Task = tuple[float, int, _Node | None, int | None, Answers, int]
"""A shortfall, a serial number, a node, one of its moves (or None, for all), nested answers, and how many tries in vain
the shortfall allows for."""


class Finisher(WinSearch):
    """Best first by the damage dealt and at hand. A move that brings a win no nearer is put off."""

    def __init__(
        self, game: Game, appraisals: Sequence[Appraisal], foresight: Foresight, persistence: Persistence
    ) -> None:
        seat = foresight.side.seat
        super().__init__(LastTurnPolicy(appraisals, seat), persistence.trials, persistence.allowance)
        self._game, self._foresight, self._persistence = game, foresight, persistence
        self._appraisal, self._weights = appraisals[seat], appraisals[seat].weights
        self._ends_every_line = foresight.reach(game).may_win_unasked()
        self._tasks: list[_Task] = []
        self._queued = 0
        self._reached: dict[Hashable, float] = {}
        """Each state's urgency."""
        self._gains: dict[Hashable, float] = {}
        """The most that each kind of move has added to a line's urgency."""
        self._helpful: set[Hashable] = set()
        self._damaging: set[Hashable] = set()
        self._in_vain: Counter[Hashable] = Counter()
        """The other nested answers that have been tried since each kind of move last did better."""
        self._win: Line | None = None

    def run(self, trials: Trials, most: int) -> Line | None:
        game, side, max_turns = self._game, self._foresight.side, self._game.max_turns
        self._trials, self._limit = trials, most
        if side.opponent.is_goldfish:
            # Ending the turn would otherwise play on into the next one.
            game.max_turns = side.turns
        try:
            self._search()
        finally:
            game.max_turns = max_turns
        return self._win

    def _search(self) -> None:
        trials, side = self._trials, self._foresight.side
        patience = self._persistence.patience * (1 + len(side.opponent.deck) / _TWICE_AS_PATIENT)
        if trials.nested or side.actions_used:
            patience, self._limit = patience * _LATER_PATIENCE, min(self._limit, int(self.most * _LATER_TRIALS))
        if trials.nested:
            self._try(None, 0, ())
        else:
            self._reach((), True, None, None, trials.deal(0))
        while self._tasks and self.tried < self._limit:
            shortfall, _, node, move, answers, allowed_for = heappop(self._tasks)
            if shortfall * math.sqrt(self.tried) > patience:
                return
            if move is None:
                assert node
                self._expand(node)
                continue
            in_vain = self._in_vain[self._kind(node.moves[move])] if node and answers and answers[-1] != ALL else 0
            if in_vain > allowed_for:
                self._queue(-shortfall - self._weights.in_vain * (in_vain - allowed_for), node, move, answers, in_vain)
            else:
                self._try(node, move, answers)

    def _queue(self, urgency: float, node: _Node | None, move: int | None, answers: Answers, in_vain: int = 0) -> None:
        self._queued += 1
        heappush(self._tasks, (-urgency, self._queued, node, move, answers, in_vain))

    def _kind(self, move: object) -> Hashable:
        """The same for an ability whichever copy of its card has it."""
        return move.hook.ability if type(move) is UseAbility else self._game.likeness(move)

    def _expand(self, node: _Node) -> None:
        for kind, index in node.point.moves.items():
            if not self._limit:
                return
            if kind in self._gains and kind not in self._damaging:
                # A move that was bad elsewhere in the turn may be the very one here.
                self._queue(node.point.urgency + max(self._gains[kind], -self._weights.idle_move), node, index, ())
            else:
                self._try(node, index, ())

    def _try(self, node: _Node | None, move: int, answers: Answers) -> None:
        trials = self._trials
        self.tried += 1
        if node:
            before, kind = node.point, self._kind(node.moves[move])
            self._game.restore(node.snapshot)
            trials.try_move(node.moves, move, answers, before.sure)
            others = trials.others
            urgency = self._reach((*before.line, *trials.steps), trials.sure, before, kind)
            if urgency - before.urgency > self._gains.get(kind, -math.inf):
                self._gains[kind], self._in_vain[kind] = urgency - before.urgency, 0
            elif answers:
                self._in_vain[kind] += 1
            urgency = max(urgency, before.urgency)
        else:
            trials.try_answers(answers)
            others = trials.others
            urgency = self._reach(tuple(trials.steps), trials.sure, None, None)
        self._queue_others(urgency - self._weights.finishing_doubt, node, move, others)

    def _queue_others(self, urgency: float, node: _Node | None, move: int, others: Sequence[Answers]) -> None:
        for other in others:
            self._queue(math.inf if other[-1] == ALL else urgency, node, move, other)

    def _reach(
        self, line: Line, sure: bool, before: _Point | None, kind: Hashable, saved: Snapshot | None = None
    ) -> float:
        """Take note of where a line has led, and return how promising it is."""
        game, foresight, weights = self._game, self._foresight, self._weights
        if game.ending is not None or game.turn != foresight.turn:
            self._claim(line, sure)
            self._damaging.add(kind)
            return before.urgency - weights.idle_move if before else -weights.idle_move
        moves = game.moves()
        ends = moves[-1] is DONE and (self._ends_every_line or foresight.wins_by_the_draw(game))
        if moves[0] is DONE and not ends:
            return self._dead_end(before, kind)
        key = game.key()
        if key in self._reached:
            return self._reached[key]
        point = _Point(game, foresight, line, sure)
        for index in foresight.moves(moves):
            if moves[index] is not DONE:
                point.moves[self._kind(moves[index])] = index
        node = _Node(point, saved or game.save(), moves)
        others = self._end_turn(point, moves) if ends else ()
        point.urgency = weights.at_hand * min(point.at_hand, point.left) - point.left_after
        point.urgency += weights.finishing_hope * point.possible_actions + _COMBINED * point.combined
        is_first = before is None or not before.line
        if before and self._is_idle(kind, before, point):
            point.urgency, is_first = point.urgency - weights.idle_move, False
        # What each first move opens up is looked at before any line is followed far.
        self._queue(math.inf if is_first else point.urgency, node, None, ())
        self._queue_others(-point.left_after, node, len(moves) - 1, others)
        self._reached[key] = point.urgency
        return point.urgency

    def _dead_end(self, before: _Point | None, kind: Hashable) -> float:
        left = len(self._foresight.side.opponent.deck)
        if before and left < before.left:
            self._damaging.add(kind)
            self._helpful.add(kind)
            return -left
        return -left - self._weights.idle_move

    def _is_idle(self, kind: Hashable, before: _Point, after: _Point) -> bool:
        """Whether a move neither helped nor made way for one that might. Takes note if it did help."""
        if after.left < before.left:
            self._damaging.add(kind)
        if after.improves_on(before):
            self._helpful.add(kind)
            return False
        opened = [other for other in after.moves if other not in before.moves]
        return all(other in self._gains and other not in self._helpful for other in opened)

    def _end_turn(self, point: _Point, moves: Sequence[object]) -> Sequence[Answers]:
        """Return the other ways to answer what is asked on the way."""
        trials = self._trials
        trials.try_move(moves, len(moves) - 1, (), point.sure)
        point.left_after, others = len(self._foresight.side.opponent.deck), trials.others
        self._claim((*point.line, *trials.steps), trials.sure)
        return others

    def _claim(self, line: Line, sure: bool) -> None:
        if not self._has_won():
            return
        if sure:
            self._win, self._limit = line, 0
        elif self._win is None and self._wins_on_other_deals(line):
            self._win, self._limit = line, min(self._limit, self.tried + _TRIALS_FOR_A_SURE_WIN)

    def _wins_on_other_deals(self, line: Line) -> bool:
        for deal in range(self._persistence.deals):
            self.tried += 1
            self._trials.play_line(line, deal + 1)
            self._trials.play_until(self._foresight.turn + 2)
            if not self._has_won():
                return False
        return True

    def _has_won(self) -> bool:
        game, side = self._game, self._foresight.side
        return game.winner == side.seat and game.turn <= self._foresight.turn + 1 and self._appraisal.is_goal_met(side)
