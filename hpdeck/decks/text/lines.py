"""What one line of a typed list is, judged by itself."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, islice, pairwise

from hpdeck.cards.names import find_number, normalise
from hpdeck.decks.accounting.words import LEADER, without_some_copies, words_of, zones_named
from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import Heading, Part, names_a_detail, read_heading, read_heading_line
from hpdeck.decks.identify import CardReader, Fit
from hpdeck.decks.problems import Problem
from hpdeck.decks.tables.header import is_typed_header
from hpdeck.decks.text.counts import BadCountError, Mention, mentions_sharing_a_count, read_mention
from hpdeck.decks.text.dates import is_a_date
from hpdeck.decks.text.markup import COMMENT, PLAIN_CARD_LINE, STRUCK, TRAILING_COMMENT, chat_stamp
from hpdeck.limits import MAX_COPIES_PER_LINE


class Kind(Enum):
    BLANK = auto()
    COMMENT = auto()
    HEADING = auto()
    FIELD = auto()
    """`Name:`, `Format:` or `Game:`."""
    CARDS = auto()
    IGNORED = auto()
    BAD = auto()
    TITLE = auto()
    """This kind and the rest are told from a line's context."""
    TITLE_OR_CARD = auto()
    STRAY = auto()
    """No count and no known card: left out, if the deck is full without it."""
    CAPTION = auto()
    """The name of the card whose number is on the next line, or on the last."""
    COUNT = auto()
    """Nothing but the count of the card above it, or of each card below it."""


@dataclass(frozen=True)
class Line:
    kind: Kind
    text: str = ""
    """A field's value; the reason for an ignored or bad line; otherwise the line without its markup."""
    field: str = ""
    heading: Heading | None = None
    """On a line of cards, the zone that is named beside them."""
    mentions: tuple[Mention, ...] = ()
    has_comment: bool = False
    note: Problem | None = None
    is_guess: bool = False
    """A heading only because of the cards below it."""

    @property
    def is_exact(self) -> bool:
        return bool(self.mentions) and all(mention.identity.fit == Fit.EXACT for mention in self.mentions)

    @property
    def names_cards(self) -> bool:
        return bool(self.mentions) and all(mention.identity.card for mention in self.mentions)


_LABELLED = re.compile(
    r"(?P<label>[^\W\d][^:=\t,;]{0,30}?|[\[【][^\]】]{1,30}[\]】])"
    r"(?:\s*[:=\t,;→]|\s[-–—]\s|(?<=[\]】])|(?<=[ーキ])は)\s*(?P<value>.+)"
)
_LABEL_LAST = re.compile(r"(?P<value>.*\S)(?:\s*[(\[,;\t|]|\s[-–—]\s)\s*(?P<label>[^\W\d][^\d()\[\],;\t|]*)[)\]]?")
_SEPARATORS = (
    re.compile(r"\s*[,;、/|]\s+(?:and )?(?=x?\d)|\s*[,;、](?=x?\d)|\s(?:[-+&•·]|and)\s(?=\d+x? \D)"),  # before counts
    re.compile(r"(?<=[\d枚)\]])(?:\s*[,;、・]\s*(?:and )?|\s+(?:[/|+•·]|and)\s+|/(?=\D|\d\d-))"),  # after counts
    re.compile(r"(?:(?<=[x×*]\d)|(?<=枚))\s+(?=\S*\d-\d)"),  # `01-003×4 01-004×2`
)
_SPACES = (
    re.compile(r"[ /](?=\d+x? [^\W\d])"),
    re.compile(r"(?:(?<=[x×]\d)|(?<=[x×]\d\d)|(?<=\d\))) (?=[^\W\d])"),
)
"""All that is left of the line breaks in some pastes. These separate only cards that are all exact."""
_INNER_LABEL = re.compile(
    r"(?i)(?:(?<=[,;.|/、] )|(?<=[,;|、])|(?<=\s)(?=side|sb|start|main|partner))"
    r"(?:side ?(?:board|deck)?|sb|(?:main ?)?deck|main|starter|starting character|partner)(?: ?\(\d+\))?:"
    r"|(?<=[、。])(?:メイン(?:デッキ)?|デッキ|パートナー)[:は]"
)
_AFTER_LEADER = re.compile(r"\s*[,;、|]\s*|\.\s+|\s[-+/]\s")
_SENTENCE_END = re.compile(r"[.!?] (?=\S)|。(?=.)")
_MOST_SENTENCES = 5
_GREETING = re.compile(r"(?i)(?:hi|hello|hey|dear|thanks|ok(?:ay)?|sorry|good \w+)\b")
_LONGEST_LABEL = 4
"""In words: `My starting character is`."""
_UNTAP_PILE = re.compile(r"//[a-z-]+-\d+")
_FIELDS = {
    **dict.fromkeys(("name", "deck name", "deckname", "title", "deck title", "デッキ名"), "name"),
    "format": "format",
    "game": "game",
}
_FORMAT_ALONE = re.compile(r"(?i)format(?: is)?\W+(classic|revival)\.?|(classic|revival) format\.?")


