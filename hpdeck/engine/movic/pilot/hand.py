"""Looking after the hand: which cards the next turns need, which can go, and whether to keep it at all."""

import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter

from hpdeck.cards.games import MOVIC
from hpdeck.engine.movic.abilities.selectors import Cards
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.sight import MovicView, declares
from hpdeck.engine.movic.pilot.worth import hand_worth
from hpdeck.engine.movic.state import Side
from hpdeck.engine.movic.terms import HASTE, MAIN, MAIN_PHASE, SLOTS, SPARES_PARTNERS

_TURNS_PLANNED = 3
_OPENING_TURNS = 5
_SAMPLE_HANDS = 400
_MULLIGAN_MARGIN = 0.5
_AMPLE_MP = 7
_SMALL_HAND = 3
_JUNK = 1.5
_WAITING = 0.75
"""What each turn that a card must wait for its MP leaves of its worth."""
_SPARE_COPY = 0.4
_ON_CURVE = 3

Priced = tuple[int, float, Face]
"""A Character's price, its worth and itself."""
Discounts = tuple[tuple[Cards, int], ...]
_PRICE, _WORTH = itemgetter(0), itemgetter(1)


def curve(characters: list[Priced], mp: int, token: int, slots: int, turns: int) -> dict[Face, int]:
    """In how many turns each Character would be played, as MP grows by 1 a turn: most bodies first, then the best."""
    waiting = sorted(characters, key=_PRICE)
    plan: dict[Face, int] = {}
    for turn in range(turns):
        budget = mp + turn
        while waiting and waiting[0][0] <= budget + token:
            cheapest = waiting[0]
            if slots > 1 and len(waiting) > 1 and cheapest[0] + waiting[1][0] <= budget + token:
                picked = cheapest
            else:
                picked = max([entry for entry in waiting if entry[0] <= budget] or [cheapest], key=_WORTH)
            waiting.remove(picked)
            plan[picked[2]] = turn
            budget -= picked[0]
            if budget < 0:
                token = 0
            slots -= 1
            if slots <= 0:
                break
    return plan


def _apply_discounts(characters: list[Priced], discounts: Discounts) -> None:
    """Spend each discount that is still to come on the cheapest Character that it fits."""
    for cards, amount in discounts:
        fitting = min([entry for entry in characters if cards.fits(entry[2])], key=_PRICE, default=None)
        if fitting:
            characters.remove(fitting)
            characters.append((fitting[0] - amount, fitting[1], fitting[2]))


def _discounts(side: Side) -> Discounts:
    return tuple([ability.profile.discount for ability in declares(side, MAIN_PHASE) if ability.profile.discount])


def _is_body(card: Face, opposed: bool) -> bool:
    return card.fights and (opposed or SPARES_PARTNERS not in card.keywords)


def _opening_score(hand: Sequence[Face], token: int, discounts: Discounts, opposed: bool) -> int:
    """The attacks that the hand's first three Characters could make in the opening turns."""
    characters = [
        (card.cost, hand_worth(card, opposed), card) for card in dict.fromkeys(hand) if _is_body(card, opposed)
    ]
    icons = len([card for card in hand if card.mp])
    _apply_discounts(characters, discounts)
    plan = curve(characters, 1, token, SLOTS[MAIN], min(icons, _OPENING_TURNS - 1))
    return sum(_OPENING_TURNS - 1 - turn + (HASTE in card.keywords) for card, turn in list(plan.items())[: SLOTS[MAIN]])


@lru_cache(maxsize=64)
def _average_opening(decklist: tuple[Face, ...], token: int, discounts: Discounts, opposed: bool) -> float:
    deal, size = random.Random(0).sample, min(MOVIC.opening_hand, len(decklist))
    return (
        sum(_opening_score(deal(decklist, size), token, discounts, opposed) for _ in range(_SAMPLE_HANDS))
        / _SAMPLE_HANDS
    )


def wants_mulligan(view: MovicView) -> bool:
    """A mulligan costs no card, so it is right for any hand that is clearly slower than this deck's average."""
    token, opposed = int(view.me.game.active is not view.me), not view.opponent.is_goldfish
    discounts = _discounts(view.me)
    score = _opening_score(view.hand, token, discounts, opposed)
    return score < _average_opening(view.decklist, token, discounts, opposed) - _MULLIGAN_MARGIN


def _least_needed(view: MovicView, cards: Sequence[Face]) -> tuple[Face, dict[Face, float]]:
    """The one of these cards that the next turns can best spare, and how much a copy of each hand card is missed."""
    me, opposed = view.me, not view.opponent.is_goldfish
    mp = me.mp_total + 1
    in_main = [piece.card for piece in me.main]
    returnable = [piece.card for piece in me.support if piece.card.fights] if me.support else ()
    missed: dict[Face, float] = {}
    characters: list[Priced] = []
    spare = set()
    for card in view.hand:
        if card in missed:
            spare.add(card)
            continue
        price, worth = 0 if card in returnable else me.price(card), hand_worth(card, opposed)
        missed[card] = worth * _WAITING ** (price - mp - 1) if price > mp + 1 else worth
        if card in in_main:
            spare.add(card)
        elif card.fights and _is_body(card, opposed):
            characters.append((price, worth, card))
    for card in spare:
        missed[card] *= _SPARE_COPY
    least = min(cards, key=missed.__getitem__)
    if least.fights and least not in spare:
        _apply_discounts(characters, _discounts(me))
        for card, turn in curve(characters, mp, me.token, SLOTS[MAIN] - len(in_main), _TURNS_PLANNED).items():
            if card not in spare:
                missed[card] += _ON_CURVE * (_TURNS_PLANNED - turn)
        least = min(cards, key=missed.__getitem__)
    return least, missed


def card_to_discard(view: MovicView, cards: Sequence[Face]) -> Face:
    return _least_needed(view, cards)[0]


def card_for_mp(view: MovicView, cards: Iterable[Face]) -> Face | None:
    """The card that is missed least, unless the hand is running out and more MP would pay for nothing."""
    me, hand = view.me, view.hand
    mp, icons = me.mp_total, [card for card in cards if card.mp]
    if not icons:
        return None
    card, missed = _least_needed(view, icons)
    if len(hand) > _AMPLE_MP or (mp < _AMPLE_MP and (len(hand) > _SMALL_HAND or missed[card] < _JUNK)):
        return card
    kept = list(hand)
    kept.remove(card)
    # MP is laid for a card that it brings within reach, but a far-off card is not worth a play now.
    reach = mp + (1 if me.price(card) <= mp and card not in me.in_play else _TURNS_PLANNED)
    prices = [price for other in kept if missed[other] >= _JUNK and (price := me.price(other)) <= reach]
    return card if sum(prices) > mp and (mp < _AMPLE_MP or max(prices) > mp) else None
