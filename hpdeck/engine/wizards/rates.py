"""The pilot's exchange rates, in points of damage to the opponent, and the prices that they give to profiles."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from hpdeck.engine.wizards.definitions import yields
from hpdeck.engine.wizards.face import Face
from hpdeck.engine.wizards.nodes import Effect
from hpdeck.engine.wizards.profile import DECK_SIZE, FIGURES, POWER, Profile
from hpdeck.engine.wizards.terms import LESSON_TYPES

ACTION = 2.2
CARD = 1.7
"""A card in a hand of ordinary size."""
THEIR_CARD = 1.7
THEIR_POWER = 3.5
LONGEST_HORIZON = 7
MOST_POWER = 20

# A card in play lasts to the end against a goldfish, and less long against anyone else.
_STAYING_POWER = {False: 0.85, True: 0.65}
_TYPICAL_STRENGTH = 2
_SHARE_OF_TURNS_USED = 0.5
"""For an ability that competes with other uses of Actions."""
_SHARE_KEPT_IN_STORE = 0.6
"""For an ability that works once, and is worth less in store than when it is used."""


class Plan(NamedTuple):
    """What a player can tell from their own decklist."""

    beyond: Sequence[float]
    """By Power: the share of the deck's other cards that cost more."""
    need: Sequence[float]
    """By Lesson type: the share of those cards that need it."""
    upkeep: float
    """Lessons that playing one of them uses up."""
    pace: float
    """Damage that one of them deals, at once or over a few turns."""
    lessons: float
    """The share of the deck that is Lessons."""


def plan_for(decklist: Sequence[Face]) -> Plan:
    others = [face for face in decklist if not face.is_lesson]
    count = len(others) or 1
    profiles = [part.profile.figures for face in others for part in yields(face, False)]
    damage = sum(-figures[DECK_SIZE + FIGURES] for figures in profiles) + 3 * sum(face.damage for face in others)
    return Plan(
        beyond=[sum(face.power_needed > power for face in others) / count for power in range(MOST_POWER + 1)],
        need=[sum(face.lesson == lesson for face in others) / count for lesson in range(len(LESSON_TYPES))],
        upkeep=sum(max(0, -figures[POWER]) for figures in profiles) / count,
        pace=max(0, damage) / count,
        lessons=1 - len(others) / len(decklist),
    )


class Prices:
    """Typical worth under one set of rates. There are few sets, so each remembers its answers."""

    def __init__(self, opposed: bool, horizon: int, life: float, power: float) -> None:
        self.opposed, self.life, self.power = opposed, life, power
        self.turns = horizon * _STAYING_POWER[opposed]
        """How many more times a card that is played now will work."""
        board = _TYPICAL_STRENGTH * self.turns + 1
        ours = [life, CARD, power, board, ACTION, 1]
        theirs = [-1, -THEIR_CARD * opposed, -THEIR_POWER, -board, -ACTION * opposed, -1.0 * opposed]
        self._rates = {True: ours + theirs, False: theirs + ours}
        self._effects: dict[tuple[Effect, bool], float] = {}
        self._standing: dict[tuple[Face, bool], float] = {}
        self._potential: dict[Face, float] = {}

    def _price(self, profile: Profile, ours: bool) -> float:
        return float(sum(map(mul, profile.figures, self._rates[ours])))

    def effect(self, effect: Effect, ours: bool) -> float:
        if (price := self._effects.get((effect, ours))) is None:
            price = self._effects[effect, ours] = self._price(effect.profile(self.opposed), ours)
        return price

    def standing(self, face: Face, ours: bool) -> float:
        """What a card in play will go on yielding, Power aside. The opponent's count against us."""
        if (price := self._standing.get((face, ours))) is None:
            strength = _TYPICAL_STRENGTH if face.varying_damage else face.damage
            price = strength * self.turns * (1 if ours else -max(self.life, 0.5))
            for line, profile in (part for part in yields(face, self.opposed) if not part.on_play):
                worth = self._price(profile, ours)
                if line.optional:
                    worth = (max if ours else min)(0, worth)
                    worth *= _SHARE_OF_TURNS_USED if line.recurring else _SHARE_KEPT_IN_STORE
                price += worth * (self.turns if line.recurring else 1)
            self._standing[face, ours] = price
        return price

    def potential(self, face: Face) -> float:
        """What playing the card typically yields for each Action."""
        if (price := self._potential.get(face)) is None:
            price = self.standing(face, True) + self.power * sum(amount for _, amount in face.provides)
            price += sum(self._price(part.profile, True) for part in yields(face, self.opposed) if part.on_play)
            price = self._potential[face] = price / face.actions
        return price


prices = cache(Prices)
