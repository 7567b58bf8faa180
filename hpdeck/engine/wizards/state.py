"""What is on the table, and what an ability knows while it runs."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hpdeck.engine.wizards.terms import BY_EFFECT, DECK, PLAY, TOTAL, YOU, Who

if TYPE_CHECKING:
    from hpdeck.engine.wizards.face import Face
    from hpdeck.engine.wizards.game import Game
    from hpdeck.engine.wizards.nodes import Ability, Condition, Effect


class Piece:
    """One copy of a card. Most never enter play, so what only matters there is a class default until then."""

    shape: Face
    """What it is in play, before anything silences it: its printed face, unless it was transformed."""
    arrived = 0
    """The turn on which it entered play."""
    entry = 0
    """Its place in the order of all arrivals, which tells one stay in play from the next."""
    damage = 0
    counters = 0
    marked = False
    """Whether another card has put its marker on it."""
    named: Any = None
    """The card type, name, Lesson type or cards that were chosen for it."""
    under: Sequence[Piece] = ()
    host: Piece | None = None
    face_down = False
    """Under another card; or, in play, whether what was named for it is a secret."""
    finished = False
    """An Adventure or Match that is paying out."""
    progress: Sequence[int] = (0, 0)
    hooks: Sequence[Hook] = ()
    used: dict[Ability, int]
    """The turn on which each limited ability was last used."""

    def __init__(self, face: Face, owner: Side) -> None:
        self.face = self.printed = face
        self.controller = self.owner = owner
        self.zone: str = DECK

    def __repr__(self) -> str:
        if self.zone != PLAY:
            return self.printed.name
        return f"{self.printed.name} ({', '.join([self.controller.name, *self.remarks()])})"

    def remarks(self) -> list[str]:
        """How a card in play differs from a fresh copy, as far as both players can see."""
        shape = self.shape
        remarks = {
            f"now {shape.name if shape.name != self.printed.name else ' '.join(shape.types)}": shape
            is not self.printed,
            "no abilities": self.face is not shape,
            f"{self.damage} damage": self.damage,
            f"{self.counters} counters": self.counters,
            f"{len(self.under)} under it": self.under,
            f"progress {self.progress[0]} to {self.progress[1]}": any(self.progress),
        }
        return [remark for remark, holds in remarks.items() if holds]


class Side:
    """One player's cards. The top of the deck is the end of its list."""

    opponent: Side
    starter: Piece
    decklist: tuple[Face, ...]
    """Known to this player alone."""

    def __init__(self, seat: int, name: str) -> None:
        self.seat = seat
        self.name = name
        self.deck: list[Piece] = []
        self.hand: list[Piece] = []
        self.discard: list[Piece] = []
        self.play: list[Piece] = []
        self.creatures: list[Piece] = []
        self.power = [0] * (TOTAL + 1)
        """Printed Power only; `game.power` adds what abilities change."""
        self.actions = 0
        self.actions_used = 0
        self.turns = 0
        self.seen: Sequence[Piece] = ()
        """The hidden cards that this player was last shown."""
        self.passes = False
        """Whether its player never takes an Action, so that none need be offered."""
        self.plays_free = False
        """Whether its deck has a card that can be played with no Actions left."""

    def __repr__(self) -> str:
        return self.name


class Event:
    """Something that happened, or is about to and can still be changed."""

    how: str = BY_EFFECT
    origin: str = ""
    to: str = ""
    actor: Side | None = None
    """Who moved the cards."""
    source: Piece | None = None
    """The card that caused it."""
    victim: Side | Piece | None = None
    lost: Sequence[Piece] = ()
    """The cards that damage took, or that left play in this one's place."""
    actions = 0
    cancelled = False

    def __init__(self, kind: str, player: Side, cards: Sequence[Piece] = (), amount: int = 1) -> None:
        self.kind = kind
        self.player = player
        self.cards = cards
        self.amount = amount


class Context:
    """An ability's point of view, and what its earlier steps left for the later ones."""

    it: Sequence[Piece] | None = None
    """The cards last acted on; None before there are any, or while a pilot cannot know them."""
    rest: Sequence[Piece] | None = None
    amount: int | None = None
    named: Any = None
    event: Event | None = None
    ability: Ability | None = None
    sequel: Effect | None = None
    """The steps still to come, when they depend on this one's picks."""
    entry: float = math.inf
    """For a lasting effect, the latest arrival that it knew of."""
    baseline: tuple[object, float] | None = None
    """What a pilot last worked out for the sequel, and for which picks."""
    supposed: Event | None = None
    """A play that a pilot is weighing, to be counted as made."""
    arriving = False
    """Set while asking whether `source` could be played: it counts as having left its zone for play."""

    def __init__(self, game: Game, you: Side, source: Piece) -> None:
        self.game = game
        self.you = you
        self.source = source

    def copy(self) -> Context:
        twin = Context(self.game, self.you, self.source)
        twin.it, twin.rest, twin.amount = self.it, self.rest, self.amount
        twin.named, twin.event, twin.ability, twin.arriving = self.named, self.event, self.ability, self.arriving
        twin.supposed = self.supposed
        return twin

    def flipped(self) -> Context:
        twin = self.copy()
        twin.you, twin.entry = self.you.opponent, self.entry
        return twin

    def side(self, who: Who) -> Side:
        return self.you if who == YOU else self.you.opponent

    def choice(self) -> Any:
        """What was last named or chosen for the source."""
        return self.source.named if self.named is None and not self.arriving else self.named


Gates = tuple[tuple["Condition", Context], ...]


class Hook:
    """An ability in force, filed in one of the game's indexes."""

    __slots__ = ("ability", "context", "gates", "index", "key", "alive", "lasting")

    def __init__(self, ability: Any, context: Context, gates: Gates, index: Index, key: object) -> None:
        self.ability = ability
        self.context = context
        self.gates = gates
        self.index = index
        self.key = key
        self.alive = True
        self.lasting: Lasting | None = None
        # Tuples, so that a loop over hooks survives the ones that it sets off.
        index[key] = (*index.get(key, ()), self)

    def holds(self) -> bool:
        return not self.gates or all(condition.holds(context) for condition, context in self.gates)

    def remove(self) -> None:
        if self.alive:
            self.alive = False
            if others := tuple(hook for hook in self.index[self.key] if hook is not self):
                self.index[self.key] = others
            else:
                del self.index[self.key]
            self.ability.stop(self.context)


Index = dict[object, tuple[Hook, ...]]


class Lasting:
    """Abilities that an effect has put in force from the start of one turn to the end of another."""

    def __init__(self, abilities: Sequence[Ability], context: Context, first: int, last: float) -> None:
        self.abilities = abilities
        self.context = context
        self.first = first
        self.last = last
        self.hooks: list[Hook] = []
        self.bound = False
        """Whether it ends early when its source leaves play."""
        self.once = False
        """Whether it ends early when one of its abilities is used."""

    def start(self) -> None:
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
