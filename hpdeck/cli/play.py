"""`play`: a game by hand."""

from contextlib import ExitStack
from functools import partial
from typing import Annotated

import typer

from hpdeck.analysis.practice.game import LiveGame, start_game
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS
from hpdeck.cli import seating
from hpdeck.cli.keyboard import Keyboard
from hpdeck.cli.opponents import (
    OpponentDeckOption,
    OpponentLeaderOption,
    open_opponent,
    read_input_once,
    refuse_opponent_options,
)
from hpdeck.cli.options import (
    DeckOption,
    DeckPath,
    FormatOption,
    LeaderOption,
    OnOption,
    SeedOption,
    open_deck,
    settled,
)
from hpdeck.cli.output import show
from hpdeck.cli.seating import EffortOption, SecondOption, TurnsOption
from hpdeck.cli.sitting import Sitting
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.engine.rulebook import DEFAULT_EFFORT
from hpdeck.reports import play as report


def play(
    path: DeckPath,
    seed: SeedOption = None,
    second: SecondOption = False,
    turns: TurnsOption = DEFAULT_TURNS,
    against: Annotated[
        str | None, typer.Option(metavar="PATH", help="Face the pilot playing this deck, not a goldfish.")
    ] = None,
    hand: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST", help="Start with these cards in hand, with semicolons between. The rest is dealt."
        ),
    ] = None,
    effort: EffortOption = DEFAULT_EFFORT,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    opponent_leader: OpponentLeaderOption = None,
    opponent_deck: OpponentDeckOption = None,
) -> None:
    """Practise a game against a goldfish or the pilot, with hints and undo. In the game, type help."""
    read_input_once(path, against)
    own = open_deck(path, leader=leader, deck=deck, format=format, on=on)
    if against is None:
        refuse_opponent_options(opponent_leader, opponent_deck)
    settle = partial(settled, format=format, on=on, host=own)
    opponent = open_opponent(against, opponent_leader, opponent_deck, leader, settle) if against is not None else None

    def deal(seed: int | None) -> LiveGame:
        return start_game(
            own, against=opponent, seed=seed, second=second, hand=hand or (), turns=turns, effort=effort,
            format=format, on=on,
        )  # fmt: skip

    game = deal(seed)
    seating.warn_if_illegal(game.conditions)
    show(report.introduction(game), end="\n\n")
    with ExitStack() as stack:
        Sitting(game, lambda: deal(None), Keyboard(stack, input_used=STANDARD_INPUT in (path, against))).play()
