"""When each card of a deck is due, and when a hand counts as short."""

from hpdeck.analysis.runs.contrasts import result_measure
from hpdeck.analysis.runs.matchup import Matchup
from hpdeck.analysis.search.fields import lesson_types
from hpdeck.cards.games import GAMES
from hpdeck.engine.record import TurnRecord
from hpdeck.engine.rulebook import rulebook


class Yardstick:
    """What the games of one deck are measured against. Cards are given by id."""

    def __init__(self, matchup: Matchup, second: bool) -> None:
        conditions, cards = matchup.conditions, set(matchup.lineup.cards)
        game, rules = GAMES[conditions.game], rulebook(conditions.game)
        self.measure = result_measure(conditions)
        self.max_turns = conditions.max_turns
        self.costs = {card.id: card.cost or 0 for card in cards}
        self._dearer_than = [
            frozenset(card for card, cost in self.costs.items() if cost > resources)
            for resources in range(max(self.costs.values(), default=0))
        ]
        self.curve = curve = {
            card.id: turn for card in cards if (turn := rules.curve_turn(card, not second)) is not None
        }
        """The curve turn of each card that has a cost."""
        self.resources = frozenset(card.id for card in cards if game.is_resource(card))
        self._types = {card.id: lesson_types(card) for card in cards}
        self.undersold = frozenset(conditions.deck.cards_with("needs-opponent"))
        # Where resources are laid on demand, none are laid for a card that has nothing to do.
        self.excused = conditions.deck.distorted if game.dedicated_resources else frozenset[str]()
        """Cards that a goldfish distorts, which never count as stuck or make a hand short."""
        self.last_turn = max(curve.values(), default=0)
        turns = range(self.last_turn + 1)
        self.due = {turn: frozenset(card for card in curve if curve[card] == turn) for turn in turns}
        self._due_by = [frozenset(card for card in curve if curve[card] <= turn) for turn in turns]

    def due_by(self, turn: int) -> frozenset[str]:
        """The cards whose curve turn is this one or an earlier one."""
        return self._due_by[min(turn, self.last_turn)]

    def is_short(self, turn: TurnRecord, number: int) -> bool:
        """No hand is short of resources for a card that the full rate would not have paid for yet."""
        waiting = set(turn.unaffordable) - self.excused
        return bool(waiting if turn.shortage == "type" else waiting & self.due_by(number))

    def missing_types(self, turn: TurnRecord) -> set[str]:
        """The Lesson types of the cards that there was Power enough for, and that still could not be paid for."""
        cheap = (card for card in turn.unaffordable if self.costs.get(card, 0) <= turn.resources)
        return {kind for card in cheap if card not in self.excused for kind in self._types.get(card, ())}

    def playable(self, turn: TurnRecord, resources_before: int) -> set[str]:
        """The cards that were played in the turn, or could have been paid for."""
        cards = set(turn.held)
        if turn.unaffordable:
            cards.difference_update(turn.unaffordable)
        if turn.played:
            if turn.played[-1] in self.resources and resources_before + 1 < len(self._dearer_than):
                # The turn ran out on laying resources. Laying just one would have left time for a play.
                cards -= self._dearer_than[resources_before + 1]
            cards.update(turn.played)
        return cards
