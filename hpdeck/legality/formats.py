"""Formats: dated changes held as data, and the rules that they add up to on any one day."""

# ruff: noqa: PTH111, PTH113 (unlike Path, os.path does not raise for an odd or over-long name)

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from hpdeck.cards.games import GAMES, game_of
from hpdeck.cards.model import Card, GameKey, Printing
from hpdeck.cards.names import normalise
from hpdeck.cards.plain import from_plain
from hpdeck.cards.pool import bundled_toml, load_pool
from hpdeck.decks.deck import Deck
from hpdeck.errors import FormatError
from hpdeck.legality.schema import CARD_LISTS, SETTINGS, Change
from hpdeck.wording import listed, quoted

Status = Literal["legal", "restricted", "banned as leader", "leader only", "banned", "not in format"]
Listing = Mapping[str, date | None]
"""Card id -> the day on which it was listed; None where the format gives no day."""
PLAYABLE: tuple[Status, ...] = ("legal", "restricted", "banned as leader")
"""Of a card that a main deck may hold."""
Exclusion = Literal["sets", "allowed", "rarities"]
"""The key of a format that keeps a card out."""


@dataclass(frozen=True)
class Snapshot:
    """A format's rules on one day."""

    deck_size: int = 0
    larger_decks: bool = False
    """Whether `deck_size` is only the least."""
    sideboard_size: int = 0
    copy_limit: int = 0
    """`NO_COPY_LIMIT`, which no deck can reach, where there is none."""
    mulligan: bool = False
    errata: bool = False
    sets: frozenset[str] | None = None
    """None admits every set, including those that are imported later."""
    excluded_sets: frozenset[str] = frozenset()
    allowed: frozenset[str] | None = None
    """The only cards, by id. None admits any."""
    rarities: frozenset[str] | None = None
    banned: Listing = field(default_factory=dict)
    banned_leaders: Listing = field(default_factory=dict)
    restricted: Listing = field(default_factory=dict)
    ban_list: date | None = None
    """The day of the latest dated change to the bans and restrictions."""
    bans_known_through: date | None = None

    def admits(self, set_code: str) -> bool:
        """Whether the set belongs to the format, release dates aside."""
        return set_code not in self.excluded_sets and (self.sets is None or set_code in self.sets)

    @property
    def size_in_words(self) -> str:
        """`exactly 60` or `at least 40`."""
        return f"{'at least' if self.larger_decks else 'exactly'} {self.deck_size}"

    def exclusion(self, card: Card, *, leading: bool = False) -> Exclusion | None:
        """What keeps the card out of the format, bans and release dates aside. `leading` asks about it as leader."""
        game = game_of(card)
        if game.is_basic(card):
            return None
        if not any(self.admits(printing.set) for printing in card.printings):
            return "sets"
        leading = game.can_lead(card) and (leading or card.starts_outside_deck)
        if card.starts_outside_deck and not leading:
            return None
        # An allow-list without a leader would leave no deck legal, so leaves the choice open.
        unlisted = self.allowed is not None and card.id not in self.allowed
        if unlisted and (not leading or self._lists_a_leader(card)):
            return "allowed"
        return None if leading or self._printings(card) else "rarities"

    def _lists_a_leader(self, like: Card) -> bool:
        pool = load_pool(like.game)
        return any(GAMES[like.game].can_lead(pool[card]) for card in self.allowed or () if card in pool)

    def _printings(self, card: Card) -> list[Printing]:
        """Those of the format's sets and rarities."""
        printings = (printing for printing in card.printings if self.admits(printing.set))
        return [each for each in printings if self.rarities is None or each.rarity in self.rarities]

    def releases(self, card: Card) -> dict[str, date]:
        """The release day of each set through which the card may be in the format, by set code."""
        sets = load_pool(card.game).sets
        printings = card.printings if game_of(card).is_basic(card) else self._printings(card)
        codes = [each.set for each in printings] or [each.set for each in card.printings if self.admits(each.set)]
        return {code: sets[code].released or date.min for code in codes}

    def status(self, card: Card, day: date) -> Status:
        if not any(released <= day for released in self.releases(card).values()):
            return "not in format"
        if self.exclusion(card):
            leads = not self.exclusion(card, leading=True) and card.id not in {*self.banned, *self.banned_leaders}
            return "leader only" if leads else "not in format"
        if card.id in self.banned:
            return "banned"
        if card.id in self.restricted:
            return "restricted"
        return "banned as leader" if card.id in self.banned_leaders else "legal"

    def after(self, change: Change) -> "Snapshot":
        def relisted(old: Listing, added: Iterable[str], superseded: Iterable[str] = ()) -> Listing:
            dropped = {*change.unbanned, *superseded}
            kept = {card: since for card, since in old.items() if card not in dropped}
            return kept | {card: old.get(card, change.since) for card in added}

        sets, excluded = (self.sets, self.excluded_sets) if change.sets is None else (frozenset(change.sets), ())
        list_days = [self.ban_list, change.since if any(getattr(change, key) for key in CARD_LISTS) else None]
        size = change.deck_size or change.min_deck_size
        return replace(
            self,
            deck_size=size or self.deck_size,
            larger_decks=change.min_deck_size is not None if size else self.larger_decks,
            allowed=self.allowed if change.allowed is None else frozenset(change.allowed),
            rarities=self.rarities if change.rarities is None else frozenset(change.rarities),
            sets=None if sets is None else sets.union(change.add_sets),
            excluded_sets=frozenset(excluded).difference(change.add_sets).union(change.remove_sets),
            banned=relisted(self.banned, change.banned, superseded=change.restricted),
            banned_leaders=relisted(self.banned_leaders, change.banned_leaders),
            restricted=relisted(self.restricted, change.restricted, superseded=change.banned),
            ban_list=max(filter(None, list_days), default=None),
            **{key: getattr(change, key) for key in SETTINGS if getattr(change, key) is not None},
        )


