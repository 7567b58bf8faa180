"""The pass itself: from a deck's passages and cards to its problems."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hpdeck.decks.accounting.judging import Finding, Judge, Weight
from hpdeck.decks.accounting.ledger import leftovers
from hpdeck.decks.accounting.totals import wrong_totals
from hpdeck.decks.accounting.words import words_of
from hpdeck.decks.deck import Zone
from hpdeck.decks.identify import CardReader
from hpdeck.decks.items import Item
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.problems import LIST_IT_OR_DELETE_IT, Problem
from hpdeck.decks.source import Source
from hpdeck.wording import quoted

_FIX = "Give each card a line of its own, with its count, under the heading of its zone."
_WARNINGS = {"ignored": Weight.ASIDE, "assumed": Weight.DOUBT}
_FEWEST_LINES = 4
_MOST_MISSING = 4
"""A list that lacks no more cards than this has a line for each copy."""
_COUNTS = range(2, 40)
"""A larger number is the size of a deck."""


def account(
    source: Source,
    passages: Sequence[Passage],
    reader: CardReader,
    *,
    items: Sequence[Item],
    left_out: Sequence[Item],
    problems: Sequence[Problem],
    name: str | None,
) -> list[Problem]:
    """The reader's problems, with one more for each line that holds something which is in neither them nor `items`."""
    unread = {line for problem in problems if problem.code == "bad-line" for line in problem.lines}
    # An unknown name in the deck has a problem of its own. One that was left out may hide a card.
    left_out = [item if item.identity.cards else replace(item, text="") for item in left_out]
    rest = list(leftovers([each for each in passages if each.line not in unread], [*items, *left_out], reader))
    heaviest: dict[int | str, tuple[Passage, Finding]] = {}
    for leftover, finding in Judge(reader, items, left_out, name, source.searched_names).findings(rest):
        place = leftover.passage.line or leftover.passage.text
        if place not in heaviest or finding.weight > heaviest[place][1].weight:
            heaviest[place] = leftover.passage, finding
    with_cards = {item.line for item in items}
    warned = {each.lines[0]: each for each in problems if len(each.lines) == 1 and each.code in _WARNINGS}
    replaced, found = set(), []
    for passage, finding in heaviest.values():
        earlier = warned.get(passage.line or 0)
        # The reader took the line for no card's name, and did not look inside it.
        says_more = bool(earlier and finding.cards and earlier.leaves_out and "no card" in earlier.message)
        if earlier and _WARNINGS[earlier.code] >= finding.weight + says_more:
            continue
        if earlier and (passage.line not in with_cards or "as a remark" in earlier.message):
            replaced.add(earlier)
        found.append(_problem(source, passage, finding))
    totals = wrong_totals([each.passage for each in rest if not each.items], items, left_out)
    spare = [each.words for each in rest if not each.items]
    spare += [words_of(each.text) for each in passages if each.line in unread]
    spare += [words_of(item.text) for item in items if not item.identity.cards]
    has_spare_count = any(word.copies in _COUNTS for words in spare for word in words)
    missing = _missing_counts(items, has_spare_count, reader.game.deck_size)
    return [*(each for each in problems if each not in replaced), *_merged(found), *totals, *missing]


def _problem(source: Source, passage: Passage, finding: Finding) -> Problem:
    lines, cards = (passage.line,) if passage.line else (), tuple(card.id for card in finding.cards)
    is_whole_line = passage.role == Role.LINE and passage.line in source.lines
    what = quoted(source.lines[passage.line or 0] if is_whole_line else passage.text)
    if passage.label and not passage.line:
        what += f" under {quoted(passage.label)}"
    if finding.reason.startswith(("the column", "a column")):
        what = "a cell"
    if finding.weight == Weight.UNREAD:
        return Problem("bad-line", "error", f"Cannot account for {what}: {finding.reason}.", _FIX, cards, lines)
    if finding.weight == Weight.DOUBT:
        message = f"Passed over {what}, though {finding.reason}."
        return Problem("assumed", "warning", message, LIST_IT_OR_DELETE_IT, cards, lines)
    return Problem("ignored", "warning", f"Passed over {what}: {finding.reason}.", "", cards, lines)


def _merged(problems: list[Problem]) -> list[Problem]:
    """One problem for a whole column."""
    lines: dict[Problem, list[int]] = {}
    for problem in problems:
        lines.setdefault(replace(problem, lines=()), []).extend(problem.lines)
    return [replace(problem, lines=tuple(numbers)) for problem, numbers in lines.items()]


def _missing_counts(items: Sequence[Item], has_spare_count: bool, deck_size: int) -> list[Problem]:
    """When most lines were taken as one copy, their counts are likely whatever else is on them or between them."""
    main = [item for item in items if item.zone == Zone.MAIN]
    are_between = has_spare_count and sum(item.count for item in main) < deck_size - _MOST_MISSING
    unsure = [item for item in main if item.count == 1 and (are_between or _holds_more(item))]
    if len(unsure) < _FEWEST_LINES or 2 * len(unsure) <= len(main) or sum(item.count for item in main) > 2 * len(main):
        return []
    lines = tuple(item.line for item in unsure if item.line)
    return [Problem("bad-line", "error", "Cannot read the counts.", "Write each line as `4 Name`.", lines=lines)]


def _holds_more(item: Item) -> bool:
    identity = item.identity
    return not identity.cards or bool(identity.remarks) or bool(re.search(r"([^\w\s.])\1$", item.text))
