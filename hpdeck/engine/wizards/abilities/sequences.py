"""Effects that arrange other effects: in order, on a condition, or several times."""

from __future__ import annotations

from functools import cached_property

from hpdeck.engine.wizards.abilities.amounts import Number, amount
from hpdeck.engine.wizards.abilities.selection import CardEffect
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import Condition, Effect
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.terms import HAND, OPPONENT, Who
from hpdeck.engine.wizards.voice import Voice


def steps(*effects: Effect) -> Effect:
    return effects[0] if len(effects) == 1 else Steps(*effects)


def enclosed(effect: Effect, voice: Voice) -> str:
    """Its text, bracketed if it could be misread as running on."""
    text = effect.text(voice)
    return f"[{text}]" if isinstance(effect, Steps) or effect.runs_on else text


class Steps(Effect):
    def __init__(self, *effects: Effect) -> None:
        self.effects = effects
        self.binds = tuple({bound for effect in effects for bound in effect.binds})
        self.stage = min(effect.stage for effect in effects)

    @cached_property
    def inputs(self) -> frozenset[str]:
        inputs: frozenset[str] = frozenset()
        for effect in reversed(self.effects):
            inputs = inputs.difference(effect.binds) | effect.inputs
        return inputs

    @cached_property
    def _checked(self) -> list[Effect]:
        """The steps that can be checked up front: not those that earlier steps supply with cards."""
        checked, hand_filled = [], False
        bound: set[str] = set()
        for effect in self.effects:
            from_hand = isinstance(effect, CardEffect) and HAND in effect.cards.zones
            if not bound & effect.inputs and not (hand_filled and from_hand):
                checked.append(effect)
            bound.update(effect.binds)
            hand_filled |= getattr(effect, "to", None) == HAND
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
        *first, last = self.effects
        texts = [f"[{effect.text(voice)}]" if effect.runs_on else effect.text(voice) for effect in first]
        return ", then ".join([*texts, last.text(voice)])


class If(Effect):
    """What it guards stops a card from being played only if neither branch could be done."""

    runs_on = True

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
        text = f"if {self.condition.text(voice)}, {self.effect.text(voice)}"
        return f"{text}; otherwise {self.otherwise.text(voice)}" if self.otherwise else text


class Given(If):
    """Can be done only while the condition holds."""

    def possible(self, context: Context) -> bool:
        return self.condition.holds(context) and self.effect.possible(context)

    def text(self, voice: Voice) -> str:
        return f"{self.effect.text(voice)}, only if {self.condition.text(voice)}"


class IfDone(Effect):
    """The rest happens only if the first did something."""

    runs_on = True

    def __init__(self, first: Effect, *effects: Effect) -> None:
        self.first, self.effect = first, steps(*effects)
        self.binds, self.stage = first.binds, self.effect.stage

    @cached_property
    def inputs(self) -> frozenset[str]:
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
        return f"{enclosed(self.first, voice)}; if that is done, {self.effect.text(voice)}"


class Repeat(Effect):
    def __init__(self, times: Number, *effects: Effect) -> None:
        self.times, self.effect = amount(times), steps(*effects)

    def run(self, context: Context) -> bool:
        return sum(self.effect.run(context) for _ in range(self.times.value(context))) > 0

    def add_to(self, ledger: Ledger) -> None:
        self.effect.add_to(ledger.scaled(self.times.typical(ledger)))

    def text(self, voice: Voice) -> str:
        return f"{enclosed(self.effect, voice)} {self.times.spell_out(voice, '{} times')}"
