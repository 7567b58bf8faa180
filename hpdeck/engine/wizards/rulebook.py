"""The Wizards game as the rest of hpdeck meets it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from typing import Final

from hpdeck.cards.games import WIZARDS
from hpdeck.cards.model import Card, WizardsCard
from hpdeck.cards.pool import load_pool
from hpdeck.engine.driver import Player
from hpdeck.engine.planner import Planner
from hpdeck.engine.roles import Roles
from hpdeck.engine.rulebook import DEFAULT_EFFORT, CardText, Effort, Goal, Lineup, Rulebook, Setup, Table
from hpdeck.engine.state import GameState, Seat
from hpdeck.engine.wizards.card import BLANK, BLANK_STARTER, Face
from hpdeck.engine.wizards.definitions import describe, face_of
from hpdeck.engine.wizards.pilot.appraisal import LONGEST, Appraisal
from hpdeck.engine.wizards.pilot.evaluation import DEEP, NORMAL, WizardsEvaluation
from hpdeck.engine.wizards.pilot.positions import policies_for
from hpdeck.engine.wizards.pilot.study import study
from hpdeck.engine.wizards.pilot.weights import WEIGHTS, Weights
from hpdeck.engine.wizards.rules.game import Decklist, Opening, WizardsGame
from hpdeck.engine.wizards.terms import ACTIONS_PER_TURN

_STUDIES_KEPT: Final = 32
_GOLDFISH_DECK = Decklist(BLANK_STARTER, (BLANK,) * WIZARDS.deck_size)


def _face(card: Card, errata: bool = False) -> Face:
    assert isinstance(card, WizardsCard)
    return face_of(card, errata)


@cache
def catalogue() -> list[Face]:
    return sorted((_face(card) for card in load_pool("wizards")), key=lambda face: face.name)


def _decklist(lineup: Lineup, errata: bool) -> Decklist:
    faces = {card.id: _face(card, errata) for card in lineup.cards}
    return Decklist(_face(lineup.leader, errata), tuple(faces[card.id] for card in lineup.cards))


def _in_order(lineup: Lineup) -> Lineup:
    return Lineup(lineup.leader, tuple(sorted(lineup.cards, key=lambda card: card.id)))


class WizardsTable(Table):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        opponent = setup.opponent
        # So that the same cards are played in the same way, however their list is ordered.
        self._studied = setup._replace(
            deck=_in_order(setup.deck), opponent=opponent and _in_order(opponent), max_turns=2 * LONGEST
        )
        self.seats = Seat("Player 1"), Seat("Player 2") if opponent else Seat("Goldfish", is_goldfish=True)
        self.decklists = (
            _decklist(setup.deck, setup.errata),
            _decklist(opponent, setup.errata) if opponent else _GOLDFISH_DECK,
        )
        self._finished: list[WizardsGame] = []

    def deal(self, seed: int | str, first: int = 0, hand: Sequence[str] = ()) -> WizardsGame:
        opening = Opening(first, self._setup.mulligan, hand)
        if not self._finished:
            return WizardsGame(self.seats, self.decklists, seed, self._setup.max_turns, opening, catalogue)
        game = self._finished.pop()
        game.start_again(seed, opening)
        return game

    def put_away(self, game: GameState) -> None:
        assert isinstance(game, WizardsGame)
        super().put_away(game)
        self._finished.append(game)

    def pilot(
        self, seat: int, effort: Effort = DEFAULT_EFFORT, goal: Goal | None = None, weights: Weights = WEIGHTS
    ) -> Player:
        appraisals = list(_appraisals(self._studied, effort != "quick", weights))
        if goal:
            appraisals[seat] = appraisals[seat].pursuing(goal)
        return pilot_for(appraisals, seat, effort)


def pilot_for(appraisals: Sequence[Appraisal], seat: int, effort: Effort) -> Player:
    policies = policies_for(appraisals)
    if effort == "quick":
        return policies[seat]
    depth = DEEP if effort == "deep" else NORMAL
    return Planner(seat, policies, WizardsEvaluation(appraisals, seat, depth))


@lru_cache(maxsize=_STUDIES_KEPT)
def _appraisals(setup: Setup, studied: bool, weights: Weights) -> Sequence[Appraisal]:
    if studied and weights != WEIGHTS:
        # Fitting tries thousands of weights, and they share one study.
        return [appraisal.revised(weights) for appraisal in _appraisals(setup, studied, WEIGHTS)]
    table = WizardsTable(setup)
    appraisals = [Appraisal(decklist, setup.opponent is not None, weights) for decklist in table.decklists]
    return study(table.deal, appraisals) if studied else appraisals


class WizardsRulebook(Rulebook):
    def describe(self, card: Card) -> CardText:
        return describe(_face(card))

    def roles(self, card: Card) -> Roles:
        from hpdeck.engine.wizards.roles import roles_of

        return roles_of(_face(card))

    def table(self, setup: Setup) -> Table:
        return WizardsTable(setup)

    def curve_turn(self, card: Card, first: bool) -> int | None:
        # One Action for each Lesson, and then one for the card.
        return None if card.cost is None else ceil((card.cost + 1) / ACTIONS_PER_TURN)


RULEBOOK = WizardsRulebook()
