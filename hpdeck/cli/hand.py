"""`hand`: sample hands, or whether to keep one."""

from typing import Annotated, Any

import typer

from hpdeck.analysis.advice.mulligan import HAND_GAMES, advise_hand, read_hand
from hpdeck.analysis.draws.hands import sample_hands
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, arrange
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
    SeedOption,
    open_deck,
)
from hpdeck.cli.output import show_result, warn
from hpdeck.cli.seating import EffortOption, JobsOption, SchedulerOption, SecondOption
from hpdeck.engine.rulebook import DEFAULT_EFFORT
from hpdeck.errors import UsageError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import format_for
from hpdeck.reports.terminal import one_line

_TURNS_HELP = "Show the draws of this many turns (3) or, with --cards, stop a game after so many (30)."


def hand(
    path: DeckPath,
    seed: SeedOption = None,
    hands: Annotated[int | None, typer.Option(metavar="N", help="How many hands to deal. Default: 3.")] = None,
    turns: Annotated[int | None, typer.Option(metavar="N", help=_TURNS_HELP)] = None,
    cards: Annotated[
        list[str] | None, typer.Option(metavar="LIST", help="Keep or mulligan these 7 cards, with semicolons between.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help=f"Games each way. Default: up to {HAND_GAMES}.")
    ] = None,
    effort: EffortOption = DEFAULT_EFFORT,
    second: SecondOption = False,
    against: AgainstOption = None,
    field: FieldOption = False,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    opponent_leader: OpponentLeaderOption = None,
    opponent_deck: OpponentDeckOption = None,
    json: JsonOption = False,
) -> None:
    """Deal sample opening hands, with the draws that follow. With --cards, say whether to keep one, by playing it out.

    \b
      hpdeck hand my.txt --cards '2 Charms; Accio; 4 Stupefy' --second
    """
    read_input_once(path, *against or ())
    own = open_deck(path, leader=leader, deck=deck, format=format, on=on)
    if cards is None:
        is_run_set_up = games is not None or jobs is not None or effort != DEFAULT_EFFORT
        if is_run_set_up or second or against or field or scheduler or opponent_leader or opponent_deck:
            raise UsageError("sample hands are only dealt: to play one out, name its cards with --cards")
        # Every format deals alike, but a mistyped one is still refused.
        format_for(own, format).on(parse_date(on))
        counts = {name: count for name, count in (("hands", hands), ("turns", turns)) if count is not None}
        sample = sample_hands(own, seed=seed, **counts)
        for warning in sample.warnings:
            warn(one_line(warning))
        show_result(sample, json)
        return
    if hands is not None:
        raise UsageError("--hands deals new hands and --cards judges yours: give one of them")
    opponents = open_opponents(
        own, against, field=field, format=format, on=on, leader=opponent_leader, deck=opponent_deck, own_leader=leader
    )
    limit, typed = DEFAULT_TURNS if turns is None else turns, ";".join(cards)
    terms: dict[str, Any] = {"seed": seed, "turns": limit, "format": format, "on": on, "effort": effort}
    matchup = arrange(own, opponents, **terms)
    read_hand(own, typed)  # a slip should cost no waiting
    games = seating.games_to_play(games, matchup, versions=2, sized=True, most=HAND_GAMES)
    with seating.playing(games, jobs, scheduler) as means:
        result = advise_hand(own, typed, games=games, second=second, against=opponents, **terms, **means)
    seating.warn_if_illegal(result, why=json)
    show_result(result, json)
