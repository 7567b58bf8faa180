"""What a module in this package provides."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import GameKey
from hpdeck.decks.deck import Deck, Entry
from hpdeck.decks.draft import Source


class Revision(NamedTuple):
    """A change to one deck of a file."""

    position: int
    before: Deck
    entries: tuple[Entry, ...]
    """Those of `before` in their order, each with its new count, which may be 0; then any new ones."""

    @property
    def recounted(self) -> list[tuple[Entry, int]]:
        pairs = zip(self.before.entries, self.entries, strict=False)
        return [(old, new.count) for old, new in pairs if old.count != new.count]

    @property
    def added(self) -> list[Entry]:
        return [entry for entry in self.entries[len(self.before.entries) :] if entry.count]

    @property
    def after(self) -> Deck:
        return replace(self.before, entries=tuple(entry for entry in self.entries if entry.count))


class FileKind(NamedTuple):
    name: str
    write: Callable[[Deck], str]
    read: Callable[[Source], list[Deck] | None] | None = None
    """Gives None for a text of another kind, and raises DeckFileError for a broken one of its own."""
    edit: Callable[[Source, Revision], Iterable[str]] | None = None
    """Gives ways to revise the text, least disturbing first. The first that reads back as intended is kept."""
    losses: Callable[[Deck], Iterable[str]] = lambda _: ()
    """What is lost, beyond what reading the result back can show."""
    games: tuple[GameKey, ...] = tuple(GAMES)
    suffix: str | None = None
    """The file ending that implies this kind."""
