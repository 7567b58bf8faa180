"""What the heading of a column asks for, in the languages in which the games are played.

Each question is a tuple of patterns, the surest first. They match normalised text: no capitals or accents, katakana
for hiragana, and no number at the end, since Microsoft Forms numbers a repeated title.
"""

import re
from functools import lru_cache

from hpdeck.cards.names import normalise

Question = tuple[str, ...]

_LONGEST_HEADING = 500
_POLITE = (
    r"\b(what|whats|is|are|please|enter|type|the|your|you|required|optional|"
    r"dein|ihr|tu|su|ton|votre|seu|tuo|je|uw|de|del|du|do|des)\b|入力シテクダサイ|必須|ヲ|^[オゴ](?=[名氏])"
)
_PERSON = r"(player|participant|entrant|competitor|spieler|teilnehmer|jugador|joueur|giocatore|jogador|speler|gracz)s?"
_NAME = r"(names?|nombre|nom|nome|naam|namn|navn|nimi|jmeno|nev|имя)"
_WHOLE = r"(full|real|legal|first and last|completo|complet|vollstandiger|voller|volledige|vor und nach)"
_FAMILY = r"(surname|apellidos?|prenom|cognome|sobrenome|vorname)"

NAME = (
    rf"^({_PERSON} ?({_WHOLE} )?{_NAME}?|{_NAME} (of )?{_PERSON}|{_WHOLE} ?{_NAME}|{_NAME} {_WHOLE})$"
    rf"|^({_NAME} (and|y|et|e|und) {_FAMILY}|{_FAMILY} (et|e|und) (nach)?{_NAME}|imie i nazwisko|фио|игрок)$"
    r"|^(プレイヤー(名|ネーム)?|氏名|参加者名?|選手名|姓名|玩家(名称|姓名)?)$",
    rf"^({_NAME}( first( and)? last)?|名前|名字|이름)$",
)
FIRST_NAME = (r"^(player )?(first|given|fore) ?names?$|^(vorname|prenom|voornaam|fornamn|fornavn|etunimi|imie|名)$",)
LAST_NAME = (
    r"^(player )?(last|family|sur|second) ?names?$|^(nachname|familienname|apellidos?|nom famille|cognome|sobrenome"
    r"|achternaam|efternamn|etternavn|sukunimi|nazwisko|фамилия|姓|苗字)$",
)
HANDLE = (r"\b(user ?name|user|handle|discord|untap|usuario|benutzername|pseudo|membership)\b|ユーザー|会員",)
PERHAPS_A_NAME = (rf"\b({_NAME}|{_PERSON}|who|nickname|nick|tag)\b|ネーム|名前|プレイヤー",)
NOT_THE_PLAYER = (
    r"\b(deck|card|event|team|character|starter|partner|tournament|store|shop|club|house|city|country|parent|guardian"
    r"|emergency|friend|opponent|organi[sz]er|judge|mazo|baraja|mazzo)(s|name)?\b|デッキ|チーム|店|保護者",
)
ADDRESS = (r"\b(e ?)?mail\b|メール|correo|courriel",)

LIST = (r"\bdeck ?lists?\b|デッキリスト|レシピ", r"\b(list|main ?deck|cards|paste)\b|リスト", r"\bdeck\b|デッキ")
PART_OF_A_LIST = (
    r"^((lesson|spell|creature|item|character|adventure|location|event)s?|match(es)?)( cards)?$|\b(continued|part)\b",
)
DECK_NAME = (
    rf"\bdeck ?s? ?(name|title|type)\b|archetype|\b({_NAME}|title) (of |for )?(deck|mazo|baraja|mazzo)s?\b"
    r"|デッキ(名|タイプ)",
)
SIDEBOARD = (
    r"\b(side ?(board|deck|cards)\w*|sb|s b|banquillo|reserv[ea]|riserva|саидборд)\b|^side$|サイド|备牌|備牌|사이드",
    r"\bside\b",
)
STARTER = (
    r"^(start(ing|er)? ?(character|char|witch or wizard|wizard|charakter)?|partner|leader|character)( card| name)?$"
    r"|パートナー",
    r"\b(starter|starting|partner|leader|character|witch|wizard)\b",
)
BESIDE_THE_DECK = (
    r"favou?rit|lieblings|prefer|好キ|推シ|\b(borrow\w*|lend|loan|prox(y|ies)|trade|wish\w*|maybe\w*|prizes?)\b",
)
REMARKS = (
    r"comm?ent|komment|remar|bemerk|\b(notes?|notas?|anything|questions?|changes?|feedback)\b|備考|コメント|連絡",
)

EDITED = (r"\b(last )?(modified|edited|updated)\b|最終変更|更新日",)
TIME = (
    r"\b(completion|end|finish) (time|date)\b|完了時刻|fertigstellung|hora finalizacion|heure fin\b",
    r"\b(time ?stamp|submitted|submission (date|time)|submit date|received|marca temporal|zeitstempel|horodateur"
    r"|carimbo|tijdstempel|cronologiche|sygnatura czasowa|tidsstampel|отметка времени)\b"
    r"|タイムスタンプ|日時|时间戳|타임스탬프",
    r"^(date|time|date and time|date time|sent|when|created( at| on)?|date created|entry date)$",
)
NOT_THE_TIME = (
    r"birth|\bdob\b|geburt|nacimiento|naissance|生年|prefer|arriv|availab|\b(event|slot|\w*phone|tel|mobile)\b",
)

COUNT = (r"^(count|qty|quantity|copies|amount|枚数)$",)
PLACE = (r"^(final )?(place|placing|placement|rank|ranking|position|pos|standing|finish|platz|rang|puesto|順位)$",)
RECORD = (r"^(match )?(record|w l( [dt])?|戦績)$", r"^(match )?(points|pts|score|punkte|puntos|勝チ?点)$")


@lru_cache(maxsize=4096)
def _words(heading: str) -> str:
    words = re.sub(_POLITE, " ", normalise(heading[:_LONGEST_HEADING]))
    return " ".join(words.split()).rstrip("0123456789 ")


def fit(heading: str, question: Question) -> int:
    """Higher for a surer pattern, and 0 when the heading is about something else."""
    words = _words(heading)
    return next((len(question) - rank for rank, pattern in enumerate(question) if re.search(pattern, words)), 0)


def surely_asks(heading: str, question: Question) -> bool:
    return fit(heading, question) == len(question)
