"""What is on the table: the cards, the two sides, and the abilities in force."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Set
from typing import TYPE_CHECKING, Any, Final

from hpdeck.engine.state import GameState, Seat
from hpdeck.engine.wizards.hooks import Context, Event, Hook, Hooks, Lasting
from hpdeck.engine.wizards.order import Queued, as_usual, replacements_in_order, take_next
from hpdeck.engine.wizards.terms import CANT_PROVIDE, DECK, EXTRA_HEALTH, EXTRA_POWER, PLAY, SILENCE, TOTAL, Law
from hpdeck.wording import counted, grouped

if TYPE_CHECKING:
    from hpdeck.engine.wizards.card import Face
    from hpdeck.engine.wizards.nodes import Ability, Standing, Trigger, Usable
    from hpdeck.engine.wizards.rules.moves import PlayCard

_SILENCE_PASSES: Final = 4
_NEVER_USED: Final[Mapping[Ability, int]] = {}
NO_CARDS: Final[frozenset[Piece]] = frozenset()


class Piece:
    """One copy of a card. Its status is replaced and never changed in place, so that a snapshot can share it.

    Most cards never enter play, so they have no status but a zone until the game `track`s them.
    """

    __slots__ = (
        *("printed", "owner", "zone", "face", "shape", "controller", "arrived", "entry", "damage", "counters"),
        *("marked", "named", "under", "host", "face_down", "finished", "progress", "hooks", "used", "last_offer"),
    )

    def __init__(self, face: Face, owner: Side) -> None:
        self.face = self.printed = face
        self.shape = face
        """What it is in play, before anything silences it: its printed face, unless it was transformed."""
        self.controller = self.owner = owner
        self.zone: str = DECK
        self.arrived = 0
        """The turn on which it entered play."""
        self.entry = 0
        """Its place in the order of all arrivals, which tells one stay in play from the next."""
        self.damage = self.counters = 0
        self.marked = False
        """Whether another card has put its marker on it."""
        self.named: Named = None
        self.under: Sequence[Piece] = ()
        self.host: Piece | None = None
        self.face_down = False
        """Under another card; or, in play, whether what was named for it is a secret."""
        self.finished = False
        """An Adventure or Match that is paying out."""
        self.progress: tuple[int, int] = (0, 0)
        self.hooks: Sequence[Hook[Ability]] = ()
        self.used: Mapping[Ability, int] = _NEVER_USED
        """The turn on which each limited ability was last used."""
        self.last_offer: PlayCard | None = None
        """No part of its status: it only saves making the same move anew each time that a hand's are listed."""

    def clear(self) -> None:
        """Become a fresh copy."""
        self.face = self.shape = self.printed
        self.controller = self.owner
        self.arrived = self.entry = self.damage = self.counters = 0
        self.marked = self.face_down = self.finished = False
        self.named, self.under, self.host = None, (), None
        self.progress, self.hooks, self.used = (0, 0), (), _NEVER_USED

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
            counted(self.counters, "counter"): self.counters,
            f"{len(self.under)} under it": self.under,
            shape.contest.standings(self) if shape.contest else "": any(self.progress),
        }
        return [remark for remark, holds in remarks.items() if holds]


Named = str | Sequence[Piece] | None
"""The card type, Lesson type or cards that were named or chosen for a card."""


class Side:
    """One player's cards. The top of the deck is the end of its list."""

    opponent: Side
    starter: Piece

    def __init__(self, seat: int, sitter: Seat) -> None:
        self.seat = seat
        self.name = sitter.name
        self.is_goldfish = sitter.is_goldfish
        self.cards: Sequence[Piece] = ()
        """The whole deck, in the order of its list."""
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
        self.knows = NO_CARDS
        """Cards in a deck or the opponent's hand whose place this player knows."""
        self.drawn: Sequence[Piece] = ()
        """What the player has drawn since their turn began."""
        self.played: tuple[Face, ...] = ()
        """Every card that the player has played in this game."""
        self.plays_free = False
        """Whether its deck has a card that can be played with no Actions left."""

    def __repr__(self) -> str:
        return self.name


