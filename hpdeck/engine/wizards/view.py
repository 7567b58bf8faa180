"""What one player may see of a game."""

from collections.abc import Sequence
from itertools import takewhile

from hpdeck.engine.choices import BoardRow
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.knowledge import known_cards
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import LESSON_TYPES, TOTAL
from hpdeck.engine.wizards.voice import READER
from hpdeck.wording import counted, grouped


def board(game: Game, seat: int) -> list[BoardRow]:
    side = game.sides[seat]
    lasting = [
        f"{lasting.context.source.printed} ({lasting.context.you}): {lasting.abilities[0].text(READER)}"
        for lasting in game.lasting
    ]
    rows = [
        *_rows(game, side.opponent, side, "Opponent"),
        BoardRow("In force", lasting),
        *_rows(game, side, side, "You"),
    ]
    return [row for row in rows if row.items]


def _rows(game: Game, side: Side, viewer: Side, heading: str) -> list[BoardRow]:
    power, known = game.power(side), known_cards(game, viewer)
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
    hand = [piece for piece in side.hand if side is viewer or piece in known]
    top = takewhile(known.__contains__, reversed(side.deck))
    return [
        BoardRow(heading, summary),
        BoardRow("  In play", grouped([_in_play(game, piece, viewer) for piece in side.play])),
        BoardRow("  Hand", grouped([_in_hand(piece.face) for piece in hand])),
        BoardRow("  Top of deck", [piece.printed.name for piece in top]),
    ]


def _in_play(game: Game, piece: Piece, viewer: Side) -> str:
    remarks = piece.remarks()
    if piece.face.is_creature:
        remarks.insert(0, f"deals {game.strength(piece)}, Health {game.health(piece) or '-'}")
    if isinstance(piece.named, str):
        remarks.append(f"named {piece.named}")
    remarks += [f"over {under.printed}" for under in piece.under if not under.face_down or under.owner is viewer]
    return f"{piece.printed}{_bracketed(remarks)}"


def _in_hand(face: Face) -> str:
    return f"{face}{_bracketed(face.summary if face.types and not face.is_lesson else [])}"


def _bracketed(remarks: Sequence[str]) -> str:
    return f" ({', '.join(remarks)})" if remarks else ""
