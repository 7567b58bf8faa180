"""A file's text, with what all the decks in it share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from hpdeck.decks.encoding import split_lines
from hpdeck.limits import MAX_DECK_CARDS


@dataclass(frozen=True)
class Source:
    text: str
    file: str | None = None
    leader: str | None = None
    """The leader that the user named apart from the list."""
    places: Mapping[int, str] = field(default_factory=dict)
    """Where each line is, such as `sheet "Side", row 3`, in a file that has no lines of its own."""
    most_cards: int = MAX_DECK_CARDS
    """In one deck. A collection may have more."""
    inexact_names: set[str] = field(default_factory=set)
    """Those met so far, in all the file's decks."""
    searched_names: set[str] = field(default_factory=set)
    """Words outside the decks that were tried as misspelt names."""

    @cached_property
    def lines(self) -> dict[int, str]:
        return {number: line.rstrip("\r\n") for number, line in enumerate(split_lines(self.text), 1)}
