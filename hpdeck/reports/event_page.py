"""An event's deck check as one page: the summary, then a sheet per player for a judge to tick off."""

from collections import Counter, defaultdict
from typing import NamedTuple

from hpdeck.analysis.event.check import EventReport
from hpdeck.analysis.event.names import natural_order
from hpdeck.cards.games import GAMES
from hpdeck.decks.deck import Deck, Zone
from hpdeck.reports import event
from hpdeck.reports.html import render_page
from hpdeck.reports.validation import format_in_force
from hpdeck.wording import capitalised

_UNIDENTIFIED = "Not identified"


class Pile(NamedTuple):
    """The cards of one type, as a judge lays them out."""

    title: str
    cards: list[tuple[str, int]]

    @property
    def total(self) -> int:
        return sum(copies for _, copies in self.cards)


def piles(deck: Deck, zone: Zone) -> list[Pile]:
    """By type and then by name (Movic: by number), with repeated lines added up."""
    by_type: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in deck.zone(zone):
        title = entry.card.types[0] if entry.card else _UNIDENTIFIED
        by_type[title][entry.card.bilingual_name if entry.card else entry.text] += entry.count
    # Lessons come off first: they are the biggest pile and the easiest to spot.
    order = sorted(by_type, key=lambda title: (title == _UNIDENTIFIED, title != "Lesson", title))
    return [Pile(title, sorted(by_type[title].items(), key=lambda pair: pair[0].casefold())) for title in order]


def as_html(report: EventReport) -> str:
    numbered = list(enumerate(report.entrants, start=1))
    return render_page(
        "event.html",
        report=report,
        rules=report.format.on(report.on),
        where=format_in_force(report.format, report.on),
        leader_word=capitalised(GAMES[report.format.game].leader_word),
        verdicts=Counter(entrant.verdict for entrant in report.entrants),
        rows=numbered,
        sheets=sorted(numbered, key=lambda pair: natural_order(pair[1].player)),
        event=event,
        piles=piles,
        Zone=Zone,
    )
