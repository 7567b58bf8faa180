"""Changing a typed list as its owner would: only the lines concerned, in the file's own style."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from hpdeck.decks.deck import Entry, Zone
from hpdeck.decks.encoding import line_end, split_lines
from hpdeck.decks.identify import card_reader
from hpdeck.decks.revision import Revision
from hpdeck.decks.source import Source
from hpdeck.decks.text import styles
from hpdeck.decks.text.counts import with_count
from hpdeck.decks.text.lines import Kind, read_line
from hpdeck.decks.text.listing import read_listings
from hpdeck.decks.text.markup import TRAILING_COMMENT, tidy


def revisions(source: Source, revision: Revision) -> Iterator[str]:
    """What was guessed from a full deck may not be guessed again, so later attempts write the guesses down first."""
    yield _Typist(source, revision).revised()
    pinned = replace(source, text=_Typist(source, revision).with_guesses_written())
    yield _Typist(pinned, revision).revised()
    headed = replace(source, text=_Typist(pinned, revision).with_every_heading())
    yield _Typist(headed, revision).revised()


class _Typist:
    """Makes one pass over the text."""

    def __init__(self, source: Source, revision: Revision) -> None:
        self.revision = revision
        self.reader = card_reader(revision.before.game)
        self.listing = read_listings(source)[revision.position]
        self.entries = self.listing.deck.entries
        self.newline = line_end(source.text)
        self.lines: dict[int, str | None] = {
            number: line.rstrip("\r\n") for number, line in enumerate(split_lines(source.text), 1)
        }
        self.original = dict(enumerate(split_lines(source.text), 1))
        self.inserted: dict[int, list[str]] = defaultdict(list)
        """New lines, by the line that they follow."""
        self.headings = self.listing.placement.headings
        self.end = max(number for number, text in self.listing.typed.texts.items() if text)
        self.style = self._style()

    def _style(self) -> styles.Style:
        headings = [self._raw(number) for number in self.headings.values()]
        if self.reader.has_sideboard and styles.REVELIO.headings[Zone.LEADER] in headings:
            return styles.REVELIO
        if any(heading.startswith("//") for heading in headings):
            return styles.UNTAP if self.reader.has_sideboard else styles.UNTAP._replace(line=styles.OURS.line)
        return styles.LACKEY if any(re.match(r"\d+\t", self._raw(each.line)) for each in self.entries) else styles.OURS

    def revised(self) -> str:
        revised = list(zip(self.entries, self.revision.entries, strict=False))
        for number in {old.line for old, new in revised if old.line and old.count != new.count}:
            self._recount(number, [(old, new.count) for old, new in revised if old.line == number])
        for zone in Zone:
            if added := [entry for entry in self.revision.added if entry.zone == zone]:
                self._add(zone, added)
        return self._text()

    def with_guesses_written(self) -> str:
        typed = {item.line: item for item in self.listing.placement.items}
        previous: Entry | None = None
        for entry in self.entries:
            item = typed[entry.line]
            if entry.line and (item.other_count is not None or not (item.has_count or entry.card)):
                self.lines[entry.line] = self._line(entry, like=entry.line) + self._comment(entry.line)
            moved = entry.zone != item.zone or (previous and previous.zone != typed[previous.line].zone)
            if moved and entry.line and not (previous and previous.zone == entry.zone):
                self.inserted[entry.line - 1].append(self._heading(entry.zone))
            previous = entry
        for number in typed.keys() - {entry.line for entry in self.entries}:
            self.lines[number or 0] = f"{'Name:' if typed[number].may_be_title else '//'} {self._raw(number)}"
        for number, line in self.listing.page.lines.items():
            if line.is_guess:
                self.lines[number] = f"// {self._raw(number)}"
        self._move_counts_to_cards()
        return self._text()

    def _move_counts_to_cards(self) -> None:
        """A count on a line of its own cannot outlive its card."""
        lines = self.listing.page.lines
        if all(line.kind != Kind.COUNT for line in lines.values()):
            return
        self.lines |= {number: None for number, line in lines.items() if line.kind in (Kind.COUNT, Kind.CAPTION)}
        for entry in self.entries:
            if entry.line and lines[entry.line] != read_line(self.listing.typed.texts[entry.line], self.reader):
                self.lines[entry.line] = self._line(entry, like=entry.line) + self._comment(entry.line)

    def with_every_heading(self) -> str:
        for zone in (Zone.MAIN, Zone.SIDE, Zone.LEADER):
            if zone not in self.headings and (zone != Zone.SIDE or self.reader.has_sideboard):
                self.inserted[self.end] += ["", self._heading(zone)]
        return self._text()

    def _recount(self, number: int, counts: list[tuple[Entry, int]]) -> None:
        kept = [replace(entry, count=count) for entry, count in counts if count]
        if not kept:
            comment = self._comment(number).strip()
            # On a line of its own, `# side` would be a heading.
            is_inert = read_line(tidy(comment), self.reader).kind in (Kind.COMMENT, Kind.BLANK)
            self.lines[number] = (comment if is_inert else f"// note: {comment}") or None
            return
        if len(counts) == 1:
            (old, count), was = counts[0], self.listing.page.lines[number]
            for attempt in with_count(self._raw(number), old.count, count):
                line = read_line(tidy(attempt), self.reader)
                reading = [(mention.count, mention.text, mention.may_be_one) for mention in line.mentions]
                if reading == [(count, old.text, False)] and line.heading == was.heading:
                    self.lines[number] = attempt
                    return
        first, *others = (self._line(entry, like=number) for entry in kept)
        self.lines[number] = first + self._comment(number)
        self.inserted[number] += others

    def _add(self, zone: Zone, entries: list[Entry]) -> None:
        last = max((entry.line for entry in self.entries if entry.zone == zone and entry.line), default=None)
        lines = [self._line(entry, like=last) for entry in entries]
        if place := last or self.headings.get(zone):
            self.inserted[place][:0] = lines
        else:
            self.inserted[self.end] += ["", self._heading(zone), *lines]

    def _line(self, entry: Entry, like: int | None) -> str:
        """A new line, with the bullet and the zone label of line `like`."""
        bullet = re.match(r"\s*(?:[-*+•・>]\s*)?", self._raw(like))
        labelled = like and self.listing.page.lines[like].heading
        label = ("SB" if entry.zone == Zone.SIDE else self.reader.heading(entry.zone)) + ": " if labelled else ""
        return f"{bullet[0] if bullet else ''}{label}{self.style.line(entry)}"

    def _heading(self, zone: Zone) -> str:
        return self.style.headings.get(zone, f"{self.reader.heading(zone)}:")

    def _comment(self, number: int) -> str:
        found = TRAILING_COMMENT.search(self._raw(number))
        return found[0] if found else ""

    def _raw(self, number: int | None) -> str:
        return self.original.get(number or 0, "").rstrip("\r\n")

    def _text(self) -> str:
        pieces = [line + self.newline for line in self.inserted[0]]
        for number, line in self.lines.items():
            if line is not None:
                ending = self.original[number][len(self._raw(number)) :]
                pieces.append(line + (ending or (self.newline if self.inserted[number] else "")))
            pieces += [line + self.newline for line in self.inserted[number]]
        return "".join(pieces)
