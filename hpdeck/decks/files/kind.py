"""What a module in this package provides."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import GameKey
from hpdeck.decks.deck import Deck
from hpdeck.decks.revision import Revision
from hpdeck.decks.source import Source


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
