"""Moving cards between zones: the verbs that rules and effects are made of."""

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.rules.triggers import announce, fire, take_next
from hpdeck.engine.movic.state import EVERYBODY, NOBODY, Context, Game, Piece, Side, without
from hpdeck.engine.movic.terms import (
    ALLY_DOWNED,
    DOWNED,
    ENTER,
    ENTERS_RESTED,
    ENTERS_WHEN_FETCHED,
    EQUIPPED,
    MAIN,
    SLOTS,
    SUPPORT,
    Kind,
    Zone,
)
from hpdeck.wording import counted, listed

TO_SUPPORT: Final = Option("Move it to Support, rested")
TO_DISCARD: Final = Option("Discard it")


def naming(game: Game, side: Side, cards: Sequence[Face]) -> str:
    """A side's hidden cards by name, or by number if the audience may not see them."""
    named = game.shows(side.seat) and not side.is_goldfish
    return listed(map(str, cards)) if named else counted(len(cards), "card")


def pick(
    game: Game, side: Side, kind: str, prompt: str, cards: Sequence[Face], source: object = None, optional: bool = False
) -> Face | None:
    """Have a player pick a card, copies counting as one option. None if they decline, or there is none."""
    if not cards:
        return None
    options: list[object] = list(dict.fromkeys(cards))
    if optional:
        options.append(DONE)
    picked = game.ask(side.seat, kind, prompt, options, source) if len(options) > 1 else options[0]
    return picked if isinstance(picked, Face) else None


# Deck and hand


def shuffle(game: Game, side: Side) -> None:
    cards = list(side.deck)
    if not side.is_goldfish:
        game.shuffler.shuffle(cards)
    side.deck, side.deck_known_to = tuple(cards), (NOBODY,) * len(cards)


def take_from_deck(side: Side, count: int) -> tuple[Face, ...]:
    """Remove the top cards, of which there must be enough. Topmost first."""
    deck = side.deck
    left = len(deck) - count
    side.deck, side.deck_known_to = deck[:left], side.deck_known_to[:left]
    return deck[left:][::-1]


def put_on_bottom(side: Side, card: Face, known_to: int) -> None:
    side.deck, side.deck_known_to = (card, *side.deck), (known_to, *side.deck_known_to)


def draw(game: Game, side: Side, count: int = 1, source: Face | None = None) -> bool:
    """Draw all those cards or, if the deck is too small, none."""
    if not 0 < count <= len(side.deck):
        return False
    known_to = side.deck_known_to[-count:]
    cards = take_from_deck(side, count)
    if any(known_to):
        opponent = 1 << side.opponent.seat
        side.shown += tuple([card for card, seats in zip(cards, known_to[::-1], strict=True) if seats & opponent])
    side.hand += cards
    game.revealed += not side.is_goldfish
    if game.narrator:
        game.tell(f"{side.name} draws {naming(game, side, cards)}.")
    if source:
        offer_entry(game, side, cards, source)
    return True


def offer_entry(game: Game, side: Side, cards: Sequence[Face], source: Face) -> None:
    """Let those of the cards just fetched from the deck enter play that may do so after Magic."""
    if source.is_magic:
        for card in cards:
            if ENTERS_WHEN_FETCHED in card.keywords:
                deploy(game, side, [card], source, optional=True)


def to_hand(side: Side, card: Face, known_to: int = EVERYBODY) -> None:
    side.hand += (card,)
    if known_to >> side.opponent.seat & 1:
        side.shown += (card,)


def take_from_hand(side: Side, card: Face) -> None:
    """Remove a card, face up."""
    side.hand = without(side.hand, card)
    if card in side.shown:
        side.shown = without(side.shown, card)


def discard_from_hand(
    game: Game, side: Side, among: Sequence[Face], source: object = None, prompt: str = "Discard a card"
) -> None:
    if card := pick(game, side, Kind.DISCARD, prompt, among, source):
        take_from_hand(side, card)
        side.discard += (card,)
        if game.narrator:
            game.tell(f"{side.name} discards {card}.")


def deploy(game: Game, side: Side, among: Sequence[Face], source: Face, optional: bool) -> Piece | None:
    """Have a player put a hand card into Main. This is not playing it, so a second copy may enter."""
    fighters = [card for card in among if card.fights]
    card = pick(game, side, Kind.DEPLOY, "Put a card into Main", fighters, source, optional)
    if card is None:
        return None
    make_room(game, side, MAIN)
    take_from_hand(side, card)
    if game.narrator:
        game.tell(f"{side.name} puts {card} into Main.")
    return enter(game, side, card, MAIN)


