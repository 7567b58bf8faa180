"""What one player may see: all that is face up, their own hand, and the size of every other pile."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.choices import DISCARDS, DONE, DUEL, YOUR_HAND, BoardRow, Measure, Standing
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.knowledge import known_top
from hpdeck.engine.movic.state import Game, Piece, Side
from hpdeck.engine.movic.terms import MAIN, Kind
from hpdeck.wording import grouped, listed

_HITS: Final = Measure("takes {} Life", "{} more Life taken", "{} less Life taken")
_LIFE: Final = Measure("gains {} Life", "{} more Life", "{} less Life")
_THEIR_MAIN: Final = Measure("clears {} from their Main", "{} fewer in their Main", "{} more in their Main")
_MP: Final = Measure("adds {} MP", "{} more MP", "{} less MP")
_MAIN: Final = Measure("adds {} {} to your Main", "{} more {} in Main", "{} fewer {} in Main", "Character")
_STRENGTH: Final = Measure("", "{} more AP and DP in Main", "{} less AP and DP in Main")
_BLOCKERS: Final = Measure("", "{} more {}", "{} fewer {}", "blocker")
_SUPPORT: Final = Measure("adds {} {} to your Support", "{} more {} in Support", "{} fewer {} in Support")
_HAND: Final = Measure("adds {} {} to your hand", "{} more {} in hand", "{} fewer {} in hand")
_THEIR_HAND: Final = Measure("takes {} {} from their hand", "{} fewer {} in their hand", "{} more {} in their hand")

_ADVICE: Final = {
    Kind.MP: ("lay {} as MP", "lay no MP"),
    Kind.BLOCK: ("block with {}", "leave it unblocked"),
    Kind.DISCARD: ("discard {}", ""),
    Kind.TAKE: ("take {}", ""),
    Kind.MAKE_ROOM: ("make room by discarding {}", ""),
    Kind.ATTACK_TARGET: ("aim at {}", ""),
    Kind.LIFE: ("{}", ""),
    Kind.DOWN: ("{}", ""),
}
"""For a kind of choice: how to tell a player to take an option, and to decline."""


def board(game: Game, seat: int) -> list[BoardRow]:
    side = game.sides[seat]
    opponent = side.opponent
    rows = [
        *_rows(opponent, seat, "Opponent", "Opponent's"),
        BoardRow("Opponent's known hand", [] if opponent.is_goldfish else _hand(opponent.shown)),
        *_rows(side, seat, "You", "Your"),
        BoardRow(YOUR_HAND, _hand(side.hand)),
        BoardRow(DUEL, _duel(game)),
        BoardRow(DISCARDS[0], _pile(side)),
        BoardRow(DISCARDS[1], _pile(opponent)),
    ]
    return [row for row in rows if row.items]


def standing(side: Side) -> Standing:
    opponent = side.opponent
    opposed = not opponent.is_goldfish
    return [
        (_HITS, -len(opponent.life)),
        (_LIFE, len(side.life)),
        (_THEIR_MAIN, -len(opponent.main)),
        (_MP, side.mp_total),
        (_MAIN, len(side.main)),
        (_STRENGTH, sum([piece.card.ap + piece.card.dp for piece in side.main])),
        (_BLOCKERS, opposed * len([piece for piece in side.main if not piece.rested])),
        (_SUPPORT, len(side.support) + len(side.equipment)),
        (_HAND, len(side.hand)),
        (_THEIR_HAND, opposed * -len(opponent.hand)),
    ]


def advice(kind: str, option: object) -> str:
    taking, declining = _ADVICE.get(kind, ("", ""))
    return declining if option is DONE else taking.format(option)


def _rows(side: Side, seat: int, who: str, whose: str) -> list[BoardRow]:
    life = [f"{len(side.life)} Life"] if side.game.turn else []
    mp = f"{side.mp} of {side.mp_total} MP" + (" and the MP card" if side.token else "")
    piles = [f"hand {len(side.hand)}", f"deck {len(side.deck)}"]
    top = known_top(side, seat)
    return [
        BoardRow(who, [*life, *piles] if side.is_goldfish else [_shown(side.partner), *life, mp, *piles]),
        BoardRow(f"{whose} Main", [_shown(piece) for piece in side.main]),
        BoardRow(f"{whose} Support", [_shown(piece) for piece in side.support]),
        BoardRow(f"{whose} top card", [str(top)] if top else []),
    ]


def _duel(game: Game) -> list[str]:
    duel = game.duel
    if not (duel and duel.attackers):
        return []
    attack = f"{listed([piece.title for piece in duel.attackers])} with {duel.power} AP"
    return [f"{attack} against {duel.target.title}" if duel.target else attack]


def _hand(cards: Sequence[Face]) -> list[str]:
    return grouped(sorted(cards, key=lambda card: (card.cost, card.id)))


def _pile(side: Side) -> list[str]:
    return grouped(sorted([card.title for card in side.discard]))


def _shown(piece: Piece) -> str:
    just_entered = piece.zone is MAIN and piece.entered == piece.side.game.turn
    return piece.shown + (", just entered" if just_entered else "")
