"""The deck check itself: one verdict per player, and the field as a whole."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hpdeck.analysis.event.gathering import Gathering
from hpdeck.analysis.event.roster import RollCall, call_roll, read_roster
from hpdeck.analysis.event.signup import SignupLayout
from hpdeck.analysis.event.submissions import Submission, by_player, latest, player_key
from hpdeck.cards.games import GAMES, WIZARDS
from hpdeck.cards.model import Card, WizardsCard
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.problems import Problem
from hpdeck.errors import FormatError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import Format, FormatChoice, format_mentioned, load_format
from hpdeck.legality.validation import ABOUT_THE_FORMAT, Validation, Verdict, validate
from hpdeck.wording import counted, listed_in_part

_URGENCY: tuple[Verdict, ...] = ("illegal", "unverified", "legal")
_MOST_EARLIER_NAMED = 5


@dataclass(frozen=True)
class Entrant:
    """A player, with the list that counts."""

    player: str
    submission: Submission
    validation: Validation | None
    """None when there is no list to check."""
    problems: tuple[Problem, ...]
    """Those of this player's own making: a warning that holds for everyone is in the report's notes."""
    superseded: tuple[Submission, ...] = ()
    notes: tuple[str, ...] = ()
    in_doubt: bool = False
    """Whether another list of this player's may be the one that counts."""

    @property
    def deck(self) -> Deck | None:
        return None if self.validation is None else self.validation.deck

    @property
    def leader(self) -> Card | None:
        return self.deck.leader if self.deck else None

    @property
    def fingerprint(self) -> str | None:
        return fingerprint(self.deck) if self.deck else None

    @property
    def verdict(self) -> Verdict:
        return "unverified" if self.validation is None or self.in_doubt else self.validation.verdict


class Popularity(NamedTuple):
    card: Card
    decks: int
    copies: int


@dataclass(frozen=True)
class EventReport:
    format: Format
    on: date
    entrants: tuple[Entrant, ...]
    """Illegal lists first, then unverified ones, each by player."""
    roll_call: RollCall | None
    notes: tuple[str, ...]
    files: frozenset[str]
    """The real paths of the submissions, forms and roster."""

    @property
    def all_legal(self) -> bool:
        return all(entrant.verdict == "legal" for entrant in self.entrants)

    def leaders(self) -> list[tuple[Card, int]]:
        counts = Counter(entrant.leader for entrant in self.entrants if entrant.leader)
        return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0].id))

    def most_played(self) -> list[Popularity]:
        """Main-deck cards by the number of lists that play them, without the basic Lessons."""
        decks: Counter[Card] = Counter()
        copies: Counter[Card] = Counter()
        for held in (entrant.deck.copies(Zone.MAIN) for entrant in self.entrants if entrant.deck):
            decks.update(held.keys())
            copies.update(held)
        cards = (card for card in decks if not (isinstance(card, WizardsCard) and card.is_basic_lesson))
        played = (Popularity(card, decks[card], copies[card]) for card in cards)
        return sorted(played, key=lambda row: (-row.decks, -row.copies, row.card.id))


def check_event(
    *paths: str | Path,
    format: FormatChoice | None = None,
    on: date | str | None = None,
    strict: bool = False,
    leader: str | None = None,
    roster: str | Path | None = None,
    layout: SignupLayout | None = None,
) -> EventReport:
    """Check every list in folders, files and sign-up forms against one format.

    `leader` is for lists that name none.
    """
    chosen, day = None if format is None else load_format(format), parse_date(on)
    expected = None if roster is None else read_roster(roster)
    gathering = Gathering(layout or SignupLayout(), leader, roster)
    gathering.add_all(paths)
    notes = list(gathering.notes)
    if chosen is None:
        chosen = _commonest_format(gathering.submissions)
        notes.append(f"No format was given, so every list is checked against {chosen.name}.")
    entrants = [
        entrant for attempts in by_player(gathering.submissions) for entrant in _judge(attempts, chosen, day, strict)
    ]
    entrants.sort(key=lambda entrant: (_URGENCY.index(entrant.verdict), natural_order(entrant.player)))
    roll_call = None if expected is None else call_roll(expected, (entrant.submission.player for entrant in entrants))
    return EventReport(
        chosen, day, tuple(entrants), roll_call, (*notes, *_shared_notes(entrants)), frozenset(gathering.files)
    )


