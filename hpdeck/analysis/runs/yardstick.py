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

    def playable(self, cards: set[str], turn: TurnRecord, resources_before: int) -> set[str]:
        """Those of the cards that were played in the turn, or could have been paid for."""
        payable = cards.intersection(turn.held).difference(turn.unaffordable)
        if payable and turn.played and turn.played[-1] in self.resources:
            # The turn ran out on laying resources. Laying just one would have left time for a play.
            payable = {card for card in payable if self.costs.get(card, 0) <= resources_before + 1}
        return payable | cards.intersection(turn.played)
