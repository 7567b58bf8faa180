"""Building blocks for lists, and what a deck holds."""

from hpdeck.decks.deck import Zone

SIXTY = "4 Forest Troll\n4 Accio\n26 Care of Magical Creatures\n26 Charms\n"
SIXTY_CARDS = {"Forest Troll": 4, "Accio": 4, "Care of Magical Creatures": 26, "Charms": 26}
FIFTY = "".join(f"4 01-{number:03}\n" for number in range(1, 13)) + "2 01-013\n"
HERMIONE = "Hermione Granger"


def codes(deck):
    return [(problem.code, *problem.lines) for problem in deck.problems]


def zones(deck):
    return deck.leader and deck.leader.id, deck.main, deck.side


def contents(deck):
    """Every entry, unidentified ones included, whatever the order. One export adds an MP card, so none is given."""
    return {
        (zone, entry.card.id if entry.card else entry.text): entry.count
        for zone in (Zone.LEADER, Zone.MAIN, Zone.SIDE)
        for entry in deck.merged(zone, by_printing=False)
    }
