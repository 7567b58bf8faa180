"""`hpdeck meta`."""

from typing import Annotated

import typer

from hpdeck.analysis.advice import meta as analysis
from hpdeck.cli.options import DeckOption, FormatOption, JsonOption, LeaderOption, OnOption, note_problems
from hpdeck.cli.output import show_result
from hpdeck.decks.reading import load_deck


def meta(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH", help="Folders or zips of lists, forms, or single files.")
    ],
    holding: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="CARD", help="Only the lists with this leader or main-deck card. May repeat."),
    ] = None,
    like: Annotated[
        str | None, typer.Option("--for", metavar="DECK", help="What lists like this one play, and it does not.")
    ] = None,
    full: Annotated[bool, typer.Option("--full", help="Show every row of every table.")] = False,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    json: JsonOption = False,
) -> None:
    """Show what a set of lists plays: leaders, cards, and what goes with what.

    \b
      hpdeck meta lists/
      hpdeck meta lists/ --with "Forest Troll"
      hpdeck meta lists/ --for my.txt

    Every list counts, legal or not. --for suggests only cards that --format allows --on that day.

    --starter is only for lists that name none.
    """
    mine = None if like is None else load_deck(like, deck=deck)
    if like and mine:
        mine = mine if mine.leader or not leader else load_deck(like, deck=deck, leader=leader)
        note_problems(mine)
    result = analysis.meta(*paths, holding=holding or (), like=mine, format=format, on=on, leader=leader)
    show_result(result, json, full=full)
