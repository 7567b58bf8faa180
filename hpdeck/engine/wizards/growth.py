"""What more Power is worth to a player: to the cards in their hand, and to those still in their deck."""

from collections.abc import Sequence

from hpdeck.engine.wizards.face import Face
from hpdeck.engine.wizards.rates import DEAREST_LESSON, Plan, Prices
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import TOTAL

_SHARE_OF_A_CARD_UNLOCKED = 0.55
_BEST_UNLOCK = 15
_CHEAPEST_LESSON = 0.7
"""Even spare Power may be wanted later, for a card that counts Lessons or uses them up."""


class Growth:
    """Holds for one decision."""

    def __init__(self, side: Side, power: Sequence[int], plan: Plan, prices: Prices) -> None:
        self._hand, self._power, self._plan, self._prices = side.hand, power, plan, prices
        self._gains: dict[object, float] = {}
        self._waiting = [
            piece.face
            for piece in side.hand
            if (lesson := piece.face.lesson) is not None
            and (piece.face.power_needed > power[TOTAL] or not power[lesson])
        ]

    def of_type(self, lesson: int, have: int) -> float:
        """What one more Power of a type adds for being of that type."""
        plan = self._plan
        if have > 0:
            return plan.need[lesson] * (0.3 + 2 * plan.upkeep) / have
        waiting = len([face for face in self._waiting if face.lesson == lesson])
        return 0.6 * plan.need[lesson] * self._prices.growth + 1.5 * min(waiting, 2)

    def _unlocked(self, after: int, lesson: int | None) -> float:
        """For bringing the best card in hand within reach, or nearer to it."""
        best, power, potential = 0.0, self._power, self._prices.potential
        for face in self._waiting:
            if face.lesson is not None and (face.lesson == lesson or power[face.lesson]):
                gap = face.power_needed - after
                worth = potential[face] / (1 + gap) if gap > 0 else potential[face]
                if worth > best:
                    best = worth
        return _SHARE_OF_A_CARD_UNLOCKED * (best if best < _BEST_UNLOCK else _BEST_UNLOCK)

    def unlocks(self, face: Face) -> bool:
        """Whether its Power would be enough for a card in hand."""
        total = self._power[TOTAL] + face.power_given
        return any(waiting.power_needed <= total for waiting in self._waiting)

    def gain(self, face: Face, pending: Sequence[Piece] = ()) -> float:
        """For the Power that a card would add, after some Lessons that come first."""
        if not pending:
            if (worth := self._gains.get(face)) is None:
                worth = self._gains[face] = self._gain(face, 0, 0)
            return worth
        alike = len([piece for piece in pending if piece.face.provides == face.provides])
        if (worth := self._gains.get((face, len(pending), alike))) is None:
            worth = self._gains[face, len(pending), alike] = self._gain(face, len(pending), alike)
        return worth

    def _gain(self, face: Face, pending: int, alike: int) -> float:
        power, beyond, growth = self._power, self._plan.beyond, self._prices.growth
        total = power[TOTAL] + pending
        if not face.provides:
            # An Advanced Lesson turns into Power of a wanted type, though only next turn.
            lacking = [lesson for lesson in self._plan.types if not power[lesson]] if not alike else ()
            want = max([self.of_type(lesson, 0) for lesson in lacking], default=0)
            return 0.9 * growth * beyond[total] + 0.6 * want + 0.6 * self._unlocked(total + 1, None) + 0.05
        worth = 0.0
        for lesson, amount in face.provides:
            worth += self.of_type(lesson, power[lesson] + alike) + growth * sum(beyond[total : total + amount])
            total += amount
            if self._waiting and (not pending or any(face.power_needed >= total for face in self._waiting)):
                worth += self._unlocked(total, lesson)
        return worth

    def of_more(self, amount: int) -> float:
        """For more Power of types that the player has."""
        total = self._power[TOTAL]
        wanted = self._prices.growth * sum(self._plan.beyond[total : total + amount])
        return wanted + self._unlocked(total + amount, None) if amount else 0

    def hope(self) -> float:
        """What drawing a card adds for a hand that waits on Lessons and has none."""
        if not self._waiting or any(piece.face.is_lesson for piece in self._hand):
            return 0
        return 0.5 * self._plan.lessons * min(self.of_more(1), DEAREST_LESSON * 2)

    def loss(self, face: Face) -> float:
        """For the Power that a card in play gives."""
        if (worth := self._gains.get(face.provides)) is None:
            power, worth = self._power, 0.0
            for lesson, amount in face.provides:
                left = max(0, power[TOTAL] - amount)
                each = self._prices.growth * self._plan.beyond[left]
                # The dearest card in hand would be out of reach, or further from it.
                needed = [piece.face for piece in self._hand if piece.face.power_needed > left]
                each += 0.15 * max(map(self._prices.potential.__getitem__, needed)) if needed else 0
                worth += (
                    amount * min(DEAREST_LESSON, max(_CHEAPEST_LESSON, each))
                    + self.of_type(lesson, power[lesson] - amount)
                    + 0.1
                )
            self._gains[face.provides] = worth
        return worth
