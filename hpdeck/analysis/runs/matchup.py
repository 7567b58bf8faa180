"""Seating a deck and its opponents for test games, and what a reader must know before trusting the results."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePath
from typing import Literal, get_args

from hpdeck.analysis.draws.pile import seed_or_fresh
from hpdeck.analysis.runs.runner import check_games
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card, GameKey
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.encoding import STANDARD_INPUT
from hpdeck.engine.rulebook import DEFAULT_EFFORT, Effort, Lineup, Setup, rulebook
from hpdeck.errors import UsageError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.doubts import with_names_settled
from hpdeck.legality.formats import Format, FormatChoice, format_for
from hpdeck.legality.validation import validate
from hpdeck.limits import MAX_TURNS
from hpdeck.wording import counted, listed, quoted

Opponents = Deck | Sequence[Deck]

DEFAULT_TURNS = 30


@dataclass(frozen=True)
class Caveat:
    """A card that the results misjudge."""

    id: str
    kind: Literal["unmodelled", "needs-opponent", "flattered"]
    reason: str


@dataclass(frozen=True)
class Contender:
    """A deck as it sat down to play."""

    name: str
    file: str | None
    leader: str | None
    """None only where it stands for several decks."""
    errors: tuple[str, ...]
    """Why it is not legal. It plays all the same."""
    caveats: tuple[Caveat, ...]

    def cards_with(self, kind: str) -> list[str]:
        return [caveat.id for caveat in self.caveats if caveat.kind == kind]

    @property
    def distorted(self) -> frozenset[str]:
        """The cards that a goldfish undersells or oversells."""
        return frozenset(self.cards_with("needs-opponent") + self.cards_with("flattered"))


@dataclass(frozen=True)
class Conditions:
    """All that is needed to play the same games again."""

    game: GameKey
    format: str
    format_label: str
    """With its file, for a verdict."""
    on: date
    seed: int
    max_turns: int
    effort: Effort
    opponent_effort: Effort | None
    deck: Contender
    opponent: Contender | None
    """None for the goldfish. With several opponents, it stands for them all."""
    opponents: tuple[Contender, ...]
    """Each with a name of its own."""
    unmodelled: list[str]
    """Cards of any deck that the engine does not fully play."""
    names: dict[str, str]
    """What to call each card of every deck, by id."""


@dataclass(frozen=True)
class Matchup:
    """A deck and its opponents, for games numbered from 1. Picklable, so that any process can play any of them."""

    conditions: Conditions
    setups: tuple[Setup, ...]
    """One for each opponent, or one for the goldfish."""
    games: int

    @property
    def lineup(self) -> Lineup:
        return self.setups[0].deck

    def opponent_in(self, number: int) -> int:
        """Each opponent has an unbroken share of the games, so that a worker need study few of them."""
        return (number - 1) * len(self.setups) // self.games


def arrange(
    deck: Deck,
    against: Opponents | None,
    *,
    games: int = 1,
    seed: int | None,
    turns: int,
    format: FormatChoice | None,
    on: str | date | None,
    effort: str = DEFAULT_EFFORT,
    opponent_effort: str | None = None,
) -> Matchup:
    """Seat all the decks under the first one's format, or raise UsageError if one cannot play.

    The games are shared among the opponents, and raised to one each if they are fewer.
    """
    check_games(games)
    if not 1 <= turns <= MAX_TURNS:
        raise UsageError(f"the turn limit must be from 1 to {MAX_TURNS}, not {turns:,}")
    rivals = [] if against is None else [against] if isinstance(against, Deck) else list(against)
    if against is not None and not rivals:
        raise UsageError("the list of opponents is empty")
    for rival in rivals:
        require_same_game(deck, rival)
    chosen, day = format_for(deck, format), parse_date(on)
    snapshot = chosen.on(day)
    deck, *rivals = (with_names_settled(seated, chosen, day) for seated in (deck, *rivals))
    lineups = [lineup_of(seated) for seated in (deck, *rivals)]
    own, *opponents = contenders = [
        _contender(seated, lineup, chosen, day, unopposed=not rivals)
        for seated, lineup in zip((deck, *rivals), lineups, strict=True)
    ]
    opponents = _named_apart(opponents)
    conditions = Conditions(
        game=deck.game,
        format=chosen.name,
        format_label=chosen.label,
        on=day,
        seed=seed_or_fresh(seed),
        max_turns=turns,
        effort=effort_named(effort),
        opponent_effort=effort_named(effort if opponent_effort is None else opponent_effort) if rivals else None,
        deck=own,
        opponent=_as_one(opponents),
        opponents=tuple(opponents),
        unmodelled=sorted({card for contender in contenders for card in contender.cards_with("unmodelled")}),
        names={card.id: card.short_name for lineup in lineups for card in _distinct_cards(lineup)},
    )
    facing: Iterable[Lineup | None] = lineups[1:] or [None]
    setups = tuple(Setup(lineups[0], other, snapshot.mulligan, snapshot.errata, turns) for other in facing)
    return Matchup(conditions, setups, max(games, len(setups)))


def on_shared_shuffles(version: Matchup, model: Matchup) -> Matchup:
    """A version of the model's deck with its seed, and new cards in the places of those that they replace."""
    unplaced = Counter(version.lineup.cards)
    added = list((unplaced - Counter(model.lineup.cards)).elements())
    cards = []
    for card in model.lineup.cards:
        if unplaced[card]:
            unplaced[card] -= 1
            cards.append(card)
        elif added:
            cards.append(added.pop())
    lineup = Lineup(version.lineup.leader, (*cards, *added))
    conditions = replace(version.conditions, seed=model.conditions.seed)
    return Matchup(conditions, tuple(setup._replace(deck=lineup) for setup in version.setups), model.games)


