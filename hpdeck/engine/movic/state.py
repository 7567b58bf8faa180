"""Where every card is. Zones are tuples, replaced and never changed, so that saving a game copies no cards."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple, TypeVar

from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.terms import CHARGE, GONE, HASTE, MAIN, PARTNER, SPARES_PARTNERS, SUPPORT, Keyword, Zone
from hpdeck.engine.state import GameState, Seat
from hpdeck.wording import grouped, listed

if TYPE_CHECKING:
    from hpdeck.engine.movic.abilities.kinds import Ability, Trigger
    from hpdeck.engine.movic.abilities.selectors import Cards

Item = TypeVar("Item")

NOBODY: Final = 0
EVERYBODY: Final = 3
"""Who knows a face-down card is a set of bits, one for each seat."""


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """The items, less the first copy of one of them."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


class Deck:
    """A Partner and its cards, prepared once for any number of games."""

    def __init__(self, partner: Face, cards: Sequence[Face]) -> None:
        self.partner = partner
        self.cards = tuple(cards)
        self.moments = frozenset(moment for card in cards for moment in card.moments)
        """When any of the cards can be played, so that the hand is not searched at other times."""


class Piece:
    """A card in play. It lasts through moves between Main and Support; a card that leaves and returns is a new one."""

    __slots__ = (
        *("card", "side", "entered", "host", "likeness"),
        *("zone", "rested", "ap", "dp", "cost", "keywords", "attacked", "barred"),
    )

    def __init__(self, card: Face, side: Side, entered: int, host: Piece | None = None) -> None:
        self.card = card
        self.side = side
        self.entered = entered
        self.host = host
        """The Character that it is equipped to."""
        self.likeness: Hashable = (side.seat, card, entered, side.in_play.count(card))
        self.zone = GONE
        self.rested = False
        self.ap = card.ap
        self.dp = card.dp
        self.cost = card.cost
        self.keywords = card.keywords
        self.attacked = 0
        """The last turn on which it attacked."""
        self.barred = 0
        """A turn on which it may not attack again."""

    @property
    def in_force(self) -> bool:
        """Whether its abilities work where it is."""
        zone = self.zone
        return zone is not GONE and (zone is not SUPPORT or self.card.works_in_support)

    def may_attack(self, turn: int) -> bool:
        """Whether it could attack something, were it ready and in Main."""
        return self.barred != turn and (self.entered != turn or HASTE in self.keywords or CHARGE in self.keywords)

    def may_attack_partner(self, turn: int) -> bool:
        keywords = self.keywords
        return self.barred != turn and (self.entered != turn or HASTE in keywords) and SPARES_PARTNERS not in keywords

    @property
    def title(self) -> str:
        twins = [piece for piece in self.side.pieces() if piece.card is self.card]
        copy = f" #{twins.index(self) + 1}" if len(twins) > 1 and self in twins else ""
        return f"{self.card.title}{copy}" + (f" {self.ap}/{self.dp}" if self.card.fights else "")

    def notes(self) -> list[str]:
        """How it differs from the printed card, AP and DP aside."""
        notes = ["rested"] if self.rested else []
        if self.cost != self.card.cost:
            notes.append(f"cost {self.cost}")
        notes += sorted(keyword.text for keyword in self.keywords - self.card.keywords)
        items = grouped(item.card.shown_name for item in self.side.equipment if item.host is self)
        return [*notes, f"with {listed(items)}"] if items else notes

    @property
    def shown(self) -> str:
        notes = self.notes()
        return f"{self.title} ({', '.join(notes)})" if notes else self.title

    def __repr__(self) -> str:
        return f"{self.title} ({', '.join([f'{self.side.name}: {self.zone}', *self.notes()])})"


class Modifier(NamedTuple):
    piece: Piece
    last_turn: int
    """0 when it ends with the duel."""
    ap: int = 0
    dp: int = 0
    cost: int = 0
    keyword: Keyword | None = None


