"""Quidditch World Finals."""

from hpdeck.engine.wizards.judge import Judge
from hpdeck.engine.wizards.nodes import Definition, Effect
from hpdeck.engine.wizards.profile import EDGE, Ledger
from hpdeck.engine.wizards.state import Context
from hpdeck.engine.wizards.terms import (
    CANT_CHOOSE,
    CANT_PLAY,
    CANT_PROGRESS,
    CANT_WIN_MATCH,
    DISCARD,
    HAND,
    OPPONENT,
    PEEK_TOP,
    YOU,
)
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    ONCE_PER_GAME,
    ONCE_PER_TURN,
    Activated,
    Anywhere,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    Permission,
    When,
    While,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import COUNTERS, THAT_MUCH, Count, PowerOf, Variety, half_up
from hpdeck.engine.wizards.vocabulary.choosing import Choose, NameCard, NameType, Remember, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import YOUR_TURN, All, Exists, ItIs, Not
from hpdeck.engine.wizards.vocabulary.contests import Adventure, Match, Skip
from hpdeck.engine.wizards.vocabulary.deciding import EachPlayer, May, OneOf, Opponent, Repeatable, Unless
from hpdeck.engine.wizards.vocabulary.deeds import AddCounters, Copy, GainActions
from hpdeck.engine.wizards.vocabulary.durations import (
    AS_IT_RESOLVES,
    REST_OF_GAME,
    THEIR_NEXT_TURN,
    THIS_TURN,
    UNTIL_YOUR_NEXT_TURN,
    During,
)
from hpdeck.engine.wizards.vocabulary.events import (
    GAINS_ACTIONS,
    WINS_MATCH,
    Activates,
    Deals,
    Discarded,
    Draws,
    Leaves,
    Plays,
    Takes,
)
from hpdeck.engine.wizards.vocabulary.filters import (
    BASIC_LESSON,
    BROOM,
    CARE_LESSON,
    CHARACTER,
    COSTED,
    CREATURE,
    DARK,
    EVENT,
    ITEM,
    ITSELF,
    LESSON,
    LESSON_TYPE,
    LOCATION,
    NAME,
    NAMED_TYPE,
    NON_HEALING,
    OTHER,
    POTIONS,
    POTIONS_LESSON,
    QUIDDITCH,
    QUIDDITCH_LESSON,
    SPELL,
    STARTER,
    TEAM_PLAYER,
    UNIQUE,
    Called,
    Cost,
    Keyword,
    Like,
)
from hpdeck.engine.wizards.vocabulary.flow import Given, If, IfDone, Steps
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
    REST,
    THAT,
    THIS,
    Top,
    discards,
    hand,
    in_play,
    mine,
    theirs,
    those,
)
from hpdeck.engine.wizards.vocabulary.harm import Attack, Damage, Divide, Take, Wound
from hpdeck.engine.wizards.vocabulary.history import LAST_TURN, Happened, Total
from hpdeck.engine.wizards.vocabulary.moving import SHUFFLE, Discard, Draw, Play, PutInPlay, ToBottom, ToHand, ToTop
from hpdeck.engine.wizards.vocabulary.own_rules import Bargain, DamageIs
from hpdeck.engine.wizards.vocabulary.patterns import Nth, Together
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Instead, More, Prevent, PreventUpTo, event_of
from hpdeck.engine.wizards.vocabulary.shorthands import (
    COMES_BACK,
    MATCH_IN_PLAY,
    ONE_A_TURN,
    cheaper,
    deal_in_all,
    drop,
    fetch,
    heal,
    heal_to_bottom,
    pay,
    search,
    take_back,
    they_drop,
    they_sacrifice,
    use_up,
    when_discarded,
)
from hpdeck.engine.wizards.vocabulary.statics import Controls, ExtraActions, PowerCost, Provides, Rule, Silence
from hpdeck.engine.wizards.voice import Voice
from hpdeck.engine.wizards.zones import check_deck, lift

_DRAWN = Total(Draws())
_BIG_PLAY = QUIDDITCH & Cost(">=", 8)
_WITHIN_POWER = Cost("<=", PowerOf())
_DESTINATION = NON_HEALING & (EVENT | LOCATION) & _WITHIN_POWER
_WORRY = Called("Wide Awake with Worry")


class Counter(Effect):
    """The card that is being played goes to the discard pile and does nothing."""

    def run(self, context: Context) -> bool:
        event = event_of(context)
        piece, *others = event.cards
        event.cards = others
        if lift(context.game, piece):
            piece.zone = DISCARD
            piece.owner.discard.append(piece)
            context.game.tell(f"{piece} is discarded unplayed.")
            check_deck(context.game, piece.owner)
        return True

    def worth(self, context: Context, judge: Judge) -> float:
        return -judge.outcome(event_of(context), 1)

    def fold(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 8)

    def text(self, voice: Voice) -> str:
        return "discard that card instead, with no effect"