def read_field(text: str) -> Line | None:
    """A line such as `Format: classic`, which may be written as a comment."""
    marker = COMMENT.match(text)
    text = text[marker.end() if marker else 0 :]
    if stated := _FORMAT_ALONE.fullmatch(text):
        return Line(Kind.FIELD, stated[1] or stated[2], "format")
    label, colon, value = re.sub(r"^(デッキ名|(?i:deck name|format))\t|^【(.+?)】:?", r"\1\2:", text).partition(":")
    field = _FIELDS.get(normalise(label)) if colon else None
    return Line(Kind.FIELD, value.strip(" \t,;"), field) if field else None


@lru_cache(maxsize=16384)
def read_line(text: str, reader: CardReader) -> Line:
    """Classify a tidied line."""
    if not any(character.isalnum() and character != "ー" for character in text):  # a rule may be drawn with ー
        return Line(Kind.BLANK)
    if field := read_field(text):
        return field
    if PLAIN_CARD_LINE.fullmatch(text) and (line := _read_cards(text, reader)).is_exact:  # most lines end here
        return line
    if marker := COMMENT.match(text):
        return _read_comment(text, text[marker.end() :], reader)
    if re.match(r"<?(https?://|www\.)", text):
        return Line(Kind.IGNORED, "it is a link")
    if chat_stamp(text):
        return Line(Kind.IGNORED, "it is a chat's timestamp")
    if is_a_date(text):
        return Line(Kind.IGNORED, "it is a date")
    bare = TRAILING_COMMENT.sub("", STRUCK.sub(" ", text)).strip()
    if not any(character.isalnum() for character in bare):
        return Line(Kind.COMMENT, has_comment=True)
    if "~~" in bare:
        return Line(Kind.BAD, "it is partly struck out")
    line = _read_heading(bare, reader) or _read_header(bare) or _read_content(bare, reader)
    return line if bare == text else replace(line, has_comment=True)


def _read_comment(text: str, body: str, reader: CardReader) -> Line:
    if (line := _read_heading(body, reader)) and line.heading:
        return replace(line, mentions=())
    if _UNTAP_PILE.fullmatch(text):
        label = normalise(body)
        # Left out as a pile, a misspelt sideboard would go unchecked.
        is_side = re.fullmatch(r"(.* )?(si(de?|ed)\w*|board|sb)( .*)? \d+", label)
        return Line(
            Kind.HEADING, text, heading=Heading(Zone.SIDE if is_side else Part.PILE, label, misspelt=bool(is_side))
        )
    first = read_heading(re.split("[ :]", body)[0]) or read_heading(body.partition(":")[0])
    if first and (first.starts == Zone.LEADER or (first.starts == Zone.MAIN and not re.search(r"\d", body))):
        line = _read_content(body, reader)
        leads = line.names_cards and line.heading and line.heading.starts == Zone.LEADER
        if line.kind == Kind.FIELD or (leads and text.startswith(("//", "##"))):
            return line
    return Line(Kind.COMMENT, body, has_comment=True)


