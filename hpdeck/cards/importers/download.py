"""Fetching card data: one JSON file, or Movic's list, which is asked for piece by piece."""

from contextlib import suppress
from itertools import product
from typing import Any, TypeVar
from urllib.parse import urlsplit

from pydantic import Field, ValidationError

from hpdeck.cards.importers.client import Client, RefusedError, StatusError
from hpdeck.cards.importers.files import CardData, card_data, parse_json
from hpdeck.cards.importers.source import Label, Name, Row
from hpdeck.cards.model import GameKey
from hpdeck.errors import CardDataError
from hpdeck.limits import MAX_CARD_DATA_ROWS

ADDRESSES: dict[GameKey, str] = {
    "wizards": "https://raw.githubusercontent.com/Tressley/hpjson/master/cards.json",
    "movic": "https://tcg.movic.jp/harrypotter/card-management/api/public/cards",
}
# More than this many cards that cannot be fetched is an outage, and not a gap in the list.
_MOST_MISSING = 5


class _Entry(Row):
    id: int | str
    value: Label = ""


class _Masters(Row):
    products: list[_Entry] = Field(max_length=200)
    rarities: list[_Entry] = Field(max_length=50)


class _Listed(Row):
    number: Name = Field(alias="cardNumber")


class _Search(Row):
    total: int = 0
    overflow: bool = False
    cards: list[_Listed]


Answer = TypeVar("Answer", bound=Row)


def download(url: str, client: Client, game: GameKey | None = None) -> CardData:
    """What is at the address. It may be either kind of source, so the answer decides where the address does not."""
    if game == "movic" and not _names_file(url):
        return _movic_list(url, client)
    try:
        content = client.fetch(url, step="Downloading")
    except RefusedError as refusal:
        return _movic_list_instead(url, client, game, refusal)
    try:
        return card_data(parse_json(content, url), url)
    except CardDataError as fault:
        return _movic_list_instead(url, client, game, fault)


def _names_file(url: str) -> bool:
    return urlsplit(url).path.casefold().endswith(".json")


def _movic_list_instead(url: str, client: Client, game: GameKey | None, fault: CardDataError) -> CardData:
    if game or _names_file(url):
        raise fault
    try:
        masters = _ask(client, url, "masters", _Masters)
    except CardDataError:
        raise fault from None
    return _movic_list(url, client, masters)


def _movic_list(base: str, client: Client, masters: _Masters | None = None) -> CardData:
    numbers = _card_numbers(base, client, masters or _ask(client, base, "masters", _Masters))
    records = []
    missing: list[str] = []
    for done, number in enumerate(numbers, start=1):
        try:
            records.append(_record(client, base, number))
        except StatusError as error:
            missing.append(f"{number} could not be fetched: {error}")
            if len(missing) > _MOST_MISSING or len(missing) == len(numbers):
                raise CardDataError(missing[0]) from error
        client.progress("Fetching cards", done, len(numbers))
    return card_data(records, base)._replace(missing=tuple(missing))


def _record(client: Client, base: str, number: str) -> Any:
    content = client.fetch(f"{base.rstrip('/')}/detail", body={"cardNumber": number})
    with suppress(CardDataError):
        if isinstance(record := parse_json(content, base), dict) and "cardNumber" in record:
            return record
    raise RefusedError(f"{base}: the answer for {number} is not a card")


def _card_numbers(base: str, client: Client, masters: _Masters) -> list[str]:
    """A broad search is cut short, so each product and rarity is asked for alone."""
    searches = list(product(masters.products, masters.rarities))
    numbers: dict[str, None] = {}
    for done, (pack, rarity) in enumerate(searches, start=1):
        found = _ask(client, base, "search", _Search, {"productIds": [pack.id], "rarityIds": [rarity.id]})
        if found.overflow or len(found.cards) < found.total:
            raise CardDataError(
                f"{base}: the list of {rarity.value} cards in {pack.value} was cut short, "
                f"at {len(found.cards)} of {found.total if found.total > len(found.cards) else 'more'}"
            )
        numbers |= dict.fromkeys(card.number for card in found.cards)
        if len(numbers) > MAX_CARD_DATA_ROWS:
            raise CardDataError(f"{base}: lists over {MAX_CARD_DATA_ROWS:,} cards, which is too many")
        client.progress("Listing cards", done, len(searches))
    return list(numbers)


def _answer(client: Client, base: str, call: str, body: object = None) -> Any:
    url = f"{base.rstrip('/')}/{call}"
    return parse_json(client.fetch(url, body=body), url)


def _ask(client: Client, base: str, call: str, shape: type[Answer], body: object = None) -> Answer:
    try:
        return shape.model_validate(_answer(client, base, call, body))
    except ValidationError as error:
        raise CardDataError(f"{base}: the answer to /{call} is not that of Movic's card list") from error
