"""An engine that hands back games written out by a test, so that every figure can be worked out on paper."""

from hpdeck.cards.pool import bundled_pool
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.engine.players import PassivePlayer
from hpdeck.engine.record import Ending, GameRecord, TurnRecord
from hpdeck.engine.roles import Roles
from hpdeck.engine.rulebook import CardText, Rulebook, Table

LESSON, RAVEN, TROLL, SPELL = "Care of Magical Creatures", "Curious Raven", "Forest Troll", "Accio"


def deck(cards=None, name="Test deck", leader="Hermione Granger"):
    pool = bundled_pool("wizards")
    cards = cards or {LESSON: 48, RAVEN: 4, TROLL: 4, SPELL: 4}
    entries = [Entry(Zone.MAIN, copies, pool[card], card) for card, copies in cards.items()]
    return Deck("wizards", (Entry(Zone.LEADER, 1, pool[leader], leader), *entries), name=name)


def filled(record, **fields):
    for name, value in fields.items():
        setattr(record, name, value)
    return record


def turn(**fields):
    return filled(TurnRecord(), **fields)


def game(turns=1, winner=0, ending=None, **fields):
    turns = [turn() for _ in range(turns)] if isinstance(turns, int) else turns
    ending = ending or (Ending.TURN_LIMIT if winner is None else Ending.WON)
    return filled(GameRecord(), turns=turns, winner=winner, ending=ending, **fields)


class ScriptedRulebook(Rulebook):
    def __init__(self):
        self.script = None
        """Called with the setup, the game's number and the seat that goes first."""
        self.left_alone = None
        """Called with the number of a game in which the deck makes no move."""
        self.texts = {}
        self.goals = set()
        self.setups = []
        self.seatings = set()
        """The players of the games so far. A pilot is its effort."""

    def repeat(self, *games):
        self.script = lambda setup, number, first: games[(number - 1) % len(games)]

    def describe(self, card):
        return self.texts.get(card.id, CardText(""))

    def roles(self, card):
        return Roles()

    def table(self, setup):
        self.setups.append(setup)
        return ScriptedTable(self, setup)

    def curve_turn(self, card, first):
        return {RAVEN: 2, TROLL: 3, SPELL: 2}.get(card.id)


class ScriptedTable(Table):
    def __init__(self, rulebook, setup):
        self.rulebook, self.setup = rulebook, setup

    def deal(self, seed, first=0, hand=()):
        raise NotImplementedError

    def pilot(self, seat, effort="normal", goal=None):
        self.rulebook.goals.add(goal)
        return effort

    def play(self, players, seed, first=0, narrator=None, viewer=None, hand=()):
        rules, number = self.rulebook, int(seed.partition(":")[2])
        if not isinstance(players[0], PassivePlayer):
            rules.seatings.add(tuple(players))
        elif rules.left_alone:
            return rules.left_alone(number)
        return rules.script(self.setup, number, first)
