"""The keys of a format's definition, for the bundled formats and for organisers' files alike."""

from dataclasses import dataclass
from datetime import date

from hpdeck.limits import MAX_DECK_CARDS

NO_COPY_LIMIT = MAX_DECK_CARDS

SIZES = ("deck_size", "min_deck_size")
SETTINGS = ("sideboard_size", "copy_limit", "mulligan", "errata", "bans_known_through")
SET_LISTS = ("sets", "add_sets", "remove_sets")
POOL_LISTS = ("allowed", "rarities")
CARD_LISTS = ("unbanned", "banned", "banned_leaders", "restricted")

Names = tuple[str, ...]


@dataclass(frozen=True)
class Change:
    """What a format lays down from one day on. Whatever it leaves out stays as it was."""

    since: date | None = None
    """A file calls it `from`."""
    deck_size: int | None = None
    min_deck_size: int | None = None
    sideboard_size: int | None = None
    copy_limit: int | None = None
    mulligan: bool | None = None
    errata: bool | None = None
    bans_known_through: date | None = None
    sets: Names | None = None
    add_sets: Names = ()
    remove_sets: Names = ()
    allowed: Names | None = None
    rarities: Names | None = None
    unbanned: Names = ()
    """Cleared of every ban and restriction, before the three lists below apply."""
    banned: Names = ()
    banned_leaders: Names = ()
    restricted: Names = ()
