"""The pilot's answer to each kind of Choice."""

from collections.abc import Callable, Sequence
from typing import Any

from hpdeck.engine.choices import DONE, MOVE, MULLIGAN, NO, YES, Choice
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot import hand
from hpdeck.engine.movic.pilot.judge import Judge
from hpdeck.engine.movic.pilot.sight import MovicView, declares, in_force
from hpdeck.engine.movic.pilot.skirmish import Move, Skirmish
from hpdeck.engine.movic.pilot.spending import AFTER_ATTACKS, CARD, Step, activation_worth, plan_turn, play_worth
from hpdeck.engine.movic.pilot.worth import hand_worth, main_worth, suits, support_worth
from hpdeck.engine.movic.profile import READIES, RESTS
from hpdeck.engine.movic.rules.duel import LIFE_TO_HAND, LIFE_TO_MP, USE_BREAK, Attack
from hpdeck.engine.movic.rules.moves import Activate, Play, legal_moves
from hpdeck.engine.movic.rules.moves import Move as Action
from hpdeck.engine.movic.rules.zones import TO_DISCARD, TO_SUPPORT
from hpdeck.engine.movic.state import Deck, Game, Pending, Piece
from hpdeck.engine.movic.terms import ASSISTING, HASTE, MAIN, MAIN_PHASE, SLOTS, SUPPORT, Kind
from hpdeck.engine.players import Policy
from hpdeck.engine.state import GameState

_ENOUGH_MP = 6


class MovicPolicy(Policy):
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._game: _Decisions | None = None

    def answer(self, game: GameState, choice: Choice) -> int:
        assert isinstance(game, Game)
        side = game.sides[choice.seat]
        if self._game is None or self._game.me is not side:
            self._game = _Decisions(MovicView(side, self._deck.cards))
        return choice.options.index(_ANSWERS[choice.kind](self._game, choice))

    def rank(self, game: GameState, choice: Choice) -> list[int]:
        return [self.answer(game, choice)]


