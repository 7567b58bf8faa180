"""What the commands that play games share: their options, opening the decks and warning about them."""

from typing import Annotated

import typer

from hpdeck.analysis.runs.matchup import Conditions
from hpdeck.cli.options import note_problems
from hpdeck.cli.output import note, warn
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.decks.reading import load_deck
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.reports import runs
from hpdeck.reports.terminal import wrap

SecondOption = Annotated[bool, typer.Option("--second", help="Go second.")]
TurnsOption = Annotated[int, typer.Option("--turns", metavar="N", help="Stop a game after this many of your turns.")]
AgainstOption = Annotated[
    str | None, typer.Option("--against", metavar="PATH", help="Face the pilot playing this deck, not a goldfish.")
]
OpponentLeaderOption = Annotated[
    str | None,
    typer.Option("--opponent-leader", metavar="CARD", help="As --starter or --partner, for the opponent."),
]
OpponentDeckOption = Annotated[
    str | None, typer.Option("--opponent-deck", metavar="NAME", help="As --deck, for the opponent's file.")
]


def read_input_once(*paths: str | None) -> None:
    if paths.count(STANDARD_INPUT) > 1:
        raise UsageError("standard input holds one deck: give - only once")


def open_opponent(path: str, leader: str | None, deck: str | None, own_leader: str | None) -> Deck:
    """The opposing deck. A list that names no leader takes the one given for the user's own."""
    try:
        opened = load_deck(path, leader=leader, deck=deck)
    except HpdeckError as error:
        raise type(error)(str(error).replace("--deck ", "--opponent-deck ")) from error
    if not opened.zone(Zone.LEADER):
        if own_leader is None or path == STANDARD_INPUT:
            raise UsageError(f"the opponent's list, {path}, has no leader: name one with --opponent-leader")
        warn(f"{path} has no leader, so it takes {own_leader} too; --opponent-leader names another")
        opened = load_deck(path, leader=own_leader, deck=deck)
    note_problems(opened)
    return opened


def open_against(path: str | None, leader: str | None, deck: str | None, own_leader: str | None) -> Deck | None:
    if path is None and (leader or deck):
        raise UsageError("--opponent-leader and --opponent-deck need --against")
    return None if path is None else open_opponent(path, leader, deck, own_leader)


def warn_if_illegal(*played: Conditions, why: bool = False) -> None:
    """`why` adds the reasons, for when no report will show them."""
    for verdict, errors in runs.illegal_decks(*played).items():
        warn(f"{verdict}, but plays anyway")
        for error in errors if why else ():
            note(wrap(error, "  - ", "    "))
