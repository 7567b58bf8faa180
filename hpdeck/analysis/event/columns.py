"""Telling a form's columns apart: by what their cells hold, and then by the questions above them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal, NamedTuple

from hpdeck.analysis.event import cells, questions
from hpdeck.analysis.event.cells import cards_named
from hpdeck.analysis.event.names import is_placeholder
from hpdeck.analysis.event.questions import Question, fit, surely_asks
from hpdeck.analysis.event.timestamps import plain_readings
from hpdeck.cards.names import normalise
from hpdeck.decks.spreadsheet import Table
from hpdeck.errors import UsageError
from hpdeck.legality.dates import DateOrder
from hpdeck.wording import listed

_SAMPLE = 100
_LONGEST_NAME = 80


@dataclass(frozen=True, kw_only=True)
class SignupLayout:
    """Overrides for what is otherwise detected. A column is given by its heading, number or letter."""

    player: str | None = None
    decklist: str | None = None
    starter: str | None = None
    sideboard: str | None = None
    timestamp: str | None = None
    date_order: DateOrder | None = None


class NameColumns(NamedTuple):
    """One column that names the players, or a first and a last name."""

    columns: tuple[int, ...]
    kind: Literal["name", "handle", "guess"]
    """A handle is one player's even when it is a single word. A guess may not be a name at all."""


class Roles(NamedTuple):
    names: list[NameColumns]
    """The best first; a row falls back on the next."""
    lists: list[int]
    parts: list[int]
    """More of the main deck, where the form asks for it type by type."""
    starters: list[int]
    sideboards: list[int]
    guessed_sideboards: list[int]
    deck_names: list[int]
    edited: list[int]
    times: list[int]
    addresses: list[int]
    set_aside: list[int]
    """They name cards that are no part of the deck."""
    single_cards: list[int]
    """They name a card each, and nothing says why."""
    others: list[int]
    """Unaccounted for, `single_cards` too."""


