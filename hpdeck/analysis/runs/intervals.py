"""Estimates with 95% intervals, worked out from counts so that no list of games need be kept."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import TypeVar

Key = TypeVar("Key", bound=str)

_Z = 1.959964
_T_BY_FREEDOM = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706}


@dataclass(frozen=True)
class Estimate:
    """A measured value and its 95% interval, whose ends are None when a single game is all there is to go on."""

    value: float
    low: float | None = None
    high: float | None = None

    def side_of(self, mark: float) -> int:
        """1 if the whole interval is above the mark, -1 if it is below, else 0."""
        if self.low is None or self.high is None:
            return 0
        return (self.low > mark) - (self.high < mark)


@dataclass(frozen=True)
class Difference:
    before: float
    after: float
    change: Estimate
    """After minus before."""


def per_game(counts: Mapping[Key, int], games: int) -> dict[Key, float]:
    """Highest first, and without the zeros."""
    return {key: counts[key] / games for key in sorted(counts, key=lambda key: (-counts[key], key)) if counts[key]}


def share(hits: int, trials: int) -> Estimate:
    """A proportion, with Wilson's score interval, which stays sound near 0 and 1."""
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return Estimate(hits / trials, centre - margin if hits else 0.0, centre + margin if hits < trials else 1.0)


def mean(counts: Mapping[int, int]) -> Estimate:
    """The mean of values given as value -> occurrences, with Student's t interval."""
    size, centre, variance = _moments(counts)
    if size == 1:
        return Estimate(centre)
    margin = _student_t(size - 1) * sqrt(variance / size)
    return Estimate(centre, centre - margin, centre + margin)


def mean_gap(one: Mapping[int, int], other: Mapping[int, int], comparisons: int = 1) -> Estimate:
    """One group's mean minus another's, with the wider of Welch's and the pooled t interval.

    Welch's alone is too narrow when the smaller group happens to miss the rare games that go very badly.
    """
    (size, centre, variance), (other_size, other_centre, other_variance) = _moments(one), _moments(other)
    gap, smaller = centre - other_centre, min(size, other_size)
    if smaller == 1:
        return Estimate(gap)
    pooled = ((size - 1) * variance + (other_size - 1) * other_variance) / (size + other_size - 2)
    error = sqrt(max(variance / size + other_variance / other_size, pooled / size + pooled / other_size))
    margin = _student_t(smaller - 1) * threshold(comparisons) / threshold(1) * error
    return Estimate(gap, gap - margin, gap + margin)


def share_gap(one: Mapping[int, int], other: Mapping[int, int], comparisons: int = 1) -> Estimate:
    """One group's share of 1s minus another's, with Agresti and Caffo's interval, which adds a 0 and a 1 to each."""
    gap = _moments(one)[1] - _moments(other)[1]
    sizes = [sum(group.values()) + 2 for group in (one, other)]
    shares = [(group.get(1, 0) + 1) / size for group, size in zip((one, other), sizes, strict=True)]
    error = sqrt(sum(share * (1 - share) / size for share, size in zip(shares, sizes, strict=True)))
    centre, margin = shares[0] - shares[1], threshold(comparisons) * error
    return Estimate(gap, max(min(centre - margin, gap), -1.0), min(max(centre + margin, gap), 1.0))


def difference(pairs: Counter[tuple[int, int]], shares: bool = False) -> Difference:
    """From (before, after) -> games."""
    games = pairs.total()
    return Difference(
        before=sum(score * count for (score, _), count in pairs.items()) / games,
        after=sum(score * count for (_, score), count in pairs.items()) / games,
        change=paired_share(pairs) if shares else paired_mean(pairs),
    )


def paired_mean(pairs: Mapping[tuple[int, int], int]) -> Estimate:
    """The mean change within (before, after) pairs, with the paired t interval."""
    changes: Counter[int] = Counter()
    for (before, after), count in pairs.items():
        changes[after - before] += count
    return mean(changes)


def paired_share(pairs: Mapping[tuple[int, int], int]) -> Estimate:
    """The change in a proportion within (before, after) pairs of 0 or 1, with Agresti and Min's interval."""
    size, gained, lost = sum(pairs.values()), pairs.get((0, 1), 0), pairs.get((1, 0), 0)
    change = (gained - lost) / size
    # The method adds half a game to each of the four kinds of pair.
    centre = (gained - lost) / (size + 2)
    margin = _Z * sqrt(gained + lost + 1 - (gained - lost) * centre) / (size + 2)
    return Estimate(change, max(min(centre - margin, change), -1.0), min(max(centre + margin, change), 1.0))


def threshold(comparisons: int) -> float:
    """The standard errors that chance passes in any of so many comparisons only once in 20 runs (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


def _moments(counts: Mapping[int, int]) -> tuple[int, float, float]:
    """The number of values, their mean and their variance."""
    size = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    return size, total / size, (size * squares - total * total) / (size * (size - 1) or 1)


def _student_t(freedom: int) -> float:
    """The 97.5th percentile. Beyond the table, the Cornish-Fisher series is within 0.1% of it."""
    return _T_BY_FREEDOM.get(freedom) or (
        _Z
        + (_Z**3 + _Z) / (4 * freedom)
        + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
        + (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / (384 * freedom**3)
    )
