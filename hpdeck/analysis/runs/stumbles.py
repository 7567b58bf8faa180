"""Slow starts: how often a deck has them, why, and what they cost."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, Self

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.contrasts import Contrast, ResultMeasure, contrast
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.yardstick import Yardstick
from hpdeck.engine.record import GameRecord, TurnRecord

EARLY_TURNS = 5
IDLE_TURNS = 2
"""A game is a stumble if no card was played on so many of its early turns."""

Cause = Literal["amount", "type", "cost", "targets", "nothing"]


@dataclass(frozen=True)
class Stumbles:
    rate: Estimate
    causes: dict[Cause, float]
    """Shares of all games, highest first: too few resource cards, a missing Lesson type, cards too dear for so early a
    turn, cards that a goldfish gives nothing to do, or nothing in hand that the pilot chose to play."""
    missing_types: dict[str, float]
    """Lesson type -> share of all games that stumbled for want of it, highest first."""
    cost: Contrast | None


def whole_turns(record: GameRecord) -> list[TurnRecord]:
    """The turn that wins is cut short, so it says nothing of what could have been played on it."""
    return record.turns[:-1] if record.winner == 0 else record.turns


def idle_turns(record: GameRecord) -> list[TurnRecord]:
    return [turn for turn in whole_turns(record)[:EARLY_TURNS] if not turn.played]


@dataclass
class StumbleTally:
    scores: Counter[int] = field(default_factory=Counter)
    causes: Counter[Cause] = field(default_factory=Counter)
    missing_types: Counter[str] = field(default_factory=Counter)

    def add(self, record: GameRecord, score: int, yardstick: Yardstick) -> None:
        idle = idle_turns(record)
        if len(idle) < IDLE_TURNS:
            return
        self.scores[score] += 1
        # A tie goes to the later turn, by which a hand's lasting fault has shown.
        ((cause, _),) = Counter(_cause(turn, yardstick) for turn in reversed(idle)).most_common(1)
        self.causes[cause] += 1
        if cause == "type":
            self.missing_types.update({kind for turn in idle for kind in yardstick.missing_types(turn)})

    def merge(self, other: Self) -> None:
        for name, counts in vars(other).items():
            getattr(self, name).update(counts)

    def result(self, overall: Counter[int], measure: ResultMeasure) -> Stumbles:
        games = overall.total()
        return Stumbles(
            rate=intervals.share(self.scores.total(), games),
            causes=intervals.per_game(self.causes, games),
            missing_types=intervals.per_game(self.missing_types, games),
            cost=contrast(self.scores, overall, measure),
        )


def _cause(turn: TurnRecord, yardstick: Yardstick) -> Cause:
    if not set(turn.unaffordable) - yardstick.excused:
        return "nothing" if yardstick.undersold.isdisjoint(turn.held) else "targets"
    if not turn.shortage:
        return "cost"
    return "type" if turn.shortage == "type" and yardstick.missing_types(turn) else "amount"
