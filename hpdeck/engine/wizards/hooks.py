"""Abilities in force: the events that reach them, and what they know while they run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Generic, TypeVar

from hpdeck.engine.wizards.terms import BY_EFFECT, YOU, Who

if TYPE_CHECKING:
    from hpdeck.engine.wizards.nodes import Ability, Condition
    from hpdeck.engine.wizards.state import Game, Named, Piece, Side

_LATEST: Final = 10**9
_Kind = TypeVar("_Kind", bound="Ability")
Kind_co = TypeVar("Kind_co", bound="Ability", covariant=True)


class Event:
    """Something that happened, or is about to and can still be changed."""

    how: str = BY_EFFECT
    origin: str = ""
    to: str = ""
    actor: Side | None = None
    """Who moved the cards."""
    source: Piece | None = None
    """The card that caused it."""
    lost: Sequence[Piece] = ()
    """The cards that damage took, or that left play in this one's place."""
    actions = 0
    cancelled = False
    runs_out = False
    """For prevention, whether there is only so much of it."""

    def __init__(self, kind: str, player: Side, cards: Sequence[Piece] = (), amount: int = 1) -> None:
        self.kind = kind
        self.player = player
        self.cards = cards
        self.amount = amount
        self.victim: Side | Piece | None = None


class Context:
    """An ability's point of view, and what its earlier steps left for the later ones."""

    __slots__ = ("game", "you", "source", "it", "rest", "amount", "named", "event", "ability", "entry", "arriving")

    def __init__(self, game: Game, you: Side, source: Piece, arriving: bool = False) -> None:
        self.game = game
        self.you = you
        self.source = source
        self.it: Sequence[Piece] | None = None
        """The cards last acted on; None before there are any."""
        self.rest: Sequence[Piece] | None = None
        self.amount: int | None = None
        self.named: Named = None
        self.event: Event | None = None
        self.ability: Ability | None = None
        self.entry = _LATEST
        """For a lasting effect, the latest arrival that it knew of."""
        self.arriving = arriving
        """Set while asking whether `source` could be played: it counts as having left its zone for play."""

    def copy(self) -> Context:
        twin = Context(self.game, self.you, self.source, self.arriving)
        twin.it, twin.rest, twin.amount = self.it, self.rest, self.amount
        twin.named, twin.event, twin.ability = self.named, self.event, self.ability
        return twin

    def flipped(self) -> Context:
        twin = self.copy()
        twin.you, twin.entry = self.you.opponent, self.entry
        return twin

    def side(self, who: Who) -> Side:
        return self.you if who == YOU else self.you.opponent

    def choice(self) -> Named:
        """What was last named or chosen for the source."""
        return self.source.named if self.named is None and not self.arriving else self.named


Gates = tuple[tuple["Condition", Context], ...]


class Hook(Generic[Kind_co]):
    """An ability in force, filed in one of the game's indexes. Whether it is there is all that changes about it."""

    __slots__ = ("ability", "context", "gates", "index", "key", "lasting")

    def __init__(
        self,
        ability: Kind_co,
        context: Context,
        gates: Gates,
        index: dict[object, tuple[Hook[Kind_co], ...]],
        key: object,
    ) -> None:
        self.ability = ability
        self.context = context
        self.gates = gates
        self.index = index
        self.key = key
        self.lasting: Lasting | None = None

    def alive(self) -> bool:
        return self in self.index.get(self.key, ())

    def holds(self) -> bool:
        for condition, context in self.gates:  # noqa: SIM110 - a plain loop is quicker, and this is hot
            if not condition.holds(context):
                return False
        return True

    def remove(self) -> None:
        if self.alive():
            if others := tuple(hook for hook in self.index[self.key] if hook is not self):
                self.index[self.key] = others
            else:
                del self.index[self.key]
            self.ability.stop(self.context)


Hooks = list[Hook["Ability"]]


class Lasting:
    """Abilities that an effect has put in force from the start of one turn to the end of another."""

    def __init__(self, abilities: Sequence[Ability], context: Context, first: int, last: float) -> None:
        self.abilities = abilities
        self.context = context
        self.first = first
        self.last = last
        self.hooks: Hooks = []
        self.bound = False
        """Whether it ends early when its source leaves play."""
        self.once = False
        """Whether it ends early when one of its abilities is used."""

    def start(self) -> None:
        self.hooks = []
        for ability in self.abilities:
            ability.install(self.context, self.hooks, ())
        for hook in self.hooks:
            hook.lasting = self

    def end(self) -> None:
        game = self.context.game
        if self in game.lasting:
            game.lasting.remove(self)
        for hook in self.hooks:
            hook.remove()


def file_hook(
    index: dict[object, tuple[Hook[_Kind], ...]], key: object, ability: _Kind, context: Context, gates: Gates
) -> Hook[_Kind]:
    hook = Hook(ability, context, gates, index, key)
    # Tuples, so that a loop over hooks survives the ones that it sets off, and a snapshot can share them.
    index[key] = (*index.get(key, ()), hook)
    return hook
