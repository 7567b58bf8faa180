"""What a player handed in, and which of several attempts counts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from hpdeck.analysis.event.timestamps import DAY, SavedTime, SentTime, Span
from hpdeck.cards.names import name_index
from hpdeck.cards.pool import load_pool
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.problems import Problem
from hpdeck.decks.reading import parse_decks
from hpdeck.legality.dates import DATE_ORDERS
from hpdeck.wording import quoted


@dataclass(frozen=True)
class Submission:
    player: str
    source: str
    """The file, or the form's row."""
    decks: tuple[Deck, ...] = ()
    errors: tuple[str, ...] = ()
    """Why a list could not be read. There is one at least when there is no deck."""
    submitted: str = ""
    """The time, as the form or the file system gives it."""
    time: SentTime | SavedTime | None = field(default=None, repr=False)
    email: str = ""
    identity: str = ""
    """The same only for one player's submissions. Empty when the name is too little to go by."""
    rostered_as: str = ""
    form: str | None = None
    """The form that it is a row of."""
    version: int = 0
    """The number that a browser or the player added to a second file of one name."""
    labels: tuple[str, ...] = ()
    """For each deck, the question that it answers."""

    @property
    def content(self) -> tuple[str, ...]:
        """Equal for two submissions of the same cards, read with the same doubts."""
        doubts = (problem.message for deck in self.decks for problem in deck.problems if problem.severity == "error")
        return *map(fingerprint, self.decks), *doubts, *self.errors


def read_decks(content: str | bytes, file: str | None, starter: str | None, fallback: str | None) -> tuple[Deck, ...]:
    """`starter` is the one that the player declared beside the list; `fallback` is for lists that name none at all."""
    as_listed = parse_decks(content, file=file)
    if all(deck.zone(Zone.LEADER) for deck in as_listed):
        return tuple(_held_to(deck, starter) for deck in as_listed)
    if not (starter or fallback):
        return tuple(as_listed)
    as_declared = parse_decks(content, file=file, leader=starter or fallback)
    pairs = zip(as_listed, as_declared, strict=False) if len(as_listed) == len(as_declared) else ()
    chosen = [_held_to(listed, starter) if listed.zone(Zone.LEADER) else declared for listed, declared in pairs]
    return tuple(chosen or as_listed)


def _held_to(deck: Deck, starter: str | None) -> Deck:
    """The deck, with an error unless the declared starter can be the one that it lists."""
    if not starter or deck.leader is None:
        return deck
    names = name_index(load_pool(deck.game))
    declared = parse_decks(f"1 {deck.leader.id}", leader=starter)[0].leader if not names.exact(starter) else None
    meant = names.exact(starter) or ((declared,) if declared else names.containing(starter))
    if deck.leader in meant:
        return deck
    conflict = Problem(
        "ambiguous-card",
        "error",
        f"The form names {quoted(starter)} to start with, but the list names {deck.leader.label}.",
        "Say which is meant.",
        suggestions=(*(card.id for card in meant if len(meant) == 1), deck.leader.id),
    )
    return replace(deck, problems=(*deck.problems, conflict))


def latest(attempts: Sequence[Submission]) -> list[Submission]:
    """Those that may be the last one sent, in the order read: one, unless their times leave it open."""
    if len(attempts) == 1 or in_row_order(attempts):
        return [attempts[-1]]
    readings = [attempt.time.readings if attempt.time else {} for attempt in attempts]
    orders = [order for order in DATE_ORDERS if all(order in reading for reading in readings)]
    if not orders:
        return list(attempts)
    places = {place for order in orders for place in _last([reading[order] for reading in readings])}
    contenders = [attempts[place] for place in sorted(places)]
    newest = 0 if any(each.form for each in contenders) else max(each.version for each in contenders)
    return [each for each in contenders if each.version >= newest]


def in_row_order(attempts: Sequence[Submission]) -> bool:
    """Whether they are rows of one table that records no times, as a list kept by hand is."""
    return all(attempt.time is None and attempt.form and attempt.form == attempts[0].form for attempt in attempts)


def _last(spans: Sequence[Span]) -> list[int]:
    leeway = DAY if len({span.clock for span in spans}) > 1 else 0  # the zones are not known
    no_sooner_than = max(span.start for span in spans) - leeway
    return [place for place, span in enumerate(spans) if span.end >= no_sooner_than]
