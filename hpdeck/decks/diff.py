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


class Diff(list[Change]):
    """The changes, with the two decks that they lie between."""

    before: Deck
    after: Deck


def diff_decks(before: Deck, after: Deck) -> Diff:
    """The cards whose counts differ, zone by zone, removals first. Spelling, order and printings do not count."""
    if before.game != after.game and before.entries and after.entries:
        raise UsageError(f"cannot compare a {before.game} deck with a {after.game} deck")
    changes = Diff()
    changes.before, changes.after = before, after
    for zone in Zone:
        old, new = ({entry.key: entry for entry in deck.merged(zone, by_printing=False)} for deck in (before, after))
        found = [
            Change(zone, entry.card, entry.name, *(side[key].count if key in side else 0 for side in (old, new)))
            for key, entry in (old | new).items()
        ]
        different = [change for change in found if change.before != change.after]
        changes += sorted(different, key=lambda change: (change.after > change.before, change.name))
    return changes
