"""Lay out a table by card name, then act through the game's own moves and prompts.

    game = Scene(Layout(hand="Stupefy"), Layout(play="Pet Toad"))
    game.play("Stupefy", YES)
    assert game.them.lost == 0

Every step takes the answers to the prompts that it raises, for either player, in order. It fails on a prompt with no
answer and on an answer with no prompt. A prompt with one option is never asked. An answer is a card's name (`my Name`
or `their Name` where both have one), `ME` or `THEM` for a player, YES, NO or DONE, a number, a type's name, or
`mode(n)` for the nth option. Abilities resolve in the usual order, unless the next answer is `first(name)`.
"""

import contextlib
import re
from collections import Counter
from typing import NamedTuple

from hpdeck.cards.pool import bundled_pool
from hpdeck.engine.choices import DONE, NO, YES
from hpdeck.engine.observers import Recorder
from hpdeck.engine.state import GameOver, Seat
from hpdeck.engine.wizards.card import BLANK, BLANK_STARTER
from hpdeck.engine.wizards.definitions import face_of
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.rulebook import catalogue
from hpdeck.engine.wizards.rules.game import Decklist, Opening, WizardsGame
from hpdeck.engine.wizards.rules.moves import DRAW, PlayCard, UseAbility, legal_moves, make
from hpdeck.engine.wizards.rules.playing import enter
from hpdeck.engine.wizards.rules.turn import begin, begin_turn, end_turn
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import DISCARD, HAND, ORDER, TOTAL

__all__ = ["DONE", "ME", "NO", "THEM", "YES", "Layout", "Scene", "first", "mode"]

ME, THEM = "player 0", "player 1"
PLENTY = 20


class mode(NamedTuple):  # noqa: N801 - it reads as a call
    number: int


class first(NamedTuple):  # noqa: N801 - it reads as a call
    name: str


class Layout(NamedTuple):
    """One player's cards. A zone is text such as `3x Charms; Accio`; the deck is given top first."""

    starter: str | None = None
    hand: str = ""
    play: str = ""
    discard: str = ""
    deck: str = ""
    blanks: int = 40
    """Blank cards under the named part of the deck."""
    rich: bool = True
    """Plenty of Power of every type, from no card."""


def names_in(zone):
    entries = [re.fullmatch(r"(?:(\d+)x )?(.+)", entry.strip()) for entry in zone.split(";") if entry.strip()]
    return [entry[2] for entry in entries for _ in range(int(entry[1] or 1))]


class Zone(list):
    """Card names, equal to text such as `3x Charms; Accio` in any order."""

    def __eq__(self, other):
        return Counter(self) == Counter(names_in(other)) if isinstance(other, str) else list(self) == other

    def __ne__(self, other):
        return not self == other


class Player:
    """One side, as a test reads it. Blank cards are left out of the zones."""

    def __init__(self, game, side):
        self._game, self.side, self._deck_size = game, side, len(side.deck)

    @staticmethod
    def _names(pieces):
        return Zone(piece.printed.name for piece in pieces if piece.printed is not BLANK)

    hand = property(lambda self: self._names(self.side.hand))
    discard = property(lambda self: self._names(self.side.discard))
    deck = property(lambda self: self._names(self.side.deck[::-1]))
    play = property(lambda self: self._names(piece for piece in self.side.play if piece is not self.side.starter))
    hand_size = property(lambda self: len(self.side.hand))
    actions = property(lambda self: self.side.actions)
    power = property(lambda self: self._game.power(self.side)[TOTAL])

    @property
    def lost(self):
        """How much smaller the deck is than it was laid out, by damage and draws alike."""
        return self._deck_size - len(self.side.deck)

    def card(self, name):
        """A card in play, for its `damage`, `counters` and so on."""
        return next(piece for piece in self.side.play if piece.printed.name == name)


