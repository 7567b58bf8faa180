"""Abilities that change the rules for as long as they are in force."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.abilities.amounts import Number, amount
from hpdeck.engine.wizards.abilities.filters import ANY, ITSELF, Filter, Keyword
from hpdeck.engine.wizards.abilities.groups import CHOSEN
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context, Gates, Hooks, file_hook
from hpdeck.engine.wizards.nodes import Ability, Effect, Standing
from hpdeck.engine.wizards.profile import (
    ACTIONS,
    BOARD,
    EDGE,
    IDLE_HAND,
    NEVER_SHARES,
    NO_PLAYS,
    NO_TARGETS,
    NO_THREAT,
    POWER,
    Ledger,
)
from hpdeck.engine.wizards.rules.playing import actions_needed
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import LESSON_TYPES, PLAY, TOTAL, Law
from hpdeck.engine.wizards.voice import Voice
from hpdeck.wording import counted

NAMED_LESSON: Final = "the named type"
ITS_LESSON: Final = "that card's type"
UNTYPED: Final = "no type"


class Static(Standing):
    """Filed under `key`, and concerning the player's cards that fit `only`."""

    key: str | Law

    def __init__(self, only: Filter = ANY) -> None:
        self.only = only

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        hooks.append(file_hook(context.game.rules, self.key, self, context, gates))

    def covers(self, context: Context, piece: Piece | None) -> bool:
        if piece is None:
            return True
        verdicts = self.only.verdicts
        return bool(self.only.keep(context, (piece,))) if verdicts is None else verdicts[piece.face]

    def weigh(self, ledger: Ledger, worth: float, unless_opposed: str = NO_PLAYS) -> None:
        """Add what it would be worth each turn if it covered every card."""
        share = 1 if self.only is ITSELF else min(1, 1.5 * self.only.share)
        (ledger if ledger.ours else ledger.if_opposed(unless_opposed)).add(EDGE, worth * share)


class Rule(Static):
    def __init__(self, law: Law, only: Filter = ANY) -> None:
        super().__init__(only)
        self.key = self.law = law

    def add_to(self, ledger: Ledger) -> None:
        if self.law.worth:
            self.weigh(ledger, self.law.worth, IDLE_HAND if self.law is terms.OPEN_HAND else NO_PLAYS)

    def text(self, voice: Voice) -> str:
        # The possessive can only lean on a subject that has been named.
        own = voice.own if self.law.wording.startswith("{you}") else voice.actor.possessive
        return self.law.wording.format(
            you=voice.actor.subject,
            your=own,
            rivals=voice.other.possessive,
            cards=self.only.text(voice),
            cards_in_play=self.only.noun(voice, True, "in play"),
        )


class ActionCap(Rule):
    """At most `most` Actions a turn may go on playing such cards."""

    watches: tuple[str, ...] = (terms.PLAYS,)

    def __init__(self, most: int, only: Filter = ANY) -> None:
        super().__init__(terms.CANT_PLAY_BY_ACTION, only)
        self.most = most

    def covers(self, context: Context, piece: Piece | None) -> bool:
        game, you = context.game, context.you
        if piece is None or not super().covers(context, piece):
            return False
        plays = [event for event in game.this_turn if event.kind == terms.PLAYS and event.player is you]
        spent = sum(event.actions for event in plays if self.only.keep(context, event.cards))
        return spent + actions_needed(game, you, piece) > self.most

    def add_to(self, ledger: Ledger) -> None:
        self.weigh(ledger, -1.5)

    def text(self, voice: Voice) -> str:
        cap = counted(self.most, "Action")
        return voice.says(
            terms.YOU, f"can't use more than {cap}{' a turn' * (not voice.span)} to play {self.only.text(voice)}"
        )


