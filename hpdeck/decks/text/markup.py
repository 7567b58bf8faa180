"""What a web page, a chat program or a word processor adds to a line, and the marks that make a comment."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

PLAIN_CARD_LINE = re.compile(r"\d+ +[A-Za-z][A-Za-z' !.]*(?: \([a-z]+\))?")
COMMENT = re.compile(r"(?://|#(?!\d|(?i:s|pt|mp-)\d)|;(?!.*;)|--(?=\s)|※)[/#]*\s*")
TRAILING_COMMENT = re.compile(r"\s(?://|#(?!\d|(?i:s|pt|mp-)\d)|--\s|<-|←|※).*|(?<!:)//.*")
STRUCK = re.compile(r"~~.*?~~")
CONTACT_DETAIL = re.compile(
    r"(?i:\b(?:[5-9]|\d{2,5})[a-z]?,? (?:[a-z'.]+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|drive|dr"
    r"|close|court|crescent|terrace|gardens|square|way)\b(?=[.,]|$| [NSEW]\b)"
    r"|^(?:(?:tel|phone|mob(?:ile)?|cell)\W+)?(?!.*\b\d\d-\d{3}\b(?!-))(?=(?:\D*\d){9})\+?[\d ().-]{9,20}$)"
)
"""A telephone number, or a house number too large to be a count of copies."""
NUMBERED_STEP = re.compile(r"^\d\d?[.)] (?=[^\W\d]\S* \S+ \S)")
"""The number before a sentence, as in `1. Play Lessons early`."""
SOME_COPIES = re.compile(
    r"(?i)(?:^|\s?\(|\s[-–—]\s|,\s)"
    r"(?:(?P<part>\d|one|two|three|four) (?:of (?:them|these|those|which)(?: is| are)?|is|are)|all(?: are)?"
    r"|(?:incl(?:\.|uding|udes)?|of which|うち|内) ?(?P<included>\d)(?:枚[はが]?)?)"
    r" ?(?:an? )?(?:foils?|holos?|promos?|prox(?:y|ies)|signed|borrowed|alt art|パラレル|プロモ|サイン入り)版?\)?$"
)
"""A remark on some of the copies that were counted. `(1 foil)` is none: it may be one more."""
FENCE = re.compile(r"\s*(?:>\s*)?```")

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\u20e3\ufeff\x00\x1a]")
_TAG = re.compile(
    r"</?(?:p|div|span|li|ul|ol|b|i|u|em|strong|h\d|a|pre|code|br)(?:\s[^<>]*)?/?>"
    r"|\[/?(?:[biu*]|c|card|list|quote|code|spoiler|center|color|size|font)(?:=[^\[\]]*)?\]",
    re.I,
)
_TAG_LABEL = re.compile(
    r"(?i)\[(?:spoiler|quote|code|list|card|c)=([^\[\]]+)\]|\s(?:title|alt)=[\"']([^\"<>]+)[\"'](?=[^<>]*>)"
    r"|\]\(https?:[^()\s]* \"([^\"()]+)\"\)"
)
_SIDEBOARD_TAG = re.compile(r"(?i)^\[spoiler=\"?(side ?(?:board|deck)?)\"?\]$")
_STRIKE_TAG = re.compile(
    r"</?(?:s|del|strike)>|\[/?(?:s|strike)\]|(?<![~\w])~(?=\w[^~]*~)|(?<=[\w!.)])~(?![~\w])", re.I
)
_OVERSTRUCK = re.compile("(?:.[\u0335-\u0338] ?)+")
_LINK = re.compile(r"(?i)\[(?!side ?board)([^\[\]]*)\]\(https?:[^()]*\)")
_EMPHASIS = re.compile(r"^```\w*$|\*\*|__|^`+|`+$|\|\||^[*_](?=\S.*\S[*_]$)|(?<=[^\s\d])[*_]$")
_BULLET = re.compile(r"^(?:[-*+–—]\s+|[>•·‣◦▪■□●○◆◇・▼★☆✓✔]\s*|\[[ xX]\]\s+)+")
_AFTERTHOUGHT = re.compile(r"\s(?:\*[A-Z]\*(?=\s|$)|\((?:edited|編集済み?)\)$)")  # `*F*` marks a foil
_KANJI_COUNT = re.compile("(?<![一-十百])([一二三四五六七八九十])(?=枚)")
_CIRCLED_NUMBER = re.compile(r"^[①-⑳㉑-㉟㊱-㊿]\s*")
_JAPANESE_COUNT = re.compile(
    r"(?:(?<![.・])[.・]{2,}|(?:(?<=\D)|(?<=\d{3}))[/を])?(?<!\d)(\d\d?)(?:枚?積み|まい|枚(?:採用|投入)?|投(?!\w))"
)

_TIME = r"(?:午[前後] ?)?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}"
_WHEN = rf"(?:(?:{_DATE}|today|yesterday|\w+day|今日|昨日),? (?:at )?)?{_TIME}(?:,? {_DATE})?"
_STAMP_ALONE = re.compile(rf"(?!\d+x? )(?P<author>.{{0,40}}?)(?:^|[\s,—–-]+)[\[(]?{_WHEN}[\])]?:?", re.I)
_STAMP_BEFORE = re.compile(
    rf"{_WHEN}\t(?P<sender>[^\t]{{1,40}})\t\"?"  # LINE, which puts a message of several lines in quotes
    rf"|(?:\[{_WHEN}\] ?|{_WHEN}\s(?:- )?)"
    r"(?:(?!\d+x? |side|sb|main|deck|start|partner)<?(?P<author>[^:<>]{1,40})[:>] )?",
    re.I,
)


class Stamp(NamedTuple):
    """Who sent a chat message, and when."""

    author: str
    text: str
    message: str
    """What follows on the same line."""


@lru_cache(maxsize=8192)
def plain(raw: str) -> str:
    """The line in ordinary characters and without tags, with `~~` around whatever is struck out."""
    text = raw.strip()
    if PLAIN_CARD_LINE.fullmatch(text):
        return text
    if "&" in text and ";" in text:
        import html

        text = html.unescape(text)
    if not text.isascii():
        # UTF-8 that was once read as Windows-1252
        text = re.sub("â€.", lambda found: found[0].encode("cp1252", "ignore").decode("utf-8", "ignore"), text)
        text = _OVERSTRUCK.sub(lambda found: "~~" + re.sub("[\u0335-\u0338]", "", found[0]) + "~~", text)
        text = _KANJI_COUNT.sub(lambda found: str(int(unicodedata.numeric(found[0]))), text)
        text = _CIRCLED_NUMBER.sub(lambda found: f"{found[0].strip()}. ", text)
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).replace("´", "'")).replace("⁄", "/")
    if not text.isascii():
        text = _JAPANESE_COUNT.sub(lambda found: " " * (not found[0][0].isdecimal()) + f"{found[1]}枚", text)
    text = _STRIKE_TAG.sub("~~", re.sub("  +", " ", _SIDEBOARD_TAG.sub(r"\1", text)))
    return _LINK.sub(r"\1", _TAG.sub("", re.sub(r"(?i)<br ?/?>(?=.*\w)", "; ", text))).strip()


def tag_labels(raw: str) -> list[str]:
    """The words inside a line's tags, as in `[spoiler=Lessons]`, which `plain` drops."""
    return [] if _SIDEBOARD_TAG.match(raw.strip()) else ["".join(groups) for groups in _TAG_LABEL.findall(raw)]


