"""Checking many files at once, where one that cannot be read must not stop the others."""

# ruff: noqa: PTH110, PTH112, PTH113 (unlike Path, os.path does not raise for an odd or over-long name)

import os
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path

from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import described
from hpdeck.decks.reading import load_deck, load_decks
from hpdeck.errors import DeckFileError, FormatError, HpdeckError
from hpdeck.legality.collection import Collection
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import FormatChoice, load_format
from hpdeck.legality.validation import Validation, validate

# What operating systems and office programs leave in a folder.
_LITTER_NAMES = {"thumbs.db", "desktop.ini", "__macosx"}
_LITTER_PREFIXES = (".", "~$")


def deck_files(path: str | Path) -> list[str | Path]:
    """The path itself or, for a folder, every file in and under it but hidden ones and format files."""
    if not os.path.isdir(path):
        return [path]
    files: list[str | Path] = []
    unlisted: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=unlisted.append):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        found = [Path(folder, name) for name in sorted(names) if not is_litter(name)]
        # Reading a pipe or device would wait for ever.
        files += [file for file in found if os.path.isfile(file) or not os.path.exists(file)]
    files += [error.filename for error in unlisted]  # reading them will report why
    if not files:
        raise DeckFileError(f"{path} has no deck files in it")
    return files


def is_litter(name: str) -> bool:
    return name.startswith(_LITTER_PREFIXES) or name.casefold() in _LITTER_NAMES or name.casefold().endswith(".toml")


def validate_files(
    paths: Iterable[str | Path],
    *,
    format: FormatChoice | None = None,
    on: date | str | None = None,
    strict: bool = False,
    leader: str | None = None,
    deck: str | None = None,
    collection: Collection | None = None,
) -> Iterator[Validation | HpdeckError]:
    """A verdict for each deck in the files and folders, and in its place the error for each that cannot be checked."""
    chosen, day = None if format is None else load_format(format), parse_date(on)
    for found in _decks(paths, leader, deck):
        try:
            yield (
                validate(found, format=chosen, on=day, strict=strict, collection=collection)
                if isinstance(found, Deck)
                else found
            )
        except FormatError as error:
            assert isinstance(found, Deck)
            yield FormatError(f"{described(found.file)}: {error}")


def _decks(paths: Iterable[str | Path], leader: str | None, deck: str | None) -> Iterator[Deck | HpdeckError]:
    for path in paths:
        try:
            files = deck_files(path)
        except DeckFileError as error:
            yield error
            continue
        for file in files:
            try:
                yield from (
                    load_decks(file, leader=leader) if deck is None else [load_deck(file, leader=leader, deck=deck)]
                )
            except HpdeckError as error:
                yield error
