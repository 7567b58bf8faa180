"""The kinds of event that an ability can wait for, replace or look back on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.abilities.filters import ANY, ITSELF, Filter
from hpdeck.engine.wizards.abilities.groups import THAT, Zone
from hpdeck.engine.wizards.abilities.patterns import Clause, Pattern
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.profile import NO_PLAYS, NO_TARGETS, NO_THREAT, Ledger, TypicalCards
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import (
    ANYONE,
    BY_ACTION,
    BY_DAMAGE,
    BY_DRAW_STEP,
    BY_GOAL,
    BY_SOLVING,
    DECK,
    DISCARD,
    HAND,
    INTO_DECK,
    LEAVES,
    OPPONENT,
    PLAY,
    YOU,
    Who,
)
from hpdeck.engine.wizards.voice import READER, Topic, Voice

_SELF_DAMAGE_PER_TURN: Final = 0.4


class Moment(Pattern):
    frequency = 1.0

    def __init__(self, kind: str, who: Who = YOU) -> None:
        self.kind, self.who = kind, who
        self.watches = (kind,)

    def expect(self, ledger: Ledger) -> Ledger:
        return ledger

    def clause(self, voice: Voice) -> Clause:
        return self._by(voice, "end", f"{voice.own} turn")

    def leaves(self, voice: Voice) -> Voice:
        return voice._replace(ahead=self.kind == terms.TURN_BEGINS)

    def text(self, voice: Voice) -> str:
        if self.kind == terms.GAME_STARTS:
            return "before hands are dealt, if this is your starting Character"
        turn = voice.span or ("each turn" if self.who == ANYONE else f"{voice.person(self.who).possessive} turn")
        return f"before {turn}" if self.kind == terms.TURN_BEGINS else f"at the end of {turn}"


class PlayerEvent(Pattern):
    """An event with nothing to it but who did it, and how."""

    def __init__(self, kind: str, verb: str, rest: str, who: Who = YOU, how: str | None = None) -> None:
        self.verb, self.rest, self.who, self.how = verb, rest, who, how
        self.watches = (kind,)
        self.unit = rest

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        return event.cards if self.how in (None, event.how) else None

    def clause(self, voice: Voice) -> Clause:
        return self._by(voice, self.verb, self.rest.format(own=voice.own))


def uses_actions(who: Who = YOU) -> Pattern:
    return PlayerEvent(terms.USES_ACTIONS, "use", "Actions", who)


GAINS_ACTIONS: Final = PlayerEvent(terms.GAINS_ACTIONS, "gain", "Actions")
SEARCHES: Final = PlayerEvent(terms.SEARCHES, "search", "{own} deck")
EMPTIES_DECK: Final = PlayerEvent(terms.EMPTIES_DECK, "lose", "the last card of {own} deck")
WINS_MATCH: Final = PlayerEvent(terms.WINS_MATCH, "win", "a Match")
MEETS_MATCH_GOAL: Final = PlayerEvent(terms.WINS_MATCH, "win", "a Match by meeting its goal", how=BY_GOAL)
THEY_PROGRESS: Final = PlayerEvent(terms.PROGRESSES, "make", "progress in a Match", OPPONENT)


class CardPattern(Pattern):
    per_card = True

    def __init__(self, only: Filter = ANY, who: Who = YOU) -> None:
        self.only, self.who = only, who
        self.frequency = 1.8 * only.share

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        return self.only.keep(context, event.cards) or None

    def size(self, event: Event, cards: Sequence[Piece]) -> int:
        return len(cards)


class Plays(CardPattern):
    watches: tuple[str, ...] = (terms.PLAYS,)

    def __init__(self, only: Filter = ANY, who: Who = YOU, *, action: bool = False, from_hand: bool = False) -> None:
        super().__init__(only, who)
        self.action, self.from_hand = action, from_hand

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        if (self.action and event.how != BY_ACTION) or (self.from_hand and event.origin != HAND):
            return None
        return self.only.keep(context, event.cards) or None

    def clause(self, voice: Voice) -> Clause:
        card = self.only.one(voice, f"from {voice.pronoun(self.who).possessive} hand" * self.from_hand)
        return self._by(voice, "use", f"Actions to play {card}") if self.action else self._by(voice, "play", card)


class Activates(CardPattern):
    watches: tuple[str, ...] = (terms.ACTIVATES,)

    def clause(self, voice: Voice) -> Clause:
        return self._by(voice, "activate", self.only.one(voice))


class Prevents(CardPattern):
    """Damage prevented by a card."""

    watches: tuple[str, ...] = (terms.PREVENTS,)
    unit = "damage"

    def size(self, event: Event, cards: Sequence[Piece]) -> int:
        return event.amount

    def clause(self, voice: Voice) -> Clause:
        if self.only is ANY:
            return self._by(voice, "prevent", "damage")
        return Clause(self.only.one(voice), True, "prevent", "damage")


class Draws(Pattern):
    """One or more cards at once. `extra` leaves out the draw step."""

    watches: tuple[str, ...] = (terms.DRAWS,)

    def __init__(self, who: Who = YOU, how: str | None = None, *, extra: bool = False) -> None:
        self.who, self.how, self.extra = who, how, extra
        self.frequency = 1 if how == BY_DRAW_STEP else 0.7 if how or extra else 1.7

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        return None if self.how not in (None, event.how) or (self.extra and event.how == BY_DRAW_STEP) else event.cards

    def expect(self, ledger: Ledger) -> Ledger:
        # Even a goldfish has a draw step.
        ledger = super().expect(ledger) if self.extra or self.how == BY_ACTION else ledger.scaled(self.frequency)
        ledger.profile.last = TypicalCards(1, HAND, ledger.ours == (self.who == YOU))
        return ledger

    def clause(self, voice: Voice) -> Clause:
        if self.how == BY_ACTION:
            return self._by(voice, "use", "an Action to draw")
        step = f"{voice.pronoun(self.who).possessive} draw step"
        return self._by(voice, "draw", f"in {step}" if self.how else f"outside {step}" * self.extra)

    def outcome(self, voice: Voice) -> str:
        return voice.do("draw {} card")

    def leaves(self, voice: Voice) -> Voice:
        return voice._replace(tally="card drawn")


class Deals(Pattern):
    """A card of `who`'s deals damage: to a player, or with no `to`, to anything."""

    watches: tuple[str, ...] = (terms.DAMAGES,)
    unit = "damage"

    def __init__(self, only: Filter = ANY, to: Who | None = None, who: Who = YOU, *, at_least: int = 0) -> None:
        self.only, self.to, self.who, self.at_least = only, to, who, at_least
        self.frequency = 1 if only is ITSELF else 0.6 + only.share

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        if self.to and not (
            isinstance(event.victim, Side) if self.to == ANYONE else event.victim is context.side(self.to)
        ):
            return None
        return (self.only.keep(context, event.cards) or None) if event.amount >= self.at_least else None

    def expect(self, ledger: Ledger) -> Ledger:
        at_us = self.to == (YOU if ledger.ours else OPPONENT) or self.who == (OPPONENT if ledger.ours else YOU)
        ledger.profile.last = TypicalCards(1, PLAY, not at_us)
        if at_us and self.who == (YOU if ledger.ours else OPPONENT):
            return ledger.scaled(_SELF_DAMAGE_PER_TURN)
        ledger = ledger.scaled(self.frequency)
        return ledger.if_opposed(NO_THREAT) if at_us else ledger

    def _dealer(self, voice: Voice) -> str:
        if self.only in (ITSELF, THAT) or self.who == ANYONE:
            return self.only.one(voice)
        return f"one of {voice.person(self.who).possessive} {self.only.text(voice)}"

    def clause(self, voice: Voice) -> Clause:
        target = f" to {voice.person(self.to).object}" if self.to else ""
        return Clause(
            self._dealer(voice), True, "deal", f"{self.at_least} or more " * bool(self.at_least) + f"damage{target}"
        )

    def outcome(self, voice: Voice) -> str:
        return "have it deal {}" if voice.bare else "it deals {}"


