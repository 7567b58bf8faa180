"""How much each leftover matters: not at all, a warning, or so much that a person must look."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from hpdeck.cards.model import Card
from hpdeck.cards.names import normalise
from hpdeck.decks.accounting import words as vocabulary
from hpdeck.decks.accounting.amendments import (
    changes_unnamed_cards,
    counts_near,
    hints_at_change,
    may_recount,
    names_in_japanese,
    nicknames,
    partly_named,
    removes,
    replaces,
    shares_a_count,
    without_names,
)
from hpdeck.decks.accounting.ledger import Leftover
from hpdeck.decks.accounting.sightings import Sighting, Spotter
from hpdeck.decks.accounting.words import ADDING, DENYING, FACTS, FILLER, Word, texts, words_of, zones_named
from hpdeck.decks.deck import LARGEST_SIDEBOARD, Zone
from hpdeck.decks.headings import (
    Part,
    heads_a_guide,
    is_vague,
    names_a_purpose,
    names_spare_cards,
    read_heading,
    read_heading_line,
)
from hpdeck.decks.identify import CardReader
from hpdeck.decks.items import Item
from hpdeck.decks.passages import Role
from hpdeck.decks.text.markup import chat_stamp
from hpdeck.wording import quoted

_HEADING_WORDS = 7
_FEW_WORDS = 2
_MOST_CARDS_WEIGHED = 5
"""In one passage, which gets one problem at most."""
_NAME_LINE = re.compile(r"(?i)\W*(?:deck ?)?(?:name|title|デッキ名)\s*[:,;\t]")
_COUNTING_LABEL = re.compile(r"^$|count|qty|quantit|cop(y|ies)|amount|extra|more|additional|foil|board|枚|^(x|n|\d+)$")
_INCLUDING_LABEL = re.compile(r"includ|play|deck|main|active|\bus(e|ed|ing)\b")
_MARKED_COUNT = re.compile(r"(?i)\+ ?\d|\d ?\+|^[x×] ?\d\d?$|^\d\d? ?[x×枚]$")
_NO = frozenset(("no", "n", "false", "0", "none", "na"))
_MARKS = _NO | {"yes", "y", "true", "x", "ok", "out", "off"}
_HARMLESS = re.compile(
    r"\b(?:foil|holo|promo|prox|sleev|sign|own|have|got|need|buy|bought|order|borrow|check|fav|unique|rar|key"
    r"|new|mvp|best|good|great|love|strong|combo)|所持|購入|強|切リ札"
)
"""Words for what copies look like, who has them and how good they are."""
_ARROW = re.compile(r"\s*(?:<-|←)")
_ZONES = {vocabulary.SIDE: Zone.SIDE, vocabulary.MAIN: Zone.MAIN, vocabulary.LEADER: Zone.LEADER}


class Weight(IntEnum):
    ASIDE = 1
    """Plainly not part of the deck."""
    DOUBT = 2
    """It may have been meant as part of the deck."""
    UNREAD = 3
    """It could change the deck, and nothing marks it as a comment."""


class Finding(NamedTuple):
    weight: Weight
    reason: str
    cards: tuple[Card, ...] = ()


class Judge:
    """Weighs the leftovers of one deck."""

    def __init__(
        self, reader: CardReader, items: Sequence[Item], left_out: Sequence[Item], name: str | None, searched: set[str]
    ) -> None:
        self.reader, self.game = reader, reader.game
        self.spotter = Spotter(reader, searched)
        self.title = normalise(name or "")
        self.items = sorted((item for item in (*items, *left_out) if item.line), key=lambda item: item.line or 0)
        self.copies: Counter[Card | None] = Counter()
        for item in items:
            self.copies[item.identity.card] += item.count
        self.leaders = {card for item in items if item.zone == Zone.LEADER for card in item.identity.cards}
        self.sizes = Counter(item.zone for item in items for _ in range(item.count))
        self.counted = set(map(id, items))
        self.is_countless = all(item.count == 1 for item in items)
        self.has_side = any(item.zone == Zone.SIDE for item in items)
        self.zone_lines: list[int] = []
        """The lines, in order, that name a zone and hold no card."""
        self.guide_lines: set[int | None] = set()
        """The unbroken lines under a heading such as `Strategy`."""
        self.groups: list[str] = []
        """The labels of the headings that name a type of card."""
        self.marked: Counter[tuple[str | None, str]] = Counter()
        """How many cards have each mark in each column."""

    @cached_property
    def nicknames(self) -> dict[str, Card]:
        return nicknames(card for card in self.copies if card and card not in self.leaders)

    def findings(self, leftovers: Sequence[Leftover]) -> Iterator[tuple[Leftover, Finding]]:
        self.zone_lines = sorted(
            leftover.passage.line
            for leftover in leftovers
            if leftover.passage.line
            and not leftover.items
            and leftover.passage.role != Role.FACT
            and not any(word.is_card_number for word in leftover.words)
            and (heading := read_heading_line(leftover.passage.text))
            and heading.names_a_place
        )
        self.groups = [
            heading.label
            for leftover in leftovers
            if not leftover.items
            and leftover.passage.label is None
            and (heading := read_heading(leftover.passage.text))
            and heading.starts == Part.GROUP
        ]
        for passage in (leftover.passage for leftover in leftovers if not leftover.items):
            if passage.line and (passage.line - 1 in self.guide_lines or heads_a_guide(passage.text)):
                self.guide_lines.add(passage.line)
        self.marked = Counter((each.passage.label, each.words[0].text) for each in leftovers if _is_a_mark(each))
        for leftover in leftovers:
            if shared := self._shared_count(leftover):
                yield leftover, shared
            if _is_only_a_heading(leftover) and not is_vague(leftover.passage.text):
                continue
            sightings = self.spotter.cards_in(leftover.words)
            weightiest = sorted(sightings, key=self._innocence)[:_MOST_CARDS_WEIGHED]
            found = [*(self._card(leftover, each, sightings) for each in weightiest), self._column(leftover)]
            found += [self._counts(leftover), self._zones(leftover)] if leftover.items else [self._heading(leftover)]
            found += [self._amendment(leftover, sightings), self._recount(leftover, sightings)]
            found += [self._marks(leftover), self._unnamed_change(leftover), self._afterword(leftover, sightings)]
            for finding in filter(None, found):
                yield leftover, finding._replace(weight=min(finding.weight, self._heaviest(leftover)))

    def _innocence(self, sighting: Sighting) -> tuple[bool, bool]:
        return not sighting.copies, any(self.copies[card] for card in sighting.cards)

    def _heaviest(self, leftover: Leftover) -> Weight:
        """A comment or a name is no part of the deck, unless it is written as a zone's heading."""
        passage, words = leftover.passage, leftover.words
        if passage.role == Role.COMMENT:
            is_heading = any(word.zone == vocabulary.SIDE for word in words[:2]) and "~~" not in passage.text
            return Weight.UNREAD if is_heading and not DENYING.intersection(texts(words)) else Weight.DOUBT
        return Weight.DOUBT if _is_a_name(leftover) else Weight.UNREAD

    def _card(self, leftover: Leftover, sighting: Sighting, sightings: list[Sighting]) -> Finding | None:
        words, cards = leftover.words, sighting.cards
        named = {at for each in sightings for at in each.span}
        others = [word for at, word in enumerate(words) if at not in named]
        spelt, label = set(texts(others)), words_of(leftover.passage.label or "")
        zones = zones_named(others + label)
        stands_alone = all(word.text in FILLER or word.zone or word.copies for word in others)
        name = cards[0].short_name if cards else " ".join(texts(words[sighting.span.start : sighting.span.stop]))
        reason = f"it names {name if cards else quoted(name)}, which was not counted"
        in_side = vocabulary.SIDE in zones
        if not sighting.is_whole_name:
            return Finding(Weight.UNREAD if stands_alone and others else Weight.DOUBT, reason)
        held = sum(self.copies[card] for card in cards)
        leads, is_basic = not self.leaders.isdisjoint(cards), any(map(self.game.is_basic, cards))
        is_added = bool(spelt & ADDING)
        if held and not (in_side or "~~" in leftover.passage.text):
            cards = tuple(card for card in cards if self.copies[card])
            reason = f"it may change what the list says of {cards[0].short_name}"
        if sighting.copies:
            is_restated = leads or (held == sighting.copies and (is_basic or not stands_alone))
            return Finding(Weight.DOUBT if is_restated and not (in_side or is_added) else Weight.UNREAD, reason, cards)
        if self._describes_own_card(leftover, cards) or ((leads or is_basic) and not (in_side and stands_alone)):
            return None
        if not self.leaders and words[sighting.span.start].is_card_number and any(map(self.game.can_lead, cards)):
            return Finding(Weight.UNREAD, reason, cards)  # it may be the Partner that the deck lacks
        is_title = bool(self.title) and not leftover.items and self.title in normalise(leftover.passage.text)
        is_new_leader = vocabulary.LEADER in zones and any(map(self.game.can_lead, cards))
        before = words[sighting.span.start - 1].text if sighting.span.start else ""
        has_count = any(word.copies for word in others) or (before.isdecimal() and len(before) < 3)
        is_placed = in_side or is_new_leader or is_added
        if (_is_a_name(leftover) or is_title) and not (is_placed or (held and has_count)):
            is_innocent = held or _is_a_name(leftover) or leftover.passage.role == Role.COMMENT
            return None if is_innocent else Finding(Weight.DOUBT, reason, cards)
        is_a_word = len(sighting.span) == 1 and (name.endswith("!") or not words[sighting.span.start].is_capital)
        if is_a_word and not held and _is_plain_english(words, sighting, name) and self._names_a_held_card(sightings):
            return None  # the `up` of `Griphook up to 4`
        if is_a_word and label and not (is_placed or has_count or words[sighting.span.start].is_card_number):
            return Finding(Weight.DOUBT, reason, cards)  # `checked` in a column is hardly the card Checked!
        if stands_alone or (is_placed and not held and not spelt & DENYING):
            return Finding(Weight.UNREAD, reason, cards)
        if is_placed or has_count:
            return Finding(Weight.DOUBT, reason, cards)
        if held and (len(others) > _FEW_WORDS or leftover.passage.role == Role.COMMENT or leftover.items):
            return None
        # A note on one card that names another may put that one in its place.
        is_on_a_card = (leftover.items or leftover.passage.is_attached) and not spelt & DENYING
        is_aside = leftover.passage.role == Role.COMMENT and not is_on_a_card
        return Finding(Weight.ASIDE if is_aside else Weight.DOUBT, reason, cards)

    def _names_a_held_card(self, sightings: list[Sighting]) -> bool:
        return any(self.copies[card] for each in sightings for card in each.cards)

    def _afterword(self, leftover: Leftover, sightings: list[Sighting]) -> Finding | None:
        """Once the list has begun, prose that names one of its cards may amend it in words that no list foresees.

        A comment, a guide to play, or talk of the leader or of a Lesson type, needs some sign of change besides.
        """
        passage, words = leftover.passage, leftover.words
        has_begun = bool(self.items) and (passage.line or 0) >= (self.items[0].line or 0)
        if not has_begun or _is_a_name(leftover) or passage.role == Role.FACT:
            return None
        named = [
            card for each in sightings if not self._describes_own_card(leftover, each.cards) for card in each.cards
        ]
        held = [card for card in named if self.copies[card]]
        names = [*(name for item in leftover.items for name in item.identity.spelt), *(card.name for card in named)]
        remark = without_names(passage.text, names)
        is_prose = not leftover.items and passage.role != Role.COMMENT and passage.line not in self.guide_lines
        if named and hints_at_change(remark, words):
            cards = held or named
        elif not leftover.items and passage.line not in self.zone_lines and may_recount(remark):
            cards = [self.nicknames[word] for word in texts(words) if word in self.nicknames]
            cards += [card for card in self.copies if card and names_in_japanese(passage.text, [card])]
        else:
            cards = [card for card in held if is_prose and card not in self.leaders and not self.game.is_basic(card)]
        if not cards:
            return None
        return Finding(Weight.DOUBT, f"it may change what the list says of {cards[0].short_name}", (cards[0],))

    def _shared_count(self, leftover: Leftover) -> Finding | None:
        """`4 of each`, in a list with cards that were taken as one copy."""
        singles = (item for item in self.items if item.count == 1 and item.zone != Zone.LEADER)
        if not (shares_a_count(leftover.passage.text) and next(singles, None)):
            return None
        return Finding(self._heaviest(leftover), "it may give one count for several cards")

    def _amendment(self, leftover: Leftover, sightings: list[Sighting]) -> Finding | None:
        """A remark that takes a card out, or brings one in by a part of its name or in another's place."""
        passage, words = leftover.passage, leftover.words
        if _is_a_name(leftover) or passage.role == Role.FACT:
            return None
        named = tuple(card for each in sightings for card in each.cards)
        held = tuple(card for card in named if self.copies[card])
        is_beside = not named and len(words) <= _HEADING_WORDS and self.counted.intersection(map(id, leftover.items))
        names = [*(name for item in leftover.items for name in item.identity.spelt), *(card.name for card in named)]
        remark = without_names(passage.text, names)
        if (held or is_beside) and removes(remark):
            return Finding(Weight.DOUBT, "it may take a card out of the deck", held[:1])
        is_replacing = replaces(remark)
        if is_replacing and (new := [each for each in sightings if each.cards and set(each.cards).isdisjoint(held)]):
            return Finding(Weight.DOUBT, f"it may bring in {new[0].cards[0].short_name}", new[0].cards)
        spelt = {at for each in sightings for at in each.span}
        rest = [word for at, word in enumerate(words) if at not in spelt]
        of_leader = vocabulary.LEADER in zones_named(words) or any(item.zone == Zone.LEADER for item in leftover.items)
        is_adding = _is_adding(words)
        if not (is_replacing or is_adding or (of_leader and (leftover.items or not named))):
            return None
        for part, cards in partly_named(passage.text, rest, self.reader):
            if not (is_adding or is_replacing or any(map(self.game.can_lead, cards))):
                continue
            if self.leaders.isdisjoint(cards) and (
                is_adding or of_leader or not any(self.copies[card] for card in cards)
            ):
                return Finding(Weight.DOUBT, f"{quoted(part)} may be a card, which was not counted")
        return None

    def _recount(self, leftover: Leftover, sightings: list[Sighting]) -> Finding | None:
        """A remark that gives a new number to a zone, or to a card of the deck by any word of its name."""
        passage, words = leftover.passage, leftover.words
        is_title = bool(self.title) and self.title in normalise(passage.text)
        if leftover.items or _is_a_name(leftover) or is_title or passage.role == Role.FACT:
            return None
        counts, is_removing = {word.copies for word in words} - {0}, removes(passage.text)
        if not (counts or is_removing) or passage.line in self.zone_lines:
            return None
        of_others = {at for each in sightings if not any(map(self.copies.get, each.cards)) for at in each.span}
        for at, word in enumerate(words):
            card = None if at in of_others else self.nicknames.get(word.text)
            if card and (is_removing or counts_near(words, at) - {self.copies[card]}):
                return Finding(Weight.DOUBT, f"it may change the count of {card.short_name}", (card,))
            sizes = {1, LARGEST_SIDEBOARD, self.sizes.total(), *self.sizes.values()}
            if word.zone == vocabulary.SIDE and self.has_side and counts_near(words, at) - sizes:
                return Finding(Weight.DOUBT, "it may change the size of the sideboard")
        return None

    def _unnamed_change(self, leftover: Leftover) -> Finding | None:
        """Prose that adds, removes or recounts cards without a whole name."""
        passage = leftover.passage
        if leftover.items or _is_a_name(leftover) or passage.role == Role.FACT:
            return None
        takes_out = removes(passage.text) and names_in_japanese(passage.text, filter(None, self.copies))
        if takes_out or changes_unnamed_cards(passage.text):
            return Finding(Weight.DOUBT, "it may add cards or take some out")
        return None

    def _marks(self, leftover: Leftover) -> Finding | None:
        """An arrow at a card, or a column that marks some cards, with nothing to say that it is harmless."""
        label, text = leftover.passage.label, leftover.passage.text
        if not self.counted.intersection(map(id, leftover.items)):
            return None
        if label is None and _ARROW.match(text) and not _HARMLESS.search(normalise(text)):
            return Finding(Weight.DOUBT, "the remark after its arrow may change the card")
        if label is None or not _is_a_mark(leftover) or _HARMLESS.search(spelt := normalise(label)):
            return None
        mark = leftover.words[0].text
        is_on_all = self.marked[label, mark] >= len(self.counted) - len(self.leaders)
        if is_on_all or FACTS.intersection(spelt.split()) or zones_named(words_of(label)):
            return None
        column = f"the column {quoted(label)}" if label else "a column with no heading"
        return Finding(Weight.DOUBT, f"{column} marks some cards, and may keep them in or out")

    def _describes_own_card(self, leftover: Leftover, cards: tuple[Card, ...]) -> bool:
        """A row may repeat its card's name, or give a keyword that is also a card."""
        own = [card for item in leftover.items for card in item.identity.cards]
        if vocabulary.SIDE in zones_named(words_of(leftover.passage.label or "")):
            return False
        if any(map(_is_misplaced_as_token, leftover.items)) and all(card.starts_outside_deck for card in cards):
            return True  # the label `MP card` is a card's name too
        return any(card in own or any(card.name in (each.name, *each.keywords) for each in own) for card in cards)

    def _counts(self, leftover: Leftover) -> Finding | None:
        """A number on a card's line that is not its count."""
        passage, words = leftover.passage, leftover.words
        counts = [word for word in words if word.copies]
        if passage.role == Role.FACT and _MARKED_COUNT.search(passage.text):
            return Finding(Weight.UNREAD, "it may count more copies")
        if passage.role in (Role.FACT, Role.NAME) or (passage.label is not None and len(words) == len(counts) == 1):
            return None  # the column says what it is
        if counts and not FACTS.intersection(normalise(passage.label or "").split()):
            return Finding(Weight.UNREAD, "a number in it may change the card's count")
        if _is_adding(words) and len(words) <= _HEADING_WORDS:
            return Finding(Weight.DOUBT, "it may add more copies")
        return None

    def _column(self, leftover: Leftover) -> Finding | None:
        """A value under a heading or key that the reader had no use for."""
        label, words, items = leftover.passage.label, leftover.words, leftover.items
        if label is None:
            return None
        column, spelt = f"the column {quoted(label)}" if label else "a column with no heading", normalise(label)
        zones, is_no = zones_named(words_of(label)), words[0].text in _NO
        if is_no:
            is_out = items and _INCLUDING_LABEL.search(spelt) and vocabulary.SIDE not in zones
            return Finding(Weight.DOUBT, f"{column} may keep the card out") if is_out else None
        elsewhere = [zone for zone in zones & {vocabulary.SIDE, vocabulary.LEADER} if not self._is_in(items, zone)]
        if items and elsewhere and len(words) <= 2:
            return Finding(Weight.UNREAD, f"{column} may put cards in the {self._zone_name(elsewhere[0])}")
        if not words[-1].copies or len(words) > 2 or not (items or vocabulary.SIDE in zones):
            return None
        if "total" in spelt and words[-1].copies == sum(item.count for item in items):
            return None
        if leftover.passage.text.startswith("+") and not re.search("cost|damage|health|power|[adm]p", spelt):
            return Finding(Weight.UNREAD, f"{column} may count more copies")
        if label == "#" or (FACTS.intersection(spelt.split()) and not re.search("cop(y|ies)|qty|extra|^total$", spelt)):
            return None
        is_count = zones or self.is_countless or _COUNTING_LABEL.search(spelt)
        return Finding(Weight.UNREAD if is_count else Weight.DOUBT, f"{column} may count more copies")

    def _zones(self, leftover: Leftover) -> Finding | None:
        """A zone that is named beside a card which was put in another."""
        words, zones = leftover.words, zones_named(leftover.words)
        is_brief = len([word for word in words if word.text not in FILLER]) <= 2
        if leftover.passage.role == Role.NAME:
            return None
        for zone in sorted(zones):
            if not self._is_in(leftover.items, zone) and (is_brief or zone == vocabulary.SIDE):
                is_firm = zone != vocabulary.PILE and (is_brief or leftover.passage.role != Role.COMMENT)
                reason = f"it may put the card in the {self._zone_name(zone)}"
                return Finding(Weight.UNREAD if is_firm else Weight.DOUBT, reason)
        return None

    def _is_in(self, items: Sequence[Item], zone: str) -> bool:
        if not items:
            return True
        if zone == vocabulary.LEADER and not any(map(self.game.can_lead, _cards(items))):
            return True  # `a good starter` says something else of a Spell
        if zone == vocabulary.PILE or not self.counted.intersection(map(id, items)):
            return not self.counted.intersection(map(id, items)) and not (zone == vocabulary.SIDE and items[0].count)
        return any(item.zone == _ZONES[zone] for item in items)

    def _heading(self, leftover: Leftover) -> Finding | None:
        """A line with no card that names a zone, or may be the writer's word for one, above cards of another."""
        passage, words = leftover.passage, leftover.words
        zones = zones_named(words)
        has_count = any(word.copies for word in words)
        if passage.is_attached and (has_count or zones - {vocabulary.MAIN} or _is_adding(words)):
            return Finding(Weight.DOUBT, "it may change a card's count or zone")
        if passage.label is not None or passage.role in (Role.FACT, Role.NAME):
            return None
        below = self._below(passage.line)
        if passage.line in self.zone_lines:
            is_promised = "://" in passage.text or any(word.copies > 1 for word in words)
            if vocabulary.SIDE in zones and is_promised and not below and not passage.text.startswith("//"):
                return Finding(Weight.DOUBT, "it speaks of a sideboard, and none follows")
            return None
        is_brief = len(words) <= _HEADING_WORDS
        few = below if sum(item.count for item in below) <= self.game.deck_size // 2 else []
        is_both = vocabulary.SIDE in zones and vocabulary.MAIN in zones
        for zone in sorted(zones) if few and not (is_both and self.has_side) else ():
            if zone == vocabulary.PILE and not is_brief:
                continue
            first = [item for item in few if item.zone != Zone.LEADER or zone == vocabulary.LEADER][:1]
            if not self._is_in(first, zone) and (zone != vocabulary.MAIN or first[0].zone == Zone.SIDE):
                reason = f"it may put the cards below it in the {self._zone_name(zone)}"
                return Finding(Weight.UNREAD if is_brief and zone != vocabulary.PILE else Weight.DOUBT, reason)
        if vocabulary.SIDE in zones and not self.has_side:
            weight = Weight.UNREAD if has_count and not is_both else Weight.DOUBT
            return Finding(weight, "it speaks of a sideboard, and none was found")
        if is_brief and (likelihood := self._sets_apart(passage.text, below)):
            return Finding(likelihood, "it may set the cards below it apart from the main deck")
        if has_count and (ADDING.intersection(texts(words)) or texts(words[:1]) == ["x"]):
            return Finding(Weight.DOUBT, "it may add more copies")
        return None

    def _below(self, line: int | None) -> list[Item]:
        """The cards from here to the next heading of a zone."""
        if line is None:
            return []
        start = bisect_right(self.items, line, key=lambda item: item.line or 0)
        following = bisect_right(self.zone_lines, line)
        end = self.zone_lines[following] if following < len(self.zone_lines) else None
        stop = bisect_right(self.items, end, key=lambda item: item.line or 0) if end else len(self.items)
        return self.items[start:stop]

    def _sets_apart(self, text: str, below: list[Item]) -> Weight | None:
        """How likely it is that the last cards of the main deck are no part of it, given the line above them."""
        main = [item for item in below if item.zone == Zone.MAIN and id(item) in self.counted]
        size = sum(item.count for item in main)
        if not main or main[0] is self.items[0] or 2 * size > self.copies.total():
            return None
        if names_spare_cards(text):
            return Weight.UNREAD
        if size > LARGEST_SIDEBOARD or self._names_a_purpose(text, _cards(main)):
            return None
        is_side_like = (
            self.reader.has_sideboard and not self.has_side and not all(map(self.game.is_basic, _cards(main)))
        )
        return Weight.DOUBT if is_side_like or is_vague(text) or text.endswith(":") else None

    def _names_a_purpose(self, text: str, cards: list[Card]) -> bool:
        if is_vague(text):  # `Other` holds what the headings of types leave over
            groups = " ".join(label for label in self.groups if not is_vague(label))
            return bool(groups) and not any(card.types[0].casefold() in groups for card in cards)
        return bool(read_heading(text) or names_a_purpose(text) or chat_stamp(text) or self.reader.names.exact(text))

    def _zone_name(self, zone: str) -> str:
        if zone == vocabulary.LEADER:
            return f"place of the {self.game.leader_word}"
        return "pile of cards that are not played" if zone == vocabulary.PILE else zone


