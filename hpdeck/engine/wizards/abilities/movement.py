"""Effects that move cards between zones."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from hpdeck.engine.choices import Option
from hpdeck.engine.wizards.abilities.amounts import Number, amount
from hpdeck.engine.wizards.abilities.groups import IT, THIS, Top, Zone, hand, show
from hpdeck.engine.wizards.abilities.measures import Count
from hpdeck.engine.wizards.abilities.selection import CardEffect, Group, Selector
from hpdeck.engine.wizards.abilities.targets import AnyNumber, InOrder, Pick
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_IT, READS_OWN, Effect
from hpdeck.engine.wizards.profile import (
    BOARD,
    DECK_SIZE,
    EDGE,
    HAND_SIZE,
    IDLE_HAND,
    POWER,
    WASTED_DRAWS,
    Ledger,
    TypicalCards,
)
from hpdeck.engine.wizards.rules import playing, zones
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import (
    ANYONE,
    BOTTOM,
    CANT_LEAVE_DECK,
    CANT_LEAVE_DISCARD,
    DECK,
    DISCARD,
    EFFECT_BARS,
    HAND,
    INTO_DECK,
    MODE,
    OPPONENT,
    PLAY,
    RESOLVING,
    SHUFFLED,
    TOP,
    UNDER,
    YOU,
    Law,
)
from hpdeck.engine.wizards.voice import Voice

_FIGURES: Final = {DECK: DECK_SIZE, TOP: DECK_SIZE, BOTTOM: DECK_SIZE, SHUFFLED: DECK_SIZE, HAND: HAND_SIZE}
_OWNERS: Final = "their owners'"
_PILE_LOCKS: Final[dict[tuple[str, ...], Law]] = {(DISCARD,): CANT_LEAVE_DISCARD, (DECK,): CANT_LEAVE_DECK}


class Transfer(CardEffect):
    def possible(self, context: Context) -> bool:
        # By the rulings, a locked deck or discard pile bars even searches and "up to" picks from it.
        lock = _PILE_LOCKS.get(self.cards.zones) if context.game.rules else None
        if lock and context.game.ruled(lock, context.side(self.cards.who)):
            return lock is CANT_LEAVE_DECK and self.to in INTO_DECK
        return self.cards.available(context, self)

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        owner = ledger.of(typical.ours)
        if not typical.ours and typical.zone == HAND:
            owner = owner.if_opposed(IDLE_HAND)
        for zone, sign in ((typical.zone, -1), (self.to, 1)):
            figure = (POWER if typical.lessons else BOARD) if zone == PLAY else _FIGURES.get(zone)
            if figure is not None:
                owner.add(figure, sign * typical.size)
        # Whoever picks takes the best cards into their hand, and gives up the worst.
        picks_own = isinstance(self.cards, Pick) and typical.ours == ledger.ours
        if picks_own and HAND in (typical.zone, self.to) and typical.zone != PLAY:
            owner.add(EDGE, (1.4 if isinstance(self.cards, AnyNumber) else 0.6) * typical.size)
        ledger.profile.last = typical._replace(zone=DECK if self.to in INTO_DECK else self.to)

    def sentence(self, voice: Voice, verb: str, destination: str = "", *, shown: bool = False) -> str:
        cards, taking = self.cards, voice._replace(taking=True)
        zone = cards.group if isinstance(cards, Pick) else cards
        # How many there are "for each" of something is said last.
        found, *scale = re.split("(?=,? (?:for each|for every|plus 1 for) )", cards.text(taking), maxsplit=1)
        ending = (
            (destination if destination.startswith(",") else f" {destination}".rstrip())
            + "".join(scale)
            + cards.aside(voice)
        )
        if cards.searches:
            piles = f"{voice.whose(cards.who)} {' and/or '.join(cards.zones)}"
            found = found.replace(f" from {piles}", "", 1)
            them = "it" if found.startswith(("1 ", "up to 1 ")) else "them"
            proof = f", {voice.and_do('reveal').removeprefix('and ')} {them}" * shown
            return voice.do(f"search {piles} for {found}{proof} {voice.and_do(verb)} {them}{ending}")
        if not isinstance(zone, Zone) or not zone.secret:
            return voice.do(f"{verb} {found}{ending}")
        pile = f"{voice.whose(zone.who)} {zone.zone}"
        found = found.replace(zone.place(taking), "from it", 1)
        return voice.do(f"look at {pile} {voice.and_do(verb)} {found}{ending}")


class Move(Transfer):
    """To the owner's zone. Starting Characters never move."""

    spares_starters = True

    def __init__(self, cards: Selector, to: str) -> None:
        self.to, self.ordered = to, to in (TOP, BOTTOM)
        super().__init__(InOrder(cards) if self.ordered and isinstance(cards, Group) else cards)
        self._always_free = bool(cards.zones) and PLAY not in cards.zones and to not in cards.zones
        # The commonest cost is so many cards of a kind, which can be counted without listing them.
        self._counted = cards.plain_zone() if isinstance(cards, Pick) and to not in cards.zones else None

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        game, to = context.game, self.to
        if self.cards is THIS and to == DISCARD and context.source.zone != PLAY:
            return []
        if self._always_free and zones.LOCKS.isdisjoint(game.rules):
            return pieces
        if game.rules and not zones.LOCKS.isdisjoint(game.rules):
            return [piece for piece in pieces if piece.zone != to and zones.can_leave(game, piece)]
        return [piece for piece in pieces if piece.zone != to and piece is not piece.owner.starter]

    def _shows_find(self) -> bool:
        """A search for a kind of card shows the find, as proof."""
        return self.to == HAND and self.cards.searches and READS_OWN in self.cards.inputs

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if self._shows_find():
            show(context, pieces, None, proof=True)
        return zones.move(context, pieces, self.to)

    def text(self, voice: Voice) -> str:
        cards = self.cards.text(voice)
        single = cards.startswith(("1 ", "up to 1 ", "it", "this ", "that card", "the other")) or cards.endswith(
            ("chosen card", "the top card")
        )
        whose, origin = self._whose(voice, single), self.cards.zones
        many = "s" * (whose == _OWNERS)
        to_hand = "add" if self.cards.searches else "return" if origin in ((PLAY,), (DISCARD,)) else "put"
        verb, destination = {
            DISCARD: ("discard", ""),
            HAND: (to_hand, f"{'into' if to_hand == 'put' else 'to'} {whose} hand{many}"),
            TOP: ("move", f"to the top of {whose} deck{many}"),
            BOTTOM: ("move", f"to the bottom of {whose} deck{many}"),
            SHUFFLED: ("shuffle", f"{'back ' * (origin == (DISCARD,))}into {whose} deck{many}"),
        }[self.to]
        destination += " in any order" * (self.ordered and not single)
        return self.sentence(voice, verb, destination, shown=self._shows_find())

    def _whose(self, voice: Voice, single: bool) -> str:
        cards = self.cards
        who = cards.who if cards.zones or cards is THIS else voice.absolute(voice.topic.owner)
        if who == ANYONE:
            return "its owner's" if single else _OWNERS if cards.zones == (PLAY,) else "their owner's"
        return (voice.pronoun(who) if cards.zones else voice.person(who)).possessive

    def possible(self, context: Context) -> bool:
        if self._counted and (not context.game.rules or EFFECT_BARS.isdisjoint(context.game.rules)):
            return self._counted.has_movable(context, self.cards.size())
        return super().possible(context)