class Change(Static):
    """More of a figure, or with `less`, less."""

    def __init__(self, change: Number, only: Filter = ANY, *, less: bool = False) -> None:
        super().__init__(only)
        if isinstance(change, int) and change < 0:
            change, less = -change, True
        self.size, self.sign = amount(change), -1 if less else 1
        self._fixed = self.sign * change if isinstance(change, int) else 0
        """Its value, if that is a plain number. Costs are asked for at every move."""

    def value(self, context: Context) -> int:
        return self._fixed or self.sign * self.size.value(context)

    def needs(self, voice: Voice, unit: str, units: str) -> str:
        cards = f"{voice.actor.possessive} {self.only.text(voice._replace(every=True))} need {{}} {self.direction}"
        return self.size.spell_out(voice, f"{cards} {units}", f"{cards} {unit}")

    @property
    def direction(self) -> str:
        return "more" if self.sign > 0 else "less"


class PowerCost(Change):
    """A card always needs 1 Power of its own type, however low its cost falls."""

    key: str | Law = terms.POWER_COST

    def add_to(self, ledger: Ledger) -> None:
        self.weigh(ledger, -0.6 * self.sign * self.size.typical(ledger))

    def text(self, voice: Voice) -> str:
        return self.needs(voice, "Power", "Power")


class OnlyPowers(PowerCost):
    """This card's 1 Power counts only toward cards of one Lesson type."""

    def __init__(self, lesson: Keyword) -> None:
        super().__init__(1, ~lesson)
        self._lesson = lesson

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(EDGE, -0.05)

    def text(self, voice: Voice) -> str:
        return f"this card's Power counts only toward {self._lesson.text(voice)}"


class ActionCost(Change):
    """Never below 1 Action."""

    key: str | Law = terms.ACTION_COST

    def add_to(self, ledger: Ledger) -> None:
        self.weigh(ledger, -3 * self.sign)

    def text(self, voice: Voice) -> str:
        return self.needs(voice, "Action to play", "Actions to play") + " (minimum 1)" * (self.sign < 0)


class ExtraActions(Change):
    """Counted as the turn begins, and never leaving fewer than 1."""

    key: str | Law = terms.EXTRA_ACTIONS

    def add_to(self, ledger: Ledger) -> None:
        ledger = ledger if ledger.ours else ledger.if_opposed(NO_PLAYS if self.sign < 0 else NEVER_SHARES)
        ledger.add(ACTIONS, self.sign * self.size.typical(ledger))

    def text(self, voice: Voice) -> str:
        if voice.span:
            return self.in_turn(voice, "")
        loss = ". That Action stays lost even if this card leaves play during the turn"
        return self.in_turn(voice, "", "start each turn with") + loss * (self.sign < 0)

    def in_turn(self, voice: Voice, turn: str, verb: str = "get") -> str:
        actions = f"{verb} {{}} {'more' if self.sign > 0 else 'fewer'} Action"
        gets = self.size.spell_out(voice, f"{actions}s{turn}", f"{actions}{turn}")
        return (gets if voice.bare else voice.says(terms.YOU, gets)) + " (minimum 1)" * (self.sign < 0)


class Health(Change):
    key: str | Law = terms.EXTRA_HEALTH

    def stop(self, context: Context) -> None:
        context.game.health_changed = True

    def add_to(self, ledger: Ledger) -> None:
        ledger.if_opposed(NO_THREAT).add(EDGE, 0.2)

    def text(self, voice: Voice) -> str:
        return f"{voice.actor.possessive} {self.only.text(voice)} have {self.size.text(voice)} more Health"


class ExtraCost(Static):
    """To be paid whenever the player uses Actions to play such a card."""

    key: str | Law = terms.EXTRA_COST

    def __init__(self, only: Filter, cost: Effect) -> None:
        super().__init__(only)
        self.extra_cost = self._cost = cost

    def add_to(self, ledger: Ledger) -> None:
        self.weigh(ledger, -2)

    def text(self, voice: Voice) -> str:
        cost = self._cost.text(voice._replace(bare=True))
        return voice.says(terms.YOU, f"must {cost} in order to use Actions to play {self.only.one(voice)}")


