"""Promotional cards."""

from hpdeck.engine.wizards import abilities as a

CARDS: dict[str, a.Definition] = {
    "House Points": a.ShuffleIn(a.Pick(a.Count(a.discards(a.Called("House Points"))) + 5, a.discards(a.NON_HEALING))),
}
