"""What an answer on a form holds, whatever the question was. These are quick looks: `decks/` does the reading."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from hpdeck.analysis.event import questions
from hpdeck.cards.games import GAMES, game_of
from hpdeck.cards.model import Card
from hpdeck.cards.names import NameIndex, find_number, name_index, normalise
from hpdeck.cards.pool import load_pool
from hpdeck.limits import MAX_CARD_NAME_CHARACTERS

ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)

_WHOLE_LIST_COPIES = 25
"""More than any sideboard, and fewer than any deck."""
_LIST_LIKE_LINES = 8
_SHORTEST_PASTED_FILE = 150
_LONGEST_ANSWER = 20_000
_LONGEST_NAME_WORDS = 8
_MOST_PIECES_SPELL_CHECKED = 30
_COUNT_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4}
_COUNT = re.compile(rf"x?(\d{{1,3}})(?:x|枚)?|{'|'.join(_COUNT_WORDS)}")
_COUNTED_LINE = re.compile(r"(?m)^[ \t]*(\d{1,2})x?[ \t]+[^\W\d]")
_TIMELIKE = r"\d[:h時]\d|\d[-/.] ?\d\d?[-/.] ?\d|\d\D+2\d{3}\b|\b2\d{3}\D+\d"
_NOBODYS_ADDRESS = re.compile(r"(no ?(ne|reply|e?mail)?|n ?a|anon(ymous)?|test|unknown|x+)")
_BLANK = re.compile(r"|0|n ?a|none|nil|null|tb[ad]|empty|keine?s?|ningun[oa]|aucune?|nessuno|nenhum|geen|[ナ無]シ")
_NO_CARDS = re.compile(
    r"(no|not|none|nope|yes|yep|[yn]|true|false|i ?(dont|do|have no|a?m not)|see|same|in|included|above|already"
    r"|ja|nein|nee|oui|non|si|sim|nao|tak|nie|да|нет|ハイ|イイエ|アリ)\b\D*(\d+( cards)?)?|\d+( cards)?"
)


class CardsNamed(NamedTuple):
    copies: int = 0
    listed: bool = False
    """With a count, or several in a row: more than a bare name, which may be a deck's or a player's."""
    only_cards: bool = False

    @property
    def whole_list(self) -> bool:
        return self.copies >= _WHOLE_LIST_COPIES


def address_in(text: str) -> str:
    """In lower case; empty for none, or for one typed only to get past the form."""
    found = ADDRESS.search(unicodedata.normalize("NFKC", text[:MAX_CARD_NAME_CHARACTERS]))
    return found[0].casefold() if found and not _NOBODYS_ADDRESS.fullmatch(normalise(found[0].split("@")[0])) else ""


def is_blank(text: str) -> bool:
    """Empty, or a way to say so."""
    return bool(_BLANK.fullmatch(normalise(text)))


def declines(text: str) -> bool:
    """Whether an answer where cards were asked for gives none: `n/a`, `Yes`, `see above`."""
    if normalise(text) == "checked":  # a card, but far more often the organiser's tick
        return True
    return is_blank(text) or bool(_NO_CARDS.fullmatch(normalise(text)) and not cards_named(text).copies)


def is_bare_answer(text: str) -> bool:
    """A tick, a number or a single word such as `No`, which says nothing of the deck."""
    return (
        is_blank(text)
        or not re.search(r"[^\W\d]|\d-\d{3}\b", text)
        or (text.isascii() and text.isalpha() and declines(text))
    )


def looks_like_a_time(text: str) -> bool:
    """In any language, whether or not it can be read."""
    return len(text) < 100 and bool(re.search(_TIMELIKE, text))


def leaders_named(text: str) -> tuple[Card, ...]:
    """The starting Characters and Partners that the text may mean."""
    name = re.sub(r"^1x? ", "", text[:MAX_CARD_NAME_CHARACTERS])
    numbered = _numbered(name)
    cards = [card for index in _indexes() for card in index.match(name).cards or index.containing(name)]
    return tuple(card for card in ([numbered] if numbered else cards) if game_of(card).can_lead(card))


def cards_called(text: str) -> list[Card]:
    """Those of either game with exactly this name."""
    return [card for index in _indexes() for card in index.exact(text)]


def resembles_a_card(text: str) -> bool:
    return len(text) <= MAX_CARD_NAME_CHARACTERS and any(len(index.match(text).cards) == 1 for index in _indexes())


@lru_cache(maxsize=4096)
def cards_named(text: str) -> CardsNamed:
    is_file = text.startswith(("<", "{", "[")) and text.endswith((">", "}", "]")) and len(text) >= _SHORTEST_PASTED_FILE
    if is_file or len(text) > _LONGEST_ANSWER:  # only the reader can tell
        return CardsNamed(_WHOLE_LIST_COPIES, listed=True)
    pieces = [piece for piece in map(str.strip, re.split(r"[\r\n,;|、/+]", LINK.sub("", text))) if piece]
    found = [_in_piece(piece, len(pieces) <= _MOST_PIECES_SPELL_CHECKED) for piece in pieces]
    hits = [each for each in found if each.copies]
    copies = sum(hit.copies for hit in hits)
    counts = _COUNTED_LINE.findall(text)
    if len(counts) >= _LIST_LIKE_LINES or len(counts) == len(pieces) > 1:  # the cards may be newer than the pool
        return CardsNamed(max(copies, sum(map(int, counts))), listed=True, only_cards=True)
    if not hits and questions.surely_asks(text, questions.SIDEBOARD):  # `Peeves is in my sideboard`
        words = re.sub("harry potter", "", normalise(text))  # that is the game
        copies = sum(not game_of(card).is_basic(card) for index in _indexes() for card in index.within(words))
        return CardsNamed(copies, listed=bool(copies))
    only_cards = 2 * sum(hit.only_cards for hit in hits) >= len(pieces) > 0
    return CardsNamed(copies, any(hit.listed for hit in hits) or (only_cards and len(hits) > 1), only_cards)


@lru_cache(maxsize=16_384)
def _in_piece(piece: str, allow_typos: bool) -> CardsNamed:
    if _numbered(piece) and (mention := find_number(piece)):
        count = re.search(r"\d{1,2}", mention.rest)
        return CardsNamed(int(count[0]) if count else 1, bool(count), only_cards=True)
    if cards_called(piece):
        return CardsNamed(1, only_cards=True)
    words = normalise(re.sub(r"[×*]|\([^\d()]\w{1,4}( \d+)?\)", " ", piece)).split()
    copies = used = 0
    for place, count in ((place, found) for place, word in enumerate(words) if (found := _COUNT.fullmatch(word))):
        after, before = words[place + 1 :][:_LONGEST_NAME_WORDS], words[max(0, place - _LONGEST_NAME_WORDS) : place]
        names = [after[:length] for length in range(len(after), 0, -1)]
        if "x" in count[0] or not after:
            names += (before[start:] for start in range(len(before)))
        name = next((name for name in names if cards_called(" ".join(name).removeprefix("x "))), None)
        number = int(count[1] or _COUNT_WORDS[count[0]])
        if not name and allow_typos and number < _WHOLE_LIST_COPIES:
            rest = after if place == 0 else [] if after else before
            name = rest if rest and resembles_a_card(" ".join(rest)) else None
        if name:
            copies += number
            used += len(name) + 1
    if not copies and cards_called(" ".join(words)):
        return CardsNamed(1, only_cards=True)
    return CardsNamed(copies, bool(copies), only_cards=bool(copies) and used >= len(words) - 1)


def _numbered(text: str) -> Card | None:
    number = find_number(text)
    return next((index.pool[number.id] for index in _indexes() if number.id in index.pool), None) if number else None


def _indexes() -> list[NameIndex]:
    return [name_index(load_pool(game)) for game in GAMES]
