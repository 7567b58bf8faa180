"""The user's imported card data: one file per game, so that each import is a single atomic write."""

import json
import re
from dataclasses import dataclass, field, replace
from datetime import date

from hpdeck.cards.games import GAMES
from hpdeck.cards.home import store_path
from hpdeck.cards.model import Card, CardSet, GameKey, PrintedText, Printing
from hpdeck.cards.plain import compact_json, from_plain
from hpdeck.errors import CardDataError, DeckFileError
from hpdeck.storage import write_atomically

VERSION = 1


@dataclass(frozen=True)
class Origin:
    source: str
    """A file's name or an address."""
    imported: date


@dataclass(frozen=True)
class Imported:
    """Only what the bundled pool lacks, so that a later release's facts always outrank it."""

    version: int
    origins: tuple[Origin, ...] = ()
    sets: tuple[CardSet, ...] = ()
    cards: tuple[Card, ...] = ()
    reprints: dict[str, tuple[Printing, ...]] = field(default_factory=dict)
    """Further printings of bundled cards, by id."""
    printed: dict[str, PrintedText] = field(default_factory=dict)


def read_store(game: GameKey) -> Imported:
    path = store_path(game)
    try:
        content = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return Imported(version=VERSION)
    except OSError as error:
        raise CardDataError(
            f"cannot read your imported cards in {path}: {error.strerror}. HPDECK_HOME chooses another folder"
        ) from error
    # Looked for apart from the schema, which a newer version need not fit.
    stated = re.search(rb'"version"\s*:\s*(\d{1,9})', content)
    if stated and int(stated[1]) > VERSION:
        raise CardDataError(
            f"your imported cards in {path} were stored by a newer hpdeck: "
            f"upgrade hpdeck, or run `hpdeck pool reset --game {game}`"
        )
    try:
        return parse_store(game, content)
    except (RecursionError, ValueError) as error:
        raise CardDataError(
            f"your imported cards in {path} are damaged: run `hpdeck pool reset --game {game}`, then import them again"
        ) from error


def parse_store(game: GameKey, content: bytes) -> Imported:
    """Raises ValueError if it is damaged."""
    stored = json.loads(content)
    if not (isinstance(stored, dict) and isinstance(rows := stored.pop("cards", []), list)):
        raise ValueError("not a store")
    cards = tuple(from_plain(GAMES[game].card_model, row) for row in rows)
    if not all(card.printings and card.types and card.game == game for card in cards):
        raise ValueError("a card has no printing or no type, or is of the other game")
    return replace(from_plain(Imported, stored), cards=cards)


def write_store(game: GameKey, imported: Imported) -> None:
    path = store_path(game)
    advice = "Nothing was changed; HPDECK_HOME chooses another folder"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, compact_json(imported).encode(errors="replace"))
    except OSError as error:
        raise CardDataError(f"cannot make the folder {path.parent}: {error.strerror}. {advice}") from error
    except DeckFileError as error:
        raise CardDataError(f"{error}. {advice}") from error


def delete_store(game: GameKey) -> bool:
    """Remove the game's file, and any draft left by a killed import. Tell whether there was a file."""
    path = store_path(game)
    try:
        existed = path.exists()
        if existed:
            path.unlink()
        for draft in path.parent.glob(f".{path.name}.*.tmp"):
            draft.unlink()
    except OSError as error:
        raise CardDataError(f"cannot remove {path}: {error.strerror}") from error
    return existed
