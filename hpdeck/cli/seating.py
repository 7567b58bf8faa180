"""What the commands that play games share: their options, warnings, and where the games run."""

import sys
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from typing import Annotated, TypedDict

import typer

from hpdeck.analysis.runs.matchup import Conditions, Matchup
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, check_games, usable_cores
from hpdeck.analysis.runs.sizing import default_games
from hpdeck.cli.output import note, warn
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
