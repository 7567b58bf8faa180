"""Effects that change an event before it happens. They belong inside `Would`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from hpdeck.engine.wizards.abilities.amounts import THAT_MUCH, Number, amount
from hpdeck.engine.wizards.abilities.damage import OnCreatures
from hpdeck.engine.wizards.abilities.events import Prevents, Takes
from hpdeck.engine.wizards.abilities.filters import ITSELF, Filter
from hpdeck.engine.wizards.abilities.groups import THAT, hand
from hpdeck.engine.wizards.abilities.history import Total
from hpdeck.engine.wizards.abilities.movement import PutInPlay
from hpdeck.engine.wizards.abilities.selection import Selector
from hpdeck.engine.wizards.abilities.sequences import Steps, in_turn, steps
from hpdeck.engine.wizards.abilities.targets import UpTo
from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.nodes import READS_AMOUNT, Effect, Limited
from hpdeck.engine.wizards.profile import DECK_SIZE, EDGE, HAND_SIZE, IDLE_HAND, Ledger
from hpdeck.engine.wizards.rules.damage import PREVENTION_STAGE, bury, deal
from hpdeck.engine.wizards.rules.zones import check_deck, lift
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import DISCARD, HAND, PREVENTS, YOU
from hpdeck.engine.wizards.voice import Voice

_TYPICAL_DAMAGE: Final = 4


def event_of(context: Context) -> Event:
    assert context.event is not None, "only a replacement has an event to change"
    return context.event


class More(Effect):
    """More damage, or more cards drawn."""

    stage = 0
    sign = 1

    def __init__(self, change: int) -> None:
        self.change = change
        self.outcome: Callable[[Voice], str] = lambda voice: "make it {}"
        """How it reads, which the event that it changes decides."""

    def run(self, context: Context) -> bool:
        event_of(context).amount += self.sign * self.change
        return True

    def add_to(self, ledger: Ledger) -> None:
        last = ledger.profile.last
        if last.zone == HAND:
            ledger.add(HAND_SIZE, self.sign * self.change)
        else:
            ledger.of(not last.ours).add(DECK_SIZE, -self.sign * self.change)

    def text(self, voice: Voice) -> str:
        return self.outcome(voice).format(f"{self.change} {'more' if self.sign > 0 else 'less'}")


class Less(More):
    stage = 1
    sign = -1


class Prevent(Effect):
    """Some of the damage, or with no amount all of it. What was prevented becomes `THAT_MUCH`."""

    watches: tuple[str, ...] = (PREVENTS,)
    binds: tuple[str, ...] = (READS_AMOUNT,)
    replaces = True
    runs_out = False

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
            prevention = Event(PREVENTS, context.you, (context.source,), prevented)
            prevention.runs_out = self.runs_out or (
                isinstance(context.ability, Limited) and bool(context.ability.limit)
            )
            game.emit(prevention)
            if game.narrator:
                game.tell(f"{context.source.printed} prevents {prevented} damage.")
        return bool(prevented)

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(DECK_SIZE, _TYPICAL_DAMAGE if self.most is None else min(2.5, self.most.typical(ledger)))

    def text(self, voice: Voice) -> str:
        if self.most is None:
            return voice.do("prevent it")
        # After a step of its own, "it" would be taken for that step's card.
        return voice.do(
            self.most.spell_out(voice, "prevent {} of that damage" if voice.previous else "prevent {} of it")
        )


class PreventUpTo(Prevent):
    """A budget for each turn, spent over any number of hits."""

    runs_out = True

    def __init__(self, budget: int) -> None:
        super().__init__(budget - Total(Prevents(ITSELF)))
        self.budget = budget

    def text(self, voice: Voice) -> str:
        return voice.do(f"prevent it, up to a total of {self.budget} damage in the turn")


class PreventBeyond(Prevent):
    """Whatever would take this turn's damage past a ceiling."""

    def __init__(self, ceiling: int) -> None:
        super().__init__(THAT_MUCH - (ceiling - Total(Takes())))
        self.ceiling = ceiling

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(DECK_SIZE, 8 / self.ceiling)

    def text(self, voice: Voice) -> str:
        return voice.do(f"prevent any of it beyond the first {self.ceiling} damage taken in the turn")


