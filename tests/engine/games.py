"""What the tests of the shared interface need to know of each game."""

from collections.abc import Callable
from typing import NamedTuple

from hpdeck.engine.rulebook import Setup, rulebook
from tests.movic import decks as movic
from tests.wizards import decks as wizards


class Subject(NamedTuple):
    key: str
    random_deck: Callable
    """From a `random.Random`, a Lineup."""
    piles: Callable
    """From a game and a seat, that seat's deck, hand and other hidden piles, each as a list of card ids."""

    def table(self, rng, opposed=True):
        return rulebook(self.key).table(Setup(self.random_deck(rng), self.random_deck(rng) if opposed else None))


SUBJECTS = [
    Subject("movic", movic.random_deck, movic.hidden_piles),
    Subject("wizards", wizards.random_deck, wizards.hidden_piles),
]
