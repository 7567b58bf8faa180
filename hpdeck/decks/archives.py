"""Zip archives, which workbooks and documents are too."""

import io
import zipfile
import zlib

from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_ARCHIVE_FILES, MAX_UNPACKED_BYTES

_ENCRYPTED = 0x1
_CHUNK_BYTES = 1 << 20
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def member_names(data: bytes) -> list[str]:
    """The files in an archive, without unpacking any; none if it is no archive."""
    try:
        return zipfile.ZipFile(io.BytesIO(data)).namelist() if is_archive(data) else []
    except _DAMAGE:
        return []


def open_archive(data: bytes) -> zipfile.ZipFile:
    """An archive that is within the limits, and whose every file can be read."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = archive.infolist()
        if len(members) > MAX_ARCHIVE_FILES:
            raise DeckFileError(f"it holds more than {MAX_ARCHIVE_FILES:,} files")
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise DeckFileError(f"it is too large: the limit is {MAX_UNPACKED_BYTES / 1e6:g} MB when unpacked")
        for member in members:
            _check(archive, member)
    except _DAMAGE as error:
        raise DeckFileError(f"it is damaged ({error}); save or download it again") from error
    return archive


def _check(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
    if member.flag_bits & _ENCRYPTED:
        raise DeckFileError("it is locked with a password; save it without one")
    # The other methods unpack without a bound, whatever size the archive declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DeckFileError("it is packed in an unusual way; unpack it, or pack it again as an ordinary zip")
    declared = member.file_size
    member.file_size += 1  # zipfile stops at this size, so one byte more shows a false declaration
    with archive.open(member) as file:
        unpacked = sum(len(chunk) for chunk in iter(lambda: file.read(_CHUNK_BYTES), b""))
    member.file_size = declared
    if unpacked != declared:
        raise zipfile.BadZipFile(f"{member.filename} is not the size that it declares")
