"""Lost Magic 1."""

from collections.abc import Sequence
from typing import Any

from hpdeck.engine.wizards.judge import Judge
from hpdeck.engine.wizards.nodes import READS_CHOICE, Condition, Definition, Effect
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.state import Context, Piece
from hpdeck.engine.wizards.terms import ANY_POWER, ANYONE, CANT_PLAY, OPPONENT, YOU
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_PER_TURN,
    Activated,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    When,
    While,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import COUNTERS, THAT_MUCH, CostOf, Count, PowerOf, half_up
from hpdeck.engine.wizards.vocabulary.choosing import Choose, ChooseNumber, Name, NameType
from hpdeck.engine.wizards.vocabulary.conditions import Exists, Not
from hpdeck.engine.wizards.vocabulary.contests import Adventure, Skip
from hpdeck.engine.wizards.vocabulary.deciding import May, OneOf, Opponent, Unless
from hpdeck.engine.wizards.vocabulary.deeds import AddCounters
from hpdeck.engine.wizards.vocabulary.durations import THIS_TURN, UNTIL_YOUR_NEXT_TURN, During
from hpdeck.engine.wizards.vocabulary.events import Discarded, Plays, Takes
from hpdeck.engine.wizards.vocabulary.filters import (
    ADVENTURE,
    CHARACTER,
    CREATURE,
    DARK,
    EVENT,
    LESSON,
    LOCATION,
    MARAUDER,
    NAMED_TYPE,
    OTHER,
    STARTER,
    TYPE,
    Keyword,
    Like,
    Test,
)
from hpdeck.engine.wizards.vocabulary.flow import Given, If
from hpdeck.engine.wizards.vocabulary.groups import CHOSEN, IT, THAT, THEM, THIS, discards, hand, in_play, mine, theirs
from hpdeck.engine.wizards.vocabulary.harm import Damage, Take
from hpdeck.engine.wizards.vocabulary.history import Happened, Involved
from hpdeck.engine.wizards.vocabulary.moving import Discard, Draw, ShuffleIn, ToHand
from hpdeck.engine.wizards.vocabulary.own_rules import (
    NEEDS_NO_LESSON_TYPE,
    Bargain,
    DamageIs,
    OnlyIf,
    ToPlay,
    Unmodelled,
)
from hpdeck.engine.wizards.vocabulary.patterns import Nth, Together
from hpdeck.engine.wizards.vocabulary.picks import One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Prevent
from hpdeck.engine.wizards.vocabulary.shorthands import cheaper, drop, heal_to_bottom, lessons, once_per_game, use_up
from hpdeck.engine.wizards.vocabulary.statics import PowerCost, Rule, Silence
from hpdeck.engine.wizards.voice import Voice

_FIRST_FACE, _SECOND_FACE = _FACES = ("its first ability", "its second ability")
_THEIR_PLAYS = Involved(Plays(who=OPPONENT))
_MARAUDERS = Count(mine(MARAUDER))
_RECALL = ToHand(in_play(EVENT | ADVENTURE))


class TheyHaveActionsLeft(Condition):
    def holds(self, context: Context) -> bool:
        return context.you.opponent.actions > 0

    def chance(self, ledger: Ledger) -> float:
        return 0.1

    def text(self, voice: Voice) -> str:
        return "your opponent has Actions left"


class YouOwnChosen(Condition):
    reads = (READS_CHOICE,)

    def holds(self, context: Context) -> bool:
        return any(piece.owner is context.you for piece in CHOSEN.members(context))

    def text(self, voice: Voice) -> str:
        return "you own the chosen card"


class SecondOfItsType(Test):
    """For a card that the opponent is playing."""

    wording = "that is their second of its card type this turn"

    def passes(self, context: Context, piece: Piece) -> bool:
        earlier = [kind for played in _THEIR_PLAYS.members(context) for kind in played.face.types]
        return any(earlier.count(kind) == 1 for kind in piece.face.types)


class ChooseFace(Name):
    kind = "ability"

    def options(self, context: Context) -> Sequence[str]:
        return _FACES

    def rate(self, context: Context, judge: Judge, option: Any, picked: Sequence[Piece]) -> float:
        return judge.typical(_RECALL, context.you) if option == _SECOND_FACE else 1

    def text(self, voice: Voice) -> str:
        return voice.do("choose its first or second ability")


class ShowsFace(Condition):
    def __init__(self, face: str) -> None:
        self.face = face

    def holds(self, context: Context) -> bool:
        return context.source is context.you.starter or context.source.named == self.face

    def text(self, voice: Voice) -> str:
        return f"this is your starting Character or you chose {self.face}"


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
        ChooseFace(),
        While(ShowsFace(_FIRST_FACE), While(Not(Happened(Plays(DARK))), Rule(ANY_POWER, DARK))),
        While(ShowsFace(_SECOND_FACE), once_per_game(_RECALL)),
    ),
    "Filch's Office": (
        Silence(in_play(CHARACTER)),
        ForEachPlayer(BeforeTurn(May(Discard(Pick(2, hand() + mine())), During(THIS_TURN, Silence(THIS))))),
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
    "First to Rise, First to Die": When(Plays(SecondOfItsType(), OPPONENT, action=True), Damage(5)),
    "Followed by Cho": (Damage(5), Opponent(Choose(One(mine(~LESSON)))), During(UNTIL_YOUR_NEXT_TURN, Silence(CHOSEN))),
    "Harry vs Draco": (ToPlay(drop(3, LESSON)), Damage(8)),
    "Lockhart's Cupids": (
        Choose(One(in_play(CHARACTER))),
        During(UNTIL_YOUR_NEXT_TURN, Silence(CHOSEN), Would(Takes(CREATURE), Prevent())),
    ),
    "Meeting Charlie": (
        Choose(One(in_play(CREATURE))),
        Draw(half_up(CostOf(CHOSEN))),
        If(YouOwnChosen(), Draw(2), otherwise=Opponent(Draw(2))),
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
