"""A game in progress: the two sides, the abilities in force, and how events reach them."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set

from hpdeck.engine.choices import Player
from hpdeck.engine.flow import GameFlow
from hpdeck.engine.rulebook import Narrator
from hpdeck.engine.wizards.face import Face
from hpdeck.engine.wizards.state import Context, Event, Hook, Index, Lasting, Piece, Side
from hpdeck.engine.wizards.terms import (
    CANT_PROVIDE,
    DECK,
    EXTRA_HEALTH,
    EXTRA_POWER,
    PLAY,
    SILENCE,
    TOTAL,
    Law,
)
from hpdeck.wording import counted, grouped

_SILENCE_PASSES = 4


class Game(GameFlow):
    def __init__(
        self,
        players: Sequence[Player],
        seed: int | str,
        watched: Set[str],
        catalogue: Callable[[], Sequence[Face]],
        narrator: Narrator | None = None,
        viewer: int | None = None,
    ) -> None:
        super().__init__(players, seed, narrator, viewer)
        first, second = self.sides = Side(0, "Player 1"), Side(1, "Player 2")
        first.opponent, second.opponent = second, first
        self.active = first
        self.turn = 0
        """Counts both players' turns."""
        self.watched = watched
        """The kinds of event that some card in either deck cares about. Callers build no others."""
        self.catalogue = catalogue
        """Every card that can be named."""
        self.triggers: Index = {}
        self.personal: Index = {}
        """Triggers on a card leaving a zone, by that card."""
        self.interrupts: Index = {}
        self.rules: Index = {}
        self.activated: Index = {}
        """By side."""
        self.lasting: list[Lasting] = []
        self.pending: list[tuple[Hook, Context]] = []
        self.this_turn: list[Event] = []
        self.last_turn: list[Event] = []
        self.persons: list[str] = []
        """Everyone whom a Unique card in play stands for."""
        self.entries = 0
        self.silenced = False
        self.health_changed = False
        self.checking = 0
        """How deep the questions of whether a card could be played now go."""
        self._interrupting: list[Hook] = []

    def naming(self, pieces: Sequence[Piece], known_to: Side | None = None) -> str:
        """The cards' names, or only their number where they are blank or the audience may not see them."""
        if (known_to is None or self.shows(known_to.seat)) and all(piece.printed.types for piece in pieces):
            return "; ".join(grouped([piece.printed.name for piece in pieces])) or "nothing"
        return counted(len(pieces), "card")

    def shuffle(self, side: Side) -> None:
        self.random.shuffle(side.deck)
        for watcher in self.sides:
            if watcher.seen:
                watcher.seen = [piece for piece in watcher.seen if piece.zone != DECK or piece.owner is not side]

    # Events

    def listeners(self, event: Event) -> tuple[Hook, ...]:
        hooks = self.triggers.get(event.kind, ())
        for piece in event.cards:
            hooks += self.personal.get(piece, ())
        return hooks

    def emit(self, event: Event) -> None:
        """Queue the abilities that the event sets off. They wait for whatever is resolving to finish."""
        for hook in self.listeners(event) if event.to and self.personal else self.triggers.get(event.kind, ()):
            if not hook.gates or hook.holds():
                hook.ability.notice(hook, event)
        self.this_turn.append(event)

    def interrupt(self, event: Event, first_stage: int = 0) -> None:
        """Let abilities change or replace an event that is about to happen."""
        hooks: Sequence[Hook] = self.interrupts.get(event.kind, ())
        if len(hooks) > 1:
            hooks = sorted(hooks, key=lambda hook: hook.ability.order)
        for hook in hooks:
            # A replacement never applies to what it causes itself.
            if hook.alive and hook.ability.stage >= first_stage and hook not in self._interrupting and hook.holds():
                self._interrupting.append(hook)
                hook.ability.intercept(hook, event)
                self._interrupting.pop()
                if event.cancelled:
                    return

    def resolve_pending(self) -> None:
        """Resolve queued abilities, each with its own consequences before the next."""
        stack: list[tuple[Hook, Context]] = []
        while self.pending or stack:
            stack.extend(reversed(self.pending))
            self.pending.clear()
            hook, context = stack.pop()
            self.step()
            hook.ability.resolve(hook, context)
            self.apply_silence()

    # Standing rules

    def ruled(self, law: Law, side: Side, piece: Piece | None = None) -> bool:
        for hook in self.rules.get(law, ()):
            if hook.context.you is side and hook.ability.covers(hook.context, piece) and hook.holds():
                return True
        return False

    def in_force(self, kind: str, side: Side, piece: Piece | None = None) -> list[Hook]:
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
            if hook.context.you is side and hook.ability.covers(hook.context, piece) and hook.holds():
                change += hook.ability.value(hook.context)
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
            self.persons.extend(face.persons)
        if face.standing:
            hooks: list[Hook] = []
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
            self.persons.remove(person)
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
