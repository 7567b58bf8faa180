"""Spending a turn's MP: what each play is worth, and the best set of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hpdeck.engine.movic.abilities.selectors import Cards
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.judge import Judge
from hpdeck.engine.movic.pilot.sight import declares, in_force
from hpdeck.engine.movic.pilot.worth import fixed_worth, flat_worth, main_worth, suits, support_worth
from hpdeck.engine.movic.profile import CHANGES_COST, PROMOTES, READIES, Profile
from hpdeck.engine.movic.rules.moves import Activate, Play, Return
from hpdeck.engine.movic.rules.moves import Move as Action
from hpdeck.engine.movic.state import Piece
from hpdeck.engine.movic.terms import (
    ANYONE_PLAYS,
    CHARGE,
    EQUIPPED,
    HASTE,
    MAIN,
    MAIN_PHASE,
    SLOTS,
    SUPPORT,
    SUPPORTER,
    YOU_PLAY,
)

CARD = 1.15
"""What a card in hand is worth for later."""
_MP_CARD = 1.2
_ONCE_PER_GAME = 2.0
_DISCOUNT = 1.0
_SECOND_ATTACK = 0.5
_SLIGHT_COST = 0.3
_MOST_STEPS = 12
"""Only so many of the best plays are combined, which bounds the work for a huge hand."""

SET_UP, DRAW, BEFORE_ATTACKS, DISCARD, AFTER_ATTACKS = range(5)
"""The order of a turn's steps. One that costs hand cards waits until the others have left the hand."""


@dataclass(slots=True)
class Step:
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
    unblocks: bool = False
    """Whether its hits come from removing blockers, so that it must come before the last attacks."""


_Basket = tuple[float, int, int, int, tuple[Step, ...]]
"""The value, MP, hits and slots of some steps together, and the steps."""


def plan_turn(judge: Judge, actions: Sequence[Action], mp: int, hits_short: int) -> tuple[Sequence[Step], bool]:
    """The best steps that the MP pays for, and whether they make up the hits that a win is short of."""
    steps = _worthwhile(judge, actions)
    if not steps:
        return (), hits_short <= 0
    if len(steps) > _MOST_STEPS:
        steps = sorted(steps, key=lambda step: (-step.hits, -step.value))[:_MOST_STEPS]
    me = judge.me
    funds = mp + me.token
    slot_costs = [0.0] * (SLOTS[MAIN] - len(me.main)) + sorted([main_worth(p.card, judge.opposed) for p in me.main])
    baskets: list[_Basket] = [(0.0, 0, 0, 0, ())]
    best: Sequence[Step] = ()
    best_rank = hits_short <= 0, 0.0
    for step in steps:
        for value, spent, hits, slots, taken in baskets[:]:
            spent += step.mp
            slots += step.slots
            if spent > funds or slots > SLOTS[MAIN] or (taken and step.uses in [other.uses for other in taken]):
                continue
            value += step.value - (slot_costs[slots - 1] if step.slots else 0)
            hits += step.hits
            taken += (step,)
            baskets.append((value, spent, hits, slots, taken))
            rank = hits >= hits_short, value - _MP_CARD * (spent > mp)
            if rank > best_rank:
                best, best_rank = taken, rank
    if best_rank[0] and hits_short > 0:
        # Any other play could only get in the way of the win.
        best = [step for step in best if step.hits]
        if any(piece.rested or not judge.can_hit(piece) for piece in me.main):
            for step in best:
                if step.unblocks:
                    step.stage = min(step.stage, BEFORE_ATTACKS)
    return best, best_rank[0]


def _worthwhile(judge: Judge, actions: Sequence[Action]) -> list[Step]:
    steps = []
    for action in actions:
        if type(action) is Play:
            card, price = action.card, action.price
            if action.zone is MAIN:
                steps.append(_character(judge, action, card, price))
            elif action.zone is None:
                steps.append(_with_effects(judge, action, card, price, card.on_play, play_worth(judge, action)))
            elif (gain := _support_gain(judge, action)) > 0:
                steps.append(Step(gain, action, card, price, BEFORE_ATTACKS))
        elif type(action) is Activate:
            piece, ability = action.piece, action.ability
            if ability.profile.discount:
                steps += _discounted(judge, action, *ability.profile.discount)
            elif fixed_worth(ability.profile, judge.opposed) != 0:
                worth = activation_worth(judge, action)
                steps.append(_with_effects(judge, action, piece, ability.cost.mp, ability.profile, worth, piece))
        elif type(action) is Return:
            piece = action.piece
            hits = int(judge.can_hit(piece) and piece.attacked != judge.game.turn)
            steps.append(
                Step(judge.promotion(piece) - _SLIGHT_COST, action, piece.card, 0, _slot_stage(judge), hits, 1)
            )
    return [step for step in steps if step.value > 0 or step.hits]


