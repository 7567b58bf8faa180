"""What a game in progress is in both engines: two players, a seeded shuffle, a story and a way to end."""

import random
from collections.abc import Sequence
from typing import Any, NoReturn

from hpdeck.engine.choices import NO, YES, Choice, Player, View
from hpdeck.engine.record import Ending, GameRecord
from hpdeck.engine.rulebook import Narrator
from hpdeck.limits import MAX_CHOICES_PER_TURN

_YES_OR_NO = (YES, NO)


class GameOver(Exception):  # noqa: N818 - it is how every game ends, not an error
    """Unwinds whatever was resolving when the game ended."""


class GameFlow:
    views: Sequence[View]
    """One per seat, set by the game."""

    def __init__(
        self, players: Sequence[Player], seed: int | str, narrator: Narrator | None, viewer: int | None
    ) -> None:
        self.players = players
        self.random = random.Random(seed)
        self.record = GameRecord()
        self.narrator = narrator
        """Test this before building a line: most games have no audience."""
        self.viewer = viewer
        self.steps = 0
        """Choices and triggers so far this turn; the game zeroes it as each turn begins."""

    def ask(
        self, seat: int, kind: str, prompt: str, options: Sequence[Any], source: Any = None, hint: Any = None
    ) -> Any:
        """Have a seat pick among options, unless there is only one."""
        self.step()
        if len(options) == 1:
            return options[0]
        picked = self.players[seat].choose(self.views[seat], Choice(kind, prompt, options, source, hint))
        if picked not in options:
            raise ValueError(f"{picked!r} was not on offer for {prompt!r}")
        return picked

    def confirm(self, seat: int, kind: str, prompt: str, source: Any = None, hint: Any = None) -> bool:
        return self.ask(seat, kind, prompt, _YES_OR_NO, source, hint) is YES

    def step(self) -> None:
        """Count one step of the turn, and stop a game that has fallen into a loop."""
        self.steps += 1
        if self.steps > MAX_CHOICES_PER_TURN:
            self.say("The game is stopped: this turn is an endless loop.")
            self.end(Ending.LOOP)

    def end(self, ending: Ending, winner: int | None = None) -> NoReturn:
        self.record.ending = ending
        self.record.winner = winner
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
