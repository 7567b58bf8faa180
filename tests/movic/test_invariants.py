"""Seeded games between random legal decks, checked at every decision. Set HPDECK_RANDOM_GAMES for a longer run."""

import os
import random
from collections import Counter

import pytest

from hpdeck.engine.choices import RandomPlayer
from hpdeck.engine.movic.actions import Activate, Play
from hpdeck.engine.movic.game import Game
from hpdeck.engine.movic.rulebook import seat_for
from hpdeck.engine.movic.terms import GONE, Kind
from hpdeck.engine.movic.turn import play_game
from hpdeck.engine.record import Ending
from tests.movic.decks import RULES, random_deck

GAMES = int(os.environ.get("HPDECK_RANDOM_GAMES", "240"))
BATCHES = 4


class AuditedGame(Game):
    def __init__(self, seats, *arguments):
        super().__init__(seats, *arguments)
        self.decks = [Counter(seat.deck) for seat in seats]
        self.owed = 0

    def ask(self, seat, kind, prompt, options, source=None, hint=None):
        assert self.owed == 0
        if len(options) > 1:
            self.audit(settled=kind == Kind.MAIN)
            if self.narrator:
                assert len(set(map(str, options))) == len(options), options
        picked = super().ask(seat, kind, prompt, options, source, hint)
        if isinstance(picked, Play):
            price, caster = self.board.sides[seat].price(picked.card), picked.caster
            assert not caster or (picked.card.is_magic and caster.cost >= price and not caster.rested)
            self.owed = 0 if caster else price
        elif isinstance(picked, Activate):
            self.owed = picked.ability.cost.mp
        return picked

    def pay(self, side, amount):
        funds = side.mp + side.token
        super().pay(side, amount)
        assert amount == self.owed == funds - side.mp - side.token
        self.owed = 0

    def audit(self, settled):
        for side, piles, deck in zip(self.board.sides, self.piles, self.decks, strict=True):
            cards = piles.deck + piles.hand + piles.life + side.discard + side.mp_field
            cards += [piece.card for piece in side.pieces()]
            cards += [card for tucked in piles.tucked.values() for card in tucked]
            assert Counter(cards + [side.resolving] * bool(side.resolving)) == deck
            assert len(side.main) <= 3
            assert len(side.support) <= 4
            assert 0 <= side.mp <= side.mp_total
            assert all(piece.card.fights for piece in side.main)
            assert all(item.host.zone is not GONE for item in side.equipment)
            assert side.top_of_deck is None or side.top_of_deck is piles.deck[-1]
            if settled:
                assert not (side.resolving or self.pending or self.board.duel)
                assert all(piece.dp > 0 for piece in side.main)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_card_is_lost_no_field_overfilled_and_no_cost_unpaid(batch):
    for seed in range(batch, GAMES, BATCHES):
        rng = random.Random(seed)
        seats = [seat_for(random_deck(rng), name) for name in "AB"]
        players = [RULES.pilot() if rng.random() < 0.25 else RandomPlayer(rng.random()) for _ in seats]
        narrator = [].append if rng.random() < 0.2 else None
        game = AuditedGame(seats, players, seed, rng.randrange(2), narrator)
        record = play_game(game, max_turns=50)
        game.audit(settled=False)
        assert record.ending is Ending.WON, seed
