"""The language in which cards are named for people. Ids, and the files that hpdeck writes, never depend on it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from hpdeck.errors import UsageError

LANGUAGES = ("en", "ja")

_chosen: ContextVar[str | None] = ContextVar("names", default=None)


def name_language() -> str:
    """The one that `names_in` has chosen, else HPDECK_NAMES, else English."""
    return _chosen.get() or _known(os.environ.get("HPDECK_NAMES") or "en", "HPDECK_NAMES")


@contextmanager
def names_in(language: str) -> Iterator[None]:
    token = _chosen.set(_known(language, "--names"))
    try:
        yield
    finally:
        _chosen.reset(token)


def _known(language: str, source: str) -> str:
    if (code := language.strip().casefold()) not in LANGUAGES:
        raise UsageError(f"{source} must be {' or '.join(LANGUAGES)}, not {language!r}")
    return code
