"""Effects that only one card of the first booster has."""

from hpdeck.engine.movic.abilities.effects import Effect, LookAtTop, deck_of, hand_of, matching
from hpdeck.engine.movic.abilities.field_effects import ToHand
from hpdeck.engine.movic.abilities.kinds import Trigger
from hpdeck.engine.movic.abilities.profile import DEFENDS, HITS_ENEMIES, WINS_DUELS, Need, Profile
from hpdeck.engine.movic.abilities.selectors import THIS, Cards
from hpdeck.engine.movic.actions import choose_wearer
from hpdeck.engine.movic.game import Context
from hpdeck.engine.movic.terms import EQUIPPED, TURN_START


class RevealEnemyTop(Effect):
    """The card stays face up until it is drawn, looked at or shuffled."""

    def __init__(self, cards: Cards, effect: Effect) -> None:
        self.cards = cards
        self.effect = effect

    def possible(self, context: Context) -> bool:
        return bool(context.game.piles[context.side.foe.seat].deck)

    def run(self, context: Context) -> None:
        game, foe = context.game, context.side.foe
        foe.top_of_deck = card = game.piles[foe.seat].deck[-1]
        if game.narrator:
            game.tell(f"{foe.name}'s top card is {card}.")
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
        return bool(deck_of(context) and THIS.candidates(context.side, context.piece))

    def run(self, context: Context) -> None:
        game, side, _, piece = context
        assert piece
        deck = deck_of(context)
        game.piles[side.seat].tucked.setdefault(piece, []).append(deck.pop(0))
        if not deck:
            side.top_of_deck = None

    def text(self) -> str:
        return "put the bottom card of your deck under this, unseen"

    def add_to(self, profile: Profile) -> None:
        profile.value += 1.05
        profile.draws += 1


class TakeTuckedCard(Effect):
    def possible(self, context: Context) -> bool:
        return context.piece in context.game.piles[context.side.seat].tucked

    def run(self, context: Context) -> None:
        game, side, _, piece = context
        assert piece
        cards = game.piles[side.seat].tucked.pop(piece)
        hand_of(context).extend(cards)
        if game.narrator:
            game.tell(f"{side.name} takes {game.name_for(side, cards)}.")

    def text(self) -> str:
        return "take the card under this into your hand"

    def add_to(self, profile: Profile) -> None:
        """The card was counted when it was tucked."""


class Visit(Effect):
    """A Character comes from the hand, and goes back unless it has left play in between."""

    _LEAVE = Trigger(TURN_START, ToHand(THIS))

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def possible(self, context: Context) -> bool:
        return bool(matching(hand_of(context), self.cards, context))

    def run(self, context: Context) -> None:
        game, side, source, _ = context
        if visitor := game.deploy(side, matching(hand_of(context), self.cards, context), source, optional=False):
            side.delayed.append((visitor, self._LEAVE))

    def text(self) -> str:
        return f"put {self.cards.counted(1)} from your hand into Main; it returns to hand as your next turn starts"

    def add_to(self, profile: Profile) -> None:
        profile.against_opponent(DEFENDS)
        profile.needs.append(Need(self.cards, in_hand=True, value=1.5, opposed=True))


class FetchEquipment(LookAtTop):
    def run(self, context: Context) -> None:
        game, side, _, _ = context
        deck, seen = deck_of(context), self.look(context)
        item = self.take(context, seen) if side.characters() else None
        if item:
            wearer = choose_wearer(game, side, item)
            deck.remove(item)
            game.enter(side, item, EQUIPPED, wearer)
        game.random.shuffle(deck)

    def text(self) -> str:
        return (
            f"look at your top {self.count} cards, equip up to {self.cards.counted(1)} from them "
            "to an allied Character, and shuffle"
        )

    def add_to(self, profile: Profile) -> None:
        profile.against_opponent(WINS_DUELS, 0.6)
