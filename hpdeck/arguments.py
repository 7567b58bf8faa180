"""Holding a program's arguments to a public call's annotations, so that a wrong kind is named and not misread."""

import inspect
import os
import reprlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import wraps
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from hpdeck.errors import UsageError
from hpdeck.wording import listed

_WORDS: dict[object, str] = {
    str: "a string", int: "a whole number", float: "a number", bool: "True or False", bytes: "bytes",
    NoneType: "None", Path: "a path", os.PathLike: "a path", Callable: "a function", Executor: "an Executor",
}  # fmt: skip
_HINTS = {"Deck": "; load_deck reads one from a file, and parse_deck from text"}


def checked(call: Callable[..., Any]) -> Callable[..., Any]:
    """The call, raising UsageError for an argument that its annotation rules out."""
    signature = inspect.signature(call)

    @wraps(call)
    def checking(*positional: object, **keywords: object) -> Any:
        try:
            given = signature.bind(*positional, **keywords)
        except TypeError:  # the call itself says it best
            return call(*positional, **keywords)
        for name, value in given.arguments.items():
            parameter = signature.parameters[name]
            if get_origin(parameter.annotation) is Sequence and isinstance(value, str | Iterator):
                # One string is a list of one, and never of its letters. An iterator is read here, to be checked.
                value = given.arguments[name] = [value] if isinstance(value, str) else list(value)
            for each in value if parameter.kind is parameter.VAR_POSITIONAL else [value]:
                if parameter.kind is not parameter.VAR_KEYWORD and not _fits(each, parameter.annotation):
                    raise UsageError(_complaint(call.__name__, name, each, parameter.annotation))
        return call(*given.args, **given.kwargs)

    return checking


def _fits(value: object, annotation: Any) -> bool:
    """Lenient wherever the meaning is plain: any path, any integer, 0 and 1 for a flag, a list for a tuple."""
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if kind is Literal:  # the call names the choices
        return any(isinstance(value, type(part)) for part in parts)
    if kind in (Any, inspect.Parameter.empty) or not isinstance(kind, type):
        return True
    if kind is bool:
        return value is None or hasattr(value, "__index__") or type(value).__name__ == "bool"
    if kind in (int, float):
        return hasattr(value, "__index__") or isinstance(value, kind)
    if kind is Path:
        return isinstance(value, os.PathLike)
    if kind is bytes:
        return isinstance(value, bytes | bytearray)
    if kind is Executor:
        return hasattr(value, "submit")
    if parts and issubclass(kind, Iterable) and not issubclass(kind, Mapping):
        return _items_fit(value, kind, parts)
    return isinstance(value, kind)


def _items_fit(value: object, kind: type, parts: tuple[Any, ...]) -> bool:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return False
    if not isinstance(value, Collection):  # looking would use it up
        return True
    if kind is tuple and ... not in parts:
        return len(value) == len(parts) and all(map(_fits, value, parts))
    return all(_fits(item, parts[0]) for item in value)


def _complaint(call: str, name: str, value: object, annotation: Any) -> str:
    wanted = _described(annotation)
    hint = "".join(hint for kind, hint in _HINTS.items() if f"a {kind}" in wanted and isinstance(value, str | Path))
    shown = reprlib.repr(value) if type(value).__module__ == "builtins" else _article(type(value).__name__)
    return f"{call}: `{name}` must be {listed(wanted, 'or')}, not {shown}{hint}"


def _described(annotation: Any) -> list[str]:
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType):
        return list(dict.fromkeys(words for part in parts for words in _described(part)))
    if kind is Literal:
        return [repr(part) for part in parts]
    if kind in _WORDS:
        return [_WORDS[kind]]
    if parts and issubclass(kind, Mapping):
        return ["a mapping"]
    if parts:
        whole = f"{len(parts)} items" if kind is tuple and ... not in parts else "a list of items"
        return [f"{whole} (each {listed(_described(parts[0]), 'or')})"]
    return [_article(getattr(kind, "__name__", str(kind)))]


def _article(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"
