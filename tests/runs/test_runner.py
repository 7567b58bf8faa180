import time
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

from hpdeck.analysis.runs.runner import run_games
from hpdeck.errors import UsageError
from hpdeck.limits import MAX_GAMES


class Numbers(list):
    merge = list.extend


class Reluctant(Executor):
    """Finishes the first batch that it is given, and never starts another."""

    def __init__(self):
        self.futures = []

    def submit(self, play_batch, numbers):
        self.futures.append(Future())
        if len(self.futures) == 1:
            self.futures[0].set_result(play_batch(numbers))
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
