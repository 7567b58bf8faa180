"""What the two kinds of JSON file share."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from hpdeck.cards.names import normalise
from hpdeck.decks.encoding import line_end, split_lines
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.source import Source
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_NESTING

_LARGEST_SEARCHED = 30_000
Model = TypeVar("Model", bound=BaseModel)


def load(text: str) -> Any:
    if text.lstrip()[0] not in "[{":
        raise DeckFileError("it is JSON with a code fence or a comment above it: leave only the JSON")
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_NESTING:
            raise DeckFileError(f"its JSON is nested more than {MAX_NESTING} deep")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise DeckFileError(f"it is not valid JSON: {error}") from error
    except ValueError as error:
        raise DeckFileError("a number in it has thousands of digits") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise DeckFileError(f"the key {key!r} is given twice in one object")
        fields[key] = value
    return fields


def checked(model: type[Model], value: object, where: str = "") -> Model:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
        reason = "should be an object" if fault["type"] == "model_type" else fault["msg"].lower()
        raise DeckFileError(f"{(where + path).lstrip('.') or 'the JSON'}: {reason}") from error


def unread(source: Source, value: dict[str, Any], read: BaseModel) -> Iterator[Passage]:
    """All in an object but the cards that the model took from it."""
    fields = {field.alias or name: name for name, field in type(read).model_fields.items()}
    for key, each in value.items():
        taken = getattr(read, fields[key]) if key in fields else None
        if key not in fields:
            line = _line_of(source, key)
            label = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key)
            if "cardId" in value:  # a card's own record, which may repeat its name
                texts = (
                    text
                    for text in _texts(each)
                    if each and (text.isdecimal() or normalise(text) not in normalise(value["cardId"]))
                )
                yield from (Passage(line, f"{label}: {text}", role=Role.CELL, is_attached=True) for text in texts)
                continue
            yield Passage(line, label, role=Role.FACT)
            yield from (Passage(line, text, label, Role.CELL) for text in _texts(each))
        elif isinstance(taken, list):
            for inner, model in zip(each, taken, strict=True):
                yield from unread(source, inner, model) if isinstance(model, BaseModel) else ()
        elif isinstance(taken, str) and key in ("name", "format", "fingerprint") and "count" not in fields:
            yield Passage(_line_of(source, taken) or _line_of(source, key), taken, role=Role.NAME)


def _texts(value: object) -> Iterator[str]:
    """The strings in a value. An object that holds no other is one text, so that a count stays beside its card."""
    if isinstance(value, dict):
        flat = {key: each for key, each in value.items() if not isinstance(each, dict | list)}
        yield " ".join(f"{key} {each}" if isinstance(each, int) else str(each) for key, each in flat.items())
        yield from (text for key, each in value.items() if key not in flat for text in (key, *_texts(each)))
    elif isinstance(value, list):
        yield from (text for each in value for text in _texts(each))
    elif value is not None:
        yield str(value)


def _line_of(source: Source, string: str) -> int | None:
    """Known only when the string is given once, in a file that is quick to search."""
    spelt = f'"{string}"'
    if len(source.text) > _LARGEST_SEARCHED or source.text.count(spelt) != 1:
        return None
    return len(split_lines(source.text[: source.text.find(spelt) + 1]))


def dump(value: object, like: str = "\n  ") -> str:
    """JSON with the indentation, line ends and escaping of the text `like`."""
    indent = re.search(r"[\r\n]([ \t]+)", like)
    text = json.dumps(value, indent=indent[1] if indent else None, ensure_ascii="\\u" in like)
    return f"{text}\n".replace("\n", line_end(like))
