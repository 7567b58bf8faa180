"""A deck against one opponent or several, with a pilot in both seats."""

from concurrent.futures import Executor
from dataclasses import dataclass
from datetime import date
from functools import partial

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.dealer import Dealer
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions, Contender, Matchup, Opponents, arrange
from hpdeck.analysis.runs.outcomes import Ahead, FieldTally, MatchupResult, Outcomes
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, run_games
from hpdeck.decks.deck import Deck
from hpdeck.engine.rulebook import DEFAULT_EFFORT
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
    ahead: Ahead
    """Which won more of the decided games than chance explains."""
    matchups: list[MatchupResult]


def versus(
    deck: Deck,
    opponent: Opponents,
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    turns: int = VERSUS_TURNS,
    effort: str = DEFAULT_EFFORT,
    opponent_effort: str | None = None,
    format: FormatChoice | None = None,
    on: str | date | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> VersusResult:
    """Play a deck against one opponent, or against a list of them that share the games, in the deck's format.

    The deck goes first in the odd-numbered games. The opponent's effort is by default the deck's.
    """
    matchup = arrange(
        deck, opponent, games=games, seed=seed, turns=turns, format=format, on=on,
        effort=effort, opponent_effort=opponent_effort,
    )  # fmt: skip
    tally = run_games(partial(_play, matchup), matchup.games, jobs, executor, progress)
    outcomes = tally.total().result()
    return VersusResult(
        **vars(matchup.conditions),
        games=matchup.games,
        outcomes=outcomes,
        going_first=tally.total(seats=[False]).result(),
        going_second=tally.total(seats=[True]).result(),
        first_loop=tally.total().first_loop,
        win_rate=intervals.share(outcomes.won, matchup.games),
        opponent_win_rate=intervals.share(outcomes.lost, matchup.games),
        ahead=outcomes.ahead(),
        matchups=tally.matchups(matchup.conditions),
    )


def _play(matchup: Matchup, numbers: range) -> FieldTally:
    tally, dealer = FieldTally(), Dealer(matchup)
    for number in numbers:
        second = number % 2 == 0
        tally.add(number, dealer.play(number, second), matchup.opponent_in(number), second)
    return tally
