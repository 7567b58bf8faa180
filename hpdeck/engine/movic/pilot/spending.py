"""Spending a turn's MP: what each play is worth, and the best set of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hpdeck.engine.movic.abilities.profile import CHANGES_COST, PROMOTES, READIES, Profile
from hpdeck.engine.movic.abilities.selectors import Cards
from hpdeck.engine.movic.actions import Action, Activate, Play, Return
from hpdeck.engine.movic.board import Piece
from hpdeck.engine.movic.pilot.judge import Judge
from hpdeck.engine.movic.pilot.worth import flat_worth, main_worth, support_worth
from hpdeck.engine.movic.spec import Spec
from hpdeck.engine.movic.terms import ANYONE_PLAYS, CHARGE, EQUIPPED, HASTE, MAIN, SLOTS, SUPPORT, YOU_PLAY

CARD = 1.15
"""What a card in hand is worth for later."""
_MP_CARD = 1.2
_ONCE_PER_GAME = 2.0
_SLIGHT_COST = 0.3
_MOST_STEPS = 12
"""Only so many of the best plays are combined, which bounds the work for a huge hand."""

SET_UP, DRAW, BEFORE_ATTACKS, AFTER_ATTACKS = range(4)


class Step(NamedTuple):
    value: float
    action: Action
    uses: object
    """The card or piece that it uses up, which no other step can have."""
    mp: int
    stage: int
    hits: int = 0
    """How many more hits on the Partner it allows this turn."""
    slots: int = 0
    """Main slots that it takes."""


class _Basket(NamedTuple):
    value: float
    mp: int
    hits: int
    slots: int
    steps: tuple[Step, ...]


def plan_turn(judge: Judge, actions: Sequence[Action], hits_short: int) -> tuple[Sequence[Step], bool]:
    """The best steps that the MP pays for, and whether they make up the hits that a win is short of."""
    steps = [step for action in actions for step in _steps(judge, action) if step.value > 0 or step.hits]
    if not steps:
        return (), hits_short <= 0
    if len(steps) > _MOST_STEPS:
        steps = sorted(steps, key=lambda step: (-step.hits, -step.value))[:_MOST_STEPS]
    me = judge.me
    mp = me.mp
    funds = mp + me.token
    slot_costs = [0.0] * (SLOTS[MAIN] - len(me.main)) + sorted([judge.worth(piece) for piece in me.main])
    baskets = [_Basket(0.0, 0, 0, 0, ())]
    best, best_rank = baskets[0], (hits_short <= 0, 0.0)
    for step in steps:
        for value, spent, hits, slots, taken in baskets[:]:
            spent += step.mp
            slots += step.slots
            if spent > funds or slots > SLOTS[MAIN] or step.uses in [other.uses for other in taken]:
                continue
            value += step.value - (slot_costs[slots - 1] if step.slots else 0)
            basket = _Basket(value, spent, hits + step.hits, slots, (*taken, step))
            baskets.append(basket)
            rank = basket.hits >= hits_short, value - _MP_CARD * (spent > mp)
            if rank > best_rank:
                best, best_rank = basket, rank
    return best.steps, best_rank[0]


def _steps(judge: Judge, action: Action) -> Sequence[Step]:
    if isinstance(action, Play):
        if action.zone is MAIN:
            return (_character(judge, action, action.card, action.price),)
        if action.zone is None:
            return (
                _with_effects(judge, action, action.card, action.price, action.card.on_play, play_worth(judge, action)),
            )
        return (Step(_support_gain(judge, action), action, action.card, action.price, BEFORE_ATTACKS),)
    if isinstance(action, Activate):
        profile = action.ability.profile
        if profile.discount:
            return list(_discounted(judge, action, *profile.discount))
        worth = activation_worth(judge, action)
        return (_with_effects(judge, action, action.piece, action.ability.cost.mp, profile, worth, action.piece),)
    assert isinstance(action, Return)
    piece = action.piece
    hits = int(judge.can_hit(piece) and piece.attacked != judge.board.turn)
    return (Step(judge.promotion(piece) - _SLIGHT_COST, action, piece.card, 0, _slot_stage(judge), hits, 1),)


def _slot_stage(judge: Judge) -> int:
    """A Character that must make room waits until the one it replaces has attacked."""
    main = judge.me.main
    if len(main) < SLOTS[MAIN]:
        return BEFORE_ATTACKS
    weakest = min(main, key=judge.worth)
    return BEFORE_ATTACKS if weakest.rested or not weakest.may_attack(judge.board.turn) else AFTER_ATTACKS


def _character(judge: Judge, action: Action, card: Spec, price: int) -> Step:
    value = main_worth(card, judge.opposed) + judge.appraise(card.on_play, card)
    stage = _slot_stage(judge)
    if judge.opposed and len(judge.me.main) >= SLOTS[MAIN]:
        value -= _SLIGHT_COST
    hits = 0
    if card.on_play.aimed:
        attacks, blocks = judge.extra_hits(card.on_play)
        hits = attacks + blocks * (stage == BEFORE_ATTACKS)
        if attacks:
            stage = AFTER_ATTACKS
    if card.keywords:
        hits += HASTE in card.keywords
        prey = CHARGE in card.keywords and any(foe.rested and foe.dp < card.ap for foe in judge.foe.main)
        value += 2 * (HASTE in card.keywords or prey)
    for hazard in card.profile.hazards:
        if hazard.holds(judge.me, None):
            value = 0.0
    return Step(value, action, card, price, DRAW if card.on_play.draws and stage == BEFORE_ATTACKS else stage, hits, 1)


def _with_effects(
    judge: Judge, action: Action, uses: object, mp: int, profile: Profile, value: float, source: Piece | None = None
) -> Step:
    stage = DRAW if profile.draws > 0 else BEFORE_ATTACKS
    for effect in profile.aimed:
        if effect.purpose is CHANGES_COST:
            stage = SET_UP
        elif effect.purpose is READIES:
            stage = AFTER_ATTACKS
        elif effect.purpose is PROMOTES:
            stage = _slot_stage(judge)
    return Step(value, action, uses, mp, stage, sum(judge.extra_hits(profile, source)))


def _discounted(judge: Judge, action: Activate, cards: Cards, amount: int) -> Iterator[Step]:
    """A discount is worth the Character that it is spent on, so it competes with paying in full."""
    me = judge.me
    for card in dict.fromkeys(judge.view.hand):
        price = me.price(card) - amount
        if card.fights and 0 <= price <= me.mp + me.token and cards.fits(card, me) and not me.controls(card):
            step = _character(judge, action, card, price)
            yield step._replace(value=step.value - 1, stage=SET_UP)


def _resting_cost(judge: Judge, piece: Piece) -> float:
    if piece.zone is not MAIN:
        return 0.0
    return 3.0 if judge.can_hit(piece) else 1.0 if judge.foe.main else 0.01


def play_worth(judge: Judge, play: Play) -> float:
    """Of a card that is used and discarded, net of the card itself."""
    card, me = play.card, judge.me
    value = judge.appraise(card.on_play, card) - CARD
    for piece, trigger in me.in_force[YOU_PLAY] + me.in_force[ANYONE_PLAYS]:
        if trigger.about.fits(card, me) and me.used.get((piece, trigger)) != judge.board.turn:
            value += judge.appraise(trigger.profile, piece.card, piece)
    return value - _resting_cost(judge, play.caster) if play.caster else value


def activation_worth(judge: Judge, action: Activate) -> float:
    """Net of everything that it costs but MP."""
    piece, ability = action.piece, action.ability
    cost = ability.cost
    value = judge.appraise(ability.profile, piece.card, piece) - _SLIGHT_COST - CARD * cost.from_hand
    if ability.once_per_game and judge.opposed and ability.profile.aimed:
        value -= _ONCE_PER_GAME
    if cost.discard_this:
        value -= judge.worth(piece)
    return value - _resting_cost(judge, piece) if cost.rest else value


def _support_gain(judge: Judge, play: Play) -> float:
    card, me, hand = play.card, judge.me, judge.view.hand
    if play.zone is EQUIPPED:
        return flat_worth(card.profile, judge.opposed) if me.main else 0.0
    value = support_worth(card, judge.opposed)
    if not card.is_character:
        value += judge.appraise(card.on_play, card)
    elif card.fights:
        if len(me.main) < SLOTS[MAIN]:
            return value - CARD
        # With Main full, a Character in Support is a reserve for whatever can bring it back.
        promotes = any(effect.purpose is PROMOTES for other in hand for effect in other.on_play.aimed)
        value += 0.5 * (promotes or hand.count(card) > 1) - _SLIGHT_COST
    if len(me.support) >= SLOTS[SUPPORT]:
        value -= min(map(judge.worth, me.support)) + _SLIGHT_COST
    # The last cards in hand are wanted as MP.
    return value - _SLIGHT_COST * (len(hand) < 4)