def _read_heading(text: str, reader: CardReader) -> Line | None:
    heading = read_heading_line(text)
    if heading is None or find_number(text):
        return None
    if "コスト" in heading.label:  # the 3 of `3コスト` counts no cards
        return Line(Kind.HEADING, text, heading=heading)
    if heading.starts in (Part.GROUP, Zone.TOKEN) and (text[0].isdecimal() or re.search(r"\wlesson", heading.label)):
        # `12 Charms Lessons` is a card, and `12 Spells` may be one that we do not know.
        cards = _read_cards(text, reader)
        if cards.is_exact or (heading.starts == Zone.TOKEN and cards.mentions):
            return cards
        return Line(Kind.HEADING, text, heading=heading, mentions=cards.mentions if text[0].isdecimal() else ())
    return Line(Kind.HEADING, text, heading=heading)


def _read_header(text: str) -> Line | None:
    return Line(Kind.COMMENT, text) if is_typed_header(text) else None


def _read_content(text: str, reader: CardReader) -> Line:
    line = _read_several_zones(text, reader) or _read_labelled(text, reader) or _read_cards(text, reader)
    if not line.names_cards and (stated := _read_leader_sentence(text, reader)):
        return stated
    if line.kind != Kind.CARDS or line.heading or line.is_exact:
        return line
    if re.match(r"(?i)(\w+ )?by \w", text):
        return line if line.names_cards else Line(Kind.IGNORED, "it describes the list")
    return _read_zone_beside(text.split(), reader) or line


def _read_leader_sentence(text: str, reader: CardReader) -> Line | None:
    """`My starter is Prof. Snape. Thanks!` The other sentences are left to the accounting."""
    edges = [0, *(found.end() for found in islice(_SENTENCE_END.finditer(text), _MOST_SENTENCES)), len(text)]
    if len(edges) == 2 or LEADER not in zones_named(words_of(text)):
        return None
    for start, end in combinations(edges, 2):
        sentence = text[start:end].strip(" .!。")
        if not sentence or "?" in sentence:
            continue
        line = _read_labelled(sentence, reader) or _read_zone_beside(sentence.split(), reader)
        if line and line.is_exact and line.heading and line.heading.starts == Zone.LEADER:
            return replace(line, has_comment=True)
    return None


def _read_several_zones(text: str, reader: CardReader) -> Line | None:
    """`Starter: Ron Weasley, 4 Accio, 2 Lumos. Sideboard: 2 Peeves`, where each part must name cards."""
    starts = [found.start() for found in _INNER_LABEL.finditer(text)] if ":" in text or "は" in text else []
    parts = [text[start:end].strip(" ,;.|/、。") for start, end in pairwise([0, *starts, len(text)])]
    mentions: list[Mention] = []
    for part in parts:
        labelled = _LABELLED.fullmatch(part)
        heading = read_heading(labelled["label"]) if labelled else None
        zone, cards = (heading.starts, labelled["value"]) if labelled and heading else (Zone.MAIN, part)
        if not isinstance(zone, Zone) or not (heading or starts):
            return None
        if zone == Zone.LEADER and (split := _leader_and_rest(cards, reader)):
            mentions.append(split[0]._replace(zone=zone))
            zone, cards = Zone.MAIN, split[1]
        elif not starts:
            return None
        line = _read_cards(cards, reader)
        if not any(mention.identity.cards for mention in line.mentions):
            return None
        mentions += (mention._replace(zone=zone) for mention in line.mentions)
    first = mentions[0].zone or Zone.MAIN
    return Line(Kind.CARDS, text, heading=Heading(first, first.value), mentions=tuple(mentions))


def _leader_and_rest(text: str, reader: CardReader) -> tuple[Mention, str] | None:
    """The leader at the start of a line, if counted cards follow. Its own name may hold a comma."""
    for found in reversed(list(islice(_AFTER_LEADER.finditer(text), 2))):
        leader, rest = _read_cards(text[: found.start()], reader), _read_cards(text[found.end() :], reader)
        is_one = (
            len(leader.mentions) == 1 and leader.mentions[0].identity.cards and not leader.mentions[0].identity.remarks
        )
        if is_one and len(rest.mentions) > 1:
            return leader.mentions[0], text[found.end() :]
    return None


