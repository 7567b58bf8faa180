"""What a deck's cards and Power are worth with a given number of turns left to use them."""

from __future__ import annotations

import math
from collections.abc import Sequence, Set
from typing import Final

from hpdeck.engine.wizards.abilities.contests import Adventure, Match
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.memo import Memo
from hpdeck.engine.wizards.nodes import Ability, Usable
from hpdeck.engine.wizards.pilot.worth import Beliefs, Gain, Gauge, Worth, read_gain
from hpdeck.engine.wizards.rules.playing import forbidden, restricted
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import ACTIONS_PER_TURN, EXTRA_POWER, TOTAL

_UNITS_A_TURN: Final = ACTIONS_PER_TURN + 1
"""The draw step is worth as much as an Action, since an Action can draw."""
_LEAST_PRICE: Final = 0.5
_NEVER: Final = 20.0
_VARYING_DAMAGE: Final = 2
_MATCH_TURNS: Final = 3
_ONE_AT_A_TIME: Final = frozenset(("Adventure", "Location", "Match"))
FULL_HAND: Final = 16
_STALLED: Final = 0.5
"""With less than this share of its best yield, a deck must go on laying Lessons however long that takes."""
_MOST_FREE: Final = 0.25
_ENOUGH: Final = 0.85
_MOST_CROWDING: Final = 0.9
_TOO_LATE: Final = 0.4
SPARE_CARD: Final = 0.1
"""Even a useless card or Lesson can pay a cost."""
_KEY_BASE: Final = 1000
"""Two small numbers make one key, which is quicker to look up than a pair."""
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
        self.key, self.risky = worth.key, worth.risky
        self.blocked = weights.namesake if face.persons else weights.blocked
        self.blockable = bool(face.persons) or not face.traits.isdisjoint(_ONE_AT_A_TIME)
        span = sum(worth.stay**turn for turn in range(turns))
        self.passive = weights.passive * (worth.rate * span + worth.once * min(1, turns / _MATCH_TURNS))
        patience = (1 - weights.unspent_loss) * turns / (turns + 1)
        self.unspent: list[tuple[Ability, float]] = [(ability, value * patience) for ability, value in worth.single]
        self.gauged: list[tuple[Usable, Gauge, float, float]] = []
        """For each ability that follows a gauge: the value of each point that it reads above a usual reading."""
        for ability in worth.abilities:
            use = prospects.gain_of(ability)
            value = use.usual_value(weights, prospects.life)
            value += (weights.timing if ability.recurring else weights.best_moment) * use.spread
            value = max(value - ability.actions * weights.action, 0) * math.sqrt(use.ready)
            uses = weights.repeat_use * span if ability.recurring else patience
            if ability.recurring:
                self.passive += value * uses
            else:
                self.unspent.append((ability, (value + prospects.to_come(use)) * uses))
            if use.gauge:
                self.gauged.append((ability, use.gauge, use.slope * uses, use.usual))
        strength = face.damage or (_VARYING_DAMAGE if face.varying_damage else 0)
        self.standing = self.passive + sum(value for _, value in self.unspent) + strength * prospects.attacks
        """Its whole value in play."""
        self.burden = 0.0
        """How much more than `passive` an Adventure weighs on the player who must solve it."""
        if isinstance(face.contest, Adventure):
            self.burden = max(weights.unsolved * worth.harm * prospects.attacks - self.passive, 0)
        self.match = (weights.match if prospects.opposed else weights.idle_match) * min(1, turns / _MATCH_TURNS)
        """A Match's share of its prize."""
        self.prize = 0.0
        if face.contest:
            prize = read_gain([face.contest.reward], prospects.opposed, weights)
            self.prize = prize._replace(cards=prize.cards * weights.prize_card).usual_value(weights, prospects.life)
        if isinstance(face.contest, Match):
            self.standing += self.match * self.prize
        self.decay = self.standing / turns if not face.is_spell else 0.0
        """What it loses by being played a turn later."""
        timing = weights.timing if prospects.opposed else -weights.unsteady
        self.later = gain.damage + gain.other + gain.lasting + gain.life * prospects.life + timing * gain.spread
        """Its value if it is played next turn, besides its gauge's part and its `units`."""
        self.later += self.standing - self.decay + prospects.to_come(gain)
        self.units = face.actions - gain.actions - weights.drawn * gain.cards - weights.lost_power * min(gain.power, 0)
        """The Actions, cards and Power that playing it takes on balance, counted in Actions."""
        self.ready = math.sqrt(gain.ready)
        self.surplus = self.held = self.wanted = 0.0
        """Its usual value in hand when it can be paid for; see `set_price`."""
        self.simple = not (gain.gauge or gain.cards or gain.life or round(gain.power) or self.key or worth.risky)
        """Whether playing it is worth `now` on any table."""
        self.now = 0.0
        self.worth_holding = False
        """Whether it could have any value in hand, besides its Power and as a key."""
        self.plain_source = face.is_lesson and not worth.abilities and not gain.other and not gain.damage

    def set_price(self, price: float, keep: float) -> None:
        gain = self.gain
        self.surplus = self.later - (self.units - self.actions * bool(self.power)) * price
        self.held = 0.0 if self.plain_source else max(self.surplus + gain.slope * gain.usual, 0) * self.ready * keep
        self.worth_holding = not self.plain_source and (self.surplus > 0 or gain.gauge is not None)
        self.wanted = max(self.held, self.key)
        self.now = gain.damage + gain.other + gain.lasting + gain.actions * price + self.standing - self.held


