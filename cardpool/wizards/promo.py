"""Promotional cards."""

from hpdeck.engine.wizards.vocabulary import NON_HEALING, Called, Count, Definition, Pick, ShuffleIn, discards

CARDS: dict[str, Definition] = {
    "House Points": ShuffleIn(Pick(Count(discards(Called("House Points"))) + 5, discards(NON_HEALING))),
}
