"""How well the Wizards pilot plays the published lists: `python -m tests.benchmarks.pilot MEASURE`."""

import argparse
import csv
import json
import random
from collections import Counter, defaultdict
from functools import cache, partial
from itertools import combinations
from multiprocessing import Pool
from statistics import fmean, stdev

from hpdeck.cli.app import collect_garbage_rarely
from hpdeck.engine.choices import DONE
from hpdeck.engine.driver import Driver
from hpdeck.engine.rulebook import Lineup, Setup
from tests.benchmarks.measures import REFERENCE
from tests.benchmarks.sure_wins import sure_win
from tests.wizards.decks import POOL, RULES

NOT_WON = 31
"""The turns that a game counts as if it is not won."""
OPPONENTS = 8
"""A list in the top three picks so many from its event, any other picks one, and each meets those that pick it."""


def rows(name):
    with (REFERENCE / name).open(encoding="utf-8") as file:
        return {row["file"]: row for row in csv.DictReader(file, delimiter="\t")}


@cache
def labels():
    return json.loads((REFERENCE / "wizards-expected.json").read_text("utf-8"))


@cache
def published():
    return {
        name: Lineup(POOL[label["leader"]], tuple(POOL[card] for card in Counter(label["main"]).elements()))
        for name, label in labels().items()
        if not label["errors"]
    }


def table_for(name, opponent=None, max_turns=30):
    """By the rules of the list's own format: Classic has no mulligan and no errata."""
    decks, is_revival = published(), labels()[name]["format"] == "revival"
    return RULES.table(Setup(decks[name], opponent and decks[opponent], is_revival, is_revival, max_turns))


def _goldfish(options, name):
    table = table_for(name)
    players = [table.pilot(0, options.effort)]
    records = [table.play(players, f"{name}/{game}") for game in range(options.games)]
    turns = [len(record.turns) if record.winner == 0 else NOT_WON for record in records]
    return turns, fmean(record.winner == 1 for record in records)


def kill_turns(options, pool):
    """Turns to win against a goldfish, going first, beside release 7c7637c's."""
    released = rows("released-kill-turns.tsv")
    names = [name for name in published() if name in released][:: options.every]
    changes = []
    for name, (turns, lost) in zip(names, pool.imap(partial(_goldfish, options), names), strict=True):
        change = fmean(turns) - float(released[name]["turns_to_win"])
        changes += [change] * (float(released[name]["won"]) >= 0.9)
        print(f"{name:26}{fmean(turns):6.2f}{change:+7.2f} ± {stdev(turns) / len(turns) ** 0.5:.2f}  lost {lost:.0%}")
    print(f"{fmean(changes):+.2f} turns over the {len(changes)} lists that won 90% of their games at that release")


def _misses(options, name):
    table, misses = table_for(name), 0
    pilot = table.pilot(0, options.effort)
    for number in range(options.games):
        game, starts = table.deal(f"{name}/{number}", number % 2), []
        driver = Driver(game, [pilot], number)
        while game.ending is None:
            if driver.step() is DONE and game.ending is None:
                starts.append(game.save())
        # A win is looked for in the two turns before the last.
        for start in starts[-3 : -1 if game.sides[0].turns == len(starts) else None][-2:]:
            if line := sure_win(game, start):
                print(f"{name}, game {number}: missed {[str(step.move)[:30] for step in line]}")
                misses += 1
                break
    return misses


def missed_wins(options, pool):
    names = list(published())[:: options.every]
    misses = sum(pool.imap(partial(_misses, options), names))
    print(f"A win was missed in {misses} of {len(names) * options.games} games")


def _match(options, pair):
    table = table_for(*pair, max_turns=60)
    players = [table.pilot(seat, options.effort) for seat in (0, 1)]
    return [table.play(players, f"{pair}/{game}", game % 2).winner for game in range(options.games)]


def events(options, pool):
    """Each list's win rate against its own event's field, beside its placing."""
    decks, fields, pairs = published(), defaultdict(dict), set()
    for name, row in rows("placings.tsv").items():
        if name in decks:
            fields[row["event"]][name] = int(row["placing"])
    for field in fields.values():
        for name, placing in field.items():
            others = sorted(set(field) - {name})
            picks = random.Random(name).sample(others, min(OPPONENTS if placing <= 3 else 1, len(others)))
            pairs.update(tuple(sorted((name, other))) for other in picks)
    results = defaultdict(list)
    for pair, winners in zip(sorted(pairs), pool.imap(partial(_match, options), sorted(pairs)), strict=True):
        for seat, name in enumerate(pair):
            results[name] += [winner == seat for winner in winners]
    agreed = []
    for field in fields.values():
        for name in (name for name, placing in field.items() if placing <= 3):
            print(f"{name:26} placed {field[name]}, won {fmean(results[name]):.0%} of {len(results[name])}")
        for one, other in combinations(field, 2):
            order = (field[other] - field[one]) * (fmean(results[one]) - fmean(results[other]))
            agreed += [order > 0] * (order != 0)
    print(f"{fmean(agreed):.0%} of {len(agreed)} pairs of lists are ordered as their event ordered them")


def _against_normal(options, name):
    table = table_for(name, name, max_turns=60)
    tables = [[table.pilot(seat, options.effort if seat == ours else "normal") for seat in (0, 1)] for ours in (0, 1)]
    games = [(number, ours) for number in range(options.games // 2) for ours in (0, 1)]
    return [table.play(tables[ours], f"{name}/{number}", number % 2).winner == ours for number, ours in games]


def against_normal(options, pool):
    """Mirror matches against the `normal` pilot, each deal played from both seats."""
    names = list(published())[:: options.every]
    wins = [won for games in pool.imap(partial(_against_normal, options), names) for won in games]
    print(f"{options.effort} won {fmean(wins):.1%} of {len(wins)} games")


def main():
    measures = {measure.__name__: measure for measure in (kill_turns, missed_wins, events, against_normal)}
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.pilot", description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--effort", choices=["quick", "normal", "deep"], default="normal")
    parser.add_argument("--games", type=int, default=20, help="for each list, or pair of lists")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth list")
    options = parser.parse_args()
    collect_garbage_rarely()
    with Pool() as pool:
        measures[options.measure](options, pool)


if __name__ == "__main__":
    main()
