"""A Wizards game as a driver or a planner meets it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Final, NamedTuple, NoReturn
from zlib import crc32

from hpdeck.engine.choices import DONE, BoardRow, Choice, Standing
from hpdeck.engine.record import Ending
from hpdeck.engine.state import Seat, Shuffler, Snapshot
from hpdeck.engine.wizards import view
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.knowledge import redeal
from hpdeck.engine.wizards.memo import Memo
from hpdeck.engine.wizards.order import Waiting
from hpdeck.engine.wizards.rules.moves import PlayCard, UseAbility, legal_moves, make
from hpdeck.engine.wizards.rules.playing import enter
from hpdeck.engine.wizards.rules.statistics import record_turn
from hpdeck.engine.wizards.rules.turn import begin, begin_turn, end_turn
from hpdeck.engine.wizards.snapshot import WizardsSnapshot
from hpdeck.engine.wizards.state import Game, Named, Piece, Side
from hpdeck.engine.wizards.terms import PLAY
from hpdeck.wording import counted

_PROMPTS: Final[Memo[int, str]] = Memo(lambda actions: f"{counted(actions, 'Action')} left")


class Decklist:
    """A starting Character and a deck, ready to be laid out for any number of games."""

    def __init__(self, starter: Face, faces: tuple[Face, ...]) -> None:
        self.starter, self.faces = starter, faces
        distinct = {starter, *faces}
        self.watched = frozenset(kind for face in distinct for kind in face.watches)
        self._roams = any(face.roaming for face in distinct)
        self._plays_free = any(face.free_if for face in distinct)

    def lay_out(self, game: Game, side: Side) -> None:
        side.plays_free = self._plays_free
        side.cards = [Piece(face, side) for face in self.faces]
        side.deck += side.cards
        for piece in side.deck if self._roams else ():
            for ability in piece.face.roaming:
                ability.install(Context(game, side, piece), [], ())
        side.starter = game.track(Piece(self.starter, side))


class Opening(NamedTuple):
    """How a game starts."""

    first: int = 0
    mulligan: bool = True
    hand: Sequence[str] = ()
    """Cards that seat 0 is to be dealt."""


class WizardsGame(Game):
    __slots__ = ("opening", "_laid_out")

    def __init__(
        self,
        seats: Sequence[Seat],
        decklists: Sequence[Decklist],
        seed: int | str,
        max_turns: int,
        opening: Opening,
        catalogue: Callable[[], Sequence[Face]],
    ) -> None:
        super().__init__(seats, seed, max_turns, decklists[0].watched | decklists[1].watched, catalogue)
        self.opening = opening
        for decklist, side in zip(decklists, self.sides, strict=True):
            decklist.lay_out(self, side)
        for side in self.sides:
            enter(Context(self, side, side.starter))
        self._laid_out = self.save()
        self._shuffle_decks()

    def start_again(self, seed: int | str, opening: Opening) -> None:
        """Become a new game between the same decks, which is far quicker than laying one out."""
        self.restore(self._laid_out)
        self.shuffler, self.opening = Shuffler(seed), opening
        self._shuffle_decks()

    def _shuffle_decks(self) -> None:
        for side in self.sides:
            if not side.is_goldfish:
                self.shuffle(side)

    def to_move(self) -> int:
        return self.active.seat

    def moves(self) -> Sequence[object]:
        return legal_moves(self, self.active) if self.turn else (DONE,)

    def move_prompt(self) -> str:
        return _PROMPTS[self.active.actions]

    def make(self, move: object) -> None:
        if move is not DONE:
            make(self, self.active, move)
        elif self.turn:
            end_turn(self, self.active)
            self._pass_to(self.active.opponent)
        else:
            first = self.sides[self.opening.first]
            if self.narrator:
                starters = ", ".join(f"{side} with {side.starter.printed}" for side in self.sides)
                self.say(f"Set-up: {starters}; {first} goes first")
            begin(self, first, self.opening.mulligan, self.opening.hand)
            self._pass_to(first)

    def _pass_to(self, side: Side) -> None:
        while True:
            if not side.seat and side.turns >= self.max_turns:
                self.end(Ending.TURN_LIMIT)
            begin_turn(self, side)
            if not side.is_goldfish:
                break
            end_turn(self, side)
            side = side.opponent
        if self.narrator and self.viewer is None:
            self.tell(f"Hand: {self.naming(side.hand)}.")

    def end(self, ending: Ending, winner: int | None = None) -> NoReturn:
        side = self.active
        if self.recorder and self.turn and not side.is_goldfish:
            record_turn(self, side, self.recorder.latest[side.seat])
        super().end(ending, winner)

    def save(self) -> Snapshot:
        return WizardsSnapshot(self)

    def redeal(self, seat: int, shuffler: Shuffler, choice: Choice | None = None) -> None:
        redeal(self, self.sides[seat], shuffler, choice)

    def key(self) -> Hashable:
        ours, theirs = self.active, self.active.opponent
        lasting = [(_named_key(each.context.named), each.context.amount) for each in self.lasting]
        return (
            (ours.actions, len(ours.deck), len(theirs.deck), len(theirs.hand), len(ours.discard), len(self.this_turn)),
            ours.deck[-1] if ours.deck and ours.knows else None,
            (_pile_key(ours.hand), _pile_key(ours.discard), 0 if theirs.is_goldfish else _pile_key(theirs.hand)),
            (_board_key(ours), _board_key(theirs), tuple(lasting)),
        )

    def likeness(self, option: object) -> Hashable:
        if type(option) is PlayCard:
            return option.piece.face
        if type(option) is UseAbility:
            return option.hook.ability, option.hook.context.source.entry
        if type(option) is Piece:
            return option.printed, option.zone, option.controller, option.entry if option.zone == PLAY else 0
        return option.likeness if type(option) is Waiting else option

    def board(self, seat: int) -> list[BoardRow]:
        return view.board(self, seat)

    def standing(self, seat: int) -> Standing:
        return view.standing(self, self.sides[seat])

    def label(self, option: object) -> str:
        return view.play_label(option.piece.face, option.actions) if isinstance(option, PlayCard) else str(option)


def _pile_key(pieces: Sequence[Piece]) -> int:
    key = 0
    for piece in pieces:
        key += piece.face.tag
    return key


def _board_key(side: Side) -> int:
    """The same for the same cards in the same condition, in whatever order they were played."""
    key = 0
    for piece in side.play:
        face = piece.face
        if face.is_lesson:
            key += face.tag
        else:
            named = _named_key(piece.named) if piece.named else 0
            used, under = len(piece.used), len(piece.under)
            key += hash((face.tag, named, piece.damage, piece.counters, piece.marked, used, under, piece.progress))
    return key


def _named_key(named: Named) -> int:
    if not named:
        return 0
    return crc32(named.encode()) if isinstance(named, str) else sum([piece.printed.tag for piece in named])
