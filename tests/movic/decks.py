"""Decks and whole games for tests."""

import json
import random

from hpdeck.engine.rulebook import Lineup, Setup, rulebook
from tests.movic.scenario import POOL

RULES = rulebook("movic")
PARTNERS = [card for card in POOL if "Partner" in card.types]
PLAYABLE = [card for card in POOL if card.cost is not None]


def lineup(partner, copies):
    return Lineup(POOL[partner], tuple(POOL[card] for card, count in copies.items() for _ in range(count)))


def random_deck(rng: random.Random):
    cards = [card for card in rng.sample(PLAYABLE, 50) for _ in range(rng.randint(1, 4))]
    return Lineup(rng.choice(PARTNERS), tuple(cards[:50]))


def real_decks(reference):
    saved = json.loads((reference / "decks/movic/online-battle-backup.json").read_text("utf-8"))
    return [Lineup(POOL[deck["partnerId"]], tuple(POOL[card] for card in deck["cardIds"])) for deck in saved]


def goldfish(deck, seed=0, first=0, narrator=None, viewer=None, **setup):
    table = RULES.table(Setup(deck, **setup))
    return table.play([table.pilot(0, "quick")], seed, first, narrator, viewer)


def pilots(table, effort="quick"):
    return [table.pilot(seat, effort) for seat in (0, 1)]


def hidden_piles(game, seat):
    side = game.sides[seat]
    piles = side.deck, side.hand, side.life, [tucked.card for tucked in side.tucked]
    return [[card.id for card in pile] for pile in piles]
