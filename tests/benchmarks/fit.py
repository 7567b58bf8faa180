"""Fit a pilot's weights by playing: `python -m tests.benchmarks.fit GAME [LIST...]`. It prints the new table."""

import argparse
import importlib
import random
import re
import sys
from contextlib import suppress
from functools import cache, partial
from itertools import chain
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean, pstdev

import hpdeck
from hpdeck.analysis.runs.matchup import lineup_of
from hpdeck.cli.app import collect_garbage_rarely
from hpdeck.engine.rulebook import Setup, rulebook
from tests.benchmarks.pilot import NOT_WON
from tests.engine.games import SUBJECTS

ROOT = Path(__file__).resolve().parents[2]
NUDGE = 0.3
"""The share of its size by which SPSA tries a weight higher and lower."""
LEAST_SIZE = 0.15
"""A weight that is smaller than this is still moved as if it were this big."""
SURE = 3
"""The standard errors of evidence for which a weight moves by a whole nudge."""
GAMES_PER_TRY = 4
TRIES_PER_TABLE = 20
"""So that the study of a table is a small part of the work."""
WIDEST_LEAD = 8
"""In turns. A lost game counts heavily, but one of them must not steer a whole round."""
SHARES = re.compile(r".*_loss|trust|progress|idle_match|curve|discard|blocked|in_turn")
"""Wizards weights that have no meaning from 1 upwards."""
LARGEST_SHARE = 0.97


@cache
def lineups(game, paths):
    found = []
    for deck in (deck for path in paths for deck in hpdeck.load_decks(path) if deck.game == game):
        with suppress(hpdeck.UsageError):  # a list with an unknown card cannot be played
            found.append(lineup_of(deck))
    return found


def table_for(options, number, rng):
    """The lists take turns in seat 0."""
    (subject,) = [subject for subject in SUBJECTS if subject.key == options.game]
    lists = lineups(options.game, options.lists)
    deck, opponent = (
        subject.random_deck(rng) if rng.random() < options.random_decks else lineup
        for lineup in (lists[number % len(lists)], rng.choice(lists))
    )
    return rulebook(options.game).table(Setup(deck, None if options.goldfish else opponent))


def lead(options, table, one, other, rng):
    """How far one table of weights is ahead of another in a few games, each played both ways."""
    seats, ahead = range(1 if options.goldfish else 2), 0
    ones, others = ([table.pilot(seat, options.effort, weights=weights) for seat in seats] for weights in (one, other))
    for number in range(GAMES_PER_TRY // 2):
        seed, first = rng.getrandbits(32), number % 2
        if options.goldfish:
            records = [table.play(players, seed, first) for players in (ones, others)]
            turns = [len(record.turns) if record.winner == 0 else NOT_WON for record in records]
            ahead += max(-WIDEST_LEAD, min(WIDEST_LEAD, turns[1] - turns[0]))
        else:
            for seat, players in enumerate(([ones[0], others[1]], [others[0], ones[1]])):
                winner = table.play(players, seed, first).winner
                ahead += 0 if winner is None else 1 if winner == seat else -1
    return ahead


def moved(options, weights, nudges):
    changes = {}
    for name, nudge in nudges.items():
        value = getattr(weights, name)
        value += nudge * NUDGE * max(abs(value), LEAST_SIZE)
        is_share = options.game == "wizards" and SHARES.fullmatch(name)
        changes[name] = min(max(value, 0.0), LARGEST_SHARE) if is_share else value
    return weights._replace(**changes)


def tries(options, weights, names, number):
    """Nudge every weight up or down at random, and play that against the opposite nudges. Says what raising gained."""
    rng = random.Random(f"{options.seed}/{number}")
    table, gains = table_for(options, number, rng), []
    for _ in range(TRIES_PER_TABLE):
        signs = {name: rng.choice((-1, 1)) for name in names}
        opposite = {name: -sign for name, sign in signs.items()}
        ahead = lead(options, table, moved(options, weights, signs), moved(options, weights, opposite), rng)
        gains.append([ahead * sign for sign in signs.values()])
    return gains


def spsa(options, weights, names, pool):
    """After each round a weight moves as far as the evidence warrants, and less far in later rounds."""
    tables = max(options.games // (options.rounds * TRIES_PER_TABLE * GAMES_PER_TRY), 1)
    for done in range(options.rounds):
        played = pool.imap(partial(tries, options, weights, names), range(done * tables, (done + 1) * tables))
        nudges = {}
        for name, gains in zip(names, zip(*chain.from_iterable(played), strict=True), strict=True):
            evidence = fmean(gains) * len(gains) ** 0.5 / (pstdev(gains) or 1)
            nudges[name] = max(-1, min(1, evidence / SURE)) / (1 + done) ** 0.5
        weights = moved(options, weights, nudges)
        print(f"Round {done + 1}:", *(f"{name}={getattr(weights, name):.3f}," for name in names), file=sys.stderr)
    return weights


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.fit", description=__doc__)
    parser.add_argument("game", choices=[subject.key for subject in SUBJECTS])
    parser.add_argument("lists", nargs="*", type=Path, help="the decks to play (default: the examples)")
    parser.add_argument("--only", default="", metavar="REGEX", help="fit only the weights whose names match")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--effort", choices=["quick", "normal", "deep"], default="quick")
    parser.add_argument("--random-decks", type=float, default=0.0, metavar="SHARE", help="of the decks played")
    parser.add_argument("--rounds", type=int, default=3, help="among which the games are shared")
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
    options.lists = tuple(options.lists or sorted((ROOT / "examples").glob("*.txt")))
    if not lineups(options.game, options.lists):
        sys.exit(f"none of those lists is a {options.game} deck that can be played")
    collect_garbage_rarely()
    with Pool() as pool:
        after = spsa(options, before, names, pool)
    fitted = {name: round(getattr(after, name), 2 if abs(getattr(after, name)) > LEAST_SIZE else 3) for name in names}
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
