"""Turning a study's tries of a card into its figures."""

import math
import statistics
from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Final, NamedTuple

from hpdeck.engine.wizards.pilot.weights import Weights
from hpdeck.engine.wizards.pilot.worth import COMMON_GAUGES, Gain, Gauge, Worth

WORST: Final = 30
"""No one try counts for more than this, either way."""
_EXPLAINED: Final = 0.5
"""The share of the variance in a card's damage that a gauge must explain."""
_BY_CHANCE: Final = 0.8
"""The same for a gauge that the card does not name, which may merely rise with the turns as well."""
_BETTER: Final = 0.02
_DOUBT: Final = 2.0
"""How far off a profile's figure for one turn usually is."""
_SOME_FAITH: Final = 0.5
"""Quick games make little of some cards, so one that does anything keeps this much of its profile's figure."""


class Try(NamedTuple):
    gain: Gain
    readings: Sequence[int]
    rises: Sequence[int]
    """In the gauges that the deck's cards go by."""
    turn: int
    wins: bool


def fitted(gain: Gain, tries: Sequence[Try], candidates: Sequence[Gauge], weights: Weights) -> Gain:
    damages = [attempt.gain.damage for attempt in tries]
    mean = fmean(damages)
    if gain.gauge and len({attempt.readings[0] for attempt in tries}) == 1:
        # Tries on which the gauge never moved say nothing of its slope.
        usual = float(tries[0].readings[0])
        gain = gain._replace(damage=mean - gain.slope * usual, usual=usual, growth=0, most=max(damages))
    else:
        gain = gain._replace(damage=mean, gauge=None, slope=0, usual=0, growth=0, most=max(damages))
    best = _EXPLAINED
    for index, gauge in enumerate(candidates):
        readings = [attempt.readings[index] for attempt in tries]
        slope, explained = _regression(readings, damages)
        if slope > 0 and explained > max(best + _BETTER, _BY_CHANCE * (gauge in COMMON_GAUGES)):
            best, usual = explained, fmean(readings)
            growth = max(_regression([attempt.turn for attempt in tries], readings)[0], 0)
            gain = gain._replace(damage=mean - slope * usual, gauge=gauge, slope=slope, usual=usual, growth=growth)
    gains = [attempt.gain for attempt in tries]
    return gain._replace(
        other=fmean([one.other for one in gains]),
        cards=fmean([one.cards for one in gains]),
        power=fmean([one.power for one in gains]),
        life=fmean([one.life for one in gains]),
        actions=fmean([one.actions for one in gains]),
        spread=min(
            WORST / 4, pstdev([one.usual_value(weights, 0) - (one.damage if gain.gauge else 0) for one in gains])
        ),
    )


def _regression(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, float]:
    """The slope, and the share of the variance that it explains."""
    if len(set(xs)) < 2 or len(set(ys)) < 2:
        return 0.0, 0.0
    return statistics.linear_regression(xs, ys).slope, statistics.correlation(xs, ys) ** 2


def with_rate(worth: Worth, gains: Sequence[float], turns: int, left: int) -> Worth:
    if not turns:
        return worth
    measured, error = sum(gains) / turns, pstdev(gains) * math.sqrt(len(gains)) / turns
    belief = _DOUBT**2 / (_DOUBT**2 + error**2)
    rate = max(
        belief * measured + (1 - belief) * worth.rate,
        min(worth.rate, _SOME_FAITH * worth.rate * (worth.enables or error > 0)),
    )
    return worth._replace(rate=rate, once=worth.once * (1 - belief), stay=1 - left / turns)


def surely(gains: Sequence[float]) -> float:
    """The mean, less so the more that the tries disagree."""
    return max(fmean(gains) * _DOUBT**2 / (_DOUBT**2 + statistics.pvariance(gains) / len(gains)), 0)