@dataclass(frozen=True)
class Format:
    name: str
    game: GameKey
    changes: tuple[Change, ...] = field(repr=False)
    base: "Format | None" = None
    """The bundled format that an organiser's file extends."""
    file: str | None = field(default=None, compare=False)
    """The path of an organiser's file."""

    @property
    def label(self) -> str:
        """What a verdict calls it. A file is always named, and comes first if it could pass for a bundled format."""
        if self.file is None:
            return self.name
        file = Path(self.file)
        if self.name in (file.stem, file.name, f"./{file.name}"):
            return f"the format file {file.name}"
        if re.fullmatch(r"[\w '.-]{1,40}", self.name) and not _resembles_bundled(self.name):
            return f"{self.name} ({file.name})"
        return f"the format file {file.name} ({quoted(self.name)})"

    def on(self, day: date) -> Snapshot:
        """The rules in force that day. An organiser's changes outrank the base format's, whatever their dates."""
        snapshot = self.base.on(day) if self.base else Snapshot()
        for change in sorted(self.changes, key=lambda change: change.since or date.min):
            if change.since is None or change.since <= day:
                snapshot = snapshot.after(change)
        return snapshot

    def status(self, card: Card, day: date) -> Status:
        """Whether a deck may hold the card that day."""
        return self.on(day).status(card, day)


FormatChoice = Format | str | os.PathLike[str]


class ChosenPath(str):
    """A deck's format file as the caller named it, and not as the text of a list did."""


@cache
def bundled_formats() -> dict[str, Format]:
    formats = {}
    for game in GAMES:
        for name, table in bundled_toml(game, "formats").items():
            dated = [{"since": change.pop("from"), **change} for change in table.pop("changes", [])]
            formats[name] = Format(name, game, tuple(from_plain(Change, change) for change in [table, *dated]))
    return formats


