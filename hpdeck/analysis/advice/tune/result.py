"""What a search for a better list found."""

from dataclasses import dataclass, field
from typing import Literal

from hpdeck.analysis.advice.tune.scope import Reason
from hpdeck.analysis.runs.contrasts import ResultMeasure
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions
from hpdeck.decks.deck import Deck


@dataclass(frozen=True)
class ResourceCount:
    """The deck as it was given, with so many Lessons or MP icons, in quick games."""

    count: int
    games: int
    value: float
    change: Estimate
    """From the deck's own count."""


@dataclass(frozen=True)
class Pick:
    """The best list of the screening, as it did in the fresh games."""

    changes: dict[str, int]
    games: int
    """Played by it, and by the deck as it was given."""
    before: float
    after: float
    change: Estimate


@dataclass(frozen=True)
class Tuning(Conditions):
    """Figures are of `decided_by`, and a change is after minus before: a gain in turns to win is negative."""

    verdict: Literal["better", "undetected"]
    decided_by: ResultMeasure
    changes: dict[str, int]
    """Id -> copies added to the main deck, or taken out if negative. Empty unless better, or interrupted."""
    side_changes: dict[str, int]
    change: Estimate
    """What `changes` does. After an interruption it is the screening's figure, with no interval."""
    tuned: Deck = field(repr=False)
    interrupted: bool
    """Whether the search was stopped, which leaves `changes` unconfirmed."""
    pick: Pick | None
    """None if the screening found nothing to confirm."""
    budget: int
    games: int
    """Played in all."""
    offered: int
    """How many different cards could change."""
    resources_before: int
    resources_after: int
    by_resources: tuple[ResourceCount, ...]
    left_alone: dict[str, Reason]
    not_owned: dict[str, int]
    """Id -> copies that the deck was given with and still has, and the collection lacks."""


class TuningInterrupted(KeyboardInterrupt):
    """Ctrl-C during `tune`. Its `result` has the best list so far."""

    def __init__(self, result: Tuning) -> None:
        super().__init__()
        self.result = result
