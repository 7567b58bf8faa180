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
from hpdeck.cli.output import ReportFile, guard_reports, note, show_result
from hpdeck.cli.seating import (
    AgainstOption,
    EffortOption,
    GamesOption,
    JobsOption,
    OpponentDeckOption,
    OpponentLeaderOption,
    SchedulerOption,
    SecondOption,
    TurnsOption,
)
from hpdeck.engine.rulebook import DEFAULT_EFFORT
from hpdeck.legality.formats import format_file
from hpdeck.reports.comparison import comparison_report
from hpdeck.reports.goldfish import goldfish_report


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
    log: Annotated[bool, typer.Option("--log", help="Narrate the first game, turn by turn.")] = False,
    log_game: Annotated[int | None, typer.Option(metavar="N", help="Narrate this game instead.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with charts.")] = None,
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
      hpdeck goldfish my.txt --against rival.txt  with blocks and removal
      hpdeck goldfish my.txt changed.txt          did my change help?
    """
    seating.read_input_once(path, changed, *against or ())
    versions = [open_deck(version, leader=leader, deck=deck) for version in (path, changed) if version is not None]
    opponents = seating.open_opponents(
        versions[0], against, leader=opponent_leader, deck=opponent_deck, own_leader=leader
    )
    page = ReportFile(html, "goldfish page")
    needed = [
        *(each.file for each in (*versions, *(opponents or ()))),
        *(format_file(format, each) for each in versions),
    ]
    guard_reports([page], needed, force=force)
    matchup = arrange(versions[0], opponents, seed=seed, turns=turns, format=format, on=on, effort=effort)
    games = seating.games_to_play(games, matchup, len(versions))
    run = partial(run_goldfish, *versions) if changed is None else partial(comparison.compare, *versions)
    with seating.playing(games, jobs, scheduler) as means:
        result = run(
            games=games,
            seed=seed,
            second=second,
            turns=turns,
            against=opponents,
            effort=effort,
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
    try:
        show_result(result, json)
    finally:  # a closed pipe must not cost the page, nor a full disk the text
        if html:
            page.write(report.as_html())
            note(f"Wrote {html}")


def versus(
    path: DeckPath,
    against: Annotated[list[str], typer.Argument(metavar="OPPONENT...", help="Opposing decks, or folders of them.")],
    games: GamesOption = None,
    effort: EffortOption = DEFAULT_EFFORT,
    opponent_effort: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="The same for the opponent. Default: as --effort.")
    ] = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    turns: TurnsOption = VERSUS_TURNS,
    json: JsonOption = False,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    opponent_leader: OpponentLeaderOption = None,
    opponent_deck: OpponentDeckOption = None,
) -> None:
    """Play a deck against others, with the pilot in both seats, and give a table of matchups."""
    seating.read_input_once(path, *against)
    own = open_deck(path, leader=leader, deck=deck)
    opponents = seating.open_opponents(own, against, leader=opponent_leader, deck=opponent_deck, own_leader=leader)
    assert opponents
    terms: dict[str, Any] = {
        "seed": seed, "turns": turns, "format": format, "on": on, "effort": effort, "opponent_effort": opponent_effort,
    }  # fmt: skip
    games = seating.games_to_play(games, arrange(own, opponents, **terms))
    with seating.playing(games, jobs, scheduler) as means:
        result = run_versus(own, opponents, games=games, **terms, **means)
    seating.warn_if_illegal(result, why=json)
    show_result(result, json)
