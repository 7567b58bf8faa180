"""Lost Magic 1."""

from hpdeck.engine.wizards.nodes import Condition, Effect
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.state import Context
from hpdeck.engine.wizards.vocabulary import (
    ADVENTURE,
    ANY_POWER,
    ANYONE,
    CANT_PLAY,
    CHARACTER,
    CHOSEN,
    COUNTERS,
    CREATURE,
    DARK,
    EVENT,
    HAND,
    IT,
    ITSELF,
    LESSON,
    LOCATION,
    MARAUDER,
    NAMED_TYPE,
    NEEDS_NO_LESSON_TYPE,
    ONCE_PER_TURN,
    OPPONENT,
    OTHER,
    STARTER,
    THAT,
    THAT_MUCH,
    THEM,
    THIS,
    THIS_TURN,
    TYPE,
    UNTIL_YOUR_NEXT_TURN,
    WHILE_IN_PLAY,
    YOU,
    Activated,
    AddCounters,
    Adventure,
    Among,
    Bargain,
    BeforeTurn,
    Choose,
    ChooseNumber,
    CostOf,
    Count,
    Damage,
    DamageIs,
    Definition,
    Discard,
    Discarded,
    Draw,
    During,
    EndOfTurn,
    Exists,
    ForEachPlayer,
    ForOpponent,
    Given,
    Happened,
    If,
    Involved,
    Keyword,
    Like,
    May,
    NameType,
    Not,
    Nth,
    One,
    OneOf,
    OnlyIf,
    Opponent,
    Pick,
    Plays,
    PowerCost,
    PowerOf,
    Prevent,
    Rule,
    ShuffleIn,
    Silence,
    Skip,
    Take,
    Takes,
    Together,
    ToHand,
    ToPlay,
    Unless,
    Unmodelled,
    UpTo,
    When,
    While,
    Would,
    Zone,
    cheaper,
    discards,
    drop,
    half_up,
    hand,
    heal_to_bottom,
    in_play,
    lessons,
    mine,
    once_per_game,
    theirs,
    use_up,
)
from hpdeck.engine.wizards.voice import Voice

_FIRST_DARK_CARD = While(Not(Happened(Plays(DARK))), Rule(ANY_POWER, DARK))
_RECALL_EVENTS = once_per_game(ToHand(in_play(EVENT | ADVENTURE)))
_THEIR_PLAYS = Involved(Plays(who=OPPONENT))
_MARAUDERS = Count(mine(MARAUDER))


class TheyHaveActionsLeft(Condition):
    def holds(self, context: Context) -> bool:
        return context.you.opponent.actions > 0

    def chance(self, ledger: Ledger) -> float:
        return 0.1

    def text(self, voice: Voice) -> str:
        return "your opponent has Actions left"


def _house(name: str, effect: Effect) -> Effect:
    return Given(Exists(mine(Keyword(name))), effect)


CARDS: dict[str, Definition] = {
    "Bloody Baron": once_per_game(drop(3), Discard(One(theirs()))),
    "Forest Flying Car": (
        Bargain(mine((CREATURE | CHARACTER) & ~STARTER & OTHER), each=2, at_least=1),
        Damage(Count(IT) * 2),
    ),
    "Peeves, Picking on Ickle Firsties": Activated(Unless(Take(3), Draw(3)), limit=ONCE_PER_TURN),
    "Prongs": (
        Unmodelled("no source gives its Health, so damage never discards it"),
        OnlyIf(lessons(5)),
        DamageIs(_MARAUDERS),
        Damage(_MARAUDERS),
    ),
    "The Man With Two Faces": (
        While(Exists(mine(STARTER & Among(THIS))), _FIRST_DARK_CARD, _RECALL_EVENTS),
        OneOf(During(WHILE_IN_PLAY, _FIRST_DARK_CARD), During(WHILE_IN_PLAY, _RECALL_EVENTS)),
    ),
    "Filch's Office": (
        ForEachPlayer(BeforeTurn(May(Discard(Pick(2, hand() + mine()))))),
        While(Not(Happened(Discarded(in_play() + Zone(HAND, ANYONE), because=ITSELF))), Silence(in_play(CHARACTER))),
    ),
    "Late Night Patrol": (
        ForOpponent(Rule(CANT_PLAY, ~LESSON & Like(Involved(Plays()), TYPE))),
        Adventure(Skip(5), May(Draw(2))),
    ),
    "Moste Potente Potions": BeforeTurn(
        May(Discard(THIS), Choose(UpTo(2, theirs())), During(UNTIL_YOUR_NEXT_TURN, Silence(THEM)))
    ),
    "Out of Bounds 3rd Floor": When(Plays(LOCATION, ANYONE), Discard(in_play(THAT))),
    "Rivals": (
        NameType(),
        While(COUNTERS >= 10, Would(Takes(whose=OPPONENT), May(Discard(THIS), Prevent()))),
        While(COUNTERS < 10, Would(Takes(NAMED_TYPE), ChooseNumber(0, 2), Prevent(THAT_MUCH), AddCounters(THAT_MUCH))),
    ),
    "Sorting Ceremony": (
        NEEDS_NO_LESSON_TYPE,
        BeforeTurn(
            May(
                OneOf(
                    _house("Gryffindor", Draw(2)),
                    _house("Hufflepuff", heal_to_bottom(2)),
                    _house("Ravenclaw", cheaper(2)),
                    _house("Slytherin", Damage(2)),
                )
            )
        ),
    ),
    "Boatride to Hogwarts": EndOfTurn(If(TheyHaveActionsLeft(), Discard(UpTo(1, theirs()))), who=OPPONENT),
    "First to Rise, First to Die": When(
        Plays(Like(_THEIR_PLAYS, TYPE) & ~Like(_THEIR_PLAYS, TYPE, 2), OPPONENT, action=True), Damage(5)
    ),
    "Followed by Cho": (Damage(5), Opponent(Choose(One(mine(~LESSON)))), During(UNTIL_YOUR_NEXT_TURN, Silence(CHOSEN))),
    "Harry vs Draco": (ToPlay(drop(3, LESSON)), Damage(8)),
    "Lockhart's Cupids": (
        Choose(One(in_play(CHARACTER))),
        During(UNTIL_YOUR_NEXT_TURN, Silence(CHOSEN), Would(Takes(CREATURE), Prevent())),
    ),
    "Meeting Charlie": (
        Choose(One(in_play(CREATURE))),
        Draw(half_up(CostOf(CHOSEN))),
        If(Exists(mine(Among(CHOSEN))), Draw(2), otherwise=Opponent(Draw(2))),
        ShuffleIn(CHOSEN),
    ),
    "Meeting on the Train": (
        When(Together(Plays(who=OPPONENT, action=True)), May(AddCounters())),
        use_up(ShuffleIn(UpTo(half_up(COUNTERS), discards()))),
    ),
    "Ron's Knightly Protection": BeforeTurn(
        If(PowerOf(OPPONENT) > PowerOf(), During(THIS_TURN, ForOpponent(PowerCost(2)))), who=OPPONENT
    ),
    "Unconscious Troll": When(Nth(2, Discarded(mine(), by=YOU)), Damage(3)),
}
