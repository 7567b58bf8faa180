"""Telling the count from the card in `4x Accio`, `Accio (4)` and `4 Privet Drive`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hpdeck.cards.names import NUMBER
from hpdeck.decks.accounting.words import NUMBER_WORDS
from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import read_heading
from hpdeck.decks.identify import CardReader, Fit, Identity
from hpdeck.decks.text.count_marks import shared_count
from hpdeck.limits import MAX_CARD_NAME_CHARACTERS, MAX_COPIES_PER_LINE
from hpdeck.wording import quoted


class Mention(NamedTuple):
    count: int  # type: ignore[assignment]
    text: str
    identity: Identity
    style: str = "none"
    """How the count was written: `leading`, `marked` (x4), `bracket`, `bare` or `none`."""
    may_be_one: bool = False
    """The count may instead be the first word of the name."""
    zone: Zone | None = None
    """Its own, on a line that runs through several."""


class BadCountError(ValueError):
    """The message says what is wrong with the count."""


_COUNT = re.compile(
    r"""
      ^(?P<leading>\d+)(?:\.0+)?(?=[\s,;|)]|:(?!\d\d\s)|[.-](?!\d)|$)(?!\s*(?:[x×✕✖*](?![^\W\d])|枚|pcs\b|cop(?:y|ies)\b))
    | [(\[]\s*(?:[x×✕✖]\s*)?(?P<bracket>\d+)\s*(?:[x×枚]|cop(?:y|ies)|pcs)?\s*[)\]]
    | [(\[]?\b(?:qty|quantity|count|copies|amount)[\s.:=]*(?P<after_word_sign>\d+)\b[)\]]?
    | (?:(?<![a-z])x|(?<=\d[a-z])x|[×✕✖*])\s*(?P<after_sign>\d+)(?![\d/]|[-.]\d)(?:枚|\s*cop(?:y|ies))?
    | (?<![\d/.-])(?<![a-z])(?:^|(?!\d+\s+[x×]\s?\d+(?![\d-])))  # but not the 4 of `Grade 4 x2`
      (?P<before_sign>\d+)\s*(?:x(?![a-z])|[×✕✖*](?!\d+(?![\d-]))|枚|pcs\b|cop(?:y|ies)\b(?:\s+of\b)?)
    | (?:(?<=[\s,;:|=)\]】ぁ-ー一-龥])|(?<=[a-z!.')][-–—])|(?<=\.\.))(?P<bare>\d+)(?:\.0+)?(?=[\s,;|]|$)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_IN_WORDS = rf"(?P<count>{'|'.join(NUMBER_WORDS)})(?: cop(?:y|ies))?"
_OTHER_COUNTS = (
    (re.compile(r"(?ai)(?P<count>\d+)x?(?P<name>[^\W\d].*)"), "leading"),
    (re.compile(rf"(?ai){_IN_WORDS}(?: of| x)? (?P<name>[^\W\d].*)"), "leading"),
    (re.compile(rf"(?ai)(?P<name>.*\S)(?: [-–—x×] |: | \(){_IN_WORDS}\)?"), "marked"),
)
"""These are counts only beside a known card."""
_SIGNED = re.compile(r"^[x×]?[-−–+]\d|(?:[\s(×]|\bx)[-−+]\d+\)?$")
_NOT_WHOLE = re.compile(r"\d+(?:[-/~]\d\d?|[.,]\d+)x?\s")
_PRICE = re.compile(
    r"(?i)(?<=\S)[\s@=|–—-]{1,5}[(\[]?(?:[$€£¥] ?\d+(?:[.,]\d{2,3})?|\d+(?:[.,]\d{2,3})? ?(?:[$€£円]|usd|eur|gbp))"
    r"(?: ?(?:each|ea\.?))?[)\]]?(?=$|\s+[x×]\d+$)"
)
_EDGES = " \t,;:|-–—"
_BETWEEN_NAMES = re.compile(r"(?:\s*[,;、/]\s*(?:and |& )?| (?:and|&|\+) |(?<=\d{3})[ ・と](?=S?\d\d-\d))")
_MAY_HOLD_NAMES = re.compile(r"[,;、/&+]| and |\d{3}[ ・と]")
"""A quick test, which most lines fail."""
_MOST_PIECES_OF_A_NAME = 3
_MOST_READINGS = 4
_MOST_NUMBERS = 2
"""A line with more Movic numbers is no single card, however mistyped."""


def read_mention(text: str, reader: CardReader) -> Mention:
    """The reading of the text that names a card best."""
    if len(text) > MAX_CARD_NAME_CHARACTERS:
        raise BadCountError("it is too long to be a card")
    while (priced := _PRICE.sub("", text)) != text and re.search(r"[^\W\d]|\d-\d", priced):
        text = priced
    if _SIGNED.search(text):
        raise BadCountError("a count cannot have a sign")
    if _COUNT.fullmatch(text.strip(_EDGES)) or not text.strip(_EDGES):
        raise BadCountError("there is a count but no card")
    mention = _best_reading(text, reader)
    if mention.identity.fit != Fit.EXACT:
        if _NOT_WHOLE.match(text):
            raise BadCountError("a count must be one whole number")
        if len(NUMBER.findall(text)) > _MOST_NUMBERS:
            raise BadCountError("it has several cards, and no telling which count is whose")
        mention = _without_second_count(mention, reader)
    for remark in mention.identity.remarks:
        if _may_be_more_cards(remark, reader):
            raise BadCountError(f"{quoted(remark)} may be another card or count, so give it a line of its own")
    if mention.count > MAX_COPIES_PER_LINE:
        raise BadCountError(f"a count cannot be above {MAX_COPIES_PER_LINE}")
    return mention


def mentions_sharing_a_count(text: str, reader: CardReader) -> tuple[Mention, ...]:
    """The cards of `4 each: Accio, Lumos` or `01-003、01-004 各4枚`; nothing unless most of its names are known."""
    shared = shared_count(text) if _MAY_HOLD_NAMES.search(text) else None
    if not (shared and shared[0] and _BETWEEN_NAMES.search(shared[1])):
        return ()
    count, names = shared
    mentions = [read_mention(name, reader) for name in _names(names, reader)]
    if len(mentions) < 2 or 2 * sum(bool(each.identity.cards) for each in mentions) < len(mentions):
        return ()
    if any(each.style != "none" and not each.may_be_one for each in mentions):
        raise BadCountError("it has a count for all its cards, and another for one of them")
    return tuple(Mention(count, each.text, each.identity, "marked") for each in mentions)


def _names(text: str, reader: CardReader) -> Iterator[str]:
    """A name may itself hold a comma or an `and`, so the longest that is known is taken."""
    gaps = list(_BETWEEN_NAMES.finditer(text))
    starts, ends = [0, *(gap.end() for gap in gaps)], [*(gap.start() for gap in gaps), len(text)]
    first = 0
    while first < len(starts):
        longer = range(min(first + _MOST_PIECES_OF_A_NAME, len(ends)) - 1, first, -1)
        last = next((at for at in longer if reader.names.exact(text[starts[first] : ends[at]])), first)
        yield text[starts[first] : ends[last]]
        first = last + 1


def _best_reading(text: str, reader: CardReader) -> Mention:
    readings = []
    for count, rest, style in _splits(text):
        reading = Mention(count, rest, reader.identify(rest), style)
        card = reading.identity.card
        if style == "leading" and card and card.name.startswith(f"{count} ") and text.startswith(f"{count} {rest[0]}"):
            reading = reading._replace(may_be_one=not rest[0].isdecimal())
        if reading.identity.fit == Fit.EXACT and style != "bare":
            return reading
        if style != "bare" or reading.identity.cards:
            readings.append(reading)
    whole = Mention(1, text.strip(_EDGES), reader.identify(text.strip(_EDGES)))
    is_one_slip = whole.identity.fit == Fit.LOOSE and whole.identity.card and len(whole.identity.problems) == 1
    if whole.identity.fit == Fit.EXACT or (is_one_slip and not whole.identity.remarks):
        return whole  # the number belongs to the name, as in `Cleansweep 7`
    for pattern, style in () if readings else _OTHER_COUNTS:
        if (found := pattern.fullmatch(text)) and (identity := reader.identify(found["name"])).card:
            count = NUMBER_WORDS.get(found["count"].lower()) or int(found["count"])
            return Mention(count, found["name"], identity, style)
    if all(reading.style == "bare" for reading in readings):  # of `Grade 4 - 4`, the last number counts
        readings.reverse()
    return min(readings, key=lambda reading: reading.identity.fit, default=whole)


def _splits(text: str) -> Iterator[tuple[int, str, str]]:
    """Each thing in the text that may be a count, with the rest of the text."""
    found = list(_COUNT.finditer(text))
    for token in found if len(found) <= _MOST_READINGS else [found[0], found[-1]]:
        assert token.lastgroup
        before, after = text[: token.start()].strip(_EDGES), text[token.end() :].lstrip(".)").strip(_EDGES)
        style = "marked" if token.lastgroup.endswith("sign") else token.lastgroup
        yield int(token[token.lastgroup]), f"{before} {after}".strip(), style


def _without_second_count(mention: Mention, reader: CardReader) -> Mention:
    if mention.style == "none":
        return mention
    for count, rest, style in _splits(mention.text):
        identity = reader.identify(rest)
        if identity.fit == Fit.EXACT and (style != "bracket" or count == mention.count):
            if count != mention.count:
                raise BadCountError(f"there are two counts, {mention.count} and {count}")
            return mention._replace(text=rest, identity=identity)
    return mention


def _may_be_more_cards(remark: str, reader: CardReader) -> bool:
    """`(x5)`, `(+2 in side)`, or a sideboard typed in a second column. `(Charms)` only says what a card needs."""
    if any("Lesson" not in card.types for card in reader.names.exact(remark)):
        return True
    if any(not rest or reader.identify(rest).card for _, rest, _ in _splits(remark.lstrip("+"))):
        return True
    headings = filter(None, map(read_heading, remark.split()))
    return bool(re.search(r"\d", remark)) and any(heading.starts in (Zone.MAIN, Zone.SIDE) for heading in headings)


def with_count(line: str, old: int, new: int) -> Iterator[str]:
    """Each way to put a new count in a raw line, the least disturbing first. The caller checks which reads right."""
    for number in re.finditer(r"\d+", line):
        if int(number[0]) == old:
            yield f"{line[: number.start()]}{new}{line[number.end() :]}"
    for word in list(re.finditer(r"(?<!\S)\w", line))[:_MOST_READINGS]:
        yield f"{line[: word.start()]}{new} {line[word.start() :]}"
