"""A card as a reader found it, before the deck is put together."""

from dataclasses import dataclass

from hpdeck.decks.deck import Zone
from hpdeck.decks.identify import Identity


@dataclass(frozen=True)
class Item:
    zone: Zone
    count: int
    text: str
    identity: Identity
    line: int | None = None
