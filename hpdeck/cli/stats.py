"""`hpdeck stats` and `hpdeck odds`."""

import re
from collections.abc import Iterable
from typing import Annotated

import typer

from hpdeck.analysis.draws.odds import odds as work_out_odds
from hpdeck.analysis.draws.stats import deck_stats
from hpdeck.cli.options import (
    DeckOption,
    DeckPath,
    FormatOption,
    JsonOption,
    LeaderOption,
    OnOption,
    open_deck,
)
from hpdeck.cli.output import show_result, warn
from hpdeck.cli.search import refuse_unknown_options
from hpdeck.errors import UsageError
from hpdeck.reports.terminal import one_line

_KEEP_HELP = "Keep a first hand with this many Lessons or MP icons. Default: 2-5 Lessons, 3-7 MP icons."


def stats(
    path: DeckPath,
    keep: Annotated[str | None, typer.Option("--keep", metavar="MIN-MAX", help=_KEEP_HELP)] = None,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    json: JsonOption = False,
) -> None:
    """Show a deck's cost curve, make-up, Power or MP, and exact opening-hand odds."""
    opened = open_deck(path, leader=leader, deck=deck, format=format, on=on)
    result = deck_stats(opened, keep=None if keep is None else _read_range(keep), format=format, on=on)
    _warn(result.warnings)
    show_result(result, json)


def odds(
    context: typer.Context,
    path: DeckPath,
    queries: Annotated[
        list[str], typer.Argument(metavar="QUERY", help="A query as for `search`, in quotes; several for a combo.")
    ],
    at_least: Annotated[
        list[int] | None,
        typer.Option(
            "--at-least", metavar="N", help="Cards wanted: once for all queries, or once for each. Default: 1."
        ),
    ] = None,
    by_turn: Annotated[int, typer.Option("--by-turn", metavar="T", help="Turn 0 is the opening hand.")] = 0,
    distinct: Annotated[bool, typer.Option("--distinct", help="No card may count for two queries.")] = False,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    json: JsonOption = False,
) -> None:
    """Work out the exact chance of drawing matching cards by each turn, with no mulligan.

    hpdeck odds deck.txt t:lesson --at-least 3 --by-turn 2
    hpdeck odds deck.txt 'Forest Troll' 't:lesson l:comc' --by-turn 4
    """
    refuse_unknown_options(context, [path, *queries])
    opened = open_deck(path, leader=leader, deck=deck, format=format, on=on)
    result = work_out_odds(
        opened, *queries, at_least=at_least or 1, by_turn=by_turn, distinct=distinct, format=format, on=on
    )
    _warn(result.warnings)
    show_result(result, json)


def _read_range(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,3})\s*(?:[-–~,:]|\.\.|to)\s*(\d{1,3})\s*", text)
    if not found:
        raise UsageError(f"--keep takes the fewest and the most, as in 2-5, not {text!r}")
    return int(found[1]), int(found[2])


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(one_line(warning))
