"""The big steps: lists with far more or fewer Lessons or MP icons, or with another split of them."""

from collections import Counter
from math import ceil

from hpdeck.analysis.advice.tune.scope import Cards, Scope, swapped

# The counts tried cover these shares of the deck, and this many cards on either side of its own count.
_FEWEST_SHARE, _MOST_SHARE = 0.2, 0.6
_EITHER_SIDE = 6
_MOST_STEPS = 8


def resource_count(cards: Cards, scope: Scope) -> int:
    return sum(card in scope.resources for card in cards)


def by_resource_count(cards: Cards, scope: Scope) -> dict[int, Cards]:
    """The list at evenly spaced counts, its own among them, as far as the limits allow."""
    own = resource_count(cards, scope)
    fewer = _rescaled(cards, scope, -max(_EITHER_SIDE, own - round(len(cards) * _FEWEST_SHARE)))
    more = _rescaled(cards, scope, max(_EITHER_SIDE, round(len(cards) * _MOST_SHARE) - own))
    step = ceil((len(fewer) + len(more)) / _MOST_STEPS) or 1
    lists = dict(enumerate([*reversed(fewer), cards, *more], own - len(fewer)))
    return {count: each for count, each in lists.items() if (count - own) % step == 0}


def resplit(cards: Cards, scope: Scope) -> list[Cards]:
    """The list with its basic Lessons split as its cards need them, and halfway to that."""
    demand, basics = scope.demand(cards), sorted(scope.limits.basics)
    wanted = sum(demand[lesson] for lesson in basics)
    held = sum(card in basics for card in cards)
    path: list[Cards] = []
    while wanted:
        counts = Counter(cards)
        surplus = {lesson: counts[lesson] - held * demand[lesson] / wanted for lesson in basics}
        to_cut = [lesson for lesson in scope.limits.to_cut(counts) if lesson in surplus]
        to_add = [lesson for lesson in scope.limits.to_add(counts) if lesson in surplus]
        if not (to_cut and to_add):
            break
        cut, added = max(to_cut, key=surplus.__getitem__), min(to_add, key=surplus.__getitem__)
        if surplus[cut] - surplus[added] <= 1:
            break
        cards = swapped(cards, cut, added)
        path.append(cards)
    return path and [path[-1], path[(len(path) - 1) // 2]]


def _rescaled(cards: Cards, scope: Scope, change: int) -> list[Cards]:
    """The list after each of so many more resources, or fewer. The cards on either side keep their proportions."""
    start, path = Counter(cards), []
    for _ in range(abs(change)):
        counts = Counter(cards)
        to_cut = [card for card in scope.limits.to_cut(counts) if (card in scope.resources) == (change < 0)]
        to_add = [card for card in scope.limits.to_add(counts) if (card in scope.resources) == (change > 0)]
        if not (to_cut and to_add):
            break
        _, cut = max(((counts[card] - 0.5) / start[card], card) for card in to_cut)
        *_, added = min((not start[card], (counts[card] + 0.5) / (start[card] or 1), card) for card in to_add)
        cards = swapped(cards, cut, added)
        path.append(cards)
    return path
