"""Where an ability finds its cards. A group given to an effect means all of it; `+` joins groups."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from hpdeck.engine.wizards.nodes import READS_CHOICE, READS_HIDDEN, READS_IT, READS_OWN, Node
from hpdeck.engine.wizards.profile import Ledger, Stock
from hpdeck.engine.wizards.state import Context, Piece, Side
from hpdeck.engine.wizards.terms import ANYONE, DECK, DISCARD, HAND, OPPONENT, PLAY, UNDER, YOU, Who
from hpdeck.engine.wizards.vocabulary.amounts import Number, amount
from hpdeck.engine.wizards.vocabulary.filters import ANY, ITSELF, STARTER, Among, Filter, Words
from hpdeck.engine.wizards.voice import Voice

if TYPE_CHECKING:
    from hpdeck.engine.wizards.judge import Judge
    from hpdeck.engine.wizards.vocabulary.picks import CardEffect

_TYPICAL_SIZES = {DECK: 35, HAND: 4, PLAY: 9, DISCARD: 12}


class Selector(Node):
    """The cards that an effect acts on."""

    zones: tuple[str, ...] = ()
    who: Who = ANYONE
    searches = False

    @abstractmethod
    def select(self, context: Context, effect: CardEffect) -> list[Piece]: ...

    @abstractmethod
    def predict(self, context: Context, effect: CardEffect, judge: Judge) -> list[Piece]:
        """What `select` would give if each player chose well."""

    @abstractmethod
    def stock(self, ledger: Ledger) -> Stock: ...

    def available(self, context: Context, effect: CardEffect) -> bool:
        return True


class Group(Selector):
    @abstractmethod
    def members(self, context: Context) -> list[Piece]: ...

    @abstractmethod
    def noun(self, voice: Voice, many: bool) -> str:
        """`Creatures you control`."""

    def one(self, voice: Voice) -> str:
        return self.text(voice)

    def text(self, voice: Voice) -> str:
        return self.noun(voice, many=True)

    def there(self, voice: Voice, number: str = "") -> str:
        """`there is a Match in play`, or with a number, `there are no Matches in play`."""
        return f"there are {number} {self.noun(voice, many=True)}" if number else f"there is {self.one(voice)}"

    def membership(self, voice: Voice) -> str:
        return f"among {self.noun(voice, many=True)}"

    def departure(self, voice: Voice) -> tuple[str, str]:
        """A card of the group as a subject, and the zone that it leaves."""
        return self.one(voice), "play"

    def select(self, context: Context, effect: CardEffect) -> list[Piece]:
        self.open(context)
        return effect.allowed(context, self.members(context))

    def predict(self, context: Context, effect: CardEffect, judge: Judge) -> list[Piece]:
        return judge.masked(effect.allowed(context, self.members(context)))

    def open(self, context: Context) -> None:
        """Show the player the hidden cards that they need to see in order to act."""

    def covers(self, context: Context, zone: str, side: Side, pieces: Sequence[Piece]) -> list[Piece]:
        """Which of some cards that are leaving a player's zone belonged to the group."""
        members = self.members(context)
        return [piece for piece in pieces if piece in members]

    def __add__(self, other: Group) -> Group:
        return Joined(self, other)


def show(context: Context, pieces: Sequence[Piece], audience: Side | None, what: str = "") -> None:
    """Let one player, or with no audience both, see hidden cards."""
    game = context.game
    for side in (audience,) if audience else game.sides:
        side.seen = tuple(pieces)
    if game.narrator:
        verb = f"{audience} looks at" if audience else f"{context.you} reveals"
        game.tell(f"{verb} {what}{game.naming(pieces, audience)}.")


class Zone(Group):
    def __init__(self, zone: str, who: Who, only: Filter = ANY) -> None:
        self.zone, self.who, self.only = zone, who, only
        self.zones = (zone,)
        self._pile: Callable[[Side], list[Piece]] = attrgetter("discard" if zone == DISCARD else zone)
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
        elif context.supposed and zone == PLAY and self.who != OPPONENT:
            pieces = [*pieces, *context.supposed.cards]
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

    def stock(self, ledger: Ledger) -> Stock:
        count = _TYPICAL_SIZES[self.zone] * self.only.share
        if self.only.lessons_only and self.zone == PLAY:
            count = 5
        # A card that can touch either side is aimed at the opponent.
        return Stock(count, self.zone, ledger.ours == (self.who == YOU), self.only.lessons_only)

    def place(self, voice: Voice) -> str:
        if self.zone == PLAY:
            if self.who == YOU:
                return f"{voice.pronoun(YOU).subject} control"
            return "in play" if self.who == ANYONE else voice.says(self.who, "control")
        whose = "any" if self.who == ANYONE else voice.whose(self.who)
        return f"{'from' if voice.taking else 'in'} {whose} {self.zone}"

    def noun(self, voice: Voice, many: bool) -> str:
        if self.zone == PLAY and self.only in (ITSELF, THAT):
            return self.only.noun(voice, many, "from play" if voice.taking else "in play")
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
        return self.only.one(voice, self.place(voice) if mine_or_theirs else ""), "play"

    def text(self, voice: Voice) -> str:
        if self.only is STARTER:
            return f"{voice.whose(self.who)} starting Character"
        if self.only in (ITSELF, THAT):
            return self.noun(voice, many=False)
        if self.only is ANY and self.zone != PLAY:
            return f"{voice.whose(self.who)} {self.zone}"
        return f"all {self.noun(voice, many=True)}"