class Columns:
    """Hands out each column of a table at most once. One that nobody filled in is no use."""

    def __init__(self, table: Table) -> None:
        width = max(len(row.cells) for row in (table.header, *table.rows))
        self.headings = [table.header.cell(column) for column in range(width)]
        self._answers = [[text for row in table.rows if (text := row.cell(column))] for column in range(width)]
        self.free = [column for column in range(width) if self._answers[column]]

    def title(self, column: int) -> str:
        return " ".join(self.headings[column].split())[:40] or f"column {column + 1}"

    def named(self, wanted: str | None) -> list[int]:
        """The column with this heading, else at this number or letter, else with these words in its heading."""
        if wanted is None:
            return []
        words, position = normalise(wanted), wanted.strip().upper()
        numbered = list(enumerate(self.headings))
        found = (
            [column for column, heading in numbered if normalise(heading) == words]
            or [column for column, _ in numbered if position in (str(column + 1), ascii_uppercase[column : column + 1])]
            or [column for column, heading in numbered if words and words in normalise(heading)]
        )
        if len(found) != 1:
            raise UsageError(f"{'several columns fit' if found else 'no column is called'} {wanted!r}; {self}")
        return self.take(found)

    def take(self, columns: Iterable[int]) -> list[int]:
        taken = list(columns)
        self.free = [column for column in self.free if column not in taken]
        return taken

    def asks(self, column: int, *about: Question) -> bool:
        return any(fit(self.headings[column], question) for question in about)

    def asking(self, question: Question, among: Iterable[int] | None = None) -> list[int]:
        """The free columns whose headings fit, the best first."""
        fits = {column: fit(self.headings[column], question) for column in (self.free if among is None else among)}
        return sorted(filter(fits.get, fits), key=lambda column: -fits[column])

    def mostly(self, column: int, test: Callable[[str], object], *, skip: Callable[[str], bool] | None = None) -> bool:
        """Whether half of the answers pass, going by an even sample of them."""
        answers = self._answers[column]
        sample = [text for text in answers[:: len(answers) // _SAMPLE + 1] if not (skip or cells.is_blank)(text)]
        return 2 * sum(bool(test(text)) for text in sample) >= len(sample) > 0

    def ever(self, column: int, test: Callable[[str], object]) -> bool:
        return any(map(test, self._answers[column]))

    def variety(self, column: int) -> int:
        return len(set(self._answers[column]))

    def with_names(self) -> list[NameColumns]:
        """Every way in which the table names its players, the best first."""
        wordy = [each for each in self.free if self.mostly(each, _may_be_a_name, skip=is_placeholder)]
        theirs = [column for column in wordy if not self.asks(column, questions.NOT_THE_PLAYER)]
        whole = self.asking(questions.NAME, theirs)
        first, last = self.asking(questions.FIRST_NAME), self.asking(questions.LAST_NAME)
        # Beside one half of a name, `Name` is the other half. A question comes after the form's own `Name`.
        halves = (*(first or whole[-1:])[:1], *(last or whole[-1:])[:1]) if first or last else ()
        found = [NameColumns(halves, "name" if len(halves) > 1 else "guess")] if halves else []
        whole.sort(key=lambda column: (-fit(self.headings[column], questions.NAME), -self.variety(column), -column))
        found += (NameColumns((column,), "name") for column in whole if column not in halves)
        found += (NameColumns((column,), "handle") for column in self.asking(questions.HANDLE, theirs))
        numbered = self.asking((*questions.NAME, *questions.HANDLE), {*self.free} - {*wordy})
        found += (NameColumns((column,), "handle") for column in numbered if self.mostly(column, str.isdigit))
        if not found:
            unexplained = [each for each in theirs if not self.asks(each, questions.REMARKS, questions.BESIDE_THE_DECK)]
            likeliest = sorted(unexplained, key=self.variety, reverse=True)
            found = [NameColumns((each,), "guess") for each in self.asking(questions.PERHAPS_A_NAME, theirs)[:1]]
            found = found or [NameColumns((column,), "guess") for column in likeliest[:1]]
        self.take(column for names in found for column in names.columns)
        return found

    def __str__(self) -> str:
        return "the columns are " + listed(
            f"{number} {text[:40]!r}" for number, text in enumerate(self.headings[:30], 1)
        )


def find_roles(columns: Columns, layout: SignupLayout) -> Roles:
    player, lists, starters, sideboards, times = map(
        columns.named, (layout.player, layout.decklist, layout.starter, layout.sideboard, layout.timestamp)
    )
    parts = columns.take(each for each in columns.asking(questions.PART_OF_A_LIST) if _has_cards(columns, each))
    whole = columns.take(each for each in columns.free if columns.mostly(each, _is_whole_list, skip=cells.declines))
    set_aside = whole if lists else []
    sideboards = sideboards or columns.take(sorted(_sideboards(columns)))
    deck_names = columns.take(sorted(columns.asking(questions.DECK_NAME)))
    if parts and not lists:
        lists = whole or [parts.pop(0)]
    lists = lists or whole or columns.take(_short_lists(columns))
    if not lists:
        raise UsageError(f"cannot tell which column holds the lists: name it with --list-column; {columns}")
    set_aside += columns.take(
        each
        for each in columns.asking(questions.BESIDE_THE_DECK)
        if columns.ever(each, lambda t: cards_named(t).copies)
    )
    deck_names = deck_names or columns.take(each for each in columns.free if _is_titled_deck(columns, each))
    addresses = columns.take(_addresses(columns))
    edited = [] if times else columns.take(columns.asking(questions.EDITED, _timelike(columns))[:1])
    times = times or columns.take(_times(columns))
    starters = starters or columns.take(_starters(columns, len(lists)))
    guessed = [] if layout.sideboard else columns.take(_unheaded_sideboards(columns))
    names = [NameColumns(tuple(player), "name")] if player else columns.with_names()
    if player and columns.asks(player[0], questions.HANDLE):
        names = [NameColumns(tuple(player), "handle")]
    single_cards = [each for each in columns.free if columns.mostly(each, _is_bare_card, skip=cells.declines)]
    return Roles(
        names,
        lists,
        parts,
        starters,
        sideboards,
        guessed,
        deck_names,
        edited,
        times,
        addresses,
        set_aside,
        single_cards,
        columns.free,
    )


def _is_whole_list(text: str) -> bool:
    return cards_named(text).whole_list


def _is_bare_card(text: str) -> bool:
    return cards_named(text).only_cards


def _has_cards(columns: Columns, column: int) -> bool:
    return columns.ever(column, lambda text: cards_named(text).listed)


def _is_titled_deck(columns: Columns, column: int) -> bool:
    """Beside a column of lists, one headed `Deck` has their names."""
    return normalise(columns.headings[column]) == "deck" and not _has_cards(columns, column)


def _may_be_a_name(text: str) -> bool:
    plain = len(text) <= _LONGEST_NAME and "\n" not in text and not cells.LINK.match(text)
    return plain and bool(re.search(r"[^\W\d]", text)) and not re.search(r"\d:\d|^\d+\D+\d+\D+\d", text)


def _short_lists(columns: Columns) -> list[int]:
    """Where few lists are whole: the column that has some, else the one that asks for them."""
    having = [column for column in columns.free if columns.ever(column, _is_whole_list)]
    asked = columns.asking(questions.LIST, [each for each in columns.free if not columns.mostly(each, cells.declines)])
    return ([each for each in asked if each in having] or having or asked or columns.asking(questions.LIST))[:1]


def _sideboards(columns: Columns) -> Iterator[int]:
    """Not `Are you using a sideboard?`, unless someone answered it with cards."""

    def may_be_cards(text: str) -> bool:
        counted = re.search(r"\d.*[^\W\d]|[^\W\d].*\d", text)
        return not cells.declines(text) and bool(counted or cards_named(text).copies or cells.resembles_a_card(text))

    for column in columns.asking(questions.SIDEBOARD):
        sure = surely_asks(columns.headings[column], questions.SIDEBOARD)
        if columns.ever(column, may_be_cards) if sure else _has_cards(columns, column):
            yield column


def _unheaded_sideboards(columns: Columns) -> list[int]:
    """Those that hold a few cards and nothing else, under a heading that we do not know."""
    return [
        column
        for column in columns.free
        if not columns.asks(column, questions.REMARKS, questions.NAME, questions.HANDLE, questions.LIST[:1])
        and columns.mostly(column, _is_bare_card, skip=cells.declines)
        and columns.ever(column, lambda text: cards_named(text).listed and not _is_whole_list(text))
    ]


def _starters(columns: Columns, lists: int) -> list[int]:
    unexplained = (questions.NAME, questions.HANDLE, questions.FIRST_NAME, questions.LAST_NAME, questions.REMARKS)
    leading = [
        column
        for column in columns.free
        if not columns.asks(column, *unexplained) and columns.mostly(column, cells.leaders_named, skip=cells.declines)
    ]
    asked = [
        column
        for column in columns.free
        if surely_asks(columns.headings[column], questions.STARTER) and not columns.mostly(column, cells.declines)
    ]
    # Without a heading to go by, `Ron` may be a player: it takes a card's whole name.
    named = [each for each in leading if columns.mostly(each, _is_bare_card, skip=cells.declines)]
    return sorted((columns.asking(questions.STARTER, leading) or asked or named)[:lists])


def _addresses(columns: Columns) -> list[int]:
    """The most varied first: a form's own column may have only the account that was signed in."""
    found = [
        column
        for column in columns.free
        if not columns.asks(column, questions.NOT_THE_PLAYER, questions.REMARKS)
        and columns.mostly(column, cells.ADDRESS.fullmatch, skip=is_placeholder)
    ]
    found += (each for each in columns.asking(questions.ADDRESS) if columns.ever(each, cells.address_in))
    theirs = [column for column in dict.fromkeys(found) if not columns.asks(column, questions.NOT_THE_PLAYER)]
    return sorted(theirs, key=columns.variety, reverse=True)


def _timelike(columns: Columns) -> list[int]:
    def is_time(text: str) -> bool:
        return cells.looks_like_a_time(text) or bool(re.fullmatch(r"\d{5}[.,]\d+|1\d{9}", text))

    return [
        column
        for column in columns.free
        if columns.mostly(column, lambda text: is_time(text) and not cards_named(text).copies)
        and not columns.asks(column, questions.NOT_THE_TIME, questions.NAME, questions.HANDLE)
    ]


def _times(columns: Columns) -> list[int]:
    """One column, unless nothing shows which of several gives the time of sending."""
    timelike = _timelike(columns)
    if asked := columns.asking(questions.TIME[:2], timelike) or columns.asking(questions.TIME[:2]):
        return asked[:1]
    clocked = [column for column in timelike if columns.mostly(column, lambda text: re.search(r"\d:\d", text))]
    dated = [column for column in clocked if columns.mostly(column, plain_readings)]
    undated = [column for column in clocked if columns.mostly(column, lambda text: not re.search(r"\d{4}|/", text))]
    return [each for each in clocked if not (dated and each in undated and each not in dated)] or (
        timelike or columns.asking(questions.TIME)[:1]
    )
