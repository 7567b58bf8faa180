"""A passage as words, among which are counts, cards and the names of zones."""

import re
from functools import lru_cache
from typing import NamedTuple

from hpdeck.cards.names import NUMBER, find_number, normalise
from hpdeck.decks.text.markup import CONTACT_DETAIL, NUMBERED_STEP, SOME_COPIES


def _words(text: str) -> frozenset[str]:
    return frozenset(normalise(text).split())


FACTS = _words(
    "cost costs cmc price value usd eur damage dmg health hp ap dp mp power provides rarity set number no num id index "
    "page row rank rating score year grade turn turns round week day season game table top place seed level tier v ver "
    "version vol part step at player own owned have need needed missing collection stock total subtotal line order "
    "date updated created time text effect ability コスト 価格 値段 所持 番号"
)
"""A number after one of these, or in a column so headed, counts no copies."""
_UNITS = _words(
    "damage dmg health power cost actions action turns turn games game wins win losses loss rounds round matches times "
    "players player people minutes mins min hours hour days day weeks week months years am pm place points percent "
    "drop drops lessons lesson spells creatures items characters adventures locations events decks reply replies "
    "question questions things likes views comments posts votes upvotes "
    "jan feb mar apr jun jul aug sep oct nov dec january february march april june july august september october "
    "november december"
)
_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
NUMBER_WORDS = {word: count for count, word in enumerate(_NUMBERS.split(), 1)}
_COUNT_WORDS = {
    **NUMBER_WORDS,
    "dozen": 12,
    **dict.fromkeys(("another", "fifth", "5th", "single"), 1),
    **dict.fromkeys(("pair", "couple", "twice", "double", "doubled", "ii"), 2),
    **dict.fromkeys(("triple", "tripled"), 3),
    **dict.fromkeys(("playset", "iii", "iv", "iiii"), 4),
}
_COUNT_MARKS = _words("x copy copies more 枚")
LINKS = _words(
    "x copy copies of more extra additional other spare foil foils holo proxy proxies the my a card cards qty count "
    "quantity pcs them 枚 の を"
)
"""What may stand between a count and its card."""
FILLER = LINKS | _words("and or with also plus too now new edit ps oh in is are here i と は")
ADDING = _words("also plus add adding added forgot extra more include including additional spare again 追加 入れ")
DENYING = _words(
    "no not none without never dont didnt doesnt wont cant isnt banned cut dropped removed against vs なし"
)

SIDE, MAIN, LEADER, PILE = "sideboard", "main deck", "leader", "pile"
_ZONE_WORDS = {
    SIDE: re.compile(
        r"s[iy]de?[bd]\w{2,6}|sides?|sided|sb|bench|reserv[ae]s?|banquillo|seitendeck|サイド\w*|予備|控エ"
    ),
    MAIN: re.compile(r"main(deck|board)?|md|メイン\w*"),
    LEADER: re.compile(r"starter|starting|partner|leader|commander|パートナー"),
    PILE: re.compile(r"maybe(board|s)?|considering|wishlist|cuts?|removed|dropped|unused|候補"),
}
_IDIOMS = re.compile(
    r"(?i)\bside[ -](?:note|effect|event|by)s?\b|\b(?:dark|safe|other|either|bright|flip|by) side\b"
    r"|\bmain (?:idea|plan|goal|event|threat|win\w*|combo)|\bstarting (?:hand|time|at)|\bstarter deck"
)
_NO_COUNTS = re.compile(
    r"(?i)(?!\d/\d\b(?!/))\d+(?:[-–/:]\d+)+(?!\s*x\b)|\d+[.,]\d*[1-9]\d*|[$€£¥@_]\s?[\d.,]+|[\d.,]+\s?[%$€£円]|(?<![\w.])v\d[\d.]*"
    rf"|\b[0-9a-f]{{8,}}\b|{CONTACT_DETAIL.pattern}|{NUMBERED_STEP.pattern}"
)
_ADDRESS = re.compile(r"(?i)(?:https?://|www\.)[^\s,;|]+|[\w.+-]{1,64}@[\w-]+\.[\w.-]+")
_GAME_TITLE = re.compile(r"(?i)harry potter:? (?:tcg|ccg|(?:trading )?card game)|ハリー.?ポッター ?カードゲーム")
_SIGNS = {"×": "x", "✕": "x", "✖": "x", "+": "plus"}
_LATIN = "A-Za-zÀ-ÖØ-öø-ɏ"
_TOKEN = re.compile(
    rf"(?P<number>(?ai:{NUMBER.pattern}))|(?P<ordinal>\d+(?i:st|nd|rd|th)\b)|(?P<digits>\d+(?:\.0+\b)?)"
    rf"|(?i:x)(?=\d)|(?<=\d)x(?=[A-Z])|[{_LATIN}]+?(?=x\d)|[{_LATIN}]+(?:['’`][{_LATIN}]+)*|[×✕✖&]"
    r"|(?<![\w+])\+(?=[^\W\d])|\++(?=$|\s*[(\[])|(?<=\d)\+(?=\s[^\W\d])"
    r"|サイド(?:ボード|デッキ)?|メイン(?:デッキ)?|パートナー|予備|控え|候補|追加|入れ|なし|コスト|[^\W\d_]"
)


