"""Streets of Hogsmeade."""

from hpdeck.engine.wizards.nodes import Definition, Effect
from hpdeck.engine.wizards.terms import CANT_DRAW, YOU
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    ONCE_PER_TURN,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    When,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import THAT_MUCH, CostOf, Count
from hpdeck.engine.wizards.vocabulary.choosing import Choose, NameType, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import Exists
from hpdeck.engine.wizards.vocabulary.deciding import May
from hpdeck.engine.wizards.vocabulary.deeds import GainActions
from hpdeck.engine.wizards.vocabulary.durations import THEIR_NEXT_TURN, UNTIL_YOUR_NEXT_TURN, During
from hpdeck.engine.wizards.vocabulary.events import Discarded, Draws, EntersDeck, Plays, Takes
from hpdeck.engine.wizards.vocabulary.filters import (
    CARE_LESSON,
    COSTED,
    CREATURE,
    ITEM,
    LESSON,
    LOCATION,
    NAMED_TYPE,
    NON_HEALING,
    OTHER,
    Cost,
    Keyword,
)
from hpdeck.engine.wizards.vocabulary.flow import If
from hpdeck.engine.wizards.vocabulary.groups import CHOSEN, IT, THAT, discards, hand, in_play, mine, theirs
from hpdeck.engine.wizards.vocabulary.harm import Damage, Take, Wound
from hpdeck.engine.wizards.vocabulary.history import Happened
from hpdeck.engine.wizards.vocabulary.moving import Discard, Draw, Play, PutInPlay, ToBottom, ToHand, ToTop
from hpdeck.engine.wizards.vocabulary.own_rules import Discount, OnlyIf
from hpdeck.engine.wizards.vocabulary.patterns import Nth
from hpdeck.engine.wizards.vocabulary.picks import One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Instead, PreventUpTo
from hpdeck.engine.wizards.vocabulary.shorthands import (
    cheaper,
    fetch,
    heal_to_bottom,
    pay,
    replaces_old,
    when_discarded,
)
from hpdeck.engine.wizards.vocabulary.statics import Rule
from hpdeck.engine.wizards.voice import Voice

_CANDY, _HOGSMEADE = Keyword("Candy"), Keyword("Hogsmeade")


class TradeIn(Discount):
    """Less Power by the printed cost of one of your Items, which becomes the chosen card."""

    def __init__(self) -> None:
        super().__init__(CostOf(mine(ITEM & OTHER), highest=True))

    def cost(self, needed: int) -> Effect:
        return Choose(One(mine(ITEM & OTHER & Cost(">=", needed))))

    def text(self, voice: Voice) -> str:
        return "extra cost: choose 1 Item you control; this card needs less Power by its printed cost"


CARDS: dict[str, Definition] = {
    "Dervish and Banges": ForEachPlayer(
        When(
            Discarded(mine(ITEM), by=YOU),
            ToHand(UpTo(1, discards(NON_HEALING & ITEM & Cost("<", CostOf(IT))))),
            limit=ONCE_ON_YOUR_TURN,
        )
    ),
    "Hogsmeade Station": ForEachPlayer(When(Plays(COSTED, action=True), cheaper(2))),
    "Honeydukes": ForEachPlayer(
        When(Plays(_CANDY, action=True, from_hand=True), Play(UpTo(1, discards(_CANDY & ~THAT)), free=True))
    ),
    "Madam Rosmerta": Would(
        Nth(1, Draws()), May(Instead(ToBottom(Pick(THAT_MUCH, discards(NON_HEALING))))), limit=ONCE_PER_TURN
    ),
    "Comet Two Ninety": (replaces_old("Broom"), when_discarded(Draw(3))),
    "Dissendium": (OnlyIf(Exists(in_play(LOCATION & ~_HOGSMEADE))), fetch(1, _HOGSMEADE & LOCATION)),
    "On the Hogwarts Express": (
        NameType(own=True),
        When(Nth(2, Plays(NAMED_TYPE, action=True), counting=Plays(NAMED_TYPE)), GainActions(1)),
    ),
    "The Shrieking Shack": ForEachPlayer(BeforeTurn(Take(4))),
    "The Three Broomsticks Inn": ForEachPlayer(
        EndOfTurn(If(Happened(EntersDeck()), During(THEIR_NEXT_TURN, Would(Takes(), May(PreventUpTo(4))))))
    ),
    "Acid Pops": (Wound(2, One(theirs(CREATURE))), Draw()),
    "Broken Item": (OnlyIf(Exists(mine(ITEM & OTHER))), TradeIn(), Discard(CHOSEN), Draw()),
    "Butterbeer": (ToTop(UpTo(2, discards(NON_HEALING))), During(UNTIL_YOUR_NEXT_TURN, Rule(CANT_DRAW))),
    # The sources disagree on the rounding; this follows the newer one.
    "Haunting Screams": (pay(1, CARE_LESSON), Damage(Count(discards(CREATURE)) // 2)),
    "Permission Form": (Reveal(hand()), PutInPlay(One(hand(LESSON))), GainActions(1)),
    "Toothflossing Stringmints": (heal_to_bottom(3), Draw()),
    "Werewolf": May(Discard(One(mine(CARE_LESSON))), Damage(5)),
}
