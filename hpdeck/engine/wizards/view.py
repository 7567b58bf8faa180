"""What one player may see of a game."""

from collections.abc import Sequence

from hpdeck.engine.choices import BoardRow
from hpdeck.engine.wizards.face import Face
from hpdeck.engine.wizards.game import Game
from hpdeck.engine.wizards.judge import Judge
from hpdeck.engine.wizards.rates import plan_for
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import LESSON_TYPES, OPEN_HAND, OPEN_TOP, PEEK_TOP, TOTAL
from hpdeck.engine.wizards.voice import READER
from hpdeck.wording import counted, grouped


class View:
    def __init__(self, game: Game, side: Side) -> None:
        self._game, self._side = game, side

    @property
    def hand(self) -> Sequence[Piece]:
        return self._side.hand

    @property
    def steps(self) -> int:
        return self._game.steps

    @property
    def their_discards(self) -> Sequence[Piece]:
        return self._side.opponent.discard

    def judge(self) -> Judge:
        """It reads the game itself, but only what this player knows; a test swaps the rest to prove it."""
        return Judge(self._game, self._side, plan_for(self._side.decklist))

    def board(self) -> list[BoardRow]:
        side = self._side
        lasting = [
            f"{lasting.context.source.printed} ({lasting.context.you}): {lasting.abilities[0].text(READER)}"
            for lasting in self._game.lasting
        ]
        rows = [
            *self._rows(side.opponent, "Opponent"),
            BoardRow("In force", lasting),
            BoardRow("Last shown", grouped([piece.printed.name for piece in side.seen])),
            *self._rows(side, "You"),
        ]
        return [row for row in rows if row.items]

    def _rows(self, side: Side, heading: str) -> list[BoardRow]:
        game, ours = self._game, side is self._side
        power = game.power(side)
        types = ", ".join(f"{amount} {lesson}" for lesson, amount in zip(LESSON_TYPES, power, strict=False) if amount)
        summary = [
            side.name,
            f"deck {len(side.deck)}",
            f"hand {len(side.hand)}",
            f"discard pile {len(side.discard)}",
            f"Power {power[TOTAL]}{f' ({types})' if types else ''}",
        ]
        if side is game.active and game.turn:
            summary.append(f"{counted(side.actions, 'Action')} left")
        if side.deck and (game.ruled(OPEN_TOP, side) or (ours and game.ruled(PEEK_TOP, side))):
            summary.append(f"top card {side.deck[-1]}")
        hand = side.hand if ours or game.ruled(OPEN_HAND, side) else []
        return [
            BoardRow(heading, summary),
            BoardRow("  In play", grouped([self._in_play(piece) for piece in side.play])),
            BoardRow("  Hand", grouped([_in_hand(piece.face) for piece in hand])),
        ]

    def _in_play(self, piece: Piece) -> str:
        remarks = piece.remarks()
        if piece.face.is_creature:
            remarks.insert(0, f"deals {self._game.strength(piece)}, Health {self._game.health(piece) or '-'}")
        if isinstance(piece.named, str):
            remarks.append(f"named {piece.named}")
        remarks += [
            f"over {under.printed}" for under in piece.under if not under.face_down or under.owner is self._side
        ]
        return f"{piece.printed}{_bracketed(remarks)}"


def _in_hand(face: Face) -> str:
    return f"{face}{_bracketed(face.summary if face.types and not face.is_lesson else [])}"


def _bracketed(remarks: Sequence[str]) -> str:
    return f" ({', '.join(remarks)})" if remarks else ""
