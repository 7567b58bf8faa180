"""What a game's result is worth, and how it differs between the games that had something and those that did not."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions
from hpdeck.engine.record import GameRecord

ResultMeasure = Literal["turns_to_win", "win_rate"]
Verdict = Literal["better", "worse", "undetected"]
VERDICTS: dict[int, Verdict] = {1: "better", -1: "worse", 0: "undetected"}
"""By what `gain` gives."""

MIN_GAMES_FOR_VERDICT = 30
"""A handful of games can all differ alike by chance, which would give an interval of no width."""


def result_measure(conditions: Conditions) -> ResultMeasure:
    """Speed is all that a goldfish can measure; against a real opponent, winning is what counts."""
    return "win_rate" if conditions.opponent else "turns_to_win"


def score(record: GameRecord, measure: ResultMeasure, max_turns: int) -> int:
    won = record.winner == 0
    if measure == "win_rate":
        return int(won)
    # Leaving out the games that were not won would reward a deck for failing in its slow ones.
    return len(record.turns) if won else max_turns + 1


def gain(change: Estimate, measure: ResultMeasure) -> int:
    """1 if the whole interval is a change for the better, -1 if for the worse, else 0."""
    return change.side_of(0) * (1 if measure == "win_rate" else -1)


@dataclass(frozen=True)
class Contrast:
    """The mean result of the games with something, and of the rest."""

    games: int
    """Those with it."""
    with_it: float
    without: float
    change: Estimate
    """With, minus without."""
    verdict: Verdict
    """Allows for how many contrasts were looked at together, which the interval does not."""


def contrast(scores: Counter[int], overall: Counter[int], measure: ResultMeasure, among: int = 1) -> Contrast | None:
    """From score -> games, for those with it and for all. None if no game or every game had it."""
    rest = overall - scores
    if not (scores and rest):
        return None
    compared = intervals.share_gap if measure == "win_rate" else intervals.mean_gap
    enough = min(scores.total(), rest.total()) >= MIN_GAMES_FOR_VERDICT
    side = gain(compared(scores, rest, among), measure) if enough else 0
    return Contrast(
        games=scores.total(),
        with_it=intervals.mean(scores).value,
        without=intervals.mean(rest).value,
        change=compared(scores, rest),
        verdict=VERDICTS[side],
    )
