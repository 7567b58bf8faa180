"""What a main deck is made of, whether it can pay for its cards, and how its opening hands fall."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import Any, Generic

from hpdeck.analysis.draws.counting import distribution
from hpdeck.analysis.draws.pile import DrawPile
from hpdeck.analysis.search.fields import lesson_types
from hpdeck.cards.games import OwnCard
from hpdeck.cards.model import LESSON_TYPES, Card, GameKey, LessonType, MovicCard, WizardsCard
from hpdeck.decks.deck import Deck
from hpdeck.errors import UsageError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import FormatChoice, format_for
from hpdeck.wording import listed


@dataclass(frozen=True)
class Supply:
    """One thing that cards are paid with, against the cards that need it."""

    name: str
    needed_by: int
    """Copies of the cards that need it."""
    top_cost: int | None
    sources: int
    """Copies in the main deck that give it, or fetch a Lesson that does."""
    basic_sources: int
    """Those of them that are laid down for nothing: Lessons, or cards with an MP icon."""
    fetching: int
    """Those of the Lessons that fetch it, and give none themselves."""
    amount: int
    """What all the sources and the leader give between them."""
    from_leader: int
    opening_chance: Fraction
    """Of starting with it: from the leader, or a basic source in the first hand."""


@dataclass(frozen=True)
class OpeningHand:
    """The chance of 0, 1, 2 ... Lessons or MP icons."""

    first: tuple[Fraction, ...]
    keep: tuple[int, int]
    """The fewest and the most with which a first hand is kept."""
    mulligan_chance: Fraction | None
    after_mulligan: tuple[Fraction, ...] | None
    """Both None in a format with no mulligan."""


@dataclass(frozen=True)
class DeckStats:
    game: GameKey
    name: str | None
    format: str
    size: int
    leader: Card | None
    curve: dict[int, int]
    """Cost -> copies."""
    no_cost: int
    types: dict[str, int]
    """A card with two types counts under both."""
    family: str
    """What else the deck is divided by: `Lesson` or `Tag`."""
    families: dict[str, int]
    supplies: tuple[Supply, ...]
    resource_cards: int
    opening: OpeningHand
    warnings: tuple[str, ...]

    @property
    def average_cost(self) -> Fraction | None:
        costed = sum(self.curve.values())
        return Fraction(sum(cost * copies for cost, copies in self.curve.items()), costed) if costed else None


class _Economy(ABC, Generic[OwnCard]):
    """How one game pays for cards."""

    family: str
    keep: tuple[int, int]

    @abstractmethod
    def families(self, card: OwnCard, pile: DrawPile) -> Iterable[str]: ...

    @abstractmethod
    def supplies(self, pile: DrawPile, leader: Card | None) -> list[Supply]:
        """The total first, then any kinds of it."""

    def warnings(self, pile: DrawPile) -> list[str]:
        return []


class _Power(_Economy[WizardsCard]):
    family = "Lesson"
    keep = (2, 5)

    def families(self, card: WizardsCard, pile: DrawPile) -> Iterable[str]:
        return lesson_types(card) or self._fetched(card, pile)

    def _fetched(self, card: WizardsCard, pile: DrawPile) -> list[LessonType]:
        """The types that the card can fetch, of those that this deck has a Lesson of."""
        lessons = filter(pile.game.is_resource, pile.copies) if card.fetches else ()
        held = {kind for lesson in lessons for kind in lesson_types(lesson)}
        return [kind for kind in card.fetches if kind in held]

    def warnings(self, pile: DrawPile) -> list[str]:
        cards: Iterable[Any] = pile.copies
        idle = (card for card in cards if card.fetches and not self._fetched(card, pile))
        return [f"{card.name} can fetch nothing: the deck has no {listed(card.fetches, 'or')} Lesson" for card in idle]

    def supplies(self, pile: DrawPile, leader: Card | None) -> list[Supply]:
        def supply(name: str, lessons: tuple[str, ...], fetches: Callable[[WizardsCard], bool]) -> Supply:
            return _supply(
                name,
                pile,
                leader,
                needs=lambda card: card.lesson in lessons,
                gives=lambda card: sum(power.amount for power in card.provides if power.lesson in lessons),
                fetches=fetches,
            )

        def of_type(lesson: LessonType) -> Supply:
            return supply(lesson, (lesson,), lambda card: lesson in self._fetched(card, pile))

        # Every Lesson counts in the total, as it does in the opening hand.
        total = supply("Power", LESSON_TYPES, pile.game.is_resource)
        return [total, *(kind for kind in map(of_type, LESSON_TYPES) if kind.needed_by or kind.amount)]


class _MagicPoints(_Economy[MovicCard]):
    family = "Tag"
    keep = (3, 7)

    def families(self, card: MovicCard, pile: DrawPile) -> Iterable[str]:
        return card.keywords

    def supplies(self, pile: DrawPile, leader: Card | None) -> list[Supply]:
        return [_supply("MP", pile, None, needs=lambda card: bool(card.cost), gives=lambda card: card.mp or 0)]


_ECONOMIES: dict[GameKey, _Economy] = {"wizards": _Power(), "movic": _MagicPoints()}


def deck_stats(
    deck: Deck,
    *,
    keep: tuple[int, int] | None = None,
    format: FormatChoice | None = None,
    on: date | str | None = None,
) -> DeckStats:
    """`keep` is the fewest and the most Lessons or MP icons with which a first hand is kept."""
    pile, economy = DrawPile(deck), _ECONOMIES[deck.game]
    keep = keep or economy.keep
    if not 0 <= keep[0] <= keep[1] <= pile.game.opening_hand:
        raise UsageError(f"hands to keep must be a range within 0-{pile.game.opening_hand}, not {keep[0]}-{keep[1]}")
    chosen = format_for(deck, format)
    curve: Counter[int] = Counter()
    for card, copies in pile.copies.items():
        if card.cost is not None:
            curve[card.cost] += copies
    resource_cards = _copies(pile, pile.game.is_resource)
    supplies = economy.supplies(pile, deck.leader)
    return DeckStats(
        game=deck.game,
        name=deck.name,
        format=chosen.name,
        size=pile.size,
        leader=deck.leader,
        curve=dict(sorted(curve.items())),
        no_cost=_copies(pile, lambda card: card.cost is None),
        types=_tally(pile, lambda card: card.types),
        family=economy.family,
        families=_tally(pile, lambda card: economy.families(card, pile)),
        supplies=tuple(supplies),
        resource_cards=resource_cards,
        opening=_opening(pile, resource_cards, keep, mulligan=chosen.on(parse_date(on)).mulligan),
        warnings=(*pile.warnings(), *economy.warnings(pile), *_shortages(supplies)),
    )


def _copies(pile: DrawPile, fits: Callable[[Card], object]) -> int:
    return sum(copies for card, copies in pile.copies.items() if fits(card))


def _tally(pile: DrawPile, kinds: Callable[[Card], Iterable[str]]) -> dict[str, int]:
    return dict(Counter(kind for card, n in pile.copies.items() for kind in [*kinds(card)] * n).most_common())


def _supply(
    name: str,
    pile: DrawPile,
    leader: Card | None,
    needs: Callable[[Any], bool],
    gives: Callable[[Any], int],
    fetches: Callable[[Any], bool] = lambda card: False,
) -> Supply:
    costs = {card: card.cost for card in pile.copies if card.cost is not None and needs(card)}
    fetching = _copies(pile, lambda card: fetches(card) and not gives(card))
    basic = fetching + _copies(pile, lambda card: gives(card) and pile.game.is_resource(card))
    from_leader = gives(leader) if leader else 0
    return Supply(
        name=name,
        needed_by=_copies(pile, costs.__contains__),
        top_cost=max(costs.values(), default=None),
        sources=fetching + _copies(pile, gives),
        basic_sources=basic,
        fetching=fetching,
        amount=from_leader + sum(gives(card) * copies for card, copies in pile.copies.items()),
        from_leader=from_leader,
        opening_chance=Fraction(1) if from_leader else 1 - distribution(pile.size, basic, pile.opening)[0],
    )


def _shortages(supplies: list[Supply]) -> list[str]:
    total, *kinds = supplies
    shortages = [f"nothing gives {kind.name} {total.name}, which the deck needs" for kind in kinds if not kind.amount]
    if total.top_cost is not None and total.top_cost > total.amount:
        shortages.append(f"the top cost is {total.top_cost}, and the whole deck gives {total.amount} {total.name}")
    return shortages


def _opening(pile: DrawPile, resource_cards: int, keep: tuple[int, int], *, mulligan: bool) -> OpeningHand:
    first = tuple(distribution(pile.size, resource_cards, pile.opening))
    if not mulligan:
        return OpeningHand(first, keep, None, None)
    # The hand is shuffled back before the new one is drawn, so the second falls just as the first does.
    kept = [chance if keep[0] <= count <= keep[1] else Fraction(0) for count, chance in enumerate(first)]
    redraw = 1 - sum(kept, Fraction(0))
    return OpeningHand(
        first, keep, redraw, tuple(stay + redraw * again for stay, again in zip(kept, first, strict=True))
    )
