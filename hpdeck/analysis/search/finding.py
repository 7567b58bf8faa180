"""Finding cards, and gathering what there is to say about one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, Literal, overload

from hpdeck.analysis.search.catalogue import Catalogue
from hpdeck.analysis.search.fields import build_fields, lesson_types, number_in_set
from hpdeck.analysis.search.likeness import likeness
from hpdeck.analysis.search.parser import as_phrase, parse_query
from hpdeck.cards.games import game_named, game_of
from hpdeck.cards.model import Card, CardSet, CardT, MovicCard, Printing, WizardsCard
from hpdeck.cards.names import find_card, nearest, normalise
from hpdeck.cards.pool import Pool
from hpdeck.engine.rulebook import CardText, rulebook
from hpdeck.errors import UsageError
from hpdeck.legality.collection import CollectionChoice, load_collection
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import FormatChoice, Status, bundled_formats, load_format
from hpdeck.wording import listed

_REPLACEMENTS_SHOWN = 20
_RARITIES = (
    *("Lesson", "Common", "Uncommon", "Rare", "Foil Premium", "Holo Portrait Premium"),
    *("ST", "Pt", "N", "R", "SR", "UR", "Pt★", "R★", "SR★", "SR★★"),
)


@dataclass(frozen=True)
class CardProfile(Generic[CardT]):
    card: CardT
    abilities: CardText
    legality: dict[str, Status]
    """In each bundled format of its game, and in the one asked for."""
    status: Status
    """In the format asked for, else in its game's usual one."""
    printings: tuple[tuple[CardSet, Printing], ...]
    same_person: tuple[CardT, ...]
    """The other cards that cannot be in play beside it, by the Unique rule."""
    on: date

    @property
    def text(self) -> str:
        """In our own words, one ability a line."""
        return self.abilities.text

    @property
    def modelled(self) -> bool:
        return self.abilities.modelled

    @property
    def missing(self) -> str | None:
        """What test games leave out of the card."""
        return self.abilities.missing

    @property
    def does(self) -> tuple[str, ...]:
        """Its roles, as `does:` finds them."""
        return rulebook(self.card.game).roles(self.card).does

    @property
    def deals(self) -> int | None:
        return rulebook(self.card.game).roles(self.card).deals


@dataclass(frozen=True)
class SearchResult(Generic[CardT]):
    meaning: str
    """The query in words, as it was understood; empty when it asks nothing."""
    found: tuple[CardProfile[CardT], ...]
    total: int
    """How many cards fit, before the limit."""
    suggestions: tuple[CardT, ...]
    """The nearest names, when a query with a name finds nothing."""
    rephrased: str | None
    """The query with quotes, when it looks like a phrase that has lost them."""
    warnings: tuple[str, ...]
    """What could not be searched, or sorted by."""

    def __iter__(self) -> Iterator[CardT]:
        return (profile.card for profile in self.found)

    def __len__(self) -> int:
        return len(self.found)


SortKey = Callable[[Catalogue, Card, Printing], object]
"""What to order by; None sorts last."""


def _by_stat(name: str) -> SortKey:
    return lambda _, card, __: getattr(card, name, None)


def _by_set(catalogue: Catalogue, card: Card, printing: Printing) -> object:
    sets = [(game, code) for game, pool in catalogue.pools.items() for code in pool.sets]
    return sets.index((card.game, printing.set)), not printing.number[:1].isdigit(), number_in_set(printing) or 0


SORT_KEYS: dict[str, SortKey] = {
    "name": lambda _, card, __: normalise(card.shown_name),
    "type": lambda _, card, __: card.types,
    "lesson": lambda _, card, __: lesson_types(card) or None,
    "set": _by_set,
    "number": lambda _, __, printing: number_in_set(printing),
    "rarity": lambda _, __, printing: _RARITIES.index(printing.rarity) if printing.rarity in _RARITIES else None,
    **{stat: _by_stat(stat) for stat in ("cost", "damage", "health", "ap", "dp", "mp")},
}


