"""`goldfish` and `versus`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from hpdeck.analysis.runs import comparison
from hpdeck.analysis.runs.goldfish import goldfish as run_goldfish
from hpdeck.analysis.runs.goldfish_result import GoldfishResult
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, arrange
from hpdeck.analysis.runs.versus import VERSUS_TURNS
from hpdeck.analysis.runs.versus import versus as run_versus
from hpdeck.cli import seating
from hpdeck.cli.opponents import (
    AgainstOption,
    FieldOption,
    OpponentDeckOption,
    OpponentLeaderOption,
    open_opponents,
    read_input_once,
)
from hpdeck.cli.options import (
    DeckOption,
    DeckPath,
    FormatOption,
    JsonOption,
    LeaderOption,
    OnOption,
    ReplaceOption,
    SeedOption,
    open_deck,
)
from hpdeck.cli.output import note, show_result
from hpdeck.cli.report_files import ReportFile, guard_reports
from hpdeck.cli.seating import EffortOption, GamesOption, JobsOption, SchedulerOption, SecondOption, TurnsOption
from hpdeck.engine.rulebook import DEFAULT_EFFORT
from hpdeck.errors import UsageError
from hpdeck.legality.formats import format_file
from hpdeck.reports.comparison import comparison_report
from hpdeck.reports.document import Document
from hpdeck.reports.goldfish import goldfish_report
from hpdeck.reports.versus import versus_report

_GOAL_HELP = "A card to have played, as a query for `search`, or power>=N. Repeat it for a combination."

PageOption = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Also write a page with charts.")]


def goldfish(
    path: DeckPath,
    changed: Annotated[
        str | None, typer.Argument(metavar="CHANGED", help="A changed version of the deck, to compare with it.")
    ] = None,
    games: GamesOption = None,
    effort: EffortOption = DEFAULT_EFFORT,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    second: SecondOption = False,
    turns: TurnsOption = DEFAULT_TURNS,
    against: AgainstOption = None,
    field: FieldOption = False,
    goal: Annotated[list[str] | None, typer.Option(metavar="QUERY", help=_GOAL_HELP)] = None,
    full: Annotated[bool, typer.Option("--full", help="Print every table.")] = False,
    log: Annotated[bool, typer.Option("--log", help="Narrate the first game, turn by turn.")] = False,
    log_game: Annotated[int | None, typer.Option(metavar="N", help="Narrate this game instead.")] = None,
    html: PageOption = None,
    force: ReplaceOption = False,
    json: JsonOption = False,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    opponent_leader: OpponentLeaderOption = None,
    opponent_deck: OpponentDeckOption = None,
) -> None:
    """Play test games and report the deck's speed, curve and cards. Given two versions, say if the change helped.

    The pilot, hpdeck's own player, plays your deck. A goldfish is an opponent who does nothing.

    \b
      hpdeck goldfish my.txt --html my.html       how fast is it?
      hpdeck goldfish my.txt --games 1 --log      how does the pilot play it?
      hpdeck goldfish my.txt --field              with blocks and removal
      hpdeck goldfish my.txt --goal Norbert       when is it in play?
      hpdeck goldfish my.txt changed.txt          did my change help?
    """
    read_input_once(path, changed, *against or ())
    versions = [
        open_deck(version, leader=leader, deck=deck, format=format, on=on)
        for version in (path, changed)
        if version is not None
    ]
    opponents = open_opponents(
        versions[0],
        against,
        field=field,
        format=format,
        on=on,
        leader=opponent_leader,
        deck=opponent_deck,
        own_leader=leader,
    )
    page = ReportFile(html, "goldfish page")
    needed = [
        *(each.file for each in (*versions, *(opponents or ()))),
        *(format_file(format, each) for each in versions),
    ]
    guard_reports([page], needed, force=force)
    matchup = arrange(versions[0], opponents, seed=seed, turns=turns, format=format, on=on, effort=effort)
    games = seating.games_to_play(games, matchup, len(versions) * (2 if goal else 1), sized=bool(goal))
    run = partial(run_goldfish, *versions) if changed is None else partial(comparison.compare, *versions)
    with seating.playing(games, jobs, scheduler) as means:
        result = run(
            games=games,
            seed=seed,
            second=second,
            turns=turns,
            against=opponents,
            effort=effort,
            goal=goal or (),
            format=format,
            on=on,
            log=1 if log and log_game is None else log_game,
            **means,
        )
    if isinstance(result, GoldfishResult):
        seating.warn_if_illegal(result, why=json)
        report = goldfish_report(result)
    else:
        seating.warn_if_illegal(result.before, result.after, why=json)
        report = comparison_report(result)
    _deliver(result, report, page, json, full)


def versus(
    path: DeckPath,
    against: Annotated[
        list[str] | None, typer.Argument(metavar="OPPONENT", help="Opposing decks, or folders of them.")
    ] = None,
    field: FieldOption = False,
    games: GamesOption = None,
    effort: EffortOption = DEFAULT_EFFORT,
    opponent_effort: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="The same for the opponent. Default: as --effort.")
    ] = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    turns: TurnsOption = VERSUS_TURNS,
    html: PageOption = None,
    force: ReplaceOption = False,
    json: JsonOption = False,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    opponent_leader: OpponentLeaderOption = None,
    opponent_deck: OpponentDeckOption = None,
) -> None:
    """Play a deck against others, with the pilot in both seats, and give a table of matchups."""
    if not (against or field):
        raise UsageError("name an opposing deck or a folder of them, or give --field for the bundled ones")
    read_input_once(path, *against or ())
    own = open_deck(path, leader=leader, deck=deck, format=format, on=on)
    opponents = open_opponents(
        own, against, field=field, format=format, on=on, leader=opponent_leader, deck=opponent_deck, own_leader=leader
    )
    assert opponents
    page = ReportFile(html, "versus page")
    guard_reports([page], [*(each.file for each in (own, *opponents)), format_file(format, own)], force=force)
    terms: dict[str, Any] = {
        "seed": seed, "turns": turns, "format": format, "on": on, "effort": effort, "opponent_effort": opponent_effort,
    }  # fmt: skip
    games = seating.games_to_play(games, arrange(own, opponents, **terms))
    with seating.playing(games, jobs, scheduler) as means:
        result = run_versus(own, opponents, games=games, **terms, **means)
    seating.warn_if_illegal(result, why=json)
    _deliver(result, versus_report(result), page, json)


def _deliver(result: object, report: Document, page: ReportFile, json: bool, full: bool = False) -> None:
    try:
        show_result(result, json, full=full)
    finally:  # a closed pipe must not cost the page, nor a full disk the text
        if page.path:
            page.write(report.as_html())
            note(f"Wrote {page.path}")
