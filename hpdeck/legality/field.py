"""The bundled decks that stand in for a format's opponents."""

from datetime import date

from hpdeck.decks.deck import Deck
from hpdeck.decks.examples import example_deck, example_files
from hpdeck.errors import UsageError
from hpdeck.legality.formats import FormatChoice, load_format
from hpdeck.legality.validation import validate

_ILLEGAL_ON_PURPOSE = "illegal"


def field_decks(format: FormatChoice, *, on: date | str | None = None) -> list[Deck]:
    """The bundled decks to test against in a format, all legal in it on the day (by default today).

    Those built for the format; or, under rules that they were not built for, every one of the game that is legal.
    """
    chosen = load_format(format)
    examples = [example_deck(name) for name in example_files() if name != _ILLEGAL_ON_PURPOSE]
    own = [deck for deck in examples if deck.format == chosen.name]
    legal = [deck for deck in examples if deck.game == chosen.game and validate(deck, format=chosen, on=on)]
    if not legal:
        raise UsageError(f"none of the bundled decks is legal in {chosen.label}: name opponents of your own")
    return own if own and all(deck in legal for deck in own) else legal
