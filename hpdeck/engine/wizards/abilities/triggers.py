"""Abilities that wait for an event."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.abilities.events import Deals, Leaves, Moment, Plays
from hpdeck.engine.wizards.abilities.limits import FIRST_TIME_IN_A_TURN, works_once
from hpdeck.engine.wizards.abilities.optional import May
from hpdeck.engine.wizards.abilities.ordering import footprint
from hpdeck.engine.wizards.abilities.patterns import Pattern, Wrapped
from hpdeck.engine.wizards.abilities.replacements import CancelPlay, Instead, More, Prevent, PreventBeyond, PreventUpTo
from hpdeck.engine.wizards.abilities.sequences import provided, steps
from hpdeck.engine.wizards.hooks import Context, Event, Gates, Hook, Hooks, file_hook
from hpdeck.engine.wizards.nodes import READS_AMOUNT, Effect, Footprint, Limit, Trigger
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.rules.damage import PREVENTION_STAGE
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import YOU, Who
from hpdeck.engine.wizards.voice import Voice

_WHEN_THIS_GOES: Final = "when this card is "
"""Shortened to a label, like "when played"."""


class When(Trigger):
    """Resolves once whatever set it off has finished. A limit is used up only if the effect does something."""

    def __init__(self, pattern: Pattern, *effects: Effect, limit: Limit | None = None) -> None:
        self.effect, self.pattern, self.limit = steps(*effects), pattern, limit
        self.recurring = not works_once(self.effect, limit)
        self._footprints: dict[tuple[tuple[str, ...], int], Footprint] = {}

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        if self.pattern.personal:
            hooks.append(file_hook(context.game.personal, context.source, self, context, gates))
        else:
            hooks += [file_hook(context.game.triggers, kind, self, context, gates) for kind in self.pattern.watches]

    def bind(self, hook: Hook[Trigger], event: Event, cards: Sequence[Piece]) -> Context:
        context = hook.context.copy()
        context.event, context.ability = event, self
        if not isinstance(self.pattern, Moment):
            context.it, context.rest, context.amount = cards, event.lost, self.pattern.size(event, cards)
        return context

    def notice(self, hook: Hook[Trigger], event: Event) -> None:
        context = hook.context
        cards = self.pattern.match(context, event)
        if cards is None or (self.limit and not self.within_limit(context)):
            return
        if self.pattern.per_card and len(cards) != 1:
            for card in cards:
                context.game.pending.append((hook, self.bind(hook, event, (card,))))
        else:
            context.game.pending.append((hook, self.bind(hook, event, cards)))

    def resolve(self, hook: Hook[Trigger], context: Context) -> None:
        # A card that an earlier one removed at this same moment of the turn has missed it.
        if hook.alive() or not isinstance(self.pattern, Moment):
            self.fire(hook, context)

    def footprint(self, context: Context) -> Footprint:
        types, seat = key = context.source.face.types, context.you.seat
        if key not in self._footprints:
            self._footprints[key] = footprint(self.effect, frozenset(types), seat, isinstance(self.pattern, Moment))
        return self._footprints[key]

    def fire(self, hook: Hook[Trigger], context: Context) -> None:
        if self.limit is None:
            done = self.effect.run(context)
        elif self.within_limit(context):
            self.spend(context)
            if not (done := self.effect.run(context)):
                self.refund(context)
        else:
            return
        if done and hook.lasting and hook.lasting.once:
            hook.lasting.end()

    def add_to(self, ledger: Ledger) -> None:
        expected = self.pattern.expect(ledger)
        if not self.recurring and expected.weight:
            expected = ledger.scaled(0.8)
        self.effect.add_to(expected._replace(weight=min(expected.weight, ledger.weight)) if self.limit else expected)

    def heading(self, voice: Voice) -> str:
        return self.pattern.text(voice)

    def text(self, voice: Voice) -> str:
        heading = self.heading(voice)
        if self.limit is FIRST_TIME_IN_A_TURN:
            heading = f"{self.limit_text(voice)} {heading.partition(' ')[2]}"
        elif self.limit and not heading.startswith("the first"):
            heading = f"{self.limit_text(voice)}, {self.heading(voice.after(self.limit_text(voice)))}"
        span = voice.span if isinstance(self.pattern, Moment) and voice.span == "that turn" else ""
        inner = voice.after(heading)._replace(once=False, span=span, bare=False, topic=self.pattern.topic(voice))
        said = self.effect.text(self.pattern.leaves(inner))
        if heading.startswith(_WHEN_THIS_GOES):
            return f"when {heading.removeprefix(_WHEN_THIS_GOES)}: {said}"
        return f"{heading}, {said}" if isinstance(self.pattern, Moment) else provided(heading, (self.effect,), said)


class BeforeTurn(When):
    def __init__(self, *effects: Effect, who: Who = YOU) -> None:
        super().__init__(Moment(terms.TURN_BEGINS, who), *effects)


class EndOfTurn(When):
    def __init__(self, *effects: Effect, who: Who = YOU) -> None:
        super().__init__(Moment(terms.TURN_ENDS, who), *effects)


class AtGameStart(When):
    def __init__(self, *effects: Effect) -> None:
        super().__init__(Moment(terms.GAME_STARTS), *effects)
        self.recurring = False


class Would(When):
    """Runs at once, before the event, which its effect may change or replace."""

    def __init__(self, pattern: Pattern, *effects: Effect, limit: Limit | None = None) -> None:
        super().__init__(pattern, *effects, limit=limit)
        self.stage, self.order = self.effect.stage, self._order(self.effect.stage)
        self.competes = any(node.replaces for node in self.effect.walk() if isinstance(node, Effect))
        for node in self.effect.walk():
            if isinstance(node, More):
                node.outcome = pattern.outcome
            elif isinstance(node, Instead):
                node.saves_card = isinstance(pattern.pattern if isinstance(pattern, Wrapped) else pattern, Leaves)
        prevention = self.effect.effect if isinstance(self.effect, May) else self.effect
        self.commutes = limit is None and type(prevention) is Prevent and not prevention.inputs

    def _order(self, stage: int) -> float:
        if stage == PREVENTION_STAGE:
            if any(node.stops_all for node in self.effect.walk() if isinstance(node, Effect)):
                return stage
            # What prevents a share of the damage prevents less after what prevents a fixed amount.
            return stage + 1 + 0.5 * (READS_AMOUNT in self.effect.inputs)
        # By a ruling, an optional increase waits to see whether all the damage is stopped.
        if isinstance(self.effect, May):
            return PREVENTION_STAGE + 0.5
        # One that asks how large the damage is comes after other increases, as its player would choose.
        return stage + 0.5 * (isinstance(self.pattern, Deals) and self.pattern.at_least > 0)

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        hooks += [file_hook(context.game.interrupts, kind, self, context, gates) for kind in self.pattern.watches]

    def _context(self, hook: Hook[Trigger], event: Event) -> Context | None:
        source = hook.context.source
        # A card cannot stand in for another that it is leaving play with.
        if event.amount <= 0 or (source in event.lost and source not in event.cards):
            return None
        cards = self.pattern.match(hook.context, event)
        return None if cards is None else self.bind(hook, event, cards)

    def applies(self, hook: Hook[Trigger], event: Event) -> bool:
        context = self._context(hook, event)
        if context is None or not self.within_limit(context):
            return False
        return (self.effect.effect if isinstance(self.effect, May) else self.effect).possible(context)

    def intercept(self, hook: Hook[Trigger], event: Event) -> None:
        if context := self._context(hook, event):
            self.fire(hook, context)

    def text(self, voice: Voice) -> str:
        optional = isinstance(self.effect, May)
        prevention = self.effect.effect if isinstance(self.effect, May) else self.effect
        if isinstance(prevention, PreventBeyond):
            taken = voice.says(YOU, f"have taken {prevention.ceiling} damage{'' if voice.span else ' in a turn'}")
            return f"once {taken}, {voice.says(YOU, 'may ' * optional + 'prevent any further damage')}"
        if not isinstance(prevention, PreventUpTo):
            return super().text(voice)
        span = "in total" if voice.span else "a turn"
        if optional:
            oneself = "themselves" if voice.is_shared else "yourself"
            return voice.says(YOU, f"may prevent up to {prevention.budget} damage {span} to {oneself}")
        damage = self.pattern.clause(voice)._replace(rest="").render("would")
        return voice.do(f"prevent the first {prevention.budget} damage {damage}") + " each turn" * (not voice.span)

    def heading(self, voice: Voice) -> str:
        # What only adds to the playing of a card reads as following it.
        if isinstance(self.pattern, Plays) and not any(isinstance(node, CancelPlay) for node in self.effect.walk()):
            return self.pattern.text(voice)
        return self.pattern.supposed(voice)
