"""From a card's facts and its definition to what the engine plays."""

from functools import cache, lru_cache
from typing import Final

from hpdeck.cards.games import MOVIC
from hpdeck.cards.model import Card, MovicCard
from hpdeck.engine.movic.abilities.kinds import Definition
from hpdeck.engine.movic.card import BLANK, BLANK_PARTNER, Face
from hpdeck.engine.movic.state import Deck
from hpdeck.engine.rulebook import Lineup, load_definitions

GOLDFISH_DECK: Final = Deck(BLANK_PARTNER, (BLANK,) * MOVIC.deck_size)


@cache
def definitions() -> dict[str, Definition]:
    return load_definitions("movic")


@lru_cache(maxsize=4096)
def face_of(card: Card, partner: Face | None = None) -> Face:
    """The card as it plays under that Partner or, with none, as the Partner."""
    assert isinstance(card, MovicCard)
    # An illegal deck may be led by any card, but only a Partner's abilities work from there.
    works = partner is not None or "Partner" in card.types
    return Face(card, definitions().get(card.id, ()) if works else (), partner)


def deck_of(lineup: Lineup) -> Deck:
    partner = face_of(lineup.leader)
    # The rules tell copies of a number by their being the same Face, which a cache shared by threads cannot promise.
    faces = {card.id: face_of(card, partner) for card in lineup.cards}
    return Deck(partner, [faces[card.id] for card in lineup.cards])
