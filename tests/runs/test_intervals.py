import random
from collections import Counter

import pytest

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.intervals import Estimate


def ends(estimate):
    return estimate.low, estimate.high


@pytest.mark.parametrize(
    ("hits", "trials", "expected"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_a_share_has_wilsons_interval(hits, trials, expected):
    assert ends(intervals.share(hits, trials)) == pytest.approx(expected, abs=1e-4)


def test_a_clean_sweep_still_leaves_doubt():
    assert ends(intervals.share(20, 20)) == pytest.approx((1 - 0.1611, 1), abs=1e-4)


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (4, 3.182), (6, 2.571), (10, 2.262), (30, 2.045), (1000, 1.962)])
def test_a_mean_has_students_interval(size, t):
    # Half fours and half sixes: the standard error is 1 / sqrt(size - 1).
    estimate = intervals.mean({4: size // 2, 6: size // 2})
    assert estimate.value == 5
    assert estimate.high - 5 == pytest.approx(t / (size - 1) ** 0.5, rel=1e-3)


def test_one_game_gives_no_interval_and_so_takes_no_side():
    assert intervals.mean({7: 1}) == Estimate(7)
    assert Estimate(7).side_of(0) == 0


def test_pairing_removes_the_spread_that_both_versions_share():
    assert intervals.paired_mean({(5, 4): 10, (20, 19): 10}) == Estimate(-1, -1, -1)


def test_paired_shares_that_never_differ_still_have_some_width():
    estimate = intervals.paired_share({(1, 1): 98})
    assert estimate.value == 0
    assert ends(estimate) == pytest.approx((-0.0196, 0.0196), abs=1e-4)


def test_the_paired_interval_holds_the_true_change_19_times_in_20():
    dice = random.Random(1)
    kinds, chances = [(0, 0), (0, 1), (1, 0), (1, 1)], [0.3, 0.15, 0.05, 0.5]
    trials = [intervals.paired_share(Counter(dice.choices(kinds, chances, k=100))) for _ in range(2000)]
    assert sum(trial.side_of(0.10) == 0 for trial in trials) / 2000 == pytest.approx(0.95, abs=0.015)
