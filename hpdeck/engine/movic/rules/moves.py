"""What a player may do in the main phase and in a duel's windows, other than attack."""

from abc import abstractmethod
from collections.abc import Hashable

from hpdeck.engine.movic.abilities.kinds import Declare
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.rules import zones
from hpdeck.engine.movic.rules.playing import announce_play, choose_wearer, discard_resolved, use
from hpdeck.engine.movic.state import Context, Game, Piece, Side
from hpdeck.engine.movic.terms import EQUIPPED, MAIN, MAIN_PHASE, SLOTS, Moment, Zone
from hpdeck.wording import capitalised


class Move:
    __slots__ = ()

    @abstractmethod
    def phrase(self) -> tuple[str, str]:
        """A verb, and the rest of the sentence."""

    @abstractmethod
    def likeness(self) -> Hashable: ...

    @abstractmethod
    def perform(self, game: Game, side: Side) -> None: ...

    def __repr__(self) -> str:
        return capitalised(" ".join(self.phrase()))

    def make(self, game: Game, side: Side) -> None:
        if game.narrator:
            verb, rest = self.phrase()
            game.tell(f"{side.name} {verb}s {rest.rstrip('.')}.")
        self.perform(game, side)
        zones.settle(game)


def _payment(side: Side, price: int) -> str:
    return f"for {price} MP" + (" with the MP card" if price > side.mp else "")


class Play(Move):
    """Play a hand card to a zone or, with no zone, for its effect."""

    __slots__ = ("side", "card", "price", "zone", "caster")

    def __init__(self, side: Side, card: Face, price: int, zone: Zone | None, caster: Piece | None = None) -> None:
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

    def likeness(self) -> Hashable:
        return self.card, self.zone, self.caster.likeness if self.caster else None

    def perform(self, game: Game, side: Side) -> None:
        card, zone = self.card, self.zone
        if self.caster:
            self.caster.rested = True
        else:
            zones.pay(game, side, self.price)
        host = choose_wearer(game, side, card) if zone is EQUIPPED else None
        if zone:
            zones.make_room(game, side, zone)
        zones.take_from_hand(side, card)
        side.played += (card,)
        if game.recorder:
            game.recorder.latest[side.seat].played.append(card.id)
        if zone:
            zones.enter(game, side, card, zone, host)
            announce_play(game, side, card)
        else:
            side.resolving = card
            use(game, side, card)
            discard_resolved(side)


class Activate(Move):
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

    def likeness(self) -> Hashable:
        return self.ability, self.piece.likeness

    def perform(self, game: Game, side: Side) -> None:
        self.ability.activate(Context(game, side, self.piece.card, self.piece), self.piece)


class Return(Move):
    """Discard a copy of a Support Character to bring it back to Main."""

    __slots__ = ("piece",)

    def __init__(self, piece: Piece) -> None:
        self.piece = piece

    def phrase(self) -> tuple[str, str]:
        return "return", f"{self.piece.title} to Main by discarding a copy"

    def likeness(self) -> Hashable:
        return "return", self.piece.likeness

    def perform(self, game: Game, side: Side) -> None:
        piece = self.piece
        zones.take_from_hand(side, piece.card)
        side.discard += (piece.card,)
        zones.move(game, piece, MAIN)
        piece.barred = piece.attacked


def may_act(side: Side, moment: Moment) -> bool:
    """False if the player has no card at all for this moment, as is usual in a duel."""
    if moment in side.moments:
        return True
    for piece in side.watchers:  # noqa: SIM110 - a generator would double the cost of this, which every duel pays
        if moment in piece.card.declares:
            return True
    return False


def legal_moves(game: Game, side: Side, moment: Moment) -> list[object]:
    """One move for each different card and ability that the player can use at that moment."""
    funds = sum(side.ready_mp) + side.token
    moves: list[object] = []
    if moment in side.moments:
        hand, repriced = side.hand, side.discounts or game.pricing
        for card in dict.fromkeys(hand):
            price = side.price(card) if repriced or card.discounts else card.cost
            if (price <= funds or card.is_magic) and moment in card.moments:
                _add_plays(moves, side, card, price, funds)
        if side.support and moment is MAIN_PHASE:
            moves += [Return(piece) for piece in side.support if piece.card.fights and piece.card in hand]
    for piece in side.watchers:
        if moment in piece.card.declares:
            for ability in piece.card.declares[moment]:
                if ability.usable(game, piece, funds):
                    moves.append(Activate(piece, ability))
    return moves


def _add_plays(moves: list[object], side: Side, card: Face, price: int, funds: int) -> None:
    if side.forbids(card):
        return
    if not card.zones:
        if price <= funds:
            moves.append(Play(side, card, price, None))
        if card.is_magic and price:
            casters = [piece for piece in side.main if not piece.rested and piece.card.casts_magic]
            moves += [Play(side, card, 0, None, piece) for piece in casters if piece.cost >= price]
    elif not (card.is_character and card in side.in_play):
        for zone in card.zones:
            if zone is not EQUIPPED or side.characters():
                moves.append(Play(side, card, price, zone))