def effort_named(name: str) -> Effort:
    efforts: tuple[Effort, ...] = get_args(Effort)
    for effort in efforts:
        if effort == name.strip().casefold():
            return effort
    raise UsageError(f"unknown effort {quoted(name)}: use {listed(efforts, 'or')}")


def require_same_game(deck: Deck, other: Deck) -> None:
    if deck.game != other.game:
        raise UsageError(
            f"the decks belong to different games: {_title(deck)} is {deck.game} and {_title(other)} is {other.game}"
        )


def _distinct_cards(lineup: Lineup) -> list[Card]:
    return list(dict.fromkeys((lineup.leader, *lineup.cards)))


def _title(deck: Deck) -> str:
    return deck.file or deck.name or "the deck"


def lineup_of(deck: Deck) -> Lineup:
    """The cards that would sit down to play, or UsageError."""
    game = GAMES[deck.game]
    refusal = f"cannot play {_title(deck)}"
    if unknown := [entry for entry in deck.entries if entry.card is None]:
        first = unknown[0]
        place = f" on line {first.line}" if first.line else ""
        more = f" (and {len(unknown) - 1} more)" if unknown[1:] else ""
        raise UsageError(
            f"{refusal}: {quoted(first.text)}{place} names no single card{more}; `hpdeck validate` suggests names"
        )
    if deck.leader is None:
        raise UsageError(f"{refusal}: it needs exactly one {game.leader_word}; name one with {game.leader_option}")
    if deck.size(Zone.MAIN) <= game.opening_hand + game.set_aside:
        raise UsageError(f"{refusal}: with {counted(deck.size(), 'card')} in its main deck, it would have none to draw")
    # Sorted, so that the order of a list's lines changes no game.
    return Lineup(deck.leader, tuple(sorted(deck.copies(Zone.MAIN).elements(), key=lambda card: card.id)))


def _contender(deck: Deck, lineup: Lineup, format: Format, day: date, unopposed: bool) -> Contender:
    caveats = []
    for card in _distinct_cards(lineup):
        text = rulebook(deck.game).describe(card)
        if text.missing:
            caveats.append(Caveat(card.id, "unmodelled", text.missing))
        if unopposed and text.needs_opponent:
            caveats.append(Caveat(card.id, "needs-opponent", text.needs_opponent))
        if unopposed and text.flattered:
            caveats.append(Caveat(card.id, "flattered", text.flattered))
    errors = tuple(error.message for error in validate(deck, format=format, on=day).errors)
    name = deck.name or (PurePath(deck.file).name if deck.file and deck.file != STANDARD_INPUT else "Unnamed deck")
    return Contender(name, deck.file, lineup.leader.id, errors, tuple(caveats))


def _named_apart(opponents: list[Contender]) -> list[Contender]:
    """Namesakes go by their files' names, or failing that are numbered."""
    named: list[Contender] = []
    for opponent in opponents:
        namesakes = [other for other in opponents if other.name == opponent.name]
        files = {PurePath(other.file).name for other in namesakes if other.file}
        name = PurePath(opponent.file).name if opponent.file and 1 < len(files) == len(namesakes) else opponent.name
        while any(other.name == name for other in named):
            name = f"{name} ({len(named) + 1})"
        named.append(replace(opponent, name=name))
    return named


def _as_one(opponents: list[Contender]) -> Contender | None:
    if len(opponents) < 2:
        return opponents[0] if opponents else None
    errors = tuple(f"{opponent.name}: {error}" for opponent in opponents for error in opponent.errors)
    caveats = tuple(dict.fromkeys(caveat for opponent in opponents for caveat in opponent.caveats))
    return Contender(counted(len(opponents), "deck"), None, None, errors, caveats)
