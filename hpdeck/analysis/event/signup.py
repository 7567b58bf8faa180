"""A sign-up form: one row per submission, with the list pasted into a cell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hpdeck.analysis.event import cells, questions
from hpdeck.analysis.event.cells import cards_named
from hpdeck.analysis.event.columns import Columns, SignupLayout, find_roles
from hpdeck.analysis.event.names import is_full_name, is_placeholder, player_key
from hpdeck.analysis.event.submissions import Submission, read_decks
from hpdeck.analysis.event.timestamps import SentTime, possible_orders
from hpdeck.decks.accounting.postscripts import second_thought
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.problems import LIST_IT_OR_DELETE_IT, Problem
from hpdeck.decks.reading import parse_decks
from hpdeck.decks.spreadsheet import Row, Table
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.limits import MAX_CARD_NAME_CHARACTERS
from hpdeck.wording import listed, quoted

_HEADINGS = {Zone.MAIN: "Main deck", Zone.SIDE: "Sideboard"}


class Form:
    """`name` is the file's, for messages. `leader` is for lists that name none."""

    def __init__(self, table: Table, name: str, layout: SignupLayout, leader: str | None) -> None:
        if not table.rows:
            raise UsageError(f"{name} has a header but no submissions")
        self._rows, self._name, self._leader = table.rows, name, leader
        self._columns = Columns(table)
        try:
            self._roles = find_roles(self._columns, layout)
        except UsageError as error:
            raise UsageError(f"{name}: {error}") from error
        roles = self._roles
        self._read_as_cards = {
            *roles.lists,
            *roles.parts,
            *roles.sideboards,
            *roles.guessed_sideboards,
            *roles.set_aside,
        }
        self._read_if_given = {*roles.parts, *roles.starters, *roles.sideboards, *roles.guessed_sideboards}
        self._prose = {
            *roles.others,
            *(each for each in roles.set_aside if self._columns.asks(each, questions.REMARKS)),
        }
        self.names_players = bool(roles.addresses or roles.names)
        # A column that we cannot account for may give the times, in words.
        unknown = [each for each in roles.others if not self._columns.asks(each, questions.REMARKS)]
        self._may_have_times = bool(roles.times or roles.edited or unknown)
        times = (text for row in table.rows for text in self._times(row))
        self._orders = {layout.date_order} if layout.date_order else possible_orders(times)

    def notes(self) -> Iterator[str]:
        roles, title = self._roles, self._columns.title
        used = {
            "player": [column for names in roles.names for column in names.columns],
            "decklist": roles.lists + roles.parts,
            "starter": roles.starters,
            "sideboard": roles.sideboards + roles.guessed_sideboards,
            "deck name": roles.deck_names,
            "timestamp": roles.times + roles.edited,
            "email": roles.addresses,
        }
        told = (
            f"{role} = {listed(repr(title(each)) for each in columns)}" for role, columns in used.items() if columns
        )
        yield f"Columns read from {self._name}: {', '.join(told)}."
        if len(self._rows) > 1 and not roles.addresses and all(names.kind == "guess" for names in roles.names):
            yield f"No column of {self._name} surely names the players: give --player-column; {self._columns}."
        for column in roles.set_aside + roles.single_cards:
            yield f"The column {title(column)!r} of {self._name} names cards, and was not read as part of any deck."

    def submissions(self) -> Iterator[Submission]:
        for number, row in enumerate(self._rows, start=1):
            email = next(filter(None, (cells.address_in(row.cell(each)) for each in self._roles.addresses)), "")
            name, identity = self._name_in(row)
            typed = [row.cell(column) for names in self._roles.names for column in names.columns]
            decks, errors = self._decks_in(row)
            if not (name or email or decks or errors or any(cards_named(cell).listed for cell in row.cells)):
                continue  # a footer or a remark
            times = self._times(row)
            yield Submission(
                player=name or email or " ".join(" ".join(typed).split()) or f"(no name, entry {number})",
                source=f"{self._name}, entry {number}",
                decks=tuple(deck for _, deck in decks),
                errors=tuple(errors) if decks or errors else ("the form was sent without a list",),
                submitted=times[-1] if times else "",
                time=SentTime(times, self._orders) if self._may_have_times else None,
                email=email,
                identity=identity,
                form=self._name,
                labels=tuple(self._columns.title(column) for column, _ in decks),
            )

    def _times(self, row: Row) -> list[str]:
        return list(filter(None, map(row.cell, self._roles.edited))) or [
            *filter(None, map(row.cell, self._roles.times))
        ]

    def _name_in(self, row: Row) -> tuple[str, str]:
        """The name to show, and the identity that the row proves."""
        shown = ""
        for columns, kind in self._roles.names:
            parts = [row.cell(column) for column in columns]
            name = " ".join(" ".join(parts).split())
            if is_placeholder(name) and not (kind == "handle" and name.isdigit()):
                continue
            if kind == "handle" or (kind == "name" and all(parts) and is_full_name(name)):
                return shown or name, player_key(name)
            shown = shown or name
        return shown, ""

    def _decks_in(self, row: Row) -> tuple[list[tuple[int, Deck]], list[str]]:
        """Each different list in the row with its column, wherever it was pasted, and why any could not be read."""
        roles = self._roles
        spoken_for = self._read_as_cards.difference(roles.guessed_sideboards)
        astray = [each for each in range(len(row.cells)) if each not in spoken_for and _is_list(row.cell(each))]
        decks: dict[tuple[str, int], tuple[int, Deck]] = {}
        errors = []
        for column in (*roles.lists, *astray):
            try:
                for deck in self._read(row, column, astray):
                    decks.setdefault((fingerprint(deck), len(deck.problems)), (column, deck))
            except HpdeckError as error:
                errors.append(str(error))
        return list(decks.values()), errors

    def _read(self, row: Row, column: int, astray: Sequence[int]) -> Iterator[Deck]:
        roles, text = self._roles, row.cell(column)

        def answers(columns: Sequence[int]) -> list[tuple[int, str]]:
            own = (each for each in self._belonging_to(column, columns) if each not in astray)
            return [(each, row.cell(each)) for each in own if not cells.declines(row.cell(each))]

        if cells.LINK.fullmatch(text):
            raise UsageError("it is a link, and hpdeck fetches nothing")
        if len(text) <= MAX_CARD_NAME_CHARACTERS and cells.declines(text):
            return
        if len(roles.lists) > 1 and not (self._columns.asks(column, questions.LIST) or cards_named(text).copies):
            return  # a remark, in a column where others pasted lists
        starter, name = (next((text for _, text in answers(each)), None) for each in (roles.starters, roles.deck_names))
        for deck in read_decks(text, None, starter, self._leader):
            for _, cards in answers(roles.parts):
                deck = _with_cards(deck, cards, Zone.MAIN)
            for each, cards in answers(roles.sideboards + roles.guessed_sideboards):
                deck = _with_cards(deck, cards, Zone.SIDE)
                if each in roles.guessed_sideboards:
                    message = f"Took the answer to {quoted(self._columns.title(each))} as the sideboard."
                    deck = _with_problem(deck, Problem("assumed", "warning", message))
            for each in range(len(row.cells)):
                if each not in astray and (problem := self._doubt(row.cell(each), each, deck)):
                    deck = _with_problem(deck, problem)
            yield replace(deck, name=" ".join(name.split())[:MAX_CARD_NAME_CHARACTERS]) if name else deck

    def _doubt(self, text: str, column: int, deck: Deck) -> Problem | None:
        """Why an answer that was not read as cards may change the deck."""
        if self._hides_cards(text, column, deck):
            return _unread(self._columns.title(column), text)
        is_prose = column in self._prose and not (column in self._roles.single_cards and cells.cards_called(text))
        if not (is_prose or (column in self._read_if_given and cells.declines(text))) or cells.is_bare_answer(text):
            return None
        finding = second_thought(deck, text)
        if not finding or not (is_prose or finding.cards):  # `Not using a sideboard` only answers its question
            return None
        message = f"Passed over {quoted(text)} under {quoted(self._columns.title(column))}, though {finding.reason}."
        return Problem("assumed", "warning", message, LIST_IT_OR_DELETE_IT, tuple(card.id for card in finding.cards))

    def _hides_cards(self, text: str, column: int, deck: Deck) -> bool:
        """Whether an answer that was not read as cards may add some to the deck."""
        if column in self._read_as_cards or column in self._roles.starters:
            return False
        if not cards_named(text).listed:
            named = cells.cards_called(text) if column in self._roles.single_cards else []
            return bool(named) and {entry.card for entry in deck.entries}.isdisjoint(named)
        return column in self._roles.others or bool(re.search(r"^\d|\n|[x×] ?\d", text))  # `Hedwig 7` may be a name

    def _belonging_to(self, list_column: int, columns: Sequence[int]) -> Sequence[int]:
        """Of a form's starters or sideboards, those for one of its lists: by number, else by order, else all."""
        lists = self._roles.lists
        if len(lists) == 1 or list_column not in lists:
            return columns
        numbers = {each: re.findall(r"\d+", self._columns.headings[each]) for each in (*lists, *columns)}
        if all(numbers[each] and numbers[each] in map(numbers.get, lists) for each in columns):
            return [each for each in columns if numbers[each] == numbers[list_column]]
        return [sorted(columns)[lists.index(list_column)]] if len(columns) == len(lists) else columns


