"""Whole processes at a pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from tests.conftest import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and process groups")

DECK = ROOT / "examples" / "movic.txt"
LONG_RUN = ("goldfish", DECK, "--games", "9000000", "--jobs", "2", "--effort", "quick")
PROGRESS = rb"[1-9]\d\d/9000000"
PATIENCE_SECONDS = 60
SECONDS_TO_REACT = 2


class Session:
    def __init__(self, *arguments):
        self.screen, terminal = os.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "hpdeck", *arguments],
            **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
            env=os.environ | {"TERM": "xterm"},
            start_new_session=True,
            # A test run in the background inherits a deaf ear for Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(terminal)
        self.shown = b""

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self.screen)

    def wait_for(self, pattern):
        while not re.search(pattern, self.shown):
            assert self._read(), self.shown

    def press_ctrl_c(self):
        """Again if nothing happens: readline misses a signal that comes just as it has written its prompt."""
        for _ in range(PATIENCE_SECONDS // SECONDS_TO_REACT):
            os.killpg(self.process.pid, signal.SIGINT)
            if select.select([self.screen], [], [], SECONDS_TO_REACT)[0]:
                return

    def wait_until_every_process_has_ended(self):
        while self._read():
            pass

    def _read(self):
        assert select.select([self.screen], [], [], PATIENCE_SECONDS)[0], self.shown
        with suppress(OSError):  # nothing holds the terminal any more
            more = os.read(self.screen, 4096)
            self.shown += more
            return bool(more)
        return False


@pytest.mark.parametrize(
    ("arguments", "ready"), [(LONG_RUN, PROGRESS), (("play", DECK), rb"\n> ")], ids=["run", "play"]
)
def test_ctrl_c_stops_everything_quietly(arguments, ready):
    with Session(*arguments) as session:
        session.wait_for(ready)
        session.press_ctrl_c()
        session.wait_until_every_process_has_ended()

    assert session.process.returncode == 130
    assert b"Stopped." in session.shown
    assert b"Traceback" not in session.shown


def test_workers_do_not_outlive_a_run_that_is_killed():
    with Session(*LONG_RUN) as session:
        session.wait_for(PROGRESS)
        session.process.kill()
        session.wait_until_every_process_has_ended()

    assert session.process.returncode == -signal.SIGKILL


def test_a_flurry_of_ctrl_cs_stops_a_run_as_one_does():
    with Session(*LONG_RUN) as session:
        session.wait_for(PROGRESS)
        for pause in (0, 0.001, 0.003, 0.01, 0.03):
            time.sleep(pause)
            os.killpg(session.process.pid, signal.SIGINT)
        session.wait_until_every_process_has_ended()

    assert session.process.returncode == 130
    assert b"Traceback" not in session.shown


@pytest.mark.parametrize("module", ["typer", "pydantic", "hpdeck.engine.rulebook"])
def test_ctrl_c_during_start_up_is_quiet(module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, about: event == "import" and about[0] == {module!r} and signal.raise_signal(2))
from hpdeck.cli.launch import launch
launch()"""
    run = subprocess.run([sys.executable, "-c", script, *LONG_RUN], cwd=ROOT, capture_output=True, timeout=60)

    assert (run.returncode, run.stderr.strip()) == (130, b"Stopped.")
