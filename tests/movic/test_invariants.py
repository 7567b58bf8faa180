"""Seeded games between random legal decks, checked at every decision. Set HPDECK_RANDOM_GAMES for a longer run."""

import os
import random
from collections import Counter

import pytest

from hpdeck.engine.choices import MOVE
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.movic.rules.moves import Activate, Play
from hpdeck.engine.movic.terms import GONE
from hpdeck.engine.players import RandomPlayer
from hpdeck.engine.record import Ending
from hpdeck.engine.rulebook import Setup
from tests.movic.decks import RULES, random_deck

GAMES = int(os.environ.get("HPDECK_RANDOM_GAMES", "240"))
BATCHES = 4


class Auditor(Player):
    """Stands between the game and both players."""

    def __init__(self, game, players):
        self.game, self.players = game, players
        self.decks = [Counter(side.deck) for side in game.sides]

    def choose(self, driver, choice):
        self.audit(settled=choice.kind == MOVE)
        if self.game.narrator:
            assert len(set(map(str, choice.options))) == len(choice.options), choice.options
        index = self.players[choice.seat].choose(driver, choice)
        if choice.kind == MOVE:
            self.check_payment(choice.options[index])
        return index

    def check_payment(self, move):
        """Try the move, and look at the MP when it first asks something or else ends."""
        game, side = self.game, self.game.active
        if isinstance(move, Play):
            price, caster = side.price(move.card), move.caster
            assert not caster or (move.card.is_magic and caster.cost >= price and not caster.rested)
            owed = 0 if caster else price
        elif isinstance(move, Activate):
            owed = move.ability.cost.mp
        else:
            return
        saved, plugs, funds = game.save(), (game.answer, game.narrator), [side.mp + side.token]
        game.answer, game.narrator = lambda choice: funds.append(side.mp + side.token) or 0, None
        game.apply(move)
        assert funds[0] - [*funds, side.mp + side.token][1] == owed
        game.restore(saved)
        game.answer, game.narrator = plugs

    def audit(self, settled):
        for side, deck in zip(self.game.sides, self.decks, strict=True):
            cards = [*side.deck, *side.hand, *side.life, *side.discard, *side.mp_field]
            cards += [held.card for held in side.pieces() + side.tucked]
            assert Counter(cards + [side.resolving] * bool(side.resolving)) == deck
            assert len(side.main) <= 3
            assert len(side.support) <= 4
            assert 0 <= side.mp <= side.mp_total
            assert all(piece.card.fights for piece in side.main)
            assert all(item.host.zone is not GONE for item in side.equipment)
            assert len(side.deck_known_to) == len(side.deck)
            assert Counter(side.shown) <= Counter(side.hand)
            if settled:
                assert not (side.resolving or self.game.pending or self.game.duel)
                assert all(piece.dp > 0 for piece in side.main)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_card_is_lost_no_field_overfilled_and_no_cost_unpaid(batch):
    for seed in range(batch, GAMES, BATCHES):
        rng = random.Random(seed)
        table = RULES.table(Setup(random_deck(rng), random_deck(rng), max_turns=50))
        players = [
            table.pilot(seat, "quick") if rng.random() < 0.25 else RandomPlayer(rng.getrandbits(64)) for seat in (0, 1)
        ]
        game = table.deal(seed, rng.randrange(2))
        game.narrator = [].append if rng.random() < 0.2 else None
        auditor = Auditor(game, players)
        Driver(game, [auditor, auditor], seed).play()
        auditor.audit(settled=False)
        assert game.ending is Ending.WON, seed
