"""Playing a game: the driver puts each of the state's choices to a player."""

from abc import abstractmethod
from collections.abc import Sequence
from operator import attrgetter

from mypy_extensions import mypyc_attr

from hpdeck.engine.choices import MOVE, Choice
from hpdeck.engine.state import GameState, Snapshot


@mypyc_attr(allow_interpreted_subclasses=True)
class Player:
    looks_ahead = False
    """Whether it needs the driver to keep `checkpoint`, `move` and `answers`."""

    @abstractmethod
    def choose(self, driver: "Driver", choice: Choice) -> int:
        """The index of one of `choice.options`, going only by what `choice.seat` may know of `driver.game`."""


class Driver:
    def __init__(self, game: GameState, players: Sequence[Player], seed: int | str) -> None:
        """A goldfish's seat needs no player."""
        self.game, self.players, self.seed = game, players, seed
        # By name, since compiled code would miss what a subclass that is not compiled sets on its class.
        self._looks_ahead = any(map(attrgetter("looks_ahead"), players))
        self.decisions = 0
        """How many choices the players have made."""
        self.checkpoint: Snapshot | None = None
        """The state before `move`, from which it can be replayed with `answers` up to the choice that is open."""
        self.move: object = None
        self.answers: list[int] = []
        game.answer = self._answer

    def play(self) -> None:
        while self.game.ending is None:
            self.step()

    def step(self) -> object:
        """Have one move chosen and made, and return it."""
        game = self.game
        moves = game.moves()
        if len(moves) == 1:
            move = moves[0]
        else:
            move = moves[self._answer(Choice(game.to_move(), MOVE, game.move_prompt(), moves))]
        self.make(move)
        return move

    def make(self, move: object) -> None:
        """Make a move, putting its nested choices to the players."""
        if self._looks_ahead:
            self.checkpoint, self.move, self.answers = self.game.save(), move, []
        self.game.apply(move)

    def _answer(self, choice: Choice) -> int:
        index = self.players[choice.seat].choose(self, choice)
        if not 0 <= index < len(choice.options):
            raise ValueError(f"option {index} was not on offer for {choice.prompt!r}")
        self.decisions += 1
        if self._looks_ahead:
            self.answers.append(index)
        return index
