"""Where an ability finds its cards. A group given to an effect means all of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Final

from hpdeck.engine.wizards.abilities.amounts import Fixed, Number, amount
from hpdeck.engine.wizards.abilities.filters import ANY, ITSELF, STARTER, Among, Filter, Words
from hpdeck.engine.wizards.abilities.selection import CardEffect, Group
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.knowledge import learn
from hpdeck.engine.wizards.nodes import READS_CHOICE, READS_HIDDEN, READS_IT, READS_OWN
from hpdeck.engine.wizards.profile import Ledger, TypicalCards
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import ANYONE, DECK, DISCARD, HAND, OPPONENT, PLAY, UNDER, YOU, Who
from hpdeck.engine.wizards.voice import Voice, agree

_PILE_NAMES: Final = {PLAY: "play", HAND: "hand", DISCARD: "discard", DECK: "deck"}
_TYPICAL_SIZES: Final = {DECK: 35, HAND: 4, PLAY: 9, DISCARD: 12}


def show(context: Context, pieces: Sequence[Piece], audience: Side | None, what: str = "", proof: bool = False) -> None:
    """Let one player, or with no audience both, see hidden cards. `proof` only shows what a search has found."""
    game = context.game
    for side in (audience,) if audience else game.sides:
        learn(side, pieces)
    if pieces and pieces[0].printed.types and not proof:
        game.revealed += 1
    if game.narrator:
        verb = f"{audience} looks at" if audience else f"{context.you} reveals"
        game.tell(f"{verb} {what}{game.naming(pieces, audience)}.")


class Zone(Group):
    def __init__(self, zone: str, who: Who, only: Filter = ANY) -> None:
        self.zone, self.who, self.only = zone, who, only
        self.zones = (zone,)
        self._pile: Callable[[Side], list[Piece]] = attrgetter(_PILE_NAMES[zone])
        self.searches = zone == DECK
        # A player knows what is left in their own deck, though not its order, and can count any zone.
        self.secret = zone in (HAND, DECK) and who != YOU
        if zone in (HAND, DECK) and only is not ANY:
            self.reads = (READS_HIDDEN if self.secret else READS_OWN,)

    def members(self, context: Context) -> list[Piece]:
        you, zone = context.you, self.zone
        if self.who == ANYONE:
            pieces = self._pile(you) + self._pile(you.opponent)
        else:
            pieces = self._pile(you if self.who == YOU else you.opponent)
        if context.arriving:
            source = context.source
            if zone == source.zone and source in pieces:
                pieces = pieces.copy()
                pieces.remove(source)
            elif zone == PLAY and self.who != OPPONENT and not source.face.is_spell:
                pieces = [*pieces, source]
        return self.only.keep(context, pieces) if pieces else []

    def covers(self, context: Context, zone: str, side: Side, pieces: Sequence[Piece]) -> list[Piece]:
        if zone != self.zone or (self.who != ANYONE and side is not context.side(self.who)):
            return []
        return self.only.keep(context, pieces)

    def available(self, context: Context, effect: CardEffect) -> bool:
        single = self.only is ITSELF or (self.only is THAT and context.it is not None)
        return not single or bool(effect.allowed(context, self.members(context)))

    def open(self, context: Context) -> None:
        if self.secret and self.zone == HAND:
            show(context, context.you.opponent.hand, context.you, f"{context.you.opponent}'s hand: ")

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        count = _TYPICAL_SIZES[self.zone] * self.only.share
        if self.only.lessons_only and self.zone == PLAY:
            count = 5.0
        # A card that can touch either side is aimed at the opponent.
        return TypicalCards(count, self.zone, ledger.ours == (self.who == YOU), self.only.lessons_only)

    def place(self, voice: Voice) -> str:
        if self.zone == PLAY:
            if self.who == YOU:
                return f"{voice.pronoun(YOU).subject} control"
            return "in play" if self.who == ANYONE else voice.says(self.who, "control")
        whose = "any" if self.who == ANYONE else voice.whose(self.who)
        return f"{'from' if voice.taking else 'in'} {whose} {self.zone}"

    def noun(self, voice: Voice, many: bool) -> str:
        if recalled := self._recalled():
            return recalled.noun(voice, many)
        if self.zone == PLAY and self.only in (ITSELF, THAT):
            return self.only.noun(voice, many, "from play" if voice.taking else "")
        if self.zone == DISCARD and self.only in (ITSELF, THAT) and voice.discarded:
            return self.only.noun(voice, many)
        return self.only.noun(voice, many, self.place(voice))

    def one(self, voice: Voice) -> str:
        return self.text(voice) if self.only in (ITSELF, THAT) else self.only.one(voice, self.place(voice))

    def there(self, voice: Voice, number: str = "") -> str:
        if self.only in (ITSELF, THAT):
            return f"{self.only.one(voice)} is {self.place(voice) if self.zone != PLAY else 'in play'}"
        if self.zone != PLAY or self.who == ANYONE:
            return super().there(voice, number)
        return voice.says(
            self.who, f"control {f'{number} {self.only.text(voice)}' if number else self.only.one(voice)}"
        )

    def departure(self, voice: Voice) -> tuple[str, str]:
        if self.zone != PLAY:
            return self.only.one(voice), self.place(voice._replace(taking=False)).removeprefix("in ")
        mine_or_theirs = self.who != ANYONE and self.only not in (ITSELF, THAT)
        if mine_or_theirs and voice.is_shared:
            return f"one of {voice.whose(self.who)} {self.only.text(voice)}", "play"
        return self.only.one(voice, self.place(voice) if mine_or_theirs else ""), "play"

    def text(self, voice: Voice) -> str:
        if recalled := self._recalled():
            return recalled.text(voice)
        if self.only is STARTER:
            return f"{voice.whose(self.who)} starting Character"
        if self.only in (ITSELF, THAT):
            return self.noun(voice, many=False)
        if self.only is ANY and self.zone != PLAY:
            return f"{voice.whose(self.who)} {self.zone}"
        return f"all {self.noun(voice._replace(every=True), many=True)}"

    def _recalled(self) -> Group | None:
        """The cards already spoken of, if it only says where they must still be."""
        only = self.only
        return only.group if type(only) is Among and isinstance(only.group, Recalled) else None

    def noun_with(self, other: Group, voice: Voice, many: bool) -> str:
        if not isinstance(other, Zone) or other.only.text(voice) != self.only.text(voice):
            return ""
        if other.who != self.who:
            both = other.zone == self.zone and f"{'from' if voice.taking else 'in'} either player's {self.zone}"
            return self.only.noun(voice, many, both) if both else ""
        joint = "and/or" if many else "or"
        if PLAY not in (self.zone, other.zone):
            return self.only.noun(voice, many, f"{self.place(voice)} {joint} {other.zone}")
        person = voice.pronoun(YOU) if self.who == YOU else voice.person(self.who)
        pile = f"in {voice.pronoun(self.who).possessive} {other.zone if self.zone == PLAY else self.zone}"
        control, have = agree("control", person.singular), agree("have", person.singular)
        return self.only.noun(voice, many, f"{person.subject} {control} or {have} {pile}")

    def membership(self, voice: Voice) -> str:
        return self.place(voice._replace(taking=True)) if self.only is ANY else super().membership(voice)

    def is_certain(self) -> bool:
        return self.only is not ITSELF and self.only is not THAT

    def has_movable(self, context: Context, needed: int) -> bool:
        """Whether it has so many cards besides a starter, for one player's zone and a filter that goes by the face."""
        verdicts, source = self.only.verdicts, context.source
        assert verdicts is not None
        side = context.you if self.who == YOU else context.you.opponent
        if context.arriving and self.zone == PLAY and self.who == YOU and not source.face.is_spell:
            needed -= verdicts[source.face]
        absent = source if context.arriving else None
        for piece in self._pile(side):
            if needed <= 0:
                break
            if verdicts[piece.face] and piece is not absent and piece is not side.starter:
                needed -= 1
        return needed <= 0


