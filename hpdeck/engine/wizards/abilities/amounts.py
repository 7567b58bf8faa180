"""Numbers that an ability works out when it runs. Comparing one gives a condition."""

from __future__ import annotations

import operator
from collections.abc import Callable

from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_AMOUNT, Condition, Quantity
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.voice import Voice


class Amount(Quantity):
    def typical(self, ledger: Ledger) -> float:
        return 3

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        """Put it in the template's `{}`, with `singular` as the template for exactly 1."""
        return f"{template.format('X')} (X = {self.text(voice)})"

    def compared(self, voice: Voice, relation: str) -> str:
        return f"{self.text(voice)} is {relation}"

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


Number = Amount | int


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


class Sum(Amount):
    """A difference stops at zero."""

    def __init__(self, left: Amount, right: Amount, sign: int) -> None:
        self.left, self.right, self.sign = left, right, sign

    def value(self, context: Context) -> int:
        return max(0, self.left.value(context) + self.sign * self.right.value(context))

    def typical(self, ledger: Ledger) -> float:
        return max(0.5, self.left.typical(ledger) + self.sign * self.right.typical(ledger))

    def text(self, voice: Voice) -> str:
        right = f"[{self.right.text(voice)}]" if isinstance(self.right, Sum) else self.right.text(voice)
        return f"{self.left.text(voice)} {'plus' if self.sign > 0 else 'minus'} {right}"


class Scaled(Amount):
    def __init__(self, base: Amount, times: int = 1, over: int = 1, round_up: bool = False) -> None:
        self.base, self.times, self.over, self.round_up = base, times, over, round_up

    def value(self, context: Context) -> int:
        return (self.base.value(context) * self.times + (self.over - 1) * self.round_up) // self.over

    def typical(self, ledger: Ledger) -> float:
        return self.base.typical(ledger) * self.times / self.over

    def text(self, voice: Voice) -> str:
        base = self.base.text(voice)
        base = f"[{base}]" if isinstance(self.base, Sum) else base
        if self.over == 1:
            return f"{self.times} × {base}"
        return f"{base} ÷ {self.over}, rounded {'up' if self.round_up else 'down'}"


def half_up(base: Amount) -> Amount:
    return Scaled(base, over=2, round_up=True)


class _ThatMuch(Amount):
    """The size of the event, or the number just chosen or prevented."""

    reads = (READS_AMOUNT,)

    def value(self, context: Context) -> int:
        return context.amount or 0

    def typical(self, ledger: Ledger) -> float:
        return 2

    def text(self, voice: Voice) -> str:
        return "that amount"

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        countable = any(noun in template.partition("{}")[2] for noun in ("card", "counter", "Action"))
        return template.format("that many" if countable else "that much")


THAT_MUCH = _ThatMuch()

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
        return self.left.compared(voice, f"{RELATIONS[self.relation][1]} {self.right.text(voice)}")

    def denial(self, voice: Voice) -> str:
        return Compare(self.left, RELATIONS[self.relation][2], self.right).text(voice)
