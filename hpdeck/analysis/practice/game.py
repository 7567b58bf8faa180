"""A game in progress."""

import operator
from collections.abc import Sequence
from datetime import date
from typing import Literal

from hpdeck.analysis.advice.mulligan import read_hand
from hpdeck.analysis.practice.address import Address
from hpdeck.analysis.practice.hints import Hint, hint_at
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, Matchup, arrange
from hpdeck.decks.deck import Deck
from hpdeck.engine.record import Ending
from hpdeck.engine.rehearsal import Coach
from hpdeck.engine.rulebook import DEFAULT_EFFORT, rulebook
from hpdeck.engine.stepping import PERSON, Question, Stepper
from hpdeck.errors import UsageError
from hpdeck.legality.formats import FormatChoice

Result = Literal["won", "lost", "drawn", "turn limit", "loop"]

_UNDECIDED: dict[Ending, Result] = {Ending.DRAWN: "drawn", Ending.TURN_LIMIT: "turn limit", Ending.LOOP: "loop"}
_NO_QUESTION = Question("", "", (), False)


class LiveGame:
    """A game that waits at each of your choices. It shows only what you would see at the table."""

    def __init__(self, matchup: Matchup, second: bool, hand: Sequence[str]) -> None:
        self.conditions = run = matchup.conditions
        self.second = second
        setup = matchup.setups[0]
        self._table = table = rulebook(run.game).table(setup)
        seed = f"{run.seed}:1"  # the first game of a run with that seed
        state = table.deal(seed, int(second), hand)
        self._stepper = Stepper(state, table.pilot(1, run.effort) if setup.opponent else None, seed)
        self._address = Address([seat.name for seat in state.seats])
        self._seats = range(2 if setup.opponent else 1)
        self._coach: Coach | None = None
        self._stops = [self._stepper.begin()]

    def __repr__(self) -> str:
        return f"<LiveGame, seed {self.seed}, turn {self.turn}: {self.result or self.prompt}>"

    @property
    def seed(self) -> int:
        return self.conditions.seed

    @property
    def unmodelled(self) -> list[str]:
        """The cards of either deck that the engine does not fully play."""
        return self.conditions.unmodelled

    @property
    def turn(self) -> int:
        """How many turns you have begun."""
        return (self._stops[-1].turn + (not self.second)) // 2

    @property
    def question(self) -> Question:
        """The open choice in the engine's own terms."""
        return self._stops[-1].question or _NO_QUESTION

    @property
    def prompt(self) -> str:
        return self._address(self.question.prompt)

    @property
    def options(self) -> tuple[str, ...]:
        """What you may choose now: at least two things, or none once the game is over."""
        return tuple(map(self._address, self.question.options))

    @property
    def choices(self) -> tuple[int, ...]:
        """The indexes chosen so far. With the seed, they are all that is needed to play the game again."""
        return tuple(stop.chosen for stop in self._stops[1:])

    @property
    def board(self) -> dict[str, tuple[str, ...]]:
        """The table as you see it, in rows by heading. An empty row is left out."""
        return {heading: tuple(map(self._address, items)) for heading, items in self._stops[-1].board}

    @property
    def log(self) -> tuple[str, ...]:
        """The story so far. Each turn starts with an unindented heading."""
        return tuple(map(self._address, self._stops[-1].story))

    @property
    def over(self) -> bool:
        return self._stops[-1].ending is not None

    @property
    def result(self) -> Result | None:
        stop = self._stops[-1]
        if stop.ending is None:
            return None
        return _UNDECIDED.get(stop.ending) or ("won" if stop.winner == PERSON else "lost")

    def choose(self, index: int) -> None:
        """Take one of `options`, and play on to your next choice or the end of the game."""
        self._require_open("choose")
        count = len(self.question.options)
        if isinstance(index, bool) or not hasattr(index, "__index__") or not 0 <= index < count:
            raise UsageError(f"choose takes the index of one of the options, from 0 to {count - 1}, not {index!r}")
        self._stops.append(self._stepper.answer(self._stops[-1], operator.index(index)))

    def undo(self) -> None:
        """Take back your last choice and all that followed it, even the end of the game. No deck is reshuffled."""
        if len(self._stops) == 1:
            raise UsageError("there is no choice to undo")
        self._stops.pop()

    def hint(self) -> Hint:
        """What the pilot would do in your place, and why. It knows both lists, but not where any hidden card is."""
        self._require_open("hint at")
        if self._coach is None:
            quick = [self._table.pilot(seat, "quick") for seat in self._seats]
            self._coach = Coach(self._stepper, self._table.pilot(PERSON, self.conditions.effort), quick)
        return hint_at(self._stops[-1], self._coach, self._address)

    def _require_open(self, verb: str) -> None:
        if self.over:
            raise UsageError(f"the game is over, so there is nothing to {verb}; undo takes back the last choice")


def start_game(
    deck: Deck,
    *,
    against: Deck | None = None,
    seed: int | None = None,
    second: bool = False,
    hand: Sequence[str] = (),
    turns: int = DEFAULT_TURNS,
    effort: str = DEFAULT_EFFORT,
    format: FormatChoice | None = None,
    on: str | date | None = None,
) -> LiveGame:
    """Deal a game, against a goldfish or the pilot playing another deck, and play on to your first choice.

    `hand` names cards that your opening hand is to have, as in `["2 Charms", "Accio"]`. `effort` is that of the
    opponent and of hints.
    """
    matchup = arrange(deck, against, seed=seed, turns=turns, format=format, on=on, effort=effort)
    return LiveGame(matchup, bool(second), read_hand(deck, ";".join(hand), whole=False))
