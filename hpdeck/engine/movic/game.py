"""A game in progress: the hidden cards, and the verbs that rules and effects are made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from hpdeck.engine.choices import DONE, Option, Player
from hpdeck.engine.flow import GameFlow
from hpdeck.engine.movic.board import Board, Piece, Side
from hpdeck.engine.movic.spec import Spec
from hpdeck.engine.movic.terms import (
    ALLY_DOWNED,
    DOWNED,
    ENTER,
    ENTERS_RESTED,
    ENTERS_WHEN_CONJURED,
    EQUIPPED,
    MAIN,
    SLOTS,
    SUPPORT,
    Event,
    Kind,
    Zone,
)
from hpdeck.engine.movic.view import MovicView, Piles
from hpdeck.engine.record import TurnRecord
from hpdeck.engine.rulebook import Narrator
from hpdeck.wording import counted, listed

if TYPE_CHECKING:
    from hpdeck.engine.movic.abilities.kinds import Trigger

TO_SUPPORT = Option("Move it to Support, rested")
TO_DISCARD = Option("Discard it")


class Seat:
    def __init__(self, name: str, partner: Spec, deck: Iterable[Spec]) -> None:
        self.name = name
        self.partner = partner
        self.deck = tuple(deck)
        self.moments = frozenset(moment for card in self.deck for moment in card.moments)


class Pending(NamedTuple):
    """A trigger that has fired and waits to resolve."""

    piece: Piece
    trigger: Trigger

    def __repr__(self) -> str:
        return f"{self.piece.title}: {self.trigger.effect_text()}"


class Context(NamedTuple):
    """Whose effect is resolving, and which card's."""

    game: Game
    side: Side
    card: Spec
    piece: Piece | None = None
    """None when the card is not in play."""


