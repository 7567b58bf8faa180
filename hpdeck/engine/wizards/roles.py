"""Reading a card's roles off its definition, minding whose side each step is on."""

from typing import Final, NamedTuple

from hpdeck.engine.roles import Role, Roles, in_order
from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.abilities.amounts import Amount, Fixed, Sum
from hpdeck.engine.wizards.abilities.conditions import ItIs
from hpdeck.engine.wizards.abilities.contests import Adventure
from hpdeck.engine.wizards.abilities.damage import (
    Attack,
    Damage,
    DiscardUntil,
    Divide,
    Fight,
    Mend,
    Take,
    TakeUntil,
    Wound,
)
from hpdeck.engine.wizards.abilities.events import Deals, Draws, Hurt, Leaves, Plays
from hpdeck.engine.wizards.abilities.filters import ANY, ITSELF, Both, Either, Except, Filter, Keyword, Kind
from hpdeck.engine.wizards.abilities.groups import THAT, THIS, Recalled, Top, Under, Zone
from hpdeck.engine.wizards.abilities.history import Involved
from hpdeck.engine.wizards.abilities.movement import Arrange, Draw, Play, Transfer
from hpdeck.engine.wizards.abilities.optional import May, OneOf, Opponent
from hpdeck.engine.wizards.abilities.patterns import Pattern
from hpdeck.engine.wizards.abilities.playing import Bargain, FreeIf
from hpdeck.engine.wizards.abilities.replacements import CancelPlay, Instead, Less, More, Prevent, Redirect, Undrawn
from hpdeck.engine.wizards.abilities.resources import WIN_GAME, GainActions
from hpdeck.engine.wizards.abilities.revealing import Choose, Look, Reveal
from hpdeck.engine.wizards.abilities.selection import CardEffect, Joined, Selector
from hpdeck.engine.wizards.abilities.sequences import If, Repeat
from hpdeck.engine.wizards.abilities.statics import (
    ActionCost,
    Change,
    Controls,
    ExtraActions,
    ExtraCost,
    Health,
    OnlyPowers,
    PowerCost,
    Provides,
    Rule,
    Silence,
    Static,
)
from hpdeck.engine.wizards.abilities.targets import InOrder, Pick
from hpdeck.engine.wizards.abilities.triggers import When
from hpdeck.engine.wizards.abilities.wrappers import Anywhere, ForEachPlayer, ForOpponent
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.nodes import Ability, Effect, Node, Saving
from hpdeck.engine.wizards.terms import ANYONE, DECK, DISCARD, HAND, INTO_DECK, OPPONENT, PLAY, UNDER, YOU, Law, Who

_OWN_LAWS: Final[dict[Law, Role]] = {terms.CANT_LEAVE_DECK: "prevention", terms.PEEK_TOP: "dig"}
_THEIR_LAWS: Final[dict[Law, Role]] = {terms.CANT_DAMAGE: "prevention", terms.OPEN_HAND: "peek"}
_ONE_AT_A_TIME: Final = frozenset(("Adventure", "Location", "Match"))


class _Source(NamedTuple):
    """Where some cards come from."""

    zone: str
    owner: Who
    """As the card's own player sees it."""
    only: Filter = ANY
    searched: bool = False


class _Scope(NamedTuple):
    ours: bool = True
    """Whether "you" is the card's own player."""
    optional: bool = False
    """Whether "you" may refuse."""
    event: Pattern | None = None
    home: str = PLAY
    """Where the card itself is."""

    def flipped(self) -> "_Scope":
        return _Scope(not self.ours, False, self.event, self.home)

    def side(self, who: Who) -> Who:
        return who if self.ours or who == ANYONE else YOU if who == OPPONENT else OPPONENT


def roles_of(face: Face) -> Roles:
    reader = _Reader()
    deals = max([reader.read(line, _Scope()) for line in face.lines], default=0)
    if face.power_given > face.is_lesson:
        reader.note("ramp", "provides")
    return Roles(in_order(reader.roles), max(deals, reader.to_creature) or None, frozenset(reader.details))


