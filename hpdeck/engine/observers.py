"""What watches a game from outside. A line that a pilot only tries is watched by neither."""

from collections.abc import Callable

from hpdeck.engine.record import GameRecord, TurnRecord

Narrator = Callable[[str], None]
"""Receives a game's story a line at a time. Each turn starts with an unindented heading."""


class Recorder:
    """Keeps the statistics. The rules report to it, and never read from it."""

    def __init__(self) -> None:
        self.record = GameRecord()
        self._turns = self.record.turns, self.record.opponent_turns
        self.latest = [TurnRecord()] * 2
        """Each seat's latest turn, with which whatever it does in the opponent's turn counts too."""

    def began_turn(self, seat: int) -> None:
        self.latest[seat] = turn = TurnRecord()
        self._turns[seat].append(turn)

    def dealt(self, seat: int, hand: list[str], mulligan: bool) -> None:
        if not seat:
            record = self.record
            record.opening_hand, record.mulligan = hand, mulligan
            if not mulligan:
                record.first_hand = hand

    def damaged(self, seat: int, card: str, amount: int) -> None:
        """One of the seat's cards dealt damage to the other player."""
        self.latest[seat].damage += amount
        if not seat:
            by_card = self.record.damage_by_card
            by_card[card] = by_card.get(card, 0) + amount

    def milled(self, card: str, amount: int) -> None:
        """Cards left seat 1's deck, because of one of seat 0's cards or BY_THE_RULES."""
        by_card = self.record.milled_by_card
        by_card[card] = by_card.get(card, 0) + amount
