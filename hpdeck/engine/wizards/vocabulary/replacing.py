"""Effects that change an event before it happens. They belong inside `Would`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hpdeck.engine.wizards.damage import PREVENTION_STAGE, bury, deal
from hpdeck.engine.wizards.nodes import READS_AMOUNT, READS_IT, Effect
from hpdeck.engine.wizards.profile import DECK_SIZE, EDGE, HAND_SIZE, Ledger
from hpdeck.engine.wizards.state import Context, Event, Piece
from hpdeck.engine.wizards.terms import HAND, PREVENTS
from hpdeck.engine.wizards.vocabulary.amounts import THAT_MUCH, Number, amount
from hpdeck.engine.wizards.vocabulary.events import Prevents, Takes
from hpdeck.engine.wizards.vocabulary.filters import ITSELF
from hpdeck.engine.wizards.vocabulary.flow import steps
from hpdeck.engine.wizards.vocabulary.groups import Selector
from hpdeck.engine.wizards.vocabulary.harm import OnCreatures
from hpdeck.engine.wizards.vocabulary.history import Total
from hpdeck.engine.wizards.voice import Voice

if TYPE_CHECKING:
    from hpdeck.engine.wizards.judge import Judge

_TYPICAL_DAMAGE = 4


def event_of(context: Context) -> Event:
    assert context.event is not None, "only a replacement has an event to change"
    return context.event


class More(Effect):
    """More damage, or more cards drawn."""

    stage = 0
    sign = 1

    def __init__(self, change: int) -> None:
        self.change = change

    def run(self, context: Context) -> bool:
        event_of(context).amount += self.sign * self.change
        return True

    def foresee(self, context: Context, damage: int) -> int:
        return damage + self.sign * self.change

    def worth(self, context: Context, judge: Judge) -> float:
        event = event_of(context)
        return judge.outcome(event, event.amount + self.sign * self.change) - judge.outcome(event, event.amount)

    def fold(self, ledger: Ledger) -> None:
        last = ledger.profile.last
        if last.zone == HAND:
            ledger.add(HAND_SIZE, self.sign * self.change)
        else:
            ledger.of(not last.ours).add(DECK_SIZE, -self.sign * self.change)

    def text(self, voice: Voice) -> str:
        return f"make it {self.change} {'more' if self.sign > 0 else 'less'}"


class Less(More):
    stage = 1
    sign = -1


class Prevent(Effect):
    """Some of the damage, or with no amount all of it. What was prevented becomes `THAT_MUCH`."""

    watches = (PREVENTS,)
    binds = (READS_AMOUNT,)

    def __init__(self, most: Number | None = None) -> None:
        self.most = None if most is None else amount(most)
        self.stops_all = most is None

    def _prevented(self, context: Context, damage: int) -> int:
        return max(0, damage if self.most is None else min(damage, self.most.value(context)))

    def possible(self, context: Context) -> bool:
        return self._prevented(context, event_of(context).amount) > 0

    def run(self, context: Context) -> bool:
        event, game = event_of(context), context.game
        context.amount = prevented = self._prevented(context, event.amount)
        if prevented:
            event.amount -= prevented
            game.emit(Event(PREVENTS, context.you, (context.source,), prevented))
            if game.narrator:
                game.tell(f"{context.source.printed} prevents {prevented} damage.")
        return bool(prevented)

    def foresee(self, context: Context, damage: int) -> int:
        return damage if READS_IT in self.inputs else damage - self._prevented(context, damage)

    def worth(self, context: Context, judge: Judge) -> float:
        event = event_of(context)
        context.amount = prevented = self._prevented(context, event.amount)
        return judge.outcome(event, event.amount - prevented) - judge.outcome(event, event.amount)

    def fold(self, ledger: Ledger) -> None:
        ledger.add(DECK_SIZE, _TYPICAL_DAMAGE if self.most is None else min(2.5, self.most.typical(ledger)))

    def text(self, voice: Voice) -> str:
        return voice.do("prevent it" if self.most is None else self.most.spell_out(voice, "prevent {} damage of it"))


class PreventUpTo(Prevent):
    """A budget for each turn, spent over any number of hits."""

    def __init__(self, budget: int) -> None:
        super().__init__(budget - Total(Prevents(ITSELF)))
        self.budget = budget

    def text(self, voice: Voice) -> str:
        return voice.do(f"prevent it, up to {self.budget} damage in a turn")


class PreventBeyond(Prevent):
    """Whatever would take this turn's damage past a ceiling."""

    def __init__(self, ceiling: int) -> None:
        super().__init__(THAT_MUCH - (ceiling - Total(Takes())))
        self.ceiling = ceiling

    def fold(self, ledger: Ledger) -> None:
        ledger.add(DECK_SIZE, 8 / self.ceiling)

    def text(self, voice: Voice) -> str:
        return voice.do(f"prevent any of it beyond the first {self.ceiling} damage taken in the turn")


class Instead(Effect):
    """The event does not happen, and the steps do."""

    def __init__(self, *effects: Effect) -> None:
        self.effect = steps(*effects) if effects else None

    def possible(self, context: Context) -> bool:
        return self.effect is None or self.effect.possible(context)

    def run(self, context: Context) -> bool:
        event = event_of(context)
        event.cancelled, event.lost = True, ()
        if self.effect:
            in_play = [*context.you.play]
            self.effect.run(context)
            event.lost = [piece for piece in context.it or () if piece in in_play]
        return True

    def foresee(self, context: Context, damage: int) -> int:
        return 0

    def worth(self, context: Context, judge: Judge) -> float:
        event = event_of(context)
        return (self.effect.worth(context, judge) if self.effect else 0) - judge.outcome(event, event.amount)

    def fold(self, ledger: Ledger) -> None:
        ledger.of(True).add(EDGE, 3 if self.effect else 0.05)
        if self.effect:
            self.effect.fold(ledger.scaled(0.3))

    def text(self, voice: Voice) -> str:
        if self.effect is None:
            return voice.do("skip it")
        return f"instead {self.effect.text(voice)}"


class Redirect(OnCreatures):
    """A Creature takes the damage, or `most` of it, in the player's place."""

    def __init__(self, cards: Selector, most: int | None = None) -> None:
        super().__init__(cards)
        self.most = most

    def _share(self, damage: int) -> int:
        return min(damage, self.most or damage)

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        event = event_of(context)
        taken = self._share(event.amount)
        event.amount -= taken
        deal(context.game, event.player, event.cards[0], pieces[0], taken, PREVENTION_STAGE)
        bury(context.game)
        return pieces

    def foresee(self, context: Context, damage: int) -> int:
        return damage - self._share(damage) if self.most else damage

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        event = event_of(context)
        taken = self._share(event.amount)
        spared = judge.outcome(event, event.amount - taken) - judge.outcome(event, event.amount)
        # A Creature kept for this purpose has nothing better to do.
        return spared + judge.harm(piece, taken) * (0.2 if piece is context.source else 1)

    def fold(self, ledger: Ledger) -> None:
        ledger.add(DECK_SIZE, self.most or 1.5)

    def text(self, voice: Voice) -> str:
        return voice.do(f"have {self.cards.text(voice)} take {f'{self.most} of ' if self.most else ''}it instead")
