"""An executor on a Dask cluster, whose workers must be able to play the very same games as this process."""

import hashlib
import logging
import pickle
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from hpdeck import __version__
from hpdeck.analysis.runs.workers import fail, settle
from hpdeck.cards.games import GAMES
from hpdeck.cards.plain import compact_json
from hpdeck.cards.pool import BUNDLED_DATA, Pool, load_pool
from hpdeck.errors import HpdeckError, UsageError

CONNECT_SECONDS = 5.0
WAIT_FOR_WORKERS_SECONDS = 30.0
_WATCH_SECONDS = 0.5
# A call waits behind each one that runs, so that no worker idles while the network carries its results.
_CALLS_PER_THREAD = 2

_FIXES = {
    "version": "has another version of hpdeck ({theirs}, not {ours}): install the same on every machine",
    "code": "has another version of hpdeck (the same number, with other code): install the same on every machine",
    "bundled cards": "has other card data in its hpdeck: install the same on every machine",
    "imported cards": "has other card data: run the same `hpdeck pool import`, `update` or `reset` on every machine",
}


@contextmanager
def cluster_at(address: str) -> Iterator[Executor]:
    """Connect to a scheduler and check its workers, or raise an error that says what is amiss."""
    if not address.strip():  # Dask would start a cluster of its own
        raise UsageError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        raise UsageError("--scheduler needs Dask: install hpdeck with its `cluster` extra") from error
    with _quietly():
        try:
            client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise UsageError(
                f"no Dask scheduler answers at {address}: check the address, or start one with `dask scheduler`"
            ) from error
        try:
            with _Cluster(client, address) as cluster:
                yield cluster
        finally:
            with suppress(OSError):
                client.close(timeout=CONNECT_SECONDS)


class _Cluster(Executor):
    """Dask plays a killed worker's calls again. This adds an error where it would wait for ever."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._dask = client.get_executor(pure=False)
        self._task = partial(_portable_task(), installation())
        self._pending: set[Future[Any]] = set()
        self._failure: HpdeckError | None = None
        self._closed = threading.Event()
        try:
            self._max_workers = _CALLS_PER_THREAD * self._await_workers()
            self._check_workers()
        except OSError as error:
            raise self._lost() from error
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        future: Future[Any] = Future()
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        request = pickle.dumps((function, arguments, keywords))
        if self._failure or self._client.status != "running":
            raise self._failure or self._lost()
        self._dask.submit(self._task, request).add_done_callback(partial(self._deliver, future))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed.set()

    def _deliver(self, future: Future[Any], done: Future[Any]) -> None:
        if done.cancelled():
            fail(future, self._lost())
        elif error := done.exception():
            fail(future, HpdeckError(f"the cluster at {self._address} could not play the games: {error}"))
        elif isinstance(answer := done.result(), bytes):
            settle(future, answer)
        else:
            fail(future, _unfit("a worker that joined later", answer))

    def _await_workers(self) -> int:
        """How many calls the cluster can make at once."""
        deadline = time.monotonic() + WAIT_FOR_WORKERS_SECONDS
        while not (threads := sum(self._client.nthreads().values())) and not self._closed.wait(_WATCH_SECONDS):
            if time.monotonic() > deadline:
                raise HpdeckError(f"the scheduler at {self._address} has no workers: start some with `dask worker`")
        return int(threads)

    def _check_workers(self) -> None:
        for name, versions in self._client.get_versions()["workers"].items():
            theirs, ours = versions["packages"]["python"].split(".")[:2], map(str, sys.version_info[:2])
            if theirs != [*ours]:
                raise HpdeckError(f"the worker at {name} runs Python {'.'.join(theirs)}: use the same on every machine")
        for name, answer in self._client.run(self._task, None, on_error="ignore").items():
            if answer is not None:
                raise _unfit(f"the worker at {name}", answer)

    def _watch(self) -> None:
        while not (self._failure or self._closed.wait(_WATCH_SECONDS)):
            try:
                self._await_workers()
            except Exception as error:  # Dask has many ways to say that the scheduler is gone
                self._failure = error if isinstance(error, HpdeckError) else self._lost()
                for future in self._pending.copy():
                    fail(future, self._failure)

    def _lost(self) -> HpdeckError:
        return HpdeckError(f"lost the scheduler at {self._address}: start it again, and repeat the run")


def _portable_task() -> Callable[[dict[str, str], bytes | None], object]:
    """A nested function travels as code, not by name, so it runs even where hpdeck is missing or older."""

    def play(expected: dict[str, str], request: bytes | None) -> object:
        try:
            import hpdeck
        except ImportError:
            return {}
        found = {"version": hpdeck.__version__}
        try:
            from hpdeck.analysis.runs.cluster import installation
            from hpdeck.analysis.runs.workers import answer_to

            found |= installation()
        except ImportError:
            return found
        except hpdeck.CardDataError:
            return expected | {"imported cards": "unreadable"}
        return found if found != expected else request and answer_to(request)

    return play


def _unfit(worker: str, theirs: dict[str, str]) -> HpdeckError:
    if not theirs:
        return HpdeckError(f"{worker} has no hpdeck: install the same version on every machine")
    ours = installation()
    part = next((part for part in _FIXES if theirs.get(part) != ours[part]), "code")
    return HpdeckError(f"{worker} {_FIXES[part].format(theirs=theirs.get(part), ours=ours[part])}")


def installation() -> dict[str, str]:
    """All that decides how a game goes here. Printed text does not, so it need not be imported on the workers."""
    return {
        "version": __version__,
        "code": _folder_digest(Path(__file__).parents[2]),
        "bundled cards": _folder_digest(BUNDLED_DATA),
        "imported cards": "".join(_pool_digest(load_pool(game)) for game in GAMES),
    }


@cache
def _folder_digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*"), key=lambda file: file.parts):
        if file.suffix in (".py", ".json", ".toml"):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


@lru_cache(maxsize=len(GAMES))
def _pool_digest(pool: Pool) -> str:
    cards = sorted(compact_json(replace(card, printed=None, printings=())) for card in pool)
    return hashlib.sha256("".join(cards).encode()).hexdigest()


@contextmanager
def _quietly() -> Iterator[None]:
    """Dask logs tracebacks for the faults that are reported here in a sentence."""
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client", "tornado", "asyncio")]
    levels = [logger.level for logger in loggers]
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="distributed")
        try:
            for logger in loggers:
                logger.setLevel(logging.CRITICAL + 1)
            yield
        finally:
            for logger, level in zip(loggers, levels, strict=True):
                logger.setLevel(level)
