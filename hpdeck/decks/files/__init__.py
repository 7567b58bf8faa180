"""The kinds of deck file. To add one, write a module that defines `KIND` and give it a row in the table."""

import importlib
import re
from collections.abc import Iterator
from pathlib import Path

from hpdeck.decks.files.kind import FileKind
from hpdeck.errors import UsageError
from hpdeck.wording import listed

# Past any code fence or comment, so that pasted JSON or XML is refused as such and not read as typed lines.
_START = r"\A(?:\s*+(?:```|//|#)[^\r\n]*+)*+\s*+"
_COLUMN = (
    r'[ "\xa0]*(card|name|number|title|english|collector|(id|no|num|qty|quantity|count)\b'
    r"|カード|名[前称]|番号|[型品]番|枚数)"
)

# Kind -> a cheap sign that a text may be of that kind, so that its module is imported only then. Readers are tried in
# this order. None: the kind is never read, or `text` reads it.
_SIGNS = {
    "online-battle": rf'{_START}(\[\s*[{{\]]\s*("|\}}|\Z)|\{{(?s:.*)"cardIds")',
    "revelio": rf'{_START}\{{(?=(?s:.*)"(cardId|character)"\s*:)(?!(?s:.*)"game"\s*:)',
    "json": rf'{_START}\{{\s*("|\}}|\Z)',
    "lackey": rf"(?i){_START}(?:<!--(?s:.*?)-->\s*)*+<(\?xml|!\w|\w*deck\b|html)",
    "csv": rf"(?i)[,;\t|]{_COLUMN}|(\A|[\r\n]){_COLUMN}[\w .#()\"]{{0,20}}[,;\t|]|[,;\t]\"",
    "text": "",
    "untap": None,
    "proxies": None,
    "markdown": None,
}
KIND_NAMES = tuple(sorted(_SIGNS))


def file_kind(name: str) -> FileKind:
    key = re.sub(r"[\s_]+", "-", name.strip().casefold())
    if key not in _SIGNS:
        if implied := kind_for_suffix(f"deck.{key.lstrip('.')}"):
            return implied
        raise UsageError(f"unknown kind of file {name!r}: use {listed(KIND_NAMES, 'or')}")
    kind: FileKind = importlib.import_module(f"{__name__}.{key.replace('-', '_')}").KIND
    return kind


def kind_for_suffix(path: str | Path) -> FileKind | None:
    """The kind to write when the user gives only a file name. Reading never goes by the name."""
    return next((kind for kind in map(file_kind, _SIGNS) if kind.suffix == Path(path).suffix.casefold()), None)


def possible_kinds(text: str) -> Iterator[FileKind]:
    return (file_kind(name) for name, sign in _SIGNS.items() if sign is not None and re.search(sign, text))
