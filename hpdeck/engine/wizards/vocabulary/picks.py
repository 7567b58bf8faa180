"""Letting a player pick cards from a group, and the base of the effects that act on cards."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any

from hpdeck.engine.choices import DONE
from hpdeck.engine.wizards.nodes import READS_CHOICE, READS_IT, Effect, Question
from hpdeck.engine.wizards.profile import NO_TARGETS, Ledger, Stock
from hpdeck.engine.wizards.state import Context, Event, Piece
from hpdeck.engine.wizards.terms import (
    CANT_CHOOSE,
    CANT_LEAVE_DISCARD,
    CANT_SEARCH,
    DECK,
    DISCARD,
    HAND,
    PLAY,
    SEARCHES,
    YOU,
    Who,
)
from hpdeck.engine.wizards.vocabulary.amounts import Fixed, Number, amount
from hpdeck.engine.wizards.vocabulary.groups import Group, Selector, Zone
from hpdeck.engine.wizards.voice import Voice
from hpdeck.engine.wizards.zones import can_leave

if TYPE_CHECKING:
    from hpdeck.engine.wizards.judge import Judge
    from hpdeck.engine.wizards.vocabulary.filters import Aspect

_NO_LIMIT = 999
_BY_NAME = attrgetter("face.name")
_BY_RATING = itemgetter(0)


class CardEffect(Effect):
    """Does one thing to some cards, which then become "it". Those passed over become "the rest"."""

    binds: tuple[str, ...] = (READS_IT,)
    ordered = False
    """Whether the order of the picks matters."""
    spares_starters = False
    indifferent = False
    """Whether one card is about as good a pick as another, whatever else is picked."""

    def __init__(self, cards: Selector) -> None:
        self.cards = cards

    @abstractmethod
    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        """Act on the cards, and return those that it worked on."""

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return pieces

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        """What acting on one more card would gain the judge's player."""
        return 0

    def account(self, ledger: Ledger, stock: Stock) -> None:
        """Add to a profile what acting on typical cards yields."""

    def possible(self, context: Context) -> bool:
        return self.cards.available(context, self)

    def cards_from_hand(self, context: Context) -> int:
        return self.cards.bounds(context)[0] if isinstance(self.cards, Pick) and self.cards.zones == (HAND,) else 0

    def needs_card_of(self) -> Who | None:
        pick = self.cards
        if not isinstance(pick, Pick) or pick.optional or not isinstance(pick.group, Zone):
            return None
        spared = self.spares_starters or pick.group.only.spares_starters
        return pick.who if spared and pick.zones == (PLAY,) and isinstance(pick.count, Fixed) else None

    def run(self, context: Context) -> bool:
        pieces = self.cards.select(context, self)
        earlier = context.it
        done = self.apply(context, pieces) if pieces else pieces
        context.it = done
        context.rest = _passed_over(earlier, pieces)
        return bool(done)

    def fold(self, ledger: Ledger) -> None:
        stock = self.cards.stock(ledger)
        if stock.zone == PLAY and not stock.ours and not ledger.if_opposed(NO_TARGETS).weight:
            stock = stock._replace(size=0)
        ledger.profile.last = stock
        self.account(ledger, stock)

    def worth(self, context: Context, judge: Judge) -> float:
        if self.cards.inputs and not self.cards.foreseeable(context):
            return judge.guess(self, context)
        pieces = self.cards.predict(context, self, judge)
        total = 0.0
        for index, piece in enumerate(pieces):
            total += self.gain(context, judge, piece, pieces[:index])
        context.rest = _passed_over(context.it, pieces)
        self.suppose(context, pieces)
        return total

    def suppose(self, context: Context, pieces: Sequence[Piece]) -> None:
        """Leave on the context what `run` would."""
        context.it = pieces

    def rate(self, context: Context, judge: Judge, option: Any, picked: Sequence[Piece]) -> float:
        rating = self.gain(context, judge, option, picked)
        if not context.sequel:
            return rating
        # Every option is measured against the same picks so far.
        key = (self, context.sequel, *picked)
        if context.baseline is None or context.baseline[0] != key:
            context.baseline = key, self._sequel_worth(context, judge, context.sequel, picked)
        return rating + self._sequel_worth(context, judge, context.sequel, [*picked, option]) - context.baseline[1]

    def _sequel_worth(self, context: Context, judge: Judge, sequel: Effect, pieces: Sequence[Piece]) -> float:
        trial = context.copy()
        trial.rest = _passed_over(context.it, pieces)
        self.suppose(trial, pieces)
        return sequel.worth(trial, judge)


