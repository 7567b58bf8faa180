"""Whether a card can be played, and playing it. By the rulings, putting a card into play is playing it too."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.nodes import Effect
from hpdeck.engine.wizards.rules.zones import can_leave, check_deck, lift, move, record_milling, report_leaving
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import (
    ACTION_COST,
    ANY_POWER,
    BY_ACTION,
    CANT_GAIN_ACTIONS,
    CANT_PLAY,
    CANT_PLAY_BY_ACTION,
    DECK,
    DISCARD,
    EFFECT_BARS,
    EXTRA_COST,
    GAINS_ACTIONS,
    HAND,
    NO_EXTRA_COSTS,
    PLAY,
    PLAYS,
    POWER_COST,
    REPLACES_ADVENTURES,
    RESOLVING,
    SILENCE,
    TOTAL,
    UNDER,
    UNSTOPPABLE,
    USES_ACTIONS,
)
from hpdeck.wording import counted

_DEEPEST_CHECK: Final = 2
_PLAY_BARS: Final[frozenset[object]] = frozenset((CANT_PLAY, CANT_PLAY_BY_ACTION, EXTRA_COST))


def actions_needed(game: Game, side: Side, piece: Piece) -> int:
    face = piece.face
    if face.free_if and face.free_if.holds(Context(game, side, piece)):
        return 0
    actions = face.actions + game.change(ACTION_COST, side, piece)
    return actions if actions > 1 else 1


def power_short(game: Game, side: Side, piece: Piece, power: Sequence[int]) -> int:
    """How much Power is missing, before the card's own discount. Nothing or less means enough."""
    cost = piece.face.cost
    return 0 if cost is None else cost + game.change(POWER_COST, side, piece) - power[TOTAL]


def has_lesson_type(game: Game, side: Side, piece: Piece, power: Sequence[int]) -> bool:
    face = piece.face
    return face.lesson is None or power[face.lesson] > 0 or face.any_power or game.ruled(ANY_POWER, side, piece)


def repriced(game: Game) -> bool:
    """Whether anything in force changes the Power that cards need."""
    return POWER_COST in game.rules or ANY_POWER in game.rules


def affordable(game: Game, side: Side, piece: Piece, power: Sequence[int], discount: int = 0) -> bool:
    if not has_lesson_type(game, side, piece, power):
        return False
    short = power_short(game, side, piece, power) - discount
    own = piece.face.discount
    return short <= 0 or (own is not None and short <= own.most(Context(game, side, piece, arriving=True)))


def forbidden(game: Game, side: Side, piece: Piece, by_action: bool) -> bool:
    if game.ruled(CANT_PLAY, side, piece) or (by_action and game.ruled(CANT_PLAY_BY_ACTION, side, piece)):
        return not game.ruled(UNSTOPPABLE, side, piece)
    return False


def _in_play(sides: Sequence[Side], card_type: str) -> list[Piece]:
    return [piece for side in sides for piece in side.play if card_type in piece.face.traits]


def restricted(game: Game, side: Side) -> bool:
    """Whether some law may keep the player from playing even a simple card."""
    for law, hooks in game.rules.items():
        if law in EFFECT_BARS:
            return True
        if law in _PLAY_BARS:
            for hook in hooks:
                if hook.context.you is side:
                    return True
    return False


def can_enter(game: Game, side: Side, piece: Piece, by_action: bool = False) -> bool:
    """Everything that playing a card depends on, but for Power and Actions."""
    if not (game.rules and restricted(game, side)):
        return has_room(game, side, piece, by_action) and (piece.face.certain or text_allows(game, side, piece))
    if forbidden(game, side, piece, by_action) or not can_leave(game, piece):
        return False
    if by_action and EXTRA_COST in game.rules and not _can_pay_imposed_costs(game, side, piece):
        return False
    return has_room(game, side, piece, by_action) and text_allows(game, side, piece)


def has_room(game: Game, side: Side, piece: Piece, by_action: bool) -> bool:
    """Whether no card in play shuts it out: the same person, a Match, or its player's Adventure."""
    face = piece.face
    for person in face.persons:
        if person in game.persons:
            return False
    if not face.is_contest:
        return bool(face.types)
    if "Match" in face.traits:
        return not _in_play(game.sides, "Match")
    for other in side.play:
        if other.face.is_contest and "Adventure" in other.face.traits:
            return by_action and game.ruled(REPLACES_ADVENTURES, side)
    return True


def text_allows(game: Game, side: Side, piece: Piece) -> bool:
    """Whether its requirement holds, and its extra cost and its effect are possible."""
    face, context = piece.face, Context(game, side, piece, True)
    if face.requirement and not face.requirement.holds(context):
        return False
    if face.extra_cost and not (face.extra_cost.possible(context) or game.ruled(NO_EXTRA_COSTS, side)):
        return False
    return face.effect is None or face.effect.possible(context)


def enterable(game: Game, pieces: Sequence[Piece], by_action: bool) -> list[Piece]:
    """Those of some cards that their owners could play, but for Power and Actions."""
    # Cards that play other cards could otherwise ask about each other for ever.
    if game.checking > _DEEPEST_CHECK:
        return []
    game.checking += 1
    free = not (restricted(game, game.sides[0]) or restricted(game, game.sides[1]))
    pieces = [
        piece
        for piece in pieces
        if piece.zone != PLAY and ((free and piece.face.simple) or can_enter(game, piece.owner, piece, by_action))
    ]
    game.checking -= 1
    return pieces


