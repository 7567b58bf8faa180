"""Telling a table's header, and its columns, by their labels."""

import re
from itertools import pairwise

from hpdeck.cards.names import normalise
from hpdeck.decks.deck import Zone
from hpdeck.decks.headings import Part, read_heading

# The names of each column, clearest first. `main` and `side` hold counts, in sheets that have one for each zone.
_COLUMN_NAMES = {
    "count": "count qty quantity copies amount cardcount numberofcopies noofcopies qnt qt x n # "
    "枚数 数量 投入枚数 採用枚数 使用枚数 個数 数 枚",
    "name": "cardname card cards name cardtitle title englishname "
    "カード名 カード名称 カードネーム 名称 商品名 名前 カード",
    "number": "cardnumber number cardno no num cardid id collectornumber "
    "カード番号 カードno カードナンバー カードid 型番 品番 番号 ナンバー",
    "set": "set setcode setname edition expansion 収録弾 弾",
    "zone": "zone section board pile part location mainside mainorside mainsideboard deckside mdsb ms ゾーン 区分",
    "type": "type cardtype category 種類 種別 カード種類 カード種別 カードタイプ タイプ 分類",
    "deck": "deckname deck player デッキ名 デッキ プレイヤー名",
    "main": "main maindeck mainboard md",
    "side": "side sideboard sidedeck sb",
    "notes": "notes note comment comments メモ 備考",
}
_COUNT_WORDS = {*_COLUMN_NAMES["count"].split(), "in"}
_ZONE_COLUMNS = {*_COLUMN_NAMES["main"].split(), *_COLUMN_NAMES["side"].split()}
FEWEST_ROW_NUMBERS = 8
"""Counts of copies never run 1, 2, 3... for this long."""
Columns = dict[str, int]


def is_header(cells: list[str]) -> bool:
    if any(cell.strip().isdecimal() for cell in cells):
        return False
    columns = columns_of(cells)
    return len(columns) > 1 and ("name" in columns or "number" in columns)


def is_typed_header(text: str) -> bool:
    """A header in typed text, where nothing but its words tells it from a card."""
    words = re.split(r"[\s,;|/]+", text)
    if re.search(r"\d", text) or not is_header(words):
        return False
    return len(columns_of(words)) == len(words) and not headed_lists(words)


def have_same_columns(header: list[str], other: list[str]) -> bool:
    return columns_of(header) == columns_of(other) and not headed_lists(other)


def repeats_at(cells: list[str]) -> list[int]:
    """Where a header starts again, for another list beside the first."""
    labels = labels_of(cells)
    filled = [at for at, label in enumerate(labels) if label]
    width = len(filled)
    for size in (size for size in range(2, width // 2 + 1) if width % size == 0):
        starts = filled[::size]
        parts = [cells[start:end] for start, end in pairwise([*starts, len(cells)])]
        if all(is_header(part) and columns_of(part) == columns_of(parts[0]) for part in parts):
            return starts[1:]
    return []


def labels_of(cells: list[str]) -> list[str]:
    return [_label(cell) if cell else "" for cell in cells]


def _label(cell: str) -> str:
    words = normalise(cell).split()
    telling = "".join(word for word in words if word not in _COUNT_WORDS)
    if telling in _ZONE_COLUMNS:  # `Sideboard qty`, `Copies (main)`
        return telling
    return normalise(re.sub(r"\(.*\)", "", cell)).replace(" ", "") or cell.strip()


def columns_of(cells: list[str]) -> Columns:
    labels = labels_of(cells)
    found = {role: [name for name in names.split() if name in labels] for role, names in _COLUMN_NAMES.items()}
    columns = {role: labels.index(names[0]) for role, names in found.items() if names}
    if headed := headed_lists(cells):
        return {"count": columns["count"], "name": headed[0]}
    return columns


def headed_lists(cells: list[str]) -> list[int]:
    """The columns of names in a header such as `Qty, Main deck, Qty, Sideboard`."""
    labels = {at: label for at, label in enumerate(labels_of(cells)) if label}
    others = [at for at, label in labels.items() if label not in _COLUMN_NAMES["count"].split()]
    return others if 2 * len(others) == len(labels) and all(_heads_cards(cells[at]) for at in others) else []


def _heads_cards(cell: str) -> bool:
    heading = read_heading(cell)
    if heading is None or heading.label in ("cards", "character"):
        return False
    return heading.starts in (Zone.MAIN, Zone.SIDE, Zone.LEADER, Part.GROUP) and not cell.strip().endswith(":")
