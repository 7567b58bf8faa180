"""Rules of thumb for effects: what one is worth now, and to which card it is best done."""

from typing import Final

from hpdeck.engine.movic import profile as purposes
from hpdeck.engine.movic.abilities.field_effects import FieldEffect
from hpdeck.engine.movic.abilities.selectors import FromGroup
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.combat import block_costs, hits_short, outcome, ready_attackers
from hpdeck.engine.movic.pilot.worth import GAME, SLIGHT, Worth
from hpdeck.engine.movic.profile import Profile
from hpdeck.engine.movic.state import Duel, Piece, Side
from hpdeck.engine.movic.terms import CHARGE, MAIN, PARTNER

SAFE_DECK: Final = 3
"""The cards that are kept in the deck for the Standby draws to come."""


def appraise(worth: Worth, side: Side, profile: Profile, card: Face, source: Piece | None = None) -> float:
    """What an ability's effects would be worth if they resolved now."""
    for condition in profile.conditions:
        if not condition.holds(side, source):
            return 0.0
    if profile.draws > 0 and len(side.deck) - profile.draws < SAFE_DECK:
        return -GAME
    for cards, in_hand in profile.needs:
        refills = in_hand and profile.draws > 0
        if not (refills or any(cards.fits(other, side) for other in (side.hand if in_hand else side.discard))):
            return 0.0
    weights = worth.weights
    # A card that is drawn is an average one, and a card that is discarded the worst.
    value = (worth.card + weights.held_draw) * profile.gains - worth.card * profile.discards
    value += weights.held_draw * (profile.ramp + profile.deploys)
    if not worth.racing:
        value += worth.card * profile.opponent_discards + SLIGHT * profile.other_effects
    for effect in profile.aimed:
        value += best_gain(worth, side, effect, source)
    if profile.enters:
        traits = worth.traits[card]
        value += traits.main - worth.slot(side) if profile.enters is MAIN else traits.support + worth.card
    return value + appraise(worth, side, card.on_play, card) if profile.replays else value


def helps_a_race(effect: FieldEffect) -> bool:
    return not effect.selector.hostile and effect.purpose not in (purposes.CHANGES_STATS, purposes.GRANTS)


def best_gain(worth: Worth, side: Side, effect: FieldEffect, source: Piece | None) -> float:
    selector = effect.selector
    if worth.racing and not helps_a_race(effect):
        return 0.0
    gains = [gain(worth, side, effect, piece) for piece in selector.candidates(side, source) if effect.affects(piece)]
    if selector.count is None:
        return sum(gains)
    gains.sort(reverse=not selector.theirs_to_pick)
    return sum([one for one in gains[: selector.count] if one > 0 or not selector.optional])


def gain(worth: Worth, side: Side, effect: FieldEffect, piece: Piece) -> float:
    """How much better off a side is if the effect is done to that piece."""
    purpose, duel = effect.purpose, side.game.duel
    if purpose is purposes.CHANGES_COST:
        return _cheapened(worth, side, effect, piece)
    if purpose is purposes.READIES:
        for_owner = _readied(worth, piece)
    elif purpose is purposes.RESTS:
        for_owner = -_readiness(worth, piece)
    elif purpose is purposes.DOWNS:
        for_owner = -_taken_out(worth, piece)
    elif purpose is purposes.REMOVES:
        for_owner = -worth.traits[piece.card].support - (_taken_out(worth, piece) if piece.zone is MAIN else 0.0)
    elif purpose is purposes.PROMOTES:
        for_owner = promotion(worth, piece)
    elif piece.zone is not MAIN:
        return 0.0
    elif purpose is purposes.CHANGES_STATS:
        for_owner = _changed(worth, effect, piece)
    elif purpose is purposes.GRANTS:
        for_owner = _granted(worth, effect, piece)
    elif duel and duel.target and duel.block_settled:
        for_owner = block_costs(worth, duel, duel.target, [None])[0] - block_costs(worth, duel, piece, [None])[0]
    else:
        return 0.0
    return for_owner if piece.side is side else -for_owner


def _can_hit(piece: Piece) -> bool:
    """Whether it could attack the Partner at this point of the turn, were it ready and in Main."""
    game = piece.side.game
    return piece.side is game.active and not game.in_end_phase and piece.may_attack_partner(game.turn)


def one_more_attack(worth: Worth, side: Side) -> float:
    """What it is worth to the turn player to have one attack more, or to face one blocker fewer."""
    return (
        worth.weights.race_body
        if worth.racing
        else GAME
        if hits_short(worth, side) == 1
        else worth.weights.extra_attack
    )


def promotion(worth: Worth, piece: Piece) -> float:
    """The worth of moving a Character from Support to Main."""
    side = piece.side
    return worth.loss(piece) - worth.slot(side) + (one_more_attack(worth, side) if _can_hit(piece) else 0.0)