class Instead(Effect):
    """The event does not happen, and the steps do."""

    replaces = True

    def __init__(self, *effects: Effect) -> None:
        self.effect = steps(*effects)
        self.saves_card = False
        """Whether the event is a card's leaving play."""

    def possible(self, context: Context) -> bool:
        return self.effect.possible(context)

    def run(self, context: Context) -> bool:
        event = event_of(context)
        event.cancelled, event.lost = True, ()
        in_play = [*context.you.play]
        self.effect.run(context)
        event.lost = [piece for piece in context.it or () if piece in in_play]
        return True

    def add_to(self, ledger: Ledger) -> None:
        ledger.of(True).add(EDGE, 3)
        self.effect.add_to(ledger.scaled(0.3))

    def text(self, voice: Voice) -> str:
        if self.saves_card:
            said = self.effect.text(voice)
            return f"{said} to keep it in play" if voice.bare else f"it stays in play. Instead, {said}"
        inner = voice._replace(turned=not voice.bare)
        if isinstance(self.effect, Steps) and len(self.effect.effects) > 2 and not voice.bare:
            return f"all this happens instead, in order: {in_turn(self.effect.effects, inner, '; ')}"
        return f"instead {self.effect.text(inner)}"


class SkipDraw(Effect):
    """No card is drawn, though by a ruling the draw counts as having happened."""

    replaces = True

    def run(self, context: Context) -> bool:
        event = event_of(context)
        event.cancelled, event.amount = True, 0
        context.game.emit(event)
        return True

    def add_to(self, ledger: Ledger) -> None:
        ledger.of(True).add(EDGE, 0.05)

    def text(self, voice: Voice) -> str:
        return voice.do("draw nothing instead")


class Redirect(OnCreatures):
    """A Creature takes the damage, or `most` of it, in the player's place."""

    replaces = True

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

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(DECK_SIZE, self.most or 1.5)

    def text(self, voice: Voice) -> str:
        cards, share = self.cards.text(voice), f"{self.most} of " if self.most else ""
        have = f"have {cards.removeprefix('up to ')} take {share}that damage instead"
        return voice.says(YOU, f"may {have}") if isinstance(self.cards, UpTo) else voice.do(have)


class Undrawn(Effect):
    """The cards still count as drawn, but never reach the hand."""

    def run(self, context: Context) -> bool:
        event_of(context).to = DISCARD
        return True

    def add_to(self, ledger: Ledger) -> None:
        ledger.if_opposed(IDLE_HAND).add(HAND_SIZE, -1)

    def text(self, voice: Voice) -> str:
        return f"those cards go to {voice.own} discard pile instead of {voice.own} hand"


class PlayAlso(PutInPlay):
    """Another card from the hand joins the one that is being played, for the same Action."""

    def __init__(self, kind: Filter) -> None:
        super().__init__(UpTo(1, hand(kind & ~THAT)), action=True)
        self._kind = kind

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        event = event_of(context)
        event.cards = [*event.cards, *pieces]
        return pieces

    def text(self, voice: Voice) -> str:
        return f"you may play 1 more {self._kind.noun(voice, many=False)} from your hand with the same Action"


class CancelPlay(Effect):
    """The card that is being played goes to the discard pile and does nothing."""

    def run(self, context: Context) -> bool:
        event = event_of(context)
        piece, *others = event.cards
        event.cards = others
        if lift(context.game, piece):
            piece.zone = DISCARD
            piece.owner.discard.append(piece)
            context.game.tell(f"{piece} is discarded unplayed.")
            check_deck(context.game, piece.owner)
        return True

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 8)

    def text(self, voice: Voice) -> str:
        return "that card is discarded instead, with no effect"
