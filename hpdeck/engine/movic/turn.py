"""Set-up, the phases of a turn, and a whole game."""

from contextlib import suppress

from hpdeck.cards.games import MOVIC
from hpdeck.engine.choices import DONE
from hpdeck.engine.flow import GameOver
from hpdeck.engine.movic.actions import legal_actions
from hpdeck.engine.movic.board import Side
from hpdeck.engine.movic.duel import legal_attacks
from hpdeck.engine.movic.game import Game, Pending
from hpdeck.engine.movic.terms import MAIN_PHASE, TURN_END, TURN_START, Kind
from hpdeck.engine.record import Ending, GameRecord, TurnRecord
from hpdeck.wording import grouped, listed

STARTING_LIFE = MOVIC.set_aside
HAND_LIMIT = 7
_OVER_THE_LIMIT = f"Your turn ends, so discard down to {HAND_LIMIT} cards"


def play_game(game: Game, max_turns: int, mulligan: bool = True) -> GameRecord:
    board = game.board
    with suppress(GameOver):
        set_up(game, mulligan)
        while board.active.seat or len(game.record.turns) < max_turns:
            take_turn(game)
        game.say(f"The game is stopped after turn {max_turns}.")
    return game.record


def set_up(game: Game, mulligan: bool = True) -> None:
    first = game.board.active
    if game.narrator:
        game.say("Set-up")
        game.tell(f"{first.name} ({first.partner.title}) goes first.")
        game.tell(f"{first.foe.name} ({first.foe.partner.title}) goes second, with the MP card.")
    for side in game.board.sides:
        _deal(game, side)
    for side in (first, first.foe):
        if mulligan and game.confirm(side.seat, Kind.MULLIGAN, "Shuffle this hand back and draw 7 new cards?"):
            if game.narrator:
                game.tell(f"{side.name} takes a mulligan.")
            game.record.mulligan |= side.seat == 0
            _deal(game, side)
    for side in game.board.sides:
        piles = game.piles[side.seat]
        piles.life = game.take_from_deck(side, min(STARTING_LIFE, len(piles.deck)))
    first.foe.token = 1
    game.record.opening_hand = [card.id for card in game.piles[0].hand]


def _deal(game: Game, side: Side) -> None:
    piles = game.piles[side.seat]
    piles.deck += piles.hand
    piles.hand.clear()
    if not side.is_goldfish:
        game.random.shuffle(piles.deck)
    game.draw(side, min(MOVIC.opening_hand, len(piles.deck)))


def take_turn(game: Game) -> None:
    side = game.board.active
    start_turn(game, side)
    try:
        standby_phase(game, side)
        if not side.is_goldfish:
            main_phase(game, side)
        end_phase(game, side)
    finally:
        if side.seat == 0:
            _record_turn(game, side)
    game.board.active = side.foe


def start_turn(game: Game, side: Side) -> None:
    game.board.turn += 1
    game.steps = 0
    game.tally = TurnRecord()
    game.tally.resources = side.token
    if game.narrator:
        game.say(f"Turn {(game.board.turn + 1) // 2}: {side.name}")


def standby_phase(game: Game, side: Side) -> None:
    game.announce(TURN_START, side)
    if side.delayed:
        game.pending += [Pending(*entry) for entry in side.delayed]
        side.delayed = []
    game.settle()
    if not game.draw(side):
        game.tell(f"{side.name} has no card to draw. {side.foe.name} wins.")
        game.end(Ending.WON, side.foe.seat)
    if game.board.turn == 1:
        game.discard_from_hand(side, prompt="You go first, so discard a card")
    if side.is_goldfish:
        return
    side.partner.rested = False
    for piece in side.pieces():
        piece.rested = False
    side.ready_mp = [card.mp for card in side.mp_field if card.mp]
    hand = game.piles[side.seat].hand
    if game.narrator and game.viewer is None:
        game.tell(f"Hand: {'; '.join(grouped(sorted(hand, key=lambda card: card.cost)))}.")
    game.offer_mp(side, [card for card in hand if card.mp])


def main_phase(game: Game, side: Side) -> None:
    while True:
        options = [*legal_actions(game, side, MAIN_PHASE), *legal_attacks(side), DONE]
        action = game.ask(side.seat, Kind.MAIN, "Main phase (Done ends your turn)", options)
        if action is DONE:
            return
        action.take(game, side)


def end_phase(game: Game, side: Side) -> None:
    board = game.board
    board.ending = True
    game.announce(TURN_END, side)
    game.settle()
    # The end of one change can Down a Character, whose trigger may make another for this turn.
    while board.expire(board.turn):
        game.settle()
    side.discounts, side.foe.discounts = [], []
    hand = game.piles[side.seat].hand
    while len(hand) > HAND_LIMIT:
        game.discard_from_hand(side, prompt=_OVER_THE_LIMIT)
    board.ending = False
    if game.narrator and not side.is_goldfish:
        game.tell(_standing(game, side))


def _standing(game: Game, side: Side) -> str:
    fields = [
        f"{name}: {listed(piece.shown for piece in pieces)}. "
        for name, pieces in (("Main", side.main), ("Support", side.support))
        if pieces
    ]
    life = f"{len(game.piles[side.seat].life)} to {len(game.piles[side.foe.seat].life)}"
    return f"End of turn. {''.join(fields)}{side.mp} of {side.mp_total} MP unspent. Life {life}."


def _record_turn(game: Game, side: Side) -> None:
    tally, hand = game.tally, game.piles[0].hand
    tally.resources += side.mp_total
    tally.in_play = len(side.pieces())
    tally.held = [card.id for card in hand]
    dear = [card for card in hand if side.price(card) > tally.resources]
    tally.unaffordable = [card.id for card in dear]
    icons = [card for card in hand if card.mp]
    # A card cannot be the MP that pays for itself.
    if dear and (not icons or (len(icons) == 1 and icons == dear)):
        tally.shortage = "amount"
    game.record.turns.append(tally)