class _Reader:
    def __init__(self) -> None:
        self.roles: set[Role] = set()
        self.details: set[str] = set()
        self.to_creature = 0
        self._last: list[_Source] = []
        """What "it" stands for at this point."""
        self._chosen: list[_Source] = []
        self._under: list[_Source] = []

    def note(self, role: Role, *details: str) -> None:
        self.roles.add(role)
        self.details.update([f"{role} {detail}" for detail in details])

    def read(self, node: Node, scope: _Scope) -> int:
        """Note the roles in a node and all below it, and return the most damage that it deals to the opponent."""
        self.details.add(type(node).__name__)
        if isinstance(node, Adventure):  # solving it is the opponent's choice, and the reward is theirs
            return 0
        if isinstance(node, ExtraCost):
            self._standing(node, scope)
            return 0
        if isinstance(node, (Opponent, ForOpponent)):
            scope = scope.flipped()
        elif isinstance(node, When):
            scope = scope._replace(event=node.pattern)
            self.details.add(f"when {type(node.pattern).__name__}")
            self._last = self._involved(node.pattern, scope)
        elif isinstance(node, (May, If)):
            return self._branches(node, scope)
        elif isinstance(node, Anywhere) and node.condition:
            scope = scope._replace(home=node.condition.zone)
        elif isinstance(node, Static):
            self._standing(node, scope)
        elif isinstance(node, (Saving, FreeIf)):
            self.note("cost-reduction", "of itself")
            if isinstance(node, Bargain) and node.group.zones == (HAND,):
                self.note("self-discard")
        elif isinstance(node, CardEffect):
            self._on_cards(node, scope)
        dealt = self._effect(node, scope) if isinstance(node, Effect) else 0
        parts = [part for part in node.children() if isinstance(part, (Effect, Ability))]
        scopes = [scope, scope.flipped()] if isinstance(node, ForEachPlayer) else [scope]
        below = [self.read(part, each) for each in scopes for part in parts]
        if isinstance(node, OneOf):
            return sum(sorted(below)[-node.picks :])
        if isinstance(node, Repeat):
            return sum(below) * _fixed(node.times)
        return max(below, default=0) if isinstance(node, Ability) else dealt + sum(below)

    def _branches(self, node: May | If, scope: _Scope) -> int:
        before = self._last
        if isinstance(node, If) and isinstance(node.condition, ItIs):
            self._last = [source._replace(only=node.condition.only) for source in before]
        # With something else in its place, a "may" is a choice of evils and no way out.
        free = isinstance(node, May) and not node.otherwise
        dealt = self.read(node.effect, scope._replace(optional=scope.optional or free))
        if node.otherwise:
            self._last = before
            dealt = max(dealt, self.read(node.otherwise, scope))
        if isinstance(node, If):
            self._last = before
        return dealt

    def _effect(self, node: Effect, scope: _Scope) -> int:
        if isinstance(node, (Damage, TakeUntil)):
            if scope.ours == isinstance(node, (Take, TakeUntil)):
                self.note("self-damage")
                return 0
            self.note("damage", "fixed" if isinstance(node, Damage) and isinstance(node.damage, Fixed) else "counted")
            return _fixed(node.damage) if isinstance(node, Damage) else 0
        if isinstance(node, Divide):
            return self._divided(node, scope)
        if isinstance(node, DiscardUntil) and not scope.ours:
            self.note("mill")
        elif isinstance(node, Draw) and (scope.ours or not scope.optional):
            self.note("draw" if scope.ours else "mill", f"by drawing {_fixed(node.count)}")
        elif isinstance(node, GainActions) and scope.ours:
            self.note("extra-actions")
        elif node is WIN_GAME and scope.ours:
            self.note("win")
        elif isinstance(node, CancelPlay):
            self.note("lock", "by cancelling")
        elif isinstance(node, (More, Prevent, Redirect, Instead, Undrawn)) and scope.event:
            self._replacement(node, scope.event, scope)
        return 0

    def _divided(self, node: Divide, scope: _Scope) -> int:
        total = _fixed(node.lumps) * _fixed(node.each)
        if not scope.ours:
            if node.opponent:
                self.note("self-damage")
            return 0
        self.note("removal", "by damage")
        self.to_creature = max(self.to_creature, total)
        if node.opponent:
            self.note("damage", "fixed" if total else "counted")
        return total * node.opponent

    def _replacement(self, node: Effect, event: Pattern, scope: _Scope) -> None:
        lessens = not isinstance(node, More) or isinstance(node, Less)
        for part in event.walk():
            if isinstance(part, Draws):
                ours = scope.side(part.who) == YOU
                if not lessens:
                    self.note("draw" if ours else "mill")
                elif not ours:
                    self.note("lock", "on drawing")
            elif isinstance(part, Deals):
                at_us = scope.side(part.to) != OPPONENT if part.to else scope.side(part.who) != YOU
                if lessens and at_us:
                    self.note("prevention", *_kinds(part.only))
                elif not lessens and (part.to is None or scope.side(part.to) != YOU):
                    self.note("boost", *_kinds(part.only))
            elif isinstance(part, Hurt):
                owners = [source.owner for source in self._sources(part.group, scope)]
                if lessens and owners != [OPPONENT]:
                    self.note("prevention", "for Creatures")

    def _standing(self, node: Static, scope: _Scope) -> None:
        if isinstance(node, Rule):
            role = (_OWN_LAWS if scope.ours else _THEIR_LAWS).get(node.law)
            if role or (not scope.ours and node.law.worth < 0):
                self.note(role or "lock", node.law.wording, *_kinds(node.only))
        elif isinstance(node, Change) and not isinstance(node, OnlyPowers):
            helps = (node.sign > 0) != isinstance(node, (PowerCost, ActionCost))
            if isinstance(node, Health):
                if helps == scope.ours:
                    self.note("buff" if helps else "weaken")
            elif helps and scope.ours:
                self.note("extra-actions" if isinstance(node, ExtraActions) else "cost-reduction", *_kinds(node.only))
            elif not helps and not scope.ours:
                self.note("lock", type(node).__name__, *_kinds(node.only))
        elif isinstance(node, Provides) and scope.ours:
            self.note("ramp", "provides")
        elif isinstance(node, Controls) and scope.ours:
            self.note("removal", "by control")
        elif isinstance(node, ExtraCost) and not scope.ours:
            self.note("lock", "by a cost", *_kinds(node.only))
        elif isinstance(node, Silence) and any(source.owner != YOU for source in self._sources(node.cards, scope)):
            self.note("lock", "by silence")

    def _on_cards(self, node: CardEffect, scope: _Scope) -> None:
        sources = self._sources(node.cards, scope)
        for source in sources:
            if source.searched and source.owner == YOU and scope.ours:
                self.note("search", *_kinds(source.only))
            shown = scope.ours or (isinstance(node, Reveal) and not isinstance(node.cards, Pick))
            if source.zone == HAND and source.owner == OPPONENT and shown:
                self.note("peek")
            if isinstance(node, Transfer):
                self._transfer(node, source, scope)
            elif isinstance(node, (Wound, Fight)) and source.owner != YOU:
                self._removal(node.cards, source, "by damage")
                self.to_creature = max(self.to_creature, _fixed(node.damage) if isinstance(node, Wound) else 0)
            elif isinstance(node, (Arrange, Look)) and source[:2] == (DECK, YOU) and not source.searched:
                self.note("dig")
            elif isinstance(node, Mend) and source.owner != OPPONENT:
                self.note("buff", "by mending")
            elif isinstance(node, Attack) and scope.ours:
                self.note("damage", "by Creatures")
        if isinstance(node, Transfer):
            if node.to == UNDER:
                self._under += sources
            sources = [_Source(DECK if node.to in INTO_DECK else node.to, each.owner, each.only) for each in sources]
        elif isinstance(node, Choose):
            self._chosen = sources
        self._last = sources

    def _transfer(self, node: Transfer, source: _Source, scope: _Scope) -> None:
        zone, to = source.zone, PLAY if isinstance(node, Play) else node.to
        if source.owner != YOU and source.only is not ITSELF and (scope.ours or not scope.optional):
            if zone == PLAY and to == HAND:
                self.note("bounce", *_kinds(source.only))
            elif zone == PLAY:
                self._removal(node.cards, source, *_kinds(source.only))
            elif zone == HAND and to not in (PLAY, HAND):
                self.note("discard", "chosen" if scope.ours else "of their choice")
            elif zone == DECK and to in (DISCARD, UNDER):
                self.note("mill")
        if source.owner == OPPONENT or (source.owner == ANYONE and zone == PLAY):
            return
        if zone == DISCARD and to in INTO_DECK:
            self.note("heal")
        elif zone == DISCARD and to in (HAND, PLAY):
            self.note("recursion", *_kinds(source.only))
        elif zone == DECK and to in (HAND, PLAY) and not source.searched:
            self.note("dig")
        elif zone == HAND and to == DISCARD:
            self.note("self-discard")
        if isinstance(node, Play):
            if node.discount or node.any_cost:
                self.note("cost-reduction", *_kinds(source.only))
            if node.free:
                self.note("ramp" if source.only.lessons_only else "deploy")
        elif to == PLAY and zone != PLAY:
            self.note("ramp" if source.only.lessons_only else "deploy", f"from the {zone}", *_kinds(source.only))

    def _removal(self, cards: Selector, source: _Source, *details: str) -> None:
        self.note("removal", *details)
        if "by damage" not in details and _may_be_lesson(source.only):
            self.note("lesson-removal")
        every = cards.group if isinstance(cards, InOrder) else cards
        several = isinstance(every, Joined) or (isinstance(every, Zone) and every.only is not THAT)
        if several and not _ONE_AT_A_TIME.issuperset(_kinds(source.only)):
            self.note("sweep")

    def _sources(self, cards: Selector, scope: _Scope) -> list[_Source]:
        if isinstance(cards, Pick):
            return self._sources(cards.group, scope)
        if isinstance(cards, Joined):
            return self._sources(cards.first, scope) + self._sources(cards.second, scope)
        if isinstance(cards, Zone) and cards.only is THAT and self._last:
            return [each._replace(zone=cards.zone, searched=False) for each in self._last]
        if isinstance(cards, Zone):
            return [_Source(cards.zone, scope.side(cards.who), cards.only, cards.searches)]
        if isinstance(cards, Top):
            return [_Source(DECK, scope.side(cards.who), cards.only)]
        if isinstance(cards, Involved):
            return self._involved(cards.pattern, scope)
        if isinstance(cards, (Recalled, Under)):
            earlier = (
                self._under if isinstance(cards, Under) else self._chosen if cards.slot == "choice" else self._last
            )
            return [each if cards.only is ANY else each._replace(only=cards.only) for each in earlier]
        return [_Source(scope.home, YOU, ITSELF)] if cards is THIS else []

    def _involved(self, event: Pattern, scope: _Scope) -> list[_Source]:
        """Where an event leaves the cards that it is about."""
        for part in event.walk():
            if isinstance(part, Plays):
                return [_Source(PLAY, scope.side(part.who), part.only)]
            if isinstance(part, Hurt):
                return self._sources(part.group, scope)
            if isinstance(part, Draws):
                return [_Source(HAND, scope.side(part.who))]
            if isinstance(part, Leaves):
                return [_Source(part.to or "", each.owner, each.only) for each in self._sources(part.group, scope)]
        return []


def _fixed(number: Amount | int) -> int:
    """The part of an amount that is known before the game."""
    if isinstance(number, Sum) and number.sign > 0:
        return _fixed(number.left) + _fixed(number.right)
    return number if isinstance(number, int) else number.number if isinstance(number, Fixed) else 0


def _kinds(only: Filter) -> list[str]:
    return [part.word for part in only.walk() if isinstance(part, Keyword)] or ["any"]


def _may_be_lesson(only: Filter) -> bool:
    if isinstance(only, Both):
        return _may_be_lesson(only.first) and _may_be_lesson(only.second)
    if isinstance(only, Either):
        return any(_may_be_lesson(part) for part in only.filters)
    if isinstance(only, Except):
        return not only.excluded.lessons_only
    return only is ANY or (isinstance(only, Kind) and only.lessons_only)
