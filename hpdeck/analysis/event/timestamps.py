"""When a form was sent, as sign-up forms and spreadsheets write it."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date

from hpdeck.legality.dates import DATE_ORDERS, DateOrder, date_readings

Moments = dict[DateOrder, float]
"""Seconds since 1970, for each order of day and month in which the text makes sense."""

_DAY = 86_400
_EPOCH = date(1970, 1, 1)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LARGEST_SPREADSHEET_DAY = 100_000
_HALF_DAY = r"[ap]\.?m\b\.?|午[前後]"
_TIME = re.compile(
    rf"(?:(?<=\d)t|(?P<half_before>{_HALF_DAY}) ?|(?<!\d))"
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    rf" ?(?P<half>{_HALF_DAY})? ?(?:z\b|utc|gmt|[a-z]{{1,3}}t\b)?"
    r" ?(?:(?P<sign>[+-])(?P<zone_hours>\d\d?):?(?P<zone_minutes>\d\d)?(?![\d/.-]))?"
)


def moments(text: str) -> Moments:
    plain = " ".join(unicodedata.normalize("NFKC", text[:200]).casefold().split())
    time = _TIME.search(plain)
    days = date_readings(_TIME.sub(" ", plain, count=1), short_years=True)
    if days:
        seconds = _seconds(time) if time else 0
        return {order: (day - _EPOCH).days * _DAY + seconds for order, day in days.items()}
    if not re.fullmatch(r"\d{5,}([.,]\d+)?", plain):
        return {}
    number = float(plain.replace(",", "."))
    if number < _LARGEST_SPREADSHEET_DAY:
        number = (number + (_SPREADSHEET_EPOCH - _EPOCH).days) * _DAY
    return dict.fromkeys(DATE_ORDERS, number)


def possible_orders(column: Iterable[Moments]) -> set[DateOrder]:
    """One form writes all its dates one way, so a single 15/11 settles what 03/11 means."""
    return set(DATE_ORDERS).intersection(*filter(None, column))


def _seconds(time: re.Match[str]) -> float:
    hour = int(time["hour"])
    if half := time["half"] or time["half_before"]:
        hour = hour % 12 + (12 if half.startswith(("p", "午後")) else 0)
    zone = int(time["zone_hours"] or 0) * 60 + int(time["zone_minutes"] or 0)
    minutes = hour * 60 + int(time["minute"]) + (zone if time["sign"] == "-" else -zone)
    return minutes * 60 + float(time["second"] or 0)
