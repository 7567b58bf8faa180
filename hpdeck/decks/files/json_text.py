"""What the two kinds of JSON file share."""

import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from hpdeck.decks.encoding import line_end
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_NESTING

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


def dump(value: object, like: str = "\n  ") -> str:
    """JSON with the indentation, line ends and escaping of the text `like`."""
    indent = re.search(r"[\r\n]([ \t]+)", like)
    text = json.dumps(value, indent=indent[1] if indent else None, ensure_ascii="\\u" in like)
    return f"{text}\n".replace("\n", line_end(like))
