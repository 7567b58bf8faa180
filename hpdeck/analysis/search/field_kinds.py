"""The three kinds of field: free text, a choice among known values, and numbers."""

import difflib
import operator
import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache

from hpdeck.analysis.search.query import AllOf, Not, Query, Term
from hpdeck.cards.model import Card, Printing
from hpdeck.cards.names import normalise
from hpdeck.wording import listed, quoted

_COMPARISONS = {
    ":": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
OPERATORS = tuple(_COMPARISONS)
_SIGN_WORDS = {r"[★☆]": " star ", r"\+": " plus ", r"(?<![a-z\d])[-−](?=\d)": " minus "}
_LONGEST_LISTING = 30


class BadValueError(Exception):
    """A field cannot take this value or operator. The parser adds where it is."""

    def __init__(self, message: str, hint: str) -> None:
        self.message = message
        self.hint = hint


@lru_cache(maxsize=20_000)
def fold(text: str) -> str:
    """Text as it is compared: like a name, but keeping the few signs that carry meaning."""
    for sign, word in _SIGN_WORDS.items():
        text = re.sub(sign, word, text)
    # Japanese is written with or without dots and spaces between its words.
    return re.sub(r"(?<=[^ -~]) | (?=[^ -~])", "", normalise(text))


def closest(typed: str, candidates: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(typed, list(candidates), n=1)), None)


def as_typed(value: str) -> str:
    """A value as it must be typed in a query."""
    return f'"{value}"' if " " in value else value


class Field(ABC):
    def __init__(self, names: str, example: str) -> None:
        self.names = names.split()
        """What may be typed before the operator; the first is the one that messages use."""
        self.name = self.names[0]
        self.example = f"{self.name}{example}"

    def query(self, sign: str, value: str) -> Query:
        """The cards whose field stands to `value` as `sign` says. Raises BadValueError."""
        if sign not in (":", "=", "!="):
            raise BadValueError(f"{self.name} is not a number, so it cannot take {sign}", f"Try {self.example}.")
        if not fold(value):
            raise BadValueError("there is no letter or digit here to look for", f"Try {self.example}.")
        query = self._query(value, whole=sign != ":")
        return Not(query) if sign == "!=" else query

    def knows(self, value: str) -> bool:
        """Whether this is, in full, one of a fixed set of values."""
        return False

    @abstractmethod
    def _query(self, value: str, whole: bool) -> Query: ...


class TextField(Field):
    """`:` finds a part of the text, and `=` the whole."""

    def __init__(self, names: str, example: str, texts: Callable[[Card, Printing], Iterable[str]]) -> None:
        super().__init__(names, example)
        self.texts = texts

    def _query(self, value: str, whole: bool) -> Term:
        wanted = fold(value)
        # Whole words may be run together or split otherwise: hocuspocus, broom stick.
        respaced = " ?".join(wanted.replace(" ", ""))
        part = (r"(?<!\d)" if wanted[0].isdigit() else "") + wanted + (r"(?!\d)" if wanted[-1].isdigit() else "")
        found = re.compile(f"^{respaced}$" if whole else rf"{part}|\b{respaced}\b").search
        return Term(
            lambda card, printing: any(found(fold(text)) for text in self.texts(card, printing)),
            f'{self.name} {"is" if whole else "has"} "{value}"',
        )


