"""What one more copy of each card is worth, from lists that differ from the best in a few cards at random.

Every game then tells a little about every card, where a trial of one swap would tell about two.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import hypot, sqrt
from typing import NamedTuple, Self

from hpdeck.analysis.advice.tune.bench import play_round
from hpdeck.analysis.advice.tune.scope import Cards, Limits, swapped
from hpdeck.analysis.runs.comparison import changes_between
from hpdeck.analysis.runs.matchup import Matchup

VARIANTS_PER_ROUND = 8
"""A power of two, which keeps the sums exact, and so the same wherever the batches are cut."""
NEAR = 2
"""The most by which a variant's count of a card differs."""

_MOST_SWAPS = 8
# Basic Lessons are few among the names and many among the cards, so they are varied more often.
_BASIC_WEIGHT = 3
# A card is taken to be average until about this many variants have said otherwise.
_PRIOR_VARIANTS = 150
_FITTING_PASSES = 40


class Worth(NamedTuple):
    value: float
    """Of one copy, in score a round. Only differences between cards mean anything."""
    error: float


@dataclass
class Survey:
    """The sums for a ridge regression of score on card counts, each measured from its mean in its round."""

    counts: defaultdict[tuple[str, str], float] = field(default_factory=lambda: defaultdict(float))
    scores: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    squares: float = 0.0
    freedom: float = 0.0

    def add_round(self, changes: Sequence[Mapping[str, int]], scores: Sequence[int]) -> None:
        mean = sum(scores) / len(scores)
        totals: Counter[str] = Counter()
        for change, score in zip(changes, scores, strict=True):
            totals.update(change)
            self.squares += (score - mean) ** 2
            for card, copies in change.items():
                self.scores[card] += copies * (score - mean)
                for other, others in change.items():
                    self.counts[card, other] += copies * others
        for card, copies in totals.items():
            for other, others in totals.items():
                self.counts[card, other] -= copies * others / len(scores)
        self.freedom += len(scores) - 1

    def merge(self, other: Self, weight: float = 1.0) -> None:
        for pair, total in other.counts.items():
            self.counts[pair] += weight * total
        for card, total in other.scores.items():
            self.scores[card] += weight * total
        self.squares += weight * other.squares
        self.freedom += weight * other.freedom

    def worths(self) -> dict[str, Worth]:
        """For each card that was varied, by Gauss-Seidel iteration."""
        values = dict.fromkeys(sorted(self.scores), 0.0)
        weights = {card: self.counts[card, card] + _PRIOR_VARIANTS for card in values}
        overlaps = defaultdict(list)
        for (card, other), total in sorted(self.counts.items()):
            if card != other and total:
                overlaps[card].append((other, total))
        for _ in range(_FITTING_PASSES):
            for card in values:
                explained = sum(values[other] * total for other, total in overlaps[card])
                values[card] = (self.scores[card] - explained) / weights[card]
        errors = {card: sqrt(self.squares / self.freedom * self.counts[card, card]) / weights[card] for card in values}
        return {card: Worth(value, errors[card]) for card, value in values.items()}


def play_variants(cards: Cards, limits: Limits, matchup: Matchup, numbers: range) -> Survey:
    survey = Survey()
    for number in numbers:
        chance = random.Random(f"{matchup.conditions.seed}:variants {number}")
        variants = [_variant(cards, limits, chance) for _ in range(VARIANTS_PER_ROUND)]
        scores = [sum(play_round(matchup, variant, number)) for variant in variants]
        survey.add_round([changes_between(cards, variant) for variant in variants], scores)
    return survey


def promising_swaps(
    cards: Cards, limits: Limits, worths: Mapping[str, Worth], reach: int, is_sound: Callable[[Cards], bool]
) -> list[Cards]:
    """The list after each sound swap of a worse card for a better, while the gain is more than its standard error."""
    start = Counter(cards)
    path: list[Cards] = []
    while True:
        to_cut, to_add = ([card for card in each if card in worths] for each in _within(reach, start, cards, limits))
        swaps = [
            (worths[cut].value - worths[added].value, cut, added)
            for cut, added in product(to_cut, to_add)
            if worths[added].value - worths[cut].value > hypot(worths[added].error, worths[cut].error)
        ]
        cards = next(filter(is_sound, (swapped(cards, cut, added) for _, cut, added in sorted(swaps))), ())
        if not cards:
            return path
        path.append(cards)


def _variant(cards: Cards, limits: Limits, chance: random.Random) -> Cards:
    def pick(options: list[str]) -> str:
        return chance.choices(options, [_BASIC_WEIGHT if card in limits.basics else 1 for card in options])[0]

    start = Counter(cards)
    for _ in range(chance.randint(0, _MOST_SWAPS)):
        to_cut, to_add = _within(NEAR, start, cards, limits)
        if to_cut and to_add:
            cards = swapped(cards, pick(to_cut), pick(to_add))
    return cards


def _within(reach: int, start: Counter[str], cards: Cards, limits: Limits) -> tuple[list[str], list[str]]:
    """The cards that may be cut and added without undoing a swap, or straying further than `reach` from the start."""
    counts = Counter(cards)
    return (
        [card for card in limits.to_cut(counts) if 0 <= start[card] - counts[card] < reach],
        [card for card in limits.to_add(counts) if 0 <= counts[card] - start[card] < reach],
    )
