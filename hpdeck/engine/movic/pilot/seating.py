"""Putting a pilot together for one seat of a table."""

from collections.abc import Sequence

from hpdeck.engine.driver import Player
from hpdeck.engine.movic.pilot.evaluation import MovicEvaluation
from hpdeck.engine.movic.pilot.policy import MovicPolicy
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
    policies = [MovicPolicy(worth, Study(decks[one], worth, goal if one == seat else None), deep) for one in (0, 1)]
    if effort == "quick":
        return policies[seat]
    return Planner(seat, policies, MovicEvaluation(seat, policies[seat], deep))
