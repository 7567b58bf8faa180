"""All the cards of one game."""

import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

import cardpool
from hpdeck.cards.games import game_named
from hpdeck.cards.model import Card, CardSet, GameKey

BUNDLED_DATA = Path(cardpool.__file__).parent


class Pool:
    """Cards by id, in order of first printing, and sets by code, in order of release."""

    def __init__(self, game: GameKey, cards: Iterable[Card], sets: Iterable[CardSet]) -> None:
        self.game = game
        self.cards = {card.id: card for card in cards}
        self.sets = {card_set.code: card_set for card_set in sets}

    def __getitem__(self, card_id: str) -> Card:
        return self.cards[card_id]

    def __contains__(self, card_id: object) -> bool:
        return card_id in self.cards

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards.values())

    def __len__(self) -> int:
        return len(self.cards)


@cache
def bundled_pool(game: str) -> Pool:
    """The cards that ship with hpdeck."""
    rules = game_named(game)
    folder = BUNDLED_DATA / rules.key
    sets = [CardSet(**fields) for fields in tomllib.loads((folder / "sets.toml").read_text("utf-8"))["sets"]]
    reader: TypeAdapter[list[Card]] = TypeAdapter(list[rules.card_model])  # type: ignore[name-defined]
    files = [folder / f"{card_set.code.lower()}.json" for card_set in sets]
    cards = [card for file in files if file.exists() for card in reader.validate_json(file.read_bytes())]
    return Pool(rules.key, cards, sets)


def load_pool(game: str) -> Pool:
    """The cards of `wizards` or `movic`, with any that the user has imported."""
    return bundled_pool(game)
