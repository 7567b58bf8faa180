"""Rough values for one player's options at one moment, from the tables alone."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from hpdeck.engine.choices import DONE
from hpdeck.engine.wizards.abilities.contests import Task
from hpdeck.engine.wizards.abilities.limits import consumes_source
from hpdeck.engine.wizards.hooks import Context, Hook
from hpdeck.engine.wizards.nodes import Effect, Usable
from hpdeck.engine.wizards.pilot.appraisal import GOAL_PART, Appraisal, race_of
from hpdeck.engine.wizards.pilot.prospects import FULL_HAND, SPARE_CARD, Means
from hpdeck.engine.wizards.pilot.worth import Gain, naming_that_digs
from hpdeck.engine.wizards.rules.moves import PlayCard, UseAbility
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import HAND, PLAY, TOTAL

_FINISHING: Final = 50
_WOUNDED: Final = 0.3
"""Of a Creature's value, the part that goes with its Health before it is discarded."""


class Estimates:
    __slots__ = ("game", "side", "hand", "appraisals", "appraisal", "weights", "race", "prospects", "means", "footing")

    def __init__(self, game: Game, appraisals: Sequence[Appraisal], side: Side, hand: Sequence[Piece]) -> None:
        self.game = game
        self.side = side
        self.hand = hand
        self.appraisals = appraisals
        self.appraisal = appraisal = appraisals[side.seat]
        self.weights = appraisal.weights
        self.race = race = race_of(appraisals, side)
        self.prospects = prospects = appraisal.prospects[race.turns]
        self.means = means = Means(prospects, game, side, hand)
        self.footing = prospects.footings[means.power, means.sources]

    def power_change(self, power: int, sources: int, types: int = 0) -> float:
        """For a change in Power, and in the sources of it in hand, that brings these Lesson types."""
        prospects, means = self.prospects, self.means
        if sources == -1 and 0 <= power <= 1:
            value = self.footing.laid if power else self.footing.lost
        else:
            value = prospects.ramp(means.power + power, means.sources + sources) - self.footing.ramp
        if types and (new := types & ~means.types):
            if power:
                value += prospects.shortage(means.types, means.source_types)
                value -= prospects.shortage(means.types | types, means.source_types)
            elif new := new & ~means.source_types:
                value += prospects.shortage(means.types, means.source_types)
                value -= prospects.shortage(means.types, means.source_types | types)
            if new & means.stuck_types:
                value += self.weights.stuck_type * prospects.price
        return value + self.weights.stuck * means.stuck * (power or sources) if means.stuck else value

    def life_change(self, cards: float, damage: float = 0) -> float:
        race, size = self.race, len(self.side.deck)
        if size > race.safe and size + cards > race.safe:
            return cards * race.life
        key = size, cards, damage
        if (change := race.changes.get(key)) is None:
            theirs = len(self.side.opponent.deck)
            change = race.changes[key] = race.deck_value(size + cards, theirs - damage) - race.deck_value(size, theirs)
        return change

    def draws(self, count: float) -> float:
        held = self.means.useful if count < 2.0 else self.means.useful + int(count / 2)
        return count * (self.prospects.draws[held if held < FULL_HAND else -1] + self.footing.drawn)

    def priced(self, gain: Gain, piece: Piece, from_hand: bool = False) -> float:
        """The parts of a gain whose worth depends on the player's hand, Power and deck."""
        value = gain.actions * self.prospects.price
        if cards := gain.cards:
            value += self.draws(cards) if cards > 0.0 else cards * self._least_wanted(math.ceil(-cards), piece)
        if gain.power and (power := round(gain.power)):
            types = self.prospects.cards[piece.face].types if power > 0 else 0
            value += self.power_change(power, -power * (from_hand and power > 0), types)
        return value + self.life_change(gain.life, gain.damage) if gain.life else value

    def _least_wanted(self, count: int, besides: Piece) -> float:
        """The mean value of so many of the worst cards in hand."""
        cards, source = self.prospects.cards, -self.power_change(0, -1) if self.means.sources else 0.0
        wants = []
        for piece in self.hand:
            if piece is not besides:
                card = cards[piece.face]
                wants.append(card.wanted + source if card.power else card.wanted)
        wants.sort()
        return sum(wants[:count]) / count + SPARE_CARD

    def gain(self, gain: Gain, piece: Piece, from_hand: bool = False) -> float:
        damage = gain.damage
        if gain.gauge:
            damage += gain.slope * gain.gauge.read(self.game, self.side, piece)
        value = damage + gain.other + gain.lasting + self.priced(gain, piece, from_hand)
        if damage > 0.0 and damage * (self.side.actions or 1) >= len(self.side.opponent.deck) - 1:
            return value + _FINISHING
        return value

    def play(self, piece: Piece) -> float:
        """For playing a card now, from wherever it is, besides the Actions."""
        card = self.prospects.cards[piece.face]
        value = self.gain(card.gain, piece, piece.zone == HAND) + card.standing
        if card.key and piece.face not in self.appraisal.settled(self.side):
            value += GOAL_PART if self.appraisal.goal else card.key * (not piece.face.is_spell)
        return value

    def want(self, piece: Piece) -> float:
        """For having one of the player's own cards in hand."""
        card = self.prospects.cards[piece.face]
        keyed = card.key > 0 and piece.face not in self.appraisal.settled(self.side) and not self._has_twin(piece)
        value = 0.0
        if card.worth_holding or (keyed and not card.plain_source):
            value = self.prospects.hold(self.game, self.side, piece, self.means, keyed)
            if card.blockable and value and self._has_twin(piece):
                value *= card.blocked
        if card.power and card.cost <= self.means.power + 1:
            if piece not in self.hand:
                return value + self.power_change(0, card.power, card.types)
            value -= self.power_change(0, -card.power)
            if card.types & ~self.means.types and not self._has_twin(piece):
                means, shortage = self.means, self.prospects.shortage
                value += shortage(means.types, means.source_types & ~card.types)
                value -= shortage(means.types, means.source_types)
        return value

    def _has_twin(self, piece: Piece) -> bool:
        """Whether another copy is in hand."""
        face = piece.face
        for other in self.hand:  # noqa: SIM110 - a plain loop is quicker, and this is hot
            if other.face is face and other is not piece:
                return True
        return False

    def held(self, piece: Piece) -> float:
        """For anyone's card being in its owner's hand; the opponent's count against the player."""
        if piece.owner is self.side:
            return self.want(piece)
        if piece.owner.is_goldfish:
            return 0.0
        prospects = self.appraisals[piece.owner.seat].prospects[self.race.turns]
        card = prospects.cards[piece.face]
        if card.power:
            return -prospects.price * (piece.owner.power[TOTAL] < prospects.target)
        value = max(card.later + card.gain.slope * card.gain.usual - card.units * prospects.price, card.key, 0)
        return -value * float((1 - self.weights.waiting_loss) ** max(card.cost - piece.owner.power[TOTAL], 0))

    def standing(self, piece: Piece) -> float:
        """For anyone's card being in play; the opponent's count against the player."""
        controller, face = piece.controller, piece.face
        prospects = self.appraisals[controller.seat].prospects[self.race.turns]
        value = prospects.cards[face].standing if face.standing else face.damage * prospects.attacks
        if piece.used:
            card = prospects.cards[face]
            spent = sum([unspent for ability, unspent in card.unspent if ability in piece.used], 0.0)
            # A used-up card also keeps a fresh copy in the hand.
            blocks = spent and face.persons and controller is self.side and any(p.face is face for p in self.hand)
            value -= spent + (card.held if blocks else 0)
        if face.contest and controller is not self.side:
            value += prospects.cards[face].burden
        if face.provides:
            power, lesson = controller.power, face.provides[0][0]
            value += prospects.ramp(power[TOTAL], 1) - prospects.ramp(power[TOTAL] - face.power_given, 1)
            value += prospects.shortage(~(1 << lesson), 0) / max(power[lesson], 1) ** 3
        return value if controller is self.side else -value

    def wound(self, piece: Piece, damage: int, already: int = 0) -> float:
        """For dealing damage to a Creature that is due to take some already."""
        left = (self.game.health(piece) or math.inf) - piece.damage - already
        if left <= 0:
            return 0.0
        return -self.standing(piece) * (1 if damage >= left else _WOUNDED * damage / left)

    def move(self, move: object) -> float:
        """For one of the player's moves, with what it uses up, but besides its Actions."""
        if isinstance(move, PlayCard):
            return self.playing(move.piece)
        if isinstance(move, UseAbility):
            return self.using(move.hook)
        return 0.0 if move is DONE else self.drawing()

    def drawing(self) -> float:
        return self.draws(1.0) + self.life_change(-1)

    def playing(self, piece: Piece) -> float:
        card = self.prospects.cards[piece.face]
        if card.plain_source and not card.key:
            means = self.means
            if card.power == 1 and not card.types & ~means.types:
                # What `power_change` gives for a Lesson of a type in play. The call is spared, since this is hot.
                return self.footing.laid + self.weights.stuck * means.stuck + card.standing
            return self.power_change(card.power, -card.power, card.types) + card.standing
        if not card.ready:
            return -1.0
        if card.simple and card.gain.damage * self.side.actions < len(self.side.opponent.deck) - 1:
            return card.now
        if card.risky and _empties_own_deck(self.game, self.side, piece):
            return -1.0
        if card.surplus <= 0.0 and not card.gain.gauge:  # `hold` would give 0
            return self.play(piece)
        return self.play(piece) - self.prospects.hold(self.game, self.side, piece, self.means, False)

    def using(self, hook: Hook[Usable]) -> float:
        ability, source = hook.ability, hook.context.source
        value = self.gain(self.appraisal.gains[ability], source)
        if (contest := source.face.contest) and isinstance(ability, Task):
            solved = self.gain(self.appraisal.effects[contest.reward], source) - self.standing(source)
            return value + solved / max(contest.goal - source.progress[self.side.seat], 1)
        if not ability.recurring and source.face.standing:
            card = self.prospects.cards[source.face]
            if source.zone == PLAY and uses_up_source(ability.effect):
                return value - self.standing(source)
            for other, unspent in card.unspent:
                if other is ability:
                    value -= unspent
        return value


def _empties_own_deck(game: Game, side: Side, piece: Piece) -> bool:
    """Whether the card digs for a named type, and the deck has none that could be named."""
    naming = naming_that_digs(piece.face)
    if naming is None:
        return False
    kinds = naming.options(Context(game, side, piece))
    return sum(not card.face.traits.isdisjoint(kinds) for card in side.deck) < _SAFE_TO_DIG


_SAFE_TO_DIG: Final = 3


@lru_cache(maxsize=4096)
def uses_up_source(effect: Effect) -> bool:
    return consumes_source(effect)
