"""How an ability matches events, and ways to combine and count the matches. Patterns combine with `|`."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.nodes import Node
from hpdeck.engine.wizards.profile import NO_PLAYS, Ledger, TypicalCards
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import ANYONE, OPPONENT, PLAY, YOU, Who
from hpdeck.engine.wizards.voice import Topic, Voice

Tense = Literal["present", "past", "denied", "would"]
_PAST: Final = {
    "draw": "drew",
    "take": "took",
    "deal": "dealt",
    "leave": "left",
    "win": "won",
    "make": "made",
    "be": "was",
}
_PRESENT: Final = {"be": "is", "search": "searches"}
_ORDINALS: Final = {1: "first", 2: "second", 3: "third"}


class Clause(NamedTuple):
    subject: str
    singular: bool
    verb: str
    rest: str = ""

    def render(self, tense: Tense) -> str:
        verb = self.verb
        if tense == "present" and verb == "be" and not self.singular:
            verb = "are"
        elif tense == "past":
            verb = _PAST.get(verb, verb.removesuffix("e") + "ed")
        elif tense == "denied":
            verb = "was not" if verb == "be" else f"did not {verb}"
        elif tense == "would":
            verb = f"would {verb}"
        elif tense == "present" and self.singular:
            verb = _PRESENT.get(verb, verb + "s")
        return f"{self.subject} {verb} {self.rest}".strip()


class Pattern(Node):
    who: Who = YOU
    per_card = False
    """Whether several cards at once set it off once each."""
    personal = False
    """Whether it only ever concerns the card that has it."""
    unit = "cards"
    """What its size counts."""
    frequency = 0.5
    """Times per turn."""

    @abstractmethod
    def clause(self, voice: Voice) -> Clause: ...

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        return event.cards

    def match(self, context: Context, event: Event) -> Sequence[Piece] | None:
        """The event's cards that concern the pattern; None if it does not match."""
        if self.who != ANYONE and (event.player is context.you) != (self.who == YOU):
            return None
        return self._fits(context, event) if event.kind in self.watches else None

    def size(self, event: Event, cards: Sequence[Piece]) -> int:
        return event.amount

    def expect(self, ledger: Ledger) -> Ledger:
        """The ledger for what the pattern sets off in a typical turn."""
        ledger.profile.last = TypicalCards(1, PLAY, ledger.ours == (self.who == YOU))
        ledger = ledger.scaled(self.frequency)
        return ledger if self.who == ANYONE or ledger.ours == (self.who == YOU) else ledger.if_opposed(NO_PLAYS)

    def _by(self, voice: Voice, verb: str, rest: str = "") -> Clause:
        person = voice.person(self.who)
        return Clause(person.subject, person.singular, verb, rest)

    def relative(self, voice: Voice) -> str:
        """What a past event says of its cards: `that you played`."""
        clause = self.clause(voice)
        about_player = clause.subject == voice.person(self.who).subject
        return (clause._replace(rest="") if about_player else clause._replace(subject="")).render("past")

    def phrase(self, voice: Voice, tense: Tense) -> str:
        return self.clause(voice).render(tense)

    def text(self, voice: Voice) -> str:
        return f"{'the next time' if voice.once else 'when'} {self.phrase(voice, 'present')}"

    def __or__(self, other: Pattern) -> Pattern:
        return EitherEvent(self, other)

    def supposed(self, voice: Voice) -> str:
        """As the heading of a replacement."""
        return f"{'the next time' if voice.once else 'if'} {self.phrase(voice, 'would')}"

    def outcome(self, voice: Voice) -> str:
        """How a change to its size reads."""
        return "make it {}"

    def topic(self, voice: Voice) -> Topic:
        return Topic(voice.absolute(self.who))

    def leaves(self, voice: Voice) -> Voice:
        """The voice for what it sets off."""
        return voice


