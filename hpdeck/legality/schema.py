"""The keys of a format's definition, for the bundled formats and for organisers' files alike."""

from datetime import date
from typing import Annotated

from pydantic import BeforeValidator, Field

from hpdeck.cards.model import Facts
from hpdeck.legality.dates import parse_date
from hpdeck.limits import MAX_DECK_CARDS

NO_COPY_LIMIT = MAX_DECK_CARDS
_NO_LIMIT = ("none", "no limit", "unlimited", "any")


def _one_or_many(value: object) -> object:
    return (value,) if isinstance(value, str) else value


def _not_a_switch(value: object) -> object:
    return str(value) if isinstance(value, bool) else value  # pydantic would take `true` for 1


def _copy_limit(value: object) -> object:
    return NO_COPY_LIMIT if value is False or str(value).strip().casefold() in _NO_LIMIT else value


def _day(value: object) -> date:
    return parse_date(str(value))


Names = Annotated[tuple[str, ...], BeforeValidator(_one_or_many)]
Count = Annotated[int, Field(ge=1, le=MAX_DECK_CARDS), BeforeValidator(_not_a_switch)]
CountOrZero = Annotated[int, Field(ge=0, le=MAX_DECK_CARDS), BeforeValidator(_not_a_switch)]
Day = Annotated[date, BeforeValidator(_day)]

SIZES = ("deck_size", "min_deck_size")
SETTINGS = ("sideboard_size", "copy_limit", "mulligan", "errata", "bans_known_through")
SET_LISTS = ("sets", "add_sets", "remove_sets")
POOL_LISTS = ("allowed", "rarities")
CARD_LISTS = ("unbanned", "banned", "banned_leaders", "restricted")


class Change(Facts):
    """What a format lays down from one day on. Whatever it leaves out stays as it was."""

    since: Day | None = Field(default=None, alias="from")
    deck_size: Count | None = None
    min_deck_size: Count | None = None
    sideboard_size: CountOrZero | None = None
    copy_limit: Annotated[Count, BeforeValidator(_copy_limit)] | None = None
    mulligan: bool | None = None
    errata: bool | None = None
    bans_known_through: Day | None = None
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
