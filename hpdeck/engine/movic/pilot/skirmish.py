"""A turn's attacks and blocks, searched to the end on what is face up, with the opponent's reply weighed in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hpdeck.engine.movic.abilities.selectors import Cards, FromGroup
from hpdeck.engine.movic.pilot.sight import MovicView, declares
from hpdeck.engine.movic.pilot.worth import GAME, hit_worth, main_worth
from hpdeck.engine.movic.profile import READIES
from hpdeck.engine.movic.state import Piece, Side
from hpdeck.engine.movic.terms import COUNTERATTACK, MAIN_PHASE, SPARES_PARTNERS, SUPPORTER

_PARTNER = -1
_REPLY_WEIGHT = 0.6
"""Harm next turn is less sure than harm now."""
_SURPRISE = 6.0
"""The risk from unseen cards, such as Haste or removal, when one more hit would lose the game."""
_DOWN_SHARE = 0.9
_TEMPO = 0.01


class Move(NamedTuple):
    attackers: tuple[Piece, ...]
    target: Piece
    assist: bool = False


class _State(NamedTuple):
    """The first three are bit sets: of the attacker's pieces, then of the defender's."""

    unused: int
    ready: int
    standing: int
    life: int
    assist: bool


def _members(bits: int) -> list[int]:
    return [index for index in range(bits.bit_length()) if bits >> index & 1]


def _bits(flags: Sequence[bool]) -> int:
    return sum(flag << index for index, flag in enumerate(flags))


def readiable(side: Side) -> Cards | None:
    """The Characters that this side's Partner can still ready for a second attack."""
    for ability in declares(side, MAIN_PHASE):
        for effect in ability.profile.aimed:
            if effect.purpose is READIES and isinstance(effect.selector, FromGroup):
                return effect.selector.group.cards
    return None


def _has_last_word(side: Side) -> bool:
    """Whether the attacker can make one more attack on the Partner, when all the others are over."""
    cards, turn = readiable(side), side.game.turn
    return cards is not None and any(cards.fits(p.card, side) and p.may_attack_partner(turn) for p in side.main)


