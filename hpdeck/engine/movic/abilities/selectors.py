"""Which cards an ability is about: a filter, a group of cards in play, and a way to pick from the group."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Final

from hpdeck.engine.choices import DONE, Hint
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.state import Context, Piece, Side
from hpdeck.engine.movic.terms import GONE, HOUSES, MAIN, SUPPORT, Kind, Zone
from hpdeck.wording import listed


class Cards:
    """A filter. A card must have one of the tags, if any are given, and meet every other term."""

    def __init__(
        self,
        *tags: str,
        type: str | None = None,
        name: str | None = None,
        name_has: str | None = None,
        without: str | None = None,
        max_cost: int | None = None,
        max_printed_ap: int | None = None,
        partners_house: bool = False,
    ) -> None:
        self.tags = tags
        self.type = type
        self.name = name
        self.name_has = name_has
        self.without = without
        self.max_cost = max_cost
        self.max_printed_ap = max_printed_ap
        self.partners_house = partners_house

    def fits(self, card: Face, side: Side | None = None, cost: int | None = None) -> bool:
        """`side` is the ability's controller, and `cost` replaces the printed one."""
        return not (
            (self.tags and card.tags.isdisjoint(self.tags))
            or (self.type and card.type != self.type)
            or (self.name and card.name != self.name)
            or (self.name_has and self.name_has not in card.name)
            or self.without in card.tags
            or (self.max_cost is not None and (card.cost if cost is None else cost) > self.max_cost)
            or (self.max_printed_ap is not None and (card.ap > self.max_printed_ap or not card.fights))
            or (self.partners_house and not (side and side.partner.card.tags & card.tags & HOUSES))
        )

    def noun(self, plural: bool = False) -> str:
        words = [f"non-{self.without}"] if self.without else []
        if self.tags:
            words.append(listed(self.tags, "or"))
        if self.name:
            words.append(f'"{self.name}"')
        if self.type and self.type != "Character":
            words.append(self.type)
        words.append(("Character" if self.type == "Character" else "card") + ("s" if plural else ""))
        if self.name_has:
            words.append(f'with "{self.name_has}" in its name')
        if self.partners_house:
            words.append("of your Partner's house")
        if self.max_cost is not None:
            words.append(f"of cost {self.max_cost} or less")
        if self.max_printed_ap is not None:
            words.append(f"with printed AP {self.max_printed_ap} or less")
        return " ".join(words)

    def counted(self, count: int) -> str:
        return self.one() if count == 1 else f"{count} {self.noun(plural=True)}"

    def one(self) -> str:
        return _a(self.noun())


def _a(noun: str) -> str:
    return ("an " if noun.lstrip('"')[0] in "AEIOUaeiou" else "a ") + noun


ANY_CARD: Final = Cards()
CHARACTER: Final = Cards(type="Character")
MAGIC: Final = Cards(type="Magic")


class Group:
    """Cards in Main and Support, on either side. A Partner is never among them."""

    holder = "either player has"
    hostile = False

    def __init__(
        self,
        cards: Cards = CHARACTER,
        zone: Zone | None = None,
        *,
        in_duel: bool = False,
        rested: bool = False,
        other: bool = False,
    ) -> None:
        self.cards = cards
        self.zone = zone
        self.in_duel = in_duel
        self.rested = rested
        self.other = other

    def within(self, side: Side) -> tuple[Piece, ...]:
        return self._field(side) + self._field(side.opponent)

    def _field(self, side: Side) -> tuple[Piece, ...]:
        return side.main if self.zone is MAIN else side.support if self.zone is SUPPORT else side.main + side.support

    def pieces(self, side: Side, source: Piece | None = None) -> list[Piece]:
        fits = self.cards.fits
        found = [piece for piece in self.within(side) if fits(piece.card, side, piece.cost)]
        if self.in_duel:
            duel = side.game.duel
            found = [piece for piece in found if duel and duel.involves(piece)]
        if self.rested:
            found = [piece for piece in found if piece.rested]
        return [piece for piece in found if piece is not source] if self.other else found

    def noun(self, plural: bool = False, adjective: str = "") -> str:
        place = "in the duel" if self.in_duel else f"in {self.zone}" if self.zone else ""
        words = ("other" * self.other, "rested" * self.rested, adjective, self.cards.noun(plural), place)
        return " ".join(word for word in words if word)

    def some(self, how_many: str, plural: bool = False) -> str:
        """A phrase for `one`, `each` or `up to 2` of the cards."""
        noun = self.noun(plural, "opposing" * self.hostile)
        return _a(noun) if how_many == "one" else f"{how_many} {noun}"

    def present(self, count: int = 1) -> str:
        """A clause that says that there are so many."""
        return f"{self.holder} {_a(self.noun()) if count == 1 else f'{count} {self.noun(plural=True)}'}"


