"""Playing many games in batches: in this process, in worker processes, or on any executor."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Generic, Protocol, Self, TypeVar

from hpdeck.cards.naming import name_language, names_in
from hpdeck.errors import UsageError
from hpdeck.limits import MAX_GAMES

DEFAULT_GAMES = 1_000

Progress = Callable[[int], None]
"""Is told how many more games have just been finished."""

# Long enough to hide the cost of sending a batch, short enough for the progress bar to move.
_BATCH_SECONDS = 0.25
# Where a batch is dear to set up, it is made this many times as long as its setting up, up to a limit.
_BATCH_TO_SETUP = 20
_LONGEST_BATCH_SECONDS = 3.0
_MOST_BATCH_GAMES = 100
# The pace of a few games says little, so a batch is at most this many times the games timed so far.
_BATCH_GROWTH = 2
_WORKERS_IF_UNKNOWN = 64
# Games are timed here for so long, and workers are started only if the rest would take so long.
_TRIAL_SECONDS = 0.02
_WORTH_WORKERS_SECONDS = 0.5


class Mergeable(Protocol):
    def merge(self, other: Self) -> None:
        """Add the counts of later games. Where the batches were cut must not matter."""


TallyT = TypeVar("TallyT", bound=Mergeable)


def run_games(
    play_batch: Callable[[range], TallyT],
    games: int,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> TallyT:
    """Play the games numbered 1 to `games` and merge their tallies. `play_batch` must survive pickling."""
    check_games(games)
    _check_jobs(jobs)
    run = _Run(play_batch, games, progress)
    if executor is not None:
        # The standard executors tell their size only by this name, and ours follow them.
        run.spread(executor, max(jobs, getattr(executor, "_max_workers", _WORKERS_IF_UNKNOWN)))
        return run.total()
    workers = min(jobs, usable_cores())
    while run.waiting:
        if workers > 1 and run.is_worth_workers():
            with _processes(workers) as pool:
                run.spread(pool, workers)
        else:
            run.play_here()
    return run.total()


@contextmanager
def worker_pool(jobs: int, executor: Executor | None = None) -> Iterator[Executor | None]:
    """One executor for any number of runs: the one given, else `jobs` processes, or None where one job will do."""
    _check_jobs(jobs)
    workers = min(jobs, usable_cores())
    with _processes(workers) if executor is None and workers > 1 else nullcontext(executor) as pool:
        yield pool


def _processes(workers: int) -> Executor:
    from hpdeck.analysis.runs.workers import Workers

    return Workers(workers)


def usable_cores() -> int:
    """The cores that this process may run on, within any quota that its container sets."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # no such file, or a quota of `max`
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, ceil(quota / period))
    return cores


def check_games(games: int) -> None:
    if not 1 <= games <= MAX_GAMES:
        raise UsageError(f"the number of games must be from 1 to {MAX_GAMES:,}, not {games:,}")


def _check_jobs(jobs: int) -> None:
    if jobs < 1:
        raise UsageError(f"the number of jobs must be at least 1, not {jobs}")


@dataclass
class _Stretch(Generic[TallyT]):
    """An unbroken run of game numbers, played in order."""

    first: int
    waiting: range
    tally: TallyT | None = None

    def add(self, tally: TallyT) -> None:
        if self.tally is None:
            self.tally = tally
        else:
            self.tally.merge(tally)


class _Run(Generic[TallyT]):
    """Cuts batches to suit the pace of the games so far, and merges their tallies in order."""

    def __init__(self, play_batch: Callable[[range], TallyT], games: int, progress: Progress | None) -> None:
        self._play_batch, self._progress, self._names = play_batch, progress, name_language()
        self._total, setup = _timed(play_batch, range(0), self._names)
        self._batch_seconds = min(max(_BATCH_SECONDS, _BATCH_TO_SETUP * setup), _LONGEST_BATCH_SECONDS)
        self._stretches: list[_Stretch[TallyT]] = [_Stretch(1, range(1, games + 1))]
        self._played, self._seconds = 0, 0.0

    @property
    def waiting(self) -> int:
        return sum(len(stretch.waiting) for stretch in self._stretches)

    def total(self) -> TallyT:
        for stretch in sorted(self._stretches, key=lambda stretch: stretch.first):
            if stretch.tally is not None:
                self._total.merge(stretch.tally)
        return self._total

    def is_worth_workers(self) -> bool:
        if self._seconds < _TRIAL_SECONDS or self.waiting == 1:
            return False
        return self.waiting * self._seconds / self._played > _WORTH_WORKERS_SECONDS

    def play_here(self) -> None:
        (stretch,) = self._stretches
        batch = self._next_batch(stretch, self.waiting)
        self._finish(stretch, batch, *_timed(self._play_batch, batch, self._names))

    def spread(self, executor: Executor, workers: int) -> None:
        """Play all the games that are waiting. On an error or Ctrl-C, take back the batches not yet begun.

        Each worker has a stretch of games, whose next batch is sent only as the last returns. So it goes to the same
        worker, which has already studied those decks, and memory does not grow with the length of the run.
        """
        pending: dict[Future[tuple[TallyT, float]], tuple[_Stretch[TallyT], range]] = {}

        def send(stretch: _Stretch[TallyT]) -> None:
            # Batches shrink toward the end, so that all the workers finish together.
            if batch := self._next_batch(stretch, ceil(len(stretch.waiting) / 2)):
                pending[executor.submit(_timed, self._play_batch, batch, self._names)] = stretch, batch

        (whole,) = self._stretches
        for others in range(min(workers, self.waiting), 1, -1):
            self._split(whole, len(whole.waiting) // others)
        try:
            for stretch in sorted(self._stretches, key=lambda stretch: stretch.first):
                send(stretch)
            while pending:
                for future in wait(pending, return_when=FIRST_COMPLETED).done:
                    stretch, batch = pending.pop(future)
                    self._finish(stretch, batch, *future.result())
                    if not stretch.waiting and self.waiting:
                        longest = max(self._stretches, key=lambda other: len(other.waiting))
                        stretch = self._split(longest, ceil(len(longest.waiting) / 2))
                    send(stretch)
        finally:
            for future in pending:
                future.cancel()

    def _split(self, stretch: _Stretch[TallyT], games: int) -> _Stretch[TallyT]:
        """Make a new stretch of another's last games."""
        stretch.waiting, tail = stretch.waiting[:-games], stretch.waiting[-games:]
        self._stretches.append(_Stretch(tail[0], tail))
        return self._stretches[-1]

    def _next_batch(self, stretch: _Stretch[TallyT], most: int) -> range:
        timely = int(self._batch_seconds * self._played / self._seconds) if self._seconds else _MOST_BATCH_GAMES
        size = max(1, min(most, timely, _BATCH_GROWTH * self._played, _MOST_BATCH_GAMES))
        batch, stretch.waiting = stretch.waiting[:size], stretch.waiting[size:]
        return batch

    def _finish(self, stretch: _Stretch[TallyT], batch: range, tally: TallyT, seconds: float) -> None:
        stretch.add(tally)
        self._played += len(batch)
        self._seconds += seconds
        if self._progress:
            self._progress(len(batch))


def _timed(play_batch: Callable[[range], TallyT], numbers: range, names: str) -> tuple[TallyT, float]:
    started = time.perf_counter()
    with names_in(names):
        return play_batch(numbers), time.perf_counter() - started
