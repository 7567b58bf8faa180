"""How the games of a run ended, for the deck in seat 0."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from hpdeck.engine.record import Ending, GameRecord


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


@dataclass
class OutcomeTally:
    kill_turns: Counter[int] = field(default_factory=Counter)
    lost: int = 0
    undecided: Counter[Ending] = field(default_factory=Counter)
    first_loop: int | None = None
    """The number of the first game that looped."""

    def add(self, number: int, record: GameRecord) -> None:
        if record.winner == 0:
            self.kill_turns[len(record.turns)] += 1
        elif record.winner == 1:
            self.lost += 1
        else:
            self.undecided[record.ending] += 1
            if record.ending is Ending.LOOP:
                self.first_loop = self.first_loop or number

    def merge(self, other: Self) -> None:
        self.kill_turns.update(other.kill_turns)
        self.lost += other.lost
        self.undecided.update(other.undecided)
        self.first_loop = self.first_loop or other.first_loop

    def result(self) -> Outcomes:
        return Outcomes(
            won=self.kill_turns.total(),
            lost=self.lost,
            drawn=self.undecided[Ending.DRAWN],
            turn_limit=self.undecided[Ending.TURN_LIMIT],
            looped=self.undecided[Ending.LOOP],
        )