class _Decisions:
    def __init__(self, view: MovicView) -> None:
        self.view = view
        self.me = view.me
        self.judge = Judge(view)
        self.move: Move | None = None
        """The attack under way, as it was planned."""
        self.attacking_turn = 0
        """The last turn on which it began to attack, its early plays being made."""

    def main(self, choice: Any) -> Any:
        me, opponent, judge = self.me, self.view.opponent, self.judge
        turn = me.game.turn
        runners = self._runners()
        runner = min(runners, key=_attack_order) if runners else None
        move = Move((runner,), opponent.partner) if runner else None
        contested = bool(opponent.main) or (judge.opposed and not self.view.life(me))
        # With nothing in the way, no play made now could improve a plain attack.
        plays_can_wait = self.attacking_turn == turn or len(me.main) >= SLOTS[MAIN]
        if runner and plays_can_wait and not contested and not runner.card.on_attack.aimed:
            return self._attack(choice, move)
        judge.attacks_ended = 0
        steps, wins = plan_turn(judge, choice.options, me.mp, self._hits_needed() - len(runners))
        judge.winning_turn = turn if wins else 0
        step = min(steps, key=_step_order) if steps else None
        if step and step.stage != AFTER_ATTACKS:
            return step.action
        if contested and not wins:
            spare_mp = me.mp - sum(step.mp for step in steps)
            assist = any(ability.cost.mp <= spare_mp and not piece.rested for piece, ability in in_force(me, ASSISTING))
            move = Skirmish(self.view, me, assist).best_attack()
        if attack := self._attack(choice, move):
            return attack
        judge.attacks_ended = turn
        return step.action if step else DONE

    def _runners(self) -> list[Piece]:
        turn = self.me.game.turn
        return [piece for piece in self.me.main if not piece.rested and piece.may_attack_partner(turn)]

    def _hits_needed(self) -> int:
        """How many attacks on the Partner it takes to win, past every blocker."""
        opponent = self.view.opponent
        blockers = len([piece for piece in opponent.main if not piece.rested]) if opponent.main else 0
        return self.view.life(opponent) + 1 + blockers

    def _attack(self, choice: Any, move: Move | None) -> Attack | None:
        self.move = move
        if move:
            self.attacking_turn = self.me.game.turn
            for option in choice.options:
                if type(option) is Attack and option.attackers == move.attackers:
                    return option
        return None

    def assist(self, choice: Any) -> Any:
        return choice.options[0] if self.move and self.move.assist else DONE

    def attack_target(self, choice: Any) -> Any:
        return self.move.target if self.move and self.move.target in choice.options else choice.options[0]

    def duel(self, choice: Any) -> Any:
        return _best_or_done(choice.options, self._trick_worth)

    def _trick_worth(self, action: Action) -> float:
        if isinstance(action, Play):
            profile, worth = action.card.on_play, play_worth(self.judge, action) - 0.01 * action.price
        else:
            assert isinstance(action, Activate)
            profile, worth = action.ability.profile, activation_worth(self.judge, action)
        # Once it is too late to block, a blocker is better readied in the next duel, if there is one.
        duel = self.me.game.duel
        return 0.0 if duel and duel.block_settled and profile.aims(READIES) else worth

    def block(self, choice: Any) -> Any:
        duel = self.me.game.duel
        assert duel and duel.target
        target, skirmish = duel.target, Skirmish(self.view, self.view.opponent)
        unblocked = skirmish.after_block(duel.attackers, target, None)
        # Even a game that is lost on the board is played out, since a BREAK or a slip may save it.
        if target is self.me.partner and not self.view.life(self.me):
            unblocked *= 2
        return _best_or_done(
            choice.options, lambda piece: unblocked - skirmish.after_block(duel.attackers, target, piece)
        )

    def counterattack(self, choice: Any) -> Any:
        return max(choice.options, key=lambda piece: self.judge.worth(piece) * (choice.source.ap > piece.dp))

    def target(self, choice: Any) -> Any:
        duel = self.me.game.duel
        assisting = duel and any(choice.hint in ability.effects for ability in declares(self.me, ASSISTING))
        if duel and assisting and duel.attackers[0] in choice.options:
            return duel.attackers[0]
        return _best_or_done(choice.options, lambda piece: self.judge.gain(choice.hint, piece))

    def life(self, choice: Any) -> Any:
        card, me = choice.source, self.me
        kept = {LIFE_TO_HAND: CARD}
        if LIFE_TO_MP in choice.options and me.mp_total < _ENOUGH_MP:
            # MP is worth having early only while there are cards to spend it on.
            spend = sum(other.cost for other in self.view.hand if other.fights)
            kept[LIFE_TO_MP] = 2.0 if spend > 2 * me.mp_total else 0.5
        if USE_BREAK in choice.options:
            kept[USE_BREAK] = self.judge.appraise(card.on_break.profile, card)
        return max(kept, key=kept.__getitem__)

    def down(self, choice: Any) -> Any:
        card, support = choice.source.card, self.me.support
        if len(support) < SLOTS[SUPPORT]:
            return TO_SUPPORT
        kept = support_worth(card, True) + 0.5 * (card in self.view.hand)
        return TO_SUPPORT if kept > min(map(self.judge.worth, support)) else TO_DISCARD

    def make_room(self, choice: Any) -> Any:
        return min(choice.options, key=self.judge.loss)

    def equip(self, choice: Any) -> Any:
        return max(choice.options, key=lambda piece: (suits(choice.source, piece), self.judge.worth(piece)))

    def order(self, choice: Any) -> Any:
        return max(choice.options, key=_narrowness)

    def mulligan(self, choice: Any) -> Any:
        return YES if hand.wants_mulligan(self.view) else NO

    def mp(self, choice: Any) -> Any:
        cards = choice.options[:-1]
        card = hand.card_for_mp(self.view, cards)
        if (card is None or self._may_add_hits(card)) and (steps := self._win_with_one_more_mp()):
            needed = [step.uses for step in steps]
            spare = [other for other in cards if other.mp and self.view.hand.count(other) > needed.count(other)]
            if spare:
                return hand.card_to_discard(self.view, spare)
            if sum(step.mp for step in steps) <= self.me.mp + self.me.token:
                return DONE
        return card or DONE

    def _may_add_hits(self, card: Face) -> bool:
        """A quick first test, since most turns have no win to look for."""
        support, on_play = self.me.support, card.on_play
        if HASTE in card.keywords or (support and any(piece.card is card for piece in support)):
            return True
        return bool(on_play.aimed and (support or self.view.opponent.main or on_play.aims(READIES)))

    def _win_with_one_more_mp(self) -> Sequence[Step]:
        """The plays that would win this turn; none if no play is needed, or none is enough."""
        me, mp = self.me, self.me.mp + 1
        hits_short = self._hits_needed() - len(self._runners())
        if hits_short <= 0:
            return ()
        me.ready_mp += (1,)
        actions: list[Any] = [move for move in legal_moves(me.game, me, MAIN_PHASE) if not isinstance(move, Activate)]
        me.ready_mp = me.ready_mp[:-1]
        actions += [Activate(piece, ability) for piece, ability in in_force(me, MAIN_PHASE) if not ability.spent(piece)]
        steps, wins = plan_turn(self.judge, actions, mp, hits_short)
        return steps if wins else ()

    def discard(self, choice: Any) -> Any:
        return hand.card_to_discard(self.view, choice.options)

    def take(self, choice: Any) -> Any:
        return _best_or_done(choice.options, self._wanted)

    def _wanted(self, card: Face) -> float:
        spare = card in self.view.hand or card in self.me.in_play
        wait = max(1, card.cost - self.me.mp_total)
        return 1 + max(0, hand_worth(card, self.judge.opposed)) / (wait + 2 * spare)

    def deploy(self, choice: Any) -> Any:
        room_cost, opposed = self.judge.room_cost(), self.judge.opposed
        return _best_or_done(choice.options, lambda card: main_worth(card, opposed) - room_cost)

    def bottom(self, choice: Any) -> Any:
        return choice.options[0]


