"""Hogwarts: A History."""

from hpdeck.engine.wizards.nodes import Definition
from hpdeck.engine.wizards.terms import CANT_CHOOSE, OPPONENT
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    ONCE_PER_TURN,
    Activated,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    When,
    While,
)
from hpdeck.engine.wizards.vocabulary.amounts import THAT_MUCH, Count, half_up
from hpdeck.engine.wizards.vocabulary.choosing import Choose, Fix, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import YOUR_TURN, ItIs
from hpdeck.engine.wizards.vocabulary.contests import Adventure, Match, Skip
from hpdeck.engine.wizards.vocabulary.deciding import May, Opponent
from hpdeck.engine.wizards.vocabulary.deeds import GainActions
from hpdeck.engine.wizards.vocabulary.durations import THIS_TURN, During
from hpdeck.engine.wizards.vocabulary.events import Deals, Draws, EntersDeck, Plays
from hpdeck.engine.wizards.vocabulary.filters import (
    CARE_LESSON,
    CHARACTER,
    COSTED,
    HEALING,
    LESSON,
    NON_HEALING,
    STARTER,
    Among,
    Cost,
    Keyword,
)
from hpdeck.engine.wizards.vocabulary.flow import If, Repeat
from hpdeck.engine.wizards.vocabulary.groups import IT, REST, Top, discards, mine, theirs
from hpdeck.engine.wizards.vocabulary.harm import Damage
from hpdeck.engine.wizards.vocabulary.history import LAST_TURN, Happened, Involved
from hpdeck.engine.wizards.vocabulary.moving import Discard, Draw, PutInPlay, ShuffleIn, ToBottom, ToHand, ToTop
from hpdeck.engine.wizards.vocabulary.patterns import Nth
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.shorthands import (
    REPLAYABLE,
    deal_in_all,
    drop,
    heal_to_bottom,
    next_turn_they,
    pay,
    search,
    they_sacrifice,
)
from hpdeck.engine.wizards.vocabulary.statics import (
    ITS_LESSON,
    ActionCost,
    ExtraActions,
    PowerCost,
    Provides,
    Rule,
    Silence,
)

CARDS: dict[str, Definition] = {
    "Godric Gryffindor": While(YOUR_TURN, When(Nth(3, Draws()), GainActions(1))),
    "Helga Hufflepuff": When(EntersDeck(), GainActions(1), limit=ONCE_ON_YOUR_TURN),
    "Hogwarts: A History": Activated(drop(1, LESSON), ToHand(UpTo(1, discards(NON_HEALING)))),
    "Rowena Ravenclaw": When(Plays(Cost(">=", 6)), PutInPlay(UpTo(1, discards(LESSON))), limit=ONCE_ON_YOUR_TURN),
    "Salazar Slytherin": EndOfTurn(
        If(Happened(Deals(to=OPPONENT)), May(Reveal(Top(2, OPPONENT)), Discard(AnyNumber(IT)), ToTop(REST)))
    ),
    "The Grand Staircase": ForEachPlayer(
        ExtraActions(-1), Activated(drop(1, LESSON), GainActions(1), actions=0, limit=ONCE_PER_TURN)
    ),
    "Cockatrice Attack": (
        Silence(theirs(CHARACTER & ~STARTER), utterly=True),
        Adventure(drop(2, CHARACTER), Discard(One(theirs()))),
    ),
    "Hogwarts' First Match": (REPLAYABLE, Match(deal_in_all(9), Discard(UpTo(1, theirs())))),
    "Hogwarts Kitchens": ForEachPlayer(BeforeTurn(May(search(1, HEALING)))),
    "Hufflepuff Common Room": ForEachPlayer(
        BeforeTurn(Repeat(half_up(Count(mine(Keyword("Hufflepuff")))), heal_to_bottom(1), Draw()))
    ),
    "Ravenclaw Common Room": ForEachPlayer(
        BeforeTurn(
            Fix(Count(mine(Keyword("Ravenclaw")))), During(THIS_TURN, PowerCost(THAT_MUCH, less=True), until=Plays())
        )
    ),
    "Stairs into Slides": Discard(One(theirs(~LESSON & Among(Involved(Plays(who=OPPONENT), LAST_TURN))))),
    "The First Triwizard Tournament": (
        ForOpponent(ActionCost(1, ~LESSON & ~COSTED)),
        Adventure(Skip(4), GainActions(1)),
    ),
    "Animated Armour": REPLAYABLE,
    "Bewitched Ceiling": Activated(
        Discard(Top()), If(ItIs(COSTED), During(THIS_TURN, Provides(2, ITS_LESSON))), actions=0, limit=ONCE_PER_TURN
    ),
    "Depulso": ToBottom(One(theirs(COSTED))),
    "Invisibility Potion": (REPLAYABLE, next_turn_they(Rule(CANT_CHOOSE))),
    "Midnight Snacks": (Choose(Pick(5, discards(NON_HEALING))), Opponent(ToHand(One(IT))), ShuffleIn(REST)),
    "Stooging Penalty": (Damage(2), they_sacrifice(1, CHARACTER)),
    "Wild Cockatrice": (pay(1, CARE_LESSON), Discard(UpTo(1, theirs(CHARACTER)))),
}
