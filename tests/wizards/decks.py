"""Decks and whole games for tests."""

import json
import random
from functools import cache

from hpdeck.cards.pool import bundled_pool
from hpdeck.engine.rulebook import Lineup, Setup, rulebook
from hpdeck.engine.wizards.terms import LESSON_TYPES, UNDER
from tests.wizards.scene import names_in

POOL, RULES = bundled_pool("wizards"), rulebook("wizards")
STARTERS = [card for card in POOL if "Character" in card.types and {"Witch", "Wizard"} & set(card.keywords)]
_OTHERS = [card for card in POOL if not card.is_basic_lesson]


def lineup(starter, cards):
    return Lineup(POOL[starter], tuple(POOL[name] for name in names_in(cards)))


def random_deck(rng: random.Random):
    """24 Lessons of two types, and up to 4 copies each of cards that they can pay for."""
    lessons = rng.sample(LESSON_TYPES, 2)
    fitting = [card for card in _OTHERS if card.lesson in lessons or (card.lesson is None and rng.random() < 0.4)]
    cards = [card for card in rng.sample(fitting, 36) for _ in range(rng.randint(1, card.copy_limit or 4))]
    return Lineup(rng.choice(STARTERS), (*[POOL[lesson] for lesson in lessons] * 12, *cards[:36]))


@cache
def real_decks(reference):
    """The published lists that are legal, by their model-labelled reading."""
    labels = json.loads((reference / "decks/wizards-expected.json").read_text("utf-8"))
    return [
        Lineup(POOL[label["leader"]], tuple(POOL[card] for card, count in label["main"].items() for _ in range(count)))
        for label in labels.values()
        if not label["errors"]
    ]


def goldfish(deck, seed=0, first=0, **setup):
    table = RULES.table(Setup(deck, **setup))
    return table.play([table.pilot(0, "quick")], seed, first)


def hidden_piles(game, seat):
    side = game.sides[seat]
    face_down = [piece for piece in side.cards if piece.zone == UNDER and piece.face_down]
    return [[piece.printed.id for piece in pile] for pile in (side.deck, side.hand, face_down)]
