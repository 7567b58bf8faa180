"""Effects that only single something out for later steps: a card, a type, a name or a number."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hpdeck.engine.choices import Option
from hpdeck.engine.wizards.nodes import READS_AMOUNT, READS_CHOICE, READS_IT, Effect
from hpdeck.engine.wizards.profile import EDGE, IDLE_HAND, NO_TYPES, Ledger, Stock
from hpdeck.engine.wizards.state import Context, Piece
from hpdeck.engine.wizards.terms import ANYONE, CARD_TYPES, DECK, HAND, LESSON_TYPES, OPPONENT, UNDER
from hpdeck.engine.wizards.vocabulary.amounts import Amount, Number, amount
from hpdeck.engine.wizards.vocabulary.filters import ANY, Filter
from hpdeck.engine.wizards.vocabulary.flow import enclosed
from hpdeck.engine.wizards.vocabulary.groups import Group, show
from hpdeck.engine.wizards.vocabulary.picks import CardEffect
from hpdeck.engine.wizards.voice import Voice
from hpdeck.wording import listed

if TYPE_CHECKING:
    from hpdeck.engine.wizards.judge import Judge

_ANOTHER = Option("Another card")


class Choose(CardEffect):
    """The cards become "it" and `CHOSEN`, for the rest of this effect."""

    binds = (READS_IT, READS_CHOICE)

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if context.game.narrator:
            hidden = any(piece.zone in (HAND, DECK, UNDER) for piece in pieces)
            context.game.tell(f"{context.you} chooses {context.game.naming(pieces, context.you if hidden else None)}.")
        return pieces

    def run(self, context: Context) -> bool:
        done = super().run(context)
        context.named = context.it
        return done

    def suppose(self, context: Context, pieces: Sequence[Piece]) -> None:
        context.it = context.named = pieces

    def fold(self, ledger: Ledger) -> None:
        # Whether it needs an opponent's card depends on what is then done with it.
        if self.cards.who == ANYONE:
            ledger.profile.last = self.cards.stock(ledger)
        else:
            super().fold(ledger)

    def text(self, voice: Voice) -> str:
        if self.cards.zones == (HAND,) and self.cards.who == OPPONENT:
            return voice.do(f"look at {voice.other.possessive} hand {voice.and_do('choose')} {self.cards.text(voice)}")
        return voice.do(f"choose {self.cards.text(voice)}")


class Remember(Choose):
    """A choice that the card's other abilities go on using."""

    def run(self, context: Context) -> bool:
        done = super().run(context)
        context.source.named = context.it
        return done

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        return abs(judge.presence(piece)) * 0.1


class Reveal(CardEffect):
    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        show(context, pieces, None)
        return pieces

    def text(self, voice: Voice) -> str:
        return voice.do(f"reveal {self.cards.text(voice)}" + " (a search)" * self.cards.searches)


class Look(CardEffect):
    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if pieces[0].zone != HAND:  # opening a hand has shown it already
            show(context, pieces, context.you)
        return pieces

    def account(self, ledger: Ledger, stock: Stock) -> None:
        if not stock.ours:
            ledger.if_opposed(IDLE_HAND).add(EDGE, 0.1)

    def text(self, voice: Voice) -> str:
        return voice.do(f"look at {self.cards.text(voice)}")


class Name(Effect):
    """The answer stays with the card, for its other abilities."""

    binds = (READS_CHOICE,)
    kind = ""
    secret = False

    def options(self, context: Context) -> Sequence[Any]:
        raise NotImplementedError

    def pick(self, context: Context, options: Sequence[Any]) -> Any:
        return self.ask(context, self.kind, self.prompt, options)

    def answer(self, context: Context) -> Any:
        return self.pick(context, self.options(context))

    def possible(self, context: Context) -> bool:
        return bool(self.options(context))

    def run(self, context: Context) -> bool:
        if not self.options(context):
            return False
        game = context.game
        context.named = context.source.named = named = self.answer(context)
        context.source.face_down = self.secret
        if game.narrator and (not self.secret or game.shows(context.you.seat)):
            game.tell(f"{context.you} names {named if isinstance(named, str) else game.naming(named)}.")
        game.apply_silence()
        return True

    def worth(self, context: Context, judge: Judge) -> float:
        context.named = None
        return 0

    def fold(self, ledger: Ledger) -> None:
        """Naming yields nothing by itself."""


class NameType(Name):
    """For the filter `NAMED_TYPE`. `own` says that it will matter for the namer's own cards."""

    kind = "card type"

    def __init__(self, *, lessons: bool = True, among: Group | None = None, own: bool = False) -> None:
        self.lessons, self.among, self.own = lessons, among, own

    def options(self, context: Context) -> Sequence[str]:
        present = (
            {kind for piece in self.among.members(context) for kind in piece.face.types} if self.among else CARD_TYPES
        )
        return [kind for kind in CARD_TYPES if kind in present and (self.lessons or kind != "Lesson")]

    def rate(self, context: Context, judge: Judge, option: Any, picked: Sequence[Piece]) -> float:
        rating = judge.prevalence(context.you if self.own else context.you.opponent, option)
        trial = context.copy()
        trial.named = option
        return rating + (context.sequel.worth(trial, judge) if context.sequel else 0)

    def fold(self, ledger: Ledger) -> None:
        if self.own and not ledger.ours:
            ledger.note(NO_TYPES)

    def text(self, voice: Voice) -> str:
        among = f" found among {self.among.noun(voice, many=True)}" if self.among else ""
        return voice.do(f"name a card type{' other than Lesson' * (not self.lessons)}{among}")


