"""Effects that arrange other effects: in order, on a condition, or several times."""

from __future__ import annotations

import re
from collections.abc import Sequence

from hpdeck.engine.wizards.abilities.amounts import Number, amount
from hpdeck.engine.wizards.abilities.selection import CardEffect
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_AMOUNT, READS_IT, Condition, Effect
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.terms import HAND, OPPONENT, YOU, Who
from hpdeck.engine.wizards.voice import Voice


def steps(*effects: Effect) -> Effect:
    return effects[0] if len(effects) == 1 else Steps(*effects)


def provided(condition: str, effects: Sequence[Effect], said: str) -> str:
    """A condition and the text of its effects, where a second condition on all of them joins the first."""
    guarded = all(type(effect) is If and effect.otherwise is None for effect in effects)
    if guarded and all(READS_IT in effect.inputs for effect in effects[1:]):
        return f"{condition} and {said.removeprefix('if ')}"
    return f"{condition}, {said}"


def following(effect: Effect, voice: Voice) -> Voice:
    """The voice in which a text goes on after an effect's."""
    said = effect.text(voice)
    if not said:
        return effect.leaves(voice)
    # A number that was fixed in silence waits for the step that uses it.
    number = None if READS_AMOUNT in effect.inputs else voice.number
    still_theirs = re.search(r"\b(they|their)\b[^;]*$", said)
    return effect.leaves((voice if still_theirs else voice.afresh())._replace(number=number, previous=said)).after(said)


def in_turn(effects: Sequence[Effect], voice: Voice, joint: str = ", then ") -> str:
    """The text of several steps, with `joint` between those that need nothing stronger."""
    text = sequel = ""
    for effect in effects:
        runs_on = joint.startswith(",") and effect is not effects[-1]
        if said := effect.opening(voice) if runs_on else effect.text(voice):
            text += sequel + (voice.do("do that again") if text and said == voice.previous else said)
            sequel = effect.sequel if not effect.sequel.startswith(",") or joint.startswith(",") else joint
        voice = following(effect, voice)
    return text


class Steps(Effect):
    def __init__(self, *effects: Effect) -> None:
        self.effects = effects
        self.binds = tuple({bound for effect in effects for bound in effect.binds})
        self.stage = min(effect.stage for effect in effects)
        self.sequel = effects[-1].sequel
        self._checked = self._checkable()

    def find_inputs(self) -> frozenset[str]:
        inputs: frozenset[str] = frozenset()
        for effect in reversed(self.effects):
            inputs = inputs.difference(effect.binds) | effect.inputs
        return inputs

    def _checkable(self) -> list[Effect]:
        """The steps that can be checked up front: not those that earlier steps supply with cards."""
        checked, hand_filled = [], False
        bound: set[str] = set()
        for effect in self.effects:
            from_hand = isinstance(effect, CardEffect) and HAND in effect.cards.zones
            if not bound & effect.inputs and not (hand_filled and from_hand):
                checked.append(effect)
            bound.update(effect.binds)
            hand_filled |= effect.to == HAND
        return checked

    def possible(self, context: Context) -> bool:
        for effect in self._checked:  # noqa: SIM110 - a plain loop is quicker, and this is hot
            if not effect.possible(context):
                return False
        return True

    def needs_card_of(self) -> Who | None:
        return OPPONENT if any(effect.needs_card_of() == OPPONENT for effect in self._checked) else None

    def run(self, context: Context) -> bool:
        done = False
        for effect in self.effects:
            done |= effect.run(context)
        return done

    def add_to(self, ledger: Ledger) -> None:
        for effect in self.effects:
            effect.add_to(ledger)

    def text(self, voice: Voice) -> str:
        return in_turn(self.effects, voice)

    def leaves(self, voice: Voice) -> Voice:
        for effect in self.effects:
            voice = effect.leaves(voice)
        return voice

    def is_certain(self) -> bool:
        return all(effect.is_certain() for effect in self._checked)


class If(Effect):
    """What it guards stops a card from being played only if neither branch could be done."""

    sequel = ". Then "

    def __init__(self, condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> None:
        self.condition, self.effect, self.otherwise = condition, steps(*effects), otherwise
        self.binds, self.stage = self.effect.binds, self.effect.stage

    def _branch(self, context: Context) -> Effect | None:
        return self.effect if self.condition.holds(context) else self.otherwise

    def possible(self, context: Context) -> bool:
        return self.otherwise is None or self.effect.possible(context) or self.otherwise.possible(context)

    def run(self, context: Context) -> bool:
        branch = self._branch(context)
        return branch is not None and branch.run(context)

    def add_to(self, ledger: Ledger) -> None:
        last = ledger.profile.last
        chance = self.condition.chance(ledger)
        ledger.profile.last = last
        self.effect.add_to(ledger.scaled(chance))
        if self.otherwise:
            self.otherwise.add_to(ledger.scaled(1 - chance))

    def text(self, voice: Voice) -> str:
        condition = self.condition.text(voice)
        voice = voice.after(condition)._replace(bare=False)
        if voice.picked and READS_IT not in self.condition.inputs:
            # "It" would be taken for a card in the condition.
            voice = voice._replace(it="the chosen card")
        said = self.effect.text(voice)
        text = said and f"if {condition}, {said}"
        return f"{text}. Otherwise, {self.otherwise.text(voice)}" if self.otherwise else text

    def is_certain(self) -> bool:
        return self.otherwise is None or self.effect.is_certain()


class Given(If):
    """Can be done only while the condition holds."""

    def possible(self, context: Context) -> bool:
        return self.condition.holds(context) and self.effect.possible(context)

    def text(self, voice: Voice) -> str:
        return f"{self.effect.text(voice)} (only if {self.condition.text(voice)})"

    def is_certain(self) -> bool:
        return False


class IfDone(Effect):
    """The rest happens only if the first did something."""

    sequel = ". Then "

    def __init__(self, first: Effect, *effects: Effect) -> None:
        self.first, self.effect = first, steps(*effects)
        self.binds, self.stage = first.binds, self.effect.stage

    def find_inputs(self) -> frozenset[str]:
        return Steps(self.first, self.effect).inputs

    def possible(self, context: Context) -> bool:
        return self.first.possible(context)

    def run(self, context: Context) -> bool:
        done = self.first.run(context)
        if done:
            self.effect.run(context)
        return done

    def add_to(self, ledger: Ledger) -> None:
        self.first.add_to(ledger)
        self.effect.add_to(ledger.scaled(min(1, ledger.profile.last.size or 1)))

    def text(self, voice: Voice) -> str:
        after = following(self.first, voice)._replace(bare=False)
        doer = voice.pronoun(OPPONENT if after.turned and not voice.turned else YOU).subject
        said = self.effect.text(after)
        return self.first.text(voice) + (said and f". If {doer} do, {said}")

    def is_certain(self) -> bool:
        return self.first.is_certain()


class Repeat(Effect):
    def __init__(self, times: Number, *effects: Effect) -> None:
        self.times, self.effect = amount(times), steps(*effects)

    def run(self, context: Context) -> bool:
        return sum(self.effect.run(context) for _ in range(self.times.value(context))) > 0

    def add_to(self, ledger: Ledger) -> None:
        self.effect.add_to(ledger.scaled(self.times.typical(ledger)))

    def text(self, voice: Voice) -> str:
        return f"{self.effect.text(voice)}. This happens {self.times.spell_out(voice, '{} times', 'once')}"
