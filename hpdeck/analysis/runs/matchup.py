"""Seating a deck and its opponent for test games, and what a reader must know before trusting the results."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import PurePath
from typing import Literal

from hpdeck.analysis.draws.pile import seed_or_fresh
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card, GameKey
from hpdeck.decks.deck import Deck, Zone
from hpdeck.engine.choices import Player
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import Lineup, Narrator, Setup, rulebook
from hpdeck.errors import UsageError
from hpdeck.legality.dates import parse_date
from hpdeck.legality.formats import Format, FormatChoice, format_for
from hpdeck.legality.validation import validate
from hpdeck.limits import MAX_TURNS
from hpdeck.wording import counted, quoted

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
    leader: str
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
    deck: Contender
    opponent: Contender | None
    """None for the goldfish."""
    unmodelled: list[str]
    """Cards of either deck that the engine does not fully play."""
    names: dict[str, str]
    """What to call each card of either deck, by id."""


@dataclass(frozen=True)
class Matchup:
    """Picklable, so that any process can play any of its games."""

    conditions: Conditions
    setup: Setup

    def dealer(
        self, player: Player | None = None, narrator: Narrator | None = None
    ) -> Callable[[int, bool], GameRecord]:
        """A function that plays a game, given its number and whether the deck goes second.

        A `player` takes the pilot's seat, and the narrator is then told only what that seat may see.
        """
        rules = rulebook(self.conditions.game)
        table = rules.table(self.setup)
        players = (player or rules.pilot(), rules.pilot() if self.setup.opponent else rules.goldfish())
        seed, viewer = self.conditions.seed, 0 if player else None

        def play_game(number: int, second: bool) -> GameRecord:
            try:
                return table.play(players, f"{seed}:{number}", int(second), narrator, viewer)
            except Exception as error:
                error.add_note(f"In game {number} of seed {seed}.")
                raise

        return play_game


def arrange(
    deck: Deck,
    opponent: Deck | None,
    *,
    seed: int | None,
    turns: int,
    format: FormatChoice | None,
    on: str | date | None,
) -> Matchup:
    """Seat both decks under the first one's format, or raise UsageError if either cannot play."""
    if not 1 <= turns <= MAX_TURNS:
        raise UsageError(f"the turn limit must be from 1 to {MAX_TURNS}, not {turns:,}")
    if opponent:
        require_same_game(deck, opponent)
    chosen, day = format_for(deck, format), parse_date(on)
    snapshot = chosen.on(day)
    lineups = [_lineup(seated) for seated in (deck, opponent) if seated]
    contenders = [
        _contender(seated, lineup, chosen, day, unopposed=opponent is None)
        for seated, lineup in zip((deck, opponent), lineups, strict=False)
        if seated
    ]
    conditions = Conditions(
        game=deck.game,
        format=chosen.name,
        format_label=chosen.label,
        on=day,
        seed=seed_or_fresh(seed),
        max_turns=turns,
        deck=contenders[0],
        opponent=contenders[1] if opponent else None,
        unmodelled=sorted({card for contender in contenders for card in contender.cards_with("unmodelled")}),
        names={card.id: card.short_name for lineup in lineups for card in _distinct_cards(lineup)},
    )
    setup = Setup(lineups[0], lineups[1] if opponent else None, snapshot.mulligan, snapshot.errata, turns)
    return Matchup(conditions, setup)


def require_same_game(deck: Deck, other: Deck) -> None:
    if deck.game != other.game:
        raise UsageError(
            f"the decks belong to different games: {_title(deck)} is {deck.game} and {_title(other)} is {other.game}"
        )


def _distinct_cards(lineup: Lineup) -> list[Card]:
    return list(dict.fromkeys((lineup.leader, *lineup.cards)))


def _title(deck: Deck) -> str:
    return deck.file or deck.name or "the deck"


def _lineup(deck: Deck) -> Lineup:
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
    name = deck.name or PurePath(deck.file or "Unnamed deck").name
    return Contender(name, deck.file, lineup.leader.id, errors, tuple(caveats))
