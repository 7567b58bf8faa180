"""What a person sees while playing a game by hand."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import groupby

from hpdeck.analysis.practice.game import LiveGame
from hpdeck.analysis.practice.hints import Hint
from hpdeck.engine.choices import DISCARDS
from hpdeck.reports import runs
from hpdeck.reports.document import Document, story_line
from hpdeck.reports.terminal import WIDTH, columns, packed, table, wrap
from hpdeck.wording import counted, grouped, listed

Rows = Mapping[str, Sequence[str]]

_MARGIN = "| "
_NUMBER_AND_GAP = 6
_HIT = re.compile(r"  (?P<source>.+) deals (?P<amount>\d+) damage to (?P<victim>\w+)(?P<left>: .*)")
_FACTS = re.compile(r" \(cost \d[^)]*\)")
_HELP = (
    ("A number, or a name", "Take that option. The start of a name or of its words will do"),
    ("Several, with commas", "Take them in turn: charms, troll, done"),
    ("done", "End the turn, stop picking or say no"),
    ("pass", "Say no to this question for the rest of the turn"),
    ("hint, ok", "See the pilot's line and its reason; play that line"),
    ("undo", "Take back your last entry"),
    ("card NAME", "Read a card, by its name or an option's number"),
    ("board, discards, log", "See the table, the discard piles or the story so far"),
    ("restart, new", "Start again, with the same shuffle or another"),
    ("quit", "Leave"),
)


def introduction(game: LiveGame) -> str:
    run = game.conditions
    seat = f"You go {'second' if game.second else 'first'}, against {runs.opposition(run)}.\n{runs.terms(run)}"
    return f"{Document(runs.titled(run.deck, run), seat, runs.notices(run)).as_text()}\n\n{instructions('a number')}"


def instructions(number: str) -> str:
    return wrap(f"Type {number}, a card's name, hint, undo, help or quit.")


def commands() -> str:
    return table(_HELP)


def story(lines: Sequence[str]) -> str:
    """With a run of hits on one player told as one, and a Movic card's figures only where you draw it alone."""
    lines = [line if line.startswith("  You draw") and line.count("(") == 1 else _FACTS.sub("", line) for line in lines]
    told: list[str] = []
    for victim, run in groupby(lines, lambda line: (hit := _HIT.fullmatch(line)) and hit["victim"]):
        group = list(run)
        if victim and len(group) > 1:
            hits = [hit for hit in map(_HIT.fullmatch, group) if hit]
            sources, total = grouped(hit["source"] for hit in hits), sum(int(hit["amount"]) for hit in hits)
            group = [f"  {listed(sources)} deal {total} damage to {victim}{hits[-1]['left']}"]
        told += map(story_line, group)
    return "\n".join(told)


def table_rows(game: LiveGame) -> Rows:
    """The board without the discard piles, which are shown on request."""
    return {heading: items for heading, items in game.board.items() if heading not in DISCARDS}


def board(rows: Rows) -> str:
    return "\n".join(
        packed(items or ["none"], f"{_MARGIN}{heading}: ", f"{_MARGIN}    ") for heading, items in rows.items()
    )


def discards(game: LiveGame) -> str:
    return board({heading: game.board.get(heading, ()) for heading in DISCARDS})


def question(prompt: str, options: Mapping[int, str], side_by_side: bool = False) -> str:
    """`side_by_side` puts the options in columns, if they are short enough."""
    cells = [wrap(option, f"{number:>3}. ", " " * 5) for number, option in options.items()]
    width = max(map(columns, options.values())) + _NUMBER_AND_GAP
    across = max(WIDTH // width, 1) if side_by_side else 1
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    lines = ("".join(cell + " " * (width - columns(cell)) for cell in row[:-1]) + row[-1] for row in rows)
    return "\n".join([wrap(prompt), *lines])


def hint_text(hint: Hint) -> str:
    return "\n".join(filter(None, [wrap(hint.advice, "Hint: ", "  "), hint.reason and wrap(hint.reason, "  ")]))


def hint_json(hint: Hint) -> dict[str, object]:
    return asdict(hint)


def game_text(game: LiveGame) -> str:
    """The board and the open choice, numbered from 1, or how the game ended."""
    closing = ending(game) if game.over else question(game.prompt, dict(enumerate(game.options, 1)))
    return f"{board(table_rows(game))}\n{closing}"


def game_with_log(game: LiveGame) -> str:
    return f"{story(game.log)}\n{game_text(game)}"


def game_json(game: LiveGame) -> dict[str, object]:
    keys = "seed", "turn", "over", "result", "prompt", "options", "choices", "board", "log", "unmodelled"
    return {key: getattr(game, key) for key in keys}


def ending(game: LiveGame) -> str:
    turns = counted(game.turn, "turn")
    outcome = {
        "won": f"You won on turn {game.turn}.",
        "lost": f"You lost after {turns}.",
        "drawn": "The game is drawn.",
        "turn limit": f"Nobody had won after {turns}; --turns allows more.",
        "loop": "The game was stopped in a turn that would not end.",
        None: "You left the game.",
    }[game.result]
    return wrap(f"\n{outcome} --seed {game.seed} deals it again.")
