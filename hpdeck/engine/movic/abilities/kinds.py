"""The kinds of ability that resolve: triggers, Declare and Assist, Use and BREAK; and the P-Link around any ability."""

from abc import abstractmethod
from itertools import pairwise
from typing import Final

from hpdeck.engine.movic.abilities.effects import Effect, If
from hpdeck.engine.movic.abilities.selectors import ANY_CARD, THIS, Cards
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.profile import (
    DEFENDS,
    DOWNS,
    READIES,
    Profile,
)
from hpdeck.engine.movic.rules import zones
from hpdeck.engine.movic.state import Context, Game, Piece
from hpdeck.engine.movic.terms import (
    ALLY_DOWNED,
    AS_ASSIST,
    BLOCK,
    DOWNED,
    ENTER,
    OPPONENTS_DUEL,
    TURN_END,
    Event,
    Timing,
)
from hpdeck.wording import capitalised, listed

_OPPONENT_MADE_EVENTS: Final = frozenset({BLOCK, DOWNED, ALLY_DOWNED})


class Ability:
    missing: str | None = None
    """What the engine does not play."""

    @abstractmethod
    def text(self) -> str: ...

    @abstractmethod
    def install(self, card: Face) -> None:
        """File this where the game will look for it, and add it to the card's profiles."""

    def unlinked(self) -> "Ability":
        """This ability as it is with the right Partner."""
        return self


Definition = tuple[Ability, ...]


class Linked(Ability):
    """A P-Link. The Partner never changes, so the link is settled before the game starts."""

    def __init__(self, partner: Cards, ability: Ability) -> None:
        self.partner = partner
        self.ability = ability
        self.missing = ability.missing

    def text(self) -> str:
        link = f'"{self.partner.name}"' if self.partner.name else listed(self.partner.tags, "or")
        return f"[P-Link {link}] {self.ability.text()}"

    def install(self, card: Face) -> None:
        if self.partner.fits(card.partner):
            self.ability.install(card)

    def unlinked(self) -> Ability:
        return self.ability


class Resolving(Ability):
    """An ability made of effects, done in order until one is impossible."""

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects
        self.profile = Profile()
        self.add_to(self.profile)

    def add_to(self, profile: Profile) -> None:
        for effect in self.effects:
            effect.add_to(profile)

    def resolve(self, context: Context) -> None:
        for effect in self.effects:
            if not effect.possible(context):
                if context.game.narrator:
                    context.game.tell(f"This cannot be done, so the effect stops: {effect.text()}.")
                return
            effect.run(context)

    def effect_text(self) -> str:
        text = self.effects[0].text()
        for before, effect in pairwise(self.effects):
            link = ". Then " if before.always_possible else ". If you do, " if before.is_price else ", then "
            text += link + effect.text()
        return f"{capitalised(text)}."


class Trigger(Resolving):
    def __init__(
        self, when: Event | tuple[Event, ...], *effects: Effect, about: Cards = ANY_CARD, once_per_turn: bool = False
    ) -> None:
        super().__init__(*effects)
        self.events = when if isinstance(when, tuple) else (when,)
        self.about = about
        self.condition = effects[0].condition if isinstance(effects[0], If) else None
        """Unless this holds, it does not fire."""
        self.once_per_turn = once_per_turn

    def text(self) -> str:
        when = " or ".join(event.text.format(self.about.one()) for event in self.events).replace(
            " of your turn or End", " or end"
        )
        return f"{when}{' (once per turn)' * self.once_per_turn}: {self.effect_text()}"

    def install(self, card: Face) -> None:
        for event in self.events:
            card.triggers.setdefault(event, []).append(self)
            if event is ENTER:
                self.add_to(card.on_play)
            elif event in _OPPONENT_MADE_EVENTS:
                card.profile.against_opponent(None if ENTER in self.events else DEFENDS)
            else:
                card.profile.against_opponent(self.profile.needs_opponent)
                if event is TURN_END and self.profile.aims(READIES):
                    card.profile.against_opponent(DEFENDS)
                if self.downs_itself:
                    card.profile.flattered = "the opponent's cards can make it Down itself"

    @property
    def downs_itself(self) -> bool:
        return any(effect.purpose is DOWNS and effect.selector is THIS for effect in self.profile.aimed)