def tidy(raw: str) -> str:
    """The plain line, without bullets, emphasis or the stamp before a chat message."""
    text = plain(raw)
    if PLAIN_CARD_LINE.fullmatch(text):
        return text
    if (stamp := chat_stamp(text)) and stamp.message:
        text = stamp.message
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1]:  # a spreadsheet's single column
        text = text[1:-1]
    elif text.count('"') == 1:  # the end of a quotation of several lines
        text = text.removesuffix('"')
    return _EMPHASIS.sub("", _BULLET.sub("", _AFTERTHOUGHT.sub("", text))).strip()


def chat_stamp(text: str) -> Stamp | None:
    """The stamp that a plain line is, or starts with."""
    if not re.search(r"\d:\d\d", text):
        return None
    found = _STAMP_ALONE.fullmatch(text) or _STAMP_BEFORE.match(text)
    if not found:
        return None
    author = found["author"] or found.groupdict().get("sender") or ""
    return Stamp(author.strip(" *"), found[0], text[found.end() :])


def without_comments(text: str) -> tuple[str, list[str]]:
    """What stands of a plain line, and the parts of it that are commented or struck out."""
    if COMMENT.match(unbulleted := _BULLET.sub("", text)) and not unbulleted.startswith("##"):
        return "", [text]
    comments = STRUCK.findall(text)
    text = STRUCK.sub(" ", text)
    return TRAILING_COMMENT.sub("", text), comments + TRAILING_COMMENT.findall(text)
