"""What one player may see: all that is face up, their own hand, and the size of every other pile."""

from hpdeck.engine.choices import BoardRow
from hpdeck.engine.movic.knowledge import known_top
from hpdeck.engine.movic.state import Game, Piece, Side
from hpdeck.engine.movic.terms import MAIN
from hpdeck.wording import counted, grouped, listed


def board(game: Game, seat: int) -> list[BoardRow]:
    side = game.sides[seat]
    rows = _rows(side.opponent, seat, "Opponent's") + _rows(side, seat, "Your")
    rows.append(BoardRow("Your hand", grouped(side.hand)))
    duel = game.duel
    if duel and duel.attackers:
        attack = f"{listed(piece.title for piece in duel.attackers)} with {duel.power} AP"
        rows.append(BoardRow("Duel", [f"{attack} against {duel.target.title}" if duel.target else attack]))
    return rows


def _rows(side: Side, seat: int, whose: str) -> list[BoardRow]:
    counts = [
        f"{len(side.life)} Life" if side.game.turn else "Life not yet dealt",
        f"{side.mp} of {side.mp_total} MP ready" + (" and the MP card" if side.token else ""),
        f"{len(side.hand)} in hand",
        f"{counted(len(side.deck), 'card')} in deck",
    ]
    top = known_top(side, seat)
    known = side.shown if side.seat != seat and not side.is_goldfish else ()
    rows = [
        BoardRow(f"{whose} Partner", [_shown(side.partner), ", ".join(counts)]),
        BoardRow(f"{whose} Main", [_shown(piece) for piece in side.main]),
        BoardRow(f"{whose} Support", [_shown(piece) for piece in side.support]),
        BoardRow(f"{whose} discards", grouped(card.title for card in side.discard)),
        BoardRow(f"{whose} top card", [str(top)] if top else []),
        BoardRow(f"{whose} known hand", grouped(known)),
    ]
    return [row for row in rows if row.items]


def _shown(piece: Piece) -> str:
    just_entered = piece.zone is MAIN and piece.entered == piece.side.game.turn
    return piece.shown + (", just entered" if just_entered else "")
