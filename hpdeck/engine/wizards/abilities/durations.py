"""Putting any ability in force for a time."""

from __future__ import annotations

import math
from typing import Final, NamedTuple

from hpdeck.engine.wizards.abilities.events import Plays
from hpdeck.engine.wizards.abilities.patterns import Pattern
from hpdeck.engine.wizards.abilities.replacements import More, Prevent
from hpdeck.engine.wizards.abilities.statics import Controls, ExtraActions, PowerCost, Provides, Silence
from hpdeck.engine.wizards.abilities.triggers import Would
from hpdeck.engine.wizards.abilities.wrappers import ForOpponent, Wrapper
from hpdeck.engine.wizards.hooks import Context, Event, Gates, Hook, Hooks, Lasting, file_hook
from hpdeck.engine.wizards.nodes import Ability, Grant, Trigger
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
    turn: str = ""
    """The one turn that it covers, if it does."""


AS_IT_RESOLVES: Final = Duration("while this card takes effect", 1, past=-1)
THIS_TURN: Final = Duration("for the rest of this turn", 0.8, turn="this turn")
THEIR_NEXT_TURN: Final = Duration("during {rivals} next turn", 1, OPPONENT, waits=True, turn="{rivals} next turn")
YOUR_NEXT_TURN: Final = Duration("during {own} next turn", 1, YOU, waits=True, turn="{own} next turn")
UNTIL_YOUR_NEXT_TURN: Final = Duration("until {own} next turn", 1, YOU, past=-1)
WHILE_IN_PLAY: Final = Duration("while this card is in play", 5, past=math.inf)
REST_OF_GAME: Final = Duration("for the rest of the game", 6, past=math.inf)


class During(Grant):
    """It ends early after one use with `once`, or as soon as `until` happens."""

    def __init__(
        self, duration: Duration, *abilities: Ability, once: bool = False, until: Pattern | None = None
    ) -> None:
        self.duration, self.ability, self.once = duration, Wrapper(*abilities), once
        self.ending = _Ending(until) if until else None
        self._until, self.waits = until, duration.waits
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
        names = {"own": voice.actor.possessive, "rivals": voice.other.possessive}
        span, turn = self.duration.wording.format(**names), self.duration.turn.format(**names)
        if voice.ahead and self.duration is THIS_TURN:
            span = "during the coming turn"
        inner = voice._replace(bare=False, once=self.once, span=turn and "that turn")
        if phrase := self._own_phrase(voice, inner, span):
            return phrase
        if self.ending and self.duration is WHILE_IN_PLAY:
            return f"{span}, {self.ability.text(inner._replace(once=True))}"
        early = f", {self.ending.text(inner.after(span))}" if self.ending else ""
        text = self.ability.text(inner.after(span + early))
        if turn and text.startswith(("before ", "at the end ")):
            return self.ability.text(inner._replace(span=turn))
        if voice.is_shared and self.duration is THEIR_NEXT_TURN:
            # After "their opponent", "they" could be either player.
            return f"{text} next turn"
        return f"{span}{early}, {text}"

    def _own_phrase(self, voice: Voice, inner: Voice, span: str) -> str:
        """For the combinations that have a shorter way of being said."""
        ability, *others = self.ability.abilities
        if isinstance(ability, ForOpponent) and len(ability.abilities) == 1:
            ability, inner = ability.abilities[0], inner.flipped()
        if others:
            return ""
        if isinstance(ability, PowerCost) and isinstance(self._until, Plays):
            card = f"the next {self._until.only.noun(inner, many=False)} {inner.says(YOU, 'play')}"
            card += f" in {inner.own} next turn" if self.duration.waits else f" {self.duration.turn}".rstrip()
            return ability.size.spell_out(inner.after(card), f"{card} needs {{}} {ability.direction} Power")
        if isinstance(ability, ExtraActions) and self.duration.waits:
            return ability.in_turn(
                inner._replace(bare=voice.bare and inner.across == voice.across), f" in {inner.own} next turn"
            )
        if self.duration is AS_IT_RESOLVES and isinstance(ability, Would) and isinstance(ability.effect, Prevent):
            return "prevent any further damage from that card too"
        if self.duration is AS_IT_RESOLVES and isinstance(ability, Would) and isinstance(ability.effect, More):
            target = ability.pattern.clause(inner).rest
            return voice.do(f"add {ability.effect.change} to any damage that card deals{target.removeprefix('damage')}")
        if isinstance(ability, Silence | Controls | Provides) and not self.ending:
            text = ability.text(inner)
            return f"{text} {span.replace(inner.other.possessive, inner.after(text).other.possessive)}"
        return ""

    def is_certain(self) -> bool:
        return True


class _Ending(Trigger):
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        hooks += [file_hook(context.game.triggers, kind, self, context, gates) for kind in self.pattern.watches]

    def notice(self, hook: Hook[Trigger], event: Event) -> None:
        if hook.lasting and self.pattern.match(hook.context, event) is not None:
            hook.lasting.end()

    def text(self, voice: Voice) -> str:
        return f"until {self.pattern.phrase(voice, 'present')}"
