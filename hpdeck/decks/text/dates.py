"""Telling a line that only gives a date or a time, whose numbers count no cards."""

import re

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|(?:nov|dec)(?:ember)?)\.?"
)
_DAY = r"(?:[012]?\d|3[01])(?:st|nd|rd|th|\.)?"
_DATE = (
    rf"(?:{_DAY}[ -]?(?:of )?{_MONTH}|{_MONTH} {_DAY})(?:,?[ -](?:20|')?\d\d)?"
    r"|20\d\d[/.-]\d\d?[/.-]\d\d?|\d\d?[/.-]\d\d?[/.-]20\d\d|\d\d?/\d\d?/\d\d"
    r"|(?:(?:20\d\d|令和\d\d?)年 ?)?\d\d?月 ?\d\d?日?"
)
_TIME = (
    r"(?:午[前後] ?)?\d\d?(?:(?::\d\d){1,2}(?: ?[ap]\.?m\.?)?|(?:\.\d\d)? ?[ap]\.?m\.?|時(?:\d\d?分|半)?)"
    r"(?: ?(?:z|utc|gmt|[bj]st|[ecmp][sd]?t|ces?t))?(?: ?[-+]\d\d:?\d\d)?"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?|[月火水木金土日]曜日?"
_BESIDE = rf"(?:{_WEEKDAY}|\((?:{_WEEKDAY}|[月火水木金土日祝・]{{1,3}})\)|on|at|the|last|edited|created|saved|sent)"
_GAP = r"[\s,·|–—-]{0,3}"
_WHEN = rf"(?:(?:{_DATE})(?:{_GAP}{_BESIDE}){{0,2}}(?:{_GAP}t?(?<!\d){_TIME})?|{_TIME}(?:{_GAP}(?:on )?(?:{_DATE}))?)"
_DATE_LINE = re.compile(rf"(?:{_BESIDE}{_GAP}){{0,4}}{_WHEN}", re.IGNORECASE)


def is_a_date(text: str) -> bool:
    return bool(_DATE_LINE.fullmatch(text))
