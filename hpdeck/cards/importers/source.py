"""What one file of card data says, and the lenient field types that its readers share."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from hpdeck.cards.model import Card, CardSet, GameKey

BanStatus = Literal["legal", "restricted", "banned"]


@dataclass
class Source:
    game: GameKey
    cards: list[Card] = field(default_factory=list)
    """One for each row, with that row's printing and text, so a card may come several times."""
    new_sets: list[CardSet] = field(default_factory=list)
    ban_flags: dict[str, BanStatus] = field(default_factory=dict)
    """By the id in `cards`."""
    rulings: list[tuple[str, str]] = field(default_factory=list)
    """Rulings that come apart from their cards: a name as the file spells it, and the ruling."""
    skipped: list[str] = field(default_factory=list)
    """Each row that could not be read, with the reason."""

    def read_each(self, rows: Iterable[Any], name_key: str, read: Callable[[Any], None]) -> None:
        """One faulty row is reported and does not stop the others."""
        for position, row in enumerate(rows, start=1):
            try:
                read(row)
            except ValueError as error:
                name = row.get(name_key) if isinstance(row, dict) else None
                label = f" ({name[:60]})" if name and isinstance(name, str) else ""
                self.skipped.append(f"row {position}{label}: {_reason(error)}")


def _reason(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    fault = error.errors()[0]
    if not fault["loc"]:
        return "not a card"
    return f"{fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ').lower()}"


def _as_text(value: object) -> object:
    if value is None or value != value:  # NaN stands for a blank cell
        return ""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    if not isinstance(value, str):
        return value
    return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", value)).strip()


def _as_label(value: object) -> object:
    text = _as_text(value)
    if not isinstance(text, str):
        return text
    label = re.sub(r"[ \t\n\xa0]+", " ", re.sub("[\u200b-\u200d\ufeff]", "", text))
    if not label.replace("\u3000", " ").isprintable():
        raise ValueError("holds a control character")
    return label


def _as_amount(value: object) -> object:
    """A variable amount, written `*`, `X` or -1, has no number."""
    text = _as_text(value)
    return None if text in ("", "*", "X", "x", "?", "-", "-1") else text


def _as_list(value: object) -> list[object]:
    return [item for item in (value if isinstance(value, list) else [value]) if _as_text(item) != ""]


Item = TypeVar("Item")
Several = Annotated[list[Item], BeforeValidator(_as_list), Field(max_length=200)]
"""A list, a single value or a blank."""
Prose = Annotated[str, Field(max_length=10_000), BeforeValidator(_as_text)]
Label = Annotated[str, Field(max_length=200), BeforeValidator(_as_label)]
Name = Annotated[str, Field(min_length=1, max_length=200), BeforeValidator(_as_label)]
Amount = Annotated[Annotated[int, Field(ge=0, le=999)] | None, BeforeValidator(_as_amount)]


class Table(BaseModel):
    """One of our own, from a TOML file beside the facts."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Row(BaseModel):
    """Others' data gains fields over time, so those that we do not know are ignored."""

    model_config = ConfigDict(extra="ignore")