@overload
def search(
    query: str | Sequence[str],
    *,
    game: Literal["wizards"],
    sort: str = ...,
    reverse: bool = ...,
    limit: int | None = ...,
    on: date | str | None = ...,
    format: FormatChoice | None = ...,
    collection: CollectionChoice | None = ...,
) -> SearchResult[WizardsCard]: ...
@overload
def search(
    query: str | Sequence[str],
    *,
    game: Literal["movic"],
    sort: str = ...,
    reverse: bool = ...,
    limit: int | None = ...,
    on: date | str | None = ...,
    format: FormatChoice | None = ...,
    collection: CollectionChoice | None = ...,
) -> SearchResult[MovicCard]: ...
@overload
def search(
    query: str | Sequence[str],
    *,
    game: str | None = ...,
    sort: str = ...,
    reverse: bool = ...,
    limit: int | None = ...,
    on: date | str | None = ...,
    format: FormatChoice | None = ...,
    collection: CollectionChoice | None = ...,
) -> SearchResult: ...
def search(
    query: str | Sequence[str],
    *,
    game: str | None = None,
    sort: str = "name",
    reverse: bool = False,
    limit: int | None = None,
    on: date | str | None = None,
    format: FormatChoice | None = None,
    collection: CollectionChoice | None = None,
) -> SearchResult:
    """The cards that fit a query, from one game or both. `on` is the day for bans and formats.

    `format` keeps to what it lets a deck hold, and `collection` to what is owned. With `like:`, the
    limit is 20 by default and keeps the nearest cards, which come first unless `sort` is other than by name.

    The query may be given as a shell's words. Raises QueryError, which points at the spot.
    """
    if limit is not None and limit < 0:
        raise UsageError(f"the limit cannot be negative, and is {limit}")
    catalogue = _catalogue(on, format, game)
    words = [query] if isinstance(query, str) else query
    phrased = " ".join(as_phrase(word, catalogue) for word in words)
    # A lone word is the whole query, quoted as one, so its spaces are ANDs.
    text = words[0] if len(words) == 1 else phrased
    parsed = parse_query(text, catalogue)
    cards = catalogue.cards if game is None else list(catalogue.pools[game_named(game).key])
    if catalogue.chosen:
        left_out = ("not in format",) if "banned" in str(parsed) else ("not in format", "banned")
        cards = [card for card in cards if catalogue.status(card, catalogue.chosen) not in left_out]
    if collection is not None:
        cards = list(filter(load_collection(collection).has, cards))
    hits = {card: printings for card in cards if (printings := parsed.select(card, card.printings))}
    name = " ".join(parsed.sought_names)
    if not hits:
        catalogue.note_if_japanese(name)
    ordered, unsorted = _ordered(catalogue, hits, sort, reverse)
    if catalogue.models:
        by_name = _ordered(catalogue, hits, "name", False)[0]
        closest = sorted(by_name, key=lambda card: -max(likeness(catalogue, each, card) for each in catalogue.models))
        closest = closest[: _REPLACEMENTS_SHOWN if limit is None else limit]
        ordered = closest[:: -1 if reverse else 1] if sort == "name" else [card for card in ordered if card in closest]
    return SearchResult(
        meaning=str(parsed),
        found=tuple(_profile(catalogue, card) for card in ordered[:limit]),
        total=len(hits),
        suggestions=tuple(nearest(name, game)) if name and not hits else (),
        rephrased=phrased if phrased != text else None,
        warnings=(*sorted(catalogue.caveats), *unsorted),
    )


@overload
def card_profile(
    name: str, *, game: Literal["wizards"], on: date | str | None = ..., format: FormatChoice | None = ...
) -> CardProfile[WizardsCard]: ...
@overload
def card_profile(
    name: str, *, game: Literal["movic"], on: date | str | None = ..., format: FormatChoice | None = ...
) -> CardProfile[MovicCard]: ...
@overload
def card_profile(
    name: str, *, game: str | None = ..., on: date | str | None = ..., format: FormatChoice | None = ...
) -> CardProfile: ...
def card_profile(
    name: str, *, game: str | None = None, on: date | str | None = None, format: FormatChoice | None = None
) -> CardProfile:
    """One card in full, by its name or its Movic number."""
    catalogue = _catalogue(on, format, game)
    return _profile(catalogue, find_card(name, game=catalogue.game))


def _catalogue(on: date | str | None, format: FormatChoice | None, game: str | None) -> Catalogue:
    chosen = None if format is None else load_format(format)
    if chosen and game and game_named(game).key != chosen.game:
        raise UsageError(f"{chosen.label} is a format of {chosen.game}, not of {game}")
    return Catalogue(parse_date(on), chosen, game)


def _ordered(
    catalogue: Catalogue, hits: dict[Card, Sequence[Printing]], sort: str, reverse: bool
) -> tuple[list[Card], list[str]]:
    """The cards, and a warning if none of them has what they were to be sorted by."""
    field = build_fields(catalogue).get(sort.strip().casefold())
    if field is None or field.name not in SORT_KEYS:
        raise UsageError(f"cannot sort by {sort!r}: use {listed(SORT_KEYS, 'or')}")
    keys: dict[Card, Any] = {card: SORT_KEYS[field.name](catalogue, card, hits[card][0]) for card in hits}
    by_name = sorted(hits, key=lambda card: (normalise(card.shown_name), card.id))
    keyed = sorted((card for card in by_name if keys[card] is not None), key=keys.__getitem__, reverse=reverse)
    warnings = [f"no card found has a value for {field.name}, so they are sorted by name"] if hits and not keyed else []
    return keyed + [card for card in by_name if keys[card] is None], warnings


def _profile(catalogue: Catalogue, card: Card) -> CardProfile:
    pool = catalogue.pools[card.game]
    formats = [
        format for format in (*bundled_formats().values(), catalogue.chosen) if format and format.game == card.game
    ]
    return CardProfile(
        card=card,
        abilities=catalogue.text(card),
        legality={format.name: catalogue.status(card, format) for format in formats},
        status=catalogue.status(card),
        printings=tuple((pool.sets[printing.set], printing) for printing in card.printings),
        same_person=_same_person(card, pool),
        on=catalogue.day,
    )


def _same_person(card: Card, pool: Pool) -> tuple[Card, ...]:
    persons_of = game_of(card).persons
    if not (persons := set(persons_of(card))):
        return ()
    return tuple(other for other in pool if other is not card and not persons.isdisjoint(persons_of(other)))
