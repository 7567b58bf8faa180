"""Everything that both players can see. No hidden card can be reached from here, so a view may hand it all out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from hpdeck.engine.movic.spec import Spec
from hpdeck.engine.movic.terms import (
    BLANK,
    CHARGE,
    FORBIDDING,
    GONE,
    HASTE,
    MAIN,
    PARTNER,
    PRICING,
    SPARES_PARTNERS,
    STATS,
    SUPPORT,
    SUPPORTER,
    Hook,
    Keyword,
    Moment,
    Zone,
)
from hpdeck.wording import grouped, listed

if TYPE_CHECKING:
    from hpdeck.engine.movic.abilities.kinds import Ability, Declare, Trigger
    from hpdeck.engine.movic.abilities.selectors import Cards
    from hpdeck.engine.movic.abilities.statics import Aura, Pricing


class Piece:
    """A card in play. It lasts through moves between Main and Support; a card that leaves and returns is a new one."""

    __slots__ = (
        *("card", "side", "zone", "rested", "ap", "dp", "cost", "keywords"),
        *("entered", "attacked", "barred", "host", "in_force"),
    )

    def __init__(self, card: Spec, side: Side, entered: int) -> None:
        self.card = card
        self.side = side
        self.zone = GONE
        self.rested = False
        self.ap = card.ap
        self.dp = card.dp
        self.cost = card.cost
        self.keywords = card.keywords
        self.entered = entered
        self.attacked = 0
        """The last turn on which it attacked."""
        self.barred = 0
        """A turn on which it may not attack again."""
        self.host: Piece | None = None
        self.in_force = False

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
        items = grouped(item.card.name for item in self.side.equipment if item.host is self)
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


class Duel:
    __slots__ = ("attackers", "target", "block_settled")

    def __init__(self, attackers: Sequence[Piece]) -> None:
        self.attackers = list(attackers)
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
    """One player's face-up cards."""

    foe: Side

    def __init__(self, board: Board, seat: int, name: str, partner: Spec) -> None:
        self.board = board
        self.seat = seat
        self.name = name
        self.is_goldfish = partner.type == BLANK
        self.main: list[Piece] = []
        self.support: list[Piece] = []
        self.equipment: list[Piece] = []
        self._in_play: list[Spec] = []
        self.discard: list[Spec] = []
        self.mp_field: list[Spec] = []
        self.mp_total = 0
        self.ready_mp: list[int] = []
        """The icons of the ready MP Field cards, which differ in no other way."""
        self.token = 0
        """1 while the player holds the MP card."""
        self.resolving: Spec | None = None
        """The card being used, or flipped as Life."""
        self.top_of_deck: Spec | None = None
        """Set only while that card is face up."""
        self.in_force: defaultdict[Hook, list[tuple[Piece, Any]]] = defaultdict(list)
        self.in_force[PRICING] = board.pricing
        self.in_force[STATS] = board.auras
        self.used: dict[tuple[Piece, Ability], int] = {}
        """The turn on which each limited ability was last used."""
        self.discounts: list[tuple[Cards, int]] = []
        """Each is for the next such card played this turn."""
        self.delayed: list[tuple[Piece, Trigger]] = []
        """These fire once, as this player's next turn starts."""
        self.partner = Piece(partner, self, 0)
        self.place(self.partner, PARTNER)

    def field(self, zone: Zone) -> list[Piece]:
        return self.main if zone is MAIN else self.support if zone is SUPPORT else self.equipment

    def pieces(self) -> list[Piece]:
        return self.main + self.support + self.equipment

    def characters(self) -> list[Piece]:
        return self.main + [piece for piece in self.support if piece.card.is_character]

    def controls(self, card: Spec) -> bool:
        return card in self._in_play

    def place(self, piece: Piece, zone: Zone) -> None:
        piece.zone = zone
        if zone is not PARTNER:
            self.field(zone).append(piece)
            self._in_play.append(piece.card)
        card = piece.card
        piece.in_force = zone is not SUPPORT or not card.is_character or SUPPORTER in card.keywords
        if piece.in_force:
            for hook, ability in card.hooked:
                self.in_force[hook].append((piece, ability))

    def lift(self, piece: Piece) -> None:
        """Take a piece out of its field, and out of any duel."""
        self.field(piece.zone).remove(piece)
        self._in_play.remove(piece.card)
        if piece.in_force:
            for hook, ability in piece.card.hooked:
                self.in_force[hook].remove((piece, ability))
        piece.zone = GONE
        piece.in_force = False
        duel = self.board.duel
        if duel and duel.target is piece:
            duel.target = None
        elif duel and piece in duel.attackers:
            duel.attackers.remove(piece)

    @property
    def mp(self) -> int:
        """Ready MP, without the MP card."""
        return sum(self.ready_mp)

    def price(self, card: Spec) -> int:
        """What a card in this player's hand costs now."""
        price = card.cost
        if not (card.discounts or self.discounts or self.board.pricing):
            return price
        for discount in card.discounts:
            price -= discount.amount(self)
        for cards, amount in self.discounts:
            if cards.fits(card, self):
                price -= amount
        for piece, change in self.board.pricing:
            price += change.amount(piece, card, self)
        return price if price > 0 else 0

    def declares(self, moment: Moment) -> list[Declare]:
        """The abilities in force for that moment, without those that are spent for the game."""
        return [ability for piece, ability in self.in_force[moment] if not ability.spent(piece)]

    def forbids(self, card: Spec) -> bool:
        return any(ban.applies(piece, card) for piece, ban in self.in_force[FORBIDDING])


class Board:
    def __init__(self, names: Sequence[str], partners: Sequence[Spec], first: int) -> None:
        self.turn = 0
        """Counts both players' turns."""
        self.ending = False
        """Whether the turn has reached its End phase."""
        self.duel: Duel | None = None
        self.modifiers: list[Modifier] = []
        self.auras: list[tuple[Piece, Aura]] = []
        self.pricing: list[tuple[Piece, Pricing]] = []
        """Both sides index these two kinds in the same lists, since either side's can reach the other's cards."""
        self.modified = False
        """Whether any piece may differ from its printed card."""
        self.sides = one, other = Side(self, 0, names[0], partners[0]), Side(self, 1, names[1], partners[1])
        one.foe, other.foe = other, one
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
        changes = self.modifiers + [change for source, aura in self.auras for change in aura.modifiers(source)]
        for piece, _, ap, dp, cost, keyword in changes:
            piece.ap += ap
            piece.dp += dp
            piece.cost += cost
            if keyword:
                piece.keywords |= {keyword}
        for change in changes:
            change.piece.ap = max(0, change.piece.ap)
            change.piece.cost = max(0, change.piece.cost)
        return True

    def expire(self, turn: int) -> bool:
        """End the changes that last until then; 0 ends only the duel's. False if there were none."""
        before = self.modifiers
        if before:
            self.modifiers = [modifier for modifier in before if modifier.last_turn > turn]
        return len(self.modifiers) < len(before)
