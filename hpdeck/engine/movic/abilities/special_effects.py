"""Effects that only one card has."""

from typing import Final

from hpdeck.engine.movic.abilities.effects import Effect, LookAtTop, matching
from hpdeck.engine.movic.abilities.field_effects import ToHand
from hpdeck.engine.movic.abilities.kinds import Trigger
from hpdeck.engine.movic.abilities.selectors import THIS, Cards
from hpdeck.engine.movic.knowledge import show_top
from hpdeck.engine.movic.profile import DEFENDS, HITS_ENEMIES, WINS_DUELS, Need, Profile
from hpdeck.engine.movic.rules import zones
from hpdeck.engine.movic.rules.playing import choose_wearer
from hpdeck.engine.movic.state import EVERYBODY, Context, Pending, Tucked, without
from hpdeck.engine.movic.terms import EQUIPPED, TURN_START


class RevealOpponentsTop(Effect):
    """Both players know the card until it is moved or the deck is shuffled."""

    def __init__(self, cards: Cards, effect: Effect) -> None:
        self.cards = cards
        self.effect = effect

    def possible(self, context: Context) -> bool:
        return bool(context.side.opponent.deck)

    def run(self, context: Context) -> None:
        game, opponent = context.game, context.side.opponent
        (card,) = show_top(game, opponent, 1, EVERYBODY)
        if game.narrator:
            game.tell(f"{opponent.name}'s top card is {card}.")
        if self.cards.fits(card, context.side) and self.effect.possible(context):
            self.effect.run(context)

    def text(self) -> str:
        return f"turn the opponent's top card face up; if it is {self.cards.one()}, {self.effect.text()}"

    def add_to(self, profile: Profile) -> None:
        profile.against_opponent(HITS_ENEMIES, 0.1)


class TurnNoRatsYellow(Effect):
    def run(self, context: Context) -> None:
        """The spell fails, as it does in the story."""

    def text(self) -> str:
        return "do nothing (it still counts as playing Magic)"

    def add_to(self, profile: Profile) -> None:
        """Only the triggers of other cards make it worth playing."""


class TuckBottomCard(Effect):
    def possible(self, context: Context) -> bool:
        return bool(context.side.deck and THIS.candidates(context.side, context.piece))

    def run(self, context: Context) -> None:
        _, side, _, piece = context
        assert piece
        side.tucked += (Tucked(piece, side.deck[0], side.deck_known_to[0]),)
        side.deck, side.deck_known_to = side.deck[1:], side.deck_known_to[1:]

    def text(self) -> str:
        return "put the bottom card of your deck under this, unseen"

    def add_to(self, profile: Profile) -> None:
        profile.value += 1.05
        profile.draws += 1


class TakeTuckedCard(Effect):
    def possible(self, context: Context) -> bool:
        return any(tucked.under is context.piece for tucked in context.side.tucked)

    def run(self, context: Context) -> None:
        game, side, _, piece = context
        for tucked in side.tucked:
            if tucked.under is piece:
                side.tucked = without(side.tucked, tucked)
                zones.to_hand(side, tucked.card, tucked.known_to)
                game.revealed += 1
                if game.narrator:
                    game.tell(f"{side.name} takes {zones.naming(game, side, [tucked.card])}.")

    def text(self) -> str:
        return "take the card under this into your hand"

    def add_to(self, profile: Profile) -> None:
        """The card was counted when it was tucked."""


_END_OF_VISIT: Final = Trigger(TURN_START, ToHand(THIS))


class Visit(Effect):
    """A Character comes from the hand, and goes back unless it has left play in between."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def possible(self, context: Context) -> bool:
        return bool(matching(context.side.hand, self.cards, context))

    def run(self, context: Context) -> None:
        game, side, source, _ = context
        if visitor := zones.deploy(
            game, side, matching(context.side.hand, self.cards, context), source, optional=False
        ):
            side.delayed += (Pending(visitor, _END_OF_VISIT),)

    def text(self) -> str:
        return f"put {self.cards.counted(1)} from your hand into Main; it returns to hand as your next turn starts"

    def add_to(self, profile: Profile) -> None:
        profile.against_opponent(DEFENDS)
        profile.needs.append(Need(self.cards, in_hand=True, value=1.5, opposed=True))


class FetchEquipment(LookAtTop):
    def run(self, context: Context) -> None:
        game, side, _, _ = context
        seen = self.look(context)
        item = self.take(context, seen) if side.characters() else None
        if item:
            wearer = choose_wearer(game, side, item)
            side.deck = without(side.deck, item)
            zones.enter(game, side, item, EQUIPPED, wearer)
        zones.shuffle(game, side)

    def text(self) -> str:
        return (
            f"look at your top {self.count} cards, equip up to {self.cards.counted(1)} from them "
            "to an allied Character, and shuffle"
        )

    def add_to(self, profile: Profile) -> None:
        profile.against_opponent(WINS_DUELS, 0.6)
