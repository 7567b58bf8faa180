"""Watching each part of a card take effect, in short random games.

A part with an effect counts when running the effect changes the table. Any other part counts when the same game,
played again without that part, goes differently or offers different moves.
"""

import contextlib
import random
import zlib
from functools import cache
from itertools import zip_longest
from typing import NamedTuple
from unittest.mock import patch

from hpdeck.engine.choices import DONE, MOVE, NO
from hpdeck.engine.state import GameOver
from hpdeck.engine.wizards.abilities.activated import Activated
from hpdeck.engine.wizards.abilities.contests import Aim, Contest
from hpdeck.engine.wizards.abilities.filters import Filter
from hpdeck.engine.wizards.abilities.playing import OnPlay, ToPlay
from hpdeck.engine.wizards.abilities.triggers import When
from hpdeck.engine.wizards.abilities.wrappers import Wrapper
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.definitions import face_of
from hpdeck.engine.wizards.nodes import Ability, PlayRule
from hpdeck.engine.wizards.rules.moves import legal_moves, make
from hpdeck.engine.wizards.rules.playing import power_short
from hpdeck.engine.wizards.rules.turn import begin_turn, end_turn, reach
from hpdeck.engine.wizards.terms import GAME_STARTS, LESSON_TYPES, OPEN_HAND, OPEN_TOP, PEEK_TOP
from tests.wizards.decks import POOL
from tests.wizards.scene import Layout, Scene, names_in

FACES = [face_of(card, True) for card in POOL]
_STAPLES = "Stupefy; Vermillious; Surly Hound; Vicious Wolf; Cage; Confundus; Penalty Shot; Take Root; Lost Notes"
_PLAIN = [face_of(POOL[name], True) for name in (*names_in(_STAPLES), *LESSON_TYPES)]


def parts_of(face):
    """Its abilities, those that it grants included, but not the wrappers that only hold others."""
    nodes = dict.fromkeys(node for line in face.lines for node in line.walk())
    return [node for node in nodes if isinstance(node, Ability) and not isinstance(node, Wrapper | Aim)]


def effect_of(part):
    for kind, name in ((When | Activated | OnPlay, "effect"), (ToPlay, "cost"), (Contest, "reward")):
        if isinstance(part, kind):
            return getattr(part, name)
    return None


def table_state(game):
    return [
        (
            [(piece.face.traits, piece.damage, piece.counters, piece.marked, piece.progress) for piece in side.play],
            [(str(piece.named), len(piece.under)) for piece in side.play],
            [[piece.printed for piece in pile] for pile in (side.hand, side.deck, side.discard)],
            sorted(piece.printed.name for piece in side.knows),
            game.revealed,
            side.actions,
        )
        for side in game.sides
    ]


def _state_for(context):
    event = context.event
    upcoming = event and (event.amount, event.cancelled, event.to, list(event.cards))
    return table_state(context.game), list(context.game.lasting), upcoming


@contextlib.contextmanager
def watching(face, unseen):
    """Strike a part off `unseen` when its effect changes something."""

    def watched(part, run):
        def watched_run(context):
            if part not in unseen or context.source.printed is not face:
                return run(context)
            before = _state_for(context)
            try:
                return run(context)
            finally:
                if part in unseen and (_state_for(context) != before or context.game.winner is not None):
                    unseen.remove(part)

        return watched_run

    with contextlib.ExitStack() as stack:
        for part in unseen:
            if effect := effect_of(part):
                stack.enter_context(patch.object(effect, "run", watched(part, effect.run)))
        yield


def without(face, part):
    if not isinstance(part, PlayRule):
        return patch.object(part, "install", lambda *arguments: None)
    rest = Face(POOL[face.id], True)
    for line in face.lines:
        if line is not part:
            line.imprint(rest)
    rest.refresh()
    return patch.multiple(face, **{name: getattr(rest, name) for name in Face.__slots__ if name != "lines"})


def strike_off(face, unseen, play):
    """`play` plays the same game each time that it is called, and yields what there is to see as it goes."""
    standing, seen = [part for part in unseen if not effect_of(part)], []
    with watching(face, unseen):
        for moment in play():
            if not unseen:
                return
            seen += [_appearance(moment)] if standing else []
    for part in standing:
        with without(face, part):
            if any(one != other for one, other in zip_longest(seen, map(_appearance, play()))):
                unseen.remove(part)


