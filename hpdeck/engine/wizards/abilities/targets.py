"""Letting a player pick cards from a group."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import Final

from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.wizards.abilities.amounts import Fixed, Number, amount
from hpdeck.engine.wizards.abilities.filters import Aspect
from hpdeck.engine.wizards.abilities.groups import Zone
from hpdeck.engine.wizards.abilities.selection import CardEffect, Group, Selector
from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.nodes import READS_CHOICE, READS_IT, Question
from hpdeck.engine.wizards.profile import Ledger, TypicalCards
from hpdeck.engine.wizards.rules.zones import can_leave
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import (
    ANYONE,
    CANT_CHOOSE,
    CANT_LEAVE_DISCARD,
    CANT_SEARCH,
    DECK,
    DISCARD,
    EFFECT_BARS,
    PICK,
    PLAY,
    SEARCHES,
    YOU,
    Who,
)
from hpdeck.engine.wizards.voice import Voice

_NO_LIMIT: Final = 999
_BY_NAME: Final = attrgetter("face.name")


def _likeness(piece: Piece) -> object:
    if piece.zone != PLAY:
        return piece.face, piece.zone, piece.owner
    if piece.face.standing or piece.under or piece.face is not piece.printed:
        return piece
    return piece.face, piece.controller, piece.owner, piece.damage, piece.marked, piece.arrived * piece.face.is_creature


def _distinct(pieces: Sequence[Piece], zones: tuple[str, ...]) -> list[Piece]:
    """One of each set of cards that no player has a reason to tell apart."""
    if len(pieces) == 1:
        return [pieces[0]]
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
        self._size = count if isinstance(count, int) and type(self) in (Pick, One) else 0

    def bounds(self, context: Context) -> tuple[int, int]:
        count = self.count.value(context)
        return count, count

    def fewest(self, context: Context) -> int:
        return self.bounds(context)[0]

    def needs_card_of(self, spares_starters: bool) -> Who | None:
        if self.optional or not isinstance(self.group, Zone):
            return None
        spared = spares_starters or self.group.only.spares_starters
        return self.who if spared and self.zones == (PLAY,) and isinstance(self.count, Fixed) else None

    def candidates(self, context: Context, effect: CardEffect) -> list[Piece]:
        pieces = self.group.members(context)
        if pieces:
            pieces = effect.allowed(context, pieces)
            if context.game.rules and not EFFECT_BARS.isdisjoint(context.game.rules):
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
            options: list[Piece | Option] = [*_distinct(pieces, self.zones)]
            if len(picked) >= least:
                options.append(DONE)
            piece = context.game.ask(context.you.seat, PICK, prompt, options, context.source, question)
            if not isinstance(piece, Piece):
                break
            picked.append(piece)
            pieces = self._compatible(pieces, piece)
        return picked

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        typical, wanted = self.group.typical_cards(ledger), self.count.typical(ledger)
        return typical._replace(size=min(wanted, max(typical.size, 0.6)) if typical.size else 0)

    def phrase(self, voice: Voice, lead: str = "") -> str:
        many, one = self.group.noun(voice, many=True), self.group.noun(voice, many=False)
        return self.count.spell_out(voice, f"{lead}{{}} {_partitive(many)}", f"{lead}{{}} {one}")

    def text(self, voice: Voice) -> str:
        if self.differing:
            return f"{self.phrase(voice)} with different {self.differing.plural}"
        return f"{self.phrase(voice)} that share {self.alike.singular}" if self.alike else self.phrase(voice)

    def size(self) -> int:
        return self._size

    def is_certain(self) -> bool:
        return self.optional or self.searches

    def plain_zone(self) -> Zone | None:
        """The zone, if a fixed number of one player's cards is picked from it by their faces alone."""
        zone = self.group
        if not isinstance(zone, Zone) or not self._size or self.searches or self.differing or self.alike:
            return None
        return zone if zone.who != ANYONE and zone.only.verdicts is not None else None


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

    def aside(self, voice: Voice) -> str:
        return " (if there is one)" if self.count.text(voice) == "1" else " (or all, if there are fewer)"


class AnyNumber(Pick):
    def __init__(self, group: Group, *, at_least: Number = 0, differing: Aspect | None = None) -> None:
        super().__init__(at_least, group, differing=differing)
        self.optional = at_least == 0

    def bounds(self, context: Context) -> tuple[int, int]:
        return self.count.value(context), _NO_LIMIT

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        typical = self.group.typical_cards(ledger)
        return typical._replace(size=typical.size * 0.8)

    def phrase(self, voice: Voice, lead: str = "at least ") -> str:
        if self.count.text(voice) != "0":
            return super().phrase(voice, lead)
        return f"any number of {self.group.noun(voice, many=True)}"


class InOrder(Pick):
    """All of a group, in an order that the player picks."""

    optional = True

    def __init__(self, group: Group) -> None:
        super().__init__(_NO_LIMIT, group)

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        return self.group.typical_cards(ledger)

    def text(self, voice: Voice) -> str:
        return self.group.text(voice)
