"""Studying a table's decks before a run: quick games, and on their positions each card tried by the real rules.

A study depends on the decks alone, so that a run gives the same result on any number of workers.
"""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable, Sequence
from statistics import fmean, pstdev
from typing import Final, NamedTuple

from hpdeck.cards.games import WIZARDS
from hpdeck.engine.driver import Driver
from hpdeck.engine.state import Snapshot
from hpdeck.engine.wizards.abilities.contests import Adventure, Match
from hpdeck.engine.wizards.abilities.durations import During
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import Effect, PlayRule, Usable
from hpdeck.engine.wizards.pilot.appraisal import LONGEST, Appraisal
from hpdeck.engine.wizards.pilot.combinations import with_combinations
from hpdeck.engine.wizards.pilot.estimates import Estimates
from hpdeck.engine.wizards.pilot.evaluation import WizardsEvaluation
from hpdeck.engine.wizards.pilot.positions import Position, force_play, play_until, policies_for, spread_out
from hpdeck.engine.wizards.pilot.prospects import steady_power
from hpdeck.engine.wizards.pilot.weights import Weights
from hpdeck.engine.wizards.pilot.worth import COMMON_GAUGES, Gain, Gauge, Worth, gauges
from hpdeck.engine.wizards.rules.game import WizardsGame
from hpdeck.engine.wizards.rules.moves import UseAbility, can_use
from hpdeck.engine.wizards.rules.playing import can_enter, enter
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import PLAY, TOTAL

_GAMES: Final = 16
_SLOWER: Final = 0.7
"""Quick games can be played badly, so one round of them lowers a deck's pace to no less than this share."""
_TRIES: Final = 16
"""Positions on which a card or an ability is tried."""
_LONG_TRIES: Final = 32
"""Positions from which the game is played on, with a card and without it."""
_TURNS_ON: Final = 2
_SHORTEST_DECK: Final = 12
"""With fewer cards left on either side, a try would be cut short by the end of the game."""
_EXPLAINED: Final = 0.5
"""The share of the variance in a card's damage that a gauge must explain."""
_DOUBT: Final = 2.0
"""How far off a profile's figure for one turn usually is."""
_SLOWEST, _FASTEST = 1.0, 14.0


class Try(NamedTuple):
    gain: Gain
    readings: Sequence[int]
    turn: int
    wins: bool


def _tally(game: Game, side: Side) -> tuple[int, ...]:
    """Figures that grow with a gain's damage, cards, Power, life and Actions."""
    return -len(side.opponent.deck), len(side.hand), steady_power(game, side)[TOTAL], len(side.deck), side.actions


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
    for number in range(_GAMES):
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


