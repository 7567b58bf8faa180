"""What the commands that play games share: their options, opening the decks, warnings, and where the games run."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Annotated, TypedDict

import typer

from hpdeck.analysis.runs.matchup import Conditions, Matchup, lineup_of, require_same_game
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, check_games, usable_cores
from hpdeck.analysis.runs.sizing import default_games
from hpdeck.cli.options import note_problems, settled
from hpdeck.cli.output import note, warn
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.decks.reading import load_deck, load_decks
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.legality.batch import deck_files
from hpdeck.legality.field import field_decks
from hpdeck.legality.formats import format_for
from hpdeck.reports import runs
from hpdeck.reports.terminal import wrap

GamesOption = Annotated[
    int | None,
    typer.Option(
        "--games",
        metavar="N",
        help="Games in all. Default: 1,000, or fewer if several opponents, a goal or deep effort would make that slow.",
    ),
]
EffortOption = Annotated[
    str,
    typer.Option(
        "--effort", metavar="LEVEL", help="quick does not look ahead, normal plans each turn, deep plays plans out too."
    ),
]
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
    if not paths and (leader or deck):
        raise UsageError("--opponent-leader and --opponent-deck need --against")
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


def games_to_play(
    games: int | None, matchup: Matchup, versions: int = 1, *, sized: bool = False, most: int = DEFAULT_GAMES
) -> int:
    """Settle --games before the run, for its progress bar. Scripts count on a plain run's having `most`."""
    if games is None:
        conditions = matchup.conditions
        sized = sized or len(matchup.setups) > 1 or "deep" in (conditions.effort, conditions.opponent_effort)
        return default_games(matchup, versions, most) if sized else most
    check_games(games)
    return max(games, len(matchup.setups))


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
