"""Chamber of Secrets."""

from hpdeck.engine.wizards.nodes import Condition, Definition, Effect
from hpdeck.engine.wizards.state import Context
from hpdeck.engine.wizards.terms import ANYONE, BY_DRAW_STEP, OPPONENT
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    ONCE_PER_TURN,
    Activated,
    AtGameStart,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    When,
    While,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import CostOf, Count
from hpdeck.engine.wizards.vocabulary.choosing import Choose, Look, NameCard, Password, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import Exists, ItIs, Not
from hpdeck.engine.wizards.vocabulary.contests import Advance, Adventure, ClaimReward, Goal, Match, Skip, WinMatch
from hpdeck.engine.wizards.vocabulary.deciding import EachPlayer, May, OneOf, Opponent, Unless
from hpdeck.engine.wizards.vocabulary.deeds import GainActions
from hpdeck.engine.wizards.vocabulary.durations import THEIR_NEXT_TURN, THIS_TURN, YOUR_NEXT_TURN, During
from hpdeck.engine.wizards.vocabulary.events import Deals, Draws, Plays, Takes
from hpdeck.engine.wizards.vocabulary.filters import (
    ADVENTURE,
    ANY,
    CARE_LESSON,
    CHARACTER,
    CREATURE,
    ITEM,
    LESSON,
    LESSON_TYPE,
    LOCATION,
    NAME,
    NON_HEALING,
    OTHER,
    PLANT,
    POTIONS_LESSON,
    QUIDDITCH,
    QUIDDITCH_LESSON,
    SPELL,
    STARTER,
    TRANSFIGURATION,
    Family,
    Keyword,
    Like,
)
from hpdeck.engine.wizards.vocabulary.flow import If, IfDone
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
    THAT,
    THIS,
    Top,
    deck,
    discards,
    hand,
    in_play,
    mine,
    their_hand,
    theirs,
)
from hpdeck.engine.wizards.vocabulary.harm import Damage, Hit, Mend, Take, TakeUntil, Wound
from hpdeck.engine.wizards.vocabulary.history import Happened
from hpdeck.engine.wizards.vocabulary.moving import SHUFFLE, Arrange, Discard, Draw, PutInPlay, ToBottom, ToHand, ToTop
from hpdeck.engine.wizards.vocabulary.own_rules import OnlyIf, ToPlay, Unmodelled
from hpdeck.engine.wizards.vocabulary.patterns import Together
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, AsMany, One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Less, More, PreventUpTo, Redirect
from hpdeck.engine.wizards.vocabulary.shorthands import (
    COMES_BACK,
    MATCH_IN_PLAY,
    bar_next_turn,
    barred,
    deal_in_all,
    drop,
    fetch,
    heal,
    heal_to_bottom,
    lessons,
    once_per_game,
    replaces_old,
    search,
    take_back,
    they_drop,
    they_sacrifice,
    use_up,
)
from hpdeck.engine.wizards.vocabulary.statics import ActionCost, ExtraActions, Health, PowerCost
from hpdeck.engine.wizards.voice import Voice

_PASSWORD = Password(("Pure-Blood", "Sherbet Lemon", "Wattlebird"), wrong=Damage(8))


class Can(Condition):
    def __init__(self, effect: Effect) -> None:
        self.effect = effect

    def holds(self, context: Context) -> bool:
        return self.effect.possible(context)

    def text(self, voice: Voice) -> str:
        return f"you could {self.effect.text(voice)}"


