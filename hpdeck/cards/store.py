"""The user's imported card data: one file per game, so that each import is a single atomic write."""

import re
from datetime import date
from typing import Generic, TypeVar, cast

from pydantic import Field, ValidationError, field_validator

from hpdeck.cards.games import GAMES
from hpdeck.cards.home import store_path
from hpdeck.cards.model import Card, CardSet, Facts, GameKey, PrintedText, Printing
from hpdeck.errors import CardDataError, DeckFileError
from hpdeck.storage import write_atomically

VERSION = 1

CardModel = TypeVar("CardModel", bound=Card)


class Origin(Facts):
    source: str
    """A file's name or an address."""
    imported: date


class Imported(Facts, Generic[CardModel]):
    """Only what the bundled pool lacks, so that a later release's facts always outrank it."""

    version: int
    origins: tuple[Origin, ...] = ()
    sets: tuple[CardSet, ...] = ()
    cards: tuple[CardModel, ...] = ()
    reprints: dict[str, tuple[Printing, ...]] = Field({})
    """Further printings of bundled cards, by id."""
    printed: dict[str, PrintedText] = Field({})

    @field_validator("cards")
    @classmethod
    def _whole(cls, cards: tuple[CardModel, ...]) -> tuple[CardModel, ...]:
        if not all(card.printings and card.types for card in cards):
            raise ValueError("a card has no printing or no type")
        return cards


def model_for(game: GameKey) -> type[Imported[Card]]:
    return cast("type[Imported[Card]]", Imported.__class_getitem__(GAMES[game].card_model))


def read_store(game: GameKey) -> Imported[Card]:
    path = store_path(game)
    try:
        content = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return model_for(game)(version=VERSION)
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
        return model_for(game).model_validate_json(content)
    except ValidationError as error:
        raise CardDataError(
            f"your imported cards in {path} are damaged: run `hpdeck pool reset --game {game}`, then import them again"
        ) from error


def write_store(game: GameKey, imported: Imported[Card]) -> None:
    path = store_path(game)
    advice = "Nothing was changed; HPDECK_HOME chooses another folder"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, imported.model_dump_json(exclude_defaults=True).encode())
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