def _passed_over(offered: Sequence[Piece] | None, taken: Sequence[Piece]) -> Sequence[Piece]:
    return [piece for piece in offered if piece not in taken] if offered else ()


def _likeness(piece: Piece) -> object:
    if piece.zone != PLAY:
        return piece.face, piece.zone, piece.owner
    if piece.face.standing or piece.under or piece.face is not piece.printed:
        return piece
    return piece.face, piece.controller, piece.owner, piece.damage, piece.marked, piece.arrived * piece.face.is_creature


def _distinct(pieces: Sequence[Piece], zones: tuple[str, ...]) -> list[Piece]:
    """One of each set of cards that no player has a reason to tell apart."""
    if len(zones) == 1 and zones[0] != PLAY:
        return list({piece.face: piece for piece in pieces}.values())
    return list({_likeness(piece): piece for piece in pieces}.values())


def choosable(context: Context, pieces: list[Piece]) -> list[Piece]:
    game, you = context.game, context.you
    if CANT_LEAVE_DISCARD in game.rules:
        pieces = [piece for piece in pieces if piece.zone != DISCARD or can_leave(game, piece)]
    if CANT_CHOOSE in game.rules:
        return [p for p in pieces if p.zone != PLAY or p.controller is you or not game.ruled(CANT_CHOOSE, you, p)]
    return pieces


class Pick(Selector):
    """Exactly `count` cards: without them, the effect cannot be used."""

    optional = False
    """Whether the effect can be used with too few cards."""

    def __init__(
        self, count: Number, group: Group, *, differing: Aspect | None = None, alike: Aspect | None = None
    ) -> None:
        self.count, self.group, self.differing, self.alike = amount(count), group, differing, alike
        self.zones, self.who, self.searches = group.zones, group.who, group.searches

    def bounds(self, context: Context) -> tuple[int, int]:
        count = self.count.value(context)
        return count, count

    def candidates(self, context: Context, effect: CardEffect) -> list[Piece]:
        pieces = self.group.members(context)
        if pieces:
            pieces = effect.allowed(context, pieces)
            if context.game.rules:
                pieces = choosable(context, pieces)
        aspect = self.differing or self.alike
        return [piece for piece in pieces if aspect.of(piece.face)] if aspect else pieces

    def _compatible(self, pieces: list[Piece], picked: Piece) -> list[Piece]:
        aspect = self.differing or self.alike
        if aspect is None:
            pieces.remove(picked)
            return pieces
        taken = set(aspect.of(picked.face))
        return [p for p in pieces if p is not picked and taken.isdisjoint(aspect.of(p.face)) == bool(self.differing)]

    def _barred(self, context: Context) -> bool:
        return self.searches and self.who == YOU and context.game.ruled(CANT_SEARCH, context.you)

    def available(self, context: Context, effect: CardEffect) -> bool:
        if self.searches:
            # Whether a search will find anything is no bar to making it.
            return len(self.zones) > 1 or not self._barred(context)
        if self.optional:
            return True
        inputs = self.inputs
        if inputs and (
            (READS_IT in inputs and context.it is None) or (READS_CHOICE in inputs and context.choice() is None)
        ):
            return True
        needed = self.count.value(context)
        if not needed:
            return True
        pieces = self.candidates(context, effect)
        if self.differing is None:
            return len(pieces) >= needed
        aspect = self.differing
        while pieces and needed:
            pieces = self._compatible(pieces, min(pieces, key=lambda piece: len(aspect.of(piece.face))))
            needed -= 1
        return not needed

    def select(self, context: Context, effect: CardEffect) -> list[Piece]:
        game, you = context.game, context.you
        self.group.open(context)
        pieces = self.candidates(context, effect)
        if self.searches:
            if self._barred(context):
                return self._ask(context, effect, [piece for piece in pieces if piece.zone != DECK])
            picked = self._ask(context, effect, sorted(pieces, key=_BY_NAME))
            game.shuffle(context.side(self.who))
            if self.who == YOU and SEARCHES in game.watched:
                game.emit(Event(SEARCHES, you))
            return picked
        return self._ask(context, effect, pieces)

    def _ask(self, context: Context, effect: CardEffect, pieces: list[Piece]) -> list[Piece]:
        least, most = self.bounds(context)
        if len(pieces) <= least and not (effect.ordered or self.differing):
            return pieces
        picked: list[Piece] = []
        question = Question(effect, context, picked)
        prompt = f"{context.source.printed.name}: {effect.prompt}"
        while pieces and len(picked) < most:
            options: list[Any] = _distinct(pieces, self.zones)
            if len(picked) >= least:
                options.append(DONE)
            piece = context.game.ask(context.you.seat, "pick", prompt, options, context.source, question)
            if piece is DONE:
                break
            picked.append(piece)
            pieces = self._compatible(pieces, piece)
        return picked

    def predict(self, context: Context, effect: CardEffect, judge: Judge) -> list[Piece]:
        least, most = self.bounds(context)
        pieces = self.candidates(context, effect)
        if not (self.who == YOU and context.you is judge.side and self.zones):
            pieces = judge.masked(pieces)
        if len(pieces) <= least and not self.differing:
            return pieces
        if effect.indifferent:
            return pieces[: most if context.you is judge.side else least]
        sign = 1 if context.you is judge.side else -1
        # In a fixed order, so that ties never depend on how a deck is stacked.
        kinds = sorted(_distinct(pieces, self.zones), key=_BY_NAME)
        rate = effect.rate if context.sequel else effect.gain
        ratings = [sign * rate(context, judge, piece, ()) for piece in kinds]
        if most == 1:
            best = max(ratings)
            return [kinds[ratings.index(best)]] if least or best > 0 else []
        ranked: list[Piece] = []
        for rating, kind in sorted(zip(ratings, kinds, strict=True), key=_BY_RATING, reverse=True):
            if len(ranked) >= (most * 4 if rating > 0 else least):
                break
            copies = [p for p in pieces if p.face is kind.face and p.controller is kind.controller and p not in ranked]
            ranked += copies if rating > 0 else copies[: least - len(ranked)]
        pieces = ranked
        if not (self.differing or self.alike):
            return pieces[:most]
        picked: list[Piece] = []
        while pieces and len(picked) < most:
            picked.append(pieces[0])
            pieces = self._compatible(pieces, pieces[0])
        return picked

    def stock(self, ledger: Ledger) -> Stock:
        stock, wanted = self.group.stock(ledger), self.count.typical(ledger)
        return stock._replace(size=min(wanted, max(stock.size, 0.6)) if stock.size else 0)

    def phrase(self, voice: Voice, lead: str = "") -> str:
        many, one = self.group.noun(voice, many=True), self.group.noun(voice, many=False)
        return self.count.spell_out(voice, f"{lead}{{}} {_partitive(many)}", f"{lead}{{}} {one}")

    def text(self, voice: Voice) -> str:
        if self.differing:
            return f"{self.phrase(voice)} with different {self.differing.plural}"
        return f"{self.phrase(voice)} sharing {self.alike.singular}" if self.alike else self.phrase(voice)


