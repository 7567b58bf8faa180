"""Small helpers for English messages."""

from collections import Counter
from collections.abc import Iterable, Sequence

_MOST_NAMED = 5


def counted(count: int, singular: str, plural: str | None = None) -> str:
    """`1 card`, `2 cards`."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def listed_in_part(items: Sequence[str], most: int = _MOST_NAMED) -> str:
    """`a, b and 3 more`."""
    return listed([*items[:most], f"{len(items) - most} more"] if len(items) > most else items)


def grouped(things: Iterable[object]) -> list[str]:
    """A label for each different thing, with its number of copies: `a`, `2× b`."""
    return [label if copies == 1 else f"{copies}× {label}" for label, copies in Counter(map(str, things)).items()]


def capitalised(text: str) -> str:
    """Upper-case the first letter and, unlike `str.capitalize`, leave the names after it alone."""
    return text[:1].upper() + text[1:]


def quoted(text: str, limit: int = 60) -> str:
    """A user's text inside a message, on one line and cut short if it is long."""
    text = " ".join(text.split())
    return f'"{text if len(text) <= limit else text[: limit - 3] + "..."}"'


def sentence(text: str) -> str:
    """With a capital and, unless it ends in a stop of its own, a full stop."""
    return capitalised(text) + ("" if text.endswith((".", "?", "!")) else ".")


def percent(share: float | None, places: int = 0) -> str:
    """A share that is neither none nor all never rounds to look like it."""
    if share is None:
        return "-"
    least = 10 ** -(places + 2)
    if 0 < share < least / 2:
        return f"<{least:.{places}%}"
    if 1 - least / 2 <= share < 1:
        return f">{1 - least:.{places}%}"
    return f"{share:.{places}%}"
