"""Writing a deck as any kind of file, and saying what that loses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from hpdeck.cards.games import GAMES
from hpdeck.decks.deck import Deck
from hpdeck.decks.diff import diff_decks
from hpdeck.decks.draft import single_line
from hpdeck.decks.files import KIND_NAMES, file_kind, kind_for_suffix
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.source import Source
from hpdeck.errors import DeckFileError, UsageError
from hpdeck.storage import write_atomically
from hpdeck.wording import counted, listed, quoted


@dataclass(frozen=True)
class Conversion:
    kind: str
    text: str
    losses: tuple[str, ...]
    """What the deck had and the text does not."""


def convert_deck(deck: Deck, kind: str) -> Conversion:
    """The deck as `text`, `untap`, `lackey`, `csv`, `json`, `online-battle`, `revelio`, `proxies` or `markdown`."""
    target = file_kind(kind)
    if deck.game not in target.games:
        suitable = [name for name in KIND_NAMES if deck.game in file_kind(name).games]
        raise UsageError(f"{target.name} cannot hold a {deck.game} deck: use {listed(suitable, 'or')}")
    deck = replace(deck, name=single_line(deck.name or "") or None, format=single_line(deck.format or "") or None)
    text = target.write(deck)
    losses = (*_lost_in_reading(deck), *_lost_in_writing(deck, target, text), *target.losses(deck))
    return Conversion(target.name, text, losses)


def save_deck(deck: Deck, path: str | Path, *, kind: str | None = None, overwrite: bool = False) -> Conversion:
    """Write a file of the given kind, or of the kind that its ending implies, or else text."""
    path = Path(path)
    implied = kind_for_suffix(path)
    conversion = convert_deck(deck, kind or (implied.name if implied else "text"))
    if not overwrite and path.is_file():
        raise DeckFileError(f"{path} exists already: choose another name, or give --force to replace it")
    write_atomically(path, conversion.text.encode())
    return conversion


def _lost_in_reading(deck: Deck) -> Iterator[str]:
    left_out = {line for problem in deck.problems if problem.leaves_out for line in problem.lines} - set(deck.comments)
    if left_out:
        numbers = listed(map(str, sorted(left_out)))
        yield f"what was not read as part of the deck is left out: line{'s' * (len(left_out) > 1)} {numbers}"
    if deck.comments:
        yield f"{counted(len(deck.comments), 'comment')} left out"


def _lost_in_writing(deck: Deck, kind: FileKind, text: str) -> Iterator[str]:
    """Found by reading the text back, so that no writer can lose something without its being said."""
    if kind.read is None:
        return
    copy = (kind.read(Source(text.removeprefix("\ufeff"))) or [Deck(deck.game)])[0]
    if deck.name and copy.name != deck.name:
        yield f"the name {quoted(deck.name)} is not kept"
    if deck.format not in (None, copy.format or GAMES[deck.game].default_format):
        yield f"the format is not kept: give --format {deck.format} when you check the new file"
    if copy.game != deck.game:
        yield f"nothing in the new file shows that it is a {deck.game} deck"
    elif lost := [change for change in diff_decks(deck, copy) if change.after < change.before]:
        cards = (
            f"{each.before - each.after} {each.card.short_name if each.card else each.name} ({each.zone})"
            for each in lost
        )
        yield f"{kind.name} has no place for {listed(cards)}"
    elif _printings(deck) - _printings(copy):
        yield "the choice of printings is not kept"


def _printings(deck: Deck) -> set[tuple[str, str]]:
    return {(entry.key, entry.printing) for entry in deck.entries if entry.printing}
