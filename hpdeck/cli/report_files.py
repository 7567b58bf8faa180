"""Writing a command's reports to files, without replacing anything that the user would miss."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hpdeck.analysis.own_reports import OPENING_BYTES, marked, report_kind
from hpdeck.errors import UsageError
from hpdeck.storage import same_file, write_atomically


class ReportFile(NamedTuple):
    """Where a report is to go; nowhere, if none was asked for."""

    path: Path | None
    kind: str
    """In lower-case words, as `goldfish page`."""

    def write(self, content: str | bytes) -> None:
        """A page is given as text, and is marked with its kind."""
        assert self.path
        write_atomically(self.path, marked(content, self.kind).encode() if isinstance(content, str) else content)


def guard_reports(reports: Iterable[ReportFile], needed: Iterable[str | Path | None], *, force: bool) -> None:
    """Let a report replace only an earlier one of its kind. `force` lifts that, but not for a file that the run needs.

    Call it before the work, so that a slip costs no waiting. `needed` includes the result of `format_file`.
    """
    taken = list(needed)
    for path, kind in reports:
        if path is None:
            continue
        refuse_replacing(path, taken)
        taken.append(path)
        with suppress(OSError, ValueError):  # writing will name the cause
            if path.is_dir() or not path.parent.is_dir():
                raise UsageError(f"cannot write {path}: give a file name in a folder that exists")
            if not force and path.is_file() and path.stat().st_size and _kind_of(path) != kind:
                raise UsageError(
                    f"{path} exists and is not an earlier {kind}: choose another name, or give --force to replace it"
                )


def refuse_replacing(path: str | Path, needed: Iterable[str | Path | None]) -> None:
    if any(other and other != "-" and same_file(path, other) for other in needed):
        raise UsageError(f"writing {path} would replace a file that this run needs: choose another name")


def _kind_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return report_kind(file.read(OPENING_BYTES))
    except OSError:
        return None
