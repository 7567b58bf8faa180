"""Seeded sample hands."""

import random
from dataclasses import dataclass

from hpdeck.analysis.draws.pile import DrawPile, check_turn, seed_or_fresh
from hpdeck.cards.model import Card, GameKey
from hpdeck.decks.deck import Deck
from hpdeck.errors import UsageError
from hpdeck.limits import MAX_SAMPLE_HANDS

Dealt = Card | str
"""A card, or what was typed for one that is unknown."""


@dataclass(frozen=True)
class Hand:
    cards: tuple[Dealt, ...]
    resources: int
    """How many of them are Lessons, or have an MP icon."""
    draws: tuple[Dealt, ...]
    """What is drawn on turns 1, 2 and so on."""


@dataclass(frozen=True)
class SampleHands:
    game: GameKey
    seed: int
    hands: tuple[Hand, ...]
    warnings: tuple[str, ...]


def sample_hands(deck: Deck, *, seed: int | None = None, hands: int = 3, turns: int = 3) -> SampleHands:
    """Opening hands, each from a fresh shuffle, with the draws of the first `turns` turns."""
    if not 1 <= hands <= MAX_SAMPLE_HANDS:
        raise UsageError(f"the number of hands must be from 1 to {MAX_SAMPLE_HANDS:,}, and is {hands}")
    check_turn(turns)
    pile = DrawPile(deck)
    seen = pile.seen_by(turns)
    seed = seed_or_fresh(seed)
    cards: list[Dealt] = [*(card for card, copies in pile.copies.items() for _ in range(copies)), *pile.unknown]
    sample = []
    for index in range(hands):
        dealt = random.Random(f"{seed}:{index}").sample(cards, len(cards))
        opening = dealt[: pile.opening]
        resources = sum(isinstance(card, Card) and pile.game.is_resource(card) for card in opening)
        sample.append(Hand(tuple(opening), resources, tuple(dealt[pile.opening : seen])))
    return SampleHands(deck.game, seed, tuple(sample), tuple(pile.warnings()))
