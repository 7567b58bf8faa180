"""Studying a table's decks before a run: quick games, and on their positions each card tried by the real rules.

A study depends on the decks alone, so that a run gives the same result on any number of workers.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from hpdeck.cards.games import WIZARDS
from hpdeck.engine.driver import Driver
from hpdeck.engine.wizards.pilot.appraisal import LONGEST, Appraisal
from hpdeck.engine.wizards.pilot.combinations import with_combinations
from hpdeck.engine.wizards.pilot.positions import Position, play_move, policies_for, thoroughness
from hpdeck.engine.wizards.pilot.reach import Reach
from hpdeck.engine.wizards.pilot.student import Student
from hpdeck.engine.wizards.rules.game import WizardsGame
from hpdeck.engine.wizards.state import Side
from hpdeck.engine.wizards.terms import TOTAL

_GAMES: Final = 16
_SLOWER: Final = 0.7
"""Quick games can be played badly, so one round of them lowers a deck's pace to no less than this share."""
_SHORTEST_DECK: Final = 12
"""With fewer cards left on either side, a try would be cut short by the end of the game."""
_SLOWEST, _FASTEST = 1.0, 14.0
_MOST_SURPRISE: Final = 12
"""With more, every turn would be searched for a win."""


class _Habits:
    """What quick games show of one seat's deck."""

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._weights = appraisal, appraisal.weights
        self.positions: list[Position] = []
        self._taken = self._turns = self.surprise = 0.0
        self._slowest = _FASTEST
        self._games = self._outrun = 0

    def watch_turn(self, game: WizardsGame) -> None:
        """Play the seat's turn, and on to the next that has a player."""
        side, turn = game.active, game.turn
        deck, drawn, played = side.opponent.deck, len(side.drawn), len(side.played)
        self._taken -= self._weights.board_pace * sum([creature.face.damage for creature in side.creatures])
        if min(len(side.deck), len(deck)) >= _SHORTEST_DECK:
            self.positions.append(Position(game, game.save(), side.seat, side.power[TOTAL], side.turns))
        expected = len(deck) - Reach(game, side, self._appraisal, side.hand, ()).damage()
        lucky = False
        while not game.is_over() and game.turn == turn:
            lucky = any(piece.face in side.played[played:] for piece in side.drawn[drawn:])
            play_move(game)
        if side.opponent.is_goldfish:
            expected -= sum([game.strength(creature) for creature in side.creatures])
        if not lucky:
            self.surprise = max(self.surprise, expected - len(deck))

    def watch_end(self, side: Side) -> None:
        theirs = side.opponent
        cards = len(theirs.cards) - WIZARDS.opening_hand - len(theirs.deck)
        self._taken += cards
        self._slowest = min(self._slowest, max(cards / max(side.turns, 1), _SLOWEST))
        self._turns += max(side.turns - self._weights.ramp_turns * self._appraisal.prospects[LONGEST // 2].target, 1)
        self._games += 1
        self._outrun += len(side.deck) <= len(theirs.deck) + 1 and len(theirs.deck) > 0

    def applied_to(self, appraisal: Appraisal) -> Appraisal:
        revised = appraisal.revised()
        revised.pace = max(min(max(self._taken / self._turns, _SLOWEST), _FASTEST), revised.pace * _SLOWER)
        revised.slowest = min(self._slowest, revised.pace)
        revised.outrun = self._outrun / self._games
        return revised


def study(deal: Callable[[str, int], WizardsGame], appraisals: Sequence[Appraisal]) -> list[Appraisal]:
    """Each seat's appraisal, corrected by what its cards were seen to do."""
    seats = range(2 if appraisals[0].opposed else 1)
    studied = list(appraisals)
    # The second round's games are better played, and its tries see what the first learnt: what a search finds, say.
    for steps in ([Student.try_everything], [Student.play_on, Student.try_and_feed]):
        habits = _quick_games(deal, studied)
        for seat in seats:
            studied[seat] = habits[seat].applied_to(studied[seat])
            for step in steps:
                studied[seat] = step(Student(studied, seat, habits[seat].positions))
    for seat in seats:
        studied[seat] = with_combinations(studied[seat], habits[seat].positions, policies_for(studied))
        studied[seat].surprise = min(habits[seat].surprise, _MOST_SURPRISE)
    return studied


def _quick_games(deal: Callable[[str, int], WizardsGame], appraisals: Sequence[Appraisal]) -> list[_Habits]:
    policies, habits = policies_for(appraisals), [_Habits(appraisal) for appraisal in appraisals]
    for number in range(_GAMES * thoroughness(appraisals[0])):
        game = deal(f"study/{number}", number % 2)
        Driver(game, policies, number).step()
        while not game.is_over() and game.turn <= 2 * LONGEST + 4:
            habits[game.active.seat].watch_turn(game)
        for side in game.sides:
            habits[side.seat].watch_end(side)
    return habits
