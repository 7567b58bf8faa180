"""Numbers that an ability works out when it runs. Comparing one gives a condition."""

from __future__ import annotations

import operator
from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from hpdeck.engine.wizards.nodes import READS_AMOUNT, Condition, Node
from hpdeck.engine.wizards.profile import EMPTY_BOARD, FULL_HAND, NO_COSTS, NO_TARGETS, Ledger
from hpdeck.engine.wizards.state import Context
from hpdeck.engine.wizards.terms import ANYONE, HAND, LESSON_TYPES, PLAY, TOTAL, YOU, Who
from hpdeck.engine.wizards.voice import Voice

if TYPE_CHECKING:
    from hpdeck.engine.wizards.vocabulary.filters import Aspect
    from hpdeck.engine.wizards.vocabulary.groups import Group


class Amount(Node):
    @abstractmethod
    def value(self, context: Context) -> int: ...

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


class Count(Amount):
    def __init__(self, group: Group) -> None:
        self.group = group

    def value(self, context: Context) -> int:
        return len(self.group.members(context))

    def typical(self, ledger: Ledger) -> float:
        stock = self.group.stock(ledger)
        if self.group.who == ANYONE and self.group.zones == (PLAY,):
            ledger.note(NO_TARGETS)
        elif not stock.ours and not self.group.inputs and stock.zone in (HAND, PLAY):
            ledger.note(FULL_HAND if stock.zone == HAND else EMPTY_BOARD)
        return stock.size

    def text(self, voice: Voice) -> str:
        return f"the number of {self.group.noun(voice, many=True)}"

    def compared(self, voice: Voice, relation: str) -> str:
        if not relation[-1].isdigit() or "number" in relation:
            return super().compared(voice, relation)
        return self.group.there(voice, relation)


class Variety(Amount):
    """How many different card types, Lesson types or keywords some cards have."""

    def __init__(self, aspect: Aspect, group: Group) -> None:
        self.aspect, self.group = aspect, group

    def value(self, context: Context) -> int:
        return len({value for piece in self.group.members(context) for value in self.aspect.of(piece.face)})

    def typical(self, ledger: Ledger) -> float:
        return min(2.5, self.group.stock(ledger).size)

    def text(self, voice: Voice) -> str:
        return f"the number of different {self.aspect.plural} among {self.group.noun(voice, many=True)}"


class CostOf(Amount):
    """The cards' printed Power costs together, or only the highest."""

    def __init__(self, group: Group, highest: bool = False) -> None:
        self.group, self.highest = group, highest

    def value(self, context: Context) -> int:
        costs = [piece.face.power_needed for piece in self.group.members(context)]
        return max(costs, default=0) if self.highest else sum(costs)

    def typical(self, ledger: Ledger) -> float:
        stock = self.group.stock(ledger)
        blank = not stock.ours and stock.zone != PLAY and stock.size
        return 4.5 * min(1, stock.size) * (ledger._replace(weight=1).if_opposed(NO_COSTS).weight if blank else 1)

    def text(self, voice: Voice) -> str:
        if self.highest:
            return f"the highest printed cost among {self.group.noun(voice, many=True)}"
        cards = self.group.text(voice)
        return "its printed cost" if cards == "it" else f"the printed cost of {cards}"


class PowerOf(Amount):
    def __init__(self, who: Who = YOU, lesson: str | None = None) -> None:
        self.who, self.lesson = who, lesson

    def value(self, context: Context) -> int:
        power = context.game.power(context.side(self.who))
        return power[LESSON_TYPES.index(self.lesson) if self.lesson else TOTAL]

    def typical(self, ledger: Ledger) -> float:
        return 7

    def text(self, voice: Voice) -> str:
        return " ".join(filter(None, (voice.whose(self.who), self.lesson, "Power")))


class _Counters(Amount):
    def value(self, context: Context) -> int:
        return context.source.counters

    def text(self, voice: Voice) -> str:
        return "the number of counters on this card"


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


COUNTERS = _Counters()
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
