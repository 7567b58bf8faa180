"""How a player's turn ended, for the recorder."""

from hpdeck.engine.movic.state import Side
from hpdeck.engine.observers import Recorder


def record_turn(recorder: Recorder, side: Side) -> None:
    turn, hand = recorder.latest[side.seat], side.hand
    turn.resources += side.mp_total
    turn.in_play = len(side.in_play)
    turn.held = [card.id for card in hand]
    dear = [card for card in hand if side.price(card) > turn.resources]
    if dear:
        turn.unaffordable = [card.id for card in dear]
        icons = [card for card in hand if card.mp]
        # A card cannot be the MP that pays for itself.
        if not icons or (len(icons) == 1 and icons == dear):
            turn.shortage = "amount"
