"""What changed between two lists."""

from dataclasses import dataclass

from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck, Zone
from hpdeck.errors import UsageError


@dataclass(frozen=True)
class Change:
    zone: Zone
    card: Card | None
    name: str
    """The card's name, or the text of an unidentified one."""
    before: int
    after: int


def diff_decks(old: Deck, new: Deck) -> list[Change]:
    """The cards whose counts differ, zone by zone, removals first. Spelling, order and printings do not count."""
    if old.game != new.game and old.entries and new.entries:
        raise UsageError(f"cannot compare a {old.game} deck with a {new.game} deck")
    changes = []
    for zone in Zone:
        before, after = ({entry.key: entry for entry in deck.merged(zone, by_printing=False)} for deck in (old, new))
        found = [
            Change(zone, entry.card, entry.name, *(side[key].count if key in side else 0 for side in (before, after)))
            for key, entry in (before | after).items()
        ]
        different = [change for change in found if change.before != change.after]
        changes += sorted(different, key=lambda change: (change.after > change.before, change.name))
    return changes
