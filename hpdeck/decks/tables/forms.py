"""Telling a sign-up form, which holds a whole list in one cell of each row, from a deck."""

import re
from collections.abc import Sequence

from hpdeck.errors import DeckFileError

_ABOUT_A_PERSON = re.compile(r"(?i)time|date|mail|name|player|user|nombre|marca|zeit|horo|タイム|時刻|メール|名")
_ABOUT_A_LIST = re.compile(r"(?i)deck|list|mazo|デッキ|リスト")
_COUNT = re.compile(r"(?<![\d:/.-])\d\d?(?![\d:/.-])|\d-\d{3}")
_FEWEST_COUNTS = 8
_HEADER_WITHIN_ROWS = 20


def is_form_header(cells: Sequence[str]) -> bool:
    return bool(_list_columns(cells))


def refuse_form(rows: Sequence[Sequence[str]]) -> None:
    for at, header in enumerate(rows[:_HEADER_WITHIN_ROWS]):
        answers = (row[column] for column in _list_columns(header) for row in rows[at + 1 :] if column < len(row))
        if any(len(_COUNT.findall(answer)) >= _FEWEST_COUNTS for answer in answers):
            raise DeckFileError("it is a sign-up form, with a list in each row: check it with `hpdeck event`")


def _list_columns(header: Sequence[str]) -> list[int]:
    """The columns that ask for a list, if another asks about a person."""
    questions = {column: cell for column, cell in enumerate(header) if not _COUNT.match(cell)}
    people = {column for column, cell in questions.items() if _ABOUT_A_PERSON.search(cell)}
    return [column for column, cell in questions.items() if _ABOUT_A_LIST.search(cell) and people - {column}]
