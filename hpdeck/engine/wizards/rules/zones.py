"""Moving cards: drawing, losing cards from the deck, and every other change of zone but entering play."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.record import BY_THE_RULES, Ending
from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.knowledge import follow_move, forget_twin
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import (
    BOTTOM,
    BY_ACTION,
    BY_DRAW_STEP,
    BY_EFFECT,
    CANT_DRAW,
    CANT_DRAW_EXTRA,
    CANT_LEAVE_DECK,
    CANT_LEAVE_DISCARD,
    CANT_LEAVE_PLAY,
    DECK,
    DISCARD,
    DRAWS,
    EMPTIES_DECK,
    HAND,
    INTO_DECK,
    LEAVES,
    PLAY,
    RESOLVING,
    SHUFFLED,
    TOP,
    UNDER,
)

_LOCKS: Final = {PLAY: CANT_LEAVE_PLAY, DISCARD: CANT_LEAVE_DISCARD, DECK: CANT_LEAVE_DECK}
LOCKS: Final = frozenset(_LOCKS.values())
DRAW_BARS: Final = frozenset((CANT_DRAW, CANT_DRAW_EXTRA, CANT_LEAVE_DECK))
_TOLD: Final = {
    HAND: "puts {} into the hand",
    DISCARD: "discards {}",
    TOP: "puts {} on top of the deck",
    BOTTOM: "puts {} on the bottom of the deck",
    SHUFFLED: "shuffles {} into the deck",
}


def can_leave(game: Game, piece: Piece) -> bool:
    if piece is piece.owner.starter:
        return False
    lock = _LOCKS.get(piece.zone)
    return lock is None or lock not in game.rules or not game.ruled(lock, piece.controller, piece)


def can_draw(game: Game, side: Side, how: str = BY_EFFECT) -> bool:
    return DRAW_BARS.isdisjoint(game.rules) or not (
        game.ruled(CANT_DRAW, side)
        or game.ruled(CANT_LEAVE_DECK, side)
        or (how != BY_DRAW_STEP and game.ruled(CANT_DRAW_EXTRA, side))
    )


def check_deck(game: Game, side: Side) -> None:
    if not side.deck:
        if game.narrator:
            game.tell(f"{side}'s deck is empty. {side.opponent} wins.")
        game.end(Ending.WON, side.opponent.seat)


def _last_card_stays(game: Game, side: Side) -> bool:
    event = Event(EMPTIES_DECK, side)
    game.interrupt(event)
    return event.cancelled


def take_from_deck(game: Game, side: Side, count: int, to: str, bottom: bool = False) -> list[Piece]:
    """Move cards off one end of the deck to the hand or discard pile. The caller then checks the deck."""
    deck = side.deck
    if count <= 0 or (CANT_LEAVE_DECK in game.rules and game.ruled(CANT_LEAVE_DECK, side)):
        return []
    guarded = count >= len(deck) and EMPTIES_DECK in game.interrupts
    if guarded:
        count = len(deck) - 1
    if bottom or not count:
        taken = deck[:count]
        del deck[:count]
    else:
        taken = deck[: -count - 1 : -1]
        del deck[-count:]
    pile = side.hand if to == HAND else side.discard
    for piece in taken:
        piece.zone = to
    pile += taken
    if guarded and not _last_card_stays(game, side):
        last = deck.pop()
        last.zone = to
        pile.append(last)
        taken.append(last)
    return taken


def draw(game: Game, side: Side, count: int, how: str = BY_EFFECT, cause: Piece | None = None) -> Sequence[Piece]:
    if count <= 0 or (game.rules and not DRAW_BARS.isdisjoint(game.rules) and not can_draw(game, side, how)):
        return ()
    to = HAND
    event = None
    if DRAWS in game.watched:
        event = Event(DRAWS, side, (), count)
        event.how, event.to = how, HAND
        if DRAWS in game.interrupts:
            game.interrupt(event)
            if event.cancelled:
                return ()
            count, to = event.amount, event.to
    if count == 1 and to == HAND and len(side.deck) > 1 and CANT_LEAVE_DECK not in game.rules:
        top = side.deck.pop()
        top.zone = HAND
        side.hand.append(top)
        drawn = [top]
    else:
        drawn = take_from_deck(game, side, count, to)
    if not side.is_goldfish:
        game.revealed += 1
        side.drawn = [*side.drawn, *drawn]
    if side.seat and game.recorder:
        record_milling(game, side, cause, len(drawn))
    if game.narrator:
        lost = ", straight to the discard pile" if to == DISCARD else ""
        game.tell(
            f"{side} {'uses an Action to draw' if how == BY_ACTION else 'draws'} {game.naming(drawn, side)}{lost}."
        )
    if not side.deck:
        check_deck(game, side)
    if event and drawn:
        event.cards, event.amount = drawn, len(drawn)
        game.emit(event)
    return drawn


def lift(game: Game, piece: Piece) -> bool:
    """Take a card out of its zone's list, unless it is a deck's last card and something saves it."""
    zone, owner = piece.zone, piece.owner
    if zone == HAND:
        owner.hand.remove(piece)
        if owner.opponent.knows:
            forget_twin(piece)
    elif zone == PLAY:
        piece.controller.play.remove(piece)
    elif zone == DISCARD:
        owner.discard.remove(piece)
    elif zone == DECK:
        if not can_leave(game, piece) or (len(owner.deck) == 1 and _last_card_stays(game, owner)):
            return False
        owner.deck.remove(piece)
    elif zone == UNDER and piece.host:
        piece.host.under = [other for other in piece.host.under if other is not piece]
    return True


def report_leaving(
    context: Context, origin: str, side: Side, pieces: Sequence[Piece], to: str, how: str = BY_EFFECT
) -> None:
    if LEAVES[origin] in context.game.watched:
        context.game.emit(_leaving(context, origin, side, pieces, to, how))


def _leaving(context: Context, origin: str, side: Side, pieces: Sequence[Piece], to: str, how: str) -> Event:
    event = Event(LEAVES[origin], side, pieces, len(pieces))
    event.to, event.how, event.actor, event.source = to, how, context.you, context.source
    return event


def move(
    context: Context, pieces: Sequence[Piece], to: str, host: Piece | None = None, how: str = BY_EFFECT
) -> list[Piece]:
    """Move cards at once, and return those that went. In a deck, the first ends nearest the top."""
    game = context.game
    substitutes: list[Piece] = []
    if LEAVES[PLAY] in game.interrupts:
        pieces = [piece for piece in pieces if not _replaced(context, piece, pieces, to, how, substitutes)]
    batches: dict[tuple[str, Side], list[Piece]] = {}
    for piece in pieces:
        if piece.zone == DECK and to in INTO_DECK:
            piece.owner.deck.remove(piece)
        elif not (can_leave(game, piece) and lift(game, piece)):
            continue
        batches.setdefault((piece.zone, piece.controller), []).append(piece)
    moved: list[Piece] = []
    for (origin, side), batch in batches.items():
        if to != DISCARD:
            follow_move(context.you, origin, batch, to)
        _place(game, batch, to, host)
        if origin == DECK and to not in INTO_DECK:
            record_milling(game, side, context.source, len(batch))
        if game.narrator:
            _narrate(context, origin, side, batch, to, host)
        # Reported before anything is detached, so that cards leaving together see each other go.
        report_leaving(context, origin, side, batch, to, how)
        moved += batch
    for (origin, side), batch in batches.items():
        if origin == PLAY:
            _retire(game, batch)
        elif origin == DECK:
            check_deck(game, side)
    return moved + substitutes


def _replaced(
    context: Context, piece: Piece, together: Sequence[Piece], to: str, how: str, substitutes: list[Piece]
) -> bool:
    if piece.zone != PLAY:
        return False
    event = _leaving(context, PLAY, piece.controller, (piece,), to, how)
    event.lost = together
    context.game.interrupt(event)
    if event.cancelled:
        substitutes += event.lost
    return event.cancelled or piece.zone != PLAY


def _place(game: Game, pieces: Sequence[Piece], to: str, host: Piece | None) -> None:
    for piece in reversed(pieces) if to == TOP else pieces:
        owner = piece.owner
        piece.zone = DECK if to in INTO_DECK else to
        if to == DISCARD:
            owner.discard.append(piece)
        elif to == HAND:
            owner.hand.append(piece)
        elif to == BOTTOM:
            owner.deck.insert(0, piece)
        elif host:
            game.track(piece)
            piece.host, piece.face_down = host, False
            host.under = [*host.under, piece]
        else:
            owner.deck.append(piece)
    if to == SHUFFLED:
        for side in game.sides:
            if any(piece.owner is side for piece in pieces):
                game.shuffle(side)


def _retire(game: Game, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        game.detach(piece)
        piece.face, piece.controller = piece.printed, piece.owner
    for lasting in tuple(game.lasting):
        if lasting.bound and lasting.context.source in pieces:
            lasting.end()
    game.apply_silence()


def _narrate(context: Context, origin: str, side: Side, pieces: Sequence[Piece], to: str, host: Piece | None) -> None:
    hidden = origin in (HAND, DECK, UNDER) and to != DISCARD and context.you is side
    names = context.game.naming(pieces, side if hidden else None)
    whose = "the" if context.you is side else f"{side}'s"
    source = {PLAY: " from play", UNDER: " from under a card", RESOLVING: ""}.get(origin, f" from {whose} {origin}")
    cards = (f"{side}'s " if origin == PLAY and context.you is not side else "") + names + source
    done = f"puts {cards} under {host.printed}" if host else _TOLD[to].format(cards)
    context.game.tell(f"{context.you} {done}.")


def record_milling(game: Game, side: Side, cause: Piece | None, count: int) -> None:
    if side.seat and game.recorder:
        game.recorder.milled(cause.printed.id if cause and cause.owner is not side else BY_THE_RULES, count)