class Scores(Deals):
    """Damage that counts toward a Match. By a ruling, what is taken to solve an Adventure counts for the solver."""

    def __init__(self) -> None:
        super().__init__(to=OPPONENT)

    def match(self, context: Context, event: Event) -> Sequence[Piece] | None:
        if event.how == BY_SOLVING:
            return event.cards if event.victim is context.you else None
        return super().match(context, event)


class Takes(Deals):
    """You take damage."""

    def __init__(self, by: Filter = ANY, whose: Who = ANYONE) -> None:
        super().__init__(by, YOU, whose)

    def relative(self, voice: Voice) -> str:
        return f"damaged {voice.actor.object}"

    def clause(self, voice: Voice) -> Clause:
        cause = "" if self.only is ANY and self.who == ANYONE else f" from {self._dealer(voice)}"
        return Clause(voice.actor.subject, voice.actor.singular, "take", f"damage{cause}")

    def outcome(self, voice: Voice) -> str:
        return "take {}" if voice.bare else voice.says(YOU, "take {}")


class Hurt(Pattern):
    """A Creature of the group takes damage, and becomes "it"."""

    watches: tuple[str, ...] = (terms.DAMAGES,)
    who = ANYONE
    frequency = 0.2

    def __init__(self, group: Group) -> None:
        self.group = group

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        victim = event.victim
        if not isinstance(victim, Piece):
            return None
        return self.group.covers(context, PLAY, victim.controller, (victim,)) or None

    def expect(self, ledger: Ledger) -> Ledger:
        return ledger.scaled(self.frequency).if_opposed(NO_THREAT)

    def clause(self, voice: Voice) -> Clause:
        return Clause(self.group.one(voice), True, "take", "damage")


