"""Two-player engines for both games, and what they share."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec


def is_compiled() -> bool:
    """Whether this install runs the engines as compiled by mypyc."""
    spec = find_spec("hpdeck.engine.state")
    return spec is not None and str(spec.origin).endswith(tuple(EXTENSION_SUFFIXES))
