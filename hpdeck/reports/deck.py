"""Decks and their differences, for a terminal."""

from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import described
from hpdeck.reports.terminal import wrap


def reading_notes(deck: Deck) -> str:
    """What the reader corrected, assumed, left out or could not read."""
    notes = []
    for problem in deck.problems:
        place = described(deck.file) + (f":{problem.lines[0]}" if problem.lines else "")
        fix = f" {problem.fix}" if problem.severity == "error" else ""
        notes.append(wrap(f"{place}: {problem.severity}: {problem.message}{fix}", hanging="  "))
    return "\n".join(notes)