class Game(GameFlow):
    def __init__(
        self,
        seats: Sequence[Seat],
        players: Sequence[Player],
        seed: int | str,
        first: int = 0,
        narrator: Narrator | None = None,
        viewer: int | None = None,
    ) -> None:
        super().__init__(players, seed, narrator, viewer)
        one, other = seats
        self.board = Board((one.name, other.name), (one.partner, other.partner), first)
        self.piles = Piles(one.deck, one.moments), Piles(other.deck, other.moments)
        self.views = [MovicView(side, self.piles, seats[side.seat].deck) for side in self.board.sides]
        self.pending: list[Pending] = []
        self.tally = TurnRecord()
        """The turn player's doings so far this turn."""

    def name_for(self, side: Side, cards: Sequence[Spec]) -> str:
        """Hidden cards by name, or by number if the audience may not see them."""
        named = self.shows(side.seat) and not side.is_goldfish
        return listed(map(str, cards)) if named else counted(len(cards), "card")

    def pick(
        self, side: Side, kind: str, prompt: str, cards: Iterable[Spec], source: Any = None, optional: bool = False
    ) -> Spec | None:
        """Have a player pick a card, copies counting as one option. None if they decline, or there is none."""
        options: list[Any] = list(dict.fromkeys(cards))
        if not options:
            return None
        if optional:
            options.append(DONE)
        picked = self.ask(side.seat, kind, prompt, options, source) if len(options) > 1 else options[0]
        return picked if isinstance(picked, Spec) else None

    # Deck and hand

    def take_from_deck(self, side: Side, count: int) -> list[Spec]:
        """The top cards, topmost first: all that were asked for, or none."""
        deck = self.piles[side.seat].deck
        if len(deck) < count:
            return []
        side.top_of_deck = None
        cards = deck[: -count - 1 : -1]
        del deck[len(deck) - count :]
        return cards

    def draw(self, side: Side, count: int = 1, source: Spec | None = None) -> bool:
        cards = self.take_from_deck(side, count)
        if cards:
            if self.narrator:
                self.tell(f"{side.name} draws {self.name_for(side, cards)}.")
            self.deck_to_hand(side, cards, source)
        return bool(cards)

    def deck_to_hand(self, side: Side, cards: Sequence[Spec], source: Spec | None) -> None:
        hand = self.piles[side.seat].hand
        hand += cards
        if source and source.is_magic:
            for card in cards:
                if ENTERS_WHEN_CONJURED in card.keywords:
                    self.deploy(side, [card], source, optional=True)

    def discard_from_hand(
        self, side: Side, among: Iterable[Spec] | None = None, source: Any = None, prompt: str = "Discard a card"
    ) -> None:
        hand = self.piles[side.seat].hand
        card = self.pick(side, Kind.DISCARD, prompt, hand if among is None else among, source)
        if card:
            hand.remove(card)
            side.discard.append(card)
            if self.narrator:
                self.tell(f"{side.name} discards {card}.")

    def deploy(self, side: Side, among: Iterable[Spec], source: Spec, optional: bool) -> Piece | None:
        """Have a player put a hand card into Main. This is not playing it, so a second copy may enter."""
        fighters = [card for card in among if card.fights]
        card = self.pick(side, Kind.DEPLOY, "Put a card into Main", fighters, source, optional)
        if card is None:
            return None
        self.make_room(side, MAIN)
        self.piles[side.seat].hand.remove(card)
        if self.narrator:
            self.tell(f"{side.name} puts {card} into Main.")
        return self.enter(side, card, MAIN)

    # MP

    def offer_mp(self, side: Side, among: Iterable[Spec], source: Any = None) -> None:
        """Let a player move one of these hand cards to the MP Field."""
        card = self.pick(side, Kind.MP, "Put a card into the MP Field", among, source, optional=True)
        if card:
            self.piles[side.seat].hand.remove(card)
            self.add_mp(side, card)

    def add_mp(self, side: Side, card: Spec) -> None:
        side.mp_field.append(card)
        if card.mp:
            side.mp_total += card.mp
            side.ready_mp.append(card.mp)
        if self.narrator:
            self.tell(f"{side.name} puts {card} into the MP Field, which makes {side.mp_total} MP.")

    def pay(self, side: Side, amount: int) -> None:
        """Rest MP Field cards, wasting as little as may be. The MP card pays only what they cannot."""
        if side is self.board.active:
            self.tally.spent += amount
        ready = side.ready_mp
        if amount > sum(ready):
            amount -= side.token
            side.token = 0
        ready.sort()
        while amount > 0:
            icon = ready[-1]
            if icon > amount:
                icon = max((fitting for fitting in ready if fitting <= amount), default=ready[0])
            ready.remove(icon)
            amount -= icon

    # The fields

    def make_room(self, side: Side, zone: Zone) -> None:
        field = side.field(zone)
        if zone is not EQUIPPED and len(field) >= SLOTS[zone]:
            piece = self.ask(side.seat, Kind.MAKE_ROOM, f"{zone} is full: discard a card from it", field[:])
            if self.narrator:
                self.tell(f"{side.name} discards {piece.title} from {zone} to make room.")
            self.remove(piece, side.discard)

    def enter(self, side: Side, card: Spec, zone: Zone, host: Piece | None = None) -> Piece:
        """Bring a card into play. Its field must have room."""
        piece = Piece(card, side, self.board.turn)
        piece.host = host
        side.place(piece, zone)
        piece.rested = piece.in_force and ENTERS_RESTED in card.keywords
        self.fire(ENTER, piece)
        return piece

    def move(self, piece: Piece, zone: Zone, rested: bool = False) -> None:
        """Between Main and Support."""
        side = piece.side
        self.make_room(side, zone)
        side.lift(piece)
        side.place(piece, zone)
        piece.rested = rested

    def remove(self, piece: Piece, pile: list[Spec]) -> None:
        """Take a card out of play. Whatever is under it is discarded."""
        side = piece.side
        side.lift(piece)
        pile.append(piece.card)
        side.discard += self.piles[side.seat].tucked.pop(piece, ())
        for item in [item for item in side.equipment if item.host is piece]:
            self.remove(item, side.discard)

    def down(self, piece: Piece) -> None:
        if piece.zone is not MAIN:
            return
        side = piece.side
        self.fire(DOWNED, piece)
        self.announce(ALLY_DOWNED, side, piece.card)
        keep = self.ask(side.seat, Kind.DOWN, f"{piece.card.title} is Downed", (TO_SUPPORT, TO_DISCARD), piece)
        if self.narrator:
            fate = "moves to Support" if keep is TO_SUPPORT else "is discarded"
            self.tell(f"{side.name}'s {piece.title} is Downed and {fate}.")
        if keep is TO_SUPPORT:
            self.move(piece, SUPPORT, rested=True)
        else:
            self.remove(piece, side.discard)

    # Triggers

    def fire(self, event: Event, piece: Piece) -> None:
        """Something happened to this piece."""
        if piece.in_force:
            for trigger in piece.card.own_triggers.get(event, ()):
                self._queue(piece, trigger)

    def announce(self, event: Event, side: Side, subject: Spec | None = None) -> None:
        """Something happened that any of this side's cards may be waiting for."""
        for piece, trigger in side.in_force[event]:
            if subject is None or trigger.about.fits(subject, side):
                self._queue(piece, trigger)

    def _queue(self, piece: Piece, trigger: Trigger) -> None:
        if trigger.condition and not trigger.condition.holds(piece.side, piece):
            return
        if trigger.once_per_turn:
            if piece.side.used.get((piece, trigger)) == self.board.turn:
                return
            piece.side.used[piece, trigger] = self.board.turn
        self.pending.append(Pending(piece, trigger))

    def settle(self) -> None:
        """Down whatever has no DP left, and resolve every waiting trigger."""
        board = self.board
        while self.pending or board.modifiers or board.auras or board.modified:
            if board.refresh():
                spent = [piece for piece in board.active.main + board.active.foe.main if piece.dp <= 0]
                for piece in spent:
                    self.down(piece)
                if spent:
                    continue
            if not self.pending:
                return
            piece, trigger = self._next_trigger()
            if self.narrator:
                self.tell(f"{piece.side.name}'s {piece.card.title} triggers: {trigger.effect_text()}")
            trigger.resolve(Context(self, piece.side, piece.card, piece))

    def _next_trigger(self) -> Pending:
        """The turn player's triggers go first, and the turn player orders them all."""
        active = self.board.active
        waiting = [entry for entry in self.pending if entry.piece.side is active] or self.pending
        distinct = list({entry.trigger: entry for entry in reversed(waiting)}.values())[::-1]
        entry: Pending = self.ask(active.seat, Kind.ORDER, "Which trigger resolves next?", distinct)
        self.pending.remove(entry)
        return entry
