"""A card's facts and abilities in the form that the game loop reads."""

from __future__ import annotations

from typing import TYPE_CHECKING
from zlib import crc32

from hpdeck.cards.model import WizardsCard
from hpdeck.engine.wizards.terms import LESSON_TYPES, OPPONENT

if TYPE_CHECKING:
    from hpdeck.engine.wizards.nodes import Ability, Challenge, Condition, Effect, Quantity, Saving


class Face:
    __slots__ = (
        *("id", "name", "tag", "types", "keywords", "cost", "lesson", "damage", "health", "provides", "persons"),
        *("actions", "lines", "standing", "roaming", "effect", "extra_cost", "requirement", "discount", "free_if"),
        *("any_power", "varying_damage", "contest", "missing", "secret", "_card", "_silenced", "_stripped"),
        *("is_lesson", "is_spell", "is_creature", "lesson_types", "traits", "watches", "power_given", "power_needed"),
        *("reprices_itself", "needs_target", "is_contest", "certain", "always_fits", "simple"),
    )

    def __init__(self, card: WizardsCard, errata: bool = False) -> None:
        self.id = card.id
        self.name = card.name
        self.tag = crc32(card.id.encode())
        """A number that tells it from other cards, and is the same in every process."""
        self.types = card.types
        self.keywords = frozenset(card.keywords + card.errata_keywords if errata else card.keywords)
        self.cost = card.cost
        self.lesson = None if card.lesson is None else LESSON_TYPES.index(card.lesson)
        self.damage = card.damage or 0
        self.health = card.health
        self.provides = tuple((LESSON_TYPES.index(power.lesson), power.amount) for power in card.provides)
        self.persons = (card.persons or (card.name,)) if "Unique" in card.keywords else ()
        # Assumed: an Event takes 1 Action, and a Character that is also a Creature takes 2.
        self.actions = 2 if "Character" in card.types or "Adventure" in card.types else 1
        self.lines: tuple[Ability, ...] = ()
        self.standing: list[Ability] = []
        self.roaming: list[Ability] = []
        """In force wherever the card is."""
        self.effect: Effect | None = None
        self.extra_cost: Effect | None = None
        self.requirement: Condition | None = None
        self.discount: Saving | None = None
        self.free_if: Condition | None = None
        self.any_power = False
        self.varying_damage: Quantity | None = None
        self.contest: Challenge | None = None
        self.missing: str | None = None
        self.secret = False
        """Played face down."""
        self._card = card
        self._silenced: Face | None = None
        self._stripped: Face | None = None
        self.refresh()

    def refresh(self) -> None:
        """Work out what follows from the facts, after they are set or changed."""
        self.is_lesson = "Lesson" in self.types
        self.is_spell = "Spell" in self.types
        self.is_creature = "Creature" in self.types
        lesson_types = [LESSON_TYPES[lesson] for lesson, _ in self.provides] if self.is_lesson else []
        needs = [] if self.lesson is None else [LESSON_TYPES[self.lesson]]
        self.lesson_types = frozenset(lesson_types + needs)
        self.traits = frozenset(
            (
                *self.types,
                *self.keywords,
                f"named {self.name}",
                *(f"{lesson} Lesson" for lesson in lesson_types),
                *(f"needs {lesson}" for lesson in needs),
            )
        )
        self.watches = frozenset(kind for line in self.lines for node in line.walk() for kind in node.watches)
        self.power_given = sum(amount for _, amount in self.provides)
        self.power_needed = self.cost or 0
        self.reprices_itself = bool(self.discount or self.free_if or self.any_power)
        self.needs_target = self.effect is not None and self.effect.needs_card_of() == OPPONENT
        self.is_contest = "Match" in self.types or "Adventure" in self.types
        self.certain = not (self.extra_cost or self.requirement) and (self.effect is None or self.effect.is_certain())
        """Whether its own text asks nothing of the table."""
        self.always_fits = bool(self.types) and not (self.persons or self.is_contest)
        """Whether no card in play can shut it out."""
        self.simple = self.always_fits and self.certain
        """Whether Power and Actions are all that playing it depends on, unless a law forbids something."""

    def __repr__(self) -> str:
        return self.name

    @property
    def summary(self) -> list[str]:
        """The printed figures, for a person choosing among cards."""
        cost = [] if self.lesson is None else [f"{self.cost} {LESSON_TYPES[self.lesson]}"]
        stats = [f"deals {self.damage}, Health {self.health}"] if self.health else []
        return [" ".join(self.types), *cost, *stats]

    @property
    def silenced(self) -> Face:
        """Without abilities. By a ruling it loses its Power too, but keeps its damage and Health."""
        if self._silenced is None:
            self._silenced = self._variant()
            self._silenced.refresh()
        return self._silenced

    @property
    def stripped(self) -> Face:
        """Without abilities, damage, Health or any keyword but Unique."""
        if self._stripped is None:
            self._stripped = face = self._variant()
            face.damage, face.health, face.keywords = 0, None, self.keywords & {"Unique"}
            face.refresh()
        return self._stripped

    def turned_into(self, card_type: str) -> Face:
        face = self.stripped._variant()
        face.types = (card_type,)
        face.refresh()
        return face

    def _variant(self) -> Face:
        """The same card without its abilities or Power."""
        face = Face(self._card)
        face.types, face.keywords, face.damage, face.health = self.types, self.keywords, self.damage, self.health
        face.provides = ()
        return face


BLANK = Face(WizardsCard(id="Blank card", name="Blank card", types=(), printings=()))
BLANK_STARTER = Face(WizardsCard(id="Blank starter", name="a blank starter", types=("Character",), printings=()))
