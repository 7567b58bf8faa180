"""What can be wrong with a deck, whether found while reading it or by a format's rules."""

from dataclasses import dataclass
from typing import Literal

from hpdeck.wording import quoted

Severity = Literal["error", "warning"]
LIST_IT_OR_DELETE_IT = "If it is part of the deck, list it under its zone; if not, delete it."
SHOW_OR_DELETE_THEM = "If they are part of the deck, show them; if not, delete them."
MEND_THE_TOTAL = "Check that no card is missing or listed twice, and mend the list or the total."
NAME_THE_FORMAT = "Say which format the deck is for, with a `Format:` line or --format."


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

    @property
    def leaves_out(self) -> bool:
        """Whether it tells of text that is in no zone."""
        return self.code in ("bad-line", "ignored") or self.fix == LIST_IT_OR_DELETE_IT

    @property
    def doubts_the_list(self) -> bool:
        """Whether the list may mean something other than what was read, which only its owner can say."""
        return self.fix in (LIST_IT_OR_DELETE_IT, SHOW_OR_DELETE_THEM, MEND_THE_TOTAL, NAME_THE_FORMAT)


def left_out(what: str, reason: str, *, in_doubt: bool = False, lines: tuple[int, ...] = ()) -> Problem:
    """A warning that something is not in the deck. It is a guess if the writer may have meant it to be."""
    code, fix = ("assumed", LIST_IT_OR_DELETE_IT) if in_doubt else ("ignored", "")
    return Problem(code, "warning", f"Left out {what}: {reason}.", fix, lines=lines)


def assumed_title(text: str) -> Problem:
    fix = "Write `Name:` before a title, or a count before a card."
    return Problem("assumed", "warning", f"Took {quoted(text)} as the title.", fix)
