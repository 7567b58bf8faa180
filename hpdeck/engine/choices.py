"""How a game asks, and how a player answers."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol


class Choice:
    """One decision among legal options. `str(option)` is the option's label for a person."""

    __slots__ = ("kind", "prompt", "options", "source", "hint")

    def __init__(self, kind: str, prompt: str, options: Sequence[Any], source: Any = None, hint: Any = None) -> None:
        self.kind = kind
        """What is being decided. Programs go by this, never by the prompt's wording."""
        self.prompt = prompt
        self.options = options
        self.source = source
        """The card whose ability asks, if one does."""
        self.hint = hint
        """What will become of the pick, for a pilot."""


class Option:
    """An option that is not a card."""

    __slots__ = ("label",)

    def __init__(self, label: str) -> None:
        self.label = label

    def __repr__(self) -> str:
        return self.label


YES = Option("Yes")
NO = Option("No")
DONE = Option("Done")
"""Stops picking, ends the turn or passes. Whenever it is on offer, it is the last option."""


class BoardRow(NamedTuple):
    heading: str
    items: Sequence[str]


class View(Protocol):
    """What one player may see of a game. Each game's own view adds the detail that its pilot needs."""

    def board(self) -> list[BoardRow]:
        """The table as this player sees it, for a person to read."""


class Player(Protocol):
    def choose(self, view: Any, choice: Choice) -> Any:
        """Return one of `choice.options`. `view` is the game's own kind of View."""


class RandomPlayer:
    """Picks any legal option, so that tests reach corners that no sensible player would."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View, choice: Choice) -> Any:
        return self._random.choice(choice.options)
