"""The second step: each line classified by itself, with what can be seen of the lines around it."""

from dataclasses import replace
from itertools import pairwise, takewhile

from hpdeck.cards.names import find_number
from hpdeck.decks.deck import Zone
from hpdeck.decks.draft import Budget
from hpdeck.decks.identify import CardReader
from hpdeck.decks.text.count_lines import with_counts_applied
from hpdeck.decks.text.counts import Mention
from hpdeck.decks.text.lines import Kind, Line, read_line

_LINES_IN_SIGHT = 200


def classify(texts: dict[int, str], reader: CardReader, budget: Budget) -> "Page":
    lines = {}
    for number, text in texts.items():
        line = lines[number] = read_line(text, reader)
        budget.spend(len(line.mentions), understood=line.kind not in (Kind.CARDS, Kind.BAD) or line.names_cards)
        for mention in line.mentions:
            budget.look_up(mention.text, mention.identity)
    lines |= {number: replace(lines[number], kind=Kind.CAPTION) for number in _captions(lines)}
    return Page(with_counts_applied(lines, texts, reader))


def _captions(lines: dict[int, Line]) -> list[int]:
    """The lines with only a name, in a list that gives each card's number on the line below, or each on that above."""
    alone = {number: line.mentions[0] for number, line in lines.items() if len(line.mentions) == 1 and not line.heading}
    numbers = {at: found.id for at, each in alone.items() if (found := find_number(each.text)) and not found.rest}
    names = (
        {at: each for at, each in alone.items() if each.style == "none" and not find_number(each.text)}
        if numbers
        else {}
    )
    above, below = (
        [at for at, each in names.items() if any(card.id == numbers.get(at + step) for card in each.identity.cards)]
        for step in (1, -1)
    )
    captions = max(above, below, key=len)
    return captions if len(captions) > 1 and 2 * len(captions) > len(numbers) else []


class Page:
    """A list's lines by number, and its writer's habits."""

    def __init__(self, lines: dict[int, Line]) -> None:
        self.lines = lines
        self.cards = [number for number, line in lines.items() if line.kind == Kind.CARDS]
        self.headings = {line.heading for line in lines.values() if line.heading}
        self.has_main_heading = any(
            line.kind == Kind.HEADING and line.heading and line.heading.starts == Zone.MAIN for line in lines.values()
        )
        mentions = [lines[number].mentions[0] for number in self.cards if not lines[number].heading]
        styles = [mention.style for mention in mentions if mention.identity.card or mention.style == "leading"]
        self.has_counts = 2 * styles.count("none") <= len(styles)
        self.has_numbers = 2 * sum(bool(find_number(mention.text)) for mention in mentions) > len(mentions)
        self.counts_lead = 2 * styles.count("leading") > len(styles)

    def usual_gap(self) -> int:
        """Blank lines between every two cards, as some pastes have, separate nothing."""
        gaps = [later - earlier - 1 for earlier, later in pairwise(self.cards)]
        return min(gaps) if len(gaps) > 4 else 0

    def is_countless(self) -> bool:
        mentions = [m for number in self.cards for m in self.lines[number].mentions if not m.may_be_one]
        return 2 * sum(mention.style == "leading" for mention in mentions) < len(mentions)

    def run_below(self, number: int) -> list[Mention]:
        """The cards on the unbroken lines that come next."""
        below = self._below(number)
        start = next((index for index, line in enumerate(below) if line.kind != Kind.BLANK), 0)
        run = list(takewhile(lambda line: line.kind == Kind.CARDS, below[start:]))
        if self.counts_lead:  # a line in another style may be the next heading
            run = run[:1] + list(takewhile(_is_surely_a_card, run[1:]))
        return [mention for line in run for mention in line.mentions]

    def copies_below(self, number: int) -> int:
        return sum(mention.count for mention in self.run_below(number))

    def group_sizes(self, number: int) -> set[int]:
        """The copies from here to each line that may end a group: one that is no card, or no known one."""
        sizes, copies = set(), 0
        for mention in self.run_below(number):
            if not (mention.identity.card or find_number(mention.text)):
                sizes.add(copies)
            copies += mention.count
        return sizes | {copies}

    def next_card(self, number: int) -> Mention | None:
        """The first card below that is identified, unless a zone's heading comes before it."""
        below = takewhile(lambda line: not (line.heading and line.heading.names_a_place), self._below(number))
        return next((line.mentions[0] for line in below if line.kind == Kind.CARDS and line.names_cards), None)

    def has_card_at(self, number: int) -> bool:
        return number in self.lines and self.lines[number].names_cards

    def is_above_list(self, number: int) -> bool:
        """Whether a blank line or a heading comes before the next line that is surely a card."""
        for line in self._below(number):
            if line.kind != Kind.CARDS or line.heading:
                return True
            if line.mentions[0].identity.cards or line.mentions[0].style != "none":
                break
        return False

    def main_heading_follows(self, number: int) -> bool:
        following = next((line for line in self._below(number) if line.kind not in (Kind.BLANK, Kind.FIELD)), None)
        starts = following.heading.starts if following and following.heading else None
        return starts == Zone.MAIN or (starts == Zone.LEADER and self.has_main_heading)

    def _below(self, number: int) -> list[Line]:
        later = takewhile(self.lines.__contains__, range(number + 1, number + 1 + _LINES_IN_SIGHT))
        return [self.lines[each] for each in later if self.lines[each].kind != Kind.COMMENT]


def _is_surely_a_card(line: Line) -> bool:
    mention = line.mentions[0]
    card = mention.identity.card
    return mention.style in ("leading", "marked") or (card is not None and "Lesson" not in card.types)
