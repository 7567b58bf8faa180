"""A file that was handed in, on disk or inside a zip. Nothing is unpacked to disk."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC as UTC_ZONE
from datetime import datetime
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple
from zipfile import ZipInfo

from hpdeck.analysis.event.timestamps import UTC, SavedTime, saved_at
from hpdeck.decks.archives import is_archive, member_names, open_archive
from hpdeck.decks.encoding import described
from hpdeck.errors import DeckFileError
from hpdeck.legality.batch import is_litter
from hpdeck.limits import MAX_ARCHIVE_DEPTH, MAX_ARCHIVE_FILES, MAX_EVENT_FILE_BYTES, MAX_UNPACKED_BYTES

# Office programs save zips that have one of these.
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
_NAME_IS_UTF8 = 0x800


class Upload(NamedTuple):
    name: PurePath
    """Below the folder or zip that was given."""
    source: str
    content: bytes = b""
    saved: str = ""
    time: SavedTime | None = None
    depth: int = 0
    """How many zips it lies within."""


def file_upload(file: str | Path, name: PurePath) -> Upload:
    """Without its content, which may not be readable."""
    with suppress(OSError, OverflowError, ValueError):
        saved = Path(file).stat().st_mtime
        return Upload(name, str(file), b"", f"{datetime.fromtimestamp(saved):%Y-%m-%d %H:%M:%S}", saved_at(saved, UTC))
    return Upload(name, str(file))


def is_plain_zip(content: bytes) -> bool:
    """A damaged one too, so that the error says so."""
    return is_archive(content) and _DOCUMENT_PARTS.isdisjoint(member_names(content))


class Unpacker:
    """Holds a zip and all the zips within it to one set of limits."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def members(self, upload: Upload, *, named_by_archive: bool) -> Iterator[Upload]:
        """One at a time. A zip that a player sent lends its name to what it holds."""
        try:
            if upload.depth == MAX_ARCHIVE_DEPTH:
                raise DeckFileError(f"zips may lie {MAX_ARCHIVE_DEPTH} deep at most")
            archive = open_archive(upload.content)
            self._spend(archive.infolist())
            named = [(_name_of(member), member) for member in archive.infolist() if not member.is_dir()]
            named = [(name, member) for name, member in named if name.parts and not any(map(is_litter, name.parts))]
            if not named:
                raise DeckFileError("it has no deck files in it")
        except DeckFileError as error:
            raise DeckFileError(f"cannot read {described(upload.source)}: {error}") from error
        shared = PurePosixPath(posixpath.commonpath([name.parent for name, _ in named]))
        for name, member in sorted(named, key=lambda pair: pair[0]):
            own = name.relative_to(shared)
            shown = upload.name / own if named_by_archive else own
            yield Upload(
                shown, f"{described(upload.source)}/{name}", archive.read(member), *_saved(member), upload.depth + 1
            )

    def _spend(self, members: list[ZipInfo]) -> None:
        self._files += len(members)
        self._bytes += sum(member.file_size for member in members)
        if self._files > MAX_ARCHIVE_FILES or self._bytes > MAX_UNPACKED_BYTES:
            raise DeckFileError(
                f"with the zips around it, it passes the limit of {MAX_ARCHIVE_FILES:,} files "
                f"or {MAX_UNPACKED_BYTES / 1e6:g} MB when unpacked"
            )
        if large := next((member for member in members if member.file_size > MAX_EVENT_FILE_BYTES), None):
            raise DeckFileError(f"{large.filename} is too large: the limit is {MAX_EVENT_FILE_BYTES / 1e6:g} MB")


def _name_of(member: ZipInfo) -> PurePosixPath:
    """macOS and Japanese Windows write names in their own encodings, and do not say so."""
    name = member.filename
    for encoding in () if member.flag_bits & _NAME_IS_UTF8 else ("utf-8", "cp932"):
        with suppress(UnicodeError):
            decoded = member.filename.encode("cp437").decode(encoding)
            if encoding == "utf-8" or sum(not sign.isascii() for sign in decoded) > 1:  # `José` would pass as well
                name = decoded
                break
    return PurePosixPath(*(part for part in name.replace("\\", "/").split("/") if part not in ("", ".", "..")))


def _saved(member: ZipInfo) -> tuple[str, SavedTime | None]:
    """A zip has the times of the clock that it was made by, without the zone."""
    try:
        saved = datetime(*member.date_time, tzinfo=UTC_ZONE)
    except ValueError:
        return "", None
    return f"{saved:%Y-%m-%d %H:%M:%S}", saved_at(saved.timestamp(), "zip")
