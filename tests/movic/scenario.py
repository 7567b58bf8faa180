"""Lay out a board by card number, then act through the game's real prompts.

Zones are strings of card numbers, decks and Life topmost first; `*` marks a rested card. A step fails on any prompt
that it has no answer for, and on any answer that no prompt took. Prompts with one option are never asked.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from hpdeck.cards.pool import bundled_pool
from hpdeck.engine.choices import DONE, MOVE, Choice
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.movic.card import BLANK
from hpdeck.engine.movic.definitions import face_of
from hpdeck.engine.movic.pilot.seating import pilot_for
from hpdeck.engine.movic.pilot.weights import WEIGHTS
from hpdeck.engine.movic.rules import turn
from hpdeck.engine.movic.rules.duel import USE_BREAK, Attack
from hpdeck.engine.movic.rules.game import MovicGame
from hpdeck.engine.movic.rules.moves import Activate, Play, Return
from hpdeck.engine.movic.rules.zones import TO_DISCARD, TO_SUPPORT, add_mp
from hpdeck.engine.movic.state import NOBODY, Deck, Pending, Piece
from hpdeck.engine.movic.terms import MAIN, SUPPORT, Kind
from hpdeck.engine.state import GameOver, Seat

POOL = bundled_pool("movic")

# Partners
GRYFFINDOR, SLYTHERIN, DUMBLEDORE, DURSLEY = "Pt003", "Pt005", "Pt006", "Pt007"
# Characters without abilities, by AP and DP
G32, G23, G43, G34 = "S01-006", "S01-007", "S01-008", "S01-009"
S32, S23, S43, S34 = "S02-006", "S02-007", "S02-008", "S02-009"
TROLL = "01-071"


class Answer(NamedTuple):
    kinds: tuple[str, ...]
    wanted: Callable[[object], bool]
    label: str


def number(thing):
    thing = thing.piece if isinstance(thing, Pending) else thing
    return getattr(getattr(thing, "card", thing), "id", None)


def numbers(things):
    return [number(thing) for thing in things]


def _action(label, wanted):
    return Answer((MOVE, Kind.ASSIST, Kind.DUEL), wanted, label)


def play(card, zone=MAIN):
    return _action(f"play {card}", lambda o: isinstance(o, Play) and o.card.id == card and o.zone is zone)


def use(card, resting=None):
    def wanted(option):
        return isinstance(option, Play) and (option.card.id, option.zone, number(option.caster)) == (
            card,
            None,
            resting,
        )

    return _action(f"use {card}", wanted)


def activate(card):
    return _action(f"activate {card}", lambda o: isinstance(o, Activate) and number(o.piece) == card)


def bring_back(card):
    return _action(f"return {card}", lambda o: isinstance(o, Return) and number(o.piece) == card)


def attack(*cards):
    return _action(f"attack {cards}", lambda o: isinstance(o, Attack) and set(numbers(o.attackers)) == set(cards))


def pick(kind, wanted):
    """An option itself, or a card by its number."""
    return Answer((kind,), lambda option: option is wanted or number(option) == wanted, f"{kind} {wanted}")


def target(card):
    return pick(Kind.TARGET, card)


def at(card):
    return pick(Kind.ATTACK_TARGET, card)


def block(card):
    return pick(Kind.BLOCK, card)


def discard(card):
    return pick(Kind.DISCARD, card)


NO_MP = pick(Kind.MP, DONE)
NO_ASSIST = pick(Kind.ASSIST, DONE)
NO_BLOCK = pick(Kind.BLOCK, DONE)
NO_TARGET = pick(Kind.TARGET, DONE)
PASS = pick(Kind.DUEL, DONE)
BREAK = pick(Kind.LIFE, USE_BREAK)
DOWN_TO_SUPPORT = pick(Kind.DOWN, TO_SUPPORT)
DOWN_TO_DISCARD = pick(Kind.DOWN, TO_DISCARD)


class Zones(NamedTuple):
    partner: str | None = None
    hand: str = ""
    main: str = ""
    support: str = ""
    discard: str = ""
    deck: str = ""
    life: str | int = 3
    """Cards, or a number of blanks."""
    blanks: int = 20
    """Blank cards under the deck."""
    mp: int = 0
    token: int = 0


class Script(Player):
    looks_ahead = True  # so that the driver is ready for a planner to take a seat

    def __init__(self):
        self.answers = []

    def choose(self, driver, choice):
        assert self.answers, f"a prompt was left open: {choice.kind} {choice.options}"
        answer = self.answers.pop(0)
        assert choice.kind in answer.kinds, f"asked {choice.kind} {choice.options}, not {answer.label}"
        fitting = [index for index, option in enumerate(choice.options) if answer.wanted(option)]
        assert fitting, f"{answer.label} is not among {choice.options}"
        return fitting[0]


class Scene:
    """The main phase of the first seat's second turn. Keywords lay out that seat, and `opponent` the other."""

    def __init__(self, opponent=None, **mine):
        layouts = Zones(**{"partner": GRYFFINDOR} | mine), Zones(**{"partner": SLYTHERIN} | (opponent or {}))
        self.script = Script()
        self.story = []
        self.decks = [self._deck(zones) for zones in layouts]
        self.game = game = MovicGame([Seat("Player 1"), Seat("Player 2")], self.decks, seed=0, first=0, max_turns=99)
        self.players = [self.script, self.script]
        self.driver = Driver(game, self.players, 0)
        game.turn, game.narrator = 3, self.story.append
        self.me, self.opponent = game.sides
        for side, zones in zip(game.sides, layouts, strict=True):
            self._lay_out(side, zones)
        game.refresh()

    @staticmethod
    def _faces(text, partner):
        return tuple(face_of(POOL[word.rstrip("*")], partner) for word in text.split())

    def _deck(self, zones):
        partner = face_of(POOL[zones.partner])
        everything = " ".join(zone for zone in zones[1:] if isinstance(zone, str))
        return Deck(partner, (*self._faces(everything, partner), BLANK))

    def _lay_out(self, side, zones):
        partner = side.partner.card
        side.hand = self._faces(zones.hand, partner)
        side.deck = (BLANK,) * zones.blanks + self._faces(zones.deck, partner)[::-1]
        side.deck_known_to = (NOBODY,) * len(side.deck)
        side.life = (BLANK,) * zones.life if isinstance(zones.life, int) else self._faces(zones.life, partner)[::-1]
        side.discard = self._faces(zones.discard, partner)
        side.token = zones.token
        for card in self._faces(f"{TROLL} " * zones.mp, partner):
            add_mp(self.game, side, card)
        for zone, text in ((MAIN, zones.main), (SUPPORT, zones.support)):
            for word, card in zip(text.split(), self._faces(text, partner), strict=True):
                piece = Piece(card, side, entered=0)
                piece.rested = word.endswith("*")
                side.place(piece, zone)

    def _run(self, phase, answers):
        self.script.answers = list(answers)
        with suppress(GameOver):
            phase(self.game, self.game.active)
        assert not self.script.answers, f"never asked: {[answer.label for answer in self.script.answers]}"
        return self

    def _main_phase(self, game, side):
        while game.ending is None and (self.script.answers or self.players[side.seat] is not self.script):
            moves = game.moves()
            move = moves[game.answer(Choice(side.seat, MOVE, "", moves))] if len(moves) > 1 else DONE
            if move is DONE:
                return
            self.driver.make(move)

    def do(self, *answers):
        """Carry on with the main phase, and stop short of its end."""
        return self._run(self._main_phase, answers)

    def end_turn(self, *answers):
        return self._run(turn.end_phase, answers)

    def start_turn(self, *answers):
        """The other player's Standby."""
        turn.begin_turn(self.game, self.game.active.opponent)
        return self._run(turn.standby_phase, answers)

    def next_turn(self, *answers):
        return self._run(lambda game, side: self.driver.make(DONE), answers)

    def piloted(self, seat, effort="normal"):
        """Hand one seat to the pilot."""
        self.players[seat] = pilot_for(self.decks, seat, effort, None, WEIGHTS, racing=False)
        return self

    def can(self, answer):
        return any(map(answer.wanted, self.game.moves()))

    def __getitem__(self, card):
        """The one card in play with that number."""
        (piece,) = [piece for piece in self.me.pieces() + self.opponent.pieces() if piece.card.id == card]
        return piece

    def stats(self, card):
        return self[card].ap, self[card].dp

    @property
    def hand(self):
        return numbers(self.me.hand)

    @property
    def hits(self):
        """Life that the second seat has lost, of 3."""
        return 3 - len(self.opponent.life)

    @property
    def winner(self):
        return self.game.winner