class NameLesson(Name):
    kind = "Lesson type"

    def options(self, context: Context) -> Sequence[str]:
        return LESSON_TYPES

    def rate(self, context: Context, judge: Judge, option: Any, picked: Sequence[Piece]) -> float:
        lesson = LESSON_TYPES.index(option)
        return judge.growth.of_type(lesson, judge.power[lesson])

    def text(self, voice: Voice) -> str:
        return voice.do("name a Lesson type")


class NameCard(Name):
    """Any card of the game. It becomes `CHOSEN`, though it is in no zone."""

    kind = "card name"

    def __init__(self, only: Filter = ANY, *, secret: bool = False, own: bool = False) -> None:
        self.only, self.secret, self.own = only, secret, own

    def options(self, context: Context) -> Sequence[Any]:
        return (_ANOTHER,)

    def answer(self, context: Context) -> list[Piece]:
        you, foe = context.you, context.you.opponent
        # The cards that the player has met come first, so that a person need not read the whole catalogue.
        met = {
            piece.printed
            for piece in (*foe.play, *foe.discard, *you.seen, *you.play, *you.hand, *you.discard, *you.deck)
        }
        known = sorted((face for face in met if face.types), key=lambda face: face.name)
        piece = self.pick(context, [*self.only.keep(context, [Piece(face, you) for face in known]), _ANOTHER])
        if piece is _ANOTHER:
            piece = self.pick(context, self.only.keep(context, [Piece(face, you) for face in context.game.catalogue()]))
        return [piece]

    def rate(self, context: Context, judge: Judge, option: Any, picked: Sequence[Piece]) -> float:
        if option is _ANOTHER:
            return -9
        return judge.notoriety(context.you if self.own else context.you.opponent, option.face)

    def text(self, voice: Voice) -> str:
        return voice.do(f"name {self.only.one(voice)}{' in secret' * self.secret} as the chosen card")


class ChooseNumber(Effect):
    """For `THAT_MUCH`."""

    binds = (READS_AMOUNT,)

    def __init__(self, least: int, most: Number) -> None:
        self.least, self.most = least, amount(most)

    def _options(self, context: Context) -> range:
        return range(self.least, max(self.least, self.most.value(context)) + 1)

    def run(self, context: Context) -> bool:
        context.amount = self.ask(context, "number", self.prompt, self._options(context))
        return True

    def rate(self, context: Context, judge: Judge, option: Any, picked: Sequence[Piece]) -> float:
        trial = context.copy()
        trial.amount = option
        return context.sequel.worth(trial, judge) if context.sequel else 0

    def worth(self, context: Context, judge: Judge) -> float:
        sign = 1 if context.you is judge.side else -1
        context.amount = max(
            self._options(context)[:11], key=lambda number: sign * self.rate(context, judge, number, ())
        )
        return 0

    def foresee(self, context: Context, damage: int) -> int:
        context.amount = self.most.value(context)
        return damage

    def fold(self, ledger: Ledger) -> None:
        """Choosing yields nothing by itself."""

    def text(self, voice: Voice) -> str:
        return voice.do(f"choose a number from {self.least} to {self.most.text(voice)}")


class Fix(Effect):
    """Works a number out now, for `THAT_MUCH`."""

    binds = (READS_AMOUNT,)

    def __init__(self, number: Amount) -> None:
        self.number = number

    def run(self, context: Context) -> bool:
        context.amount = self.number.value(context)
        return True

    def worth(self, context: Context, judge: Judge) -> float:
        self.run(context)
        return 0

    def fold(self, ledger: Ledger) -> None:
        self.number.typical(ledger)

    def text(self, voice: Voice) -> str:
        return voice.do(f"note {self.number.text(voice)}")


class Password(Effect):
    """The card is played face down, and the opponent guesses which of `names` it is."""

    def __init__(self, names: Sequence[str], *, wrong: Effect, right: Effect | None = None) -> None:
        self.names, self.wrong, self.right = names, wrong, right

    def run(self, context: Context) -> bool:
        game, foe = context.game, context.you.opponent
        # Shuffled, so that a player who takes the first option guesses at random.
        guess = game.ask(
            foe.seat, "password", "Which password was played?", game.random.sample(self.names, len(self.names))
        )
        game.tell(f"{foe} guesses {guess}; it is {context.source.printed}.")
        outcome = self.right if guess == context.source.face.name else self.wrong
        return outcome is not None and outcome.run(context)

    def worth(self, context: Context, judge: Judge) -> float:
        right = self.right.worth(context.copy(), judge) if self.right else 0
        return (right + (len(self.names) - 1) * self.wrong.worth(context, judge)) / len(self.names)

    def fold(self, ledger: Ledger) -> None:
        self.wrong.fold(ledger.scaled(1 - 1 / len(self.names)))
        if self.right:
            self.right.fold(ledger.scaled(1 / len(self.names)))

    def text(self, voice: Voice) -> str:
        right = enclosed(self.right, voice) if self.right else "nothing happens"
        guess = f"played face down, and your opponent guesses {listed(self.names, 'or')}"
        return f"{guess}: if they are right, {right}; otherwise {self.wrong.text(voice)}"
