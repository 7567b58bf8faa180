"""Keeping the user's card pool current: import, update, status and reset."""

import os
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hpdeck.cards.games import GAMES, game_named
from hpdeck.cards.home import store_path
from hpdeck.cards.importers.bundle import source_files
from hpdeck.cards.importers.client import CertificateError, Client, Patience, Progress, web_address
from hpdeck.cards.importers.download import ADDRESSES, download
from hpdeck.cards.importers.files import CardData, card_data, parse_json, read_file
from hpdeck.cards.importers.merge import Changes, Disagreement, merge
from hpdeck.cards.importers.source import BanStatus
from hpdeck.cards.model import CardSet, GameKey
from hpdeck.cards.pool import Pool, bundled_pool, bundled_toml, extended, load_pool
from hpdeck.cards.store import Origin, delete_store, read_store, write_store
from hpdeck.engine.rulebook import rulebook
from hpdeck.errors import CardDataError, UsageError
from hpdeck.legality.formats import Snapshot, load_format

_CERTIFICATE_REMEDY = (
    "check this computer's clock and root certificates (SSL_CERT_FILE can name those of your network's proxy)"
)


@dataclass(frozen=True)
class ImportResult:
    game: GameKey
    source: str
    rows: int
    changes: Changes
    ban_differences: tuple[Disagreement, ...]
    """Where the data's flags differ from our latest ban list. Verdicts follow our list."""
    untranslated: tuple[str, ...]
    """New cards for whose name we have no English."""
    pool_size: int


class SetStatus(NamedTuple):
    set: CardSet
    imported: bool
    printings: int
    cards: int
    """Those first printed in this set."""
    modelled: int
    """How many of those the engine plays in full."""


class LackingSet(NamedTuple):
    """One that is known to exist, and that the pool does not hold."""

    name: str
    released: date | None


@dataclass(frozen=True)
class PoolStatus:
    game: GameKey
    sets: tuple[SetStatus, ...]
    cards: int
    printings: int
    modelled: int
    imported_cards: int
    printed_texts: int
    bundled_data: str
    """The year and month of the newest source behind the bundled facts."""
    origins: tuple[Origin, ...]
    store: Path
    format: str
    ban_list_date: date | None
    bans_known_through: date | None
    lacking: tuple[LackingSet, ...]


class Reset(list[GameKey]):
    """The games whose imported data was deleted."""


def games_named(game: str | None) -> list[GameKey]:
    return list(GAMES) if game is None else [game_named(game).key]


def import_cards(path: str | os.PathLike[str]) -> ImportResult:
    """Add a file of hpjson, or Movic's card list, to the user's pool."""
    data = card_data(parse_json(read_file(Path(path)), str(path)), str(path))
    return _take_in(data, os.fsencode(Path(path).name).decode(errors="replace"))


def update_cards(*, game: str | None = None, url: str | None = None, progress: Progress | None = None) -> ImportResult:
    """Download a game's card data and add it. With a `url`, only that address is asked, and `game` may be left out."""
    key = None if game is None else game_named(game).key
    if url is None and key is None:
        raise UsageError("name a game to update, or give a url")
    address = ADDRESSES[key] if key and url is None else web_address(url or "")
    if key:
        read_store(key)  # a damaged store is better found before a long download
    try:
        data = download(address, Client(Patience(), progress or (lambda *_: None)), key)
    except CardDataError as error:
        remedy = _CERTIFICATE_REMEDY if isinstance(error, CertificateError) else "try again later"
        raise CardDataError(
            f"{error}. Nothing was changed: {remedy}, or save the data and use `hpdeck pool import FILE`"
        ) from error
    if key and data.layout.game != key:
        raise CardDataError(f"{address}: holds {data.layout.game} cards, not {key} cards. Nothing was changed")
    return _take_in(data, address)


def _take_in(data: CardData, source_name: str) -> ImportResult:
    game = data.layout.game
    bundled, stored = bundled_pool(game), read_store(game)
    imported, changes, flags = merge(data.read(extended(bundled, stored)), bundled, stored)
    origins = [origin for origin in stored.origins if origin.source != source_name]
    origins.append(Origin(source=source_name, imported=date.today()))
    write_store(game, replace(imported, origins=tuple(origins)))
    pool, bans = load_pool(game), _latest_rules(game)
    differences = [
        Disagreement(card_id, "ban", ours, flag)
        for card_id, flag in flags.items()
        if (ours := _ban_status(bans, card_id)) != flag
    ]
    untranslated = [
        card_id for card_id in changes.new_cards if pool[card_id].name == getattr(pool[card_id], "name_ja", None)
    ]
    return ImportResult(game, data.origin, len(data.rows), changes, tuple(differences), tuple(untranslated), len(pool))


def _latest_rules(game: GameKey) -> Snapshot:
    return load_format(GAMES[game].default_format).on(date.max)


def _ban_status(rules: Snapshot, card_id: str) -> BanStatus:
    if card_id in rules.banned:
        return "banned"
    return "restricted" if card_id in rules.restricted else "legal"


def pool_status(game: str) -> PoolStatus:
    """What the pool holds, how much of it the engine plays, and how recent it is."""
    pool, bundled = load_pool(game), bundled_pool(game)
    describe, rules = rulebook(pool.game).describe, _latest_rules(pool.game)
    printings = Counter(printing.set for card in pool for printing in card.printings)
    cards = Counter(card.printings[0].set for card in pool)
    modelled = Counter(card.printings[0].set for card in pool if describe(card).modelled)
    return PoolStatus(
        game=pool.game,
        sets=tuple(
            SetStatus(card_set, code not in bundled.sets, printings[code], cards[code], modelled[code])
            for code, card_set in pool.sets.items()
        ),
        cards=len(pool),
        printings=printings.total(),
        modelled=modelled.total(),
        imported_cards=len(pool) - len(bundled),
        printed_texts=sum(card.printed is not None for card in pool),
        bundled_data=max(source.dated for source in source_files(pool.game)),
        origins=read_store(pool.game).origins,
        store=store_path(pool.game),
        format=GAMES[pool.game].default_format,
        ban_list_date=rules.ban_list,
        bans_known_through=rules.bans_known_through,
        lacking=_lacking(pool),
    )


def _lacking(pool: Pool) -> tuple[LackingSet, ...]:
    held = [*pool.cards, *(card_set.name for card_set in pool.sets.values())]
    return tuple(
        LackingSet(known["name"], known.get("released"))
        for known in bundled_toml(pool.game, "sets").get("lacking", ())
        if not any(known["sign"] in name for name in held)
    )


def reset_pool(*, game: str | None = None) -> Reset:
    """Go back to the bundled pool, and tell which games had imported data."""
    return Reset(key for key in games_named(game) if delete_store(key))
