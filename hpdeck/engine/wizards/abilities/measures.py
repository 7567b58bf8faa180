"""Numbers that are read off the table."""

from typing import Final

from hpdeck.engine.wizards.abilities.amounts import RELATIONS, THAT_MUCH, Amount, Fixed, Sum, counts_things, how_many
from hpdeck.engine.wizards.abilities.filters import Aspect
from hpdeck.engine.wizards.abilities.groups import CHOSEN, IT
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.profile import EMPTY_BOARD, FULL_HAND, NO_COSTS, NOTHING_TO_COUNT, Ledger
from hpdeck.engine.wizards.terms import ANYONE, DISCARD, HAND, LESSON_TYPES, PLAY, TOTAL, YOU, Who
from hpdeck.engine.wizards.voice import Voice, agree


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

    def compared(self, voice: Voice, relation: str, bound: Amount) -> str:
        if isinstance(bound, Fixed):
            return self.group.there(voice, how_many(relation, bound, voice))
        lead = ""
        if isinstance(bound, Sum) and relation == ">=":
            lead, relation, bound = f"at least {bound.right.text(voice)} ", ">", bound.left
        if not isinstance(bound, Count) or relation not in "<>":
            return super().compared(voice, relation, bound)
        said = self.group.there(voice, lead + ("more" if relation == ">" else "fewer"))
        other = voice.after(said).person(bound.group.who)
        if bound.group.zones == (PLAY,):
            return f"{said} than {other.subject} {agree('do', other.singular)}"
        return f"{said} than in {other.possessive} {bound.group.zones[0]}"

    def each(self, voice: Voice, many: bool = False) -> str:
        if self.group is IT and voice.topic.paid:
            return "card discarded as the extra cost"
        return self.group.noun(voice._replace(taking=False), many)

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        if self.group is IT and counts_things(template):
            return THAT_MUCH.spell_out(voice, template)
        return super().spell_out(voice, template, singular)


class Variety(Amount):
    """How many different card types, Lesson types or keywords some cards have."""

    def __init__(self, aspect: Aspect, group: Group) -> None:
        self.aspect, self.group = aspect, group

    def value(self, context: Context) -> int:
        return len({value for piece in self.group.members(context) for value in self.aspect.of(piece.face)})

    def typical(self, ledger: Ledger) -> float:
        return min(2.5, self.group.typical_cards(ledger).size)

    def text(self, voice: Voice) -> str:
        return f"the number of {self.each(voice, many=True)}"

    def each(self, voice: Voice, many: bool = False) -> str:
        aspect = self.aspect.plural if many else self.aspect.plural.removesuffix("s")
        return f"different {aspect} among {self.group.noun(voice._replace(taking=False), many=True)}"

    def compared(self, voice: Voice, relation: str, bound: Amount) -> str:
        return f"there are {how_many(relation, bound, voice)} {self.each(voice, many=True)}"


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
        if self.group is IT:
            return f"{'the discarded' if voice.topic.paid else 'that'} card's printed cost"
        if self.group is CHOSEN:
            return f"{CHOSEN.text(voice)}'s printed cost"
        return f"the total printed cost of {self.group.noun(voice, many=True)}"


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

    def compared(self, voice: Voice, relation: str, bound: Amount) -> str:
        if isinstance(bound, PowerOf):
            return voice.says(
                self.who, f"have {'more' if relation == '>' else 'less'} Power than {voice.person(bound.who).object}"
            )
        power = " ".join(filter(None, (self.lesson, "Power")))
        return voice.says(self.who, f"have {RELATIONS[relation][1]} {bound.text(voice)} {power}")


class _Counters(Amount):
    def value(self, context: Context) -> int:
        return context.source.counters

    def text(self, voice: Voice) -> str:
        return "the number of counters on this card"

    def each(self, voice: Voice, many: bool = False) -> str:
        return f"counter{'s' * many} {'it had' if voice.previous == 'discard this card' else 'on this card'}"

    def compared(self, voice: Voice, relation: str, bound: Amount) -> str:
        return f"this card has {how_many(relation, bound, voice)} counters"


class LargerHand(Amount):
    def value(self, context: Context) -> int:
        return max(len(side.hand) for side in context.game.sides)

    def typical(self, ledger: Ledger) -> float:
        ledger.note(FULL_HAND)
        return 5

    def text(self, voice: Voice) -> str:
        return "the larger of those hands held"


COUNTERS: Final = _Counters()
