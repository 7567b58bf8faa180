"""Dates as people and spreadsheets type them. One that can be read two ways is never guessed."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from typing import Literal

from hpdeck.errors import UsageError

DateOrder = Literal["day-first", "month-first"]
DATE_ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first")

# Spelt out because `calendar` and `strptime` follow the machine's locale.
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAY = r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|\(.\)"
_TIME_OF_DAY = r"(?:t|\s+)\d{1,2}:\d\d.*"
_LONGEST_DATE = 100


def parse_date(text: str | date | None = None) -> date:
    """The day that `text` names; today for None."""
    if isinstance(text, date):
        return text.date() if isinstance(text, datetime) else text
    if text is None or text.strip().casefold() == "today":
        return date.today()
    days = sorted(set(date_readings(text).values()))
    if len(days) > 1:
        choices = " or ".join(f"{day} for {day.day} {_MONTHS[day.month - 1].title()}" for day in days)
        raise UsageError(f"the date {text.strip()!r} can be read two ways: write {choices}")
    if not days:
        raise UsageError(f"{text[:_LONGEST_DATE]!r} is not a date: write year-month-day in full, as in 2024-11-15")
    return days[0]


def date_readings(text: str, *, short_years: bool = False) -> dict[DateOrder, date]:
    """The day meant by someone who writes the day first, and by someone who writes the month first."""
    parts = _parts(text)
    if len(parts) != 3:
        return {}
    first, second, third = parts
    if len(first) == 4 and first.isdigit():
        fields = [(first, second, third)] * 2
    else:
        year = f"20{third}" if short_years and len(third) == 2 else third
        fields = [(year, second, first), (year, first, second)]
        if not (first + second).isdigit():  # a named month leaves no doubt
            fields = [fields[0] if first.isdigit() else fields[1]] * 2
    readings = {}
    for order, (year, month, day) in zip(DATE_ORDERS, fields, strict=True):
        with suppress(ValueError, OverflowError):
            if len(year) == 4:
                readings[order] = date(int(year), _month(month), int(day))
    return readings


def _parts(text: str) -> list[str]:
    if len(text) > _LONGEST_DATE:
        return []
    plain = unicodedata.normalize("NFKC", text).casefold().strip()
    plain = re.sub(rf"{_WEEKDAY}|{_TIME_OF_DAY}|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|at)\b", " ", plain).strip()
    if re.fullmatch(r"\d{8}", plain):
        return [plain[:4], plain[4:6], plain[6:]]
    return re.findall(r"\d+|[a-z]+", plain)


def _month(text: str) -> int:
    for number, name in enumerate(_MONTHS, start=1):
        if len(text) >= 3 and name.startswith(text):
            return number
    return int(text)
