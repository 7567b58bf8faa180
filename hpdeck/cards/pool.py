"""All the cards of one game."""

import json
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, overload

import cardpool
from hpdeck.cards.games import GAMES, game_named
from hpdeck.cards.home import store_path
from hpdeck.cards.model import Card, CardSet, CardT, GameKey, MovicCard, WizardsCard
from hpdeck.cards.plain import from_plain

if TYPE_CHECKING:
    from hpdeck.cards.store import Imported

BUNDLED_DATA = Path(cardpool.__file__).parent


class Pool(Generic[CardT]):
    """Cards by id, in order of first printing, and sets by code, in order of release."""

    def __init__(self, game: GameKey, cards: Iterable[CardT], sets: Iterable[CardSet]) -> None:
        self.game = game
        self.cards = {card.id: card for card in cards}
        self.sets = {card_set.code: card_set for card_set in sets}

    def __getitem__(self, card_id: str) -> CardT:
        return self.cards[card_id]

    def __contains__(self, card_id: object) -> bool:
        return card_id in self.cards

    def __iter__(self) -> Iterator[CardT]:
        return iter(self.cards.values())

    def __len__(self) -> int:
        return len(self.cards)


def bundled_toml(game: GameKey, name: str) -> dict[str, Any]:
    return tomllib.loads((BUNDLED_DATA / game / f"{name}.toml").read_text("utf-8"))


def bundled_sets(game: GameKey) -> list[CardSet]:
    return [from_plain(CardSet, fields) for fields in bundled_toml(game, "sets")["sets"]]


def facts_file_name(card_set: CardSet) -> str:
    return f"{card_set.code.lower()}.json"


@cache
def bundled_pool(game: str) -> Pool:
    """The cards that ship with hpdeck."""
    rules = game_named(game)
    sets = bundled_sets(rules.key)
    files = [BUNDLED_DATA / rules.key / facts_file_name(card_set) for card_set in sets]
    rows = (row for file in files if file.exists() for row in json.loads(file.read_bytes()))
    return Pool(rules.key, (from_plain(rules.card_model, row) for row in rows), sets)


@overload
def load_pool(game: Literal["wizards"]) -> Pool[WizardsCard]: ...
@overload
def load_pool(game: Literal["movic"]) -> Pool[MovicCard]: ...
@overload
def load_pool(game: str) -> Pool: ...
def load_pool(game: str) -> Pool:
    """The cards of `wizards` or `movic`, with any that the user has imported.

    The same object comes back until the imported data changes.
    """
    bundled = bundled_pool(game)
    try:
        file = store_path(bundled.game).stat()
    except (FileNotFoundError, NotADirectoryError):
        return bundled
    except OSError:  # reading the store will name the cause
        return _imported_pool(bundled.game, None)
    return _imported_pool(bundled.game, (file.st_dev, file.st_ino, file.st_size, file.st_mtime_ns))


@lru_cache(maxsize=len(GAMES))
def _imported_pool(game: GameKey, _file_state: object) -> Pool:
    from hpdeck.cards.store import read_store

    return extended(bundled_pool(game), read_store(game))


def extended(bundled: Pool, imported: "Imported") -> Pool:
    """The bundled pool with the imported data laid over it. What has since been bundled counts as bundled."""
    set_names = {name for card_set in bundled.sets.values() for name in (card_set.name, *card_set.aliases)}
    superseded = {card_set.code for card_set in imported.sets if card_set.name in set_names} - bundled.sets.keys()
    new_sets = [each for each in imported.sets if each.code not in bundled.sets and each.code not in superseded]
    sets = [*bundled.sets.values(), *sorted(new_sets, key=lambda card_set: card_set.released or date.max)]
    codes = {card_set.code for card_set in sets}
    twins = {(alias, card.printings[0].set) for card in bundled for alias in card.aliases}
    new_cards = [
        card
        for card in imported.cards
        if card.id not in bundled
        and (card.id, card.printings[0].set) not in twins
        and codes >= {each.set for each in card.printings}
    ]

    def completed(card: Card) -> Card:
        changes: dict[str, Any] = {}
        if card.id in imported.printed:
            changes["printed"] = imported.printed[card.id]
        if card.id in imported.reprints:
            held = {printing.place for printing in card.printings}
            more = [each for each in imported.reprints[card.id] if each.place not in held and each.set in codes]
            changes["printings"] = (*card.printings, *more)
        return replace(card, **changes) if changes else card

    return Pool(bundled.game, map(completed, [*bundled, *new_cards]), sets)
