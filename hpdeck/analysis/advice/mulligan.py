"""Keep or mulligan? Both are played out, many times."""

import re
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Literal, Self

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.contrasts import MIN_GAMES_FOR_VERDICT, ResultMeasure, gain, result_measure, score
from hpdeck.analysis.runs.dealer import Dealer
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, Conditions, Matchup, Opponents, arrange
from hpdeck.analysis.runs.runner import Progress, run_games
from hpdeck.cards.games import GAMES
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.editing import change_deck
from hpdeck.engine.choices import MULLIGAN, NO, YES, Choice, Option
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.rulebook import DEFAULT_EFFORT, Effort, Table
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.legality.formats import FormatChoice
from hpdeck.wording import counted, quoted

HAND_GAMES = 400


@dataclass(frozen=True)
class HandAdvice(Conditions):
    cards: list[str]
    second: bool
    games: int
    """Played each way."""
    advice: Literal["keep", "mulligan", "close"]
    measure: ResultMeasure
    keep: Estimate
    mulligan: Estimate | None
    """None in a format without mulligans."""
    change: Estimate | None
    """What the mulligan does to the measure."""
    win_rate: Estimate
    """Over the games played either way."""


def advise_hand(
    deck: Deck,
    cards: str | Sequence[str],
    *,
    games: int = HAND_GAMES,
    seed: int | None = None,
    second: bool = False,
    turns: int = DEFAULT_TURNS,
    against: Opponents | None = None,
    effort: str = DEFAULT_EFFORT,
    format: FormatChoice | None = None,
    on: str | date | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> HandAdvice:
    """Play `games` games keeping an opening hand, and as many sending it back. The options are those of `goldfish`.

    `cards` is a list such as `["3 Charms", "Accio", ...]`, or one string with semicolons between them.
    """
    matchup = arrange(deck, against, games=games, seed=seed, turns=turns, format=format, on=on, effort=effort)
    hand, measure, games = read_hand(deck, cards), result_measure(matchup.conditions), matchup.games
    tally = run_games(partial(_play, matchup, hand, second), games, jobs, executor, progress)

    def figure(way: int) -> Estimate:
        scores: Counter[int] = Counter()
        for pair, count in tally.pairs.items():
            scores[pair[way]] += count
        return intervals.share(scores[1], games) if measure == "win_rate" else intervals.mean(scores)

    change = intervals.difference(tally.pairs, measure == "win_rate").change if matchup.setups[0].mulligan else None
    side = -1 if change is None else gain(change, measure) if games >= MIN_GAMES_FOR_VERDICT else 0
    return HandAdvice(
        **vars(matchup.conditions),
        cards=hand,
        second=second,
        games=games,
        advice="close" if not side else "mulligan" if side > 0 else "keep",
        measure=measure,
        keep=figure(0),
        mulligan=figure(1) if change else None,
        change=change,
        win_rate=intervals.share(tally.wins, games * (2 if change else 1)),
    )


def read_hand(deck: Deck, cards: str | Sequence[str], whole: bool = True) -> list[str]:
    """The ids of an opening hand, or of part. A name is looked for among the deck's own cards, as `remove` does."""
    rest = main = replace(deck, entries=tuple(deck.zone(Zone.MAIN)))
    for text in filter(str.strip, re.split("[;；\n]", cards) if isinstance(cards, str) else cards):
        try:
            change_deck(main, remove=[text])
        except HpdeckError as error:
            hint = " Put semicolons between the cards." if text.count(",") > 1 else ""
            raise type(error)(f"{quoted(text)} cannot be in the hand: {error}{hint}") from error
        try:
            rest = change_deck(rest, remove=[text])
        except UsageError as error:
            raise UsageError(f"the hand has more of {quoted(text)} than the main deck does") from error
    hand = sorted((Counter(main.main) - Counter(rest.main)).elements())
    size = GAMES[deck.game].opening_hand
    if len(hand) > size and not whole:
        raise UsageError(f"an opening hand has {size} cards, and this has {len(hand)}")
    if len(hand) != size and whole:
        raise UsageError(
            f"an opening hand has {size} cards, and this has {counted(len(hand), 'card')}: "
            'name them all with semicolons between, as in "3 NAME; NAME; ..."'
        )
    return hand


class _Decided(Player):
    """The pilot, with the mulligan decided for it."""

    def __init__(self, answer: Option, effort: Effort, table: Table) -> None:
        self.answer, self._pilot = answer, table.pilot(0, effort)
        self.looks_ahead = self._pilot.looks_ahead

    def choose(self, driver: Driver, choice: Choice) -> int:
        return choice.options.index(self.answer) if choice.kind == MULLIGAN else self._pilot.choose(driver, choice)


@dataclass
class _Tally:
    pairs: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Games, by their scores on keeping and on a mulligan."""
    wins: int = 0

    def merge(self, other: Self) -> None:
        self.pairs.update(other.pairs)
        self.wins += other.wins


def _play(matchup: Matchup, hand: Sequence[str], second: bool, numbers: range) -> _Tally:
    conditions, tally = matchup.conditions, _Tally()
    answers = (NO, YES) if matchup.setups[0].mulligan else (NO,)
    dealers = [Dealer(matchup, partial(_Decided, answer, conditions.effort)) for answer in answers]
    for number in numbers:
        records = [dealer.play(number, second, hand) for dealer in dealers]
        scores = [score(record, result_measure(conditions), conditions.max_turns) for record in records]
        tally.pairs[scores[0], scores[-1]] += 1
        tally.wins += sum(record.winner == 0 for record in records)
    return tally
