"""Set-up, and the phases of a turn on either side of its moves."""

from collections.abc import Sequence
from typing import Final

from hpdeck.cards.games import MOVIC
from hpdeck.engine.choices import MULLIGAN
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.rules import zones
from hpdeck.engine.movic.rules.statistics import record_turn
from hpdeck.engine.movic.rules.triggers import announce
from hpdeck.engine.movic.state import Game, Side, without
from hpdeck.engine.movic.terms import TURN_END, TURN_START
from hpdeck.engine.record import Ending
from hpdeck.wording import grouped, listed

STARTING_LIFE: Final = MOVIC.set_aside
HAND_LIMIT: Final = 7
_OVER_THE_LIMIT: Final = f"Your turn ends, so discard down to {HAND_LIMIT} cards"


def set_up(game: Game, mulligan: bool, hand: Sequence[Face]) -> None:
    """Deal both hands, of which seat 0's first includes `hand`, and then Life."""
    first = game.active
    second = first.opponent
    if game.narrator:
        game.say("Set-up")
        game.tell(f"{first.name} ({first.partner.title}) goes first.")
        game.tell(f"{second.name} ({second.partner.title}) goes second, with the MP card.")
    _deal(game, game.sides[0], False, hand)
    _deal(game, game.sides[1], False)
    for side in (first, second):
        if mulligan and game.confirm(side.seat, MULLIGAN, "Shuffle this hand back and draw 7 new cards?"):
            if game.narrator:
                game.tell(f"{side.name} takes a mulligan.")
            side.deck, side.hand = side.deck + side.hand, ()
            _deal(game, side, True)
    for side in game.sides:
        side.life = zones.take_from_deck(side, min(STARTING_LIFE, len(side.deck)))
    second.token = 1


def _deal(game: Game, side: Side, mulligan: bool, wanted: Sequence[Face] = ()) -> None:
    # The wanted cards are left out of the shuffle, so that their other copies are as likely to be anywhere.
    for card in wanted:
        side.deck = without(side.deck, card)
    zones.shuffle(game, side)
    if wanted:
        side.deck += tuple(wanted)[::-1]
        side.deck_known_to += (1 << side.seat,) * len(wanted)
    zones.draw(game, side, min(MOVIC.opening_hand, len(side.deck)))
    if game.recorder:
        game.recorder.dealt(side.seat, [card.id for card in side.hand], mulligan)


def play_to_next_move(game: Game, side: Side) -> None:
    """Begin that side's turn, and play on to a main phase that has a player."""
    while True:
        if not side.seat and game.turn // 2 >= game.max_turns:
            game.say(f"The game is stopped after turn {game.max_turns}.")
            game.end(Ending.TURN_LIMIT)
        begin_turn(game, side)
        standby_phase(game, side)
        if not side.is_goldfish:
            return
        end_phase(game, side)
        side = side.opponent


def begin_turn(game: Game, side: Side) -> None:
    game.active, game.steps, game.used_this_turn = side, 0, ()
    game.turn += 1
    if game.recorder and not side.is_goldfish:
        game.recorder.began_turn(side.seat)
        game.recorder.latest[side.seat].resources = side.token
    if game.narrator:
        game.say(f"Turn {(game.turn + 1) // 2}: {side.name}")


def standby_phase(game: Game, side: Side) -> None:
    announce(game, TURN_START, side)
    if side.delayed:
        game.pending += side.delayed
        side.delayed = ()
    zones.settle(game)
    if not zones.draw(game, side):
        game.tell(f"{side.name} has no card to draw. {side.opponent.name} wins.")
        game.end(Ending.WON, side.opponent.seat)
    if game.turn == 1:
        zones.discard_from_hand(game, side, side.hand, prompt="You go first, so discard a card")
    if side.is_goldfish:
        return
    side.partner.rested = False
    for piece in side.pieces():
        piece.rested = False
    side.ready_mp = tuple([card.mp for card in side.mp_field if card.mp])
    if game.narrator and game.viewer is None:
        game.tell(f"Hand: {'; '.join(grouped(sorted(side.hand, key=lambda card: card.cost)))}.")
    zones.offer_mp(game, side, [card for card in side.hand if card.mp])


def end_phase(game: Game, side: Side) -> None:
    game.in_end_phase = True
    announce(game, TURN_END, side)
    zones.settle(game)
    # The end of one change can Down a Character, whose trigger may make another for this turn.
    while game.modifiers and game.expire(game.turn):
        zones.settle(game)
    side.discounts = side.opponent.discounts = ()
    while len(side.hand) > HAND_LIMIT:
        zones.discard_from_hand(game, side, side.hand, prompt=_OVER_THE_LIMIT)
    game.in_end_phase = False
    if not side.is_goldfish:
        if game.recorder:
            record_turn(game.recorder, side)
        if game.narrator and game.viewer is None:
            game.tell(_standing(side))


def _standing(side: Side) -> str:
    fields = [
        f"{name}: {listed(piece.shown for piece in pieces)}. "
        for name, pieces in (("Main", side.main), ("Support", side.support))
        if pieces
    ]
    life = f"{len(side.life)} to {len(side.opponent.life)}"
    return f"End of turn. {''.join(fields)}{side.mp} of {side.mp_total} MP unspent. Life {life}."