CARDS: dict[str, Definition] = {
    "Barty Crouch": BeforeTurn(
        Unless(Discard(One(mine(LESSON))), During(THIS_TURN, ForOpponent(Rule(CANT_CHOOSE)))), who=OPPONENT
    ),
    "Bulgaria Scores": Damage(14),
    "Connolly and Quigley, Irish Beaters": When(
        Plays(_BIG_PLAY & SPELL), May(drop(1, QUIDDITCH), Discard(One(theirs(~LESSON)))), limit=ONCE_PER_TURN
    ),
    "Death Eater": Activated(Damage(Count(mine(Keyword("Death Eater")))), limit=ONCE_PER_TURN),
    "Fleeing the Grounds": (
        BeforeTurn(Opponent(ToBottom(One(mine(~LESSON))))),
        Adventure(OneOf(ToBottom(Pick(3, hand())), Take(7)), ToHand(UpTo(1, theirs()))),
    ),
    "Ginny, Youngest Weasley": When(Nth(1, Discarded(mine())), May(Draw(2))),
    "Green Comet Leprechauns": (ONE_A_TURN, pay(1, CARE_LESSON), GainActions(2)),
    "Krum, Bulgarian Seeker": When(Discarded(mine(), by=YOU), cheaper(2), limit=ONCE_PER_TURN),
    "Krum's Firebolt": When(Plays(_BIG_PLAY, action=True), GainActions(1), limit=ONCE_PER_TURN),
    "Lantern Lit Trail": ForEachPlayer(BeforeTurn(Draw(Variety(LESSON_TYPE, mine(LESSON))))),
    "Ludo Bagman": BeforeTurn(If(Total(Draws(OPPONENT), LAST_TURN) > 1, May(Draw(3)))),
    "Lynch, Irish Seeker": EndOfTurn(
        If(Happened(Plays(QUIDDITCH & SPELL)), May(Draw()), PutInPlay(UpTo(1, hand(QUIDDITCH_LESSON))))
    ),
    "Melee of the Mascots": When(Discarded(mine(CREATURE)), Attack(IT)),
    "Omnioculars": ForOpponent(Would(GAINS_ACTIONS, Instead(Opponent(Draw())), limit=ONCE_PER_TURN)),
    "Rain of Bludgers": Repeatable(OneOf(*(Discard(in_play(kind)) for kind in (ITEM, CHARACTER, EVENT, CREATURE)))),
    "The Dark Mark": Activated(Take(3), search(1, DARK), actions=0, limit=ONCE_PER_TURN),
    "Touring the Tents": BeforeTurn(PutInPlay(UpTo(1, hand(ITEM & _WITHIN_POWER)))),
    "Winky": Would(Plays(who=OPPONENT), May(drop(3), Counter()), limit=ONCE_PER_GAME),
    "Winky's Thievery": (
        pay(1, POTIONS_LESSON),
        Choose(One(theirs(~STARTER))),
        During(UNTIL_YOUR_NEXT_TURN, Controls()),
    ),
    "Winners' Celebration": When(Nth(1, Draws(OPPONENT, extra=True)), Damage(THAT_MUCH)),
    "World Cup Match": Match(deal_in_all(17), GainActions(1), During(REST_OF_GAME, ExtraActions(1)), only_by_goal=True),
    "Zograf, Bulgarian Keeper": Would(Takes(whose=OPPONENT), May(Prevent()), limit=ONCE_PER_GAME),
    "Aurors Arrive": (pay(1, POTIONS_LESSON), Divide(4, opponent=True, yourself=True)),
    "Bagman's Deception": (
        ForOpponent(Rule(CANT_PROGRESS), Rule(CANT_WIN_MATCH)),
        Adventure(Skip(4), Opponent(Take(4))),
    ),
    "Broomstick Servicing Kit": use_up(
        Play(One(discards(QUIDDITCH & ITEM))), If(ItIs(BROOM), GainActions(1)), actions=0
    ),
    "Bundimun": (pay(1, CARE_LESSON), May(Discard(One(theirs(ITEM))), Damage(2))),
    "Campfire Stories": (
        Bargain(hand(), each=1),
        BeforeTurn(If(Count(hand()) < 5, Draw(), otherwise=OneOf(Damage(3), Given(Count(hand()) >= 8, Damage(5))))),
    ),
    "Dreams of Flying": (
        EndOfTurn(fetch(1, QUIDDITCH_LESSON)),
        Adventure(Discard(Pick(5, hand() + mine())), Opponent(Take(2)), May(Draw(2))),
    ),
    "Erumpent": When(
        Deals(ITSELF, OPPONENT), May(Discard(One(mine(CREATURE & OTHER))), Damage(4)), limit=ONCE_ON_YOUR_TURN
    ),
    "Inside the Tent": (ONE_A_TURN, OneOf(EachPlayer(Draw(3)), GainActions(2), two_if=Count(mine(ITEM)) >= 5)),
    "Krum Catches the Snitch": (NameType(), When(Plays(NAMED_TYPE, OPPONENT, action=True), May(Draw()))),
    "Leprechaun": When(Deals(ITSELF, OPPONENT), May(Discard(THIS), GainActions(1))),
    "Leprechaun Gold": BeforeTurn(Draw(2), drop(2)),
    "Meeting Diggory": (Damage(2), Wound(2, UpTo(1, in_play(CREATURE))), Draw(2)),
    "Merchandise Cart": When(Discarded(mine(~LESSON & OTHER)), GainActions(1), limit=ONCE_ON_YOUR_TURN),
    "Muggle Marionettes": (
        Take(2),
        Remember(One(theirs(CHARACTER))),
        BeforeTurn(Unless(Take(4), During(THIS_TURN, Silence(CHOSEN))), who=OPPONENT),
    ),
    "Porskoff Ploy": Damage(Count(discards(_BIG_PLAY & SPELL))),
    "Portkey": (
        Discard(One(in_play(EVENT | LOCATION))),
        OneOf(fetch(1, _DESTINATION), Steps(PutInPlay(UpTo(1, discards(_DESTINATION))), SHUFFLE)),
    ),
    "Quick Camp Kit": BeforeTurn(May(Draw(Count(mine(ITEM & OTHER))))),
    "Quidditch Stadium": ForEachPlayer(Rule(PEEK_TOP), Permission(Play(Top(only=QUIDDITCH, seen=True)))),
    "Swelling Slug": (When(Draws(extra=True), AddCounters()), DamageIs(COUNTERS)),
    "Tents Ablaze": (
        pay(1, POTIONS_LESSON),
        ForOpponent(When(Plays(ITEM, action=True), Discard(One(mine(ITEM & ~THAT))))),
    ),
    "Tough Beaters": OneOf(
        During(THEIR_NEXT_TURN, Would(Takes(), PreventUpTo(6))),
        Steps(Damage(4), Draw(4)),
        Steps(NameType(among=theirs(~STARTER)), Opponent(Discard(One(mine(NAMED_TYPE))))),
        two_if=Count(mine(QUIDDITCH)) >= 2,
    ),
    "Wide Awake with Worry": (
        Damage(4),
        Anywhere(
            EndOfTurn(
                If(
                    All(Happened(Takes()), Not(Happened(Leaves(discards(_WORRY), HAND, because=_WORRY)))),
                    May(ToHand(THIS)),
                )
            ),
            zone=DISCARD,
        ),
    ),
    "Wronski Feint": (ONE_A_TURN, Damage(4), GainActions(1)),
    "Alluring Dance": (
        Choose(One(in_play(CHARACTER))),
        During(UNTIL_YOUR_NEXT_TURN, Silence(CHOSEN)),
        Damage(Count(in_play(CREATURE))),
    ),
    "Bagman's Gamble": (Draw(2), Reveal(hand()), Damage(Count(hand(LESSON)) * 2)),
    "Billywig": (drop(1), Draw(2)),
    "Biting Gnome": When(Discarded(hand() + mine(), by=YOU), Damage(1)),
    "Blackboard Advertisements": Activated(Damage(Count(mine(ITEM))), limit=ONCE_PER_TURN),
    "Bludger to the Face": Unless(drop(2), Damage(5)),
    "Borrowed Tent": (cheaper(1), use_up(search(1, ITEM))),
    "Box of Portkeys": Play(One(discards(NON_HEALING & ITEM)), free=True),
    "Bulgarian Fans": EndOfTurn(If(Count(theirs(CREATURE)) >= 3, Opponent(Discard(One(mine(CREATURE)))))),
    "Cannon Pride": OneOf(Given(_DRAWN >= 2, Damage(3)), Given(_DRAWN >= 4, Damage(6)), Given(_DRAWN >= 6, Damage(9))),
    "Child's Broom": (),
    "Death Eater Mask": (Take(2), Would(Discarded(mine(CHARACTER), because=OPPONENT), Instead(Discard(THIS)))),
    "Deletrius": (ToHand(One(mine(NON_HEALING))), ToHand(One(theirs()))),
    "Deliberate Collision!": If(Happened(Deals(to=OPPONENT)), Damage(6), otherwise=Damage(4)),
    "Delight of the Death Eaters": (Take(2), Discard(One(theirs(CHARACTER | ITEM | EVENT)))),
    "Distracted Referee": (
        Damage(4),
        NameType(lessons=False),
        During(UNTIL_YOUR_NEXT_TURN, ForOpponent(Rule(CANT_PLAY, NAMED_TYPE))),
    ),
    "Diversion!": (Damage(5), Opponent(ToTop(One(hand())))),
    "Final Score": (During(AS_IT_RESOLVES, When(WINS_MATCH, they_drop(3))), Damage(8)),
    "Finals Program": (search(1, TEAM_PLAYER), use_up(Draw(3))),
    "Firefly": when_discarded(Draw()),
    "Firewhisky": Activated(
        Discard(One(mine(POTIONS_LESSON) + hand(POTIONS_LESSON))),
        OneOf(During(THIS_TURN, Provides(3, POTIONS)), heal_to_bottom(4), Damage(4)),
    ),
    "Flying Carpet Embargo": (
        ForOpponent(PowerCost(2, ITEM | EVENT)),
        Adventure(Discard(Pick(8, hand() + mine())), PutInPlay(UpTo(2, discards(LESSON)))),
    ),
    "Flying with the Cannons": When(
        Together(Plays(LESSON)), AddCounters(), If(COUNTERS >= 3, IfDone(Discard(THIS), fetch(2, QUIDDITCH_LESSON)))
    ),
    "Fwooper": when_discarded(PutInPlay(UpTo(1, discards(NON_HEALING & CREATURE & Cost("<=", 4))))),
    "Gifts of Gold": (Opponent(Draw(4)), Draw(4)),
    "Hanging Shamrocks": (Draw(), drop(1), COMES_BACK),
    "Interrogation": (
        pay(1, POTIONS_LESSON),
        NameCard(~LESSON),
        Opponent(Reveal(hand()), Discard(hand(Like(CHOSEN, NAME)))),
    ),
    "Ireland Scores!": (Damage(6), they_sacrifice(1, ~LESSON)),
    "Malfoy's Sinister Warning": (Take(2), Damage(5)),
    "Mascot Introductions": (pay(1, CREATURE), fetch(2, BASIC_LESSON)),
    "Model Broomstick": when_discarded(Play(UpTo(1, hand(ITEM & Cost(">=", 5))), free=True)),
    "Morsmordre": If(Happened(Takes(whose=YOU)), Damage(8), otherwise=Damage(5)),
    "Muggle Artifact": When(Activates(ITEM), Damage(2)),
    "Prior Incantato": (Reveal(Top(5)), PutInPlay(AnyNumber(those(LESSON))), ToBottom(REST), Draw(2)),
    "Rennervate": (take_back(1, POTIONS_LESSON), heal(9)),
    "Sharp Eyed Seeker": OneOf(
        Draw(5),
        PutInPlay(UpTo(3, hand(QUIDDITCH_LESSON))),
        Damage(Count(mine(QUIDDITCH_LESSON)) // 2),
        two_if=Count(mine(QUIDDITCH)) >= 2,
    ),
    "Silhouettes in the Smoke": While(YOUR_TURN, When(Takes(), Damage(2))),
    "Slow Motion Viewing": (
        Damage(5),
        If(MATCH_IN_PLAY, During(THEIR_NEXT_TURN, ForOpponent(PowerCost(3)), until=Plays(COSTED, OPPONENT))),
    ),
    "Synchronized Chasers": OneOf(
        Damage(4), Opponent(Discard(One(mine(~LESSON)))), cheaper(2, QUIDDITCH), two_if=Exists(mine(QUIDDITCH))
    ),
    "Trick Wand": Copy(One(in_play((ITEM | CREATURE) & ~UNIQUE & OTHER))),
    "Veela": Would(Deals(ITSELF, OPPONENT), If(Exists(theirs(CHARACTER & ~STARTER)), More(2))),
    "Veela Fireballs": (Divide(3, opponent=True, yourself=True), Draw()),
    "Weasley Ghoul": Discard(One(mine(CREATURE))),
    "Winky's Empty Seat": If(_DRAWN >= 3, Damage(7), otherwise=Damage(4)),
    "Wizard Robes": Activated(Damage(half_up(Count(hand()))), limit=ONCE_PER_TURN),
}
