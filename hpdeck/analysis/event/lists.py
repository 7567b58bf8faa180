"""Each player's list as a clean file, for the other commands to use."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hpdeck.analysis.event.check import Entrant, EventReport
from hpdeck.analysis.event.names import natural_order
from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import read_file
from hpdeck.decks.reading import parse_decks
from hpdeck.decks.writing import convert_deck
from hpdeck.errors import DeckFileError, HpdeckError
from hpdeck.storage import write_atomically

_MARK = "// Written by hpdeck event, checksum "
_UNSETTLED = "// See the deck check, and then delete the next line.\n-1 Unsettled"
"""No list is read as legal with a count below zero in it."""
_UNFIT_FOR_A_FILE_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_LONGEST_FILE_NAME = 60


def save_lists(report: EventReport, folder: str | Path, *, overwrite: bool = False) -> list[Path]:
    """Write a text file for each list, named after its player, and give their paths.

    Only a file from an earlier call, unedited, is replaced, unless `overwrite` is set. A submission never is.
    """
    files = dict(_named(report, Path(folder)))
    earlier = set(saved_lists(folder))
    for path in files:
        if os.path.realpath(path) in report.files:
            raise DeckFileError(f"writing {path} would replace a submission: choose another folder")
        if os.path.lexists(path) and path not in earlier and not overwrite:
            raise DeckFileError(
                f"{path} exists and is not an unedited list from an earlier check: "
                "choose another folder, or give --force to replace it"
            )
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise DeckFileError(f"cannot make the folder {folder}: {getattr(error, 'strerror', error)}") from error
    recorded = os.path.relpath(report.format.file, folder) if report.format.file else report.format.name
    for path, (entrant, deck) in files.items():
        text = convert_deck(replace(deck, format=recorded), "text").text
        if _loses_a_doubt(entrant, deck, text):
            text += f"\n{_UNSETTLED}\n"
        write_atomically(path, _marked(text.encode()))
    return list(files)


def saved_lists(folder: str | Path) -> Iterator[Path]:
    """The files in a folder that are as `save_lists` wrote them."""
    with suppress(OSError, ValueError):
        for path in sorted(Path(folder).glob("*.txt")):
            with suppress(HpdeckError):
                content = read_file(path) if path.is_file() else b""
                if content == _marked(content.partition(b"\n")[2]):
                    yield path


def _marked(content: bytes) -> bytes:
    return f"{_MARK}{hashlib.sha256(content).hexdigest()[:12]}\n".encode() + content


def _named(report: EventReport, folder: Path) -> Iterator[tuple[Path, tuple[Entrant, Deck]]]:
    """Namesakes are numbered in words: `(2)` would pass for a second list of one player's."""
    taken: set[str] = set()
    for entrant in sorted(report.entrants, key=lambda each: (natural_order(each.player), each.submission.source)):
        if entrant.deck is None:
            continue
        stem = " ".join(_UNFIT_FOR_A_FILE_NAME.sub(" ", entrant.proper_name).split())[:_LONGEST_FILE_NAME]
        stem = stem.lstrip(".~$- ").rstrip(". ") or "Player"
        name, repeats = f"{stem}_" if _WINDOWS_DEVICE.fullmatch(stem) else stem, 1
        while name.casefold() in taken:
            repeats += 1
            name = f"{stem} - namesake {repeats}"
        taken.add(name.casefold())
        yield folder / f"{name}.txt", (entrant, entrant.deck)


def _loses_a_doubt(entrant: Entrant, deck: Deck, text: str) -> bool:
    """An unreadable line has no place in a clean file, which must not become legal by its absence."""
    if entrant.in_doubt or not any(problem.severity == "error" for problem in deck.problems):
        return entrant.in_doubt
    return not any(problem.severity == "error" for copy in parse_decks(text) for problem in copy.problems)
