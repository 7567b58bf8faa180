"""Did a change help? Two versions of a deck play the same shuffles, and are compared game by game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import Literal, Self

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.contrasts import MIN_GAMES_FOR_VERDICT, VERDICTS, Verdict, gain, result_measure, score
from hpdeck.analysis.runs.goldfish import GoldfishRun, quest_for
from hpdeck.analysis.runs.goldfish_result import GoldfishResult
from hpdeck.analysis.runs.goldfish_tally import GoldfishTally
from hpdeck.analysis.runs.intervals import Difference
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, Opponents, arrange, on_shared_shuffles, require_same_game
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, run_games
from hpdeck.analysis.runs.stumbles import idle_turns
from hpdeck.decks.deck import Deck
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import DEFAULT_EFFORT
from hpdeck.legality.formats import FormatChoice, format_for

Measure = Literal["turns_to_win", "win_rate", "mulligan_rate", "turns_without_play"]

SHARES: frozenset[Measure] = frozenset({"win_rate", "mulligan_rate"})


@dataclass(frozen=True)
class Comparison:
    games: int
    """Played by each version."""
    seed: int
    verdict: Verdict
    decided_by: Measure
    """The one measure behind the verdict, fixed before any game is played."""
    differences: dict[Measure, Difference]
    changes: dict[str, int]
    """Id -> copies added to the main deck, or taken out if negative."""
    before: GoldfishResult
    after: GoldfishResult


def changes_between(before: Iterable[str], after: Iterable[str]) -> dict[str, int]:
    """Id -> copies added, or taken out if negative. Each side is an id for each copy, or id -> copies."""
    changes = Counter(after)
    changes.subtract(before)
    return {card: copies for card, copies in sorted(changes.items()) if copies}


def compare(
    before: Deck,
    after: Deck,
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    second: bool = False,
    turns: int = DEFAULT_TURNS,
    against: Opponents | None = None,
    effort: str = DEFAULT_EFFORT,
    goal: str | Sequence[str] = (),
    format: FormatChoice | None = None,
    on: str | date | None = None,
    log: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Goldfish two versions of a deck, both in the first one's format. The options are those of `goldfish`."""
    require_same_game(before, after)
    format = format_for(before, format)
    seat = partial(arrange, against=against, games=games, seed=seed, turns=turns, format=format, effort=effort)
    old = seat(before, on=on)
    new, games = on_shared_shuffles(seat(after, on=old.conditions.on), old), old.games
    runs = [
        GoldfishRun(each, second, quest_for(deck, goal, each, format)) for deck, each in ((before, old), (after, new))
    ]
    stories = [run.narrate(log) for run in runs]
    tally = run_games(partial(_play_pairs, runs[0], runs[1]), games, jobs, executor, progress)

    differences = {measure: intervals.difference(pairs, measure in SHARES) for measure, pairs in tally.pairs.items()}
    if not old.setups[0].mulligan:
        del differences["mulligan_rate"]
    decided_by = result_measure(old.conditions)
    side = gain(differences[decided_by].change, decided_by)
    return Comparison(
        games=games,
        seed=old.conditions.seed,
        verdict=VERDICTS[side if games >= MIN_GAMES_FOR_VERDICT else 0],
        decided_by=decided_by,
        differences=differences,
        changes=changes_between(before.main, after.main),
        before=runs[0].result(tally.before, stories[0]),
        after=runs[1].result(tally.after, stories[1]),
    )


@dataclass
class _PairedTally:
    before: GoldfishTally = field(default_factory=GoldfishTally)
    after: GoldfishTally = field(default_factory=GoldfishTally)
    pairs: defaultdict[Measure, Counter[tuple[int, int]]] = field(default_factory=lambda: defaultdict(Counter))

    def merge(self, other: Self) -> None:
        self.before.merge(other.before)
        self.after.merge(other.after)
        for measure, pairs in other.pairs.items():
            self.pairs[measure].update(pairs)


def _play_pairs(before: GoldfishRun, after: GoldfishRun, numbers: range) -> _PairedTally:
    tally = _PairedTally()
    play_old, play_new = before.counting_in(tally.before), after.counting_in(tally.after)
    max_turns = before.matchup.conditions.max_turns
    for number in numbers:
        old, new = play_old(number), play_new(number)
        new_scores = _scores(new, max_turns)
        for measure, old_score in _scores(old, max_turns).items():
            tally.pairs[measure][old_score, new_scores[measure]] += 1
    return tally


def _scores(record: GameRecord, max_turns: int) -> dict[Measure, int]:
    return {
        "turns_to_win": score(record, "turns_to_win", max_turns),
        "win_rate": score(record, "win_rate", max_turns),
        "mulligan_rate": int(record.mulligan),
        "turns_without_play": len(idle_turns(record)),
    }