class Joined(Group):
    def __init__(self, first: Group, second: Group) -> None:
        self.first, self.second = first, second
        self.zones = first.zones + second.zones
        self.who = first.who if first.who == second.who else ANYONE
        self.searches = first.searches or second.searches

    def members(self, context: Context) -> list[Piece]:
        return self.first.members(context) + self.second.members(context)

    def covers(self, context: Context, zone: str, side: Side, pieces: Sequence[Piece]) -> list[Piece]:
        return self.first.covers(context, zone, side, pieces) or self.second.covers(context, zone, side, pieces)

    def open(self, context: Context) -> None:
        self.first.open(context)
        self.second.open(context)

    def stock(self, ledger: Ledger) -> Stock:
        first = self.first.stock(ledger)
        return first._replace(size=first.size + self.second.stock(ledger).size)

    def noun(self, voice: Voice, many: bool) -> str:
        return f"{self.first.noun(voice, many)} {'and/or' if many else 'or'} {self.second.noun(voice, many)}"

    def one(self, voice: Voice) -> str:
        return f"{self.first.one(voice)} or {self.second.one(voice)}"

    def departure(self, voice: Voice) -> tuple[str, str]:
        (subject, first), (_, second) = self.first.departure(voice), self.second.departure(voice)
        owned = self.who != ANYONE and " control" in self.one(voice) and " control" not in subject
        return subject + f" of {voice.whose(self.who)}s".replace("'ss", "'s") * owned, f"{first} or {second}"

    def text(self, voice: Voice) -> str:
        return f"{self.first.text(voice)} and {self.second.text(voice)}"


class Top(Group):
    """The top of a deck, the topmost card first. `seen` says that the card lets its player see it."""

    zones = (DECK,)

    def __init__(self, count: Number = 1, who: Who = YOU, only: Filter = ANY, *, seen: bool = False) -> None:
        self.count, self.who, self.only = amount(count), who, only
        self.reads = () if seen else (READS_HIDDEN,)

    def members(self, context: Context) -> list[Piece]:
        count = self.count.value(context)
        return self.only.keep(context, context.side(self.who).deck[: -count - 1 : -1])

    def stock(self, ledger: Ledger) -> Stock:
        return Stock(self.count.typical(ledger) * self.only.share, DECK, ledger.ours == (self.who == YOU))

    def noun(self, voice: Voice, many: bool) -> str:
        deck = f"{voice.whose(self.who)} deck"
        if self.only is not ANY:
            return self.only.noun(voice, many, f"on top of {deck}")
        return self.count.spell_out(voice, f"the top {{}} cards of {deck}", f"the top card of {deck}")


class Recalled(Group):
    """Cards that the ability already has in mind."""

    def __init__(self, slot: str, singular: str, several: str, only: Filter = ANY) -> None:
        self.slot, self.singular, self.several, self.only = slot, singular, several, only
        self.reads = (READS_CHOICE if slot == "choice" else READS_IT,)

    def members(self, context: Context) -> list[Piece]:
        pieces = context.choice() if self.slot == "choice" else getattr(context, self.slot)
        return self.only.keep(context, pieces or ())

    def stock(self, ledger: Ledger) -> Stock:
        last = ledger.profile.last
        return last._replace(size=last.size * self.only.share, lessons=last.lessons or self.only.lessons_only)

    def noun(self, voice: Voice, many: bool) -> str:
        if self.only is ANY:
            return self.several if many else f"of {self.several}"
        return self.only.noun(voice, many, f"among {self.several}")

    def one(self, voice: Voice) -> str:
        return self.singular if self.only is ANY else self.only.one(voice, f"among {self.several}")

    def text(self, voice: Voice) -> str:
        return self.singular if self.only is ANY else f"all {self.noun(voice, many=True)}"


class _This(Group):
    who = YOU

    def members(self, context: Context) -> list[Piece]:
        return [context.source]

    def available(self, context: Context, effect: CardEffect) -> bool:
        return context.arriving or bool(effect.allowed(context, [context.source]))

    def stock(self, ledger: Ledger) -> Stock:
        # What the card is worth in play is counted apart from its abilities.
        return Stock(0, PLAY, ledger.ours)

    def noun(self, voice: Voice, many: bool) -> str:
        return "this card"


class Under(Group):
    zones = (UNDER,)

    def __init__(self, only: Filter = ANY) -> None:
        self.only = only

    def members(self, context: Context) -> list[Piece]:
        return self.only.keep(context, context.source.under)

    def stock(self, ledger: Ledger) -> Stock:
        return Stock(1, UNDER, ledger.ours, self.only.lessons_only)

    def noun(self, voice: Voice, many: bool) -> str:
        return self.only.noun(voice, many, "under this card")

    def one(self, voice: Voice) -> str:
        return self.only.one(voice, "under this card")

    def text(self, voice: Voice) -> str:
        return f"all {self.noun(voice, many=True)}"


THIS = _This()
IT = Recalled("it", "it", "those cards")
THEM = Recalled("it", "them", "those cards")
REST = Recalled("rest", "the rest", "the rest")
LOST = Recalled("rest", "the cards lost to that damage", "the cards lost to that damage")
LOST.reads = (READS_HIDDEN,)
CHOSEN = Recalled("choice", "the chosen card", "the chosen cards")


class _That(Among):
    """The card in mind, wherever it has to be."""

    def noun(self, voice: Voice, many: bool, place: str = "") -> str:
        return f"that card {place}".strip()

    def one(self, voice: Voice, place: str = "") -> str:
        return self.noun(voice, False, place)

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(after=("besides that card",))


THAT = _That(IT)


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
