"""What an edit asks of a file."""

from dataclasses import replace
from typing import NamedTuple

from hpdeck.decks.deck import Deck, Entry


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
