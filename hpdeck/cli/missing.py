"""`hpdeck missing`."""

from typing import Annotated

import typer

from hpdeck.analysis.advice import missing as analysis
from hpdeck.cli.convert import deliver
from hpdeck.cli.options import (
    DeckOption,
    ForceOption,
    FormatOption,
    JsonOption,
    LeaderOption,
    OnOption,
    note_problems,
    open_collection,
)
from hpdeck.cli.output import show_result, warn
from hpdeck.cli.report_files import refuse_replacing
from hpdeck.decks.encoding import STANDARD_INPUT, described
from hpdeck.decks.reading import load_deck, load_decks
from hpdeck.errors import UsageError
from hpdeck.legality.batch import deck_files
from hpdeck.legality.formats import format_file
from hpdeck.legality.validation import validate
from hpdeck.reports.validation import verdict_line
from hpdeck.storage import same_file


def missing(
    paths: Annotated[list[str], typer.Argument(metavar="PATH", help="Deck files of any kind, or folders of them.")],
    collection: Annotated[
        str, typer.Option("--collection", metavar="FILE", help="The cards that you own, as a list of any kind.")
    ],
    together: Annotated[bool, typer.Option("--together", help="The decks must all be built at once.")] = False,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="Write the missing cards as a list.")
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option("--to", metavar="KIND", help="The kind of list, as in `convert`: proxies for the proxy printer."),
    ] = None,
    force: ForceOption = False,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    json: JsonOption = False,
) -> None:
    """List the cards that you still need for a deck, or for several.

    \b
      hpdeck missing my.txt --collection owned.csv
      hpdeck missing decks/ --collection owned.csv --together
      hpdeck missing my.txt --collection owned.csv --to proxies -o print.txt

    Leaders and sideboards count. Basic Lessons are always at hand.
    """
    to_screen = output == STANDARD_INPUT or (kind and not output)
    if json and to_screen:
        raise UsageError("--json and the list cannot share standard output: give the list a file with --output")
    files = [file for path in paths for file in deck_files(path) if file == path or not same_file(file, collection)]
    decks = [
        each
        for file in files
        for each in (load_decks(file, leader=leader) if deck is None else [load_deck(file, leader=leader, deck=deck)])
    ]
    for each in decks:
        note_problems(each)
        if (format or on) and not (validation := validate(each, format=format, on=on)).legal:
            warn(f"{described(each.file)} is {verdict_line(validation)}; `hpdeck validate` says why")
    result = analysis.missing(*decks, collection=open_collection(collection) or collection, together=together)
    if output or kind:
        refuse_replacing(output or STANDARD_INPUT, [*files, collection, format_file(format)])
        deliver(result.as_deck(), kind, output or STANDARD_INPUT, overwrite=force)
    if not to_screen:
        show_result(result, json)
