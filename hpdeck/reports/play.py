"""What a person sees while playing a game by hand."""

from collections.abc import Sequence

from hpdeck.analysis.runs.matchup import Conditions
from hpdeck.engine.choices import BoardRow, Choice
from hpdeck.engine.record import Ending, GameRecord
from hpdeck.reports import runs
from hpdeck.reports.document import Document
from hpdeck.reports.terminal import WIDTH, packed, wrap
from hpdeck.wording import counted

_RULE = "-" * WIDTH
_CONTINUED = " " * 6


def introduction(run: Conditions, second: bool) -> str:
    seat = (
        f"You are Player 1, going {'second' if second else 'first'} against {runs.opposition(run)}.\n{runs.terms(run)}"
    )
    notices = runs.notices(run)
    return f"{Document(runs.titled(run.deck, run), seat, notices).as_text()}\n\n{instructions('a number')}\n"


def instructions(number: str) -> str:
    return wrap(f"Type {number}, card NAME to read a card, board, or quit.")


def board(rows: Sequence[BoardRow]) -> str:
    lines = [packed(items or ["none"], f"{heading}: ", _CONTINUED) for heading, items in rows]
    return "\n".join([_RULE, *lines, _RULE])


def question(choice: Choice) -> str:
    options = (wrap(str(option), f"{number:>3}. ", " " * 5) for number, option in enumerate(choice.options, 1))
    return "\n".join([wrap(choice.prompt), *options])


def ending(record: GameRecord, run: Conditions) -> str:
    turns = len(record.turns)
    if record.winner is not None:
        outcome = f"You won on turn {turns}." if record.winner == 0 else f"You lost after {counted(turns, 'turn')}."
    else:
        outcome = {
            Ending.DRAWN: "The game is drawn.",
            Ending.TURN_LIMIT: f"Nobody had won after {counted(turns, 'turn')}; --turns allows more.",
            Ending.LOOP: "The game was stopped in a turn that would not end.",
        }[record.ending]
    return _farewell(outcome, run)


def leaving(run: Conditions) -> str:
    return _farewell("You left the game.", run)


def _farewell(outcome: str, run: Conditions) -> str:
    return wrap(f"\n{outcome} --seed {run.seed} deals it again.")
