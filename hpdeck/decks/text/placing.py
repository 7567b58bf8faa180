"""The fourth step: each card into the zone that the headings give it. What they leave unsaid is guessed later."""

import re
from dataclasses import dataclass, field, replace

from hpdeck.decks.deck import Zone
from hpdeck.decks.draft import Draft
from hpdeck.decks.headings import Heading, Part, is_vague
from hpdeck.decks.items import Item
from hpdeck.decks.text.counts import Mention
from hpdeck.decks.text.lines import Kind, Line
from hpdeck.decks.text.page import Page
from hpdeck.decks.zones import TypedItem, assumed_zone
from hpdeck.wording import quoted

_SECTION_LABELS = ("sideboard", "side", "sidedeck", "maindeck", "main", "deck")


@dataclass
class Placement:
    zone: Zone
    """Where the next card would go."""
    pile: str | None = None
    items: list[TypedItem] = field(default_factory=list)
    headings: dict[Zone, int] = field(default_factory=dict)
    """The line of each zone's last heading."""


def place(page: Page, texts: dict[int, str], draft: Draft, start: Placement) -> Placement:
    """Place the cards, going on from `start`, and tell the draft of everything else."""
    placer = _Placer(page, draft, start)
    blanks, gap = 0, page.usual_gap()
    for number, line in page.lines.items():
        if line.kind == Kind.BLANK:
            blanks += 1
            continue
        if blanks > gap:
            placer.end_block()
        blanks = 0
        placer.read(number, line, texts[number])
    return placer.finish()


class _Placer:
    def __init__(self, page: Page, draft: Draft, start: Placement) -> None:
        self.page, self.draft = page, draft
        self.placed = start
        self.piles: dict[tuple[str, bool], list[Item]] = {}
        """By name, and whether a gap or a heading may have ended the pile above them."""
        self.pile_may_have_ended = False
        self.block, self.under_heading = draft.new_block(), False
        self.after_leader: list[TypedItem] = []
        """Cards under the leader's heading that were taken as the main deck."""

    def finish(self) -> Placement:
        for (name, may_have_ended), pile in self.piles.items():
            self.draft.ignore_pile(name, pile, in_doubt=may_have_ended)
        if self.after_leader:
            self.draft.problems.append(assumed_zone(self.draft, Zone.MAIN, self.after_leader))
        return self.placed

    def end_block(self) -> None:
        self.pile_may_have_ended |= (self.placed.pile, False) in self.piles
        if self.placed.items and self.placed.items[-1].block == self.block:
            self.block, self.under_heading = self.draft.new_block(), False

    def read(self, number: int, line: Line, text: str) -> None:
        draft = self.draft
        note = replace(line.note, lines=(number,)) if line.note else None
        if line.has_comment:
            draft.comments.append(number)
        if line.kind in (Kind.TITLE_OR_CARD, Kind.STRAY):
            is_title, zone = line.kind == Kind.TITLE_OR_CARD, self._zone_for(number)
            name, identity = text if is_title else line.mentions[0].text, line.mentions[0].identity
            item = TypedItem(
                zone,
                0,
                name,
                identity,
                number,
                self.block,
                self.under_heading,
                False,
                line.mentions[0].count,
                note,
                is_title,
            )
            self.placed.items.append(item)
            return
        draft.problems += [note] if note else []
        if line.kind == Kind.TITLE:
            draft.name = draft.name or line.text
        elif line.kind == Kind.FIELD:
            draft.set_field(number, line.field, line.text)
        elif line.kind == Kind.IGNORED:
            draft.ignore_line(number, line.text)
        elif line.kind == Kind.BAD:
            draft.bad_line(number, line.text)
        elif line.kind == Kind.HEADING and line.heading:
            draft.left_out += [_item(mention, number) for mention in line.mentions]
            self._heading(number, line.heading, line.text)
        elif line.kind == Kind.CAPTION:
            draft.left_out += [_item(mention, number) for mention in line.mentions]
        elif line.kind == Kind.CARDS:
            self._cards(number, line, text)

    def _heading(self, number: int, heading: Heading, text: str) -> None:
        starts, placed = heading.starts, self.placed
        if starts in (Part.TOTAL, Part.NOTES):
            return
        # A heading that we do not know may be the writer's word for the sideboard.
        self.block, self.under_heading = self.draft.new_block(), bool(heading.label) and not is_vague(text)
        self.pile_may_have_ended = starts != Part.PILE and (placed.pile, False) in self.piles
        if starts == Part.PILE:
            placed.pile = text
        elif isinstance(starts, Zone):
            placed.zone, placed.pile = starts, None
            placed.headings[starts] = number
        elif placed.zone in (Zone.LEADER, Zone.TOKEN) and self._has(placed.zone):
            placed.zone = Zone.MAIN

    def _cards(self, number: int, line: Line, text: str) -> None:
        heading, placed = line.heading, self.placed
        starts = heading.starts if heading else Part.GROUP
        if starts == Part.PILE or (placed.pile and starts == Part.GROUP):
            name = heading.label if heading and starts == Part.PILE else placed.pile
            self.piles.setdefault((name or "", self.pile_may_have_ended and starts != Part.PILE), []).extend(
                _item(mention, number) for mention in line.mentions
            )
            return
        zone = starts if isinstance(starts, Zone) else self._zone_for(number)
        # `Sideboard: 2 Accio` starts a section, while `SB: 2 Accio` and `Starter: Ron` speak for one line.
        if heading and heading.label in _SECTION_LABELS and re.match(r"[\w ()]+:", text):
            placed.zone, placed.pile = zone, None
        for mention in line.mentions:
            if mention.zone:
                zone = mention.zone
                placed.zone, placed.pile = Zone.MAIN if zone == Zone.LEADER else zone, None
            if mention.count == 0:
                self.draft.ignore([number], quoted(mention.text), "its count is 0")
                self.draft.left_out.append(_item(mention, number))
                continue
            count, other = mention.count, 1 if mention.may_be_one else None
            if other and self.page.is_countless():
                count, other = other, count
            item = TypedItem(
                zone, count, mention.text, mention.identity, number,
                self.block, self.under_heading, mention.style != "none", other,
            )  # fmt: skip
            placed.items.append(item)
            if self.after_leader and self.after_leader[-1].block == item.block and zone == Zone.MAIN:
                self.after_leader.append(item)
            elif placed.zone == Zone.LEADER and zone == Zone.MAIN and not heading:
                placed.zone = Zone.MAIN
                if placed.items[-2].block == item.block:
                    self.after_leader.append(item)

    def _zone_for(self, number: int) -> Zone:
        """The current zone, except that the leader's section ends where the rest of the list evidently begins."""
        if self.placed.zone != Zone.LEADER or not self._has(Zone.LEADER):
            return self.placed.zone
        rest, can_lead = self.page.run_below(number - 1), self.draft.reader.game.can_lead
        has_main = self._has(Zone.MAIN) or self.page.has_main_heading
        adjoins = self.placed.items[-1].block == self.block
        if len(rest) < 3 and all(each.count == 1 and any(map(can_lead, each.identity.cards)) for each in rest):
            more_follow = self.page.cards[-1] > number + len(rest) and not has_main
            return Zone.MAIN if more_follow and not adjoins else Zone.LEADER
        return Zone.LEADER if adjoins and has_main else Zone.MAIN

    def _has(self, zone: Zone) -> bool:
        return any(item.zone == zone and item.count for item in self.placed.items)


def _item(mention: Mention, number: int) -> Item:
    return Item(Zone.MAIN, mention.count, mention.text, mention.identity, number)
