"""Prose that came apart from a list, as a remark on a form does, looked over as if it stood below the list."""

from hpdeck.decks.accounting.judging import Finding, Judge, Weight
from hpdeck.decks.accounting.ledger import leftovers
from hpdeck.decks.deck import Deck
from hpdeck.decks.identify import Fit, Identity, card_reader
from hpdeck.decks.items import Item
from hpdeck.decks.passages import Passage
from hpdeck.decks.text.markup import plain

_LIST_LINE = 1


def second_thought(deck: Deck, text: str) -> Finding | None:
    """The weightiest sign that the text changes the deck, if it has one."""
    reader = card_reader(deck.game)
    passages = [Passage(line, plain(each)) for line, each in enumerate(text.splitlines(), _LIST_LINE + 1)]
    items = [
        Item(entry.zone, entry.count, entry.text, Identity(Fit.EXACT, (entry.card,)), _LIST_LINE)
        for entry in deck.entries
        if entry.card
    ]
    findings = Judge(reader, items, (), None, set()).findings(list(leftovers(passages, (), reader)))
    doubts = (finding for _, finding in findings if finding.weight >= Weight.DOUBT)
    return max(doubts, key=lambda finding: (finding.weight, bool(finding.cards)), default=None)
