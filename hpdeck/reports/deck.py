"""Decks and their differences, for a terminal and as JSON."""

from collections.abc import Sequence
from itertools import groupby

from hpdeck.cards.games import game_of
from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.diff import Change
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.identify import card_reader
from hpdeck.reports.terminal import columns, wrap

_NAME_COLUMNS = 38


def reading_notes(deck: Deck) -> str:
    """What the reader corrected, assumed, left out or could not read."""
    notes = []
    for problem in deck.problems:
        place = deck.place(problem.lines[0] if problem.lines else None)
        fix = f" {problem.fix}" if problem.severity == "error" else ""
        notes.append(wrap(f"{place}: {problem.severity}: {problem.message}{fix}", hanging="  "))
    return "\n".join(notes)


def listing(deck: Deck) -> str:
    """Each zone, with the main deck grouped by type."""
    reader = card_reader(deck.game)
    width = min(_NAME_COLUMNS, max((columns(_shown(entry)) for entry in deck.entries), default=0))
    blocks = [wrap(deck.name)] if deck.name else []
    for zone in Zone:
        lines = [reader.heading(zone) + (f" ({deck.size(zone)})" if zone in (Zone.MAIN, Zone.SIDE) else "")]
        for group, entries in deck.grouped(zone).items():
            if zone == Zone.MAIN:
                lines.append(f"  {group} ({sum(entry.count for entry in entries)})")
            for entry in entries:
                name = _shown(entry)
                padding = " " * (width - columns(name))
                lines.append(wrap(f"{name}{padding}  {_facts(entry.card)}", f"{entry.count:>6} ", " " * 9))
        if len(lines) > 1 or zone == Zone.MAIN:
            blocks.append("\n".join(lines))
    return "\n\n".join([*blocks, f"Fingerprint: {fingerprint(deck)}"])


def _shown(entry: Entry) -> str:
    """As a file would have it, but in the user's language."""
    if entry.card is None:
        return entry.text
    return card_reader(entry.card.game).spell(entry).replace(entry.card.name, entry.card.shown_name)


def _facts(card: Card | None) -> str:
    if card is None:
        return "(not identified)"
    facts = [] if card.cost is None else [f"cost {card.cost}"]
    return ", ".join(facts + game_of(card).figures(card))


def entries_as_json(deck: Deck) -> list[dict[str, object]]:
    return [
        {"zone": zone, "count": entry.count, "id": entry.card and entry.card.id, "name": entry.name}
        | {"printing": entry.printing}
        for zone in Zone
        for entry in deck.merged(zone)
    ]


def changes_by_zone(changes: Sequence[Change], deck: Deck) -> str:
    reader = card_reader(deck.game)
    lines = []
    for zone, found in groupby(changes, lambda change: change.zone):
        lines += [reader.heading(zone), *map(change_text, found)]
    return "\n".join(lines) or "No difference in any zone."


def change_text(change: Change) -> str:
    counts = f" ({change.before} → {change.after})" if change.before and change.after else ""
    name = change.card.label if change.card else f"{change.name} (not identified)"
    return wrap(name + counts, f"{change.after - change.before:>+5} ", " " * 8)


def change_json(change: Change) -> dict[str, object]:
    card = {"zone": change.zone, "id": change.card and change.card.id, "name": change.name}
    return {**card, "before": change.before, "after": change.after}
