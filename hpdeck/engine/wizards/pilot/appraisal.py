"""What a pilot believes about a deck, and about the race between two."""

from __future__ import annotations

import math
from collections.abc import Sequence, Set
from typing import Final, NamedTuple

from hpdeck.engine.rulebook import Goal
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.memo import Memo
from hpdeck.engine.wizards.nodes import Usable
from hpdeck.engine.wizards.pilot.prospects import Prospects
from hpdeck.engine.wizards.pilot.weights import Weights
from hpdeck.engine.wizards.pilot.worth import Beliefs, Gain
from hpdeck.engine.wizards.rules.game import Decklist
from hpdeck.engine.wizards.state import Side
from hpdeck.engine.wizards.terms import TOTAL

GOAL_PART: Final = 60
"""For each part of a goal that is reached: more than any card could add to a win."""
_NOTHING: Final[frozenset[Face]] = frozenset()
_STAY: Final = 3
"""Turns for which a Creature is counted in a deck's pace."""
_HARMLESS: Final = 2
"""Until a study says otherwise, a deck with a slower pace than this is taken to run out first."""
_SOON: Final = 0.5
_PLENTY: Final = 45
_LAST_CARDS: Final = 2
_DECKED: Final = 100
"""For each card short of the two that a player needs to outlive their next draw."""
LONGEST: Final = 10
"""No pilot plans on more turns than this."""

Use = tuple[Face, Usable | None]
"""A card, and one of its abilities or else its play."""