def _is_list(text: str) -> bool:
    return cards_named(text).whole_list and bool(re.search(r"[\n\r,;、<]", text))


def _with_cards(deck: Deck, text: str, zone: Zone) -> Deck:
    """With the cards of another cell, whose lines have no numbers in the list. A sideboard given twice counts once."""
    more = parse_decks(f"{_HEADINGS[zone]}:\n{text}")
    entries = [
        Entry(zone, entry.count, entry.card if part.game == deck.game else None, entry.text, None, entry.printing)
        if entry.zone in _HEADINGS
        else replace(entry, line=None)
        for part in more
        for entry in part.entries
    ]
    problems = [replace(problem, lines=()) for part in more for problem in part.problems]
    if any(part.game != deck.game for part in more):
        problems.append(Problem("unknown-card", "error", f"{quoted(text)} is not for the same game as the list."))
    if zone == Zone.SIDE and _tally(entries) == _tally(deck.zone(Zone.SIDE)):
        entries = []
    return replace(deck, entries=(*deck.entries, *entries), problems=(*deck.problems, *problems))


def _tally(entries: Sequence[Entry]) -> list[tuple[str, int]]:
    return sorted((entry.key, entry.count) for entry in entries)


def _with_problem(deck: Deck, problem: Problem) -> Deck:
    return replace(deck, problems=(*deck.problems, problem))


def _unread(question: str, answer: str) -> Problem:
    message = f"The answer to {quoted(question)} names cards too, and was not read: {quoted(answer)}."
    return Problem("bad-line", "error", message, "If they belong to the deck, put them in the list.")
