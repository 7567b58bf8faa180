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
        return f"turn the top card of the opponent's deck face up. If it is {self.cards.one()}, {self.effect.text()}"

    def add_to(self, profile: Profile) -> None:
        profile.other_effects += 1
        profile.against_opponent(HITS_ENEMIES)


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
        return "put the bottom card of your deck under this, without looking at it"

    def add_to(self, profile: Profile) -> None:
        profile.gains += 1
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
        return f"put {self.cards.one()} from your hand into Main. Return it to your hand as your next turn starts"

    def add_to(self, profile: Profile) -> None:
        profile.against_opponent(DEFENDS)
        profile.other_effects += 1
        profile.needs.append(Need(self.cards, in_hand=True))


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
            f"look at the top {self.count} cards of your deck. You may equip {self.cards.one()} from among them "
            "to one of your Characters. Shuffle your deck"
        )

    def add_to(self, profile: Profile) -> None:
        profile.other_effects += 1
        profile.against_opponent(WINS_DUELS)
