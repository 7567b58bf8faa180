"""`hpdeck pool`: the user's own card data."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from hpdeck.analysis.pool import ImportResult, games_named, import_cards, pool_status, reset_pool, update_cards
from hpdeck.cards.importers.bundle import build_pool, write_facts
from hpdeck.cards.importers.client import Progress
from hpdeck.cards.pool import BUNDLED_DATA
from hpdeck.cli.help import PlainCommand
from hpdeck.cli.options import GameOption, JsonOption
from hpdeck.cli.output import complain, show, show_result
from hpdeck.errors import CardDataError
from hpdeck.wording import counted

pool = typer.Typer(help="Add newer cards and printed text to your pool, or see what it holds.", no_args_is_help=True)


@pool.command(cls=PlainCommand)
def status(game: GameOption = None, json: JsonOption = False) -> None:
    """Show sets, counts, ability coverage, and how recent the data and ban list are."""
    show_result([pool_status(key) for key in games_named(game)], json)


@pool.command("import", cls=PlainCommand)
def import_(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="hpjson (whole, one set or rulings), or Movic's list.", readable=False),
    ],
    json: JsonOption = False,
) -> None:
    """Add the cards and printed text in a JSON file."""
    show_result(import_cards(file), json)


@pool.command(cls=PlainCommand)
def update(
    game: GameOption = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="Ask only this: a JSON file, or the base of Movic's list."),
    ] = None,
    json: JsonOption = False,
) -> None:
    """Download the latest card data and import it. No other command uses the network."""
    games: Sequence[str | None] = games_named(game) if url is None else [game]
    results: list[ImportResult] = []
    for each in games:
        try:
            with _progress_bar() as progress:
                results.append(update_cards(game=each, url=url, progress=progress))
        except CardDataError as error:  # one game's source being down should not keep back the other's
            complain(str(error))
    if json or results:
        show_result(results, json)
    if len(results) < len(games):
        raise typer.Exit(2)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    from rich.console import Console
    from rich.progress import Progress as Bars

    with Bars(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bars:
        bar = bars.add_task("Connecting", total=None)

        def advance(step: str, done: int, total: int | None) -> None:
            if step != bars.tasks[0].description:
                bars.reset(bar, description=step)
            bars.update(bar, completed=done, total=total)

        yield advance


@pool.command(cls=PlainCommand)
def reset(game: GameOption = None, json: JsonOption = False) -> None:
    """Delete what you imported and go back to the bundled pool."""
    show_result(reset_pool(game=game), json)


@pool.command(cls=PlainCommand, hidden=True)
def rebuild(
    sources: Annotated[
        Path,
        typer.Argument(metavar="FOLDER", help="Holds wizards/ and movic/, with the files that sources.toml lists."),
    ],
    game: GameOption = None,
) -> None:
    """For maintainers: write the bundled facts in cardpool/ anew."""
    for built in [build_pool(key, sources / key) for key in games_named(game)]:
        write_facts(built, BUNDLED_DATA / built.game)
        show(f"{built.game}: wrote {counted(len(built), 'card')}")
