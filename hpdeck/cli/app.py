"""The `hpdeck` command. Only the module of the command that runs is imported, which keeps start-up short."""

import atexit
import gc
import importlib
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, NoReturn

import typer

from hpdeck import __version__
from hpdeck.cli.help import PlainCommand, PlainGroup
from hpdeck.cli.launch import INTERRUPTED
from hpdeck.cli.output import complain, note, show, survive_any_console
from hpdeck.errors import HpdeckError

# Command -> (module in this package, help panel). The module has a function or a Typer of the command's name.
COMMANDS = {
    "validate": ("validate", "Check"),
    "event": ("event", "Check"),
    "meta": ("meta", "Check"),
    "search": ("search", "Cards"),
    "card": ("search", "Cards"),
    "pool": ("pool", "Cards"),
    "new": ("build", "Build"),
    "add": ("build", "Build"),
    "remove": ("build", "Build"),
    "show": ("build", "Build"),
    "diff": ("build", "Build"),
    "convert": ("convert", "Build"),
    "missing": ("missing", "Build"),
    "stats": ("stats", "Test"),
    "hand": ("hand", "Test"),
    "odds": ("stats", "Test"),
    "goldfish": ("goldfish", "Test"),
    "versus": ("goldfish", "Test"),
    "tune": ("tune", "Test"),
    "play": ("play", "Test"),
    "completion": ("completion", "Set up"),
}
# A query may start with `-`, which negates it. So these commands must never gain a one-letter option: with a `-t`,
# the parser would take the `t` out of `-t:spell` and the query would silently change.
TAKES_QUERY = {"search", "odds"}


class _Root(PlainGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            _stop()


def _stop() -> NoReturn:
    """Answer Ctrl-C with one word and the shell's usual status."""
    note("\nStopped.")
    sys.exit(INTERRUPTED)


def _print_version(wanted: bool) -> None:
    if wanted:
        from hpdeck.engine import is_compiled

        show(f"hpdeck {__version__}")
        show(f"Engines: {'compiled' if is_compiled() else 'pure Python'}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None:
    """Validate, build and goldfish decks for both Harry Potter card games.

    Games: wizards (the 2001 TCG; formats classic and revival) and movic (the 2026 Japanese game).

    Start with `hpdeck new --help` for a first deck, or `hpdeck validate FILE` for a list that you have.

    Test games are played by the pilot, hpdeck's own player.

    An unofficial fan tool.
    """


def build_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(cls=_Root, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_root)
    for name in commands:
        module, panel = COMMANDS[name]
        command = getattr(importlib.import_module(f"hpdeck.cli.{module}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, cls=PlainGroup, rich_help_panel=panel)
        else:
            settings = {"ignore_unknown_options": name in TAKES_QUERY}
            app.command(name, cls=PlainCommand, rich_help_panel=panel, context_settings=settings)(command)
    return app


def collect_garbage_rarely() -> None:
    """Loading cards and playing games make many objects, and the default looks through them every 700."""
    gc.set_threshold(20_000)
    # Nor is there any need to look through them on the way out.
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    arguments = sys.argv[1:] if arguments is None else arguments
    collect_garbage_rarely()
    survive_any_console()
    try:
        wanted = [name for name in arguments[:1] if name in COMMANDS]
        build_app(wanted or COMMANDS)(list(arguments), prog_name="hpdeck")
    except HpdeckError as error:
        complain(str(error))
        sys.exit(2)
    except KeyboardInterrupt:  # while the command was still loading
        _stop()
    sys.exit(0)
