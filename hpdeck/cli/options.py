"""The arguments that several commands share, and opening the deck that they name."""

from typing import Annotated

import typer

from hpdeck.cli.output import note
from hpdeck.decks.deck import Deck
from hpdeck.decks.reading import load_deck
from hpdeck.legality.collection import Collection, load_collection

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
GameOption = Annotated[str | None, typer.Option("--game", metavar="GAME", help="wizards or movic. Default: both.")]
StrictOption = Annotated[bool, typer.Option("--strict", help="Count corrected typos and guessed zones as errors.")]
SeedOption = Annotated[int | None, typer.Option("--seed", metavar="N", help="Repeat the shuffles. Default: new ones.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace the deck file if it is in the way.")]
ReplaceOption = Annotated[bool, typer.Option("--force", help="Let a report replace a file of another kind.")]
CollectionOption = Annotated[
    str | None, typer.Option("--collection", metavar="FILE", help="The cards that you own, as a list of any kind.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_deck(
    path: str, *, leader: str | None = None, deck: str | None = None, format: str | None = None, on: str | None = None
) -> Deck:
    """For the commands that give no verdict, which must still own up to the reader's doubts."""
    opened = settled(load_deck(path, leader=leader, deck=deck), format, on)
    note_problems(opened)
    return opened


def settled(deck: Deck, format: str | None, on: str | None, host: Deck | None = None) -> Deck:
    """With ambiguous names taken as `validate` takes them. An opponent plays in its `host`'s format."""
    if not any(entry.candidates for entry in deck.entries) or (host and host.game != deck.game):
        return deck
    from hpdeck.legality.dates import parse_date
    from hpdeck.legality.doubts import with_names_settled
    from hpdeck.legality.formats import format_for

    return with_names_settled(deck, format_for(host or deck, format), parse_date(on))


def open_collection(path: str | None) -> Collection | None:
    """A line that could not be read would pass for a card that is not owned, so is told."""
    if path is None:
        return None
    collection = load_collection(path)
    note_problems(Deck("wizards", file=collection.file, problems=collection.problems))
    return collection


def note_problems(deck: Deck) -> None:
    """Tell the user what the reader corrected, assumed or could not read."""
    from hpdeck.reports.deck import reading_notes

    if deck.problems:
        note(reading_notes(deck))
