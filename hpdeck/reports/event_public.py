"""An event's results as a page for everyone: placings, the metagame and the lists, and nothing of the deck check."""

import re
from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from hpdeck.analysis.event.check import Entrant, EventReport
from hpdeck.analysis.event.names import natural_order
from hpdeck.analysis.event.popularity import popularity
from hpdeck.analysis.event.standings import Placing
from hpdeck.analysis.own_reports import PUBLIC_PAGE, marked
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck, Zone
from hpdeck.reports.event import player_name
from hpdeck.reports.html import render_page
from hpdeck.wording import capitalised, counted, percent

_MOST_BARS = 12
_MOST_SIDEBOARD_BARS = 5
_ADDRESS = re.compile(r"(?<!\S)\S+[@＠]\S+")


class Listing(NamedTuple):
    """A row of the results. Someone in the standings may have no list."""

    player: str
    placing: Placing | None
    deck: Deck | None = None
    deck_name: str = ""


class Bar(NamedTuple):
    label: str
    share: float
    figure: str


class Group(NamedTuple):
    title: str
    cards: list[tuple[int, str]]


def public_page(report: EventReport, *, title: str | None = None) -> str:
    """A self-contained HTML page of the lists, metagame and placings, without addresses, verdicts or messages."""
    game = GAMES[report.format.game]
    page = render_page(
        "public.html",
        title=title or f"{capitalised(report.format.name)} event",
        report=report,
        leader_word=capitalised(game.leader_word),
        listings=_listings(report),
        charts=_charts(report),
        groups=_groups,
    )
    return marked(page, PUBLIC_PAGE)


def _listings(report: EventReport) -> list[Listing]:
    """By place and then by name, since the check's own order would give the verdicts away."""
    listings = [_listing(entrant) for entrant in report.entrants if entrant.deck or entrant.placing]
    placed = {listing.placing for listing in listings}
    listings += (Listing(_public_name(each.player), each) for each in report.standings if each not in placed)
    return sorted(listings, key=lambda each: (each.placing.place if each.placing else inf, natural_order(each.player)))


def _listing(entrant: Entrant) -> Listing:
    deck_name = _without_addresses(entrant.deck.name or "") if entrant.deck else ""
    return Listing(_public_name(entrant.proper_name), entrant.placing, entrant.deck, deck_name)


def _public_name(name: str) -> str:
    return player_name(_without_addresses(name)) or "Anonymous"


def _without_addresses(text: str) -> str:
    return " ".join(_ADDRESS.sub(" ", text).split()).strip(" -,")


def _charts(report: EventReport) -> dict[str, list[Bar]]:
    game, decks = GAMES[report.format.game], report.decks

    def bars(counts: Sequence[tuple[Card, int]]) -> list[Bar]:
        return [bar(card.short_name, lists) for card, lists in counts[:_MOST_BARS]]

    def bar(label: str, lists: int) -> Bar:
        return Bar(label, lists / len(decks), f"{lists} ({percent(lists / len(decks))})")

    leaders = report.leaders()
    rest = leaders[_MOST_BARS:]
    played = [(row.card, row.decks) for row in popularity(decks)]
    charts = {
        f"{capitalised(game.leader_word)}s": bars(leaders)
        + [bar(counted(len(rest), "other"), sum(lists for _, lists in rest)) for _ in rest[:1]],
        "Lesson types": bars([pair for pair in played if game.is_basic(pair[0])]),
        "Most played cards": bars([pair for pair in played if not game.is_basic(pair[0])]),
        "Most played in sideboards": bars(
            [(row.card, row.decks) for row in popularity(decks, Zone.SIDE)[:_MOST_SIDEBOARD_BARS]]
        ),
    }
    return {title: chart for title, chart in charts.items() if chart}


def _groups(deck: Deck) -> list[Group]:
    """A name that is no card's is the player's own text, and is not for publishing."""
    groups = []
    for title, entries in (*deck.grouped(Zone.MAIN).items(), ("Sideboard", deck.zone(Zone.SIDE))):
        copies: Counter[str] = Counter()
        for entry in entries:
            copies[entry.card.short_name if entry.card else "other"] += entry.count
        if copies:
            groups.append(Group(f"{title} ({copies.total()})", [(count, name) for name, count in copies.items()]))
    return groups
