"""Did a change help? Two versions of a deck play the same shuffles, and are compared game by game."""

from collections import Counter, defaultdict
from concurrent.futures import Executor
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import Literal, Self

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.dealer import Dealer
from hpdeck.analysis.runs.goldfish import GoldfishRun
from hpdeck.analysis.runs.goldfish_result import GoldfishResult
from hpdeck.analysis.runs.goldfish_tally import GoldfishTally
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, Opponents, arrange, on_shared_shuffles, require_same_game
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, run_games
from hpdeck.decks.deck import Deck
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import DEFAULT_EFFORT
from hpdeck.legality.formats import FormatChoice, format_for

Measure = Literal["turns_to_win", "win_rate", "mulligan_rate", "turns_without_play"]
Verdict = Literal["better", "worse", "undetected"]

MIN_GAMES_FOR_VERDICT = 30
"""A handful of games can all differ alike by chance, which would give an interval of no width."""
EARLY_TURNS = 5
SHARES: frozenset[Measure] = frozenset({"win_rate", "mulligan_rate"})


@dataclass(frozen=True)
class Difference:
    before: float
    after: float
    change: Estimate
    """After minus before."""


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
    format: FormatChoice | None = None,
    on: str | date | None = None,
    log: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Goldfish two versions of a deck, both in the first one's format. The options are those of `goldfish`."""
    require_same_game(before, after)
    seat = partial(
        arrange, against=against, games=games, seed=seed, turns=turns, format=format_for(before, format), effort=effort
    )
    old = seat(before, on=on)
    new, games = on_shared_shuffles(seat(after, on=old.conditions.on), old), old.games
    runs = GoldfishRun(old, second), GoldfishRun(new, second)
    stories = [run.narrate(log) for run in runs]
    tally = run_games(partial(_play_pairs, *runs), games, jobs, executor, progress)

    differences = {measure: _difference(measure, pairs) for measure, pairs in tally.pairs.items()}
    if not old.setups[0].mulligan:
        del differences["mulligan_rate"]
    # Speed is all that a goldfish can measure; against a real opponent, winning is what counts.
    decided_by: Measure = "win_rate" if against else "turns_to_win"
    gain = differences[decided_by].change.side_of(0) * (1 if against else -1)
    changes = Counter(after.main)
    changes.subtract(before.main)
    return Comparison(
        games=games,
        seed=old.conditions.seed,
        verdict="undetected" if games < MIN_GAMES_FOR_VERDICT or not gain else "better" if gain > 0 else "worse",
        decided_by=decided_by,
        differences=differences,
        changes={card: copies for card, copies in sorted(changes.items()) if copies},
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
    old_dealer, new_dealer = Dealer(before.matchup), Dealer(after.matchup)
    max_turns = before.matchup.conditions.max_turns
    for number in numbers:
        old, new = before.play_one(number, old_dealer, tally.before), after.play_one(number, new_dealer, tally.after)
        new_scores = _scores(new, max_turns)
        for measure, score in _scores(old, max_turns).items():
            tally.pairs[measure][score, new_scores[measure]] += 1
    return tally


def _scores(record: GameRecord, max_turns: int) -> dict[Measure, int]:
    won = record.winner == 0
    whole_turns = record.turns[:-1] if won else record.turns
    return {
        # Leaving out the games that were not won would reward a deck for failing in its slow ones.
        "turns_to_win": len(record.turns) if won else max_turns + 1,
        "win_rate": int(won),
        "mulligan_rate": int(record.mulligan),
        "turns_without_play": sum(not turn.played for turn in whole_turns[:EARLY_TURNS]),
    }


def _difference(measure: Measure, pairs: Counter[tuple[int, int]]) -> Difference:
    games = pairs.total()
    return Difference(
        before=sum(score * count for (score, _), count in pairs.items()) / games,
        after=sum(score * count for (_, score), count in pairs.items()) / games,
        change=intervals.paired_share(pairs) if measure in SHARES else intervals.paired_mean(pairs),
    )