class Scene:
    """Starts with the first player about to take their Actions. Cards laid in play had no effect on arrival."""

    def __init__(self, mine=None, theirs=None, *, errata=True, seed=0, goldfish=False, told=True):
        layouts = (mine or Layout(), theirs or Layout())
        self._errata, self._answers, self.log = errata, [], []
        self.orders = []
        """Each question of order: the seat that was asked, and the cards on offer."""
        self.decklists = [self._decklist(layout) for layout in layouts]
        seats = Seat("Player 1"), Seat("Player 2", is_goldfish=goldfish)
        self.game = WizardsGame(seats, self.decklists, seed, 99, Opening(), catalogue)
        self.game.answer, self.game.recorder = self._answer, Recorder()
        self.game.narrator = self.log.append if told else None
        for side, layout in zip(self.game.sides, layouts, strict=True):
            self._lay_out(side, layout)
        self.game.turn, self.game.active.actions, self.game.active.turns = 1, 2, 1
        self.game.recorder.began_turn(0)
        self.me, self.them = (Player(self.game, side) for side in self.game.sides)

    def face_named(self, name):
        return face_of(bundled_pool("wizards")[name], self._errata)

    def _decklist(self, layout):
        names = names_in(";".join((layout.hand, layout.play, layout.discard, layout.deck)))
        starter = self.face_named(layout.starter) if layout.starter else BLANK_STARTER
        return Decklist(starter, (*map(self.face_named, names), *[BLANK] * layout.blanks))

    def _lay_out(self, side, layout):
        def take(zone):
            for name in names_in(zone):
                piece = next(piece for piece in side.deck if piece.printed.name == name)
                side.deck.remove(piece)
                yield piece

        for pile, zone, text in ((side.hand, HAND, layout.hand), (side.discard, DISCARD, layout.discard)):
            pile += take(text)
            for piece in pile:
                piece.zone = zone
        for piece in take(layout.play):
            enter(Context(self.game, side, self.game.track(piece)))
        side.deck += reversed(list(take(layout.deck)))
        if layout.rich:
            side.power = [power + PLENTY for power in side.power]

    # Answering

    def _answer(self, choice):
        if choice.kind == ORDER:
            names = [option.hook.context.source.printed.name for option in choice.options]
            self.orders.append((choice.seat, names))
            return names.index(self._answers.pop(0).name) if self._answers and type(self._answers[0]) is first else 0
        assert self._answers, f"no answer for {choice.kind} {choice.prompt!r} among {choice.options}"
        answer = self._answers.pop(0)
        if isinstance(answer, mode):
            return answer.number - 1
        fitting = [index for index, option in enumerate(choice.options) if self._fits(option, answer)]
        assert fitting, f"{answer!r} is not among {choice.options} for {choice.prompt!r}"
        return fitting[0]

    @staticmethod
    def _fits(option, answer):
        if isinstance(option, UseAbility):
            option = option.hook.context.source
        if isinstance(option, Piece):
            name = option.printed.name
            return answer in (name, f"{'their' if option.controller.seat else 'my'} {name}")
        return answer == (f"player {option.seat}" if isinstance(option, Side) else option)

    @contextlib.contextmanager
    def answering(self, answers):
        self._answers = list(answers)
        with contextlib.suppress(GameOver):
            yield
        assert not self._answers, f"never asked for {self._answers}"

    # Acting, for whoever's turn it is

    def moves(self):
        return legal_moves(self.game, self.game.active)

    def _plays(self, name):
        return [move for move in self.moves() if isinstance(move, PlayCard) and move.piece.face.name == name]

    def _uses(self, name):
        abilities = [move for move in self.moves() if isinstance(move, UseAbility)]
        return [move for move in abilities if move.hook.context.source.printed.name == name]

    def can_play(self, name):
        return bool(self._plays(name))

    def can_use(self, name):
        return bool(self._uses(name))

    def can_draw(self):
        return DRAW in self.moves()

    def _make(self, move, answers):
        with self.answering(answers):
            make(self.game, self.game.active, move)
        return self

    def play(self, name, *answers):
        assert self.can_play(name), f"{name} is not among {self.moves()}"
        return self._make(self._plays(name)[0], answers)

    def use(self, name, *answers, ability=1):
        """Activate a card, play a card by its permission, solve an Adventure or skip an Action toward it."""
        assert self.can_use(name), f"{name} is not among {self.moves()}"
        return self._make(self._uses(name)[ability - 1], answers)

    def draw(self, *answers):
        assert self.can_draw()
        return self._make(DRAW, answers)

    def pass_turn(self, *answers):
        """End this turn, and run the next up to its Actions: its draw and its Creatures' damage included."""
        with self.answering(answers):
            end_turn(self.game, self.game.active)
            begin_turn(self.game, self.game.active.opponent)
        return self

    def start_game(self, *answers, mulligan=False):
        with self.answering(answers):
            begin(self.game, self.game.active, mulligan)
        return self

    @property
    def winner(self):
        return {None: None, 0: ME, 1: THEM}[self.game.winner]