class Wrapped(Pattern):
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.watches, self.unit = pattern.watches, pattern.unit

    def match(self, context: Context, event: Event) -> Sequence[Piece] | None:
        return self.pattern.match(context, event)

    def size(self, event: Event, cards: Sequence[Piece]) -> int:
        return self.pattern.size(event, cards)

    def expect(self, ledger: Ledger) -> Ledger:
        return self.pattern.expect(ledger)

    def clause(self, voice: Voice) -> Clause:
        return self.pattern.clause(voice)

    def outcome(self, voice: Voice) -> str:
        return self.pattern.outcome(voice)

    def leaves(self, voice: Voice) -> Voice:
        return self.pattern.leaves(voice)


class Together(Wrapped):
    """Several cards at once count as one event, which takes `at_least` so many."""

    def __init__(self, pattern: Pattern, at_least: int = 1) -> None:
        super().__init__(pattern)
        self.at_least = at_least

    def match(self, context: Context, event: Event) -> Sequence[Piece] | None:
        cards = self.pattern.match(context, event)
        return cards if cards and len(cards) >= self.at_least else None

    def clause(self, voice: Voice) -> Clause:
        clause = self.pattern.clause(voice._replace(several=True))
        if self.at_least > 1:
            return clause._replace(rest=f"{clause.rest.replace('1 or more', f'{self.at_least} or more')} at once")
        return clause._replace(singular=clause.singular and not clause.subject.startswith("1 or more"))


class Nth(Wrapped):
    """The event that brings this turn's total of cards, Actions or damage to `nth`."""

    def __init__(self, nth: int, pattern: Pattern, counting: Pattern | None = None) -> None:
        super().__init__(pattern)
        self.nth, self.counting = nth, counting

    def match(self, context: Context, event: Event) -> Sequence[Piece] | None:
        pattern = self.pattern
        if (cards := pattern.match(context, event)) is None:
            return None
        before = 0
        for earlier in context.game.this_turn:
            if (matched := (self.counting or pattern).match(context, earlier)) is not None:
                before += pattern.size(earlier, matched)
        return cards if before < self.nth <= before + pattern.size(event, cards) else None

    def expect(self, ledger: Ledger) -> Ledger:
        return self.pattern.expect(ledger).scaled(0.7 / self.nth)

    def _heading(self, voice: Voice, tense: Tense) -> str:
        ordinal, clause = _ORDINALS[self.nth], self.pattern.clause(voice)
        if self.counting:
            counted = self.counting.clause(voice)
            by_player = counted.subject == voice.person(self.counting.who).subject
            among = f"one {self.counting.relative(voice)}" if by_player else f"{counted.subject.split()[-1]} to do so"
            return f"when {clause.render(tense)} and it is the {ordinal} {among} this turn"
        if self.nth == 1:
            return f"the first time in a turn that {clause.render(tense)}"
        own = voice.pronoun(YOU if clause.subject == voice.actor.subject else OPPONENT).possessive
        if clause.rest.startswith("a card you control"):
            return f"when {clause._replace(rest=f'a {ordinal}{clause.rest[1:]}').render(tense)} in one turn"
        rest = re.sub(r"^(a card|Actions|)", f"{own} {ordinal} {self.unit.removesuffix('s')}", clause.rest, count=1)
        return f"when {clause._replace(rest=rest).render(tense)} in a turn"

    def text(self, voice: Voice) -> str:
        return self._heading(voice, "present")

    def supposed(self, voice: Voice) -> str:
        return self._heading(voice, "would")


class EitherEvent(Wrapped):
    def __init__(self, pattern: Pattern, other: Pattern) -> None:
        super().__init__(pattern)
        self.other, self.per_card = other, pattern.per_card
        self.watches = tuple(dict.fromkeys(pattern.watches + other.watches))

    def match(self, context: Context, event: Event) -> Sequence[Piece] | None:
        cards = self.pattern.match(context, event)
        return self.other.match(context, event) if cards is None else cards

    def phrase(self, voice: Voice, tense: Tense) -> str:
        first, second = self.pattern.phrase(voice, tense), self.other.phrase(voice, tense)
        shared = first.rpartition(" by ")[0]
        return f"{first} or {second.removeprefix(shared).strip()}"
