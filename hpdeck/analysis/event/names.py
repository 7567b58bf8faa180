"""What people and their files are called, and whether a name is enough to tell one player from all others."""

import re
import unicodedata
from functools import lru_cache

from hpdeck.cards.names import normalise

_LONGEST_NAME = 200
# What stands around a player's name in a file's, and all there is in a name that a program chose.
_FILLER = re.compile(
    r"(my|new|the|of|for|by|from|s|final|latest|last|updated?|fixed|corrected|revised|again|real|copy|kopie|copi[ea]|old"
    r"|v|ver|version|draft|deck|decks|main|decklist[ea]?|list[esa]?|untitled|export|download|message|attachment|file|paste"
    r"|pasted|clipboard|notes?|img|image|photo|scan|screenshot|book|sheet|mappe|classeur|libro|docs?|do[ck]ument\w*"
    r"|te[xk]s?t\w*|txt|neues?|nouveau|nuevo|nuovo|novo|nowy|sin|titulo|sans|titre|unbenannt|mazo|hp|hptcg|tcg|revival"
    r"|classic|movic|untap|lackey|tournament|event|submission|документ|デッキ\w*|リスト|無題\w*|新シイ\w*|新規\w*|ドキュメント|コピー|最終版?)"
)
_NOBODY = re.compile(
    r"(anon\w*|unknown|unnamed|none|nobody|null|no|n|a|na|not|given|name|your|here|test|guest|user|entry|tb[ad]|x+"
    r"|匿名\w*|名無シ\w*|ナシ|аноним\w*)"
)
_NOT_A_NAME_BY_ITSELF = {
    "mr",
    "mrs",
    "ms",
    "miss",
    "dr",
    "van",
    "von",
    "de",
    "der",
    "den",
    "del",
    "di",
    "da",
    "la",
    "le",
}
_SPECIMEN = re.compile(
    r"first ?(name)? last ?(name)?|(player|full) name|j(ohn|ane) doe|(test|new) player"
    r"|.*\banon[iy]m.*|(i )?(prefer|rather|would rather|do) not.*|(i )?dont .*|no discord|same as .*"
)
_DECOR = re.compile(r"\(\d{1,3}\)|\d{4}[-_.]?\d\d[-_.]?\d\d|\d\d?[-.]\d\d?[-.]\d{2,4}")
# A family and a given name, in the scripts that put no space between them.
_UNSPACED_FULL_NAME = re.compile(r"[一-鿿]{4,}|[一-鿿]{2,}[ァ-ー]{3,}|[가-힣]{3,}")


def player_key(name: str) -> str:
    """Blind to case and to what parts the words, but no more: taking two players for one would hide a list."""
    return " ".join(re.sub(r"(?<=\w)[_.-](?=\w)", " ", unicodedata.normalize("NFKC", name).casefold()).split())


def natural_order(name: str) -> list[tuple[int, str]]:
    """Sorts Player 2 before Player 10."""
    return [(len(part) if part.isdigit() else 0, part) for part in re.split(r"(\d+)", player_key(name))]


def name_words(name: str) -> list[str]:
    """`Player1Final (2)` is player, 1 and final."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|['’](?=s\b)", " ", _DECOR.sub(" ", name[:_LONGEST_NAME]))
    return re.findall(r"\d+|[^\d ]+", normalise(spaced))


@lru_cache(maxsize=1024)
def is_placeholder(name: str) -> bool:
    """`anonymous`, `n/a`, `message (1)`."""
    words = name_words(name)
    empty = all(word.isdigit() or _NOBODY.fullmatch(word) or _FILLER.fullmatch(word) for word in words)
    return empty or bool(_SPECIMEN.fullmatch(" ".join(words)))


def is_full_name(name: str) -> bool:
    """More than a surname, a first name with an initial, or a placeholder. A number makes a handle such as `owl99`."""
    plain = normalise(re.sub(r"\b[^\W\d]\.", " ", name))
    words = [word for word in re.findall(r"\d+|[^\d ]+", plain) if word not in _NOT_A_NAME_BY_ITSELF]
    return not is_placeholder(name) and (len(words) > 1 or bool(_UNSPACED_FULL_NAME.fullmatch(plain)))


def bare_names(name: str) -> list[list[str]]:
    """The words of the name, with ever more of the filler at its ends left off."""
    words = name_words(name)

    def droppable(outside: list[str]) -> bool:  # the nearest first: a number there is part of the name
        return not (outside and outside[0].isdigit()) and all(w.isdigit() or _FILLER.fullmatch(w) for w in outside)

    starts = [start for start in range(len(words)) if droppable(words[:start][::-1])]
    ends = [end for end in range(1, len(words) + 1) if droppable(words[end:])]
    return sorted((words[start:end] for start in starts for end in ends if start < end), key=len, reverse=True)


def bare_name(name: str) -> str:
    """`player 1` for `Player 1 FINAL`; empty for a placeholder."""
    return "" if is_placeholder(name) else " ".join(bare_names(name)[-1])


def may_be_one_person(one: str, other: str) -> bool:
    """Whether each word of the shorter name starts, or is started by, one of the other: `P. One` and `Player One`."""
    shorter, longer = sorted((bare_name(one).split(), bare_name(other).split()), key=len)

    def alike(word: str, twin: str) -> bool:
        return word == twin or (not word.isdigit() and (word.startswith(twin) or twin.startswith(word)))

    return bool(shorter) and all(any(alike(word, twin) for twin in longer) for word in shorter)
