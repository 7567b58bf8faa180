"""A card as it plays under one Partner. Hidden zones hold these, shared by all copies and all games."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from hpdeck.cards.model import MovicCard
from hpdeck.engine.movic.profile import Profile
from hpdeck.engine.movic.terms import (
    EQUIP,
    EQUIPPED,
    MAIN,
    MAIN_PHASE,
    SUPPORT,
    SUPPORTER,
    Event,
    Keyword,
    Moment,
    Zone,
)

if TYPE_CHECKING:
    from hpdeck.engine.movic.abilities.kinds import Ability, Break, Declare, Trigger, Use
    from hpdeck.engine.movic.abilities.statics import Aura, CheaperInHand, Forbid, Pricing


class Face:
    def __init__(self, card: MovicCard, abilities: Iterable[Ability] = (), partner: Face | None = None) -> None:
        self._card = card
        self.id = card.id
        self.name = card.name
        self.type = card.types[0]
        self.tags = frozenset(card.keywords)
        self.cost = card.cost or 0
        self.ap = card.ap or 0
        self.dp = card.dp or 0
        self.mp = card.mp or 0
        self.casts_magic = card.magic
        self.is_character = self.type == "Character"
        self.is_magic = self.type == "Magic"
        self.fights = self.is_character and None not in (card.ap, card.dp)
        self.partner: Face = partner or self

        self.keywords: frozenset[Keyword] = frozenset()
        self.triggers: dict[Event, list[Trigger]] = {}
        self.declares: dict[Moment, list[Declare]] = {}
        self.auras: list[Aura] = []
        self.pricing: list[Pricing] = []
        self.bans: list[Forbid] = []
        self.discounts: list[CheaperInHand] = []
        self.use: Use | None = None
        self.on_break: Break | None = None
        self.profile = Profile()
        """Of its abilities that work for as long as it is in play."""
        self.on_play = Profile()
        """Of its Use or its Enter triggers."""
        for ability in abilities:
            ability.install(self)

        self.watches = bool(self.triggers or self.declares or self.bans)
        """Whether the rules must look at it while its abilities are in force."""
        self.works_in_support = not self.is_character or SUPPORTER in self.keywords
        self.moments: tuple[Moment, ...] = self._moments() if card.cost is not None else ()
        """When it may be played."""
        self.zones = self._zones()
        """Where it may be played to; nowhere if it resolves and is discarded."""

    def _moments(self) -> tuple[Moment, ...]:
        return self.use.timing.moments if self.use else (MAIN_PHASE,)

    def _zones(self) -> tuple[Zone, ...]:
        if self.use or self.type in ("Magic", "Event"):
            return ()
        if EQUIP in self.keywords:
            return (EQUIPPED,)
        return (MAIN, SUPPORT) if self.fights else (SUPPORT,)

    @property
    def title(self) -> str:
        return self._card.short_name.strip()

    @property
    def shown_name(self) -> str:
        return self._card.shown_name

    def __repr__(self) -> str:
        facts = [f"cost {self.cost}"] if self.moments else []
        if self.fights:
            facts.append(f"{self.ap}/{self.dp}")
        elif self.moments:
            facts.append(self.type)
        if self.moments and not self.mp:
            facts.append("no MP icon")
        return f"{self.title} ({', '.join(facts)})" if facts else self.title


BLANK: Final = Face(MovicCard(id="", name="a blank card", name_ja="", types=("Blank",), printings=()))
BLANK_PARTNER: Final = Face(MovicCard(id="", name="blank Partner", name_ja="", types=("Blank",), printings=()))
