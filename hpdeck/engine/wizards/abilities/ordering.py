"""Whether the order of two triggered effects can matter, and which a good player usually takes first."""

from __future__ import annotations

from typing import Final

from hpdeck.engine.wizards.abilities.copying import Encore, UseAgain
from hpdeck.engine.wizards.abilities.damage import Damage, DiscardUntil, Divide, Take, Wound
from hpdeck.engine.wizards.abilities.filters import ITSELF
from hpdeck.engine.wizards.abilities.groups import THAT, THIS, Top, Under, Zone
from hpdeck.engine.wizards.abilities.measures import PowerOf
from hpdeck.engine.wizards.abilities.movement import Arrange, Draw, DrawUntil, Move, Play, PutInPlay, Transfer
from hpdeck.engine.wizards.abilities.optional import May, Opponent
from hpdeck.engine.wizards.abilities.resources import GainActions
from hpdeck.engine.wizards.nodes import Effect, Footprint, Grant, Node
from hpdeck.engine.wizards.terms import (
    ANYONE,
    CARD_TYPES,
    DECK,
    DISCARD,
    EVERY_TYPE,
    HAND,
    INTO_DECK,
    OPPONENT,
    PLAY,
    UNDER,
    YOU,
    Who,
)

# Besides the zones, two things of a player's can be changed.
_MEANS: Final = "Actions and costs"
_PRESENCE: Final = "whether a card stays in play long enough to act"
_PLACES: Final = (DECK, HAND, PLAY, DISCARD, UNDER, _MEANS, _PRESENCE)
_SIDE_BITS: Final = len(_PLACES) * len(CARD_TYPES)
_EVERYTHING: Final = (1 << 2 * _SIDE_BITS) - 1

# What comes first, all else being equal.
_GRANTS, _PLAIN, _FILLS_HAND, _DRAWS, _SPENDS_HAND, _HURTS = range(6)


def _bits(place: str, who: Who, types: frozenset[str] = EVERY_TYPE) -> int:
    """One bit for each card type in one place of one player's."""
    kinds = sum(1 << index for index, kind in enumerate(CARD_TYPES) if kind in types)
    yours = kinds << _PLACES.index(place) * len(CARD_TYPES)
    return yours if who == YOU else yours << _SIDE_BITS | (yours if who == ANYONE else 0)


def _across(bits: int) -> int:
    """The same places, as the other player sees them."""
    return (bits >> _SIDE_BITS | bits << _SIDE_BITS) & _EVERYTHING


def footprint(effect: Effect, source_types: frozenset[str], seat: int, needs_source: bool) -> Footprint:
    """For an effect of a seat's card. With `needs_source`, it is lost if the card has left play."""
    reads, changes = _touches(effect, source_types)
    if needs_source:
        reads |= _bits(_PRESENCE, ANYONE, source_types)
    if seat:
        reads, changes = _across(reads), _across(changes)
    return Footprint(reads, changes, _rank(effect))


def _touches(node: Node, own: frozenset[str]) -> tuple[int, int]:
    if isinstance(node, Grant):
        return 0, 0 if node.waits else _bits(_MEANS, ANYONE)
    reads, changes = _reads(node), _changes(node, own)
    for child in node.children():
        more_reads, more_changes = _touches(child, own)
        reads, changes = reads | more_reads, changes | more_changes
    return (_across(reads), _across(changes)) if isinstance(node, Opponent) else (reads, changes)


def _reads(node: Node) -> int:
    # A search finds its card wherever it lies, and one known card is not chosen from among others.
    if isinstance(node, Zone) and node.zone != DECK and node.only is not ITSELF and node.only is not THAT:
        return _bits(node.zone, node.who, node.only.types)
    if isinstance(node, Top):
        return _bits(DECK, node.who)
    if isinstance(node, Under):
        return _bits(UNDER, YOU)
    if isinstance(node, PowerOf):
        return _bits(PLAY, node.who)
    return _bits(_MEANS, YOU) | _bits(PLAY, YOU) if isinstance(node, Play) else 0


def _changes(node: Node, own: frozenset[str]) -> int:
    if isinstance(node, UseAgain | Encore | Play):
        return _EVERYTHING
    if isinstance(node, Transfer):
        return _moved(node, own)
    if isinstance(node, Draw):
        return _bits(HAND, YOU) | _bits(DECK, YOU)
    if isinstance(node, Damage | DiscardUntil):
        lost = _bits(DISCARD, YOU) | _bits(DECK, YOU)
        return lost if isinstance(node, Take | DiscardUntil) else _across(lost)
    if isinstance(node, Wound | Divide):
        creatures = frozenset(("Creature",))
        return _bits(PLAY, ANYONE, creatures) | _bits(_PRESENCE, ANYONE, creatures)
    if isinstance(node, Arrange):
        return _bits(DECK, node.cards.who)
    return _bits(_MEANS, YOU) if isinstance(node, GainActions) else 0


def _moved(move: Transfer, own: frozenset[str]) -> int:
    to = DECK if move.to in INTO_DECK else move.to
    if move.cards is THIS:
        return _bits(PLAY, YOU, own) | _bits(to, YOU, own)
    changes = 0
    for zone in move.cards.walk():
        if isinstance(zone, Zone):
            types = own if zone.only is ITSELF else zone.only.types
            changes |= _bits(zone.zone, zone.who, types) | _bits(to, zone.who, types)
            if zone.zone == PLAY:
                changes |= _bits(_PRESENCE, zone.who, types)
    return changes or _bits(to, move.cards.who) | _bits(DECK, move.cards.who)


def _rank(effect: Effect) -> int:
    nodes = _own_nodes(effect)
    losses = [node for node in nodes if isinstance(node, Move) and node.cards.zones == (PLAY,)]
    compulsory = not isinstance(effect, May)
    if any(isinstance(node, Take) for node in nodes) or (compulsory and any(m.cards.who != OPPONENT for m in losses)):
        return _HURTS
    if any(isinstance(node, DrawUntil) for node in nodes):
        return _FILLS_HAND
    if any(isinstance(node, Move | PutInPlay | Play) and HAND in node.cards.zones for node in nodes):
        return _SPENDS_HAND
    if any(isinstance(node, Draw) for node in nodes):
        return _DRAWS
    return _GRANTS if any(isinstance(node, Grant | GainActions) for node in nodes) else _PLAIN


def _own_nodes(node: Node) -> list[Node]:
    """What the player does now, and not their opponent or a lasting effect later."""
    if isinstance(node, Opponent | Grant):
        return [node]
    return [node, *(part for child in node.children() for part in _own_nodes(child))]
