"""What the reports on test games have in common: their figures, conditions, notices and JSON."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from hpdeck.analysis.runs.comparison import Comparison
from hpdeck.analysis.runs.goldfish_result import GoldfishResult
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions, Contender
from hpdeck.analysis.runs.outcomes import Outcomes
from hpdeck.reports.document import Bullets, Section, Text
from hpdeck.wording import counted, listed, listed_in_part

MAJORITY = 0.5
_MOST_ILLEGAL_EXPLAINED = 2
_NOTICES = {
    "unmodelled": ("Not fully modelled", "These cards play without the parts named."),
    "needs-opponent": ("Need a real opponent", "Some or all of what these do is lost; --against gives them their due."),
    "flattered": ("Flattered by a goldfish", "These may do less against a real deck; --against puts them to the test."),
}


def as_json(result: Conditions | Comparison) -> dict[str, Any]:
    return asdict(
        result,
        dict_factory=lambda fields: {
            name: value.isoformat() if isinstance(value, date) else value for name, value in fields
        },
    )


def interval(estimate: Estimate, style: str) -> str:
    if estimate.low is None:
        return "one game gives no interval"
    return f"95% interval {estimate.low:{style}} to {estimate.high:{style}}"


def card_list(names: Sequence[str]) -> str:
    """With semicolons between, if a name has a comma of its own."""
    if len(names) > 2 and any("," in name for name in names):
        return f"{'; '.join(names[:-1])}; and {names[-1]}"
    return listed(names)


def mostly_won(result: GoldfishResult) -> bool:
    """Otherwise the mean kill turn would describe the lucky games alone."""
    return result.win_rate.value >= MAJORITY


def to_read(result: GoldfishResult, game: int | None) -> str:
    """The options that narrate one of the run's games. Which opponent it has depends on how many games there are."""
    games = f" --games {result.games}" if len(result.opponents) > 1 else ""
    return f"--seed {result.seed}{games} --log-game {game}"


def titled(contender: Contender, run: Conditions) -> str:
    return f"{contender.name} ({run.names[contender.leader]})" if contender.leader else contender.name


def told_apart(one: Contender, other: Contender) -> tuple[str, str]:
    """Two different names, even for two versions of a deck or a mirror match."""
    if one.name != other.name:
        return one.name, other.name
    if one.file and other.file and one.file != other.file:
        return one.file, other.file
    return f"{one.name} (1)", f"{other.name} (2)"


def opposition(run: Conditions) -> str:
    return f"the pilot playing {titled(run.opponent, run)}" if run.opponent else "a goldfish"


def terms(run: Conditions) -> str:
    effort = run.effort + (f" against {run.opponent_effort}" if run.opponent_effort not in (None, run.effort) else "")
    return (
        f"Format {run.format} on {run.on}, at most {counted(run.max_turns, 'turn')}. Seed {run.seed}. Effort {effort}."
    )


def not_won(outcomes: Outcomes, max_turns: int, lost: bool = True) -> str:
    """`3 lost and 1 drawn`, or nothing if there are none."""
    kinds = {
        "lost": outcomes.lost if lost else 0,
        "drawn": outcomes.drawn,
        f"still going after turn {max_turns}": outcomes.turn_limit,
        "stopped in a loop": outcomes.looped,
    }
    return listed(f"{games:,} {kind}" for kind, games in kinds.items() if games)


def contenders(run: Conditions) -> list[Contender]:
    return [run.deck, *run.opponents]


def illegal_decks(*runs: Conditions) -> dict[str, list[str]]:
    """`X is not legal in ...` -> why. Two versions of one name share an entry."""
    reasons = defaultdict(list)
    for run in runs:
        illegal = [opponent for opponent in run.opponents if opponent.errors]
        summed_up = len(illegal) > _MOST_ILLEGAL_EXPLAINED
        for contender in [run.deck] if summed_up else contenders(run):
            for error in contender.errors:
                reasons[f"{contender.name} is not legal in {run.format_label} on {run.on}"].append(error)
        if summed_up:
            names = listed_in_part([opponent.name for opponent in illegal], _MOST_ILLEGAL_EXPLAINED)
            verdict = f"Each of {len(illegal)} opponents is not legal in {run.format_label} on {run.on}"
            reasons[verdict].append(f"They are {names}. hpdeck validate says why; --on sets another day.")
    return {verdict: list(dict.fromkeys(errors)) for verdict, errors in reasons.items()}


def notices(*runs: Conditions) -> list[Section]:
    """What a reader must know before trusting the figures."""
    reasons: list[Text | Bullets] = []
    for verdict, errors in illegal_decks(*runs).items():
        reasons += [Text(f"{verdict}:"), Bullets(errors)]
    return [Section("Not legal", reasons, notice=True)] * bool(reasons) + _caveats(runs, ["unmodelled"])


def distortions(*runs: Conditions) -> list[Section]:
    """The cards that a goldfish misjudges, for the end of a report."""
    return [replace(section, notice=False) for section in _caveats(runs, ["needs-opponent", "flattered"])]


def _caveats(runs: Sequence[Conditions], kinds: Iterable[str]) -> list[Section]:
    seated = [(contender, run) for run in runs for contender in contenders(run)]
    sections = []
    for kind in kinds:
        title, advice = _NOTICES[kind]
        named = [
            (run.names[caveat.id], caveat.reason)
            for contender, run in seated
            for caveat in contender.caveats
            if caveat.kind == kind
        ]
        if named:
            sections.append(Section(title, [Text(advice), Bullets(_by_reason(named))], notice=True))
    return sections


def loop_notice(looped: int, advice: str) -> list[Section]:
    text = f"{counted(looped, 'game')} fell into a turn that would not end, and stopped there with no winner. {advice}"
    return [Section("Endless loops", [Text(text)], notice=True)] if looped else []


def _by_reason(named: Iterable[tuple[str, str]]) -> list[str]:
    names = defaultdict(list)
    for name, reason in dict.fromkeys(named):
        names[reason].append(name)
    # Card names hold commas of their own.
    return [f"{'; '.join(cards)}: {reason}" for reason, cards in names.items()]
