"""What a card or an ability is worth, first as read from its profile. A study then corrects it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

from hpdeck.engine.wizards.abilities.amounts import Amount, Fixed
from hpdeck.engine.wizards.abilities.contests import Match
from hpdeck.engine.wizards.abilities.damage import Damage, DiscardUntil, Take
from hpdeck.engine.wizards.abilities.filters import CREATURE
from hpdeck.engine.wizards.abilities.groups import Zone, hand, mine, their_hand
from hpdeck.engine.wizards.abilities.measures import CostOf, Count, PowerOf
from hpdeck.engine.wizards.abilities.movement import Draw, Move, Play, PutInPlay
from hpdeck.engine.wizards.abilities.naming import NameType
from hpdeck.engine.wizards.abilities.optional import Opponent
from hpdeck.engine.wizards.abilities.resources import WIN_GAME
from hpdeck.engine.wizards.abilities.sequences import IfDone, Steps
from hpdeck.engine.wizards.abilities.statics import PowerCost, Provides
from hpdeck.engine.wizards.abilities.wrappers import ForOpponent
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.memo import Memo
from hpdeck.engine.wizards.nodes import READS_OWN, Ability, Effect, Limited, Node, PlayRule, Quantity, Usable
from hpdeck.engine.wizards.pilot.weights import Weights
from hpdeck.engine.wizards.profile import (
    ACTIONS,
    BOARD,
    DECK_SIZE,
    EDGE,
    FIGURES,
    HAND_SIZE,
    POWER,
    Ledger,
    Profile,
    TypicalCards,
)
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import DECK, DISCARD, HAND, OPPONENT, PLAY, YOU

_BUSY_TURN, _SURE_THING = 2, 1.25
"""How many times its typical damage an ability could do: one that works every turn, and one that works once."""
WHOLE_DECK: Final = 60
_PILES: Final = frozenset((DECK, DISCARD))
_GROWTH: Final = 0.7
"""By how much a turn a number on the table is taken to grow, until a study has measured it."""


class Gauge(NamedTuple):
    """A number on the table that a card's damage follows, such as the size of the opponent's hand."""

    quantity: Quantity
    flipped: bool
    """Whether it is read from the opponent's side."""

    def read(self, game: Game, side: Side, piece: Piece) -> int:
        return self.quantity.value(Context(game, side.opponent if self.flipped else side, piece))


class Gain(NamedTuple):
    """What one play or one use yields."""

    damage: float = 0.0
    """Cards off the opponent's deck; with a gauge, when it reads nothing."""
    other: float = 0.0
    """Whatever has no field of its own, in damage."""
    cards: float = 0.0
    power: float = 0.0
    life: float = 0.0
    actions: float = 0.0
    lasting: float = 0.0
    """What the abilities that it puts in force for a time go on to yield."""
    gauge: Gauge | None = None
    slope: float = 0.0
    usual: float = 0.0
    """The gauge's usual reading."""
    growth: float = 0.0
    """The gauge's rise in a turn."""
    fed: float = 0.0
    """How far the deck's own cards can be expected to raise the gauge."""
    spread: float = 0.0
    """How much the whole differs from one table to another."""
    most: float = 0.0
    """The most damage that it was seen to do."""
    ceiling: Gauge | None = None
    """A number that its text lets its damage reach, whatever a study saw of it."""
    ready: float = 1.0
    """How often it can be done, given Power and Actions."""

    def besides_damage(self, weights: Weights, life: float) -> float:
        """At the usual prices. Power that it gains is left out, since that is valued with the Lessons."""
        prices = self.net_cards(weights) * weights.card + min(self.power, 0) * weights.power
        return self.other + self.lasting + prices + self.actions * weights.action + self.life * life

    def net_cards(self, weights: Weights) -> float:
        return self.cards if self.cards > 0 else self.cards * weights.discard

    def usual_value(self, weights: Weights, life: float) -> float:
        gained = max(self.power, 0) * weights.power
        return self.damage + self.slope * self.usual + gained + self.besides_damage(weights, life)


