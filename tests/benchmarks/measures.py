import compileall
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import hpdeck
from hpdeck.analysis.runs.matchup import lineup_of
from hpdeck.analysis.runs.runner import DEFAULT_GAMES
from hpdeck.cli.app import collect_garbage_rarely
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.rulebook import Setup, rulebook
from tests.engine.exhaustive import misses_a_win
from tests.event.forms import workbook
from tests.movic.decks import random_deck

ROOT = Path(__file__).resolve().parents[2]
REFERENCE = Path(os.environ.get("HPDECK_REFERENCE", ROOT.parent / "shared")) / "decks"
GAMES_PER_STUDY = 500
"""A deck's study is spread over so many games, as in a default run of a costly deck."""
HPDECK = (sys.executable, "-m", "hpdeck")


class Row(NamedTuple):
    work: str
    measured: str
    baseline: str
    ratio: str


class Run(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


def run(*command):
    started = time.perf_counter()
    process = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1), command
    return Run(time.perf_counter() - started, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)


def alternate(first, second, rounds):
    """The fastest run of each, taken by turns so that both meet the same machine."""
    runs = [(run(*first), run(*second)) for _ in range(rounds)]
    return min(pair[0] for pair in runs), min(pair[1] for pair in runs)


def start_up():
    # An install compiles the package; a checkout may be set not to.
    for package in ("hpdeck", "cardpool"):
        compileall.compile_dir(ROOT / package, quiet=1)
    bare = (sys.executable, Path(__file__).with_name("bare_command.py"), "deck.txt")
    for game, example in (("Wizards", "revival"), ("Movic", "movic")):
        validate = (*HPDECK, "validate", ROOT / "examples" / f"{example}.txt")
        pairs = [(run(*validate).cpu_seconds, run(*bare).cpu_seconds) for _ in range(40)]
        ours, base = map(statistics.median, zip(*pairs, strict=True))
        yield Row(f"validate, one {game} list", f"{ours * 1000:.0f} ms", f"{base * 1000:.0f} ms", f"{ours / base:.2f}×")


def bare_turn(games=300):
    """Seconds for a turn of: seed, shuffle 60 ints, draw 7, then 10 turns of a draw and two plays."""
    started = time.process_time()
    for game in range(games):
        deck, played = list(range(60)), []
        random.Random(game).shuffle(deck)
        hand = [deck.pop() for _ in range(7)]
        for _ in range(10):
            hand.append(deck.pop())
            for _ in range(min(2, len(hand))):
                card = min(hand)
                hand.remove(card)
                played.append(card)
    return (time.process_time() - started) / games / 10


def _decks(game):
    if not REFERENCE.is_dir():
        print("The published lists are absent, so the examples stand in for them.", file=sys.stderr)
        decks = [hpdeck.load_deck(path) for path in sorted((ROOT / "examples").glob("*.txt"))]
        return [deck for deck in decks if deck.game == game and hpdeck.validate(deck)]
    if game == "movic":
        return hpdeck.load_decks(REFERENCE / "movic" / "online-battle-backup.json")
    labels = json.loads((REFERENCE / "wizards-expected.json").read_text("utf-8"))
    return [
        hpdeck.load_deck(REFERENCE / "wizards" / name, leader=label.get("starter")) for name, label in labels.items()
    ]


def _playable(game):
    for deck in _decks(game):
        with suppress(hpdeck.UsageError):  # a list with an unknown card cannot be played
            yield deck, lineup_of(deck)


def _seconds(deck, **options):
    started = time.process_time()
    return hpdeck.goldfish(deck, **options).turns_played, time.process_time() - started


def _turns(game, effort, games):
    collect_garbage_rarely()
    costs, baselines, turns = [], [], []
    for deck, _ in _playable(game):
        _seconds(deck, games=1, seed=0, effort="quick")
        _, study = _seconds(deck, games=1, seed=0, effort=effort)
        played, seconds = _seconds(deck, games=games, seed=1, effort=effort)
        costs.append((seconds + study * games / GAMES_PER_STUDY) / played)
        turns.append(played)
        baselines.append(bare_turn())
    work = f"{game.title()} goldfish turn, {effort}, {len(costs)} decks"
    return _in_bare_turns(work, statistics.fmean(costs, turns), statistics.mean(baselines))


def _in_bare_turns(work, cost, base):
    return Row(work, f"{cost * 1e6:,.0f} µs", f"{base * 1e6:.1f} µs", f"{cost / base:,.0f}×")


def wizards_turn():
    yield _turns("wizards", "quick", DEFAULT_GAMES)
    yield _turns("wizards", "normal", 15)


class Scribe(Player):
    """Notes what another player answers."""

    def __init__(self, player):
        self.player, self.answers = player, []

    def choose(self, driver, choice):
        self.answers.append(self.player.choose(driver, choice))
        return self.answers[-1]


class Reciter(Player):
    def __init__(self, answers):
        self.answers = iter(answers)

    def choose(self, driver, choice):
        return next(self.answers)


def wizards_replay(games=20):
    collect_garbage_rarely()
    cost, turns, baselines = 0, 0, []
    for _, lineup in _playable("wizards"):
        table = rulebook("wizards").table(Setup(lineup))
        scribes = [Scribe(table.pilot(0, "quick")) for _ in range(games)]
        lengths = [len(table.play([scribe], seed).turns) for seed, scribe in enumerate(scribes)]
        started = time.process_time()
        replayed = [len(table.play([Reciter(scribe.answers)], seed).turns) for seed, scribe in enumerate(scribes)]
        cost += time.process_time() - started
        assert replayed == lengths
        turns += sum(lengths)
        baselines.append(bare_turn())
    work = f"Wizards turn replayed with no pilot, {len(baselines)} decks"
    yield _in_bare_turns(work, cost / turns, statistics.mean(baselines))


