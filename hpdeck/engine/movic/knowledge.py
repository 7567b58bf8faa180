"""Who knows each hidden card, and dealing again those that a seat does not know."""

from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.state import Game, Side, Tucked
from hpdeck.engine.state import Shuffler


def show_top(game: Game, side: Side, count: int, seats: int) -> tuple[Face, ...]:
    """Show the top cards of a deck to those seats, besides any that know them already. Topmost first."""
    known_to = side.deck_known_to
    side.deck_known_to = known_to[:-count] + tuple([seats | others for others in known_to[-count:]])
    game.revealed += not side.is_goldfish
    return side.deck[: -count - 1 : -1]


def known_top(side: Side, seat: int) -> Face | None:
    """The top card of a deck, if that seat knows it."""
    return side.deck[-1] if side.deck and side.deck_known_to[-1] >> seat & 1 else None


def _number(card: Face) -> str:
    return card.id


def redeal(side: Side, seat: int, shuffler: Shuffler) -> None:
    """Shuffle together those of a side's cards that the seat cannot place, and deal them back to the same places."""
    bit = 1 << seat
    known_to = side.deck_known_to
    unknown = [card for card, seats in zip(side.deck, known_to, strict=True) if not seats & bit]
    unknown += side.life
    unknown += [tucked.card for tucked in side.tucked if not tucked.known_to & bit]
    if side.seat != seat:
        unknown += side.hand
        for card in side.shown:
            unknown.remove(card)
    # Sorted first, so that the new deal says nothing of the true one.
    unknown.sort(key=_number)
    shuffler.shuffle(unknown)
    deal = unknown.pop
    if side.seat != seat:
        side.hand = side.shown + tuple([deal() for _ in range(len(side.hand) - len(side.shown))])
    side.life = tuple([deal() for _ in side.life])
    if side.tucked:
        side.tucked = tuple(
            [one if one.known_to & bit else Tucked(one.under, deal(), one.known_to) for one in side.tucked]
        )
    if len(unknown) == len(known_to):
        side.deck = tuple(unknown)
    else:
        side.deck = tuple([card if seats & bit else deal() for card, seats in zip(side.deck, known_to, strict=True)])
