"""The kinds of node that abilities are built from. Each can run, describe itself and add to a profile."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from hpdeck.engine.wizards.profile import Ledger, Profile
from hpdeck.engine.wizards.state import Context, Gates, Hook, Piece
from hpdeck.engine.wizards.terms import Who
from hpdeck.engine.wizards.voice import READER, Voice

if TYPE_CHECKING:
    from hpdeck.engine.wizards.face import Face
    from hpdeck.engine.wizards.judge import Judge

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

    @abstractmethod
    def text(self, voice: Voice) -> str: ...

    def children(self) -> Iterator[Node]:
        for name, value in list(vars(self).items()):
            if not name.startswith("_"):
                yield from (
                    part for part in (value if isinstance(value, tuple) else (value,)) if isinstance(part, Node)
                )

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children():
            yield from child.walk()

    @cached_property
    def inputs(self) -> frozenset[str]:
        """What it reads that it does not supply itself."""
        return frozenset(self.reads).union(*(child.inputs for child in self.children()))

    def foreseeable(self, context: Context) -> bool:
        """Whether a player could work out its result now, from what they are allowed to know."""
        inputs = self.inputs
        return not inputs or not (
            READS_HIDDEN in inputs
            or (READS_IT in inputs and context.it is None)
            or (READS_CHOICE in inputs and context.choice() is None)
            or (READS_AMOUNT in inputs and context.amount is None)
        )


class Condition(Node):
    @abstractmethod
    def holds(self, context: Context) -> bool: ...

    def denial(self, voice: Voice) -> str:
        return f"it is not so that {self.text(voice)}"

    def chance(self, ledger: Ledger) -> float:
        """How often it typically holds."""
        return 0.5


class Effect(Node):
    binds: tuple[str, ...] = ()
    """Which of "it", the choice and the amount it sets for later steps."""
    runs_on = False
    """Whether words that follow its text could be taken as part of it."""
    stops_all = False
    """Whether it prevents the whole of some damage."""
    stage = 2
    """Among changes to damage, increases (0) come before decreases (1), and prevention last."""

    @abstractmethod
    def run(self, context: Context) -> bool:
        """Do as much as can be done, and say whether anything was."""

    @abstractmethod
    def fold(self, ledger: Ledger) -> None: ...

    def possible(self, context: Context) -> bool:
        """Whether all of it can be done, which a card or ability needs in order to be used at all."""
        return True

    def needs_card_of(self) -> Who | None:
        """A player without whose cards in play, their starter aside, it is certainly not possible."""
        return None

    def worth(self, context: Context, judge: Judge) -> float:
        """What running it now would gain the judge's player. It may write on the context."""
        return judge.typical(self, context.you)

    def rate(self, context: Context, judge: Judge, option: Any, picked: Sequence[Piece]) -> float:
        """What one answer to its question would gain the judge's player."""
        return 0

    def ask(
        self, context: Context, kind: str, prompt: str, options: Sequence[Any], picked: Sequence[Piece] = ()
    ) -> Any:
        """Put one question to the player, under the card's name."""
        source, question = context.source, Question(self, context, picked)
        return context.game.ask(context.you.seat, kind, f"{source.printed}: {prompt}", options, source, question)

    def offer(self, context: Context) -> bool:
        """Ask the player whether to do it."""
        prompt = f"{context.source.printed}: {self.prompt}?"
        return context.game.confirm(context.you.seat, "may", prompt, context.source, Question(self, context))

    def appeal(self, context: Context, judge: Judge) -> float:
        """What saying yes to `offer` would gain the judge's player."""
        return self.worth(context.copy(), judge)

    def cards_from_hand(self, context: Context) -> int:
        """How many it takes as a cost, so that several costs are not paid with the same cards."""
        return 0

    def direct_damage(self, context: Context) -> int:
        """What it would deal, if damage is all that it does."""
        return 0

    def foresee(self, context: Context, damage: int) -> int:
        """What it would leave of some damage, as a replacement."""
        return damage

    def profile(self, opposed: bool) -> Profile:
        profile = Profile(opposed)
        self.fold(Ledger(profile))
        return profile

    @cached_property
    def prompt(self) -> str:
        """The effect as a question to the player who carries it out."""
        return self.text(READER)


class Question(NamedTuple):
    """The hint on a choice: who is asking, so that a pilot can rate the answers."""

    effect: Effect
    context: Context
    picked: Sequence[Piece] = ()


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

    def install(self, context: Context, hooks: list[Hook], gates: Gates) -> None:
        """Come into force, noting in `hooks` what must be removed to end it."""
        raise NotImplementedError(f"{type(self).__name__} belongs to a card, and cannot be granted")

    def worth_this_turn(self, context: Context, judge: Judge) -> float | None:
        """What having it for the rest of the turn would gain, if it can do better than its profile."""
        return None

    def stop(self, context: Context) -> None:
        """Called when one of its hooks is removed."""

    def fold(self, ledger: Ledger) -> None:
        """Add what it yields."""


Definition = Ability | Effect | tuple[Ability | Effect, ...]
"""A card's lines. Bare effects, in order, are what happens when it is played."""
