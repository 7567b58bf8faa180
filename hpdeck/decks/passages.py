"""The whole of a file's text in pieces, whatever its reader made of them, for the accounting to look over."""

from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    LINE = auto()
    """Typed text, which may hold a comment."""
    CELL = auto()
    """A table's cell, or the value of a key."""
    FACT = auto()
    """A cell that gives a card's set or number."""
    NAME = auto()
    """What a deck or its owner is called."""
    COMMENT = auto()


class Passage(NamedTuple):
    line: int | None
    text: str
    label: str | None = None
    """The heading or key above a value that the reader had no use for; empty when the column has none."""
    role: Role = Role.LINE
    is_attached: bool = False
    """It is a note on a card that stands elsewhere, as a footnote is."""