class Pending(NamedTuple):
    """A trigger that has fired and waits to resolve."""

    piece: Piece
    trigger: Trigger

    def __repr__(self) -> str:
        return f"{self.piece.title}: {self.trigger.effect_text()}"


class Tucked(NamedTuple):
    """A card face down under a card in play."""

    under: Piece
    card: Face
    known_to: int


class Context(NamedTuple):
    """Whose effect is resolving, and which card's."""

    game: Game
    side: Side
    card: Face
    piece: Piece | None = None
    """None when the card is not in play."""


class Duel:
    __slots__ = ("attackers", "target", "block_settled")

    def __init__(self, attackers: tuple[Piece, ...]) -> None:
        self.attackers = attackers
        self.target: Piece | None = None
        """None until it is named, and again if it leaves Main."""
        self.block_settled = False

    @property
    def power(self) -> int:
        return sum([piece.ap for piece in self.attackers])

    @property
    def goes_on(self) -> bool:
        return bool(self.target and self.attackers)

    def involves(self, piece: Piece) -> bool:
        return piece is self.target or piece in self.attackers


class Side:
    """One player's cards. The top of the deck and of Life is the end of its tuple."""

    opponent: Side

    def __init__(self, game: Game, seat: int, deck: Deck) -> None:
        self.game = game
        self.seat = seat
        self.name = game.seats[seat].name
        self.is_goldfish = game.seats[seat].is_goldfish
        self.moments = deck.moments

        self.deck = deck.cards
        self.deck_known_to = (NOBODY,) * len(deck.cards)
        """For each card of the deck, the seats that know it."""
        self.hand: tuple[Face, ...] = ()
        self.shown: tuple[Face, ...] = ()
        """The part of the hand that the opponent knows."""
        self.life: tuple[Face, ...] = ()
        self.tucked: tuple[Tucked, ...] = ()

        self.discard: tuple[Face, ...] = ()
        self.mp_field: tuple[Face, ...] = ()
        self.mp_total = 0
        self.ready_mp: tuple[int, ...] = ()
        """The icons of the ready MP Field cards, which differ in no other way."""
        self.token = 0
        """1 while the player holds the MP card."""
        self.resolving: Face | None = None
        """The card being used, or flipped as Life."""
        self.played: tuple[Face, ...] = ()
        """Every card that the player has played."""
        self.discounts: tuple[tuple[Cards, int], ...] = ()
        """Each is for the next such card played this turn."""
        self.delayed: tuple[Pending, ...] = ()
        """These fire once, as this player's next turn starts."""

        self.main: tuple[Piece, ...] = ()
        self.support: tuple[Piece, ...] = ()
        self.equipment: tuple[Piece, ...] = ()
        self.in_play: tuple[Face, ...] = ()
        """The cards of those three fields."""
        self.watchers: tuple[Piece, ...] = ()
        """The pieces whose triggers, Declare abilities or bans are in force."""
        self.partner = Piece(deck.partner, self, 0)
        self.place(self.partner, PARTNER)

    def field(self, zone: Zone) -> tuple[Piece, ...]:
        return self.main if zone is MAIN else self.support if zone is SUPPORT else self.equipment

    def pieces(self) -> tuple[Piece, ...]:
        return self.main + self.support + self.equipment

    def characters(self) -> list[Piece]:
        return [piece for piece in self.main + self.support if piece.card.is_character]

    def place(self, piece: Piece, zone: Zone) -> None:
        piece.zone, card = zone, piece.card
        if zone is not PARTNER:
            self._set_field(zone, (*self.field(zone), piece))
            self.in_play += (card,)
        if zone is not SUPPORT or card.works_in_support:
            if card.watches:
                self.watchers += (piece,)
            if card.auras:
                self.game.auras += (piece,)
            if card.pricing:
                self.game.pricing += (piece,)

    def lift(self, piece: Piece) -> None:
        """Take a piece out of its field, and out of any duel."""
        game, card = self.game, piece.card
        self._set_field(piece.zone, without(self.field(piece.zone), piece))
        self.in_play = without(self.in_play, card)
        if piece.in_force:
            if card.watches:
                self.watchers = without(self.watchers, piece)
            if card.auras:
                game.auras = without(game.auras, piece)
            if card.pricing:
                game.pricing = without(game.pricing, piece)
        piece.zone = GONE
        duel = game.duel
        if duel and duel.target is piece:
            duel.target = None
        elif duel and piece in duel.attackers:
            duel.attackers = without(duel.attackers, piece)

    def _set_field(self, zone: Zone, pieces: tuple[Piece, ...]) -> None:
        if zone is MAIN:
            self.main = pieces
        elif zone is SUPPORT:
            self.support = pieces
        else:
            self.equipment = pieces

    @property
    def mp(self) -> int:
        """Ready MP, without the MP card."""
        return sum(self.ready_mp)

    def price(self, card: Face) -> int:
        """What a card in this player's hand costs now."""
        price = card.cost
        if not (card.discounts or self.discounts or self.game.pricing):
            return price
        for discount in card.discounts:
            price -= discount.amount(self)
        for cards, amount in self.discounts:
            if cards.fits(card, self):
                price -= amount
        for piece in self.game.pricing:
            for change in piece.card.pricing:
                price += change.amount(piece, card, self)
        return price if price > 0 else 0

    def forbids(self, card: Face) -> bool:
        for piece in self.watchers:
            for ban in piece.card.bans:
                if ban.applies(piece, card):
                    return True
        return False


