"""Goblet of Fire."""

from collections.abc import Sequence

from hpdeck.engine.wizards.judge import Judge
from hpdeck.engine.wizards.nodes import Condition, Definition
from hpdeck.engine.wizards.profile import EDGE, Ledger, Stock
from hpdeck.engine.wizards.state import Context, Piece
from hpdeck.engine.wizards.terms import (
    ANYONE,
    BY_DRAW_STEP,
    CANT_DAMAGE,
    CANT_DRAW_EXTRA,
    CANT_LEAVE_DISCARD,
    CANT_LEAVE_PLAY,
    CANT_PLAY,
    CANT_PROGRESS,
    CANT_SEARCH,
    OPEN_TOP,
    OPPONENT,
    YOU,
)
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    ONCE_PER_TURN,
    Activated,
    Anywhere,
    AtGameStart,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    Permission,
    When,
    While,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import CostOf, Count, Variety
from hpdeck.engine.wizards.vocabulary.choosing import Choose, Look, NameCard, NameLesson, NameType, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import THEIR_TURN, Exists, ItIs, Not
from hpdeck.engine.wizards.vocabulary.contests import Advance, Adventure, ClaimReward, Goal, Match, Skip
from hpdeck.engine.wizards.vocabulary.deciding import EachPlayer, May, OneOf, Opponent, Repeatable
from hpdeck.engine.wizards.vocabulary.deeds import GainActions, UseAgain
from hpdeck.engine.wizards.vocabulary.durations import (
    AS_IT_RESOLVES,
    THEIR_NEXT_TURN,
    THIS_TURN,
    UNTIL_YOUR_NEXT_TURN,
    WHILE_IN_PLAY,
    During,
)
from hpdeck.engine.wizards.vocabulary.events import (
    MEETS_MATCH_GOAL,
    Deals,
    Discarded,
    Draws,
    Hurt,
    Leaves,
    Plays,
    Takes,
    uses_actions,
)
from hpdeck.engine.wizards.vocabulary.filters import (
    ADVENTURE,
    BASIC_LESSON,
    CARE,
    CARE_LESSON,
    CHARACTER,
    CHARMS_LESSON,
    COSTED,
    CREATURE,
    DIVINATION,
    EVENT,
    INITIAL,
    ITEM,
    ITSELF,
    KEYWORD,
    LESSON,
    LOCATION,
    MATCH,
    NAME,
    NAMED_TYPE,
    NON_HEALING,
    OTHER,
    PERSON,
    POTIONS,
    POTIONS_LESSON,
    QUIDDITCH,
    QUIDDITCH_LESSON,
    SPELL,
    SPIDER,
    STARTER,
    TRANSFIGURATION_LESSON,
    TYPE,
    UNIQUE,
    WITCH_OR_WIZARD,
    Among,
    Called,
    Cost,
    Family,
    Keyword,
    Like,
)
from hpdeck.engine.wizards.vocabulary.flow import If, IfDone
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
    LOST,
    REST,
    THAT,
    THEM,
    THIS,
    Top,
    Under,
    deck,
    discards,
    hand,
    in_play,
    mine,
    their_discards,
    their_hand,
    theirs,
    those,
)
from hpdeck.engine.wizards.vocabulary.harm import Damage, Divide, Hit, Mend, Scar, Take, Wound
from hpdeck.engine.wizards.vocabulary.history import LAST_TURN, Happened, Involved, Total
from hpdeck.engine.wizards.vocabulary.moving import (
    Arrange,
    Discard,
    Draw,
    MakeWay,
    Play,
    PutInPlay,
    PutUnder,
    ShuffleIn,
    ToBottom,
    ToHand,
    ToTop,
)
from hpdeck.engine.wizards.vocabulary.own_rules import Discount, OnlyIf
from hpdeck.engine.wizards.vocabulary.patterns import Nth, Together
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, AsMany, CardEffect, One, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Less, More, Prevent
from hpdeck.engine.wizards.vocabulary.shorthands import (
    MATCH_IN_PLAY,
    advanced_lesson,
    bar_next_turn,
    barred,
    drop,
    fetch,
    heal,
    heal_to_bottom,
    lessons,
    next_turn_they,
    once_per_game,
    pay,
    search,
    they_drop,
    they_sacrifice,
    use_up,
    when_discarded,
)
from hpdeck.engine.wizards.vocabulary.statics import (
    NAMED_LESSON,
    ActionCap,
    ActionCost,
    Controls,
    ExtraActions,
    PowerCost,
    Provides,
    Rule,
    Silence,
)
from hpdeck.engine.wizards.voice import Voice

