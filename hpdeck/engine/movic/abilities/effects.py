"""Effects on the hand, the deck, the discard pile and MP."""

from abc import abstractmethod
from collections.abc import Sequence

from hpdeck.engine.choices import Hint
from hpdeck.engine.movic.abilities.conditions import Condition
from hpdeck.engine.movic.abilities.selectors import ANY_CARD, Cards
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.knowledge import show_top
from hpdeck.engine.movic.profile import DEFENDS, HITS_ENEMIES, Need, Profile
from hpdeck.engine.movic.rules import zones
from hpdeck.engine.movic.state import EVERYBODY, Context, without
from hpdeck.engine.movic.terms import Kind
from hpdeck.wording import counted


class Effect(Hint):
    always_possible = False
    """Set where `possible` need not be asked."""
    is_price = False
    """Whether it is something given up for the sake of the next effect."""

    def possible(self, context: Context) -> bool:
        """Whether it can be done in full. One that cannot is skipped, and so is all that follows it."""
        return True

    @abstractmethod
    def run(self, context: Context) -> None: ...

    @abstractmethod
    def text(self) -> str:
        """An order to the controller, without a capital or a full stop."""

    @abstractmethod
    def add_to(self, profile: Profile) -> None: ...


def matching(pile: Sequence[Face], cards: Cards, context: Context) -> list[Face]:
    return [card for card in pile if cards.fits(card, context.side)]


class If(Effect):
    def __init__(self, condition: Condition, effect: Effect) -> None:
        self.condition = condition
        self.effect = effect

    def possible(self, context: Context) -> bool:
        return self.condition.holds(context.side, context.piece) and self.effect.possible(context)

    def run(self, context: Context) -> None:
        self.effect.run(context)

    def text(self) -> str:
        return f"{self.condition.text()}, {self.effect.text()}"

    def add_to(self, profile: Profile) -> None:
        profile.conditions.append(self.condition)
        self.effect.add_to(profile)


class Draw(Effect):
    def __init__(self, count: int) -> None:
        self.count = count

    def possible(self, context: Context) -> bool:
        return len(context.side.deck) >= self.count

    def run(self, context: Context) -> None:
        zones.draw(context.game, context.side, self.count, context.card)

    def text(self) -> str:
        return f"draw {ANY_CARD.counted(self.count)}"

    def add_to(self, profile: Profile) -> None:
        profile.gains += self.count
        profile.draws += self.count


class Discard(Effect):
    """From your hand."""

    is_price = True

    def __init__(self, count: int, cards: Cards = ANY_CARD) -> None:
        self.count = count
        self.cards = cards

    def possible(self, context: Context) -> bool:
        return len(matching(context.side.hand, self.cards, context)) >= self.count

    def run(self, context: Context) -> None:
        for _ in range(self.count):
            zones.discard_from_hand(
                context.game, context.side, matching(context.side.hand, self.cards, context), context.card
            )

    def text(self) -> str:
        return f"discard {self.cards.counted(self.count)}" + " from your hand" * (self.cards is not ANY_CARD)

    def add_to(self, profile: Profile) -> None:
        profile.discards += self.count
        profile.needs.append(Need(self.cards, in_hand=True))


class OpponentDiscards(Effect):
    def possible(self, context: Context) -> bool:
        return bool(context.side.opponent.hand)

    def run(self, context: Context) -> None:
        zones.discard_from_hand(context.game, context.side.opponent, context.side.opponent.hand, context.card)

    def text(self) -> str:
        return "the opponent discards a card"

    def add_to(self, profile: Profile) -> None:
        profile.opponent_discards += 1
        profile.against_opponent(HITS_ENEMIES)


class LookAtTop(Effect):
    """An effect on the top cards of your deck."""

    def __init__(self, count: int, cards: Cards) -> None:
        self.count = count
        self.cards = cards

    def possible(self, context: Context) -> bool:
        return len(context.side.deck) >= self.count

    def look(self, context: Context) -> list[Face]:
        game, side, _, _ = context
        seen = list(show_top(game, side, self.count, 1 << side.seat))
        if game.narrator:
            game.tell(f"{side.name} looks at {zones.naming(game, side, seen)}.")
        return seen

    def take(self, context: Context, seen: list[Face]) -> Face | None:
        """Let the player pick one of the cards seen. It is for the caller to move."""
        game, side, source, _ = context
        card = zones.pick(
            game, side, Kind.TAKE, "Take a card", matching(seen, self.cards, context), source, optional=True
        )
        if card and game.narrator:
            game.tell(f"{side.name} takes {card}.")
        return card