class Discard(Move):
    def __init__(self, cards: Selector) -> None:
        super().__init__(cards, DISCARD)


class Forfeit(Discard):
    """The card that was picked is "it" for later steps, even if something saves it."""

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        super().apply(context, pieces)
        return pieces


class MakeWay(Discard):
    """Only a card whose going lets `arrival` happen, since the newcomer may be a card for the same person."""

    def __init__(self, cards: Selector, arrival: Effect) -> None:
        super().__init__(cards)
        self._arrival, self._counted = arrival, None

    def _suffices(self, context: Context, piece: Piece) -> bool:
        game, persons = context.game, context.game.persons
        game.persons = tuple(person for person in persons if person not in piece.face.persons)
        possible = self._arrival.possible(context)
        game.persons = persons
        return possible

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return [piece for piece in super().allowed(context, pieces) if self._suffices(context, piece)]


class ToHand(Move):
    def __init__(self, cards: Selector) -> None:
        super().__init__(cards, HAND)


class ToTop(Move):
    def __init__(self, cards: Selector) -> None:
        super().__init__(cards, TOP)


class ToBottom(Move):
    def __init__(self, cards: Selector) -> None:
        super().__init__(cards, BOTTOM)


class ShuffleIn(Move):
    def __init__(self, cards: Selector) -> None:
        super().__init__(cards, SHUFFLED)

    def run(self, context: Context) -> bool:
        done = super().run(context)
        # By a ruling, the deck is shuffled even when nothing goes into it.
        if not done and self.cards.who == YOU:
            context.game.shuffle(context.you)
        return done


