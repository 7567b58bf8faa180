"""Who knows where each hidden card is, and dealing again the cards that a player cannot place."""

from collections.abc import Sequence
from itertools import chain

from hpdeck.engine.choices import Choice
from hpdeck.engine.state import Shuffler
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import DECK, HAND, INTO_DECK, OPEN_HAND, OPEN_TOP, PEEK_TOP, UNDER


def learn(side: Side, pieces: Sequence[Piece]) -> None:
    if not side.is_goldfish:
        side.knows = side.knows.union(pieces)


def follow_move(mover: Side, origin: str, pieces: Sequence[Piece], to: str) -> None:
    """Note who can follow one player's cards, which are about to go to a hidden zone."""
    owner = pieces[0].owner
    if origin not in (HAND, DECK, UNDER):
        learn(owner, pieces)
        learn(owner.opponent, pieces)
    elif origin == HAND:
        learn(owner, pieces)
        if mover is owner:
            # The opponent cannot tell whether the cards that went are those that they had seen.
            owner.opponent.knows = owner.opponent.knows.difference(pieces, owner.hand)
    elif to in INTO_DECK and len(pieces) > 1:
        mover.opponent.knows = mover.opponent.knows.difference(pieces)


def forget_twin(piece: Piece) -> None:
    """A card has left its owner's hand. For all that the opponent can tell, it was the copy that they had seen."""
    watcher = piece.owner.opponent
    if piece not in watcher.knows:
        twins = [other for other in piece.owner.hand if other.printed is piece.printed and other in watcher.knows]
        watcher.knows = watcher.knows.difference(twins[:1])


def known_cards(game: Game, side: Side) -> frozenset[Piece]:
    """What the player knows, with what is face up to them for now."""
    known = side.knows
    if game.rules:
        if game.ruled(OPEN_HAND, side.opponent):
            known = known.union(side.opponent.hand)
        for owner in game.sides:
            if game.ruled(OPEN_TOP, owner) or (owner is side and game.ruled(PEEK_TOP, side)):
                known = known.union(owner.deck[-1:])
    return known


def redeal(game: Game, side: Side, shuffler: Shuffler, choice: Choice | None) -> None:
    game.shuffler = shuffler
    known, opponent = known_cards(game, side), side.opponent
    _mix(game, side, [side.deck], known)
    if opponent.is_goldfish:
        return
    hosts = [piece for piece in game.tracked if piece.under]
    unders = [list(host.under) for host in hosts]
    known = known.union(card for under in unders for card in under if not card.face_down or card.owner is side)
    # A player who is searching the opponent's deck can see what is in it.
    searching = choice and any(isinstance(card, Piece) and card in opponent.deck for card in choice.options)
    if searching:
        _mix(game, opponent, [opponent.deck], known)
    _mix(game, opponent, [opponent.hand, *unders] if searching else [opponent.deck, opponent.hand, *unders], known)
    for zone, pile in ((DECK, opponent.deck), (HAND, opponent.hand)):
        for card in pile:
            card.zone = zone
    for host, under in zip(hosts, unders, strict=True):
        host.under = under
        for card in under:
            if card not in known:
                game.track(card)
                card.zone, card.host, card.face_down = UNDER, host, True
    for piece in opponent.play:
        if piece.face_down:
            piece.named = ()


def _mix(game: Game, owner: Side, piles: Sequence[list[Piece]], known: frozenset[Piece]) -> None:
    unknown = set(chain.from_iterable(piles)) - known
    # Taken in the order of the decklist, so that the deal cannot depend on where they were.
    cards = [card for card in owner.cards if card in unknown]
    game.shuffler.shuffle(cards)
    for pile in piles:
        if len(pile) == len(cards) and known.isdisjoint(pile):
            pile[:] = cards[::-1]
        else:
            pile[:] = [cards.pop() if card in unknown else card for card in pile]
