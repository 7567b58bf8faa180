"""The questions that a game puts to its players."""

from collections.abc import Sequence
from typing import Final, NamedTuple

# The kinds of choice that both games have. Each game adds its own.
MOVE: Final = "move"
"""What to do next in one's own turn. Every other kind is nested: it is asked while a move is being applied."""
MULLIGAN: Final = "mulligan"


class Hint:
    """What will become of an answer, for a pilot. Picks that belong to one effect share one hint."""


class Choice:
    """One decision among legal options. `str(option)` is the option's label for a person."""

    __slots__ = ("seat", "kind", "prompt", "options", "source", "hint")

    def __init__(
        self,
        seat: int,
        kind: str,
        prompt: str,
        options: Sequence[object],
        source: object = None,
        hint: Hint | None = None,
    ) -> None:
        self.seat = seat
        self.kind = kind
        """What is being decided. Programs go by this, never by the prompt's wording."""
        self.prompt = prompt
        self.options = options
        self.source = source
        """The card whose ability asks, if one does."""
        self.hint = hint

    @property
    def declinable(self) -> bool:
        """Whether the last option is to stop or say no."""
        last = self.options[-1]
        return last is DONE or last is NO


class Option:
    """An option that is not a card."""

    __slots__ = ("label",)

    def __init__(self, label: str) -> None:
        self.label = label

    def __repr__(self) -> str:
        return self.label


YES: Final = Option("Yes")
NO: Final = Option("No")
DONE: Final = Option("Done")
"""Stops picking, ends the turn or passes. Whenever it is on offer, it is the last option."""


class BoardRow(NamedTuple):
    heading: str
    items: Sequence[str]


# The headings of the rows that `play` treats apart.
DUEL: Final = "Duel"
YOUR_HAND: Final = "Your hand"
DISCARDS: Final = ("Your discards", "Opponent's discards")


class Measure(NamedTuple):
    """Something that a player counts, worded so that more is better. Each phrase is filled with a number and a unit."""

    gained: str
    """As in `deals {} damage`. Empty if a gain is not worth remarking on."""
    more: str
    """Of one line against another, as in `{} more {} in hand`."""
    less: str
    unit: str = "card"


Standing = Sequence[tuple[Measure, int]]
