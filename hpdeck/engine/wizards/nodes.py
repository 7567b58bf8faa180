"""The kinds of node that abilities are built from. Each can run, describe itself and add to a profile."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, NamedTuple, TypeVar, cast

from hpdeck.engine.choices import Hint
from hpdeck.engine.wizards.hooks import Context, Event, Gates, Hook, Hooks
from hpdeck.engine.wizards.profile import Ledger, Profile
from hpdeck.engine.wizards.terms import DAMAGES, MAY, Who
from hpdeck.engine.wizards.voice import EACH_PLAYER, READER, Voice, introduced

if TYPE_CHECKING:
    from hpdeck.engine.wizards.card import Face
    from hpdeck.engine.wizards.state import Piece, Side

Picked = TypeVar("Picked")

# What a node's result can depend on, besides the open table.
READS_IT: Final = "it"
READS_CHOICE: Final = "choice"
READS_AMOUNT: Final = "amount"
READS_HIDDEN: Final = "hidden"
READS_OWN: Final = "own"
"""What is in the player's own hand or deck, which only that player knows."""


class Node:
    # No ABC: its isinstance checks are slow, and mypy enforces the abstract methods without it.
    reads: tuple[str, ...] = ()
    watches: tuple[str, ...] = ()
    """The kinds of event that it needs the game to report."""
    _inputs: frozenset[str] | None = None

    @abstractmethod
    def text(self, voice: Voice) -> str: ...

    def children(self) -> list[Node]:
        """The nodes in its public attributes, by the attributes' names."""
        # A compiled class has no `vars`, and lists its attributes in another order.
        attributes = cast("dict[str, object] | None", self.__getstate__()) or {}
        values = [attributes[name] for name in sorted(attributes) if not name.startswith("_")]
        parts = [part for value in values for part in (value if isinstance(value, tuple) else (value,))]
        return [part for part in parts if isinstance(part, Node)]

    def walk(self) -> list[Node]:
        """Itself and all that is below it."""
        return [self, *[node for child in self.children() for node in child.walk()]]

    @property
    def inputs(self) -> frozenset[str]:
        """What it reads that it does not supply itself."""
        if self._inputs is None:
            self._inputs = self.find_inputs()
        return self._inputs

    def find_inputs(self) -> frozenset[str]:
        return frozenset(self.reads).union(*[child.inputs for child in self.children()])


class Condition(Node):
    @abstractmethod
    def holds(self, context: Context) -> bool: ...

    def denial(self, voice: Voice) -> str:
        return f"it is not so that {self.text(voice)}"

    def proviso(self, voice: Voice, ability: str) -> str:
        """The text of an ability that holds only while this does."""
        return f"while {self.text(voice)}, {ability}"

    def chance(self, ledger: Ledger) -> float:
        """How often it typically holds."""
        return 0.5


class Effect(Node):
    binds: tuple[str, ...] = ()
    """Which of "it", the choice and the amount it sets for later steps."""
    sequel = ", then "
    """What joins its text to the next step's, so that those words are not taken as part of it."""
    stops_all = False
    """Whether it prevents the whole of some damage."""
    replaces = False
    """Whether it prevents or replaces the event that set it off."""
    stage = 2
    """Among changes to damage, increases (0) come before decreases (1), and prevention last."""
    to = ""
    """Where it puts cards, if it does."""
    _prompt = ""

    @abstractmethod
    def run(self, context: Context) -> bool:
        """Do as much as can be done, and say whether anything was."""

    @abstractmethod
    def add_to(self, ledger: Ledger) -> None: ...

    def possible(self, context: Context) -> bool:
        """Whether all of it can be done, which a card or ability needs in order to be used at all."""
        return True

    def is_certain(self) -> bool:
        """Whether it is known to be possible whenever none of `EFFECT_BARS` is in force, which saves asking."""
        return False

    def needs_card_of(self) -> Who | None:
        """A player without whose cards in play, their starter aside, it is certainly not possible."""
        return None

    def ask(
        self, context: Context, kind: str, prompt: str, options: Sequence[Picked], picked: Sequence[Piece] = ()
    ) -> Picked:
        """Put one question to the player, under the card's name."""
        source, question = context.source, Question(self, context, picked)
        return context.game.ask(context.you.seat, kind, f"{source.printed}: {prompt}", options, source, question)

    def offer(self, context: Context) -> bool:
        """Ask the player whether to do it."""
        prompt, event = f"{context.source.printed}: {self.prompt}?", context.event
        if event and event.kind == DAMAGES and not event.lost:
            prompt += f" ({event.amount} damage from {event.cards[0].printed})"
        return context.game.confirm(context.you.seat, MAY, prompt, context.source, Question(self, context))

    def cards_from_hand(self, context: Context) -> int:
        """How many it takes as a cost, so that several costs are not paid with the same cards."""
        return 0

    def direct_damage(self, context: Context) -> int:
        """What it would deal, if damage is all that it does."""
        return 0

    def profile(self, opposed: bool) -> Profile:
        profile = Profile(opposed)
        self.add_to(Ledger(profile))
        return profile

    @property
    def prompt(self) -> str:
        """The effect as a question to the player who carries it out."""
        if not self._prompt:
            self._prompt = self.question()
        return self._prompt

    def opening(self, voice: Voice) -> str:
        """Its text when more steps follow in the same sentence."""
        return self.text(voice)

    def leaves(self, voice: Voice) -> Voice:
        """The voice for the steps after it."""
        return voice

    def question(self) -> str:
        return self.text(READER)