class Top(Group):
    """The top of a deck, the topmost card first. `seen` says that the card lets its player see it."""

    zones: tuple[str, ...] = (DECK,)

    def __init__(self, count: Number = 1, who: Who = YOU, only: Filter = ANY, *, seen: bool = False) -> None:
        self.count, self.who, self.only = amount(count), who, only
        self.reads = () if seen else (READS_HIDDEN,)

    def members(self, context: Context) -> list[Piece]:
        count = self.count.value(context)
        return self.only.keep(context, context.side(self.who).deck[: -count - 1 : -1])

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        return TypicalCards(self.count.typical(ledger) * self.only.share, DECK, ledger.ours == (self.who == YOU))

    def noun(self, voice: Voice, many: bool) -> str:
        deck = f"{voice.whose(self.who)} deck"
        if self.only is not ANY:
            return f"the top card of {deck} if it is {self.only.one(voice)}"
        if isinstance(self.count, Fixed):
            return self.count.spell_out(voice, f"the top {{}} cards of {deck}", f"the top card of {deck}")
        if thing := self.count.each(voice):
            return f"the top cards of {deck}, 1 for each {thing},"
        return self.count.spell_out(voice, f"{{}} cards from the top of {deck}", f"{{}} card from the top of {deck}")

    def size(self) -> int:
        return self.count.number if isinstance(self.count, Fixed) else 0

    def is_certain(self) -> bool:
        return True


