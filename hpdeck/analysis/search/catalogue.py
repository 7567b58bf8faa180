"""The cards of both games, with what must be looked up about them: legality on one day, errata and text."""

import re
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from hpdeck.cards.games import GAMES, game_of
from hpdeck.cards.model import Card, MovicCard
from hpdeck.cards.pool import load_pool
from hpdeck.legality.formats import Format, Snapshot, Status, load_format

if TYPE_CHECKING:
    from hpdeck.engine.roles import Roles
    from hpdeck.engine.rulebook import CardText

_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff\uff66-\uff9f]")


class Catalogue:
    """Each game is seen under its usual format, unless `format` is one of its own."""

    def __init__(self, day: date, format: Format | None = None, game: str | None = None) -> None:
        self.day = day
        self.game = format.game if format else game
        self.chosen = format
        self.pools = {game: load_pool(game) for game in GAMES}
        self.cards = [card for pool in self.pools.values() for card in pool]
        self._formats = {key: load_format(game.default_format) for key, game in GAMES.items()}
        if format:
            self._formats[format.game] = format
        self._snapshots: dict[str, Snapshot] = {}
        self._errata = {game: format.on(day).errata for game, format in self._formats.items()}
        self._texts: dict[Card, CardText] = {}
        self._roles: dict[Card, Roles] = {}
        self.models: list[Card] = []
        """The cards that the queries read so far want replacements for."""
        self.caveats: set[str] = set()
        """What the queries read so far could not look in."""

    @cached_property
    def partners(self) -> dict[str, MovicCard]:
        return {card.id: card for card in load_pool("movic") if "Partner" in card.types}

    def note_if_japanese(self, words: str) -> None:
        """Japanese rules text is found only in imported data."""
        if _JAPANESE.search(words) and not any(card.printed for card in self.pools["movic"]):
            self.caveats.add("no Japanese rules text is imported, so none was searched: run `hpdeck pool update`")

    def status(self, card: Card, format: Format | None = None) -> Status:
        format = format or self._formats[card.game]
        if format.game != card.game:
            return "not in format"
        if format.name not in self._snapshots:
            self._snapshots[format.name] = format.on(self.day)
        return self._snapshots[format.name].status(card, self.day)

    def keywords(self, card: Card) -> tuple[str, ...]:
        gained = game_of(card).errata_keywords(card) if self._errata[card.game] else ()
        return card.keywords + gained

    def text(self, card: Card) -> "CardText":
        # Only the queries and outputs that need text pay for loading an engine.
        from hpdeck.engine.rulebook import rulebook

        if card not in self._texts:
            self._texts[card] = rulebook(card.game).describe(card)
        return self._texts[card]

    def roles(self, card: Card) -> "Roles":
        from hpdeck.engine.rulebook import rulebook

        if card not in self._roles:
            self._roles[card] = rulebook(card.game).roles(card)
        return self._roles[card]
