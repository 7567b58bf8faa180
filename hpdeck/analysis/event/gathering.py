"""Submissions from whatever the organiser has: folders, zips, single files and sign-up forms."""

# ruff: noqa: PTH110, PTH112 (unlike Path, os.path does not raise for an odd or over-long name)

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path, PurePath

from hpdeck.analysis.event.cells import cards_called
from hpdeck.analysis.event.columns import SignupLayout
from hpdeck.analysis.event.names import bare_name, is_full_name, player_key
from hpdeck.analysis.event.signup import Form
from hpdeck.analysis.event.submissions import Submission, read_decks
from hpdeck.analysis.event.tables import form_in_rows, form_in_text, names_cards, sheets
from hpdeck.analysis.event.uploads import Unpacker, Upload, file_upload, is_plain_zip
from hpdeck.analysis.own_reports import report_kind
from hpdeck.cards.games import game_of
from hpdeck.decks.archives import is_archive
from hpdeck.decks.encoding import STANDARD_INPUT, decode, described, read_file
from hpdeck.decks.office import is_workbook
from hpdeck.decks.spreadsheet import Row, Table, write_rows
from hpdeck.errors import DeckFileError, HpdeckError
from hpdeck.legality.batch import deck_files
from hpdeck.limits import MAX_EVENT_CARD_LINES, MAX_EVENT_FILE_BYTES
from hpdeck.wording import listed_in_part

_SPREADSHEET_SUFFIXES = {".csv", ".tsv"}
# Not `Path.stem`, which would make one player of `p.one` and `p.two`.
_ENDING = re.compile(
    r"(\.(te?xt|dek|dec|csv|tsv|json|xml|md|rtf|docx?|xls[xm]?|od[st]|pdf|png|jpe?g|zip))+(?=/|$)", re.IGNORECASE
)
# What browsers and players add to a second file of one name: `Player 1 (2)`, `Player 1 v2`.
_REPEAT = re.compile(r"(?P<name>.+?)(?: ?\((?P<copy>\d{1,3})\)|[ _-]v(?P<version>\d{1,3}))", re.IGNORECASE)


class TooManyCardsError(DeckFileError):
    """The run stops: this is no one player's fault."""


