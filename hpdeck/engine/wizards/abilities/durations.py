"""Putting any ability in force for a time."""

from __future__ import annotations

import math
from typing import NamedTuple

from hpdeck.engine.wizards.abilities.patterns import Pattern
from hpdeck.engine.wizards.abilities.wrappers import Wrapper
from hpdeck.engine.wizards.hooks import Context, Event, Gates, Hook, Hooks, Lasting, file_hook
from hpdeck.engine.wizards.nodes import Ability, Effect, Trigger
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.terms import OPPONENT, PLAY, YOU, Who
from hpdeck.engine.wizards.voice import Voice


class Duration(NamedTuple):
    wording: str
    turns: float
    """How many turns' worth it typically gives."""
    next_turn_of: Who | None = None
    waits: bool = False
    """Whether it starts only with that turn."""
    past: float = 0
    """Turns after this one, or after `next_turn_of`'s, at whose end it stops."""


AS_IT_RESOLVES = Duration("until the card being played has resolved", 1, past=-1)
THIS_TURN = Duration("for the rest of this turn", 0.8)
THEIR_NEXT_TURN = Duration("in {rivals} next turn", 1, OPPONENT, waits=True)
YOUR_NEXT_TURN = Duration("in {own} next turn", 1, YOU, waits=True)
UNTIL_YOUR_NEXT_TURN = Duration("until {own} next turn", 1, YOU, past=-1)
WHILE_IN_PLAY = Duration("while this card is in play", 5, past=math.inf)
REST_OF_GAME = Duration("for the rest of the game", 6, past=math.inf)


class During(Effect):
    """It ends early after one use with `once`, or as soon as `until` happens."""

    def __init__(
        self, duration: Duration, *abilities: Ability, once: bool = False, until: Pattern | None = None
    ) -> None:
        self.duration, self.ability, self.once = duration, Wrapper(*abilities), once
        self.ending = _Ending(until) if until else None
        self._bound = duration is WHILE_IN_PLAY or any(ability.bound for ability in abilities)

    def run(self, context: Context) -> bool:
        game, duration = context.game, self.duration
        if self._bound and context.source.zone != PLAY:
            return False
        turn = game.turn
        if duration.next_turn_of:
            turn += 2 if context.side(duration.next_turn_of) is game.active else 1
        kept = context.copy()
        remembered = context.named is None and isinstance(context.source.named, list)
        kept.entry = context.source.entry if remembered else game.entries
        abilities = (self.ability, self.ending) if self.ending else (self.ability,)
        lasting = Lasting(abilities, kept, turn if duration.waits else game.turn, turn + duration.past)
        lasting.once, lasting.bound = self.once, self._bound
        game.lasting.append(lasting)
        if not duration.waits:
            lasting.start()
            game.apply_silence()
        return True

    def add_to(self, ledger: Ledger) -> None:
        self.ability.add_to(ledger.scaled(self.duration.turns))

    def text(self, voice: Voice) -> str:
        lead, voice = "have it that " * voice.bare, voice._replace(bare=False)
        span = self.duration.wording.format(own=voice.actor.possessive, rivals=voice.other.possessive)
        early = f", {self.ending.text(voice)}" if self.ending else ", once" if self.once else ""
        return f"{lead}{span}{early}, {self.ability.text(voice)}"


class _Ending(Trigger):
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        hooks += [file_hook(context.game.triggers, kind, self, context, gates) for kind in self.pattern.watches]

    def notice(self, hook: Hook[Trigger], event: Event) -> None:
        if hook.lasting and self.pattern.match(hook.context, event) is not None:
            hook.lasting.end()

    def text(self, voice: Voice) -> str:
        return f"until after {self.pattern.phrase(voice, 'present')}"
