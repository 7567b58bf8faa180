"""Starting a deck for a format."""

from dataclasses import replace

from hpdeck.cards.games import GAMES, game_named
from hpdeck.decks.deck import Deck
from hpdeck.decks.draft import detect_game
from hpdeck.decks.editing import change_deck
from hpdeck.decks.examples import example_deck
from hpdeck.decks.identify import card_reader
from hpdeck.errors import UsageError
from hpdeck.legality.formats import ChosenPath, bundled_format, format_for, load_format


def new_deck(
    *,
    example: str | None = None,
    format: str | None = None,
    game: str | None = None,
    leader: str | None = None,
    name: str | None = None,
) -> Deck:
    """An empty deck, or a copy of a bundled example. The format or the leader is enough to tell the game."""
    wanted = game_named(game).key if game else load_format(format).game if format else None
    deck = example_deck(example) if example else Deck(wanted or detect_game([leader] if leader else []).game.key)
    if game and deck.game != wanted:
        raise UsageError(f"the example {example!r} is a {deck.game} deck")
    recorded = format or deck.format or GAMES[deck.game].default_format
    bundled = bundled_format(recorded)
    deck = replace(deck, name=name or deck.name, format=bundled.name if bundled else ChosenPath(recorded))
    format_for(deck, format)  # refuses a format of the other game
    return change_deck(deck, leader=leader)


def names_a_partner(text: str) -> bool:
    """Whether any Partner goes by this number or name. Most share theirs with a Wizards card."""
    reader = card_reader("movic")
    return any(map(reader.game.can_lead, reader.as_leader(text, reader.identify(text)).cards))