class Student:
    """Measures one seat's cards with the beliefs so far."""

    def __init__(self, appraisals: Sequence[Appraisal], seat: int, positions: Sequence[Position]) -> None:
        self._appraisals, self._appraisal, self._positions = appraisals, appraisals[seat], positions
        self._policies = policies_for(appraisals)
        # The fear of running out of cards belongs to a position, not to the card that is tried there.
        carefree = [appraisal.revised(appraisal.weights._replace(reserve_price=0)) for appraisal in appraisals]
        self._evaluation = WizardsEvaluation(carefree, seat, self._policies[seat])
        decklist = self._appraisal.decklist
        self._starter = decklist.starter
        self._faces = [face for face in dict.fromkeys((decklist.starter, *decklist.faces)) if face.lines]
        self._baselines: dict[Snapshot, float] = {}

    def try_everything(self) -> Appraisal:
        """Correct what each play and each use yields at once."""
        revised = self._appraisal.revised()
        for face in self._faces if self._positions else ():
            worth = revised.worths[face]
            if face in revised.copies and (face.effect or face.extra_cost or face.requirement):
                parts = [line for line in face.lines if isinstance(line, PlayRule)]
                revised.worths[face] = worth._replace(
                    play=self._measure(face, None, worth.play, [*gauges(parts), *COMMON_GAUGES])
                )
            for ability in worth.abilities:
                revised.gains[ability] = self._measure(
                    face, ability, revised.gains[ability], [*gauges([ability]), *COMMON_GAUGES]
                )
        return revised

    def _ready(self, game: WizardsGame, side: Side, face: Face, ability: Usable | None) -> Piece | None:
        """A copy of the card to try: a new one, or for an ability one that is in play."""
        piece = Piece(face, side)
        if ability is not None:
            there = [other for other in side.play if other.face is face]
            if there:
                piece = there[0]
                piece.used = {}
            elif can_enter(game, side, piece):
                enter(Context(game, side, game.track(piece)))
            else:
                return None
        self._evaluation.ignored = piece
        return piece

    def _isolate(self, side: Side, piece: Piece) -> None:
        # Any card might be the one to win a Match or to set off what works only once, but that is not its own doing.
        for other in (*side.play, *side.opponent.play):
            if other.face.contest and "Match" in other.face.traits:
                other.progress = (-_WORST, -_WORST)
            if other is not piece and (single := self._appraisals[other.controller.seat].worths[other.face].single):
                other.used = {**other.used, **{ability: 0 for ability, _ in single}}

    def _do(self, game: WizardsGame, side: Side, piece: Piece, ability: Usable | None) -> bool:
        if ability is None:
            return force_play(game, side, piece)
        for hook in game.activated.get(side, ()):
            if hook.ability is ability and hook.context.source is piece and can_use(hook, side):
                game.apply(UseAbility(hook))
                return True
        return False

    def _measure(self, face: Face, ability: Usable | None, gain: Gain, candidates: Sequence[Gauge]) -> Gain:
        candidates = [gain.gauge, *candidates] if gain.gauge else candidates
        positions = spread_out(self._positions, face.power_needed or _SOME_POWER, _TRIES)
        tries = [attempt for position in positions if (attempt := self._try(position, face, ability, candidates))]
        ready = len(tries) / max(len(tries), sum(self._has_room(position, face, ability) for position in positions), 1)
        # A try that ends the game is cut short, and only shows that the card does at least that much.
        tries = [attempt for attempt in tries if not attempt.wins] or tries
        if not tries:
            return gain._replace(ready=0 if face.needs_target and not self._appraisal.opposed else _SELDOM)
        return _fitted(gain, tries, candidates, self._appraisal.weights)._replace(ready=ready)

    def _has_room(self, position: Position, face: Face, ability: Usable | None) -> bool:
        if ability is not None or not face.persons:
            return True
        return set(face.persons).isdisjoint(position.enter(self._policies)[0].persons)

    def _try(self, position: Position, face: Face, ability: Usable | None, candidates: Sequence[Gauge]) -> Try | None:
        game, side = position.enter(self._policies)
        if (piece := self._ready(game, side, face, ability)) is None:
            return None
        self._isolate(side, piece)
        evaluation, weights = self._evaluation, self._appraisal.weights
        evaluation.anchor(game)
        readings = [gauge.read(game, side, piece) for gauge in candidates]
        hand = side.hand[:]
        estimates = Estimates(game, self._appraisals, side, hand)
        before, rest, drawn = _tally(game, side), evaluation.table(game), len(side.drawn)
        if not self._do(game, side, piece, ability) or (game.ending is not None and game.winner != side.seat):
            return None
        damage, cards, power, life, actions = (now - then for now, then in zip(_tally(game, side), before, strict=True))
        # A card that is picked is worth what it is, and only one that is drawn is an average card.
        found = [card for card in side.hand if card not in hand and card not in side.drawn[drawn:]]
        other = evaluation.table(game) - rest + weights.found * sum([estimates.want(card) for card in found])
        if ability is None and piece.zone == PLAY:
            other -= estimates.prospects.attacks * game.strength(piece)
        other = min(max(other, -_WORST), _WORST)
        damage = -before[0] if game.winner == side.seat else damage
        actions += ability.actions if ability else 0
        return Try(
            Gain(damage, other, cards - len(found), power, life, actions),
            readings,
            position.turn,
            game.winner == side.seat,
        )

    def play_on(self) -> Appraisal:
        """Correct what cards yield over the following turns, by playing on with each and without it."""
        revised = self._appraisal.revised()
        for face in self._faces if self._positions else ():
            worth = revised.worths[face]
            if face in revised.copies and not (face.is_lesson and not face.provides):
                unasked = not all(line.optional or isinstance(line, Match) for line in face.standing)
                if unasked or _lasts(face.effect):
                    gains, turns, left = self._later(face, None)
                    if gains and unasked:
                        revised.worths[face] = _with_rate(worth, gains, turns, left)
                    elif gains:
                        revised.worths[face] = worth._replace(play=worth.play._replace(lasting=_surely(gains)))
            if self._appraisal.opposed and isinstance(face.contest, Adventure):
                harm = _with_rate(worth, *self._later(face, None, solvable=False)).rate
                revised.worths[face] = revised.worths[face]._replace(harm=harm)
            for ability in worth.abilities:
                if _lasts(ability.effect) and (gains := self._later(face, ability)[0]):
                    revised.gains[ability] = revised.gains[ability]._replace(lasting=_surely(gains))
        return revised

    def _later(self, face: Face, ability: Usable | None, solvable: bool = True) -> tuple[list[float], int, int]:
        """What each try gained after the play itself; the turns that the card was in play; how often it left."""
        evaluation, gains, turns, left = self._evaluation, [], 0, 0
        early = [position for position in self._positions if position.turn < LONGEST - 1]
        for position in spread_out(early, face.power_needed, _LONG_TRIES):
            baseline = self._baseline(position)
            game, side = position.enter(self._policies)
            if (piece := self._ready(game, side, face, ability)) is None:
                continue
            evaluation.anchor(game)
            start, actions = game.turn, side.actions
            side.actions += ability.actions if ability else 0
            if not self._do(game, side, piece, ability) or game.ending is not None:
                continue
            if not solvable:
                piece.progress = (-_WORST, -_WORST)
            at_once = evaluation.standing(game) + evaluation.price * (side.actions - actions)
            for turn in range(1, _TURNS_ON + 1):
                present = piece.zone == PLAY
                play_until(game, start + 2 * turn)
                turns, left = turns + present, left + (present and piece.zone != PLAY)
            gains.append(min(max(evaluation.standing(game) - at_once - baseline, -_WORST), _WORST))
        return gains, turns, left

    def _baseline(self, position: Position) -> float:
        if position.snapshot not in self._baselines:
            game, _ = position.enter(self._policies)
            self._evaluation.ignored = None
            self._evaluation.anchor(game)
            before = self._evaluation.standing(game)
            play_until(game, game.turn + 2 * _TURNS_ON)
            self._baselines[position.snapshot] = self._evaluation.standing(game) - before
        return self._baselines[position.snapshot]


