"""Our own dataclasses to and from JSON's plain data.

pydantic reads other people's files. It is not used for ours, since loading it takes longer than checking a deck.
"""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from datetime import date
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

Value = TypeVar("Value")
_Reader = Callable[[Any], Any]


def from_plain(kind: Callable[..., Value], data: object) -> Value:
    """Raises ValueError unless the data has just the shape that the annotations give."""
    try:
        value: Value = _reader(kind)(data)
    except (KeyError, TypeError) as error:
        raise ValueError(f"a key is unknown or missing: {error}") from error
    return value


@cache
def _reader(kind: Any) -> _Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):  # only ever `X | None`
        read = _reader(parts[0])
        return lambda data: None if data is None else read(data)
    if origin is Literal:
        return lambda data: data if data in parts else _refuse(data)
    if origin is tuple:
        read = _reader(parts[0])
        return lambda data: tuple(map(read, data)) if type(data) is list else _refuse(data)
    if origin is dict:
        read = _reader(parts[1])
        return lambda data: {key: read(item) for key, item in dict.items(data)}
    if kind is date:  # TOML has dates of its own
        return lambda data: data if type(data) is date else date.fromisoformat(data)
    if hasattr(kind, "__dataclass_fields__"):
        readers = {name: _reader(field.type) for name, field in kind.__dataclass_fields__.items()}
        return lambda data: kind(**{key: readers[key](item) for key, item in dict.items(data)})
    return lambda data: data if type(data) is kind else _refuse(data)


def _refuse(data: object) -> None:
    raise ValueError(f"{data!r} is not of the kind that belongs there")


def to_plain(value: Any, *, defaults: bool = True) -> Any:
    """Without `defaults`, a field that has its default value is left out."""
    if is_dataclass(value):
        kept = (field.name for field in fields(value) if defaults or getattr(value, field.name) != field.default)
        return {name: to_plain(getattr(value, name), defaults=defaults) for name in kept}
    if isinstance(value, dict):
        return {key: to_plain(item, defaults=defaults) for key, item in value.items()}
    if isinstance(value, tuple):
        return [to_plain(item, defaults=defaults) for item in value]
    return value.isoformat() if isinstance(value, date) else value


def compact_json(value: object) -> str:
    """As we store it: on one line, without defaults."""
    return json.dumps(to_plain(value, defaults=False), ensure_ascii=False, separators=(",", ":"))
