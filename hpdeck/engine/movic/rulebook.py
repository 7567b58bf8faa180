"""The door into the Movic engine."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, cast

from hpdeck.cards.games import MOVIC
from hpdeck.cards.model import Card, MovicCard
from hpdeck.engine.driver import Player
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.definitions import GOLDFISH_DECK, deck_of, definitions
from hpdeck.engine.movic.glossary import glossary
from hpdeck.engine.movic.pilot.seating import pilot_for
from hpdeck.engine.movic.pilot.weights import WEIGHTS, Weights
from hpdeck.engine.movic.rules.game import MovicGame
from hpdeck.engine.roles import Roles
from hpdeck.engine.rulebook import DEFAULT_EFFORT, CardText, Effort, Goal, Rulebook, Setup, Table
from hpdeck.engine.state import Seat

_MP_CARD_TEXT: Final = "The second player starts with this token, outside the deck. It pays 1 MP, once."
_FEEBLE_AP: Final = 1


class MovicTable(Table):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._seats = Seat("Player 1"), Seat("Player 2") if setup.opponent else Seat("Goldfish", is_goldfish=True)
        self._decks = deck_of(setup.deck), deck_of(setup.opponent) if setup.opponent else GOLDFISH_DECK

    def deal(self, seed: int | str, first: int = 0, hand: Sequence[str] = ()) -> MovicGame:
        setup = self._setup
        wanted = self._faces(hand) if hand else ()
        return MovicGame(self._seats, self._decks, seed, first, setup.max_turns, setup.mulligan, wanted)

    def _faces(self, hand: Sequence[str]) -> list[Face]:
        cards = self._decks[0].cards
        if len(hand) > MOVIC.opening_hand or Counter(hand) - Counter(card.id for card in cards):
            raise ValueError(f"the deck cannot deal the hand {', '.join(hand)}")
        faces = {card.id: card for card in cards}
        return [faces[number] for number in hand]

    def pilot(
        self, seat: int, effort: Effort = DEFAULT_EFFORT, goal: Goal | None = None, weights: Weights = WEIGHTS
    ) -> Player:
        return pilot_for(self._decks, seat, effort, goal, weights, racing=self._seats[1].is_goldfish)


class MovicRulebook(Rulebook):
    def describe(self, card: Card) -> CardText:
        if "MP" in card.types:
            return CardText(_MP_CARD_TEXT)
        abilities = definitions().get(card.id)
        if abilities is None:
            return _undefined(card)
        face = Face(cast(MovicCard, card), [ability.unlinked() for ability in abilities])
        text = "\n".join(ability.text() for ability in abilities)
        needs_opponent = face.on_play.needs_opponent or face.profile.needs_opponent
        # A card whose abilities need an opponent is played for them, and not for its attack.
        feeble = face.fights and face.ap <= _FEEBLE_AP and not needs_opponent
        return CardText(
            text,
            missing="; ".join(ability.missing for ability in abilities if ability.missing) or None,
            needs_opponent=needs_opponent,
            flattered=face.profile.flattered or ("almost any blocker stops it unharmed" if feeble else None),
            glossary=glossary(f"{text} {face.type}"),
        )

    def roles(self, card: Card) -> Roles:
        from hpdeck.engine.movic.roles import roles_of

        return roles_of(definitions().get(card.id, ()))

    def table(self, setup: Setup) -> Table:
        return MovicTable(setup)

    def curve_turn(self, card: Card, first: bool) -> int | None:
        """One MP is laid each turn. The second player's MP card is left out, since it pays for one card only."""
        return None if card.cost is None else max(1, card.cost)


def _undefined(card: Card) -> CardText:
    """An imported card, which is fully played only if its source shows that it has no text."""
    if card.printed and not card.printed.rules.strip():
        return CardText("")
    return CardText("", missing="its abilities are not defined, so it plays with its cost, AP and DP alone")


RULEBOOK: Final = MovicRulebook()