def _read_zone_beside(words: list[str], reader: CardReader) -> Line | None:
    """`SB 2 Accio` or `Ron Weasley starter`. With nothing to set the label apart, the card must be exact."""
    for size in range(1, min(len(words), _LONGEST_LABEL + 1)):
        for label, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            heading = None if any(map(str.isdecimal, label)) else read_heading(" ".join(label))
            if heading and heading.starts in (Zone.LEADER, Zone.SIDE) and heading.label != "character":
                line = _read_cards(" ".join(rest), reader)
                if line.is_exact or (heading.label == "sb" and label == words[:1]):
                    return replace(line, heading=heading)
    return None


def _read_labelled(text: str, reader: CardReader) -> Line | None:
    """A line that names its own zone, or gives a detail such as the player."""
    for pattern in (_LABELLED, _LABEL_LAST):
        found = pattern.fullmatch(text)
        if not found:
            continue
        heading = read_heading(found["label"])
        if pattern is _LABELLED and _is_a_detail(found["label"], found["value"], text, reader):
            return Line(Kind.IGNORED, "it describes the list")
        if heading is None or heading.starts in (Part.TOTAL, Part.NOTES):
            continue
        if pattern is _LABEL_LAST and (heading.starts == Part.GROUP or heading.label == "character"):
            continue  # `Peeves (Character)` gives the card's type
        if normalise(found["value"]) in ("", "none", "empty", "n a", "ナシ"):
            return Line(Kind.HEADING, text, heading=heading._replace(number=0))
        cards = _read_cards(found["value"], reader)
        is_greeting = _is_title(cards) and _GREETING.match(text) and not cards.names_cards
        if pattern is _LABEL_LAST and is_greeting:  # `Hi Ron, here is my list`
            return Line(Kind.HEADING, text, heading=heading)
        if pattern is _LABELLED and heading.label in ("deck", "decklist", "デッキ") and _is_title(cards):
            return Line(Kind.FIELD, found["value"], "name")
        return Line(cards.kind, cards.text, heading=heading, mentions=cards.mentions)
    return None


def _is_a_detail(label: str, value: str, text: str, reader: CardReader) -> bool:
    """With no colon, `Event` beside a card gives its type."""
    if not names_a_detail(label):
        return False
    return ":" in text or (("\t" in text or "【" in label) and not _read_cards(value, reader).names_cards)


def _is_title(line: Line) -> bool:
    return not line.mentions or line.mentions[0].style == "none"


def _read_cards(text: str, reader: CardReader) -> Line:
    cards = without_some_copies(text, MAX_COPIES_PER_LINE) or text  # the accounting holds it against the count
    try:
        mentions = mentions_sharing_a_count(cards, reader) or _several_mentions(cards, reader)
        mentions = mentions or (read_mention(cards, reader),)
    except BadCountError as error:
        return Line(Kind.BAD, str(error))
    return Line(Kind.CARDS, text, mentions=mentions)


def _several_mentions(text: str, reader: CardReader) -> tuple[Mention, ...]:
    """The cards of `4 Accio, 2 Lumos` or `01-003, 01-004`; nothing unless every piece is such a card."""
    numbers = re.split(r"[\s,;、/]+", text.strip(","))
    if len(numbers) > 1 and all((found := find_number(piece)) and not found.rest for piece in numbers):
        return tuple(Mention(1, piece, reader.identify(piece)) for piece in numbers)
    readings = []
    for separator in (*_SEPARATORS, *_SPACES):
        pieces = separator.split(text.rstrip(" ,;、/"))
        if len(pieces) < 2 or not all(re.search(r"[^\W\dx]|\d-\d", piece) for piece in pieces):
            continue
        try:
            mentions = tuple(read_mention(piece, reader) for piece in pieces)
        except BadCountError:
            continue
        if separator in _SPACES and any(mention.identity.fit != Fit.EXACT for mention in mentions):
            continue
        if all(mention.style != "none" for mention in mentions) and any(m.identity.card for m in mentions):
            readings.append(mentions)
    return max(readings, key=lambda mentions: sum(bool(m.identity.card) for m in mentions), default=())
