"""Prisoner of Azkaban."""

from hpdeck.engine.wizards.nodes import Definition
from hpdeck.engine.wizards.playing import affordable
from hpdeck.engine.wizards.state import Context, Piece
from hpdeck.engine.wizards.terms import (
    ANY_POWER,
    ANYONE,
    BY_DAMAGE,
    CANT_CHOOSE,
    CANT_DAMAGE,
    CANT_GAIN_ACTIONS,
    CANT_LEAVE_DECK,
    CANT_PLAY_BY_ACTION,
    CANT_PROVIDE,
    DISCARD,
    OPPONENT,
    YOU,
)
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    ONCE_PER_TURN,
    Activated,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    Permission,
    When,
    While,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import COUNTERS, THAT_MUCH, CostOf, Count, PowerOf, Variety, half_up
from hpdeck.engine.wizards.vocabulary.choosing import Choose, ChooseNumber, Look, NameCard, NameType, Password, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import YOUR_TURN, Exists, ItIs
from hpdeck.engine.wizards.vocabulary.contests import Adventure, Goal, Match, Skip
from hpdeck.engine.wizards.vocabulary.deciding import EachPlayer, May, OneOf, Opponent, Repeatable, Unless
from hpdeck.engine.wizards.vocabulary.deeds import AddCounters, GainActions
from hpdeck.engine.wizards.vocabulary.durations import THEIR_NEXT_TURN, THIS_TURN, YOUR_NEXT_TURN, During
from hpdeck.engine.wizards.vocabulary.events import (
    EMPTIES_DECK,
    Deals,
    Discarded,
    Draws,
    Leaves,
    Plays,
    Prevents,
    Takes,
    uses_actions,
)
from hpdeck.engine.wizards.vocabulary.filters import (
    ADVENTURE,
    BROOM,
    CARE_LESSON,
    CHARACTER,
    CREATURE,
    DIVINATION,
    EVENT,
    ITEM,
    ITSELF,
    LESSON,
    LESSON_TYPE,
    LOCATION,
    MARAUDER,
    MATCH,
    NAME,
    NAMED_TYPE,
    NON_HEALING,
    OTHER,
    PLANT,
    POTIONS,
    POTIONS_LESSON,
    QUIDDITCH,
    SPELL,
    STARTER,
    TEAM_PLAYER,
    TYPE,
    WAND,
    WITCH_OR_WIZARD,
    Among,
    Called,
    Cost,
    Keyword,
    Like,
    Test,
)
from hpdeck.engine.wizards.vocabulary.flow import Given, If, IfDone, Steps
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
    LOST,
    REST,
    THAT,
    THIS,
    Top,
    Zone,
    deck,
    discards,
    hand,
    in_play,
    mine,
    their_discards,
    their_hand,
    theirs,
)
from hpdeck.engine.wizards.vocabulary.harm import Damage, Fight, Hit, Mend, Take, TakeUntil, Wound
from hpdeck.engine.wizards.vocabulary.history import LAST_TURN, Happened, Involved, Total
from hpdeck.engine.wizards.vocabulary.moving import (
    Arrange,
    Discard,
    Draw,
    Play,
    PutInPlay,
    ShuffleIn,
    ToBottom,
    ToHand,
    ToTop,
)
from hpdeck.engine.wizards.vocabulary.own_rules import DamageIs, OnlyIf, ToPlay
from hpdeck.engine.wizards.vocabulary.patterns import Nth, Together
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, AsMany, One, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Instead, Prevent, PreventUpTo
from hpdeck.engine.wizards.vocabulary.shorthands import (
    bar_next_turn,
    barred,
    drop,
    fetch,
    heal,
    heal_to_bottom,
    lessons,
    next_cheaper,
    next_turn_they,
    once_per_game,
    pay,
    replaces_old,
    search,
    take_back,
    they_sacrifice,
    use_up,
)
from hpdeck.engine.wizards.vocabulary.statics import ActionCost, ExtraActions, PowerCost, Provides, Rule, Silence
from hpdeck.engine.wizards.zones import can_leave

