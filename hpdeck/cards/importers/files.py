"""From the bytes of a file or download to a Source, whichever kind of card data they hold."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json

from hpdeck.cards.importers import hpjson, movic
from hpdeck.cards.importers.source import Source
from hpdeck.cards.model import GameKey
from hpdeck.cards.pool import Pool
from hpdeck.errors import CardDataError
from hpdeck.limits import MAX_CARD_DATA_BYTES, MAX_CARD_DATA_CONTAINERS, MAX_CARD_DATA_ROWS


class Layout(NamedTuple):
    """One kind of JSON card data."""

    game: GameKey
    marks: tuple[str, ...]
    """Keys that its rows have and no other kind's do."""
    read: Callable[[Sequence[Any], Pool], Source]


LAYOUTS = (
    Layout("movic", ("cardNumber",), movic.read_cards),
    Layout("wizards", ("name", "number"), hpjson.read_cards),
    Layout("wizards", ("ruling", "cards"), hpjson.read_rulings),
)
_EXPECTED = "expected hpjson (the whole pool, one set or the rulings) or Movic's card list"
_WINDOWS_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", errors="replace") for byte in range(0x80, 0x100)}


class CardData(NamedTuple):
    """Rows of a known layout, not yet read as cards."""

    origin: str
    layout: Layout
    rows: list[Any]
    missing: tuple[str, ...] = ()
    """Each card that was listed and could not be fetched, with the reason."""

    def read(self, known: Pool) -> Source:
        source = self.layout.read(self.rows, known)
        if not source.cards and not source.rulings:
            raise CardDataError(
                f"{self.origin}: no row can be read" + "".join(f"; {why}" for why in source.skipped[:1])
            )
        source.skipped += self.missing
        return source


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_CARD_DATA_BYTES + 1)
    except OSError as error:
        raise CardDataError(f"cannot read {path}: {error.strerror}") from error


def card_data(document: Any, origin: str) -> CardData:
    rows = [row for part in (document if isinstance(document, list) else [document]) for row in _rows_in(part)]
    if len(rows) > MAX_CARD_DATA_ROWS:
        raise CardDataError(f"{origin}: has over {MAX_CARD_DATA_ROWS:,} rows, which is too many for card data")
    for layout in LAYOUTS:
        if any(isinstance(row, dict) and all(mark in row for mark in layout.marks) for row in rows):
            return CardData(origin, layout, rows)
    raise CardDataError(f"{origin}: holds no cards; {_EXPECTED}")


def _rows_in(part: Any) -> list[Any]:
    """A row; or a set's rows, which share the name and date that stand above them."""
    if not isinstance(part, dict) or not isinstance(part.get("cards"), list) or "ruling" in part:
        return [part]
    shared = {key: part[key] for key in ("setName", "releaseDate") if key in part}
    return [shared | row if isinstance(row, dict) else row for row in part["cards"][: MAX_CARD_DATA_ROWS + 1]]


def parse_json(content: bytes, origin: str) -> Any:
    if len(content) > MAX_CARD_DATA_BYTES:
        raise CardDataError(
            f"{origin}: is over {MAX_CARD_DATA_BYTES // 1_000_000} MB, which is too large for card data"
        )
    text = decode(content)
    if not text.strip():
        raise CardDataError(f"{origin}: is empty; {_EXPECTED}")
    if text.count("{") + text.count("[") > MAX_CARD_DATA_CONTAINERS or text.count(",") > 4 * MAX_CARD_DATA_CONTAINERS:
        raise CardDataError(f"{origin}: has too many values for card data")
    if text.lstrip()[0] not in "[{":
        raise CardDataError(f"{origin}: is not JSON; {_EXPECTED}")
    try:
        return from_json(text, allow_inf_nan=True)
    except ValueError as error:
        fault = "is cut off" if str(error).startswith("EOF") else "is not valid JSON"
        raise CardDataError(f"{origin}: {fault} ({error})") from error


def decode(content: bytes) -> str:
    """Unicode in any form; else Shift-JIS if that gives Japanese; else UTF-8 with Windows-1252 for the stray bytes."""
    encoding = json.detect_encoding(content)
    if not encoding.startswith("utf-8"):
        return content.decode(encoding, errors="replace")
    with suppress(UnicodeDecodeError):
        return content.decode(encoding)
    with suppress(UnicodeDecodeError):
        if re.search("[ァ-ヶ]{2}", japanese := content.decode("cp932")):
            return japanese
    return content.decode(encoding, errors="surrogateescape").translate(_WINDOWS_BYTES)