class Word(NamedTuple):
    text: str
    """Normalised. A Movic number is one word, and so is each Japanese character."""
    copies: int = 0
    """Above 0 when the word may count copies."""
    zone: str | None = None
    is_capital: bool = False
    is_card_number: bool = False


def words_of(text: str) -> list[Word]:
    """The words of a plain text."""
    return list(_words_of(text))


@lru_cache(maxsize=4096)
def _words_of(text: str) -> tuple[Word, ...]:
    text = _GAME_TITLE.sub(" ", _ADDRESS.sub(" ", text) if "." in text else text)
    others = {
        at for pattern in (_NO_COUNTS, _IDIOMS) for found in pattern.finditer(text) for at in range(*found.span())
    }
    words = []
    for token in _TOKEN.finditer(text):
        word = _word(token[0], bool(token["number"]), bool(token["digits"]))
        words.append(word._replace(copies=0, zone=None) if token.start() in others else word)
    for at, word in enumerate(words):
        following = texts(words[at + 1 : at + 2]) if word.copies else []
        is_a_fact = at > 0 and words[at - 1].text in FACTS and _COUNT_MARKS.isdisjoint(following)
        if word.copies and (is_a_fact or _UNITS.intersection(following)):
            words[at] = word._replace(copies=0)
    return tuple(word for word in words if word.text)


@lru_cache(maxsize=4096)
def _word(token: str, is_card_number: bool, is_digits: bool) -> Word:
    if is_card_number and (number := find_number(token)):
        return Word(number.id, is_card_number=True)
    if is_digits:
        digits = token.partition(".")[0].lstrip("0") or "0"
        return Word(digits, int(digits) if len(digits) < 3 else 0)
    text = _SIGNS.get(token[0]) or normalise(token).replace(" ", "")
    zone = next((zone for zone, pattern in _ZONE_WORDS.items() if pattern.fullmatch(text)), None)
    return Word(text, _COUNT_WORDS.get(text, 0), zone, token[0].isupper())


def without_some_copies(text: str, count: int) -> str:
    """The text less a remark such as `(2 are foil)`, if the card has that many copies."""
    found = SOME_COPIES.search(text)
    part = (found["part"] or found["included"] or "1").lower() if found else ""
    return text[: found.start()] if found and (NUMBER_WORDS.get(part) or int(part)) <= count else text


def texts(words: list[Word]) -> list[str]:
    return [word.text for word in words]


def zones_named(words: list[Word]) -> set[str]:
    """None when the passage says that there is no such zone."""
    denied = any(word.text in ("no", "none", "without", "empty", "dont", "ナシ") for word in words)
    return {word.zone for word in words if word.zone and not (denied and word.zone == SIDE)}
