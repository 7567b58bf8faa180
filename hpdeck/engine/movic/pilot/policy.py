"""The `quick` pilot: an answer to each kind of choice, by rules of thumb."""

from collections.abc import Callable
from typing import Final

from hpdeck.engine.choices import MOVE, MULLIGAN, Choice
from hpdeck.engine.movic.abilities.field_effects import FieldEffect
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot import combat, effects, hand, spending
from hpdeck.engine.movic.pilot.finishing import may_add_hits, may_win
from hpdeck.engine.movic.pilot.study import Study
from hpdeck.engine.movic.pilot.turn import best_move, sensible_moves
from hpdeck.engine.movic.pilot.worth import GAME, SLIGHT, Worth
from hpdeck.engine.movic.profile import READIES
from hpdeck.engine.movic.rules.duel import LIFE_TO_HAND, LIFE_TO_MP, USE_BREAK
from hpdeck.engine.movic.rules.moves import Activate, Play
from hpdeck.engine.movic.state import Game, Pending, Piece, Side
from hpdeck.engine.movic.terms import MAIN, PARTNER, SLOTS, SUPPORT, Kind
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameState

_AMPLE_HAND: Final = 4
_AMPLE_MP: Final = 5
_FULL_HAND: Final = 5
"""MP is always laid from a hand of more than this, and from an ample one until there is ample MP."""
_MAY_DECIDE_A_WIN: Final = frozenset({Kind.MP, Kind.TARGET, Kind.DISCARD, Kind.MAKE_ROOM, Kind.ORDER})
_DEFENCE: Final = frozenset({Kind.BLOCK, Kind.DUEL, Kind.LIFE, Kind.TARGET})
# How close an option must come to the best for the planner to try it too
_CLOSE_FOR_MP: Final = 0.1
_CLOSE_IN_A_DUEL: Final = 0.2
_CLOSE_FOR_A_TARGET: Final = 0.5
_CLOSE_FOR_A_BLOCK: Final = 1.5