def _slot_stage(judge: Judge) -> int:
    """A Character that must make room waits until the one it replaces has attacked."""
    main = judge.me.main
    if len(main) < SLOTS[MAIN]:
        return BEFORE_ATTACKS
    weakest = min(main, key=judge.worth)
    return BEFORE_ATTACKS if weakest.rested or not weakest.may_attack(judge.game.turn) else AFTER_ATTACKS


def _character(judge: Judge, action: Action, card: Face, price: int) -> Step:
    value, stage, hits, blocks = main_worth(card, judge.opposed), _slot_stage(judge), 0, 0
    if judge.opposed and len(judge.me.main) >= SLOTS[MAIN]:
        value -= _SLIGHT_COST
    on_entry = fixed_worth(card.on_play, judge.opposed)
    if on_entry is None:
        on_entry = judge.appraise(card.on_play, card)
        attacks, blocks = judge.extra_hits(card.on_play)
        hits = attacks + blocks
        if attacks:
            stage = AFTER_ATTACKS
        elif card.on_play.draws and stage == BEFORE_ATTACKS:
            stage = DISCARD if card.on_play.needs else DRAW
    value += on_entry
    if _is_first_to_ready(judge, card):
        value += _SECOND_ATTACK
    if card.keywords:
        hits += HASTE in card.keywords
        prey = CHARGE in card.keywords and any(
            opponent.rested and opponent.dp < card.ap for opponent in judge.opponent.main
        )
        value += 2 * (HASTE in card.keywords or prey)
    for hazard in card.profile.hazards:
        if hazard.holds(judge.me, None):
            value = 0.0
    return Step(value, action, card, price, stage, hits, 1, blocks > 0)


def _is_first_to_ready(judge: Judge, card: Face) -> bool:
    """Whether the card gives the Partner's readying something to work on, at last."""
    me, cards = judge.me, judge.readiable
    if not (cards and cards.fits(card, me) and declares(me, MAIN_PHASE)):
        return False
    return not any(cards.fits(piece.card, me) for piece in me.main)


def _with_effects(
    judge: Judge, action: Action, uses: object, mp: int, profile: Profile, value: float, source: Piece | None = None
) -> Step:
    stage = DRAW if profile.draws > 0 else BEFORE_ATTACKS
    if profile.aims(READIES):
        stage = AFTER_ATTACKS
    elif profile.aims(PROMOTES):
        stage = _slot_stage(judge)
    elif profile.aims(CHANGES_COST):
        stage = SET_UP
    return Step(value, action, uses, mp, stage, sum(judge.extra_hits(profile, source)))


def _discounted(judge: Judge, action: Activate, cards: Cards, amount: int) -> Iterator[Step]:
    """A discount is worth the Character that it is spent on, so it competes with paying in full."""
    me = judge.me
    for card in dict.fromkeys(judge.view.hand):
        price = me.price(card) - amount
        if card.fights and 0 <= price <= me.mp + me.token and cards.fits(card, me) and card not in me.in_play:
            step = _character(judge, action, card, price)
            step.value -= _DISCOUNT
            step.stage = SET_UP
            yield step


def _resting_cost(judge: Judge, piece: Piece) -> float:
    if piece.zone is not MAIN:
        return 0.0
    return 3.0 if judge.can_hit(piece) else 1.0 if judge.opponent.main else 0.01


def play_worth(judge: Judge, play: Play) -> float:
    """Of a card that is used and discarded, net of the card itself."""
    card, me = play.card, judge.me
    value = judge.appraise(card.on_play, card) - CARD
    for piece, trigger in in_force(me, YOU_PLAY) + in_force(me, ANYONE_PLAYS):
        if trigger.about.fits(card, me) and (piece, trigger) not in judge.board.used_this_turn:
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
    if card.fights and len(me.main) < SLOTS[MAIN] and SUPPORTER not in card.keywords:
        return 0.0
    if play.zone is EQUIPPED:
        return flat_worth(card.profile, judge.opposed) if any(suits(card, piece) for piece in me.main) else 0.0
    value = support_worth(card, judge.opposed)
    if not card.is_character:
        value += judge.appraise(card.on_play, card)
    elif card.fights:
        if len(me.main) < SLOTS[MAIN]:
            return value - CARD
        # With Main full, a Character in Support is a reserve for whatever can bring it back.
        promotes = any(other.on_play.aims(PROMOTES) for other in hand)
        value += 0.5 * (promotes or hand.count(card) > 1) - _SLIGHT_COST
    if len(me.support) >= SLOTS[SUPPORT]:
        value -= min(map(judge.worth, me.support)) + _SLIGHT_COST
    # The last cards in hand are wanted as MP.
    return value - _SLIGHT_COST * (len(hand) < 4)
