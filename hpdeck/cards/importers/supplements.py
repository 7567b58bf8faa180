"""Tab-separated tables that add no card, only names and a further opinion on cards that other sources have."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from hpdeck.cards.importers.hpjson import CardRow, card_from
from hpdeck.cards.importers.identity import Register
from hpdeck.cards.model import Card
from hpdeck.errors import CardDataError

_LESSON_LETTERS = {
    "F": "Care of Magical Creatures",
    "C": "Charms",
    "P": "Potions",
    "Q": "Quidditch",
    "T": "Transfiguration",
}
_LACKEY_COST = re.compile(r"(\d+)([FCPQT])")
_LACKEY_POWER = re.compile(r"Provides (\d*)\[([FCPQT]+)\]")


def _table(text: str) -> Iterator[dict[str, str]]:
    return csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)


def read_lackey(text: str, known: dict[str, Card]) -> Iterator[tuple[str, Card]]:
    """The card table of the LackeyCCG plugin."""
    register = Register(known.values())
    for line in _table(text):
        card_id = register.identify_name(line["Name"])
        if card_id is None:
            raise CardDataError(f"the Lackey table has {line['Name']!r}, which no other source has")
        cost, power = _LACKEY_COST.fullmatch(line["Cost"]), _LACKEY_POWER.match(line["Text"])
        row = {
            "name": line["Name"],
            "setName": line["Set"],
            "number": "none",
            "subTypes": [*line["Type"].split(" - "), line["Unique"]],
            "cost": cost and cost[1],
            "lesson": cost and _LESSON_LETTERS[cost[2]],
            "dmgEachTurn": line["Damage"],
            "health": line["Health"],
            "provides": power and {"lesson": _LESSON_LETTERS[power[2][0]], "amount": power[1] or len(power[2])},
            "effect": line["Text"],
        }
        card = card_from(CardRow.model_validate(row), line["Set"])
        yield card_id, replace(card, lackey_name=line["Name"], lackey_id=line["ImageFile"], printings=())


def read_fan_names(text: str, known: dict[str, Card]) -> Iterator[tuple[str, Card]]:
    """The names that English-speaking players give to Movic cards, by number."""
    for line in _table(text):
        if card := known.get(line["number"]):
            yield card.id, replace(card, aliases=(line["name"],), printings=())


SUPPLEMENTS: dict[str, Callable[[str, dict[str, Card]], Iterator[tuple[str, Card]]]] = {
    "lackey": read_lackey,
    "fan names": read_fan_names,
}
