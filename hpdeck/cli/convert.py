"""`hpdeck convert`."""

from dataclasses import replace
from typing import Annotated

import typer

from hpdeck.cli.options import (
    DeckOption,
    DeckPath,
    ForceOption,
    FormatOption,
    LeaderOption,
    OnOption,
    note_problems,
)
from hpdeck.cli.output import note, show_file, warn
from hpdeck.cli.report_files import refuse_replacing
from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.decks.files import KIND_NAMES, kind_for_suffix
from hpdeck.decks.reading import load_deck
from hpdeck.decks.writing import convert_deck, save_deck
from hpdeck.errors import UsageError
from hpdeck.legality.formats import format_file
from hpdeck.legality.validation import validate
from hpdeck.reports.terminal import wrap
from hpdeck.reports.validation import verdict_line
from hpdeck.storage import same_file
from hpdeck.wording import counted, listed

_KINDS = listed(KIND_NAMES, "or")


def convert(
    path: DeckPath,
    kind: Annotated[
        str | None, typer.Option("--to", metavar="KIND", help=f"{_KINDS}. Default: by the ending of --output.")
    ] = None,
    output: Annotated[
        str, typer.Option("--output", "-o", metavar="FILE", help="Where to write. Default: standard output.")
    ] = "-",
    force: ForceOption = False,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
) -> None:
    """Write a deck for another program, and say what that loses.

    For Wizards decks: untap (untap.in), lackey (LackeyCCG), revelio and proxies (the proxy printer).

    For Movic decks: online-battle.

    For both: csv, markdown, and text and json, which also record the deck's name and --format.
    """
    if kind is None and kind_for_suffix(output) is None:
        raise UsageError(f"say what to write with --to: {_KINDS}")
    chosen = load_deck(path, leader=leader, deck=deck)
    validation = validate(chosen, format=format, on=on) if format or on else None
    chosen = chosen if validation is None else validation.deck
    if not force and STANDARD_INPUT not in (path, output) and same_file(path, output):
        raise UsageError(f"{output} is the input file: choose another name, or give --force to replace it")
    refuse_replacing(output, [format_file(format, chosen)])
    note_problems(chosen)
    deliver(replace(chosen, format=format or chosen.format), kind, output, overwrite=True)
    if validation is not None and not validation.legal:
        warn(f"the deck is {verdict_line(validation)}; `hpdeck validate` says why")


def deliver(deck: Deck, kind: str | None, path: str, *, overwrite: bool) -> None:
    """Write the deck to a file or to standard output, and warn of what is lost."""
    if path == STANDARD_INPUT:
        conversion = convert_deck(deck, kind or "text")
        show_file(conversion.text.encode())
    else:
        conversion = save_deck(deck, path, kind=kind, overwrite=overwrite)
        note(wrap(f"Wrote {path}: {counted(deck.size(), 'card')}, as {conversion.kind}.", hanging="  "))
    for loss in conversion.losses:
        warn(loss)
