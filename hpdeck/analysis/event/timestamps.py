"""When a list was sent, as sign-up forms and spreadsheets write it. A time with a word unaccounted for is not read."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from datetime import date
from functools import cache, cached_property
from typing import Any, NamedTuple

from hpdeck.legality.dates import DATE_ORDERS, DateOrder, date_readings

DAY = 86_400
UTC = "UTC"

_EPOCH = date(1970, 1, 1)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LARGEST_SPREADSHEET_DAY = 100_000
_LONGEST_TIME = 100
# The library lacks the Spanish marks, and takes the Swedish for Portuguese.
_AFTERNOON = r"p\.? ?m\b\.?|午後|em\b|da tarde|da noite"
_HALF_DAY = rf"{_AFTERNOON}|a\.? ?m\b\.?|午前|fm\b|da manhã"
_TIME = re.compile(
    rf"(?:(?<=\d)t|(?P<half_before>午[前後]) ?|(?<![\d.]))"
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    rf" ?(?P<half>{_HALF_DAY})? ?(?P<zone>(?:z|utc|gmt|msk|[a-z]{{1,3}}t|[mow]es?z|sel?č)\b)?"
    r" ?(?:(?P<sign>[+-])(?P<zone_hours>\d\d?):?(?P<zone_minutes>\d\d)?(?![\d/.-]))?"
)
_DOTTED_TIME = re.compile(r"(?<=\d\d)(?: klo?\.?)? (\d\d?)\.(\d\d)(?:\.(\d\d))?(?= |$)")
_PLAIN_DATE = re.compile(r"[ -~年月日火水木金土]*")


class Span(NamedTuple):
    """The earliest and latest that a time can be, in seconds since 1970."""

    start: float
    end: float
    clock: str = ""
    """`UTC`, else the name of the zone whose time this is, if one was given."""


Readings = Mapping[DateOrder, Span]
"""For each order of day and month in which the text makes sense."""


class SentTime:
    """The times in a form's row, which are worked out only for a player who sent more than one list."""

    def __init__(self, texts: Collection[str], orders: Collection[DateOrder]) -> None:
        self._texts = texts
        self._orders = orders

    @cached_property
    def readings(self) -> Readings:
        """Where several columns may give the time, it lies somewhere between them."""
        found = [plain_readings(text) or _foreign_readings(text) for text in self._texts]
        spans = {order: [each[order] for each in found if order in each] for order in self._orders}
        return {
            order: Span(min(span.start for span in known), max(span.end for span in known), known[0].clock)
            for order, known in spans.items()
            if known and len(known) == len(found)
        }


class SavedTime(NamedTuple):
    """A file's time."""

    readings: Readings


def saved_at(seconds: float, clock: str) -> SavedTime:
    """Files that are copied or unpacked together get times a moment apart, in no telling order."""
    return SavedTime(dict.fromkeys(DATE_ORDERS, Span(seconds - 2, seconds + 2, clock)))


def plain_readings(text: str) -> Readings:
    """Of a time in figures, or with English words."""
    plain = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST_TIME]).casefold().split())
    if re.fullmatch(r"\d{5,7}([.,]\d+)?|\d{9,}", plain):
        return dict.fromkeys(DATE_ORDERS, _serial(float(plain.replace(",", "."))))
    plain = _DOTTED_TIME.sub(lambda found: f" {found[1]}:{found[2]}:{found[3] or '00'}", plain)
    time, rest = _TIME.search(plain), _TIME.sub(" ", plain, count=1)
    days = date_readings(rest, short_years=True) if _PLAIN_DATE.fullmatch(rest) else {}
    midnights = {order: (day - _EPOCH).days * DAY for order, day in days.items()}
    if time is None:
        return {order: Span(midnight, midnight + DAY - 1) for order, midnight in midnights.items()}
    clock = UTC if time["sign"] or time["zone"] in ("z", "utc", "gmt") else time["zone"] or ""
    return {order: Span(at := midnight + _seconds(time), at, clock) for order, midnight in midnights.items()}


def possible_orders(column: Iterable[str]) -> set[DateOrder]:
    """One form writes all its dates one way, so a single 15/11 settles what 03/11 means."""
    figures = (text if plain_readings(text) else " ".join(re.findall(r"\d+", text)[:3]) for text in column)
    return set(DATE_ORDERS).intersection(*filter(None, map(plain_readings, figures)))


def _serial(number: float) -> Span:
    """A spreadsheet's count of days, or a program's of seconds."""
    if number >= _LARGEST_SPREADSHEET_DAY:
        return Span(number, number, UTC)
    start = (number + (_SPREADSHEET_EPOCH - _EPOCH).days) * DAY
    return Span(start, start + (DAY - 1) * number.is_integer())


def _seconds(time: re.Match[str]) -> float:
    hour = int(time["hour"])
    if half := time["half"] or time["half_before"]:
        hour = hour % 12 + (12 if re.match(_AFTERNOON, half) else 0)
    zone = int(time["zone_hours"] or 0) * 60 + int(time["zone_minutes"] or 0)
    minutes = hour * 60 + int(time["minute"]) + (zone if time["sign"] == "-" else -zone)
    return minutes * 60 + float(time["second"] or 0)


def _foreign_readings(text: str) -> Readings:
    if len(text) > _LONGEST_TIME or not re.search(r"\d{4}|\d[-/.]\d+[-/.]\d", text):
        return {}
    length = 0 if re.search(r"\d[:h時时시] ?\d", text) else DAY - 1
    readings = {}
    for order, fields in zip(DATE_ORDERS, ("DMY", "MDY"), strict=True):
        with suppress(ValueError, OverflowError):
            if time := _parser("YMD" if re.match(r"\D*\d{4}", text) else fields).get_date_data(text).date_obj:
                clock = UTC if time.tzinfo else ""
                start = (time.date() - _EPOCH).days * DAY + time.hour * 3600 + time.minute * 60 + time.second
                start -= time.utcoffset().total_seconds() if time.tzinfo else 0
                readings[order] = Span(start, start + length, clock)
    return readings


@cache
def _parser(order: str) -> Any:
    from dateparser.date import DateDataParser

    settings: Any = {"DATE_ORDER": order, "STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    return DateDataParser(settings=settings)
