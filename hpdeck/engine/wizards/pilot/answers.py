"""Rough values for the options of a nested choice, from what the asking effect does with them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Final

from hpdeck.engine.choices import Choice, Hint
from hpdeck.engine.wizards.abilities.amounts import THAT_MUCH
from hpdeck.engine.wizards.abilities.copying import TurnInto
from hpdeck.engine.wizards.abilities.damage import Attack, Divide, Fight, Mend, Wound
from hpdeck.engine.wizards.abilities.measures import CostOf
from hpdeck.engine.wizards.abilities.movement import Arrange, Play, Transfer
from hpdeck.engine.wizards.abilities.naming import ChooseNumber, NameCard, NameLesson, NameType
from hpdeck.engine.wizards.abilities.optional import May, OneOf, Repeatable
from hpdeck.engine.wizards.abilities.replacements import Redirect
from hpdeck.engine.wizards.abilities.revealing import Choose
from hpdeck.engine.wizards.abilities.selection import CardEffect
from hpdeck.engine.wizards.abilities.special_effects import Petrify
from hpdeck.engine.wizards.abilities.statics import Silence
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import Effect, Question
from hpdeck.engine.wizards.pilot.estimates import Estimates, uses_up_source
from hpdeck.engine.wizards.pilot.worth import naming_that_digs, nodes_of, sequels
from hpdeck.engine.wizards.profile import Ledger, Profile, TypicalCards
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import (
    DECK,
    DISCARD,
    HAND,
    INTO_DECK,
    LESSON_TYPES,
    MAY,
    PASSWORD,
    PICK,
    PLAY,
    RESOLVING,
    TOP,
    UNDER,
)

_DECLINING: Final = 0.01
"""An option must be worth this much to be taken over doing nothing."""
_GOING_ROUND: Final = 100
"""Against a card that fetches another copy of itself."""
_SLIGHT: Final = 0.05
_LONGEST_REPEAT: Final = 60


def rate(estimates: Estimates, choice: Choice) -> list[float]:
    question = choice.hint
    if not isinstance(question, Question):
        if choice.kind == PASSWORD:
            names = {face.name for face in estimates.appraisals[1 - choice.seat].copies}
            return [float(option in names) for option in choice.options]
        return [estimates.move(option) for option in choice.options]
    effect, context = question.effect, question.context
    if choice.kind == MAY:
        return [_accepting(estimates, effect, context), _DECLINING]
    if isinstance(effect, CardEffect) and choice.kind == PICK:
        later = sequels(context.source.printed).get(effect)
        sequel = _Sequel(estimates, effect, later) if later else None
        return [_pick(estimates, effect, context, sequel, option) for option in choice.options]
    if isinstance(effect, Divide):
        return [_target(estimates, effect, question, option) for option in choice.options]
    if isinstance(effect, OneOf):
        modes = [effect.mode(option) for option in choice.options]
        return [_effect(estimates, mode, context) if mode else _DECLINING for mode in modes]
    if isinstance(effect, Arrange):
        pieces = [piece for piece in question.picked if isinstance(piece, Piece)]
        return [sum(_on_top(estimates, piece) for piece in pieces), 0.0]
    if isinstance(effect, ChooseNumber):
        return [_number(estimates, effect, context, option) for option in choice.options]
    return [_name(estimates, effect, context, option) for option in choice.options]


def hand_after(side: Side, question: Hint | None) -> Sequence[Piece]:
    """The hand as it will be once the picks so far have moved."""
    if not isinstance(question, Question) or not question.picked or not isinstance(question.effect, Transfer):
        return side.hand
    effect, picked = question.effect, question.picked
    if effect.to in (HAND, PLAY):
        return side.hand + [p for p in picked if isinstance(p, Piece) and p.owner is side and p.zone != HAND]
    return [piece for piece in side.hand if piece not in picked]


def _effect(estimates: Estimates, effect: Effect, context: Context) -> float:
    return estimates.gain(estimates.appraisal.effects[effect], context.source)


def _accepting(estimates: Estimates, effect: Effect, context: Context) -> float:
    if estimates.game.steps > _LONGEST_REPEAT:
        return 0.0
    if isinstance(effect, Repeatable):
        return _effect(estimates, effect.effect, context) - effect.actions * estimates.prospects.price
    if not isinstance(effect, May):
        return _effect(estimates, effect, context)
    value = _effect(estimates, effect.effect, context)
    if uses_up_source(effect.effect) and context.source.zone == PLAY:
        value -= (1 - estimates.weights.unspent_loss) * estimates.standing(context.source)
    return value - _effect(estimates, effect.otherwise, context) if effect.otherwise else value


def _target(estimates: Estimates, effect: Divide, question: Question, option: object) -> float:
    if not isinstance(option, Piece):
        return estimates.life_change(-effect.each) if option is estimates.side else effect.each
    already = effect.each * sum(target is option for target in question.picked)
    left = effect.each * (effect.lumps.value(question.context) - len(question.picked))
    needed = max((estimates.game.health(option) or left) - option.damage - already, 1)
    return estimates.wound(option, left, already) / math.ceil(min(needed, left) / effect.each)


def _on_top(estimates: Estimates, piece: Piece) -> float:
    """For a card being drawn next, in place of an unseen one."""
    usual = estimates.prospects.price if not piece.owner.is_goldfish else 0.0
    return estimates.held(piece) - (usual if piece.owner is estimates.side else -usual)


def _pick(estimates: Estimates, effect: CardEffect, context: Context, sequel: _Sequel | None, option: object) -> float:
    if not isinstance(option, Piece):
        return _DECLINING
    value = sequel.value(option) if sequel else 0.0
    if isinstance(effect, Transfer):
        value += _transfer(estimates, effect, option)
        if effect.to == HAND and option.printed is context.source.printed and option.zone in (DECK, DISCARD):
            return value - _GOING_ROUND
        return value
    if isinstance(effect, Wound):
        return value + estimates.wound(option, effect.damage.value(context))
    if isinstance(effect, Redirect):
        damage = context.event.amount if context.event else 1
        return estimates.wound(option, damage) - estimates.life_change(-min(damage, effect.most or damage))
    if option.zone != PLAY:
        # Showing or choosing a card does nothing by itself, so it matters as much as what follows does.
        return value + math.copysign(_SLIGHT, value) * abs(estimates.held(option))
    standing, ours = estimates.standing(option), option.controller is estimates.side
    if isinstance(effect, (Fight, TurnInto, Petrify)):
        return value - standing
    if isinstance(effect, Choose):
        return value + (_SLIGHT * (standing if value >= 0 else -standing) if ours else -standing)
    return value + _SLIGHT + (standing if ours or isinstance(effect, (Mend, Attack)) else -standing)


def _transfer(estimates: Estimates, effect: Transfer, piece: Piece) -> float:
    ours, to = piece.owner is estimates.side, effect.to
    value = 0.0
    if piece.zone == PLAY:
        value -= estimates.standing(piece)
    elif piece.zone == HAND:
        value -= estimates.want(piece) + _SLIGHT if ours else estimates.held(piece) - _SLIGHT
    elif piece.zone == DECK and to not in INTO_DECK:
        value += estimates.life_change(-1) if ours else 1.0
    if to == HAND:
        return value + estimates.held(piece) + _SLIGHT * (2 if ours else -2)
    if to in (PLAY, RESOLVING):
        played = estimates.play(piece) if ours else estimates.held(piece)
        paid = isinstance(effect, Play) and not effect.free
        return value + played + _SLIGHT - (piece.face.actions * estimates.prospects.price * _SLIGHT if paid else 0)
    if to not in INTO_DECK:
        # What goes under a card usually comes back, or feeds it.
        return value + (estimates.held(piece) + estimates.prospects.price if to == UNDER and ours else 0)
    if piece.zone != DECK:
        value += estimates.life_change(1) if ours else -1.0
    if to == TOP:
        return value + _on_top(estimates, piece)
    return value + (-_on_top(estimates, piece) if piece.zone == DECK else _SLIGHT * estimates.held(piece))


class _Sequel:
    """What one more pick adds to the steps that follow."""

    def __init__(self, estimates: Estimates, effect: Effect, later: Effect) -> None:
        self._estimates, self._later, self._by_cost = estimates, later, _reads_cost(later)
        self._to = effect.to if isinstance(effect, Transfer) and effect.to in (HAND, DISCARD) else None
        self._values: dict[tuple[str, bool, bool], float] = {}

    def value(self, piece: Piece) -> float:
        estimates = self._estimates
        ours = (piece.controller if piece.zone == PLAY else piece.owner) is estimates.side
        kind = self._to or piece.zone, ours, piece.face.is_lesson
        if (value := self._values.get(kind)) is None:
            gain = estimates.appraisal.sequel_gains[self._later, TypicalCards(1, kind[0], ours, kind[2])]
            value = gain.usual_value(estimates.weights, 0) + estimates.life_change(gain.life, gain.damage)
            self._values[kind] = value
        return value * (piece.face.power_needed / _USUAL_COST) if self._by_cost else value


_USUAL_COST: Final = 4.5


@cache
def _reads_cost(effect: Effect) -> bool:
    return any(isinstance(node, CostOf) and node.inputs for node in effect.walk())


def _number(estimates: Estimates, effect: Effect, context: Context, option: object) -> float:
    later = sequels(context.source.printed).get(effect)
    if later is None or not isinstance(option, int):
        return 0.0
    gain = estimates.appraisal.effects[later]
    times = option / THAT_MUCH.typical(Ledger(Profile(False)))
    cards = estimates.draws(gain.cards * times) if gain.cards > 0 else gain.cards * times * estimates.weights.card
    return times * (gain.damage + gain.other) + cards + estimates.life_change(gain.life * times)


def _name(estimates: Estimates, effect: Effect, context: Context, option: object) -> float:
    """A name is aimed at the commonest cards of the deck that it will matter for."""
    side = estimates.side
    ours = Counter(piece.face for piece in side.deck)
    if isinstance(effect, NameLesson):
        bit = 1 << LESSON_TYPES.index(str(option))
        needing = sum(copies for face, copies in ours.items() if estimates.prospects.cards[face].needs == bit)
        return estimates.power_change(1, 0, bit) + _SLIGHT * needing
    theirs = Counter(estimates.appraisals[1 - side.seat].copies)
    theirs.subtract(piece.printed for piece in side.opponent.discard)
    if isinstance(effect, NameCard):
        if not isinstance(option, Piece):
            return -1.0
        in_play = [piece for piece in side.opponent.play if piece.printed is option.face and piece.face.standing]
        if in_play and not effect.own and Silence in {type(node) for node in nodes_of(context.source.printed)}:
            return len(theirs) - estimates.standing(in_play[0])
        return ours[option.face] if effect.own else theirs[option.face] * (_SLIGHT if option.face.is_lesson else 1)
    if not isinstance(effect, NameType):
        return 0.0
    own, rival = (sum(copies for face, copies in deck.items() if option in face.types) for deck in (ours, theirs))
    if naming_that_digs(context.source.printed):
        return own / (rival + 1)
    return own if effect.own else rival * (_LESSONS_MATTER if option == "Lesson" else 1) - _SLIGHT * own


_LESSONS_MATTER: Final = 0.6
