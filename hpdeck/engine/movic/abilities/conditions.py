"""Tests of the board. They read nothing hidden, so the pilot may run them too."""

from abc import abstractmethod
from typing import Final

from hpdeck.engine.movic.abilities.selectors import ADVERSARIES, Cards, Group
from hpdeck.engine.movic.state import Piece, Side


class Condition:
    @abstractmethod
    def holds(self, side: Side, source: Piece | None) -> bool: ...

    @abstractmethod
    def text(self) -> str:
        """A clause that can open a sentence."""


class Present(Condition):
    def __init__(self, group: Group, at_least: int = 1) -> None:
        self.group = group
        self.at_least = at_least

    def holds(self, side: Side, source: Piece | None) -> bool:
        return len(self.group.pieces(side, source)) >= self.at_least

    def text(self) -> str:
        return f"if {self.group.present(self.at_least)}"


class _YourTurn(Condition):
    def holds(self, side: Side, source: Piece | None) -> bool:
        return side.game.active is side

    def text(self) -> str:
        return "on your turn"


YOUR_TURN: Final = _YourTurn()


class InDuel(Condition):
    """This card is in a duel; if cards are given, against one of them."""

    def __init__(self, against: Cards | None = None) -> None:
        self.against = against

    def holds(self, side: Side, source: Piece | None) -> bool:
        if self.against:
            return any(
                self.against.fits(opponent.card, side, opponent.cost)
                for opponent in ADVERSARIES.candidates(side, source)
            )
        duel = side.game.duel
        return bool(duel and source and duel.involves(source))

    def text(self) -> str:
        return "while this is in a duel" + (f" with {self.against.one()}" if self.against else "")