class Grant(Effect):
    """Puts abilities in force for a time."""

    waits = False
    """Whether they start only with a later turn."""


class Quantity(Node):
    @abstractmethod
    def value(self, context: Context) -> int: ...


class Question(Hint):
    """Which effect is asking, and what has been picked for it so far."""

    def __init__(self, effect: Effect, context: Context, picked: Sequence[Piece | Side] = ()) -> None:
        self.effect = effect
        self.context = context
        self.picked = picked


class Ability(Node):
    """A line of a card. It is in force while the card is in play, unless it says otherwise."""

    recurring = True
    """Whether its profile is gained each turn, rather than once."""
    optional = False
    bound = False
    """Whether, when an effect grants it for a time, it still needs its source in play."""

    def imprint(self, face: Face) -> None:
        """Become part of a card."""
        face.standing.append(self)

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        """Come into force, noting in `hooks` what must be removed to end it."""
        raise NotImplementedError(f"{type(self).__name__} belongs to a card, and cannot be granted")

    def stop(self, context: Context) -> None:
        """Called when one of its hooks is removed."""

    def add_to(self, ledger: Ledger) -> None:
        """Add what it yields."""

    def shared_text(self) -> str:
        """Its text when both players have it."""
        text = self.text(EACH_PLAYER)
        return introduced(
            text, "a player" if re.search(r"^(once[^,]*, )?(when|if|while|the first)", text) else "each player"
        )


class Limit(NamedTuple):
    wording: str
    turn_of: Who | None = None
    per_game: bool = False


class Limited(Ability):
    """An ability that may be usable only so often."""

    limit: Limit | None = None

    def spent(self, context: Context) -> bool:
        last_used = context.source.used.get(self)
        return last_used is not None and (last_used == context.game.turn or bool(self.limit and self.limit.per_game))

    def within_limit(self, context: Context) -> bool:
        limit = self.limit
        if limit is None:
            return True
        return not self.spent(context) and not (
            limit.turn_of and context.game.active is not context.side(limit.turn_of)
        )

    def spend(self, context: Context) -> None:
        source = context.game.track(context.source)
        source.used = {**source.used, self: context.game.turn}

    def refund(self, context: Context) -> None:
        context.source.used = {ability: turn for ability, turn in context.source.used.items() if ability is not self}

    def limit_text(self, voice: Voice) -> str:
        return (
            self.limit.wording.format(own=voice.actor.possessive, rivals=voice.other.possessive) if self.limit else ""
        )


class Footprint(NamedTuple):
    """The parts of the table that a trigger goes by and those that it changes, as bits."""

    reads: int
    changes: int
    rank: int
    """The lower, the earlier its player usually wants it."""


class Trigger(Limited):
    """Waits for an event: to resolve after it or, filed among the interrupts, to change it."""

    stage = 0
    order = 0.0
    """Its place among those that change one event."""
    competes = False
    """Whether it prevents or replaces an event, which leaves less of it for others."""
    commutes = False
    """Whether it prevents a fixed amount every time, so that its order among its like is of no account."""

    @abstractmethod
    def notice(self, hook: Hook[Trigger], event: Event) -> None:
        """Queue itself, if the event is one that it waits for."""

    def resolve(self, hook: Hook[Trigger], context: Context) -> None:
        """Take effect, once it is next in the queue."""

    def footprint(self, context: Context) -> Footprint:
        return Footprint(0, 0, 0)

    def applies(self, hook: Hook[Trigger], event: Event) -> bool:
        """Whether it could change an event that is about to happen."""
        return False

    def intercept(self, hook: Hook[Trigger], event: Event) -> None:
        """Change an event that is about to happen, if it is one that it waits for."""


class Usable(Limited):
    """Offers its player a move."""

    actions = 0
    early = False
    """Whether it can also be used before Creatures deal their damage."""
    needs_target = False
    """Whether it is certainly unusable while the opponent has only their starter in play."""
    effect: Effect

    @abstractmethod
    def usable(self, context: Context) -> bool: ...

    @abstractmethod
    def use(self, hook: Hook[Usable]) -> None: ...

    def label(self) -> str:
        return self.text(READER)


class Standing(Ability):
    """Changes a rule. The rules ask each kind only what it can answer."""

    extra_cost: Effect | None = None

    @abstractmethod
    def covers(self, context: Context, piece: Piece | None) -> bool: ...

    def value(self, context: Context) -> int:
        """By how much it changes a figure."""
        return 0

    def provide(self, context: Context, power: list[int], muted: Sequence[Piece]) -> None:
        """Add the Power that it gives."""

    def silence(self, context: Context, faces: dict[Piece, Face]) -> None:
        """Note the face that it leaves each card that it silences."""


class PlayRule(Ability):
    """What a card says of how it is played."""

    recurring = False


class Saving(PlayRule):
    """Lets its card be played for less Power."""

    @abstractmethod
    def most(self, context: Context) -> int:
        """The most Power that the player could save."""

    def cost(self, needed: int) -> Effect | None:
        """What the player must do to save at least that much."""
        return None


class Challenge(Ability):
    """An Adventure or a Match."""

    recurring = False
    goal: int
    reward: Effect

    @abstractmethod
    def standings(self, piece: Piece) -> str:
        """How far the players have come."""


Definition = Ability | Effect | tuple[Ability | Effect, ...]
"""A card's lines. Bare effects, in order, are what happens when it is played."""