# MP


def offer_mp(game: Game, side: Side, among: Sequence[Face], source: object = None) -> None:
    """Let a player move one of these hand cards to the MP Field."""
    if card := pick(game, side, Kind.MP, "Put a card into the MP Field", among, source, optional=True):
        take_from_hand(side, card)
        add_mp(game, side, card)


def add_mp(game: Game, side: Side, card: Face) -> None:
    side.mp_field += (card,)
    if card.mp:
        side.mp_total += card.mp
        side.ready_mp += (card.mp,)
    if game.narrator:
        game.tell(f"{side.name} puts {card} into the MP Field, which makes {side.mp_total} MP.")


def pay(game: Game, side: Side, amount: int) -> None:
    """Rest MP Field cards, wasting as little as may be. The MP card pays only what they cannot."""
    if game.recorder and side is game.active:
        game.recorder.latest[side.seat].spent += amount
    ready = side.ready_mp
    funds = sum(ready)
    if amount > funds:
        amount -= side.token
        side.token = 0
    if funds == len(ready):
        side.ready_mp = ready[amount:]
        return
    while amount > 0:
        icon = max([fitting for fitting in ready if fitting <= amount] or [min(ready)])
        ready = without(ready, icon)
        amount -= icon
    side.ready_mp = ready


# The fields


def make_room(game: Game, side: Side, zone: Zone) -> None:
    field = side.field(zone)
    if zone is not EQUIPPED and len(field) >= SLOTS[zone]:
        piece = game.ask(side.seat, Kind.MAKE_ROOM, f"{zone.text} is full: discard a card from it", field)
        if game.narrator:
            game.tell(f"{side.name} discards {piece.title} from {zone} to make room.")
        discard(piece)


def enter(game: Game, side: Side, card: Face, zone: Zone, host: Piece | None = None) -> Piece:
    """Bring a card into play. Its field must have room."""
    piece = Piece(card, side, game.turn, host)
    side.place(piece, zone)
    piece.rested = ENTERS_RESTED in card.keywords and piece.in_force
    if card.triggers:
        fire(game, ENTER, piece)
    return piece


def move(game: Game, piece: Piece, zone: Zone, rested: bool = False) -> None:
    """Move a Character between Main and Support."""
    side = piece.side
    make_room(game, side, zone)
    side.lift(piece)
    side.place(piece, zone)
    piece.rested = rested


def discard(piece: Piece) -> None:
    piece.side.discard += (piece.card,)
    _leave(piece)


def return_to_hand(piece: Piece) -> None:
    to_hand(piece.side, piece.card)
    _leave(piece)


def _leave(piece: Piece) -> None:
    """Take a piece out of play. Whatever is under it is discarded."""
    side = piece.side
    side.lift(piece)
    if side.tucked:
        side.discard += tuple([tucked.card for tucked in side.tucked if tucked.under is piece])
        side.tucked = tuple([tucked for tucked in side.tucked if tucked.under is not piece])
    for item in side.equipment:
        if item.host is piece:
            discard(item)


def down(game: Game, piece: Piece) -> None:
    if piece.zone is not MAIN:
        return
    side = piece.side
    fire(game, DOWNED, piece)
    announce(game, ALLY_DOWNED, side, piece.card)
    keep = game.ask(side.seat, Kind.DOWN, f"{piece.card.title} is Downed", (TO_SUPPORT, TO_DISCARD), piece)
    if game.narrator:
        fate = "moves to Support" if keep is TO_SUPPORT else "is discarded"
        game.tell(f"{side.name}'s {piece.title} is Downed and {fate}.")
    if keep is TO_SUPPORT:
        move(game, piece, SUPPORT, rested=True)
    else:
        discard(piece)


def settle(game: Game) -> None:
    """Down whatever has no DP left, and resolve every waiting trigger."""
    while game.pending or game.modifiers or game.auras or game.modified:
        if game.refresh():
            spent = [piece for piece in game.active.main + game.active.opponent.main if piece.dp <= 0]
            for piece in spent:
                down(game, piece)
            if spent:
                continue
        if not game.pending:
            return
        piece, trigger = take_next(game)
        context = Context(game, piece.side, piece.card, piece)
        if trigger.effects[0].possible(context):
            if game.narrator:
                game.tell(f"{piece.side.name}'s {piece.card.title} triggers: {trigger.effect_text()}")
            trigger.resolve(context)
