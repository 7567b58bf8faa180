"""How a deck's cards raise the numbers that its other cards go by, such as the size of the opponent's hand."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.nodes import Usable
from hpdeck.engine.wizards.pilot.appraisal import Appraisal, Use
from hpdeck.engine.wizards.pilot.worth import Gauge
from hpdeck.engine.wizards.state import Game, Side

_EVERY_GAME: Final = 8
"""With so many copies, or as the starting Character, a card would be at hand whenever it is wanted."""


class Feeding:
    def __init__(self, appraisal: Appraisal) -> None:
        self._gauges = list(dict.fromkeys(gain.gauge for _, gain in appraisal.uses() if gain.gauge))
        self._rises: dict[Use, dict[Gauge, float]] = {}

    def read(self, game: Game, side: Side) -> list[int]:
        return [gauge.read(game, side, side.starter) for gauge in self._gauges]

    def note(self, face: Face, ability: Usable | None, tries: Sequence[Sequence[int]]) -> None:
        """Each try gives the change in what `read` returns."""
        self._rises[face, ability] = {
            gauge: max(fmean([rises[index] for rises in tries]), 0.0) for index, gauge in enumerate(self._gauges)
        }

    def applied_to(self, appraisal: Appraisal) -> Appraisal:
        supply, demand = dict.fromkeys(self._gauges, 0.0), dict.fromkeys(self._gauges, 0.0)
        for use, gain in appraisal.uses():
            at_hand = gain.ready * min(appraisal.copies.get(use[0], _EVERY_GAME) / _EVERY_GAME, 1)
            for gauge, rise in self._rises.get(use, {}).items():
                supply[gauge] += at_hand * rise
            if gain.gauge and gain.gauge in demand:
                demand[gain.gauge] += at_hand * gain.slope
        # A goldfish's hand grows by itself, so only against a real opponent does feeding need a reward.
        reward = appraisal.weights.feeder if appraisal.opposed else 0.0
        revised = appraisal.revised()
        for use, gain in appraisal.uses():
            gives = sum([rise * demand[gauge] for gauge, rise in self._rises.get(use, {}).items()], 0.0)
            fed = supply.get(gain.gauge, 0.0) if gain.gauge else 0.0
            revised.set_gain(use, gain._replace(fed=fed, other=gain.other + reward * gives))
        return revised
