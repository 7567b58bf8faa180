"""The report on a search for a better list."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from hpdeck.analysis.advice.tune.result import Tuning
from hpdeck.analysis.advice.tune.scope import Reason
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.cards.games import GAMES
from hpdeck.reports import runs
from hpdeck.reports.charts import Chart
from hpdeck.reports.document import Bullets, Document, Section, Table, Text
from hpdeck.wording import counted

_REASONS: dict[Reason, str] = {
    "locked": "Locked",
    "needs-opponent": "These need an opponent, so a goldfish cannot judge them (--field can)",
    "flattered": "A goldfish flatters these, so none was added",
    "unmodelled": "Not fully modelled",
    "no-power": "The deck has no Lessons for these (--try can offer the Lesson too)",
}
_MOST_NAMED = 20
_GAMES_TO_JUDGE_A_CARD = 400
# The worst count still gets a bar, this long beside the best one's 1.
_SHORTEST_BAR = 0.05


def tuning_json(result: Tuning) -> dict[str, Any]:
    tuned = result.tuned
    return runs.as_json(result) | {"tuned": {"leader": result.deck.leader, "main": tuned.main, "side": tuned.side}}


def tuning_report(result: Tuning) -> Document:
    sections = [*runs.notices(result), _answer(result), *_by_resources(result), *_left_alone(result)]
    subtitle = f"{counted(result.games, 'game')} against {runs.opposition(result)}.\n{runs.terms(result)}"
    return Document(f"Tune: {runs.titled(result.deck, result)}", subtitle, sections)


def _answer(result: Tuning) -> Section:
    if result.interrupted:
        title, finding = "Stopped early: the best so far, unconfirmed", _unconfirmed(result)
    elif result.verdict == "better":
        title, finding = "A sideboard plan" if _is_plan(result) else "A better list", _confirmed(result)
    else:
        title, finding = "Nothing better found", _nothing(result)
    blocks: list[Text | Table] = [Text(finding)]
    if result.changes:
        blocks.append(_changes(result))
    blocks += [Text(remark, aside=True) for remark in _remarks(result)]
    return Section(title, blocks)


def _is_plan(result: Tuning) -> bool:
    return len(result.opponents) == 1 and bool(result.side_changes)


def _copies_added(changes: Mapping[str, int]) -> int:
    return sum(copies for copies in changes.values() if copies > 0)


def _confirmed(result: Tuning) -> str:
    assert result.pick
    pick, change = result.pick, result.change
    assert change.low is not None and change.high is not None
    swaps = f"With {counted(_copies_added(result.changes), 'card')} changed,"
    fresh = f"on {pick.games:,} fresh games of each list"
    if result.opponent:
        return (
            f"{swaps} the win rate rises from {pick.before:.1%} to {pick.after:.1%}: a gain of "
            f"{100 * change.value:.1f} points "
            f"(95% interval {100 * change.low:.1f} to {100 * change.high:.1f}), {fresh}."
        )
    return (
        f"{swaps} the deck wins {-change.value:.2f} turns sooner "
        f"(95% interval {-change.high:.2f} to {-change.low:.2f}): "
        f"in {pick.after:.2f} turns, down from {pick.before:.2f}, {fresh}."
    )


def _unconfirmed(result: Tuning) -> str:
    if not result.changes:
        return "No list had yet done better than yours."
    return (
        "This list led in the screening, and has not been tested on fresh games, so it may be no better than yours. "
        "Write it with -o, and `hpdeck goldfish OLD NEW` compares the two."
    )


def _nothing(result: Tuning) -> str:
    if not result.offered or not result.games:
        small = result.offered > 1 and result.budget < _GAMES_TO_JUDGE_A_CARD
        return "The budget is too small to try a list." if small else "No card was free to change. --try offers more."
    if result.pick is None:
        return "Keep your list: none of those tried did better. --try offers other cards, and --budget looks harder."
    measure = _measure(result).lower()
    return (
        f"Keep your list. The best of those tried did not prove better on {result.pick.games:,} fresh games: "
        f"it changed {measure} by {_signed(result.pick.change, result)}. A larger --budget can find smaller gains."
    )


def _changes(result: Tuning) -> Table:
    rows = []
    for card, copies in sorted(result.changes.items(), key=lambda change: (change[1] > 0, -abs(change[1]))):
        now, moved = result.tuned.main.get(card, 0), abs(result.side_changes.get(card, 0))
        way = "from" if copies > 0 else "to"
        side = f"{'' if moved == abs(copies) else f'{moved} '}{way} the sideboard" if moved else ""
        rows.append((result.names[card], f"{copies:+}", f"{now - copies} → {now}", side))
    columns = 4 if result.side_changes else 3
    return Table(("Card", "Change", "Copies", "")[:columns], [row[:columns] for row in rows], "lrrl"[:columns])


def _remarks(result: Tuning) -> list[str]:
    remarks = []
    if not result.opponent:
        if result.by_resources and all(each.value > result.max_turns for each in result.by_resources):
            remarks.append("The deck hardly ever beats a goldfish, which leaves nothing to measure: use --field.")
        elif result.changes:
            remarks.append("A goldfish rewards only speed. --field or --against tunes for winning real games.")
    if _is_plan(result) and (lacking := _copies_added(result.changes) - _copies_added(result.side_changes)):
        remarks.append(f"Your sideboard lacks {lacking} of the cards that come in. --side-only keeps to what it has.")
    if result.games and result.offered * _GAMES_TO_JUDGE_A_CARD > result.budget and not result.interrupted:
        remarks.append(
            f"With {counted(result.offered, 'card')} to judge, a --budget under "
            f"{result.offered * _GAMES_TO_JUDGE_A_CARD:,} finds only large gains."
        )
    if result.not_owned:
        cards = "; ".join(f"{copies} {result.names[card]}" for card, copies in result.not_owned.items())
        remarks.append(f"Your list already had cards that the collection lacks, and still has: {cards}.")
    return remarks


def _by_resources(result: Tuning) -> list[Section]:
    points, word = result.by_resources, GAMES[result.game].resource_cards_word
    if not points:
        return []
    style = ".1%" if result.opponent else ".2f"
    rows = [
        (
            str(point.count),
            f"{point.value:{style}}",
            "your list" if point.count == result.resources_before else _signed(point.change, result),
        )
        for point in points
    ]
    merits = [point.value if result.opponent else -point.value for point in points]
    spread = max(merits) - min(merits) or 1
    bars = [_SHORTEST_BAR + (merit - min(merits)) / spread for merit in merits]
    notes = [
        f"Your list with more or fewer {word} and the rest in proportion, in {counted(points[0].games, 'quick game')} "
        "each."
    ]
    if not result.opponent:
        notes.append(f"A game that was not won counts as {result.max_turns + 1} turns.")
    if points[0].count == result.resources_before:
        notes.append("Fewer could not be tried: no other card was free to take their places. --try offers more.")
    if result.resources_after != result.resources_before:
        notes.append(f"The new list has {result.resources_after}.")
    measure, counts = _measure(result), [point.count for point in points]
    series = {measure: [point.value for point in points]}
    chart = Chart(measure, word, "lines", counts, series, shares=result.opponent is not None)
    table = Table((word, measure, "Change (95% interval)"), rows, "rrr", bars)
    return [Section(f"By number of {word}", [table, Text(" ".join(notes), aside=True)], [chart])]


def _left_alone(result: Tuning) -> list[Section]:
    names = defaultdict(list)
    # The deck's own cards come first, ahead of any number that were only offered.
    for card in sorted(result.left_alone, key=lambda card: card not in result.tuned.main):
        names[result.left_alone[card]].append(result.names[card])
    items = []
    for reason, words in _REASONS.items():
        if named := names[reason]:
            more = f"; and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
            items.append(f"{words}: {'; '.join(named[:_MOST_NAMED])}{more}")
    return [Section("Left alone", [Bullets(items)])] if items else []


def _measure(result: Tuning) -> str:
    return "Win rate" if result.opponent else "Turns to win"


def _signed(change: Estimate, result: Tuning) -> str:
    style = "+z.1%" if result.opponent else "+z.2f"
    return f"{change.value:{style}} ({change.low:{style}} to {change.high:{style}})"
