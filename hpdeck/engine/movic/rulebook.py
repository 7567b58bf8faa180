"""The door into the Movic engine."""

from functools import cache, lru_cache
from typing import cast

from hpdeck.cards.model import Card, MovicCard
from hpdeck.engine.choices import Player
from hpdeck.engine.movic.abilities.kinds import Definition
from hpdeck.engine.movic.game import Game, Seat
from hpdeck.engine.movic.glossary import glossary
from hpdeck.engine.movic.goldfish import GOLDFISH_SEAT, Goldfish
from hpdeck.engine.movic.pilot.pilot import Pilot
from hpdeck.engine.movic.spec import Spec
from hpdeck.engine.movic.turn import play_game
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import CardText, Lineup, Narrator, Rulebook, Setup, Table, load_definitions

_MP_CARD_TEXT = "The second player starts with this, outside the deck. Once per game, it pays 1 MP."
_FEEBLE_AP = 1


@cache
def definitions() -> dict[str, Definition]:
    return load_definitions("movic")


@lru_cache(maxsize=4096)
def spec_of(card: MovicCard, partner: Spec | None = None) -> Spec:
    """The card as it plays under that Partner or, with none, as the Partner."""
    # An illegal deck may be led by any card, but only a Partner's abilities work from there.
    works = partner is not None or "Partner" in card.types
    return Spec(card, definitions().get(card.id, ()) if works else (), partner)


def seat_for(lineup: Lineup, name: str) -> Seat:
    partner = spec_of(lineup.leader)
    # The rules tell copies of a number by their being the same Spec, which a cache shared by threads cannot promise.
    specs = {card.id: spec_of(card, partner) for card in lineup.cards}
    return Seat(name, partner, [specs[card.id] for card in lineup.cards])


class MovicTable(Table):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        opponent = seat_for(setup.opponent, "Player 2") if setup.opponent else GOLDFISH_SEAT
        self._seats = seat_for(setup.deck, "Player 1"), opponent

    def play(
        self,
        players: tuple[Player, Player],
        seed: int | str,
        first: int = 0,
        narrator: Narrator | None = None,
        viewer: int | None = None,
    ) -> GameRecord:
        game = Game(self._seats, players, seed, first, narrator, viewer)
        return play_game(game, self._setup.max_turns, self._setup.mulligan)


class MovicRulebook(Rulebook):
    def describe(self, card: Card) -> CardText:
        if "MP" in card.types:
            return CardText(_MP_CARD_TEXT)
        abilities = definitions().get(card.id)
        if abilities is None:
            return _undefined(card)
        spec = Spec(cast(MovicCard, card), [ability.unlinked() for ability in abilities])
        text = "\n".join(ability.text() for ability in abilities)
        feeble = spec.fights and spec.ap <= _FEEBLE_AP
        return CardText(
            text,
            missing="; ".join(ability.missing for ability in abilities if ability.missing) or None,
            needs_opponent=spec.on_play.needs_opponent or spec.profile.needs_opponent,
            flattered=spec.profile.flattered or ("almost any blocker stops it unharmed" if feeble else None),
            glossary=glossary(f"{text} {spec.type}"),
        )

    def table(self, setup: Setup) -> Table:
        return MovicTable(setup)

    def pilot(self) -> Player:
        return Pilot()

    def goldfish(self) -> Player:
        return Goldfish()

    def curve_turn(self, card: Card, first: bool) -> int | None:
        """One MP is laid each turn. The second player's MP card is left out, since it pays for one card only."""
        return None if card.cost is None else max(1, card.cost)


def _undefined(card: Card) -> CardText:
    """An imported card, which is fully played only if its source shows that it has no text."""
    if card.printed and not card.printed.rules.strip():
        return CardText("")
    return CardText("", missing="its abilities are not defined, so it plays with its cost, AP and DP alone")


RULEBOOK = MovicRulebook()
