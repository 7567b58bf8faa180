"""The deck check itself: one verdict per player, and the field as a whole."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hpdeck.analysis.event.columns import SignupLayout
from hpdeck.analysis.event.gathering import Gathering
from hpdeck.analysis.event.names import natural_order, player_key
from hpdeck.analysis.event.players import by_player, doubts
from hpdeck.analysis.event.popularity import Popularity, leader_counts, popularity
from hpdeck.analysis.event.roster import RollCall, Roster, near_matches, read_roster
from hpdeck.analysis.event.standings import Placing, place_players, read_standings
from hpdeck.analysis.event.submissions import Submission, in_row_order, latest
from hpdeck.cards.games import GAMES, WIZARDS, game_of
from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.problems import Problem
from hpdeck.errors import FormatError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import Format, FormatChoice, format_mentioned, load_format
from hpdeck.legality.validation import ABOUT_THE_FORMAT, NEEDS_A_PERSON, Validation, Verdict, validate
from hpdeck.wording import counted, listed, listed_in_part

_URGENCY: tuple[Verdict, ...] = ("illegal", "unverified", "legal")
_MOST_EARLIER_NAMED = 5
_WHICH_LIST = Problem(
    "several-lists", "error", "You sent lists that differ, and we cannot tell which came last.", "Say which you play."
)


class Replaced(NamedTuple):
    """A submission that a later one stands in for."""

    submission: Submission
    verdict: Verdict
    fault: str
    """Its first error, if it has one."""


@dataclass(frozen=True)
class Entrant:
    """A player, with the list that counts."""

    player: str
    submission: Submission
    validation: Validation | None
    """None when there is no list to check."""
    problems: tuple[Problem, ...]
    """Those of this player's own making: a warning that holds for everyone is in the report's notes."""
    superseded: tuple[Replaced, ...] = ()
    notes: tuple[str, ...] = ()
    in_doubt: bool = False
    """Whether another list of this player's may be the one that counts."""
    placing: Placing | None = None

    @property
    def proper_name(self) -> str:
        """As the roster or the standings spell it, where a file may have `player_1`."""
        sent = self.submission
        proper = sent.rostered_as or (self.placing.player if self.placing and not sent.form else sent.player)
        return proper + self.player.removeprefix(sent.player)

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


@dataclass(frozen=True)
class EventReport:
    format: Format
    on: date
    entrants: tuple[Entrant, ...]
    """Illegal lists first, then unverified ones, each by player."""
    roll_call: RollCall | None
    notes: tuple[str, ...]
    files: frozenset[str]
    """The real paths of the submissions, forms, roster and standings."""
    near_matches: Mapping[str, str] = field(default_factory=dict)
    """A name that is not on the roster -> the one there that may be meant."""
    standings: tuple[Placing, ...] = ()

    @property
    def decks(self) -> list[Deck]:
        return [entrant.deck for entrant in self.entrants if entrant.deck]

    @property
    def all_legal(self) -> bool:
        return all(entrant.verdict == "legal" for entrant in self.entrants)

    def leaders(self) -> list[tuple[Card, int]]:
        return leader_counts(self.decks)

    def most_played(self) -> list[Popularity]:
        """Main-deck cards by the number of lists that play them, without the basic Lessons."""
        return [row for row in popularity(self.decks) if not game_of(row.card).is_basic(row.card)]


def check_event(
    *paths: str | Path,
    format: FormatChoice | None = None,
    on: date | str | None = None,
    strict: bool = False,
    leader: str | None = None,
    roster: str | Path | None = None,
    layout: SignupLayout | None = None,
    standings: str | Path | None = None,
    leave_out: Iterable[str | Path] = (),
) -> EventReport:
    """Check every list in folders, zips, files and sign-up forms against one format.

    `leader` is for lists that name none. `leave_out` names files in those folders that are no submissions.
    """
    chosen, day = None if format is None else load_format(format), parse_date(on)
    expected = Roster([] if roster is None else read_roster(roster))
    placings = [] if standings is None else read_standings(standings)
    tables = [os.path.realpath(path) for path in (roster, standings) if path is not None]
    gathering = Gathering(layout or SignupLayout(), leader, [*tables, *leave_out])
    gathering.add_all(paths)
    submissions = list(map(expected.claim, gathering.submissions))
    notes = [*gathering.notes, *_renaming_notes(gathering.submissions, submissions)]
    if chosen is None:
        chosen = _commonest_format(submissions)
        notes.append(f"No format was given, so every list is checked against {chosen.name}.")
    players = by_player(submissions, set(map(player_key, expected.names)))
    rows = list(map(_Judge(chosen, day, strict).entrants, players))
    if placings:
        placed, unpaired = place_players(placings, [own[0].submission.player for own in rows])
        rows = [[replace(each, placing=placing) for each in own] for own, placing in zip(rows, placed, strict=True)]
        notes += unpaired
    entrants = [entrant for own in rows for entrant in own]
    entrants.sort(key=lambda entrant: (_URGENCY.index(entrant.verdict), natural_order(entrant.player)))
    roll_call = None if roster is None else expected.call(entrant.submission.player for entrant in entrants)
    return EventReport(
        chosen,
        day,
        tuple(entrants),
        roll_call,
        (*notes, *_format_notes(entrants), *doubts(players)),
        frozenset({*gathering.files, *tables}),
        near_matches(roll_call.unexpected, expected.names) if roll_call else {},
        tuple(placings),
    )


