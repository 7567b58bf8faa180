"""Dealing damage to players and Creatures."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.rules.zones import check_deck, move, record_milling, report_leaving, take_from_deck
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import (
    BY_DAMAGE,
    BY_EFFECT,
    CANT_DAMAGE,
    DAMAGE_FROM_BOTTOM,
    DAMAGES,
    DECK,
    DISCARD,
    LEAVES,
    PLAY,
)

PREVENTION_STAGE: Final = 2
_LEAVES_DECK: Final = LEAVES[DECK]


def deal(
    game: Game,
    dealer: Side,
    source: Piece,
    victim: Side | Piece,
    amount: int,
    first_stage: int = 0,
    how: str = BY_EFFECT,
) -> Sequence[Piece]:
    """Deal damage and return the cards that a player lost to it. After damaging Creatures, call `bury`."""
    if amount <= 0 or (CANT_DAMAGE in game.rules and any(game.ruled(CANT_DAMAGE, s, source) for s in game.sides)):
        return ()
    event = None
    if DAMAGES in game.watched:
        event = Event(DAMAGES, dealer, (source,), amount)
        event.source, event.victim, event.how = source, victim, how
        if DAMAGES in game.interrupts:
            game.interrupt(event, first_stage)
            amount = event.amount
            if amount <= 0 or event.cancelled:
                return ()
    lost: Sequence[Piece] = ()
    if isinstance(victim, Side):
        lost = _damage_player(game, dealer, source, victim, amount)
        if not lost:
            return ()
    elif victim.zone == PLAY:
        victim.damage += amount
        if game.narrator:
            game.tell(f"{source.printed} deals {amount} damage to {victim.controller}'s {victim.printed}.")
    if event:
        event.lost = lost
        game.emit(event)
    return lost


def _damage_player(game: Game, dealer: Side, source: Piece, victim: Side, amount: int) -> Sequence[Piece]:
    bottom = DAMAGE_FROM_BOTTOM in game.rules and game.ruled(DAMAGE_FROM_BOTTOM, victim)
    lost = take_from_deck(game, victim, amount, DISCARD, bottom)
    if game.recorder:
        if dealer is victim:
            record_milling(game, victim, source, len(lost))
        else:
            game.recorder.damaged(dealer.seat, source.printed.id, len(lost))
    if game.narrator:
        game.tell(f"{source.printed} deals {amount} damage to {victim}: {len(victim.deck)} left in the deck.")
    if not victim.deck:
        check_deck(game, victim)
    if lost and _LEAVES_DECK in game.watched:
        report_leaving(Context(game, dealer, source), DECK, victim, lost, DISCARD, BY_DAMAGE)
    return lost


def bury(game: Game) -> None:
    """Discard each Creature whose damage has reached its Health."""
    game.health_changed = False
    for side in game.sides:
        for creature in tuple(side.creatures):
            if creature.damage and creature.zone == PLAY:
                health = game.health(creature)
                if health is not None and creature.damage >= health:
                    move(Context(game, side, creature), (creature,), DISCARD, how=BY_DAMAGE)
