"""Promotional cards."""

from hpdeck.engine.wizards.nodes import Definition
from hpdeck.engine.wizards.vocabulary.amounts import Count
from hpdeck.engine.wizards.vocabulary.filters import NON_HEALING, Called
from hpdeck.engine.wizards.vocabulary.groups import discards
from hpdeck.engine.wizards.vocabulary.moving import ShuffleIn
from hpdeck.engine.wizards.vocabulary.picks import Pick

CARDS: dict[str, Definition] = {
    "House Points": ShuffleIn(Pick(Count(discards(Called("House Points"))) + 5, discards(NON_HEALING))),
}
