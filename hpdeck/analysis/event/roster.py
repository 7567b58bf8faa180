"""Who is expected at the event, and which of them a name means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hpdeck.analysis.event import questions
from hpdeck.analysis.event.columns import Columns
from hpdeck.analysis.event.names import bare_name, bare_names, may_be_one_person, name_words, player_key
from hpdeck.analysis.event.submissions import Submission
from hpdeck.analysis.event.tables import table_text
from hpdeck.decks.encoding import described, split_lines
from hpdeck.decks.spreadsheet import find_table
from hpdeck.errors import DeckFileError

_ASKS_FOR_A_NAME = (*questions.NAME, *questions.FIRST_NAME, *questions.LAST_NAME, r"^(user|nick|discord) ?(names?)?$")
_HEADING_WITHIN_LINES = 4
_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")
_ASIDE = re.compile(r"[\s_][-–—][\s_]|[/()\[\]【】]")
_NEAR_SPELLING = 85
_MOST_COMPARED = 5


class RollCall(NamedTuple):
    missing: tuple[str, ...]
    """On the roster, with no submission."""
    unexpected: tuple[str, ...]
    """With a submission, but not on the roster."""


def read_roster(path: str | Path) -> list[str]:
    """Names from a spreadsheet's name column, or one on each line."""
    text = table_text(path)
    table = find_table(text, lambda cells: len(cells) > 1 and any(map(is_name_heading, cells)))
    if table and (any(len(row.cells) > 1 for row in table.rows) or not (table.preamble or table.rows)):
        best = Columns(table).with_names()[:1]
        names = [" ".join(map(row.cell, wanted.columns)) for wanted in best for row in table.rows]
    else:
        names = _names_in_lines(text)
    if not (names := [" ".join(name.split()) for name in names if name.strip()]):
        raise DeckFileError(f"the roster {described(path)} has no names: write one on each line")
    return names


def is_name_heading(cell: str) -> bool:
    """A player may be called `Player 1`."""
    return bool(questions.fit(cell, _ASKS_FOR_A_NAME)) and not re.search(r"(?i)(?<!name)\d", cell)


def _names_in_lines(text: str) -> list[str]:
    lines = [
        line.strip() for line in split_lines(text) if line.strip(",;\t\r\n ") and not line.startswith(("#", "sep="))
    ]
    start = next((number for number, line in enumerate(lines[:_HEADING_WITHIN_LINES], 1) if is_name_heading(line)), 0)
    return re.split("[,;、]", lines[0]) if len(lines) == 1 and not start else list(map(name_on, lines[start:]))


def name_on(line: str) -> str:
    """The line without its number, address or empty cells."""
    cells = [cell.strip(' "') for cell in re.split("[,;\t]", _BULLET.sub("", line))]
    words = [cell for cell in cells if cell and not re.fullmatch(r"\d+|\S+@\S+", cell)]
    return ", ".join(words or filter(None, cells))


class Roster:
    """A name that stands twice is two people, and tells neither apart."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._places = defaultdict(set)
        for place, name in enumerate(names):
            for spelling in _spellings(name_words(name) or [name]):
                self._places[spelling].add(place)

    def spelt(self, name: str) -> set[int]:
        """The places of this very name: `One, Player` and `PlayerOne` are both Player One."""
        places = self._find(name_words(name) or [name])
        return {place for place in places if player_key(self.names[place]) == player_key(name)} or places

    def meant(self, name: str) -> set[int]:
        """The places of the name, or of the one in `decklist - Player 1` and `Player 1 FINAL`."""
        if places := self.spelt(name):
            return places
        found = (next(filter(None, map(self._find, bare_names(part))), set()) for part in (name, *_ASIDE.split(name)))
        return set().union(*found)

    def claim(self, submission: Submission) -> Submission:
        """The submission as that of the one player on the roster whom it names, if there is one."""
        names = [self.names[place] for place in self.meant(submission.player)]
        if len(names) != 1:
            return replace(submission, identity="") if names else submission
        player = submission.player if self.spelt(submission.player) and "(" not in submission.player else names[0]
        return replace(submission, player=player, identity=player_key(names[0]), rostered_as=names[0])

    def call(self, players: Iterable[str]) -> RollCall:
        present = {name: self.spelt(name) for name in players}
        answered = set().union(*present.values())
        missing = dict.fromkeys(name for place, name in enumerate(self.names) if place not in answered)
        return RollCall(tuple(missing), tuple(name for name, places in present.items() if not places))

    def _find(self, words: Sequence[str]) -> set[int]:
        return set().union(*(self._places.get(spelling, ()) for spelling in _spellings(words)))


def near_matches(strangers: Iterable[str], names: Sequence[str]) -> dict[str, str]:
    """For each stranger, the name that may be theirs with a slip, an initial or a word more or less."""
    from rapidfuzz import fuzz, process

    known = [bare_name(name) for name in names]
    matches = {}
    for stranger in strangers:
        bare = bare_name(stranger)
        for other, _, place in process.extract(bare, known, scorer=fuzz.ratio, limit=_MOST_COMPARED) if bare else ():
            same_numbers = re.findall(r"\d+", bare) == re.findall(r"\d+", other)
            if may_be_one_person(bare, other) or (same_numbers and fuzz.ratio(bare, other) >= _NEAR_SPELLING):
                matches[stranger] = names[place]
                break
    return matches


def _spellings(words: Sequence[str]) -> set[str]:
    return {"".join(words), " ".join(sorted(words))}
