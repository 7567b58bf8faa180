"""What differs between the two games outside play, behind one object each."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic

from hpdeck.cards.model import Card, GameKey, LessonType, MovicCard, PLink, Power, WizardsCard
from hpdeck.errors import UsageError

if TYPE_CHECKING:  # a default for a type variable needs Python 3.13
    from typing_extensions import TypeVar

    OwnCard = TypeVar("OwnCard", bound=Card, default=Any)
else:
    from typing import TypeVar

    OwnCard = TypeVar("OwnCard", bound=Card)


class Game(ABC, Generic[OwnCard]):
    """Ask it only about its own cards, as in `game_of(card).powers(card)`. What a game lacks comes back empty."""

    key: GameKey
    title: str
    card_model: type[Card]
    default_format: str
    deck_size: int
    leader_word: str
    leader_kind: str
    """What a card must be to lead."""
    leader_option: str
    resource_word: str
    """What costs are paid in."""
    resource_cards_word: str
    """What a hand's resources are counted in. `MP card` is kept for the second player's token."""
    dedicated_resources: bool
    """Whether resources are cards of their own, which are laid only as the hand needs them."""
    has_card_numbers = False
    """Whether lists give its cards by number."""
    opening_hand = 7
    set_aside = 0
    """Cards laid face down after the opening hand, which are never drawn."""

    @abstractmethod
    def can_lead(self, card: Card) -> bool:
        """Whether the card is of a kind that may be the leader, bans aside."""

    @abstractmethod
    def is_resource(self, card: OwnCard) -> bool:
        """Whether it is a Lesson, or a card with an MP icon."""

    @abstractmethod
    def figures(self, card: OwnCard) -> list[str]:
        """What a deck's listing says of the card after its cost."""

    def is_basic(self, card: OwnCard) -> bool:
        """Whether it is a basic Lesson, which every format admits, in any number, and every player has at hand."""
        return False

    def names(self, card: OwnCard) -> tuple[str, ...]:
        """All that the card is rightly called."""
        return (card.name,)

    def lesson(self, card: OwnCard) -> LessonType | None:
        """The type of Power that its cost asks for."""
        return None

    def powers(self, card: OwnCard) -> tuple[Power, ...]:
        return ()

    def persons(self, card: OwnCard) -> tuple[str, ...]:
        return ()

    def errata_keywords(self, card: OwnCard) -> tuple[str, ...]:
        return ()

    def tags(self, card: OwnCard) -> tuple[str, ...]:
        """In both languages."""
        return ()

    def plinks(self, card: OwnCard) -> tuple[PLink, ...]:
        return ()

    def turns_on(self, leader: OwnCard, link: PLink) -> bool:
        return False

    def has_magic_icon(self, card: OwnCard) -> bool:
        return False


class Wizards(Game[WizardsCard]):
    key = "wizards"
    title = "Harry Potter Trading Card Game (Wizards, 2001)"
    card_model = WizardsCard
    default_format = "revival"
    deck_size = 60
    leader_word = "starting Character"
    leader_kind = "a Witch or Wizard"
    leader_option = "--starter"
    resource_word = "Power"
    resource_cards_word = "Lessons"
    dedicated_resources = True

    def can_lead(self, card: Card) -> bool:
        return "Character" in card.types and ("Witch" in card.keywords or "Wizard" in card.keywords)

    def is_resource(self, card: Card) -> bool:
        return "Lesson" in card.types

    def figures(self, card: WizardsCard) -> list[str]:
        return [card.lesson] if card.lesson else []

    def is_basic(self, card: WizardsCard) -> bool:
        return card.is_basic_lesson

    def lesson(self, card: WizardsCard) -> LessonType | None:
        return card.lesson

    def powers(self, card: WizardsCard) -> tuple[Power, ...]:
        return card.provides

    def persons(self, card: WizardsCard) -> tuple[str, ...]:
        return card.persons

    def errata_keywords(self, card: WizardsCard) -> tuple[str, ...]:
        return card.errata_keywords


class Movic(Game[MovicCard]):
    key = "movic"
    title = "Harry Potter Card Game (Movic, 2026)"
    card_model = MovicCard
    default_format = "movic"
    deck_size = 50
    leader_word = "Partner"
    leader_kind = "a Partner card"
    leader_option = "--partner"
    resource_word = "MP"
    resource_cards_word = "MP icons"
    dedicated_resources = False
    has_card_numbers = True
    set_aside = 3

    def can_lead(self, card: Card) -> bool:
        return "Partner" in card.types

    def is_resource(self, card: MovicCard) -> bool:
        return card.mp is not None

    def figures(self, card: MovicCard) -> list[str]:
        return [] if card.ap is None else [f"AP {card.ap}/DP {card.dp}"]

    def names(self, card: MovicCard) -> tuple[str, ...]:
        # The English names are all unofficial, so each counts. A Wizards alias is only a known misspelling.
        return card.name, card.name_ja, *card.aliases

    def tags(self, card: MovicCard) -> tuple[str, ...]:
        return card.keywords + card.keywords_ja

    def plinks(self, card: MovicCard) -> tuple[PLink, ...]:
        return card.plinks

    def turns_on(self, leader: MovicCard, link: PLink) -> bool:
        return leader.satisfies(link)

    def has_magic_icon(self, card: MovicCard) -> bool:
        return card.magic


WIZARDS: Game = Wizards()
MOVIC: Game = Movic()
GAMES: dict[GameKey, Game] = {game.key: game for game in (WIZARDS, MOVIC)}


def game_of(card: Card) -> Game:
    return GAMES[card.game]


def game_named(name: str) -> Game:
    for game in GAMES.values():
        if game.key == name.strip().casefold():
            return game
    raise UsageError(f"unknown game {name!r}: use {' or '.join(GAMES)}")
