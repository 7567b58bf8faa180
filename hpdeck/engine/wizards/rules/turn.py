"""The order of a game and of a turn."""

from collections.abc import Sequence
from typing import Final

from hpdeck.cards.games import WIZARDS
from hpdeck.engine.choices import DONE, MULLIGAN
from hpdeck.engine.wizards.hooks import Event
from hpdeck.engine.wizards.rules.damage import deal
from hpdeck.engine.wizards.rules.moves import TurnMove, UseAbility, can_use, expire, make, settle
from hpdeck.engine.wizards.rules.playing import gain_actions
from hpdeck.engine.wizards.rules.statistics import record_turn
from hpdeck.engine.wizards.rules.zones import draw, record_milling, take_from_deck
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import (
    ACTIONS_PER_TURN,
    BY_DRAW_STEP,
    DECK,
    DISCARD,
    EXTRA_ACTIONS,
    GAME_STARTS,
    HAND,
    PLAY,
    SILENCE,
    SOLVE,
    TOTAL,
    TURN_BEGINS,
    TURN_ENDS,
)

_PILES: Final = frozenset((DECK, HAND, DISCARD))


def begin(game: Game, first: Side, mulligan: bool, hand: Sequence[str] = ()) -> None:
    """Deal the opening hands, seat 0's first to include `hand`. Starters are in play and decks shuffled."""
    for side in (first, first.opponent):
        game.active = side
        reach(game, GAME_STARTS, side)
    if hand:
        _stack(game.sides[0].deck, hand)
    for side in (first, first.opponent):
        _deal_hand(game, side, False)
    for side in (first, first.opponent):
        if mulligan and game.confirm(side.seat, MULLIGAN, "Shuffle back and draw a new hand?"):
            for piece in side.hand:
                piece.zone = DECK
            side.deck += side.hand
            side.hand.clear()
            game.shuffle(side)
            game.tell(f"{side} takes a mulligan.")
            _deal_hand(game, side, True)
    record_milling(game, game.sides[1], None, WIZARDS.opening_hand)


def _stack(deck: list[Piece], ids: Sequence[str]) -> None:
    """Bring a copy of each card to the top. Wherever it lies, so that the rest stay evenly spread."""
    wanted: list[Piece] = []
    for card in ids:
        copies = [piece for piece in deck[::-1] if piece.face.id == card]
        if copies:
            wanted.append(min(copies, key=copies[0].owner.cards.index))
            deck.remove(wanted[-1])
    deck += wanted


def _deal_hand(game: Game, side: Side, mulligan: bool) -> None:
    hand = take_from_deck(game, side, WIZARDS.opening_hand, HAND)
    game.revealed += 1
    if game.recorder:
        game.recorder.dealt(side.seat, [piece.face.id for piece in side.hand], mulligan)
    if game.narrator:
        game.tell(f"{side}'s hand: {game.naming(hand, side)}.")


def begin_turn(game: Game, side: Side) -> None:
    """Everything up to the player's Actions."""
    game.turn += 1
    side.turns += 1
    game.active, game.steps = side, 0
    game.last_turn, game.this_turn = game.this_turn, []
    side.actions, side.actions_used = ACTIONS_PER_TURN, 0
    if not side.is_goldfish:
        side.drawn = ()
        _untrack(game)
        if game.recorder:
            game.recorder.began_turn(side.seat)
    if game.narrator:
        game.say(f"Turn {side.turns}: {side} (deck {len(side.deck)}, Power {game.power(side)[TOTAL]})")
    if game.lasting:
        for lasting in tuple(game.lasting):
            if lasting.first == game.turn:
                lasting.start()
    if game.silenced or SILENCE in game.rules:
        game.apply_silence()
    if EXTRA_ACTIONS in game.rules:
        _count_actions(game, side)
    if TURN_BEGINS in game.triggers:
        reach(game, TURN_BEGINS, side)
    draw(game, side, 1, BY_DRAW_STEP)
    if game.pending:
        settle(game)
    if side.creatures:
        _attack(game, side)


def end_turn(game: Game, side: Side) -> None:
    if TURN_ENDS in game.triggers:
        reach(game, TURN_ENDS, side)
    if game.recorder and not side.is_goldfish:
        record_turn(game, side, game.recorder.latest[side.seat])
    side.actions = 0
    if game.lasting:
        expire(game, game.turn)
        settle(game)


def reach(game: Game, moment: str, side: Side) -> None:
    if moment in game.triggers:
        game.emit(Event(moment, side))
        if game.pending or game.lasting or game.health_changed:
            settle(game)


def _count_actions(game: Game, side: Side) -> None:
    """Actions are fixed first thing, so removing the card that changed them does not change them back."""
    for hook in game.in_force(EXTRA_ACTIONS, side):
        change = hook.ability.value(hook.context)
        if change < 0:
            side.actions += change
        else:
            gain_actions(hook.context, change)
    if side.actions < 1:
        side.actions = 1


def _attack(game: Game, side: Side) -> None:
    # By a ruling, an Adventure can be solved before Creatures deal their damage.
    if side in game.activated and not side.is_goldfish:
        solutions = [UseAbility(hook) for hook in game.activated[side] if hook.ability.early and can_use(hook, side)]
        if solutions:
            prompt = "Solve the Adventure before your Creatures deal damage?"
            options: list[TurnMove] = [*solutions, DONE]
            if (move := game.ask(side.seat, SOLVE, prompt, options)) is not DONE:
                make(game, side, move)
    # Creatures that arrived earlier in this turn wait for the next one.
    for creature in tuple(side.creatures):
        if creature.zone == PLAY and creature.controller is side and creature.arrived != game.turn:
            deal(game, side, creature, side.opponent, game.strength(creature))
            if game.pending:
                settle(game)


def _untrack(game: Game) -> None:
    """Clear the cards that have gone back to a pile, so that snapshots stay small."""
    if len(game.tracked) == len(game.sides[0].play) + len(game.sides[1].play):
        return
    sources = [lasting.context.source for lasting in game.lasting] if game.lasting else ()
    kept = []
    for piece in game.tracked:
        if piece.zone not in _PILES or piece.printed.roaming or piece in sources:
            kept.append(piece)
        else:
            piece.clear()
    game.tracked = tuple(kept)
