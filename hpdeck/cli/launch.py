"""The start of the process. It imports next to nothing, so that Ctrl-C is in hand before anything slow is loaded."""

import gc
import os
import signal
import sys
import time

INTERRUPTED = 130
"""The exit status that shells give a command stopped by Ctrl-C."""
# A second press so soon after the first would only cut short the tidying up that the first began.
_SAME_PRESS_SECONDS = 1.0


class _CtrlC:
    def __init__(self) -> None:
        self._pressed = float("-inf")

    def just_pressed(self) -> bool:
        return time.monotonic() - self._pressed < _SAME_PRESS_SECONDS

    def __call__(self, *_: object) -> None:
        if not self.just_pressed():
            self._pressed = time.monotonic()
            raise KeyboardInterrupt


def _stop_at_once(*_: object) -> None:
    try:
        os.write(2, b"\nStopped.\n")
    finally:
        os._exit(INTERRUPTED)


def _unraisable(failure: "sys.UnraisableHookArgs") -> None:
    """Python would print a Ctrl-C that lands in a finaliser, and carry on."""
    _stop_at_once() if failure.exc_type is KeyboardInterrupt else sys.__unraisablehook__(failure)


def launch() -> None:
    ctrl_c = _CtrlC()
    listening = signal.getsignal(signal.SIGINT) is not signal.SIG_IGN  # a background job is not
    if listening:
        signal.signal(signal.SIGINT, _stop_at_once)
    sys.unraisablehook = _unraisable
    # Looking for plugins reads the metadata of every installed package, which is slow.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.disable()  # loading makes no garbage
    from hpdeck.cli.app import main

    gc.freeze()
    gc.enable()
    try:
        try:
            if listening:
                signal.signal(signal.SIGINT, ctrl_c)
            main()
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    except (KeyboardInterrupt, Exception):  # a library may dress Ctrl-C up as an error of its own
        if not ctrl_c.just_pressed():
            raise
        _stop_at_once()
