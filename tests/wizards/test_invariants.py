"""Seeded games between random decks, checked at every decision. Set HPDECK_RANDOM_GAMES for a longer run."""

import os
import random
from collections import Counter

import pytest

from hpdeck.engine.choices import MOVE
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.players import RandomPlayer
from hpdeck.engine.record import Ending
from hpdeck.engine.rulebook import Setup
from hpdeck.engine.wizards.terms import DECK, DISCARD, HAND, PLAY, RESOLVING, TOTAL, UNDER
from tests.wizards.decks import RULES, random_deck, real_decks

GAMES = int(os.environ.get("HPDECK_RANDOM_GAMES", "200"))
BATCHES = 4


class Auditor(Player):
    """Sits in both seats, and checks the table before it lets the real player answer."""

    def __init__(self, game, players):
        self.game, self.players = game, players
        self.pieces = [piece for side in game.sides for piece in (*side.cards, side.starter)]

    def choose(self, driver, choice):
        self.check_zones(settled=choice.kind == MOVE)
        if choice.kind == MOVE:
            self.check_hooks()
            self.check_limits()
        self.check_totals()
        return self.players[choice.seat].choose(driver, choice)

    def check_zones(self, settled):
        listed = []
        for side in self.game.sides:
            for zone, pile in ((DECK, side.deck), (HAND, side.hand), (DISCARD, side.discard)):
                assert not [piece for piece in pile if piece.zone != zone or piece.owner is not side]
                listed += pile
            assert not [piece for piece in side.play if piece.zone != PLAY or piece.controller is not side]
            assert side.starter.zone == PLAY
            listed += side.play
        others = set(self.pieces).difference(listed)
        assert len(listed) + len(others) == len(self.pieces), "a card is in two places"
        assert {piece.zone for piece in others} <= ({UNDER} if settled else {UNDER, RESOLVING})
        for host in listed if settled else ():
            if host.under and host.zone == PLAY:
                assert all(piece.zone == UNDER and piece.host is host for piece in host.under)

    def check_totals(self):
        persons = []
        for side in self.game.sides:
            power = [0] * TOTAL
            for piece in side.play:
                persons += piece.face.persons
                for lesson, amount in piece.face.provides:
                    power[lesson] += amount
            assert side.power == [*power, sum(power)]
            assert Counter(side.creatures) == Counter(piece for piece in side.play if piece.face.is_creature)
            assert side.actions >= 0
        assert sorted(self.game.persons) == sorted(persons)

    def check_hooks(self):
        game = self.game
        in_play = [piece for side in game.sides for piece in side.play]
        filed = {hook for index in game.indexes for hooks in index.values() for hook in hooks}
        held = {hook for holder in (*in_play, *game.lasting) for hook in holder.hooks}
        assert held <= filed
        assert all(hook.context.source.printed.roaming for hook in filed - held)
        assert all(bool(piece.hooks) == bool(piece.face.standing) for piece in in_play)

    def check_limits(self):
        game = self.game
        traits = [piece.face.traits for side in game.sides for piece in side.play]
        assert sum("Location" in card for card in traits) <= 1
        assert sum("Match" in card for card in traits) <= 1
        assert not game.pending
        assert all(piece in game.tracked for side in game.sides for piece in side.play)
        assert all(side.deck for side in game.sides)


def play_audited(seed, deal):
    rng = random.Random(seed)
    table = RULES.table(Setup(deal(rng), deal(rng), errata=seed % 2 == 0, max_turns=200))
    players = [
        table.pilot(seat, "quick") if rng.random() < 0.3 else RandomPlayer(rng.getrandbits(64)) for seat in (0, 1)
    ]
    game = table.deal(seed, rng.randrange(2))
    game.narrator = [].append if rng.random() < 0.1 else None
    auditor = Auditor(game, players)
    try:
        Driver(game, (auditor, auditor), seed).play()
        auditor.check_zones(settled=False)
        assert game.ending is Ending.WON
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise


@pytest.mark.parametrize("batch", range(BATCHES))
def test_games_between_random_decks_keep_the_invariants_and_end(batch):
    for seed in range(batch, GAMES, BATCHES):
        play_audited(seed, random_deck)


def test_games_between_real_lists_keep_the_invariants_and_end(reference):
    for seed in range(GAMES // 5):
        play_audited(seed, lambda rng: rng.choice(real_decks(reference)))
