"""How many games a command plays when it is not told: as many as a person will wait for."""

from dataclasses import replace
from statistics import fmean

from hpdeck.analysis.runs.dealer import Dealer
from hpdeck.analysis.runs.matchup import Matchup
from hpdeck.analysis.runs.runner import DEFAULT_GAMES
from hpdeck.engine.rulebook import Effort

# Work is counted in turns at `normal` and never in seconds, so that a seed gives the same run on any machine.
_TURN_COST: dict[Effort, float] = {"quick": 0.08, "normal": 1.0, "deep": 8.0}
_STUDY_COST = 200
_BUDGET = 7_500
_TRIAL_GAMES = 8
_ROUND_NUMBERS = (DEFAULT_GAMES, 800, 600, 500, 400, 300, 200, 150, 100)
_LEAST_PER_OPPONENT = 20


def turns_per_game(matchup: Matchup) -> float:
    """The deck's own, in a few quick games, which are the same whatever the seed."""
    conditions = matchup.conditions
    quick = replace(conditions, seed=0, effort="quick", opponent_effort=conditions.opponent_effort and "quick")
    dealer = Dealer(Matchup(quick, matchup.setups, _TRIAL_GAMES))
    return fmean(len(dealer.play(number, False).turns) for number in range(1, _TRIAL_GAMES + 1))


def default_games(matchup: Matchup, versions: int = 1, most: int = DEFAULT_GAMES) -> int:
    """Judged by the length of the games."""
    conditions, opponents = matchup.conditions, len(matchup.setups)
    ours, theirs = conditions.effort, conditions.opponent_effort
    efforts = [ours, theirs] if theirs else [ours]
    per_game = turns_per_game(matchup) * sum(_TURN_COST[effort] for effort in efforts)
    left = _BUDGET / versions - _STUDY_COST * opponents * sum(effort != "quick" for effort in efforts)
    games = next((games for games in _ROUND_NUMBERS if games <= most and games * per_game <= left), _ROUND_NUMBERS[-1])
    return opponents * max(games // opponents, _LEAST_PER_OPPONENT)
