"""What one player may see of a game."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from hpdeck.cards.model import SHORT_LESSONS
from hpdeck.engine.choices import DISCARDS, YOUR_HAND, BoardRow, Measure, Standing
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.knowledge import known_cards
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import LESSON_TYPES, TOTAL
from hpdeck.engine.wizards.voice import READER
from hpdeck.wording import counted, grouped

_LESSONS: Final = [SHORT_LESSONS.get(lesson, lesson) for lesson in LESSON_TYPES]

_DAMAGE: Final = Measure("takes {} {} off their deck", "{} more {} off their deck", "{} fewer {} off their deck")
_POWER: Final = Measure("adds {} Power", "{} more Power", "{} less Power")
_STRENGTH: Final = Measure("adds {} damage a turn", "{} more damage a turn", "{} less damage a turn")
_IN_PLAY: Final = Measure("puts {} {} into play", "{} more {} in play", "{} fewer {} in play")
_THREAT: Final = Measure("stops {} damage a turn", "{} less damage to face", "{} more damage to face")
_THEIR_POWER: Final = Measure("costs them {} Power", "{} less Power for them", "{} more Power for them")
_THEIR_PLAY: Final = Measure("removes {} of their cards", "{} fewer {} on their side", "{} more {} on their side")
_THEIR_HAND: Final = Measure("takes {} {} from their hand", "{} fewer {} in their hand", "{} more {} in their hand")
_HAND: Final = Measure("adds {} {} to your hand", "{} more {} in hand", "{} fewer {} in hand")
_DECK: Final = Measure("heals {} {}", "{} more {} in your deck", "{} fewer {} in your deck")


def board(game: Game, seat: int) -> list[BoardRow]:
    side = game.sides[seat]
    opponent, known = side.opponent, known_cards(game, side)
    lasting = []
    for each in game.lasting:
        voice = READER if each.context.you is side else READER.flipped()
        lasting.append(f"{each.context.source.printed}: {each.abilities[0].text(voice)}")
    rows = [
        BoardRow("Opponent", _figures(game, opponent)),
        BoardRow(
            "Opponent's cards", [] if opponent.is_goldfish and not opponent.play[1:] else _cards(game, opponent, side)
        ),
        BoardRow("Opponent's known hand", _hand([piece for piece in opponent.hand if piece in known])),
        BoardRow("Opponent's deck, from the top", _top(opponent, known)),
        BoardRow("In force", lasting),
        BoardRow("You", _figures(game, side)),
        BoardRow("Your cards", _cards(game, side, side)),
        BoardRow("Your deck, from the top", _top(side, known)),
        BoardRow(YOUR_HAND, _hand(side.hand)),
        BoardRow(DISCARDS[0], _pile(side)),
        BoardRow(DISCARDS[1], _pile(opponent)),
    ]
    return [row for row in rows if row.items]


def play_label(face: Face, actions: int) -> str:
    return f"Play {face}{_bracketed([] if actions == 1 else [counted(actions, 'Action')])}"


def standing(game: Game, side: Side) -> Standing:
    opponent = side.opponent
    return [
        (_DAMAGE, -len(opponent.deck)),
        (_POWER, game.power(side)[TOTAL]),
        (_STRENGTH, _strength(game, side)),
        (_THREAT, -_strength(game, opponent)),
        (_THEIR_POWER, -game.power(opponent)[TOTAL]),
        (_THEIR_PLAY, -_others_in_play(opponent)),
        (_IN_PLAY, _others_in_play(side)),
        (_THEIR_HAND, 0 if opponent.is_goldfish else -len(opponent.hand)),
        (_HAND, len(side.hand)),
        (_DECK, len(side.deck)),
    ]


def _strength(game: Game, side: Side) -> int:
    return sum([game.strength(piece) for piece in side.creatures])


def _others_in_play(side: Side) -> int:
    """The cards that count toward neither Power nor Creature damage."""
    return len([piece for piece in side.play if not (piece.face.provides or piece.face.damage)])


def _figures(game: Game, side: Side) -> list[str]:
    power = game.power(side)
    types = [f"{amount} {lesson}" for lesson, amount in zip(_LESSONS, power, strict=False) if amount]
    figures = [f"deck {len(side.deck)}", f"hand {len(side.hand)}"]
    return figures if side.is_goldfish else [*figures, f"Power {power[TOTAL]}{_bracketed(types)}"]


def _cards(game: Game, side: Side, viewer: Side) -> list[str]:
    """Plain Lessons are left to the figure for Power."""
    return grouped([_in_play(game, piece, viewer) for piece in side.play if not _is_plain_lesson(piece)])


def _is_plain_lesson(piece: Piece) -> bool:
    return piece.printed.name in LESSON_TYPES and not piece.remarks()


def _in_play(game: Game, piece: Piece, viewer: Side) -> str:
    remarks = piece.remarks()
    if isinstance(piece.named, str):
        remarks.append(f"named {piece.named}")
    remarks += [f"over {under.printed}" for under in piece.under if not under.face_down or under.owner is viewer]
    figures = f" {game.strength(piece)}/{game.health(piece) or '-'}" if piece.face.is_creature else ""
    return f"{piece.printed}{figures}{_bracketed(remarks)}"


def _hand(pieces: Sequence[Piece]) -> list[str]:
    faces = sorted(
        [piece.face for piece in pieces], key=lambda face: (not face.is_lesson, face.power_needed, face.name)
    )
    return grouped([_in_hand(face) for face in faces])


def _in_hand(face: Face) -> str:
    if face.is_lesson:
        return face.name
    figures = f" {face.damage}/{face.health}" if face.health else ""
    cost = face.types[:1] if face.lesson is None else [f"{face.cost} {_LESSONS[face.lesson]}"]
    return f"{face}{figures}{_bracketed(cost)}"


def _top(side: Side, known: frozenset[Piece]) -> list[str]:
    return [piece.printed.name for piece in takewhile(known.__contains__, reversed(side.deck))]


def _pile(side: Side) -> list[str]:
    return grouped(sorted([piece.printed.name for piece in side.discard]))


def _bracketed(remarks: Sequence[str]) -> str:
    return f" ({', '.join(remarks)})" if remarks else ""
