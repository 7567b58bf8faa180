"""What a deck's cards and Power are worth with a given number of turns left to use them."""

from __future__ import annotations

from collections.abc import Sequence, Set
from math import sqrt
from typing import Final

from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.memo import Memo
from hpdeck.engine.wizards.nodes import Usable
from hpdeck.engine.wizards.pilot.worth import Beliefs, Worth
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import ACTIONS_PER_TURN, EXTRA_POWER, TOTAL

_UNITS_A_TURN: Final = ACTIONS_PER_TURN + 1
"""The draw step is worth as much as an Action, since an Action can draw."""
_LEAST_PRICE: Final = 0.5
_NEVER: Final = 20.0
_VARYING_DAMAGE: Final = 2
_MOST_FREE: Final = 0.25
_ENOUGH: Final = 0.85
_MOST_CROWDING: Final = 0.9
_TOO_LATE: Final = 0.4
_SPARE_CARD: Final = 0.1
"""Even a useless card or Lesson can pay a cost."""
_TYPE_BITS: Final = tuple(1 << lesson for lesson in range(TOTAL))


class Prospect:
    """One card's figures, in the form that is quickest to read."""

    def __init__(self, face: Face, worth: Worth, prospects: Prospects) -> None:
        weights, gain, turns = prospects.weights, worth.play, prospects.turns
        self.gain = gain
        self.actions = face.actions
        self.cost = face.power_needed
        self.needs = 0 if face.lesson is None or face.any_power else _TYPE_BITS[face.lesson]
        self.power = round(max(gain.power, 0))
        self.types = prospects.types_given(face)
        self.key = worth.key
        span = sum(worth.stay**turn for turn in range(turns))
        self.passive = weights.passive * (worth.rate * span + worth.once * min(1, turns / 3))
        self.unspent: list[tuple[Usable, float]] = []
        for ability in worth.abilities:
            use = prospects.gain_of(ability)
            value = use.usual_value(weights, prospects.life) + weights.timing * use.spread
            value = max(value - ability.actions * weights.action, 0) * sqrt(use.ready)
            if ability.recurring:
                self.passive += weights.repeat_use * value * span
            else:
                self.unspent.append((ability, weights.unspent * value * turns / (turns + 1)))
        strength = face.damage or (_VARYING_DAMAGE if face.varying_damage else 0)
        self.standing = self.passive + sum(value for _, value in self.unspent) + strength * prospects.attacks
        """Its whole value in play."""
        self.decay = self.standing / turns if not face.is_spell else 0.0
        """What it loses by being played a turn later."""
        self.later = gain.damage + gain.other + gain.lasting + gain.life * prospects.life + weights.timing * gain.spread
        """Its value if it is played next turn, besides its gauge's part and its `units`."""
        self.later += self.standing - self.decay + gain.slope * gain.growth * turns * weights.growth_turns
        self.units = face.actions - gain.actions - weights.drawn * gain.cards - weights.lost_power * min(gain.power, 0)
        """The Actions, cards and Power that playing it takes on balance, counted in Actions."""
        self.ready = sqrt(gain.ready)
        self.plain_source = face.is_lesson and not worth.abilities and not gain.other and not gain.damage


class Means:
    """A player's Power, and the cards in hand that would add to it. Lesson types are bits."""

    __slots__ = ("power", "types", "sources", "source_types")

    def __init__(self, power: int, types: int, sources: int, source_types: int) -> None:
        self.power, self.types, self.sources, self.source_types = power, types, sources, source_types