def movic_turn():
    yield _turns("movic", "quick", 3000)
    yield _turns("movic", "normal", 500)


def movic_versus(games=25):
    collect_garbage_rarely()
    for effort in ("quick", "normal"):
        cost, turns, baselines = 0, 0, []
        for _, lineup in _playable("movic"):
            table = rulebook("movic").table(Setup(lineup, lineup))
            started, players = time.process_time(), [table.pilot(seat, effort) for seat in (0, 1)]
            for seed in range(games):
                record = table.play(players, seed, seed % 2)
                turns += len(record.turns) + len(record.opponent_turns)
            cost += time.process_time() - started
            baselines.append(bare_turn())
        yield _in_bare_turns(f"Movic turn in a mirror match, {effort}", cost / turns, statistics.mean(baselines))


def snapshot(turn=9, rounds=2000):
    for game in ("wizards", "movic"):
        costs, baselines = [], []
        for _, lineup in islice(_playable(game), 10):
            table = rulebook(game).table(Setup(lineup, lineup))
            state = table.deal(0)
            driver = Driver(state, [table.pilot(seat, "quick") for seat in (0, 1)], 0)
            while state.turn < turn and state.ending is None:
                driver.step()
            started = time.process_time()
            for _ in range(rounds):
                state.restore(state.save())
            costs.append((time.process_time() - started) / rounds)
            baselines.append(bare_turn())
        yield _in_bare_turns(f"Save and restore a {game.title()} game", *map(statistics.mean, (costs, baselines)))


def movic_missed_wins(games=25):
    tables = [rulebook("movic").table(Setup(lineup)) for _, lineup in _playable("movic")]
    tables += [rulebook("movic").table(Setup(random_deck(random.Random(seed)))) for seed in range(16)]
    pilots = [(table, table.pilot(0)) for table in tables]
    missed = sum(misses_a_win(table, pilot, seed) for table, pilot in pilots for seed in range(games))
    played = games * len(tables)
    yield Row("Movic goldfish games with a missed win", str(missed), f"{played:,}", f"{missed / played:.1%}")


def _goldfish(example, games, *options):
    return (*HPDECK, "goldfish", ROOT / "examples" / f"{example}.txt", "--seed", 1, "--games", games, *options)


def jobs():
    tune = (*HPDECK, "tune", ROOT / "examples" / "revival.txt", "--seed", 1, "--budget", 8000, "--effort", "quick")
    commands = {
        "goldfish, Wizards": _goldfish("revival", DEFAULT_GAMES),
        "goldfish, Movic": _goldfish("movic", 3000),
        "tune, Wizards": tune,
    }
    for work, command in commands.items():
        two, one = alternate((*command, "--jobs", 2), (*command, "--jobs", 1), 1)
        times = (f"{measure.seconds:.1f} s" for measure in (two, one))
        yield Row(f"--jobs 2 against 1: {work}", *times, f"{one.seconds / two.seconds:.2f}× faster")


def event():
    folder = REFERENCE / "wizards" if REFERENCE.is_dir() else ROOT / "examples"
    lists = [path.read_bytes() for path in sorted(folder.glob("revival*.txt"))]
    with tempfile.TemporaryDirectory() as scratch:
        commands = []
        for size in (2000, 200):
            submissions = Path(scratch, str(size))
            submissions.mkdir()
            for number, content in enumerate(islice(cycle(lists), size)):
                (submissions / f"Player {number}.txt").write_bytes(content)
            commands.append(
                (*HPDECK, "event", submissions, "--format", "revival", "--html", Path(scratch, "page.html"))
            )
        large, small = alternate(*commands, 3)
    figures = (f"{measure.seconds:.1f} s, {measure.megabytes:.0f} MB" for measure in (large, small))
    yield Row("event --html, 2,000 lists against 200", *figures, f"{large.seconds / small.seconds:.1f}×")


def form():
    folder = REFERENCE / "wizards" if REFERENCE.is_dir() else ROOT / "examples"
    lists = [path.read_text("utf-8-sig") for path in sorted(folder.glob("revival*.txt"))]
    with tempfile.TemporaryDirectory() as scratch:
        commands = []
        for size in (10_000, 1000):
            rows = (
                [datetime(2024, 11, 1) + timedelta(minutes=number), f"p{number}@example.org", f"Player {number}", text]
                for number, text in enumerate(islice(cycle(lists), size))
            )
            path = Path(scratch, f"{size}.xlsx")
            path.write_bytes(workbook(["Completion time", "Email", "Name", "Decklist"], *rows))
            commands.append((*HPDECK, "event", path, "--format", "revival"))
        large, small = alternate(*commands, 1)
    figures = (f"{measure.cpu_seconds:.1f} s, {measure.megabytes:.0f} MB" for measure in (large, small))
    yield Row("event, a workbook of 10,000 against 1,000", *figures, f"{large.cpu_seconds / small.cpu_seconds:.1f}×")


def memory():
    runs = (_goldfish("revival", games, "--jobs", 1, "--effort", "quick") for games in (10_000, 1000))
    long, short = alternate(*runs, 1)
    sizes = (f"{measure.megabytes:.0f} MB" for measure in (long, short))
    yield Row("goldfish, 10,000 Wizards games against 1,000", *sizes, f"{long.megabytes / short.megabytes:.2f}×")


_ENGINES = (snapshot, wizards_replay, wizards_turn, movic_turn, movic_versus, movic_missed_wins)
MEASURES = {measure.__name__: measure for measure in (start_up, jobs, event, form, memory, *_ENGINES)}
