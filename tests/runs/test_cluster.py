"""A real Dask scheduler and workers, each a process of its own on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from importlib.util import find_spec

import pytest

import hpdeck
from hpdeck.analysis.runs import cluster
from hpdeck.analysis.runs.cluster import cluster_at
from tests.conftest import ROOT
from tests.pool.rows import hpjson_row

DECK = ROOT / "examples" / "movic.txt"
PATIENCE_SECONDS = 60

needs_dask = pytest.mark.skipif(not find_spec("distributed"), reason="needs the `cluster` extra")


def unused_address():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return f"tcp://127.0.0.1:{server.getsockname()[1]}"


class LocalCluster:
    def __init__(self, folder):
        self.folder, self.address, self.processes = folder, unused_address(), []
        self.scheduler = self._start("dask_scheduler", "--host", self.address)

    def __enter__(self):
        from distributed import Client

        self.client = Client(self.address, timeout=PATIENCE_SECONDS, set_as_default=False)
        return self

    def __exit__(self, *_):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()

    def add_worker(self, prelude="", **environment):
        name = f"worker {len(self.processes)}"
        options = ("--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--name", name)
        worker = self._start("dask_worker", self.address, *options, prelude=prelude, **environment)
        self._wait(lambda names: name in names)
        return worker

    def remove(self, worker):
        worker.kill()
        self._wait(lambda names: f"worker {self.processes.index(worker)}" not in names)

    def _wait(self, settled):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not settled([each["name"] for each in self.client.scheduler_info()["workers"].values()]):
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def _start(self, program, *arguments, prelude="", **environment):
        script = f"import sys\n{prelude}\nfrom distributed.cli.{program} import main\nmain()"
        process = subprocess.Popen(
            [sys.executable, "-c", script, *arguments, "--no-dashboard", "--dashboard-address", "127.0.0.1:0"],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(ROOT), "DASK_TEMPORARY_DIRECTORY": str(self.folder)} | environment,
            stderr=subprocess.DEVNULL,
        )
        self.processes.append(process)
        return process


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with LocalCluster(tmp_path_factory.mktemp("dask")) as running:
        running.add_worker()
        yield running


@needs_dask
@pytest.mark.parametrize(
    "command",
    [
        ("goldfish", DECK, "--field", "--goal", "mp>=3"),
        ("goldfish", DECK, DECK),
        ("versus", DECK, "--field"),
        ("hand", DECK, "--cards", "4 S01-006; 3 S01-008"),
    ],
)
def test_the_results_are_those_of_a_local_run(command, dask, cli):
    run = (*command, "--games", 12, "--seed", 1, "--effort", "quick", "--json")
    remote = cli(*run, "--scheduler", dask.address)

    assert (remote.code, remote.err) == (0, "")
    assert remote.json == cli(*run, "--jobs", 1).json


@needs_dask
def test_a_worker_killed_midway_loses_nothing(dask):
    deck, doomed = hpdeck.load_deck(DECK), dask.add_worker()
    with cluster_at(dask.address) as executor:
        result = hpdeck.goldfish(
            deck, games=40, seed=1, effort="quick", executor=executor, progress=lambda _: doomed.kill()
        )
    dask.remove(doomed)

    assert result == hpdeck.goldfish(deck, games=40, seed=1, effort="quick")


@needs_dask
@pytest.mark.parametrize(
    ("prelude", "complaint"),
    [
        ("import hpdeck; hpdeck.__version__ = '0.9'", f"another version of hpdeck (0.9, not {hpdeck.__version__})"),
        ("sys.modules['hpdeck'] = None", "has no hpdeck"),
        ("import hpdeck; hpdeck.import_cards('cards.json')", "has other card data"),
    ],
    ids=["version", "missing", "cards"],
)
def test_a_worker_that_would_play_other_games_is_refused(prelude, complaint, dask, cli, tmp_path):
    (dask.folder / "cards.json").write_text(json.dumps([hpjson_row()]))
    with cluster_at(dask.address) as executor:
        odd = dask.add_worker(prelude, HPDECK_HOME=str(tmp_path))
        with pytest.raises(hpdeck.HpdeckError, match="joined later"):
            list(executor.map(time.sleep, [0.05] * 8))
    run = cli("goldfish", DECK, "--scheduler", dask.address)
    dask.remove(odd)

    assert (run.code, run.out) == (2, "")
    assert complaint in run.err


@needs_dask
def test_losing_the_workers_or_the_scheduler_is_a_clear_error(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "WAIT_FOR_WORKERS_SECONDS", 0.1)
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    deck = hpdeck.load_deck(DECK)

    def play_and_kill(process):
        with cluster_at(own.address) as executor:
            hpdeck.goldfish(deck, games=1_000_000, effort="quick", executor=executor, progress=lambda _: process.kill())

    with LocalCluster(tmp_path) as own:
        with pytest.raises(hpdeck.HpdeckError, match="has no workers"):
            play_and_kill(own.add_worker())
        own.add_worker()
        own.client.close()
        with pytest.raises(hpdeck.HpdeckError, match="lost the scheduler"):
            play_and_kill(own.scheduler)


@needs_dask
@pytest.mark.parametrize("address", [unused_address, lambda: "nonsense://127.0.0.1:1"], ids=["unused", "malformed"])
def test_a_missing_scheduler_is_a_clear_error(address, cli, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    run = cli("goldfish", DECK, "--scheduler", address())

    assert run.code == 2 and run.err.startswith("error: no Dask scheduler answers at")


def test_without_dask_the_error_names_the_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = cli("versus", DECK, DECK, "--scheduler", "127.0.0.1:1")

    assert run.code == 2 and "`cluster` extra" in run.err