class Provides(Static):
    """Extra Power from this card, or from each of the player's cards that fit."""

    key: str | Law = terms.EXTRA_POWER

    def __init__(self, power: Number, lesson: Keyword | str, each: Filter = ITSELF) -> None:
        super().__init__(each)
        self.power = amount(power)
        self.lesson = lesson.word if isinstance(lesson, Keyword) else lesson
        self.bound = each is ITSELF

    def _lesson(self, context: Context) -> int | None:
        if self.lesson == ITS_LESSON:
            return context.it[0].face.lesson if context.it else None
        lesson = context.choice() if self.lesson == NAMED_LESSON else self.lesson
        return LESSON_TYPES.index(lesson) if isinstance(lesson, str) and lesson in LESSON_TYPES else None

    def provide(self, context: Context, power: list[int], muted: Sequence[Piece]) -> None:
        sources = [p for p in self.only.keep(context, context.you.play) if p not in muted and p.face is p.shape]
        added = len(sources) * self.power.value(context)
        power[TOTAL] += added
        if (lesson := self._lesson(context)) is not None:
            power[lesson] += added

    def add_to(self, ledger: Ledger) -> None:
        # A turn of Power is worth a fraction of Power that stays.
        ledger.add(POWER, 0.2 * self.power.typical(ledger) * (1 if self.bound else 8 * self.only.share))

    def text(self, voice: Voice) -> str:
        subject = (
            "this card provides" if self.bound else f"{voice.actor.possessive} {self.only.text(voice)} each provide"
        )
        kind = f"{self.lesson} Power" if self.lesson in LESSON_TYPES else f"Power of {self.lesson}"
        return self.power.spell_out(voice, f"{subject} {{}}{'' if self.bound else ' extra'} {kind}")


class Silence(Static):
    """Cards in play lose their abilities and Power; `utterly`, also their damage, Health and keywords."""

    key: str | Law = terms.SILENCE

    def __init__(self, cards: Group, *, utterly: bool = False) -> None:
        super().__init__()
        self.cards, self.utterly = cards, utterly

    def silence(self, context: Context, faces: dict[Piece, Face]) -> None:
        for piece in self.cards.members(context):
            # A card that was chosen, left play and came back is a new card.
            if piece.zone == PLAY and not (self.cards.inputs and piece.entry > context.entry):
                if self.utterly:
                    faces[piece] = piece.shape.stripped
                else:
                    faces.setdefault(piece, piece.shape.silenced)

    def add_to(self, ledger: Ledger) -> None:
        ledger.if_opposed(NO_TARGETS).of(True).add(EDGE, 1.2)

    def text(self, voice: Voice) -> str:
        cards = self.cards.text(voice)
        lose = "lose their" if cards.startswith(("all ", "those ")) else "loses its"
        return f"{cards} {lose} abilities{', damage, Health and keywords (except Unique)' * self.utterly}"


class Controls(Static):
    """The player controls the chosen cards."""

    key: str | Law = "control"

    def __init__(self) -> None:
        super().__init__()
        self.cards = CHOSEN

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        super().install(context, hooks, gates)
        for piece in self.cards.members(context):
            context.game.hand_over(piece, context.you)

    def stop(self, context: Context) -> None:
        for piece in self.cards.members(context):
            if piece.controller is context.you and piece.entry <= context.entry:
                context.game.hand_over(piece, context.you.opponent)

    def add_to(self, ledger: Ledger) -> None:
        count = 0.15 * ledger.profile.last.size
        ledger.add(BOARD, count)
        ledger.flipped().add(BOARD, -count)

    def text(self, voice: Voice) -> str:
        return voice.says(terms.YOU, f"control {self.cards.text(voice)}")


class _StarterBorrows(Ability):
    """The starting Character has the abilities and Power of the chosen card too."""

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        borrower = Context(context.game, context.you, context.you.starter)
        for piece in CHOSEN.members(context):
            power = [Provides(provided, LESSON_TYPES[lesson]) for lesson, provided in piece.face.provides]
            for ability in (*piece.face.standing, *power):
                ability.install(borrower, hooks, gates)

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 2 * ledger.profile.last.size)

    def text(self, voice: Voice) -> str:
        return f"{voice.actor.possessive} starting Character also has the chosen card's abilities"


STARTER_BORROWS: Final = _StarterBorrows()
