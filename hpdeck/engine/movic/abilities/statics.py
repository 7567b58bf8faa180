"""Abilities that never resolve: they are simply in force."""

from hpdeck.engine.movic.abilities.conditions import Condition
from hpdeck.engine.movic.abilities.field_effects import stat_change
from hpdeck.engine.movic.abilities.kinds import Ability
from hpdeck.engine.movic.abilities.selectors import Cards, Group, Selector
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.profile import HITS_ENEMIES, WINS_DUELS
from hpdeck.engine.movic.state import Modifier, Piece, Side
from hpdeck.engine.movic.terms import CHARGE, COUNTERATTACK, SPARES_PARTNERS, Keyword
from hpdeck.wording import capitalised


def _always(*clauses: str) -> str:
    return f"Always: {capitalised(', '.join(clauses))}."


class Has(Ability):
    def __init__(self, keyword: Keyword) -> None:
        self.keyword = keyword

    def text(self) -> str:
        return f"{self.keyword}."

    def install(self, card: Face) -> None:
        card.keywords |= {self.keyword}
        if self.keyword in (CHARGE, COUNTERATTACK, SPARES_PARTNERS):
            card.profile.against_opponent("it is made for duels between Characters")


class Undefined(Ability):
    """A printed keyword whose rules are not known."""

    def __init__(self, keyword: str, detail: str = "") -> None:
        self.keyword = keyword
        self.detail = detail
        self.missing = f"{keyword} has no known definition, so the card plays without it"

    def text(self) -> str:
        return f"{self.keyword}{self.detail and f' ({self.detail})'}. [Not modelled]"

    def install(self, card: Face) -> None:
        """There is nothing to play."""


class Aura(Ability):
    def __init__(self, selector: Selector, ap: int, dp: int, *conditions: Condition) -> None:
        self.selector = selector
        self.ap = ap
        self.dp = dp
        self.conditions = conditions

    def modifiers(self, source: Piece) -> list[Modifier]:
        side = source.side
        for condition in self.conditions:
            if not condition.holds(side, source):
                return []
        return [Modifier(piece, 0, self.ap, self.dp) for piece in self.selector.candidates(side, source)]

    def text(self) -> str:
        change = f"{self.selector.text()} gets {stat_change(self.ap, self.dp)}"
        return _always(*(condition.text() for condition in self.conditions), change)

    def install(self, card: Face) -> None:
        card.auras.append(self)
        card.profile.against_opponent(WINS_DUELS)


class CheaperInHand(Ability):
    """Cheaper if the group has a card or, with `each`, for every card in it."""

    def __init__(self, by: int, group: Group, *, each: bool = False) -> None:
        self.by = by
        self.group = group
        self.each = each

    def amount(self, side: Side) -> int:
        found = len(self.group.pieces(side))
        return self.by * (found if self.each else min(found, 1))

    def text(self) -> str:
        reason = f"for {self.group.some('each')}" if self.each else f"if {self.group.present()}"
        return f"This costs {self.by} less to play {reason}."

    def install(self, card: Face) -> None:
        card.discounts.append(self)


class Pricing(Ability):
    """A change to what cards in hand cost."""

    def __init__(self, cards: Cards, change: int, *, both_players: bool = False) -> None:
        self.cards = cards
        self.change = change
        self.both_players = both_players

    def amount(self, source: Piece, card: Face, holder: Side) -> int:
        applies = (self.both_players or holder is source.side) and self.cards.fits(card, source.side)
        return self.change if applies else 0

    def text(self) -> str:
        cards = self.cards.noun(plural=True)
        change = f"{abs(self.change)} {'more' if self.change > 0 else 'less'}"
        return _always(f"{cards} cost {'both players' if self.both_players else 'you'} {change} to play")

    def install(self, card: Face) -> None:
        card.pricing.append(self)
        if self.change > 0:
            card.profile.against_opponent(HITS_ENEMIES)


class Forbid(Ability):
    def __init__(self, cards: Cards, condition: Condition) -> None:
        self.cards = cards
        self.condition = condition

    def applies(self, source: Piece, card: Face) -> bool:
        return self.cards.fits(card, source.side) and self.condition.holds(source.side, source)

    def text(self) -> str:
        return _always(self.condition.text(), f"you cannot play {self.cards.noun(plural=True)}")

    def install(self, card: Face) -> None:
        card.bans.append(self)
