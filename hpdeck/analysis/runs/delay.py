"""How far a deck holds its opponent back: the same games, played again with the deck making no move."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Self

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.intervals import Difference
from hpdeck.engine.record import GameRecord

REPLAY_EVERY = 4
"""One game in so many is played again, which is enough to show a lock and adds little to a run."""
_LAST_TURN = 15
_FEWEST_PAIRS = 10
_LEAST_SHARE_OF_PAIRS = 0.5

Pairs = Counter[tuple[int, int]]


@dataclass(frozen=True)
class DelayedTurn:
    """The opponent at the end of one of its turns: `before` left alone, and `after` against the deck."""

    turn: int
    games: int
    resources: Difference
    plays: Difference
    """Cards played so far."""


@dataclass(frozen=True)
class Delay:
    games: int
    """Played both ways."""
    turns: list[DelayedTurn]
    """Those that the opponent finished both ways in at least half of the games."""
    kill_turn: Difference | None
    """Over the `kill_games`. An opponent that never won counts as winning on its next turn, so this is a floor."""
    kill_games: int
    """Those that the opponent won when left alone, and that the deck had not already won by that turn."""


@dataclass
class DelayTally:
    games: int = 0
    resources: defaultdict[int, Pairs] = field(default_factory=lambda: defaultdict(Counter))
    plays: defaultdict[int, Pairs] = field(default_factory=lambda: defaultdict(Counter))
    kill_turns: Pairs = field(default_factory=Counter)

    def add(self, left_alone: GameRecord, opposed: GameRecord) -> None:
        self.games += 1
        for turn, (free, held) in enumerate(zip(_progress(left_alone), _progress(opposed), strict=False), 1):
            self.resources[turn][free[0], held[0]] += 1
            self.plays[turn][free[1], held[1]] += 1
        due, lasted, lost = len(left_alone.opponent_turns), len(opposed.opponent_turns), opposed.winner == 1
        if left_alone.winner == 1 and (lost or lasted >= due):
            self.kill_turns[due, lasted if lost else lasted + 1] += 1

    def merge(self, other: Self) -> None:
        self.games += other.games
        self.kill_turns.update(other.kill_turns)
        for turn in other.resources:
            self.resources[turn].update(other.resources[turn])
            self.plays[turn].update(other.plays[turn])

    def result(self) -> Delay | None:
        if self.games < _FEWEST_PAIRS:
            return None
        turns = [
            DelayedTurn(turn, pairs.total(), intervals.difference(pairs), intervals.difference(self.plays[turn]))
            for turn, pairs in sorted(self.resources.items())
            if pairs.total() >= _LEAST_SHARE_OF_PAIRS * self.games
        ]
        kills = self.kill_turns.total()
        return Delay(
            self.games, turns, intervals.difference(self.kill_turns) if kills >= _FEWEST_PAIRS else None, kills
        )


def _progress(record: GameRecord) -> list[tuple[int, int]]:
    """The opponent's resources and plays so far, turn by turn. Its last may have been cut short."""
    turns = record.opponent_turns[:-1][:_LAST_TURN]
    return list(zip((turn.resources for turn in turns), accumulate(len(turn.played) for turn in turns), strict=True))
