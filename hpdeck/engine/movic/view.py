"""What one player may see: the whole board, their own hand and list, and only the size of every other pile."""

from collections.abc import Iterable, Sequence

from hpdeck.engine.choices import BoardRow
from hpdeck.engine.movic.board import Piece, Side
from hpdeck.engine.movic.spec import Spec
from hpdeck.engine.movic.terms import MAIN, Moment
from hpdeck.wording import counted, grouped, listed


class Piles:
    """One player's hidden cards. The top of the deck and of Life is the end of its list."""

    __slots__ = ("deck", "hand", "life", "tucked", "moments")

    def __init__(self, deck: Iterable[Spec], moments: frozenset[Moment]) -> None:
        self.deck = list(deck)
        self.moments = moments
        """When any of these cards can be played, so that the hand is not searched at other times."""
        self.hand: list[Spec] = []
        self.life: list[Spec] = []
        self.tucked: dict[Piece, list[Spec]] = {}
        """Cards face down under a card in play."""


class MovicView:
    __slots__ = ("me", "foe", "decklist", "_piles")

    def __init__(self, side: Side, piles: Sequence[Piles], decklist: tuple[Spec, ...]) -> None:
        self.me = side
        self.foe = side.foe
        self.decklist = decklist
        self._piles = piles

    @property
    def hand(self) -> Sequence[Spec]:
        return self._piles[self.me.seat].hand

    def hand_size(self, side: Side) -> int:
        return len(self._piles[side.seat].hand)

    def deck_size(self, side: Side) -> int:
        return len(self._piles[side.seat].deck)

    def life(self, side: Side) -> int:
        return len(self._piles[side.seat].life)

    def board(self) -> list[BoardRow]:
        rows = self._rows(self.foe, "Opponent's") + self._rows(self.me, "Your")
        rows.append(BoardRow("Your hand", grouped(self.hand)))
        duel = self.me.board.duel
        if duel and duel.attackers:
            attack = f"{listed(piece.title for piece in duel.attackers)} with {duel.power} AP"
            rows.append(BoardRow("Duel", [f"{attack} against {duel.target.title}" if duel.target else attack]))
        return rows

    def _rows(self, side: Side, whose: str) -> list[BoardRow]:
        counts = [
            f"{self.life(side)} Life" if side.board.turn else "Life not yet dealt",
            f"{side.mp} of {side.mp_total} MP ready" + (" and the MP card" if side.token else ""),
            f"{self.hand_size(side)} in hand",
            f"{counted(self.deck_size(side), 'card')} in deck",
        ]
        rows = [
            BoardRow(f"{whose} Partner", [_shown(side.partner), ", ".join(counts)]),
            BoardRow(f"{whose} Main", [_shown(piece) for piece in side.main]),
            BoardRow(f"{whose} Support", [_shown(piece) for piece in side.support]),
            BoardRow(f"{whose} discards", grouped(card.title for card in side.discard)),
            BoardRow(f"{whose} top card", [str(side.top_of_deck)] if side.top_of_deck else []),
        ]
        return [row for row in rows if row.items]


def _shown(piece: Piece) -> str:
    just_entered = piece.zone is MAIN and piece.entered == piece.side.board.turn
    return piece.shown + (", just entered" if just_entered else "")
