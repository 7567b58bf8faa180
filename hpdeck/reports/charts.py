"""The geometry of bar and line charts, which a template draws as SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import ceil
from typing import Literal, NamedTuple

_MOST_X_LABELS = 13
_MOST_Y_STEPS = 5
_BAR_SHARE = 0.8
_WIDEST_SLOT = 60


class Mark(NamedTuple):
    """One value: a point on a line, or the middle of a bar's top."""

    x: float
    y: float
    label: str


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    kind: Literal["bars", "lines"]
    xs: Sequence[int]
    series: Mapping[str, Sequence[float]]
    """Name -> a value for each of `xs`. One or two."""
    shares: bool = False
    """Whether the values are shown as percentages."""

    # Near a phone's width in pixels, so that the labels keep their size there.
    width, height = 400, 230
    left, right, top, bottom = 44, 394, 10, 188

    @property
    def bar_width(self) -> float:
        return round(min(self._slot, _WIDEST_SLOT) * _BAR_SHARE / len(self.series), 1)

    def x_ticks(self) -> list[tuple[float, int]]:
        every = ceil(len(self.xs) / _MOST_X_LABELS)
        return [(self._x(index), x) for index, x in enumerate(self.xs) if x % every == 0]

    def y_ticks(self) -> list[tuple[float, str]]:
        step, steps = self._scale
        values = [step * index for index in range(steps + 1)]
        return [(self._y(value), f"{value:.0%}" if self.shares else f"{value:g}") for value in values]

    def marks(self, name: str) -> list[Mark]:
        place = list(self.series).index(name) - (len(self.series) - 1) / 2
        shift = place * self.bar_width if self.kind == "bars" else 0
        style = ".1%" if self.shares else ".1f"
        return [
            Mark(round(self._x(index) + shift, 1), self._y(value), f"{self.x_label} {x}, {name}: {value:{style}}")
            for index, (x, value) in enumerate(zip(self.xs, self.series[name], strict=True))
        ]

    @cached_property
    def _scale(self) -> tuple[float, int]:
        """The smallest round step, and the number of them, that reach the highest value."""
        highest = max(max(values) for values in self.series.values())
        round_steps = (digit * 10.0**power for power in count(-2 if self.shares else -1) for digit in (1, 2, 5))
        step = next(step for step in round_steps if step * _MOST_Y_STEPS >= highest)
        return step, max(1, ceil(round(highest / step, 6)))

    @property
    def _slot(self) -> float:
        return (self.right - self.left) / len(self.xs)

    def _x(self, index: int) -> float:
        return round(self.left + (index + 0.5) * self._slot, 1)

    def _y(self, value: float) -> float:
        step, steps = self._scale
        return round(self.bottom - (self.bottom - self.top) * value / (step * steps), 1)
