"""`hpdeck event`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from hpdeck.analysis.event.check import check_event
from hpdeck.analysis.event.columns import SignupLayout
from hpdeck.cli.options import FormatOption, JsonOption, LeaderOption, OnOption, ReplaceOption, StrictOption
from hpdeck.cli.output import ReportFile, guard_reports, note, show_result
from hpdeck.reports import event as report

_FORM = "Sign-up form (columns are detected; or give a heading, number or letter)"


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def _column(*names: str, help: str) -> object:
    return typer.Option(*names, metavar="COLUMN", help=help, rich_help_panel=_FORM)


def event(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH", help="A folder of lists, a sign-up form's CSV, or single files.")
    ],
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    strict: StrictOption = False,
    roster: Annotated[Path | None, typer.Option(metavar="FILE", help="Who is expected: a name a line, or CSV.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the summary and deck-check sheets.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row per player.")] = None,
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
    """Run an event's deck check: a verdict per player, messages to send back, and sheets for the judges.

    \b
      hpdeck event lists/ --format revival --on 2024-11-15 --html check.html
      hpdeck event signups.csv --format movic --roster players.txt

    In a folder, each file is named after its player.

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
    result = check_event(*paths, format=format, on=on, strict=strict, leader=leader, roster=roster, layout=layout)
    outputs = [path for path in (html, csv) if path]
    page, table = ReportFile(html, "deck check page"), ReportFile(csv, "table of verdicts")
    guard_reports([page, table], [*result.files, result.format.file], force=force)
    # The files come first, so that a reader who closes the pipe early does not lose them.
    if csv:
        table.write(report.as_csv(result))
    if html:
        from hpdeck.reports.event_page import as_html

        page.write(as_html(result))
    show_result(result, json)
    for path in outputs:
        note(f"Wrote {path}")
    raise typer.Exit(0 if result.all_legal else 1)
