"""Players that do not look ahead."""

import random
from abc import abstractmethod

from hpdeck.engine.choices import Choice
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.state import GameState, decline


class Policy(Player):
    """A game's rules of thumb for one deck: the `quick` pilot, and the planner's first guess at every choice.

    It keeps nothing from one choice to the next that could change an answer, so it can play in any tried line.
    """

    @abstractmethod
    def answer(self, game: GameState, choice: Choice) -> int: ...

    @abstractmethod
    def rank(self, game: GameState, choice: Choice) -> list[int]:
        """The options that are worth trying, best first. At least one; and with only one, no line is tried."""

    def next_of_all(self, game: GameState, choice: Choice) -> int:
        """The answer of a player who means to pick as many of the options as they may."""
        return self.answer(game, choice)

    def choose(self, driver: Driver, choice: Choice) -> int:
        return self.answer(driver.game, choice)


class PassivePlayer(Player):
    """Plays a real deck as a goldfish plays its blank cards."""

    def choose(self, driver: Driver, choice: Choice) -> int:
        return decline(choice)


class RandomPlayer(Player):
    """Picks any legal option, so that tests reach corners that no sensible player would."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def choose(self, driver: Driver, choice: Choice) -> int:
        return self._random.randrange(len(choice.options))