def _commonest_format(submissions: Iterable[Submission]) -> Format:
    """One format for all, or a player could choose their own ban list by recording another in their file."""
    votes = Counter(
        (format_mentioned(deck.format or "") or load_format(GAMES[deck.game].default_format)).name
        for submission in submissions
        for deck in submission.decks
    )
    return load_format(max(votes, key=votes.__getitem__, default=WIZARDS.default_format))


class _Judge(NamedTuple):
    format: Format
    day: date
    strict: bool

    def entrants(self, attempts: Sequence[Submission]) -> list[Entrant]:
        """A row for each list in the player's submission that counts."""
        contenders = latest(attempts)
        counting = contenders[-1]
        earlier = tuple(self._replaced(attempt) for attempt in attempts if attempt is not counting)
        in_doubt = len(contenders) > 1 and len({attempt.content for attempt in contenders}) > 1
        results = list(self._results(counting))
        notes = list(_resubmission_notes(counting, earlier, in_doubt)) if earlier else []
        if len(results) > 1:
            notes.append(f"The submission holds {len(results)} lists, and each has a row: ask which is played.")
        labels = _labels(counting, len(results))
        return [
            Entrant(
                f"{counting.player} ({label})" if len(results) > 1 else counting.player,
                counting,
                validation,
                (*[_WHICH_LIST] * in_doubt, *problems),
                earlier,
                tuple(notes),
                in_doubt,
            )
            for label, (validation, problems) in zip(labels, results, strict=True)
        ]

    def _results(self, submission: Submission) -> Iterator[tuple[Validation | None, tuple[Problem, ...]]]:
        for deck in submission.decks:
            try:
                validation = validate(deck, format=self.format, on=self.day, strict=self.strict)
            except FormatError:
                reason = f"it is for the {GAMES[deck.game].title}, not for {self.format.name}"
                yield None, _unreadable(reason, "Send one for this game.")
            else:
                yield validation, tuple(each for each in validation.problems if each.code not in ABOUT_THE_FORMAT)
        yield from ((None, _unreadable(error)) for error in submission.errors)

    def _replaced(self, submission: Submission) -> Replaced:
        judged = [
            Replaced(submission, "unverified" if validation is None else validation.verdict, _first_error(problems))
            for validation, problems in self._results(submission)
        ]
        return min(judged, key=lambda each: _URGENCY.index(each.verdict))


def _labels(submission: Submission, rows: int) -> Sequence[object]:
    """What tells the lists of one submission apart: their names, else their columns, else their order."""
    names = [deck.name for deck in submission.decks]
    return next((each for each in (names, submission.labels) if len({*each} - {None}) == rows), range(1, rows + 1))


def _first_error(problems: Iterable[Problem]) -> str:
    """A broken rule, if there is one."""
    errors = (problem for problem in problems if problem.severity == "error")
    return next((error.message for error in sorted(errors, key=lambda error: error.code in NEEDS_A_PERSON)), "")


def _unreadable(reason: str, fix: str = "Send the list again, as plain text.") -> tuple[Problem]:
    return (Problem("unreadable", "error", f"The list cannot be checked: {reason}.", fix),)


def _resubmission_notes(counting: Submission, earlier: Sequence[Replaced], in_doubt: bool) -> Iterator[str]:
    def named(submission: Submission) -> str:
        return f"{submission.source} ({submission.submitted})" if submission.submitted else submission.source

    others = [each.submission for each in earlier]
    replaced = listed_in_part(list(map(named, others)), _MOST_EARLIER_NAMED)
    times = "twice" if len(earlier) == 1 else counted(len(earlier) + 1, "time")
    if in_doubt:
        yield f"Submitted {times}. The row is for {named(counting)}, and not for {replaced}."
        two_ways = counting.time and len({*counting.time.readings.values()}) > 1
        advice = "give --date-order" if two_ways else "ask which is played, and remove the others"
        yield f"The times do not show for certain which of these differing lists came last: {advice}."
    else:
        which = "With no times to go by, the lowest row" if in_row_order([counting, *others]) else "The latest"
        yield f"Submitted {times}. {which} counts: {named(counting)}. It replaces {replaced}."
    aliases = {player_key(each.player): each.player for each in others if each.email and each.email == counting.email}
    if aliases := {key: name for key, name in aliases.items() if key != player_key(counting.player)}:
        yield f"The same address also signed up as {listed(aliases.values())}, taken to be the same player."
    for each in (each for each in earlier if each.verdict != "legal"):
        which = "other" if in_doubt else "replaced"
        yield f"The {which} list ({each.submission.source}) was {each.verdict}. {each.fault}"


def _renaming_notes(sent: Sequence[Submission], claimed: Sequence[Submission]) -> Iterator[str]:
    pairs = dict.fromkeys((old.player, new.player) for old, new in zip(sent, claimed, strict=True))
    if renamed := [f"{old!r} as {new}" for old, new in pairs if old != new]:
        yield f"Going by the roster, took {listed(renamed)}."


def _format_notes(entrants: Sequence[Entrant]) -> Iterable[str]:
    validations = (entrant.validation for entrant in entrants if entrant.validation is not None)
    warnings = (warning for validation in validations for warning in validation.warnings)
    return dict.fromkeys(warning.message for warning in warnings if warning.code in ABOUT_THE_FORMAT)
