"""Effects that only single something out for later steps: a card, a type, a name or a number."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.choices import Option
from hpdeck.engine.wizards.abilities.amounts import Amount, Fixed, Number, amount
from hpdeck.engine.wizards.abilities.filters import ANY, Filter
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_AMOUNT, READS_CHOICE, Effect
from hpdeck.engine.wizards.profile import NO_TYPES, Ledger
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import CARD_TYPES, LESSON_TYPES, NAMING, NUMBER, PASSWORD
from hpdeck.engine.wizards.voice import Voice
from hpdeck.wording import listed

_ANOTHER: Final = Option("Another card")


class Name(Effect):
    """The answer stays with the card, for its other abilities."""

    binds: tuple[str, ...] = (READS_CHOICE,)
    secret = False

    def options(self, context: Context) -> Sequence[str]:
        raise NotImplementedError

    def answer(self, context: Context) -> str | Sequence[Piece]:
        return self.ask(context, NAMING, self.prompt, self.options(context))

    def possible(self, context: Context) -> bool:
        return bool(self.options(context))

    def run(self, context: Context) -> bool:
        if not self.options(context):
            return False
        game = context.game
        game.track(context.source)
        context.named = context.source.named = named = self.answer(context)
        context.source.face_down = self.secret
        if game.narrator and (not self.secret or game.shows(context.you.seat)):
            game.tell(f"{context.you} names {named if isinstance(named, str) else game.naming(named)}.")
        game.apply_silence()
        return True

    def add_to(self, ledger: Ledger) -> None:
        """Naming yields nothing by itself."""


class NameType(Name):
    """For the filter `NAMED_TYPE`. `own` says that it will matter for the namer's own cards."""

    def __init__(self, *, lessons: bool = True, among: Group | None = None, own: bool = False) -> None:
        self.lessons, self.among, self.own = lessons, among, own

    def options(self, context: Context) -> Sequence[str]:
        present = (
            {kind for piece in self.among.members(context) for kind in piece.face.types} if self.among else CARD_TYPES
        )
        return [kind for kind in CARD_TYPES if kind in present and (self.lessons or kind != "Lesson")]

    def add_to(self, ledger: Ledger) -> None:
        if self.own and not ledger.ours:
            ledger.note(NO_TYPES)

    def text(self, voice: Voice) -> str:
        among = f" from among {self.among.noun(voice, many=True)}" if self.among else ""
        return voice.do(f"name a card type{' other than Lesson' * (not self.lessons)}{among}")


class NameLesson(Name):
    def options(self, context: Context) -> Sequence[str]:
        return LESSON_TYPES

    def text(self, voice: Voice) -> str:
        return voice.do("name a Lesson type")


class NameCard(Name):
    """Any card of the game. It becomes `CHOSEN`, though it is in no zone."""

    sequel = ". Then "

    def __init__(self, only: Filter = ANY, *, secret: bool = False, own: bool = False) -> None:
        self.only, self.secret, self.own = only, secret, own

    def options(self, context: Context) -> Sequence[str]:
        return (_ANOTHER.label,)

    def answer(self, context: Context) -> Sequence[Piece]:
        you, opponent = context.you, context.you.opponent
        # The cards that the player has met come first, so that a person need not read the whole catalogue.
        met = {
            piece.printed
            for piece in (*opponent.play, *opponent.discard, *you.knows, *you.play, *you.hand, *you.discard, *you.deck)
        }
        known = sorted((face for face in met if face.types), key=lambda face: face.name)
        options: list[Piece | Option] = [*self.only.keep(context, [Piece(face, you) for face in known]), _ANOTHER]
        piece = self.ask(context, NAMING, self.prompt, options)
        if isinstance(piece, Piece):
            return [piece]
        everything = self.only.keep(context, [Piece(face, you) for face in context.game.catalogue()])
        return [self.ask(context, NAMING, self.prompt, everything)]

    def text(self, voice: Voice) -> str:
        return voice.do(f"name {self.only.one(voice)}{' in secret' * self.secret}")


class ChooseNumber(Effect):
    """For `THAT_MUCH`."""

    binds: tuple[str, ...] = (READS_AMOUNT,)

    def __init__(self, least: int, most: Number) -> None:
        self.least, self.most = least, amount(most)

    def _options(self, context: Context) -> range:
        return range(self.least, max(self.least, self.most.value(context)) + 1)

    def run(self, context: Context) -> bool:
        context.amount = self.ask(context, NUMBER, self.prompt, self._options(context))
        return True

    def add_to(self, ledger: Ledger) -> None:
        """Choosing yields nothing by itself."""

    def text(self, voice: Voice) -> str:
        # From nothing upward, the next step says it: "draw up to 4 cards".
        return voice.do(f"choose a number from {self.least} to {self.most.text(voice)}") if self.least else ""

    def leaves(self, voice: Voice) -> Voice:
        return voice if self.least else voice._replace(number=self._spell_out)

    def question(self) -> str:
        return "choose how many"

    def _spell_out(self, voice: Voice, template: str, singular: str) -> str:
        return template.format(f"up to {self.most.number}" if isinstance(self.most, Fixed) else "any number of")

    def is_certain(self) -> bool:
        return True


class Fix(Effect):
    """Works a number out now, for `THAT_MUCH`."""

    binds: tuple[str, ...] = (READS_AMOUNT,)

    def __init__(self, number: Amount) -> None:
        self.number = number

    def run(self, context: Context) -> bool:
        context.amount = self.number.value(context)
        return True

    def add_to(self, ledger: Ledger) -> None:
        self.number.typical(ledger)

    def text(self, voice: Voice) -> str:
        return ""

    def leaves(self, voice: Voice) -> Voice:
        return voice._replace(number=self.number.spell_out)


class Password(Effect):
    """The card is played face down, and the opponent guesses which of `names` it is."""

    def __init__(self, names: Sequence[str], *, wrong: Effect, right: Effect | None = None) -> None:
        self.names, self.wrong, self.right = names, wrong, right

    def run(self, context: Context) -> bool:
        game, opponent = context.game, context.you.opponent
        # Shuffled, so that a player who takes the first option guesses at random.
        guess = game.ask(opponent.seat, PASSWORD, "Which password was played?", game.shuffler.sample(self.names))
        game.tell(f"{opponent} guesses {guess}; it is {context.source.printed}.")
        outcome = self.right if guess == context.source.face.name else self.wrong
        return outcome is not None and outcome.run(context)

    def add_to(self, ledger: Ledger) -> None:
        self.wrong.add_to(ledger.scaled(1 - 1 / len(self.names)))
        if self.right:
            self.right.add_to(ledger.scaled(1 / len(self.names)))

    def text(self, voice: Voice) -> str:
        guess = f"play this card face down, and your opponent guesses whether it is {listed(self.names, 'or')}"
        right = f" If they are right, {self.right.text(voice)}." if self.right else ""
        return f"{guess}.{right} If they are wrong, {self.wrong.text(voice)}"
