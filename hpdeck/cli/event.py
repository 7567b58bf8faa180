"""`hpdeck event`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from hpdeck.analysis.event.check import check_event
from hpdeck.analysis.event.columns import SignupLayout
from hpdeck.analysis.event.lists import save_lists, saved_lists
from hpdeck.analysis.own_reports import PUBLIC_PAGE
from hpdeck.cli.options import FormatOption, JsonOption, LeaderOption, OnOption, ReplaceOption, StrictOption
from hpdeck.cli.output import note, show_result, warn
from hpdeck.cli.report_files import ReportFile, guard_reports
from hpdeck.errors import UsageError
from hpdeck.reports import event as report
from hpdeck.storage import same_file, write_atomically
from hpdeck.wording import counted, listed_in_part

_FORM = "Sign-up form (columns are detected; or give a heading, number or letter)"


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def _column(*names: str, help: str) -> object:
    return typer.Option(*names, metavar="COLUMN", help=help, rich_help_panel=_FORM)


def _output(metavar: str, help: str) -> object:
    return typer.Option(metavar=metavar, help=help, rich_help_panel="Files to write")


def event(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH", help="A folder or zip of lists, a form's CSV, zip or workbook, or single files."
        ),
    ],
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    strict: StrictOption = False,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Who is expected: a name a line, or a table.")
    ] = None,
    standings: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Placings for --publish: a name a line, winner first, or a table with Place."
        ),
    ] = None,
    html: Annotated[Path | None, _output("FILE", "For the judges: the summary, and a check sheet per player.")] = None,
    csv: Annotated[Path | None, _output("FILE", "A row per player, with the verdict.")] = None,
    lists: Annotated[Path | None, _output("DIR", "Each player's list as a clean file, for other commands.")] = None,
    publish: Annotated[
        Path | None, _output("FILE", "A public page: lists, metagame and placings. No addresses or verdicts.")
    ] = None,
    title: Annotated[str | None, _output("TEXT", "The heading of the public page.")] = None,
    force: ReplaceOption = False,
    json: JsonOption = False,
    player_column: Annotated[str | None, _column("--player-column", help="The players' names.")] = None,
    list_column: Annotated[str | None, _column("--list-column", help="The pasted lists.")] = None,
    starter_column: Annotated[str | None, _column("--starter-column", help="The starter or Partner.")] = None,
    sideboard_column: Annotated[str | None, _column("--sideboard-column", help="A sideboard pasted apart.")] = None,
    time_column: Annotated[str | None, _column("--time-column", help="When each row was sent.")] = None,
    date_order: Annotated[
        DateOrder | None,
        typer.Option(
            metavar="ORDER",
            case_sensitive=False,
            help="day-first or month-first: how to read 03/04/2024.",
            rich_help_panel=_FORM,
        ),
    ] = None,
) -> None:
    """Run an event's deck check: verdicts, messages to send back, judges' sheets and a public page.

    \b
      hpdeck event lists.zip --format revival --html check.html
      hpdeck event signups.xlsx --roster players.txt --lists clean/
      hpdeck event lists.zip --standings places.csv --publish results.html

    In a folder or zip, each file is named after its player. A player's latest list counts.

    One format holds for everyone, and --starter is only for lists that name none.

    Exits with 1 when any list is illegal or unverified.
    """
    layout = SignupLayout(
        player=player_column,
        decklist=list_column,
        starter=starter_column,
        sideboard=sideboard_column,
        timestamp=time_column,
        date_order=date_order.value if date_order else None,
    )
    if title and not publish:
        raise UsageError("--title is the heading of the public page: give --publish FILE too")
    if lists and any(same_file(lists, path) for path in paths):
        raise UsageError(f"{lists} holds the submissions: give --lists another folder")
    earlier = list(saved_lists(lists)) if lists else []
    result = check_event(
        *paths,
        format=format,
        on=on,
        strict=strict,
        leader=leader,
        roster=roster,
        layout=layout,
        standings=standings,
        leave_out=[file for file in earlier if str(file) not in paths],
    )
    page, table = ReportFile(html, "deck check page"), ReportFile(csv, "table of verdicts")
    guard_reports([page, table, ReportFile(publish, PUBLIC_PAGE)], [*result.files, result.format.file], force=force)
    # The files come first, so that a reader who closes the pipe early does not lose them.
    saved = save_lists(result, lists, overwrite=force) if lists else []
    if csv:
        table.write(report.as_csv(result))
    if html:
        from hpdeck.reports.event_page import as_html

        page.write(as_html(result))
    if publish:
        from hpdeck.reports.event_public import public_page

        write_atomically(publish, public_page(result, title=title).encode())
    show_result(result, json)
    for written in filter(None, (html, csv, lists and f"{counted(len(saved), 'list')} to {lists}", publish)):
        note(f"Wrote {written}")
    if stale := [str(path) for path in sorted(set(earlier).difference(saved))]:
        warn(f"left from an earlier check, and not part of this one: {listed_in_part(stale)}")
    if publish and (doubtful := [each.player for each in result.entrants if each.deck and each.verdict != "legal"]):
        warn(f"{publish} has lists that are not known to be legal, unmarked: {listed_in_part(doubtful)}")
    raise typer.Exit(0 if result.all_legal else 1)
