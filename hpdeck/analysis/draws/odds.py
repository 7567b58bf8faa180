"""The exact chance of drawing cards that fit a query, or several queries at once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from hpdeck.analysis.draws.counting import chances_of_all
from hpdeck.analysis.draws.pile import DrawPile, check_turn
from hpdeck.analysis.search.catalogue import Catalogue
from hpdeck.analysis.search.parser import parse_query
from hpdeck.analysis.search.query import Query
from hpdeck.cards.model import Card, GameKey
from hpdeck.cards.names import nearest, normalise
from hpdeck.decks.deck import Deck, Zone
from hpdeck.errors import UsageError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import FormatChoice, format_for
from hpdeck.limits import MAX_COMBO_QUERIES, MAX_DECK_CARDS
from hpdeck.wording import counted, listed

_FEWEST_TURNS_SHOWN = 10


@dataclass(frozen=True)
class Need:
    query: str
    meaning: str
    """The query in words, as it was understood."""
    at_least: int
    cards: dict[Card, int]
    """The main deck's cards that fit, with their copies."""

    @property
    def copies(self) -> int:
        return sum(self.cards.values())


class TurnOdds(NamedTuple):
    turn: int
    seen: int
    """Cards drawn so far, the opening hand included."""
    probability: Fraction
    """Of meeting every need."""
    each: tuple[Fraction, ...]
    """Of meeting each need, whatever the others do."""


@dataclass(frozen=True)
class Odds:
    game: GameKey
    deck_size: int
    needs: tuple[Need, ...]
    distinct: bool
    by_turn: int
    turns: tuple[TurnOdds, ...]
    """From turn 0, the opening hand, to `by_turn` or further."""
    warnings: tuple[str, ...]

    @property
    def probability(self) -> Fraction:
        return self.turns[self.by_turn].probability

    @property
    def shared(self) -> list[Card]:
        """The cards that fit more than one query."""
        return [card for card, fits in Counter(card for need in self.needs for card in need.cards).items() if fits > 1]


def odds(
    deck: Deck,
    *queries: str,
    at_least: int | Sequence[int] = 1,
    by_turn: int = 0,
    distinct: bool = False,
    format: FormatChoice | None = None,
    on: date | str | None = None,
) -> Odds:
    """The chance of having drawn `at_least` cards for every query, with no mulligan and no extra draws.

    `at_least` is one number for all the queries, or one for each. A card that fits several counts for each of them,
    or with `distinct` for any one.
    """
    wanted = _wanted(at_least, len(queries))
    pile = DrawPile(deck)
    check_turn(by_turn)
    seen = [pile.seen_by(turn) for turn in range(max(by_turn, _FEWEST_TURNS_SHOWN) + 1)]
    catalogue = Catalogue(parse_date(on), format_for(deck, format))
    needs, warnings = [], pile.warnings()
    for text, count in zip(queries, wanted, strict=True):
        query = parse_query(text, catalogue)
        need = Need(text, str(query), count, {card: n for card, n in pile.copies.items() if query.matches(card)})
        needs.append(need)
        if need.copies < max(count, 1):
            warnings.append(_shortfall(need, query, deck))
    warnings += sorted(catalogue.caveats)
    if len(queries) > 1 and (split := _card_named(" ".join(queries), pile)):
        warnings.append(f"these words are read as a combo; to ask for {split.shown_name}, put the name in quotes")

    together = _chances(pile, needs, seen[-1], distinct)
    alone = [_chances(pile, [need], seen[-1], distinct) for need in needs]
    turns = [TurnOdds(turn, n, together[n], tuple(chances[n] for chances in alone)) for turn, n in enumerate(seen)]
    return Odds(deck.game, pile.size, tuple(needs), distinct, by_turn, tuple(turns), tuple(warnings))


def _wanted(at_least: int | Sequence[int], queries: int) -> list[int]:
    if not 1 <= queries <= MAX_COMBO_QUERIES:
        raise UsageError(f"give from 1 to {MAX_COMBO_QUERIES} queries, not {queries}")
    wanted = [at_least] if isinstance(at_least, int) else list(at_least)
    if len(wanted) not in (1, queries):
        raise UsageError(
            f"--at-least is given {len(wanted)} times for {counted(queries, 'query', 'queries')}: "
            "give it once for all, or once for each"
        )
    if not all(0 <= count <= MAX_DECK_CARDS for count in wanted):
        raise UsageError(f"--at-least must be from 0 to {MAX_DECK_CARDS:,}")
    return wanted * (queries // len(wanted))


def _card_named(text: str, pile: DrawPile) -> Card | None:
    return next((card for card in pile.copies if normalise(card.name) == normalise(text)), None)


def _chances(pile: DrawPile, needs: Sequence[Need], most_drawn: int, distinct: bool) -> list[Fraction]:
    groups = Counter({frozenset[int](): len(pile.unknown)})
    for card, copies in pile.copies.items():
        groups[frozenset(index for index, need in enumerate(needs) if card in need.cards)] += copies
    return chances_of_all(groups, [need.at_least for need in needs], most_drawn, distinct=distinct)


def _shortfall(need: Need, query: Query, deck: Deck) -> str:
    if need.cards:
        return f"{need.query} fits only {counted(need.copies, 'card')} in the main deck, not {need.at_least}"
    message = f"{need.query} fits no card in the main deck"
    for zone, place in ((Zone.LEADER, "starts in play"), (Zone.SIDE, "is in the sideboard")):
        if outside := next(filter(query.matches, deck.copies(zone)), None):
            return f"{message}; {outside.label} {place}, and is never drawn"
    similar = nearest(" ".join(query.sought_names), deck.game, limit=20) if query.sought_names else []
    held = [card.label for card in similar if card.id in deck.main][:3]
    return f"{message}; did you mean {listed(held, 'or')}?" if held else message