class Game(GameState):
    """The state, and how events reach abilities. `WizardsGame` adds the moves."""

    __slots__ = (
        *("sides", "active", "watched", "catalogue", "triggers", "personal", "interrupts", "rules", "activated"),
        *("lasting", "pending", "interrupting", "this_turn", "last_turn", "persons", "tracked", "entries"),
        *("silenced", "health_changed", "checking", "indexes"),
    )

    def __init__(
        self,
        seats: Sequence[Seat],
        seed: int | str,
        max_turns: int,
        watched: Set[str],
        catalogue: Callable[[], Sequence[Face]],
    ) -> None:
        super().__init__(seats, seed, max_turns)
        first, second = Side(0, seats[0]), Side(1, seats[1])
        self.sides = first, second
        first.opponent, second.opponent = second, first
        self.active = first
        self.watched = watched
        """The kinds of event that some card in either deck cares about. Callers build no others."""
        self.catalogue = catalogue
        """Every card that can be named."""
        self.triggers: dict[object, tuple[Hook[Trigger], ...]] = {}
        self.personal: dict[object, tuple[Hook[Trigger], ...]] = {}
        """Triggers on a card leaving a zone, by that card."""
        self.interrupts: dict[object, tuple[Hook[Trigger], ...]] = {}
        self.rules: dict[object, tuple[Hook[Standing], ...]] = {}
        self.activated: dict[object, tuple[Hook[Usable], ...]] = {}
        """By side."""
        self.indexes: list[dict[object, Any]] = [
            self.triggers, self.personal, self.interrupts, self.rules, self.activated
        ]  # fmt: skip
        self.lasting: list[Lasting] = []
        self.pending: list[Queued] = []
        self.interrupting: tuple[Hook[Trigger], ...] = ()
        self.this_turn: list[Event] = []
        self.last_turn: list[Event] = []
        self.persons: tuple[str, ...] = ()
        """Everyone whom a Unique card in play stands for."""
        self.tracked: tuple[Piece, ...] = ()
        """The cards that may have a status."""
        self.entries = 0
        self.silenced = False
        self.health_changed = False
        self.checking = 0
        """How deep the questions of whether a card could be played now go."""

    def track(self, piece: Piece) -> Piece:
        """Call this before giving a card that is not in play any status."""
        if piece not in self.tracked:
            self.tracked += (piece,)
        return piece

    def naming(self, pieces: Sequence[Piece], known_to: Side | None = None) -> str:
        """The cards' names, or only their number where they are blank or the audience may not see them."""
        if (known_to is None or self.shows(known_to.seat)) and all(piece.printed.types for piece in pieces):
            return "; ".join(grouped([piece.printed.name for piece in pieces])) or "nothing"
        return counted(len(pieces), "card")

    def shuffle(self, side: Side) -> None:
        self.shuffler.shuffle(side.deck)
        for watcher in self.sides:
            if watcher.knows:
                watcher.knows = watcher.knows.difference(side.deck)

    # Events

    def emit(self, event: Event) -> None:
        """Queue the abilities that the event sets off. They wait for whatever is resolving to finish."""
        hooks = self.triggers.get(event.kind, ())
        if self.personal and event.to:
            for piece in event.cards:
                hooks += self.personal.get(piece, ())
        for hook in hooks:
            if not hook.gates or hook.holds():
                hook.ability.notice(hook, event)
        self.this_turn.append(event)

    def interrupt(self, event: Event, first_stage: int = 0) -> None:
        """Let abilities change or replace an event that is about to happen."""
        hooks: Sequence[Hook[Trigger]] = self.interrupts.get(event.kind, ())
        outer = self.interrupting
        if len(hooks) > 1:
            open_to = [hook for hook in hooks if hook.ability.stage >= first_stage and hook not in outer]
            hooks = replacements_in_order(self, open_to, event)
        for hook in hooks:
            # A replacement never applies to what it causes itself.
            if hook.ability.stage < first_stage or hook in outer:
                continue
            if hook.alive() and (not hook.gates or hook.holds()):
                self.interrupting = (*outer, hook)
                hook.ability.intercept(hook, event)
                self.interrupting = outer
                if event.cancelled:
                    return

    def resolve_pending(self) -> None:
        """Resolve queued abilities, each with its own consequences before the next."""
        batches: list[list[Queued]] = []
        while self.pending or batches:
            if self.pending:
                batches.append(as_usual(self, self.pending) if len(self.pending) > 1 else self.pending[:])
                self.pending.clear()
            hook, context = take_next(self, batches[-1]) if len(batches[-1]) > 1 else batches.pop()[0]
            self.step()
            hook.ability.resolve(hook, context)
            if self.silenced or SILENCE in self.rules:
                self.apply_silence()

    # Standing rules

    def ruled(self, law: Law, side: Side, piece: Piece | None = None) -> bool:
        for hook in self.rules.get(law, ()):
            if hook.context.you is side and hook.ability.covers(hook.context, piece) and hook.holds():
                return True
        return False

    def in_force(self, kind: str, side: Side, piece: Piece | None = None) -> list[Hook[Standing]]:
        return [
            hook
            for hook in self.rules.get(kind, ())
            if hook.context.you is side and hook.ability.covers(hook.context, piece) and hook.holds()
        ]

    def change(self, kind: str, side: Side, piece: Piece) -> int:
        """The sum of the changes to one of a card's figures."""
        if kind not in self.rules:
            return 0
        change = 0
        for hook in self.rules[kind]:
            context = hook.context
            if context.you is side and hook.ability.covers(context, piece) and (not hook.gates or hook.holds()):
                change += hook.ability.value(context)
        return change

    def power(self, side: Side) -> list[int]:
        rules = self.rules
        if not rules or (EXTRA_POWER not in rules and CANT_PROVIDE not in rules):
            return side.power
        power = side.power.copy()
        muted = [piece for piece in side.play if self.ruled(CANT_PROVIDE, side, piece)] if CANT_PROVIDE in rules else []
        for piece in muted:
            count_power(power, piece.face, -1)
        for hook in self.in_force(EXTRA_POWER, side):
            hook.ability.provide(hook.context, power, muted)
        return power

    def health(self, piece: Piece) -> int | None:
        health = piece.face.health
        return None if health is None else health + self.change(EXTRA_HEALTH, piece.controller, piece)

    def strength(self, piece: Piece) -> int:
        """A Creature's damage each turn."""
        varying = piece.face.varying_damage
        return varying.value(Context(self, piece.controller, piece)) if varying else piece.face.damage

    # Cards in play

    def attach(self, piece: Piece) -> None:
        """Bring into force everything that a card in play gives its controller."""
        face, side = piece.face, piece.controller
        if face.provides:
            count_power(side.power, face, 1)
        if face.is_creature:
            side.creatures.append(piece)
        if face.persons:
            self.persons += face.persons
        if face.standing:
            hooks: Hooks = []
            piece.hooks = hooks
            context = Context(self, side, piece)
            for ability in face.standing:
                ability.install(context, hooks, ())

    def detach(self, piece: Piece) -> None:
        face, side = piece.face, piece.controller
        if face.provides:
            count_power(side.power, face, -1)
        if face.is_creature:
            side.creatures.remove(piece)
        for person in face.persons:
            at = self.persons.index(person)
            self.persons = self.persons[:at] + self.persons[at + 1 :]
        hooks, piece.hooks = piece.hooks, ()
        for hook in hooks:
            hook.remove()

    def reshape(self, piece: Piece, face: Face) -> None:
        self.detach(piece)
        piece.face = face
        self.attach(piece)

    def hand_over(self, piece: Piece, side: Side) -> None:
        if piece.zone == PLAY and piece.controller is not side:
            self.detach(piece)
            piece.controller.play.remove(piece)
            piece.controller = side
            side.play.append(piece)
            self.attach(piece)
            if self.narrator:
                self.tell(f"{side} takes control of {piece.printed}.")

    def apply_silence(self) -> None:
        """Give each card in play the face that the abilities now in force leave it."""
        if not self.silenced and SILENCE not in self.rules:
            return
        # Silencing one card can free another, so go round until nothing changes.
        for _ in range(_SILENCE_PASSES):
            faces: dict[Piece, Face] = {}
            for hook in self.rules.get(SILENCE, ()):
                if hook.holds():
                    hook.ability.silence(hook.context, faces)
            self.silenced = bool(faces)
            changed = [
                piece for side in self.sides for piece in side.play if piece.face is not faces.get(piece, piece.shape)
            ]
            if not changed:
                return
            for piece in changed:
                self.reshape(piece, faces.get(piece, piece.shape))
        self.silenced = True


def count_power(power: list[int], face: Face, sign: int) -> None:
    for lesson, amount in face.provides:
        power[lesson] += sign * amount
        power[TOTAL] += sign * amount
