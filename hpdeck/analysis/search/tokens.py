"""A query cut into tokens, however it was typed, and errors that point at one of them."""

import re
import textwrap
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from hpdeck.errors import QueryError
from hpdeck.limits import MAX_QUERY_CHARACTERS


class Kind(Enum):
    PHRASE = auto()
    OPEN = auto()
    CLOSE = auto()
    OR = auto()
    AND = auto()
    OPERATOR = auto()
    NOT = auto()
    EXACT = auto()
    WORD = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    """Without quotes."""
    start: int
    end: int

    def through(self, last: "Token") -> "Token":
        """One word that stands for this token, `last` and all between."""
        return Token(Kind.WORD, f"{self.text} {last.text}", self.start, last.end)


_MESSAGE_WIDTH = 72
_CONTEXT = 16
_QUOTES = '"“”„«»'
_JAPANESE_QUOTES = {"「": "」", "『": "』", "【": "】", "〔": "〕"}
_ALL_QUOTES = _QUOTES + "".join(_JAPANESE_QUOTES)
_SIGNS = ":=<>≤≥≠"
_PATTERNS = {
    Kind.PHRASE: "|".join(
        [
            f"[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]",
            # Single quotes are also apostrophes, so they must stand at the edges of words.
            r"['‘].*?['’](?![^\s)|*])",
            *(f"{opener}[^{closer}]*{closer}" for opener, closer in _JAPANESE_QUOTES.items()),
        ]
    ),
    Kind.OPEN: r"\(",
    Kind.CLOSE: r"\)",
    Kind.OR: r"\|\|?",
    Kind.AND: r"\*|&&?(?![^\s)])",
    Kind.OPERATOR: f"(?:!=|[{_SIGNS}])+",
    # Straight after an operator, a dash is part of the value: e:-2/-2.
    Kind.NOT: f"(?<![{_SIGNS}])[-‐–—−]",
    Kind.EXACT: "!",
    Kind.WORD: rf"(?:(?!!=)[^\s()|*{_SIGNS}{_ALL_QUOTES}])+",
}
_TOKEN = re.compile("|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _PATTERNS.items()) + r"|\S", re.DOTALL)


def tokenise(query: str) -> list[Token]:
    """The tokens of a query, ending with an END."""
    if len(query) > MAX_QUERY_CHARACTERS:
        raise QueryError(f"the query has {len(query):,} characters, and the limit is {MAX_QUERY_CHARACTERS:,}")
    tokens = []
    for found in _TOKEN.finditer("".join(map(_narrow, query))):
        if found.lastgroup is None:
            raise error_at(query, *found.span(), "this quote is never closed", "Close it, or take it out.")
        kind = Kind[found.lastgroup]
        tokens.append(Token(kind, found[0][1:-1] if kind is Kind.PHRASE else found[0], *found.span()))
    end = len(query.rstrip())
    return [*tokens, Token(Kind.END, "", end, end + 1)]


def _narrow(character: str) -> str:
    """Full-width signs as plain ones and invisible ones as spaces, one for one so that positions hold."""
    if unicodedata.category(character) in ("Cc", "Cf"):
        return " "
    plain = unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character


def error_at(query: str, start: int, end: int, message: str, hint: str) -> QueryError:
    """An error that quotes the query and underlines the spot."""
    shown = "".join(character if character.isprintable() else " " for character in query)
    before, spot, after = shown[:start], shown[start:end], shown[end:]
    if _columns(shown) > _MESSAGE_WIDTH:
        before = "..." * (start > _CONTEXT) + before[-_CONTEXT:]
        after = (spot[_CONTEXT:] + after)[:3] + "..."
        spot = spot[:_CONTEXT]
    pointer = " " * _columns(before) + "^" * max(_columns(spot), 1)
    lines = [textwrap.fill(message, _MESSAGE_WIDTH), f"  {before}{spot}{after}", f"  {pointer}"]
    return QueryError("\n".join([*lines, textwrap.fill(hint, _MESSAGE_WIDTH)]))


def _columns(text: str) -> int:
    return sum(
        1 + (unicodedata.east_asian_width(sign) in ("W", "F")) for sign in text if not unicodedata.combining(sign)
    )
