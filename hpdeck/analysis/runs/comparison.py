"""Did a change help? Two versions of a deck play the same shuffles, and are compared game by game."""

from collections import Counter, defaultdict
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Literal, Self

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.goldfish import Study
from hpdeck.analysis.runs.goldfish_result import GoldfishResult
from hpdeck.analysis.runs.goldfish_tally import GoldfishTally
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, arrange, require_same_game
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, run_games
from hpdeck.decks.deck import Deck
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import Lineup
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
    against: Deck | None = None,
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
    old = arrange(before, against, seed=seed, turns=turns, format=format, on=on)
    new = arrange(after, against, seed=old.conditions.seed, turns=turns, format=format, on=old.conditions.on)
    new = replace(new, setup=new.setup._replace(deck=_aligned(new.setup.deck, old.setup.deck)))
    studies = Study(old, second), Study(new, second)
    stories = [study.narrate(log, games) for study in studies]
    tally = run_games(partial(_play_pairs, *studies), games, jobs, executor, progress)

    differences = {measure: _difference(measure, pairs) for measure, pairs in tally.pairs.items()}
    if not old.setup.mulligan:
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
        before=studies[0].result(tally.before, stories[0]),
        after=studies[1].result(tally.after, stories[1]),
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


def _play_pairs(before: Study, after: Study, numbers: range) -> _PairedTally:
    tally = _PairedTally()
    play_old, play_new = before.matchup.dealer(), after.matchup.dealer()
    max_turns = before.matchup.setup.max_turns
    for number in numbers:
        old, new = play_old(number, before.second), play_new(number, after.second)
        tally.before.add(number, old, before.yardstick)
        tally.after.add(number, new, after.yardstick)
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


def _aligned(lineup: Lineup, model: Lineup) -> Lineup:
    """Put new cards in the places of those they replace, so that a shuffle deals both versions alike."""
    unplaced = Counter(lineup.cards)
    added = list((unplaced - Counter(model.cards)).elements())
    cards = []
    for card in model.cards:
        if unplaced[card]:
            unplaced[card] -= 1
            cards.append(card)
        elif added:
            cards.append(added.pop())
    return Lineup(lineup.leader, (*cards, *added))
