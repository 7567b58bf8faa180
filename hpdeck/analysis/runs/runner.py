"""Playing many games in batches: in this process, in worker processes, or on any executor."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, closing
from itertools import islice
from math import ceil
from typing import Protocol, Self, TypeVar

from hpdeck.errors import UsageError
from hpdeck.limits import MAX_GAMES

DEFAULT_GAMES = 1_000

Progress = Callable[[int], None]
"""Is told how many more games have just been finished."""

# Long enough to hide the cost of sending a batch, short enough for Ctrl-C to feel prompt.
_BATCH_GAMES = 100
# Batches are handed out a few at a time, so memory does not grow with the length of the run.
_BATCHES_PER_JOB = 4
_BATCHES_ON_AN_EXECUTOR = 256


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
    if not 1 <= games <= MAX_GAMES:
        raise UsageError(f"the number of games must be from 1 to {MAX_GAMES:,}, not {games:,}")
    if jobs < 1:
        raise UsageError(f"the number of jobs must be at least 1, not {jobs}")
    numbers = range(1, games + 1)
    size = min(_BATCH_GAMES, ceil(games / jobs))
    batches = (numbers[start : start + size] for start in range(0, games, size))
    total = play_batch(range(0))
    with ExitStack() as stack:
        window = max(_BATCHES_PER_JOB * jobs, _BATCHES_ON_AN_EXECUTOR if executor else 0)
        if executor is None and jobs > 1:
            executor = stack.enter_context(_worker_processes(jobs))
        finished: Iterable[tuple[range, TallyT]] = (
            ((batch, play_batch(batch)) for batch in batches)
            if executor is None
            else stack.enter_context(closing(_spread(play_batch, batches, executor, window)))
        )
        for batch, tally in finished:
            total.merge(tally)
            if progress:
                progress(len(batch))
    return total


def _spread(
    play_batch: Callable[[range], TallyT], batches: Iterator[range], executor: Executor, window: int
) -> Generator[tuple[range, TallyT], None, None]:
    """Yield each batch with its tally, in order. Closing this cancels those not yet begun."""
    pending: deque[tuple[range, Future[TallyT]]] = deque()
    try:
        while True:
            for batch in islice(batches, window - len(pending)):
                pending.append((batch, executor.submit(play_batch, batch)))
            if not pending:
                return
            batch, future = pending[0]
            yield batch, future.result()
            pending.popleft()
    finally:
        for _, future in pending:
            future.cancel()


def _worker_processes(jobs: int) -> Executor:
    from concurrent.futures import ProcessPoolExecutor

    # None asks for one worker per core, and more than that gain nothing.
    return ProcessPoolExecutor(jobs if jobs < (os.cpu_count() or 1) else None, initializer=_serve_parent)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent process, and never outlive it, even if it is killed."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
