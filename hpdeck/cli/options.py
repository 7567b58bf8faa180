"""The arguments that every command which reads a deck shares."""

from typing import Annotated

import typer

from hpdeck.cli.output import note
from hpdeck.decks.deck import Deck
from hpdeck.decks.reading import load_deck

DeckPath = Annotated[str, typer.Argument(metavar="PATH", help="A deck file of any kind, or - for standard input.")]
FormatOption = Annotated[
    str | None,
    typer.Option(
        "--format",
        metavar="FORMAT",
        help="classic, revival, movic or your own TOML file. Default: what the deck records, else revival or movic.",
    ),
]
OnOption = Annotated[str | None, typer.Option("--on", metavar="DATE", help="The day, as 2024-06-15. Default: today.")]
LeaderOption = Annotated[
    str | None,
    typer.Option("--starter", "--partner", metavar="CARD", help="The starting Character, or the Partner's number."),
]
DeckOption = Annotated[
    str | None, typer.Option("--deck", metavar="NAME", help="Which deck, by name or position, if the file has several.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_deck(path: str, *, leader: str | None = None, deck: str | None = None) -> Deck:
    return load_deck(path, leader=leader, deck=deck)


def note_problems(deck: Deck) -> None:
    """Tell the user what the reader corrected, assumed or could not read."""
    from hpdeck.reports.deck import reading_notes

    if deck.problems:
        note(reading_notes(deck))
