"""Reading a player's lines: from a pipe, or from a terminal with history and completion."""

import io
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TextIO

from hpdeck.cli.output import show
from hpdeck.limits import MAX_LINE_CHARACTERS

_PROMPT = "> "


class Keyboard:
    def __init__(self, stack: ExitStack, input_used: bool) -> None:
        """Standard input or, if a deck came through it, the terminal itself."""
        self._stream: TextIO = sys.stdin or io.StringIO()
        if input_used and sys.stdout.isatty():
            with suppress(OSError):
                self._stream = stack.enter_context(Path("CON" if os.name == "nt" else "/dev/tty").open())  # noqa: SIM115
        if isinstance(self._stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # it has been read from
                self._stream.reconfigure(errors="replace")
        self.is_terminal = self._stream.isatty()
        self._edits_lines = self.is_terminal and self._stream is sys.stdin and sys.stdout.isatty()

    def complete_with(self, completions: Callable[[str], Iterable[str]]) -> None:
        """Have Tab finish what follows the line's last comma. Python has no readline on Windows."""
        if not self._edits_lines or sys.platform == "win32":
            return
        with suppress(ImportError):
            import readline

            def complete(typed: str, number: int) -> str | None:
                indent = typed.removesuffix(typed.lstrip())
                found = [indent + completion for completion in completions(typed.lstrip())]
                return found[number] if number < len(found) else None

            readline.set_completer(complete)
            readline.set_completer_delims(",;")
            readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")

    def read(self) -> str:
        """The next line, or EOFError."""
        if self._edits_lines:
            try:
                line = input(_PROMPT)
            except EOFError:
                show("")
                raise
        else:
            show(_PROMPT, end="")
            line = self._stream.readline()
            if not (line and self.is_terminal):  # no Enter was echoed
                show(line[:MAX_LINE_CHARACTERS].strip())
            if not line:
                raise EOFError
        return unicodedata.normalize("NFKC", line[:MAX_LINE_CHARACTERS]).strip()
