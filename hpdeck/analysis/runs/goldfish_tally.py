"""Folding game records into whole-number counts, whose size does not grow with the number of games."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from hpdeck.analysis.runs.outcomes import FieldTally
from hpdeck.engine.record import GameRecord, TurnRecord

SAMPLE_HANDS = 3
NEVER = 0
"""Stands for the turn of something that had not happened when the game ended."""


class Yardstick:
    """What the games of one deck are measured against. Cards are given by id."""

    def __init__(
        self, costs: Mapping[str, int], curve: Mapping[str, int], resources: frozenset[str], excused: frozenset[str]
    ) -> None:
        self.costs = costs
        self.curve = curve
        """The curve turn of each card that has a cost."""
        self.resources = resources
        self.excused = excused
        """Cards that a goldfish distorts, which never count as stuck or make a hand short."""
        self.last_turn = max(curve.values(), default=0)
        turns = range(self.last_turn + 1)
        self.due = {turn: frozenset(card for card in curve if curve[card] == turn) for turn in turns}
        self._due_by = [frozenset(card for card in curve if curve[card] <= turn) for turn in turns]

    def due_by(self, turn: int) -> frozenset[str]:
        """The cards whose curve turn is this one or an earlier one."""
        return self._due_by[min(turn, self.last_turn)]

    def is_short(self, turn: TurnRecord, number: int) -> bool:
        """No hand is short of resources for a card that the full rate would not have paid for yet."""
        waiting = set(turn.unaffordable) - self.excused
        return bool(waiting if turn.shortage == "type" else waiting & self.due_by(number))

    def playable(self, cards: set[str], turn: TurnRecord, resources_before: int) -> set[str]:
        """Those of the cards that were played in the turn, or could have been paid for."""
        payable = cards.intersection(turn.held).difference(turn.unaffordable)
        if payable and turn.played and turn.played[-1] in self.resources:
            # The turn ran out on laying resources. Laying just one would have left time for a play.
            payable = {card for card in payable if self.costs[card] <= resources_before + 1}
        return payable | cards.intersection(turn.played)


@dataclass(slots=True)
class TurnTally:
    """Sums over the games that reached one turn."""

    games: int = 0
    resources: int = 0
    spent: int = 0
    hand: int = 0
    in_play: int = 0
    damage: int = 0
    no_play: int = 0
    short_of_amount: int = 0
    short_of_type: int = 0

    def add(self, turn: TurnRecord, number: int, won_on_it: bool, yardstick: Yardstick) -> None:
        self.games += 1
        self.resources += turn.resources
        self.spent += turn.spent
        self.hand += len(turn.held)
        self.in_play += turn.in_play
        self.damage += turn.damage
        if won_on_it:  # it was cut short, and wanted for nothing
            return
        if not turn.played:
            self.no_play += 1
        if turn.shortage and yardstick.is_short(turn, number):
            if turn.shortage == "type":
                self.short_of_type += 1
            else:
                self.short_of_amount += 1

    def merge(self, other: Self) -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


@dataclass
class CardTally:
    """Numbers of games, by card id."""

    drawn: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    at_hand_on_curve: Counter[str] = field(default_factory=Counter)
    played_on_curve: Counter[str] = field(default_factory=Counter)
    drawn_and_due: Counter[str] = field(default_factory=Counter)
    stuck: Counter[str] = field(default_factory=Counter)
    left_in_hand: Counter[str] = field(default_factory=Counter)
    first_playable: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By card and turn, for cards of the opening hand."""

    def add(self, record: GameRecord, yardstick: Yardstick) -> None:
        drawn = set(record.opening_hand)
        waiting = drawn & yardstick.due_by(yardstick.last_turn)
        # The turn that wins is cut short, so it says nothing of what could have been played on it.
        whole_turns = max(0, len(record.turns) - (record.winner == 0))
        played: set[str] = set()
        stuck: set[str] = set()
        at_hand: set[str] = set()
        on_curve: set[str] = set()
        playable: list[tuple[str, int]] = []
        resources_before = 0
        for number, turn in enumerate(record.turns, 1):
            played.update(turn.played)
            drawn.update(turn.held)
            if number <= whole_turns:
                if due := yardstick.due.get(number):
                    on_curve |= due & played
                    at_hand |= due.intersection(turn.held)
                if turn.unaffordable:
                    stuck |= yardstick.due_by(number).intersection(turn.unaffordable)
            if waiting:
                for card in yardstick.playable(waiting, turn, resources_before):
                    waiting.remove(card)
                    playable.append((card, number))
            resources_before = turn.resources
        left = set(record.turns[-1].held if record.turns else ())
        playable += [(card, NEVER) for card in waiting & left]
        drawn |= played
        self.drawn.update(drawn)
        self.drawn_and_due.update(drawn & yardstick.due_by(whole_turns))
        self.played.update(played)
        self.at_hand_on_curve.update(at_hand | on_curve)
        self.played_on_curve.update(on_curve)
        self.stuck.update(stuck)
        self.left_in_hand.update(left)
        self.first_playable.update(playable)

    def merge(self, other: Self) -> None:
        for name, counts in vars(other).items():
            getattr(self, name).update(counts)


@dataclass
class GoldfishTally:
    outcomes: FieldTally = field(default_factory=FieldTally)
    mulligans: int = 0
    kept_resources: Counter[int] = field(default_factory=Counter)
    samples: list[list[str]] = field(default_factory=list)
    turns: list[TurnTally] = field(default_factory=list)
    cards: CardTally = field(default_factory=CardTally)
    damage_by_card: Counter[str] = field(default_factory=Counter)

    def add(self, number: int, record: GameRecord, yardstick: Yardstick) -> None:
        self.mulligans += record.mulligan
        self.kept_resources[sum(map(yardstick.resources.__contains__, record.opening_hand))] += 1
        if number <= SAMPLE_HANDS:
            self.samples.append(list(record.opening_hand))
        self._reach(len(record.turns))
        winning_turn = record.turns[-1] if record.winner == 0 and record.turns else None
        for turn_number, (tally, turn) in enumerate(zip(self.turns, record.turns, strict=False), 1):
            tally.add(turn, turn_number, turn is winning_turn, yardstick)
        self.cards.add(record, yardstick)
        for card, damage in record.damage_by_card.items():
            self.damage_by_card[card] += damage

    def merge(self, other: Self) -> None:
        self.outcomes.merge(other.outcomes)
        self.mulligans += other.mulligans
        self.kept_resources.update(other.kept_resources)
        self.samples += other.samples
        self._reach(len(other.turns))
        for tally, more in zip(self.turns, other.turns, strict=False):
            tally.merge(more)
        self.cards.merge(other.cards)
        self.damage_by_card.update(other.damage_by_card)

    def _reach(self, turn: int) -> None:
        while len(self.turns) < turn:
            self.turns.append(TurnTally())
