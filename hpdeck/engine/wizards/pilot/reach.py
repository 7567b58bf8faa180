"""Whether a turn could possibly win, which decides how far it is searched. It errs on the side of yes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.pilot.appraisal import Appraisal, Combination
from hpdeck.engine.wizards.pilot.worth import Gain
from hpdeck.engine.wizards.rules.playing import actions_needed, affordable, has_room
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import ACTIONS_PER_TURN, DRAWS, PLAY, TOTAL, TURN_BEGINS, TURN_ENDS

_OPTIMISM: Final = 0.1
"""How much more than its study saw each card might do, for each Action that there is to prepare it."""
_FEEDING: Final = 2.0
"""The same for each extra Action, when several cards go by numbers on the table that the others can raise."""
_POWER_AN_ACTION: Final = 3
"""The most Power that one Action is taken to add, or to save."""
_LENT: Final = 6
"""What an ability that is in force for a time might add."""
_MOMENTS: Final = frozenset((TURN_BEGINS, TURN_ENDS, DRAWS))


class _Use(NamedTuple):
    gain: Gain
    piece: Piece
    actions: int


class Reach:
    """Of one player at one moment, with the cards in hand that they have seen and those just played."""

    def __init__(
        self, game: Game, side: Side, appraisal: Appraisal, hand: Sequence[Piece], played: Sequence[Face]
    ) -> None:
        self._game, self._side, self._appraisal, self._hand, self._played = game, side, appraisal, hand, played
        self._usable = [hook for hook in game.activated.get(side, ()) if not hook.ability.spent(hook.context)]
        extra = 0.0
        for piece in hand if side.actions else ():
            extra += max(appraisal.worths[piece.face].play.actions - piece.face.actions, 0)
        for hook in self._usable:
            if hook.ability.actions <= side.actions:
                extra += max(appraisal.gains[hook.ability].actions - hook.ability.actions, 0)
        self.actions = side.actions + round(extra)
        """Those left, and those that could be gained."""

    def may_win(self) -> bool:
        return self._has_combination() or self.damage() + self._appraisal.surprise >= len(self._side.opponent.deck)

    def may_win_unasked(self) -> bool:
        """Whether anything but the opponent's draw could take cards from their deck once the turn is over."""
        worths = self._appraisal.worths
        faces = [piece.face for piece in (*self._hand, *self._side.play) if piece.face.standing]
        timed = any(worths[face].unasked and not face.watches.isdisjoint(_MOMENTS) for face in faces)
        return timed or self._has_combination()

    def damage_at_hand(self) -> float:
        """From what could be played or used as the table stands. It rises with each move that clears the way."""
        game, side, appraisal = self._game, self._side, self._appraisal
        power, uses = game.power(side), []
        for piece in self._hand:
            worth = appraisal.worths[piece.face]
            for gain in (worth.play, *[appraisal.gains[ability] for ability in worth.abilities]):
                if gain.most and has_room(game, side, piece, True) and affordable(game, side, piece, power):
                    uses.append((self._blow(gain, piece), actions_needed(game, side, piece)))
        for hook in self._usable:
            uses.append((self._blow(appraisal.gains[hook.ability], hook.context.source), hook.ability.actions))
        damage, left = 0.0, self.actions
        for blow, price in sorted(uses, reverse=True):
            if price <= left:
                damage, left = damage + blow, left - price
        return min(damage, len(side.opponent.deck))

    def _has_combination(self) -> bool:
        return any(self.has_at_hand(combination) for combination in self._appraisal.combinations)

    def has_at_hand(self, combination: Combination) -> bool:
        """Whether the cards that are still to be played are in hand, with about the Power and Actions for them."""
        done = {*(piece.face for piece in self._side.play), *self._played}
        held = {piece.face for piece in self._hand}
        rest = [face for face in combination.faces if face not in done]
        spare = self.actions - len(rest)
        power = self._game.power(self._side)[TOTAL] + _POWER_AN_ACTION * spare
        return spare >= 0 and all(face in held and face.power_needed <= power for face in rest)

    def _uses(self) -> list[_Use]:
        game, appraisal, uses = self._game, self._appraisal, []
        persons, power = set(game.persons), game.power(self._side)[TOTAL] + _POWER_AN_ACTION * (self.actions - 1)
        if any(appraisal.worths[piece.face].clears and not piece.face.extra_cost for piece in self._hand):
            persons.clear()
        cheapened = bool(game.rules) or any(appraisal.worths[piece.face].enables for piece in self._hand)
        for piece in self._hand if self.actions else ():
            face, worth = piece.face, appraisal.worths[piece.face]
            if persons.isdisjoint(face.persons) and (face.power_needed <= power or cheapened or face.discount):
                persons.update(face.persons)
                uses.append(_Use(worth.play, piece, face.actions))
                uses += [_Use(appraisal.gains[ability], piece, face.actions) for ability in worth.abilities]
        for hook in self._usable:
            ability = hook.ability
            uses += [_Use(appraisal.gains[ability], hook.context.source, ability.actions)] * (1 if ability.limit else 2)
        return uses

    def _blow(self, gain: Gain, piece: Piece) -> float:
        side, worths, blow = self._side, self._appraisal.worths, gain.most + gain.lasting
        if gain.gauge:
            now = gain.damage + gain.slope * gain.gauge.read(self._game, side, piece)
            blow = max(blow, now) if self.actions > ACTIONS_PER_TURN + 1 else now
        if gain.ceiling and gain.slope < 1:
            # In a study the policy holds cards back, which a winning line need not do.
            blow = max(blow, gain.ceiling.read(self._game, side, piece))
        if worths[piece.face].replays:
            return max([blow, *(worths[other.face].play.most for other in (*self._hand, *side.discard))])
        return blow

    def damage(self) -> float:
        """A generous guess at what the player could do before the opponent's Actions."""
        side, actions, uses = self._side, self.actions, self._uses()
        free, paid = 0.0, []
        for gain, piece, price in uses:
            if price > gain.actions:
                paid.append(self._blow(gain, piece))
            elif actions or not price:
                free += self._blow(gain, piece)
        damage = (free + sum(sorted(paid, reverse=True)[:actions])) * (1 + _OPTIMISM * actions)
        if min(actions, sum([use.gain.gauge is not None for use in uses])) > 1 and len(uses) > 2:
            damage *= 1 + _FEEDING * max(actions + side.actions_used - ACTIONS_PER_TURN, 0)
        for piece in (*side.play, *self._hand) if actions else side.play:
            if piece.face.standing and (piece.zone == PLAY or piece.face.contest):
                damage += self._appraisal.worths[piece.face].unasked
        return damage + 1 + _LENT * sum([lasting.context.you is side for lasting in self._game.lasting])