def _is_only_a_heading(leftover: Leftover) -> bool:
    passage = leftover.passage
    if any(word.is_card_number for word in leftover.words):
        return False
    heading = None if leftover.items or passage.label is not None or passage.is_attached else read_heading(passage.text)
    return heading is not None and not (vocabulary.SIDE in zones_named(leftover.words) and heading.starts != Part.PILE)


def _is_plain_english(words: list[Word], sighting: Sighting, name: str) -> bool:
    return name.endswith("!") and not words[sighting.span.start].is_capital


def _is_misplaced_as_token(item: Item) -> bool:
    return item.zone == Zone.TOKEN and any(not card.starts_outside_deck for card in item.identity.cards)


def _is_a_mark(leftover: Leftover) -> bool:
    words = leftover.words
    return bool(leftover.items) and len(words) == 1 and words[0].text in _MARKS and not words[0].text.isdecimal()


def _is_adding(words: list[Word]) -> bool:
    return words[0].text == "and" or not ADDING.isdisjoint(texts(words))


def _is_a_name(leftover: Leftover) -> bool:
    return leftover.passage.role == Role.NAME or bool(_NAME_LINE.match(leftover.passage.text))


def _cards(items: Sequence[Item]) -> list[Card]:
    return [card for item in items for card in item.identity.cards]
