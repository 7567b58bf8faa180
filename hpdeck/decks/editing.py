"""Adding and removing cards, in a deck or in the file that holds it."""

import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.diff import Change, diff_decks
from hpdeck.decks.draft import detect_game
from hpdeck.decks.encoding import STANDARD_INPUT, ZIP_MARK, decode, described, read_file
from hpdeck.decks.identify import CardReader, Fit, Identity, card_reader
from hpdeck.decks.problems import Problem
from hpdeck.decks.reading import position_of, read_source
from hpdeck.decks.revision import Revision
from hpdeck.decks.source import Source
from hpdeck.decks.text.counts import BadCountError, Mention, read_mention
from hpdeck.decks.text.markup import tidy
from hpdeck.errors import CardNotFoundError, DeckFileError, UsageError
from hpdeck.limits import MAX_COPIES_PER_LINE, MAX_LINE_CHARACTERS
from hpdeck.storage import editing, write_atomically
from hpdeck.wording import counted, quoted

_MOST_WORDS = 12


@dataclass(frozen=True)
class Edit:
    deck: Deck
    """As the file now reads."""
    changes: tuple[Change, ...]
    notes: tuple[str, ...]
    """Names that were corrected."""
    content: bytes


def change_deck(
    deck: Deck, *, add: Sequence[str] = (), remove: Sequence[str] = (), side: bool = False, leader: str | None = None
) -> Deck:
    """A copy of the deck with cards such as `4 Accio` added or removed, and with `leader` in place of its own."""
    editor = _Editor(deck, Zone.SIDE if side else Zone.MAIN)
    editor.apply(add, remove, leader)
    revision = editor.revision(0)
    recounted = {old.line for old, _ in revision.recounted}
    excerpts = {line: text for line, text in deck.excerpts.items() if line not in recounted}
    return replace(revision.after, problems=tuple(_still_standing(deck, revision.after)), excerpts=excerpts)


def _still_standing(before: Deck, after: Deck) -> Iterator[Problem]:
    """The reader's problems, less those about lines that are gone: taking out an unknown card mends the list."""
    gone = {entry.line for entry in before.entries} - {entry.line for entry in after.entries}
    all_identified = all(entry.card for entry in after.entries)
    for problem in before.problems:
        mended = all_identified and problem.code == "unknown-card"  # JSON has no lines to go by
        if not (mended or (problem.lines and problem.code != "bad-line" and gone.issuperset(problem.lines))):
            yield problem


def edit_file(
    path: str | Path,
    *,
    add: Sequence[str] = (),
    remove: Sequence[str] = (),
    side: bool = False,
    leader: str | None = None,
    deck: str | int | None = None,
    count: int | None = None,
    every_copy: bool = False,
) -> Edit:
    """`change_deck` on a file, which keeps its kind, encoding, comments and the lines that hpdeck cannot read.

    `count` is for cards named without one; `every_copy` removes all. For `-`, nothing is written.
    """
    with editing(path) if str(path) != STANDARD_INPUT else nullcontext():
        original = read_file(path)
        editor = partial(_Editor, zone=Zone.SIDE if side else Zone.MAIN, count=count, every_copy=every_copy)
        edit = _edited(original, str(path), deck, lambda chosen: editor(chosen).apply(add, remove, leader))
        if str(path) != STANDARD_INPUT:
            if read_file(path) != original:
                raise DeckFileError(f"{path} was saved by another program just now; nothing was changed, so try again")
            write_atomically(Path(path), edit.content)
    return edit


def _edited(original: bytes, path: str, deck: str | int | None, change: Callable[[Deck], "_Editor"]) -> Edit:
    if original.startswith(ZIP_MARK):
        raise DeckFileError(
            f"{described(path)} is a workbook or document, which hpdeck reads and never rewrites: change it in its own "
            f"program, or edit a copy made with `hpdeck convert {shlex.quote(path)} -o deck.txt`"
        )
    decoded = decode(original, path)
    source = Source(decoded.text, path)
    kind, decks = read_source(source)
    position = position_of(deck, decks)
    editor = change(decks[position])
    revision = editor.revision(position)
    intended = [*decks[:position], revision.after, *decks[position + 1 :]]
    assert kind.edit
    for text in kind.edit(source, revision):
        if revised := _read_back(replace(source, text=text), intended):
            break
    else:
        raise DeckFileError(
            f"cannot make that change to {described(path)} so that it reads back rightly; nothing was changed. "
            "Convert it to text first: `hpdeck convert --help`"
        )
    try:
        content = decoded.mark + text.encode(decoded.encoding)
    except UnicodeEncodeError as error:
        raise DeckFileError(f"{decoded.encoding} cannot hold the new line: save {path} as UTF-8 first") from error
    changes = diff_decks(decks[position], revised[position])
    return Edit(revised[position], tuple(changes), tuple(editor.notes), content)


def _read_back(source: Source, intended: list[Deck]) -> list[Deck] | None:
    try:
        decks = read_source(source)[1]
    except DeckFileError:
        return None
    same = len(decks) == len(intended) and all(
        (deck.game == other.game or not other.entries) and not diff_decks(deck, other)
        for deck, other in zip(decks, intended, strict=True)
    )
    return decks if same else None


