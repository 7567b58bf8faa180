"""`hpdeck tune`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from hpdeck.analysis.advice.tune import tuning
from hpdeck.analysis.advice.tune.result import TuningInterrupted
from hpdeck.cli import seating
from hpdeck.cli.convert import deliver
from hpdeck.cli.opponents import (
    AgainstOption,
    FieldOption,
    OpponentDeckOption,
    OpponentLeaderOption,
    open_opponents,
    read_input_once,
)
from hpdeck.cli.options import (
    CollectionOption,
    DeckOption,
    DeckPath,
    FormatOption,
    JsonOption,
    LeaderOption,
    OnOption,
    SeedOption,
    open_collection,
    open_deck,
)
from hpdeck.cli.output import note, show_result, warn
from hpdeck.cli.report_files import ReportFile, guard_reports, refuse_replacing
from hpdeck.cli.seating import JobsOption, SchedulerOption
from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.decks.files import kind_for_suffix
from hpdeck.decks.writing import convert_deck
from hpdeck.engine.rulebook import DEFAULT_EFFORT
from hpdeck.errors import UsageError
from hpdeck.legality.formats import format_file
from hpdeck.reports.tune import tuning_report


def tune(
    path: DeckPath,
    tries: Annotated[
        list[str] | None, typer.Option("--try", metavar="QUERY", help="Also try the cards that fit. May be repeated.")
    ] = None,
    locks: Annotated[
        list[str] | None,
        typer.Option("--lock", metavar="QUERY", help="Keep the counts of the cards that fit. May be repeated."),
    ] = None,
    side_only: Annotated[
        bool, typer.Option("--side-only", help="Only swap cards with the sideboard, as between games.")
    ] = False,
    against: AgainstOption = None,
    field: FieldOption = False,
    collection: CollectionOption = None,
    budget: Annotated[
        int | None,
        typer.Option(metavar="GAMES", help="The most games to play. Default: about two minutes' worth on two cores."),
    ] = None,
    effort: Annotated[
        str, typer.Option(metavar="LEVEL", help="quick, normal or deep, for the games that confirm the result.")
    ] = DEFAULT_EFFORT,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="Write the resulting list to this new file.")
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with a chart.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file in the way, but never an input.")] = False,
    json: JsonOption = False,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    opponent_leader: OpponentLeaderOption = None,
    opponent_deck: OpponentDeckOption = None,
) -> None:
    """Search for a better list, and confirm it on fresh games.

    It varies the Lessons or MP icons, and the counts of the cards in the deck and its sideboard.

    Ctrl-C gives the best so far. The deck's own file is never changed.

    \b
      hpdeck tune my.txt                          a faster list
      hpdeck tune my.txt --field -o new.txt       one that wins more real games
      hpdeck tune my.txt --against rival.txt      a sideboard plan
      hpdeck tune my.txt --try "t:creature c<=3" --lock "Black Bat"
    """
    read_input_once(path, collection, *against or ())
    own = open_deck(path, leader=leader, deck=deck, format=format, on=on)
    opponents = open_opponents(
        own, against, field=field, format=format, on=on, leader=opponent_leader, deck=opponent_deck, own_leader=leader
    )
    owned = open_collection(collection)
    needed = [path, collection, format_file(format, own), *(each.file for each in opponents or ())]
    page = ReportFile(html, "tuning page")
    guard_reports([page], [*needed, output], force=force)
    if output is not None:
        _guard_list(output, own, needed, force)
    matchup = tuning.seat_for_tuning(own, opponents, seed=seed, effort=effort, format=format, on=on)
    budget = tuning.budget_for(matchup, budget)
    seating.warn_if_illegal(matchup.conditions, why=json)
    try:
        with seating.playing(budget, jobs, scheduler) as means:
            result = tuning.tune(
                own,
                try_=tries or (),
                lock=locks or (),
                side_only=side_only,
                against=opponents,
                collection=owned,
                budget=budget,
                seed=seed,
                effort=effort,
                format=format,
                on=on,
                announce=lambda stage: note(f"{stage}..."),
                **means,
            )
    except TuningInterrupted as stopped:
        result = stopped.result
    try:
        show_result(result, json)
    finally:  # a closed pipe must not cost the files, nor a full disk the text
        if output is not None:
            deliver(replace(result.tuned, format=format or own.format), None, output, overwrite=force)
            if result.verdict != "better":
                warn(f"{output} holds {'an unconfirmed list' if result.changes else 'your list, unchanged'}")
        if html:
            page.write(tuning_report(result).as_html())
            note(f"Wrote {html}")
    if result.interrupted:
        raise KeyboardInterrupt


def _guard_list(output: str, deck: Deck, needed: list[str | None], force: bool) -> None:
    """Refuse now what would otherwise fail after minutes of games."""
    if output == STANDARD_INPUT:
        raise UsageError("the report goes to standard output: give -o the name of a file")
    refuse_replacing(output, needed)
    if kind := kind_for_suffix(output):
        convert_deck(deck, kind.name)
    guard_reports([ReportFile(Path(output), "list")], (), force=True)
    if not force and os.path.exists(output):  # noqa: PTH110 (unlike Path, it does not raise for an over-long name)
        raise UsageError(f"{output} exists already: choose another name, or give --force to replace it")
