"""Rules of thumb for the hand: which card can best be spared, and whether to lay it as MP."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.study import Study
from hpdeck.engine.movic.pilot.worth import GAME, MAIN_SLOTS, Worth
from hpdeck.engine.movic.state import Side

_TURNS_PLANNED: Final = 3


def _curve(worth: Worth, slot: float, bodies: list[Face], mp: int, slots: int) -> tuple[float, Sequence[Face]]:
    """The one or two Characters that add most to Main for that MP, with what they add. `slot` is what room costs."""
    traits, most = worth.traits, 0.0
    best: Sequence[Face] = ()
    for index, card in enumerate(bodies):
        if card.cost <= mp:
            gain = traits[card].main + traits[card].held - slot
            if gain > most:
                most, best = gain, (card,)
            for other in bodies[:index] if slots > 1 else ():
                if card.cost + other.cost <= mp and (both := gain + traits[other].main + traits[other].held) > most:
                    most, best = both, (card, other)
    return most, best


def missed(worth: Worth, study: Study, side: Side, mp: int) -> dict[Face, float]:
    """How much one copy of each hand card would be missed, if the next main phase has that much MP."""
    hand, weights = side.hand, worth.weights
    firsts = worth.held(side, hand)
    held = firsts.copy()
    bodies = [card for card in held if card.fights and card not in side.in_play]
    slot, slots, share = worth.slot(side), MAIN_SLOTS - len(side.main), 1.0
    for turn in range(_TURNS_PLANNED):
        for card in _curve(worth, slot, bodies, mp + turn + side.token * (not turn), slots)[1] if bodies else ():
            held[card] += share * (worth.traits[card].main - slot)
            bodies.remove(card)
            slots -= 1
        if slots <= 0 or not bodies:
            break
        share *= weights.next_play
    if study.has_goal:
        for card in study.wanted(side):
            if card in held:
                held[card] += GAME
    if len(held) < len(hand):
        for card, first in firsts.items():
            if hand.count(card) > 1:
                held[card] = first * weights.held_copy
    return held


def mp_gain(worth: Worth, study: Study, side: Side, card: Face) -> float:
    """What one more MP is worth to the rest of the hand, and to the cards that are yet to be drawn."""
    total, traits = side.mp_total, worth.traits
    if study.has_goal and study.mp_short(side):
        return GAME / 2
    gain = worth.mp(total + 1) - worth.mp(total) + worth.weights.mp_bias
    rest = list(side.hand)
    rest.remove(card)
    bodies = [other for other in dict.fromkeys(rest) if other.fights and other not in side.in_play]
    if bodies:
        mp, slot, slots = side.mp + side.token, worth.slot(side), MAIN_SLOTS - len(side.main)
        gain += _curve(worth, slot, bodies, mp + 1, slots)[0] - _curve(worth, slot, bodies, mp, slots)[0]
    beyond = [traits[other].main + traits[other].held for other in rest if other.cost > total + 1 - (not other.fights)]
    return gain + worth.weights.nearer * max(beyond) if beyond else gain
