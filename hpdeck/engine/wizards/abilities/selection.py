"""The bases of whatever yields cards, and of the effects that act on them. `+` joins groups."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_HIDDEN, READS_IT, Effect, Node
from hpdeck.engine.wizards.profile import NO_TARGETS, Ledger, TypicalCards
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import ANYONE, DECK, HAND, PLAY, Who
from hpdeck.engine.wizards.voice import Topic, Voice


class Selector(Node):
    """The cards that an effect acts on."""

    zones: tuple[str, ...] = ()
    who: Who = ANYONE
    searches = False

    @abstractmethod
    def select(self, context: Context, effect: CardEffect) -> list[Piece]: ...

    @abstractmethod
    def typical_cards(self, ledger: Ledger) -> TypicalCards: ...

    def available(self, context: Context, effect: CardEffect) -> bool:
        return True

    def fewest(self, context: Context) -> int:
        """How many cards the player is made to pick."""
        return 0

    def needs_card_of(self, spares_starters: bool) -> Who | None:
        """As for an effect."""
        return None

    def size(self) -> int:
        """How many cards it yields, or 0 if that is not fixed."""
        return 0

    def aside(self, voice: Voice) -> str:
        """Words about it that go at the end of the sentence."""
        return ""

    def is_certain(self) -> bool:
        """As for an effect."""
        return False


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
        """A card of the group as a subject, and the zone that it leaves, unless the subject says that."""
        return self.one(voice), "play"

    def select(self, context: Context, effect: CardEffect) -> list[Piece]:
        self.open(context)
        return effect.allowed(context, self.members(context))

    def open(self, context: Context) -> None:
        """Show the player the hidden cards that they need to see in order to act."""

    def covers(self, context: Context, zone: str, side: Side, pieces: Sequence[Piece]) -> list[Piece]:
        """Which of some cards that are leaving a player's zone belonged to the group."""
        members = self.members(context)
        return [piece for piece in pieces if piece in members]

    def __add__(self, other: Group) -> Group:
        return Joined(self, other)

    def noun_with(self, other: Group, voice: Voice, many: bool) -> str:
        """One noun for this group and another together, if they can share one."""
        return ""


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

    def typical_cards(self, ledger: Ledger) -> TypicalCards:
        first = self.first.typical_cards(ledger)
        return first._replace(size=first.size + self.second.typical_cards(ledger).size)

    def noun(self, voice: Voice, many: bool) -> str:
        shared = self.first.noun_with(self.second, voice, many)
        return shared or f"{self.first.noun(voice, many)} {'and/or' if many else 'or'} {self.second.noun(voice, many)}"

    def one(self, voice: Voice) -> str:
        if shared := self.first.noun_with(self.second, voice, voice.several):
            return f"{'1 or more' if voice.several else 'a'} {shared}"
        return f"{self.first.one(voice)} or {self.second.one(voice)}"

    def departure(self, voice: Voice) -> tuple[str, str]:
        if {PLAY, HAND, DECK}.issubset(self.zones):
            return self.second.departure(voice)[0], "anywhere"
        return self.one(voice), ""

    def text(self, voice: Voice) -> str:
        if shared := self.first.noun_with(self.second, voice, True):
            return f"all {shared}"
        return f"{self.first.text(voice)} and {self.second.text(voice)}"


class CardEffect(Effect):
    """Does one thing to some cards, which then become "it". Those passed over become "the rest"."""

    binds: tuple[str, ...] = (READS_IT,)
    ordered = False
    """Whether the order of the picks matters."""
    spares_starters = False

    def __init__(self, cards: Selector) -> None:
        self.cards = cards

    @abstractmethod
    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        """Act on the cards, and return those that it worked on."""

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return pieces

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        """Add to a profile what acting on typical cards yields."""

    def possible(self, context: Context) -> bool:
        return self.cards.available(context, self)

    def cards_from_hand(self, context: Context) -> int:
        return self.cards.fewest(context) if self.cards.zones == (HAND,) else 0

    def needs_card_of(self) -> Who | None:
        return self.cards.needs_card_of(self.spares_starters)

    def run(self, context: Context) -> bool:
        pieces = self.cards.select(context, self)
        earlier = context.it
        if pieces and READS_HIDDEN in self.cards.inputs and pieces[0].printed.types:
            context.game.revealed += 1
        done = self.apply(context, pieces) if pieces else pieces
        context.it = done
        context.rest = _passed_over(earlier, pieces)
        return bool(done)

    def add_to(self, ledger: Ledger) -> None:
        typical = self.cards.typical_cards(ledger)
        if typical.zone == PLAY and not typical.ours and not ledger.if_opposed(NO_TARGETS).weight:
            typical = typical._replace(size=0)
        ledger.profile.last = typical
        self.add_cards_to(ledger, typical)

    def leaves(self, voice: Voice) -> Voice:
        cards, topic = self.cards, voice.topic
        size = cards.size()
        if cards.zones:
            return voice._replace(topic=Topic(voice.absolute(cards.who), size, unsaid=topic.unsaid))
        return voice._replace(
            topic=Topic(topic.owner, size, topic.size - size if size and topic.size else 0, unsaid=topic.unsaid)
        )

    def is_certain(self) -> bool:
        return self.cards.is_certain()


def _passed_over(offered: Sequence[Piece] | None, taken: Sequence[Piece]) -> Sequence[Piece]:
    return [piece for piece in offered if piece not in taken] if offered else ()
