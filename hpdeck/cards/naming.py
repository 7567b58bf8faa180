"""The language in which cards are named for people. Ids, and the deck files that hpdeck writes, never depend on it.

A card's `shown_name`, `short_name` and `label` follow it, so ask for them when the text is made, and cache none.
"""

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
    """Within a `with` block, name Movic cards in `en` or `ja`. Other threads and tasks keep their own choice."""
    token = _chosen.set(_known(language, "the language of names"))
    try:
        yield
    finally:
        _chosen.reset(token)


def _known(language: str, source: str) -> str:
    if (code := language.strip().casefold()) not in LANGUAGES:
        raise UsageError(f"{source} must be {' or '.join(LANGUAGES)}, not {language!r}")
    return code