def natural_order(name: str) -> list[tuple[int, str]]:
    """Sorts Player 2 before Player 10."""
    return [(len(part) if part.isdigit() else 0, part) for part in re.split(r"(\d+)", player_key(name))]


def _commonest_format(submissions: Iterable[Submission]) -> Format:
    """One format for all, or a player could choose their own ban list by recording another in their file."""
    votes = Counter(
        (format_mentioned(deck.format or "") or load_format(GAMES[deck.game].default_format)).name
        for submission in submissions
        for deck in submission.decks
    )
    return load_format(max(votes, key=votes.__getitem__, default=WIZARDS.default_format))


def _judge(attempts: Sequence[Submission], format: Format, day: date, strict: bool) -> Iterator[Entrant]:
    contenders = latest(attempts)
    counting = contenders[-1]
    earlier = tuple(attempt for attempt in attempts if attempt is not counting)
    notes = [_resubmission_note(counting, earlier)] if earlier else []
    in_doubt = len({tuple(map(fingerprint, attempt.decks)) for attempt in contenders}) > 1
    if in_doubt:
        advice = "give --date-order" if len({*counting.moments.values()}) > 1 else "remove the others"
        notes.append(f"The times do not show for certain which of these differing lists came last: {advice}.")
    if len(counting.decks) > 1:
        notes.append(f"The submission holds {len(counting.decks)} decks, and each has a row: ask which is played.")
    if not counting.decks:
        yield Entrant(counting.player, counting, None, _unreadable(counting.error), earlier, tuple(notes))
    for number, deck in enumerate(counting.decks, start=1):
        player = counting.player if len(counting.decks) == 1 else f"{counting.player} ({deck.name or number})"
        try:
            validation = validate(deck, format=format, on=day, strict=strict)
        except FormatError:
            reason = f"it is for the {GAMES[deck.game].title}, not for {format.name}"
            yield Entrant(player, counting, None, _unreadable(reason, "Send one for this game."), earlier, tuple(notes))
        else:
            own = tuple(problem for problem in validation.problems if problem.code not in ABOUT_THE_FORMAT)
            yield Entrant(player, counting, validation, own, earlier, tuple(notes), in_doubt)


def _unreadable(reason: str, fix: str = "Send the list again, as plain text.") -> tuple[Problem]:
    return (Problem("unreadable", "error", f"The list cannot be checked: {reason}.", fix),)


def _resubmission_note(counting: Submission, earlier: Sequence[Submission]) -> str:
    def named(submission: Submission) -> str:
        return f"{submission.source} ({submission.submitted})" if submission.submitted else submission.source

    replaced = listed_in_part([named(submission) for submission in earlier], _MOST_EARLIER_NAMED)
    times = "twice" if len(earlier) == 1 else counted(len(earlier) + 1, "time")
    return f"Submitted {times}. The latest counts: {named(counting)}. It replaces {replaced}."


def _shared_notes(entrants: Sequence[Entrant]) -> Iterator[str]:
    validations = (entrant.validation for entrant in entrants if entrant.validation is not None)
    warnings = (warning for validation in validations for warning in validation.warnings)
    yield from dict.fromkeys(warning.message for warning in warnings if warning.code in ABOUT_THE_FORMAT)
    addresses = {(player_key(entrant.player), entrant.submission.email.casefold()) for entrant in entrants}
    namesakes = Counter(key for key, _ in addresses)
    shared = {player_key(entrant.player): entrant.player for entrant in entrants}
    for key, count in namesakes.items():
        if count > 1:
            yield f"{shared[key]} signed up from {count} addresses, and is counted as {count} players."
