"""Guessing what a typed list leaves unsaid. A guess is made when it leaves exactly a full deck, and is reported."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from hpdeck.cards.model import Card
from hpdeck.decks.deck import Zone
from hpdeck.decks.draft import Draft, rehomed
from hpdeck.decks.items import Item
from hpdeck.decks.problems import Problem
from hpdeck.wording import counted, quoted

_FULL_SIDEBOARDS = (10, 15)


@dataclass(frozen=True)
class TypedItem(Item):
    block: int = 0
    """Lines with no blank line or heading between them share a block."""
    under_heading: bool = False
    """Whether a heading starts its block."""
    has_count: bool = True
    other_count: int | None = None
    """The count if the line is read the other way: 1 for `4 Privet Drive`; 0 and 1 swap if it may be no card."""
    if_no_card: Problem | None = None
    """What to say if it is read as no card."""
    may_be_title: bool = False

    @property
    def doubt(self) -> tuple[Zone, bool, bool]:
        """Doubts of one kind in one zone are settled together."""
        return self.zone, self.if_no_card is None, self.may_be_title


Moves = dict[int, Zone]
"""New zones, by position in the list of items."""


def settle(draft: Draft, items: list[TypedItem], headed: set[Zone]) -> None:
    """Give the draft its items, with doubtful counts and missing zones filled in. `headed` zones need no guess."""
    layouts = [_Layout(draft, reading, headed) for reading in _readings(rehomed(items, draft.reader))]
    best = max(layouts, key=_Layout.completeness)
    if not best.is_full:  # nothing shows that a stray line is no card
        best = _Layout(draft, [_other_reading(item) if _is_stray(item) else item for item in best.items], headed)
    for position, item in enumerate(best.items):
        if item.count:
            draft.items.append(replace(item, zone=best.moves[position]) if position in best.moves else item)
        elif item.may_be_title:
            draft.name = draft.name or item.text
        if item.if_no_card and not item.count:
            draft.problems.append(item.if_no_card)
        elif item.other_count and item.identity.card:
            draft.problems.append(_doubted_count(item, item.identity.card))
    for zone in Zone:
        if moved := [best.items[position] for position, new in best.moves.items() if new == zone]:
            problem = assumed_zone(draft, zone, moved)
            if zone == Zone.LEADER and (rival := best.rival_leader()):
                problem = replace(problem, message=f"{problem.message} It could be {quoted(rival.text)} instead.")
            draft.problems.append(problem)


def _readings(items: list[TypedItem]) -> Iterator[list[TypedItem]]:
    """The list with its doubts settled each way, likeliest first."""
    doubts = list(dict.fromkeys(item.doubt for item in items if item.other_count is not None))
    for flips in product((False, True), repeat=len(doubts)):
        flipped = {doubt for doubt, flip in zip(doubts, flips, strict=True) if flip}
        yield [_other_reading(item) if item.doubt in flipped else item for item in items]


def _other_reading(item: TypedItem) -> TypedItem:
    return item if item.other_count is None else replace(item, count=item.other_count, other_count=item.count)


def _is_stray(item: TypedItem) -> bool:
    return not (item.count or item.may_be_title)


class _Layout:
    """One reading of the list, with the moves that make its main deck full."""

    def __init__(self, draft: Draft, items: list[TypedItem], headed: set[Zone]) -> None:
        self.items = items
        self.reader = draft.reader
        self.named_leader = draft.source.leader
        self.known = headed | {item.zone for item in items if item.count}
        fitting = next(filter(self._is_full, self._guesses()), None)
        self.moves = fitting or self._evident_leader()
        self.is_full = self._is_full(self.moves)

    def completeness(self) -> tuple[bool, bool, int, int, bool]:
        full = self.is_full
        strays = sum(item.count for item in self.items if item.if_no_card and not item.may_be_title)
        has_leader = bool(self.named_leader or self._size(Zone.LEADER, self.moves))
        guessed = -len(set(self.moves.values()))
        return full, full and has_leader, -strays, guessed * full, self._size(Zone.SIDE, self.moves) in _FULL_SIDEBOARDS

    def rival_leader(self) -> TypedItem | None:
        """A card at the other end of the main deck that looks as much like the leader as the one taken."""
        main = [position for position in self._positions(Zone.MAIN) if self.moves.get(position) != Zone.SIDE]
        if not main or self.moves.get(main[0]) != Zone.LEADER or self._is_named_leader(main[0]):
            return None
        top, bottom = main[0], main[-1]
        is_alike = self._looks_like_any_card(top) == self._looks_like_any_card(bottom)
        is_another = self.items[top].identity.cards != self.items[bottom].identity.cards
        return self.items[bottom] if is_alike and is_another and self._may_lead(bottom) else None

    def _guesses(self) -> Iterator[Moves]:
        main, side = self._positions(Zone.MAIN), self._positions(Zone.SIDE)
        if Zone.MAIN not in self.known:  # the sideboard came first, and the deck has no heading
            starts = [
                index for index in range(1, len(side)) if self._block(side[index]) != self._block(side[index - 1])
            ]
            for start in starts[:20]:
                for moves in self._within(side[start:]):
                    yield dict.fromkeys(side[start:], Zone.MAIN) | moves
        if len(side) > 1 and not self.named_leader and self._stands_apart(side[-1]) and self._may_lead(side[-1]):
            yield {side[-1]: Zone.LEADER}
        yield from self._within(main)

    def _within(self, main: list[int]) -> Iterator[Moves]:
        """Ways to find a leader, a sideboard or both in what was read as the main deck."""
        if not main:
            return
        yield {}
        ends = sorted(dict.fromkeys((main[0], main[-1])), key=self._looks_like_any_card)
        for end in filter(self._may_lead, ends):
            yield {end: Zone.LEADER}
            if self._stands_apart(end) or end == main[0]:
                yield {end: Zone.LEADER} | self._last_block([position for position in main if position != end])
        side = self._last_block(main)
        if side and self._may_lead(bottom := main[-len(side) - 1]):
            yield side | {bottom: Zone.LEADER}
        yield side

    def _last_block(self, main: list[int]) -> Moves:
        if not main or Zone.SIDE in self.known or not self.reader.has_sideboard or self.items[main[-1]].under_heading:
            return {}
        block = [position for position in main if self._block(position) == self._block(main[-1])]
        return dict.fromkeys(block, Zone.SIDE) if len(block) < len(main) else {}

    def _evident_leader(self) -> Moves:
        """A Witch or Wizard set apart at the top, with no count where all others have one, leads a deck of any size."""
        main = self._positions(Zone.MAIN)
        if len(main) < 2 or self.items[main[0]].has_count or not self._stands_apart(main[0]):
            return {}
        first, *others = main
        if self.items[first].under_heading or (self.named_leader and not self._is_named_leader(first)):
            return {}
        evident = self._may_lead(first) and all(self.items[position].has_count for position in others)
        return {first: Zone.LEADER} if evident else {}

    def _may_lead(self, position: int) -> bool:
        item = self.items[position]
        if Zone.LEADER in self.known or item.count != 1:
            return False
        if self._is_named_leader(position):
            return True
        if self.named_leader and not (position == 0 and self._stands_apart(position)):  # more likely a 61st card
            return False
        if not item.identity.cards:
            return self._stands_apart(position) and item.other_count is None
        if item.identity.card:
            return self.reader.game.can_lead(item.identity.card)
        return any(map(self.reader.game.can_lead, item.identity.cards))

    def _is_named_leader(self, position: int) -> bool:
        card = self.items[position].identity.card
        return bool(self.named_leader) and card in self.reader.identify(self.named_leader).cards

    def _looks_like_any_card(self, position: int) -> tuple[bool, bool]:
        return not self._stands_apart(position), self.items[position].has_count

    def _stands_apart(self, position: int) -> bool:
        return sum(item.block == self._block(position) and item.count > 0 for item in self.items) == 1

    def _block(self, position: int) -> int:
        return self.items[position].block

    def _positions(self, zone: Zone) -> list[int]:
        return [position for position, item in enumerate(self.items) if item.zone == zone and item.count]

    def _size(self, zone: Zone, moves: Moves) -> int:
        return sum(item.count for position, item in enumerate(self.items) if moves.get(position, item.zone) == zone)

    def _is_full(self, moves: Moves) -> bool:
        return self._size(Zone.MAIN, moves) == self.reader.game.deck_size


def assumed_zone(draft: Draft, zone: Zone, items: list[TypedItem]) -> Problem:
    if zone == Zone.LEADER:
        what, role = quoted(items[0].text), draft.reader.game.leader_word
    else:
        what, role = counted(sum(item.count for item in items), "card"), draft.reader.heading(zone).lower()
        what = f"the {what} from line {items[0].line}"
    return Problem(
        "assumed",
        "warning",
        f"Took {what} as the {role}, though no heading says so.",
        f"If that is right, put the line `{draft.reader.heading(zone)}:` above it.",
        cards=tuple(item.identity.card.id for item in items if item.identity.card),
        lines=tuple(item.line for item in items if item.line),
    )


def _doubted_count(item: TypedItem, card: Card) -> Problem:
    copies = counted(item.count, "copy", "copies")
    message = f"Took the line as {copies} of {card.short_name}; it could mean {item.other_count}."
    fix = f"If that is right, write `{item.count}x {card.short_name}`."
    return Problem("assumed", "warning", message, fix, (card.id,), (item.line,) if item.line else ())
