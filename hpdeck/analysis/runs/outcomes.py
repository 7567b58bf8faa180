"""How the games of a run ended, for the deck in seat 0."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from typing import Literal, Self

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions
from hpdeck.engine.record import Ending, GameRecord

Ahead = Literal["deck", "opponent"] | None


@dataclass(frozen=True)
class Outcomes:
    """Numbers of games. Every game is in exactly one."""

    won: int
    lost: int
    drawn: int
    turn_limit: int
    looped: int
    """Stopped in a turn that would not end."""

    @property
    def games(self) -> int:
        return self.won + self.lost + self.drawn + self.turn_limit + self.looped

    def ahead(self, comparisons: int = 1) -> Ahead:
        """Which side won more of the decided games than chance explains, in a table of so many matchups."""
        lead = (self.won - self.lost) / sqrt(self.won + self.lost or 1)
        if abs(lead) <= intervals.threshold(comparisons):
            return None
        return "deck" if lead > 0 else "opponent"


@dataclass(frozen=True)
class MatchupResult:
    """The games against one opponent."""

    name: str
    games: int
    win_rate: Estimate
    outcomes: Outcomes
    going_first: Outcomes
    going_second: Outcomes
    ahead: Ahead


@dataclass
class OutcomeTally:
    kill_turns: Counter[int] = field(default_factory=Counter)
    lost: int = 0
    undecided: Counter[Ending] = field(default_factory=Counter)
    first_loop: int | None = None
    """The number of the first game that looped."""
    first_not_won: int | None = None

    def add(self, number: int, record: GameRecord) -> None:
        if record.winner == 0:
            self.kill_turns[len(record.turns)] += 1
            return
        self.first_not_won = self.first_not_won or number
        if record.winner == 1:
            self.lost += 1
        else:
            self.undecided[record.ending] += 1
            if record.ending is Ending.LOOP:
                self.first_loop = self.first_loop or number

    def merge(self, other: Self) -> None:
        self.kill_turns.update(other.kill_turns)
        self.lost += other.lost
        self.undecided.update(other.undecided)
        self.first_loop = min(filter(None, (self.first_loop, other.first_loop)), default=None)
        self.first_not_won = min(filter(None, (self.first_not_won, other.first_not_won)), default=None)

    def result(self) -> Outcomes:
        return Outcomes(
            won=self.kill_turns.total(),
            lost=self.lost,
            drawn=self.undecided[Ending.DRAWN],
            turn_limit=self.undecided[Ending.TURN_LIMIT],
            looped=self.undecided[Ending.LOOP],
        )


@dataclass
class FieldTally:
    """Outcomes by opponent and by whether the deck went second."""

    parts: defaultdict[tuple[int, bool], OutcomeTally] = field(default_factory=lambda: defaultdict(OutcomeTally))

    def add(self, number: int, record: GameRecord, opponent: int, second: bool) -> None:
        self.parts[opponent, second].add(number, record)

    def merge(self, other: Self) -> None:
        for key, part in other.parts.items():
            self.parts[key].merge(part)

    def total(self, opponents: Iterable[int] | None = None, seats: Iterable[bool] = (False, True)) -> OutcomeTally:
        total = OutcomeTally()
        for opponent in {opponent for opponent, _ in self.parts} if opponents is None else opponents:
            for second in seats:
                total.merge(self.parts.get((opponent, second), OutcomeTally()))
        return total

    def matchups(self, conditions: Conditions) -> list[MatchupResult]:
        results = []
        for index, opponent in enumerate(conditions.opponents):
            both, first, second = (self.total([index], seats).result() for seats in ([False, True], [False], [True]))
            rate, ahead = intervals.share(both.won, both.games), both.ahead(len(conditions.opponents))
            results.append(MatchupResult(opponent.name, both.games, rate, both, first, second, ahead))
        return results