class Recalled(Group):
    """Cards that the ability already has in mind."""

    def __init__(self, slot: str, singular: str, several: str, only: Filter = ANY) -> None:
        self.slot, self.singular, self.several, self.only = slot, singular, several, only
        self.reads = (READS_CHOICE if slot == "choice" else READS_IT,)

    def members(self, context: Context) -> list[Piece]:
        pieces = context.choice() if self.slot == "choice" else context.it if self.slot == "it" else context.rest
        return self.only.keep(context, pieces) if pieces and not isinstance(pieces, str) else []

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        last = TypicalCards(2, DISCARD, not ledger.ours) if self is LOST else ledger.profile.last
        return last._replace(size=last.size * self.only.share, lessons=last.lessons or self.only.lessons_only)

    def noun(self, voice: Voice, many: bool) -> str:
        if self.only is ANY:
            return self.several if many else f"of {self.several}"
        return self.only.noun(voice, many, "among them")

    def one(self, voice: Voice) -> str:
        return self.text(voice) if self.only is ANY else self.only.one(voice, "among them")

    def text(self, voice: Voice) -> str:
        if self.only is not ANY:
            return f"all {self.noun(voice, many=True)}"
        if self is CHOSEN and voice.topic.unsaid:
            return voice.topic.unsaid
        if self is IT:
            return voice.it
        return "the other" if self is REST and voice.topic.others == 1 else self.singular

    def membership(self, voice: Voice) -> str:
        return "because of that damage" if self is LOST else f"among {self.several}"


class _This(Group):
    who = YOU

    def members(self, context: Context) -> list[Piece]:
        return [context.source]

    def available(self, context: Context, effect: CardEffect) -> bool:
        return context.arriving or bool(effect.allowed(context, [context.source]))

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        # What the card is worth in play is counted apart from its abilities.
        return TypicalCards(0, PLAY, ledger.ours)

    def noun(self, voice: Voice, many: bool) -> str:
        return "this card"


class Under(Group):
    zones: tuple[str, ...] = (UNDER,)

    def __init__(self, only: Filter = ANY) -> None:
        self.only = only

    def members(self, context: Context) -> list[Piece]:
        return self.only.keep(context, context.source.under)

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        return TypicalCards(1, UNDER, ledger.ours, self.only.lessons_only)

    def noun(self, voice: Voice, many: bool) -> str:
        return self.only.noun(voice, many, "from under this card" if voice.taking else "under this card")

    def one(self, voice: Voice) -> str:
        return self.only.one(voice, "under this one")

    def text(self, voice: Voice) -> str:
        return f"all {self.noun(voice, many=True)}"


THIS: Final = _This()
IT: Final = Recalled("it", "it", "those cards")
THEM: Final = Recalled("it", "those cards", "those cards")
REST: Final = Recalled("rest", "the rest", "the rest")
LOST: Final = Recalled("rest", "the cards that the damage discarded", "the cards that the damage discarded")
LOST.reads = (READS_HIDDEN,)
CHOSEN: Final = Recalled("choice", "the chosen card", "the chosen cards")


class _That(Among):
    """The card in mind, wherever it has to be."""

    def noun(self, voice: Voice, many: bool, place: str = "") -> str:
        return f"that card {place}".strip()

    def one(self, voice: Voice, place: str = "") -> str:
        return self.noun(voice, False, place)

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(after=("other than that card",))


THAT: Final = _That(IT)


def those(only: Filter) -> Group:
    return Recalled("it", "", "those cards", only)


def mine(only: Filter = ANY) -> Zone:
    return Zone(PLAY, YOU, only)


def theirs(only: Filter = ANY) -> Zone:
    return Zone(PLAY, OPPONENT, only)


def in_play(only: Filter = ANY) -> Zone:
    return Zone(PLAY, ANYONE, only)


def hand(only: Filter = ANY) -> Zone:
    return Zone(HAND, YOU, only)


def their_hand(only: Filter = ANY) -> Zone:
    return Zone(HAND, OPPONENT, only)


def discards(only: Filter = ANY) -> Zone:
    return Zone(DISCARD, YOU, only)


def their_discards(only: Filter = ANY) -> Zone:
    return Zone(DISCARD, OPPONENT, only)


def deck(only: Filter = ANY) -> Zone:
    return Zone(DECK, YOU, only)


def their_deck(only: Filter = ANY) -> Zone:
    return Zone(DECK, OPPONENT, only)