_SOME_POWER: Final = 3
_SOME_FAITH: Final = 0.5
"""Quick games make little of some cards, so one that does anything keeps this much of its profile's figure."""
_SELDOM: Final = 0.05
_WORST: Final = 30
"""No one try counts for more than this, either way."""


def _lasts(effect: Effect | None) -> bool:
    return effect is not None and any(isinstance(node, During) for node in effect.walk())


def _with_rate(worth: Worth, gains: Sequence[float], turns: int, left: int) -> Worth:
    if not turns:
        return worth
    measured, error = sum(gains) / turns, pstdev(gains) * math.sqrt(len(gains)) / turns
    belief = _DOUBT**2 / (_DOUBT**2 + error**2)
    rate = max(
        belief * measured + (1 - belief) * worth.rate,
        min(worth.rate, _SOME_FAITH * worth.rate * (worth.enables or error > 0)),
    )
    return worth._replace(rate=rate, once=worth.once * (1 - belief), stay=1 - left / turns)


def _fitted(gain: Gain, tries: Sequence[Try], candidates: Sequence[Gauge], weights: Weights) -> Gain:
    damages = [attempt.gain.damage for attempt in tries]
    mean = fmean(damages)
    if gain.gauge and len({attempt.readings[0] for attempt in tries}) == 1:
        # Tries on which the gauge never moved say nothing of its slope.
        usual = float(tries[0].readings[0])
        gain = gain._replace(damage=mean - gain.slope * usual, usual=usual, growth=0, most=max(damages))
    else:
        gain = gain._replace(damage=mean, gauge=None, slope=0, usual=0, growth=0, most=max(damages))
    best = _EXPLAINED
    for index, gauge in enumerate(candidates):
        readings = [attempt.readings[index] for attempt in tries]
        slope, explained = _regression(readings, damages)
        if slope > 0 and explained > max(best + _BETTER, _BY_CHANCE * (gauge in COMMON_GAUGES)):
            best, usual = explained, fmean(readings)
            growth = max(_regression([attempt.turn for attempt in tries], readings)[0], 0)
            gain = gain._replace(damage=mean - slope * usual, gauge=gauge, slope=slope, usual=usual, growth=growth)
    gains = [attempt.gain for attempt in tries]
    return gain._replace(
        other=fmean([one.other for one in gains]),
        cards=fmean([one.cards for one in gains]),
        power=fmean([one.power for one in gains]),
        life=fmean([one.life for one in gains]),
        actions=fmean([one.actions for one in gains]),
        spread=min(
            _WORST / 4, pstdev([one.usual_value(weights, 0) - (one.damage if gain.gauge else 0) for one in gains])
        ),
    )


_BY_CHANCE: Final = 0.8
_BETTER: Final = 0.02


def _regression(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, float]:
    """The slope, and the share of the variance that it explains."""
    if len(set(xs)) < 2 or len(set(ys)) < 2:
        return 0.0, 0.0
    return statistics.linear_regression(xs, ys).slope, statistics.correlation(xs, ys) ** 2


def _surely(gains: Sequence[float]) -> float:
    """The mean, less so the more that the tries disagree."""
    return max(fmean(gains) * _DOUBT**2 / (_DOUBT**2 + statistics.pvariance(gains) / len(gains)), 0)
