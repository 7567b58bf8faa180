"""The totals that a list states, as in `Main deck (60)`, held against its cards."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import Heading, Part, read_heading
from hpdeck.decks.items import Item
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.problems import MEND_THE_TOTAL, Problem
from hpdeck.wording import counted, quoted

_DECK_SIZES = range(30, 100)
"""Any other number beside `Deck` tells one deck from another."""
_NEAR_MISS = 4
"""A total this near to the main deck's size is meant as that, and is no subtotal."""
_ORDINAL = re.compile(r"(?i)[a-wyz][ -]?#?[12]\W*$|#\d|\d{3}")
"""`//sideboard-1`, `Sideboard #3`, `Sideboard 2024`"""
_VERB = re.compile(r"(?i) (?:is|has|of) ")
_TIMES = re.compile(r"(?i)\b[x×] ?[2-4]\b|\b[2-4][x×]")
_SUMS = re.compile(r"[,/|+;](?=\s*[^\W\d])")


def wrong_totals(passages: Sequence[Passage], items: Sequence[Item], left_out: Sequence[Item]) -> Iterator[Problem]:
    """`passages` are those on lines that hold no card."""
    for passage in passages:
        if passage.role not in (Role.LINE, Role.COMMENT) or not passage.line or not re.search(r"\d", passage.text):
            continue
        for text in _SUMS.split(passage.text):
            heading = read_heading(_VERB.sub(" ", text))
            if heading is None or heading.number is None or _ORDINAL.search(text) or _is_a_cost(heading):
                continue
            below = [item for item in (*items, *left_out) if item.line and item.line > passage.line]
            below.sort(key=lambda item: item.line or 0)
            sums = _fair_sums(heading, passage.line, items, below)
            if _TIMES.search(text) and len(below) > 1 and below[0].count == below[1].count == 1:
                message = f"{quoted(text.strip())} may give a count for each card below it, which was not applied."
                yield Problem("assumed", "warning", message, MEND_THE_TOTAL, lines=(passage.line,))
            elif sums and heading.number not in sums:
                found = (
                    f"has {counted(sums[0], 'card')} there" if heading.starts != Part.GROUP else "does not add up to it"
                )
                message = f"{quoted(text.strip())} gives a total of {heading.number}, but the list {found}."
                yield Problem("assumed", "warning", message, MEND_THE_TOTAL, lines=(passage.line,))
                break


def _is_a_cost(heading: Heading) -> bool:
    return heading.starts == Part.GROUP and bool(re.search("cost|コスト", heading.label))


def _fair_sums(heading: Heading, line: int, items: Sequence[Item], below: Sequence[Item]) -> list[int]:
    """All that the heading's number may rightly be, the likeliest first. None if it is no total."""
    sizes: Counter[Zone] = Counter()
    for item in items:
        sizes[item.zone] += item.count
    main, side, leader = sizes[Zone.MAIN], sizes[Zone.SIDE], sizes[Zone.LEADER]
    if heading.starts == Part.GROUP:  # nothing says where a group ends
        return list(accumulate(item.count for item in below))
    if heading.starts == Zone.LEADER and heading.label != "character":
        return [leader] if leader else []
    if heading.starts == Zone.SIDE:
        return [side, sum(item.count for item in below if item.zone == Zone.SIDE)] if side else []
    if heading.starts == Zone.MAIN and heading.number in _DECK_SIZES:
        under = [item for item in below if item.zone != Zone.SIDE and item in items]
        has_leader = bool(under) and Zone.LEADER in (under[0].zone, under[-1].zone)
        return [main, main + leader * has_leader]
    if heading.starts == Part.TOTAL:
        above = sorted((item for item in items if item.line and item.line < line), key=lambda item: -(item.line or 0))
        subtotals = [*accumulate(item.count for item in above), *accumulate(item.count for item in below)]
        wholes = [main, main + leader, main + side, main + side + leader, sizes.total(), side]
        return wholes if heading.number in range(main - _NEAR_MISS, _DECK_SIZES.stop) else wholes + subtotals
    return []
