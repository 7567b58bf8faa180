"""An organiser's own format: a TOML file that extends a bundled one. Nothing in it is guessed or passed over."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from difflib import get_close_matches
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from hpdeck.cards.model import GameKey
from hpdeck.cards.names import find_number, name_index, normalise
from hpdeck.cards.pool import Pool, load_pool
from hpdeck.decks.encoding import decode, read_file, split_lines
from hpdeck.errors import DeckFileError, FormatError, HpdeckError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.schema import CARD_LISTS, NO_COPY_LIMIT, POOL_LISTS, SET_LISTS, SETTINGS, SIZES, Change, Names
from hpdeck.limits import MAX_DECK_CARDS
from hpdeck.wording import listed

VERSION = 1

_LIST_KEYS = (*SET_LISTS, *POOL_LISTS, *CARD_LISTS)
_CHANGE_KEYS = (*SIZES, *SETTINGS, *_LIST_KEYS)
_FILE_KEYS = ("version", "name", "extends", "changes", *_CHANGE_KEYS)
_CONTRADICTORY = (("banned", "restricted", "unbanned"), ("add_sets", "remove_sets"))
_NO_LIMIT = ("none", "no limit", "unlimited", "any")


def _one_or_many(value: object) -> object:
    return (value,) if isinstance(value, str) else value


def _not_a_switch(value: object) -> object:
    return str(value) if isinstance(value, bool) else value  # pydantic would take `true` for 1


def _copy_limit(value: object) -> object:
    return NO_COPY_LIMIT if value is False or str(value).strip().casefold() in _NO_LIMIT else value


def _day(value: object) -> date:
    return parse_date(str(value))


_Count = Annotated[int, Field(ge=1, le=MAX_DECK_CARDS), BeforeValidator(_not_a_switch)]
_KINDS: dict[str, Any] = {
    **dict.fromkeys(_LIST_KEYS, Annotated[Names, BeforeValidator(_one_or_many)]),
    **dict.fromkeys(SIZES, _Count),
    **dict.fromkeys(("mulligan", "errata"), bool),
    **dict.fromkeys(("from", "bans_known_through"), Annotated[date, BeforeValidator(_day)]),
    "sideboard_size": Annotated[int, Field(ge=0, le=MAX_DECK_CARDS), BeforeValidator(_not_a_switch)],
    "copy_limit": Annotated[_Count, BeforeValidator(_copy_limit)],
}


class FormatFile(NamedTuple):
    name: str
    base: str
    changes: tuple[Change, ...]


def read_format_file(path: Path, bases: Mapping[str, GameKey]) -> FormatFile:
    """`bases` names the formats that the file may extend, each with its game."""
    try:
        text = decode(read_file(path), path).text
    except DeckFileError as error:
        raise FormatError(str(error)) from error
    try:
        return _read(_toml(text), path.stem, bases)
    except HpdeckError as error:
        raise FormatError(f"{path}: {error}") from error


def _toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(re.sub("[\u00a0\u3000]", " ", line).rstrip() for line in split_lines(text)))
    except (RecursionError, ValueError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        quotes = "straight quotes, not curly ones" if re.search("[“”]", text) else "quotes"
        raise FormatError(f'not valid TOML: {cause}. Write key = value, with names in {quotes}: ["Accio"]') from error


def _read(document: dict[str, Any], default_name: str, bases: Mapping[str, GameKey]) -> FormatFile:
    # Before the keys are checked, since a newer version may have others.
    _check_version(next((value for key, value in document.items() if _key(key) == "version"), VERSION))
    table = _with_known_keys(document, _FILE_KEYS)
    table.pop("version", None)
    name = str(table.pop("name", "")).strip() or default_name
    base = normalise(str(table.pop("extends", "")))
    if base not in bases:
        raise FormatError(f"`extends` must name the format to start from: {listed(map(repr, bases), 'or')}")
    dated = table.pop("changes", [])
    if not (isinstance(dated, list) and all(isinstance(change, dict) for change in dated)):
        raise FormatError("write each dated change under a [[changes]] line")
    tables = [table, *(_with_known_keys(change, ("from", *_CHANGE_KEYS)) for change in dated)]
    if not all("from" in change for change in tables[1:]):
        raise FormatError("each [[changes]] needs the day it starts, as in `from = 2025-06-01`")
    return FormatFile(name, base, tuple(_change(fields, load_pool(bases[base])) for fields in tables))


def _check_version(version: object) -> None:
    if not re.fullmatch(r"[1-9]\d{0,5}(\.0)?", str(version)):
        raise FormatError(f"`version` must be {VERSION}, or be left out")
    if float(str(version)) > VERSION:
        raise FormatError(f"it is version {version}, and this hpdeck reads version {VERSION}: upgrade hpdeck")


def _key(typed: str) -> str:
    return re.sub(r"[\s-]+", "_", typed.strip().casefold())


def _with_known_keys(table: dict[str, Any], known: Sequence[str]) -> dict[str, Any]:
    cleaned = {}
    for typed, value in table.items():
        key = _key(typed)
        if key not in known:
            close = get_close_matches(key, known, n=1)
            advice = f"did you mean `{close[0]}`?" if close else f"the keys are {listed(known)}"
            raise FormatError(f"unknown key `{typed}`; {advice}")
        if key in cleaned:
            raise FormatError(f"`{key}` is given twice")
        cleaned[key] = value
    return cleaned


def _value(key: str, typed: object) -> Any:
    try:
        return _adapter(key).validate_python(typed)
    except ValidationError as error:
        reason = "write a list of names in quotes" if key in _LIST_KEYS else error.errors()[0]["msg"]
        reason += ', or "none"' if key == "copy_limit" else ""
        raise FormatError(f"`{key}`: {reason.replace('Input should', 'it must')}") from error


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[key])


def _change(fields: dict[str, Any], pool: Pool) -> Change:
    change = Change(**{"since" if key == "from" else key: _value(key, value) for key, value in fields.items()})
    resolved: dict[str, Any] = {
        key: tuple(resolve(name, key, pool) for name in getattr(change, key))
        for keys, resolve in ((SET_LISTS, _set_code), ((*CARD_LISTS, "allowed"), _card_id), (("rarities",), _rarity))
        for key in keys
        if key in fields
    }
    for key in ("sets", *POOL_LISTS):
        if resolved.get(key) == ():
            raise FormatError(f"`{key}` is empty, so no card would be legal; leave it out to keep the usual cards")
    if all(key in fields for key in SIZES):
        raise FormatError("`deck_size` is an exact size and `min_deck_size` the least: keep one")
    for one, other in (pair for keys in _CONTRADICTORY for pair in combinations(keys, 2)):
        if both := sorted(set(resolved.get(one, ())) & set(resolved.get(other, ()))):
            raise FormatError(f"`{one}` and `{other}` both name {listed(both)}: keep one")
    return replace(change, **resolved)


def _set_code(name: str, key: str, pool: Pool) -> str:
    for card_set in pool.sets.values():
        if normalise(name) in map(normalise, card_set.spellings):
            return card_set.code
    raise FormatError(f"`{key}`: no set is called {name!r}; the sets are {listed(pool.sets)}")


def _rarity(name: str, key: str, pool: Pool) -> str:
    rarities = dict.fromkeys(printing.rarity for card in pool for printing in card.printings)
    for rarity in rarities:
        if name.strip().casefold().replace("*", "★") in (rarity.casefold(), f"{rarity.casefold()}s"):
            return rarity
    raise FormatError(f"`{key}`: no rarity is called {name!r}; the rarities are {listed(rarities)}")


def _card_id(name: str, key: str, pool: Pool) -> str:
    """A typo is refused here, though a decklist's is corrected: a wrong guess would ban the wrong card for everyone."""
    index, number = name_index(pool), find_number(name)
    if number and number.id in pool:
        card = pool[number.id]
        if number.rest and card not in index.exact(number.rest):
            raise FormatError(f"`{key}`: {name!r} is not one card: its number is that of {card.label}")
        return card.id
    cards = index.exact(name)
    if len(cards) == 1:
        return cards[0].id
    if cards:
        raise FormatError(f"`{key}`: {name!r} fits several cards: {listed((card.label for card in cards), 'or')}")
    similar = listed((card.label for card in index.nearest(name, limit=3)), "or")
    raise FormatError(f"`{key}`: no card is called {name!r}" + (f"; did you mean {similar}?" if similar else ""))
