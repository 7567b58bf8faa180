"""The third step: what each line is among its neighbours. A title, a heading or a greeting can look like a card."""

import re
from dataclasses import replace

from hpdeck.cards.names import find_number
from hpdeck.decks.accounting.amendments import changes_unnamed_cards, may_recount
from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import Heading, Part, names_a_purpose
from hpdeck.decks.identify import CardReader, Fit
from hpdeck.decks.problems import Problem, assumed_title, left_out
from hpdeck.decks.text.counts import Mention
from hpdeck.decks.text.lines import Kind, Line
from hpdeck.decks.text.markup import CONTACT_DETAIL, NUMBERED_STEP
from hpdeck.decks.text.page import Page
from hpdeck.wording import quoted

_TITLE_WORDS = re.compile(r"\b(deck|decklist|list|by|v\d|20\d\d)\b|デッキ", re.IGNORECASE)
_CHAT_WORDS = re.compile(
    r"(?i)(?<![\w'’])(?:(?:i|you|we|it|that|here|there|let|they)(?:['’]\w+)?|my|me|your|our|is|are|was|were|this|have|"
    r"thanks?|thx|ty|hi|hello|hey|please|pls|sorry|gl|hf|glhf|gg|luck|cheers|regards|lol|ok|okay|sent|went|edited|no)"
    r"(?![\w'’])|\?$|です|ます|ました|ません|ください|ありがと|よろしく|了解|^\[スタンプ\]$"
)
_SCORE_OR_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+|\d+[-–]\d+\b(?!x)|.*\b20\d\d\b")
_NOT_A_COUNT = re.compile(
    r"(?i)\d+[ -](?:(?:cards?|min(?:ute)?s?|hours?|days?|wins?|loss(?:es)?|rounds?|players?|people|repl(?:y|ies)|[ap]m"
    r"|drops?|cost|likes?|views?|comments?|posts?|(?:up)?votes?|questions?|things)\b|\w+,? 20\d\d$)"
)
_SIGN_OFF = re.compile(
    r"(?i)(?:(?:many |kind |best |warm |all the )?(?:thanks|thank you|regards|wishes|best|cheers|sincerely))[,!.]?"
)
_SEAT_OR_REACTION = re.compile(r"(?i)(?:table|seat|round|pod|page)\W*\d+|(?:[\U0001f300-\U0001faff❤] ?\d+ ?)+")
_MOST_CARDS_OF_A_NAME = 3
"""A word that more names have, such as `Dragons`, is a theme and no cut-off name."""
_STARTS_COUNTED = re.compile(r"[-−–+x×]?\d")
_NUMBERED = re.compile(r"\d\d?[.)] ")
_PLURAL = re.compile(r"[A-Za-z][a-z]+s")
_PROSE_WORDS = 9
_FRAMED = re.compile(r"[【<〈\[〔≪]")
_MOST_COPIES = 4
_OWN_HEADING = Heading(Part.GROUP, "")


def in_context(page: Page, texts: dict[int, str], reader: CardReader, *, has_leader: bool, has_top: bool) -> Page:
    """`has_leader`: one was named apart from the list. `has_top`: these are its first lines, so may hold its title."""
    context = _Context(page, reader, has_leader, has_top)
    return Page({number: context.read(number, line, texts[number]) for number, line in page.lines.items()})