class PutUnder(Move):
    """Cards under a card are in no zone. If nothing takes them out, they stay there for the rest of the game."""

    def __init__(self, cards: Selector, host: Group = THIS, *, face_down: bool = False) -> None:
        super().__init__(cards, UNDER)
        self.host, self.face_down = host, face_down

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        hosts = [host for host in self.host.members(context) if host.zone == PLAY and host not in pieces]
        moved = zones.move(context, pieces, UNDER, hosts[0]) if hosts else []
        for piece in moved:
            piece.face_down = self.face_down
        return moved

    def text(self, voice: Voice) -> str:
        return self.sentence(voice, "put", f"under {self.host.text(voice)}{' face down' * self.face_down}")


class PutInPlay(Transfer):
    """For its owner, without Power or Actions. `action` says that the ability's Action counts as playing it."""

    to = PLAY

    def __init__(self, cards: Selector, *, action: bool = False) -> None:
        super().__init__(cards)
        self.action = action

    def possible(self, context: Context) -> bool:
        if self.action and isinstance(self.cards, Group):
            members = self.cards.members(context)
            return len(self.allowed(context, members)) == len(members)
        return super().possible(context)

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return playing.enterable(context.game, pieces, self.action)

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        game = context.game
        if all(piece.face.is_lesson for piece in pieces):
            return playing.play(game, pieces[0].owner, pieces, int(self.action), None)
        # One at a time, since each can shut out the next.
        return [
            played
            for piece in pieces
            if self.allowed(context, [piece])
            for played in playing.play(game, piece.owner, (piece,), int(self.action), None)
        ]

    def text(self, voice: Voice) -> str:
        owner = self.cards.who if self.cards.zones else voice.absolute(voice.topic.owner)
        maybe_theirs = owner == OPPONENT or (owner == ANYONE and self.cards.zones == (DISCARD,))
        return self.sentence(voice, "put", "into play" + " on its owner's side" * maybe_theirs)

    def is_certain(self) -> bool:
        return not self.action and super().is_certain()


class Play(Transfer):
    """As from the hand, paying Power and Actions, less any `discount` and unless it is `free` of Actions."""

    to = RESOLVING

    def __init__(self, cards: Selector, *, free: bool = False, discount: int = 0, any_cost: bool = False) -> None:
        super().__init__(cards)
        self.free, self.discount, self.any_cost = free, discount, any_cost

    def _actions(self, context: Context, piece: Piece) -> int:
        return 0 if self.free else playing.actions_needed(context.game, context.you, piece)

    def available_power(self) -> int:
        return 99 if self.any_cost else self.discount

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        game, you = context.game, context.you
        power = game.power(you)
        payable = [
            piece
            for piece in pieces
            if self._actions(context, piece) <= you.actions
            and playing.affordable(game, you, piece, power, self.available_power())
        ]
        return playing.enterable(game, payable, not self.free)

    def possible(self, context: Context) -> bool:
        if isinstance(self.cards, Group) and (self.cards is not IT or context.it is not None):
            return bool(self.allowed(context, self.cards.members(context)))
        return super().possible(context)

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        actions = self._actions(context, pieces[0])
        playing.spend_actions(context.game, context.you, actions)
        return playing.play(context.game, context.you, pieces[:1], actions, self.available_power())

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        ledger.add(EDGE, min(1, typical.size) * (3 * self.free + 1.5 * (typical.zone != HAND)))

    def text(self, voice: Voice) -> str:
        terms = "for no extra Action" if self.free else "at the usual cost in Actions and Power"
        if self.discount:
            terms += f"{' and' if self.free else ', for'} {self.discount} less Power"
        elif self.any_cost:
            terms += ". That card needs only 1 Power of its type"
        return self.sentence(voice, "play", terms if self.cards in (IT, THIS) else f", {terms}")

    def is_certain(self) -> bool:
        return False


