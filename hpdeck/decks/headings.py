"""The words that people and programs put above or beside a part of a list."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from hpdeck.cards.model import GameKey
from hpdeck.cards.names import normalise
from hpdeck.cards.spelling import typo_cost
from hpdeck.decks.deck import Zone


class Part(Enum):
    """What a heading can start, other than a zone."""

    GROUP = "cards of one type, within a zone"
    PILE = "cards that are not in the deck"
    NOTES = "prose, up to the next card"
    TOTAL = "nothing: it only gives a sum"


class Heading(NamedTuple):
    starts: Zone | Part
    label: str
    """Normalised, without spaces or numbers."""
    number: int | None = None
    misspelt: bool = False

    @property
    def names_a_place(self) -> bool:
        return isinstance(self.starts, Zone) or self.starts == Part.PILE

    @property
    def game(self) -> GameKey | None:
        """The game that the wording belongs to."""
        if self.starts != Zone.LEADER or self.label == "leader":
            return None
        return "movic" if self.label in ("partner", "パートナー") else "wizards"


_LABELS: dict[Zone | Part, str] = {
    Zone.MAIN: "deck main maindeck mainboard md mb decklist list library maindecklist "
    "mazo baraja hauptdeck "
    "デッキ メイン メインデッキ デッキリスト デッキレシピ",
    Zone.SIDE: "side sideboard sidedeck sb sideboarddeck reserve reserves reserva banquillo seitendeck bench board "
    "サイド サイドボード サイドデッキ",
    Zone.LEADER: "play inplay start starter starting startingcharacter startercharacter startcharacter startingchar "
    "startingwizard startingwitch startingwitchwizard startingwitchorwizard startingwizardwitch maincharacter sc "
    "witchwizard wizardwitch witchorwizard character leader commander partner パートナー",
    Zone.TOKEN: "mp mptoken",
    Part.PILE: "maybe maybeboard maybes considering wishlist token tokens extra extras extradeck hand discard "
    "discardpile graveyard exile removed cut cuts ideas sideboardideas sideboardoptions options acquire "
    "collection binder trades unused notplayed notplaying 候補",
    Part.NOTES: "note notes comments description strategy gameplan sideboardguide sideboardnotes sideboardplan "
    "sideboarding howtoplay howitplays howitworks playnotes tips results matchresults matchlog "
    "メモ 解説 回シ方 対戦結果",
    Part.TOTAL: "total totals decktotal totaldeck grandtotal subtotal totalcount count decksize sum "
    "合計 計 枚数 小計 総計 総数 総枚数 合計枚数 デッキ枚数 デッキ合計 以上 全 全部デ",
}
_STARTS = {label: starts for starts, labels in _LABELS.items() for label in labels.split()}
_GROUP = re.compile(
    r"(?:(?:(?:charms|potions|quidditch|transfiguration|comc|careofmagicalcreatures)(?=[a-z]+s$))?"
    r"(?:(?:lesson|spell|creature|item|character|adventure|location|event|other|magic|equipment|support|cost)s?"
    r"|match(?:es)?|misc|キャラクター|キャラ|マジック|魔法|呪文|スペル|アイテム|ロケーション|イベント|サポート"
    r"|ソノ他|ソレ以外|コスト(?:帯|以[上下])?)(?:and)?){1,4}"
)
_FILLER = re.compile(r"x?\d+(?:x|枚)?|\bcards?\b|カード")
_REGARDS = r"(?:ドウゾ|何卒|ゴ確認(?:ノホド|ヲ)?)? ?(?:ヨロシク|宜シク)?オ願イ(?:イタ|致)?シマス"
_NO_TOTAL = re.compile(rf"\d+ ?種類?|(?<=枚)(?:デス?|[ニト]ナリマス)?(?: ?{_REGARDS})?$")
"""Of `13種41枚です。よろしくお願いします`, only the 41 counts copies."""
_SUM = re.compile(r"[=(\[]?\s*[56]\d(?:/[56]0)?[)\]]?")
_OFTEN_MISSPELT = ("sideboard", "maindeck", "startingcharacter")
_EXTRAS = frozenset(("extra", "extras", "extradeck"))
_DOUBTFUL_PILES = _EXTRAS | {"options", "sideboardoptions", "hand", "token", "tokens"}
_ANY_NOTES = frozenset(("note", "notes", "comments", "メモ"))
_INTRODUCTION = re.compile(
    r"^(?:(?:here is|heres|here are|this is|and|plus|now|for|my|our|the|actual|final|current|full|updated) )+"
    r"| (?:is|are|below)$"
)
_SIDEBOARD_FOR = re.compile(r"(?:side ?(?:board|deck)?|sb) (?:vs|versus|against|for|v) .*")
_PURPOSE = re.compile(
    r"(?i)\b(remov|draw|ramp|heal|damage|burn|search|tutor|utilit|support|finish|win|threat|engine|core|combo|control"
    r"|discard|defen|offen|protect|interact|disrupt|recur|early|mid|late\b|cost|drop|power|lesson|spell|creature|item"
    r"|character|adventure|location|event|match|other|misc|rest\b|total)"
)
_VAGUE = re.compile(
    r"(?:the )?(?:others?|misc|miscellaneous|rest|remaining|ソノ他)(?: cards| stuff)?(?: x?\d+)?(?: cards)?"
)
_SPARES = re.compile(
    r"(?:\w+ )?(?:swaps?(?: ins?)?|subs|substitut\w+|alternat\w+|alts|spares?|backups?|replacements?|leftovers?"
    r"|入レ替エ)(?: cards| options| (?:vs|for|against) .*)?(?: \d+)?(?: cards)?"
)
_DETAILS = re.compile(
    r"(deck |built |created )?(player( name)?|author|by|pilot|event|tournament|date|notes?|record|result|place|placing"
    r"|placement|source|link|url|description|strategy|version|email|discord|hash|signature|signed|judge|store|venue)"
    r"|(プレイヤー|プレーヤー|選手|参加者?|会員|作成者|使用者|ハンドル|ニック|大会|店舗|受付|テーブル|電話)"
    r" ?(名|ネーム|番号|id|no)?|氏名|オ名前|フリガナ|hn|日付|日時|[開提作保][催出成存]日時?|会場|卓番号?|連絡先"
    r"|メール(アドレス)?|署名|戦績|成績|順位|一言|コメント|備考|メモ"
)
_REMARK = re.compile(r"(?<=\w)\s*\([^()]*\)")


@lru_cache(maxsize=4096)
def read_heading(text: str) -> Heading | None:
    """The heading that the text is, with any decoration, number or remark in brackets."""
    words = _NO_TOTAL.sub("", normalise(text.replace("(s)", "")))
    if " " in words:
        words = _INTRODUCTION.sub("", words)
    if len(words) > 60 or "?" in text:
        return None
    numbers = re.findall(r"\d+", words)
    number = int(numbers[0]) if numbers else None
    label = _FILLER.sub("", words).replace(" ", "")
    if not label:
        if re.search("card|枚", words):
            return Heading(Part.GROUP if number is None else Part.TOTAL, "cards", number)
        return None
    if label in _STARTS and not re.search(r"mp ?\d{3}", words):
        return Heading(_STARTS[label], label, number)
    if _GROUP.fullmatch(label):
        return Heading(Part.GROUP, label, number)
    if _is_glossed_as_sideboard(text):
        return Heading(Zone.SIDE, "sideboard", number)
    return None


def read_heading_line(text: str) -> Heading | None:
    """Like `read_heading`, with the forms that only a line of its own can take."""
    if heading := read_heading(text):
        return heading
    if "(" in text:  # Sideboard (for the finals)
        heading = read_heading(_REMARK.sub("", text))
        if heading and heading.starts in (Zone.MAIN, Zone.SIDE, Part.PILE):
            return heading
    if _SIDEBOARD_FOR.fullmatch(_INTRODUCTION.sub("", normalise(text))) and not re.search(r":.*\w|\?", text):
        return Heading(Zone.SIDE, "sideboard")
    sums = re.split(r"[,/|+]", text)  # Main: 60, Side: 15
    if _SUM.fullmatch(text) or (len(sums) > 1 and all(map(_is_a_sum, sums))):
        return Heading(Part.TOTAL, "total")
    label = _FILLER.sub("", normalise(text)).replace(" ", "")
    for word in _OFTEN_MISSPELT:
        if label[:1] == word[0] and abs(len(label) - len(word)) < 2 and typo_cost([label], [word]) <= 1:
            return Heading(_STARTS[word], word, misspelt=True)
    return None


def names_a_detail(label: str) -> bool:
    """Whether it is a form's label for something other than cards, such as `Player`."""
    return bool(_DETAILS.fullmatch(normalise(label)))


