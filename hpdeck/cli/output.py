"""What a command puts out: results on standard output, and everything else on standard error."""

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from hpdeck.errors import DeckFileError
from hpdeck.reports.render import to_json, to_text
from hpdeck.reports.terminal import columns, harmless, wrap

CLOSED_PIPE = 141
"""The exit status that shells give a command whose reader has gone."""

_PLAIN_SIGNS = {"█": "#", "×": "x", "★": "*", "→": "->", "–": "-", "—": "-", "‘": "'", "’": "'", "“": '"', "”": '"'}


def _stand_in(sign: str) -> str:
    """As wide as the sign itself, so that tables stay in line."""
    plain = _PLAIN_SIGNS.get(sign) or unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return plain.ljust(columns(sign)) if plain else "?" * columns(sign)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def survive_any_console() -> None:
    """Print stand-ins for what the console's encoding lacks, instead of failing."""
    codecs.register_error("hpdeck", _nearest_ascii)
    # Python leaves None for a stream that was closed at the start.
    sys.stdout, sys.stderr = (stream or io.TextIOWrapper(io.BytesIO()) for stream in (sys.stdout, sys.stderr))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="hpdeck")


def show(text: str, end: str = "\n") -> None:
    with _writing_results():
        print(harmless(text), end=end)


def show_json(value: object) -> None:
    # Escapes keep the data whole on any console.
    with _writing_results():
        print(json.dumps(value, indent=2, allow_nan=False))


def show_result(result: object, as_json: bool, *, full: bool = False) -> None:
    show_json(to_json(result)) if as_json else show(to_text(result, full=full))


def show_file(content: bytes) -> None:
    """A file's exact bytes, for redirecting. Only a terminal gets them as harmless text."""
    if sys.stdout.isatty():
        show(content.decode("utf-8-sig", "replace").replace("\r\n", "\n").removesuffix("\n"))
        return
    with _writing_results():
        sys.stdout.buffer.write(content)


def note(text: str) -> None:
    try:
        print(harmless(text), file=sys.stderr)
    except OSError:  # a note that nobody can read must not cost the results
        _abandon(sys.stderr)


def warn(text: str) -> None:
    note(wrap(f"warning: {text}", hanging="  "))


def complain(text: str) -> None:
    """A log gets the error on one line, to search. Later lines may point at a spot, so are never wrapped."""
    first, *rest = f"error: {text}".split("\n")
    note("\n".join([wrap(first, hanging="  ") if sys.stderr.isatty() else first, *rest]))


@contextmanager
def _writing_results() -> Iterator[None]:
    """Left to typer, a closed pipe or a full disk would exit with 1, which says that a deck is not legal."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            sys.exit(CLOSED_PIPE)
        raise DeckFileError(f"cannot write to standard output: {error.strerror}") from error


def _abandon(stream: TextIO) -> None:
    """Or Python would try the stream again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
