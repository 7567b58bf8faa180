"""Folding game records into whole-number counts, whose size does not grow with the number of games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Self

from hpdeck.analysis.runs.contrasts import score
from hpdeck.analysis.runs.delay import DelayTally
from hpdeck.analysis.runs.goal import GoalTally
from hpdeck.analysis.runs.outcomes import FieldTally
from hpdeck.analysis.runs.stumbles import StumbleTally, whole_turns
from hpdeck.analysis.runs.yardstick import Yardstick
from hpdeck.engine.record import GameRecord, TurnRecord

SAMPLE_HANDS = 3
NEVER = 0
"""Stands for the turn of something that had not happened when the game ended."""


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
    payable: Counter[str] = field(default_factory=Counter)
    """Played, or held through a turn that could have paid for it."""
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
        whole = len(whole_turns(record))
        payable: set[str] = set()
        played: set[str] = set()
        stuck: set[str] = set()
        at_hand: set[str] = set()
        on_curve: set[str] = set()
        playable: list[tuple[str, int]] = []
        resources_before = 0
        for number, turn in enumerate(record.turns, 1):
            played.update(turn.played)
            drawn.update(turn.held)
            could_play = yardstick.playable(turn, resources_before)
            if number <= whole:
                payable |= could_play
                if due := yardstick.due.get(number):
                    on_curve |= due & played
                    at_hand |= due.intersection(turn.held)
                if turn.unaffordable:
                    stuck |= yardstick.due_by(number).intersection(turn.unaffordable)
            if waiting:
                for card in waiting & could_play:
                    waiting.remove(card)
                    playable.append((card, number))
            resources_before = turn.resources
        left = set(record.turns[-1].held if record.turns else ())
        playable += [(card, NEVER) for card in waiting & left]
        drawn |= played
        self.drawn.update(drawn)
        self.drawn_and_due.update(drawn & yardstick.due_by(whole))
        self.played.update(played)
        self.payable.update(payable | played)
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
    scores: Counter[int] = field(default_factory=Counter)
    by_kept_resources: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    by_card_dealt: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    samples: list[list[str]] = field(default_factory=list)
    turns: list[TurnTally] = field(default_factory=list)
    cards: CardTally = field(default_factory=CardTally)
    damage_by_card: Counter[str] = field(default_factory=Counter)
    milled_by_card: Counter[str] = field(default_factory=Counter)
    stumbles: StumbleTally = field(default_factory=StumbleTally)
    delay: DelayTally = field(default_factory=DelayTally)
    goal: GoalTally = field(default_factory=GoalTally)

    def add(self, number: int, record: GameRecord, yardstick: Yardstick) -> None:
        self.mulligans += record.mulligan
        result = score(record, yardstick.measure, yardstick.max_turns)
        self.scores[result] += 1
        self.by_kept_resources[sum(map(yardstick.resources.__contains__, record.opening_hand))][result] += 1
        # The hand as dealt is the luck of the shuffle alone. Which hands are kept is the pilot's doing.
        for card in set(record.first_hand):
            self.by_card_dealt[card][result] += 1
        self.stumbles.add(record, result, yardstick)
        if number <= SAMPLE_HANDS:
            self.samples.append(list(record.opening_hand))
        self._reach(len(record.turns))
        winning_turn = record.turns[-1] if record.winner == 0 and record.turns else None
        for turn_number, (tally, turn) in enumerate(zip(self.turns, record.turns, strict=False), 1):
            tally.add(turn, turn_number, turn is winning_turn, yardstick)
        self.cards.add(record, yardstick)
        self.damage_by_card.update(record.damage_by_card)
        self.milled_by_card.update(record.milled_by_card)

    def merge(self, other: Self) -> None:
        self.outcomes.merge(other.outcomes)
        self.mulligans += other.mulligans
        self.scores.update(other.scores)
        for resources, scores in other.by_kept_resources.items():
            self.by_kept_resources[resources].update(scores)
        for card, scores in other.by_card_dealt.items():
            self.by_card_dealt[card].update(scores)
        self.samples += other.samples
        self._reach(len(other.turns))
        for tally, more in zip(self.turns, other.turns, strict=False):
            tally.merge(more)
        self.cards.merge(other.cards)
        self.damage_by_card.update(other.damage_by_card)
        self.milled_by_card.update(other.milled_by_card)
        self.stumbles.merge(other.stumbles)
        self.delay.merge(other.delay)
        self.goal.merge(other.goal)

    def _reach(self, turn: int) -> None:
        while len(self.turns) < turn:
            self.turns.append(TurnTally())
