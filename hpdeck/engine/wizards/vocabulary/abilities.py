"""Abilities that wait for an event or for the player, and wrappers that say when and for whom others hold."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.damage import PREVENTION_STAGE
from hpdeck.engine.wizards.face import Face
from hpdeck.engine.wizards.game import count_power
from hpdeck.engine.wizards.nodes import Ability, Condition, Effect
from hpdeck.engine.wizards.playing import spend_actions
from hpdeck.engine.wizards.profile import ACTIONS, FIGURES, NEVER_SHARES, NO_PLAYS, Ledger
from hpdeck.engine.wizards.state import Context, Event, Gates, Hook, Piece
from hpdeck.engine.wizards.terms import (
    CANT_ACTIVATE,
    CANT_ACTIVATE_BY_ACTION,
    CANT_DRAW_BY_ACTION,
    ONLY_DRAWS,
    OPPONENT,
    YOU,
    Who,
)
from hpdeck.engine.wizards.vocabulary.deciding import May
from hpdeck.engine.wizards.vocabulary.events import Moment
from hpdeck.engine.wizards.vocabulary.flow import Steps, steps
from hpdeck.engine.wizards.vocabulary.groups import THIS
from hpdeck.engine.wizards.vocabulary.moving import Draw, Move, Play
from hpdeck.engine.wizards.vocabulary.patterns import Pattern
from hpdeck.engine.wizards.voice import EACH_PLAYER, READER, Voice
from hpdeck.wording import counted

if TYPE_CHECKING:
    from hpdeck.engine.wizards.judge import Judge

_BARS = frozenset((CANT_ACTIVATE, CANT_ACTIVATE_BY_ACTION, CANT_DRAW_BY_ACTION, ONLY_DRAWS))


class Limit(NamedTuple):
    wording: str
    turn_of: Who | None = None
    per_game: bool = False


ONCE_PER_TURN = Limit("once per turn")
ONCE_ON_YOUR_TURN = Limit("once in {own} turn", YOU)
ONCE_ON_THEIR_TURN = Limit("once in {rivals} turn", OPPONENT)
ONCE_PER_GAME = Limit("once per game", per_game=True)


class Limited(Ability):
    def __init__(self, effects: Sequence[Effect], limit: Limit | None) -> None:
        self.effect, self.limit = steps(*effects), limit
        self.recurring = not (limit and limit.per_game) and not self.consumes_source

    @cached_property
    def consumes_source(self) -> bool:
        return any(isinstance(node, Move) and node.cards is THIS for node in self.effect.walk())

    def spent(self, context: Context) -> bool:
        last_used = context.source.used.get(self)
        return last_used is not None and (last_used == context.game.turn or bool(self.limit and self.limit.per_game))

    def within_limit(self, context: Context) -> bool:
        limit = self.limit
        if limit is None:
            return True
        return not self.spent(context) and not (
            limit.turn_of and context.game.active is not context.side(limit.turn_of)
        )

    def limit_text(self, voice: Voice) -> str:
        return self.limit.wording.format(own=voice.own, rivals=voice.other.possessive) if self.limit else ""


class When(Limited):
    """Resolves once whatever set it off has finished. A limit is used up only if the effect does something."""

    def __init__(self, pattern: Pattern, *effects: Effect, limit: Limit | None = None) -> None:
        super().__init__(effects, limit)
        self.pattern = pattern

    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        if self.pattern.personal:
            hooks.append(Hook(self, context, gates, context.game.personal, context.source))
        else:
            hooks += [Hook(self, context, gates, context.game.triggers, kind) for kind in self.pattern.watches]

    def bind(self, hook: Hook, event: Event, cards: Sequence[Piece]) -> Context:
        context = hook.context.copy()
        context.event, context.ability = event, self
        if not isinstance(self.pattern, Moment):
            context.it, context.rest, context.amount = cards, event.lost, self.pattern.size(event, cards)
        return context

    def notice(self, hook: Hook, event: Event) -> None:
        cards = self.pattern.match(hook.context, event)
        if cards is not None and (self.limit is None or self.within_limit(hook.context)):
            for subject in [(card,) for card in cards] if self.pattern.per_card else (cards,):
                hook.context.game.pending.append((hook, self.bind(hook, event, subject)))

    def resolve(self, hook: Hook, context: Context) -> None:
        # A card that an earlier one removed at this same moment of the turn has missed it.
        if hook.alive or not isinstance(self.pattern, Moment):
            self.fire(hook, context)

    def fire(self, hook: Hook, context: Context) -> None:
        if self.limit is None:
            done = self.effect.run(context)
        elif self.within_limit(context):
            used = context.source.used
            used[self] = context.game.turn
            if not (done := self.effect.run(context)):
                del used[self]
        else:
            return
        if done and hook.lasting and hook.lasting.once:
            hook.lasting.end()

    def fold(self, ledger: Ledger) -> None:
        expected = self.pattern.expect(ledger)
        if not self.recurring and expected.weight:
            expected = ledger.scaled(0.8)
        self.effect.fold(expected._replace(weight=min(expected.weight, ledger.weight)) if self.limit else expected)

    def heading(self, voice: Voice) -> str:
        return self.pattern.text(voice)

    def text(self, voice: Voice) -> str:
        limit = f" ({self.limit_text(voice)})" if self.limit else ""
        return f"{self.heading(voice)}{limit}: {self.effect.text(voice)}"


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
        self.stage = self.effect.stage

    @cached_property
    def order(self) -> float:
        """Its place among those that change one event."""
        if self.stage == PREVENTION_STAGE:
            return self.stage + (not any(node.stops_all for node in self.effect.walk() if isinstance(node, Effect)))
        # By a ruling, an optional increase waits to see whether all the damage is stopped.
        if isinstance(self.effect, May):
            return PREVENTION_STAGE + 0.5
        # One that asks how large the damage is comes after other increases, as its player would choose.
        return self.stage + 0.5 * bool(getattr(self.pattern, "at_least", 0))

    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        hooks += [Hook(self, context, gates, context.game.interrupts, kind) for kind in self.pattern.watches]

    def _context(self, hook: Hook, event: Event) -> Context | None:
        source = hook.context.source
        # A card cannot stand in for another that it is leaving play with.
        if event.amount <= 0 or (source in event.lost and source not in event.cards):
            return None
        cards = self.pattern.match(hook.context, event)
        return None if cards is None else self.bind(hook, event, cards)

    def intercept(self, hook: Hook, event: Event) -> None:
        if context := self._context(hook, event):
            self.fire(hook, context)

    def foresee(self, hook: Hook, event: Event) -> int:
        context = self._context(hook, event)
        if context is None or not self.recurring or not self.within_limit(context):
            return event.amount
        return self.effect.foresee(context, event.amount)

    def heading(self, voice: Voice) -> str:
        return f"if {self.pattern.phrase(voice, 'would')}"


class Activated(Limited):
    """Used by the player in their own turn, for `actions`, when all of it can be done."""

    optional = True
    activates = True
    early = False
    """Whether it can also be used before Creatures deal their damage."""

    def __init__(self, *effects: Effect, actions: int = 1, limit: Limit | None = None) -> None:
        super().__init__(effects, limit)
        self.actions = actions

    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        hooks.append(Hook(self, context, gates, context.game.activated, context.you))

    @cached_property
    def plays_for_actions(self) -> bool:
        return any(isinstance(node, Play) and not node.free for node in self.effect.walk())

    def usable(self, context: Context) -> bool:
        game, you = context.game, context.you
        if self.limit and self.spent(context):
            return False
        if game.rules and self.activates and self._forbidden(context):
            return False
        if not (self.consumes_source and self.plays_for_actions):
            return self.effect.possible(context)
        # The card will be gone, and its Power with it, by the time that the other is played.
        count_power(you.power, context.source.face, -1)
        possible = self.effect.possible(context)
        count_power(you.power, context.source.face, 1)
        return possible

    def _forbidden(self, context: Context) -> bool:
        game, you = context.game, context.you
        if _BARS.isdisjoint(game.rules):
            return False
        first = self.effect
        while isinstance(first, Steps):
            first = first.effects[0]
        # By the rulings, the Action is for the first step: discarding a Book to draw is not drawing with it.
        bars = [CANT_ACTIVATE_BY_ACTION]
        bars += [CANT_DRAW_BY_ACTION] * isinstance(first, Draw) + [ONLY_DRAWS] * (not isinstance(self.effect, Draw))
        return game.ruled(CANT_ACTIVATE, you) or bool(self.actions and any(game.ruled(law, you) for law in bars))

    def use(self, hook: Hook) -> None:
        context = hook.context.copy()
        context.ability = self
        game = context.game
        if game.narrator:
            game.tell(f"{context.you} uses {context.source.printed}.")
        spend_actions(game, context.you, self.actions)
        if self.limit:
            context.source.used[self] = game.turn
        if hook.lasting and hook.lasting.once:
            hook.lasting.end()
        if self.activates and terms.ACTIVATES in game.watched:
            game.emit(Event(terms.ACTIVATES, context.you, (context.source,)))
        self.effect.run(context)

    def worth(self, context: Context, judge: Judge) -> float:
        return self.effect.worth(context.copy(), judge)

    def fold(self, ledger: Ledger) -> None:
        if not ledger.ours:
            ledger = ledger.if_opposed(NEVER_SHARES)
        ledger.add(ACTIONS, -self.actions)
        self.effect.fold(ledger)

    @cached_property
    def label(self) -> str:
        return self.text(READER)

    def text(self, voice: Voice) -> str:
        price = counted(self.actions, "Action") if self.actions else "no Action"
        heading = ", ".join(filter(None, (f"for {price}", self.limit_text(voice))))
        return f"{heading}: {self.effect.text(voice)}"


class Permission(Activated):
    """Another way to play a card. Using it is not activating an ability."""

    activates = False

    def __init__(self, *effects: Effect, limit: Limit | None = None) -> None:
        super().__init__(*effects, actions=0, limit=limit)

    def text(self, voice: Voice) -> str:
        text = voice.says(YOU, f"may {self.effect.text(voice._replace(bare=True))}")
        return f"{self.limit_text(voice)}: {text}" if self.limit else text


class Wrapper(Ability):
    def __init__(self, *abilities: Ability) -> None:
        self.abilities = abilities
        self.recurring = any(ability.recurring for ability in abilities)
        self.optional = all(ability.optional for ability in abilities)

    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        for ability in self.abilities:
            ability.install(context, hooks, gates)

    def fold(self, ledger: Ledger) -> None:
        for ability in self.abilities:
            ability.fold(ledger)

    def text(self, voice: Voice) -> str:
        first, *others = (ability.text(voice) for ability in self.abilities)
        return "".join([first, *(f"; also, {other}" for other in others)])


class While(Wrapper):
    def __init__(self, condition: Condition, *abilities: Ability) -> None:
        super().__init__(*abilities)
        self.condition = condition

    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        super().install(context, hooks, (*gates, (self.condition, context)))

    def fold(self, ledger: Ledger) -> None:
        super().fold(ledger.scaled(self.condition.chance(ledger)))

    def text(self, voice: Voice) -> str:
        return f"while {self.condition.text(voice)}, {super().text(voice)}"


class ForOpponent(Wrapper):
    """The abilities are the opponent's: in them, "you" means the opponent."""

    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        super().install(context.flipped(), hooks, gates)

    def fold(self, ledger: Ledger) -> None:
        super().fold(ledger.flipped())

    def text(self, voice: Voice) -> str:
        return super().text(voice.flipped())


