"""The remaining effects: Actions, counters, winning, and using or taking on what other cards have."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hpdeck.engine.record import Ending
from hpdeck.engine.wizards.nodes import Effect
from hpdeck.engine.wizards.playing import gain_actions
from hpdeck.engine.wizards.profile import ACTIONS, BOARD, EDGE, Ledger, Stock
from hpdeck.engine.wizards.state import Context, Piece
from hpdeck.engine.wizards.terms import PLAY
from hpdeck.engine.wizards.vocabulary.abilities import Activated
from hpdeck.engine.wizards.vocabulary.amounts import Number, amount
from hpdeck.engine.wizards.vocabulary.groups import Selector
from hpdeck.engine.wizards.vocabulary.picks import CardEffect
from hpdeck.engine.wizards.voice import Voice
from hpdeck.wording import counted

if TYPE_CHECKING:
    from hpdeck.engine.wizards.judge import Judge


class GainActions(Effect):
    def __init__(self, count: int = 1) -> None:
        self.count = count

    def run(self, context: Context) -> bool:
        gain_actions(context, self.count)
        return True

    def worth(self, context: Context, judge: Judge) -> float:
        return judge.actions(context.you, self.count)

    def fold(self, ledger: Ledger) -> None:
        ledger.add(ACTIONS, self.count)

    def text(self, voice: Voice) -> str:
        return voice.do(f"gain {counted(self.count, 'Action')} this turn")


class AddCounters(Effect):
    def __init__(self, count: Number = 1) -> None:
        self.count = amount(count)

    def run(self, context: Context) -> bool:
        context.source.counters += self.count.value(context)
        return True

    def fold(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 0.4)

    def text(self, voice: Voice) -> str:
        return voice.do(self.count.spell_out(voice, "put {} counters on this card", "put {} counter on this card"))


class _WinGame(Effect):
    def run(self, context: Context) -> bool:
        context.game.tell(f"{context.you} wins with {context.source.printed}.")
        context.game.end(Ending.WON, context.you.seat)

    def worth(self, context: Context, judge: Judge) -> float:
        return judge.harm(context.you.opponent, len(context.you.opponent.deck))

    def fold(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 30 if ledger.ours else 10)

    def text(self, voice: Voice) -> str:
        return voice.do("win the game")


WIN_GAME = _WinGame()


class UseAgain(CardEffect):
    """Use a card's activated ability that has a limit, for no Actions. `spent` takes only one already used."""

    def __init__(self, cards: Selector, *, per_game: bool = False, per_turn: bool = False, spent: bool = True) -> None:
        super().__init__(cards)
        self.per_game, self.per_turn, self.spent = per_game, per_turn, spent

    def _usable(self, context: Context, piece: Piece) -> tuple[Activated, Context] | None:
        borrowed = Context(context.game, context.you, piece)
        for ability in (node for line in piece.face.standing for node in line.walk() if isinstance(node, Activated)):
            fits = ability.limit and (self.per_game if ability.limit.per_game else self.per_turn)
            if fits and (ability.spent(borrowed) or not self.spent) and ability.effect.possible(borrowed):
                return ability, borrowed
        return None

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return [piece for piece in pieces if piece.zone == PLAY and self._usable(context, piece)]

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if usable := self._usable(context, pieces[0]):
            usable[0].effect.run(usable[1])
        return pieces

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        usable = self._usable(context, piece)
        return usable[0].worth(usable[1], judge) if usable else 0

    def account(self, ledger: Ledger, stock: Stock) -> None:
        ledger.add(EDGE, 4 * stock.size)

    def text(self, voice: Voice) -> str:
        limits = " or ".join(["once-per-game"] * self.per_game + ["once-per-turn"] * self.per_turn)
        used = "already used " if self.spent else ""
        return voice.do(f"activate, for no Actions, the {used}{limits} ability of {self.cards.text(voice)}")


class TurnInto(CardEffect):
    """The cards become a bare card of another type for as long as they stay in play."""

    def __init__(self, cards: Selector, card_type: str) -> None:
        super().__init__(cards)
        self.card_type = card_type

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        for piece in pieces:
            piece.shape = piece.shape.turned_into(self.card_type)
            context.game.reshape(piece, piece.shape)
        context.game.apply_silence()
        return pieces

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        return -judge.presence(piece)

    def account(self, ledger: Ledger, stock: Stock) -> None:
        ledger.of(stock.ours).add(BOARD, -stock.size)

    def text(self, voice: Voice) -> str:
        bare = "with no abilities, damage, Health or keywords but Unique"
        return voice.do(f"turn {self.cards.text(voice)} into an {self.card_type} {bare}")


class Copy(CardEffect):
    """This card becomes a copy of another in play. It was played as itself, so it has no arrival effect."""

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if context.source.zone == PLAY:
            context.source.shape = pieces[0].shape
            context.game.reshape(context.source, pieces[0].shape)
            context.game.apply_silence()
        return pieces

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        return abs(judge.presence(piece))

    def fold(self, ledger: Ledger) -> None:
        ledger.add(BOARD, 1)

    def text(self, voice: Voice) -> str:
        return f"this card becomes a copy of {self.cards.text(voice)}"
