"""The pilot's line from an open choice, and its reason, which is read off what the line does when it is played out."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from statistics import fmean, stdev
from typing import NamedTuple

from hpdeck.engine.choices import MOVE, MULLIGAN, NO, YES, Measure, Standing
from hpdeck.engine.rehearsal import Answer, Candidate, Coach, Outcome
from hpdeck.engine.stepping import END_TURN, PERSON, Stop
from hpdeck.wording import capitalised, grouped, listed

_DEALS = 16
_DEALS_FOR_LATER_TURNS = 60
_LATER_TURNS = 2
"""More of the player's own turns, for a line that gains nothing at once."""
_OPENING_TURNS = 4
"""Of each player's, by which a hand is judged."""
_RIVALS_TRIED = 6
_MOST_NAMED = 3
_NOTICEABLE = 0.3
_STANDARD_ERRORS = 2
"""A mean nearer to nothing than this may be the luck of the deals."""
_FACTS = re.compile(r" \([^()]*\)| for \d+ MP")


@dataclass(frozen=True)
class Hint:
    index: int
    """The option that the pilot would choose."""
    line: tuple[str, ...]
    """That option and those after it, until the turn ends or something that you cannot know comes into it."""
    advice: str
    """The line as a sentence, with the moves that are likely to follow it."""
    reason: str


class _Amount(NamedTuple):
    measure: Measure
    mean: float
    exact: bool


class _Trials(NamedTuple):
    stop: Stop
    coach: Coach

    def outcomes(self, candidate: Candidate, deals: int = _DEALS, last_turn: int | None = None) -> list[Outcome]:
        stop = self.stop
        return [self.coach.rehearse(stop, candidate, deal, last_turn or stop.turn) for deal in range(deals)]

    def margins_by(self, last_turn: int, one: Candidate, other: Candidate) -> list[_Amount]:
        return _margins(*(self.outcomes(each, _DEALS_FOR_LATER_TURNS, last_turn) for each in (one, other)))


def hint_at(stop: Stop, coach: Coach, address: Callable[[str], str]) -> Hint:
    assert stop.question
    best, *others = coach.candidates(stop)
    trials = _Trials(stop, coach)
    if stop.question.kind == MULLIGAN:
        keeps = best.first == len(stop.question.options) - 1
        balance = _balance(trials.margins_by(2 * _OPENING_TURNS, best, others[0])) or "much the same"
        other = "a new hand" if keeps else "keeping"
        reason = f"Compared with {other}, by turn {_OPENING_TURNS} that gives {balance}."
        advice = "Keep this hand." if keeps else "Take a new hand."
        return Hint(best.first, (stop.question.options[best.first],), advice, reason)

    ours = trials.outcomes(best)
    line = _settled(ours)
    # What happens after a lone pick is mostly not its doing.
    reasons = [_effects(ours) if any(answer.kind == MOVE for answer in line) else "", _chances(ours)]
    # The same moves in another order are no alternative.
    rivals = (each for each in others[:_RIVALS_TRIED] if _moves(trials.outcomes(each, deals=1)) != _moves(ours))
    if _share_won(ours) < 1 and (rival := next(rivals, None)):
        reasons.append(_comparison(trials, best, ours, rival))
    more = "; then look again" if any(len(outcome.answers) > len(line) for outcome in ours) else ""
    return Hint(
        best.first,
        tuple(address(answer.label) for answer in line if not answer.informed),
        address(f"{capitalised(_told(line))}{more}."),
        address(" ".join(filter(None, reasons))),
    )


def _comparison(trials: _Trials, best: Candidate, ours: Sequence[Outcome], rival: Candidate) -> str:
    theirs = trials.outcomes(rival)
    named = f"{'Next best is' if rival.ranked else 'Another way is'} to {_told(_settled(theirs))}."
    if _share_lost(theirs) > _share_lost(ours):
        return f"{named} That {'loses' if _share_lost(theirs) == 1 else 'is likelier to lose'} the game."
    margins = _margins(ours, theirs)
    compared = f"{named} Compared with that, the hint gives {_balance(margins) or 'the same'}"
    if any(margin.mean > 0 for margin in margins):
        return f"{compared}."
    later = trials.margins_by(trials.stop.turn + 2 * _LATER_TURNS, best, rival)
    if any(margin.mean > 0 for margin in later):
        return f"{compared} for now; {_LATER_TURNS} turns on, {_balance(later)}."
    if margins:
        return f"{compared}, and no gain shows within {_LATER_TURNS} turns."
    return f"{named} The hint shows no gain over that within {_LATER_TURNS} turns."


def _moves(outcomes: Sequence[Outcome]) -> Counter[str]:
    return Counter(answer.label for answer in outcomes[0].answers)


