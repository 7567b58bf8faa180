"""Abilities that a player chooses to use in their own turn."""

from __future__ import annotations

from typing import Final

from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.abilities.groups import THIS
from hpdeck.engine.wizards.abilities.limits import works_once
from hpdeck.engine.wizards.abilities.movement import Discard, Draw, Play
from hpdeck.engine.wizards.abilities.sequences import Steps, in_turn, steps
from hpdeck.engine.wizards.abilities.targets import Pick
from hpdeck.engine.wizards.hooks import Context, Event, Gates, Hook, Hooks, file_hook
from hpdeck.engine.wizards.nodes import Effect, Limit, Usable
from hpdeck.engine.wizards.profile import ACTIONS, NEVER_SHARES, Ledger
from hpdeck.engine.wizards.rules.playing import spend_actions
from hpdeck.engine.wizards.rules.zones import can_leave
from hpdeck.engine.wizards.state import count_power
from hpdeck.engine.wizards.terms import (
    CANT_ACTIVATE,
    CANT_ACTIVATE_BY_ACTION,
    CANT_DRAW_BY_ACTION,
    DISCARD,
    ONLY_DRAWS,
    OPPONENT,
    PLAY,
    YOU,
)
from hpdeck.engine.wizards.voice import EACH_PLAYER, Voice
from hpdeck.wording import counted

_LONGEST_SENTENCE: Final = 3
"""In steps."""
_BARS: Final = frozenset((CANT_ACTIVATE, CANT_ACTIVATE_BY_ACTION, CANT_DRAW_BY_ACTION, ONLY_DRAWS))


class Activated(Usable):
    """Used by the player in their own turn, for `actions`, when all of it can be done."""

    optional = True
    activates = True

    def __init__(self, *effects: Effect, actions: int = 1, limit: Limit | None = None) -> None:
        self.effect, self.actions, self.limit = steps(*effects), actions, limit
        self.recurring = not works_once(self.effect, limit)
        plays_for_actions = any(isinstance(node, Play) and not node.free for node in self.effect.walk())
        self.needs_target = self.effect.needs_card_of() == OPPONENT
        first = effects[0]
        used_up = isinstance(first, Discard) and first.cards is THIS
        self._sequel = steps(*effects[1:]) if plays_for_actions and used_up else None

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        hooks.append(file_hook(context.game.activated, context.you, self, context, gates))

    def usable(self, context: Context) -> bool:
        game, you = context.game, context.you
        if self.limit and context.source.used and self.spent(context):
            return False
        if game.rules and self.activates and not _BARS.isdisjoint(game.rules) and self._forbidden(context):
            return False
        if self._sequel is None:
            return self.effect.possible(context)
        source = context.source
        if source.zone != PLAY or not can_leave(game, source):
            return False
        # The card will be in the discard pile, and its Power gone, by the time that a card is played.
        count_power(you.power, source.face, -1)
        source.zone = DISCARD
        source.owner.discard.append(source)
        possible = self._sequel.possible(context)
        source.owner.discard.pop()
        source.zone = PLAY
        count_power(you.power, source.face, 1)
        return possible

    def _forbidden(self, context: Context) -> bool:
        game, you = context.game, context.you
        first = self.effect
        while isinstance(first, Steps):
            first = first.effects[0]
        # By the rulings, the Action is for the first step: discarding a Book to draw is not drawing with it.
        bars = [CANT_ACTIVATE_BY_ACTION]
        bars += [CANT_DRAW_BY_ACTION] * isinstance(first, Draw) + [ONLY_DRAWS] * (not isinstance(self.effect, Draw))
        return game.ruled(CANT_ACTIVATE, you) or bool(self.actions and any(game.ruled(law, you) for law in bars))

    def use(self, hook: Hook[Usable]) -> None:
        context = hook.context.copy()
        context.ability = self
        game = context.game
        if game.narrator:
            game.tell(f"{context.you} uses {context.source.printed}.")
        spend_actions(game, context.you, self.actions)
        if self.limit:
            self.spend(context)
        if hook.lasting and hook.lasting.once:
            hook.lasting.end()
        if self.activates and terms.ACTIVATES in game.watched:
            game.emit(Event(terms.ACTIVATES, context.you, (context.source,)))
        self.effect.run(context)

    def add_to(self, ledger: Ledger) -> None:
        if not ledger.ours:
            ledger = ledger.if_opposed(NEVER_SHARES)
        ledger.add(ACTIONS, -self.actions)
        self.effect.add_to(ledger)

    def text(self, voice: Voice) -> str:
        price = f"for {counted(self.actions, 'Action') if self.actions else 'no Action'}"
        if self.limit:
            price = f"{'once per game' if self.limit.per_game else 'once'} in your turn, {price}"
        elif not self.actions:
            price = f"in your turn, {price}"
        effects = self.effect.effects if type(self.effect) is Steps else (self.effect,)
        return f"{price}: {in_turn(effects, voice, '. Then ' if len(effects) > _LONGEST_SENTENCE else ', then ')}"

    def shared_text(self) -> str:
        price = f"use {counted(self.actions, 'Action')} to " if self.actions else ""
        when = "once in their turn, " if self.limit else ""
        return f"{when}each player may {price}{self.effect.text(EACH_PLAYER._replace(bare=True))}"


class Permission(Activated):
    """Another way to play a card. Using it is not activating an ability."""

    activates = False

    def __init__(self, *effects: Effect, limit: Limit | None = None) -> None:
        super().__init__(*effects, actions=0, limit=limit)

    def text(self, voice: Voice) -> str:
        text = voice.says(YOU, f"may {self.effect.text(voice._replace(bare=True))}")
        if self.limit or voice.once:
            return f"once in {voice.own} turn, {text}" if self.limit else f"{text} (only once)"
        if isinstance(self.effect, Play) and isinstance(self.effect.cards, Pick):
            # It plays one card at a time, but as often as the player likes.
            cards, taking = self.effect.cards, voice._replace(bare=True, taking=True)
            return text.replace(cards.text(taking), cards.group.noun(taking, many=True))
        return text
