"""Reading a list as people type it: the lines in their context, from title to sideboard."""

import re
from itertools import pairwise, takewhile

from hpdeck.cards.model import GameKey, WizardsCard
from hpdeck.cards.names import find_number
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.draft import Budget, Draft, Source, detect_game, game_hinted
from hpdeck.decks.encoding import split_lines
from hpdeck.decks.headings import Heading, Part, read_heading
from hpdeck.decks.identify import Fit, Identity
from hpdeck.decks.problems import Problem
from hpdeck.decks.text.counts import Mention
from hpdeck.decks.text.lines import Kind, Line, read_field, read_line, tidy
from hpdeck.decks.zones import TypedItem, assumed_title, assumed_zone, settle
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_DECK_LINES, MAX_LINE_CHARACTERS
from hpdeck.wording import quoted

_ENUMERATED = re.compile(r"(\d+)[.)]\s+(?=\S)")
_COUNTED = re.compile(r"(?i)^[-x×]?\d+\s*[x×枚]?[\s,;]+|(?:[\s,;]+x?|\s*×)\s*\d+\s*[x×枚]?$|\(x?\d+\)$|\d+枚$")
_TITLE_WORDS = re.compile(r"\b(deck|decklist|list|by|v\d|20\d\d)\b|デッキ", re.IGNORECASE)
_SECTION_LABELS = ("sideboard", "side", "maindeck", "main", "deck")
_PROSE_WORDS = 9


def read_listings(source: Source) -> list["Listing"]:
    """One listing for each deck in the text."""
    raw = split_lines(source.text)
    if len(raw) > MAX_DECK_LINES:
        raise DeckFileError(f"there are {len(raw):,} lines; the limit is {MAX_DECK_LINES:,}")
    for number, text in enumerate(raw, 1):
        if len(text.rstrip("\r\n")) > MAX_LINE_CHARACTERS:
            raise DeckFileError(f"line {number} is too long; the limit is {MAX_LINE_CHARACTERS:,} characters")
    texts = dict(enumerate(_without_list_marks([tidy(text) for text in raw]), 1))
    return [Listing(source, part) for part in _split_at_names(texts)]


def _without_list_marks(texts: list[str]) -> list[str]:
    """`1.` and `-` are bullets only when the whole list has them; otherwise they belong to the count."""
    numbers = [int(found[1]) for text in texts if (found := _ENUMERATED.match(text))]
    if len(set(numbers)) > 2 and all(later in (1, earlier + 1) for earlier, later in pairwise(numbers)):
        return [text[found.end() :] if (found := _ENUMERATED.match(text)) else text for text in texts]
    if sum(bool(re.match(r"-\w", text)) for text in texts) > 2 and not any(text[:1].isdecimal() for text in texts):
        return [re.sub(r"^-(?=\w)", "", text) for text in texts]
    return [re.sub(r"^\d+[.)]\s+(?=\d+x? )", "", text) for text in texts]


def _split_at_names(texts: dict[int, str]) -> list[dict[int, str]]:
    """A second `Name:` line, after some cards, starts another deck."""
    parts: list[dict[int, str]] = [{}]
    named = False
    for number, text in texts.items():
        if ":" in text and (field := read_field(text)) and field.field == "name":
            if named and any(_COUNTED.search(earlier) for earlier in parts[-1].values() if ":" not in earlier):
                parts.append({})
            named = True
        parts[-1][number] = text
    return parts


def _names_and_hint(texts: list[str], leader: str | None) -> tuple[list[str], GameKey | None]:
    """A rough reading, enough to tell the game."""
    names, hint = [], None
    for text in filter(None, texts):
        if text[0].isdecimal() and text[-1] not in ":s":
            names.append(text if find_number(text) else _COUNTED.sub("", text, count=1))
        elif field := read_field(text):
            hint = (game_hinted(field.text) if field.field != "name" else None) or hint
        elif not find_number(text) and (heading := read_heading(text.partition(":")[0])):
            hint = hint or heading.game
        elif not text.startswith(("//", "#")):
            names.append(text if find_number(text) else _COUNTED.sub("", text, count=1))
    return names, hint or ("movic" if leader and find_number(leader) else None)


