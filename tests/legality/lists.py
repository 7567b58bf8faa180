"""Small lists that are legal but for what a test puts in them."""

from hpdeck.decks.reading import parse_deck
from hpdeck.legality.validation import validate

DAY = "2024-11-15"
MOVIC_DAY = "2026-05-15"
MOVIC_FILLER = [f"01-{number:03}" for number in (9, 10, 13, 15, 19, 24, 26, 27, 28, 32, 33, 34, 35, 40)]


def _copies(lines):
    return sum(int(line.split()[0]) for line in lines)


def wizards(*lines, starter="Hermione Granger", side=(), size=60):
    """The lines start at line 4, and Charms Lessons fill the deck up to `size`."""
    text = ["Starter:", f"1 {starter}"] if starter else ["", ""]
    text += ["Deck:", *lines, f"{size - _copies(lines)} Charms"]
    return "\n".join([*text, *(["Sideboard:", *side] if side else [])]) + "\n"


def movic(*lines, partner="Pt003", size=50, after=()):
    """The lines start at line 4, and cards without a P-Link fill the deck up to `size`."""
    fours, rest = divmod(size - _copies(lines), 4)
    filler = [f"{count} {number}" for count, number in zip([4] * fours + [rest], MOVIC_FILLER, strict=False) if count]
    text = ["Partner:", f"1 {partner}"] if partner else ["", ""]
    return "\n".join([*text, "Deck:", *lines, *filler, *after]) + "\n"


def check(text, format=None, on=None, **options):
    deck = parse_deck(text)
    return validate(deck, format=format, on=on or (MOVIC_DAY if deck.game == "movic" else DAY), **options)


def errors(text, format=None, on=None, **options):
    return [problem.code for problem in check(text, format, on, **options).errors]


def warnings(text, format=None, on=None):
    return [problem.code for problem in check(text, format, on).warnings]
