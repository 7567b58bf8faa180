"""`hpdeck validate`."""

from typing import Annotated

import typer

from hpdeck.cli.options import (
    CollectionOption,
    DeckOption,
    FormatOption,
    JsonOption,
    LeaderOption,
    OnOption,
    StrictOption,
    open_collection,
)
from hpdeck.cli.output import complain, show, show_json
from hpdeck.errors import HpdeckError
from hpdeck.legality.batch import validate_files
from hpdeck.legality.validation import Validation
from hpdeck.reports.render import to_json, to_text
from hpdeck.reports.validation import summing_up


def validate(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH", help="Deck files of any kind, folders, or - for standard input.")
    ],
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    strict: StrictOption = False,
    collection: CollectionOption = None,
    json: JsonOption = False,
) -> None:
    """Say whether each deck is legal, why not, and how to fix it.

    Exits with 0 when all are legal, 1 when one is illegal or unverified, and 2 when a file cannot be read.
    """
    validations: list[Validation] = []
    unreadable = 0
    owned = open_collection(collection)
    for result in validate_files(
        paths, format=format, on=on, strict=strict, leader=leader, deck=deck, collection=owned
    ):
        if isinstance(result, HpdeckError):
            complain(str(result))
            unreadable += 1
            continue
        if not json:
            show(("\n" if validations else "") + to_text(result))
        validations.append(result)
    if json and validations:
        show_json(to_json(validations))
    elif validations and len(validations) + unreadable > 1:
        show(f"\n{summing_up(validations, unreadable)}")
    raise typer.Exit(2 if unreadable else 0 if all(validation.legal for validation in validations) else 1)