class Prospects:
    def __init__(self, appraisal: Beliefs, turns: int) -> None:
        self.weights = weights = appraisal.weights
        self.turns = turns
        """The player's turns to come, after this one."""
        self.life = weights.life if appraisal.opposed else weights.idle_life
        self.gain_of, self.types_given = appraisal.gains.__getitem__, appraisal.types_given
        stay = weights.survival if appraisal.opposed else 1
        self.attacks = weights.creature * sum(stay**turn for turn in range(1, turns + 1))
        self.cards: Memo[Face, Prospect] = Memo(lambda face: Prospect(face, appraisal.worths[face], self))
        deck = [(self.cards[face], copies) for face, copies in appraisal.copies.items()]
        self._size = size = sum(copies for _, copies in deck)
        self.source_share = max(sum(copies for card, copies in deck if card.power), 1) / size
        playable = [
            (card, copies * card.ready, max(card.later + card.gain.slope * card.gain.usual, card.key))
            for card, copies in deck
            if not card.power
        ]
        playable = [
            (card, copies, value) for card, copies, value in playable if copies and (value > 0 or card.units < 0)
        ]
        self._levels = [
            (cost, self._price_of([entry for entry in playable if entry[0].cost <= cost]))
            for cost in sorted({0, *(card.cost for card, _, _ in playable)})
        ]
        if appraisal.power_goal:
            self._levels = [*self._levels, (appraisal.power_goal, self._levels[-1][1] + weights.action)]
        self.price = max(self._levels[-1][1], _LEAST_PRICE)
        """An Action, or an unseen card, once the deck has all the Power that it needs."""
        self.target = next((cost for cost, price in self._levels if price >= _ENOUGH * self.price), 0)
        self._type_losses: list[tuple[int, float]] = []
        self._type_waits = dict.fromkeys(_TYPE_BITS, _NEVER)
        for bit in _TYPE_BITS:
            if givers := sum(copies for card, copies in deck if card.types & bit):
                self._type_waits[bit] = (1 + size / givers) / _UNITS_A_TURN
                without = self._price_of([entry for entry in playable if entry[0].needs != bit])
                self._type_losses.append((bit, weights.missing_type * _UNITS_A_TURN * (self._levels[-1][1] - without)))
        self.crowding = 1 - min(weights.crowding / (ACTIONS_PER_TURN * turns + 1), _MOST_CROWDING)
        self._ramps: dict[tuple[int, int], float] = {}
        self._shortages: dict[tuple[int, int], float] = {}

    def _price_of(self, playable: Sequence[tuple[Prospect, float, float]]) -> float:
        """The value of a draw, where a card is played only if it beats drawing again."""
        price = 0.0
        for _ in range(3):
            worthwhile = [entry for entry in playable if entry[2] > price * entry[0].units]
            actions = max(sum([copies * card.units for card, copies, _ in worthwhile]), -_MOST_FREE * self._size)
            price = max(price, sum([copies * value for _, copies, value in worthwhile]) / (self._size + actions))
        return price

    def means(self, game: Game, side: Side, hand: Sequence[Piece]) -> Means:
        power, cards = steady_power(game, side), self.cards
        total, types = power[TOTAL], 0
        for lesson in range(TOTAL):
            if power[lesson]:
                types |= 1 << lesson
        if game.triggers:
            for piece in side.play:
                if piece.face.is_lesson and not piece.face.provides and piece.face.standing:
                    total += 1
                    types |= cards[piece.face].types
        sources = source_types = 0
        for piece in hand:
            card = cards[piece.face]
            if card.power and card.cost <= total + 1 and not card.needs & ~types:
                sources += card.power
                source_types |= card.types
        return Means(total, types, sources, source_types)

    def wait(self, gap: int, sources: float) -> float:
        """Turns until the player has so much more Power."""
        missing = max(gap - sources, 0)
        return max(gap / ACTIONS_PER_TURN, (gap + missing / self.source_share) / _UNITS_A_TURN)

    def ramp(self, power: int, sources: int) -> float:
        """What the rest of the deck will yield, if the player lays Lessons up to the Power that pays best."""
        if (value := self._ramps.get((power, sources))) is None:
            now = max([price for cost, price in self._levels if cost <= max(power, 0)])
            # A game in which the Power comes late lasts longer, so Power is never quite too late.
            turns = self.turns + self.weights.overtime
            value = _UNITS_A_TURN * turns * now
            for cost, price in self._levels:
                wait = self.wait(cost - power, max(sources, 0))
                if cost > power and (wait < turns or not now):
                    meanwhile = (_UNITS_A_TURN * wait - cost + power) * max(self.weights.early_draw * price, now)
                    value = max(value, _UNITS_A_TURN * (turns - wait) * price + meanwhile)
            self._ramps[power, sources] = value = self.weights.ramp * value
        return value

    def shortage(self, types: int, source_types: int) -> float:
        """What the deck loses by waiting for the Lesson types that are not in play."""
        if (loss := self._shortages.get((types, source_types))) is None:
            self._shortages[types, source_types] = loss = sum(
                rate * min(self._type_wait(bit, source_types), self.turns)
                for bit, rate in self._type_losses
                if not types & bit
            )
        return loss

    def _type_wait(self, bit: int, source_types: int) -> float:
        return 1 / ACTIONS_PER_TURN if source_types & bit else self._type_waits[bit]

    def hold(self, game: Game, side: Side, piece: Piece, means: Means, keyed: bool) -> float:
        """A card's value in hand, after the Actions that it will take, and besides any Power that it gives."""
        card = self.cards[piece.face]
        value, gauge = card.later, card.gain.gauge
        if gauge:
            value += card.gain.slope * gauge.read(game, side, piece)
        wait = self.wait(card.cost - means.power, means.sources) if card.cost > means.power else 0.0
        if card.needs & ~means.types:
            wait = max(wait, self._type_wait(card.needs, means.source_types))
        value = (value - card.decay * wait - (card.units - card.actions * bool(card.power)) * self.price) * card.ready
        if wait > self.turns:
            value *= _TOO_LATE ** (wait - self.turns)
        if keyed and card.key > value:
            value = card.key
        return value * self.weights.keep * float(self.weights.patience**wait) if value > 0 else 0.0

    def holding(self, game: Game, side: Side, hand: Sequence[Piece], unseen: int, settled: Set[Face]) -> float:
        """The value of a player's Power and hand together. The `settled` cards are no longer keys to anything."""
        means, cards = self.means(game, side, hand), self.cards
        values = [self.weights.blind_draw * self.weights.keep * self.price] * unseen
        total, keys = 0.0, set(settled)
        for piece in hand:
            face = piece.face
            card = cards[face]
            if card.key and face not in keys:
                keys.add(face)
                total += self.hold(game, side, piece, means, True)
            elif not card.plain_source:
                values.append(self.hold(game, side, piece, means, False))
        values.sort()
        crowded = 0.0
        for value in values:
            crowded = crowded * self.crowding + value
        more, part = divmod(unseen * self.source_share, 1)
        sources = means.sources + int(more)
        total += crowded + self.ramp(means.power, sources) * (1 - part) + self.ramp(means.power, sources + 1) * part
        return total - self.shortage(means.types, means.source_types) + _SPARE_CARD * (len(hand) + unseen + means.power)


def steady_power(game: Game, side: Side) -> Sequence[int]:
    """Without the Power that is only lent for a turn."""
    if not game.lasting or EXTRA_POWER not in game.rules:
        return game.power(side)
    power = side.power[:]
    for hook in game.in_force(EXTRA_POWER, side):
        if not hook.lasting or hook.lasting.last > game.turn + 2:
            hook.ability.provide(hook.context, power, ())
    return power
