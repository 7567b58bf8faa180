"""Where each player finished, from the table that the pairing program or the organiser wrote."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hpdeck.analysis.event import questions
from hpdeck.analysis.event.columns import Columns
from hpdeck.analysis.event.roster import Roster, is_name_heading, name_on, near_matches
from hpdeck.analysis.event.tables import table_text
from hpdeck.decks.encoding import described, split_lines
from hpdeck.decks.spreadsheet import Table, find_table
from hpdeck.errors import DeckFileError
from hpdeck.wording import listed_in_part, quoted

_PLACE = r"(?P<label>(?:top ?|t-?|=|#)?(?P<place>\d{1,5})(?:st|nd|rd|th|位|=)?(?:[-–/]\d{1,5}(?:st|nd|rd|th|位)?)?)"
_PLACED_LINE = re.compile(rf"{_PLACE}(?: place)?(?:[.):,;|\s]+(?:[-–] )?|(?<=位))(?P<name>\S.*)", re.IGNORECASE)
_TRAILING_PLACE = re.compile(rf"(?P<name>.+?)\s*[,;\t|:]\s*{_PLACE}", re.IGNORECASE)
_RECORD = re.compile(r"(?P<name>.+?)[\s,;|(-]+(?P<record>\d+-\d+(?:-\d+)?)\)?")
_MOST_NAMED = 10


class Placing(NamedTuple):
    place: int
    label: str
    """As the standings give it: `3`, `5-8` or `Top 8`."""
    player: str
    record: str = ""
    """Wins and losses, or points."""


def read_standings(path: str | Path) -> list[Placing]:
    """From a table with headings, or a name a line. Without places, the order gives them."""
    text = unicodedata.normalize("NFKC", table_text(path))
    table = find_table(text, lambda cells: len(cells) > 1 and any(map(_is_heading, cells)))
    try:
        placings = _from_table(table) if table else _from_lines(text)
        if not placings:
            raise DeckFileError("it has no names; write one on each line, the winner first")
    except DeckFileError as error:
        raise DeckFileError(f"cannot read the standings {described(path)}: {error}") from error
    return sorted(placings, key=lambda placing: placing.place)


def _is_heading(cell: str) -> bool:
    return is_name_heading(cell) or bool(questions.fit(cell, questions.PLACE))


def _from_table(table: Table) -> list[Placing]:
    columns = Columns(table)
    places = columns.take(
        columns.asking(questions.PLACE)[:1] or [c for c in columns.free if columns.headings[c] == "#"]
    )
    records = columns.take(columns.asking(questions.RECORD)[:1])
    names = columns.with_names()
    if table.rows and not names:
        raise DeckFileError(f"no column names the players; {columns}")
    placings = []
    for number, row in enumerate(table.rows, start=1):
        name = " ".join(" ".join(map(row.cell, names[0].columns)).split())
        label, record = row.cell(places[0]) if places else str(number), row.cell(records[0]) if records else ""
        if name and (found := re.fullmatch(rf"{_PLACE}\.?(?: place)?", label, re.IGNORECASE)):
            placings.append(Placing(int(found["place"]), found["label"], name, record))
        elif name and re.search(r"\d", label):  # a word, such as `dropped`, gives no place
            raise DeckFileError(f"{quoted(label)} on line {row.line} is not a place; write 3, 3rd, 5-8 or Top 8")
    points = [float(each.record) for each in placings if re.fullmatch(r"\d+(\.\d+)?", each.record)]
    if not places and points != sorted(points, reverse=True):
        raise DeckFileError("it has no column of places, and is not in order of points; add a column headed Place")
    return placings


def _from_lines(text: str) -> list[Placing]:
    lines = [line for line in (line.strip(",;\t\r\n ") for line in split_lines(text)) if line and line[:2] != "# "]
    lines = [line for line in lines if not (_is_heading(line) or line.endswith(":") or line.startswith("sep="))]
    for pattern in (_PLACED_LINE, _TRAILING_PLACE):
        found = [each for each in map(pattern.fullmatch, lines) if each]
        if 2 * len(found) >= len(lines) > 0:
            if min(int(each["place"]) for each in found) != 1 and pattern is _TRAILING_PLACE:
                raise DeckFileError("its numbers may be points; add a row of headings, such as `Player,Place`")
            return [_placing(int(each["place"]), each["label"], each["name"]) for each in found]
    return [_placing(place, str(place), line) for place, line in enumerate(lines, start=1)]


def _placing(place: int, label: str, text: str) -> Placing:
    found = _RECORD.fullmatch(text)
    return Placing(place, label, name_on(found["name"] if found else text), found["record"] if found else "")


def place_players(placings: Sequence[Placing], players: Sequence[str]) -> tuple[list[Placing | None], list[str]]:
    """Each player's placing, and notes on the names that did not pair off."""
    standings = Roster([placing.player for placing in placings])
    meant = [standings.meant(player) for player in players]
    claims = Counter(place for places in meant for place in places)
    own = [min(places) if len(places) == 1 and claims[min(places)] == 1 else None for places in meant]
    unplaced = [player for player, place in zip(players, own, strict=True) if place is None]
    unclaimed = [placings[place].player for place in sorted(set(range(len(placings))).difference(own))]
    notes = []
    if unclaimed:
        notes.append(f"In the standings, with no list of their own: {listed_in_part(unclaimed, _MOST_NAMED)}.")
    notes += (
        f"{player} has no placing. If they are {name}, spell the two alike."
        for player, name in near_matches(unplaced, unclaimed).items()
        if player != name
    )
    return [None if place is None else placings[place] for place in own], notes
