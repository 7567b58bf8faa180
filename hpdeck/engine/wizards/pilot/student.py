"""Trying each of a deck's cards by the real rules, on positions from quick games."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.state import Snapshot
from hpdeck.engine.wizards.abilities.contests import Adventure, Match
from hpdeck.engine.wizards.abilities.durations import During
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import Effect, PlayRule, Usable
from hpdeck.engine.wizards.pilot.appraisal import LONGEST, Appraisal
from hpdeck.engine.wizards.pilot.estimates import Estimates
from hpdeck.engine.wizards.pilot.evaluation import WizardsEvaluation
from hpdeck.engine.wizards.pilot.feeding import Feeding
from hpdeck.engine.wizards.pilot.fitting import WORST, Try, fitted, surely, with_rate
from hpdeck.engine.wizards.pilot.positions import (
    Position,
    force_play,
    play_until,
    policies_for,
    spread_out,
    thoroughness,
)
from hpdeck.engine.wizards.pilot.prospects import steady_power
from hpdeck.engine.wizards.pilot.worth import COMMON_GAUGES, Gain, Gauge, gauges
from hpdeck.engine.wizards.rules.game import WizardsGame
from hpdeck.engine.wizards.rules.moves import UseAbility, can_use
from hpdeck.engine.wizards.rules.playing import can_enter, enter
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import PLAY, TOTAL

_TRIES: Final = 16
"""Positions on which a card or an ability is tried."""
_LONG_TRIES: Final = 32
"""Positions from which the game is played on, with a card and without it."""
_TURNS_ON: Final = 2
_SOME_POWER: Final = 3
"""The Power of the positions on which a card with no cost is tried."""
_SELDOM: Final = 0.05
"""How often a card is taken to be playable if it never was in its tries."""


class Student:
    """Measures one seat's cards with the beliefs so far."""

    def __init__(self, appraisals: Sequence[Appraisal], seat: int, positions: Sequence[Position]) -> None:
        self._appraisals, self._appraisal, self._positions = appraisals, appraisals[seat], positions
        self._policies = policies_for(appraisals)
        # The fear of running out of cards belongs to a position, not to the card that is tried there.
        carefree = [appraisal.revised(appraisal.weights._replace(reserve_price=0)) for appraisal in appraisals]
        self._evaluation = WizardsEvaluation(carefree, seat)
        decklist = self._appraisal.decklist
        self._faces = [face for face in dict.fromkeys((decklist.starter, *decklist.faces)) if face.lines]
        self._baselines: dict[Snapshot, float] = {}
        self._feeding = Feeding(self._appraisal)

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

    def try_and_feed(self) -> Appraisal:
        """Also note how far the cards raise each other's gauges. Quick games would only hoard for knowing it."""
        return self._feeding.applied_to(self.try_everything())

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
                other.progress = (-WORST, -WORST)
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
        positions = spread_out(
            self._positions, face.power_needed or _SOME_POWER, _TRIES * thoroughness(self._appraisal)
        )
        tries = [attempt for position in positions if (attempt := self._try(position, face, ability, candidates))]
        ready = len(tries) / max(len(tries), sum(self._has_room(position, face, ability) for position in positions), 1)
        # A try that ends the game is cut short, and only shows that the card does at least that much.
        tries = [attempt for attempt in tries if not attempt.wins] or tries
        if not tries:
            return gain._replace(ready=0 if face.needs_target and not self._appraisal.opposed else _SELDOM)
        self._feeding.note(face, ability, [attempt.rises for attempt in tries])
        return fitted(gain, tries, candidates, self._appraisal.weights)._replace(ready=ready)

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
        hand, unfed = side.hand[:], self._feeding.read(game, side)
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
        other = min(max(other, -WORST), WORST)
        damage = -before[0] if game.winner == side.seat else damage
        actions += ability.actions if ability else 0
        return Try(
            Gain(damage, other, cards - len(found), power, life, actions),
            readings,
            [now - then for now, then in zip(self._feeding.read(game, side), unfed, strict=True)],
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
                        revised.worths[face] = with_rate(worth, gains, turns, left)
                    elif gains:
                        revised.worths[face] = worth._replace(play=worth.play._replace(lasting=surely(gains)))
            if self._appraisal.opposed and isinstance(face.contest, Adventure):
                harm = with_rate(worth, *self._later(face, None, solvable=False)).rate
                revised.worths[face] = revised.worths[face]._replace(harm=harm)
            for ability in worth.abilities:
                if _lasts(ability.effect) and (gains := self._later(face, ability)[0]):
                    revised.gains[ability] = revised.gains[ability]._replace(lasting=surely(gains))
        return revised

    def _later(self, face: Face, ability: Usable | None, solvable: bool = True) -> tuple[list[float], int, int]:
        """What each try gained after the play itself; the turns that the card was in play; how often it left."""
        evaluation, gains, turns, left = self._evaluation, [], 0, 0
        early = [position for position in self._positions if position.turn < LONGEST - 1]
        for position in spread_out(early, face.power_needed, _LONG_TRIES * thoroughness(self._appraisal)):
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
                piece.progress = (-WORST, -WORST)
            at_once = evaluation.standing(game) + evaluation.price * (side.actions - actions)
            for turn in range(1, _TURNS_ON + 1):
                present = piece.zone == PLAY
                play_until(game, start + 2 * turn)
                turns, left = turns + present, left + (present and piece.zone != PLAY)
            gains.append(min(max(evaluation.standing(game) - at_once - baseline, -WORST), WORST))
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


def _tally(game: Game, side: Side) -> tuple[int, ...]:
    """Figures that grow with a gain's damage, cards, Power, life and Actions."""
    return -len(side.opponent.deck), len(side.hand), steady_power(game, side)[TOTAL], len(side.deck), side.actions


def _lasts(effect: Effect | None) -> bool:
    return effect is not None and any(isinstance(node, During) for node in effect.walk())
