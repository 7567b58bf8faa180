"""Fit a pilot's weights by playing: `python -m tests.benchmarks.fit GAME [LIST...]`. It prints the new table."""

import argparse
import importlib
import random
import re
import sys
from contextlib import suppress
from pathlib import Path

import hpdeck
from hpdeck.analysis.runs.matchup import lineup_of
from hpdeck.cli.app import collect_garbage_rarely
from hpdeck.engine.rulebook import Setup, rulebook
from tests.engine.games import SUBJECTS

ROOT = Path(__file__).resolve().parents[2]
NUDGE = 0.3
"""The share of its size by which SPSA tries a weight higher and lower."""
LEAST_SIZE = 0.15
"""A weight that is smaller than this is still moved as if it were this big."""
GAMES_PER_STEP = 8


class Games:
    """Pairs of decks, picked at random."""

    def __init__(self, options):
        self.options, self.random = options, random.Random(options.seed)
        self.rules = rulebook(options.game)
        paths = options.lists or sorted((ROOT / "examples").glob("*.txt"))
        decks = [deck for path in paths for deck in hpdeck.load_decks(path) if deck.game == options.game]
        self.lineups = []
        for deck in decks:
            with suppress(hpdeck.UsageError):  # a list with an unknown card cannot be played
                self.lineups.append(lineup_of(deck))
        if not self.lineups:
            sys.exit(f"none of those lists is a {options.game} deck that can be played")
        (self.random_deck,) = [subject.random_deck for subject in SUBJECTS if subject.key == options.game]

    def deck(self):
        by_chance = self.random.random() < self.options.random_decks
        return self.random_deck(self.random) if by_chance else self.random.choice(self.lineups)

    def table(self):
        return self.rules.table(Setup(self.deck(), None if self.options.goldfish else self.deck()))

    def lead(self, one, other):
        """How far one table of weights is ahead of another in a few games, each played both ways: from -1 to 1."""
        table, effort, lead = self.table(), self.options.effort, 0
        seats = range(1 if self.options.goldfish else 2)
        ones, others = ([table.pilot(seat, effort, weights=weights) for seat in seats] for weights in (one, other))
        for number in range(GAMES_PER_STEP // 2):
            seed, first = self.random.getrandbits(32), number % 2
            if self.options.goldfish:
                records = [table.play(players, seed, first) for players in (ones, others)]
                turns = [len(record.turns) if record.winner == 0 else sys.maxsize for record in records]
                lead += max(-2, min(2, turns[1] - turns[0]))
            else:
                for seat, players in enumerate(([ones[0], others[1]], [others[0], ones[1]])):
                    winner = table.play(players, seed, first).winner
                    lead += 0 if winner is None else 1 if winner == seat else -1
        return lead / GAMES_PER_STEP


def spsa(games, weights, names):
    """Nudge every weight up or down at random, play that against the opposite nudges, and step towards the winner."""
    sizes = {name: NUDGE * max(abs(getattr(weights, name)), LEAST_SIZE) for name in names}
    steps = games.options.games // GAMES_PER_STEP

    def moved(signs, distance):
        return weights._replace(
            **{name: getattr(weights, name) + distance * signs[name] * sizes[name] for name in names}
        )

    for step in range(steps):
        signs = {name: games.random.choice((-1, 1)) for name in names}
        lead = games.lead(moved(signs, 1), moved(signs, -1))
        weights = moved(signs, games.options.rate / steps**0.5 * lead * (1 - step / steps))
    return weights


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.fit", description=__doc__)
    parser.add_argument("game", choices=[subject.key for subject in SUBJECTS])
    parser.add_argument("lists", nargs="*", type=Path, help="the decks to play (default: the examples)")
    parser.add_argument("--only", default="", metavar="REGEX", help="fit only the weights whose names match")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--effort", choices=["quick", "normal", "deep"], default="quick")
    parser.add_argument("--random-decks", type=float, default=0.0, metavar="SHARE", help="of the decks played")
    parser.add_argument("--rate", type=float, default=5.0, help="at 5, luck alone moves a weight by about one nudge")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true", help="put the result in the game's weights.py")
    parser.add_argument("--goldfish", action="store_true", help="aim for the fewest turns to win, not the most wins")
    return parser.parse_args()


def main():
    options = arguments()
    module = importlib.import_module(f"hpdeck.engine.{options.game}.pilot.weights")
    before = module.WEIGHTS
    names = [name for name, value in before._asdict().items() if type(value) is float and re.search(options.only, name)]
    if not names:
        sys.exit(f"no weight matches {options.only}")
    collect_garbage_rarely()
    after = spsa(Games(options), before, names)
    fitted = {name: round(getattr(after, name), 3) for name in names}
    for name, value in fitted.items():
        print(f"{name:24}{getattr(before, name):9.3f}{value:9.3f}")
    if options.write:
        path = Path(module.__file__)
        source = path.read_text("utf-8")
        for name, value in fitted.items():
            source = re.sub(rf"(?m)^(    {name}: float = )\S+", rf"\g<1>{value}", source)
        path.write_text(source, "utf-8")


if __name__ == "__main__":
    main()
