"""The pilot's exchange rates, in points of damage to the opponent, and the prices that they give to profiles."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from typing import NamedTuple

from hpdeck.engine.wizards.definitions import yields
from hpdeck.engine.wizards.face import Face
from hpdeck.engine.wizards.memo import Memo
from hpdeck.engine.wizards.nodes import Effect
from hpdeck.engine.wizards.profile import ACTIONS, DECK_SIZE, FIGURES, POWER, UNDERSOLD, Profile
from hpdeck.engine.wizards.terms import CANT_PLAY, CANT_PLAY_BY_ACTION, LESSON_TYPES
from hpdeck.engine.wizards.vocabulary.statics import Rule

ACTION = 2.2
IDLE_ACTION = 1.4
"""An Action that the player could spare."""
CARD = 1.7
"""A card in a hand of ordinary size."""
THEIR_CARD = 1.7
THEIR_POWER = 3.5
DEAREST_LESSON = 4.5
"""A Lesson in play can be replaced, so losing one never costs more."""
TYPICAL_PLAY = 5
LONGEST_HORIZON = 7

# A card in play lasts to the end against a goldfish, and less long against anyone else.
_STAYING_POWER = {False: 1.0, True: 0.65}
_TYPICAL_STRENGTH = 2
_SHARE_OF_TURNS_USED = 0.5
"""For an ability that competes with other uses of Actions."""
_SHARE_KEPT_IN_STORE = 0.6
"""For an ability that works once, and is worth less in store than when it is used."""
_LEAST_POTENTIAL = 1.5
_DELAY_PER_POWER = 0.75
_MOST_POWER_PER_CARD = 20


class Plan(NamedTuple):
    """What a player can tell from their own decklist."""

    beyond: Sequence[float]
    """By Power: the share of the deck's other cards that want more, allowing for the Lessons that they use up."""
    need: Sequence[float]
    """By Lesson type: the share of those cards that need it."""
    types: Sequence[int]
    upkeep: float
    """Lessons that playing one of them uses up."""
    pace: float
    """Damage that one of them deals, at once or over a few turns."""
    lessons: float
    """The share of the deck that is Lessons."""
    exposure: Memo[Face, float]
    """How hard an opposing card's bans hit this deck, compared with a typical one."""


def _exposure(decklist: Sequence[Face], face: Face) -> float:
    rules = [node for line in face.lines for node in line.walk() if isinstance(node, Rule)]
    bans = [rule.only for rule in rules if rule.law in (CANT_PLAY, CANT_PLAY_BY_ACTION)]
    if len(bans) != 1 or (verdicts := bans[0].verdicts) is None:
        return 1
    return min(2.5, sum(verdicts[card] for card in decklist) / len(decklist) / bans[0].share)


@lru_cache(maxsize=64)
def plan_for(decklist: tuple[Face, ...]) -> Plan:
    others = [face for face in decklist if not face.is_lesson]
    count = len(others) or 1
    profiles = [part.profile.figures for face in others for part in yields(face, False)]
    damage = sum(-figures[DECK_SIZE + FIGURES] for figures in profiles) + 3 * sum(face.damage for face in others)
    upkeep = sum(max(0, -figures[POWER]) for figures in profiles) / count
    costs = [face.power_needed + int(3 * upkeep) for face in others if face.power_needed]
    beyond = [sum(cost > power for cost in costs) / count for power in range(max(costs, default=0))]
    need = [sum(face.lesson == lesson for face in others) / count for lesson in range(len(LESSON_TYPES))]
    return Plan(
        beyond=beyond + [0.0] * (_MOST_POWER_PER_CARD * len(decklist)),
        need=need,
        types=[lesson for lesson, share in enumerate(need) if share],
        upkeep=upkeep,
        pace=max(0, damage) / count,
        lessons=1 - len(others) / len(decklist),
        exposure=Memo(lambda face: _exposure(decklist, face)),
    )


def keep_worth(quality: float) -> float:
    """For a card in hand, given how it compares with a typical play. Only so many can be played, so it levels off."""
    return CARD * (0.15 + 2.5 * quality / (1.5 + quality)) if quality > 0 else 0.1 * CARD


class Prices:
    """Typical worth under one set of rates. There are few sets, so each remembers its answers."""

    def __init__(self, opposed: bool, horizon: int, life: float, power: float) -> None:
        self.opposed, self.life, self.power = opposed, life, power
        self.turns = horizon * _STAYING_POWER[opposed]
        """How many more times a card that is played now will work."""
        self.growth = growth_rate(horizon)
        board = _TYPICAL_STRENGTH * self.turns + 1
        ours = [life, CARD, power, board, ACTION, 1]
        theirs = [-1, -THEIR_CARD * opposed, -THEIR_POWER, -board, -ACTION * opposed, -1.0 * opposed]
        self._rates = {True: ours + theirs, False: theirs + ours}
        self.effects = Memo(self._effect)
        self.ours = Memo[Face, float](lambda face: self._standing(face, True))
        self.theirs = Memo[Face, float](lambda face: self._standing(face, False))
        self.potential = Memo(self._potential)
        self.kept = Memo(self._kept)

    def _price(self, profile: Profile, ours: bool) -> float:
        return float(sum(map(mul, profile.figures, self._rates[ours])))

    def _effect(self, key: tuple[Effect, bool]) -> float:
        effect, ours = key
        return self._price(_profile(effect, self.opposed), ours)

    def _standing(self, face: Face, ours: bool) -> float:
        """What a card in play will go on yielding, Power aside. The opponent's count against us."""
        strength = _TYPICAL_STRENGTH if face.varying_damage else face.damage
        price = strength * self.turns * (1 if ours else -max(self.life, 0.5))
        for line, profile in (part for part in yields(face, self.opposed) if not part.on_play):
            worth = self._price(profile, ours)
            if line.optional:
                worth += (ACTION - IDLE_ACTION) * max(0, -profile.figures[ACTIONS]) * (1 if ours else -1)
                worth = (max if ours else min)(0, worth)
                worth *= _SHARE_OF_TURNS_USED if line.recurring else _SHARE_KEPT_IN_STORE
            price += worth * (self.turns if line.recurring else 1)
        return price

    def _potential(self, face: Face) -> float:
        """What playing the card typically yields for each Action."""
        price = self.ours[face] + self.power * face.power_given
        price += sum(self._price(part.profile, True) for part in yields(face, self.opposed) if part.on_play)
        return price / face.actions

    def _kept(self, key: tuple[Face, int]) -> float:
        """For a card in hand that is so much Power out of reach."""
        face, gap = key
        # A card is in the deck for a reason, even one that its profile misses, unless that reason is an opponent.
        useless = not self.opposed and any(part.profile.notes.intersection(UNDERSOLD) for part in yields(face, False))
        potential = self.potential[face] if useless else max(self.potential[face], _LEAST_POTENTIAL)
        return keep_worth(potential / TYPICAL_PLAY * _DELAY_PER_POWER**gap)


def growth_rate(horizon: int) -> float:
    """For one more Power, if every card in the deck wanted it."""
    return 1.5 * min(horizon, 5) + 0.5


_profile = cache(Effect.profile)
prices = cache(Prices)
