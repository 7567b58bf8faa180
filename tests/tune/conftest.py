"""An engine whose games are sums, so that the best list is known."""

import random

import pytest

from hpdeck.engine.rulebook import Table, rulebook
from tests.runs.scripted import game

SEEN = 15
SLOWEST = 25


class Sums:
    """A game is worth the sum of the first cards dealt, and what the whole list is worth. Cards are given by id."""

    def __init__(self):
        self.worths = {}
        self.list_worth = lambda counts: 0
        self.luck = 0
        """The most that chance adds, differently for each list."""
        self.games = []
        """The effort, seed, first seat and setup of each."""
        self.stop_after = None


class SumTable(Table):
    def __init__(self, sums, setup):
        self.sums, self.setup = sums, setup
        self.cards = [card.id for card in setup.deck.cards]

    def deal(self, seed, first=0, hand=()):
        raise NotImplementedError

    def pilot(self, seat, effort="normal", goal=None):
        return effort

    def play(self, players, seed, first=0, narrator=None, viewer=None, hand=()):
        sums = self.sums
        if len(sums.games) == sums.stop_after:
            raise KeyboardInterrupt
        sums.games.append((players[0], seed, first, self.setup))
        chance = random.Random(seed)
        worth = sum(sums.worths.get(card, 0) for card in chance.sample(self.cards, SEEN))
        worth += sums.list_worth(self.cards.count)
        if sums.luck:
            worth += random.Random(f"{seed}{self.cards}").randint(0, sums.luck)
        if self.setup.opponent:
            return game(10, winner=0 if worth > chance.uniform(-2, 4) else 1)
        return game(max(1, min(SLOWEST, round(15 - worth))))


@pytest.fixture
def sums(monkeypatch):
    engine = Sums()
    for key in ("wizards", "movic"):
        monkeypatch.setattr(type(rulebook(key)), "table", lambda _, setup: SumTable(engine, setup))
    return engine
