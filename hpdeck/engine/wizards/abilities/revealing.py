"""Effects that leave cards where they are: choosing them for later steps, or showing them."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.wizards.abilities.groups import show
from hpdeck.engine.wizards.abilities.selection import CardEffect
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_CHOICE, READS_IT
from hpdeck.engine.wizards.profile import EDGE, IDLE_HAND, Ledger, TypicalCards
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import ANYONE, DECK, HAND, OPPONENT, UNDER
from hpdeck.engine.wizards.voice import Voice


class Choose(CardEffect):
    """The cards become "it" and `CHOSEN`, for the rest of this effect."""

    binds = (READS_IT, READS_CHOICE)

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if context.game.narrator:
            hidden = any(piece.zone in (HAND, DECK, UNDER) for piece in pieces)
            context.game.tell(f"{context.you} chooses {context.game.naming(pieces, context.you if hidden else None)}.")
        return pieces

    def run(self, context: Context) -> bool:
        done = super().run(context)
        context.named = context.it
        return done

    def add_to(self, ledger: Ledger) -> None:
        # Whether it needs an opponent's card depends on what is then done with it.
        if self.cards.who == ANYONE:
            ledger.profile.last = self.cards.typical_cards(ledger)
        else:
            super().add_to(ledger)

    def text(self, voice: Voice) -> str:
        if self.cards.zones == (HAND,) and self.cards.who == OPPONENT:
            return voice.do(f"look at {voice.other.possessive} hand {voice.and_do('choose')} {self.cards.text(voice)}")
        return voice.do(f"choose {self.cards.text(voice)}")


class Remember(Choose):
    """A choice that the card's other abilities go on using."""

    def run(self, context: Context) -> bool:
        done = super().run(context)
        context.game.track(context.source).named = context.it
        return done


class Reveal(CardEffect):
    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        show(context, pieces, None)
        return pieces

    def text(self, voice: Voice) -> str:
        return voice.do(f"reveal {self.cards.text(voice)}" + " (a search)" * self.cards.searches)


class Look(CardEffect):
    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if pieces[0].zone != HAND:  # opening a hand has shown it already
            show(context, pieces, context.you)
        return pieces

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        if not typical.ours:
            ledger.if_opposed(IDLE_HAND).add(EDGE, 0.1)

    def text(self, voice: Voice) -> str:
        return voice.do(f"look at {self.cards.text(voice)}")
