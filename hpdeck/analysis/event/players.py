"""Whose each submission is. Taking two players for one would hide a list, so in doubt they are two."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence

from hpdeck.analysis.event.names import bare_name, is_placeholder, may_be_one_person, player_key
from hpdeck.analysis.event.submissions import Submission
from hpdeck.wording import listed_in_part, quoted

_NAMES_AT_A_SHARED_ADDRESS = 3


def by_player(submissions: Sequence[Submission], rostered: Collection[str] = ()) -> list[list[Submission]]:
    """Each player's submissions, in the order read. `rostered` has the identities that a roster vouches for."""
    shared = _shared_addresses(submissions, rostered)
    addresses = defaultdict(set)
    for submission in submissions:
        if submission.email:
            addresses[submission.identity].add(submission.email)

    def owner(place: int, submission: Submission) -> Hashable:
        known = addresses[submission.identity] if submission.identity else set()
        address = submission.email or (min(known) if len(known) == 1 else "")
        if address and address not in shared:
            return address
        if submission.identity:
            return address, submission.identity
        # Nothing is hidden when one name sends the same list again.
        return place if is_placeholder(submission.player) else (player_key(submission.player), submission.content)

    players = defaultdict(list)
    for place, submission in enumerate(submissions):
        players[owner(place, submission)].append(submission)
    return list(players.values())


def _shared_addresses(submissions: Iterable[Submission], rostered: Collection[str]) -> set[str]:
    """Those of a shop or a family: several unlike names use them, or two that are both on the roster."""
    people: dict[str, list[str]] = defaultdict(list)
    vouched = defaultdict(set)
    for submission in (each for each in submissions if each.email and not is_placeholder(each.player)):
        names = people[submission.email]
        if len(names) < _NAMES_AT_A_SHARED_ADDRESS and not any(may_be_one_person(submission.player, n) for n in names):
            names.append(submission.player)
        if submission.identity in rostered:
            vouched[submission.email].add(submission.identity)
    return {
        each for each, names in people.items() if len(names) == _NAMES_AT_A_SHARED_ADDRESS or len(vouched[each]) > 1
    }


def doubts(players: Iterable[Sequence[Submission]]) -> Iterator[str]:
    """A note on each set of players who were kept apart, and may be one."""
    namesakes, housemates = defaultdict(list), defaultdict(list)
    for submission in (attempts[-1] for attempts in players):
        namesakes[bare_name(submission.player)].append(submission)
        housemates[submission.email].append(submission.player)
    if len(nameless := [each.source for each in namesakes.pop("", []) if not each.email]) > 1:
        yield f"Listed on their own, since they name no player: {listed_in_part(nameless)}."
    for group in (group for group in namesakes.values() if len(group) > 1):
        if len({each.email for each in group} - {""}) == len(group):
            yield f"{group[-1].player} signed up from {len(group)} addresses, and is counted as {len(group)} players."
        else:
            yield (
                f"{listed_in_part([each.source for each in group])} may come from one player, "
                f"{quoted(group[0].player)}. No address, full name or roster shows it, so each has a row."
            )
    for names in (names for address, names in housemates.items() if address and len(names) > 1):
        yield f"{listed_in_part(names)} gave one address, and are counted as {len(names)} players."
