"""The one door into each game's engine: describing a card, and playing a game."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, Final, Literal, NamedTuple

from hpdeck.cards.model import Card, GameKey
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.observers import Narrator, Recorder
from hpdeck.engine.record import GameRecord
from hpdeck.engine.roles import Roles
from hpdeck.engine.state import GameState

Effort = Literal["quick", "normal", "deep"]
"""How hard a pilot thinks: not looking ahead, planning each turn, or playing its best plans out too."""
DEFAULT_EFFORT: Final[Effort] = "normal"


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


class Goal(NamedTuple):
    """What a pilot is to reach as early as it can, in place of a win."""

    cards: tuple[frozenset[str], ...] = ()
    """To have played one card, by id, from each of these."""
    resources: int = 0
    """To have this much Power, or MP."""


class Table(ABC):
    """Two decks, prepared once for any number of games, played one at a time."""

    @abstractmethod
    def deal(self, seed: int | str, first: int = 0, hand: Sequence[str] = ()) -> GameState:
        """A game about to be set up, in which seat 0's first hand includes the cards with those ids."""

    @abstractmethod
    def pilot(self, seat: int, effort: Effort = DEFAULT_EFFORT, goal: Goal | None = None) -> Player:
        """A player for one seat of this table. Its choices in a game depend on that game's seed alone."""

    def play(
        self,
        players: Sequence[Player],
        seed: int | str,
        first: int = 0,
        narrator: Narrator | None = None,
        viewer: int | None = None,
        hand: Sequence[str] = (),
    ) -> GameRecord:
        """Play one game, which depends on these arguments alone. A goldfish's seat needs no player.

        With a `viewer`, the narrator is told only what that seat may see.
        """
        game, recorder = self.deal(seed, first, hand), Recorder()
        game.narrator, game.viewer, game.recorder = narrator, viewer, recorder
        Driver(game, players, seed).play()
        assert game.ending
        recorder.record.ending, recorder.record.winner = game.ending, game.winner
        self.put_away(game)
        return recorder.record

    def put_away(self, game: GameState) -> None:
        """Take back a finished game, whose cards may be used for the next deal."""
        game.unplug()


class Rulebook(ABC):
    @abstractmethod
    def describe(self, card: Card) -> CardText: ...

    @abstractmethod
    def roles(self, card: Card) -> Roles:
        """What the card does, by its definition. A card that has none has no roles."""

    @abstractmethod
    def table(self, setup: Setup) -> Table: ...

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
