"""Rules of thumb for spending MP and cards: what each move other than an attack gains, and the best set of them."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.effects import appraise, one_more_attack, promotion
from hpdeck.engine.movic.pilot.worth import GAME, MAIN_SLOTS, SLIGHT, Worth
from hpdeck.engine.movic.profile import CHANGES_COST, PROMOTES, READIES, Profile
from hpdeck.engine.movic.rules.moves import Activate, Play, Return
from hpdeck.engine.movic.state import Piece, Side
from hpdeck.engine.movic.terms import ANYONE_PLAYS, CHARGE, EQUIPPED, MAIN, SLOTS, SUPPORT, YOU_PLAY

_MOST_COMBINED: Final = 8
"""Only so many of the best moves are combined, which bounds the work for a huge hand."""

# When in the turn a move is best made
SET_UP: Final = 0
DRAWING: Final = 1
BEFORE_ATTACKS: Final = 2
DISCARDING: Final = 3
AFTER_ATTACKS: Final = 4


class Spend:
    """A move that uses MP or a card."""

    __slots__ = ("gain", "position", "uses", "mp", "stage", "slots")

    def __init__(
        self, gain: float, position: int, uses: Face | Piece, mp: int, stage: int = BEFORE_ATTACKS, slots: int = 0
    ) -> None:
        self.gain = gain
        """Before any Character is given up to make room for it."""
        self.position = position
        self.uses = uses
        """What it uses up, which no other move can then have."""
        self.mp = mp
        self.stage = stage
        self.slots = slots
        """The slots in Main that it takes."""


def best_set(worth: Worth, side: Side, spends: list[Spend], mp: int) -> Sequence[Spend]:
    """The moves that gain most together for that MP and perhaps the MP card."""
    if len(spends) > _MOST_COMBINED:
        spends = sorted(spends, key=lambda spend: -spend.gain)[:_MOST_COMBINED]
    slots = [0.0] * (MAIN_SLOTS - len(side.main)) + sorted([worth.traits[piece.card].main for piece in side.main])
    funds, token = mp + side.token, worth.weights.mp_card
    sets: list[tuple[float, int, int, tuple[Spend, ...]]] = [(0.0, 0, 0, ())]
    most = 0.0
    best: Sequence[Spend] = ()
    for spend in spends:
        for gain, spent, used, taken in sets[:]:
            spent += spend.mp
            used += spend.slots
            if spent > funds or used > MAIN_SLOTS or (taken and spend.uses in [other.uses for other in taken]):
                continue
            gain += spend.gain - slots[used - 1] if spend.slots else spend.gain
            taken += (spend,)
            sets.append((gain, spent, used, taken))
            if spent > mp:
                gain -= token
            if gain > most:
                most, best = gain, taken
    return best


def weigh(worth: Worth, side: Side, moves: Sequence[object], wanted: Sequence[Face]) -> list[Spend]:
    """Each move other than an attack, with what it gains. The `wanted` cards are to be played at any cost."""
    spends = []
    for position, move in enumerate(moves):
        if isinstance(move, Play):
            spend = _play(worth, side, move, position)
            spend.gain += GAME * (move.card in wanted)
            spends.append(spend)
        elif isinstance(move, Activate):
            if move.ability.profile.discount:
                spends += _discounted(worth, side, move, position, wanted)
            elif worth.racing and move.ability.profile.needs_opponent:
                spends.append(Spend(-SLIGHT, position, move.piece, move.ability.cost.mp))
            else:
                gain, profile = activation(worth, side, move), move.ability.profile
                spends.append(Spend(gain, position, move.piece, move.ability.cost.mp, _stage(side, profile)))
        elif isinstance(move, Return):
            piece = move.piece
            gain = promotion(worth, piece) + worth.slot(side) - worth.card
            if piece.attacked == side.game.turn:
                gain = worth.loss(piece) - worth.card
            spends.append(Spend(gain, position, piece.card, 0, _slot_stage(worth, side), 1))
    return spends


def _stage(side: Side, profile: Profile) -> int:
    for effect in profile.aimed:
        if effect.purpose is READIES or (effect.purpose is PROMOTES and len(side.main) >= MAIN_SLOTS):
            return AFTER_ATTACKS
        if effect.purpose is CHANGES_COST:
            return SET_UP
    return DISCARDING if profile.discards >= profile.draws > 0 else DRAWING if profile.draws > 0 else BEFORE_ATTACKS


def _slot_stage(worth: Worth, side: Side) -> int:
    """A Character that must make room waits until the one that it replaces has attacked."""
    if len(side.main) < MAIN_SLOTS:
        return BEFORE_ATTACKS
    least = min(side.main, key=worth.piece)
    return BEFORE_ATTACKS if least.rested or not least.may_attack(side.game.turn) else AFTER_ATTACKS


def _play(worth: Worth, side: Side, play: Play, position: int) -> Spend:
    card, zone = play.card, play.zone
    if zone is MAIN:
        return character(worth, side, card, play.price, position)
    if zone is None:
        return Spend(use(worth, side, play), position, card, play.price, _stage(side, card.on_play))
    traits = worth.traits[card]
    gain = traits.support - worth.card + worth.weights.play_bias * (not (card.fights or worth.racing))
    if zone is EQUIPPED:
        gain = gain if any(suits(worth, card, piece) for piece in side.main) else -worth.card
    elif card.fights:
        gain -= worth.weights.held_body * traits.main
    else:
        gain += appraise(worth, side, card.on_play, card)
    if zone is SUPPORT and len(side.support) >= SLOTS[SUPPORT]:
        gain -= min([worth.piece(piece) for piece in side.support]) + SLIGHT
    return Spend(gain, position, card, play.price)


def character(worth: Worth, side: Side, card: Face, price: int, position: int) -> Spend:
    """Playing a Character to Main."""
    traits, on_play = worth.traits[card], card.on_play
    gain, stage = traits.main - worth.card, _slot_stage(worth, side)
    if not worth.racing:
        gain += worth.weights.play_bias - worth.weights.held_body * traits.main - traits.held
    if on_play.aimed or on_play.gains or on_play.ramp:
        gain += appraise(worth, side, on_play, card)
        if stage == BEFORE_ATTACKS:
            stage = _stage(side, on_play)
    if traits.haste:
        gain += one_more_attack(worth, side)
    elif CHARGE in card.keywords:
        gain += max([worth.loss(one) for one in side.opponent.main if one.rested and one.dp < card.ap], default=0.0)
    for hazard in traits.hazards:
        if hazard.holds(side, None):
            gain = -worth.card
    return Spend(gain, position, card, price, stage, 1)


def _discounted(worth: Worth, side: Side, move: Activate, position: int, wanted: Sequence[Face]) -> list[Spend]:
    """A discount is worth the Character that it is spent on, so it competes with paying in full."""
    assert move.ability.profile.discount
    cards, amount = move.ability.profile.discount
    spends = []
    for card in dict.fromkeys(side.hand):
        price = side.price(card) - amount
        if card.fights and 0 <= price <= side.mp + side.token and cards.fits(card, side) and card not in side.in_play:
            gain = character(worth, side, card, price, position).gain - worth.ability(move.ability)
            spends.append(Spend(gain + GAME * (card in wanted), position, card, price, SET_UP, 1))
    return spends


def suits(worth: Worth, item: Face, piece: Piece) -> bool:
    """Whether equipping it to that Character would do any good."""
    wearer = worth.traits[item].wearer
    return piece.zone is MAIN and (wearer is None or wearer.fits(piece.card, piece.side))


def _resting(worth: Worth, piece: Piece) -> float:
    """What it costs to rest a card other than to attack or block."""
    side = piece.side
    if piece.zone is not MAIN:
        return 0.0
    if side is side.game.active and piece.may_attack_partner(side.game.turn):
        return worth.weights.race_body if worth.racing else worth.weights.extra_attack + worth.weights.readiness
    return 2 * worth.weights.readiness if side.opponent.main else 0.0


def use(worth: Worth, side: Side, play: Play) -> float:
    """The gain from a card that resolves and is discarded, net of the card itself."""
    card = play.card
    gain = appraise(worth, side, card.on_play, card) - worth.card - SLIGHT * play.price
    if not card.on_play.gains:
        gain -= worth.traits[card].held
    for piece in side.watchers:
        for event in (YOU_PLAY, ANYONE_PLAYS):
            for trigger in piece.card.triggers.get(event, ()):
                if trigger.about.fits(card, side) and (piece, trigger) not in side.game.used_this_turn:
                    gain += appraise(worth, side, trigger.profile, piece.card, piece)
    return gain - _resting(worth, play.caster) if play.caster else gain


def activation(worth: Worth, side: Side, move: Activate) -> float:
    """The gain from a Declare ability, net of all that it costs but MP."""
    piece, ability = move.piece, move.ability
    cost = ability.cost
    gain = appraise(worth, side, ability.profile, piece.card, piece) - worth.card * cost.from_hand - SLIGHT / 2
    if ability.once_per_game:
        gain -= worth.ability(ability)
    if cost.discard_this:
        gain -= worth.piece(piece)
    return gain - _resting(worth, piece) if cost.rest else gain
