"""Our own JSON, which keeps everything but comments."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from hpdeck.cards.model import GameKey
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.draft import Draft
from hpdeck.decks.files import json_text
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.identify import CardFields, card_reader
from hpdeck.decks.revision import Revision
from hpdeck.decks.source import Source
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_COPIES_PER_LINE

VERSION = 1


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    count: Annotated[int, Field(ge=1, le=MAX_COPIES_PER_LINE)]
    name: str = ""
    number: str = ""
    set: str = ""


class _Document(BaseModel):
    # A misspelt zone must not pass for an empty one.
    model_config = ConfigDict(extra="forbid")

    version: Literal[1]
    game: GameKey
    name: str | None = None
    format: str | None = None
    fingerprint: str | None = None
    leader: list[_Entry] = []
    main: list[_Entry] = []
    side: list[_Entry] = []
    token: list[_Entry] = []


def read(source: Source) -> list[Deck]:
    fields = json_text.load(source.text)
    if "version" not in fields:
        raise DeckFileError("it is JSON, but neither an hpdeck deck (no `version`) nor online-battle's (no `cardIds`)")
    if isinstance(fields["version"], int) and fields["version"] > VERSION:
        raise DeckFileError(f"it is version {fields['version']!r}, and this hpdeck reads {VERSION}: upgrade hpdeck")
    document = json_text.checked(_Document, fields)
    draft = Draft(
        card_reader(document.game),
        source,
        list(json_text.unread(source, fields, document)),
        document.name,
        document.format,
    )
    for zone in Zone:
        for entry in getattr(document, zone):
            draft.add(zone, entry.count, CardFields(entry.name, entry.number, entry.set))
    return [draft.finish()]


def _cards(deck: Deck) -> dict[str, Any]:
    reader = card_reader(deck.game)
    zones = {
        zone.value: [
            {"count": entry.count} | {key: value for key, value in reader.fields(entry)._asdict().items() if value}
            for entry in deck.merged(zone)
        ]
        for zone in Zone
    }
    return {"fingerprint": fingerprint(deck), **zones}


def write(deck: Deck) -> str:
    fields = {"version": VERSION, "game": deck.game, "name": deck.name, "format": deck.format}
    return json_text.dump(fields | _cards(deck))


def edit(source: Source, revision: Revision) -> Iterator[str]:
    yield json_text.dump(json_text.load(source.text) | _cards(revision.after), like=source.text)


KIND = FileKind("json", write, read, edit, suffix=".json")
