"""Looking back at this turn or the one before, by the same patterns that triggers use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hpdeck.engine.wizards.abilities.amounts import Amount
from hpdeck.engine.wizards.abilities.patterns import Pattern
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


SO_FAR = Period("this turn", False, True)
LAST_TURN = Period("last turn", True, False)
THIS_OR_LAST_TURN = Period("this turn or last turn", True, True)


class Lookback:
    def __init__(self, pattern: Pattern, period: Period = SO_FAR) -> None:
        self.pattern, self.period = pattern, period

    def found(self, context: Context) -> Iterator[tuple[Event, Sequence[Piece]]]:
        game, period = context.game, self.period
        for event in (game.last_turn if period.last_turn else []) + (game.this_turn if period.this_turn else []):
            if (cards := self.pattern.match(context, event)) is not None:
                yield event, cards

    def story(self, voice: Voice) -> str:
        return f"{self.pattern.phrase(voice, 'past')} {self.period.wording}"


class Happened(Lookback, Condition):
    def holds(self, context: Context) -> bool:
        return any(True for _ in self.found(context))

    def chance(self, ledger: Ledger) -> float:
        return min(1, self.pattern.expect(ledger.scaled(0)._replace(weight=1)).weight)

    def text(self, voice: Voice) -> str:
        return self.story(voice)

    def denial(self, voice: Voice) -> str:
        return f"{self.pattern.phrase(voice, 'denied')} {self.period.wording}"


class Total(Lookback, Amount):
    """The cards, Actions or damage of the matching events, added up."""

    def value(self, context: Context) -> int:
        return sum(self.pattern.size(event, cards) for event, cards in self.found(context))

    def typical(self, ledger: Ledger) -> float:
        return 2 * self.pattern.expect(ledger._replace(weight=1)).weight

    def text(self, voice: Voice) -> str:
        if self.pattern.per_card and self.pattern.unit == "cards":
            return f"the number of times {self.story(voice)}"
        clause = self.pattern.clause(voice)
        clause = clause._replace(rest=clause.rest.removeprefix(self.pattern.unit).strip())
        measure = "amount" if self.pattern.unit == "damage" else "number"
        return f"the {measure} of {self.pattern.unit} {clause.render('past')} {self.period.wording}"


class Involved(Lookback, Group):
    """The cards of the matching events, wherever they are now."""

    def members(self, context: Context) -> list[Piece]:
        return [piece for _, cards in self.found(context) for piece in cards]

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        return TypicalCards(1, PLAY, ledger.ours)

    def membership(self, voice: Voice) -> str:
        return f"that {self.pattern.relative(voice)} {self.period.wording}"

    def noun(self, voice: Voice, many: bool) -> str:
        return f"{'cards' if many else 'card'} {self.membership(voice)}"

    def one(self, voice: Voice) -> str:
        return f"a {self.noun(voice, many=False)}"
