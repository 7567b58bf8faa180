"""Submissions from whatever the organiser has: folders, single files and sign-up forms."""

# ruff: noqa: PTH110, PTH112 (unlike Path, os.path does not raise for an odd or over-long name)

import os
import re
from collections.abc import Collection
from datetime import datetime
from pathlib import Path

from hpdeck.analysis.event.signup import SignupLayout, Signups, read_signups
from hpdeck.analysis.event.submissions import Submission, player_key, read_decks
from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import STANDARD_INPUT, decode, described, read_file
from hpdeck.errors import DeckFileError, HpdeckError
from hpdeck.legality.batch import deck_files
from hpdeck.legality.dates import DATE_ORDERS
from hpdeck.limits import MAX_EVENT_FILE_BYTES

_SPREADSHEET_SUFFIXES = {".csv", ".tsv"}
# Not `Path.stem`, which would make one player of `p.one` and `p.two`.
_ENDING = re.compile(r"(\.(te?xt|dek|dec|csv|tsv|json|xml|md|rtf|docx?|xlsx?|pdf|png|jpe?g|zip))+$", re.IGNORECASE)
# What browsers and players add to a second file of one name: `Player 1 (2)`, `Player 1 v2`.
_REPEAT = re.compile(r"(?P<name>.+?)(?: ?\((?P<copy>\d{1,3})\)|[ _-]v(?P<version>\d{1,3}))", re.IGNORECASE)
# `deck.txt` and `deck (1).txt` come from two players.
_ANYONES_NAME = re.compile(
    r"(my |new )?(deck ?list|deck|list|untitled|export|download|(text )?document|デッキ(リスト)?)"
)
# The start of the CSV and of the page that an earlier run may have left in the folder.
_OWN_REPORT = re.compile(
    rb"\W*(player\W+leader\W+verdict\W+fingerprint|DOCTYPE html>.{0,600}<title>Deck check)", re.DOTALL
)
_TIE_BREAK_SECONDS = 1e-3


class Gathering:
    """Reads each path in turn. A player's broken file becomes a submission; an organiser's wrong path is an error."""

    def __init__(self, layout: SignupLayout, leader: str | None, roster: str | Path | None) -> None:
        self.submissions: list[Submission] = []
        self.notes: list[str] = []
        self._layout = layout
        self._leader = leader
        self.files = {os.path.realpath(roster)} if roster else set()
        """Those that the check rests on, by real path."""

    def add_all(self, paths: Collection[str | Path]) -> None:
        for path in paths:
            if os.path.isdir(path):
                for file in deck_files(path):
                    self._add(file, Path(file).relative_to(path), in_folder=True)
            else:
                self._add(path, Path(Path(path).name), in_folder=False, alone=len(paths) == 1)
        if not self.submissions:
            raise DeckFileError("there are no submissions to check")

    def _add(self, file: str | Path, name: Path, *, in_folder: bool, alone: bool = False) -> None:
        if os.path.realpath(file) in self.files:
            return
        self.files.add(os.path.realpath(file))
        is_csv = name.suffix.casefold() in _SPREADSHEET_SUFFIXES
        try:
            content = read_file(file, MAX_EVENT_FILE_BYTES)
            if _OWN_REPORT.match(content):
                self.files.remove(os.path.realpath(file))
                return
            if (is_csv or not in_folder) and (form := self._as_form(content, file, is_csv)):
                self.submissions += form.submissions
                self.notes.append(f"Columns read from {described(file)}: {form.columns_used}.")
                return
            submission = _from_file(file, name, read_decks(content, str(file), None, self._leader))
        except HpdeckError as error:
            if alone or not (in_folder or os.path.exists(file)):
                raise
            submission = _from_file(file, name, error=str(error).replace(str(file), name.name))
        self.submissions.append(submission)

    def _as_form(self, content: bytes, file: str | Path, is_csv: bool) -> Signups | None:
        return read_signups(decode(content, file).text, str(file), self._layout, self._leader, is_csv=is_csv)


def _from_file(file: str | Path, name: Path, decks: tuple[Deck, ...] = (), error: str = "") -> Submission:
    if str(file) == STANDARD_INPUT:
        return Submission(described(file), described(file), decks, error)
    player, repeat = _ENDING.sub("", name.as_posix()), 0
    if (found := _REPEAT.fullmatch(player)) and not _ANYONES_NAME.fullmatch(player_key(found["name"])):
        player, repeat = found["name"], int(found["copy"] or found["version"])
    try:
        saved = int(Path(file).stat().st_mtime)
        submitted = f"{datetime.fromtimestamp(saved):%Y-%m-%d %H:%M:%S}"
    except (OSError, OverflowError, ValueError):
        return Submission(player, str(file), decks, error)
    moments = dict.fromkeys(DATE_ORDERS, saved + repeat * _TIE_BREAK_SECONDS)
    return Submission(player, str(file), decks, error, submitted, moments)
