"""Phrases that many cards share, built from the other nodes."""

from typing import Final

from hpdeck.engine.wizards.abilities.activated import Activated, Permission
from hpdeck.engine.wizards.abilities.amounts import Number
from hpdeck.engine.wizards.abilities.conditions import Exists
from hpdeck.engine.wizards.abilities.contests import Goal
from hpdeck.engine.wizards.abilities.durations import THEIR_NEXT_TURN, THIS_TURN, During
from hpdeck.engine.wizards.abilities.events import Discarded, Plays, Scores, Takes
from hpdeck.engine.wizards.abilities.filters import (
    ANY,
    ITSELF,
    LESSON,
    MATCH,
    NON_HEALING,
    OTHER,
    Filter,
    Keyword,
)
from hpdeck.engine.wizards.abilities.groups import THIS, deck, discards, hand, in_play, mine
from hpdeck.engine.wizards.abilities.limits import ONCE_PER_GAME
from hpdeck.engine.wizards.abilities.measures import Count
from hpdeck.engine.wizards.abilities.movement import Discard, Draw, Play, PutInPlay, ShuffleIn, ToBottom, ToHand
from hpdeck.engine.wizards.abilities.optional import May, Opponent
from hpdeck.engine.wizards.abilities.playing import ToPlay
from hpdeck.engine.wizards.abilities.replacements import Prevent
from hpdeck.engine.wizards.abilities.sequences import IfDone
from hpdeck.engine.wizards.abilities.statics import PowerCost, Rule
from hpdeck.engine.wizards.abilities.targets import AsMany, One, Pick, UpTo
from hpdeck.engine.wizards.abilities.triggers import BeforeTurn, When, Would
from hpdeck.engine.wizards.abilities.wrappers import Anywhere, ForOpponent
from hpdeck.engine.wizards.nodes import Ability, Condition, Effect
from hpdeck.engine.wizards.terms import (
    ANYONE,
    CANT_PLAY_BY_ACTION,
    DISCARD,
    Who,
)


def pay(count: int, only: Filter) -> Ability:
    """The extra cost of discarding your own cards from play."""
    return ToPlay(Discard(Pick(count, mine(only))))


def take_back(count: int, only: Filter) -> Ability:
    """The extra cost of returning your own cards from play to your hand."""
    return ToPlay(ToHand(Pick(count, mine(only))))


def lessons(at_least: int) -> Condition:
    return Count(mine(LESSON)) >= at_least


def search(count: Number, only: Filter = ANY) -> Effect:
    return ToHand(UpTo(count, deck(only)))


def fetch(count: int, only: Filter) -> Effect:
    """A search that puts the cards into play."""
    return PutInPlay(UpTo(count, deck(only)))


def heal(count: Number) -> Effect:
    return ShuffleIn(UpTo(count, discards(NON_HEALING)))


def heal_to_bottom(count: Number) -> Effect:
    return ToBottom(UpTo(count, discards(NON_HEALING)))


def drop(count: Number, only: Filter = ANY) -> Effect:
    """Discard exactly so many cards from your hand."""
    return Discard(Pick(count, hand(only)))


def they_drop(count: int) -> Effect:
    """The opponent discards from their hand, as far as they can."""
    return Opponent(Discard(AsMany(count, hand())))


def they_sacrifice(count: int, only: Filter = ANY) -> Effect:
    """The opponent discards their own cards from play, as far as they can."""
    return Opponent(Discard(AsMany(count, mine(only))))


def next_turn_they(*abilities: Ability) -> Effect:
    return During(THEIR_NEXT_TURN, ForOpponent(*abilities))


def bar_next_turn(only: Filter) -> Effect:
    return next_turn_they(Rule(CANT_PLAY_BY_ACTION, only))


def shield(by: Filter = ANY, whose: Who = ANYONE) -> Effect:
    """Prevent such damage to you in the opponent's next turn."""
    return During(THEIR_NEXT_TURN, Would(Takes(by, whose), Prevent()))


def cheaper(by: int, only: Filter = ANY) -> Effect:
    return During(THIS_TURN, PowerCost(-by, only))


def next_cheaper(by: int, only: Filter = ANY) -> Effect:
    return During(THIS_TURN, PowerCost(-by, only), until=Plays(only))


def once_per_game(*effects: Effect) -> Ability:
    return Activated(*effects, actions=0, limit=ONCE_PER_GAME)


def use_up(*effects: Effect, actions: int = 1) -> Ability:
    """An activated ability that begins by discarding the card."""
    return Activated(Discard(THIS), *effects, actions=actions)


def when_discarded(*effects: Effect) -> Ability:
    return When(Discarded(mine(ITSELF)), *effects)


def advanced_lesson(first: Filter, second: Filter) -> Ability:
    return BeforeTurn(IfDone(Discard(THIS), May(fetch(1, first | second))))


def barred(only: Filter = ANY) -> Ability:
    """The opponent can't use Actions to play such cards."""
    return ForOpponent(Rule(CANT_PLAY_BY_ACTION, only))


def deal_in_all(damage: int) -> Goal:
    return Goal(damage, Scores(), total=True)


def replaces_old(keyword: str) -> Effect:
    return Discard(mine(Keyword(keyword) & OTHER))


MATCH_IN_PLAY: Final = Exists(in_play(MATCH))
COMES_BACK: Final = when_discarded(ToHand(discards(ITSELF)))
REVELATION: Final = Anywhere(When(Discarded(hand(ITSELF)), May(Draw())))
REPLAYABLE: Final = Anywhere(Permission(Discard(One(hand(LESSON))), Play(THIS)), zone=DISCARD)