class _Context:
    """What has been seen above the line in hand."""

    def __init__(self, page: Page, reader: CardReader, has_leader: bool, has_top: bool) -> None:
        self.page, self.reader = page, reader
        self.has_leader = has_leader
        """Named apart from the list, or standing at its top."""
        self.has_headed_leader = False
        self.has_begun = self.has_title = not has_top
        self.has_cards = self.has_heading = False
        self.awaits: Zone | Part | None = None
        """What the last heading starts, until a card follows it."""
        self.is_zone_empty = False
        """Its heading says so, as `Sideboard: none` does."""
        self.in_pile = False
        self.numbers_its_cards = any(line.names_cards and _NUMBERED.match(line.text) for line in page.lines.values())
        self.is_signing_off = False
        """The last line with words was such as `Best wishes,`."""

    def read(self, number: int, line: Line, text: str) -> Line:
        if line.heading and line.heading.label == "character":
            line = replace(line, heading=line.heading._replace(starts=self._character_starts(number, line)))
        if line.kind == Kind.HEADING:
            line = self._heading(number, line)
        elif line.kind in (Kind.CARDS, Kind.BAD):
            line = self._other_than_card(number, line, text) or line
        self._remember(line)
        if line.kind != Kind.BLANK:
            self.is_signing_off = bool(_SIGN_OFF.fullmatch(text))
        return line

    def _remember(self, line: Line) -> None:
        starts = line.heading.starts if line.heading else None
        self.has_title |= line.kind in (Kind.TITLE, Kind.TITLE_OR_CARD) or line.field == "name"
        self.has_headed_leader |= starts == Zone.LEADER
        if line.kind == Kind.HEADING and line.heading and starts != Part.TOTAL:
            self.awaits, self.is_zone_empty = starts, line.heading.number == 0
            self.has_heading |= starts != Part.NOTES
            self.has_begun |= isinstance(starts, Zone)
            self.in_pile = starts == Part.PILE if line.heading.names_a_place else self.in_pile
        elif line.kind == Kind.CARDS:
            self.has_leader |= not (self.has_cards or self.has_heading) and self._could_lead(line.mentions[0])
            self.has_cards = self.has_begun = True
            self.awaits = None

    def _heading(self, number: int, line: Line) -> Line:
        heading = line.heading
        assert heading
        if heading.misspelt and isinstance(heading.starts, Zone):
            fix = f"If that is right, write `{self.reader.heading(heading.starts)}:`."
            return replace(line, note=Problem("corrected", "warning", f"Read {quoted(line.text)} as a heading.", fix))
        if heading.starts == Part.GROUP and heading.number and self.page.copies_below(number) != heading.number:
            is_whole_zone = self.awaits == Zone.SIDE and not self.page.next_card(number)
            if line.names_cards or (line.mentions and (self.in_pile or is_whole_zone)):
                return Line(Kind.CARDS, mentions=line.mentions)
            if line.mentions:  # `2 spells` sums the deck up, or stands for cards that it lacks
                is_among_cards = self.page.has_card_at(number - 1) or bool(self.page.next_card(number))
                note = left_out(quoted(line.text), "it names no card", in_doubt=is_among_cards)
                return Line(Kind.STRAY, line.text, mentions=line.mentions, note=note)
            if not self.page.run_below(number):
                return replace(line, note=left_out(quoted(line.text), "it names no card"))
        return replace(line, is_guess=bool(line.mentions), mentions=())

    def _character_starts(self, number: int, line: Line) -> Zone | Part:
        """`Character` heads the leader only where it cannot be the heading of a type."""
        assert line.heading
        others = [other.starts for other in self.page.headings if other.label != "character"]
        if not self.reader.has_sideboard or self.has_headed_leader or Zone.LEADER in others:
            return Part.GROUP
        below = line.mentions or self.page.run_below(number)
        is_one = sum(mention.count for mention in below) == 1
        if Part.GROUP not in others:
            return Zone.LEADER if is_one or not (self.has_cards or line.heading.number) else Part.GROUP
        return Zone.LEADER if is_one and self._could_lead(below[0]) and not self.has_leader else Part.GROUP

    def _could_lead(self, mention: Mention) -> bool:
        return mention.count == 1 and any(map(self.reader.game.can_lead, mention.identity.cards))

    def _other_than_card(self, number: int, line: Line, text: str) -> Line | None:
        """A title, a note, a heading of the writer's own or a sentence. None when the line is meant as a card."""
        if self.awaits == Part.NOTES and not line.names_cards and not text[0].isdecimal():
            return Line(Kind.IGNORED, "it is a note")
        if self._is_a_step(line, text):
            return Line(Kind.IGNORED, "it is a note")
        if not line.heading and self._is_personal(line, text):
            return Line(Kind.IGNORED, "it is no card line")
        if line.kind == Kind.BAD:
            is_talk = _SCORE_OR_DATE.match(text) or (
                len(text.split()) >= _PROSE_WORDS and not _STARTS_COUNTED.match(text)
            )
            if line.heading or find_number(text) or not is_talk or self.reader.knows(text.partition(" ")[2]):
                return None
            return self._preamble(text) if re.search(r"\b20\d\d\b", text) else Line(Kind.IGNORED, "it is no card line")
        mention = line.mentions[0]
        if line.heading or len(line.mentions) > 1 or find_number(line.text):
            return None
        if self.in_pile:
            is_heading = mention.style == "none" and not mention.identity.cards and self.page.run_below(number)
            return Line(Kind.HEADING, text, heading=_OWN_HEADING) if is_heading else None
        if heading := self._counted_heading(number, mention, text):
            return heading
        if mention.style in ("leading", "marked"):
            if mention.identity.cards:
                return None
            # `3 Lesson Deck` above the first heading is a title.
            if _TITLE_WORDS.search(line.text) and self.page.main_heading_follows(number) and not self.has_begun:
                return self._preamble(text)
            is_talk = _NOT_A_COUNT.match(text) or (mention.text[:1].islower() and _is_a_greeting(mention.text))
            if is_talk and not self.reader.knows(text):
                return Line(Kind.IGNORED, "it is no card line")
            if mention.style == "marked" and _is_a_second_thought(text):
                return Line(Kind.BAD, "it may change the list, and second thoughts are not applied")
            note = left_out(quoted(text), "it names no card", in_doubt=True)
            return replace(line, kind=Kind.STRAY, note=note) if self._counts_other_things(number, mention) else None
        if self._heads_a_lesson_group(number, mention):
            message = f"Took {quoted(line.text)} as a heading for the cards below it."
            note = Problem("assumed", "warning", message, "If it is a Lesson in the deck, put its count first.")
            return Line(Kind.HEADING, heading=_OWN_HEADING, mentions=line.mentions, note=note, is_guess=True)
        if mention.style == "none" and (title := self._title(number, line, text)):
            return title
        if mention.identity.card:
            return None
        if self.awaits == Zone.LEADER and not _CHAT_WORDS.search(line.text):
            following = self.page.next_card(number)
            if mention.identity.cards or not (following and self._could_lead(following)):
                return None
        return self._without_a_card(number, line, text)

    def _counted_heading(self, number: int, mention: Mention, text: str) -> Line | None:
        """The writer's own heading, with the total of the cards below. An unknown card must not pass for one."""
        page, below = self.page, self.page.run_below(number)
        if mention.style == "none" or mention.identity.card or self.reader.knows(mention.text) or not below:
            return None
        is_many, adds_up = mention.count > _MOST_COPIES, mention.count in page.group_sizes(number)
        if not is_many and (mention.identity.cards or self.reader.names.resembles(mention.text)):
            return None
        is_framed = bool(_FRAMED.match(text)) and not _FRAMED.match(below[0].text)
        lacks_a_number = page.has_numbers and mention.style != "leading"
        stands_out = lacks_a_number or mention.style != below[0].style or self._starts_a_block(number)
        is_sure = adds_up and (is_framed or (is_many and stands_out and len(below) > 1))
        if not (is_sure or (lacks_a_number and (adds_up or is_many))):
            return None
        note = left_out(quoted(text), "it looks like a heading, but names no zone", in_doubt=not is_sure)
        return Line(Kind.HEADING, text, heading=_OWN_HEADING, note=note, is_guess=True)

    def _starts_a_block(self, number: int) -> bool:
        above = self.page.lines.get(number - 1)
        return above is not None and above.kind == Kind.BLANK and not self.awaits

    def _is_a_step(self, line: Line, text: str) -> bool:
        """A numbered sentence, in a list that does not write its counts in that way."""
        if line.heading or find_number(text) or any(mention.identity.cards for mention in line.mentions):
            return False
        if self.awaits == Part.NOTES:
            return bool(_NUMBERED.match(text))
        step = NUMBERED_STEP.match(text)
        if not step or isinstance(self.awaits, Zone) or self.reader.names.resembles(text[step.end() :]):
            return False
        return not self.numbers_its_cards

    def _counts_other_things(self, number: int, mention: Mention) -> bool:
        """`14 followers`: a plural like no card's name, on a line apart from the cards."""
        page, names = self.page, self.reader.names
        if self.awaits or page.has_card_at(number - 1) or page.has_card_at(number + 1) or mention.style != "leading":
            return False
        return bool(_PLURAL.fullmatch(mention.text)) and not (
            names.resembles(mention.text) or names.containing(mention.text)
        )

    def _is_personal(self, line: Line, text: str) -> bool:
        """A signature, an address, a seat or a reaction to a message."""
        if line.names_cards:
            return False
        is_signature = _SIGN_OFF.fullmatch(text) or (self.is_signing_off and not re.search(r"\d", text))
        return bool(is_signature or CONTACT_DETAIL.match(text) or _SEAT_OR_REACTION.fullmatch(text))

    def _without_a_card(self, number: int, line: Line, text: str) -> Line | None:
        page, mention = self.page, line.mentions[0]
        is_counted = mention.style != "none"
        totals_its_group = is_counted and page.counts_lead and mention.count == page.copies_below(number)
        if line.text.endswith(":") or (totals_its_group and not mention.identity.cards):
            note = left_out(quoted(line.text), "it looks like a heading, but names no zone")
            return Line(Kind.HEADING, text, heading=_OWN_HEADING, note=note, is_guess=True)
        if (
            not (is_counted or self.has_begun or mention.identity.cards)
            and page.has_counts
            and page.is_above_list(number)
        ):
            return self._preamble(text)
        if self.is_zone_empty and self.awaits == Zone.SIDE and not is_counted and ": " in text:
            return Line(Kind.IGNORED, "it describes the list")
        if _CHAT_WORDS.search(line.text) or len(line.text.split()) >= _PROSE_WORDS:
            return Line(Kind.IGNORED, "it is no card line")
        if is_counted and not page.counts_lead:
            return None
        follows_cards, names = page.has_card_at(number - 1), self.reader.names
        heads_cards = page.has_counts and not follows_cards and bool(page.run_below(number))
        is_cut_off = 0 < len(mention.identity.cards or names.containing(mention.text)) <= _MOST_CARDS_OF_A_NAME
        is_usual = names_a_purpose(line.text) and not is_counted
        is_whole_sideboard = self.awaits == Zone.SIDE and not page.next_card(number)
        if not (heads_cards or is_usual) and ((is_cut_off and follows_cards) or is_whole_sideboard):
            return None
        is_name_like = not re.search(r"\d", mention.text) and (follows_cards or page.has_card_at(number + 1))
        in_doubt = (
            is_counted
            or self.awaits == Zone.LEADER
            or names.resembles(mention.text)
            or (is_name_like and not heads_cards)
        )
        reason = "it names no card" if is_counted else "it has no count and is no card's name"
        note = left_out(quoted(text), reason, in_doubt=in_doubt and not is_usual)
        return replace(line, kind=Kind.STRAY, note=note)

    def _heads_a_lesson_group(self, number: int, mention: Mention) -> bool:
        """`Charms (8)` above 8 Charms cards is not 8 more Lessons."""
        lesson, game, page = mention.identity.card, self.reader.game, self.page
        if not (lesson and game.is_resource(lesson) and page.counts_lead):
            return False
        if mention.style != "none" and mention.count != page.copies_below(number):
            return False
        cards = [other.identity.card for other in page.run_below(number) if other.identity.card]
        return bool(cards) and all(
            lesson.name in (game.lesson(card), *(power.lesson for power in game.powers(card))) for card in cards
        )

    def _title(self, number: int, line: Line, text: str) -> Line | None:
        """The first line, without a count, when more follows."""
        page, identity = self.page, line.mentions[0].identity
        if self.has_begun or self.has_heading or self.has_title or number == page.cards[-1]:
            return None
        if identity.card:
            leader_headed = any(heading.starts == Zone.LEADER for heading in page.headings)
            if self.reader.game.can_lead(identity.card) and not leader_headed:
                return None
            if page.main_heading_follows(number):
                return Line(Kind.TITLE, text, note=assumed_title(text))
            if identity.fit == Fit.EXACT or not page.is_above_list(number):
                return None
        elif _is_a_greeting(text):
            return Line(Kind.IGNORED, "it is no card line")
        elif _TITLE_WORDS.search(text) or (page.is_above_list(number) and not identity.cards):
            return Line(Kind.TITLE, text)
        if not (page.has_counts or page.is_above_list(number)):
            return None
        return replace(line, kind=Kind.TITLE_OR_CARD, text=text, note=assumed_title(text))

    def _preamble(self, text: str) -> Line:
        if self.has_begun or self.has_title:
            return Line(Kind.IGNORED, "it is no card line")
        return Line(Kind.TITLE, text)


def _is_a_second_thought(text: str) -> bool:
    """A sentence such as `杖を1枚抜きました`, whose count is of a change to the list."""
    return changes_unnamed_cards(text) or (bool(_CHAT_WORDS.search(text)) and may_recount(text))


def _is_a_greeting(text: str) -> bool:
    """`My Trolls` is a title, and `hi, here is my list` is not."""
    return any(word.casefold() not in ("my", "our") for word in _CHAT_WORDS.findall(text))
