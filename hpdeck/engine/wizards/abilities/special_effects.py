"""Effects and costs that only a card or two need."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.wizards.abilities.filters import ITEM, OTHER, Cost
from hpdeck.engine.wizards.abilities.groups import IT, mine
from hpdeck.engine.wizards.abilities.measures import CostOf, PowerOf
from hpdeck.engine.wizards.abilities.movement import ToBottom, ToHand
from hpdeck.engine.wizards.abilities.naming import Name
from hpdeck.engine.wizards.abilities.optional import OneOf, Opponent, lettered
from hpdeck.engine.wizards.abilities.playing import Discount
from hpdeck.engine.wizards.abilities.revealing import Choose
from hpdeck.engine.wizards.abilities.selection import CardEffect, Group, Selector
from hpdeck.engine.wizards.abilities.targets import One, Pick
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_IT, Effect
from hpdeck.engine.wizards.profile import DECK_SIZE, HAND_SIZE, Ledger
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.voice import Voice

FIRST_FACE, SECOND_FACE = _FACES = ("its first ability", "its second ability")


class LessForPower(Pick):
    """`most` cards, or up to 1 fewer for each Power that the player has above `threshold`."""

    def __init__(self, most: int, group: Group, threshold: int) -> None:
        super().__init__(most - (PowerOf() - threshold), group)
        self.most, self.threshold = most, threshold

    def bounds(self, context: Context) -> tuple[int, int]:
        return self.count.value(context), self.most

    def text(self, voice: Voice) -> str:
        return Pick(self.most, self.group).text(voice)

    def aside(self, voice: Voice) -> str:
        return f". You may discard 1 fewer for each Power that you have above {self.threshold}"


class Petrify(CardEffect):
    def __init__(self, cards: Selector, *, undo: bool = False) -> None:
        super().__init__(cards)
        self.undo = undo

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        for piece in pieces:
            piece.marked = not self.undo
        return pieces

    def text(self, voice: Voice) -> str:
        change = "remove the petrification counters from" if self.undo else "put a petrification counter on"
        return f"{change} {self.cards.text(voice)}"


class ChooseFace(Name):
    def options(self, context: Context) -> Sequence[str]:
        return _FACES

    def text(self, voice: Voice) -> str:
        return f"{self.question()}; it has only that one. As a starting Character, it has both"

    def question(self) -> str:
        return "choose its first or second ability"


class TradeIn(Discount):
    """Less Power by the printed cost of one of your Items, which becomes the chosen card."""

    def __init__(self) -> None:
        super().__init__(CostOf(mine(ITEM & OTHER), highest=True))

    def cost(self, needed: int) -> Effect:
        return Choose(One(mine(ITEM & OTHER & Cost(">=", needed))))

    def text(self, voice: Voice) -> str:
        return "extra cost: choose 1 Item you control. Its printed cost is taken off the Power that this card needs"


class TakeTurns(OneOf):
    """The players choose by turns until every effect has been used, each for whoever chose it."""

    def possible(self, context: Context) -> bool:
        return True

    def run(self, context: Context) -> bool:
        taken: list[Effect] = []
        while effect := self.pick(context, taken):
            taken.append(effect)
            effect.run(context)
            context = context.flipped()
        return True

    def text(self, voice: Voice) -> str:
        voice = voice._replace(bare=True)
        choices = [effect.effects if isinstance(effect, OneOf) else (effect,) for effect in self.effects]
        modes = lettered([", or ".join(effect.text(voice) for effect in choice) for choice in choices])
        turns = "starting with you, the players take turns to pick one of these and do it as their own"
        return f"{turns}, until all are used: {modes}"


class Deny(ToBottom):
    """Picks cards that will go to the bottom of the deck, and leaves the moving for later."""

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        return pieces


class Draft(Effect):
    """The players share out the cards by turns: yours to your hand, the opponent's to the bottom of your deck."""

    reads: tuple[str, ...] = (READS_IT,)

    def __init__(self) -> None:
        self.keep, self.deny, self.bury = ToHand(One(IT)), Opponent(Deny(One(IT))), ToBottom(IT)

    def run(self, context: Context) -> bool:
        revealed = context.it or ()
        for turn in range(len(revealed)):
            (self.deny if turn % 2 else self.keep).run(context)
            context.it = context.rest
        context.it = [piece for piece in revealed if piece in context.you.deck]
        self.bury.run(context)
        return True

    def add_to(self, ledger: Ledger) -> None:
        kept = (ledger.profile.last.size + 1) // 2
        ledger.add(HAND_SIZE, kept)
        ledger.add(DECK_SIZE, -kept)

    def text(self, voice: Voice) -> str:
        return (
            "you and your opponent take turns to pick 1 of them, you first. "
            "Your picks go to your hand, and theirs to the bottom of your deck"
        )
