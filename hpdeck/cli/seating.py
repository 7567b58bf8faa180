"""What the commands that play games share: their options, opening the decks, warnings, and where the games run."""

import sys
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from typing import Annotated, TypedDict

import typer

from hpdeck.analysis.runs.matchup import Conditions
from hpdeck.analysis.runs.runner import Progress, usable_cores
from hpdeck.cli.options import note_problems
from hpdeck.cli.output import note, warn
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.decks.reading import load_deck
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.reports import runs
from hpdeck.reports.terminal import wrap

GamesOption = Annotated[int, typer.Option("--games", metavar="N", help="How many games to play.")]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", help="Processes to play in. Default: one per core. The results are the same."),
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster at this address.")
]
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


class Means(TypedDict):
    """The keywords that tell a run where to play and whom to tell."""

    jobs: int
    executor: Executor | None
    progress: Progress | None


@contextmanager
def playing(games: int, jobs: int | None, scheduler: str | None) -> Iterator[Means]:
    """Turn --jobs and --scheduler into a run's keywords, with a progress bar for so many games."""
    with ExitStack() as stack:
        executor = None
        if scheduler is not None:
            from hpdeck.analysis.runs.cluster import cluster_at

            executor = stack.enter_context(cluster_at(scheduler))
        if jobs is None:
            jobs = 1 if executor else usable_cores()
        yield Means(jobs=jobs, executor=executor, progress=stack.enter_context(_progress_bar(games)))


@contextmanager
def _progress_bar(games: int) -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = "Playing", progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    # No refresh thread: workers may be forked from this process.
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("games", total=games)
        yield lambda done: bar.update(task, advance=done, refresh=True)