class Listing:
    """The lines of one deck, and the deck that they give."""

    def __init__(self, source: Source, texts: dict[int, str]) -> None:
        self.texts = texts
        self.reader = detect_game(*_names_and_hint(list(texts.values()), source.leader))
        self.lines: dict[int, Line] = {}
        budget = Budget(source)
        for number, text in texts.items():
            line = self.lines[number] = read_line(text, self.reader)
            budget.spend(len(line.mentions), understood=line.kind not in (Kind.CARDS, Kind.BAD) or line.names_cards)
            for mention in line.mentions:
                budget.look_up(mention.text, mention.identity)
        self.items: list[TypedItem] = []
        """In the zones that the headings give them, before any guess."""
        self.headings: dict[Zone, int] = {}
        """The line of each zone's last heading."""
        self.guessed_headings: list[int] = []
        """Lines that are headings only because of the cards below them."""
        self._draft = Draft(self.reader, source)
        self._all_headings = list({line.heading for line in self.lines.values() if line.heading})
        self._cards = [number for number, line in self.lines.items() if line.kind == Kind.CARDS]
        mentions = [self.lines[number].mentions[0] for number in self._cards if not self.lines[number].heading]
        styles = [mention.style for mention in mentions if mention.identity.cards or mention.style == "leading"]
        self._has_counts = 2 * styles.count("none") <= len(styles)
        self._counts_lead = 2 * styles.count("leading") > len(styles)
        self._block_gap = self._usual_gap() + 1

        self._zone = Zone.MAIN
        self._pile: str | None = None
        self._piles: dict[str, list[tuple[int, int]]] = {}
        self._block = self._blanks = 0
        self._under_heading = self._in_notes = False
        self._after_leader: list[TypedItem] = []
        self.deck = self._read()

    def _read(self) -> Deck:
        if not any(line.kind in (Kind.CARDS, Kind.BAD, Kind.HEADING, Kind.FIELD) for line in self.lines.values()):
            raise DeckFileError("there is no decklist in it")
        for number, line in self.lines.items():
            if line.kind == Kind.BLANK:
                self._blanks += 1
                continue
            if self._blanks >= self._block_gap and self.items and self.items[-1].block == self._block:
                self._start_block(under_heading=False)
            self._blanks = 0
            self._read_line(number, line)
        draft = self._draft
        for name, pile in self._piles.items():
            draft.ignore_pile(name, sum(count for _, count in pile), (number for number, _ in pile))
        if self._after_leader:
            draft.problems.append(assumed_zone(draft, Zone.MAIN, self._after_leader))
        settle(draft, self.items, set(self.headings))
        return draft.finish()

    def _read_line(self, number: int, line: Line) -> None:
        draft, text = self._draft, self.texts[number]
        if line.has_comment:
            draft.comments.append(number)
        if line.kind == Kind.FIELD:
            self._read_field(number, line)
        elif line.kind == Kind.IGNORED:
            draft.ignore([number], quoted(text), line.text)
        elif line.kind == Kind.HEADING:
            self._read_heading(number, line)
        elif self._in_notes and line.kind != Kind.COMMENT and not line.names_cards and not text[0].isdecimal():
            draft.ignore([number], quoted(text), "it is a note")
        elif line.kind == Kind.BAD and not (re.search(r"\b20\d\d\b", text) and self._read_preamble(number)):
            draft.bad_line(number, text, line.text)
        elif line.kind == Kind.CARDS and not self._read_as_other_than_card(number, line):
            self._read_cards(number, line)

    def _read_field(self, number: int, line: Line) -> None:
        if line.field == "format":
            self._draft.format = line.text
        elif line.field == "name":
            if self._draft.name:
                self._draft.ignore([number], quoted(self.texts[number]), "the deck has a name already")
            self._draft.name = self._draft.name or line.text

    def _read_heading(self, number: int, line: Line) -> None:
        heading = line.heading
        assert heading
        starts = self._meaning(number, heading)
        self._in_notes = starts == Part.NOTES
        if starts in (Part.TOTAL, Part.NOTES):
            return
        if heading.misspelt and isinstance(starts, Zone):
            meant = self.reader.heading(starts)
            message, fix = f"Read {quoted(line.text)} as a heading.", f"If that is right, write `{meant}:`."
            self._draft.problems.append(Problem("corrected", "warning", message, fix, lines=(number,)))
        if starts == Part.GROUP and heading.number and self._copies_below(number) != heading.number:
            if line.mentions:
                self._read_cards(number, Line(Kind.CARDS, mentions=line.mentions))
                return
            if not self._run_below(number):
                self._draft.ignore([number], quoted(line.text), "it names no card")
        if line.mentions:
            self.guessed_headings.append(number)
        self._start_block(under_heading=True)
        if starts == Part.PILE:
            self._pile = line.text
        elif isinstance(starts, Zone):
            self._zone, self._pile = starts, None
            self.headings[starts] = number
        elif self._zone in (Zone.LEADER, Zone.TOKEN) and self._has(self._zone):
            self._zone = Zone.MAIN

    def _meaning(self, number: int, heading: Heading) -> Zone | Part:
        """`Character` heads the leader only where it cannot be the heading of a type."""
        if heading.label != "character":
            return heading.starts
        others = [other for other in self._all_headings if other.label != "character"]
        if not self.reader.has_sideboard or self._has(Zone.LEADER) or Zone.LEADER in [other.starts for other in others]:
            return Part.GROUP
        below = self.lines[number].mentions or [
            mention for line in self._run_below(number) for mention in line.mentions
        ]
        is_one = sum(mention.count for mention in below) == 1
        if Part.GROUP not in [other.starts for other in others]:
            return Zone.LEADER if is_one or not (self.items or heading.number) else Part.GROUP
        top = self.items[0] if self.items and not self.items[0].under_heading else None
        has_leader = self._draft.source.leader or (top and self._could_lead(top.count, top.identity))
        return Zone.LEADER if is_one and self._could_lead(1, below[0].identity) and not has_leader else Part.GROUP

    def _could_lead(self, count: int, identity: Identity) -> bool:
        return count == 1 and any(map(self.reader.game.can_lead, identity.cards))

    def _read_as_other_than_card(self, number: int, line: Line) -> bool:
        """Deal with a title, a heading of the writer's own or a sentence. False when the line is a card after all."""
        mention = line.mentions[0]
        if line.heading or len(line.mentions) > 1 or self._pile:
            return False
        if mention.style in ("leading", "marked"):  # `3 Lesson Deck` above the first heading is a title
            is_title = not mention.identity.cards and _TITLE_WORDS.search(line.text) and not find_number(line.text)
            return bool(is_title) and self._main_heading_follows(number) and self._read_preamble(number)
        if self._heads_a_lesson_group(number, mention):
            message = f"Took {quoted(line.text)} as a heading for the cards below it."
            fix = "If it is a Lesson in the deck, put its count first."
            self._draft.problems.append(Problem("assumed", "warning", message, fix, lines=(number,)))
            self.guessed_headings.append(number)
            self._start_block(under_heading=True)
            return True
        if mention.style == "none" and self._read_title(number, mention):
            return True
        if (
            mention.identity.cards
            or find_number(line.text)
            or (self._zone == Zone.LEADER and not self._has(self._zone))
        ):
            return False
        totals_its_group = self._counts_lead and mention.style != "none" and mention.count == self._copies_below(number)
        if line.text.endswith(":") or totals_its_group:
            self._draft.ignore([number], quoted(line.text), "it looks like a heading, but names no zone")
            self.guessed_headings.append(number)
            self._start_block(under_heading=True)
            return True
        if mention.style == "none" and self._has_counts and self._is_above_list(number):
            return self._read_preamble(number)
        if len(line.text.split()) >= _PROSE_WORDS:
            self._draft.bad_line(number, line.text, "it looks like a sentence")
            return True
        return False

    def _heads_a_lesson_group(self, number: int, mention: Mention) -> bool:
        """`Charms (8)` above 8 Charms cards is not 8 more Lessons."""
        lesson, below = mention.identity.card, self._run_below(number)
        if not (lesson and below and self._counts_lead and self.reader.game.is_resource(lesson)):
            return False
        if mention.style != "none" and mention.count != self._copies_below(number):
            return False
        cards = [other.identity.card for line in below for other in line.mentions if other.identity.card]
        return all(
            isinstance(card, WizardsCard) and lesson.name in (card.lesson, *(power.lesson for power in card.provides))
            for card in cards
        ) and bool(cards)

    def _read_title(self, number: int, mention: Mention) -> bool:
        """The first line, without a count, when more follows."""
        if self.items or self.headings or self._under_heading or self._draft.name or number == self._cards[-1]:
            return False
        text, identity = self.texts[number], mention.identity
        if find_number(text):
            return False
        if identity.card:
            leader_headed = any(heading.starts == Zone.LEADER for heading in self._all_headings)
            if self.reader.game.can_lead(identity.card) and not leader_headed:
                return False
            if self._main_heading_follows(number):
                self._draft.problems.append(assumed_title(text, number))
                return self._read_preamble(number)
            if identity.fit == Fit.EXACT or not self._is_above_list(number):
                return False
        elif _TITLE_WORDS.search(text) or (self._is_above_list(number) and not identity.cards):
            return self._read_preamble(number)
        if not (self._has_counts or self._is_above_list(number)):
            return False
        self.items.append(TypedItem(Zone.MAIN, 0, text, identity, number, self._block, has_count=False, other_count=1))
        return True

    def _read_preamble(self, number: int) -> bool:
        if any(item.count for item in self.items) or self.headings:
            return False
        if self._draft.name or self.items:
            self._draft.ignore([number], quoted(self.texts[number]), "it stands above the list and names no card")
        else:
            self._draft.name = self.texts[number]
        return True

    def _read_cards(self, number: int, line: Line) -> None:
        self._in_notes = False
        starts = self._meaning(number, line.heading) if line.heading else Part.GROUP
        if starts == Part.PILE or (self._pile and starts == Part.GROUP):
            name = line.heading.label if line.heading and starts == Part.PILE else self._pile
            self._piles.setdefault(name or "", []).extend((number, mention.count) for mention in line.mentions)
            return
        zone = starts if isinstance(starts, Zone) else self._zone_for(number)
        # `Sideboard: 2 Accio` starts a section, while `SB: 2 Accio` and `Starter: Ron` speak for one line.
        if line.heading and line.heading.label in _SECTION_LABELS and re.match(r"[\w ()]+:", self.texts[number]):
            self._zone, self._pile = zone, None
        for mention in line.mentions:
            if mention.count == 0:
                self._draft.ignore([number], quoted(mention.text), "its count is 0")
                continue
            count, other = mention.count, 1 if mention.may_be_one else None
            if other and self._is_countless():
                count, other = other, count
            item = TypedItem(
                zone, count, mention.text, mention.identity, number,
                self._block, self._under_heading, mention.style != "none", other,
            )  # fmt: skip
            self.items.append(item)
            if self._after_leader and self._after_leader[-1].block == item.block and zone == Zone.MAIN:
                self._after_leader.append(item)
            elif self._zone == Zone.LEADER and zone == Zone.MAIN and not line.heading:
                self._zone = Zone.MAIN
                if self.items[-2].block == item.block:
                    self._after_leader.append(item)

    def _zone_for(self, number: int) -> Zone:
        """The current zone, except that the leader's section ends where the rest of the list evidently begins."""
        if self._zone != Zone.LEADER or not self._has(Zone.LEADER):
            return self._zone
        rest = [mention for line in self._run_below(number - 1) for mention in line.mentions]
        if all(self._could_lead(mention.count, mention.identity) for mention in rest) and len(rest) < 3:
            more_follow = self._cards[-1] > number + len(rest) and not self._has_main_elsewhere()
            return Zone.MAIN if more_follow and self.items[-1].block != self._block else Zone.LEADER
        return Zone.LEADER if self.items[-1].block == self._block and self._has_main_elsewhere() else Zone.MAIN

    def _has_main_elsewhere(self) -> bool:
        headings = (line.heading for line in self.lines.values() if line.kind == Kind.HEADING)
        return self._has(Zone.MAIN) or any(heading and heading.starts == Zone.MAIN for heading in headings)

    def _has(self, zone: Zone) -> bool:
        return any(item.zone == zone and item.count for item in self.items)

    def _is_countless(self) -> bool:
        mentions = [m for number in self._cards for m in self.lines[number].mentions if not m.may_be_one]
        return 2 * sum(mention.style == "leading" for mention in mentions) < len(mentions)

    def _start_block(self, under_heading: bool) -> None:
        self._block += 1
        self._under_heading = under_heading

    def _usual_gap(self) -> int:
        """Blank lines between every two cards, as some pastes have, separate nothing."""
        gaps = [later - earlier - 1 for earlier, later in pairwise(self._cards)]
        return min(gaps) if len(gaps) > 4 else 0

    def _below(self, number: int) -> list[Line]:
        last = min(number + 200, next(reversed(self.lines)))
        return [self.lines[later] for later in range(number + 1, last + 1) if self.lines[later].kind != Kind.COMMENT]

    def _run_below(self, number: int) -> list[Line]:
        """The unbroken lines of cards that come next."""
        below = self._below(number)
        start = next((index for index, line in enumerate(below) if line.kind != Kind.BLANK), 0)
        run = list(takewhile(lambda line: line.kind == Kind.CARDS, below[start:]))
        if self._counts_lead:  # a line in another style may be the next heading
            return run[:1] + list(takewhile(self._is_surely_a_card, run[1:]))
        return run

    def _is_surely_a_card(self, line: Line) -> bool:
        mention = line.mentions[0]
        card = mention.identity.card
        return mention.style in ("leading", "marked") or (card is not None and "Lesson" not in card.types)

    def _copies_below(self, number: int) -> int:
        return sum(mention.count for line in self._run_below(number) for mention in line.mentions)

    def _is_above_list(self, number: int) -> bool:
        """Whether a blank line or a heading comes before the next line that is surely a card."""
        for line in self._below(number):
            if line.kind != Kind.CARDS or line.heading:
                return True
            if line.mentions[0].identity.cards or line.mentions[0].style != "none":
                break
        return False

    def _main_heading_follows(self, number: int) -> bool:
        following = next((line for line in self._below(number) if line.kind not in (Kind.BLANK, Kind.FIELD)), None)
        starts = following.heading.starts if following and following.heading else None
        return starts == Zone.MAIN or (starts == Zone.LEADER and self._has_main_elsewhere())
