"""Decks to start from."""

from dataclasses import replace
from pathlib import Path

from hpdeck.decks.deck import Deck
from hpdeck.decks.reading import load_deck
from hpdeck.errors import UsageError
from hpdeck.wording import listed


def example_files() -> dict[str, Path]:
    package = Path(__file__).parent.parent
    # A wheel carries the folder inside the package; a checkout has it beside the package.
    folder = next(filter(Path.is_dir, [package / "examples"]), package.parent / "examples")
    return {file.stem: file for file in sorted(folder.glob("*.txt"), key=lambda file: file.stem)}


def example_deck(name: str) -> Deck:
    """One of the decks that ship with hpdeck, such as `classic`, `revival` or `movic`."""
    files = example_files()
    file = files.get(Path(name.strip()).stem.casefold())
    if file is None:
        raise UsageError(f"there is no example called {name!r}: use {listed(files, 'or')}")
    return replace(load_deck(file), file=None, comments=())
