"""Playing out the pilot's lines from a stop, to see what they do. Only imagined deals are used, so nothing peeks."""

from collections.abc import Sequence
from typing import NamedTuple

from hpdeck.engine.choices import DONE, MOVE, Choice, Standing
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.planner import Planner
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameState, Shuffler
from hpdeck.engine.stepping import PERSON, Stepper, Stop, label
from hpdeck.engine.trials import ALL, Line, Step


class Candidate(NamedTuple):
    first: int
    """The answer to the open choice."""
    rest: Line
    """What is planned after it. The policy plays on from where that ends."""
    ranked: bool
    """Whether the pilot weighed it at all."""


class Answer(NamedTuple):
    kind: str
    label: str
    order: str
    """As an order to the player. Empty if it only names a pick."""
    declines: bool
    informed: bool
    """Whether a hidden card had come to light before it, or the opponent had had a choice."""


class Outcome(NamedTuple):
    """Where a line led on one deal."""

    answers: tuple[Answer, ...]
    """The seat's own, in the turn of the open choice."""
    before: Standing
    after: Standing
    winner: int | None
    sure: bool
    """Whether it neither turned up a hidden card nor gave the opponent a choice."""


class Coach:
    """Seat 0's pilot, asked what it would do in a person's place."""

    def __init__(self, stepper: Stepper, pilot: Player, quick_pilots: Sequence[Player]) -> None:
        self._stepper, self._pilot = stepper, pilot
        self._policies = [policy for policy in quick_pilots if isinstance(policy, Policy)]
        assert len(self._policies) == len(quick_pilots)

    def candidates(self, stop: Stop) -> list[Candidate]:
        """One line for each option: the pilot's choice first, and then the others as it ranks them."""
        found: dict[int, Candidate] = {}

        def look(driver: Driver, choice: Choice) -> None:
            game, pilot = driver.game, self._pilot
            if isinstance(pilot, Planner):
                for plan in pilot.plans(driver, choice):
                    first = plan.line[0].find(game, choice) if plan.line else None
                    if first is None:
                        first = self._policies[PERSON].answer(game, choice)
                    found.setdefault(first, Candidate(first, plan.line[1:], True))
            else:
                first = pilot.choose(driver, choice)
                found[first] = Candidate(first, (), True)
            ranked = [index for index in self._policies[PERSON].rank(game, choice) if index != ALL]
            for index in (*ranked, *reversed(range(len(choice.options)))):
                found.setdefault(index, Candidate(index, (), index in ranked))

        self._stepper.visit(stop, look)
        return list(found.values())

    def rehearse(self, stop: Stop, candidate: Candidate, deal: int, last_turn: int) -> Outcome:
        """Play a line on one imagined deal, to the end of a turn counted as `Stop.turn` is."""
        stepper = self._stepper
        stepper.game.restore(stop.position.snapshot)
        shuffler = Shuffler(f"{stepper.seed}/hint/{stop.turn}/{deal}")
        return _Rehearsal(stepper.game, self._policies, stop, candidate, shuffler).play(last_turn)


class _Rehearsal:
    def __init__(
        self, game: GameState, policies: Sequence[Policy], stop: Stop, candidate: Candidate, shuffler: Shuffler
    ) -> None:
        self._game, self._policies, self._shuffler = game, policies, shuffler
        self._history = list(reversed(stop.position.answers))
        self._first = candidate.first
        self._script: list[Step] = list(reversed(candidate.rest))
        self._turn = stop.turn
        self._revealed = 0
        self._opposed = False
        self._before: Standing = ()
        self._answers: list[Answer] = []
        game.answer, game.narrator = self._answer, None

    def play(self, last_turn: int) -> Outcome:
        game = self._game
        after: Standing = ()
        while game.ending is None and (game.turn <= last_turn or not self._before):
            moves = game.moves()
            move = moves[self._answer(Choice(game.to_move(), MOVE, "", moves))] if len(moves) > 1 else moves[0]
            # Ending the turn plays on into the next, which is not the line's doing.
            after = game.standing(PERSON) if move is DONE and self._before and game.turn == last_turn else ()
            game.apply(move)
        winner = game.winner if game.turn <= last_turn + 1 else None
        sure = game.revealed == self._revealed and not self._opposed
        return Outcome(tuple(self._answers), self._before, after or game.standing(PERSON), winner, sure)

    def _answer(self, choice: Choice) -> int:
        game = self._game
        if self._history:
            # The true deal is needed to reach the open choice again, and no further.
            return self._history.pop()
        if not self._before:
            game.redeal(PERSON, self._shuffler, None if choice.kind == MOVE else choice)
            self._before, self._revealed = game.standing(PERSON), game.revealed
            index = self._first
        elif choice.seat != PERSON or game.turn != self._turn:
            self._opposed = self._opposed or choice.seat != PERSON
            return self._policies[choice.seat].answer(game, choice)
        else:
            index = self._planned(choice)
        declines = choice.declinable and index == len(choice.options) - 1
        informed = self._opposed or game.revealed != self._revealed
        named = label(game, choice, index)
        order = named if choice.kind == MOVE else game.advice(choice, choice.options[index])
        self._answers.append(Answer(choice.kind, named, order, declines, informed))
        return index

    def _planned(self, choice: Choice) -> int:
        """The plan's next step that fits this deal, or else the policy's answer."""
        while self._script:
            index = self._script[-1].find(self._game, choice)
            if index is None and choice.kind != MOVE:
                break
            self._script.pop()
            if index is not None:
                return index
        return self._policies[PERSON].answer(self._game, choice)
