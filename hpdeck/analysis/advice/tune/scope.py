"""What the search may change: the cards on offer, and how few or many of each a list may hold."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from math import ceil
from typing import Literal

from hpdeck.analysis.runs.comparison import changes_between
from hpdeck.analysis.search.catalogue import Catalogue
from hpdeck.analysis.search.fields import lesson_types
from hpdeck.analysis.search.parser import parse_query
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.errors import UsageError
from hpdeck.legality.collection import Collection
from hpdeck.legality.formats import PLAYABLE, Format
from hpdeck.legality.validation import Validation, validate
from hpdeck.wording import quoted

Cards = tuple[str, ...]
"""A main deck by id, once per copy. A shuffle moves places, so lists that differ in few places are dealt alike."""

Reason = Literal["locked", "unmodelled", "needs-opponent", "flattered", "no-power"]

_DEAD_CARD_WARNINGS = ("no-power", "unique-conflict")
_USUAL_LESSON_SHARE = 1 / 3


@dataclass(frozen=True)
class Limits:
    """The fewest and the most copies of each card that may change."""

    least: dict[str, int]
    most: dict[str, int]
    basics: frozenset[str]

    def to_cut(self, counts: Counter[str]) -> list[str]:
        return [card for card, least in self.least.items() if counts[card] > least]

    def to_add(self, counts: Counter[str]) -> list[str]:
        return [card for card, most in self.most.items() if counts[card] < most]

    def without(self, dropped: Iterable[str]) -> "Limits":
        kept = sorted(self.most.keys() - dropped)
        return Limits({card: self.least[card] for card in kept}, {card: self.most[card] for card in kept}, self.basics)


def swapped(cards: Cards, cut: str, added: str) -> Cards:
    """The list with one card in the place of another."""
    place = cards.index(cut)
    return (*cards[:place], added, *cards[place + 1 :])


class Scope:
    """The legal lists within reach of one deck."""

    def __init__(
        self,
        deck: Deck,
        format: Format,
        day: date,
        *,
        tries: Sequence[str],
        locks: Sequence[str],
        collection: Collection | None,
        side_only: bool,
        unopposed: bool,
    ) -> None:
        self.deck, self.game = deck, GAMES[deck.game]
        self._format, self._day, self._rules = format, day, format.on(day)
        self._collection, self._side_only, self._unopposed = collection, side_only, unopposed
        self._catalogue = Catalogue(day, format)
        self.pool = self._catalogue.pools[deck.game]
        self._main, self._listed = deck.copies(), deck.copies() + deck.copies(Zone.SIDE)
        self._dead_cards = _dead_cards(validate(deck, format=format, on=day))

        if side_only and (tries or not deck.side):
            raise UsageError(f"--side-only {'rules out --try' if tries else 'needs a deck with a sideboard'}")
        tried = {card for query in tries for card in self._to_try(query)}
        needed = {lesson for card in self._listed for lesson in lesson_types(card)}
        offered = sorted({*self._listed, *tried, *(self.pool[lesson] for lesson in needed)}, key=lambda card: card.id)
        locked = {card for query in locks for card in self._to_lock(query, offered)}
        sources = [*self._listed, *deck.copies(Zone.LEADER), *filter(self.game.is_basic, offered)]
        self._powered = {power.lesson for card in sources for power in self.game.powers(card)}

        reasons = {card: "locked" if card in locked else self._misjudged(card) for card in offered}
        self.left_alone: dict[str, Reason] = {card.id: reason for card, reason in reasons.items() if reason}
        """Of these, only a flattered card may change, and only by being cut."""
        free = [card for card in offered if not reasons[card] or (reasons[card] == "flattered" and self._main[card])]
        self.limits = Limits(
            least={card.id: self._least(card) for card in free},
            most={card.id: self._main[card] if reasons[card] else self._most(card) for card in free},
            basics=frozenset(card.id for card in free if self.game.is_basic(card)),
        )
        self.resources = frozenset(card.id for card in offered if self.game.is_resource(card))

    def demand(self, cards: Iterable[str]) -> Counter[str]:
        """How many of the cards need each type of Lesson, by the id of its basic Lesson."""
        paid_for = (self.pool[card] for card in cards if card not in self.resources)
        return Counter(lesson for card in paid_for for lesson in lesson_types(card))

    def is_sound(self, cards: Cards) -> bool:
        """Whether the list is legal, and has no new card that can never be played."""
        validation = validate(self.as_deck(cards), format=self._format, on=self._day)
        return validation.legal and _dead_cards(validation) <= self._dead_cards

    def as_deck(self, cards: Cards) -> Deck:
        """The deck with this main deck. New copies come from the sideboard first, and cut cards take their places."""
        changes = changes_between(self.deck.main, cards)
        side = self.deck.side
        moves = {card: -min(copies, side[card]) for card, copies in changes.items() if copies > 0 and card in side}
        room = -sum(moves.values())
        for card in sorted(changes, key=self.resources.__contains__):
            if changes[card] < 0 and room:
                moves[card] = min(-changes[card], room)
                room -= moves[card]
        entries = (*self.deck.zone(Zone.LEADER), *self._changed(Zone.MAIN, changes), *self._changed(Zone.SIDE, moves))
        return replace(self.deck, entries=(*entries, *self.deck.zone(Zone.TOKEN)), problems=(), comments=())

    def _changed(self, zone: Zone, changes: dict[str, int]) -> Iterator[Entry]:
        left = Counter(changes)
        for entry in self.deck.merged(zone):
            change = max(left[entry.key], -entry.count)
            left[entry.key] -= change
            if entry.count + change:
                yield replace(entry, count=entry.count + change, line=None)
        yield from (Entry(zone, copies, self.pool[card], card) for card, copies in (+left).items())

    def _to_try(self, query: str) -> list[Card]:
        found = list(filter(parse_query(query, self._catalogue).matches, self.pool))
        legal = [card for card in found if self._catalogue.status(card) in PLAYABLE and not card.starts_outside_deck]
        owned = [card for card in legal if not self._collection or self._collection.has(card)]
        if not owned:
            place = " in the collection" if legal else f" that a deck may hold in {self._format.label}" if found else ""
            raise UsageError(f"--try {quoted(query)} fits no card{place}: check it with `hpdeck search`")
        return owned

    def _to_lock(self, query: str, offered: Sequence[Card]) -> list[Card]:
        parsed = parse_query(query, self._catalogue)
        # The leader never changes, so asking to keep it is no mistake.
        if not any(map(parsed.matches, [*offered, *self.deck.copies(Zone.LEADER)])):
            raise UsageError(f"--lock {quoted(query)} fits no card of the deck: check it with `hpdeck search`")
        return list(filter(parsed.matches, offered))

    def _misjudged(self, card: Card) -> Reason | None:
        """Why these games cannot tell what the card is worth."""
        text = self._catalogue.text(card)
        if text.missing:
            return "unmodelled"
        if card not in self._listed and not self.game.is_resource(card) and set(lesson_types(card)) - self._powered:
            return "no-power"
        if self._unopposed and text.needs_opponent:
            return "needs-opponent"
        return "flattered" if self._unopposed and text.flattered else None

    def _least(self, card: Card) -> int:
        """Cards that the games undersell must keep their share of the Lessons, which would otherwise look idle."""
        costed = [each for each in self._main.elements() if each.cost is not None]
        undersold = (each for each in costed if self._misjudged(each) in ("unmodelled", "needs-opponent"))
        relying = sum(card.id in lesson_types(each) for each in undersold)
        return relying and min(self._main[card], ceil(self.deck.size() * _USUAL_LESSON_SHARE * relying / len(costed)))

    def _most(self, card: Card) -> int:
        if self._side_only:
            return self._listed[card]
        if self.game.is_basic(card):
            return self.deck.size()
        most = 1 if card.id in self._rules.restricted else self._rules.copy_limit
        most = min(most, card.copy_limit or most)
        if self._collection:
            spare = self._collection.copies.get(card.id, 0) - (card == self.deck.leader)
            most = min(most, max(spare, self._listed[card]))
        return most


def _dead_cards(validation: Validation) -> set[str]:
    warnings = (warning for warning in validation.warnings if warning.code in _DEAD_CARD_WARNINGS)
    return {card for warning in warnings for card in warning.cards} & validation.deck.main.keys()
