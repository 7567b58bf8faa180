"""Numbers that are read off the table."""

from hpdeck.engine.wizards.abilities.amounts import Amount
from hpdeck.engine.wizards.abilities.filters import Aspect
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.profile import EMPTY_BOARD, FULL_HAND, NO_COSTS, NOTHING_TO_COUNT, Ledger
from hpdeck.engine.wizards.terms import ANYONE, DISCARD, HAND, LESSON_TYPES, PLAY, TOTAL, YOU, Who
from hpdeck.engine.wizards.voice import Voice


class Count(Amount):
    def __init__(self, group: Group) -> None:
        self.group = group

    def value(self, context: Context) -> int:
        return len(self.group.members(context))

    def typical(self, ledger: Ledger) -> float:
        typical = self.group.typical_cards(ledger)
        if self.group.who == ANYONE and self.group.zones == (PLAY,):
            ledger.note(NOTHING_TO_COUNT)
        elif not typical.ours and typical.zone in (HAND, PLAY, DISCARD) and self.group.zones:
            whole_hand = typical.zone == HAND and not self.group.inputs
            # What the opponent counts of their own cards, they count against us.
            ledger.note(FULL_HAND if whole_hand else NOTHING_TO_COUNT if ledger.ours else EMPTY_BOARD)
        return typical.size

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
        return min(2.5, self.group.typical_cards(ledger).size)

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
        typical = self.group.typical_cards(ledger)
        blank = not typical.ours and typical.zone != PLAY and typical.size
        return 4.5 * min(1, typical.size) * (ledger._replace(weight=1).if_opposed(NO_COSTS).weight if blank else 1)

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


COUNTERS = _Counters()
