"""Streets of Hogsmeade."""

from hpdeck.engine.wizards.nodes import Effect
from hpdeck.engine.wizards.vocabulary import (
    CANT_DRAW,
    CARE_LESSON,
    CHOSEN,
    COSTED,
    CREATURE,
    IT,
    ITEM,
    LESSON,
    LOCATION,
    NAMED_TYPE,
    NON_HEALING,
    ONCE_ON_YOUR_TURN,
    ONCE_PER_TURN,
    OTHER,
    THAT,
    THAT_MUCH,
    THEIR_NEXT_TURN,
    UNTIL_YOUR_NEXT_TURN,
    YOU,
    BeforeTurn,
    Choose,
    Cost,
    CostOf,
    Count,
    Damage,
    Definition,
    Discard,
    Discarded,
    Discount,
    Draw,
    Draws,
    During,
    EndOfTurn,
    EntersDeck,
    Exists,
    ForEachPlayer,
    GainActions,
    Happened,
    If,
    Instead,
    Keyword,
    May,
    NameType,
    Nth,
    One,
    OnlyIf,
    Pick,
    Play,
    Plays,
    PreventUpTo,
    PutInPlay,
    Reveal,
    Rule,
    Take,
    Takes,
    ToBottom,
    ToHand,
    ToTop,
    UpTo,
    When,
    Would,
    Wound,
    cheaper,
    discards,
    fetch,
    hand,
    heal_to_bottom,
    in_play,
    mine,
    pay,
    replaces_old,
    theirs,
    when_discarded,
)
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
