"""What a player may do in the main phase and in a duel's windows, other than attack."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from hpdeck.engine.movic.abilities.kinds import Declare
from hpdeck.engine.movic.board import Piece, Side
from hpdeck.engine.movic.game import Context, Game
from hpdeck.engine.movic.spec import Spec
from hpdeck.engine.movic.terms import (
    ANYONE_PLAYS,
    EQUIPPED,
    FORBIDDING,
    MAIN,
    MAIN_PHASE,
    SLOTS,
    YOU_PLAY,
    Kind,
    Moment,
    Zone,
)
from hpdeck.wording import capitalised


class Action(ABC):
    __slots__ = ()

    @abstractmethod
    def phrase(self) -> tuple[str, str]:
        """A verb, and the rest of the sentence."""

    @abstractmethod
    def perform(self, game: Game, side: Side) -> None: ...

    def __repr__(self) -> str:
        return capitalised(" ".join(self.phrase()))

    def take(self, game: Game, side: Side) -> None:
        if game.narrator:
            verb, rest = self.phrase()
            game.tell(f"{side.name} {verb}s {rest.rstrip('.')}.")
        self.perform(game, side)
        game.settle()


def _payment(side: Side, price: int) -> str:
    return f"for {price} MP" + (" with the MP card" if price > side.mp else "")


class Play(Action):
    """Play a hand card to a zone or, with no zone, for its effect."""

    __slots__ = ("side", "card", "price", "zone", "caster")

    def __init__(self, side: Side, card: Spec, price: int, zone: Zone | None, caster: Piece | None = None) -> None:
        self.side = side
        self.card = card
        self.price = price
        self.zone = zone
        self.caster = caster
        """The Character that rests to pay for a Magic."""

    def phrase(self) -> tuple[str, str]:
        card, zone = self.card, self.zone
        payment = f"by resting {self.caster.title}" if self.caster else _payment(self.side, self.price)
        if zone is None:
            return "use", f"{card.title} {payment}" + (f": {card.use.effect_text()}" if card.use else "")
        if zone is EQUIPPED:
            return "equip", f"{card.title} {payment}"
        stats = f" {card.ap}/{card.dp}" if card.fights else ""
        full = " (full)" if len(self.side.field(zone)) >= SLOTS[zone] else ""
        return "play", f"{card.title}{stats} to {zone}{full} {payment}"

    def perform(self, game: Game, side: Side) -> None:
        card, zone = self.card, self.zone
        if self.caster:
            self.caster.rested = True
        else:
            game.pay(side, self.price)
        host = choose_wearer(game, side, card) if zone is EQUIPPED else None
        if zone:
            game.make_room(side, zone)
        game.piles[side.seat].hand.remove(card)
        if side is game.board.active:
            game.tally.played.append(card.id)
        elif side.seat == 0 and game.record.turns:
            # Only the deck's own turns are recorded, so a play in defence counts with the turn before.
            game.record.turns[-1].played.append(card.id)
        if zone:
            game.enter(side, card, zone, host)
            _announce_play(game, side, card)
        else:
            side.resolving = card
            use(game, side, card)
            discard_resolved(side)


def choose_wearer(game: Game, side: Side, item: Spec) -> Piece:
    wearer: Piece = game.ask(side.seat, Kind.EQUIP, f"Who takes {item.name}?", side.characters(), item)
    if game.narrator:
        game.tell(f"{wearer.title} takes {item.name}.")
    return wearer


def _announce_play(game: Game, side: Side, card: Spec) -> None:
    if side.discounts:
        side.discounts = [(cards, amount) for cards, amount in side.discounts if not cards.fits(card, side)]
    game.announce(YOU_PLAY, side, card)
    game.announce(ANYONE_PLAYS, side, card)
    game.announce(ANYONE_PLAYS, side.foe, card)


def use(game: Game, side: Side, card: Spec) -> None:
    """Resolve a card that is paid for. Whatever answers its being played comes before its own effect."""
    _announce_play(game, side, card)
    game.settle()
    if card.use:
        card.use.resolve(Context(game, side, card))


def discard_resolved(side: Side) -> None:
    """Discard the card that was resolving, unless its effect moved it."""
    if side.resolving:
        side.discard.append(side.resolving)
        side.resolving = None


class Activate(Action):
    """Use a Declare or Assist ability."""

    __slots__ = ("piece", "ability")

    def __init__(self, piece: Piece, ability: Declare) -> None:
        self.piece = piece
        self.ability = ability

    def phrase(self) -> tuple[str, str]:
        terms = self.ability.terms()
        if self.ability.cost.mp > self.piece.side.mp:
            terms.append("with the MP card")
        return "activate", f"{self.piece.title} ({', '.join(terms)}): {self.ability.effect_text()}"

    def perform(self, game: Game, side: Side) -> None:
        self.ability.activate(Context(game, side, self.piece.card, self.piece), self.piece)


class Return(Action):
    """Discard a copy of a Support Character to bring it back to Main."""

    __slots__ = ("piece",)

    def __init__(self, piece: Piece) -> None:
        self.piece = piece

    def phrase(self) -> tuple[str, str]:
        return "return", f"{self.piece.title} to Main by discarding a copy"

    def perform(self, game: Game, side: Side) -> None:
        piece = self.piece
        game.piles[side.seat].hand.remove(piece.card)
        side.discard.append(piece.card)
        game.move(piece, MAIN)
        piece.barred = piece.attacked


def may_act(game: Game, side: Side, moment: Moment) -> bool:
    """False if the player has no card at all for this moment, as is usual in a duel."""
    return moment in game.piles[side.seat].moments or bool(side.in_force[moment])


def legal_actions(game: Game, side: Side, moment: Moment) -> list[Action]:
    piles = game.piles[side.seat]
    funds = sum(side.ready_mp) + side.token
    actions = hand_actions(side, piles.hand, moment, funds) if moment in piles.moments else []
    for piece, ability in side.in_force[moment]:
        if ability.usable(game, piece, funds):
            actions.append(Activate(piece, ability))
    return actions


def hand_actions(side: Side, hand: Sequence[Spec], moment: Moment, funds: int) -> list[Action]:
    """What these cards allow with that much MP."""
    actions: list[Action] = []
    repriced = side.discounts or side.board.pricing
    for card in dict.fromkeys(hand):
        price = side.price(card) if repriced or card.discounts else card.cost
        if (price <= funds or card.is_magic) and moment in card.moments:
            _add_plays(actions, side, card, price, funds)
    if moment is MAIN_PHASE and side.support:
        actions += [Return(piece) for piece in side.support if piece.card.fights and piece.card in hand]
    return actions


def _add_plays(actions: list[Action], side: Side, card: Spec, price: int, funds: int) -> None:
    if side.in_force[FORBIDDING] and side.forbids(card):
        return
    if not card.zones:
        if price <= funds:
            actions.append(Play(side, card, price, None))
        if card.is_magic and price:
            casters = [piece for piece in side.main if not piece.rested and piece.card.casts_magic]
            actions += [Play(side, card, 0, None, piece) for piece in casters if piece.cost >= price]
    elif not (card.is_character and side.controls(card)):
        for zone in card.zones:
            if zone is not EQUIPPED or side.characters():
                actions.append(Play(side, card, price, zone))
