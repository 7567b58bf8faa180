"""Revelio, a Wizards deck builder. We write its text, which the text reader reads, and read and edit its JSON."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, Field

from hpdeck.cards.names import normalise
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.draft import Draft
from hpdeck.decks.files import json_text, text
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.identify import CardFields, CardReader, card_reader
from hpdeck.decks.revision import Revision
from hpdeck.decks.source import Source
from hpdeck.decks.text.styles import REVELIO, revelio_printing
from hpdeck.limits import MAX_COPIES_PER_LINE

_ID = re.compile(r"(?P<set>[a-z][a-z0-9]*)-(?P<number>\d+[a-z]?)-(?P<name>.+)", re.IGNORECASE)
_KEYS = {Zone.MAIN: "main", Zone.SIDE: "sideboard"}


class _Card(BaseModel):
    id: str = Field(alias="cardId")
    quantity: Annotated[int, Field(ge=1, le=MAX_COPIES_PER_LINE, strict=True)]


class _Saved(BaseModel):
    name: str | None = None
    format: str | None = None
    character: str | None = None
    main: list[_Card]
    sideboard: list[_Card] = []


def read(source: Source) -> list[Deck] | None:
    if source.text.startswith("// ") and '"cardId"' not in source.text:
        return text.read(source)
    document = json_text.load(source.text)
    saved = json_text.checked(_Saved, document)
    reader = card_reader("wizards")
    draft = Draft(reader, source, list(json_text.unread(source, document, saved)), saved.name, saved.format)
    if saved.character:
        draft.add(Zone.LEADER, 1, _fields(saved.character, reader))
    for zone, key in _KEYS.items():
        for card in getattr(saved, key):
            draft.add(zone, card.quantity, _fields(card.id, reader))
    return [draft.finish()]


def _fields(card_id: str, reader: CardReader) -> CardFields:
    """The name in an id may be misspelt, so the set and number confirm it."""
    found = _ID.fullmatch(card_id)
    if not found:
        return CardFields(card_id.replace("-", " "))
    name, place = found["name"].replace("-", " "), f"{found['set']} {found['number']}"
    if not reader.names.exact(name):
        confirmed = (card for card in reader.names.nearest(name, 3) if not reader.identify(card.name, place).problems)
        name = next((card.name for card in confirmed if card not in reader.names.within(name)), name)
    return CardFields(name, set=place)


def write(deck: Deck) -> str:
    is_classic = "classic" in normalise(deck.format or "").split()
    sections = [[f"// {deck.name or 'Deck'} ({'Classic' if is_classic else 'Revival'})"]]
    for zone, heading in REVELIO.headings.items():
        if zone != Zone.SIDE or deck.size(zone):
            size = f" ({deck.size(zone)})" if zone != Zone.LEADER else ""
            sections.append([heading + size, *map(REVELIO.line, deck.merged(zone))])
    return "\n\n".join("\n".join(section) for section in sections) + "\n"


def _id(entry: Entry) -> str:
    return re.sub(r"[^a-z0-9]+", "-", " ".join([*revelio_printing(entry), entry.name]).lower()).strip("-")


def edit(source: Source, revision: Revision) -> Iterator[str]:
    document: dict[str, Any] = json_text.load(source.text)
    before = revision.entries[: len(revision.before.entries)]
    for zone, key in _KEYS.items():
        own = zip(document.get(key, []), (entry for entry in before if entry.zone == zone), strict=False)
        document[key] = [card | {"quantity": entry.count} for card, entry in own if entry.count]
        document[key] += [{"cardId": _id(new), "quantity": new.count} for new in revision.added if new.zone == zone]
    if not any(entry.zone == Zone.LEADER and entry.count for entry in before):
        document["character"] = next((_id(new) for new in revision.added if new.zone == Zone.LEADER), None)
    yield json_text.dump(document, like=source.text)


KIND = FileKind("revelio", write, read, edit, games=("wizards",))
