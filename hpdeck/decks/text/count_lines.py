"""Counts on lines of their own: under each card, as `Qty: 4`, or above a group, as `4-ofs:`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from hpdeck.cards.names import find_number
from hpdeck.decks.deck import Zone
from hpdeck.decks.identify import CardReader, Fit
from hpdeck.decks.text.count_marks import Scope, count_alone
from hpdeck.decks.text.lines import Kind, Line

_MOST_COPIES = 4
Groups = dict[int, list[int]]
"""Lines of cards, by the line of their count."""


def with_counts_applied(lines: dict[int, Line], texts: dict[int, str], reader: CardReader) -> dict[int, Line]:
    """All such counts are read in one way. If not exactly one way fits, they are bad lines."""
    marks = {
        number: mark
        for number, line in lines.items()
        if not (line.mentions and line.mentions[0].identity.fit == Fit.EXACT)
        and (mark := count_alone(texts[number]))
        and mark.copies
    }
    if not marks:
        return lines
    layout = _Layout({number: line for number, line in lines.items() if number not in marks}, reader)
    below, above = ({number: layout.run_from(number, step) for number in marks} for step in (1, -1))
    if not any(layout.lacks_count(at) for runs in (below, above) for run in runs.values() for at in run):
        return lines

    def sums_up(number: int, run: list[int]) -> bool:
        copies, scope = marks[number]
        held = sum(mention.count for at in run for mention in lines[at].mentions)
        return scope == Scope.PLAIN and (copies == held or (copies > _MOST_COPIES and len(run) > 1))

    if any(all(sums_up(*each) for each in runs.items()) for runs in (below, above)):
        return lines
    if any(marks[number].scope == Scope.PLAIN and layout.has_a_line_per_copy(run) for number, run in below.items()):
        return lines
    nearest = {number: list(takewhile(layout.lacks_count, run)) for number, run in above.items()}
    fitting = []
    if not any(marks[number].copies > _MOST_COPIES and sums_up(number, run) for number, run in below.items()):
        fitting.append(below)
    if len(marks) > 1 and all(marks[number].scope != Scope.EACH and len(run) == 1 for number, run in nearest.items()):
        fitting.append(nearest)
    fitting = [groups for groups in fitting if layout.is_covered_by(groups)]
    if len(fitting) != 1:
        return lines | dict.fromkeys(marks, Line(Kind.BAD, "there is no telling which cards it counts"))
    counted = {
        at: _counted(lines[at], marks[number].copies)
        for number, run in fitting[0].items()
        for at in filter(layout.lacks_count, run)
    }
    return lines | counted | dict.fromkeys(marks, Line(Kind.COUNT))


def _counted(line: Line, copies: int) -> Line:
    return replace(line, mentions=tuple(each._replace(count=copies, style="marked") for each in line.mentions))


class _Layout:
    """The lines other than the counts."""

    def __init__(self, lines: dict[int, Line], reader: CardReader) -> None:
        self.lines, self.reader = lines, reader
        self.sections: list[list[int]] = [[]]
        """The lines of cards under each heading of a zone, less those that their zone makes single."""
        awaits_leader = False
        for number, line in lines.items():
            if line.kind == Kind.HEADING and line.heading and line.heading.names_a_place:
                self.sections.append([])
                awaits_leader = line.heading.starts == Zone.LEADER
            elif line.kind == Kind.CARDS and not line.heading and self._names_cards(line):
                if not (awaits_leader or reader.home(line.mentions[0].text, line.mentions[0].identity)):
                    self.sections[-1].append(number)
                awaits_leader = False
        self.cards = {number for section in self.sections for number in section}

    @staticmethod
    def _names_cards(line: Line) -> bool:
        return all(each.identity.cards or find_number(each.text) or each.style != "none" for each in line.mentions)

    def lacks_count(self, number: int) -> bool:
        return all(mention.style == "none" for mention in self.lines[number].mentions)

    def has_a_line_per_copy(self, run: Sequence[int]) -> bool:
        return len({self.lines[at].mentions[0].text for at in run}) < len(run)

    def run_from(self, number: int, step: int) -> list[int]:
        """The unbroken lines of cards next to this line, going down or up."""
        run: list[int] = []
        for at in self._onward(number, step):
            kind = self.lines[at].kind
            if at in self.cards:
                run.append(at)
            elif kind not in (Kind.CAPTION, Kind.COMMENT) and (run or kind != Kind.BLANK):
                break
        return run

    def _onward(self, number: int, step: int) -> Iterator[int]:
        return takewhile(self.lines.__contains__, range(number + step, number + step * (len(self.lines) + 1), step))

    def is_covered_by(self, groups: Groups) -> bool:
        """Whether each count has a card to count, and no card near them is left to be taken as one copy."""
        if not all(any(map(self.lacks_count, run)) and not self._may_go_on(run) for run in groups.values()):
            return False
        covered = {at for run in groups.values() for at in run}
        sections = (section for section in self.sections if not covered.isdisjoint(section))
        return all(self._is_leader_at_most(section, covered) for section in sections)

    def _may_go_on(self, run: Sequence[int]) -> bool:
        """An unknown name under a group may be one of its cards, or a heading."""
        following = self.lines.get(max(run) + 1)
        return following is not None and following.kind == Kind.CARDS and not self._names_cards(following)

    def _is_leader_at_most(self, section: list[int], covered: set[int]) -> bool:
        left = [at for at in section if at not in covered and self.lacks_count(at)]
        cards = self.lines[section[0]].mentions[0].identity.cards
        return not left or (left == section[:1] and any(map(self.reader.game.can_lead, cards)))