class MovicPolicy(Policy):
    """Each rule of thumb gives every option a gain, on the scale of the weights. Declining gains nothing."""

    def __init__(self, worth: Worth, study: Study, doubts_defence: bool = False) -> None:
        """`doubts_defence` has the planner try other answers on the opponent's turn too."""
        self.worth, self.study, self._doubts_defence = worth, study, doubts_defence
        self._rules: dict[str, Callable[[Side, Choice], list[float]]] = {
            MULLIGAN: self._mulligan,
            Kind.MP: self._mp,
            Kind.ASSIST: self._assist,
            Kind.ATTACK_TARGET: self._attack_target,
            Kind.DUEL: self._duel,
            Kind.BLOCK: self._block,
            Kind.COUNTERATTACK: self._counterattack,
            Kind.LIFE: self._life,
            Kind.DOWN: self._down,
            Kind.MAKE_ROOM: self._make_room,
            Kind.EQUIP: self._equip,
            Kind.ORDER: self._order,
            Kind.TARGET: self._target,
            Kind.DISCARD: self._discard,
            Kind.TAKE: self._take,
            Kind.DEPLOY: self._deploy,
            Kind.BOTTOM: self._bottom,
        }

    def answer(self, game: GameState, choice: Choice) -> int:
        assert isinstance(game, Game)
        side = game.sides[choice.seat]
        if choice.kind == MOVE:
            return best_move(self.worth, self.study, side, choice.options)
        gains = self._rules[choice.kind](side, choice)
        most = max(gains)
        return len(gains) if most <= 0 and len(gains) < len(choice.options) else gains.index(most)

    def rank(self, game: GameState, choice: Choice) -> list[int]:
        assert isinstance(game, Game)
        side, kind = game.sides[choice.seat], choice.kind
        if kind == MOVE:
            return sensible_moves(self.worth, self.study, side, choice.options)
        searched = side is game.active or (self._doubts_defence and kind in _DEFENCE)
        if game.in_end_phase or not game.turn or not searched:
            return [self.answer(game, choice)]
        gains = self._rules[kind](side, choice)
        order = sorted(range(len(gains)), key=gains.__getitem__, reverse=True)
        if len(gains) < len(choice.options):
            order.insert(len([gain for gain in gains if gain > 0]), len(gains))
            gains.append(0.0)
        best = gains[order[0]]
        if kind in _MAY_DECIDE_A_WIN and may_win(self.worth, side, more_mp=kind == Kind.MP):
            return self._spare_for_mp(side, choice, order) if kind == Kind.MP else order
        if kind == Kind.BLOCK:
            return [index for index in order if best - gains[index] < _CLOSE_FOR_A_BLOCK]
        if kind == Kind.MP:
            # The search can tell whether to lay MP, but knows no better than the policy which card to lay.
            other = order[1] if order[0] == len(gains) - 1 else len(gains) - 1
            return [order[0], other] if best - gains[other] < _CLOSE_FOR_MP else order[:1]
        if self.worth.racing:
            return order[:1]
        if kind == Kind.TARGET or kind == Kind.ATTACK_TARGET:
            return order[:1] + [
                index for index in order[1:3] if gains[index] > max(2 * SLIGHT, best - _CLOSE_FOR_A_TARGET)
            ]
        if kind == Kind.DUEL or kind == Kind.LIFE:
            return order[: 2 if best - gains[order[1]] < _CLOSE_IN_A_DUEL else 1]
        return order[:1]

    def _spare_for_mp(self, side: Side, choice: Choice, order: list[int]) -> list[int]:
        """The best card that a win could not need, then the usual answer; or every answer, if it might need any."""
        for index in order:
            card = choice.options[index]
            if isinstance(card, Face) and not may_add_hits(self.worth, side, card):
                return list(dict.fromkeys([index, order[0]]))
        return order

    # The hand

    def _mulligan(self, side: Side, choice: Choice) -> list[float]:
        return [self.study.wants_mulligan(side)]

    def _mp(self, side: Side, choice: Choice) -> list[float]:
        worth, cards = self.worth, _cards(choice)
        missed = hand.missed(worth, self.study, side, side.mp_total + 1)
        costs = [missed[card] if card.mp else GAME for card in cards]
        least = min(costs)
        if len(side.hand) > (_AMPLE_HAND if side.mp_total < _AMPLE_MP else _FULL_HAND) and least < GAME / 2:
            gain = least + 1
        else:
            gain = hand.mp_gain(worth, self.study, side, cards[costs.index(least)]) - worth.card
        return [gain - cost for cost in costs]

    def _discard(self, side: Side, choice: Choice) -> list[float]:
        game = side.game
        mp = side.mp if side is game.active and side.mp_total and not game.in_end_phase else side.mp_total + 1
        missed = hand.missed(self.worth, self.study, side, mp)
        return [-missed[card] - SLIGHT * card.mp for card in _cards(choice)]

    def _take(self, side: Side, choice: Choice) -> list[float]:
        cards, wanted = _cards(choice), self.study.wanted(side)
        held = self.worth.held(side, tuple(cards))
        copy = self.worth.weights.held_copy
        return [1 + held[card] * (copy if card in side.hand else 1) + GAME * (card in wanted) for card in cards]

    def _deploy(self, side: Side, choice: Choice) -> list[float]:
        slot, wanted = self.worth.slot(side), self.study.wanted(side)
        return [self.worth.traits[card].main - slot - GAME * (card in wanted) for card in _cards(choice)]

    def _bottom(self, side: Side, choice: Choice) -> list[float]:
        return [0.0] * len(choice.options)

    def _life(self, side: Side, choice: Choice) -> list[float]:
        worth, card = self.worth, choice.source
        assert isinstance(card, Face)
        side.hand += (card,)
        gains = [worth.card + hand.missed(worth, self.study, side, side.mp_total + 1)[card]]
        if LIFE_TO_MP in choice.options:
            total = side.mp_total + (len(side.hand) > 2)
            gains.append(worth.mp(total + 1) - worth.mp(total) + worth.weights.life_to_mp)
        side.hand = side.hand[:-1]
        if card.on_break and USE_BREAK in choice.options:
            gains.append(effects.appraise(worth, side, card.on_break.profile, card))
        return gains

    # Duels

    def _assist(self, side: Side, choice: Choice) -> list[float]:
        duel, count = side.game.duel, len(choice.options) - 1
        if not (duel and side.opponent.main):
            return [-GAME] * count
        power = combat.attack_power(self.worth, duel.attackers)
        gain = max([self.worth.loss(one) for one in side.opponent.main if one.dp == power and not one.rested] or [0.0])
        more, less = [combat.best_target(self.worth, duel.attackers, power + one, side.opponent)[0] for one in (1, 0)]
        gain = max(gain, more - less)
        return [gain if side.mp else gain / 2 - self.worth.weights.mp_card] * count

    def _attack_target(self, side: Side, choice: Choice) -> list[float]:
        worth, duel = self.worth, side.game.duel
        assert duel
        power = duel.power + sum([worth.traits[piece.card].edge for piece in duel.attackers])
        winning = GAME * (combat.hits_short(worth, side) <= 1)
        return [
            combat.outcome(worth, duel.attackers, power, piece) + winning * (piece.zone is PARTNER)
            for piece in _pieces(choice)
        ]

    def _duel(self, side: Side, choice: Choice) -> list[float]:
        """A blocker is readied before the block, and anything else waits until the block is known."""
        worth, duel, gains = self.worth, side.game.duel, []
        assert duel
        for move in choice.options[:-1]:
            assert isinstance(move, Play | Activate)
            profile = move.card.on_play if isinstance(move, Play) else move.ability.profile
            if isinstance(move, Play) and move.card in self.study.wanted(side):
                gains.append(GAME)
            elif duel.block_settled == profile.aims(READIES):
                gains.append(-GAME)
            else:
                gains.append(
                    spending.use(worth, side, move)
                    if isinstance(move, Play)
                    else spending.activation(worth, side, move)
                )
        return gains

    def _block(self, side: Side, choice: Choice) -> list[float]:
        duel = side.game.duel
        assert duel and duel.target
        unblocked, *blocked = combat.block_costs(self.worth, duel, duel.target, [None, *_pieces(choice)])
        return [unblocked - cost for cost in blocked]

    def _counterattack(self, side: Side, choice: Choice) -> list[float]:
        assert isinstance(choice.source, Piece)
        return [self.worth.loss(piece) * (choice.source.ap > piece.dp) for piece in _pieces(choice)]

    # Cards in play

    def _target(self, side: Side, choice: Choice) -> list[float]:
        effect, duel = choice.hint, side.game.duel
        assert isinstance(effect, FieldEffect)
        if duel and not duel.target and not duel.block_settled and effect.ap > 0 and choice.source is side.partner.card:
            return [float(piece in duel.attackers) for piece in _pieces(choice)]
        return [effects.gain(self.worth, side, effect, piece) for piece in _pieces(choice)]

    def _down(self, side: Side, choice: Choice) -> list[float]:
        assert isinstance(choice.source, Piece)
        if len(side.support) < SLOTS[SUPPORT]:
            return [1.0, 0.0]
        return [
            self._in_support(side, choice.source.card),
            min([self._in_support(side, one.card) for one in side.support]),
        ]

    def _in_support(self, side: Side, card: Face) -> float:
        traits = self.worth.traits[card]
        return traits.support + self.worth.weights.held_return * traits.main * (card in side.hand)

    def _make_room(self, side: Side, choice: Choice) -> list[float]:
        worth, turn, gains = self.worth, side.game.turn, []
        for piece in _pieces(choice):
            if piece.zone is not MAIN:
                gains.append(-self._in_support(side, piece.card))
            elif piece.rested:
                gains.append(-worth.piece(piece))
            elif worth.racing and piece.may_attack_partner(turn):
                gains.append(-worth.piece(piece) - worth.weights.race_body)
            else:
                gains.append(-worth.piece(piece) - worth.weights.readiness * (not worth.racing))
        return gains

    def _equip(self, side: Side, choice: Choice) -> list[float]:
        worth, item = self.worth, choice.source
        assert isinstance(item, Face)
        return [GAME * spending.suits(worth, item, piece) + worth.piece(piece) for piece in _pieces(choice)]

    def _order(self, side: Side, choice: Choice) -> list[float]:
        """A trigger that can ready few cards goes first, leaving the wider ones a free pick."""
        gains = []
        for option in choice.options:
            assert isinstance(option, Pending)
            readying = [effect for effect in option.trigger.profile.aimed if effect.purpose is READIES]
            gains.append(
                -1.0 * sum([len(one.selector.candidates(option.piece.side, option.piece)) for one in readying])
            )
        return gains


class ImaginedOpponent(MovicPolicy):
    """The opponent in the planner's lines, who defends only with cards that the planner knows of.

    Otherwise one imagined BREAK or Magic would talk the planner out of a win that is nearly always there.
    """

    def _duel(self, side: Side, choice: Choice) -> list[float]:
        if side is side.game.active:
            return super()._duel(side, choice)
        hidden = [isinstance(move, Play) and move.card not in side.shown for move in choice.options[:-1]]
        gains = [-GAME] * len(hidden) if all(hidden) else super()._duel(side, choice)
        return [-GAME if unseen else gain for unseen, gain in zip(hidden, gains, strict=True)]

    def _life(self, side: Side, choice: Choice) -> list[float]:
        return [float(option is LIFE_TO_HAND) for option in choice.options]


def _cards(choice: Choice) -> list[Face]:
    return [option for option in choice.options if isinstance(option, Face)]


def _pieces(choice: Choice) -> list[Piece]:
    return [option for option in choice.options if isinstance(option, Piece)]
