"""Writing files so that a reader sees the old content or the new, never a part."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from hpdeck.errors import DeckFileError

_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file behind `path`, keeping its permissions and any link to it."""
    try:
        if path.exists() and not path.is_file():  # a device or pipe cannot be swapped
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise DeckFileError(f"cannot write {path}: {error.strerror or error}") from error


def _replace(target: Path, content: bytes) -> None:
    # A swap needs only the folder's permission, so it would get round the file's own.
    with suppress(FileNotFoundError):
        if not (target.stat().st_mode & _WRITABLE and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "it is read-only")
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def editing(path: str | Path) -> Iterator[None]:
    """Make other edits of the file wait their turn, where the system has locks for it."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError, ValueError):  # reading the file will name the cause
                while Path(path).is_file():
                    file = held.enter_context(Path(path).open("rb"))
                    fcntl.flock(file, fcntl.LOCK_EX)
                    if os.path.samestat(os.fstat(file.fileno()), Path(path).stat()):
                        break
                    held.close()  # the edit that we waited for has swapped the file
        yield


def same_file(path: str | Path, other: str | Path) -> bool:
    """Whether writing to one would replace the other, through any link. Neither need exist."""
    try:
        return Path(path).samefile(other)
    except (OSError, ValueError):
        return os.path.realpath(path) == os.path.realpath(other)
