"""Putting a pilot together for one seat of a table."""

from collections.abc import Sequence

from hpdeck.engine.driver import Player
from hpdeck.engine.movic.pilot.evaluation import MovicEvaluation
from hpdeck.engine.movic.pilot.policy import ImaginedOpponent, MovicPolicy
from hpdeck.engine.movic.pilot.study import Study
from hpdeck.engine.movic.pilot.weights import Weights
from hpdeck.engine.movic.pilot.worth import Worth
from hpdeck.engine.movic.state import Deck
from hpdeck.engine.planner import Planner
from hpdeck.engine.rulebook import Effort, Goal


def pilot_for(
    decks: Sequence[Deck], seat: int, effort: Effort, goal: Goal | None, weights: Weights, racing: bool
) -> Player:
    worth = Worth(weights, tuple([card for deck in decks for card in (deck.partner, *deck.cards)]), racing)
    deep = effort == "deep"
    policy = MovicPolicy(worth, Study(decks[seat], worth, goal), doubts_defence=deep)
    if effort == "quick":
        return policy
    opponent = ImaginedOpponent(worth, Study(decks[1 - seat], worth, None))
    return Planner(seat, [opponent, policy] if seat else [policy, opponent], MovicEvaluation(seat, policy, deep))
