"""The one door into each game's engine: describing a card, and playing a game."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from hpdeck.cards.model import Card, GameKey
from hpdeck.engine.choices import Player
from hpdeck.engine.record import GameRecord

Narrator = Callable[[str], None]
"""Receives a game's story a line at a time. Each turn starts with an unindented heading."""


class CardText(NamedTuple):
    text: str
    """Generated from the definition, one ability a line."""
    missing: str | None = None
    """What the engine does not play; None when it plays the whole card."""
    needs_opponent: str | None = None
    """Why a goldfish undersells the card, when it does."""
    flattered: str | None = None
    """Why a goldfish oversells the card, when it does."""
    glossary: tuple[tuple[str, str], ...] = ()
    """Each keyword that the text uses, with its meaning."""

    @property
    def modelled(self) -> bool:
        return self.missing is None


class Lineup(NamedTuple):
    leader: Card
    cards: tuple[Card, ...]
    """The main deck, once per copy."""


class Setup(NamedTuple):
    deck: Lineup
    opponent: Lineup | None = None
    """None seats the goldfish's blank cards and blank leader."""
    mulligan: bool = True
    errata: bool = True
    max_turns: int = 30
    """The game stops when seat 0 would begin one more turn than this."""


class Table(ABC):
    """Two decks, prepared once for any number of games."""

    @abstractmethod
    def play(
        self,
        players: tuple[Player, Player],
        seed: int | str,
        first: int = 0,
        narrator: Narrator | None = None,
        viewer: int | None = None,
    ) -> GameRecord:
        """Play one game, which depends on these arguments alone.

        With a `viewer`, the narrator is told only what that seat may see.
        """


class Rulebook(ABC):
    @abstractmethod
    def describe(self, card: Card) -> CardText: ...

    @abstractmethod
    def table(self, setup: Setup) -> Table: ...

    @abstractmethod
    def pilot(self) -> Player:
        """A sensible player for one seat of one table. What it learns in a game never carries into the next."""

    @abstractmethod
    def goldfish(self) -> Player: ...

    @abstractmethod
    def curve_turn(self, card: Card, first: bool) -> int | None:
        """The earliest turn on which resources laid at the full rate pay for the card; None if it has no cost."""


@cache
def rulebook(game: GameKey) -> Rulebook:
    """Load a game's engine on first use: commands that neither play nor describe cards never pay for it."""
    loaded: Rulebook = importlib.import_module(f"hpdeck.engine.{game}.rulebook").RULEBOOK
    return loaded


def load_definitions(game: GameKey) -> dict[str, Any]:
    """Merge the `CARDS` of every module in the game's card package, so that a new set needs no registering."""
    package = importlib.import_module(f"cardpool.{game}")
    definitions: dict[str, Any] = {}
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        definitions |= getattr(importlib.import_module(module.name), "CARDS", {})
    return definitions