class Game(GameState):
    def __init__(
        self, seats: Sequence[Seat], decks: Sequence[Deck], seed: int | str, first: int, max_turns: int
    ) -> None:
        super().__init__(seats, seed, max_turns)
        self.in_end_phase = False
        self.duel: Duel | None = None
        self.pending: tuple[Pending, ...] = ()
        self.modifiers: tuple[Modifier, ...] = ()
        self.modified = False
        """Whether any piece may differ from its printed card."""
        self.auras: tuple[Piece, ...] = ()
        self.pricing: tuple[Piece, ...] = ()
        """The pieces of both sides that have such abilities in force, since either's can reach the other's cards."""
        self.used_this_turn: tuple[tuple[Piece, Ability], ...] = ()
        self.used_this_game: tuple[tuple[Piece, Ability], ...] = ()
        """The abilities that are limited to once a turn, or once a game, and have been used."""
        one, other = Side(self, 0, decks[0]), Side(self, 1, decks[1])
        one.opponent, other.opponent = other, one
        self.sides = one, other
        self.active = self.sides[first]

    def refresh(self) -> bool:
        """Bring every piece's AP, DP, cost and keywords up to date. False if they are all simply as printed."""
        if self.modified:
            one, other = self.sides
            for piece in one.main + one.support + other.main + other.support:
                card = piece.card
                piece.ap, piece.dp, piece.cost, piece.keywords = card.ap, card.dp, card.cost, card.keywords
        self.modified = bool(self.auras or self.modifiers)
        if not self.modified:
            return False
        changes = [change for change in self.modifiers if change.piece.zone is not GONE]
        for source in self.auras:
            for aura in source.card.auras:
                changes += aura.modifiers(source)
        for piece, _, ap, dp, cost, keyword in changes:
            piece.ap += ap
            piece.dp += dp
            piece.cost += cost
            if keyword:
                piece.keywords |= {keyword}
        for change in changes:
            piece = change.piece
            if piece.ap < 0:
                piece.ap = 0
            if piece.cost < 0:
                piece.cost = 0
        return True

    def expire(self, turn: int) -> bool:
        """End the changes that last until then; 0 ends only the duel's. False if there were none."""
        before = self.modifiers
        if before:
            self.modifiers = tuple([modifier for modifier in before if modifier.last_turn > turn])
        return len(self.modifiers) < len(before)
