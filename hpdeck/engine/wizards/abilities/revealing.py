"""Effects that leave cards where they are: choosing them for later steps, or showing them."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.wizards.abilities.groups import IT, show
from hpdeck.engine.wizards.abilities.selection import CardEffect, Selector
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_CHOICE, READS_IT
from hpdeck.engine.wizards.profile import EDGE, IDLE_HAND, Ledger, TypicalCards
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import ANYONE, DECK, DISCARD, HAND, OPPONENT, UNDER
from hpdeck.engine.wizards.voice import Voice


class Choose(CardEffect):
    """The cards become "it" and `CHOSEN`, for the rest of this effect."""

    binds: tuple[str, ...] = (READS_IT, READS_CHOICE)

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
        cards = self.cards.text(voice._replace(taking=self.cards.zones == (DISCARD,)))
        if self.cards.zones == (HAND,) and self.cards.who == OPPONENT:
            pile = f"{voice.other.possessive} hand"
            return voice.do(f"look at {pile} {voice.and_do('choose')} {cards.replace(f'in {pile}', 'in it')}")
        # Keeping in mind what was just spoken of takes no words.
        return "" if self.cards is IT else voice.do(f"choose {cards}")

    def leaves(self, voice: Voice) -> Voice:
        if self.cards is not IT:
            return super().leaves(voice)._replace(picked=True)
        name = "the top card" if "reveal the top card" in voice.previous else "that card"
        return voice._replace(topic=voice.topic._replace(unsaid=name))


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
        cards = self.cards.text(voice)
        if self.cards.searches:
            found = cards.removesuffix(f" in {voice.own} deck")
            return voice.do(f"search {voice.own} deck for {found} {voice.and_do('reveal')} them")
        return voice.do(f"reveal {cards}")


class Look(CardEffect):
    def __init__(self, cards: Selector) -> None:
        super().__init__(cards)
        if cards.zones == (DECK,):
            self.sequel = " and "

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if pieces[0].zone != HAND:  # opening a hand has shown it already
            show(context, pieces, context.you)
        return pieces

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        if not typical.ours:
            ledger.if_opposed(IDLE_HAND).add(EDGE, 0.1)

    def text(self, voice: Voice) -> str:
        return voice.do(f"look at {self.cards.text(voice)}")
