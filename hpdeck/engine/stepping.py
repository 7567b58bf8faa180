"""A game that waits for seat 0 at each of its choices.

A nested choice is asked from inside a move, where a game cannot wait. So the move is abandoned there, and played again
from its snapshot, with the answers so far, once the next is known.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from hpdeck.engine.choices import DONE, MOVE, BoardRow, Choice
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.record import Ending
from hpdeck.engine.state import GameState, Snapshot

PERSON: Final = 0
END_TURN: Final = "End the turn"


class Position(NamedTuple):
    """A way back to one point of a game."""

    snapshot: Snapshot
    """From before the move in progress."""
    decisions: int
    story: tuple[str, ...]
    """Both are as they stood at the snapshot."""
    answers: tuple[int, ...]
    """By both seats since then, starting with the choice of the move."""


class Question(NamedTuple):
    kind: str
    prompt: str
    options: tuple[str, ...]
    declinable: bool


class Stop(NamedTuple):
    """A point at which the game waits or has ended, with all that seat 0 may see there."""

    position: Position
    chosen: int
    """The answer that led here from the stop before."""
    question: Question | None
    board: list[BoardRow]
    story: tuple[str, ...]
    turn: int
    """Counts both players' turns."""
    ending: Ending | None
    winner: int | None


class Abandoned(Exception):  # noqa: N818 - not an error
    """Unwinds a move that has been played as far as is wanted."""


def label(game: GameState, choice: Choice, index: int) -> str:
    option = choice.options[index]
    return END_TURN if option is DONE and choice.kind == MOVE else game.label(option)


class _Replay(Player):
    """Sits in both seats. It gives the known answers, and after them asks the opponent or stops for the person."""

    looks_ahead = True

    def __init__(self, answers: Sequence[int], opponent: Player | None, look: Callable[[Driver, Choice], None]) -> None:
        self._known, self._opponent, self._look = list(reversed(answers)), opponent, look
        self.given: list[int] = []

    def choose(self, driver: Driver, choice: Choice) -> int:
        if self._known:
            index = self._known.pop()
        elif choice.seat != PERSON and self._opponent:
            index = self._opponent.choose(driver, choice)
        else:
            self._look(driver, choice)
            raise Abandoned
        self.given.append(index)
        return index


class Stepper:
    """Any of its stops can be gone on from, at any time, and the same answer always leads to the same game."""

    def __init__(self, game: GameState, opponent: Player | None, seed: int | str) -> None:
        """`game` is newly dealt. A goldfish needs no player."""
        self.game, self.seed, self._opponent = game, seed, opponent
        game.viewer = PERSON
        self._start = Position(game.save(), 0, (), ())

    def begin(self) -> Stop:
        return self._play(self._start, None)

    def answer(self, stop: Stop, index: int) -> Stop:
        position = stop.position
        return self._play(position._replace(answers=(*position.answers, index)), None)

    def visit(self, stop: Stop, look: Callable[[Driver, Choice], None]) -> None:
        """Call `look` as a player would be called for the stop's choice."""
        self._play(stop.position, look)

    def _play(self, position: Position, look: Callable[[Driver, Choice], None] | None) -> Stop:
        game, story = self.game, list(position.story)
        chosen = position.answers[-1] if position.answers else 0
        stops: list[Stop] = []

        def stop(question: Question | None) -> Stop:
            here = position._replace(answers=tuple(replay.given))
            return Stop(here, chosen, question, game.board(PERSON), tuple(story), game.turn, game.ending, game.winner)

        def wait(driver: Driver, choice: Choice) -> None:
            options = tuple([label(game, choice, index) for index in range(len(choice.options))])
            stops.append(stop(Question(choice.kind, choice.prompt, options, choice.declinable)))
            if look:
                look(driver, choice)

        game.restore(position.snapshot)
        game.narrator = story.append
        replay = _Replay(position.answers, self._opponent, wait)
        # A new driver each time, so that the opponent keeps to no plan from a line that has been taken back.
        driver = Driver(game, (replay, replay), self.seed)
        driver.decisions = position.decisions
        try:
            while game.ending is None:
                driver.step()
                position, replay.given = Position(game.save(), driver.decisions, tuple(story), ()), []
        except Abandoned:
            return stops[0]
        return stop(None)
