"""A deck while it is being read. Every kind of file fills in a Draft, so all report problems in the same words."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import GameKey
from hpdeck.cards.names import find_number
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.identify import CardFields, CardReader, Fit, Identity, card_reader
from hpdeck.decks.problems import Problem
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_CARD_NAME_CHARACTERS, MAX_DECK_CARDS, MAX_INEXACT_NAMES, MAX_UNREAD_LINES
from hpdeck.wording import counted, quoted


@dataclass(frozen=True)
class Source:
    text: str
    file: str | None = None
    leader: str | None = None
    """The leader that the user named apart from the list."""
    inexact_names: set[str] = field(default_factory=set)
    """Those met so far, in all the file's decks."""


@dataclass(frozen=True)
class Item:
    zone: Zone
    count: int
    text: str
    identity: Identity
    line: int | None = None


AnyItem = TypeVar("AnyItem", bound=Item)


class Budget:
    """Stops a file that is no decklist early: looking for near misses is slow."""

    def __init__(self, source: Source) -> None:
        self._entries = self._unread = 0
        self._inexact_names = source.inexact_names

    def look_up(self, text: str, identity: Identity) -> None:
        if identity.fit >= Fit.LOOSE:
            self._inexact_names.add(text)
        if len(self._inexact_names) > MAX_INEXACT_NAMES:
            raise DeckFileError(f"it has more than {MAX_INEXACT_NAMES:,} different names that are unknown or misspelt")

    def spend(self, entries: int, understood: bool) -> None:
        self._entries += entries
        self._unread += not understood
        if self._entries > MAX_DECK_CARDS:
            raise DeckFileError(f"a deck may have {MAX_DECK_CARDS:,} cards at most")
        if self._unread > MAX_UNREAD_LINES:
            raise DeckFileError(f"more than {MAX_UNREAD_LINES} of its lines name no card, so it is not a decklist")


@dataclass
class Draft:
    reader: CardReader
    source: Source
    name: str | None = None
    format: str | None = None
    items: list[Item] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    comments: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._budget = Budget(self.source)

    def item(self, zone: Zone, count: int, fields: CardFields, line: int | None = None) -> Item:
        if sum(map(len, fields)) > MAX_CARD_NAME_CHARACTERS:
            raise DeckFileError(f"a card's name is longer than {MAX_CARD_NAME_CHARACTERS} characters")
        text, identity = self.reader.read_fields(CardFields(*map(single_line, fields)))
        self._budget.spend(1, understood=bool(identity.cards))
        self._budget.look_up(text, identity)
        return Item(zone, count, text or "(no name)", identity, line)

    def add(self, zone: Zone, count: int, fields: CardFields, line: int | None = None) -> None:
        self.items.append(self.item(zone, count, fields, line))

    def bad_line(self, line: int, text: str, reason: str) -> None:
        fix = "Write a count and then a card, or start the line with // to make it a comment."
        self.problems.append(Problem("bad-line", "error", f"Cannot read {quoted(text)}: {reason}.", fix, lines=(line,)))

    def ignore(self, lines: Iterable[int | None], what: str, reason: str) -> None:
        message = f"Left out {what}: {reason}."
        self.problems.append(Problem("ignored", "warning", message, lines=tuple(filter(None, lines))))

    def ignore_pile(self, name: str, copies: int, lines: Iterable[int | None]) -> None:
        self.ignore(lines, f"{counted(copies, 'card')} under {quoted(name)}", "that is not part of a deck")

    def finish(self) -> Deck:
        Budget(self.source).spend(sum(item.count for item in self.items), understood=True)
        entries = tuple(self._entry(item) for item in self._with_named_leader(rehomed(self.items, self.reader)))
        problems = tuple(sorted(self.problems, key=lambda problem: problem.lines[:1]))
        name, format_name = (
            single_line(text or "")[:MAX_CARD_NAME_CHARACTERS] or None for text in (self.name, self.format)
        )
        return Deck(self.reader.game.key, entries, name, self.source.file, format_name, problems, tuple(self.comments))

    def _with_named_leader(self, items: list[Item]) -> list[Item]:
        text = single_line(self.source.leader or "")[:MAX_CARD_NAME_CHARACTERS]
        if not text:
            return items
        named = Item(Zone.LEADER, 1, text, self.reader.as_leader(text, self.reader.identify(text)))
        listed = [item for item in items if item.zone == Zone.LEADER]
        if named.identity.card and [(item.count, item.identity.card) for item in listed] == [(1, named.identity.card)]:
            return items
        for item in listed:
            self.ignore([item.line], quoted(item.text), f"{self.reader.game.leader_option} names another card")
        return [named, *(item for item in items if item.zone != Zone.LEADER)]

    def _entry(self, item: Item) -> Entry:
        leads = item.zone == Zone.LEADER
        identity = self.reader.as_leader(item.text, item.identity) if leads else item.identity
        for problem in identity.problems if identity.cards else [self.reader.unknown(item.text, leads)]:
            self.problems.append(replace(problem, lines=(item.line,) if item.line else ()))
        return Entry(item.zone, item.count, identity.card, single_line(item.text), item.line, identity.printing)


def single_line(text: str) -> str:
    """Without line breaks or control characters, which no kind of file could be trusted to hold."""
    return " ".join((text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)).split())


def rehomed(items: list[AnyItem], reader: CardReader) -> list[AnyItem]:
    """Send Partners and MP cards to their own zones. A Partner stays among the 50 if the list has one already."""
    has_leader = any(item.zone == Zone.LEADER for item in items)
    placed = []
    for item in items:
        home = reader.home(item.text, item.identity)
        if home == Zone.TOKEN or (home and item.zone in (Zone.MAIN, Zone.TOKEN) and not has_leader):
            item = replace(item, zone=home)
        elif item.zone == Zone.TOKEN:
            item = replace(item, zone=Zone.MAIN)
        placed.append(item)
    return placed


def game_hinted(word: str | None) -> GameKey | None:
    """The game that a `Game:` or `Format:` value names."""
    word = (word or "").strip().casefold()
    return next((game.key for game in GAMES.values() if word in (game.key, game.default_format)), None)


def detect_game(names: list[str], hint: GameKey | None = None) -> CardReader:
    """The reader of the game that most of these cards are from. The hint settles a tie."""
    numbered = sum(1 for name in names if find_number(name))
    if 2 * numbered > len(names):
        return card_reader("movic")
    first = card_reader(hint or ("movic" if numbered else "wizards"))

    def recognised(reader: CardReader) -> int:
        return sum(1 for name in names if reader.knows(name))

    score = recognised(first)
    if score >= 0.9 * len(names):  # spares loading the other pool
        return first
    return max([first, *(card_reader(game) for game in GAMES)], key=recognised)
