"""What one line of a typed list is, judged by itself."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from hpdeck.cards.names import find_number, normalise
from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import Heading, Part, read_heading, read_heading_line
from hpdeck.decks.identify import CardReader, Fit
from hpdeck.decks.text.counts import BadCountError, Mention, read_mention


class Kind(Enum):
    BLANK = auto()
    COMMENT = auto()
    HEADING = auto()
    FIELD = auto()
    """`Name:`, `Format:` or `Game:`."""
    CARDS = auto()
    IGNORED = auto()
    BAD = auto()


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

    @property
    def is_exact(self) -> bool:
        return bool(self.mentions) and all(mention.identity.fit == Fit.EXACT for mention in self.mentions)

    @property
    def names_cards(self) -> bool:
        return bool(self.mentions) and all(mention.identity.card for mention in self.mentions)


_PLAIN = re.compile(r"\d+ +[A-Za-z][A-Za-z' !.]*(?: \([a-z]+\))?")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\x00\x1a]")
_TAG = re.compile(r"</?(?:p|div|span|li|ul|ol|b|i|u|em|strong|h\d|a|pre|code|br)(?:\s[^<>]*)?/?>|\[/?[biu*]\]", re.I)
_LINK = re.compile(r"\[([^\[\]]*)\]\(https?:[^()]*\)")
_EMPHASIS = re.compile(r"^```\w*$|\*\*|__|^`+|`+$|\|\||^[*_](?=\S.*\S[*_]$)|(?<=[^\s\d])[*_]$")
_BULLET = re.compile(r"^(?:[-*+–—]\s+|[>•·‣◦▪■□●○◆◇・▼★☆✓✔]\s*|\[[ xX]\]\s+)+")
_COMMENT = re.compile(r"(?://|#|;|--(?=\s)|~~|※)[/#]*\s*")
TRAILING_COMMENT = re.compile(r"\s(?://|#(?!\d|(?i:s|pt|mp-)\d)|--\s|<-|←|※).*|(?<!:)//.*")
_LABELLED = re.compile(
    r"(?P<label>[^\W\d][^:=\t,;]{0,30}?|[\[【][^\]】]{1,30}[\]】])(?:\s*[:=\t,;]|\s[-–—]\s|(?<=[\]】]))\s*(?P<value>.+)"
)
_LABEL_LAST = re.compile(r"(?P<value>.*\S)(?:\s*[(\[,;\t|]|\s[-–—]\s)\s*(?P<label>[^\W\d][^\d()\[\],;\t|]*)[)\]]?")
_UNTAP_PILE = re.compile(r"//[a-z-]+-\d+")
_FIELDS = {
    **dict.fromkeys(("name", "deck name", "deckname", "title", "deck title", "デッキ名"), "name"),
    "format": "format",
    "game": "game",
}
_DETAILS = re.compile(
    r"(deck |built |created )?(player( name)?|author|by|pilot|event|tournament|date|notes?|record|result|place|placing"
    r"|placement|source|link|url|description|strategy|version|email|discord|hash|プレイヤー|作成者|メモ)"
)


def tidy(raw: str) -> str:
    """The line without what a web page, a chat program or a word processor added to it."""
    text = raw.strip()
    if _PLAIN.fullmatch(text):
        return text
    if "&" in text and ";" in text:
        import html

        text = html.unescape(text)
    if "â€" in text:  # UTF-8 that was once read as Windows-1252
        text = re.sub("â€.", lambda found: found[0].encode("cp1252", "ignore").decode("utf-8", "ignore"), text)
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).replace("´", "'")).replace("⁄", "/")
    text = re.sub("  +", " ", text)
    text = _LINK.sub(r"\1", _TAG.sub("", re.sub(r"(?i)<br ?/?>(?=.*\w)", "; ", text))).strip()
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1]:  # a spreadsheet's single column
        text = text[1:-1]
    return _EMPHASIS.sub("", _BULLET.sub("", text)).strip()


def read_field(text: str) -> Line | None:
    """A line such as `Format: classic`, which may be written as a comment."""
    marker = _COMMENT.match(text)
    label, colon, value = text[marker.end() if marker else 0 :].partition(":")
    field = _FIELDS.get(normalise(label)) if colon else None
    return Line(Kind.FIELD, value.strip(" \t,;"), field) if field else None


@lru_cache(maxsize=16384)
def read_line(text: str, reader: CardReader) -> Line:
    """Classify a tidied line."""
    if not any(character.isalnum() for character in text):
        return Line(Kind.BLANK)
    if field := read_field(text):
        return field
    if _PLAIN.fullmatch(text) and (line := _read_cards(text, reader)).is_exact:  # most lines end here
        return line
    if marker := _COMMENT.match(text):
        return _read_comment(text, text[marker.end() :], reader)
    if re.match(r"<?(https?://|www\.)", text):
        return Line(Kind.IGNORED, "it is a link")
    bare = TRAILING_COMMENT.sub("", text).strip()
    line = _read_heading(bare, reader) or _read_content(bare, reader)
    return line if bare == text else replace(line, has_comment=True)


def _read_comment(text: str, body: str, reader: CardReader) -> Line:
    if (line := _read_heading(body, reader)) and line.heading:
        return replace(line, mentions=())
    if _UNTAP_PILE.fullmatch(text):
        label = normalise(body)
        # Left out as a pile, a misspelt sideboard would go unchecked.
        is_side = re.fullmatch(r"(si(de?|ed)\w*|board) \d+", label)
        return Line(
            Kind.HEADING, text, heading=Heading(Zone.SIDE if is_side else Part.PILE, label, misspelt=bool(is_side))
        )
    # Matching prose against every name is slow, so look only where a count or a label suggests a card.
    first = read_heading(re.split("[ :]", body)[0])
    is_likely = re.search(r"^x?\d|[x×]\d|\d枚", body) or (first and first.names_a_place)
    line = _read_content(body, reader) if is_likely else Line(Kind.COMMENT)
    if line.kind == Kind.FIELD:
        return line
    if line.names_cards:
        if line.heading and line.heading.starts == Zone.LEADER and text.startswith("//"):
            return line
        if line.mentions[0].style in ("leading", "marked"):
            return Line(Kind.IGNORED, "it is commented out")
    return Line(Kind.COMMENT, body, has_comment=True)


def _read_heading(text: str, reader: CardReader) -> Line | None:
    heading = read_heading_line(text)
    if heading is None or find_number(text):
        return None
    if heading.starts in (Part.GROUP, Zone.TOKEN) and (text[0].isdecimal() or re.search(r"\wlesson", heading.label)):
        # `12 Charms Lessons` is a card, and `12 Spells` may be one that we do not know.
        cards = _read_cards(text, reader)
        if cards.is_exact or (heading.starts == Zone.TOKEN and cards.mentions):
            return cards
        return Line(Kind.HEADING, text, heading=heading, mentions=cards.mentions if text[0].isdecimal() else ())
    return Line(Kind.HEADING, text, heading=heading)


def _read_content(text: str, reader: CardReader) -> Line:
    line = _read_labelled(text, reader) or _read_cards(text, reader)
    if line.kind != Kind.CARDS or line.heading or line.is_exact:
        return line
    if re.match(r"(?i)(\w+ )?by \w", text):
        return line if line.names_cards else Line(Kind.IGNORED, "it describes the list")
    return _read_zone_beside(text.split(), reader) or line


def _read_zone_beside(words: list[str], reader: CardReader) -> Line | None:
    """`SB 2 Accio` or `Ron Weasley starter`. With nothing to set the label apart, the card must be exact."""
    for size in range(1, min(len(words), 4)):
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
        if pattern is _LABELLED and _DETAILS.fullmatch(normalise(found["label"])) and ":" in text:
            return Line(Kind.IGNORED, "it describes the list")
        if heading is None or heading.starts in (Part.TOTAL, Part.NOTES):
            continue
        if pattern is _LABEL_LAST and (heading.starts == Part.GROUP or heading.label == "character"):
            continue  # `Peeves (Character)` gives the card's type
        if normalise(found["value"]) in ("", "none", "empty", "n a", "ナシ"):
            return Line(Kind.HEADING, text, heading=heading)
        cards = _read_cards(found["value"], reader)
        if pattern is _LABELLED and heading.label in ("deck", "decklist", "デッキ") and _is_title(cards):
            return Line(Kind.FIELD, found["value"], "name")
        return Line(cards.kind, cards.text, heading=heading, mentions=cards.mentions)
    return None


def _is_title(line: Line) -> bool:
    return not line.mentions or line.mentions[0].style == "none"


def _read_cards(text: str, reader: CardReader) -> Line:
    try:
        mentions = _several_mentions(text, reader) or (read_mention(text, reader),)
    except BadCountError as error:
        return Line(Kind.BAD, str(error))
    return Line(Kind.CARDS, text, mentions=mentions)


def _several_mentions(text: str, reader: CardReader) -> tuple[Mention, ...]:
    """The cards of `4 Accio, 2 Lumos` or `01-003, 01-004`; nothing unless every piece is such a card."""
    numbers = re.split(r"[\s,;、/]+", text.strip(","))
    if len(numbers) > 1 and all((found := find_number(piece)) and not found.rest for piece in numbers):
        return tuple(Mention(1, piece, reader.identify(piece)) for piece in numbers)
    for separator in (r"\s*[,;、/|]\s+(?=x?\d)|\s*[,;、](?=x?\d)|\s-\s(?=\d+x? \D)", r"(?<=[\d枚])\s*[,;、]\s*"):
        pieces = re.split(separator, text)
        if len(pieces) < 2 or not all(re.search(r"[^\W\dx]|\d-\d", piece) for piece in pieces):
            continue
        try:
            mentions = tuple(read_mention(piece, reader) for piece in pieces)
        except BadCountError:
            continue
        if all(mention.style != "none" for mention in mentions) and any(m.identity.card for m in mentions):
            return mentions
    return ()
