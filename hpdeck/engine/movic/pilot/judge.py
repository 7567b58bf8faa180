"""What an effect is worth on this board, and to which card it is best done."""

from collections.abc import Callable

from hpdeck.engine.movic import profile as purposes
from hpdeck.engine.movic.abilities.field_effects import FieldEffect
from hpdeck.engine.movic.abilities.selectors import FromGroup
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.sight import MovicView
from hpdeck.engine.movic.pilot.skirmish import Skirmish, readiable
from hpdeck.engine.movic.pilot.worth import GAME, flat_worth, helps_a_race, main_worth, piece_worth
from hpdeck.engine.movic.profile import Profile, Purpose
from hpdeck.engine.movic.state import Duel, Piece
from hpdeck.engine.movic.terms import CHARGE, MAIN, PARTNER, SLOTS, SUPPORT

_EXTRA_ATTACK = 2.0
_WALLED_ATTACK = 0.3
_OPENS_A_DUEL = 1.0
"""For a change that lets an attack Down something, before it is known whether it will."""
_SLIGHT = 0.05
_SAFE_DECK = 3


class Judge:
    """One seat's judgement, for one game."""

    def __init__(self, view: MovicView) -> None:
        self.view = view
        self.me = view.me
        self.opponent = view.opponent
        self.board = self.game = view.me.game
        self.opposed = not view.opponent.is_goldfish
        self.winning_turn = 0
        """The turn on which the pilot last saw a win on the board, so that only hits count."""
        self.attacks_ended = 0
        """The turn on which it has chosen to attack no more."""
        self.readiable = readiable(self.me)

    def worth(self, piece: Piece) -> float:
        return piece_worth(piece, self.opposed)

    def can_hit(self, piece: Piece) -> bool:
        """Whether it could attack the Partner at this point of the turn, were it ready and in Main."""
        board = self.board
        return piece.side is board.active and not board.in_end_phase and piece.may_attack_partner(board.turn)

    def loss(self, piece: Piece) -> float:
        """The worth of a piece, with the attack that it has yet to make."""
        waiting = piece.zone is MAIN and not piece.rested and self.attacks_ended != self.game.turn
        return self.worth(piece) + self._attack_worth(piece) * waiting

    def _attack_worth(self, piece: Piece) -> float:
        """Short of a win, an attack that a blocker can stop unharmed is worth little."""
        if not self.can_hit(piece):
            return 0.0
        if self.winning_turn == self.game.turn:
            return GAME
        walled = any(not blocker.rested and blocker.dp >= piece.ap for blocker in self.opponent.main)
        return _WALLED_ATTACK if walled else _EXTRA_ATTACK

    def room_cost(self) -> float:
        main = self.me.main
        return min(map(self.worth, main)) if len(main) >= SLOTS[MAIN] else 0.0

    def appraise(self, profile: Profile, card: Face, source: Piece | None = None) -> float:
        """What an ability's effects would be worth if they resolved now."""
        view, me = self.view, self.me
        for condition in profile.conditions:
            if not condition.holds(me, source):
                return 0.0
        if profile.draws > 0 and view.deck_size(me) - profile.draws < _SAFE_DECK:
            return -GAME / 10
        value = flat_worth(profile, self.opposed)
        for need in profile.needs:
            if not any(need.cards.fits(other, me) for other in (view.hand if need.in_hand else me.discard)):
                value = min(value, 0.0) if need.value < 0 and not profile.draws else value
            elif self.opposed or not need.opposed:
                value += need.value
        for effect in profile.aimed:
            value += self._best_gain(effect, source)
        return value + self.appraise(card.on_play, card) if profile.replays else value

    def _best_gain(self, effect: FieldEffect, source: Piece | None) -> float:
        selector = effect.selector
        if not (self.opposed or helps_a_race(effect)):
            return 0.0
        gains = [self.gain(effect, piece) for piece in selector.candidates(self.me, source) if effect.affects(piece)]
        if selector.count is None:
            return sum(gains)
        picked = sorted(gains, reverse=not selector.theirs_to_pick)[: selector.count]
        return sum([gain for gain in picked if gain > 0] if selector.optional else picked)

    def extra_hits(self, profile: Profile, source: Piece | None = None) -> tuple[int, int]:
        """How many more attacks on the Partner its effects would allow this turn, and how many fewer blocks."""
        attacks = blocks = 0
        for effect in profile.aimed:
            selector, purpose = effect.selector, effect.purpose
            if selector.hostile:
                if self.opponent.main and not selector.theirs_to_pick:
                    found = [piece for piece in selector.candidates(self.me, source) if _unblocks(effect, piece)]
                    blocks += len(found[: selector.count])
            elif purpose is purposes.READIES or purpose is purposes.PROMOTES:
                zone = MAIN if purpose is purposes.READIES else SUPPORT
                able = [p for p in selector.candidates(self.me, source) if p.zone is zone and p.card.fights]
                attacks += len([piece for piece in able if self.can_hit(piece)][: selector.count])
        return attacks, blocks

    def gain(self, effect: FieldEffect, piece: Piece) -> float:
        """How much better off this seat is if the effect is done to that piece."""
        gain = _GAINS[effect.purpose](self, effect, piece)
        if self.winning_turn == self.game.turn and piece.side is self.opponent and _unblocks(effect, piece):
            gain += GAME
        return gain

    def _for_owner(self, piece: Piece, gain: float) -> float:
        return gain if piece.side is self.me else -gain

    def _readiness(self, piece: Piece) -> float:
        """What being ready is worth to a piece's owner."""
        if piece.zone is not MAIN:
            return _SLIGHT * piece.in_force
        if self.can_hit(piece):
            last_hit = piece.side is self.opponent and not self.view.life(self.me)
            return _EXTRA_ATTACK * (2 if last_hit else 1) + _SLIGHT * piece.ap
        rivals = list(piece.side.opponent.main)
        if piece.side is not self.game.active:
            rivals = [rival for rival in rivals if not rival.rested and rival.may_attack(self.game.turn)]
        if not rivals:
            return _SLIGHT
        safe = piece.dp >= max(rival.ap for rival in rivals)
        return 1 + 0.5 * safe + _SLIGHT * self.worth(piece)

    def _ready(self, effect: FieldEffect, piece: Piece) -> float:
        duel = self.game.duel
        if duel and duel.target and not duel.block_settled and piece.side is self.me is not self.game.active:
            return self._as_blocker(duel, duel.target, piece)
        if duel and piece is duel.target and duel.power > piece.dp:
            return 0.0
        return self._for_owner(piece, self._readiness(piece))

    def _as_blocker(self, duel: Duel, target: Piece, piece: Piece) -> float:
        """How much better the duel under way goes with this blocker than with the best there is already."""
        if piece.zone is not MAIN or piece is target:
            return 0.0
        skirmish = Skirmish(self.view, self.opponent)
        blockers = [None, *(other for other in self.me.main if not other.rested and other is not target)]
        best = min(skirmish.after_block(duel.attackers, target, blocker) for blocker in blockers)
        return max(best - skirmish.after_block(duel.attackers, target, piece), 0) + self._readiness(piece) / 10

    def _rest(self, effect: FieldEffect, piece: Piece) -> float:
        return -self._for_owner(piece, self._readiness(piece))

    def _remove(self, effect: FieldEffect, piece: Piece) -> float:
        return -self.loss(piece) if piece.side is self.me else self.worth(piece) + 0.3 * (not piece.rested)

    def _promote(self, effect: FieldEffect, piece: Piece) -> float:
        return self.promotion(piece) - self.room_cost()

    def promotion(self, piece: Piece) -> float:
        """The worth of moving one's own piece from Support to an empty slot in Main."""
        return main_worth(piece.card, self.opposed) - self.worth(piece) + self._attack_worth(piece)

    def _change_stats(self, effect: FieldEffect, piece: Piece) -> float:
        if piece.zone is not MAIN:
            return 0.0
        duel = self.game.duel
        if piece.dp + effect.dp <= 0:
            saves_game = duel and duel.attackers == (piece,) and piece.side is self.opponent and self._is_last_hit(duel)
            return GAME if saves_game else self._remove(effect, piece)
        if duel and duel.block_settled and duel.target and duel.involves(piece):
            return self._swing(duel, duel.target, effect, piece)
        sign = 1 if effect.ap + effect.dp > 0 else -1
        return self._for_owner(piece, sign * (_SLIGHT + self._opens_duels(effect, piece)))

    def _is_last_hit(self, duel: Duel) -> bool:
        return duel.target is self.me.partner and not self.view.life(self.me)

    def _swing(self, duel: Duel, target: Piece, effect: FieldEffect, piece: Piece) -> float:
        """The worth of the target, if the change decides whether it is Downed."""
        if target.zone is PARTNER:
            return 0.0
        power, dp = duel.power, target.dp
        downed = power > dp + effect.dp if piece is target else power + max(effect.ap, -piece.ap) > dp
        return self._for_owner(target, self.worth(target)) * ((power > dp) - downed)

    def _opens_duels(self, effect: FieldEffect, piece: Piece) -> float:
        """Whether the change moves the piece past some DP or AP that it may meet this turn."""
        board = self.board
        duel = board.duel
        attackers = [p for p in board.active.main if not p.rested and p.may_attack(board.turn)]
        if duel and not duel.block_settled:
            attackers += duel.attackers
        if piece.side is not board.active:
            low, high = sorted((piece.dp, piece.dp + effect.dp))
            crossed = any(low < attacker.ap <= high for attacker in attackers)
        elif piece in attackers:
            low, high = sorted((piece.ap, piece.ap + effect.ap))
            crossed = any(low <= defender.dp < high for defender in piece.side.opponent.main)
        else:
            return 0.0
        return _OPENS_A_DUEL * crossed + _SLIGHT * (1 + bool(duel and duel.involves(piece)))

    def _change_cost(self, effect: FieldEffect, piece: Piece) -> float:
        """What a removal in hand gains if this piece comes within its reach."""
        me, best = self.me, 0.0
        for card in self.view.hand:
            if me.price(card) > me.mp + me.token or card in me.in_play:
                continue
            for removal in card.on_play.aimed:
                selector = removal.selector
                if not (isinstance(selector, FromGroup) and removal.affects(piece)):
                    continue
                group = selector.group
                before, after = (group.cards.fits(piece.card, me, piece.cost + change) for change in (0, effect.cost))
                if after and not before and piece in group.within(me):
                    best = max(best, self.gain(removal, piece) - self._best_gain(removal, None))
        return best

    def _grant(self, effect: FieldEffect, piece: Piece) -> float:
        if piece.zone is not MAIN or piece.rested:
            return 0.0
        if effect.keyword is CHARGE:
            idle = not piece.may_attack(self.game.turn)
            return _OPENS_A_DUEL * idle + _SLIGHT * piece.ap * idle
        rivals = [rival for rival in self.opponent.main if not rival.rested and piece.ap > rival.dp]
        return _SLIGHT + _OPENS_A_DUEL * bool(rivals)

    def _redirect(self, effect: FieldEffect, piece: Piece) -> float:
        duel = self.game.duel
        if not (duel and duel.target and duel.block_settled):
            return 0.0
        skirmish = Skirmish(self.view, self.opponent)
        now, then = (skirmish.after_block(duel.attackers, target, None) for target in (duel.target, piece))
        return now - then


def _unblocks(effect: FieldEffect, piece: Piece) -> bool:
    """Whether the effect leaves one blocker fewer."""
    stops = effect.purpose in (purposes.RESTS, purposes.DOWNS, purposes.REMOVES) or piece.dp + effect.dp <= 0
    return stops and piece.zone is MAIN and not piece.rested


_GAINS: dict[Purpose, Callable[[Judge, FieldEffect, Piece], float]] = {
    purposes.READIES: Judge._ready,
    purposes.RESTS: Judge._rest,
    purposes.DOWNS: Judge._remove,
    purposes.REMOVES: Judge._remove,
    purposes.PROMOTES: Judge._promote,
    purposes.CHANGES_STATS: Judge._change_stats,
    purposes.CHANGES_COST: Judge._change_cost,
    purposes.GRANTS: Judge._grant,
    purposes.REDIRECTS: Judge._redirect,
}
