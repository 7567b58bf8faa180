"""What the pilot looks at."""

from typing import Any

from hpdeck.engine.movic.abilities.kinds import Declare
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.state import Piece, Side
from hpdeck.engine.movic.terms import Event, Moment


class MovicView:
    def __init__(self, side: Side, decklist: tuple[Face, ...]) -> None:
        self.me, self.opponent, self.decklist = side, side.opponent, decklist

    @property
    def hand(self) -> tuple[Face, ...]:
        return self.me.hand

    def deck_size(self, side: Side) -> int:
        return len(side.deck)

    def life(self, side: Side) -> int:
        return len(side.life)


def in_force(side: Side, when: Event | Moment) -> list[tuple[Piece, Any]]:
    if isinstance(when, Event):
        return [(piece, one) for piece in side.watchers for one in piece.card.triggers.get(when, ())]
    return [(piece, one) for piece in side.watchers for one in piece.card.declares.get(when, ())]


def declares(side: Side, moment: Moment) -> list[Declare]:
    return [ability for piece, ability in in_force(side, moment) if not ability.spent(piece)]
