"""What things on the table are worth to one player, from what that player is allowed to know."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.wizards import foresight, terms
from hpdeck.engine.wizards.damage import expected
from hpdeck.engine.wizards.definitions import yields
from hpdeck.engine.wizards.face import BLANK, BLANK_STARTER, Face
from hpdeck.engine.wizards.game import Game
from hpdeck.engine.wizards.growth import Growth
from hpdeck.engine.wizards.nodes import READS_IT, READS_OWN, Effect
from hpdeck.engine.wizards.playing import affordable, arriving, can_enter, power_short
from hpdeck.engine.wizards.profile import DECK_SIZE, FIGURES, HAND_SIZE
from hpdeck.engine.wizards.rates import (
    ACTION,
    CARD,
    DEAREST_LESSON,
    LONGEST_HORIZON,
    THEIR_CARD,
    THEIR_POWER,
    TYPICAL_PLAY,
    Plan,
    growth_rate,
    keep_worth,
    prices,
)
from hpdeck.engine.wizards.state import Context, Event, Hook, Piece, Side
from hpdeck.engine.wizards.terms import (
    BOTTOM,
    BY_ACTION,
    BY_EFFECT,
    DAMAGES,
    DECK,
    DISCARD,
    DRAWS,
    HAND,
    LEAVES,
    PLAY,
    PLAYS,
    SHUFFLED,
    TOP,
    TOTAL,
    UNDER,
)

WIN = 1000
# The worth of drawing one more card, by the size of the hand, summed so that a draw is one subtraction.
_DRAW_WORTH = [2.6, 2.6, 2.3, 2.1, 1.9, 1.7, 1.5, 1.2, 1.0, 0.8] + [0.5] * 200
_HAND_WORTH = [sum(_DRAW_WORTH[:size]) for size in range(len(_DRAW_WORTH))]
_COMMON_TYPES = {"Spell": 3, "Lesson": 2, "Creature": 1.5, "Item": 1}
_MISSING_TYPE_AS_POWER = 2
_THEIR_DRAWS = 0.6
"""What a card is worth to the opponent, compared with one of ours."""
_UNKNOWN_QUALITY = 0.9
_BEST_ACTION = 4
_ROUNDING = 0.7
"""Part of a turn is a whole turn to wait, so the turns left are rounded mostly up."""
_LEAST_PACE = 1.5
_SAFETY_MARGIN = 1.3
_LONGEST_WAIT = 22
_THEIR_PACE = 3.5
"""Cards that we expect to lose in a turn, besides those to Creatures."""
_DEEPEST = 1
"""How far it follows cards that lead to other cards before it settles for their profiles."""


class Judge:
    def __init__(self, game: Game, side: Side, plan: Plan) -> None:
        self.game, self.side, self.plan = game, side, plan
        self.opposed = side.opponent.starter.printed is not BLANK_STARTER
        self._depth = 0
        self.take_stock()

    def take_stock(self) -> None:
        """Set the rates for the next decision."""
        side, foe, plan = self.side, self.side.opponent, self.plan
        self.power = power = self.game.power(side)
        ours, theirs = len(side.deck), len(foe.deck)
        pace = _LEAST_PACE + plan.pace
        for creature in side.creatures:
            pace += creature.face.damage
        turns = theirs / pace
        if self.opposed:
            survival = ours / (_THEIR_PACE + sum(creature.face.damage for creature in foe.creatures))
            lead = survival / (turns + 0.1)
            life = 2.5 if ours < 8 else 1.4 if lead < 0.8 else 0.9 if lead < 1.2 else 0.5 if lead < 2 else 0.25
            turns = min(turns, survival)
        else:
            spare = ours - min(turns * _SAFETY_MARGIN, _LONGEST_WAIT)
            life = 0.03 if spare > 9 else 0.8 if spare > 4 else 3
        self.horizon = horizon = min(int(turns + _ROUNDING), LONGEST_HORIZON)
        lesson = growth_rate(horizon) * plan.beyond[power[TOTAL]]
        self.prices = prices(
            self.opposed, horizon, life, int(lesson if lesson < DEAREST_LESSON else DEAREST_LESSON) + 0.4
        )
        self._growth: Growth | None = None
        self._watchers: tuple[tuple[Hook, ...], dict[Hook, float | None]] | None = None

    @property
    def growth(self) -> Growth:
        if self._growth is None:
            self._growth = Growth(self.side, self.power, self.plan, self.prices)
        return self._growth

    # Effects

    def typical(self, effect: Effect, side: Side) -> float:
        return self.prices.effects[effect, side is self.side]

    def guess(self, effect: Effect, context: Context) -> float:
        """For an effect that hangs on hidden cards."""
        if READS_IT in effect.binds:
            context.it = context.rest = None
        return self.prices.effects[effect, context.you is self.side]

    def appraise(self, effect: Effect, context: Context) -> float:
        """For an effect that may be the opponent's."""
        if context.you is not self.side and READS_OWN in effect.inputs:
            return self.guess(effect, context)
        return effect.worth(context, self)

    def masked(self, pieces: list[Piece]) -> list[Piece]:
        """The cards, with a blank in place of each that the player cannot see."""
        side, unknown = self.side, {}
        for piece in pieces:
            zone = piece.zone
            if piece.owner is side or zone in (PLAY, DISCARD) or piece in side.seen:
                continue
            if zone == DECK or (
                piece.face_down if zone == UNDER else not self.game.ruled(terms.OPEN_HAND, piece.owner)
            ):
                unknown[piece] = blank = Piece(BLANK, piece.owner)
                blank.zone = zone
        return [unknown.get(piece, piece) for piece in pieces] if unknown else pieces

    def _aftermath(self, event: Event, hooks: tuple[Hook, ...]) -> float:
        if self._depth > _DEEPEST:
            return 0
        self._depth += 2
        worth = foresight.aftermath(self, event, hooks)
        self._depth -= 2
        return worth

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
        # The last card of a deck goes in its player's own draw step.
        left = len(victim.deck) - amount
        if victim is not self.side:
            return amount if left > 1 else WIN - max(left, 0)
        return -self.prices.life * amount if left > 1 else -WIN - amount

    def draw(self, side: Side, count: int, how: str = BY_EFFECT) -> float:
        game, worth = self.game, 0.0
        if count and (DRAWS in game.triggers or (how == BY_ACTION and DRAWS in game.interrupts)):
            event = Event(DRAWS, side, (), count)
            event.how = how
            increases = tuple(
                hook for hook in game.interrupts.get(DRAWS, ()) if not hook.ability.stage and how == BY_ACTION
            )
            worth = self._aftermath(event, game.triggers.get(DRAWS, ()) + increases)
        held = len(side.hand)
        gained = _HAND_WORTH[held + count] - _HAND_WORTH[held] if held + count < len(_HAND_WORTH) else 0
        if self.horizon <= 1:  # there is no time left to play most of what is drawn
            gained /= 2
        elif side is self.side:
            gained += self.growth.hope() * min(count, 2)
        return worth + self.harm(side, count) + gained * (1 if side is self.side else -_THEIR_DRAWS * self.opposed)

    def actions(self, side: Side, count: int) -> float:
        """For more Actions now: the plays in hand that the present ones do not stretch to, or else draws."""
        if side is not self.game.active or not count:
            return 0
        if side is not self.side:
            return -count * ACTION * self.opposed
        power, potential, no_targets = self.power, self.prices.potential, len(side.opponent.play) == 1
        plays = sorted(
            self.growth.gain(face) if face.is_lesson else 0.7 * potential[face]
            for face in (piece.face for piece in side.hand)
            if face.power_needed <= power[TOTAL]
            and (face.lesson is None or power[face.lesson])
            and not (face.needs_target and no_targets)
            and not (face.persons and face.persons[0] in self.game.persons)
        )[::-1]
        drawing = max(0, _DRAW_WORTH[min(len(side.hand), 10)] - self.prices.life)
        waiting = [min(max(worth, drawing), _BEST_ACTION) for worth in plays[side.actions : side.actions + count]]
        return sum(waiting) + drawing * (count - len(waiting))

    def outcome(self, event: Event, amount: int) -> float:
        """What an event that is about to happen would bring, at some size."""
        if event.victim:
            return self.harm(event.victim, amount)
        if event.kind == DRAWS:
            return self.draw(event.player, amount)
        if event.kind == PLAYS:
            return (1 if event.player is self.side else -1) * self.prices.potential[event.cards[0].face]
        if event.to:
            return self.relocation(event.cards[0], event.to, ())
        return self.actions(event.player, amount) if event.kind == terms.GAINS_ACTIONS else -WIN

    def deals_damage(self, piece: Piece) -> bool:
        return any(part.profile.figures[DECK_SIZE + FIGURES] < 0 for part in yields(piece.face, self.opposed))

    def opens_up(self, face: Face) -> bool:
        """Whether playing the card may give the player something new to do this turn."""
        if face.provides and self.growth.unlocks(face):
            return True
        lines = yields(face, self.opposed)
        return any(not part.on_play or any(part.profile.figures[HAND_SIZE:FIGURES]) for part in lines)

    def within_reach(self, context: Context, discount: int, fitting: Sequence[Piece]) -> float:
        """For a discount this turn: how much better the cards that it unlocks are than another use of the Action."""
        game, side = self.game, self.side
        if context.you is not side or side is not game.active or self._depth > _DEEPEST:
            return 0
        spare = side.actions - (context.source.face.actions if context.arriving else 0)
        unlocked = [
            self.play(piece) - ACTION
            for piece in fitting
            if piece is not context.source
            and not affordable(game, side, piece, self.power)
            and affordable(game, side, piece, self.power, discount)
            and can_enter(game, side, piece)
        ]
        return sum(worth for worth in sorted(unlocked, reverse=True)[: max(0, spare)] if worth > 0)

    # Cards

    def presence(self, piece: Piece) -> float:
        """For a card in play."""
        if piece.finished:
            return 0
        face = piece.face
        if piece.controller is not self.side:
            power = face.power_given + (face.is_lesson and not face.provides)
            return self.prices.theirs[face] * self.plan.exposure[face] - THEIR_POWER * power - 0.5
        return self.prices.ours[face] + self.growth.loss(face) if face.provides else self.prices.ours[face]

    def play(self, piece: Piece, pending: Sequence[Piece] = (), actions: int = 0) -> float:
        """For playing one of our cards now, after some Lessons."""
        face, game = piece.face, self.game
        if face.is_lesson:
            worth = self.growth.gain(face, pending)
        elif self._depth > _DEEPEST:
            return self.prices.potential[face]
        else:
            worth = 0 if face.is_spell else self._staying(piece, pending)
            if face.effect or face.extra_cost or face.discount:
                worth += self._arrival(piece)
        if self._depth:
            return worth
        if self._watchers is None:
            self._watchers = game.triggers.get(PLAYS, ()) + game.interrupts.get(PLAYS, ()), foresight.interested(self)
        hooks, interested = self._watchers
        if hooks or interested:
            event = Event(PLAYS, self.side, (piece,))
            event.origin, event.how, event.actions = piece.zone, BY_ACTION if actions else BY_EFFECT, actions
            self._depth += 1
            worth += foresight.aftermath(self, event, hooks) + foresight.synergy(self, event, interested)
            self._depth -= 1
        return worth

    def _staying(self, piece: Piece, pending: Sequence[Piece]) -> float:
        face = piece.face
        worth = self.prices.ours[face]
        if face.standing and foresight.counting_abilities(face):
            self._depth += 1
            worth = max(worth, foresight.on_this_table(self, piece, arriving(self.game, self.side, piece)))
            self._depth -= 1
        if face.damage and DAMAGES in self.game.interrupts:
            dealt = expected(self.game, self.side, piece, self.side.opponent, face.damage)
            worth += (dealt - face.damage) * self.prices.turns * (1 if dealt > face.damage else 0.4)
        if face.provides:
            worth += self.growth.gain(face, pending)
        if face.standing and foresight.power_abilities(face):
            worth = max(worth, self.growth.of_more(foresight.power_added(arriving(self.game, self.side, piece))))
        if "Location" in face.traits or "Adventure" in face.traits:
            sides = self.game.sides if "Location" in face.traits else (self.side,)
            worth -= sum(self.presence(old) for side in sides for old in side.play if old.face.types == face.types)
        return worth

    def _arrival(self, piece: Piece) -> float:
        face, context, worth = piece.face, arriving(self.game, self.side, piece), 0.0
        self._depth += 1
        if face.discount or face.extra_cost:
            context.sequel = face.paid_for
            if face.discount:
                worth += face.discount.worth(context, self, power_short(self.game, self.side, piece, self.power))
            if face.extra_cost:
                worth += face.extra_cost.worth(context, self)
            context.sequel = None
        if face.effect:
            worth += face.effect.worth(context, self)
        self._depth -= 1
        return worth

    def holding(self, piece: Piece, picked: Sequence[Piece] = ()) -> float:
        """For a card in its owner's hand, to its owner, after some earlier picks have joined or left that hand."""
        face = piece.printed
        if piece.owner is not self.side:
            quality = (
                self.prices.potential[face] / TYPICAL_PLAY if face.types and not face.is_lesson else _UNKNOWN_QUALITY
            )
            return THEIR_CARD * self.opposed * min(2.5, max(0.4, quality))
        if face.is_lesson:
            others = [other for other in self.side.hand if other.face.is_lesson and other is not piece]
            if picked:
                joined = [other for other in picked if other.face.is_lesson and other.zone != HAND]
                others = [other for other in others if other not in picked] + joined
            return keep_worth(self.growth.gain(face, others) / TYPICAL_PLAY)
        if face.persons and face.persons[0] in self.game.persons:
            return keep_worth(0)
        gap = face.power_needed - self.power[TOTAL]
        if gap < 0:
            gap = 0
        if face.lesson is not None and not self.power[face.lesson]:
            gap += _MISSING_TYPE_AS_POWER
        worth = self.prices.kept[face, gap]
        for other in picked:
            if other.face is face and other.zone != HAND:
                worth *= 0.2 if face.persons else 0.9
        return worth

    def relocation(self, piece: Piece, to: str, picked: Sequence[Piece]) -> float:
        zone, ours = piece.zone, piece.owner is self.side
        life = self.prices.life if ours else -1
        if to == HAND:
            worth = self.holding(piece, picked) if ours else -self.holding(piece, picked)
        elif to == DISCARD:
            worth = 0
            if LEAVES[zone] in self.game.triggers or piece in self.game.personal:
                event = Event(LEAVES[zone], piece.controller, (piece,))
                event.to, event.actor = DISCARD, self.side
                worth = self._aftermath(event, self.game.listeners(event))
        elif to == UNDER:
            worth = (0.5 if ours else 0) * self.holding(piece, picked)
        elif zone == DECK:
            # Only cards seen on top of a deck are moved within it.
            return self._next_draw(piece) * (1 if to == TOP else -1)
        else:
            worth = life + (self._next_draw(piece) if to == TOP else 0.001 * self.prices.potential[piece.printed])
        if zone == PLAY:
            return worth - self.presence(piece)
        if zone == HAND:
            return worth - (self.holding(piece, picked) if ours else -self.holding(piece, picked))
        if zone == DECK:
            return worth - life if len(piece.owner.deck) - len(picked) > 2 else self.harm(piece.owner, len(picked) + 1)
        return worth

    def rearrangement(self, pieces: list[Piece], zone: str, to: str, least: int, most: int) -> float | None:
        """For moving the best of our own cards out of a zone, if that is simple enough to tell without each in turn."""
        game, life = self.game, self.prices.life
        if zone == DISCARD and to in (BOTTOM, SHUFFLED):
            return life * min(most, len(pieces))
        if to == HAND and (zone == DISCARD or len(self.side.deck) > most + 2):
            best = self._holdings(pieces)[-most:] if most else []
            return sum(best) - life * len(best) * (zone == DECK)
        if zone == HAND and least == most and to != TOP and not (game.personal or LEAVES[HAND] in game.triggers):
            worst = self._holdings(pieces)[:least]
            return life * len(worst) * (to in (BOTTOM, SHUFFLED)) - sum(worst)
        return None

    def losing_hand(self, side: Side, source: Piece) -> float:
        if side is not self.side:
            return len(side.hand) * _UNKNOWN_QUALITY * THEIR_CARD * self.opposed
        return -sum(self._holdings([piece for piece in side.hand if piece is not source]))

    def _holdings(self, pieces: list[Piece]) -> list[float]:
        kept, total, power = self.prices.kept, self.power[TOTAL], self.power
        worths = {
            face: kept[face, 0]
            if face.lesson is not None and power[face.lesson] and face.power_needed <= total and not face.persons
            else self.holding(piece)
            for face, piece in {piece.face: piece for piece in pieces}.items()
        }
        return sorted([worths[piece.face] for piece in pieces])

    def _next_draw(self, piece: Piece) -> float:
        """How much better it is for us that this is its owner's next card, rather than an ordinary one."""
        if piece.owner is self.side:
            return 0.8 * (self.holding(piece) - CARD)
        return 0.8 * (THEIR_CARD * self.opposed - self.holding(piece))

    def entrance(self, piece: Piece, picked: Sequence[Piece]) -> float:
        """For putting a card into play from wherever it is."""
        if piece.owner is not self.side:
            return -THEIR_POWER if piece.face.is_lesson else -self.prices.potential[piece.face] * piece.face.actions
        if piece.zone == DECK and len(self.side.deck) - len(picked) <= 2:
            return -WIN
        # A card from the hand was going to be played anyway, so it is hardly missed.
        missed = 0.05 if piece.zone == HAND else self.prices.life * (piece.zone == DECK)
        return self.play(piece, picked) + 0.1 - missed

    def reward(self, piece: Piece, side: Side) -> float:
        contest = piece.printed.contest
        if contest is None or self._depth > _DEEPEST:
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
        met = sum(card_type in face.types for face in self._known_cards(side))
        return 0.01 * (_COMMON_TYPES.get(card_type, 0) + met)

    def notoriety(self, side: Side, face: Face) -> float:
        """How much there is to gain by naming one of a player's cards."""
        copies = sum(known.name == face.name for known in self._known_cards(side))
        return (min(copies, 3) + 0.01) * (1 + max(0, self.prices.potential[face]))