class Dig(LookAtTop):
    def run(self, context: Context) -> None:
        game, side, source, _ = context
        seen = self.look(context)
        taken = self.take(context, seen)
        if taken:
            seen.remove(taken)
        order = []
        while card := zones.pick(game, side, Kind.BOTTOM, "Put a card on the bottom of your deck", seen, source):
            seen.remove(card)
            order.append(card)
        zones.take_from_deck(side, self.count)
        for card in order:
            zones.put_on_bottom(side, card, 1 << side.seat)
        if taken:
            zones.to_hand(side, taken)
            zones.offer_entry(game, side, [taken], source)

    def text(self) -> str:
        return (
            f"look at the top {counted(self.count, 'card')} of your deck. You may reveal {self.cards.one()} "
            "and take it into your hand. Put the rest on the bottom in any order"
        )

    def add_to(self, profile: Profile) -> None:
        profile.gains += 1
        profile.draws += 1


class Salvage(Effect):
    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def run(self, context: Context) -> None:
        game, side, source, _ = context
        among = matching(side.discard, self.cards, context)
        if card := zones.pick(
            game, side, Kind.TAKE, "Take a card from your discard pile", among, source, optional=True
        ):
            side.discard = without(side.discard, card)
            zones.to_hand(side, card)
            if game.narrator:
                game.tell(f"{side.name} takes back {card}.")

    def text(self) -> str:
        return f"you may return {self.cards.one()} from your discard pile to your hand"

    def add_to(self, profile: Profile) -> None:
        profile.gains += 1
        profile.needs.append(Need(self.cards, in_hand=False))


class Recycle(Effect):
    is_price = True

    def __init__(self, count: int, cards: Cards) -> None:
        self.count = count
        self.cards = cards

    def possible(self, context: Context) -> bool:
        return len(matching(context.side.discard, self.cards, context)) >= self.count

    def run(self, context: Context) -> None:
        game, side, source, _ = context
        for _ in range(self.count):
            among = matching(side.discard, self.cards, context)
            if card := zones.pick(game, side, Kind.BOTTOM, "Put a card on the bottom of your deck", among, source):
                side.discard = without(side.discard, card)
                zones.put_on_bottom(side, card, EVERYBODY)
                if game.narrator:
                    game.tell(f"{side.name} puts {card} on the bottom of the deck.")

    def text(self) -> str:
        return f"put {self.cards.counted(self.count)} from your discard pile on the bottom of your deck"

    def add_to(self, profile: Profile) -> None:
        profile.draws -= self.count


class Deploy(Effect):
    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def run(self, context: Context) -> None:
        zones.deploy(
            context.game, context.side, matching(context.side.hand, self.cards, context), context.card, optional=True
        )

    def text(self) -> str:
        return f"you may put {self.cards.one()} from your hand into Main"

    def add_to(self, profile: Profile) -> None:
        profile.deploys += 1
        profile.needs.append(Need(self.cards, in_hand=True))


class HandToMP(Effect):
    """Any card may go, but one without an MP icon pays for nothing."""

    def run(self, context: Context) -> None:
        zones.offer_mp(context.game, context.side, context.side.hand, context.card)

    def text(self) -> str:
        return "you may put a card from your hand into your MP Field"

    def add_to(self, profile: Profile) -> None:
        profile.ramp += 1


class ReadyMP(Effect):
    def run(self, context: Context) -> None:
        side = context.side
        rested = [card.mp for card in side.mp_field if card.mp]
        for icon in side.ready_mp:
            rested.remove(icon)
        if rested:
            side.ready_mp += (max(rested),)

    def text(self) -> str:
        return "ready a card in your MP Field"

    def add_to(self, profile: Profile) -> None:
        profile.other_effects += 1
        profile.against_opponent(DEFENDS)


class RestOpponentsMP(Effect):
    def possible(self, context: Context) -> bool:
        return bool(context.side.opponent.ready_mp)

    def run(self, context: Context) -> None:
        opponent = context.side.opponent
        opponent.ready_mp = without(opponent.ready_mp, max(opponent.ready_mp))

    def text(self) -> str:
        return "rest a card in the opponent's MP Field"

    def add_to(self, profile: Profile) -> None:
        profile.other_effects += 1
        profile.against_opponent(HITS_ENEMIES)


class Discount(Effect):
    def __init__(self, cards: Cards, amount: int) -> None:
        self.cards = cards
        self.amount = amount

    def run(self, context: Context) -> None:
        context.side.discounts += ((self.cards, self.amount),)

    def text(self) -> str:
        return f"the next {self.cards.noun()} you play this turn costs {self.amount} less"

    def add_to(self, profile: Profile) -> None:
        profile.discount = self.cards, self.amount