class Means:
    """A player's Power, and the cards in hand that would add to it or wait for it. Lesson types are bits."""

    __slots__ = ("power", "types", "sources", "source_types", "useful", "stuck", "stuck_types", "restricted")

    def __init__(self, prospects: Prospects, game: Game, side: Side, hand: Sequence[Piece]) -> None:
        cards = prospects.cards
        first, second, third, fourth, fifth, power = steady_power(game, side) if game.rules else side.power
        types = (first and 1) + (second and 2) + (third and 4) + (fourth and 8) + (fifth and 16)
        if to_come := prospects.lessons_to_come:
            for piece in side.play:
                if piece.face in to_come:
                    power += 1
                    types |= cards[piece.face].types
        sources = source_types = useful = stuck_types = 0
        stuck = 0.0
        for piece in hand:
            card = cards[piece.face]
            if card.power and (not card.cost or (card.cost <= power + 1 and not card.needs & ~types)):
                sources += card.power
                source_types |= card.types
            if card.held:
                useful += 1
                stuck_types |= card.needs
                if card.cost > power:
                    stuck += card.held
        self.power = power
        self.types = types
        self.sources = sources
        self.source_types = source_types
        self.useful = useful
        """How many cards in hand are worth playing."""
        self.stuck = stuck
        """The value of those that cost more than the player has."""
        self.stuck_types = stuck_types
        self.restricted = prospects.opposed and restricted(game, side)
        """Whether a real opponent may be forbidding some cards."""


class Footing:
    """The `ramp` at one Power and number of sources, and what the commonest steps from there add to it."""

    __slots__ = ("ramp", "drawn", "laid", "lost")

    def __init__(self, prospects: Prospects, power: int, sources: int) -> None:
        self.ramp = ramp = prospects.ramp(power, sources)
        self.drawn = (prospects.ramp(power, sources + 1) - ramp) * prospects.source_share
        """By an unseen card, which may be a source."""
        self.laid = prospects.ramp(power + 1, sources - 1) - ramp
        self.lost = prospects.ramp(power, sources - 1) - ramp


