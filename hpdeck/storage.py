"""Writing files so that a reader sees the old content or the new, never a part."""

import os
import stat
from pathlib import Path

from hpdeck.errors import DeckFileError


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file behind `path`, keeping its permissions and any link to it."""
    try:
        if path.exists() and not path.is_file():  # a device or pipe cannot be swapped
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise DeckFileError(f"cannot write {path}: {error.strerror or error}") from error


def _replace(target: Path, content: bytes) -> None:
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


def same_file(path: str | Path, other: str | Path) -> bool:
    """Whether writing to one would replace the other, through any link. Neither need exist."""
    try:
        return Path(path).samefile(other)
    except (OSError, ValueError):
        return os.path.realpath(path) == os.path.realpath(other)
