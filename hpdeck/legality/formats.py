"""Formats: dated changes held as data, and the rules that they add up to on any one day."""

# ruff: noqa: PTH111, PTH113 (unlike Path, os.path does not raise for an odd or over-long name)

import os
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card, GameKey
from hpdeck.cards.names import normalise
from hpdeck.cards.pool import bundled_toml, load_pool
from hpdeck.decks.deck import Deck
from hpdeck.errors import FormatError
from hpdeck.legality.schema import CARD_LISTS, SETTINGS, Change
from hpdeck.wording import listed

Status = Literal["legal", "restricted", "banned as leader", "banned", "not in format"]
Listing = Mapping[str, date | None]
"""Card id -> the day on which it was listed; None where the format gives no day."""


@dataclass(frozen=True)
class Snapshot:
    """A format's rules on one day."""

    deck_size: int = 0
    sideboard_size: int = 0
    copy_limit: int = 0
    mulligan: bool = False
    errata: bool = False
    sets: frozenset[str] | None = None
    """None admits every set, including those that are imported later."""
    excluded_sets: frozenset[str] = frozenset()
    banned: Listing = field(default_factory=dict)
    banned_leaders: Listing = field(default_factory=dict)
    restricted: Listing = field(default_factory=dict)
    ban_list: date | None = None
    """The day of the latest dated change to the bans and restrictions."""
    bans_known_through: date | None = None

    def admits(self, set_code: str) -> bool:
        """Whether the set belongs to the format, release dates aside."""
        return set_code not in self.excluded_sets and (self.sets is None or set_code in self.sets)

    def releases(self, card: Card) -> dict[str, date]:
        """The release day of each of the format's sets that has the card, by set code."""
        sets = load_pool(card.game).sets
        codes = [printing.set for printing in card.printings if self.admits(printing.set)]
        return {code: sets[code].released or date.min for code in codes}

    def status(self, card: Card, day: date) -> Status:
        if not any(released <= day for released in self.releases(card).values()):
            return "not in format"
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
        return replace(
            self,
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


@cache
def bundled_formats() -> dict[str, Format]:
    formats = {}
    for game in GAMES:
        for name, table in bundled_toml(game, "formats").items():
            dated = table.pop("changes", [])
            formats[name] = Format(name, game, tuple(map(Change.model_validate, [table, *dated])))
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
    return Format(name, bundled_formats()[base].game, changes, bundled_formats()[base])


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
            f"this list is for the {game.title}, and {format.name} is a format of the other game: "
            f"use --format {listed(fitting, 'or')}"
        )
    return format


def _recorded_format(deck: Deck, recorded: str) -> Format:
    if bundled := format_mentioned(recorded):
        return bundled
    if _names_file(Path(recorded)):
        for path in (Path(deck.file or "").parent / recorded, Path(recorded)):
            if os.path.isfile(path):
                return load_format(path)
    raise FormatError(f"the list records the format {recorded!r}, which cannot be found: choose one with --format")


def _names_file(path: Path) -> bool:
    return path.suffix.casefold() == ".toml"
