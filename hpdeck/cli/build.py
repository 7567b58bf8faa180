"""`hpdeck new`, `add`, `remove`, `show` and `diff`."""

from typing import Annotated

import typer

from hpdeck.cli import output
from hpdeck.cli.convert import deliver
from hpdeck.cli.options import (
    DeckOption,
    DeckPath,
    ForceOption,
    FormatOption,
    JsonOption,
    LeaderOption,
    OnOption,
    note_problems,
)
from hpdeck.cli.report_files import refuse_replacing
from hpdeck.decks.deck import Deck
from hpdeck.decks.diff import diff_decks
from hpdeck.decks.editing import Edit, edit_file
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.decks.examples import example_files
from hpdeck.decks.reading import load_deck, load_decks, position_of
from hpdeck.errors import FormatError, UsageError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import format_file, format_for, load_format
from hpdeck.legality.new_deck import names_a_partner, new_deck
from hpdeck.reports import changes as report
from hpdeck.reports.terminal import wrap
from hpdeck.wording import listed

Cards = Annotated[
    list[str] | None,
    typer.Argument(metavar="CARD", help='Such as "4 Forest Troll" or "2 01-003". Find cards with `hpdeck search`.'),
]
SideOption = Annotated[bool, typer.Option("--side", "--sideboard", help="In the sideboard, not the main deck.")]
CountOption = Annotated[
    int | None, typer.Option("--count", "-n", metavar="N", help="Copies of each card that has no count.")
]
_EXAMPLES = f"Start from a bundled example: {listed(example_files(), 'or')}."


def new(
    path: Annotated[str, typer.Argument(metavar="PATH", help="The file to create. Default: standard output.")] = "-",
    example: Annotated[str | None, typer.Option("--from", metavar="EXAMPLE", help=_EXAMPLES)] = None,
    format: Annotated[
        str | None, typer.Option("--format", metavar="FORMAT", help="classic, revival (the default) or movic.")
    ] = None,
    game: Annotated[str | None, typer.Option(metavar="GAME", help="wizards or movic; --format implies it.")] = None,
    starter: Annotated[str | None, typer.Option(metavar="CARD", help="The starting Character.")] = None,
    partner: Annotated[
        str | None, typer.Option(metavar="CARD", help="The Partner's number, or its name in either language.")
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="The deck's name.")] = None,
    kind: Annotated[
        str | None, typer.Option("--to", metavar="KIND", help="As for convert. Default: by PATH's ending, else text.")
    ] = None,
    force: ForceOption = False,
) -> None:
    """Start a deck, empty or from an example.

    A deck is 60 cards and a starting Character (Wizards), or 50 and a Partner.

    \b
      hpdeck new my.txt --from revival        a legal deck to change
      hpdeck search is:starter --text         choose a Character or Partner
      hpdeck new my.txt --starter NAME        an empty Wizards deck
      hpdeck new my.txt --partner Pt003       an empty Movic deck
      hpdeck search t:creature                find cards
      hpdeck add my.txt "4 Forest Troll"      and `remove`
      hpdeck show my.txt                      the list and its verdict
      hpdeck convert my.txt --to untap        export it
    """
    if starter and partner:
        raise UsageError("give --starter or --partner, not both")
    if partner and not (game or format or example) and names_a_partner(partner):
        game = "movic"
    deck = new_deck(example=example, format=format, game=game, leader=starter or partner, name=name)
    refuse_replacing(path, [format_file(format)])
    deliver(deck, kind, path, overwrite=force)
    if path != STANDARD_INPUT:
        output.note(wrap("Change it with `hpdeck add` and `hpdeck remove`; see it with `hpdeck show`."))


def add(
    path: DeckPath,
    cards: Cards = None,
    side: SideOption = False,
    count: CountOption = None,
    leader: LeaderOption = None,
    format: FormatOption = None,
    on: OnOption = None,
    deck: DeckOption = None,
    json: JsonOption = False,
) -> None:
    """Add cards to a deck file, or set its leader with --starter or --partner.

    The file keeps its kind, its comments and any lines that hpdeck cannot read.
    """
    _check_before_editing(path, cards or leader, format, on)
    edit = edit_file(path, add=cards or [], side=side, leader=leader, deck=deck, count=count)
    _report_edit(edit, format, on, json)


def remove(
    path: DeckPath,
    cards: Cards = None,
    side: SideOption = False,
    count: CountOption = None,
    every_copy: Annotated[bool, typer.Option("--all", help="Remove every copy.")] = False,
    leader: LeaderOption = None,
    format: FormatOption = None,
    on: OnOption = None,
    deck: DeckOption = None,
    json: JsonOption = False,
) -> None:
    """Remove cards from a deck file: one copy, unless you give a count.

    The file keeps its kind, its comments and any lines that hpdeck cannot read.
    """
    _check_before_editing(path, cards, format, on)
    edit = edit_file(path, remove=cards or [], side=side, leader=leader, deck=deck, count=count, every_copy=every_copy)
    _report_edit(edit, format, on, json)


def _check_before_editing(path: str, change: object, format: str | None, on: str | None) -> None:
    """A mistyped option must stop the command while the file is still untouched."""
    if not change:
        raise UsageError('name at least one card, such as "4 Forest Troll"')
    _check_options(format, on)
    refuse_replacing(path, [format_file(format)])


def _check_options(format: str | None, on: str | None) -> None:
    parse_date(on)
    if format:
        load_format(format)


def _report_edit(edit: Edit, format: str | None, on: str | None, json: bool) -> None:
    for text in edit.notes:
        output.warn(text)
    if edit.deck.file == STANDARD_INPUT:
        output.show_file(edit.content)
    elif json:
        _warn_if_unchecked(edit.deck, format, on)
        output.show_json(report.edit_json(edit, format, on))
    else:
        output.show(report.edit_text(edit, format, on))


def _warn_if_unchecked(deck: Deck, format: str | None, on: str | None) -> None:
    if isinstance(error := report.check(deck, format, on), FormatError):
        output.warn(f"not checked: {error}")


def show(
    path: DeckPath,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    json: JsonOption = False,
) -> None:
    """List a deck by zone and type, with its fingerprint and its verdict."""
    chosen = load_deck(path, leader=leader, deck=deck)
    format_for(chosen, format)  # refuses a format that does not suit
    if json:
        output.show_json(report.deck_json(chosen, format, on))
    else:
        output.show(report.deck_text(chosen, format, on))


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A deck file of any kind, or - for standard input.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Another, of the same or any other kind.")],
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Which deck, where a file has several. Give it twice for OLD and NEW."),
    ] = None,
    json: JsonOption = False,
) -> None:
    """Show the cards that differ between two decks, zone by zone."""
    choices: list[str | None] = [*deck] if deck else [None]
    if old == new == STANDARD_INPUT or len(choices) > 2:
        raise UsageError("only one deck can come from standard input, and --deck can be given at most twice")
    _check_options(format, on)
    before, after = _open_either(old, leader, choices[0]), _open_either(new, leader, choices[-1])
    changes = diff_decks(before, after)
    for side in (before, after):
        _warn_if_unchecked(side, format, on) if json else note_problems(side)
    if json:
        output.show_json(report.diff_json(changes, format, on))
    else:
        output.show(report.diff_text(changes, format, on))


def _open_either(path: str, leader: str | None, choice: str | None) -> Deck:
    """One --deck serves both files, so a file with a single deck is not held to it."""
    decks = load_decks(path, leader=leader)
    return decks[position_of(choice if len(decks) > 1 else None, decks)]
