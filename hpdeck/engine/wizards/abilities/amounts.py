"""Numbers that an ability works out when it runs. Comparing one gives a condition."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import Final

from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_AMOUNT, Condition, Quantity
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.voice import Voice


class Amount(Quantity):
    def typical(self, ledger: Ledger) -> float:
        return 3

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        """Put it in the template's `{}`, with `singular` as the template for exactly 1."""
        if thing := self.each(voice):
            return f"{(singular or template).format(1)} for each {thing}"
        return self.in_all(voice, template)

    def compared(self, voice: Voice, relation: str, bound: Amount) -> str:
        return f"{self.text(voice)} is {RELATIONS[relation][1]} {bound.text(voice)}"

    def __add__(self, other: Number) -> Amount:
        return Sum(self, amount(other), 1)

    def __sub__(self, other: Number) -> Amount:
        return Sum(self, amount(other), -1)

    def __rsub__(self, other: int) -> Amount:
        return Sum(Fixed(other), self, -1)

    def __mul__(self, factor: int) -> Amount:
        return Scaled(self, times=factor)

    def __floordiv__(self, divisor: int) -> Amount:
        return Scaled(self, over=divisor)

    def __ge__(self, other: Number) -> Condition:
        return Compare(self, ">=", amount(other))

    def __gt__(self, other: Number) -> Condition:
        return Compare(self, ">", amount(other))

    def __le__(self, other: Number) -> Condition:
        return Compare(self, "<=", amount(other))

    def __lt__(self, other: Number) -> Condition:
        return Compare(self, "<", amount(other))

    def each(self, voice: Voice, many: bool = False) -> str:
        """What it counts, if it is a number of things: `Creature in play`."""
        return ""

    def in_all(self, voice: Voice, template: str) -> str:
        """Spelled out as one figure, where "for each" could be taken for several effects."""
        if counts_things(template):
            measure = f" as {self.text(voice)}"
            said = voice.previous.endswith(measure)
            return template.format("that many") if said else template.format("as many") + measure
        return f"{template.replace('{} ', '')} equal to {self.text(voice)}"


Number = Amount | int


def counts_things(template: str) -> bool:
    """Whether a template's number is of things, and not of damage or Power."""
    return not re.match(
        r" (more |less |extra )?(damage(?! counter)|of it|of that damage|\D*Power)", template.partition("{}")[2]
    )


def how_many(relation: str, bound: Amount, voice: Voice) -> str:
    """`at least 3`, `fewer than 3`."""
    return f"{RELATIONS[relation][1].replace('less', 'fewer')} {bound.text(voice)}"


def amount(number: Number) -> Amount:
    return Fixed(number) if isinstance(number, int) else number


class Fixed(Amount):
    def __init__(self, number: int) -> None:
        self.number = number

    def value(self, context: Context) -> int:
        return self.number

    def typical(self, ledger: Ledger) -> float:
        return self.number

    def text(self, voice: Voice) -> str:
        return str(self.number)

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        return (singular if singular and self.number == 1 else template).format(self.number)

    def in_all(self, voice: Voice, template: str) -> str:
        return template.format(self.number)


class Sum(Amount):
    """A difference stops at zero."""

    def __init__(self, left: Amount, right: Amount, sign: int) -> None:
        self.left, self.right, self.sign = left, right, sign

    def value(self, context: Context) -> int:
        return max(0, self.left.value(context) + self.sign * self.right.value(context))

    def typical(self, ledger: Ledger) -> float:
        return max(0.5, self.left.typical(ledger) + self.sign * self.right.typical(ledger))

    def text(self, voice: Voice) -> str:
        return f"{self.left.text(voice)} {'plus' if self.sign > 0 else 'minus'} {self.right.text(voice)}"

    def each(self, voice: Voice, many: bool = False) -> str:
        thing = self.left.each(voice, many) if self.sign < 0 else ""
        return thing and f"{thing} beyond the first {self.right.text(voice)}"

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        if self.sign < 0 and self.left is THAT_MUCH:
            return template.format(f"all but {self.right.text(voice)}")
        if self.sign > 0 and (thing := self.left.each(voice)):
            return f"{self.right.spell_out(voice, template, singular)}, plus 1 for each {thing}"
        return super().spell_out(voice, template, singular)


class Scaled(Amount):
    def __init__(self, base: Amount, times: int = 1, over: int = 1, round_up: bool = False) -> None:
        self.base, self.times, self.over, self.round_up = base, times, over, round_up

    def value(self, context: Context) -> int:
        return (self.base.value(context) * self.times + (self.over - 1) * self.round_up) // self.over

    def typical(self, ledger: Ledger) -> float:
        return self.base.typical(ledger) * self.times / self.over

    def text(self, voice: Voice) -> str:
        base = self.base.text(voice)
        if self.over == 1:
            return f"{self.times} times {base}"
        return f"{'half' if self.over == 2 else f'1/{self.over} of'} {base} {self._rounding()}"

    def _rounding(self) -> str:
        return f"(rounded {'up' if self.round_up else 'down'})"

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        if self.base is THAT_MUCH and self.over == 2:
            half = "half" if template.endswith("of it") else "half as much"
            return f"{template.format(half)} {self._rounding()}"
        if not (things := self.base.each(voice, many=self.over > 1)):
            return f"{template.replace('{} ', '')} equal to {self.text(voice)}"
        if self.over == 1:
            return f"{template.format(self.times)} for each {things}"
        return f"{(singular or template).format(1)} for every {self.over} {things} {self._rounding()}"


def half_up(base: Amount) -> Amount:
    return Scaled(base, over=2, round_up=True)


class _ThatMuch(Amount):
    """The size of the event, or the number just chosen or prevented."""

    reads: tuple[str, ...] = (READS_AMOUNT,)

    def value(self, context: Context) -> int:
        return context.amount or 0

    def typical(self, ledger: Ledger) -> float:
        return 2

    def text(self, voice: Voice) -> str:
        return "that amount"

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        if voice.number:
            return voice.number(voice, template, singular)
        if counts_things(template):
            return template.format("that many")
        return f"{template.format(1)} for each {voice.tally}" if voice.tally else template.format("that much")


THAT_MUCH: Final = _ThatMuch()

RELATIONS: dict[str, tuple[Callable[[int, int], bool], str, str]] = {
    ">=": (operator.ge, "at least", "<"),
    ">": (operator.gt, "more than", "<="),
    "<=": (operator.le, "at most", ">"),
    "<": (operator.lt, "less than", ">="),
}


class Compare(Condition):
    def __init__(self, left: Amount, relation: str, right: Amount) -> None:
        self.left, self.relation, self.right = left, relation, right
        self._test = RELATIONS[relation][0]

    def holds(self, context: Context) -> bool:
        return self._test(self.left.value(context), self.right.value(context))

    def text(self, voice: Voice) -> str:
        return self.left.compared(voice, self.relation, self.right)

    def denial(self, voice: Voice) -> str:
        return Compare(self.left, RELATIONS[self.relation][2], self.right).text(voice)
