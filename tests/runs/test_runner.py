import multiprocessing
import os
import time
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial

import pytest

from hpdeck.analysis.runs import runner
from hpdeck.analysis.runs.runner import run_games, worker_pool
from hpdeck.cards.naming import name_language, names_in
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.limits import MAX_GAMES


class Numbers(list):
    merge = list.extend


class Reluctant(Executor):
    """Finishes the first batch that it is given, and never starts another."""

    def __init__(self):
        self.futures = []

    def submit(self, call, *arguments):
        self.futures.append(Future())
        if len(self.futures) == 1:
            self.futures[0].set_result(call(*arguments))
        return self.futures[-1]


def press_ctrl_c(_):
    raise KeyboardInterrupt


@pytest.mark.parametrize("games", [1, 2, 99, 100, 101, 1234])
@pytest.mark.parametrize("jobs", [1, 3])
def test_every_game_is_played_once_and_reported(games, jobs):
    steps = []
    assert run_games(Numbers, games, jobs, progress=steps.append) == list(range(1, games + 1))
    assert sum(steps) == games


def test_batches_merge_in_order_even_when_the_first_is_slowest():
    def dawdle(numbers):
        time.sleep(0.05 * (1 in numbers))
        return Numbers(numbers)

    with ThreadPoolExecutor(4) as executor:
        assert run_games(dawdle, 400, executor=executor) == list(range(1, 401))
        assert executor.submit(str, "still open").result() == "still open"


def test_a_long_run_is_handed_out_little_by_little_and_taken_back_on_ctrl_c():
    executor = Reluctant()
    with pytest.raises(KeyboardInterrupt):
        run_games(Numbers, MAX_GAMES, executor=executor, progress=press_ctrl_c)
    assert 1 < len(executor.futures) < 1000
    assert all(future.cancelled() for future in executor.futures[1:])


@pytest.mark.parametrize(("games", "jobs", "cause"), [(0, 1, "games"), (MAX_GAMES + 1, 1, "games"), (5, 0, "jobs")])
def test_numbers_out_of_range_are_refused(games, jobs, cause):
    with pytest.raises(UsageError, match=cause):
        run_games(Numbers, games, jobs)


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(runner, "usable_cores", lambda: 2)


def processes(numbers, seconds=0.0):
    time.sleep(seconds * len(numbers))
    return Numbers(os.getpid() for _ in numbers)


def languages(numbers):
    return Numbers(name_language() for _ in numbers)


def die_once(mark, numbers):
    if 30 in numbers and not mark.exists():
        mark.touch()
        os._exit(9)
    return Numbers(numbers)


def die(numbers):
    return os._exit(9) if numbers else Numbers()


def fumble(numbers):
    return Numbers(1 // (number - 7) for number in numbers)


def test_only_a_run_long_enough_to_gain_starts_workers(two_cores):
    assert set(run_games(partial(processes, seconds=0.002), 30, jobs=2)) == {os.getpid()}
    assert len(set(run_games(partial(processes, seconds=0.01), 70, jobs=2)) - {os.getpid()}) == 2
    assert multiprocessing.active_children() == []


def test_batches_suit_the_cost_of_a_game(monkeypatch):
    def sizes(seconds):
        clock, steps = [0.0], []

        def play(numbers):
            clock[0] += seconds * len(numbers)
            return Numbers(numbers)

        monkeypatch.setattr(runner.time, "perf_counter", lambda: clock[0])
        run_games(play, 1000, progress=steps.append)
        return steps

    assert [max(sizes(seconds)) for seconds in (0.001, 0.03, 2)] == [100, 8, 1]


def test_one_pool_serves_many_runs(two_cores):
    with worker_pool(2) as pool:
        seen = {pid for _ in range(10) for pid in run_games(processes, 8, executor=pool)}
        with names_in("ja"):
            assert run_games(languages, 2, executor=pool) == ["ja", "ja"]
        with worker_pool(2, pool) as same, worker_pool(1) as none:
            assert (same, none) == (pool, None)

    assert len(seen) <= 2 and os.getpid() not in seen
    assert multiprocessing.active_children() == []


def test_each_worker_starts_on_a_stretch_of_its_own():
    batches = []

    class Eager(Executor):
        _max_workers = 3

        def submit(self, call, play, numbers, names):
            batches.append(numbers)
            future = Future()
            future.set_result(call(play, numbers, names))
            return future

    assert run_games(Numbers, 300, executor=Eager()) == list(range(1, 301))
    assert [batch[0] for batch in batches[:3]] == [1, 101, 201]


def test_a_killed_workers_games_are_played_by_another(two_cores, tmp_path):
    with worker_pool(2) as pool:
        assert run_games(partial(die_once, tmp_path / "died"), 200, executor=pool) == list(range(1, 201))
    assert (tmp_path / "died").exists()


def test_losing_every_worker_is_a_clear_error(two_cores):
    with worker_pool(2) as pool, pytest.raises(HpdeckError, match="every worker process was killed"):
        run_games(die, 200, executor=pool)


def test_a_fault_in_a_worker_says_where_it_was(two_cores):
    with worker_pool(2) as pool, pytest.raises(ZeroDivisionError) as fault:
        run_games(fumble, 20, executor=pool)
    assert "in fumble" in fault.value.__notes__[0]
