"""Exact chances of drawing from a shuffled deck, by counting hands. Nothing here knows about cards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import NamedTuple

from hpdeck.errors import UsageError
from hpdeck.limits import MAX_COMBO_STEPS

Groups = Mapping[frozenset[int], int]
"""A deck cut into groups: how many cards meet exactly this set of needs, given by their index."""


class _Demand(NamedTuple):
    """A hand must hold this many `cards` that each meet any of `needs`."""

    needs: frozenset[int]
    cards: int


def distribution(size: int, hits: int, drawn: int) -> list[Fraction]:
    """The chance of exactly 0, 1, ... `drawn` hits among cards drawn from a deck of `size`."""
    hands = comb(size, drawn)
    return [Fraction(comb(hits, found) * comb(size - hits, drawn - found), hands) for found in range(drawn + 1)]


def chances_of_all(groups: Groups, wanted: Sequence[int], most_drawn: int, *, distinct: bool) -> list[Fraction]:
    """The chance that 0, 1, ... `most_drawn` cards hold at least `wanted[i]` cards for every need `i`.

    A card that meets several needs counts for each of them, or with `distinct` for any one.
    """
    size = sum(groups.values())
    sets_of_needs = _rivals(groups, len(wanted)) if distinct else (frozenset([need]) for need in range(len(wanted)))
    demands = [_Demand(needs, sum(wanted[need] for need in needs)) for needs in sets_of_needs]
    hands = _count_hands(groups, demands, most_drawn)
    return [Fraction(count, comb(size, drawn)) for drawn, count in enumerate(hands)]


def _rivals(groups: Groups, need_count: int) -> Iterator[frozenset[int]]:
    """Each set of needs that is tied together by shared cards.

    By Hall's marriage theorem, every need can have cards of its own when each such set has enough between them.
    """
    for length in range(1, need_count + 1):
        for needs in map(frozenset, combinations(range(need_count), length)):
            reached = {min(needs)}
            for _ in needs:
                reached.update(*(group & needs for group in groups if group & reached))
            if reached == needs:
                yield needs


def _count_hands(groups: Groups, demands: Sequence[_Demand], most_drawn: int) -> list[int]:
    """How many hands of each size meet all the demands.

    The groups are dealt from one at a time, and part-hands that lack the same cards are counted together. Their counts
    by size are the digits of one long integer, so that one multiplication combines every size with every other.
    """
    size = sum(groups.values())
    digit = comb(size, min(most_drawn, size // 2)).bit_length()
    all_digits = (1 << (digit * (most_drawn + 1))) - 1
    undealt = [sum(copies for group, copies in groups.items() if group & demand.needs) for demand in demands]
    hands = {tuple(demand.cards for demand in demands): 1}
    steps = 0
    for group, copies in sorted(groups.items(), key=lambda item: sorted(item[0])):
        helps = [bool(group & demand.needs) for demand in demands]
        undealt = [left - copies * helped for left, helped in zip(undealt, helps, strict=True)]
        useful = max((demand.cards for demand, helped in zip(demands, helps, strict=True) if helped), default=0)
        ways: Counter[int] = Counter()
        for taken in range(min(copies, most_drawn) + 1):
            ways[min(taken, useful)] += comb(copies, taken) << (digit * taken)

        steps += len(hands) * len(ways) * (len(demands) + _cost_of_multiplying(all_digits))
        if steps > MAX_COMBO_STEPS:
            raise UsageError("this combo is too large to count exactly: ask for fewer queries, copies or turns")
        grown: defaultdict[tuple[int, ...], int] = defaultdict(int)
        for lacking, counts in hands.items():
            for taken, taken_ways in ways.items():
                still = tuple(max(lack - taken * helped, 0) for lack, helped in zip(lacking, helps, strict=True))
                if all(lack <= left for lack, left in zip(still, undealt, strict=True)):
                    grown[still] += (counts * taken_ways) & all_digits
        hands = grown
    complete = hands.get((0,) * len(demands), 0)
    return [(complete >> (digit * drawn)) % (1 << digit) for drawn in range(most_drawn + 1)]


def _cost_of_multiplying(number: int) -> int:
    """In steps, roughly: long integers are multiplied by Karatsuba's method."""
    return int((number.bit_length() / 400) ** 1.6)
