"""Backups of online-battle, the Movic fan client: an array of decks, with one number for each copy."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field

from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.draft import Draft
from hpdeck.decks.files import json_text
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.identify import CardFields, card_reader
from hpdeck.decks.revision import Revision
from hpdeck.decks.source import Source
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_DECKS_PER_FILE

_USUAL_MP_CARD = "MP-001"
"""The client hides a deck that has none."""


class _Saved(BaseModel):
    name: str | None = None
    partner: str | None = Field(None, alias="partnerId")
    mp_card: str | None = Field(None, alias="mpCardId")
    cards: list[str] = Field(alias="cardIds")


def _records(document: Any) -> list[Any]:
    """The client wants an array, but one deck cut out of it is just as clear."""
    return document if isinstance(document, list) else [document]


def read(source: Source) -> list[Deck]:
    records = _records(json_text.load(source.text))
    if not 0 < len(records) <= MAX_DECKS_PER_FILE:
        raise DeckFileError(f"it holds {len(records):,} decks, and may hold 1 to {MAX_DECKS_PER_FILE:,}")
    decks = []
    for index, record in enumerate(records):
        saved = json_text.checked(_Saved, record, f"[{index}]")
        draft = Draft(card_reader("movic"), source, list(json_text.unread(source, record, saved)), saved.name)
        if saved.partner:
            draft.add(Zone.LEADER, 1, CardFields(number=saved.partner))
        for number, count in Counter(saved.cards).items():
            draft.add(Zone.MAIN, count, CardFields(number=number))
        if saved.mp_card:
            draft.add(Zone.TOKEN, 1, CardFields(number=saved.mp_card))
        decks.append(draft.finish())
    return decks


def _cards(deck: Deck) -> dict[str, Any]:
    reader = card_reader(deck.game)

    def numbers(zone: Zone) -> list[str]:
        return [reader.fields(entry).number or entry.text for entry in deck.merged(zone) for _ in range(entry.count)]

    return {
        "partnerId": next(iter(numbers(Zone.LEADER)), None),
        "mpCardId": next(iter(numbers(Zone.TOKEN)), None),
        "cardIds": numbers(Zone.MAIN),
    }


def write(deck: Deck) -> str:
    cards = _cards(deck)
    return json_text.dump([{"name": deck.name or "Deck", **cards, "mpCardId": cards["mpCardId"] or _USUAL_MP_CARD}])


def edit(source: Source, revision: Revision) -> Iterator[str]:
    document = json_text.load(source.text)
    _records(document)[revision.position].update(_cards(revision.after))
    yield json_text.dump(document, like=source.text)


KIND = FileKind("online-battle", write, read, edit, games=("movic",))