class Leaves(Pattern):
    """Cards leave their place in a group: for a zone, moved `by` a player, or `because` of a card or damage."""

    who = ANYONE
    per_card = True

    def __init__(
        self, group: Group, to: str | None = None, *, by: Who | None = None, because: str | Filter | None = None
    ) -> None:
        self.group, self.to, self.by, self.because = group, to, by, because
        self._origins = {LEAVES[zone]: zone for zone in group.zones}
        self.watches = tuple(self._origins)
        self.personal = all(zone.only is ITSELF for zone in group.walk() if isinstance(zone, Zone))

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        if self.to and event.to != self.to:
            return None
        if self.by and event.actor is not context.side(self.by):
            return None
        if self.because == BY_DAMAGE and event.how != BY_DAMAGE:
            return None
        if self.because == OPPONENT and (event.source is None or event.source.controller is context.you):
            return None
        if isinstance(self.because, Filter) and not (event.source and self.because.keep(context, (event.source,))):
            return None
        return self.group.covers(context, self._origins[event.kind], event.player, event.cards) or None

    def size(self, event: Event, cards: Sequence[Piece]) -> int:
        return len(cards)

    def expect(self, ledger: Ledger) -> Ledger:
        typical = self.group.typical_cards(ledger)
        ledger.profile.last = TypicalCards(1, self.to or DISCARD, typical.ours, typical.lessons)
        ledger = ledger.scaled(0.08 if self.personal else 0.4)
        if self.group.who == OPPONENT:
            return ledger.if_opposed(NO_TARGETS if self.group.zones == (PLAY,) else NO_PLAYS)
        return ledger.if_opposed(NO_PLAYS) if self.because else ledger

    def clause(self, voice: Voice) -> Clause:
        # A player who is the subject is not named again in the object.
        cards, origin = self.group.departure(voice._replace(other=READER.other) if self.by else voice)
        if isinstance(self.because, Filter):
            cause = f" by {self.because.one(voice)}"
        else:
            cause = {None: "", BY_DAMAGE: " by damage", OPPONENT: f" by one of {voice.other.possessive} cards"}[
                self.because
            ]
        if self.by:
            person = voice.person(self.by)
            return Clause(person.subject, person.singular, "discard", f"{cards} from {origin}" if origin else cards)
        if self.to is None:
            return Clause(cards, True, "leave", origin)
        return Clause(
            cards, True, "be", f"{'discarded' if self.to == DISCARD else f'put into a {self.to}'} from {origin}{cause}"
        )

    def topic(self, voice: Voice) -> Topic:
        return Topic(voice.absolute(self.group.who))

    def leaves(self, voice: Voice) -> Voice:
        return voice._replace(discarded=self.to == DISCARD)


class EntersDeck(Pattern):
    """Cards are put into a player's deck: from elsewhere, or with `from_anywhere` also from that deck."""

    who = ANYONE

    def __init__(self, owner: Who = YOU, *, from_anywhere: bool = False) -> None:
        self.owner, self.from_anywhere = owner, from_anywhere
        self.watches = tuple(LEAVES.values())

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        if event.to not in INTO_DECK or (event.kind == LEAVES[DECK] and not self.from_anywhere):
            return None
        return [piece for piece in event.cards if piece.owner is context.side(self.owner)] or None

    def expect(self, ledger: Ledger) -> Ledger:
        ledger = ledger.scaled(self.frequency)
        return ledger if self.owner == YOU else ledger.if_opposed(NO_PLAYS)

    def clause(self, voice: Voice) -> Clause:
        deck = f"{voice.person(self.owner).possessive} deck"
        if self.from_anywhere:
            return Clause("a card", True, "be", f"put into {deck} (even from that deck)")
        return Clause("a card", True, "enter", deck)


class Discarded(Leaves):
    def __init__(self, group: Group, *, by: Who | None = None, because: str | Filter | None = None) -> None:
        super().__init__(group, DISCARD, by=by, because=because)
