"""What the pilot learns of its deck before any game. It depends on the list alone."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from hpdeck.cards.games import MOVIC
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.weights import Weights
from hpdeck.engine.movic.pilot.worth import MAIN_SLOTS, Worth
from hpdeck.engine.movic.state import Deck, Side
from hpdeck.engine.rulebook import Goal

_OPENING_TURNS: Final = 4
_SAMPLE_HANDS: Final = 100
_TURNS_PER_CARD: Final = 0.15
"""For each card of the deck, the turns that it takes to find one of a few copies."""


def _cost(card: Face) -> int:
    return card.cost


class Study:
    def __init__(self, deck: Deck, worth: Worth, goal: Goal | None) -> None:
        self._deck, self._worth = deck, worth
        ability = worth.traits[deck.partner].once_per_game
        self._discount = ability.profile.discount if ability else None
        self._average_openings: dict[int, float] = {}
        wanted = [[card for card in dict.fromkeys(deck.cards) if card.id in ids] for ids in goal.cards] if goal else []
        self._goal_cards = [cards for cards in wanted if cards]
        self._goal_mp = goal.resources if goal else 0
        self.has_goal = bool(self._goal_cards or self._goal_mp)

    def opening(self, hand: Sequence[Face], token: int) -> float:
        """The worth of the Characters that a hand puts into Main, summed over the opening turns."""
        traits, racing = self._worth.traits, self._worth.racing
        bodies = [card for card in dict.fromkeys(hand) if (traits[card].runs if racing else card.fights)]
        bodies.sort(key=_cost)
        prices = [card.cost for card in bodies]
        if self._discount:
            cards, amount = self._discount
            for index, card in enumerate(bodies):
                if cards.fits(card):
                    prices[index] -= amount
                    break
        icons = len([card for card in hand if card.mp])
        total, turn, left = 0.0, 1, min(1, icons)
        for index in range(min(len(bodies), MAIN_SLOTS)):
            while prices[index] > left + token and turn <= _OPENING_TURNS:
                turn += 1
                left = min(turn, icons)
            if prices[index] > left:
                token = 0
            left = max(0, left - prices[index])
            if turn <= _OPENING_TURNS:
                total += traits[bodies[index]].main * (_OPENING_TURNS + 1 - turn + traits[bodies[index]].haste)
        return total

    def wants_mulligan(self, side: Side) -> bool:
        """A mulligan costs no card, so it is right for any hand that is slower than this deck's average."""
        if self._goal_cards:
            return not any(card in side.hand for cards in self._goal_cards for card in cards)
        token, weights = int(side is not side.game.active), self._worth.weights
        if token not in self._average_openings:
            partner, cards = self._deck.partner, self._deck.cards
            self._average_openings[token] = _average_opening(partner, cards, weights, self._worth.racing, token)
        share = weights.race_mulligan if self._worth.racing else weights.mulligan
        return self.opening(side.hand, token) < share * self._average_openings[token]

    def goals_left(self, side: Side) -> list[list[Face]]:
        """For each part of the goal that has yet to be played, the cards that would do."""
        return [cards for cards in self._goal_cards if not any(card in side.played for card in cards)]

    def mp_short(self, side: Side) -> int:
        """The MP that the goal still asks for, itself or to pay for the cheapest of its cards."""
        needed = [
            min(map(side.price, [one for one in cards if one in side.hand] or cards)) for cards in self.goals_left(side)
        ]
        return max(0, max([self._goal_mp, *needed]) - side.mp_total - side.token)

    def turns_to_goal(self, side: Side) -> float:
        """Roughly how far off the goal is. A card that has yet to be drawn comes sooner from a smaller deck."""
        left = self.goals_left(side)
        missing = len([cards for cards in left if not any(card in side.hand for card in cards)])
        return len(left) + self.mp_short(side) + missing * len(side.deck) * _TURNS_PER_CARD

    def pursues_goal(self, side: Side) -> bool:
        return self.has_goal and bool(self.goals_left(side) or self.mp_short(side))

    def wanted(self, side: Side) -> list[Face]:
        """The cards whose playing would advance the goal."""
        return [card for cards in self.goals_left(side) for card in cards] if self.has_goal else []


@lru_cache(maxsize=64)
def _average_opening(partner: Face, cards: tuple[Face, ...], weights: Weights, racing: bool, token: int) -> float:
    """Kept from one batch of games to the next, each of which seats a new pilot."""
    study = Study(Deck(partner, cards), Worth(weights, (partner, *cards), racing), None)
    deal, size = random.Random(0).sample, min(MOVIC.opening_hand, len(cards))
    return sum([study.opening(deal(cards, size), token) for _ in range(_SAMPLE_HANDS)], 0.0) / _SAMPLE_HANDS
