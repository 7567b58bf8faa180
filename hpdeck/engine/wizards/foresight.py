"""What a move would do for the other cards on the table: the abilities that it would set off or strengthen."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from hpdeck.engine.wizards.damage import damage_event
from hpdeck.engine.wizards.face import Face
from hpdeck.engine.wizards.nodes import READS_CHOICE, Condition, Node
from hpdeck.engine.wizards.rates import IDLE_ACTION
from hpdeck.engine.wizards.state import Context, Event, Hook, Piece
from hpdeck.engine.wizards.terms import OPPONENT, PLAY, TURN_BEGINS, TURN_ENDS
from hpdeck.engine.wizards.vocabulary.abilities import Activated, ForEachPlayer, Limited, When, While, Would
from hpdeck.engine.wizards.vocabulary.amounts import CostOf, Count, Variety
from hpdeck.engine.wizards.vocabulary.choosing import Choose
from hpdeck.engine.wizards.vocabulary.conditions import Exists
from hpdeck.engine.wizards.vocabulary.events import Deals, Moment, Plays
from hpdeck.engine.wizards.vocabulary.filters import Filter
from hpdeck.engine.wizards.vocabulary.groups import Zone
from hpdeck.engine.wizards.vocabulary.history import Lookback
from hpdeck.engine.wizards.vocabulary.replacing import More
from hpdeck.engine.wizards.vocabulary.statics import Provides

if TYPE_CHECKING:
    from hpdeck.engine.wizards.judge import Judge

_SHARE_OF_TURNS = 0.8


def aftermath(judge: Judge, event: Event, hooks: tuple[Hook, ...]) -> float:
    """For the abilities that an event would set off."""
    worth = 0.0
    for hook in hooks:
        ability, context = hook.ability, hook.context
        if not isinstance(ability, When) or (cards := ability.pattern.match(context, event)) is None:
            continue
        secret = context.source.face_down and context.you is not judge.side and READS_CHOICE in ability.inputs
        if not secret and ability.within_limit(context) and hook.holds():
            worth += judge.appraise(ability.effect, ability.bind(hook, event, cards))
    return worth


class Interest(NamedTuple):
    """The cards that a repeating ability counts: those in play, or only those played this turn."""

    only: Filter
    lasting: bool


@cache
def interests(ability: Node) -> tuple[Interest, ...]:
    repeats = isinstance(ability, Activated) or (isinstance(ability, When) and isinstance(ability.pattern, Moment))
    if not isinstance(ability, Limited) or not repeats or not ability.recurring:
        return ()
    found = []
    for node in ability.effect.walk():
        if isinstance(node, Lookback) and isinstance(node.pattern, Plays):
            found.append(Interest(node.pattern.only, lasting=False))
        elif isinstance(node, Count | Exists | CostOf | Variety | Choose):
            zones = [part for part in node.walk() if isinstance(part, Zone) and part.zone == PLAY]
            found += [Interest(zone.only, lasting=True) for zone in zones if zone.who != OPPONENT]
    return tuple(found)


def interested(judge: Judge) -> dict[Hook, float | None]:
    """The player's abilities that count cards, each with room for what it now yields in a turn."""
    game, side = judge.game, judge.side
    hooks = game.activated.get(side, ()) + game.triggers.get(TURN_BEGINS, ()) + game.triggers.get(TURN_ENDS, ())
    return {hook: None for hook in hooks if hook.context.you is side and interests(hook.ability)} if hooks else {}


def _each_turn(judge: Judge, ability: Limited, context: Context) -> float:
    worth = ability.effect.worth(context, judge)
    return max(0, worth - IDLE_ACTION * ability.actions) if isinstance(ability, Activated) else worth


def synergy(judge: Judge, event: Event, hooks: dict[Hook, float | None]) -> float:
    """For what playing a card would add to the player's repeating abilities."""
    worth = 0.0
    for hook in hooks:
        for only, lasting in interests(hook.ability):
            if not (lasting and event.cards[0].face.is_spell) and only.keep(hook.context, event.cards):
                trial = hook.context.copy()
                trial.supposed = event
                if (present := hooks[hook]) is None:
                    present = hooks[hook] = _each_turn(judge, hook.ability, hook.context.copy())
                gain = _each_turn(judge, hook.ability, trial) - present
                worth += gain * (judge.prices.turns * _SHARE_OF_TURNS if lasting else 1)
                break
    return worth


@cache
def counting_abilities(face: Face) -> tuple[Limited, ...]:
    """The card's repeating abilities that grow with the table."""
    nodes = [node for line in face.standing for node in line.walk() if isinstance(node, Limited)]
    return tuple(node for node in nodes if _boosts(node) or any(part.lasting for part in interests(node)))


def _boosts(ability: Limited) -> bool:
    return isinstance(ability, Would) and isinstance(ability.pattern, Deals) and type(ability.effect) is More


def on_this_table(judge: Judge, piece: Piece, context: Context) -> float:
    """For a card's own counting abilities, from now on."""
    each_turn, side = 0.0, context.you
    for ability in counting_abilities(piece.face):
        if isinstance(ability, Would):
            attacks = [damage_event(side, creature, side.opponent, creature.face.damage) for creature in side.creatures]
            boosted = sum(
                attack.amount > 0 and ability.pattern.match(context, attack) is not None for attack in attacks
            )
            each_turn += boosted * ability.effect.foresee(context, 0) / _SHARE_OF_TURNS
        else:
            each_turn += _each_turn(judge, ability, context.copy())
    return each_turn * judge.prices.turns * _SHARE_OF_TURNS


@cache
def power_abilities(face: Face) -> tuple[tuple[Provides, Condition | None], ...]:
    """The card's standing abilities that provide Power, each with its condition."""
    return tuple(
        (ability, line.condition if isinstance(line, While) else None)
        for line in face.standing
        for ability in (line.abilities if isinstance(line, While | ForEachPlayer) else (line,))
        if isinstance(ability, Provides)
    )


def power_added(context: Context) -> int:
    """By those abilities, if the card came into play now."""
    cards = [*context.you.play, context.source]
    return sum(
        len(ability.only.keep(context, cards)) * ability.power.value(context)
        for ability, condition in power_abilities(context.source.face)
        if condition is None or condition.holds(context)
    )
