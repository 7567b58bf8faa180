"""Trying lines of play by the real rules, on a deal that the seat could not tell from the true one."""

from collections.abc import Hashable, Sequence
from typing import Final

from hpdeck.engine.choices import DONE, MOVE, Choice, Hint
from hpdeck.engine.driver import Driver
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameState, Shuffler, Snapshot

ALL: Final = -1
"""In place of an option's index: go on picking for this effect for as long as it allows."""


class Step:
    """One answer of a line."""

    __slots__ = ("kind", "likeness", "position", "option", "sure")

    def __init__(self, kind: str, likeness: Hashable, position: int, option: object, sure: bool) -> None:
        self.kind, self.likeness, self.position, self.option = kind, likeness, position, option
        self.sure = sure
        """Whether the seat knew, when it planned, all that it will know on reaching this step."""

    def find(self, game: GameState, choice: Choice) -> int | None:
        """Its index among a choice's options, if the line still fits the game."""
        options = choice.options
        if choice.kind == self.kind:
            if self.position < len(options) and game.likeness(options[self.position]) == self.likeness:
                return self.position
            for index, option in enumerate(options):
                if game.likeness(option) == self.likeness:
                    return index
        return None


Line = tuple[Step, ...]
Answers = tuple[int, ...]


class Trials:
    """Takes a game over from its driver at one choice. Always `close` it, which puts everything back."""

    def __init__(self, driver: Driver, choice: Choice, policies: Sequence[Policy], tries_guesses: bool) -> None:
        self.game = game = driver.game
        self.seat = choice.seat
        self.nested = choice.kind != MOVE
        self.turn = game.turn
        self._driver, self._policies, self._tries_guesses = driver, policies, tries_guesses
        self._plugs = game.answer, game.narrator, game.recorder
        self._real = game.save()
        self._revealed = game.revealed
        self._deals: dict[int, Snapshot] = {}
        self._shufflers: dict[int, tuple[Shuffler, int]] = {}
        self._history: list[int] = []
        """The real answers still to be replayed before the open choice is reached, the next one last."""
        self._undealt: int | None = None
        self._all_for: Hint | None = None
        self._forced: Answers = ()
        self._script: list[Step] = []
        self._exploring = False
        self.sure = True
        self.steps: list[Step] = []
        """The seat's answers in the move last tried."""
        self.others: list[Answers] = []
        """Other ways to answer that move's nested choices, each differing from it in its last answer."""
        game.answer, game.narrator, game.recorder = self._answer, None, None

    def close(self) -> None:
        game = self.game
        game.restore(self._real)
        game.answer, game.narrator, game.recorder = self._plugs

    def deal(self, number: int) -> Snapshot:
        """Go to the open top-level choice on one of the imagined deals. The first comes before any move is tried."""
        game = self.game
        if (dealt := self._deals.get(number)) is None:
            if self._deals:
                game.restore(self._real)
            game.redeal(self.seat, self._shuffler(number))
            dealt = self._deals[number] = game.save()
        else:
            game.restore(dealt)
        return dealt

    def _shuffler(self, number: int) -> Shuffler:
        if number not in self._shufflers:
            shuffler = Shuffler(f"{self._driver.seed}/{self._driver.decisions}/{number}")
            self._shufflers[number] = shuffler, shuffler.save()
        shuffler, fresh = self._shufflers[number]
        shuffler.restore(fresh)
        return shuffler

    def try_move(self, moves: Sequence[object], index: int, answers: Answers, sure: bool) -> None:
        """Make one of the present moves, with these nested answers first and then the policy's."""
        move = moves[index]
        self._begin(answers, sure)
        # A player who can only end the turn is not asked.
        self.steps = [] if move is DONE and not index else [Step(MOVE, self.game.likeness(move), index, move, sure)]
        self.game.apply(move)
        self._end()

    def try_answers(self, answers: Answers) -> None:
        """Finish the move in which the open choice is nested, with these answers first and then the policy's."""
        self._begin(answers, True)
        self.steps = []
        self._replay_move(0)
        self._end()

    def _begin(self, answers: Answers, sure: bool) -> None:
        self._exploring, self._forced, self._all_for, self.sure = True, answers, None, sure
        self._given: list[int] = []
        self.others = []

    def _end(self) -> None:
        self._exploring = False
        self.sure = self.sure and self.game.revealed == self._revealed

    def _replay_move(self, deal: int) -> None:
        # The true deal is needed to reach the same choice again; `_answer` deals anew as soon as it has.
        driver = self._driver
        assert driver.checkpoint
        self.game.restore(driver.checkpoint)
        self._history, self._undealt = driver.answers[::-1], deal
        self.game.apply(driver.move)

    def play_line(self, line: Line, deal: int) -> None:
        """Play a line as far as it fits one of the deals, and by the policy whatever is then left of its moves."""
        game = self.game
        self._script = list(reversed(line))
        if self.nested:
            self._replay_move(deal)
        else:
            self.deal(deal)
        for _ in range(sum(step.kind == MOVE for step in line)):
            if game.ending is None and game.to_move() == self.seat:
                self.play_move()
        self._script = []

    def play_move(self) -> None:
        game = self.game
        moves = game.moves()
        game.apply(moves[self._answer(Choice(game.to_move(), MOVE, "", moves))] if len(moves) > 1 else moves[0])

    def play_until(self, turn: int) -> None:
        """Have the policies play on to the first move of that turn."""
        game = self.game
        while game.ending is None and game.turn < turn:
            self.play_move()

    def _answer(self, choice: Choice) -> int:
        game = self.game
        if self._undealt is not None:
            if self._history:
                return self._history.pop()
            game.redeal(self.seat, self._shuffler(self._undealt), choice)
            self._undealt = None
        policy = self._policies[choice.seat]
        if choice.seat != self.seat:
            self.sure = False
        elif self._exploring:
            return self._explore(policy, choice)
        elif self._script:
            if (index := self._script[-1].find(game, choice)) is not None:
                self._script.pop()
                return index
            if choice.kind == MOVE:
                return self._skip_to_move(policy, choice)
        return policy.answer(game, choice)

    def _skip_to_move(self, policy: Policy, choice: Choice) -> int:
        """The line's next move that is still possible, when this deal has taken another course."""
        while self._script:
            if (index := self._script.pop().find(self.game, choice)) is not None:
                return index
        return policy.answer(self.game, choice)

    def _explore(self, policy: Policy, choice: Choice) -> int:
        game, given, options = self.game, self._given, choice.options
        going_on = choice.hint is not None and choice.hint is self._all_for
        if len(given) < len(self._forced):
            index = answer = self._forced[len(given)]
        elif going_on:
            index = answer = ALL
        else:
            ranked = policy.rank(game, choice)
            index = answer = ranked[0]
            tries_others = self._tries_guesses or (self.sure and game.revealed == self._revealed)
            for other in ranked[1:]:
                # To pick every card is no guess at which they are.
                if tries_others or other == ALL:
                    self.others.append((*given, other))
        if answer == ALL:
            self._all_for = choice.hint
            picks = options[:-1] if options[-1] is DONE else options
            index = policy.next_of_all(game, Choice(self.seat, choice.kind, "", picks, choice.source, choice.hint))
        given.append(answer)
        self.sure = self.sure and game.revealed == self._revealed
        self.steps.append(Step(choice.kind, game.likeness(options[index]), index, options[index], self.sure))
        return index