class Worth(NamedTuple):
    play: Gain
    rate: float
    """What its abilities yield in a turn unasked, besides a Creature's damage."""
    stay: float
    """The chance that it stays in play for another turn."""
    once: float
    """What it will yield unasked just once, such as a Match's prize."""
    abilities: tuple[Usable, ...]
    single: tuple[tuple[Ability, float], ...]
    """Its abilities that work unasked once in a game, each with its yield."""
    unasked: float
    """The damage that its abilities might add to one turn, unasked."""
    risky: bool
    """Whether playing it could empty the player's own deck."""
    enables: bool
    """Whether it can let dearer cards be played."""
    replays: bool
    """Whether it plays another card."""
    clears: bool
    """Whether it can take the player's own cards out of play, and so make room for another copy."""
    fetches: frozenset[str]
    """The player's piles from which it can bring a card to hand."""
    harm: float
    """For an Adventure, its `rate` for as long as it is not solved."""
    key: float = 0.0
    """Its share of a combination or a goal."""


def gain_from(profile: Profile, weights: Weights) -> Gain:
    ours, theirs = profile.figures[:FIGURES], profile.figures[FIGURES:]
    other = ours[EDGE] + ours[BOARD] * weights.board
    if profile.opposed:
        other -= theirs[EDGE] + theirs[BOARD] * weights.board + theirs[HAND_SIZE] * weights.their_card
        other -= theirs[POWER] * weights.power + theirs[ACTIONS] * weights.action
    damage = -theirs[DECK_SIZE]
    return Gain(damage, other, ours[HAND_SIZE], ours[POWER], ours[DECK_SIZE], ours[ACTIONS], most=damage)


def read_gain(parts: Sequence[Effect | Ability], opposed: bool, weights: Weights) -> Gain:
    profile = Profile(opposed)
    for part in parts:
        part.add_to(Ledger(profile))
    gain = gain_from(profile, weights)
    for part in parts:
        for node, flipped in _sided(part, False):
            amount = _hits_their_deck(node, flipped)
            if amount is None or isinstance(amount, Fixed):
                continue
            direct = _is_gauge(amount, flipped)
            if gauge := Gauge(amount, flipped) if direct else next(iter(gauges(parts)), None):
                usual = amount.typical(Ledger(Profile(opposed), 1, not flipped))
                damage = max(gain.damage - usual, 0)
                gain = gain._replace(damage=damage, gauge=gauge, ceiling=gauge)
                return gain._replace(slope=1, usual=usual, growth=_GROWTH * direct)
    return gain


def read_worth(face: Face, opposed: bool, weights: Weights) -> Worth:
    life = weights.life if opposed else weights.idle_life
    play = read_gain([line for line in face.lines if isinstance(line, PlayRule)], opposed, weights)
    play = play._replace(power=play.power + (face.power_given or face.is_lesson))
    if face.needs_target and not opposed:
        play = play._replace(ready=0)
    rate = once = unasked = 0.0
    single: list[tuple[Ability, float]] = []
    for line in face.standing:
        # A Lesson that turns itself into another is already counted as Power.
        if not line.optional and not (face.is_lesson and not face.provides):
            gain = read_gain([line.reward if isinstance(line, Match) else line], opposed, weights)
            value = gain.usual_value(weights, life)
            unasked += max(gain.damage + gain.slope * gain.usual, 0) * (_BUSY_TURN if line.recurring else _SURE_THING)
            if isinstance(line, Limited) and line.limit and line.limit.per_game:
                single.append((line, value))
            elif line.recurring:
                rate += value
            elif not isinstance(line, Match):
                once += value
    unasked += WHOLE_DECK * any(node is WIN_GAME for node in nodes_of(face))
    abilities = tuple(
        node for line in face.standing if line is not face.contest for node in line.walk() if isinstance(node, Usable)
    )
    kinds = {type(node) for node in nodes_of(face)}
    stay = 1 - weights.removal if opposed else 1
    risky, enables = naming_that_digs(face) is not None, not kinds.isdisjoint((PowerCost, Provides))
    moves = [node for node in nodes_of(face) if isinstance(node, Move)]
    moved = [node.cards for node in moves]
    clears = not face.needs_target and any(PLAY in cards.zones and cards.who != OPPONENT for cards in moved)
    piles = [node.zone for node in nodes_of(face) if isinstance(node, Zone) and node.who == YOU]
    fetches = _PILES.intersection(piles if any(node.to == HAND for node in moves) else ())
    replays = Play in kinds
    return Worth(
        play, rate, stay, once, abilities, tuple(single), unasked, risky, enables, replays, clears, fetches, rate
    )


