"""Effects that give Actions or counters, or win the game outright."""

from __future__ import annotations

from typing import Final

from hpdeck.engine.record import Ending
from hpdeck.engine.wizards.abilities.amounts import Number, amount
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import Effect
from hpdeck.engine.wizards.profile import ACTIONS, EDGE, Ledger
from hpdeck.engine.wizards.rules.playing import gain_actions
from hpdeck.engine.wizards.terms import YOU
from hpdeck.engine.wizards.voice import Voice
from hpdeck.wording import counted


class GainActions(Effect):
    def __init__(self, count: int = 1) -> None:
        self.count = count

    def run(self, context: Context) -> bool:
        gain_actions(context, self.count)
        return True

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(ACTIONS, self.count)

    def text(self, voice: Voice) -> str:
        return voice.do(f"gain {counted(self.count, 'Action')} this turn")

    def is_certain(self) -> bool:
        return True


class AddCounters(Effect):
    def __init__(self, count: Number = 1) -> None:
        self.count = amount(count)

    def run(self, context: Context) -> bool:
        context.game.track(context.source).counters += self.count.value(context)
        return True

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 0.4)

    def text(self, voice: Voice) -> str:
        return voice.do(self.count.spell_out(voice, "put {} counters on this card", "put {} counter on this card"))


class _WinGame(Effect):
    def run(self, context: Context) -> bool:
        context.game.tell(f"{context.you} wins with {context.source.printed}.")
        context.game.end(Ending.WON, context.you.seat)

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 30 if ledger.ours else 10)

    def text(self, voice: Voice) -> str:
        return "win the game" if voice.bare else voice.says(YOU, "win the game")


WIN_GAME: Final = _WinGame()
