"""The only writes to the terminal. Results go to standard output, everything else to standard error."""

import codecs
import io
import json
import sys

from hpdeck.reports.terminal import harmless

_PLAIN_SIGNS = {"█": "#", "×": "x", "→": "->", "–": "-", "—": "-", "‘": "'", "’": "'", "“": '"', "”": '"', "…": "..."}


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN_SIGNS.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def survive_any_console() -> None:
    """Print stand-ins for what the console's encoding lacks, instead of failing."""
    codecs.register_error("hpdeck", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="hpdeck")


def show(text: str) -> None:
    print(harmless(text))


def show_json(value: object) -> None:
    # Escapes keep the data whole on any console.
    print(json.dumps(value, indent=2, allow_nan=False))


def show_file(content: bytes) -> None:
    """A file's exact bytes, for redirecting. Only a terminal gets them as harmless text."""
    sys.stdout.flush()
    if sys.stdout.isatty():
        show(content.decode("utf-8-sig", "replace").replace("\r\n", "\n").removesuffix("\n"))
    else:
        sys.stdout.buffer.write(content)


def note(text: str) -> None:
    print(harmless(text), file=sys.stderr)