def _imposed_costs(game: Game, side: Side, piece: Piece) -> list[Effect]:
    return [cost for hook in game.in_force(EXTRA_COST, side, piece) if (cost := hook.ability.extra_cost)]


def _can_pay_imposed_costs(game: Game, side: Side, piece: Piece) -> bool:
    context = Context(game, side, piece, arriving=True)
    costs = _imposed_costs(game, side, piece)
    if not costs or game.ruled(NO_EXTRA_COSTS, side):
        return True
    cards = sum(cost.cards_from_hand(context) for cost in (*costs, piece.face.extra_cost) if cost)
    return cards <= len(side.hand) - (piece.zone == HAND) and all(cost.possible(context) for cost in costs)


def spend_actions(game: Game, side: Side, count: int) -> None:
    side.actions -= count
    side.actions_used += count
    if count and USES_ACTIONS in game.watched:
        game.emit(Event(USES_ACTIONS, side, (), count))


def gain_actions(context: Context, count: int) -> bool:
    """Actions gained outside a player's own turn are lost at once."""
    game, side = context.game, context.you
    if count <= 0 or side is not game.active or game.ruled(CANT_GAIN_ACTIONS, side, context.source):
        return False
    if GAINS_ACTIONS in game.interrupts:
        event = Event(GAINS_ACTIONS, side, (), count)
        game.interrupt(event)
        if event.cancelled:
            return False
    side.actions += count
    if game.narrator:
        game.tell(f"{side} gains {counted(count, 'Action')} from {context.source.printed}.")
    return True


def play(game: Game, side: Side, pieces: Sequence[Piece], actions: int = 0, discount: int | None = 0) -> list[Piece]:
    """Play cards for Actions already spent, and return those that were played. With no `discount`, Power is ignored."""
    event = None
    if PLAYS in game.watched:
        event = Event(PLAYS, side, pieces)
        event.origin = pieces[0].zone
        if actions:
            event.how, event.actions = BY_ACTION, actions
        if PLAYS in game.interrupts:
            game.interrupt(event)
            pieces = event.cards
    contexts, played = [], []
    for piece in pieces:
        if context := _announce(game, side, piece, actions, discount):
            contexts.append(context)
            played.append(piece)
    # Reported before the cards arrive, so that none sets off its own abilities.
    if event and played:
        event.cards, event.amount = played, len(played)
        game.emit(event)
    for context in contexts:
        _resolve(context)
    return played


def _announce(game: Game, side: Side, piece: Piece, actions: int, discount: int | None) -> Context | None:
    face, origin = piece.face, piece.zone
    imposed = _imposed_costs(game, side, piece) if actions and EXTRA_COST in game.rules else ()
    if not lift(game, piece):
        return None
    game.track(piece)
    piece.zone, piece.controller = RESOLVING, side
    side.played += (face,)
    context = Context(game, side, piece)
    if game.narrator:
        name = "a card face down" if face.secret and not game.shows(side.seat) else face.name
        place = f" from under {piece.host.printed}" if origin == UNDER and piece.host else f" from the {origin}"
        game.tell(f"{side} plays {name}{'' if origin == HAND else place}.")
    if game.recorder and piece.owner is side:
        turn = game.recorder.latest[side.seat]
        turn.played.append(face.id)
        if face.cost and face.cost > turn.spent:
            turn.spent = face.cost
    if origin != HAND:
        report_leaving(context, origin, piece.owner, (piece,), PLAY)
        if origin == DECK:
            record_milling(game, piece.owner, None, 1)
            check_deck(game, piece.owner)
    if face.extra_cost or face.discount or imposed:
        _pay(context, imposed, discount)
    return context


def _pay(context: Context, imposed: Sequence[Effect], discount: int | None) -> None:
    game, side, piece = context.game, context.you, context.source
    face = piece.face
    costs = [face.extra_cost, *imposed] if face.extra_cost else [*imposed]
    binding = None
    if face.discount:
        needed = 0 if discount is None else power_short(game, side, piece, game.power(side)) - discount
        # What buys a discount that the card needs is no extra cost, and cannot be ignored.
        price = face.discount.cost(needed)
        costs += filter(None, [price])
        binding = price if needed > 0 else None
    for cost in costs:
        if cost is binding or not game.ruled(NO_EXTRA_COSTS, side) or (cost.possible(context) and cost.offer(context)):
            cost.run(context)


def _resolve(context: Context) -> None:
    piece = context.source
    face = piece.face
    if not face.is_spell:
        enter(context)
    # A card that arrives silenced has no ability to use.
    if face.effect and piece.face is face:
        face.effect.run(context)
    if piece.zone == RESOLVING:
        piece.zone, piece.controller = DISCARD, piece.owner
        piece.owner.discard.append(piece)


def enter(context: Context) -> None:
    """Put the source, a tracked card, into play afresh, in place of any Location or Adventure that it replaces."""
    game, side, piece = context.game, context.you, context.source
    face = piece.face
    if not face.is_lesson:
        if "Location" in face.traits:
            move(context, _in_play(game.sides, "Location"), DISCARD)
        elif "Adventure" in face.traits:
            move(context, _in_play((side,), "Adventure"), DISCARD)
    piece.clear()
    piece.zone, piece.controller, piece.arrived = PLAY, side, game.turn
    piece.entry = game.entries = game.entries + 1
    side.play.append(piece)
    game.attach(piece)
    if game.silenced or SILENCE in game.rules:
        game.apply_silence()
