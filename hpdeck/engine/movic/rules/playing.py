"""Playing a card that has been paid for."""

from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.rules.triggers import announce
from hpdeck.engine.movic.rules.zones import settle
from hpdeck.engine.movic.state import Context, Game, Piece, Side
from hpdeck.engine.movic.terms import ANYONE_PLAYS, YOU_PLAY, Kind


def choose_wearer(game: Game, side: Side, item: Face) -> Piece:
    wearer = game.ask(side.seat, Kind.EQUIP, f"Who takes {item.shown_name}?", side.characters(), item)
    if game.narrator:
        game.tell(f"{wearer.title} takes {item.shown_name}.")
    return wearer


def announce_play(game: Game, side: Side, card: Face) -> None:
    if side.discounts:
        side.discounts = tuple([(cards, amount) for cards, amount in side.discounts if not cards.fits(card, side)])
    announce(game, YOU_PLAY, side, card)
    announce(game, ANYONE_PLAYS, side, card)
    announce(game, ANYONE_PLAYS, side.opponent, card)


def use(game: Game, side: Side, card: Face) -> None:
    """Resolve a card. Whatever answers its being played comes before its own effect."""
    announce_play(game, side, card)
    settle(game)
    if card.use:
        card.use.resolve(Context(game, side, card))


def discard_resolved(side: Side) -> None:
    """Discard the card that was resolving, unless its effect moved it."""
    if side.resolving:
        side.discard += (side.resolving,)
        side.resolving = None