class _Editor:
    def __init__(self, deck: Deck, zone: Zone, count: int | None = None, every_copy: bool = False) -> None:
        if count is not None and not 0 < count <= MAX_COPIES_PER_LINE:
            raise UsageError(f"the count must be from 1 to {MAX_COPIES_PER_LINE}")
        self.deck, self.zone, self.count, self.every_copy = deck, zone, count, every_copy
        self.reader: CardReader = card_reader(deck.game)
        self.entries = list(deck.entries)
        self.notes: list[str] = []

    def revision(self, position: int) -> Revision:
        return Revision(position, replace(self.deck, game=self.reader.game.key), tuple(self.entries))

    def apply(self, add: Sequence[str], remove: Sequence[str], leader: str | None) -> Self:
        add, remove = ([cards] if isinstance(cards, str) else cards for cards in (add, remove))
        if not (self.deck.entries or self.deck.format):  # an empty list may not show its game
            self.reader = detect_game([*add, *filter(None, [leader])], self.deck.game)
        if self.zone == Zone.SIDE and add and not self.reader.has_sideboard:
            raise UsageError(f"a {self.reader.game.key} deck has no sideboard")
        for mention in self._mentions(remove):
            self._remove(mention)
        for mention in self._mentions(add):
            zone = self.reader.home(mention.text, mention.identity) or self.zone
            self._add(zone, mention.count, mention.text, mention.identity)
        if leader:
            self._add(Zone.LEADER, 1, leader, self.reader.as_leader(leader, self.reader.identify(leader)))
        return self

    def _mentions(self, arguments: Sequence[str]) -> Iterator[Mention]:
        """The cards named. A shell splits `4 Forest Troll` unless it is quoted, so neighbours may be one card."""
        words = [tidy(argument[:MAX_LINE_CHARACTERS]) for argument in arguments]
        while words:
            sizes = range(min(len(words), _MOST_WORDS), 0, -1)
            readable = {size: mention for size in sizes if (mention := self._mention(words[:size], words[size:]))}
            if not readable:
                raise UsageError(f'cannot read {quoted(words[0])}: write a count and a card, such as "4 Accio"')
            size = min(readable, key=lambda size: self._rank(readable[size], words[:size]))
            yield readable[size]
            words = words[size:]

    def _rank(self, mention: Mention, words: list[str]) -> int:
        """The longest run of the best rank is taken. Quoted names are joined only if that gives a card."""
        if mention.identity.fit == Fit.EXACT or self._as_typed(mention, Zone):
            return 0
        if mention.identity.card:
            return 1
        return 3 if len(words) > 1 and any(" " in word for word in words) else 2

    def _mention(self, words: list[str], following: list[str]) -> Mention | None:
        try:
            mention = read_mention(" ".join(words), self.reader)
        except BadCountError:
            return None
        if mention.style == "bare" and following and words[-1].isdecimal():  # it counts the next card
            return None
        if mention.may_be_one and len(words) == 1:
            mention = Mention(1, words[0], mention.identity)
        if mention.style == "none" and self.count:
            return mention._replace(count=self.count)
        return mention if mention.count else None

    def _add(self, zone: Zone, count: int, text: str, identity: Identity) -> None:
        self._require_card(text, identity)
        new = Entry(zone, count, identity.card, text, printing=identity.printing)
        if zone in (Zone.LEADER, Zone.TOKEN):
            self.entries = [replace(entry, count=0) if entry.zone == zone else entry for entry in self.entries]
        for index, entry in reversed(list(enumerate(self.entries))):
            if entry.zone == zone and entry.card == new.card and new.printing in (None, entry.printing):
                if entry.count + count > MAX_COPIES_PER_LINE:
                    raise UsageError(f"a line may have {MAX_COPIES_PER_LINE} copies at most")
                self.entries[index] = replace(entry, count=entry.count + count)
                return
        self.entries.append(new)

    def _remove(self, mention: Mention) -> None:
        found = self._matching(mention, [self.zone])
        if not found and self.zone == Zone.MAIN:
            found = self._matching(mention, [Zone.LEADER, Zone.TOKEN])
        if not found or len({self.entries[index].key for index in found}) > 1:
            self._require_card(mention.text, mention.identity)
        held = sum(self.entries[index].count for index in found)
        left = held if self.every_copy else mention.count
        if not 0 < left <= held:
            name = mention.identity.card.label if mention.identity.card else quoted(mention.text)
            in_side = self.zone == Zone.MAIN and self._matching(mention, [Zone.SIDE])
            zone = self.reader.heading(self.zone).lower()
            hint = "; give --side for those in the sideboard" if in_side else ""
            raise UsageError(f"the {zone} has {counted(held, 'copy', 'copies')} of {name}{hint}")
        if mention.identity.card:
            self.notes += [problem.message for problem in mention.identity.problems]
        for index in reversed(found):
            taken = min(left, self.entries[index].count)
            self.entries[index] = replace(self.entries[index], count=self.entries[index].count - taken)
            left -= taken

    def _matching(self, mention: Mention, zones: Iterable[Zone]) -> list[int]:
        """Where the card is. A name that several cards share is enough when the deck has only one of them."""
        if as_typed := self._as_typed(mention, zones):
            return as_typed
        identity = mention.identity
        same = [(index, entry) for index, entry in self._held(zones) if entry.card in identity.cards]
        printed = [index for index, entry in same if identity.printing and entry.printing == identity.printing]
        return printed or [index for index, _ in same]

    def _as_typed(self, mention: Mention, zones: Iterable[Zone]) -> list[int]:
        """Where an unidentified card of just this text is."""
        key = Entry(Zone.MAIN, 1, None, mention.text).key
        return [index for index, entry in self._held(zones) if entry.key == key]

    def _held(self, zones: Iterable[Zone]) -> list[tuple[int, Entry]]:
        return [(index, entry) for index, entry in enumerate(self.entries) if entry.count and entry.zone in zones]

    def _require_card(self, text: str, identity: Identity) -> None:
        if identity.card is None:
            problem = identity.problems[0] if identity.problems else self.reader.unknown(text)
            raise CardNotFoundError(f"{problem.message} {problem.fix}", problem.suggestions)
        self.notes += [problem.message for problem in identity.problems]
