"""By which turn a deck has a combination together."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from hpdeck.analysis.draws.odds import odds
from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions
from hpdeck.cards.games import GAMES
from hpdeck.decks.deck import Deck
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import Goal
from hpdeck.errors import UsageError
from hpdeck.legality.formats import FormatChoice
from hpdeck.wording import quoted

_RESOURCES = re.compile(r"\s*(?:power|mp)\s*(?:(?P<above>>)|>=|≥)\s*(?P<amount>\d{1,4})\s*", re.IGNORECASE)
_ABOUT_POWER = re.compile(r"(?<!\w)power\s*[<>=:≥]+\s*\d", re.IGNORECASE)


@dataclass(frozen=True)
class GoalPart:
    query: str
    cards: list[str]
    """Playing any one of them meets it. Empty where it asks for resources."""
    resources: int

    def met_on(self, record: GameRecord) -> int | None:
        for number, turn in enumerate(record.turns, 1):
            if any(card in self.cards for card in turn.played) if self.cards else turn.resources >= self.resources:
                return number
        return None


@dataclass(frozen=True)
class GoalResult:
    """Each mapping runs from turn 1 to the turn limit, and gives a share of all games."""

    parts: list[GoalPart]
    by_turn: dict[int, float]
    """With the pilot playing toward the goal."""
    reached: Estimate
    median_turn: int | None
    """By which half of all games had reached it."""
    won_first: float
    """The games that were won before it was reached."""
    parts_by_turn: list[dict[int, float]]
    playing_to_win: dict[int, float]
    """In the run's other games, on the same shuffles."""
    drawn_by_turn: dict[int, float] | None
    """The exact chance of having drawn the cards, at one a turn. None if the goal names no card."""


@dataclass
class GoalTally:
    """Turn -> games in which it was reached then."""

    aiming: Counter[int] = field(default_factory=Counter)
    winning: Counter[int] = field(default_factory=Counter)
    parts: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    won_first: int = 0

    def add(self, parts: Sequence[GoalPart], aiming: GameRecord, winning: GameRecord) -> None:
        for index, part in enumerate(parts):
            if turn := part.met_on(aiming):
                self.parts[index][turn] += 1
        if turn := _reached_on(parts, aiming):
            self.aiming[turn] += 1
        elif aiming.winner == 0:
            self.won_first += 1
        if turn := _reached_on(parts, winning):
            self.winning[turn] += 1

    def merge(self, other: Self) -> None:
        self.aiming.update(other.aiming)
        self.winning.update(other.winning)
        self.won_first += other.won_first
        for index, turns in other.parts.items():
            self.parts[index].update(turns)


class Quest:
    """A goal as it applies to one deck."""

    def __init__(self, deck: Deck, queries: Sequence[str], conditions: Conditions, format: FormatChoice | None) -> None:
        amounts = {query: _amount(query, deck) for query in queries}
        searches = [query for query, amount in amounts.items() if amount is None]
        self._turns = range(1, conditions.max_turns + 1)
        self._drawn = None
        cards = {}
        if searches:
            chances = odds(deck, *searches, by_turn=conditions.max_turns, format=format, on=conditions.on)
            cards = {need.query: [card.id for card in need.cards] for need in chances.needs}
            if not all(cards.values()):
                raise UsageError("the goal " + next(text for text in chances.warnings if "fits no card" in text))
            self._drawn = {turn: float(chances.turns[turn].probability) for turn in self._turns}
        self.parts = [GoalPart(query, cards.get(query, []), amount or 0) for query, amount in amounts.items()]
        self.goal = Goal(tuple(map(frozenset, cards.values())), max(part.resources for part in self.parts))

    def result(self, tally: GoalTally, games: int) -> GoalResult:
        def by_turn(turns: Counter[int]) -> dict[int, float]:
            return {last: sum(count for turn, count in turns.items() if turn <= last) / games for last in self._turns}

        aiming = by_turn(tally.aiming)
        return GoalResult(
            parts=self.parts,
            by_turn=aiming,
            reached=intervals.share(tally.aiming.total(), games),
            median_turn=next((turn for turn, share in aiming.items() if share >= 0.5), None),
            won_first=tally.won_first / games,
            parts_by_turn=[by_turn(tally.parts[index]) for index in range(len(self.parts))],
            playing_to_win=by_turn(tally.winning),
            drawn_by_turn=self._drawn,
        )


def _amount(query: str, deck: Deck) -> int | None:
    """The Power or MP that a goal asks for; None if it is a search for cards."""
    found = _RESOURCES.fullmatch(query)
    if found and (amount := int(found["amount"]) + bool(found["above"])):
        return amount
    if found or _ABOUT_POWER.search(query) or not query.strip():
        word = GAMES[deck.game].resource_word.lower()
        raise UsageError(f"cannot read the goal {quoted(query)}: give a query for cards, or {word}>=N on its own")
    return None


def _reached_on(parts: Sequence[GoalPart], record: GameRecord) -> int | None:
    turns = [part.met_on(record) for part in parts]
    return None if None in turns else max(filter(None, turns))
