"""The cards that a collection lacks, as text and as JSON."""

from hpdeck.analysis.advice.missing import Missing
from hpdeck.cards.model import Card
from hpdeck.decks.deck import Deck
from hpdeck.decks.encoding import described
from hpdeck.reports.terminal import one_line, table, wrap
from hpdeck.wording import counted, listed_in_part, quoted

_MOST_NAMED = 10


def missing_text(result: Missing) -> str:
    several, copies = len(result.decks) > 1, sum(result.missing.values())
    aim = f"the {len(result.decks)} decks {'at once' if result.together else 'one at a time'}"
    aim = aim if several else _title(result.decks[0])
    unread = any(problem.severity == "error" for deck in result.decks for problem in deck.problems)
    if copies:
        parts = [
            f"To build {aim}, you lack {counted(copies, 'copy', 'copies')} of {counted(len(result.cards), 'card')}."
        ]
    else:
        parts = [f"You have every card {'that could be read ' * unread}to build {aim}."]
    parts = [wrap(one_line(parts[0]))]
    rows = [(each.missing, each.card.short_name, _sets(each.card), each.needed, each.owned) for each in result.cards]
    parts.append(table(rows, ["Lack", "Card", "Printed in", "Need", "Own"], "rllrr"))
    if several and copies:
        parts.append(
            table([(_title(deck), result.lacking_for(deck)) for deck in result.decks], ["Deck", "Lacks alone"], "lr")
        )
    if names := [quoted(name) for name in result.unidentified]:
        parts.append(wrap(f"Not looked for, since no single card fits: {listed_in_part(names, _MOST_NAMED)}."))
    if copies and (doubts := sum(problem.severity == "error" for problem in result.collection.problems)):
        parts.append(wrap(f"You may own more: {counted(doubts, 'line')} of the collection could not be read."))
    return "\n\n".join(filter(None, parts))


def _title(deck: Deck) -> str:
    return deck.name or (described(deck.file) if deck.file else "the deck")


def _sets(card: Card) -> str:
    """Where to look for it: each set once, with its rarity there."""
    rarities = {printing.set: printing.rarity for printing in reversed(card.printings)}
    return ", ".join(f"{code} {rarity}" for code, rarity in reversed(rarities.items()))


def missing_json(result: Missing) -> dict[str, object]:
    return {
        "missing": result.missing,
        "together": result.together,
        "collection": result.collection.file,
        "cards": [{"id": each.card.id, "needed": each.needed, "owned": each.owned} for each in result.cards],
        "decks": [{"file": deck.file, "name": deck.name, "lacks": result.lacking_for(deck)} for deck in result.decks],
        "unidentified": result.unidentified,
    }
