"""The totals that a list states, as in `Main deck (60)`, held against its cards."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import Heading, Part, read_heading
from hpdeck.decks.items import Item
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.problems import MEND_THE_TOTAL, Problem
from hpdeck.wording import counted, quoted

_DECK_SIZES = range(30, 100)
"""Any other number beside `Deck` tells one deck from another."""
_MOST_TOTALS = 100
"""Checked in one deck: each check goes through all its cards."""
_NEAR_MISS = 4
"""A total this near to the main deck's size is meant as that, and is no subtotal."""
_ORDINAL = re.compile(r"(?i)[a-wyz][ -]?#?[12]\W*$|#\d|\d{3}")
"""`//sideboard-1`, `Sideboard #3`, `Sideboard 2024`"""
_VERB = re.compile(r"(?i) (?:is|has|of) ")
_TIMES = re.compile(r"(?i)\b[x×] ?[2-4]\b|\b[2-4][x×]")
_SUMS = re.compile(r"[,/|+;](?=\s*[^\W\d])")


def wrong_totals(passages: Sequence[Passage], items: Sequence[Item], left_out: Sequence[Item]) -> Iterator[Problem]:
    """`passages` are those on lines that hold no card."""
    for line, text, heading in islice(_stated(passages), _MOST_TOTALS):
        below = sorted(
            (item for item in (*items, *left_out) if (item.line or 0) > line), key=lambda item: item.line or 0
        )
        sums = _fair_sums(heading, line, items, below)
        if heading.starts == Part.GROUP and not below and text[0].isdecimal():  # `22 Lessons`, under the list
            sums = [_copies_of_type(items, heading)]
        if _TIMES.search(text) and len(below) > 1 and below[0].count == below[1].count == 1:
            fault = "may give a count for each card below it, which was not applied"
        elif sums and heading.number not in sums:
            found = "differs" if heading.starts == Part.GROUP else f"has {counted(sums[0], 'card')} there"
            fault = f"gives a total of {heading.number}, but the list {found}"
        else:
            continue
        yield Problem("assumed", "warning", f"{quoted(text)} {fault}.", MEND_THE_TOTAL, lines=(line,))


def _stated(passages: Sequence[Passage]) -> Iterator[tuple[int, str, Heading]]:
    """Each heading that has a total, with its line and its text."""
    for passage in passages:
        if passage.role in (Role.LINE, Role.COMMENT) and passage.line and re.search(r"\d", passage.text):
            for text in _SUMS.split(passage.text):
                heading = read_heading(_VERB.sub(" ", text))
                if heading and heading.number is not None and not (_ORDINAL.search(text) or _is_a_cost(heading)):
                    yield passage.line, text.strip(), heading


def _copies_of_type(items: Sequence[Item], heading: Heading) -> int:
    return sum(
        item.count
        for item in items
        if item.zone == Zone.MAIN and any(card.types[0].casefold() in heading.label for card in item.identity.cards)
    )


def _is_a_cost(heading: Heading) -> bool:
    return heading.starts == Part.GROUP and bool(re.search("cost|コスト", heading.label))


def _fair_sums(heading: Heading, line: int, items: Sequence[Item], below: Sequence[Item]) -> list[int]:
    """All that the heading's number may rightly be, the likeliest first. None if it is no total."""
    sizes: Counter[Zone] = Counter()
    for item in items:
        sizes[item.zone] += item.count
    main, side, leader = sizes[Zone.MAIN], sizes[Zone.SIDE], sizes[Zone.LEADER]
    if heading.starts == Part.GROUP:  # nothing says where a group ends
        return [*accumulate(item.count for item in below), _copies_of_type(items, heading)] if below else []
    if heading.starts == Zone.LEADER and heading.label != "character":
        return [leader] if leader else []
    if heading.starts == Zone.SIDE:
        return [side, sum(item.count for item in below if item.zone == Zone.SIDE)] if side else []
    if heading.starts == Zone.MAIN and heading.number in _DECK_SIZES:
        in_deck = set(map(id, items))
        under = [item for item in below if item.zone != Zone.SIDE and id(item) in in_deck]
        has_leader = bool(under) and Zone.LEADER in (under[0].zone, under[-1].zone)
        return [main, main + leader * has_leader]
    if heading.starts == Part.TOTAL:
        above = sorted((item for item in items if item.line and item.line < line), key=lambda item: -(item.line or 0))
        subtotals = [*accumulate(item.count for item in above), *accumulate(item.count for item in below)]
        wholes = [main, main + leader, main + side, main + side + leader, sizes.total(), side]
        return wholes if heading.number in range(main - _NEAR_MISS, _DECK_SIZES.stop) else wholes + subtotals
    return []
