"""A Movic game behind the interface that both games share."""

from collections.abc import Hashable, Sequence
from typing import Final, NoReturn

from hpdeck.engine.choices import DONE, BoardRow, Choice, Standing
from hpdeck.engine.movic import knowledge, view
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.rules import turn
from hpdeck.engine.movic.rules.duel import legal_attacks
from hpdeck.engine.movic.rules.moves import Move, legal_moves
from hpdeck.engine.movic.rules.statistics import record_turn
from hpdeck.engine.movic.snapshot import MovicSnapshot
from hpdeck.engine.movic.state import Deck, Game, Pending, Piece, Side
from hpdeck.engine.movic.terms import MAIN_PHASE
from hpdeck.engine.record import Ending
from hpdeck.engine.state import Seat, Shuffler, Snapshot

_SET_UP: Final = (DONE,)


class MovicGame(Game):
    def __init__(
        self,
        seats: Sequence[Seat],
        decks: Sequence[Deck],
        seed: int | str,
        first: int,
        max_turns: int,
        mulligan: bool = True,
        hand: Sequence[Face] = (),
    ) -> None:
        super().__init__(seats, decks, seed, first, max_turns)
        self._mulligan, self._hand = mulligan, hand

    def to_move(self) -> int:
        return self.active.seat

    def moves(self) -> Sequence[object]:
        if not self.turn:
            return _SET_UP
        moves = legal_moves(self, self.active, MAIN_PHASE)
        moves += legal_attacks(self, self.active)
        moves.append(DONE)
        return moves

    def move_prompt(self) -> str:
        return "Main phase"

    def make(self, move: object) -> None:
        side = self.active
        if isinstance(move, Move):
            move.make(self, side)
        elif self.turn:
            turn.end_phase(self, side)
            turn.play_to_next_move(self, side.opponent)
        else:
            turn.set_up(self, self._mulligan, self._hand)
            turn.play_to_next_move(self, side)

    def end(self, ending: Ending, winner: int | None = None) -> NoReturn:
        # The turn limit falls between turns. Any other ending cuts one short.
        if self.recorder and ending is not Ending.TURN_LIMIT and not self.active.is_goldfish:
            record_turn(self.recorder, self.active)
        super().end(ending, winner)

    def save(self) -> Snapshot:
        return MovicSnapshot(self)

    def redeal(self, seat: int, shuffler: Shuffler, choice: Choice | None = None) -> None:
        # A player is only ever asked about cards that they know, so `choice` stays valid as it is.
        self.shuffler = shuffler
        for side in self.sides:
            if not side.is_goldfish:
                knowledge.redeal(side, seat, shuffler)

    def key(self) -> Hashable:
        lasting = [(change.piece.likeness, *change[1:]) for change in self.modifiers if change.last_turn > self.turn]
        used = [(piece.likeness, ability) for piece, ability in self.used_this_turn + self.used_this_game]
        return _key(self.sides[0]), _key(self.sides[1]), tuple(lasting), frozenset(used)

    def likeness(self, option: object) -> Hashable:
        if isinstance(option, Move):
            return option.likeness()
        if isinstance(option, Piece):
            return option.likeness
        if isinstance(option, Pending):
            return option.piece.likeness, option.trigger
        return option

    def board(self, seat: int) -> list[BoardRow]:
        return view.board(self, seat)

    def standing(self, seat: int) -> Standing:
        return view.standing(self.sides[seat])

    def advice(self, choice: Choice, option: object) -> str:
        return " ".join(option.phrase()) if isinstance(option, Move) else view.advice(choice.kind, option)


def _key(side: Side) -> Hashable:
    if side.is_goldfish:
        return len(side.life)
    pieces = [
        (one.likeness, one.zone, one.rested, one.ap, one.dp, one.cost, one.keywords, one.attacked, one.barred)
        for one in side.main + side.support
    ]
    worn = [(item.likeness, item.host.likeness) for item in side.equipment if item.host]
    piles = tuple(sorted(map(id, side.hand))), tuple(sorted(map(id, side.discard))), side.deck, len(side.life)
    funds = side.mp_total, side.ready_mp, side.token, side.discounts, side.partner.rested
    return frozenset(pieces), frozenset(worn), piles, funds, len(side.delayed)
