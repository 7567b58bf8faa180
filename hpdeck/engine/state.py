"""The state of a game, as both engines offer it: list the moves, apply one, save, restore and deal again."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from hashlib import shake_128
from struct import unpack
from typing import Any, Final, NoReturn, TypeVar

from hpdeck.engine.choices import DONE, NO, YES, BoardRow, Choice, Hint, Standing
from hpdeck.engine.observers import Narrator, Recorder
from hpdeck.engine.record import Ending
from hpdeck.limits import MAX_CHOICES_PER_TURN

Picked = TypeVar("Picked")

_YES_OR_NO: Final = (YES, NO)


class GameOver(Exception):  # noqa: N818 - it is how every game ends, not an error
    """Unwinds whatever was resolving when the game ended."""


class Seat:
    """Who sits on one side of the table.

    A goldfish holds blank cards and has no player: it makes no moves, declines all that it may, and otherwise takes
    the first option.
    """

    def __init__(self, name: str, is_goldfish: bool = False) -> None:
        self.name = name
        self.is_goldfish = is_goldfish


def decline(choice: Choice) -> int:
    """The answer of a player who does nothing that they are not made to do."""
    return len(choice.options) - 1 if choice.declinable else 0


class Shuffler:
    """Seeded shuffles. Each is drawn from a hash of the seed and its own number, so a count is all there is to save."""

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._shuffles = 0

    def shuffle(self, cards: list[Any]) -> None:
        self._shuffles += 1
        noise = shake_128(f"{self._seed}#{self._shuffles}".encode()).digest(4 * len(cards))
        # Sorting by random keys stays inside C, and takes a third of the time of `random.shuffle`.
        cards.sort(key=partial(next, iter(unpack(f"<{len(cards)}I", noise))))

    def sample(self, options: Sequence[Picked]) -> list[Picked]:
        """The options in a random order."""
        shuffled = list(options)
        self.shuffle(shuffled)
        return shuffled

    def save(self) -> int:
        return self._shuffles

    def restore(self, saved: int) -> None:
        self._shuffles = saved


class Snapshot:
    """A saved state. Each game's subclass adds its cards.

    Restoring is in place, keeping every list and piece the same object. So a snapshot can be restored any number of
    times and in any order, and one that was saved in the middle of a move lets that move go on afterwards.
    """

    def __init__(self, game: "GameState") -> None:
        self._game = game
        self._shuffler = game.shuffler
        self._shuffles = game.shuffler.save()
        self._progress = game.turn, game.steps, game.revealed, game.ending, game.winner

    def restore(self) -> None:
        game = self._game
        game.shuffler = self._shuffler
        self._shuffler.restore(self._shuffles)
        game.turn, game.steps, game.revealed, game.ending, game.winner = self._progress


class GameState:
    """The cards and the rules, and no player. A new state has one move, DONE, which sets the game up."""

    # With more than 30 attributes and no slots, CPython would look each method up the slow way.
    __slots__ = (
        *("seats", "max_turns", "shuffler", "turn", "steps", "revealed", "ending", "winner"),
        *("answer", "narrator", "viewer", "recorder"),
    )

    def __init__(self, seats: Sequence[Seat], seed: int | str, max_turns: int) -> None:
        self.seats = seats
        self.max_turns = max_turns
        """The game stops when seat 0 would begin one more turn than this."""
        self.shuffler = Shuffler(seed)
        self.turn = 0
        """Counts both players' turns."""
        self.steps = 0
        """Choices and triggers so far this turn; the game zeroes it as each turn begins."""
        self.revealed = 0
        """Grows whenever a hidden card comes to light, after which a plan may no longer hold."""
        self.ending: Ending | None = None
        self.winner: int | None = None
        # Plugged in by a driver, and no part of what is saved.
        self.answer: Callable[[Choice], int] = decline
        self.narrator: Narrator | None = None
        """Test this before building a line: most games have no audience."""
        self.viewer: int | None = None
        self.recorder: Recorder | None = None

    # What a driver or a planner calls

    @abstractmethod
    def to_move(self) -> int:
        """The seat whose turn it is."""

    @abstractmethod
    def moves(self) -> Sequence[object]:
        """What that seat may do now. DONE, if it may end its turn, is last."""

    @abstractmethod
    def move_prompt(self) -> str: ...

    def apply(self, move: object) -> None:
        """Make a move, putting its nested choices to `answer`. DONE plays on to the next turn that has a player."""
        try:
            self.step()
            self.make(move)
        except GameOver:
            return

    @abstractmethod
    def save(self) -> Snapshot: ...

    def is_over(self) -> bool:
        """For a test that is made again after a move. Compiled code would trust the first look at `ending`."""
        return self.ending is not None

    def restore(self, snapshot: Snapshot) -> None:
        snapshot.restore()

    def unplug(self) -> None:
        """Let go of a finished game's players and observers."""
        self.answer, self.narrator, self.viewer, self.recorder = decline, None, None, None

    @abstractmethod
    def redeal(self, seat: int, shuffler: Shuffler, choice: Choice | None = None) -> None:
        """Deal again every card whose place the seat cannot know, and take all later shuffles from `shuffler`.

        The new deal does not depend on where those cards were. Both decklists count as known. In the middle of a
        move, `choice` is the question that is open, whose options stay valid.
        """

    @abstractmethod
    def key(self) -> Hashable:
        """Equal for two states of one turn that only differ in the order of the moves that led to them."""

    @abstractmethod
    def likeness(self, option: object) -> Hashable:
        """What identifies an option from one deal or replay to the next."""

    @abstractmethod
    def board(self, seat: int) -> list[BoardRow]:
        """The table as that seat may see it, for a person to read."""

    @abstractmethod
    def standing(self, seat: int) -> Standing:
        """How the seat is doing, by what both players can count, weightiest first."""

    def label(self, option: object) -> str:
        """An option, for a person who has the board before them."""
        return str(option)

    def advice(self, choice: Choice, option: object) -> str:
        """An answer to a nested choice as an order, such as `block with Hagrid`. Empty if it only names a pick."""
        return ""

    # What the rules call

    @abstractmethod
    def make(self, move: object) -> None:
        """`apply`, but raising GameOver."""

    def ask(
        self,
        seat: int,
        kind: str,
        prompt: str,
        options: Sequence[Picked],
        source: object = None,
        hint: Hint | None = None,
    ) -> Picked:
        """Have a seat pick among options, unless there is only one."""
        self.step()
        if len(options) == 1:
            return options[0]
        if self.seats[seat].is_goldfish:
            last: object = options[-1]
            return options[-1] if last is DONE or last is NO else options[0]
        return options[self.answer(Choice(seat, kind, prompt, options, source, hint))]

    def confirm(self, seat: int, kind: str, prompt: str, source: object = None, hint: Hint | None = None) -> bool:
        return self.ask(seat, kind, prompt, _YES_OR_NO, source, hint) is YES

    def step(self) -> None:
        """Count one step of the turn, and stop a game that has fallen into a loop."""
        self.steps += 1
        if self.steps > MAX_CHOICES_PER_TURN:
            self.say("The game is stopped: this turn is an endless loop.")
            self.end(Ending.LOOP)

    def end(self, ending: Ending, winner: int | None = None) -> NoReturn:
        self.ending, self.winner = ending, winner
        raise GameOver

    def say(self, line: str) -> None:
        if self.narrator:
            self.narrator(line)

    def tell(self, line: str) -> None:
        """Say a line under the turn's heading."""
        self.say(f"  {line}")

    def shows(self, seat: int) -> bool:
        """Whether the story may name that seat's hidden cards."""
        return self.viewer is None or self.viewer == seat
