"""A deck while it is being read. Every kind of file fills in a Draft, so all report problems in the same words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import GameKey
from hpdeck.cards.names import find_number
from hpdeck.decks.accounting.account import account
from hpdeck.decks.accounting.words import words_of
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.headings import is_surely_left_out
from hpdeck.decks.identify import CardFields, CardReader, Fit, Identity, card_reader
from hpdeck.decks.items import Item
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.problems import Problem, left_out
from hpdeck.decks.source import Source
from hpdeck.decks.text.markup import plain
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_CARD_NAME_CHARACTERS, MAX_INEXACT_NAMES, MAX_UNREAD_LINES
from hpdeck.wording import counted, quoted

_LONGEST_EXCERPT = 200
AnyItem = TypeVar("AnyItem", bound=Item)


class Budget:
    """Stops a file that is no decklist early: looking for near misses is slow."""

    def __init__(self, source: Source) -> None:
        self._entries = self._unread = 0
        self._most_cards = source.most_cards
        self._inexact_names = source.inexact_names

    def look_up(self, text: str, identity: Identity) -> None:
        if identity.fit >= Fit.LOOSE:
            self._inexact_names.add(text)
        if len(self._inexact_names) > MAX_INEXACT_NAMES:
            raise DeckFileError(f"it has more than {MAX_INEXACT_NAMES:,} different names that are unknown or misspelt")

    def spend(self, entries: int, understood: bool) -> None:
        self._entries += entries
        self._unread += not understood
        if self._entries > self._most_cards:
            raise DeckFileError(f"a deck may have {self._most_cards:,} cards at most")
        if self._unread > MAX_UNREAD_LINES:
            raise DeckFileError(f"more than {MAX_UNREAD_LINES} of its lines name no card, so it is not a decklist")


@dataclass
class Draft:
    reader: CardReader
    source: Source
    passages: list[Passage]
    """All the text that belongs to this deck, read or not. `finish` reports whatever in it was not accounted for."""
    name: str | None = None
    format: str | None = None
    items: list[Item] = field(default_factory=list)
    left_out: list[Item] = field(default_factory=list)
    """Cards that were read, and kept out of the deck with a warning."""
    problems: list[Problem] = field(default_factory=list)
    comments: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.budget = Budget(self.source)
        self._blocks = 0

    def new_block(self) -> int:
        """A number for the next run of lines that stand together."""
        self._blocks += 1
        return self._blocks

    def item(self, zone: Zone, count: int, fields: CardFields, line: int | None = None) -> Item:
        if sum(map(len, fields)) > MAX_CARD_NAME_CHARACTERS:
            raise DeckFileError(f"a card's name is longer than {MAX_CARD_NAME_CHARACTERS} characters")
        text, identity = self.reader.read_fields(CardFields(*map(single_line, fields)))
        self.budget.spend(1, understood=bool(identity.cards))
        self.budget.look_up(text, identity)
        return Item(zone, count, text or "(no name)", identity, line)

    def add(self, zone: Zone, count: int, fields: CardFields, line: int | None = None) -> None:
        self.items.append(self.item(zone, count, fields, line))

    def set_field(self, line: int, name: str, value: str) -> None:
        """Take the value of a `Name:` or `Format:` line."""
        if name == "format":
            self.format = value
        elif name == "name" and self.name:
            self.ignore_line(line, "the deck has a name already")
        elif name == "name":
            self.name = value

    def bad_line(self, line: int, reason: str) -> None:
        message = f"Cannot read {quoted(self.source.lines[line])}: {reason}."
        fix = "Write a count and then a card, or start the line with // to make it a comment."
        numbers = (word.text for word in words_of(plain(self.source.lines[line])) if word.is_card_number)
        cards = tuple(dict.fromkeys(number for number in numbers if number in self.reader.pool))
        self.problems.append(Problem("bad-line", "error", message, fix, cards, (line,)))

    def ignore(self, lines: Iterable[int | None], what: str, reason: str) -> None:
        self.problems.append(left_out(what, reason, lines=tuple(filter(None, lines))))

    def ignore_line(self, line: int, reason: str) -> None:
        self.ignore([line], quoted(self.source.lines[line]), reason)

    def ignore_pile(self, name: str, pile: Sequence[Item], *, in_doubt: bool = False) -> None:
        self.left_out += pile
        what = f"{counted(sum(item.count for item in pile), 'card')} under {quoted(name)}"
        lines = tuple(dict.fromkeys(item.line for item in pile if item.line))
        if in_doubt:
            self.problems.append(left_out(what, "nothing says where that pile ends", in_doubt=True, lines=lines))
        elif is_surely_left_out(name):
            self.problems.append(left_out(what, "that is not part of a deck", lines=lines))
        else:
            self.problems.append(left_out(what, "that is no zone that hpdeck knows", in_doubt=True, lines=lines))

    def finish(self) -> Deck:
        Budget(self.source).spend(sum(item.count for item in self.items), understood=True)
        name, format_name = (
            single_line(text or "")[:MAX_CARD_NAME_CHARACTERS] or None for text in (self.name, self.format)
        )
        items = self._with_named_leader(rehomed(self.items, self.reader))
        entries = tuple(map(self._entry, items))
        found = account(
            self.source, self.passages, self.reader,
            items=items, left_out=self.left_out, problems=self.problems, name=name,
        )  # fmt: skip
        problems = tuple(sorted(found, key=lambda problem: problem.lines[:1]))
        lines = {entry.line for entry in entries if entry.line}.union(*(problem.lines for problem in problems))
        excerpts = {line: self.source.lines.get(line, "").strip()[:_LONGEST_EXCERPT] for line in lines}
        places = {line: self.source.places[line] for line in lines if line in self.source.places}
        game, comments = self.reader.game.key, tuple(self.comments)
        return Deck(
            game, entries, name, self.source.file, format_name, problems, comments, excerpts, places,
            self._remarks(items),
        )  # fmt: skip

    def _remarks(self, items: list[Item]) -> tuple[tuple[int | None, str], ...]:
        card_lines = {item.line for item in items if item.line}
        remarks = (each for each in self.passages if each.line not in card_lines or each.role == Role.NAME)
        return tuple((each.line, each.text) for each in remarks if each.text)

    def _with_named_leader(self, items: list[Item]) -> list[Item]:
        text = single_line(self.source.leader or "")[:MAX_CARD_NAME_CHARACTERS]
        if not text:
            return items
        named = Item(Zone.LEADER, 1, text, self.reader.as_leader(text, self.reader.identify(text)))
        listed = [item for item in items if item.zone == Zone.LEADER]
        if named.identity.card and [(item.count, item.identity.card) for item in listed] == [(1, named.identity.card)]:
            return items
        # Several cards there are more likely a list under the wrong heading than a leader to replace.
        replaced = listed[:1] if sum(item.count for item in listed) > 1 else listed
        for item in replaced:
            self.ignore([item.line], quoted(item.text), f"{self.reader.game.leader_option} names another card")
        self.left_out += replaced
        return [named, *(item for item in items if item not in replaced)]

    def _entry(self, item: Item) -> Entry:
        leads = item.zone == Zone.LEADER
        identity = self.reader.as_leader(item.text, item.identity) if leads else item.identity
        for problem in identity.problems if identity.cards else [self.reader.unknown(item.text, leads)]:
            self.problems.append(replace(problem, lines=(item.line,) if item.line else ()))
        text, candidates = single_line(item.text), identity.cards if identity.is_one_of else ()
        return Entry(item.zone, item.count, identity.card, text, item.line, identity.printing, candidates)


def single_line(text: str) -> str:
    """Without line breaks or control characters, which no kind of file could be trusted to hold."""
    return " ".join((text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)).split())


def rehomed(items: list[AnyItem], reader: CardReader) -> list[AnyItem]:
    """Send Partners and MP cards to their own zones. A Partner stays among the 50 if the list has one already."""
    has_leader = any(item.zone == Zone.LEADER for item in items)
    # Several cards under the MP card's heading are the rest of the list, while one alone is meant as the MP card.
    is_one_token = sum(item.count for item in items if item.zone == Zone.TOKEN) == 1
    placed = []
    for item in items:
        home = reader.home(item.text, item.identity)
        if home == Zone.TOKEN or (home and item.zone in (Zone.MAIN, Zone.TOKEN) and not has_leader):
            item = replace(item, zone=home)
        elif item.zone == Zone.TOKEN and not (is_one_token and item.identity.card):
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
