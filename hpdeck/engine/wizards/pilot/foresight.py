"""What a seat knew as a search began. Cards drawn since come from an imagined deal, so no line may count on them."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.wizards.knowledge import known_cards
from hpdeck.engine.wizards.pilot.appraisal import Appraisal
from hpdeck.engine.wizards.pilot.reach import Reach
from hpdeck.engine.wizards.rules.moves import PlayCard
from hpdeck.engine.wizards.rules.zones import DRAW_BARS
from hpdeck.engine.wizards.state import Game, Piece, Side


class Foresight:
    def __init__(self, game: Game, side: Side, appraisal: Appraisal) -> None:
        self.side, self._appraisal = side, appraisal
        self.turn, self._turns = game.turn, side.turns
        self._drawn, self._played = len(side.drawn), len(side.played)
        self.known = known_cards(game, side)

    def turns_on(self) -> int:
        """How many of the seat's turns have begun since."""
        return self.side.turns - self._turns

    def unseen(self) -> Sequence[Piece]:
        side, known = self.side, self.known
        drawn = side.drawn[self._drawn :] if side.turns == self._turns else side.drawn
        return [piece for piece in drawn if piece not in known] if drawn and known else drawn

    def hand(self) -> Sequence[Piece]:
        """Without the unseen cards."""
        unseen = self.unseen()
        return [piece for piece in self.side.hand if piece not in unseen] if unseen else self.side.hand

    def moves(self, options: Sequence[object]) -> list[int]:
        """Those that play no unseen card, unless there are no others."""
        if not self.unseen():
            return list(range(len(options)))
        faces = {piece.face for piece in self.hand()}
        seen = [at for at, move in enumerate(options) if not isinstance(move, PlayCard) or move.piece.face in faces]
        return seen or list(range(len(options)))

    def wins_by_the_draw(self, game: Game) -> bool:
        """Whether the opponent's draw step is about to take their last card."""
        return len(self.side.opponent.deck) == 1 and game.active is self.side and DRAW_BARS.isdisjoint(game.rules)

    def reach(self, game: Game) -> Reach:
        return Reach(game, self.side, self._appraisal, self.hand(), self.side.played[self._played :])
