"""What can be wrong with a deck, whether found while reading it or by a format's rules."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    code: str
    severity: Severity
    message: str
    """What is wrong, and the rule behind it."""
    fix: str = ""
    cards: tuple[str, ...] = ()
    """Ids of the cards concerned."""
    lines: tuple[int, ...] = ()
    suggestions: tuple[str, ...] = ()
    """Ids of cards that may have been meant."""