class Skirmish:
    """Scores are the attacker's: it seeks the highest, and the defender the lowest."""

    def __init__(self, view: MovicView, attacker: Side, assist: bool = False) -> None:
        turn = attacker.game.turn
        self._side = attacker
        self._own_life = view.life(attacker)
        self._ours = [piece for piece in attacker.main if not piece.rested and piece.may_attack(turn)]
        self._theirs = theirs = attacker.opponent.main
        self._powers = [piece.ap + piece.card.profile.edge for piece in self._ours]
        self._barred_from_partner = _bits([not piece.may_attack_partner(turn) for piece in self._ours])
        self._guards = sum(piece.card.profile.guards for piece in attacker.pieces() if piece.in_force)
        self._last_word = _has_last_word(attacker)
        self._second_wind = readiable(attacker.opponent) is not None
        """Whether the defender can have one of its own attackers attack twice."""
        self._scores: dict[_State, float] = {}
        self._replies: dict[tuple[int, int], float] = {}
        everyone, ready = (1 << len(self._ours)) - 1, _bits([not piece.rested for piece in theirs])
        self._start = _State(everyone, ready, (1 << len(theirs)) - 1, view.life(attacker.opponent), assist)

    def best_attack(self) -> Move | None:
        best, move = self._rest(self._start), None
        for score, band, target, assist in self._attacks(self._start):
            if score > best:
                victim = self._side.opponent.partner if target == _PARTNER else self._theirs[target]
                best, move = score, Move(tuple(self._ours[index] for index in _members(band)), victim, assist)
        return move

    def after_block(self, attackers: Sequence[Piece], target: Piece, blocker: Piece | None) -> float:
        """The score if the duel under way is blocked so. A blocker that is rested is taken as readied first."""
        struck = blocker or target
        index = self._theirs.index(struck) if struck in self._theirs else _PARTNER
        power = sum(piece.ap for piece in attackers)
        if blocker:
            power += sum(piece.card.profile.blocked_edge for piece in attackers)
        return self._result(self._start, attackers, power, index, blocked=blocker is not None)

    def _score(self, state: _State) -> float:
        score = self._scores.get(state)
        if score is None:
            score = self._scores[state] = max([self._rest(state), *(attack[0] for attack in self._attacks(state))])
        return score

    def _attacks(self, state: _State) -> Iterator[tuple[float, int, int, bool]]:
        """Each attack worth a thought, with its score against the best block. Bands and Assist must break some DP."""
        unused, ready, standing, life, may_assist = state
        walls = [self._theirs[index].dp for index in _members(standing)]
        for band in range(1, unused + 1):
            if band & ~unused:
                continue
            members = _members(band)
            attackers, powers = [self._ours[index] for index in members], [self._powers[index] for index in members]
            for assist in (False, True) if may_assist and sum(powers) in walls else (False,):
                power = sum(powers) + assist
                if len(members) > 1 and not any(power - min(powers) <= wall < power for wall in walls):
                    continue
                after = _State(unused & ~band, ready, standing, life, may_assist and not assist)
                blocks = [self._result(after, attackers, power, index, blocked=True) for index in _members(ready)]
                targets = [] if band & self._barred_from_partner else [_PARTNER]
                targets += [index for index in _members(standing & ~ready) if power > self._theirs[index].dp]
                for target in targets:
                    score = min([self._result(after, attackers, power, target, blocked=False), *blocks])
                    yield score + _TEMPO * (1 - 2 * assist), band, target, assist

    def _result(self, state: _State, attackers: Sequence[Piece], power: int, target: int, blocked: bool) -> float:
        unused, ready, standing, life, assist = state
        if target == _PARTNER:
            return hit_worth(life) + self._score(_State(unused, ready, standing, life - 1, assist)) if life else GAME
        defender, score = self._theirs[target], 0.0
        if power > defender.dp:
            score += _down_worth(defender)
            standing &= ~(1 << target)
        if COUNTERATTACK in defender.keywords or (blocked and defender.card.profile.counters):
            score -= max([_down_worth(piece) for piece in attackers if defender.ap > piece.dp], default=0)
        return score + self._score(_State(unused, ready & ~(1 << target), standing, life, assist))

    def _rest(self, state: _State) -> float:
        """The score of attacking no more."""
        if self._last_word and not (state.life or state.ready):
            return GAME
        key = state.unused, state.standing
        if key not in self._replies:
            self._replies[key] = -_REPLY_WEIGHT * self._reply(*key)
        return self._replies[key]

    def _reply(self, unused: int, standing: int) -> float:
        """The harm that the defender's Characters could do on their own turn. This turn's changes will be gone."""
        spent = [piece for index, piece in enumerate(self._ours) if not unused >> index & 1]
        exposed = [piece for piece in self._side.main if piece.rested or piece in spent]
        exposed.sort(key=lambda piece: piece.card.dp)
        del exposed[max(0, len(exposed) - self._guards) :]
        walls = sorted(piece.card.dp for piece in self._side.main if piece not in exposed)
        threats = sorted((self._theirs[index].card for index in _members(standing)), key=lambda card: -card.ap)
        runners = sum(SPARES_PARTNERS not in card.keywords for card in threats)
        margin = self._own_life + len(walls) - runners - (self._second_wind and runners > 0)
        if margin < 0:
            return GAME - margin
        harm = _SURPRISE / (1 + 3 * margin)
        life = self._own_life
        for card in threats:
            power = card.ap + card.profile.edge
            wall = next((dp for dp in walls if dp >= power), None)
            if wall is not None:
                walls.remove(wall)
                continue
            prey = max([piece for piece in exposed if power > piece.card.dp], key=_down_worth, default=None)
            # With no Life to lose, a Character must be thrown in the way instead.
            hit = 0.0 if SPARES_PARTNERS in card.keywords else hit_worth(max(life, 1))
            if prey and _down_worth(prey) > hit:
                harm += _down_worth(prey)
                exposed.remove(prey)
            else:
                harm += hit
                life -= 1
        return harm


def _down_worth(piece: Piece) -> float:
    """A Supporter goes on working from Support."""
    card = piece.card
    kept = card.profile.opposed_value if SUPPORTER in card.keywords else 0
    return _DOWN_SHARE * (main_worth(card, True) - kept)
