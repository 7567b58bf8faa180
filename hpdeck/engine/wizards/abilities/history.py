"""Looking back at this turn or the one before, by the same patterns that triggers use."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from hpdeck.engine.wizards.abilities.amounts import Amount, Fixed, counts_things, how_many
from hpdeck.engine.wizards.abilities.patterns import Clause, Pattern
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.nodes import Condition
from hpdeck.engine.wizards.profile import Ledger, TypicalCards
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import PLAY
from hpdeck.engine.wizards.voice import Voice


class Period(NamedTuple):
    wording: str
    last_turn: bool
    this_turn: bool

    def text(self, voice: Voice) -> str:
        """A lasting ability has one name for its turn."""
        return f"in {voice.span}" if voice.span and not self.last_turn else self.wording


SO_FAR: Final = Period("this turn", False, True)
LAST_TURN: Final = Period("last turn", True, False)
THIS_OR_LAST_TURN: Final = Period("this turn or last", True, True)


def _found(context: Context, pattern: Pattern, period: Period) -> list[tuple[Event, Sequence[Piece]]]:
    """The period's events that match, each with its cards."""
    game = context.game
    events = (game.last_turn if period.last_turn else []) + (game.this_turn if period.this_turn else [])
    kinds = pattern.watches
    return [
        (event, cards)
        for event in events
        if event.kind in kinds and (cards := pattern.match(context, event)) is not None
    ]


class Happened(Condition):
    def __init__(self, pattern: Pattern, period: Period = SO_FAR) -> None:
        self.pattern, self.period = pattern, period

    def holds(self, context: Context) -> bool:
        return bool(_found(context, self.pattern, self.period))

    def chance(self, ledger: Ledger) -> float:
        return min(1, self.pattern.expect(ledger.scaled(0)._replace(weight=1)).weight)

    def text(self, voice: Voice) -> str:
        return f"{self.pattern.phrase(voice, 'past')} {self.period.text(voice)}"

    def denial(self, voice: Voice) -> str:
        return f"{self.pattern.phrase(voice, 'denied')} {self.period.text(voice)}"


class Total(Amount):
    """The cards, Actions or damage of the matching events, added up."""

    def __init__(self, pattern: Pattern, period: Period = SO_FAR) -> None:
        self.pattern, self.period = pattern, period

    def value(self, context: Context) -> int:
        return sum(self.pattern.size(event, cards) for event, cards in _found(context, self.pattern, self.period))

    def typical(self, ledger: Ledger) -> float:
        return 2 * self.pattern.expect(ledger._replace(weight=1)).weight

    def text(self, voice: Voice) -> str:
        if things := self.each(voice, many=True):
            return f"the number of {things}"
        return f"the damage {self._clause(voice, '').render('past')} {self.period.text(voice)}"

    def _clause(self, voice: Voice, quantity: str) -> Clause:
        """The event, with `quantity` in place of the plain word for what is counted."""
        clause = self.pattern.clause(voice)
        rest = clause.rest.removeprefix(self.pattern.unit).strip()
        return clause._replace(rest=f"{quantity} {rest}".strip())

    def each(self, voice: Voice, many: bool = False) -> str:
        if self.pattern.unit == "damage":
            return ""
        if self.pattern.per_card:
            clause = self.pattern.clause(voice)
            _, thing, *rest = clause.rest.split()
            return (
                f"{thing}{'s' * many} {clause._replace(rest=' '.join(rest)).render('past')} {self.period.text(voice)}"
            )
        unit = self.pattern.unit if many else self.pattern.unit.removesuffix("s")
        return f"{unit} {self._clause(voice, '').render('past')} {self.period.text(voice)}"

    def compared(self, voice: Voice, relation: str, bound: Amount) -> str:
        single = isinstance(bound, Fixed) and bound.number == 1
        unit = self.pattern.unit.removesuffix("s") if single else self.pattern.unit
        clause = self._clause(voice, f"{how_many(relation, bound, voice)} {unit}")
        return f"{clause.render('past')} {self.period.text(voice)}"

    def spell_out(self, voice: Voice, template: str, singular: str = "") -> str:
        if self.pattern.unit == "damage" and counts_things(template):
            return f"{singular.format(1)} for each point of {self.text(voice).removeprefix('the ')}"
        return super().spell_out(voice, template, singular)


class Involved(Group):
    """The cards of the matching events, wherever they are now."""

    def __init__(self, pattern: Pattern, period: Period = SO_FAR) -> None:
        self.pattern, self.period = pattern, period

    def members(self, context: Context) -> list[Piece]:
        return [piece for _, cards in _found(context, self.pattern, self.period) for piece in cards]

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        return TypicalCards(1, PLAY, ledger.ours)

    def membership(self, voice: Voice) -> str:
        return f"that {self.pattern.relative(voice)} {self.period.text(voice)}"

    def noun(self, voice: Voice, many: bool) -> str:
        return f"{'cards' if many else 'card'} {self.membership(voice)}"

    def one(self, voice: Voice) -> str:
        # The card that is compared with these is itself being played this turn.
        return f"{'another' if self.period.this_turn else 'a'} {self.noun(voice, many=False)}"
