"""Finding the few cards of a deck that do far more together than apart."""

import random
from collections.abc import Sequence
from statistics import fmean
from typing import Final

from hpdeck.engine.choices import DONE
from hpdeck.engine.players import Policy
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.pilot.appraisal import Appraisal, Combination
from hpdeck.engine.wizards.pilot.positions import Position, force_play, spread_out
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import RESOLVING

_HANDFULS: Final = 80
_HANDFUL: Final = 8
"""Different cards that are played at once. Those that add nothing are then left out one by one."""
_LARGEST: Final = 4
_MOST_SPELLS: Final = 3
_LEAST_DAMAGE: Final = 25
_SYNERGY: Final = 3
"""How many times more a combination must do than it does without any one of its cards."""
_CHECKS: Final = 5


class _Bench:
    def __init__(self, policies: Sequence[Policy], their_hand: int | None) -> None:
        """With `their_hand`, the opponent holds no more cards than that."""
        self._policies, self._their_hand = policies, their_hand

    def damage(self, position: Position, faces: Sequence[Face]) -> int:
        """From playing the cards in order, and ending the turn."""
        game, side = position.enter(self._policies)
        deck, turn = len(side.opponent.deck), game.turn
        # A card that is already in play would hide its part, and the opponent's might bar the whole.
        for piece in [*side.play, *side.opponent.play]:
            if not (piece.face.is_lesson or piece is piece.owner.starter):
                game.detach(piece)
                piece.controller.play.remove(piece)
                piece.zone = RESOLVING
        if self._their_hand is not None:
            del side.opponent.hand[self._their_hand :]
        for face in faces:
            if game.ending is None:
                force_play(game, side, Piece(face, side))
        if game.ending is None:
            # Creatures would attack as the next turn begins, and that is no part of a combination.
            for creature in side.creatures:
                creature.arrived = turn + 2
            game.apply(DONE)
        if game.winner == side.seat and game.turn <= turn + 1:
            return deck
        return 0 if game.winner is not None else deck - len(side.opponent.deck)

    def core(self, position: Position, faces: Sequence[Face]) -> tuple[Face, ...]:
        """The cards that the damage depends on; none if they only add up."""
        damage = self.damage(position, faces)
        if damage < _LEAST_DAMAGE:
            return ()
        kept = list(faces)
        for face in faces:
            rest = [other for other in kept if other is not face]
            if self.damage(position, rest) >= max(damage // 2, _LEAST_DAMAGE):
                kept = rest
        if not 2 <= len(kept) <= _LARGEST or sum(face.is_spell for face in kept) > _MOST_SPELLS:
            return ()
        damage = self.damage(position, kept)
        apart = (self.damage(position, [other for other in kept if other is not face]) for face in kept)
        return tuple(kept) if all(_SYNERGY * part <= damage for part in apart) else ()


def with_combinations(appraisal: Appraisal, positions: Sequence[Position], policies: Sequence[Policy]) -> Appraisal:
    faces = [face for face in appraisal.copies if face.lines and not face.is_lesson]
    early = [position for position in positions if position.turn <= _EARLY]
    if len(faces) < 2 or not early:
        return appraisal
    # A real opponent plays their hand out sooner or later, and then a combination may need fewer cards.
    benches = [_Bench(policies, hand) for hand in ((None, _SMALL_HAND) if appraisal.opposed else (None,))]
    picker = random.Random(0)
    early = list(spread_out(early, _SOME_POWER, _HANDFULS // 4))
    found: dict[frozenset[Face], Combination] = {}
    checked: set[tuple[frozenset[Face], _Bench]] = set()
    for number in range(_HANDFULS):
        handful = sorted(picker.sample(faces, min(_HANDFUL, len(faces))), key=lambda face: face.is_spell)
        bench = benches[number // len(early) % len(benches)]
        core = bench.core(early[number % len(early)], handful)
        if core and frozenset(core) not in found and (frozenset(core), bench) not in checked:
            checked.add((frozenset(core), bench))
            damages = [bench.damage(position, core) for position in picker.sample(early, min(_CHECKS, len(early)))]
            if fmean(damages) >= _LEAST_DAMAGE:
                found[frozenset(core)] = Combination(core, fmean(damages))
    revised = appraisal.revised()
    revised.combinations = list(found.values())
    for combination in revised.combinations:
        # Quick games seldom bring it together, so they make the deck look slower than it is.
        revised.pace = max(revised.pace, combination.damage / _TURNS_TO_GATHER)
        revised.slowest = max(revised.slowest, revised.pace * _BAD_LUCK)
        revised.outrun *= _BAD_LUCK
        share = appraisal.weights.combination * combination.damage / len(combination.faces)
        for face in combination.faces:
            revised.worths[face] = revised.worths[face]._replace(key=max(share, revised.worths[face].key))
    if appraisal.opposed and any(combination.damage >= _OUTRIGHT for combination in revised.combinations):
        revised.damage_worth = worth = appraisal.pace / revised.pace
        for use, gain in revised.uses():
            revised.set_gain(use, gain._replace(other=gain.other - (1 - worth) * max(gain.damage, 0)))
    return revised


_OUTRIGHT: Final = 35
"""A combination that does so much needs no damage from the other cards."""
_TURNS_TO_GATHER: Final = 6
_BAD_LUCK: Final = 0.35
_SMALL_HAND: Final = 2
_EARLY: Final = 6
_SOME_POWER: Final = 5
