"""What differs between the two games outside play, behind one object each."""

from abc import ABC, abstractmethod

from hpdeck.cards.model import Card, GameKey, MovicCard, WizardsCard
from hpdeck.errors import UsageError


class Game(ABC):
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
    opening_hand = 7
    set_aside = 0
    """Cards laid face down after the opening hand, which are never drawn."""

    @abstractmethod
    def can_lead(self, card: Card) -> bool:
        """Whether the card is of a kind that may be the leader, bans aside."""

    @abstractmethod
    def is_resource(self, card: Card) -> bool:
        """Whether it is a Lesson, or a card with an MP icon."""

    def is_basic(self, card: Card) -> bool:
        """Whether it is a basic Lesson, which every format admits, in any number, and every player has at hand."""
        return False


class Wizards(Game):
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

    def is_basic(self, card: Card) -> bool:
        return isinstance(card, WizardsCard) and card.is_basic_lesson


class Movic(Game):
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
    set_aside = 3

    def can_lead(self, card: Card) -> bool:
        return "Partner" in card.types

    def is_resource(self, card: Card) -> bool:
        return isinstance(card, MovicCard) and card.mp is not None


WIZARDS = Wizards()
MOVIC = Movic()
GAMES: dict[GameKey, Game] = {game.key: game for game in (WIZARDS, MOVIC)}


def game_named(name: str) -> Game:
    for game in GAMES.values():
        if game.key == name.strip().casefold():
            return game
    raise UsageError(f"unknown game {name!r}: use {' or '.join(GAMES)}")
