"""`goldfish` and `versus`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hpdeck.analysis.runs import comparison
from hpdeck.analysis.runs.goldfish import goldfish as run_goldfish
from hpdeck.analysis.runs.goldfish_result import GoldfishResult
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS
from hpdeck.analysis.runs.runner import DEFAULT_GAMES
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
    GamesOption,
    JobsOption,
    OpponentDeckOption,
    OpponentLeaderOption,
    SchedulerOption,
    SecondOption,
    TurnsOption,
)
from hpdeck.legality.formats import format_file
from hpdeck.reports.comparison import comparison_report
from hpdeck.reports.goldfish import goldfish_report


def goldfish(
    path: DeckPath,
    changed: Annotated[
        str | None, typer.Argument(metavar="CHANGED", help="A changed version of the deck, to compare with it.")
    ] = None,
    games: GamesOption = DEFAULT_GAMES,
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
    seating.read_input_once(path, changed, against)
    versions = [open_deck(version, leader=leader, deck=deck) for version in (path, changed) if version is not None]
    opponent = seating.open_against(against, opponent_leader, opponent_deck, leader)
    page = ReportFile(html, "goldfish page")
    guard_reports([page], [path, changed, against, *(format_file(format, each) for each in versions)], force=force)
    run = partial(run_goldfish, *versions) if changed is None else partial(comparison.compare, *versions)
    with seating.playing(games, jobs, scheduler) as means:
        result = run(
            games=games,
            seed=seed,
            second=second,
            turns=turns,
            against=opponent,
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
    opponent: Annotated[str, typer.Argument(metavar="OPPONENT", help="The opposing deck.")],
    games: GamesOption = DEFAULT_GAMES,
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
    """Play two decks against each other, with the pilot in both seats, and give their win rates."""
    seating.read_input_once(path, opponent)
    decks = (
        open_deck(path, leader=leader, deck=deck),
        seating.open_opponent(opponent, opponent_leader, opponent_deck, leader),
    )
    with seating.playing(games, jobs, scheduler) as means:
        result = run_versus(*decks, games=games, seed=seed, turns=turns, format=format, on=on, **means)
    seating.warn_if_illegal(result, why=json)
    show_result(result, json)