class Appraisal(Beliefs):
    """All that a pilot believes about one deck at one table."""

    def __init__(self, decklist: Decklist, opposed: bool, weights: Weights) -> None:
        super().__init__(decklist.faces, opposed, weights)
        self.decklist = decklist
        self.pace = min(weights.pace, 1 + weights.pace_per_damage * self._damage_per_card())
        self.slowest = max(self.pace * weights.slow_game, 1)
        """The pace of a game that goes badly."""
        self.outrun = float(self.pace < _HARMLESS)
        """The share of its games in which the deck runs down faster than the opponent's."""
        self.surprise = 0.0
        """The most by which a turn was seen to do more than its cards' figures add up to."""
        self.worst_keeper: float | None = None
        """The value of the worst opening hand to keep, once a policy has worked it out."""
        self.combinations: Sequence[Combination] = ()
        self.damage_worth = 1.0
        """Less for a deck that means to win by a combination, however large the opponent's deck then is."""
        self.goal: Sequence[frozenset[Face]] = ()
        self.races: dict[tuple[int, int, int], Race] = {}
        self.prospects: Memo[int, Prospects] = Memo(lambda turns: Prospects(self, turns))

    def _damage_per_card(self) -> float:
        total = 0.0
        for face, copies in self.copies.items():
            worth = self.worths[face]
            gains = [worth.play, *(self.gains[ability] for ability in worth.abilities)]
            damage = sum([max(gain.damage + gain.slope * gain.usual, 0) * gain.ready for gain in gains])
            total += copies * (damage + _STAY * face.damage)
        repeated = [
            self.gains[ability] for ability in self.worths[self.decklist.starter].abilities if ability.recurring
        ]
        return total / len(self.decklist.faces) + sum([gain.damage + gain.slope * gain.usual for gain in repeated]) / 2

    def revised(self, weights: Weights | None = None) -> Appraisal:
        """A copy, to be changed before it is first used."""
        twin = Appraisal(self.decklist, self.opposed, weights or self.weights)
        twin.pace, twin.slowest, twin.combinations = self.pace, self.slowest, self.combinations
        twin.outrun, twin.surprise, twin.damage_worth = self.outrun, self.surprise, self.damage_worth
        twin.worths.update(self.worths)
        twin.gains.update(self.gains)
        return twin

    def uses(self) -> list[tuple[Use, Gain]]:
        """Each play and ability of the deck and its starting Character, with what it yields."""
        found: list[tuple[Use, Gain]] = []
        for face in dict.fromkeys((self.decklist.starter, *self.copies)):
            worth = self.worths[face]
            found.append(((face, None), worth.play))
            found += [((face, ability), self.gains[ability]) for ability in worth.abilities]
        return found

    def set_gain(self, use: Use, gain: Gain) -> None:
        face, ability = use
        if ability:
            self.gains[ability] = gain
        else:
            self.worths[face] = self.worths[face]._replace(play=gain)

    def pursuing(self, goal: Goal) -> Appraisal:
        """The same deck, played to reach a goal."""
        twin = self.revised()
        twin.combinations, twin.power_goal = (), goal.resources
        twin.goal = [frozenset(face for face in self.copies if face.id in ids) for ids in goal.cards]
        for face in self.copies:
            wanted = any(face in faces for faces in twin.goal)
            twin.worths[face] = twin.worths[face]._replace(key=GOAL_PART * self.weights.combination * wanted)
        return twin

    def is_goal_met(self, side: Side) -> bool:
        """Also if there is none."""
        return all(not faces.isdisjoint(side.played) for faces in self.goal) and side.power[TOTAL] >= self.power_goal

    def settled(self, side: Side) -> Set[Face]:
        """The key cards of which another copy would be of no use."""
        if self.goal:
            return {face for faces in self.goal if not faces.isdisjoint(side.played) for face in faces}
        return {piece.face for piece in side.play} if self.combinations else _NOTHING

    def clock(self, side: Side, dealt: float = 0) -> float:
        """The turns that the player needs to win, this one included."""
        weights, damage = self.weights, 0
        for creature in side.creatures:
            damage += creature.face.damage
        turns = (len(side.opponent.deck) - dealt) / (weights.planned_pace * self.pace + weights.board_pace * damage)
        lacking = self.prospects[LONGEST // 2].target - side.power[TOTAL]
        return turns + weights.ramp_turns * lacking if lacking > 0 else turns


class Combination(NamedTuple):
    faces: tuple[Face, ...]
    damage: float


class Race:
    """How long the game will last, and so what the player's own deck is worth.

    One may be made for every choice, so it compares by hand: `min` and `max` would double its cost.
    """

    __slots__ = ("turns", "life", "safe", "_reserve", "_ample", "_thin", "_price", "_outlasted", "changes")

    def __init__(self, appraisals: Sequence[Appraisal], side: Side, dealt: float = 0) -> None:
        ours = appraisals[side.seat]
        weights, clock = ours.weights, ours.clock(side, dealt)
        if ours.opposed:
            clock = min(clock, appraisals[1 - side.seat].clock(side.opponent) + _SOON)
            self.life, self._price = weights.life, weights.reserve_price
            reserve, self._outlasted = weights.reserve * clock, 0.0
        else:
            fear = 1 + weights.fear * ours.outrun * ours.outrun
            self.life, self._price = weights.idle_life, weights.reserve_price * fear
            self._outlasted = weights.outlasted * self._price
            # Losing to a goldfish can only come of drawing too much, so allow for a game that goes badly.
            reserve = weights.reserve * fear * clock * math.pow(ours.pace / ours.slowest, weights.caution)
            if reserve < weights.least_reserve:
                reserve = weights.least_reserve
        self.turns = 1 if clock < 1 else LONGEST if clock > LONGEST else int(clock)
        self._reserve, self._ample, self._thin = reserve, reserve * weights.margin, weights.thin
        self.changes: dict[tuple[int, float, float], float] = {}
        """Values worked out so far, by the deck's size, the cards that it gains and the damage dealt meanwhile."""
        theirs = len(side.opponent.deck)
        self.safe = (theirs if theirs < _PLENTY or self._ample > _PLENTY else _PLENTY) + _LAST_CARDS
        """A deck that is larger than this is worth `life` a card, and no more."""

    def deck_value(self, size: float, theirs: float) -> float:
        """A deck must last until the win; or else, outlast the opponent's."""
        value = size * self.life
        if size <= theirs + 1 and size < _PLENTY:
            value -= self._outlasted * (1 - size / _PLENTY)
        spare = size - _LAST_CARDS
        thin = (self._ample if self._ample < theirs else theirs) - spare
        if thin > 0:
            short = (self._reserve if self._reserve < theirs else theirs) - spare
            value -= self._price * (self._thin * thin + (short if short > 0 else 0))
            if spare < 0:
                value += _DECKED * spare
        return value


def race_of(appraisals: Sequence[Appraisal], side: Side) -> Race:
    """Against a goldfish a race goes by three numbers, which come up again and again."""
    ours = appraisals[side.seat]
    if ours.opposed:
        return Race(appraisals, side)
    damage = 0
    for creature in side.creatures:
        damage += creature.face.damage
    key = len(side.opponent.deck), damage, side.power[TOTAL]
    if (race := ours.races.get(key)) is None:
        race = ours.races[key] = Race(appraisals, side)
    return race
