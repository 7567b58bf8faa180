"""A parsed query. `str(query)` says in words how it was understood."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from hpdeck.cards.model import Card, Printing

Test = Callable[[Card, Printing], bool]


class Query(ABC):
    def matches(self, card: Card) -> bool:
        return bool(self.select(card, card.printings))

    @abstractmethod
    def select(self, card: Card, printings: Sequence[Printing]) -> Sequence[Printing]:
        """Those of the card's printings that fit, so that `s:bs num:9` must hold of one and the same."""

    @property
    def sought_names(self) -> list[str]:
        """The words that a card's name is asked to have."""
        return []


class Term(Query):
    def __init__(self, test: Test, meaning: str) -> None:
        self.test = test
        self.meaning = meaning
        self.name: str | None = None
        """What was typed, when this term searches names."""

    def select(self, card: Card, printings: Sequence[Printing]) -> Sequence[Printing]:
        return [printing for printing in printings if self.test(card, printing)]

    @property
    def sought_names(self) -> list[str]:
        return [self.name] if self.name else []

    def __str__(self) -> str:
        return self.meaning


class Not(Query):
    """Every card that the inner query does not find, so `-s:bs` leaves out reprints of Base cards too."""

    def __init__(self, inner: Query) -> None:
        self.inner = inner

    def select(self, card: Card, printings: Sequence[Printing]) -> Sequence[Printing]:
        return () if self.inner.matches(card) else printings

    def __str__(self) -> str:
        return f"not ({self.inner})"


class _Group(Query):
    conjunction: str

    def __init__(self, parts: Sequence[Query]) -> None:
        self.parts = parts

    @classmethod
    def of(cls, parts: Sequence[Query]) -> Query:
        return parts[0] if len(parts) == 1 else cls(parts)

    @property
    def sought_names(self) -> list[str]:
        return [name for part in self.parts for name in part.sought_names]

    def __str__(self) -> str:
        return f" {self.conjunction} ".join(
            f"({part})" if isinstance(part, _Group) else str(part) for part in self.parts
        )


class AllOf(_Group):
    conjunction = "and"

    def select(self, card: Card, printings: Sequence[Printing]) -> Sequence[Printing]:
        for part in self.parts:
            printings = printings and part.select(card, printings)
        return printings


class AnyOf(_Group):
    conjunction = "or"

    def select(self, card: Card, printings: Sequence[Printing]) -> Sequence[Printing]:
        chosen = {printing for part in self.parts for printing in part.select(card, printings)}
        return [printing for printing in printings if printing in chosen]
