"""What a set of lists plays, what goes with a card, and what lists like one's own play that it does not."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hpdeck.analysis.event.columns import SignupLayout
from hpdeck.analysis.event.gathering import Gathering
from hpdeck.analysis.event.players import by_player
from hpdeck.analysis.event.popularity import Popularity, leader_counts, popularity
from hpdeck.analysis.event.submissions import latest
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card, GameKey
from hpdeck.cards.names import find_card
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.errors import UsageError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import PLAYABLE, FormatChoice, format_for, load_format
from hpdeck.wording import counted, listed, listed_in_part

_MOST_NEIGHBOURS = 8
_LEAST_OVERLAP = 0.25
"""Below this, lists share little but the cards that every deck of their Lesson types plays."""
_LEADER_WEIGHT = 4
"""A leader shapes a deck as much as a full set of a card does."""


class NamedDeck(NamedTuple):
    name: str
    deck: Deck


class Companion(NamedTuple):
    card: Card
    share: float
    """Of the lists that hold the chosen cards."""
    share_elsewhere: float


class Neighbour(NamedTuple):
    name: str
    deck: Deck
    overlap: float
    """The share of their cards that the two lists have in common, basic Lessons aside."""


@dataclass(frozen=True)
class Likeness:
    """One deck beside the lists that are most like it."""

    deck: Deck = field(repr=False)
    neighbours: tuple[Neighbour, ...]
    """The most alike first."""
    lacking: tuple[Popularity, ...]
    """What they play, and the deck could and does not."""
    unusual: tuple[Card, ...]
    """What the deck plays, and none of them does."""


@dataclass(frozen=True)
class Metagame:
    game: GameKey
    lists: int
    """How many the figures cover."""
    leaders: tuple[tuple[Card, int], ...]
    cards: tuple[Popularity, ...]
    """Of the main decks."""
    sideboard: tuple[Popularity, ...]
    lists_read: int
    holding: tuple[Card, ...] = ()
    companions: tuple[Companion, ...] = ()
    """Cards that the lists with `holding` play more often than the others, the widest gap first."""
    likeness: Likeness | None = None
    notes: tuple[str, ...] = ()


def meta(
    *lists: Deck | str | Path,
    holding: str | Sequence[str] = (),
    like: Deck | None = None,
    format: FormatChoice | None = None,
    on: date | str | None = None,
    leader: str | None = None,
) -> Metagame:
    """Count the leaders and cards of decks, folders, zips and sign-up forms, taking each player's latest list.

    `holding` keeps to the lists that have these cards in the main deck or as leader. `like` is a deck to set beside the
    lists nearest to it, and is offered only cards that `format` allows `on` that day. `leader` is for lists with none.
    """
    day = parse_date(on)
    found, notes = _read(lists, leader)
    games = Counter(each.deck.game for each in found)
    game = (
        format_for(like, format).game
        if like
        else load_format(format).game
        if format
        else max(games, key=games.__getitem__)
    )
    if strangers := [each.name for each in found if each.deck.game != game]:
        if len(strangers) == len(found):
            raise UsageError(f"none of the lists is for the {GAMES[game].title}")
        notes.append(f"Left out, as they are for the other game: {listed_in_part(strangers)}.")
    found = [each for each in found if each.deck.game == game]
    if doubtful := [each.name for each in found if any(problem.severity == "error" for problem in each.deck.problems)]:
        notes.append(f"Lines that name no single card are not counted, in {listed_in_part(doubtful)}.")
    wanted = tuple(find_card(name, game=game) for name in ([holding] if isinstance(holding, str) else holding))
    chosen = [each for each in found if _holds(each.deck, wanted)]
    decks, others = [each.deck for each in chosen], [each.deck for each in found if not _holds(each.deck, wanted)]
    return Metagame(
        game,
        len(decks),
        tuple(leader_counts(decks)),
        tuple(popularity(decks)),
        tuple(popularity(decks, Zone.SIDE)),
        len(found),
        wanted,
        _companions(decks, others, wanted),
        _likeness(like, chosen, format, day) if like else None,
        tuple(notes),
    )


def _read(lists: Sequence[Deck | str | Path], leader: str | None) -> tuple[list[NamedDeck], list[str]]:
    given = [each for each in lists if isinstance(each, Deck)]
    found = [NamedDeck(deck.name or deck.file or f"list {number}", deck) for number, deck in enumerate(given, 1)]
    gathering, unread, replaced = Gathering(SignupLayout(), leader), [], 0
    if paths := [each for each in lists if not isinstance(each, Deck)]:
        gathering.add_all(paths)
    # Files of one name in two folders are a player's lists at two events, so only a form's rows replace each other.
    forms = [each for each in gathering.submissions if each.form]
    groups = [[each for each in forms if each.form == form] for form in dict.fromkeys(each.form for each in forms)]
    players = [attempts for group in groups for attempts in by_player(group)]
    for attempts in (*players, *([each] for each in gathering.submissions if not each.form)):
        counting = latest(attempts)[-1]
        decks = [deck for deck in counting.decks if 2 * deck.copies().total() > deck.size()]
        found += (NamedDeck(_name(counting.player, deck, len(decks)), deck) for deck in decks)
        unread += [] if decks else [os.path.basename(counting.source)]  # noqa: PTH119 (it may name a form's row)
        replaced += len(attempts) - 1
    if not found:
        raise UsageError(f"found no decklist in {listed(map(str, paths))}" if paths else "give at least one list")
    notes = [f"Left out, as they hold no readable list: {listed_in_part(unread)}."] if unread else []
    return found, notes + [f"Left out {counted(replaced, 'list')} that a later one replaced."] * bool(replaced)


def _name(player: str, deck: Deck, decks: int) -> str:
    return f"{player} ({deck.name})" if deck.name and decks > 1 else player


def _holds(deck: Deck, cards: Iterable[Card]) -> bool:
    return all(card == deck.leader or card in deck.copies() for card in cards)


def _companions(decks: Sequence[Deck], others: Sequence[Deck], wanted: Sequence[Card]) -> tuple[Companion, ...]:
    """One list is no pattern, unless it is the only one."""
    if not (decks and others):
        return ()
    elsewhere = {row.card: row.decks / len(others) for row in popularity(others)}
    rows = (row for row in popularity(decks) if row.card not in wanted and row.decks >= min(2, len(decks)))
    companions = (Companion(row.card, row.decks / len(decks), elsewhere.get(row.card, 0)) for row in rows)
    telling = (each for each in companions if each.share > each.share_elsewhere)
    return tuple(sorted(telling, key=lambda each: each.share_elsewhere - each.share))


def _likeness(deck: Deck, lists: Iterable[NamedDeck], format: FormatChoice | None, day: date) -> Likeness:
    own, own_print = _character(deck), fingerprint(deck)
    scored = (
        Neighbour(name, other, _overlap(own, _character(other)))
        for name, other in lists
        if fingerprint(other) != own_print
    )
    near = sorted((each for each in scored if each.overlap >= _LEAST_OVERLAP), key=lambda each: -each.overlap)
    played = popularity(each.deck for each in near[:_MOST_NEIGHBOURS])
    rules, held = format_for(deck, format).on(day), deck.copies()
    playable = (row for row in played if rules.status(row.card, day) in PLAYABLE)
    lacking = (row for row in playable if row.card not in held and row.card != deck.leader)
    theirs = {row.card for row in played}
    return Likeness(
        deck,
        tuple(near[:_MOST_NEIGHBOURS]),
        tuple(lacking),
        tuple(card for card in held if near and card not in theirs),
    )


def _character(deck: Deck) -> Counter[Card]:
    """The cards that set a deck apart."""
    cards = Counter({card: copies for card, copies in deck.copies().items() if not GAMES[deck.game].is_basic(card)})
    return cards + Counter({deck.leader: _LEADER_WEIGHT} if deck.leader else {})


def _overlap(one: Counter[Card], other: Counter[Card]) -> float:
    return 2 * (one & other).total() / (one.total() + other.total() or 1)
