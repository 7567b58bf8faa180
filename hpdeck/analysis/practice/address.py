"""Addressing the engines' words to the player in seat 0. The engines speak of both seats by name, for any reader."""

import re
from collections.abc import Sequence

_IRREGULAR = {"is": "are", "has": "have", "goes": "go", "does": "do"}
_STARTS_SENTENCE = re.compile(r"(?:^\s*|[.:?] )$")
_PREDICATE = r"(?P<aside> \([^)]*\))? (?P<verb>[a-z]+s)\b(?:(?P<link> \w+ and )(?P<also>[a-z]+s)\b)?"


class Address:
    """`Player 1 draws` becomes `You draw`."""

    def __init__(self, seats: Sequence[str]) -> None:
        own, other = map(re.escape, seats)
        self._own = re.compile(rf"\b{own}\b(?:(?P<owns>'s)|{_PREDICATE})?")
        self._other = re.compile(rf"\b{other}\b")

    def __call__(self, text: str) -> str:
        return self._other.sub("Opponent", self._own.sub(_as_you, text))


def _as_you(found: re.Match[str]) -> str:
    you = "You" if _STARTS_SENTENCE.search(found.string, 0, found.start()) else "you"
    if found["owns"]:
        return f"{you}r"
    if not found["verb"]:
        return you
    second = ""
    if found["also"]:  # a second verb only after a passive, as in "is hit and flips"
        second = found["link"] + (_plain(found["also"]) if found["verb"] == "is" else found["also"])
    return f"{you}{found['aside'] or ''} {_plain(found['verb'])}{second}"


def _plain(verb: str) -> str:
    return _IRREGULAR.get(verb) or re.sub(r"(?<=ss|ch|sh)es$|s$", "", verb)
