"""Telling a form's columns apart by the questions above them."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from hpdeck.cards.names import normalise
from hpdeck.decks.spreadsheet import Table
from hpdeck.errors import UsageError
from hpdeck.wording import listed

_LONGEST_HEADING = 500

# Each is a list of patterns for a normalised heading, the surest first.
PLAYER = (
    r"^(player|participant|entrant|competitor)s?( ?name)?$|\b(players?|your|full) ?name\b|プレイヤー|氏名|名前|参加者",
    r"^names?$",
    r"\b(name|player|participant|entrant|competitor|who)\b|ネーム",
    r"\b(user ?name|user|nickname|nick|handle|discord|untap|tag)\b",
)
NOT_PLAYER = r"\b(deck|card|event|team|list|character|starter|partner|tournament|store)s? ?name|name (of|for)|デッキ"
FIRST_NAME = (r"^(your |player )?(first|given|fore) ?name$|^名$",)
LAST_NAME = (r"^(your |player )?(last|family|sur) ?name$|^姓$",)
EMAIL = (r"\b(e ?)?mail\b|メール",)
LIST = (r"\bdeck ?lists?\b|デッキリスト|レシピ", r"\b(list|main ?deck|cards|paste)\b|リスト", r"\bdeck\b|デッキ")
NOT_LIST = r"^(your )?(side|deck ?(name|title|hash|link|url|type|archetype))|デッキ名"
SIDEBOARD = (r"\bside( ?(board|deck))?\b|サイド",)
STARTER = (r"\b(starter|starting|partner|leader)\b|パートナー", r"\b(character|witch or wizard)\b")
TIME = (
    r"\b(completion|end|finish) (time|date)\b",
    r"\b(time ?stamp|submitted|submission (date|time)|submit date|received)\b|タイムスタンプ|日時",
    r"^(date|time|date and time|date time|sent|when|created( at| on)?|date created|entry date)$",
)
COUNT = (r"^(count|qty|quantity|copies|amount|枚数)$",)


def is_about(heading: str, patterns: Iterable[str], unless: str = "") -> bool:
    words = normalise(heading[:_LONGEST_HEADING])
    return any(re.search(pattern, words) for pattern in patterns) and not (unless and re.search(unless, words))


class Columns:
    """Hands out each column of a table at most once."""

    def __init__(self, table: Table) -> None:
        self.headings = [cell.strip() for cell in table.header.cells]
        self._rows = table.rows
        self._free = list(range(len(self.headings)))

    def named(self, wanted: str | None) -> int | None:
        """The column with this heading, else at this number or letter, else with these words in its heading."""
        if wanted is None:
            return None
        words, position = normalise(wanted), wanted.strip().upper()
        numbered = list(enumerate(self.headings))
        found = (
            [column for column, heading in numbered if normalise(heading) == words]
            or [column for column, _ in numbered if position in (str(column + 1), ascii_uppercase[column : column + 1])]
            or [column for column, heading in numbered if words and words in normalise(heading)]
        )
        if len(found) != 1:
            raise UsageError(f"{'several columns fit' if found else 'no column is called'} {wanted!r}; {self}")
        return self._take(found)

    def about(self, patterns: Sequence[str], unless: str = "") -> int | None:
        """The free column whose heading fits best. One that nobody filled in is no use."""
        return self._take(
            column
            for pattern in patterns
            for column in self._free
            if is_about(self.headings[column], [pattern], unless) and any(row.cell(column) for row in self._rows)
        )

    def with_names(self) -> tuple[int, ...]:
        """The columns of first and last names, or else the one of whole names; empty if there is neither."""
        halves = tuple(column for column in map(self.about, (FIRST_NAME, LAST_NAME)) if column is not None)
        whole = None if halves else self.about(PLAYER, NOT_PLAYER)
        return halves if whole is None else (whole,)

    def with_pasted_lists(self) -> int | None:
        """The free column with the most lines that hold a number, among cells of several lines."""

        def counted_lines(column: int) -> int:
            cells = (row.cell(column).splitlines() for row in self._rows)
            return sum(bool(re.search(r"\d", line)) for lines in cells if len(lines) > 1 for line in lines)

        scores = {column: counted_lines(column) for column in self._free if not self._is_sideboard(column)}
        return self._take(sorted(filter(scores.get, scores), key=lambda column: -scores[column]))

    def _is_sideboard(self, column: int) -> bool:
        return is_about(self.headings[column], [r"^(your )?side"])

    def _take(self, columns: Iterable[int]) -> int | None:
        column = next(iter(columns), None)
        self._free = [free for free in self._free if free != column]
        return column

    def __str__(self) -> str:
        return "the columns are " + listed(
            f"{number} {text[:40]!r}" for number, text in enumerate(self.headings[:30], 1)
        )