CARDS: dict[str, Definition] = {
    "Angelina Johnson": While(MATCH_IN_PLAY, ExtraActions(1)),
    "Arthur Weasley": Activated(Choose(One(mine(ITEM))), Damage(CostOf(IT)), limit=ONCE_PER_TURN),
    "Blagging": (Damage(8), they_sacrifice(1)),
    "Body Blow": (Damage(8), Opponent(May(drop(1, LESSON), Opponent(Take(8))))),
    "Broken Wand": (
        replaces_old("Wand"),
        Activated(Reveal(Top()), If(ItIs(LESSON), PutInPlay(IT), otherwise=Discard(IT))),
    ),
    "The Burrow": ForEachPlayer(BeforeTurn(Draw(4 - Count(hand())))),
    "Colin Creevey": Activated(EachPlayer(Draw(3)), limit=ONCE_PER_TURN),
    "Crazed Capybara": Draw(),
    "De-Gnoming the Garden": (
        OnlyIf(lessons(5)),
        ForOpponent(EndOfTurn(IfDone(drop(1), Advance()))),
        Adventure(Goal(5), May(Draw())),
    ),
    "Dobby's Disappearance": (ToHand(One(theirs())), GainActions(1)),
    "Dobby's Help": Opponent(Draw(10)),
    "Double-Beater Defence": (ToPlay(drop(2)), Damage(5), they_drop(2)),
    "Draco the Seeker": Activated(Opponent(drop(1))),
    "Dragon Poison": (take_back(2, POTIONS_LESSON), Hit(10)),
    "Dumbledore's Office": ForEachPlayer(PowerCost(-3, ITEM)),
    "Entrancing Enchantments": search(1, CHARACTER),
    "Errol": (Reveal(Top()), If(ItIs(LESSON), PutInPlay(IT))),
    "Escaping the Dursleys": (barred(~LESSON), Adventure(Discard(hand()), ToHand(One(deck())))),
    "Fat Friar": once_per_game(Draw(2), Damage(2), heal_to_bottom(2)),
    "Fawkes": (Would(Takes(), May(PreventUpTo(4))), COMES_BACK),
    "Fighting the Basilisk": (
        OnlyIf(lessons(7)),
        BeforeTurn(Damage(5)),
        Adventure(Discard(Pick(4, mine())), Opponent(Take(5))),
    ),
    "Flying Car": Activated(Discard(One(in_play(ADVENTURE | LOCATION)))),
    "Flying Laps": (Damage(Count(mine(LESSON))), Draw(Count(mine(LESSON)))),
    "Flying to Hogwarts": (BeforeTurn(Damage(2)), Adventure(Skip(5), May(Discard(One(their_hand()))))),
    "Ginny Weasley": BeforeTurn(May(Draw(Count(mine(CHARACTER & OTHER))))),
    "Greenhouse Three": ForEachPlayer(When(Plays(PLANT, action=True), GainActions(1), limit=ONCE_ON_YOUR_TURN)),
    "Gryffindor Common Room": ForEachPlayer(BeforeTurn(May(Draw(Count(mine(Keyword("Gryffindor"))))))),
    "Harry, Second Year": (
        AtGameStart(NameCard(CREATURE | ITEM | SPELL, secret=True)),
        When(Plays(Like(CHOSEN, NAME), OPPONENT), May(During(THIS_TURN, EndOfTurn(May(heal(20)), who=ANYONE)))),
    ),
    "Hermione, Potion Maker": Activated(PutInPlay(UpTo(2, hand(LESSON), differing=LESSON_TYPE), action=True)),
    "Impersonating Goyle": (Discard(One(in_play(CHARACTER))), search(1, CHARACTER)),
    "In the Spider's Lair": (
        BeforeTurn(Reveal(AnyNumber(hand(CREATURE))), Damage(Count(IT))),
        Adventure(Take(10), they_drop(1)),
    ),
    "Justin Finch-Fletchley": Activated(Draw(2), ToBottom(Pick(2, hand()))),
    "Lockhart's Lecture": (
        Unmodelled("its 3 damage depends on the opponent forgetting to speak at the table"),
        Adventure(Opponent(During(YOUR_NEXT_TURN, ExtraActions(4))), Opponent(Take(3))),
    ),
    "Mandrake": use_up(ToHand(One(discards(NON_HEALING & CHARACTER)))),
    "Memory Charm": Opponent(Choose(One(hand())), Discard(hand(~THAT))),
    "Moaning Myrtle's Bathroom": ForEachPlayer(While(Count(mine(CHARACTER)) >= 2, ExtraActions(1))),
    "Molly Weasley": Activated(search(1, Family("Weasley") & CHARACTER)),
    "Nimbus Two Thousand and One": (replaces_old("Broom"), Would(Deals(QUIDDITCH & SPELL, OPPONENT), More(3))),
    "No Hands": (OnlyIf(Can(WinMatch())), Discard(Top()), If(ItIs(LESSON), WinMatch(), otherwise=Take(3))),
    "Norwegian Ridgeback": take_back(2, CARE_LESSON),
    "Percy Weasley": EndOfTurn(If(Happened(Plays(~LESSON, OPPONENT)), Damage(1)), who=OPPONENT),
    "Petrified": ToBottom(One(theirs(CREATURE | CHARACTER))),
    "Phoenix Tears": (take_back(4, POTIONS_LESSON), heal(16)),
    "Potions Test": Opponent(TakeUntil(LESSON, 3)),
    "Professor Pomona Sprout": Health(2, PLANT),
    "Reparo": ToHand(One(discards(NON_HEALING))),
    "Rogue Bludger": BeforeTurn(Damage(3)),
    "Ron, Youngest Brother": While(Not(Exists(hand())), Activated(Draw(5))),
    "Serpensortia": search(2, CREATURE),
    "Slytherin Common Room": ForEachPlayer(BeforeTurn(Damage(Count(mine(Keyword("Slytherin")))))),
    "Spiders' Exodus": ToHand(in_play(CREATURE)),
    "Venomous Tentacular Juice": Opponent(Draw(Count(hand()) * 2)),
    "The Weasley Twins": BeforeTurn(If(Exists(mine(ADVENTURE)), Damage(2))),
    "Whomping Willow": (take_back(3, CARE_LESSON), BeforeTurn(Discard(One(theirs(ITEM))))),
    "Wizard Chess": Activated(Discard(One(mine(LESSON))), Damage(2)),
    "Angel's Trumpet Draught": (take_back(2, POTIONS_LESSON), Hit(7)),
    "Blocked!": (Draw(4), Opponent(May(drop(1, LESSON), they_drop(3)))),
    "Blocked Barrier": (
        barred(LOCATION),
        Adventure(drop(2, LOCATION), During(THIS_TURN, When(Plays(LOCATION, action=True), GainActions(2)), once=True)),
    ),
    "Bundimun Ooze": Opponent(Discard(One(mine(CREATURE | ITEM))), Take(CostOf(IT))),
    "Caught!": (Choose(One(theirs(~STARTER))), Unless(drop(4), Discard(CHOSEN))),
    "Caught by Snape": (
        barred(~LESSON),
        Adventure(Goal(3, Together(Plays(LESSON, action=True))), PutInPlay(AnyNumber(hand(LESSON)))),
    ),
    "Checked!": (Damage(4), Opponent(May(drop(1, LESSON), Opponent(Take(4))))),
    "Cleansweep Five": (Arrange(Top(2), bottom=True, together=True), replaces_old("Broom")),
    "Counter Curse": ToBottom(One(theirs(CREATURE))),
    "Dragon-Dung Compost": BeforeTurn(Damage(Count(mine(PLANT & OTHER)))),
    "Earmuffs": Activated(
        Choose(One(theirs(CREATURE))),
        During(THEIR_NEXT_TURN, Would(Deals(THAT, who=OPPONENT), PreventUpTo(3))),
        actions=0,
        limit=ONCE_PER_TURN,
    ),
    "Endless Sandwiches": (OnlyIf(Count(hand(OTHER)) < 7), Draw(7 - Count(hand()))),
    "Floo Powder": search(1, LOCATION),
    "Forgotten Password": bar_next_turn(LESSON),
    "Invisibility Section": EachPlayer(Discard(One(theirs()))),
    "Keeping Dobby Quiet": (
        ForOpponent(When(Draws(how=BY_DRAW_STEP), Discard(hand(THAT)))),
        Adventure(Take(8), Opponent(Take(2))),
    ),
    "Locked In": (ForOpponent(ExtraActions(-1)), Adventure(drop(4), May(Draw(2)))),
    "Lockhart's Hair-Care Potions": ActionCost(-1, CHARACTER),
    "Magical Mess Remover": Discard(AnyNumber(mine())),
    "Manticore": (),
    "Potions Project": Opponent(TakeUntil(LESSON, 2)),
    "Prickly Porcupine": Draw(),
    "Pure-Blood": _PASSWORD,
    "Rabbit Slippers": Discard(UpTo(2, in_play(CREATURE))),
    "Rainy-Day Match": Match(deal_in_all(9), heal(6)),
    "Second-Hand Robe Shop": ForEachPlayer(Would(Deals(SPELL, ANYONE), Less(1))),
    "Self-Shuffling Cards": Activated(EachPlayer(SHUFFLE)),
    "Sherbet Lemon": _PASSWORD,
    "Swelling Solution": Unless(drop(3), Damage(8)),
    "Through the Floo": (
        ForOpponent(BeforeTurn(Draw(3), drop(3))),
        Adventure(OneOf(Discard(One(mine(LOCATION))), Discard(Pick(4, mine(LESSON)))), Opponent(Take(3))),
    ),
    "Twirl": (Damage(5), Opponent(ToHand(AsMany(1, mine(~LESSON))))),
    "Umbrella Flowers": Would(Takes(), May(Redirect(THIS, 1)), limit=ONCE_PER_TURN),
    "Venomous Tentacula": use_up(PutInPlay(One(discards(POTIONS_LESSON)))),
    "Wattlebird": _PASSWORD,
    "Windy-Day Match": Match(Goal(2, Plays(SPELL, action=True)), Damage(6)),
    "Aparecium": (Reveal(hand()), PutInPlay(hand(LESSON))),
    "Backfire!": Damage(5),
    "Badgered Boy": search(1, CREATURE),
    "Beater's Bat": Activated(drop(1), Damage(2)),
    "Beetle Buttons": Discard(One(theirs(CREATURE))),
    "Catching Apples": (Damage(3), Opponent(ToHand(AsMany(1, mine())))),
    "Chudley Cannons Robes": Activated(ToBottom(UpTo(2, hand()))),
    "Copper Cauldron": take_back(1, POTIONS_LESSON),
    "Death-Cap Draught": (take_back(1, POTIONS_LESSON), Hit(6)),
    "Deboning": bar_next_turn(ANY),
    "Dizziness Draught": (Damage(4), bar_next_turn(QUIDDITCH)),
    "Engorgement Charm": Mend(mine(CREATURE)),
    "Evanesce": Discard(One(in_play(CREATURE | LESSON))),
    "Family Ghoul": take_back(1, CREATURE & OTHER),
    "Fatiguing Fusion": (take_back(1, POTIONS_LESSON), Hit(9)),
    "Flacking": (Damage(2), they_drop(1)),
    "Freezing Charm": Hit(4),
    "Garden Gnome": ForOpponent(EndOfTurn(drop(1))),
    "Gryffindor Lion": (),
    "Guide to Household Pests": use_up(Wound(4, One(in_play(CREATURE)))),
    "Hair-Raising Potion": Hit(1),
    "Hawkshead Formation": Damage(6),
    "Hermione's Note": (Discard(One(theirs(ADVENTURE))), ClaimReward(IT)),
    "History of Magic Homework": fetch(1, LESSON),
    "Hover Charm": ToHand(One(theirs())),
    "Howler": (Damage(2), ToTop(AsMany(1, their_hand()))),
    "Hufflepuff Badger": (),
    "Invisible Ink": Discard(UpTo(2, in_play(LESSON))),
    "Leaping Toadstools": Would(Takes(), May(Redirect(THIS, 1)), limit=ONCE_PER_TURN),
    "Overdue Homework": (Look(their_hand()), Damage(Count(their_hand(LESSON)))),
    "Pepperup Potion": heal_to_bottom(4),
    "Potions Homework": Opponent(TakeUntil(LESSON)),
    "Ransacked!": they_drop(2),
    "Ravenclaw Eagle": (),
    "Restoration Potion": (Damage(4), bar_next_turn(TRANSFIGURATION)),
    "Revealer": Activated(Look(their_hand())),
    "Rose Growth": (Hit(2), Draw()),
    "Shooting Star": (replaces_old("Broom"), Activated(drop(1), Draw(2))),
    "Slinking Ferret": Draw(),
    "Slow-Acting Venom": BeforeTurn(Damage(1)),
    "Slytherin Serpent": (),
    "Slytherin Steals": (Damage(2), they_sacrifice(1)),
    "Training Programme": (Draw(2), PutInPlay(UpTo(2, hand(QUIDDITCH_LESSON)))),
    "Vanishing Cabinet": ToBottom(One(theirs(ITEM))),
    "Zig-Zag": ToHand(One(discards(NON_HEALING & QUIDDITCH))),
}
