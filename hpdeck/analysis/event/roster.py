"""Who is expected at the event, and who of them has sent nothing."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hpdeck.analysis.event import columns as about
from hpdeck.analysis.event.columns import Columns, is_about
from hpdeck.cards.names import normalise
from hpdeck.decks.encoding import decode, described, read_file, split_lines
from hpdeck.decks.spreadsheet import find_table
from hpdeck.errors import DeckFileError

# Whole headings only: a player may be called `Player 1`.
_HEADING = (
    r"^((player|participant|entrant|your|full|user|nick|discord)s? ?)?(names?)?$|^(プレイヤー名?|氏名|オ?名前|参加者)$"
)
_HEADING_WITHIN_LINES = 4
_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")


class RollCall(NamedTuple):
    missing: tuple[str, ...]
    """On the roster, with no submission."""
    unexpected: tuple[str, ...]
    """With a submission, but not on the roster."""


def read_roster(path: str | Path) -> list[str]:
    """Names from a spreadsheet's name column, or one on each line."""
    text = decode(read_file(path), path).text
    table = find_table(text, lambda cells: len(cells) > 1 and any(map(_is_heading, cells)))
    if table and (any(len(row.cells) > 1 for row in table.rows) or not (table.preamble or table.rows)):
        wanted = Columns(table).with_names()
        names = [" ".join(map(row.cell, wanted)) for row in table.rows]
    else:
        names = _names_in_lines(text)
    if not (names := [" ".join(name.split()) for name in names if name.strip()]):
        raise DeckFileError(f"the roster {described(path)} has no names: write one on each line")
    return list(dict.fromkeys(names))


def _names_in_lines(text: str) -> list[str]:
    lines = [
        line.strip() for line in split_lines(text) if line.strip(",;\t\r\n ") and not line.startswith(("#", "sep="))
    ]
    start = next((number for number, line in enumerate(lines[:_HEADING_WITHIN_LINES], 1) if _is_heading(line)), 0)
    return re.split("[,;、]", lines[0]) if len(lines) == 1 and not start else list(map(_name_on, lines[start:]))


def _is_heading(cell: str) -> bool:
    return any(sign.isalnum() for sign in cell) and is_about(cell, (_HEADING, *about.FIRST_NAME, *about.LAST_NAME))


def _name_on(line: str) -> str:
    """The line without its number, address or empty cells."""
    cells = [cell.strip(' "') for cell in re.split("[,;\t]", _BULLET.sub("", line))]
    words = [cell for cell in cells if cell and not re.fullmatch(r"\d+|\S+@\S+", cell)]
    return ", ".join(words or filter(None, cells))


def call_roll(roster: Iterable[str], players: Iterable[str]) -> RollCall:
    expected = {name: _spellings(name) for name in roster}
    present = {name: _spellings(name) for name in players}
    return RollCall(_without(expected, present), _without(present, expected))


def _spellings(name: str) -> set[str]:
    """`One, Player` and `PlayerOne` are both Player One."""
    words = normalise(name).split() or [name]
    return {"".join(words), " ".join(sorted(words))}


def _without(names: dict[str, set[str]], others: dict[str, set[str]]) -> tuple[str, ...]:
    known = set().union(*others.values())
    return tuple(name for name, spellings in names.items() if not spellings & known)
