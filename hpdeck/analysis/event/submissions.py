"""What a player handed in, and which of several attempts counts."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.problems import Problem
from hpdeck.decks.reading import parse_decks
from hpdeck.legality.dates import DATE_ORDERS, DateOrder


@dataclass(frozen=True)
class Submission:
    player: str
    source: str
    """The file, or the form's row."""
    decks: tuple[Deck, ...] = ()
    error: str = ""
    """Why there is no deck."""
    submitted: str = ""
    """The time, as the form or the file system gives it."""
    moments: Mapping[DateOrder, float] = field(default_factory=dict, repr=False)
    email: str = ""


def read_decks(content: str | bytes, file: str | None, starter: str | None, fallback: str | None) -> tuple[Deck, ...]:
    """`starter` is the one that the player declared beside the list; `fallback` is for lists that name none at all."""
    as_listed = parse_decks(content, file=file)
    if not (starter or (fallback and not all(deck.zone(Zone.LEADER) for deck in as_listed))):
        return tuple(as_listed)
    as_declared = parse_decks(content, file=file, leader=starter or fallback)
    return tuple(map(_reconciled, as_listed, as_declared))


def _reconciled(as_listed: Deck, as_declared: Deck) -> Deck:
    if not as_listed.zone(Zone.LEADER):
        return as_declared
    listed, declared = as_listed.leader, as_declared.leader
    if listed is None or declared is None or listed == declared:
        return as_listed
    conflict = Problem(
        "ambiguous-card",
        "error",
        f"The form names {declared.label} to start with, but the list names {listed.label}.",
        "Say which is meant.",
        suggestions=(declared.id, listed.id),
    )
    return replace(as_listed, problems=(*as_listed.problems, conflict))


def player_key(name: str) -> str:
    """Blind to case and to what parts the words, but no more: taking two players for one would hide a list."""
    return " ".join(re.sub(r"(?<=\w)[_.-](?=\w)", " ", unicodedata.normalize("NFKC", name).casefold()).split())


def by_player(submissions: Iterable[Submission]) -> Iterator[list[Submission]]:
    """Each player's submissions. Two people may share a name, and then only their addresses tell them apart."""
    namesakes = defaultdict(list)
    for submission in submissions:
        namesakes[player_key(submission.player)].append(submission)
    for group in namesakes.values():
        all_addressed = all(submission.email for submission in group)
        people = defaultdict(list)
        for submission in group:
            people[submission.email.casefold() if all_addressed else ""].append(submission)
        yield from people.values()


def latest(attempts: Sequence[Submission]) -> list[Submission]:
    """Those that may be the last one sent, in the order read: one, unless their times leave it open."""
    if not any(attempt.submitted for attempt in attempts):
        return [attempts[-1]]  # a form adds its rows in order
    orders = [order for order in DATE_ORDERS if all(order in attempt.moments for attempt in attempts)]
    if not orders:
        return list(attempts)
    last = {order: max(attempt.moments[order] for attempt in attempts) for order in orders}
    return [attempt for attempt in attempts if any(attempt.moments[order] == last[order] for order in orders)]