class Draw(Effect):
    binds: tuple[str, ...] = (READS_IT,)
    to = HAND

    def __init__(self, count: Number = 1) -> None:
        self.count = amount(count)

    def possible(self, context: Context) -> bool:
        return zones.can_draw(context.game, context.you)

    def run(self, context: Context) -> bool:
        context.it = zones.draw(context.game, context.you, self.count.value(context), cause=context.source)
        return bool(context.it)

    def add_to(self, ledger: Ledger) -> None:
        count = self.count.typical(ledger)
        # A deck that hands out cards does so to an opponent who has too many already.
        ledger.add(HAND_SIZE, count if ledger.ours else min(count, 1 + count / 6))
        ledger.add(DECK_SIZE, -count)
        if not ledger.ours:
            ledger.note(WASTED_DRAWS)
        ledger.profile.last = TypicalCards(count, HAND, ledger.ours)

    def text(self, voice: Voice) -> str:
        return voice.do(self.count.spell_out(voice, "draw {} cards", "draw {} card"))

    def is_certain(self) -> bool:
        return True


class DrawUntil(Draw):
    """Draw what the hand lacks of `size` cards, and again for as long as something diverts the cards."""

    def __init__(self, size: int) -> None:
        super().__init__(size - Count(hand()))
        self.size = size

    def run(self, context: Context) -> bool:
        game, you = context.game, context.you
        drawn: list[Piece] = []
        while len(you.hand) < self.size:
            game.step()
            decks = len(you.deck), len(you.opponent.deck)
            drawn += zones.draw(game, you, self.size - len(you.hand), cause=context.source)
            # A draw that was barred or skipped would only be so again.
            if decks == (len(you.deck), len(you.opponent.deck)):
                break
        context.it = drawn
        return bool(drawn)

    def text(self, voice: Voice) -> str:
        return voice.do(f"draw until {voice.own} hand has {self.size} cards")


_ON_TOP, _ON_BOTTOM = Option("All on top"), Option("All on the bottom")


class Arrange(CardEffect):
    """Look at the top of a deck and put the cards back in any order: on top, or also on the bottom."""

    def __init__(self, cards: Top, *, bottom: bool = False, together: bool = False) -> None:
        super().__init__(cards)
        self.bottom, self.together = bottom, together

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        show(context, pieces, context.you)
        context.it = context.rest = pieces
        if self.together:
            if self.ask(context, MODE, context.game.naming(pieces), (_ON_TOP, _ON_BOTTOM), pieces) is _ON_BOTTOM:
                _BURY_ALL.run(context)
                return pieces
        elif self.bottom:
            _BURY_SOME.run(context)
        context.it = context.rest
        _RESTACK.run(context)
        return pieces

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        (ledger if typical.ours else ledger.if_opposed(IDLE_HAND)).add(EDGE, 0.5 + 0.5 * self.bottom)

    def text(self, voice: Voice) -> str:
        where = ", all on top or all on the bottom" if self.together else ", each on top or on the bottom"
        back = f"{voice.and_do('put')} them back in any order{where if self.bottom else ''}"
        return voice.do(f"look at {self.cards.text(voice)} {back}")


_BURY_SOME, _BURY_ALL, _RESTACK = ToBottom(AnyNumber(IT)), ToBottom(IT), ToTop(IT)


class _Shuffle(Effect):
    def run(self, context: Context) -> bool:
        context.game.shuffle(context.you)
        context.game.tell(f"{context.you} shuffles.")
        return True

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 0.05)

    def text(self, voice: Voice) -> str:
        return voice.do(f"shuffle {voice.own} deck")


SHUFFLE: Final = _Shuffle()