def _appearance(game):
    power = [list(game.power(side)) for side in game.sides]
    figures = [(game.strength(piece), game.health(piece)) for side in game.sides for piece in side.creatures]
    shown = [game.ruled(law, side) for law in (OPEN_HAND, OPEN_TOP, PEEK_TOP) for side in game.sides]
    moves = list(map(str, legal_moves(game, game.active))) if game.winner is None else None
    short = [power_short(game, game.active, piece, power[game.active.seat]) for piece in game.active.hand]
    return table_state(game), len(game.lasting), power, figures, shown, moves, short


@cache
def _company(face):
    """For each kind of card that it mentions, the cards of that kind."""
    filters = dict.fromkeys(node for line in face.lines for node in line.walk() if isinstance(node, Filter))
    return [kind for only in filters if only.verdicts is not None and (kind := _fitting(only))]


@cache
def _fitting(only):
    return [face for face in FACES if only.verdicts[face]]


class Table(NamedTuple):
    mine: Layout
    theirs: Layout = Layout()
    favourites: tuple[str, ...] = ()
    """Both players take an option whose label starts with one of these."""
    turns: int = 4


class RandomGame:
    """A few turns on the given table, or else on one rich in what the card mentions.

    Both players rank options by label, so that one more option or question leaves their other choices alone.
    """

    def __init__(self, face, seed, table=None):
        self.face, self.seed = face, seed
        self.rng = rng = random.Random(f"{face.id} {seed}")
        self.spare_actions = rng.choice([0, 0, 4])
        # How much each player favours options that name the card.
        self.keenness = (self._vary(80, 80, -30), self._vary(80, 80, -200))
        self.kinds = [_PLAIN, FACES, *_company(face) * 2]
        self.table = table or Table(*self._layouts())

    def _vary(self, usual, *others):
        """The first game is the one that suits most cards."""
        return self.rng.choice((usual, *others)) if self.seed else usual

    def _layouts(self):
        face, rng, mine = self.face, self.rng, self._layout()
        theirs = mine if rng.random() < 0.5 else self._layout()
        places = ["hand"] if face.is_spell or not self.seed else ["hand", "play"]
        place = rng.choice(places + ["discard", "deck"] * bool(face.roaming))
        if "Character" in face.types and place == "play":
            return mine._replace(starter=face.id), theirs
        return mine._replace(**{place: f"{1 + (place != 'play')}x {face.id}; {getattr(mine, place)}"}), theirs

    def _cards(self, count):
        faces = [self.rng.choice(self.rng.choice(self.kinds)) for _ in range(count)]
        return [face for face in faces if face is not self.face]

    def _layout(self):
        rng = self.rng
        own = [] if self.face.lesson is None else [LESSON_TYPES[self.face.lesson]] * 3
        lessons = rng.sample([*own, *LESSON_TYPES * 2], self._vary(10, 10, 5, 2, 0))
        table = [face.id for face in self._cards(self._vary(8, 3, 0)) if not face.is_spell and not face.contest]
        contest = [face.id for face in self._cards(3) if face.contest and not self.face.contest][:1]
        hand, discard, deck = ("; ".join(face.id for face in self._cards(n)) for n in (self._vary(8, 2), 5, 8))
        play = "; ".join([*lessons, *table, *contest])
        return Layout(hand=hand, play=play, discard=discard, deck=deck, blanks=20, rich=self._vary(True, False))

    def __call__(self):
        self.game = game = Scene(*self.table[:2], seed=self.seed, told=False).game
        game.answer = self.choose
        for creature in game.active.creatures:
            creature.damage = int((creature.face.health or 0) > 1)
        with contextlib.suppress(GameOver):
            reach(game, GAME_STARTS, game.active)
            for _ in range(self.table.turns):
                side = game.active
                side.actions += self.spare_actions
                yield game
                while (move := game.ask(side.seat, MOVE, "", legal_moves(game, side))) is not DONE:
                    make(game, side, move)
                    yield game
                end_turn(game, side)
                begin_turn(game, side.opponent)
        yield game

    def choose(self, choice):
        game = self.game
        keenness, moment = self.keenness[choice.seat], f"{self.seed} {game.turn} {game.active.actions}"

        def rank(option):
            label = str(option)
            luck = zlib.crc32(f"{moment} {label}".encode()) % 100
            luck += 400 * any(label.startswith(favourite) for favourite in self.table.favourites)
            return luck + keenness * (self.face.name in label) - 60 * (option is DONE or option is NO)

        return choice.options.index(max(choice.options, key=rank))
