"""How many games a costly run plays when it is not told: as many as a person will wait for.

The time is estimated from a few quick games and never read from a clock, so a seed gives the same run on any machine.
"""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from hpdeck.analysis.runs.matchup import Matchup
from hpdeck.analysis.runs.runner import DEFAULT_GAMES
from hpdeck.cards.model import GameKey
from hpdeck.engine.choices import Choice
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.rulebook import Effort, rulebook


class _Costs(NamedTuple):
    """In milliseconds of one core."""

    quick_turn: float
    planning: float
    """A `normal` turn costs this times the square of the options that it offers."""
    opposed: float
    """So many times more against a real opponent, whose reply is played out."""
    deep: float
    """So many times more at `deep`."""
    study: float


_COSTS: dict[GameKey, _Costs] = {
    "wizards": _Costs(quick_turn=0.3, planning=0.021, opposed=1.5, deep=6, study=700),
    "movic": _Costs(quick_turn=0.4, planning=0.0015, opposed=4, deep=15, study=0),
}
_BUDGET = 28_000
_TRIAL_GAMES = 12
_FEWEST_OPTIONS = 5
_ROUND_NUMBERS = (DEFAULT_GAMES, 800, 600, 500, 400, 300, 200, 150, 100, 70, 50)
_LEAST_PER_OPPONENT = 10


class _Trial(NamedTuple):
    turns: int
    options: list[int]
    """Offered over the whole game, to each seat that has a pilot."""


class _Counting(Player):
    def __init__(self, pilot: Player) -> None:
        self._pilot, self.options = pilot, 0

    def choose(self, driver: Driver, choice: Choice) -> int:
        self.options += len(choice.options)
        return self._pilot.choose(driver, choice)


def default_games(matchup: Matchup, versions: int = 1, most: int = DEFAULT_GAMES) -> int:
    """For a run that plays each game `versions` times."""
    conditions, opponents = matchup.conditions, len(matchup.setups)
    costs = _COSTS[conditions.game]
    study = costs.study * (costs.opposed if conditions.opponent else 1)
    studied = {conditions.effort, conditions.opponent_effort} - {"quick", None}
    left = _BUDGET / versions - study * opponents * bool(studied)
    cost = game_cost(matchup)
    games = next((games for games in _ROUND_NUMBERS if games <= most and games * cost <= left), _ROUND_NUMBERS[-1])
    return opponents * max(games // opponents, _LEAST_PER_OPPONENT)


def game_cost(matchup: Matchup) -> float:
    """In milliseconds of one core, within a factor of about two."""
    conditions, costs = matchup.conditions, _COSTS[matchup.conditions.game]

    def turn_cost(effort: Effort | None, options: float) -> float:
        if effort == "quick":
            return costs.quick_turn
        planning = costs.planning * max(options, _FEWEST_OPTIONS) ** 2 * (costs.opposed if conditions.opponent else 1)
        return planning * (costs.deep if effort == "deep" else 1)

    return fmean(
        sum(
            turns * turn_cost(effort, offered / turns)
            for effort, offered in zip((conditions.effort, conditions.opponent_effort), options, strict=False)
        )
        for turns, options in _trials(matchup)
    )


def _trials(matchup: Matchup) -> Iterator[_Trial]:
    """The same games whatever the run's seed."""
    rules, setups = rulebook(matchup.conditions.game), matchup.setups
    for number in range(_TRIAL_GAMES):
        setup = setups[number * len(setups) // _TRIAL_GAMES]
        table = rules.table(setup)
        players = [_Counting(table.pilot(seat, "quick")) for seat in range(2 if setup.opponent else 1)]
        record = table.play(players, f"trial:{number}")
        yield _Trial(max(len(record.turns), 1), [player.options for player in players])
