"""A cache whose hits cost no Python call, which the speed of a game depends on."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Answer = TypeVar("Answer")


class Memo(dict[Key, Answer]):
    def __init__(self, work_out: Callable[[Key], Answer]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Answer:
        self[key] = answer = self._work_out(key)
        return answer
