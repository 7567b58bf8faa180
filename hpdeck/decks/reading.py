"""Reading decks from files and strings of any kind, which is told by content."""

from dataclasses import replace
from pathlib import Path

from hpdeck.cards.names import normalise
from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import ZIP_MARK, decode, described, read_file
from hpdeck.decks.files import possible_kinds
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.source import Source
from hpdeck.errors import DeckFileError, UsageError
from hpdeck.limits import MAX_DECK_FILE_BYTES, MAX_OFFICE_FILE_BYTES


def load_deck(path: str | Path, *, leader: str | None = None, deck: str | int | None = None) -> Deck:
    """The deck in a file, or on standard input for `-`.

    `leader` names the starting Character or Partner, in place of any in the list. `deck` picks one deck of several, by
    name or by position from 1.
    """
    return parse_deck(read_file(path), leader=leader, deck=deck, file=str(path))


def load_decks(path: str | Path, *, leader: str | None = None) -> list[Deck]:
    """Every deck in a file."""
    return parse_decks(read_file(path), leader=leader, file=str(path))


def parse_deck(
    content: str | bytes, *, leader: str | None = None, deck: str | int | None = None, file: str | Path | None = None
) -> Deck:
    """Like `load_deck`, for a file's content. `file` is only for messages."""
    decks = parse_decks(content, leader=leader, file=file)
    return decks[position_of(deck, decks)]


def parse_decks(content: str | bytes, *, leader: str | None = None, file: str | Path | None = None) -> list[Deck]:
    """Like `load_decks`, for a file's content."""
    return read_content(content, Source("", None if file is None else str(file), leader))


def read_content(content: str | bytes, like: Source) -> list[Deck]:
    """`like` gives all of the source but its text."""
    file = like.file
    is_archive = not isinstance(content, str) and content.startswith(ZIP_MARK)
    if len(content) > (limit := MAX_OFFICE_FILE_BYTES if is_archive else MAX_DECK_FILE_BYTES):
        raise DeckFileError(f"{described(file)} is too large: the limit is {limit / 1e6:g} MB")
    if is_archive and not isinstance(content, str):
        return _read_archive(bytes(content), like)
    text = content if isinstance(content, str) else decode(bytes(content), file).text
    return read_source(replace(like, text=text.removeprefix("\ufeff")))[1]


def _read_archive(content: bytes, like: Source) -> list[Deck]:
    from hpdeck.decks.office_contents import read_office
    from hpdeck.decks.tables.sections import read_contents

    try:
        return read_contents(read_office(content), like)
    except DeckFileError as error:
        raise DeckFileError(f"cannot read {described(like.file)}: {error}") from error


def read_source(source: Source) -> tuple[FileKind, list[Deck]]:
    if not source.text.strip():
        raise DeckFileError(f"{described(source.file)} is empty")
    try:
        readings = ((kind, kind.read(source)) for kind in possible_kinds(source.text) if kind.read)
        return next((kind, decks) for kind, decks in readings if decks)
    except DeckFileError as error:
        raise DeckFileError(f"cannot read {described(source.file)}: {error}") from error


def position_of(wanted: str | int | None, decks: list[Deck]) -> int:
    """The index of the deck with this name, or at this position from 1."""
    if wanted is None and len(decks) == 1:
        return 0
    named = [index for index, deck in enumerate(decks) if deck.name and deck.name == wanted] or [
        index
        for index, deck in enumerate(decks)
        if isinstance(wanted, str) and deck.name and normalise(deck.name) == normalise(wanted)
    ]
    if len(named) == 1:
        return named[0]
    positions = [str(position) for position in range(1, len(decks) + 1)]
    if str(wanted).strip() in positions:
        return positions.index(str(wanted).strip())
    fault = f"holds {len(decks)} decks" if wanted is None else f"has no single deck called {wanted!r}"
    choices = "".join(f"\n  {position}  {deck.name or '(no name)'}" for position, deck in enumerate(decks[:50], 1))
    raise UsageError(f"{described(decks[0].file)} {fault}; give --deck one of these names or numbers:{choices}")