_FIRST_DISCARD = Nth(1, Discarded(hand() + mine(), by=YOU))
_POTIONS_THIS_TURN = During(THIS_TURN, Provides(2, POTIONS))
_DISGUISE = PutInPlay(One(hand(CHARACTER)))
_SQUID_INK = PutInPlay(UpTo(1, hand(POTIONS_LESSON) + discards(POTIONS_LESSON)))


class Encore(CardEffect):
    """A card in play does again what it does when it is played."""

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return [piece for piece in pieces if piece.face.effect]

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        if effect := pieces[0].face.effect:
            effect.run(Context(context.game, context.you, pieces[0]))
        return pieces

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        effect = piece.face.effect
        return effect.worth(Context(context.game, context.you, piece), judge) if effect else 0

    def account(self, ledger: Ledger, stock: Stock) -> None:
        ledger.add(EDGE, 2)

    def text(self, voice: Voice) -> str:
        return f'repeat the "when played" effect of {self.cards.text(voice)}'


class FirstCopy(Condition):
    """For an ability that sets a figure, so that a second copy adds nothing."""

    def holds(self, context: Context) -> bool:
        source = context.source
        return next((piece for piece in context.you.play if piece.face is source.face), None) is source

    def chance(self, ledger: Ledger) -> float:
        return 0.9

    def text(self, voice: Voice) -> str:
        return f"this is the first copy that {voice.says(YOU, 'control')}"


def _have(name: str) -> Condition:
    return Exists(mine(Called(name)))