class Cost:
    """What a Declare ability asks for."""

    def __init__(self, *, mp: int = 0, rest: bool = False, discard_this: bool = False, from_hand: int = 0) -> None:
        self.mp = mp
        self.rest = rest
        self.discard_this = discard_this
        self.from_hand = from_hand

    def payable(self, piece: Piece, funds: int) -> bool:
        return self.mp <= funds and not (self.rest and piece.rested) and self.from_hand <= len(piece.side.hand)

    def pay(self, game: Game, piece: Piece) -> None:
        zones.pay(game, piece.side, self.mp)
        piece.rested |= self.rest
        for _ in range(self.from_hand):
            zones.discard_from_hand(game, piece.side, piece.side.hand, piece.card)
        if self.discard_this:
            zones.discard(piece)

    def terms(self) -> list[str]:
        terms = {
            f"{self.mp} MP": self.mp,
            "rest this": self.rest,
            "discard this": self.discard_this,
            f"discard {ANY_CARD.counted(self.from_hand)}": self.from_hand,
        }
        return [term for term, asked in terms.items() if asked]


FREE: Final = Cost()
REST_THIS: Final = Cost(rest=True)
DISCARD_THIS: Final = Cost(discard_this=True)


class Declare(Resolving):
    def __init__(self, timing: Timing, cost: Cost, *effects: Effect, once_per_game: bool = False) -> None:
        super().__init__(*effects)
        self.timing = timing
        self.cost = cost
        self.once_per_game = once_per_game

    def spent(self, piece: Piece) -> bool:
        """Whether it is used up for the game."""
        return self.once_per_game and (piece, self) in piece.side.game.used_this_game

    def usable(self, game: Game, piece: Piece, funds: int) -> bool:
        """An ability whose first effect is impossible would do nothing at all, so it is not offered."""
        first = self.effects[0]
        return (
            not self.spent(piece)
            and self.cost.payable(piece, funds)
            and (first.always_possible or first.possible(Context(game, piece.side, piece.card, piece)))
        )

    def activate(self, context: Context, piece: Piece) -> None:
        if self.once_per_game:
            context.game.used_this_game += ((piece, self),)
        self.cost.pay(context.game, piece)
        self.resolve(context)

    def terms(self) -> list[str]:
        return self.cost.terms() + ["once per game"] * self.once_per_game

    def text(self) -> str:
        terms = ", ".join(self.terms())
        return f"Declare, {self.timing}{f' ({terms})' if terms else ''}: {self.effect_text()}"

    def install(self, card: Face) -> None:
        self._offer(card)
        card.profile.against_opponent(DEFENDS if self.timing is OPPONENTS_DUEL else self.profile.needs_opponent)

    def _offer(self, card: Face) -> None:
        for moment in self.timing.moments:
            card.declares.setdefault(moment, []).append(self)


class Assist(Declare):
    def __init__(self, cost: Cost, *effects: Effect) -> None:
        super().__init__(AS_ASSIST, cost, *effects)

    def text(self) -> str:
        return f"Assist ({', '.join(self.terms())}): {self.effect_text()}"

    def install(self, card: Face) -> None:
        # Every Partner has one, so it is no reason to say that a card needs an opponent.
        self._offer(card)


class Use(Resolving):
    def __init__(self, timing: Timing, *effects: Effect) -> None:
        super().__init__(*effects)
        self.timing = timing

    def text(self) -> str:
        return f"Use, {self.timing}: {self.effect_text()}"

    def install(self, card: Face) -> None:
        card.use = self
        if self.timing is OPPONENTS_DUEL:
            card.on_play.against_opponent(DEFENDS)
        self.add_to(card.on_play)


class Break(Resolving):
    def text(self) -> str:
        return f"BREAK: {self.effect_text()}"

    def install(self, card: Face) -> None:
        card.on_break = self
