"""What a card says about itself: how it is played, and what it is."""

from __future__ import annotations

from typing import Final

from hpdeck.engine.wizards.abilities.amounts import Amount
from hpdeck.engine.wizards.abilities.measures import Count
from hpdeck.engine.wizards.abilities.movement import Discard
from hpdeck.engine.wizards.abilities.naming import Password
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.abilities.sequences import Steps, in_turn, steps
from hpdeck.engine.wizards.abilities.targets import AnyNumber
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import Condition, Effect, PlayRule, Saving
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.voice import Topic, Voice


class OnPlay(PlayRule):
    """A Spell's effect, or another card's on arriving. Definitions give the bare effects."""

    def __init__(self, *effects: Effect) -> None:
        self.effect = steps(*effects)
        self._spell = False

    def imprint(self, face: Face) -> None:
        face.effect, self._spell = self.effect, face.is_spell
        face.secret = isinstance(self.effect, Password)

    def add_to(self, ledger: Ledger) -> None:
        self.effect.add_to(ledger)

    def text(self, voice: Voice) -> str:
        effects = self.effect.effects if type(self.effect) is Steps else (self.effect,)
        text = in_turn(effects, voice._replace(topic=Topic(paid=True)), ". Then " if self._spell else ", then ")
        return text if self._spell or not text else f"when played: {text}"


class ToPlay(PlayRule):
    def __init__(self, *costs: Effect) -> None:
        self.cost = steps(*costs)

    def imprint(self, face: Face) -> None:
        face.extra_cost = self.cost

    def add_to(self, ledger: Ledger) -> None:
        self.cost.add_to(ledger)

    def text(self, voice: Voice) -> str:
        return f"extra cost: {self.cost.text(voice)}"


class OnlyIf(PlayRule):
    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def imprint(self, face: Face) -> None:
        face.requirement = self.condition

    def add_to(self, ledger: Ledger) -> None:
        self.condition.chance(ledger)

    def text(self, voice: Voice) -> str:
        return f"playable only if {self.condition.text(voice)}"


class FreeIf(OnlyIf):
    def imprint(self, face: Face) -> None:
        face.free_if = self.condition

    def text(self, voice: Voice) -> str:
        return f"takes no Action to play if {self.condition.text(voice)}"


class Discount(Saving):
    def __init__(self, saving: Amount) -> None:
        self.saving = saving

    def imprint(self, face: Face) -> None:
        face.discount = self

    def most(self, context: Context) -> int:
        # The card is not in play yet, so it does not count toward its own discount.
        return self.saving.value(Context(context.game, context.you, context.source))

    def text(self, voice: Voice) -> str:
        return self.saving.spell_out(voice, "this card needs {} less Power")


class Bargain(Discount):
    """`each` less Power for each card of a group that is discarded to play it. They become "it"."""

    def __init__(self, group: Group, each: int, at_least: int = 0) -> None:
        super().__init__(Count(group) * each)
        self.group, self.each, self.at_least = group, each, at_least

    def imprint(self, face: Face) -> None:
        face.discount = self
        if self.at_least:
            face.requirement = Count(self.group) >= self.at_least

    def most(self, context: Context) -> int:
        return self.saving.value(context)

    def cost(self, needed: int) -> Effect:
        return Discard(AnyNumber(self.group, at_least=max(self.at_least, -(-needed // self.each))))

    def text(self, voice: Voice) -> str:
        return f"extra cost: {self.cost(0).text(voice)}. This card needs {self.each} less Power for each of them"


class _AnyPower(PlayRule):
    def imprint(self, face: Face) -> None:
        face.any_power = True

    def text(self, voice: Voice) -> str:
        return "needs no Power of its own Lesson type"


NEEDS_NO_LESSON_TYPE: Final = _AnyPower()


class DamageIs(PlayRule):
    def __init__(self, damage: Amount) -> None:
        self.damage = damage

    def imprint(self, face: Face) -> None:
        face.varying_damage = self.damage

    def text(self, voice: Voice) -> str:
        return self.damage.spell_out(voice, "each turn it deals {} damage")


class Unmodelled(PlayRule):
    """Says, in our own words, what of the card the engine does not play."""

    def __init__(self, missing: str) -> None:
        self.missing = missing

    def imprint(self, face: Face) -> None:
        face.missing = self.missing

    def text(self, voice: Voice) -> str:
        return ""
