"""Worker processes that stop at once when told to, and carry on when one of them is killed.

ProcessPoolExecutor does neither: it waits for running calls, can hang if interrupted meanwhile, and breaks as a whole.
"""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from hpdeck.errors import HpdeckError

_ALL_GONE = "every worker process was killed, perhaps for want of memory: try again, or with --jobs 1"


class Workers(Executor):
    """Starts its processes at the first call. Shutting it down abandons any calls that are left."""

    def __init__(self, size: int) -> None:
        self._max_workers = size
        self._calls: SimpleQueue[tuple[Future[Any], bytes] | None] = SimpleQueue()
        self._processes: list[multiprocessing.Process] = []
        self._living = 0
        self._lock = threading.Lock()

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        if not self._processes:
            self._start()
        future: Future[Any] = Future()
        self._calls.put((future, pickle.dumps((function, arguments, keywords))))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with _deaf_to_ctrl_c():
            for process in self._processes:
                process.kill()
                self._calls.put(None)
            for process in self._processes:
                process.join()

    def _start(self) -> None:
        lines = []
        with _deaf_to_ctrl_c():
            for _ in range(self._max_workers):
                ours, theirs = multiprocessing.Pipe()
                process = multiprocessing.Process(target=_serve, args=(theirs,), daemon=True)
                try:
                    process.start()
                except OSError as error:
                    raise HpdeckError(f"cannot start a worker process: {error.strerror}; try --jobs 1") from error
                theirs.close()
                self._processes.append(process)
                lines.append(ours)
            self._living = len(lines)
            # Only now, since a process with threads is not safe to fork.
            for line in lines:
                threading.Thread(target=self._feed, args=(line,), daemon=True).start()

    def _feed(self, line: Connection) -> None:
        """Keep one worker busy. If it dies, its call goes to another, and the last to go fails what is left."""
        with line:
            while call := self._calls.get():
                future, request = call
                if future.cancelled():
                    continue
                try:
                    line.send_bytes(request)
                    answer = line.recv_bytes()
                except (EOFError, OSError):
                    self._calls.put(call)
                    break
                settle(future, answer)
            else:
                return
        with self._lock:
            self._living -= 1
            last = not self._living
        while last and (call := self._calls.get()):
            fail(call[0], HpdeckError(_ALL_GONE))


def answer_to(request: bytes) -> bytes:
    """Make a pickled call, and pickle its result or its error."""
    try:
        function, arguments, keywords = pickle.loads(request)
        return pickle.dumps((function(*arguments, **keywords), None))
    except Exception as error:
        where = "".join(traceback.format_exception(error))
        error.add_note(f"In a worker:\n{where}")
        try:
            return pickle.dumps((None, error))
        except Exception:
            return pickle.dumps((None, RuntimeError(where)))


def settle(future: Future[Any], answer: bytes) -> None:
    """Give the future what `answer_to` gave, unless it has been cancelled meanwhile."""
    try:
        result, error = pickle.loads(answer)
    except Exception as unreadable:
        result, error = None, unreadable
    with suppress(InvalidStateError):
        future.set_result(result) if error is None else future.set_exception(error)


def fail(future: Future[Any], error: BaseException) -> None:
    with suppress(InvalidStateError):
        future.set_exception(error)


def _serve(line: Connection) -> None:
    """Answer calls. Leave Ctrl-C to the parent process, and never outlive it, even if it is killed."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            line.send_bytes(answer_to(line.recv_bytes()))


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Hold Ctrl-C back until the end. Processes and threads that start meanwhile never hear it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