class Allies(Group):
    holder = "you have"

    def within(self, side: Side) -> tuple[Piece, ...]:
        return self._field(side)

    def some(self, how_many: str, plural: bool = False) -> str:
        return f"{how_many} of your {self.noun(plural=True)}"


class Enemies(Group):
    holder = "the opponent has"
    hostile = True

    def within(self, side: Side) -> tuple[Piece, ...]:
        return self._field(side.opponent)


class Selector:
    """The cards in play that an effect is done to."""

    count: int | None = None
    """The most that are picked; None when every candidate is taken without asking."""
    optional = False
    """Whether the effect counts as done even with no card."""
    hostile = False
    theirs_to_pick = False

    @abstractmethod
    def candidates(self, side: Side, source: Piece | None) -> list[Piece]: ...

    @abstractmethod
    def text(self) -> str: ...

    def select(self, context: Context, affects: Callable[[Piece], bool], prompt: str, hint: Hint) -> list[Piece]:
        """Pick among the candidates, leaving out those that the effect would not change."""
        game, side, card, source = context
        options = [piece for piece in self.candidates(side, source) if affects(piece)]
        if self.count is None:
            return options
        seat = side.opponent.seat if self.theirs_to_pick else side.seat
        picked: list[Piece] = []
        while options and len(picked) < self.count:
            offered: list[object] = [*options, DONE] if self.optional else [*options]
            piece = game.ask(seat, Kind.TARGET, prompt, offered, card, hint)
            if not isinstance(piece, Piece):
                break
            options.remove(piece)
            picked.append(piece)
        return picked


class FromGroup(Selector):
    def __init__(self, group: Group) -> None:
        self.group = group
        self.hostile = group.hostile

    def candidates(self, side: Side, source: Piece | None) -> list[Piece]:
        return self.group.pieces(side, source)


class Each(FromGroup):
    optional = True

    def text(self) -> str:
        return self.group.some("each")


class UpTo(FromGroup):
    optional = True

    def __init__(self, count: int, group: Group) -> None:
        super().__init__(group)
        self.count = count

    def text(self) -> str:
        return self.group.some("one") if self.count == 1 else self.group.some(f"up to {self.count}", plural=True)


class One(FromGroup):
    count: int | None = 1

    def text(self) -> str:
        return self.group.some("one")


class TheirPick(One):
    theirs_to_pick = True

    def text(self) -> str:
        return f"one of the opponent's {self.group.noun(plural=True)}, of their choice,"


class _This(Selector):
    def candidates(self, side: Side, source: Piece | None) -> list[Piece]:
        return [source] if source and source.zone is not GONE else []

    def text(self) -> str:
        return "this"


THIS: Final = _This()


class Wearer(Selector):
    """The Character that this is equipped to, if it fits."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def candidates(self, side: Side, source: Piece | None) -> list[Piece]:
        host = source.host if source else None
        return [host] if host and self.cards.fits(host.card, side, host.cost) else []

    def text(self) -> str:
        return f"{self.cards.one()} equipped with this"


class _Adversaries(Selector):
    hostile = True

    def candidates(self, side: Side, source: Piece | None) -> list[Piece]:
        duel = side.game.duel
        if not (duel and source and duel.involves(source)):
            return []
        return [piece for piece in side.opponent.main if duel.involves(piece)]

    def text(self) -> str:
        return "an opposing Character in a duel with this"


ADVERSARIES: Final = _Adversaries()