class ChoiceField(Field):
    """Its values are known, so the start of one is enough and a misspelt one is an error."""

    def __init__(
        self,
        names: str,
        example: str,
        has: Callable[[Card, Printing, str], bool],
        spellings: Callable[[], Iterable[tuple[str, str]]],
        *,
        fallback: "ChoiceField | None" = None,
        meaning: str | None = None,
    ) -> None:
        """`spellings` pairs each thing that may be typed with its value. `fallback` takes those that fit none."""
        super().__init__(names, example)
        self.has = has
        self.spellings = spellings
        self.fallback = fallback
        self.meaning = meaning or f"{self.name} is"

    @cached_property
    def _choices(self) -> dict[str, set[str]]:
        choices = defaultdict(set)
        for spelling, value in self.spellings():
            choices[fold(spelling)].add(value)
        return dict(choices)

    def knows(self, value: str) -> bool:
        return bool(self._named(fold(value)))

    def _query(self, value: str, whole: bool) -> Query:
        field: ChoiceField | None = self
        while field:
            if term := field._term(fold(value)):
                return term
            field = field.fallback
        raise BadValueError(f"{quoted(value)} is not a known value of {self.name}", self._hint(fold(value)))

    def _term(self, typed: str) -> Term | None:
        chosen = self._named(typed) or self._begun(typed)
        if not chosen:
            return None
        return Term(
            lambda card, printing: any(self.has(card, printing, value) for value in chosen),
            f"{self.meaning} {'/'.join(sorted(chosen))}",
        )

    def _named(self, typed: str) -> set[str]:
        word = typed.replace(" ", "")
        return self._where(lambda spelling: spelling.replace(" ", "") == word) or self._where(
            lambda spelling: len(spelling) > 2 and word in (f"{spelling}s", f"{spelling}es")
        )

    def _begun(self, typed: str) -> set[str]:
        """The values that have a word starting so. In Japanese a word may start anywhere."""
        return self._where(lambda spelling: (f" {typed}" if typed.isascii() else typed) in f" {spelling}")

    def _where(self, fits: Callable[[str], bool]) -> set[str]:
        return {value for spelling, values in self._choices.items() if fits(spelling) for value in values}

    def _hint(self, typed: str) -> str:
        if near := closest(typed, self._choices):
            return f"Did you mean {self.name}:{as_typed(near)}?"
        values = sorted(self._where(lambda _: True))
        return f"Use {listed(values, 'or')}." if len(values) <= _LONGEST_LISTING else f"Try {self.example}."


class NumberField(Field):
    """A card without the number fits no comparison, only `none`."""

    def __init__(self, names: str, example: str, numbers: Callable[[Card, Printing], Iterable[int | None]]) -> None:
        super().__init__(names, example)
        self._numbers = numbers
        self.peers: Mapping[str, Field] = {}
        """The fields by name, for comparing one with another: ap>dp."""

    def numbers(self, card: Card, printing: Printing) -> list[int]:
        return [number for number in self._numbers(card, printing) if number is not None]

    def query(self, sign: str, value: str) -> Query:
        peer = self.peers.get(value.casefold())
        if re.fullmatch(r"[-+]?\d{1,9}", value):
            return self._compared(sign, value, lambda card, printing: [int(value)])
        if isinstance(peer, NumberField):
            return self._compared(sign, peer.name, peer.numbers)
        if sign not in (":", "=", "!="):
            raise self._not_a_number(value)
        return super().query(sign, value)

    def _query(self, value: str, whole: bool) -> Query:
        if value.casefold() == "none":
            return Term(lambda card, printing: not self.numbers(card, printing), f"it has no {self.name}")
        if span := re.fullmatch(r"(\d{1,9})(?:[-–~〜]|\.\.)(\d{1,9})", value):
            low, high = sorted(span.groups(), key=int)
            return AllOf([self.query(">=", low), self.query("<=", high)])
        raise self._not_a_number(value)

    def _compared(self, sign: str, shown: str, others: Callable[[Card, Printing], Iterable[int]]) -> Term:
        compare = _COMPARISONS[sign]
        return Term(
            lambda card, printing: any(
                compare(number, other) for number in self.numbers(card, printing) for other in others(card, printing)
            ),
            f"{self.name} {sign.replace(':', '=')} {shown}",
        )

    def _not_a_number(self, value: str) -> BadValueError:
        return BadValueError(f"{self.name} takes a whole number, not {quoted(value)}", f"Try {self.example}.")