def names_a_purpose(text: str) -> bool:
    """Whether it is a usual heading for cards of the main deck, such as `Removal`."""
    return bool(_PURPOSE.search(text)) and not re.search(r"(?i)\b(vs|versus|against)\b", text)


def heads_a_guide(text: str) -> bool:
    """`How it plays` is bound to name the deck's cards, while `Notes` may amend them."""
    heading = read_heading(text)
    return heading is not None and heading.starts == Part.NOTES and heading.label not in _ANY_NOTES


def is_vague(text: str) -> bool:
    """`Other` may head the rest of the main deck, or a sideboard."""
    return bool(_VAGUE.fullmatch(normalise(text)))


def names_spare_cards(text: str) -> bool:
    """`Swaps` heads no part of the main deck, though it may be either a sideboard or a pile of ideas."""
    return bool(_SPARES.fullmatch(normalise(text)))


def is_surely_left_out(pile: str) -> bool:
    """`Maybe` is no part of a deck, while `Extras` may be its writer's word for the sideboard."""
    heading = read_heading_line(pile)
    return heading is not None and heading.starts == Part.PILE and heading.label not in _DOUBTFUL_PILES


def _is_glossed_as_sideboard(text: str) -> bool:
    """`Extra cards (sideboard)`: the brackets settle a heading that could mean either that or a pile."""
    own, bracket, gloss = text.partition("(")
    if not bracket or "(" in gloss:
        return False
    heading, meant = read_heading(own), read_heading(gloss)
    is_open = is_vague(own) or names_spare_cards(own) or (heading is not None and heading.label in _EXTRAS)
    return is_open and meant is not None and meant.starts == Zone.SIDE


def _is_a_sum(text: str) -> bool:
    heading = read_heading(text)
    return heading is not None and heading.number is not None
