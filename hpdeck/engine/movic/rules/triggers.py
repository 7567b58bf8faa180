"""Firing triggers. They wait in `game.pending` until `zones.settle` resolves them."""

from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.state import Game, Pending, Piece, Side, without
from hpdeck.engine.movic.terms import Event, Kind


def fire(game: Game, event: Event, piece: Piece, subject: Face | None = None) -> None:
    """Fire the piece's triggers for an event, which may be about another card."""
    if event not in piece.card.triggers or not piece.in_force:
        return
    side = piece.side
    for trigger in piece.card.triggers[event]:
        if subject and not trigger.about.fits(subject, side):
            continue
        if trigger.condition and not trigger.condition.holds(side, piece):
            continue
        if trigger.once_per_turn:
            if (piece, trigger) in game.used_this_turn:
                continue
            game.used_this_turn += ((piece, trigger),)
        game.pending += (Pending(piece, trigger),)


def announce(game: Game, event: Event, side: Side, subject: Face | None = None) -> None:
    """Fire every trigger that a side has for an event."""
    for piece in side.watchers:
        if event in piece.card.triggers:
            fire(game, event, piece, subject)


def take_next(game: Game) -> Pending:
    """Take a waiting trigger to resolve. The turn player's go first, and the turn player orders them all."""
    distinct = pending = game.pending
    if len(pending) > 1:
        waiting = [entry for entry in pending if entry.piece.side is game.active] or pending
        distinct = tuple({entry.trigger: entry for entry in reversed(waiting)}.values())[::-1]
    entry = game.ask(game.active.seat, Kind.ORDER, "Which trigger resolves next?", distinct)
    game.pending = without(pending, entry)
    return entry