class ForEachPlayer(Wrapper):
    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        super().install(context, hooks, gates)
        super().install(context.flipped(), hooks, gates)

    def fold(self, ledger: Ledger) -> None:
        profile = ledger.profile
        super().fold(ledger)
        notes, helps = set(profile.notes), sum(profile.figures[:FIGURES]) > 0
        # A deck is built to make more of its shared cards than the opponent's will.
        super().fold(ledger.flipped().scaled(0.5))
        if helps and (profile.notes - notes) & {NO_PLAYS, NEVER_SHARES}:
            profile.notes = notes | {NEVER_SHARES}

    def text(self, voice: Voice) -> str:
        return f"for each player: {super().text(EACH_PLAYER)}"


class Anywhere(Wrapper):
    """In force all game, wherever the card is; or only while it is in `zone`."""

    def __init__(self, *abilities: Ability, zone: str | None = None) -> None:
        super().__init__(*abilities)
        self.condition = _InZone(zone) if zone else None
        self.recurring = False

    def imprint(self, face: Face) -> None:
        face.roaming.append(self)

    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        super().install(context, hooks, (*gates, (self.condition, context)) if self.condition else gates)

    def fold(self, ledger: Ledger) -> None:
        """What a card does from elsewhere is no reason to play it."""

    def text(self, voice: Voice) -> str:
        return f"while {self.condition.text(voice)}, {super().text(voice)}" if self.condition else super().text(voice)


class _InZone(Condition):
    def __init__(self, zone: str) -> None:
        self.zone = zone

    def holds(self, context: Context) -> bool:
        return context.source.zone == self.zone

    def text(self, voice: Voice) -> str:
        return f"this card is in {voice.own} {self.zone}"