def _partitive(noun: str) -> str:
    return f"of {noun}" if noun.startswith(("those ", "the ")) else noun


class One(Pick):
    def __init__(self, group: Group) -> None:
        super().__init__(1, group)


class UpTo(Pick):
    optional = True

    def bounds(self, context: Context) -> tuple[int, int]:
        return 0, self.count.value(context)

    def phrase(self, voice: Voice, lead: str = "up to ") -> str:
        return super().phrase(voice, lead)


class AsMany(Pick):
    """`count` cards, or all that there are. Too few is no bar to using the effect."""

    optional = True

    def phrase(self, voice: Voice, lead: str = "") -> str:
        return f"{super().phrase(voice)} (as far as possible)"


class AnyNumber(Pick):
    def __init__(self, group: Group, *, at_least: Number = 0, differing: Aspect | None = None) -> None:
        super().__init__(at_least, group, differing=differing)
        self.optional = at_least == 0

    def bounds(self, context: Context) -> tuple[int, int]:
        return self.count.value(context), _NO_LIMIT

    def stock(self, ledger: Ledger) -> Stock:
        stock = self.group.stock(ledger)
        return stock._replace(size=stock.size * 0.8)

    def phrase(self, voice: Voice, lead: str = "at least ") -> str:
        if self.count.text(voice) != "0":
            return super().phrase(voice, lead)
        return f"any number of {self.group.noun(voice, many=True)}"


class InOrder(Pick):
    """All of a group, in an order that the player picks."""

    optional = True

    def __init__(self, group: Group) -> None:
        super().__init__(_NO_LIMIT, group)

    def stock(self, ledger: Ledger) -> Stock:
        return self.group.stock(ledger)

    def text(self, voice: Voice) -> str:
        return self.group.text(voice)
