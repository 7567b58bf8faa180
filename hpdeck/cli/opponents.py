"""The options that name opposing decks, and opening those decks."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

import typer

from hpdeck.analysis.runs.matchup import lineup_of, require_same_game
from hpdeck.cli.options import note_problems, settled
from hpdeck.cli.output import warn
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.decks.reading import load_deck, load_decks
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.legality.batch import deck_files
from hpdeck.legality.field import field_decks
from hpdeck.legality.formats import format_for

AgainstOption = Annotated[
    list[str] | None,
    typer.Option("--against", metavar="PATH", help="Face the pilot playing this deck, or a folder's. May be repeated."),
]
FieldOption = Annotated[bool, typer.Option("--field", help="Face the bundled decks of the format.")]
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


def refuse_opponent_options(leader: str | None, deck: str | None) -> None:
    if leader or deck:
        raise UsageError("--opponent-leader and --opponent-deck need --against")


def open_opponent(
    path: str, leader: str | None, deck: str | None, own_leader: str | None, settle: Callable[[Deck], Deck]
) -> Deck:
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
    note_problems(opened := settle(opened))
    return opened


def open_opponents(
    own: Deck,
    paths: Sequence[str] | None,
    *,
    field: bool = False,
    format: str | None = None,
    on: str | None = None,
    leader: str | None = None,
    deck: str | None = None,
    own_leader: str | None = None,
) -> list[Deck] | None:
    """The decks of --against and --field, or None for a goldfish. `leader` and `deck` are the --opponent- options."""
    if not paths:
        refuse_opponent_options(leader, deck)
    opponents: list[Deck] = []
    settle = partial(settled, format=format, on=on, host=own)
    for path in paths or ():
        if os.path.isdir(path):  # noqa: PTH112 (unlike Path, it does not raise for an over-long name)
            opponents += _playable_in(path, own, leader, settle)
        else:
            opponents.append(open_opponent(path, leader, deck, own_leader, settle))
    if field:
        opponents += field_decks(format_for(own, format), on=on)
    return opponents or None


def _playable_in(folder: str, own: Deck, leader: str | None, settle: Callable[[Deck], Deck]) -> list[Deck]:
    """One stray file must not stop a run, but is owned up to. `leader` is only for the lists that name none."""
    playable = []
    for file in deck_files(folder):
        try:
            decks = load_decks(file)
        except HpdeckError as error:
            warn(f"left out: {error}")
            continue
        for position, opened in enumerate(decks, 1):
            try:
                led = (
                    opened if opened.zone(Zone.LEADER) or not leader else load_deck(file, leader=leader, deck=position)
                )
                require_same_game(own, led)
                if not led.zone(Zone.LEADER):
                    raise UsageError(f"{file} has no leader; --opponent-leader gives one to every such list")
                lineup_of(led := settle(led))
            except HpdeckError as error:
                warn(f"left out: {error}")
            else:
                note_problems(led)
                playable.append(led)
    if not playable:
        raise UsageError(f"{folder} has no deck that can play against yours")
    return playable
