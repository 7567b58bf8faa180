"""What we know better than the sources, from each game's `corrections.toml`."""

import hashlib
from functools import cache
from typing import Any, Literal

from pydantic import ConfigDict, Field

from hpdeck.cards.importers.source import Table
from hpdeck.cards.model import CUT_OFF, Card, GameKey
from hpdeck.cards.plain import from_plain, to_plain
from hpdeck.cards.pool import bundled_toml


class CardCorrection(Table):
    """The reason, and beside it the card's fields to replace."""

    model_config = ConfigDict(extra="allow")

    why: str


class TextFault(Table):
    """One faulty version of a card's rules text. It is known by a digest, as we hold no printed text."""

    card: str
    fault: Literal["wrong", "cut off"]
    digest: str


class Corrections(Table):
    names: dict[str, str] = Field({})
    """A source's card name -> ours."""
    terms: dict[str, tuple[str, ...]] = Field({})
    """A source's type, keyword or tag -> ours."""
    aliases: dict[str, tuple[str, ...]] = Field({})
    """Our name -> other names in use."""
    persons: dict[str, tuple[str, ...]] = Field({})
    """A person -> the ids of that person's cards."""
    errata_keywords: dict[str, tuple[str, ...]] = Field({})
    """An id -> keywords that are not printed on the card."""
    numbers: dict[str, dict[str, str]] = Field({})
    """A set's code -> a card -> its number there, where the sources give another's."""
    cards: dict[str, CardCorrection] = Field({})
    text_faults: tuple[TextFault, ...] = ()

    def our_terms(self, terms: list[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ours for term in terms for ours in self.terms.get(term, (term,))))

    def apply(self, card: Card) -> Card:
        facts: dict[str, Any] = to_plain(card)
        facts["aliases"] = tuple(dict.fromkeys([*card.aliases, *self.aliases.get(card.name, ())]))
        if persons := [person for person, ids in self.persons.items() if card.id in ids]:
            facts["persons"] = persons
        if errata := self.errata_keywords.get(card.id):
            facts |= {"keywords": [word for word in card.keywords if word not in errata], "errata_keywords": errata}
            facts["source_notes"] = [note for note in card.source_notes if not note.startswith("keywords")]
        if correction := self.cards.get(card.id):
            replaced = correction.model_extra or {}
            notes = [note for note in facts["source_notes"] if note.partition(":")[0] not in replaced]
            facts |= replaced | {"source_notes": [*notes, correction.why]}
        return from_plain(type(card), to_plain(facts))

    def vetted_rules(self, card_id: str, rules: str) -> str:
        """Drop text known to belong to another card, and mark text known to be cut off."""
        for known in self.text_faults:
            if known.card == card_id and known.digest == text_digest(rules):
                return "" if known.fault == "wrong" else rules + CUT_OFF
        return rules


def text_digest(text: str) -> str:
    return hashlib.sha256("".join(filter(str.isalnum, text)).encode()).hexdigest()[:12]


@cache
def corrections_for(game: GameKey) -> Corrections:
    return Corrections.model_validate(bundled_toml(game, "corrections"))