def _readiness(worth: Worth, piece: Piece) -> float:
    """What being ready is worth to a piece's owner."""
    if piece.zone is not MAIN:
        return SLIGHT * piece.in_force
    side, weights = piece.side, worth.weights
    game = side.game
    if _can_hit(piece):
        if worth.racing:
            return weights.race_body
        short = hits_short(worth, side)
        decides = short + worth.second_attack(side) == 1 if piece.rested else short <= 0
        if decides:
            return GAME
        unblocked = side.opponent.life and all(one.rested for one in side.opponent.main)
        hit = weights.open_attack * worth.life(len(side.opponent.life)) if unblocked else 0.0
        return weights.extra_attack + hit + SLIGHT * piece.ap
    attacked = side is not game.active and not game.in_end_phase
    rivals = ready_attackers(side.opponent) if attacked else list(side.opponent.main)
    if not rivals:
        return SLIGHT
    if attacked and hits_short(worth, side.opponent) == (not piece.rested):
        return GAME
    safe = piece.dp >= max([rival.ap for rival in rivals])
    return weights.readiness * (1 + safe) + SLIGHT * worth.loss(piece)


def _readied(worth: Worth, piece: Piece) -> float:
    game = piece.side.game
    duel = game.duel
    if duel and duel.target and piece.side is not game.active:
        if not duel.block_settled:
            return _as_blocker(worth, duel, duel.target, piece)
        if piece is duel.target and duel.power > piece.dp:
            return 0.0
    return _readiness(worth, piece)


def _as_blocker(worth: Worth, duel: Duel, target: Piece, piece: Piece) -> float:
    """How much better the duel under way goes with this blocker than with the best that there is already."""
    if piece.zone is not MAIN or piece is target:
        return 0.0
    blockers = [None, *[other for other in piece.side.main if not other.rested and other is not target]]
    best = min(block_costs(worth, duel, target, blockers))
    piece.rested = False
    with_it = min(block_costs(worth, duel, target, [*blockers, piece]))
    piece.rested = True
    return best - with_it


def _taken_out(worth: Worth, piece: Piece) -> float:
    """What its owner loses if a Character leaves Main now."""
    loss, duel = worth.loss(piece), piece.side.game.duel
    if duel and duel.target:
        if piece is duel.target and duel.block_settled and duel.power > piece.dp:
            return 0.0
        if duel.attackers == (piece,):
            return loss + outcome(worth, duel.attackers, duel.power, duel.target)
    if piece.rested:
        return loss
    readiness = _readiness(worth, piece)
    return loss + (readiness if readiness >= GAME or _can_hit(piece) else SLIGHT)


def _changed(worth: Worth, effect: FieldEffect, piece: Piece) -> float:
    if piece.dp + effect.dp <= 0:
        return -_taken_out(worth, piece)
    game = piece.side.game
    duel = game.duel
    if duel and duel.block_settled and duel.target and duel.involves(piece):
        target, power = duel.target, duel.power
        if target.zone is PARTNER:
            return 0.0
        if piece is target:
            return worth.loss(target) * ((power > target.dp) - (power > target.dp + effect.dp))
        return worth.loss(target) * ((power + max(effect.ap, -piece.ap) > target.dp) - (power > target.dp))
    attackers = ready_attackers(game.active)
    if duel and not duel.block_settled:
        attackers += duel.attackers
    if piece.side is not game.active:
        low, high = sorted((piece.dp, piece.dp + effect.dp))
        decides = any(low < attacker.ap <= high for attacker in attackers)
    elif piece in attackers:
        low, high = sorted((piece.ap, piece.ap + effect.ap))
        decides = any(low <= defender.dp < high for defender in piece.side.opponent.main)
    else:
        return 0.0
    size = worth.weights.opens_duel * decides + SLIGHT * (bool(attackers) + bool(duel and duel.involves(piece)))
    return size if effect.ap + effect.dp > 0 else -size


def _granted(worth: Worth, effect: FieldEffect, piece: Piece) -> float:
    if piece.rested:
        return 0.0
    rivals = piece.side.opponent.main
    if effect.keyword is CHARGE:
        idle = not piece.may_attack(piece.side.game.turn)
        return (
            worth.weights.opens_duel * (idle and any(one.rested and piece.ap > one.dp for one in rivals))
            + SLIGHT * idle
        )
    return worth.weights.opens_duel * any(not one.rested and piece.ap > one.dp for one in rivals) + SLIGHT


def _cheapened(worth: Worth, side: Side, effect: FieldEffect, piece: Piece) -> float:
    """What a removal in hand gains if this piece comes within its reach."""
    best = 0.0
    for card in side.hand:
        if not card.on_play.aimed or side.price(card) > side.mp + side.token or card in side.in_play:
            continue
        for removal in card.on_play.aimed:
            selector = removal.selector
            if isinstance(selector, FromGroup) and removal.affects(piece) and piece in selector.group.within(side):
                fits = selector.group.cards.fits
                if fits(piece.card, side, piece.cost + effect.cost) and not fits(piece.card, side, piece.cost):
                    best = max(best, gain(worth, side, removal, piece) - best_gain(worth, side, removal, None))
    return best