def bundled_format(name: str) -> Format | None:
    return bundled_formats().get(unicodedata.normalize("NFKC", name).strip().casefold())


def format_mentioned(text: str) -> Format | None:
    """The one bundled format that a list's own words name, as `Revival (2024)` does. A file's name mentions none."""
    named = [] if _names_file(Path(text)) else list(bundled_formats().keys() & normalise(text).split())
    return bundled_formats()[named[0]] if len(named) == 1 else None


def load_format(name_or_path: FormatChoice) -> Format:
    """A bundled format by name, or an organiser's own from its TOML file."""
    if isinstance(name_or_path, Format):
        return name_or_path
    if isinstance(name_or_path, str) and (bundled := bundled_format(name_or_path)):
        return bundled
    path = Path(os.path.expanduser(name_or_path))
    if not (_names_file(path) or os.path.isfile(path)):
        raise FormatError(
            f"unknown format {str(name_or_path)!r}: use {listed([*bundled_formats(), 'the path of a TOML file'], 'or')}"
        )
    from hpdeck.legality.format_file import read_format_file

    name, base, changes = read_format_file(path, {name: format.game for name, format in bundled_formats().items()})
    # Programs compare names, so no file may have a bundled format's.
    name = next((each for each in (name, path.name) if normalise(each) not in bundled_formats()), f"./{path.name}")
    return Format(name, bundled_formats()[base].game, changes, bundled_formats()[base], str(path))


def format_file(name_or_path: FormatChoice | None, deck: Deck | None = None) -> str | None:
    """The path of the format file that was asked for or, if no format was, that the deck records. It is not read."""
    if isinstance(name_or_path, Format):
        return name_or_path.file
    if name_or_path is None:
        return _recorded_file(deck) if deck else None
    return None if isinstance(name_or_path, str) and bundled_format(name_or_path) else os.path.expanduser(name_or_path)


def format_for(deck: Deck, name_or_path: FormatChoice | None = None) -> Format:
    """The format asked for, else the one that the deck's file records, else its game's usual one."""
    game = GAMES[deck.game]
    if name_or_path is not None:
        format = load_format(name_or_path)
    else:
        format = _recorded_format(deck, deck.format) if deck.format else load_format(game.default_format)
    if format.game != deck.game:
        fitting = [name for name, other in bundled_formats().items() if other.game == deck.game]
        raise FormatError(
            f"this list is for the {game.title}, and {format.label} is a format of the other game: "
            f"use --format {listed(fitting, 'or')}"
        )
    return format


def _recorded_format(deck: Deck, recorded: str) -> Format:
    if bundled := format_mentioned(recorded):
        return bundled
    if path := _recorded_file(deck):
        return load_format(Path(path))
    if _names_file(Path(recorded)) and not _may_name_a_path(deck):
        raise FormatError(
            f"the list records the format file {recorded!r}, and text that came from no file may not open one: "
            "pass format= (or --format)"
        )
    raise FormatError(f"the list records the format {recorded!r}, which cannot be found: choose one with --format")


def _recorded_file(deck: Deck) -> str | None:
    if not (deck.format and _names_file(Path(deck.format)) and _may_name_a_path(deck)):
        return None
    paths = Path(deck.file or "").parent / deck.format, Path(deck.format)
    return next((str(path) for path in paths if os.path.isfile(path)), None)


def _may_name_a_path(deck: Deck) -> bool:
    return deck.file is not None or isinstance(deck.format, ChosenPath)


def _resembles_bundled(name: str) -> bool:
    """Letters of two alphabets in one word may be a lookalike."""
    words = normalise(name).split()
    mixed = any(not word.isascii() and re.search("[a-z]", word) for word in words)
    return mixed or any(bundled in "".join(words) for bundled in bundled_formats())


def _names_file(path: Path) -> bool:
    return path.suffix.casefold() == ".toml"
