"""Facts about cards. Limits and abilities belong to a card; set, number and rarity to its printings."""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Literal, get_args

from hpdeck.cards.naming import name_language

GameKey = Literal["wizards", "movic"]
LessonType = Literal["Care of Magical Creatures", "Charms", "Potions", "Quidditch", "Transfiguration"]
LESSON_TYPES: tuple[LessonType, ...] = get_args(LessonType)
SHORT_LESSONS: dict[str, str] = {"Care of Magical Creatures": "CoMC", "Transfiguration": "Trans", "Quidditch": "Quid"}
CUT_OFF = " [cut off in the source]"
"""Ends a printed text that is known not to be whole."""


@dataclass(frozen=True, kw_only=True)
class CardSet:
    code: str
    name: str
    released: date | None = None
    aliases: tuple[str, ...] = ()
    lackey_name: str | None = None
    """What the LackeyCCG plugin calls the set, where it has it."""

    @property
    def spellings(self) -> tuple[str, ...]:
        """All that people and data call the set."""
        return self.code, self.name, *self.aliases


@dataclass(frozen=True, kw_only=True)
class Printing:
    set: str
    """The set's code."""
    number: str
    """As printed: `9` in Wizards, `01-003a` in Movic."""
    rarity: str
    artists: tuple[str, ...] = ()

    @property
    def place(self) -> tuple[str, str]:
        return self.set, self.number


@dataclass(frozen=True, kw_only=True)
class PrintedText:
    """The publisher's own words. None are bundled: they come only from data that the user imports."""

    rules: str = ""
    flavour: str = ""
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Card:
    game: GameKey
    id: str
    """The canonical name in Wizards; the number without its letter in Movic."""
    name: str
    """In English."""
    aliases: tuple[str, ...] = ()
    types: tuple[str, ...]
    keywords: tuple[str, ...] = ()
    """Wizards keywords, or Movic tags in English."""
    cost: int | None = None
    copy_limit: int | None = None
    """A deck limit printed on the card."""
    printings: tuple[Printing, ...]
    source_notes: tuple[str, ...] = ()
    """Where the sources disagree on a fact, and which was taken."""
    printed: PrintedText | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def starts_outside_deck(self) -> bool:
        """Whether it can never be one of the deck's cards, as a Partner or the MP card cannot."""
        return False

    @property
    def shown_name(self) -> str:
        """The name in the language that the user has chosen."""
        return self.name

    @property
    def other_name(self) -> str | None:
        """The name in the other language, if it has one."""
        return None

    @property
    def short_name(self) -> str:
        """The shown name, with the number where names repeat. Reports and narration name a card by this."""
        return self.name

    @property
    def bilingual_name(self) -> str:
        """For checking against the card itself, which may not be in the reader's language."""
        return f"{self.short_name} / {self.other_name}" if self.other_name else self.short_name

    @property
    def label(self) -> str:
        """Enough to tell this card from every other."""
        return self.name


if TYPE_CHECKING:  # a default for a type variable needs Python 3.13
    from typing_extensions import TypeVar

    CardT = TypeVar("CardT", bound=Card, covariant=True, default=Card)
else:
    from typing import TypeVar

    CardT = TypeVar("CardT", bound=Card, covariant=True)


@dataclass(frozen=True, kw_only=True)
class Power:
    lesson: LessonType
    amount: int


@dataclass(frozen=True, kw_only=True)
class WizardsCard(Card):
    game: GameKey = "wizards"
    lesson: LessonType | None = None
    """The type of Power that its cost asks for."""
    errata_keywords: tuple[str, ...] = ()
    """Keywords that it gains in a format with the Revival's errata."""
    damage: int | None = None
    health: int | None = None
    provides: tuple[Power, ...] = ()
    fetches: tuple[LessonType, ...] = ()
    """For a Lesson that trades itself for one from the deck, the types that it can find."""
    persons: tuple[str, ...] = ()
    """Two cards that share an entry are the same person for the Unique rule."""
    image: str | None = None
    """The image name that accio.cards and the proxy printer use."""
    lackey_name: str | None = None
    lackey_id: str | None = None

    __hash__ = Card.__hash__

    @property
    def is_basic_lesson(self) -> bool:
        # By name, so that an imported Lesson whose data omits Advanced is still limited.
        return self.name in LESSON_TYPES


@dataclass(frozen=True, kw_only=True)
class PLink:
    """A Partner turns the linked ability on by having this tag or this name, both in English."""

    kind: Literal["tag", "name"]
    value: str


@dataclass(frozen=True, kw_only=True)
class MovicCard(Card):
    game: GameKey = "movic"
    name_ja: str
    keywords_ja: tuple[str, ...] = ()
    ap: int | None = None
    dp: int | None = None
    mp: int | None = None
    """MP that it gives from the MP Field; None without the icon."""
    magic: bool = False
    """Whether it has the Magic icon."""
    plinks: tuple[PLink, ...] = ()

    __hash__ = Card.__hash__

    @property
    def starts_outside_deck(self) -> bool:
        return "Partner" in self.types or "MP" in self.types

    @property
    def shown_name(self) -> str:
        return self.name_ja if self.name_ja and name_language() == "ja" else self.name

    @property
    def other_name(self) -> str | None:
        return next((name for name in (self.name, self.name_ja) if name != self.shown_name), None)

    @property
    def short_name(self) -> str:
        return f"{self.id} {self.shown_name}"

    @property
    def label(self) -> str:
        facts = [] if self.cost is None else [f"cost {self.cost}"]
        if self.ap is not None:
            facts.append(f"AP {self.ap}/DP {self.dp}")
        return f"{self.short_name} ({', '.join(facts) or self.types[0]})"

    def satisfies(self, link: PLink) -> bool:
        """Whether this card, as the Partner, turns the link on."""
        return link.value in self.keywords if link.kind == "tag" else link.value == self.name
