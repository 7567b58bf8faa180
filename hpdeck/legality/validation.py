"""A deck's verdict: every problem at once, from its reader and from each rule of the format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from hpdeck.cards.names import normalise
from hpdeck.decks.deck import Deck
from hpdeck.decks.problems import NAME_THE_FORMAT, Problem
from hpdeck.legality.collection import Collection, CollectionChoice, load_collection
from hpdeck.legality.dates import parse_date
from hpdeck.legality.doubts import may_be_misread, with_names_settled
from hpdeck.legality.formats import Format, FormatChoice, bundled_formats, format_for, format_mentioned
from hpdeck.legality.rules import RULES, Check
from hpdeck.wording import quoted

Verdict = Literal["legal", "illegal", "unverified"]

NEEDS_A_PERSON = frozenset({"unknown-card", "ambiguous-card", "bad-line"})
GUESSES = frozenset({"corrected", "assumed"})
ABOUT_THE_FORMAT = frozenset({"stale-bans"})
"""Warnings that every list gets alike, and that no change to one would mend."""


@dataclass(frozen=True)
class Validation:
    deck: Deck = field(repr=False)
    format: Format
    on: date
    problems: tuple[Problem, ...]
    """Errors before warnings, each in the order of the list's lines."""
    strict: bool = False
    collection: Collection | None = None
    as_read: Deck | None = field(default=None, repr=False, compare=False)
    """The deck before this format settled any ambiguous name in it."""

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def warnings(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "warning"]

    @property
    def verdict(self) -> Verdict:
        """`unverified` when the only errors are lines that a person must look at."""
        if not self.errors:
            return "legal"
        is_open = all(error.code in NEEDS_A_PERSON or error.doubts_the_list for error in self.errors)
        return "unverified" if is_open else "illegal"

    @property
    def legal(self) -> bool:
        return self.verdict == "legal"

    @property
    def also_legal_in(self) -> list[str]:
        """The game's other bundled formats in which the deck is legal on the same day."""
        deck = self.as_read or self.deck
        return [
            name
            for name, other in bundled_formats().items()
            if other.game == self.format.game
            and other != self.format
            and validate(deck, format=other, on=self.on, strict=self.strict, collection=self.collection).legal
        ]

    def __bool__(self) -> bool:
        """So that `if validate(deck):` cannot pass an illegal deck."""
        return self.legal


def validate(
    deck: Deck,
    *,
    format: FormatChoice | None = None,
    on: date | str | None = None,
    strict: bool = False,
    collection: CollectionChoice | None = None,
) -> Validation:
    """Check a deck against a format (by default its own) on a day (by default today).

    `strict` turns the reader's corrections and guesses into errors. With a `collection`, the deck must come from it.
    """
    chosen, day = format_for(deck, format), parse_date(on)
    as_read, deck = deck, with_names_settled(deck, chosen, day)
    check = Check(deck, chosen, day)
    faults = [problem for rule in RULES for problem in rule(check)]
    if any(problem.code in NEEDS_A_PERSON for problem in deck.problems):
        faults = [fault for fault in faults if not may_be_misread(fault, deck, check.rules.deck_size)]
    problems = [*deck.problems, *faults]
    owned = None if collection is None else load_collection(collection)
    problems += owned.shortfalls(deck) if owned else ()
    if format is None:
        problems += _format_guess(deck.format, chosen) if deck.format else _formats_in_passing(as_read, chosen, day)
    if strict:
        problems = [replace(problem, severity="error") if problem.code in GUESSES else problem for problem in problems]
    return Validation(deck, chosen, day, tuple(sorted(problems, key=_reading_order)), strict, owned, as_read)


def _format_guess(recorded: str, chosen: Format) -> Iterator[Problem]:
    """More words than the format's name may mean another year's rules, or house rules."""
    if format_mentioned(recorded) and normalise(recorded) != chosen.name:
        message = f"Took the format {quoted(recorded)} as plain {chosen.name}."
        fix = f"If that is right, write `Format: {chosen.name}`. For another day's rules, give --on."
        yield Problem("assumed", "warning", message, fix)


def _formats_in_passing(deck: Deck, chosen: Format, day: date) -> Iterator[Problem]:
    """A title or a remark may name the format that the deck is for. That matters if the deck is illegal there."""
    for name, other in bundled_formats().items():
        if other.game != chosen.game or other == chosen:
            continue
        remarks = [(None, deck.name or ""), *deck.remarks]
        naming = [(line, text) for line, text in remarks if name in text.casefold() and name in normalise(text).split()]
        if naming and validate(deck, format=other, on=day).verdict == "illegal":
            line, text = naming[-1]
            message = f"Checked as {chosen.name}, though {quoted(text)} speaks of {name}, where the deck is illegal."
            yield Problem("assumed", "warning", message, NAME_THE_FORMAT, lines=(line,) if line else ())


def _reading_order(problem: Problem) -> tuple[bool, Sequence[int]]:
    return problem.severity != "error", problem.lines
