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
from hpdeck.engine.wizards.pilot.positions import Position, play_until, policies_for, thoroughness
from hpdeck.engine.wizards.pilot.student import Student
from hpdeck.engine.wizards.rules.game import WizardsGame
from hpdeck.engine.wizards.terms import TOTAL

_GAMES: Final = 16
_SLOWER: Final = 0.7
"""Quick games can be played badly, so one round of them lowers a deck's pace to no less than this share."""
_SHORTEST_DECK: Final = 12
"""With fewer cards left on either side, a try would be cut short by the end of the game."""
_SLOWEST, _FASTEST = 1.0, 14.0


def study(deal: Callable[[str, int], WizardsGame], appraisals: Sequence[Appraisal]) -> list[Appraisal]:
    """Each seat's appraisal, corrected by what its cards were seen to do."""
    seats = range(2 if appraisals[0].opposed else 1)
    studied = list(appraisals)
    # The second round's games are better played, and its tries see what the first learnt: what a search finds, say.
    for steps in ([Student.try_everything], [Student.play_on, Student.try_everything]):
        positions, paces = _quick_games(deal, studied)
        for seat in seats:
            studied[seat] = studied[seat].revised()
            pace, slowest = paces[seat]
            studied[seat].pace = max(pace, studied[seat].pace * _SLOWER)
            studied[seat].slowest = min(slowest, studied[seat].pace)
            for step in steps:
                studied[seat] = step(Student(studied, seat, positions[seat]))
    for seat in seats:
        studied[seat] = with_combinations(studied[seat], positions[seat], policies_for(studied))
    return studied


def _quick_games(
    deal: Callable[[str, int], WizardsGame], appraisals: Sequence[Appraisal]
) -> tuple[list[list[Position]], list[tuple[float, float]]]:
    """Each seat's positions, and its usual and slowest pace."""
    policies, weights = policies_for(appraisals), appraisals[0].weights
    positions: list[list[Position]] = [[], []]
    taken, turns = [0.0, 0.0], [0.0, 0.0]
    slowest = [_FASTEST, _FASTEST]
    for number in range(_GAMES * thoroughness(appraisals[0])):
        game = deal(f"study/{number}", number % 2)
        Driver(game, policies, number)
        while not game.is_over() and game.turn <= 2 * LONGEST + 4:
            play_until(game, game.turn + 1)
            side = game.active
            taken[side.seat] -= weights.board_pace * sum(creature.face.damage for creature in side.creatures)
            if game.ending is None and min(len(side.deck), len(side.opponent.deck)) >= _SHORTEST_DECK:
                positions[side.seat].append(Position(game, game.save(), side.seat, side.power[TOTAL], side.turns))
        for side in game.sides:
            target = appraisals[side.seat].prospects[LONGEST // 2].target
            cards = len(side.opponent.cards) - WIZARDS.opening_hand - len(side.opponent.deck)
            taken[side.seat] += cards
            slowest[side.seat] = min(slowest[side.seat], max(cards / max(side.turns, 1), _SLOWEST))
            turns[side.seat] += max(side.turns - weights.ramp_turns * target, 1)
    paces = [cards / count for cards, count in zip(taken, turns, strict=True)]
    return positions, [(min(max(pace, _SLOWEST), _FASTEST), least) for pace, least in zip(paces, slowest, strict=True)]