def _settled(outcomes: Sequence[Outcome]) -> list[Answer]:
    """The answers that are the same on every deal. A pick among cards that are yet to be seen is never one."""
    rounds = zip(*(outcome.answers for outcome in outcomes), strict=False)
    agreed = takewhile(lambda answers: len({answer.label for answer in answers}) == 1, rounds)
    return list(takewhile(lambda answer: answer.kind == MOVE or not answer.informed, (each[0] for each in agreed)))


def _told(line: Sequence[Answer]) -> str:
    """`draw a card, then probably play Stupefy (choosing Opponent)`."""
    steps: list[tuple[str, list[str]]] = []
    for answer in line[:-1] if len(line) > 1 and line[-1].label == END_TURN else line:
        if answer.order:
            steps.append((f"{'probably ' * answer.informed}{_as_order(answer)}", []))
        elif not steps and (answer.declines or answer.label == YES.label):
            steps.append(("decline" if answer.declines else "say yes", []))
        elif not steps:
            steps.append(("", [_as_pick(answer.label)]))
        elif not answer.declines or answer.label == NO.label:
            steps[-1][1].append(_as_pick(answer.label))
    runs = [(order, len(list(run))) for order, run in groupby(_with_picks(*step) for step in steps)]
    return ", then ".join(order + {1: "", 2: " twice"}.get(times, f" {times} times") for order, times in runs)


def _with_picks(order: str, picks: Sequence[str]) -> str:
    picked = listed(grouped(picks))
    return f"{order} (choosing {picked})" if order and picks else order or f"choose {picked}"


def _as_pick(label: str) -> str:
    name = _FACTS.sub("", label).partition(": ")[0].removesuffix(".")
    return f'"{name}"' if name.startswith(("You ", "Your ")) else name


def _as_order(answer: Answer) -> str:
    name, _, ability = _FACTS.sub("", answer.order).partition(": ")
    if ability and not name.casefold().startswith(("use ", "activate ")):
        return f"use {name}"
    return name[0].lower() + name[1:]


def _share_won(outcomes: Sequence[Outcome]) -> float:
    return fmean(outcome.winner == PERSON for outcome in outcomes)


def _share_lost(outcomes: Sequence[Outcome]) -> float:
    return fmean(outcome.winner not in (None, PERSON) for outcome in outcomes)


def _chances(outcomes: Sequence[Outcome]) -> str:
    won, tried = sum(outcome.winner == PERSON for outcome in outcomes), len(outcomes)
    if won == tried and all(outcome.sure for outcome in outcomes):
        return "That wins the game."
    return f"It won the game on {won} of {tried} deals tried." if won else ""


def _effects(outcomes: Sequence[Outcome]) -> str:
    gains = _amounts([(outcome.after, outcome.before) for outcome in outcomes])
    done = [_worded(gain.measure.gained, gain) for gain in gains if gain.mean > 0 and gain.measure.gained]
    # "adds 2 Power and adds 1 card" needs its verb once.
    verbs = [phrase.partition(" ")[0] for phrase in done]
    done = [phrase.removeprefix(f"{verb} ") for phrase, verb in zip(done, ["", *verbs], strict=False)]
    return f"That {listed(done[:_MOST_NAMED])}." if done and _share_won(outcomes) < 1 else ""


def _margins(ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> list[_Amount]:
    return _amounts([(one.after, other.after) for one, other in zip(ours, theirs, strict=True)])


def _amounts(pairs: Sequence[tuple[Standing, Standing]]) -> list[_Amount]:
    """How far the first of each pair is ahead of the second, on the measures where that shows."""
    amounts = []
    for place, (measure, _) in enumerate(pairs[0][0]):
        gaps = [one[place][1] - other[place][1] for one, other in pairs]
        if abs(fmean(gaps)) >= max(_NOTICEABLE, _STANDARD_ERRORS * stdev(gaps) / len(gaps) ** 0.5):
            amounts.append(_Amount(measure, fmean(gaps), len(set(gaps)) == 1))
    return amounts


def _balance(margins: Sequence[_Amount]) -> str:
    """`2 more Power, but 1 card fewer in hand`."""
    better = [_worded(margin.measure.more, margin) for margin in margins if margin.mean > 0]
    worse = [_worded(margin.measure.less, margin) for margin in margins if margin.mean < 0]
    return ", but ".join(listed(part[:_MOST_NAMED]) for part in (better, worse) if part)


def _worded(wording: str, amount: _Amount) -> str:
    size = round(abs(amount.mean), 1)
    return wording.format(f"{'' if amount.exact else 'about '}{size:g}", amount.measure.unit + "s" * (size != 1))