def _best_or_done(options: Sequence[Any], worth: Callable[[Any], float]) -> Any:
    """The option that is worth most. Done, if it is on offer, is worth nothing and wins ties."""
    return max(reversed(options), key=lambda option: 0.0 if option is DONE else worth(option))


def _step_order(step: Step) -> tuple[int, float]:
    return step.stage, -step.value


def _attack_order(piece: Piece) -> float:
    """A Character whose attack draws goes first, and one whose attack rests an ally goes last."""
    on_attack = piece.card.on_attack
    return 1 if on_attack.aims(RESTS) else -on_attack.value


def _narrowness(pending: Pending) -> int:
    """A trigger that can ready few cards goes first, leaving the wider ones a free pick."""
    piece, trigger = pending
    readying = [effect for effect in trigger.profile.aimed if effect.purpose is READIES]
    return -sum(len(effect.selector.candidates(piece.side, piece)) for effect in readying)


_ANSWERS: dict[str, Callable[[_Decisions, Choice], Any]] = {
    MULLIGAN: _Decisions.mulligan,
    Kind.MP: _Decisions.mp,
    MOVE: _Decisions.main,
    Kind.ASSIST: _Decisions.assist,
    Kind.ATTACK_TARGET: _Decisions.attack_target,
    Kind.DUEL: _Decisions.duel,
    Kind.BLOCK: _Decisions.block,
    Kind.COUNTERATTACK: _Decisions.counterattack,
    Kind.LIFE: _Decisions.life,
    Kind.DOWN: _Decisions.down,
    Kind.MAKE_ROOM: _Decisions.make_room,
    Kind.EQUIP: _Decisions.equip,
    Kind.ORDER: _Decisions.order,
    Kind.TARGET: _Decisions.target,
    Kind.DISCARD: _Decisions.discard,
    Kind.TAKE: _Decisions.take,
    Kind.DEPLOY: _Decisions.deploy,
    Kind.BOTTOM: _Decisions.bottom,
}
