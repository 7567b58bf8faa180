"""The ways to write a count that has no one card beside it: `Qty: 4`, `4-ofs`, `4 each`, `各4枚`."""

import re
from enum import Enum, auto
from typing import NamedTuple

from hpdeck.decks.accounting.words import NUMBER_WORDS


class Scope(Enum):
    EACH = auto()
    """Of every card in a group."""
    TIMES = auto()
    """`x4`: of one card, or of every card in a group."""
    PLAIN = auto()
    """`4枚`: either of those, or the sum of a group."""


class CountMark(NamedTuple):
    copies: int
    scope: Scope


_NUMBER = rf"(?:[1-3]?\d|{'|'.join(NUMBER_WORDS)})"
"""A larger one is the size of a deck."""
_NAMED = {"playset": 4, "single": 1, "singleton": 1, "ピン": 1}
_EACH = (
    rf"[x×]?{_NUMBER}[x×]?(?: cop(?:y|ies))?(?: of)? (?:each|apiece)(?: of(?: these| the following)?)?"
    rf"|each [x×]{_NUMBER}|{_NUMBER}[ -]?of'?s|{_NUMBER}-of|各 ?[x×]?{_NUMBER}枚?(?:ずつ)?|{_NUMBER}枚ずつ"
    r"|playsets(?: of)?|singletons|singles|ピン(?:挿し|差し|刺し)?"
)
_TIMES = rf"[x×] ?{_NUMBER}|{_NUMBER} ?[x×]"
_PLAIN = rf"(?:(?:qty|quantity|count|copies|amount|\w{{0,2}}枚数|数量)\W*)?{_NUMBER} ?(?:枚|cop(?:y|ies)|pcs)?"
_FRAME = r"[\s#*=:.()\[\]【】<>〈〉《》]*"
_ALONE = re.compile(rf"(?i){_FRAME}(?:(?P<EACH>{_EACH})|(?P<TIMES>{_TIMES})|(?P<PLAIN>{_PLAIN})){_FRAME}")
_SHARED = re.compile(rf"(?i)(?<![A-Za-z\d.$€£¥ァ-ー])(?<!\d-)(?:{_EACH}|(?:{_TIMES})(?=:))(?![A-Za-z\dァ-ー])")
_COPIES = re.compile(rf"(?i)\d+|{'|'.join(sorted([*NUMBER_WORDS, *_NAMED], key=len, reverse=True))}")
_LONGEST_MARK = 40
_EDGES = " \t:,、.。-–—"


def count_alone(text: str) -> CountMark | None:
    """The count that is all of the text."""
    found = _ALONE.fullmatch(text) if len(text) <= _LONGEST_MARK else None
    if not (found and found.lastgroup):
        return None
    return CountMark(_copies(found[0]), Scope[found.lastgroup])


def shared_count(text: str) -> tuple[int, str] | None:
    """The count at either end of `4 each: A, B` or `A、B 各4枚`, and the rest of the text."""
    if found := _SHARED.search(text):
        before, after = text[: found.start()].rstrip(_EDGES + "([【を"), text[found.end() :].lstrip(_EDGES + ")]】")
        if bool(before) != bool(after):
            return _copies(found[0]), before or after.rstrip(" ,、。")
    return None


def without_shared_count(text: str, copies: int) -> str:
    found = _SHARED.search(text)
    return f"{text[: found.start()]} {text[found.end() :]}" if found and _copies(found[0]) == copies else text


def _copies(mark: str) -> int:
    word = _COPIES.findall(mark)[0].casefold()
    return NUMBER_WORDS.get(word) or _NAMED.get(word) or int(word)