class Gathering:
    """Reads each path in turn. A player's broken file becomes a submission; an organiser's wrong path is an error."""

    def __init__(self, layout: SignupLayout, leader: str | None, leave_out: Iterable[str | Path] = ()) -> None:
        self.submissions: list[Submission] = []
        self.notes: list[str] = []
        self.files: set[str] = set()
        """Those that were read, by real path."""
        self._layout = layout
        self._leader = leader
        self._left_out = set(map(os.path.realpath, leave_out))
        self._reports: list[str] = []
        self._card_lines = 0

    def add_all(self, paths: Collection[str | Path]) -> None:
        for path in paths:
            if os.path.isdir(path):
                for file in deck_files(path):
                    self._add_file(file, Path(file).relative_to(path), given=False)
            else:
                self._add_file(path, Path(Path(path).name), given=True, alone=len(paths) == 1)
        if self._reports:
            self.notes.append(f"Left out as hpdeck's own reports: {listed_in_part(self._reports)}.")
        if not self.submissions:
            raise DeckFileError("there are no submissions to check")

    def _add_file(self, file: str | Path, name: PurePath, *, given: bool, alone: bool = False) -> None:
        if (real := os.path.realpath(file)) in self.files or real in self._left_out:
            return
        upload = file_upload(file, name)
        try:
            upload = upload._replace(content=read_file(file, MAX_EVENT_FILE_BYTES))
            self._add(upload, Unpacker(), given=given)
        except HpdeckError as error:
            if alone or isinstance(error, TooManyCardsError) or (given and not os.path.exists(file)):
                raise
            self._keep(_unreadable(upload, error))
        if not report_kind(upload.content):
            self.files.add(real)

    def _add(self, upload: Upload, unpacker: Unpacker, *, given: bool) -> None:
        if report_kind(upload.content):
            self._reports.append(upload.source)
        elif is_plain_zip(upload.content):
            for member in unpacker.members(upload, named_by_archive=not given):
                try:
                    self._add(member, unpacker, given=False)
                except TooManyCardsError:
                    raise
                except HpdeckError as error:
                    self._keep(_unreadable(member, error))
        elif not (self._add_workbook(upload) if is_workbook(upload.content) else self._add_csv(upload, given)):
            decks = read_decks(upload.content, upload.source, None, self._leader)
            self._keep(replace(_named_by_file(upload), decks=decks))

    def _add_csv(self, upload: Upload, given: bool) -> bool:
        """Whether the file is a form."""
        if is_archive(upload.content):
            return False
        is_csv = upload.name.suffix.casefold() in _SPREADSHEET_SUFFIXES
        surely_a_table = is_csv or (given and bool(self._layout.player or self._layout.decklist))
        table = form_in_text(decode(upload.content, upload.source).text, upload.source, surely_a_table=surely_a_table)
        if table:
            self._add_form(table, described(upload.source), upload)
        return table is not None

    def _add_workbook(self, upload: Upload) -> bool:
        """Whether the workbook holds a form. If so, any other sheet with cards on it is a submission too."""
        filled = [(name, rows) for name, rows in sheets(upload.content, upload.source) if rows]
        tables = [form_in_rows(rows, upload.source) for _, rows in filled]
        if not any(table and table.rows and names_cards(table.rows) for table in tables) and (
            len(filled) != 1 or not tables[0]
        ):
            return False
        for (name, rows), table in zip(filled, tables, strict=True):
            source = described(upload.source) + f", sheet {name}" * (len(filled) > 1)
            if table and (len(filled) == 1 or names_cards(table.rows)):
                self._add_form(table, source, upload)
            elif names_cards(rows):
                self._keep(self._sheet_as_a_list(name, source, rows))
            else:
                self.notes.append(f"Left out {source}, which names no cards.")
        return True

    def _sheet_as_a_list(self, name: str, source: str, rows: list[Row]) -> Submission:
        try:
            text = write_rows((row.cells for row in rows), "\t")
            return Submission(name, source, read_decks(text, source, None, self._leader))
        except HpdeckError as error:
            return Submission(name, source, errors=(str(error),))

    def _add_form(self, table: Table, name: str, upload: Upload) -> None:
        form = Form(table, name, self._layout, self._leader)
        submissions: Iterable[Submission] = form.submissions()
        if len(table.rows) == 1 and not form.names_players:  # one player's table, with the list pasted into a cell
            own = _named_by_file(upload)
            submissions = [replace(own, decks=row.decks, errors=row.errors, labels=row.labels) for row in submissions]
        for submission in submissions:
            self._keep(submission)
        self.notes += form.notes()

    def _keep(self, submission: Submission) -> None:
        self._card_lines += sum(len(deck.entries) + len(deck.problems) for deck in submission.decks)
        if self._card_lines > MAX_EVENT_CARD_LINES:
            raise TooManyCardsError(f"the lists are too long: the limit is {MAX_EVENT_CARD_LINES:,} lines in all")
        self.submissions.append(submission)


def _unreadable(upload: Upload, error: HpdeckError) -> Submission:
    return replace(_named_by_file(upload), errors=(str(error).replace(upload.source, upload.name.name),))


def _named_by_file(upload: Upload) -> Submission:
    if upload.source == STANDARD_INPUT:
        return Submission(described(upload.source), described(upload.source))
    player, version = _ENDING.sub("", upload.name.as_posix()), 0
    if (found := _REPEAT.fullmatch(player)) and _names_a_player(found["name"]):
        player, version = found["name"], int(found["copy"] or found["version"])
    identity = player_key(player) if _names_a_player(player) else ""
    return Submission(player, upload.source, (), (), upload.saved, upload.time, identity=identity, version=version)


def _names_a_player(file_name: str) -> bool:
    """`message`, `Smith`, `Hermione Granger` and `Potions burn` may each come from several players."""
    name = bare_name(file_name.rpartition("/")[2])
    about_cards = cards_called(name) or any(
        game_of(card).is_basic(card) for word in name.split() for card in cards_called(word)
    )
    return is_full_name(name) and not about_cards and is_full_name(file_name.rpartition("/")[2])
