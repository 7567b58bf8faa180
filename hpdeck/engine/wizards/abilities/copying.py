"""The remaining effects: Actions, counters, winning, and using or taking on what other cards have."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.wizards.abilities.activated import Activated
from hpdeck.engine.wizards.abilities.selection import CardEffect, Selector
from hpdeck.engine.wizards.abilities.targets import Pick
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.profile import BOARD, EDGE, Ledger, TypicalCards
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import PLAY
from hpdeck.engine.wizards.voice import Voice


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

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        ledger.add(EDGE, 4 * typical.size)

    def text(self, voice: Voice) -> str:
        limits = " or ".join(["once-per-game"] * self.per_game + ["once-per-turn"] * self.per_turn)
        cards = self.cards.text(voice)
        if not self.spent:
            return voice.do(f"use the {limits} ability of {cards} for no Action, even if it has been used")
        if isinstance(self.cards, Pick):
            return voice.do(f"choose {cards} whose {limits} ability has been used, and use that again for no Action")
        return f"if {cards}'s {limits} ability has been used, use it again for no Action"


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

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        ledger.of(typical.ours).add(BOARD, -typical.size)

    def text(self, voice: Voice) -> str:
        bare = "with no abilities, damage, Health or keywords (except Unique)"
        return voice.do(f"turn {self.cards.text(voice)} into an {self.card_type} {bare}")


class Copy(CardEffect):
    """This card becomes a copy of another in play. It was played as itself, so it has no arrival effect."""

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if context.source.zone == PLAY:
            context.source.shape = pieces[0].shape
            context.game.reshape(context.source, pieces[0].shape)
            context.game.apply_silence()
        return pieces

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(BOARD, 1)

    def text(self, voice: Voice) -> str:
        return f"this card becomes a copy of {self.cards.text(voice)}"


class Encore(CardEffect):
    """A card in play does again what it does when it is played."""

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return [piece for piece in pieces if piece.face.effect]

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if effect := pieces[0].face.effect:
            effect.run(Context(context.game, context.you, pieces[0]))
        return pieces

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 2)

    def text(self, voice: Voice) -> str:
        return f'repeat the "when played" effect of {self.cards.text(voice)}'