def gauges(parts: Sequence[Node]) -> list[Gauge]:
    """The numbers that these parts of a card go by, which could explain why it does more on one table than another."""
    nodes = [sided for part in parts for sided in _sided(part, False)]
    found = [Gauge(node, flipped) for node, flipped in nodes if isinstance(node, Amount) and _is_gauge(node, flipped)]
    # A number that is taken from cards just picked goes by the cards that there are to pick from.
    taken = {type(node) for node, _ in nodes if isinstance(node, CostOf | Count) and node.inputs}
    for node, flipped in nodes:
        if isinstance(node, Zone) and _is_gauge(Count(node), flipped):
            found += [Gauge(CostOf(node, highest=True), flipped)] if CostOf in taken else []
            found += [Gauge(Count(node), flipped)] if Count in taken else []
    return found


COMMON_GAUGES: Final = [
    Gauge(quantity, False)
    for quantity in (Count(their_hand()), Count(hand()), Count(mine(CREATURE)), PowerOf(), CostOf(mine(), highest=True))
]


def _sided(node: Node, flipped: bool) -> Iterator[tuple[Node, bool]]:
    """Each node, and whether "you" means the opponent there."""
    yield node, flipped
    for child in node.children():
        yield from _sided(child, flipped != isinstance(node, Opponent | ForOpponent))


def _hits_their_deck(node: Node, flipped: bool) -> Amount | None:
    if isinstance(node, Damage):
        return node.damage if isinstance(node, Take) == flipped else None
    return node.count if flipped and isinstance(node, Draw) else None


def _is_gauge(amount: Amount, flipped: bool) -> bool:
    """Whether the player can read it off the table before playing the card."""
    return not isinstance(amount, Fixed) and not (amount.inputs if flipped else amount.inputs - {READS_OWN})


@cache
def sequels(face: Face) -> dict[Effect, Effect]:
    """For each of a card's steps that picks something, the later steps that go by what it picked."""
    found: dict[Effect, Effect] = {}
    runs: list[Sequence[Effect]] = [(face.extra_cost, face.effect)] if face.extra_cost and face.effect else []
    for node in nodes_of(face):
        if isinstance(node, Steps):
            runs.append(node.effects)
        elif isinstance(node, IfDone):
            found[node.first] = node
    for run in runs:
        for index, step in enumerate(run[:-1]):
            later = Steps(*run[index + 1 :])
            if later.inputs.intersection(step.binds):
                found[step] = later
    return found


def _read_sequel(later: Effect, picked: TypicalCards, opposed: bool, weights: Weights) -> Gain:
    one, none = Profile(opposed), Profile(opposed)
    one.last, none.last = picked, picked._replace(size=0)
    if isinstance(later, IfDone):
        later.effect.add_to(Ledger(one))
    else:
        later.add_to(Ledger(one))
        later.add_to(Ledger(none))
    one.figures = [more - less for more, less in zip(one.figures, none.figures, strict=True)]
    return gain_from(one, weights)


class Beliefs:
    """The worth of one deck's cards and abilities at one table."""

    def __init__(self, faces: Sequence[Face], opposed: bool, weights: Weights) -> None:
        self.opposed, self.weights = opposed, weights
        self.copies = Counter(faces)
        self.power_goal = 0
        self.worths: Memo[Face, Worth] = Memo(lambda face: read_worth(face, opposed, weights))
        self.gains: Memo[Usable, Gain] = Memo(lambda ability: read_gain([ability.effect], opposed, weights))
        self.effects: Memo[Effect, Gain] = Memo(lambda effect: read_gain([effect], opposed, weights))
        """As their profiles read, for the parts of abilities."""
        self.sequel_gains: Memo[tuple[Effect, TypicalCards], Gain] = Memo(
            lambda key: _read_sequel(key[0], key[1], opposed, weights)
        )
        """What one more card, picked by an earlier step, adds to the later ones."""
        self._types: dict[Face, int] = {}

    def types_given(self, face: Face) -> int:
        """The Lesson types that a card provides, or puts into play from the deck, as bits."""
        if face not in self._types:
            fetches = [node.cards for node in nodes_of(face) if isinstance(node, PutInPlay)]
            wanted = [node.only.verdicts for cards in fetches for node in cards.walk() if isinstance(node, Zone)]
            givers = [
                face,
                *(other for other in self.copies if any(only is not None and only[other] for only in wanted)),
            ]
            self._types[face] = sum({1 << lesson for giver in givers for lesson, _ in giver.provides})
        return self._types[face]


@cache
def naming_that_digs(face: Face) -> NameType | None:
    nodes = list(face.effect.walk()) if face.effect else []
    digs = any(isinstance(node, DiscardUntil) for node in nodes)
    return next((node for node in nodes if isinstance(node, NameType) and digs), None)


def nodes_of(face: Face) -> Iterator[Node]:
    return (node for line in face.lines for node in line.walk())
