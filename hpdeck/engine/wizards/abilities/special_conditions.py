"""Conditions, filters and patterns that only a card or two need."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.wizards.abilities.events import EntersDeck, Plays
from hpdeck.engine.wizards.abilities.filters import Test
from hpdeck.engine.wizards.abilities.groups import CHOSEN
from hpdeck.engine.wizards.abilities.history import Involved
from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.nodes import READS_CHOICE, Condition, Effect
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.rules.playing import affordable
from hpdeck.engine.wizards.rules.zones import can_leave
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import BOTTOM, MUST_PLAY_FIRST, OPPONENT, TOP, YOU, Who
from hpdeck.engine.wizards.voice import Voice


class Can(Condition):
    def __init__(self, effect: Effect) -> None:
        self.effect = effect

    def holds(self, context: Context) -> bool:
        return self.effect.possible(context)

    def text(self, voice: Voice) -> str:
        return f"you could {self.effect.text(voice)}"


class Restacked(EntersDeck):
    """Cards that one effect sorts onto both ends of the deck are put there once."""

    def __init__(self, owner: Who) -> None:
        super().__init__(owner, from_anywhere=True)

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        waiting = (queued.event for hook, queued in context.game.pending if hook.context is context)
        if event.to == TOP and any(other and (other.source, other.to) == (event.source, BOTTOM) for other in waiting):
            return None
        return super()._fits(context, event)


class FirstCopy(Condition):
    """For an ability that sets a figure, so that a second copy adds nothing."""

    def holds(self, context: Context) -> bool:
        source = context.source
        return next((piece for piece in context.you.play if piece.face is source.face), None) is source

    def chance(self, ledger: Ledger) -> float:
        return 0.9

    def text(self, voice: Voice) -> str:
        return f"this is the first copy that {voice.says(YOU, 'control')}"

    def proviso(self, voice: Voice, ability: str) -> str:
        return f"{ability} (a second copy adds nothing)"


class Petrified(Test):
    wording = "with a petrification counter"

    def passes(self, context: Context, piece: Piece) -> bool:
        return piece.marked


_THEIR_PLAYS: Final = Involved(Plays(who=OPPONENT))


class TheyHaveActionsLeft(Condition):
    def holds(self, context: Context) -> bool:
        return context.you.opponent.actions > 0

    def chance(self, ledger: Ledger) -> float:
        return 0.1

    def text(self, voice: Voice) -> str:
        return voice.says(OPPONENT, "have Actions left")


class YouOwnChosen(Condition):
    reads: tuple[str, ...] = (READS_CHOICE,)

    def holds(self, context: Context) -> bool:
        return any(piece.owner is context.you for piece in CHOSEN.members(context))

    def text(self, voice: Voice) -> str:
        return "you own the chosen card"


class SecondOfItsType(Test):
    """For a card that the opponent is playing."""

    wording = "that is their second of its card type this turn"

    def passes(self, context: Context, piece: Piece) -> bool:
        earlier = [kind for played in _THEIR_PLAYS.members(context) for kind in played.face.types]
        return any(earlier.count(kind) == 1 for kind in piece.face.types)


class ShowsFace(Condition):
    def __init__(self, face: str) -> None:
        self.face = face

    def holds(self, context: Context) -> bool:
        return context.source is context.you.starter or context.source.named == self.face

    def text(self, voice: Voice) -> str:
        return f"this is your starting Character or you chose {self.face}"

    def proviso(self, voice: Voice, ability: str) -> str:
        return f"{self.face.removeprefix('its ')}: {ability}"


class EvenCost(Test):
    wording = "with an even printed cost"

    def passes(self, context: Context, piece: Piece) -> bool:
        return piece.face.cost is not None and piece.face.cost % 2 == 0


class Affordable(Test):
    wording = "that they have the Power for"

    def passes(self, context: Context, piece: Piece) -> bool:
        return affordable(context.game, piece.owner, piece, context.game.power(piece.owner))


class Movable(Test):
    """It has no wording, since every pick from a locked discard pile fails in this way."""

    def passes(self, context: Context, piece: Piece) -> bool:
        return can_leave(context.game, piece)


class Compelled(Test):
    wording = "that must be played first"

    def passes(self, context: Context, piece: Piece) -> bool:
        return context.game.ruled(MUST_PLAY_FIRST, piece.owner, piece)


class Hosting(Test):
    wording = "with a card under it"

    def passes(self, context: Context, piece: Piece) -> bool:
        return bool(piece.under)
