"""Joining a card's facts to its definition, and summing the result up in words and figures."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from hpdeck.cards.model import WizardsCard
from hpdeck.engine.rulebook import CardText, load_definitions
from hpdeck.engine.wizards.abilities.filters import ANY
from hpdeck.engine.wizards.abilities.groups import Zone
from hpdeck.engine.wizards.abilities.movement import Move
from hpdeck.engine.wizards.abilities.playing import OnPlay, Unmodelled
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.nodes import Ability, Definition, Effect, PlayRule
from hpdeck.engine.wizards.notices import misjudgement
from hpdeck.engine.wizards.profile import Ledger, Profile
from hpdeck.engine.wizards.terms import PLAY
from hpdeck.engine.wizards.voice import READER, sentences

_UNDEFINED = Unmodelled("it is newer than hpdeck's definitions, so it plays with its cost, stats and Power alone")
_STARTER = "Starting Character"
_GLOSSARY = {
    _STARTER: "It never leaves play, so it is left out wherever cards are taken from play.",
    "Unique": "While it is in play, nobody may play another copy, nor a Character's other cards.",
    "Adventure": "Takes 2 Actions, one per player. It hinders the opponent until they solve it and take the reward.",
    "Match": "Only one can be in play. The first player to meet its goal takes the prize.",
    "Location": "Only one can be in play. A new one discards the old.",
}


@cache
def _definitions() -> dict[str, Definition]:
    return load_definitions("wizards")


def build_face(card: WizardsCard, definition: Definition, errata: bool = False) -> Face:
    face = Face(card, errata)
    parts = definition if isinstance(definition, tuple) else (definition,)
    lines: list[Ability] = []
    for _, run in groupby(parts, key=lambda part: isinstance(part, Effect)):
        together = list(run)
        effects = [part for part in together if isinstance(part, Effect)]
        lines += [OnPlay(*effects)] if effects else [part for part in together if isinstance(part, Ability)]
    face.lines = tuple(lines)
    for line in lines:
        line.imprint(face)
    face.refresh()
    return face


@cache
def face_of(card: WizardsCard, errata: bool = False) -> Face:
    return build_face(card, _definitions().get(card.id, _UNDEFINED), errata)


class Yield(NamedTuple):
    line: Ability
    profile: Profile

    @property
    def on_play(self) -> bool:
        return isinstance(self.line, PlayRule)


@cache
def yields(face: Face, opposed: bool) -> tuple[Yield, ...]:
    """The card's profile: what each of its lines typically yields."""
    profiles = [Profile(opposed) for _ in face.lines]
    for line, profile in zip(face.lines, profiles, strict=True):
        line.add_to(Ledger(profile))
    return tuple(map(Yield, face.lines, profiles))


def _could_move_a_starter(face: Face) -> bool:
    moved = [node.cards for line in face.lines for node in line.walk() if isinstance(node, Move)]
    zones = [node for cards in moved for node in cards.walk() if isinstance(node, Zone) and node.zone == PLAY]
    return any(zone.only is ANY or "Character" in zone.only.text(READER) for zone in zones)


def describe(face: Face) -> CardText:
    lines = [sentences([part]) for line in face.lines for part in line.text(READER).split("\n")]
    undersold, oversold = misjudgement(face)
    words = face.traits | {_STARTER} if _could_move_a_starter(face) else face.traits
    return CardText(
        text="\n".join(filter(None, lines)),
        missing=face.missing,
        needs_opponent=undersold,
        flattered=oversold,
        glossary=tuple((word, meaning) for word, meaning in _GLOSSARY.items() if word in words),
    )
