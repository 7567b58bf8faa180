"""Lay out a board by card number, then act through the game's real prompts.

Zones are strings of card numbers, decks and Life topmost first; `*` marks a rested card. A step fails on any prompt
that it has no answer for, and on any answer that no prompt took. Prompts with one option are never asked.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from hpdeck.cards.pool import bundled_pool
from hpdeck.engine.choices import DONE
from hpdeck.engine.flow import GameOver
from hpdeck.engine.movic import turn
from hpdeck.engine.movic.actions import Activate, Play, Return, legal_actions
from hpdeck.engine.movic.board import Piece
from hpdeck.engine.movic.duel import USE_BREAK, Attack, legal_attacks
from hpdeck.engine.movic.game import TO_DISCARD, TO_SUPPORT, Game, Pending, Seat
from hpdeck.engine.movic.goldfish import GOLDFISH_SEAT
from hpdeck.engine.movic.pilot.pilot import Pilot
from hpdeck.engine.movic.rulebook import spec_of
from hpdeck.engine.movic.terms import MAIN, MAIN_PHASE, SUPPORT, Kind

POOL = bundled_pool("movic")
BLANK = GOLDFISH_SEAT.deck[0]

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
    return Answer((Kind.MAIN, Kind.ASSIST, Kind.DUEL), wanted, label)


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


class _WaitingError(Exception):
    """The script has run out at a main-phase prompt, from which the game can carry on."""


class Script:
    def __init__(self):
        self.answers = []

    def choose(self, view, choice):
        if not self.answers and choice.kind == Kind.MAIN:
            raise _WaitingError
        assert self.answers, f"a prompt was left open: {choice.kind} {choice.options}"
        answer = self.answers.pop(0)
        assert choice.kind in answer.kinds, f"asked {choice.kind} {choice.options}, not {answer.label}"
        fitting = [option for option in choice.options if answer.wanted(option)]
        assert fitting, f"{answer.label} is not among {choice.options}"
        return fitting[0]


class Scene:
    """The main phase of the first seat's second turn. Keywords lay out that seat, and `foe` the other."""

    def __init__(self, foe=None, **mine):
        layouts = Zones(**{"partner": GRYFFINDOR} | mine), Zones(**{"partner": SLYTHERIN} | (foe or {}))
        self.script = Script()
        self.story = []
        seats = [self._seat(f"Player {seat + 1}", zones) for seat, zones in enumerate(layouts)]
        self.game = Game(seats, [self.script, self.script], seed=0, narrator=self.story.append)
        self.board = self.game.board
        self.board.turn = 3
        self.me, self.foe = self.board.sides
        self.mine, self.theirs = self.game.piles
        for side, zones in zip(self.board.sides, layouts, strict=True):
            self._lay_out(side, zones)
        self.board.refresh()

    @staticmethod
    def _specs(text, partner):
        return [spec_of(POOL[word.rstrip("*")], partner) for word in text.split()]

    def _seat(self, name, zones):
        partner = spec_of(POOL[zones.partner])
        everything = " ".join(zone for zone in zones[1:] if isinstance(zone, str))
        return Seat(name, partner, self._specs(everything, partner))

    def _lay_out(self, side, zones):
        piles, partner = self.game.piles[side.seat], side.partner.card
        piles.hand = self._specs(zones.hand, partner)
        piles.deck = [BLANK] * zones.blanks + self._specs(zones.deck, partner)[::-1]
        piles.life = [BLANK] * zones.life if isinstance(zones.life, int) else self._specs(zones.life, partner)[::-1]
        side.discard = self._specs(zones.discard, partner)
        side.token = zones.token
        for card in self._specs(f"{TROLL} " * zones.mp, partner):
            self.game.add_mp(side, card)
        for zone, text in ((MAIN, zones.main), (SUPPORT, zones.support)):
            for word, card in zip(text.split(), self._specs(text, partner), strict=True):
                piece = Piece(card, side, entered=0)
                piece.rested = word.endswith("*")
                side.place(piece, zone)

    def _run(self, phase, answers):
        self.script.answers = list(answers)
        with suppress(_WaitingError, GameOver):
            phase(self.game, self.board.active)
        assert not self.script.answers, f"never asked: {[answer.label for answer in self.script.answers]}"
        return self

    def do(self, *answers):
        """Carry on with the main phase."""
        return self._run(turn.main_phase, answers)

    def end_turn(self, *answers):
        return self._run(turn.end_phase, answers)

    def start_turn(self, *answers):
        """The other player's Standby."""
        self.board.active = self.board.active.foe
        turn.start_turn(self.game, self.board.active)
        return self._run(turn.standby_phase, answers)

    def next_turn(self, *answers):
        return self.end_turn().start_turn(*answers)

    def piloted(self, seat):
        """Hand one seat to the pilot."""
        self.game.players[seat] = Pilot()
        return self

    def can(self, answer):
        side = self.board.active
        return any(map(answer.wanted, [*legal_actions(self.game, side, MAIN_PHASE), *legal_attacks(side)]))

    def __getitem__(self, card):
        """The one card in play with that number."""
        (piece,) = [piece for piece in self.me.pieces() + self.foe.pieces() if piece.card.id == card]
        return piece

    def stats(self, card):
        return self[card].ap, self[card].dp

    @property
    def hand(self):
        return numbers(self.mine.hand)

    @property
    def hits(self):
        """Life that the second seat has lost, of 3."""
        return 3 - len(self.theirs.life)

    @property
    def winner(self):
        return self.game.record.winner
