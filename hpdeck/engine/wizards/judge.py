"""What things on the table are worth to one player, from what that player is allowed to know."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.damage import expected
from hpdeck.engine.wizards.face import BLANK_STARTER, Face
from hpdeck.engine.wizards.game import Game
from hpdeck.engine.wizards.nodes import READS_IT, READS_OWN, Effect
from hpdeck.engine.wizards.playing import arriving, power_short
from hpdeck.engine.wizards.rates import (
    ACTION,
    CARD,
    LONGEST_HORIZON,
    MOST_POWER,
    THEIR_CARD,
    THEIR_POWER,
    Plan,
    prices,
)
from hpdeck.engine.wizards.state import Context, Event, Piece, Side
from hpdeck.engine.wizards.terms import BOTTOM, DAMAGES, DECK, HAND, INTO_DECK, PLAY, TOP, TOTAL, UNDER

WIN = 1000
# The worth of drawing one more card, by the size of the hand, summed so that a draw is one subtraction.
_DRAW_WORTH = [2.4, 2.4, 2.1, 1.9, 1.7, 1.5, 1.3, 1.1, 0.9, 0.7] + [0.4] * 200
_HAND_WORTH = [sum(_DRAW_WORTH[:size]) for size in range(len(_DRAW_WORTH))]
_TYPICAL_POTENTIAL = 5
_DEAREST_LESSON = 5.5
"""A Lesson in play can be replaced, so losing one never costs more."""
_COMMON_TYPES = {"Spell": 3, "Lesson": 2, "Creature": 1.5, "Item": 1}


class Judge:
    def __init__(self, game: Game, side: Side, plan: Plan) -> None:
        self.game, self.side, self.plan = game, side, plan
        self.opposed = side.opponent.starter.printed is not BLANK_STARTER
        self._depth = 0
        self.take_stock()

    def take_stock(self) -> None:
        """Set the rates for the next decision."""
        side, foe, plan = self.side, self.side.opponent, self.plan
        self.power = self.game.power(side)
        ours, theirs = len(side.deck), len(foe.deck)
        pace = 1.5 + plan.pace
        for creature in side.creatures:
            pace += creature.face.damage
        turns = theirs / pace
        if self.opposed:
            turns = min(turns, ours / (4 + sum(creature.face.damage for creature in foe.creatures)))
            life = 2.5 if ours < 8 else 1.2 if ours < 0.7 * theirs else 0.3 if ours > 1.5 * theirs else 0.6
        else:
            spare = ours - min(turns, 20)
            life = 0.03 if spare > 12 else 0.6 if spare > 5 else 3
        self.horizon = horizon = min(LONGEST_HORIZON, int(turns))
        self._growth = 1.5 * min(horizon, 5) + 0.5
        power = round(min(_DEAREST_LESSON, self._power_worth(self.power[TOTAL])))
        self.prices = prices(self.opposed, horizon, life, power + 0.1)

    # Effects

    def typical(self, effect: Effect, side: Side) -> float:
        return self.prices.effect(effect, side is self.side)

    def guess(self, effect: Effect, context: Context) -> float:
        """For an effect that hangs on hidden cards."""
        if READS_IT in effect.binds:
            context.it = context.rest = None
        return self.prices.effect(effect, context.you is self.side)

    def appraise(self, effect: Effect, context: Context) -> float:
        """For an effect that may be the opponent's."""
        if context.you is not self.side and READS_OWN in effect.inputs:
            return self.guess(effect, context)
        return effect.worth(context, self)

    def knows(self, piece: Piece) -> bool:
        if piece.owner is self.side or piece in self.side.seen:
            return True
        if piece.zone == HAND:
            return self.game.ruled(terms.OPEN_HAND, piece.owner)
        return piece.zone != DECK and not (piece.zone == UNDER and piece.face_down)

    # Damage, cards and Actions

    def strike(self, dealer: Side, source: Piece, victim: Side | Piece, amount: int) -> float:
        if DAMAGES in self.game.interrupts and amount:
            amount = expected(self.game, dealer, source, victim, amount)
        return self.harm(victim, amount)

    def harm(self, victim: Side | Piece, amount: int) -> float:
        if amount <= 0:
            return 0
        if isinstance(victim, Piece):
            health = self.game.health(victim)
            if health is None:
                return 0
            return -self.presence(victim) * (1 if victim.damage + amount >= health else 0.3 * amount / health)
        if victim is not self.side:
            # The last card goes in their own draw step.
            left = len(victim.deck) - amount
            return amount if left > 1 else WIN - max(left, 0)
        return -self.prices.life * amount if len(victim.deck) - amount > 1 else -WIN - amount

    def draw(self, side: Side, count: int) -> float:
        if side is not self.side:
            return self.harm(side, count) - THEIR_CARD * self.opposed * min(count, 4 + count // 3)
        held = min(len(side.hand), 99)
        return _HAND_WORTH[held + min(count, 99)] - _HAND_WORTH[held] + self.harm(side, count)

    def actions(self, side: Side, count: int) -> float:
        return 0 if side is not self.game.active else count * (ACTION if side is self.side else -ACTION * self.opposed)

    def best_other_action(self) -> float:
        return ACTION

    def outcome(self, event: Event, amount: int) -> float:
        """What an event that is about to happen would bring, at some size."""
        if event.victim:
            return self.harm(event.victim, amount)
        if event.kind == terms.DRAWS:
            return self.draw(event.player, amount)
        if event.kind == terms.PLAYS:
            return (1 if event.player is self.side else -1) * self.prices.potential(event.cards[0].face)
        if event.to:
            return self.relocation(event.cards[0], event.to, ())
        return self.actions(event.player, amount) if event.kind == terms.GAINS_ACTIONS else -WIN

    # Power

    def _power_worth(self, total: int) -> float:
        """For going from `total` Power to one more."""
        plan = self.plan
        return self._growth * plan.beyond[min(max(0, int(total - 3 * plan.upkeep)), MOST_POWER)]

    def want_of(self, lesson: int, have: int | None = None) -> float:
        """What one more Power of a type adds for being of that type."""
        have = self.power[lesson] if have is None else have
        need = self.plan.need[lesson]
        if have > 0:
            return need * (0.3 + 2 * self.plan.upkeep) / have
        waiting = sum(piece.face.lesson == lesson for piece in self.side.hand)
        return 0.6 * need * self._growth + 1.5 * min(waiting, 2)

    def _growing(self, face: Face, pending: Sequence[Piece]) -> float:
        """For the Power that a card would add, after some others."""
        power = self.power
        total = power[TOTAL] + len(pending)
        if not face.provides:
            # An Advanced Lesson turns into Power of a wanted type next turn.
            wants = [self.want_of(lesson) for lesson in range(TOTAL) if not power[lesson]]
            return 0.9 * self._power_worth(total) + 0.5 * max(wants, default=0) + 0.05
        worth = 0.0
        for lesson, amount in face.provides:
            have = (
                power[lesson] + sum(piece.face.provides == face.provides for piece in pending)
                if pending
                else power[lesson]
            )
            worth += self.want_of(lesson, have)
            for _ in range(amount):
                worth += self._power_worth(total)
                total += 1
            worth += self._unlocked(total - amount, total, lesson)
        return worth

    def _unlocked(self, before: int, after: int, lesson: int) -> float:
        """For bringing the best card in hand within reach, or nearer to it."""
        best, power, potential = 0.0, self.power, self.prices.potential
        for piece in self.side.hand:
            face = piece.face
            if face.lesson is not None:
                typed = power[face.lesson]
                if (face.power_needed > before or not typed) and (typed or face.lesson == lesson):
                    worth = min(potential(face), 15) / (1 + max(0, face.power_needed - after))
                    if worth > best:
                        best = worth
        return 0.55 * best

    # Cards

    def presence(self, piece: Piece) -> float:
        """For a card in play."""
        if piece.finished:
            return 0
        face = piece.face
        if piece.controller is not self.side:
            power = sum(amount for _, amount in face.provides) + (face.is_lesson and not face.provides)
            return self.prices.standing(face, False) - THEIR_POWER * power - 0.5
        worth = self.prices.standing(face, True) if face.lines or face.damage else 0
        for lesson, amount in face.provides:
            total = self.power[TOTAL]
            each = self._power_worth(total - amount) + self._unlocked(total - amount, total, lesson)
            worth += amount * min(_DEAREST_LESSON, each) + self.want_of(lesson, self.power[lesson] - amount) + 0.1
        return worth

    def play(self, piece: Piece, pending: Sequence[Piece] = ()) -> float:
        """For playing one of our cards now, after some others."""
        face = piece.face
        if face.is_lesson:
            return self._growing(face, pending)
        if self._depth > 1:
            return self.prices.potential(face)
        worth = 0.0
        if not face.is_spell:
            worth = self.prices.standing(face, True) + (self._growing(face, pending) if face.provides else 0)
            if "Location" in face.traits or "Adventure" in face.traits:
                worth -= sum(map(self.presence, self._replaced_by(face)))
        if face.effect or face.extra_cost or face.discount:
            context = arriving(self.game, self.side, piece)
            self._depth += 1
            context.sequel = face.paid_for
            if face.discount:
                worth += face.discount.worth(context, self, power_short(self.game, self.side, piece, self.power))
            worth += face.extra_cost.worth(context, self) if face.extra_cost else 0
            context.sequel = None
            worth += face.effect.worth(context, self) if face.effect else 0
            self._depth -= 1
        return worth

    def _replaced_by(self, face: Face) -> list[Piece]:
        sides = self.game.sides if "Location" in face.traits else (self.side,)
        return [piece for side in sides for piece in side.play if piece.face.types == face.types]

    def holding(self, piece: Piece, picked: Sequence[Piece] = ()) -> float:
        """For a card in its owner's hand, to its owner."""
        face = piece.printed
        if piece.owner is not self.side:
            quality = 0.8 if face.is_lesson else self.prices.potential(face) / _TYPICAL_POTENTIAL
            return THEIR_CARD * self.opposed * min(2.5, max(0.4, quality))
        # The rest of the hand, as it will be after the earlier picks have joined or left it.
        others = [other for other in self.side.hand if other is not piece]
        if picked:
            others = [other for other in others if other not in picked] + [p for p in picked if p.zone != HAND]
        if face.is_lesson:
            quality = self._growing(face, [other for other in others if other.face.is_lesson]) / _TYPICAL_POTENTIAL
        else:
            quality = self.prices.potential(face) / _TYPICAL_POTENTIAL * self._reach(face, others)
        return CARD * (0.15 + 2.5 * quality / (1.5 + quality) if quality > 0 else 0.1)

    def _reach(self, face: Face, others: Sequence[Piece]) -> float:
        """How soon, if ever, the card can be played."""
        if face.persons and any(person in self.game.persons for person in face.persons):
            return 0.05
        reach: float = 0.75 ** max(0, face.power_needed - self.power[TOTAL])
        if face.lesson is not None and not self.power[face.lesson]:
            reach *= 0.5
        for other in others:
            if other.face is face:
                reach *= 0.2 if face.persons else 0.85
        return reach

    def _standing(self, piece: Piece, zone: str, picked: Sequence[Piece]) -> float:
        if zone == PLAY:
            return self.presence(piece)
        ours = piece.owner is self.side
        if zone == HAND or zone == UNDER:  # noqa: SIM109 - quicker than a tuple
            return self.holding(piece, picked) * (1 if zone == HAND else 0.3) * (1 if ours else -1)
        if zone != DECK and zone not in INTO_DECK:
            return 0
        life = self.prices.life if ours else 1
        if zone == TOP:
            life += 0.8 * (self.holding(piece, picked) - (CARD if ours else THEIR_CARD * self.opposed))
        elif ours and zone != DECK:
            life += 0.001 * self.prices.potential(piece.printed)
        return life if ours else -life

    def relocation(self, piece: Piece, to: str, picked: Sequence[Piece]) -> float:
        if piece.zone == DECK:
            if to in INTO_DECK:
                # Only cards seen on top of a deck are moved within it.
                top = self._standing(piece, TOP, picked if to == TOP else ())
                return top if to == TOP else self._standing(piece, BOTTOM, ()) - top
            if len(piece.owner.deck) - len(picked) <= 2:
                return self.harm(piece.owner, len(picked) + 1)
        return self._standing(piece, to, picked) - self._standing(piece, piece.zone, picked)

    def entrance(self, piece: Piece, picked: Sequence[Piece]) -> float:
        """For putting a card into play from wherever it is."""
        if piece.owner is not self.side:
            return -THEIR_POWER if piece.face.is_lesson else -self.prices.potential(piece.face) * piece.face.actions
        if piece.zone == DECK and len(self.side.deck) - len(picked) <= 2:
            return -WIN
        # A card from the hand was going to be played anyway, so it is hardly missed.
        missed = 0.05 if piece.zone == HAND else self.prices.life * (piece.zone == DECK)
        return self.play(piece, picked) + 0.1 - missed

    def reward(self, piece: Piece, side: Side) -> float:
        contest = piece.printed.contest
        if contest is None or self._depth > 1:
            return 0
        self._depth += 1
        worth = self.appraise(contest.reward, Context(self.game, side, piece))
        self._depth -= 1
        return worth

    def finishing(self, piece: Piece, side: Side) -> float:
        """For solving an Adventure or winning a Match."""
        return self.reward(piece, side) - (self.presence(piece) if "Adventure" in piece.face.traits else 0)

    # Naming

    def _known_cards(self, side: Side) -> Sequence[Face]:
        if side is self.side:
            return side.decklist
        return [piece.printed for piece in (*side.play, *side.discard, *self.side.seen) if piece.owner is side]

    def prevalence(self, side: Side, card_type: str) -> float:
        return 0.01 * (
            _COMMON_TYPES.get(card_type, 0) + sum(card_type in face.types for face in self._known_cards(side))
        )

    def notoriety(self, side: Side, face: Face) -> float:
        """How much there is to gain by naming one of a player's cards."""
        copies = sum(known.name == face.name for known in self._known_cards(side))
        return (min(copies, 3) + 0.01) * (1 + max(0, self.prices.potential(face)))
