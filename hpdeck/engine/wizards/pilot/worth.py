"""What a card or an ability is worth, first as read from its profile. A study then corrects it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

from hpdeck.engine.wizards.abilities.amounts import Amount, Fixed
from hpdeck.engine.wizards.abilities.damage import Damage, Take
from hpdeck.engine.wizards.abilities.filters import CREATURE
from hpdeck.engine.wizards.abilities.groups import Zone, hand, mine, their_hand
from hpdeck.engine.wizards.abilities.measures import CostOf, Count, PowerOf
from hpdeck.engine.wizards.abilities.movement import Draw, PutInPlay
from hpdeck.engine.wizards.abilities.optional import Opponent
from hpdeck.engine.wizards.abilities.sequences import IfDone, Steps
from hpdeck.engine.wizards.abilities.wrappers import ForOpponent
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.memo import Memo
from hpdeck.engine.wizards.nodes import READS_OWN, Ability, Effect, Node, PlayRule, Quantity, Usable
from hpdeck.engine.wizards.pilot.weights import Weights
from hpdeck.engine.wizards.profile import ACTIONS, BOARD, DECK_SIZE, EDGE, FIGURES, HAND_SIZE, POWER, Ledger, Profile
from hpdeck.engine.wizards.state import Game, Piece, Side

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
    spread: float = 0.0
    """How much the whole differs from one table to another."""
    most: float = 0.0
    """The most damage that it was seen to do."""
    ready: float = 1.0
    """How often it can be done, given Power and Actions."""

    def besides_damage(self, weights: Weights, life: float) -> float:
        """At the usual prices. Power that it gains is left out, since that is valued with the Lessons."""
        prices = self.cards * weights.card + min(self.power, 0) * weights.power + self.actions * weights.action
        return self.other + self.lasting + prices + self.life * life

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
            if amount and _is_gauge(amount, flipped):
                usual = amount.typical(Ledger(Profile(opposed), 1, not flipped))
                damage = max(gain.damage - usual, 0)
                return gain._replace(damage=damage, gauge=Gauge(amount, flipped), slope=1, usual=usual, growth=_GROWTH)
    return gain


def read_worth(face: Face, opposed: bool, weights: Weights) -> Worth:
    life = weights.life if opposed else weights.idle_life
    play = read_gain([line for line in face.lines if isinstance(line, PlayRule)], opposed, weights)
    play = play._replace(power=play.power + (face.power_given or face.is_lesson))
    if face.needs_target and not opposed:
        play = play._replace(ready=0)
    rate = once = 0.0
    for line in face.standing:
        # A Lesson that turns itself into another is already counted as Power.
        if not line.optional and not (face.is_lesson and not face.provides):
            value = read_gain([line], opposed, weights).usual_value(weights, life)
            rate, once = (rate + value, once) if line.recurring else (rate, once + value)
    abilities = tuple(
        node for line in face.standing if line is not face.contest for node in line.walk() if isinstance(node, Usable)
    )
    return Worth(play, rate, weights.survival if opposed else 1, once, abilities)


def gauges(parts: Sequence[Node]) -> list[Gauge]:
    """The numbers that could explain why these parts of a card do more on one table than on another."""
    named = [
        Gauge(node, flipped)
        for part in parts
        for node, flipped in _sided(part, False)
        if isinstance(node, Amount) and _is_gauge(node, flipped)
    ]
    return [*named, *_COMMON_GAUGES]


_COMMON_GAUGES: Final = [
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
    for node in (node for line in face.lines for node in line.walk()):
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


class Beliefs:
    """The worth of one deck's cards and abilities at one table."""

    def __init__(self, faces: Sequence[Face], opposed: bool, weights: Weights) -> None:
        self.opposed, self.weights = opposed, weights
        self.copies = Counter(faces)
        self.power_goal = 0
        self.worths: Memo[Face, Worth] = Memo(lambda face: read_worth(face, opposed, weights))
        self.gains: Memo[Usable, Gain] = Memo(lambda ability: read_gain([ability.effect], opposed, weights))
        self._types: dict[Face, int] = {}

    def types_given(self, face: Face) -> int:
        """The Lesson types that a card provides, or puts into play from the deck, as bits."""
        if face not in self._types:
            fetches = [node.cards for line in face.lines for node in line.walk() if isinstance(node, PutInPlay)]
            wanted = [node.only.verdicts for cards in fetches for node in cards.walk() if isinstance(node, Zone)]
            givers = [
                face,
                *(other for other in self.copies if any(only is not None and only[other] for only in wanted)),
            ]
            self._types[face] = sum({1 << lesson for giver in givers for lesson, _ in giver.provides})
        return self._types[face]
