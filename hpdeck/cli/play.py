"""`play`: a game by hand."""

import io
import os
import sys
import unicodedata
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated, TextIO

import typer

from hpdeck.analysis.runs.dealer import Dealer
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, arrange
from hpdeck.analysis.search.finding import card_profile
from hpdeck.cards.model import GameKey
from hpdeck.cli import seating
from hpdeck.cli.options import DeckOption, DeckPath, FormatOption, LeaderOption, OnOption, SeedOption, open_deck
from hpdeck.cli.output import note, show
from hpdeck.cli.seating import (
    EffortOption,
    OpponentDeckOption,
    OpponentLeaderOption,
    SecondOption,
    TurnsOption,
)
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.engine.choices import Choice
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.rulebook import DEFAULT_EFFORT
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.limits import MAX_LINE_CHARACTERS
from hpdeck.reports import play as report
from hpdeck.reports.cards import card_text
from hpdeck.reports.document import story_line


def play(
    path: DeckPath,
    seed: SeedOption = None,
    second: SecondOption = False,
    turns: TurnsOption = DEFAULT_TURNS,
    against: Annotated[
        str | None, typer.Option(metavar="PATH", help="Face the pilot playing this deck, not a goldfish.")
    ] = None,
    effort: EffortOption = DEFAULT_EFFORT,
    format: FormatOption = None,
    on: OnOption = None,
    leader: LeaderOption = None,
    deck: DeckOption = None,
    opponent_leader: OpponentLeaderOption = None,
    opponent_deck: OpponentDeckOption = None,
) -> None:
    """Play one game yourself from numbered options, against a goldfish or the pilot."""
    seating.read_input_once(path, against)
    own = open_deck(path, leader=leader, deck=deck)
    if against is None and (opponent_leader or opponent_deck):
        raise UsageError("--opponent-leader and --opponent-deck need --against")
    opponent = None if against is None else seating.open_opponent(against, opponent_leader, opponent_deck, leader)
    matchup = arrange(own, opponent, seed=seed, turns=turns, format=format, on=on, effort=effort)
    seating.warn_if_illegal(matchup.conditions)
    show(report.introduction(matchup.conditions, second))
    with ExitStack() as stack:
        keyboard = _keyboard(stack, input_used=STANDARD_INPUT in (path, against))
        dealer = Dealer(matchup, lambda _: Person(own.game, keyboard), lambda line: show(story_line(line)), viewer=0)
        try:
            show(report.ending(dealer.play(1, second), matchup.conditions))
        except EOFError:
            show(report.leaving(matchup.conditions))


class Person(Player):
    """A player who reads the board and types numbers. Quitting raises EOFError, as the end of input does."""

    def __init__(self, game: GameKey, keyboard: TextIO) -> None:
        self._game = game
        self._keyboard = keyboard
        self._board_shown = ""
        if isinstance(keyboard, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # it has been read from
                keyboard.reconfigure(errors="replace")

    def choose(self, driver: Driver, choice: Choice) -> int:
        board = report.board(driver.game.board(choice.seat))
        if board != self._board_shown:
            self._board_shown = board
            show(board)
        show(report.question(choice))
        numbered = {str(index + 1): index for index in range(len(choice.options))}
        while True:
            answer = self._read()
            word, _, name = answer.partition(" ")
            if (number := answer.removesuffix(".").lstrip("0")) in numbered:
                return numbered[number]
            if answer in ("q", "quit", "exit"):
                raise EOFError
            if answer in ("b", "board"):
                show(f"{board}\n{report.question(choice)}")
            elif word in ("c", "card") and name:
                self._show_card(name)
            else:
                note(report.instructions(f"a number from 1 to {len(numbered)}"))

    def _read(self) -> str:
        show("> ", end="")
        line = self._keyboard.readline()
        if not (line and self._keyboard.isatty()):  # no Enter was echoed
            show(line[:MAX_LINE_CHARACTERS].strip())
        if not line:
            raise EOFError
        return unicodedata.normalize("NFKC", line[:MAX_LINE_CHARACTERS]).strip().casefold()

    def _show_card(self, name: str) -> None:
        try:
            show(card_text(card_profile(name, game=self._game)))
        except HpdeckError as error:
            note(str(error))


def _keyboard(stack: ExitStack, input_used: bool) -> TextIO:
    """Standard input or, if a deck came through it, the terminal itself."""
    if input_used and sys.stdout.isatty():
        with suppress(OSError):
            return stack.enter_context(Path("CON" if os.name == "nt" else "/dev/tty").open())
    return sys.stdin or io.StringIO()
