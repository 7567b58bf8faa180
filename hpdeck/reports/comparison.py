"""The report on two versions of a deck."""

from hpdeck.analysis.runs.comparison import SHARES, Comparison, Measure
from hpdeck.analysis.runs.contrasts import MIN_GAMES_FOR_VERDICT
from hpdeck.analysis.runs.stumbles import EARLY_TURNS
from hpdeck.reports import goldfish, goldfish_goal, runs
from hpdeck.reports.document import Bullets, Document, Section, Table, Text
from hpdeck.reports.runs import interval
from hpdeck.wording import counted, percent

_MEASURES: dict[Measure, str] = {
    "turns_to_win": "Turns to win",
    "win_rate": "Win rate",
    "mulligan_rate": "Mulligan rate",
    "turns_without_play": f"No-play turns of first {EARLY_TURNS}",
}
_VERDICTS = {"better": "The change helped", "worse": "The change hurt", "undetected": "No difference can be detected"}


def comparison_report(result: Comparison) -> Document:
    before, after = result.before, result.after
    sections = [
        *runs.notices(before, after),
        *goldfish.loops(before, " of the old version's"),
        *goldfish.loops(after, " of the new version's"),
        _differences(result),
        _changes(result),
        *goldfish_goal.sections(before, full=True, title="Goal, before"),
        *goldfish_goal.sections(after, full=True, title="Goal, after"),
        *_kill_turns(result),
        *runs.distortions(before, after),
        *goldfish.story("Game log, before", before),
        *goldfish.story("Game log, after", after),
    ]
    headlines = [
        goldfish.kill_turn_headline("Mean kill turn before", before),
        goldfish.kill_turn_headline("Mean kill turn after", after),
    ]
    lead = f"{_VERDICTS[result.verdict]}. {_explanation(result)}"
    title = f"Goldfish: {' → '.join(runs.told_apart(before.deck, after.deck))}"
    return Document(title, f"Each version played {goldfish.conditions(before)}", sections, headlines, [lead])


def _differences(result: Comparison) -> Section:
    rows = []
    for measure, difference in result.differences.items():
        style, change = _style(measure), difference.change
        span = "-" if change.low is None else f"{change.low:+{style}} to {change.high:+{style}}"
        figures = f"{difference.before:{style}}", f"{difference.after:{style}}", f"{change.value:+{style}}"
        rows.append((_MEASURES[measure], *figures, span))
    method = (
        "Both versions play the same shuffles, and the intervals are of the change game by game. "
        f"Turns to win counts a game that was not won as {result.before.max_turns + 1}. "
        f"Only {_MEASURES[result.decided_by].lower()} decides the verdict."
    )
    blocks: list[Text | Table] = [
        Table(("Measure", "Before", "After", "Change", "95% interval"), rows, "lrrrr"),
        Text(method, aside=True),
        goldfish.what_it_measures(result.before),
    ]
    return Section("Before and after", blocks)


def _style(measure: Measure) -> str:
    return "z.1%" if measure in SHARES else "z.2f"


def _explanation(result: Comparison) -> str:
    if result.games < MIN_GAMES_FOR_VERDICT:
        return f"A verdict needs at least {MIN_GAMES_FOR_VERDICT} games, and this run had {result.games}."
    change, style = result.differences[result.decided_by].change, _style(result.decided_by)
    moved = f"{_MEASURES[result.decided_by]} changed by {change.value:+{style}} ({interval(change, '+' + style)})"
    if result.verdict != "undetected":
        return f"{moved}, which is more than chance explains."
    return f"{moved}, which chance could explain. Four times the games would halve the interval."


def _changes(result: Comparison) -> Section:
    names = result.before.names | result.after.names
    old_leader, new_leader = result.before.deck.leader or "", result.after.deck.leader or ""
    lines = [f"{names[old_leader]} gives way to {names[new_leader]}"] if old_leader != new_leader else []
    by_direction = sorted(result.changes.items(), key=lambda change: change[1] > 0)
    lines += [f"{'In' if copies > 0 else 'Out'}: {abs(copies)} {names[card]}" for card, copies in by_direction]
    return Section("What changed", [Bullets(lines) if lines else Text("Nothing: both versions play the same cards.")])


def _kill_turns(result: Comparison) -> list[Section]:
    versions = {"Before": result.before, "After": result.after}
    turns = goldfish.kill_span(*versions.values())
    if not turns:
        return []
    rows = [(str(turn), *(percent(goldfish.won_by(run, turn), 1) for run in versions.values())) for turn in turns]
    blocks: list[Text | Table] = [
        Table(("Won by turn", *versions), rows, "rrr"),
        Text(f"Shares are of all {counted(result.games, 'game')}.", aside=True),
    ]
    blocks += [
        Text(f"Not won {label.lower()}: {runs.not_won(run.outcomes, run.max_turns)}.")
        for label, run in versions.items()
        if run.no_kill
    ]
    return [Section("Kill turn", blocks, goldfish.kill_charts(versions))]