class Prospects:
    def __init__(self, appraisal: Beliefs, turns: int) -> None:
        self.weights = weights = appraisal.weights
        self.turns = turns
        """The player's turns to come, after this one."""
        self.life = weights.life if appraisal.opposed else weights.idle_life
        self.opposed = appraisal.opposed
        self.gain_of, self.types_given = appraisal.gains.__getitem__, appraisal.types_given
        stay = (1 - weights.removal) if appraisal.opposed else 1
        self.attacks = weights.creature * sum(stay**turn for turn in range(1, turns + 1))
        self.keep, self.patience = 1 - weights.holding_loss, 1 - weights.waiting_loss
        self._worths, self.price = appraisal.worths, 0.0
        self.cards: Memo[Face, Prospect] = Memo(self._prospect)
        deck = [(self.cards[face], copies) for face, copies in appraisal.copies.items()]
        self.lessons_to_come = {face for face in appraisal.copies if _is_lesson_to_come(face)}
        self._size = size = sum(copies for _, copies in deck)
        self.source_share = max(sum(copies for card, copies in deck if card.power), 1) / size
        playable = [
            (
                card,
                copies * card.ready * (weights.in_turn if card.blockable else 1),
                max(card.later + card.gain.slope * card.gain.usual, card.key),
            )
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
        # A card can seem to need no Power and yet live off those that do, so the cost curve itself has a say.
        costs = [card.cost for card, copies, _ in playable if card.cost for _ in range(math.ceil(copies))]
        if costs:
            best = self._levels[-1][1]
            self._levels = [
                (cost, price - weights.curve * max(price - best * sum([c <= cost for c in costs]) / len(costs), 0))
                for cost, price in self._levels
            ]
        if appraisal.power_goal:
            self._levels = [*self._levels, (appraisal.power_goal, self._levels[-1][1] + weights.action)]
        self.price = max(self._levels[-1][1], _LEAST_PRICE)
        """An Action, or an unseen card, once the deck has all the Power that it needs."""
        for card, _ in deck:
            card.set_price(self.price, self.keep)
        self.target = next((cost for cost, price in self._levels if price >= _ENOUGH * self.price), 0)
        self._type_losses: list[tuple[int, float]] = []
        self._type_waits = dict.fromkeys(_TYPE_BITS, _NEVER)
        for bit in _TYPE_BITS:
            if givers := sum(copies for card, copies in deck if card.types & bit):
                self._type_waits[bit] = (1 + size / givers) / _UNITS_A_TURN
                without = self._price_of([entry for entry in playable if entry[0].needs != bit])
                self._type_losses.append((bit, weights.missing_type * _UNITS_A_TURN * (self._levels[-1][1] - without)))
        self.crowding = 1 - min(weights.crowding / (ACTIONS_PER_TURN * turns + 1), _MOST_CROWDING)
        self.draws = [self.price * self.keep * math.pow(self.crowding, useful + 0.5) for useful in range(FULL_HAND)]
        """A draw's value, by the number of useful cards in hand."""
        self.footings: Memo[tuple[int, int], Footing] = Memo(lambda key: Footing(self, *key))
        self._ramps: dict[int, float] = {}
        self._shortages: dict[tuple[int, int], float] = {}

    def to_come(self, gain: Gain) -> float:
        """What is gained by waiting for a gauge to rise."""
        weights = self.weights
        rise = gain.growth * self.turns * weights.growth_turns + weights.feeding * gain.fed * self.turns / (
            self.turns + 1
        )
        return gain.slope * rise

    def _prospect(self, face: Face) -> Prospect:
        card = Prospect(face, self._worths[face], self)
        card.set_price(self.price, self.keep)
        return card

    def _price_of(self, playable: Sequence[tuple[Prospect, float, float]]) -> float:
        """The value of a draw, where a card is played only if it beats drawing again."""
        price = 0.0
        for _ in range(3):
            worthwhile = [entry for entry in playable if entry[2] > price * entry[0].units]
            actions = max(sum([copies * card.units for card, copies, _ in worthwhile]), -_MOST_FREE * self._size)
            price = max(price, sum([copies * value for _, copies, value in worthwhile]) / (self._size + actions))
        return price

    def wait(self, gap: int, sources: float) -> float:
        """Turns until the player has so much more Power."""
        laying = gap / ACTIONS_PER_TURN
        if gap <= sources:
            return laying
        finding = (gap + (gap - sources) / self.source_share) / _UNITS_A_TURN
        return finding if finding > laying else laying

    def ramp(self, power: int, sources: int) -> float:
        """What the rest of the deck will yield, if the player lays Lessons up to the Power that pays best."""
        if (value := self._ramps.get(key := power * _KEY_BASE + sources)) is None:
            now = max([price for cost, price in self._levels if cost <= max(power, 0)])
            # A game in which the Power comes late lasts longer, so Power is never quite too late.
            turns = self.turns + self.weights.overtime
            stalled = now < _STALLED * self._levels[-1][1]
            value = -math.inf if stalled else _UNITS_A_TURN * turns * now
            for cost, price in self._levels:
                wait = self.wait(cost - power, max(sources, 0))
                if cost > power and (price >= _STALLED * self._levels[-1][1] if stalled else wait < turns):
                    meanwhile = (_UNITS_A_TURN * wait - cost + power) * max(self.weights.early_draw * price, now)
                    value = max(value, _UNITS_A_TURN * (turns - wait) * price + meanwhile)
            self._ramps[key] = value = self.weights.ramp * value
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
        value, gauge = card.surplus, card.gain.gauge
        if gauge:
            value += card.gain.slope * gauge.read(game, side, piece)
        if value <= 0.0 and not keyed:
            return 0.0
        wait = self.wait(card.cost - means.power, means.sources) if card.cost > means.power else 0.0
        if card.needs & ~means.types and (for_type := self._type_wait(card.needs, means.source_types)) > wait:
            wait = for_type
        value = (value - card.decay * wait) * card.ready
        if card.blockable and _is_blocked(game, side, piece.face):
            value *= card.blocked
        if wait and wait > self.turns:
            value *= math.pow(_TOO_LATE, wait - self.turns)
        if keyed and card.key > value:
            value = card.key
        if means.restricted and forbidden(game, side, piece, True):
            value *= self.weights.barred
        if value <= 0.0:
            return 0.0
        return value * self.keep * math.pow(self.patience, wait) if wait else value * self.keep

    def holding(self, game: Game, side: Side, hand: Sequence[Piece], unseen: int, settled: Set[Face]) -> float:
        """The value of a player's Power and hand together. The `settled` cards are no longer keys to anything."""
        means, cards = Means(self, game, side, hand), self.cards
        queue = [(self.weights.blind_draw * self.keep * self.price, 0.0, 1)] * unseen
        total, counted, queueing = 0.0, set(settled), self.weights.queueing
        for piece in hand:
            face = piece.face
            card = cards[face]
            if card.key and face not in counted:
                counted.add(face)
                total += self.hold(game, side, piece, means, True)
            elif card.worth_holding and (value := self.hold(game, side, piece, means, False)):
                if card.blockable:
                    value *= card.blocked if face in counted else 1
                    counted.add(face)
                queue.append((value, card.decay * queueing, card.actions))
        # The best is played first, and the others wait their turn.
        queue.sort(reverse=True)
        crowded, share, waited = 0.0, 1.0, 0
        for value, decay, actions in queue:
            if (value := value - decay * waited) > 0.0:
                crowded += value * share
                waited += actions
                share *= self.crowding
        if unseen:
            more, part = divmod(unseen * self.source_share, 1)
            sources = means.sources + int(more)
            total += crowded + self.ramp(means.power, sources) * (1 - part) + self.ramp(means.power, sources + 1) * part
        else:
            total += crowded + self.ramp(means.power, means.sources)
        return total - self.shortage(means.types, means.source_types) + SPARE_CARD * (len(hand) + unseen + means.power)


def steady_power(game: Game, side: Side) -> Sequence[int]:
    """Without the Power that is only lent for a turn."""
    if not game.lasting or EXTRA_POWER not in game.rules:
        return game.power(side)
    power = side.power[:]
    for hook in game.in_force(EXTRA_POWER, side):
        if not hook.lasting or hook.lasting.last > game.turn + 2:
            hook.ability.provide(hook.context, power, ())
    return power


def _is_blocked(game: Game, side: Side, face: Face) -> bool:
    """Whether the player already has in play what the card would be."""
    if face.persons:
        return face.persons[0] in game.persons
    kinds = face.traits & _ONE_AT_A_TIME
    for piece in side.play:  # noqa: SIM110 - a plain loop is quicker, and this is hot
        if not piece.face.is_lesson and not kinds.isdisjoint(piece.face.traits):
            return True
    return False


def _is_lesson_to_come(face: Face) -> bool:
    """A Lesson that provides nothing, but turns itself into one that does."""
    return face.is_lesson and not face.provides and bool(face.standing)
