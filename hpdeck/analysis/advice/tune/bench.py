"""Quick games of many lists on the same shuffles, and a race that drops the poor ones early."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, Self

from hpdeck.analysis.advice.tune.scope import Cards
from hpdeck.analysis.runs import contrasts, intervals
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Matchup
from hpdeck.analysis.runs.runner import Progress, TallyT, run_games
from hpdeck.cards.pool import load_pool
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import Lineup, Setup, rulebook

GAMES_PER_ROUND = 4
"""In a round each list plays the same shuffles against one opponent, going first in half of them."""
_LEAST_ROUNDS = 2


def score(record: GameRecord, setup: Setup) -> int:
    """More is better: 1 for beating an opponent or, against a goldfish, the turns that it took taken from 0."""
    if setup.opponent:
        return contrasts.score(record, "win_rate", setup.max_turns)
    return -contrasts.score(record, "turns_to_win", setup.max_turns)


def play_round(matchup: Matchup, cards: Cards, number: int) -> list[int]:
    """A list's scores in the round of that number, whose shuffles no other kind of run is dealt."""
    game, seed = matchup.conditions.game, matchup.conditions.seed
    pool = load_pool(game)
    lineup = Lineup(matchup.lineup.leader, tuple(pool[card] for card in cards))
    setup = matchup.setups[number % len(matchup.setups)]._replace(deck=lineup)
    table, seats = rulebook(game).table(setup), 2 if setup.opponent else 1
    pilots = [table.pilot(seat, "quick") for seat in range(seats)]
    return [
        score(table.play(pilots, f"{seed}:round {number}:{index}", index % seats), setup)
        for index in range(GAMES_PER_ROUND)
    ]


@dataclass
class PairedScores:
    """For each list, by its place in a row, the games that ended in each (first list's score, own score)."""

    pairs: defaultdict[int, Counter[tuple[int, int]]] = field(default_factory=lambda: defaultdict(Counter))

    def merge(self, other: Self) -> None:
        for place, pairs in other.pairs.items():
            self.pairs[place].update(pairs)


class Finish(NamedTuple):
    cards: Cards
    gain: Estimate
    """In score, over the list that it ran against."""


class Bench:
    """Plays each round once, and keeps count of the games."""

    def __init__(self, matchup: Matchup, executor: Executor | None, jobs: int, progress: Progress | None) -> None:
        self._matchup, self._executor, self._jobs, self._progress = matchup, executor, jobs, progress
        self._rounds = 0
        self.played = 0

    def run(self, play: Callable[[Matchup, range], TallyT], lists: int, games: int) -> TallyT:
        """As many new rounds as the games allow, where `play` has so many lists play in each."""
        per_round = lists * GAMES_PER_ROUND
        rounds = games // per_round
        if not rounds:
            return play(self._matchup, range(0))

        def count(done: int) -> None:
            self.played += done * per_round
            if self._progress:
                self._progress(done * per_round)

        batch = partial(_play_later_rounds, play, self._matchup, self._rounds)
        self._rounds += rounds
        return run_games(batch, rounds, self._jobs, self._executor, count)

    def compare(self, lists: Sequence[Cards], games: int) -> list[Counter[tuple[int, int]]]:
        """Each list's scores, paired with the first one's."""
        tally = self.run(partial(_play_lists, lists), len(lists), games)
        return [tally.pairs[place] for place in range(len(lists))]

    def race(self, holder: Cards, challengers: Sequence[Cards], games: int) -> Finish | None:
        """The best challenger, by successive halving. Where the games are too few for all, only the first ones run."""
        places = max(0, games // (_LEAST_ROUNDS * GAMES_PER_ROUND) - 1)
        running: dict[Cards, Counter[tuple[int, int]]] = {cards: Counter() for cards in challengers[:places]}
        if not running:
            return None
        rounds = games // ((len(running) + 1) * GAMES_PER_ROUND)
        heats = max(1, min((len(running) - 1).bit_length(), rounds // _LEAST_ROUNDS))
        for _ in range(heats):
            results = self.compare([holder, *running], games // heats)
            for pairs, more in zip(running.values(), results[1:], strict=True):
                pairs.update(more)
            ranked = sorted(running, key=lambda cards: -intervals.paired_mean(running[cards]).value)
            running = {cards: running[cards] for cards in ranked[: (len(ranked) + 1) // 2]}
        winner, pairs = next(iter(running.items()))
        return Finish(winner, intervals.paired_mean(pairs))


def _play_later_rounds(
    play: Callable[[Matchup, range], TallyT], matchup: Matchup, earlier: int, numbers: range
) -> TallyT:
    return play(matchup, range(earlier + numbers.start, earlier + numbers.stop))


def _play_lists(lists: Sequence[Cards], matchup: Matchup, numbers: range) -> PairedScores:
    tally = PairedScores()
    for number in numbers:
        scores = [play_round(matchup, cards, number) for cards in lists]
        for place, own in enumerate(scores):
            tally.pairs[place].update(zip(scores[0], own, strict=True))
    return tally
