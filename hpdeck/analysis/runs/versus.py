"""Two decks against each other, with the same pilot in both seats."""

from concurrent.futures import Executor
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import Literal, Self

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions, Contender, Matchup, arrange
from hpdeck.analysis.runs.outcomes import Outcomes, OutcomeTally
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, run_games
from hpdeck.decks.deck import Deck
from hpdeck.legality.formats import FormatChoice

VERSUS_TURNS = 100
"""Long enough for a deck to run out of cards, so that slow decks get their wins too."""


@dataclass(frozen=True)
class VersusResult(Conditions):
    """Outcomes are the first deck's: its losses are the opponent's wins."""

    opponent: Contender
    games: int
    outcomes: Outcomes
    going_first: Outcomes
    going_second: Outcomes
    first_loop: int | None
    """The number of the first game that looped."""
    win_rate: Estimate
    """Of all games."""
    opponent_win_rate: Estimate
    ahead: Literal["deck", "opponent"] | None
    """Which won more of the decided games than chance explains."""


def versus(
    deck: Deck,
    opponent: Deck,
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    turns: int = VERSUS_TURNS,
    format: FormatChoice | None = None,
    on: str | date | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> VersusResult:
    """Play two decks against each other in the first one's format. It goes first in the odd-numbered games."""
    matchup = arrange(deck, opponent, seed=seed, turns=turns, format=format, on=on)
    tally = run_games(partial(_play, matchup), games, jobs, executor, progress)
    outcomes = tally.overall.result()
    decided = outcomes.won + outcomes.lost
    lead = intervals.share(outcomes.won, decided).side_of(0.5) if decided else 0
    return VersusResult(
        **vars(matchup.conditions),
        games=games,
        outcomes=outcomes,
        going_first=tally.first.result(),
        going_second=tally.second.result(),
        first_loop=tally.overall.first_loop,
        win_rate=intervals.share(outcomes.won, games),
        opponent_win_rate=intervals.share(outcomes.lost, games),
        ahead=None if not lead else "deck" if lead > 0 else "opponent",
    )


@dataclass
class _SeatTally:
    overall: OutcomeTally = field(default_factory=OutcomeTally)
    first: OutcomeTally = field(default_factory=OutcomeTally)
    second: OutcomeTally = field(default_factory=OutcomeTally)

    def merge(self, other: Self) -> None:
        self.overall.merge(other.overall)
        self.first.merge(other.first)
        self.second.merge(other.second)


def _play(matchup: Matchup, numbers: range) -> _SeatTally:
    tally, play_game = _SeatTally(), matchup.dealer()
    for number in numbers:
        second = number % 2 == 0
        record = play_game(number, second)
        tally.overall.add(number, record)
        (tally.second if second else tally.first).add(number, record)
    return tally
