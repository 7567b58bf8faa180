"""One card from what several sources say about it, field by field."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hpdeck.cards.model import Card, PLink, Power, Printing
from hpdeck.wording import listed

GAME_FACTS = (
    *("types", "keywords", "cost", "copy_limit"),
    *("lesson", "damage", "health", "provides", "fetches"),
    *("ap", "dp", "mp", "magic", "plinks"),
)
"""The fields that bear on legality and play, in either game."""

# Each is taken from the first row that has it, since a twin's or a variant's would lead to another picture.
_REFERENCES = ("image", "lackey_name", "lackey_id", "persons")


class Opinion(NamedTuple):
    source: str
    dated: str
    """Year and month."""
    card: Card


def reconcile(opinions: Sequence[Opinion]) -> Card:
    """The first opinion gives the id and name; every other spelling becomes an alias."""
    first = opinions[0].card
    facts: dict[str, Any] = {"printed": None}
    notes = []
    for name in GAME_FACTS:
        if hasattr(first, name):
            facts[name], note = _vote(name, [(opinion, getattr(opinion.card, name)) for opinion in opinions])
            notes.append(note)
    for name in _REFERENCES:
        if hasattr(first, name):
            facts[name] = next(filter(None, (getattr(each.card, name) for each in opinions)), getattr(first, name))
    printings = []
    for place in dict.fromkeys(printing.place for opinion in opinions for printing in opinion.card.printings):
        views = [(opinion, each) for opinion in opinions for each in opinion.card.printings if each.place == place]
        rarity, note = _vote("rarity", [(opinion, each.rarity) for opinion, each in views])
        artists, _ = _vote("artists", [(opinion, each.artists) for opinion, each in views])
        printings.append(Printing(set=place[0], number=place[1], rarity=rarity, artists=artists))
        # Many rares also came with a premium finish, which one source gives as the rarity.
        notes.append(None if any("Premium" in each.rarity for _, each in views) else note)
    names = dict.fromkeys(name for opinion in opinions for name in (opinion.card.name, *opinion.card.aliases))
    return replace(
        first,
        aliases=tuple(name for name in names if name != first.name),
        printings=tuple(printings),
        source_notes=tuple(dict.fromkeys(filter(None, notes))),
        **facts,
    )


def _vote(field: str, values: Sequence[tuple[Opinion, Any]]) -> tuple[Any, str | None]:
    """A value beats a blank, then two sources beat one, then the newer wins. The note tells of any dispute."""
    camps: dict[object, dict[str, Any]] = {}
    for opinion, value in sorted(values, key=lambda pair: pair[0].dated):
        camps.setdefault(comparable(value), {}).setdefault(opinion.source, value)
    dates = {opinion.source: opinion.dated for opinion, _ in values}
    ranked = sorted(
        ((list(camp.values())[-1], list(camp)) for camp in camps.values()),
        key=lambda camp: (not is_blank(camp[0]), len(camp[1]), dates[camp[1][-1]]),
        reverse=True,
    )
    told = [f"{worded(value)} ({listed(sources)})" for value, sources in ranked]
    return ranked[0][0], f"{field}: took {told[0]} over {listed(told[1:])}" if len(ranked) > 1 else None


def is_blank(value: object) -> bool:
    return value in (None, (), "")


def comparable(value: object) -> object:
    """Sources list keywords in any order."""
    return frozenset(value) if isinstance(value, tuple) else value


def worded(value: object) -> str:
    if is_blank(value):
        return "none"
    if isinstance(value, tuple):
        return "/".join(map(worded, value))
    if isinstance(value, Power):
        return f"{value.amount} {value.lesson}"
    return value.value if isinstance(value, PLink) else str(value)
