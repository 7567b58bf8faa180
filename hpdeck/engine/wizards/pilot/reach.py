"""Whether a turn could possibly win, which decides how far it is searched. It errs on the side of yes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.pilot.appraisal import Appraisal, Combination
from hpdeck.engine.wizards.pilot.worth import WHOLE_DECK, Gain
from hpdeck.engine.wizards.rules.playing import actions_needed, has_lesson_type, has_room, power_short
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import ACTIONS_PER_TURN, DECK, DRAWS, PLAY, TOTAL, TURN_BEGINS, TURN_ENDS

_OPTIMISM: Final = 0.1
"""How much more than its study saw each card might do, for each Action that there is to prepare it."""
_FEEDING: Final = 2.0
"""The same for each extra Action, when several cards go by numbers on the table that the others can raise."""
_POWER_AN_ACTION: Final = 3
"""The most Power that one Action is taken to add, or to save."""
_NO_TYPE: Final = 2
"""To lack a card's Lesson type is like lacking so much more Power."""
_LENT: Final = 6
"""What an ability that is in force for a time might add."""
_LAST_FEW: Final = 5
"""So small a deck may fall to something that no card's figures show."""
_HELPING, _POWERING = 4.0, 0.3
"""To a last turn, a card that may clear the way for another, and one that gives Power."""
_IDLE: Final = 0.01
"""With no Action left, cards keep their order of worth, in case discarding some brings one."""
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
            if (gained := appraisal.worths[piece.face].play.actions) and gained > piece.face.actions:
                extra += gained - piece.face.actions
        for hook in self._usable:
            price = hook.ability.actions
            if price <= side.actions and (gained := appraisal.gains[hook.ability].actions) > price:
                extra += gained - price
        self.actions = side.actions + round(extra)
        """Those left, and those that could be gained."""

    def may_win(self) -> bool:
        left = len(self._side.opponent.deck)
        return left <= _LAST_FEW or self._has_combination() or self.damage() + self._appraisal.surprise >= left

    def may_win_unasked(self) -> bool:
        """Whether anything but the opponent's draw could take cards from their deck once the turn is over."""
        worths = self._appraisal.worths
        faces = [piece.face for piece in (*self._hand, *self._side.play) if piece.face.standing]
        timed = any(worths[face].unasked and not face.watches.isdisjoint(_MOMENTS) for face in faces)
        return timed or self._has_combination()

    def damage_at_hand(self) -> tuple[float, float]:
        """From all that could be played or used, and from the best. Both rise as a card, or its Power, comes nearer."""
        game, side, appraisal = self._game, self._side, self._appraisal
        uses, to_fetch = [], appraisal.weights.to_fetch
        for piece in self._hand if self.actions else ():
            if (blow := self._blow_from_hand(piece)) > 0 and has_room(game, side, piece, True):
                uses.append((blow, actions_needed(game, side, piece)))
        for hook in self._usable:
            source = hook.context.source
            blow = self._blow(appraisal.gains[hook.ability], source) + to_fetch * self._fetched(source.face)
            uses.append((blow, hook.ability.actions))
        damage, left = 0.0, self.actions
        uses.sort(reverse=True)
        for blow, price in uses:
            if price <= left:
                damage, left = damage + blow, left - price
        return damage, uses[0][0] if uses else 0.0

    def use_of(self, piece: Piece) -> float:
        """What a card in hand is worth to a win in this turn."""
        worth, gains = self._appraisal.worths[piece.face], self._appraisal.gains
        actions = worth.play.actions
        for ability in worth.abilities:
            actions += gains[ability].actions
        helps = worth.enables or worth.clears or worth.replays or worth.unasked > 0 or actions > 0
        use = self._blow_from_hand(piece) + worth.key + _HELPING * helps + _POWERING * (worth.play.power > 0)
        return use if self.actions else use * _IDLE

    def _blow_from_hand(self, piece: Piece) -> float:
        appraisal = self._appraisal
        worth = appraisal.worths[piece.face]
        if worth.unasked >= WHOLE_DECK:
            return worth.unasked * self._nearness(piece)
        if not (worth.play.most or worth.abilities or worth.fetches):
            return 0.0
        blow = self._blow(worth.play, piece)
        for ability in worth.abilities:
            if (other := self._blow(appraisal.gains[ability], piece)) > blow:
                blow = other
        if worth.fetches:
            blow += appraisal.weights.to_fetch * self._fetched(piece.face)
        return blow * self._nearness(piece) if blow else 0.0

    def _nearness(self, piece: Piece) -> float:
        game, side = self._game, self._side
        power = game.power(side)
        short = 0 if piece.face.discount else power_short(game, side, piece, power)
        if not has_lesson_type(game, side, piece, power):
            short = max(short, 0) + _NO_TYPE
        return 1.0 if short <= 0 else math.pow(self._appraisal.weights.power_short, short)

    def _fetched(self, face: Face) -> float:
        """The best blow that a card could bring to hand."""
        side, worths, best = self._side, self._appraisal.worths, 0.0
        for zone in worths[face].fetches if self.actions else ():
            for piece in {piece.face: piece for piece in (side.deck if zone == DECK else side.discard)}.values():
                if (gain := worths[piece.face].play).most:
                    best = max(best, self._blow(gain, piece) * self._nearness(piece))
        return best

    def combined(self) -> int:
        """How many cards have just been played, of the combinations that are at hand."""
        combinations = [each for each in self._appraisal.combinations if self._has_at_hand(each)]
        return sum([len(set(self._played).intersection(each.faces)) for each in combinations])

    def _has_combination(self) -> bool:
        return any(self._has_at_hand(combination) for combination in self._appraisal.combinations)

    def _has_at_hand(self, combination: Combination) -> bool:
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
        """As the table stands."""
        game, side = self._game, self._side
        blow = gain.damage + gain.slope * gain.gauge.read(game, side, piece) if gain.gauge else gain.most + gain.lasting
        if gain.ceiling and gain.slope < 1:
            # In a study the policy holds cards back, which a winning line need not do.
            return max(blow, gain.ceiling.read(game, side, piece))
        return blow

    def _best_blow(self, gain: Gain, piece: Piece) -> float:
        side, worths, blow = self._side, self._appraisal.worths, self._blow(gain, piece)
        if self.actions > ACTIONS_PER_TURN + 1:
            blow = max(blow, gain.most + gain.lasting)
        blow += self._fetched(piece.face) + gain.slope * gain.fed * (self.actions > 1)
        if worths[piece.face].replays:
            return max([blow, *(worths[other.face].play.most for other in (*self._hand, *side.discard))])
        return blow

    def damage(self) -> float:
        """A generous guess at what the player could do before the opponent's Actions."""
        side, actions, uses = self._side, self.actions, self._uses()
        free, paid = 0.0, []
        for gain, piece, price in uses:
            if price > gain.actions:
                paid.append(self._best_blow(gain, piece))
            elif actions or not price:
                free += self._best_blow(gain, piece)
        damage = (free + sum(sorted(paid, reverse=True)[:actions])) * (1 + _OPTIMISM * actions)
        if min(actions, sum([use.gain.gauge is not None for use in uses])) > 1 and len(uses) > 2:
            damage *= 1 + _FEEDING * max(actions + side.actions_used - ACTIONS_PER_TURN, 0)
        return damage + self._unasked()

    def _unasked(self) -> float:
        """From abilities that are in force, and the opponent's draw."""
        side, damage = self._side, 0.0
        for piece in (*side.play, *self._hand) if self.actions else side.play:
            face = piece.face
            if face.standing and (piece.zone == PLAY or face.contest or TURN_ENDS in face.watches):
                damage += self._appraisal.worths[face].unasked
        return damage + 1 + _LENT * sum([lasting.context.you is side for lasting in self._game.lasting])