_PASSWORDS = ("Flibbertigibbet", "Fortuna Major", "Oddsbodikins", "Scurvy Cur")
_SMALL_CREATURE = mine(CREATURE & Cost("<=", 3))
_ONE_OF_EACH_TYPE = ForEachPlayer(
    When(Plays(~LESSON, action=True), During(THIS_TURN, Rule(CANT_PLAY_BY_ACTION, Like(IT, TYPE))))
)


class EvenCost(Test):
    wording = "with an even printed cost"

    def passes(self, context: Context, piece: Piece) -> bool:
        return piece.face.cost is not None and piece.face.cost % 2 == 0


class Affordable(Test):
    wording = "that its owner has the Power for"

    def passes(self, context: Context, piece: Piece) -> bool:
        return affordable(context.game, piece.owner, piece, context.game.power(piece.owner))


class Movable(Test):
    """It has no wording, since every pick from a locked discard pile fails in this way."""

    def passes(self, context: Context, piece: Piece) -> bool:
        return can_leave(context.game, piece)


CARDS: dict[str, Definition] = {
    "Alley Blast": Damage(12),
    "Azkaban": (NameType(lessons=False), ForEachPlayer(ActionCost(1, NAMED_TYPE))),
    "Black's Break-In": (
        Reveal(Top()),
        If(
            ItIs(~CHARACTER),
            Discard(IT),
            otherwise=May(PutInPlay(IT), During(THIS_TURN, EndOfTurn(Discard(mine(THAT))))),
        ),
    ),
    "Buckbeak": (pay(1, CARE_LESSON), When(Plays(CREATURE, OPPONENT), Fight(THIS, IT))),
    "Cornelius Fudge": (ExtraActions(Total(uses_actions(OPPONENT), LAST_TURN) - 2), Rule(CANT_GAIN_ACTIONS, OTHER)),
    "Dementor": May(Discard(One(mine(CARE_LESSON))), ToTop(One(theirs(CHARACTER))), bar_next_turn(CHARACTER)),
    "Filch, Hogwarts Caretaker": Activated(Discard(One(in_play(EVENT)))),
    "Firebolt": (
        replaces_old("Broom"),
        When(Plays(QUIDDITCH, action=True), May(Arrange(Top(4), bottom=True), Draw()), limit=ONCE_ON_YOUR_TURN),
    ),
    "Fred & George, Beaters": BeforeTurn(If(Exists(mine(QUIDDITCH & ITEM)), Damage(2))),
    "Harry, Young Marauder": once_per_game(search(1, EVENT), During(THIS_TURN, Rule(ANY_POWER, EVENT))),
    "Homework by Wandlight": (
        OnlyIf(lessons(4)),
        BeforeTurn(ToHand(UpTo(1, theirs(LESSON))), who=OPPONENT),
        Adventure(Take(10), During(THIS_TURN, Permission(Play(One(discards(NON_HEALING)))), once=True)),
    ),
    "Knight Bus": OneOf(search(1, WITCH_OR_WIZARD), Given(Exists(mine(WAND)), fetch(1, WITCH_OR_WIZARD))),
    "Nightly Practices": When(Plays(TEAM_PLAYER), May(they_sacrifice(1))),
    "Professor Remus Lupin": Activated(
        ToBottom(One(theirs(~LESSON & Like(their_discards(Movable()), NAME)))),
        ToBottom(One(their_discards(Like(IT, NAME)))),
        limit=ONCE_PER_TURN,
    ),
    "Professor Rubeus Hagrid": When(
        Discarded(mine(CARE_LESSON), by=YOU), May(Draw(), ToHand(One(discards(CARE_LESSON)))), limit=ONCE_ON_YOUR_TURN
    ),
    "Professor Sybill Trelawney": BeforeTurn(May(Arrange(Top(2), bottom=True))),
    "Secret-Keeper": Would(
        EMPTIES_DECK, Instead(Discard(THIS)), ToBottom(AnyNumber(hand())), During(THIS_TURN, Rule(CANT_LEAVE_DECK))
    ),
    "Sir Cadogan": When(Plays(EvenCost()), May(Draw(), PutInPlay(UpTo(1, hand(LESSON)))), limit=ONCE_ON_YOUR_TURN),
    "Sirius Black": ForOpponent(PowerCost(Variety(TYPE, their_discards()) // 3)),
    "Stan Shunpike": Activated(Choose(One(in_play(LOCATION))), Damage(CostOf(IT)), limit=ONCE_PER_TURN),
    "The Marauder's Map": Activated(search(1, ADVENTURE | EVENT), actions=0, limit=ONCE_PER_TURN),
    "12 Years in Azkaban": (
        While(COUNTERS < 12, Would(Takes(), ChooseNumber(0, 2), Prevent(THAT_MUCH), AddCounters(THAT_MUCH))),
        While(COUNTERS >= 12, Provides(2, POTIONS)),
    ),
    "At the Three Broomsticks": (
        When(Together(Plays(who=OPPONENT, action=True)), heal_to_bottom(1)),
        Adventure(Goal(10, Together(Plays(action=True))), May(search(1, SPELL))),
    ),
    "Azkaban Breakout": (pay(1, POTIONS_LESSON), ToHand(UpTo(3, discards(NON_HEALING & CHARACTER)))),
    "Boggart": DamageIs(Variety(TYPE, their_discards())),
    "Confiscated!": (
        Choose(UpTo(1, their_hand(~LESSON))),
        Discard(theirs(Like(CHOSEN, NAME)) + their_hand(Like(CHOSEN, NAME))),
    ),
    "Dementors on the Pitch": (
        Discard(in_play(MATCH)),
        barred(MATCH),
        Adventure(Skip(4), Discard(UpTo(1, in_play(MATCH))), PutInPlay(UpTo(1, discards(MATCH)))),
    ),
    "Eavesdropping on the Weasleys": (
        EndOfTurn(Opponent(NameCard(own=True)), During(THEIR_NEXT_TURN, Would(Takes(~Like(CHOSEN, NAME)), Prevent()))),
        Adventure(Goal(4, Deals(to=OPPONENT)), GainActions(1)),
    ),
    "Egyptian Holiday": When(Nth(3, uses_actions(OPPONENT)), Damage(5)),
    "Flight of the Fat Lady": (ToHand(One(theirs())), If(Count(mine()) < Count(theirs()), GainActions(1))),
    "Grim Sighting": EndOfTurn(May(TakeUntil(LESSON), During(THEIR_NEXT_TURN, Silence(theirs(STARTER))))),
    "Handbook of Do-It-Yourself Broomcare": use_up(
        During(THIS_TURN, PowerCost(-2, BROOM), Permission(Play(One(discards(BROOM))))), actions=0
    ),
    "Hermes": May(Discard(One(mine(CARE_LESSON))), ToHand(One(discards(NON_HEALING & SPELL)))),
    "Hippogriff Ride": (
        EndOfTurn(If(Happened(Deals(CREATURE)), Draw(2))),
        When(Discarded(mine(CREATURE)), Discard(THIS)),
    ),
    "Impervius": (
        During(THEIR_NEXT_TURN, Would(Takes(), PreventUpTo(3))),
        During(YOUR_NEXT_TURN, BeforeTurn(Draw(Total(Prevents(ITSELF), LAST_TURN)))),
    ),
    "Impromptu Inspection": (NameType(lessons=False), When(Plays(NAMED_TYPE, OPPONENT), May(drop(1), Draw()))),
    "Inheriting the Map": Repeatable(search(1, ITEM | SPELL)),
    "Intermediate Transfiguration": Rule(ANY_POWER, ITEM),
    "List of Passwords": BeforeTurn(ToHand(UpTo(1, discards(Keyword("Password"))))),
    "McGonagall's Office": (
        # By a ruling it counts itself, but nothing played before it.
        If(Happened(Plays(ITSELF, action=True)), During(THIS_TURN, Rule(CANT_PLAY_BY_ACTION, LOCATION))),
        _ONE_OF_EACH_TYPE,
        When(Leaves(mine(ITSELF)), During(THIS_TURN, _ONE_OF_EACH_TYPE)),
    ),
    "Mobiliarbus": fetch(1, PLANT & Cost("<=", PowerOf())),
    "Quidditch Changing Room": ForEachPlayer(
        When(Plays(TEAM_PLAYER, action=True), May(search(1, QUIDDITCH & (ITEM | SPELL))))
    ),
    "Riddikulus!": (
        ToHand(One(theirs(CREATURE | ITEM))),
        PutInPlay(AsMany(1, their_hand((CREATURE | ITEM) & Affordable()))),
    ),
    "Security Troll": (pay(1, CARE_LESSON), ForOpponent(Rule(CANT_CHOOSE, CREATURE & ~Called("Security Troll")))),
    "Teacups and Tea Leaves": EndOfTurn(
        May(
            Discard(Top()),
            If(ItIs(SPELL), Damage(2)),
            If(ItIs(DIVINATION), Damage(3)),
            If(ItIs(LESSON), PutInPlay(IT)),
            If(ItIs(CHARACTER), ToHand(IT)),
        )
    ),
    "The North Tower": ForEachPlayer(While(YOUR_TURN, When(Draws(extra=True), Opponent(Draw(2))))),
    "The Standard Book of Spells (Grade 3)": When(Plays(SPELL), Damage(1)),
    "Thunderstorm Match": Match(Goal(3, Together(Plays(CREATURE, action=True))), PutInPlay(UpTo(2, discards(LESSON)))),
    "Unworthy Trick": (
        ChooseNumber(1, 10),
        Damage(THAT_MUCH),
        If(Count(their_discards(LESSON & Among(LOST))) >= 3, ShuffleIn(LOST)),
    ),
    "Wanted Poster": (NameCard(~LESSON), ForEachPlayer(ActionCost(1, Like(CHOSEN, NAME)))),
    "Ballooning Aunt": (Discard(One(in_play(EVENT))), Draw()),
    "Best Practice Ever": Damage(Count(mine(TEAM_PLAYER))),
    "Bowing to a Hippogriff": next_cheaper(3, CREATURE),
    "Brass Scales": Permission(
        Play(One(discards(NON_HEALING & POTIONS & ITEM & ~Called("Brass Scales")))), limit=ONCE_PER_TURN
    ),
    "Broaden Your Minds": Repeatable(Look(Top(4)), ToHand(One(IT)), ToBottom(REST)),
    "Broomstick Compass": While(Exists(mine(BROOM)), Provides(2, QUIDDITCH)),
    "Chocolate": (
        ToHand(One(discards(CHARACTER & Among(Involved(Discarded(mine() + hand() + deck()), LAST_TURN))))),
        Draw(),
    ),
    "Destroyed Broom": (Damage(4), next_turn_they(Rule(CANT_PROVIDE, ~LESSON))),
    "Dirty Game": (Damage(4), they_sacrifice(1, EVENT)),
    "Fast Swerve": During(
        THEIR_NEXT_TURN,
        Would(Takes(), Prevent(half_up(THAT_MUCH))),
        EndOfTurn(If(Total(Prevents(ITSELF)) <= 3, May(ToHand(discards(ITSELF)))), who=OPPONENT),
    ),
    "Flibbertigibbet": Password(_PASSWORDS, right=EachPlayer(drop(1)), wrong=Discard(UpTo(2, their_hand()))),
    "Fortuna Major": Password(
        _PASSWORDS, right=EachPlayer(Draw()), wrong=Steps(ChooseNumber(0, 10), Arrange(Top(THAT_MUCH)), Draw(2))
    ),
    "Gryffindor Steals": (Damage(4), Opponent(ToTop(AsMany(1, mine(LESSON))))),
    "Hogwarts Quidditch Robes": EndOfTurn(If(Happened(Plays(QUIDDITCH)), heal_to_bottom(1))),
    "Hooch Watches Practice": When(
        Discarded(in_play(MATCH)), May(IfDone(PutInPlay(Zone(DISCARD, ANYONE, THAT)), Discard(THIS)))
    ),
    "I Solemnly Swear": (ToPlay(drop(3)), fetch(2, LESSON)),
    "Inner Eye": BeforeTurn(Unless(Reveal(One(hand(LESSON))), PutInPlay(UpTo(1, hand(LESSON))))),
    "Insulting a Hippogriff": (OnlyIf(Exists(mine(CREATURE))), Discard(One(theirs(CHARACTER)))),
    "Knight Bus Ride": (pay(1, POTIONS_LESSON), Discard(One(in_play(EVENT | ADVENTURE)))),
    "Laughing at a Boggart": (ToTop(One(theirs(CREATURE))), Damage(Total(Takes(THAT), LAST_TURN))),
    "Lumos!": (OneOf(Damage(1), Look(their_hand()), Draw(), picks=2), ShuffleIn(THIS)),
    "Malicious Substitute": OneOf(
        Unless(Reveal(One(hand(CREATURE))), Damage(5)),
        Steps(Choose(One(in_play(CREATURE))), Unless(Reveal(One(hand(CREATURE))), Wound(5, CHOSEN))),
    ),
    "Mischief Managed": (
        Choose(One(theirs())),
        During(THEIR_NEXT_TURN, Silence(CHOSEN), ForOpponent(Rule(CANT_DAMAGE, THAT))),
        If(Exists(mine(MARAUDER)), GainActions(1)),
    ),
    "Oddsbodikins": Password(_PASSWORDS, right=Steps(Damage(2), Take(2)), wrong=Damage(8)),
    "Overloaded Schedule": Draw(Variety(LESSON_TYPE, mine(LESSON)) * 2),
    "Palmistry": (
        Reveal(Top()),
        Choose(IT),
        May(Reveal(One(hand(Like(CHOSEN, TYPE)))), ToHand(CHOSEN), Damage(6), otherwise=May(ToBottom(CHOSEN))),
    ),
    "Perfumed Smoke": (Draw(2), ShuffleIn(One(hand()))),
    "Pet Cat": (Draw(), drop(1)),
    "Pet Spider": When(Plays(SPELL, OPPONENT, action=True), Damage(2)),
    "Potion Experiment No. 7": (take_back(1, POTIONS_LESSON), Hit(4)),
    "Rat Tonic": Would(
        Discarded(_SMALL_CREATURE, because=BY_DAMAGE) | Discarded(_SMALL_CREATURE, because=OPPONENT),
        Instead(Mend(IT), Discard(THIS)),
    ),
    "Red Cap": Activated(drop(1, CARE_LESSON), Damage(3)),
    "Rescheduled Match": (Discard(One(in_play(MATCH))), May(PutInPlay(One(discards(NON_HEALING & MATCH))), Damage(3))),
    "Scurvy Cur": Password(
        _PASSWORDS, right=EachPlayer(ToHand(One(mine(NON_HEALING)))), wrong=ToHand(UpTo(2, theirs()))
    ),
    "The Monster Book of Monsters": (),
    "Trelawney's Reading": (Reveal(Top()), ToHand(IT), If(ItIs(SPELL), Draw(2))),
    "Unfogging the Future": (
        Activated(Look(Top()), actions=0, limit=ONCE_PER_TURN),
        use_up(Draw(), ToTop(One(hand())), actions=0),
    ),
    "Waddiwasi": (Damage(3), May(Discard(One(mine(ITEM))), Damage(CostOf(IT)))),
    "Winged Boar": (),
    "Wolfsbane Potion": (take_back(1, POTIONS_LESSON), heal(8)),
}