CARDS: dict[str, Definition] = {
    "Abraxan": (Damage(5), ToHand(UpTo(1, discards(NON_HEALING & ITEM)))),
    "Alastor Moody": BeforeTurn(May(Take(4), Play(UpTo(1, hand(SPELL & Cost("<=", 4))), free=True, discount=3))),
    "Bill Weasley": once_per_game(ToHand(One(deck()))),
    "Bumphing": Damage(Count(mine(QUIDDITCH & ITEM)) * 3),
    "Constant Vigilance": When(Takes(), ToHand(UpTo(1, discards(Among(LOST)))), limit=ONCE_PER_TURN),
    "Disciplinary Transfiguration": (
        If(lessons(4), GainActions(1)),
        NameCard(CHARACTER),
        Silence(theirs(Like(CHOSEN, PERSON))),
        Adventure(drop(6), they_drop(3)),
    ),
    "Fleur Delacour": Activated(
        Play(One(hand(Like(mine() + discards(), KEYWORD, 10))), free=True, any_cost=True), limit=ONCE_PER_TURN
    ),
    "Gabrielle Delacour": Activated(drop(1, SPELL), Draw(3), limit=ONCE_PER_TURN),
    "Goblet of Fire": (fetch(3, WITCH_OR_WIZARD), EndOfTurn(Discard(One(mine(CHARACTER))))),
    "Hermione, S.P.E.W. Founder": AtGameStart(May(fetch(1, CHARACTER & ~WITCH_OR_WIZARD))),
    "Igor Karkaroff": Would(Takes(), Less(3), limit=ONCE_PER_TURN),
    "Imperius Curse": (Choose(One(theirs(CHARACTER & ~STARTER))), During(WHILE_IN_PLAY, Controls())),
    "Lee's Tarantula": Anywhere(
        When(
            Discarded(mine(ITSELF) + hand(ITSELF) + deck(ITSELF)),
            ToHand(One(discards(SPIDER & ~Called("Lee's Tarantula")))),
        )
    ),
    "Living Room Explosion": ToHand(in_play(ITEM | EVENT | LOCATION)),
    "Love Potion": (Would(Takes(), Prevent()), BeforeTurn(Discard(THIS))),
    "Madame Olympe Maxime": When(Plays(SPELL), If(Not(Happened(Deals(THAT))), Damage(3)), limit=ONCE_ON_YOUR_TURN),
    "Melted Cauldron": Repeatable(
        Discard(One(mine(POTIONS_LESSON))), Opponent(Discard(One(mine(ITEM | EVENT))), Take(CostOf(IT))), actions=0
    ),
    "Pensieve": (
        Activated(PutUnder(AnyNumber(hand()), face_down=True), Draw(Count(IT))),
        Permission(Play(One(Under()))),
    ),
    "Perfumed Fire": EachPlayer(ToTop(AsMany(3, mine(NON_HEALING)))),
    "Poliakoff": When(Plays(CREATURE, OPPONENT), May(Wound(1, IT))),
    "Rita Skeeter": Activated(Damage(Count(mine(UNIQUE & OTHER))), limit=ONCE_PER_TURN),
    "Rita's Surveillance": UseAgain(One(theirs(CHARACTER)), per_game=True, per_turn=True, spent=False),
    "Unicorn Foals": When(Draws(how=BY_DRAW_STEP), Reveal(IT), If(ItIs(LESSON), GainActions(1))),
    "Weasley's Grandfather Clock": (
        Discount(Count(mine(Family("Weasley"))) * 2),
        BeforeTurn(May(Look(Top(5)), ToHand(UpTo(1, IT)), ShuffleIn(REST))),
    ),
    "Weatherby": Permission(
        Play(One(hand(Like(Involved(Plays(who=OPPONENT), LAST_TURN), INITIAL))), free=True), limit=ONCE_PER_TURN
    ),
    "Wiggenweld Potion": use_up(heal(13)),
    "World Cup Tickets": (OnlyIf(Not(MATCH_IN_PLAY)), fetch(1, QUIDDITCH & MATCH)),
    "A Guide to Advanced Transfiguration": BeforeTurn(
        May(Discard(THIS), Discard(One(theirs(Among(Involved(Deals(who=ANYONE), LAST_TURN))))))
    ),
    "Banned Item List": ForOpponent(PowerCost(1, COSTED)),
    "Beauxbaton's Carriage": (
        May(search(1, WITCH_OR_WIZARD)),
        BeforeTurn(May(Discard(THIS), During(THIS_TURN, ActionCost(-1, CHARACTER)))),
    ),
    "Blackboard Ingredients": ToHand(UpTo(3, deck(Keyword("Ingredient")), differing=NAME)),
    "Blast-Ended Skrewts": Wound(3, One(mine(CREATURE))),
    "Broom Flying Practice": When(MEETS_MATCH_GOAL, GainActions(1)),
    "Durmstrang Ship": (
        ToHand(UpTo(1, discards(NON_HEALING & WITCH_OR_WIZARD))),
        BeforeTurn(May(Discard(THIS), ToBottom(One(in_play(NON_HEALING & CHARACTER))))),
    ),
    "Electric Fireplace": ForEachPlayer(Activated(Discard(One(in_play(ADVENTURE))))),
    "Favour to Dumbledore": (pay(1, POTIONS_LESSON), PutInPlay(One(deck(WITCH_OR_WIZARD)))),
    "Fertiliser from Norway": (
        While(FirstCopy(), Provides(1, CARE, each=CARE_LESSON)),
        EndOfTurn(If(Happened(Plays(~LESSON & OTHER)), OneOf(Discard(THIS), Discard(One(mine(CARE_LESSON)))))),
    ),
    "Foe Glass": ForOpponent(
        BeforeTurn(If(Total(uses_actions(OPPONENT), LAST_TURN) <= 1, During(THIS_TURN, ActionCap(1))))
    ),
    "Gladrags Wizardwear": ForEachPlayer(Would(Deals(), Less(2))),
    "Kitchen House Elves": EndOfTurn(heal_to_bottom(2)),
    "Krum's Jealousy": (May(Opponent(drop(1))), When(Plays(CHARACTER, ANYONE), May(Opponent(drop(1))))),
    "Madness of Mr. Crouch": Opponent(Reveal(hand()), Discard(AsMany(2, hand(~LESSON))), Take(CostOf(THEM))),
    "Magical Water Plants of the Mediterranean": use_up(Mend(mine(CREATURE)), actions=0),
    "Moody's Eye": (Rule(OPEN_TOP), Permission(Play(Top(only=SPELL, seen=True)))),
    "Moody's Hip Flask": use_up(IfDone(MakeWay(One(mine(CHARACTER)), _DISGUISE), _DISGUISE)),
    "Nightmare": Discard(UpTo(2, deck())),
    "Orchard Pitch": ForEachPlayer(
        When(Plays(QUIDDITCH, action=True), May(fetch(1, QUIDDITCH_LESSON)), limit=ONCE_ON_YOUR_TURN)
    ),
    "Overhearing a Conversation": (
        ForOpponent(Rule(CANT_PLAY, EVENT)),
        Adventure(drop(4, EVENT), ToHand(UpTo(1, discards(NON_HEALING & CHARACTER)))),
    ),
    "Owl Treats": When(Plays(Keyword("Owl")), May(Encore(in_play(THAT)))),
    "Padfoot's Refuge": ForEachPlayer(
        When(
            Nth(1, Leaves(mine(CREATURE)), counting=Leaves(in_play(CREATURE))),
            PutInPlay(UpTo(1, discards(BASIC_LESSON))),
        )
    ),
    "Percy's Admiration": (
        ForOpponent(Rule(CANT_PLAY, Cost(">", Count(mine(LESSON))))),
        Adventure(Discard(hand()), PutInPlay(UpTo(1, discards(LESSON)))),
    ),
    "Planetary Divination": Arrange(Top(Count(discards(DIVINATION)), OPPONENT), bottom=True),
    "Quidditch Teams of Britain and Ireland": Would(
        Plays(QUIDDITCH & SPELL, action=True),
        May(During(AS_IT_RESOLVES, Would(Deals(THAT), More(5)), once=True), Discard(THIS)),
    ),
    "Resurgence of the Dark Mark": (
        ForOpponent(Rule(CANT_LEAVE_DISCARD)),
        Adventure(Skip(5), Discard(UpTo(1, theirs()))),
    ),
    "Riddle House": ForEachPlayer(Rule(CANT_SEARCH)),
    "Ron's Jealousy": (May(Draw()), While(THEIR_TURN, When(Draws(OPPONENT, extra=True), May(Draw())))),
    "Skeeter's Scoop": (
        NameCard(~LESSON, secret=True),
        When(Plays(Like(CHOSEN, NAME), OPPONENT), May(ToHand(One(deck())))),
    ),
    "Slanderous Article": Discard(their_hand(UNIQUE)),
    "Stinging Scar": When(Together(Leaves(their_discards())), Damage(5)),
    "Tea with Moody": (Look(Top(6)), Choose(UpTo(1, IT)), ShuffleIn(REST), Play(CHOSEN, free=True)),
    "The Dark Forces: A Guide to Self Protection": when_discarded(they_drop(2)),
    "The Rise and Fall of the Dark Arts": (Take(2), when_discarded(Damage(6))),
    "Unplottable": (pay(1, POTIONS_LESSON), ForEachPlayer(Rule(CANT_LEAVE_PLAY, LOCATION), Rule(CANT_PLAY, LOCATION))),
    "Wiggentree Bark": heal_to_bottom(4),
    "Wit-Sharpening Potion": (
        BeforeTurn(If(_have("Armadillo Bile"), _POTIONS_THIS_TURN)),
        BeforeTurn(If(_have("Ginger Root"), Draw())),
        BeforeTurn(If(_have("Scarab Beetle"), Damage(2))),
    ),
    "Wormtail's Torture": (Take(8), Damage(10)),
    "A Year of No Quidditch": (Damage(5), During(UNTIL_YOUR_NEXT_TURN, ForOpponent(Rule(CANT_PROGRESS)))),
    "Aggressive Dustbins": BeforeTurn(May(drop(1), otherwise=During(THIS_TURN, Rule(CANT_DAMAGE, ITSELF)))),
    "Armadillo Bile": When(_FIRST_DISCARD, _POTIONS_THIS_TURN),
    "Baby Skrewts": Wound(2, One(mine(CREATURE))),
    "Bubotuber": heal_to_bottom(2),
    "Bubotuber Pus": use_up(heal(4)),
    "Canary Creams": (During(THEIR_NEXT_TURN, ForOpponent(PowerCost(1)), until=Plays(who=OPPONENT)), Draw()),
    "Defensive Flying": Would(Takes(), Discard(AnyNumber(hand())), Prevent(Count(IT) * 2)),
    "Demonstration Spiders": When(Plays(SPELL, OPPONENT), Scar(1, THIS)),
    "Disturbed and Dangerous": (NameCard(~LESSON), Damage(Count(their_discards(Like(CHOSEN, NAME))) * 2)),
    "Eagle Owl": ToHand(UpTo(1, discards(NON_HEALING & EVENT))),
    "Empty Pitch": ForEachPlayer(When(Plays(LESSON, action=True), May(drop(1), Draw()))),
    "Enchanted Tables": If(Count(mine(ITEM)) >= 3, Damage(9), otherwise=Damage(5)),
    "Enough Stamps": (Hit(3), Hit(3), Draw(2)),
    "Fake Predictions": (Take(1), Opponent(Discard(One(mine())))),
    "Fire Crab": When(Hurt(mine(ITSELF)), Damage(3), Take(3), limit=ONCE_PER_TURN),
    "Fizzing Whizbees": (Damage(3), Draw()),
    "Flobberworm Mucus": use_up(Discard(One(mine(Called("Wiggentree Bark")))), fetch(1, Called("Wiggenweld Potion"))),
    "Forced Diet": ForOpponent(Rule(CANT_PLAY, Keyword("Candy"))),
    "Ginger Root": When(_FIRST_DISCARD, Draw()),
    "Gobstones": (
        ForEachPlayer(BeforeTurn(If(Variety(TYPE, mine()) >= 6, Advance()))),
        Match(Goal(1), ToHand(One(theirs())), Damage(3)),
    ),
    "Head in the Fire": Discard(One(theirs(Keyword("Advanced") & LESSON))),
    "Hermione's Mediation": ClaimReward(One(theirs(ADVENTURE))),
    "House-elf Exploitation": (Divide(4), If(Exists(mine(CARE_LESSON)), Mend(UpTo(1, in_play(CREATURE))))),
    "Impedimenta": next_turn_they(ExtraActions(-1), Rule(CANT_DRAW_EXTRA)),
    "Ingredient Preparation": (Hit(2), May(drop(1), Hit(2))),
    "Laps around Hogwarts": (Damage(4), PutInPlay(UpTo(1, hand(QUIDDITCH_LESSON)))),
    "Moody Borrows the Map": Discard(One(in_play(ITEM | EVENT))),
    "Normal Clothes": Would(Takes(), May(Prevent(1)), limit=ONCE_PER_TURN),
    "Off-Season Training": Draw(Count(mine(QUIDDITCH_LESSON))),
    "Padfoot Returns": ToHand(One(discards(NON_HEALING & CHARACTER))),
    "Plimpy": (),
    "Report on Cauldron Thickness": (Damage(4), bar_next_turn(ITEM)),
    "Resentful Goodbye": (Discard(One(theirs(LESSON))), search(1, LESSON)),
    "S.P.E.W. Button": (Draw(), When(Discarded(mine(OTHER)), May(Discard(THIS), Draw()))),
    "Scarab Beetle": When(_FIRST_DISCARD, May(Damage(1))),
    "Seeing the Unseen": (ToHand(One(theirs())), Discard(UpTo(2, their_hand()))),
    "Snowy Owl": May(Discard(One(mine(CARE_LESSON))), ToHand(UpTo(1, discards(LOCATION)))),
    "Squid Tentacles": (_SQUID_INK, when_discarded(_SQUID_INK)),
    "Sugar-Free Candy": (Discard(UpTo(1, mine())), Draw()),
    "Tebo": (),
    "The Standard Book of Spells, Grade 4": PutInPlay(UpTo(1, discards(BASIC_LESSON))),
    "Tickled Pear": (heal(5), If(Exists(mine(CHARMS_LESSON)), Draw(2))),
    "Ton-Tongue Toffee": (During(UNTIL_YOUR_NEXT_TURN, barred(ADVENTURE)), Draw()),
    "Tresspasser in the Riddle House": (Take(4), ToHand(One(theirs()))),
    "Tropical Birds": BeforeTurn(NameLesson(), During(THIS_TURN, Provides(1, NAMED_LESSON))),
    "Turbulent Flight": (
        Damage(4),
        If(Exists(mine(TRANSFIGURATION_LESSON)), NameType(), they_sacrifice(1, NAMED_TYPE)),
    ),
    "Wheezes Order Form": When(Plays(SPELL), ToBottom(UpTo(1, hand()))),
    "Weekly Zoological Column": When(
        Plays(CREATURE), May(Reveal(Top(2)), PutInPlay(UpTo(1, those(LESSON))), Discard(REST))
    ),
    "Alchemy, Third Year": advanced_lesson(POTIONS_LESSON, TRANSFIGURATION_LESSON),
    "Astronomy, Third Year": advanced_lesson(QUIDDITCH_LESSON, TRANSFIGURATION_LESSON),
    "Defense Against the Dark Arts, Third Year": advanced_lesson(CARE_LESSON, CHARMS_LESSON),
    "Divination, Third Year": advanced_lesson(CHARMS_LESSON, POTIONS_LESSON),
    "Flying, Third Year": advanced_lesson(CARE_LESSON, QUIDDITCH_LESSON),
}
