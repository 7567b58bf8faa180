"""Echoes of the Past."""

from collections.abc import Sequence

from hpdeck.engine.wizards.nodes import Condition, Definition
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.state import Context, Event, Piece
from hpdeck.engine.wizards.terms import (
    ANY_POWER,
    BOTTOM,
    BY_DRAW_STEP,
    CANT_ACTIVATE,
    CANT_PLAY,
    OPPONENT,
    TOP,
    TURN_ENDS,
    UNSTOPPABLE,
    YOU,
    Who,
)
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
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import THAT_MUCH, CostOf, Count, PowerOf, Variety, half_up
from hpdeck.engine.wizards.vocabulary.choosing import Choose, ChooseNumber, Fix, NameCard, NameType, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import All, Exists, Not
from hpdeck.engine.wizards.vocabulary.contests import Advance, Adventure, Goal, Match, WinMatch
from hpdeck.engine.wizards.vocabulary.deciding import EachPlayer, May, OneOf, Opponent, Unless
from hpdeck.engine.wizards.vocabulary.deeds import WIN_GAME, GainActions, UseAgain
from hpdeck.engine.wizards.vocabulary.durations import REST_OF_GAME, THEIR_NEXT_TURN, THIS_TURN, YOUR_NEXT_TURN, During
from hpdeck.engine.wizards.vocabulary.events import (
    SEARCHES,
    THEY_PROGRESS,
    WINS_MATCH,
    Deals,
    Discarded,
    Draws,
    EntersDeck,
    Leaves,
    Moment,
    Plays,
    Prevents,
    Takes,
)
from hpdeck.engine.wizards.vocabulary.filters import (
    ADVENTURE,
    BASIC_LESSON,
    CARE_LESSON,
    CHARACTER,
    CHARMS_LESSON,
    CREATURE,
    DARK,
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
    PERSON,
    POTIONS_LESSON,
    QUIDDITCH_LESSON,
    SPELL,
    STARTER,
    TEAM_PLAYER,
    TRANSFIGURATION_LESSON,
    TYPE,
    UNIQUE,
    WITCH_OR_WIZARD,
    Among,
    Called,
    Cost,
    Filter,
    Keyword,
    Like,
)
from hpdeck.engine.wizards.vocabulary.flow import Given, If, IfDone, Steps
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
    REST,
    THAT,
    THEM,
    THIS,
    Group,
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
)
from hpdeck.engine.wizards.vocabulary.harm import Attack, Damage, DiscardUntil, Divide, Scar, Wound
from hpdeck.engine.wizards.vocabulary.history import LAST_TURN, THIS_OR_LAST_TURN, Happened, Involved, Total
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
from hpdeck.engine.wizards.vocabulary.own_rules import Discount, FreeIf, OnlyIf, ToPlay
from hpdeck.engine.wizards.vocabulary.patterns import Together
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, AsMany, One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Instead, More, Prevent, Redirect
from hpdeck.engine.wizards.vocabulary.shorthands import (
    COMES_BACK,
    NO_ACTIONS,
    ONE_A_TURN,
    REVELATION,
    advanced_lesson,
    bar_next_turn,
    drop,
    fetch,
    heal,
    heal_to_bottom,
    lessons,
    next_turn_they,
    once_per_game,
    pay,
    search,
    use_up,
)
from hpdeck.engine.wizards.vocabulary.statics import ActionCost, Controls, ExtraActions, ExtraCost, PowerCost, Rule
from hpdeck.engine.wizards.voice import Voice

_BEATER, _CHASER, _KEEPER, _SEEKER = (mine(Keyword(place)) for place in ("Beater", "Chaser", "Keeper", "Seeker"))
_SUMMON = PutInPlay(One(hand(CREATURE)))
_REDRAW = Steps(ShuffleIn(hand()), Draw(4))


class LessForPower(Pick):
    """`most` cards, or up to 1 fewer for each Power that the player has above `threshold`."""

    def __init__(self, most: int, group: Group, threshold: int) -> None:
        super().__init__(most - (PowerOf() - threshold), group)
        self.most, self.threshold = most, threshold

    def bounds(self, context: Context) -> tuple[int, int]:
        return self.count.value(context), self.most

    def text(self, voice: Voice) -> str:
        return f"{Pick(self.most, self.group).text(voice)}, or up to 1 fewer for each Power above {self.threshold}"


class Restacked(EntersDeck):
    """Cards that one effect sorts onto both ends of the deck are put there once."""

    def __init__(self, owner: Who) -> None:
        super().__init__(owner, from_anywhere=True)

    def _fits(self, context: Context, event: Event) -> Sequence[Piece] | None:
        waiting = (queued.event for hook, queued in context.game.pending if hook.context is context)
        if event.to == TOP and any(other and (other.source, other.to) == (event.source, BOTTOM) for other in waiting):
            return None
        return super()._fits(context, event)


class Undecided(Condition):
    """A Match stays in play while its prize is paid, but has no other effect by then."""

    def holds(self, context: Context) -> bool:
        return not context.source.finished

    def chance(self, ledger: Ledger) -> float:
        return 1

    def text(self, voice: Voice) -> str:
        return "nobody has won this Match"


def _studied(lesson: Filter) -> Condition:
    return Count(discards(lesson)) >= 3


CARDS: dict[str, Definition] = {
    "Buckbeak's Execution": (
        pay(2, POTIONS_LESSON),
        BeforeTurn(Discard(One(in_play(CREATURE))), If(Not(Exists(in_play(CREATURE))), Discard(THIS))),
    ),
    "Cedric Diggory": once_per_game(Discard(hand()), Draw(6)),
    "Cho Chang": EndOfTurn(
        If(
            Count(theirs(LESSON)) > Count(mine(LESSON)),
            May(Reveal(UpTo(2, deck(QUIDDITCH_LESSON))), PutInPlay(One(IT)), ToHand(REST)),
        )
    ),
    "Confronting Black": BeforeTurn(Damage(Count(mine(MARAUDER) + discards(MARAUDER)))),
    "Confusing Concoction": (
        pay(1, POTIONS_LESSON),
        During(
            THEIR_NEXT_TURN,
            Would(Takes(), Instead(Damage(THAT_MUCH))),
            Would(Draws(OPPONENT, extra=True), Instead(Draw(THAT_MUCH))),
        ),
    ),
    "Crookshanks": May(OneOf(_REDRAW, Opponent(_REDRAW))),
    "Dementor's Kiss": (
        PutUnder(One(in_play(CHARACTER))),
        ForEachPlayer(Rule(CANT_PLAY, Like(Under(), PERSON))),
        Would(Leaves(mine(ITSELF)), May(Instead(drop(3)))),
    ),
    "Derrick and Bole": Activated(drop(1, LESSON), next_turn_they(ExtraActions(-1))),
    "Dreaming of the Cup": While(
        All(Exists(_BEATER), Exists(_KEEPER), Exists(_CHASER), Exists(_SEEKER)),
        When(Plays(MATCH, action=True), WinMatch(IT)),
    ),
    "Hermione, Overworked Student": Activated(
        Given(Count(discards(LESSON)) >= 5, PutInPlay(UpTo(2, discards(BASIC_LESSON)), action=True)),
        limit=ONCE_PER_TURN,
    ),
    "Hermione's Time Turner": (
        BeforeTurn(PutInPlay(UpTo(1, hand(LESSON)))),
        EndOfTurn(May(Discard(One(mine(LESSON))), May(search(1, UNIQUE)))),
    ),
    "Moony": (OnlyIf(lessons(5)), once_per_game(ToBottom(UpTo(5, their_discards())), Damage(Count(IT)))),
    "Oliver's Last Play": (Discount(Count(mine(TEAM_PLAYER)) * 2), Damage(8), Opponent(Discard(Pick(2, mine())))),
    "Oliver the Captain": BeforeTurn(
        If(All(Exists(_BEATER), Count(_CHASER) >= 3, Exists(_KEEPER), Exists(_SEEKER)), WIN_GAME)
    ),
    "Padfoot": (
        OnlyIf(lessons(5)),
        once_per_game(Reveal(hand()), If(Variety(TYPE, hand()) >= 5, PutInPlay(UpTo(1, hand(EVENT))))),
    ),
    "Patronus": ForEachPlayer(Rule(CANT_PLAY, DARK)),
    "Pettigrew's Treachery": (
        pay(1, POTIONS_LESSON),
        Choose(One(theirs(CHARACTER & ~STARTER & Among(Involved(Plays(who=OPPONENT), LAST_TURN))))),
        During(REST_OF_GAME, Controls()),
        UseAgain(CHOSEN, per_game=True),
    ),
    "Pigwidgeon": (pay(1, CARE_LESSON), BeforeTurn(Draw(2), drop(1))),
    "Professor Flitwick, Charms Master": BeforeTurn(May(drop(1), During(THIS_TURN, Rule(UNSTOPPABLE, SPELL)))),
    "Roger Davies": once_per_game(ToHand(UpTo(2, deck(NON_HEALING & MATCH) + discards(NON_HEALING & MATCH)))),
    "SMACK!": (Opponent(Discard(AnyNumber(mine() + hand()))), Damage(Count(their_hand() + theirs()) * 2)),
    "Three Turns": Play(One(discards(NON_HEALING & ~Called("Three Turns"))), free=True),
    "Walden MacNair": Would(Takes(CREATURE), May(Prevent(THAT_MUCH - 1))),
    "Watching the Map": (
        OnlyIf(lessons(5)),
        ForOpponent(*NO_ACTIONS),
        Adventure(
            Goal(1, Moment(TURN_ENDS)), Opponent(Discard(hand()), During(YOUR_NEXT_TURN, Rule(CANT_PLAY, ADVENTURE)))
        ),
    ),
    "Wormtail": (OnlyIf(lessons(5)), once_per_game(Choose(One(in_play(EVENT))), Discard(IT), Damage(CostOf(CHOSEN)))),
    "Animagus": pay(1, LESSON),
    "Astronomy Homework": (REVELATION, Discard(One(theirs(Cost("<=", 3))))),
    "Battered Old Suitcase": (
        When(
            Together(Discarded(hand(), by=YOU)),
            If(Count(Under()) < 3, PutUnder(One(discards(Among(IT))), face_down=True)),
        ),
        use_up(ToHand(Under()), actions=0),
    ),
    "Beater's Retribution": If(Count(deck()) <= 10, Damage(15), Discard(hand()), otherwise=Damage(7)),
    "Centaur": REVELATION,
    "Cheering Charm": ToHand(One(discards(NON_HEALING & SPELL))),
    "Confiscated Map": (
        ToPlay(Discard(LessForPower(4, hand(), threshold=3))),
        ForOpponent(Rule(CANT_PLAY, ADVENTURE | EVENT)),
    ),
    "Deadly Prank": (
        OnlyIf(lessons(4)),
        BeforeTurn(Damage(3)),
        Adventure(Discard(Pick(3, mine())), May(fetch(1, LESSON))),
    ),
    "Death Warrant": (NameCard(~LESSON), When(Plays(Like(CHOSEN, NAME), OPPONENT, action=True), Damage(10))),
    "Dementor Swarm": (
        pay(1, CARE_LESSON),
        When(Plays(CHARACTER, OPPONENT), During(THIS_TURN, ForOpponent(*NO_ACTIONS, Rule(CANT_ACTIVATE)))),
    ),
    "Dementors on the Lake": (
        If(lessons(4), GainActions(1)),
        ForOpponent(ExtraCost(CHARACTER, drop(3))),
        Adventure(Opponent(ToHand(Pick(3, theirs()))), May(Draw())),
    ),
    "Empty Classroom": ForEachPlayer(PowerCost(3, LOCATION)),
    "Exploding Charm": Damage(PowerOf(lesson="Charms")),
    "Fire Omens": (REVELATION, Damage(3), Draw()),
    "Flitwick's Inspection": (Choose(One(in_play(ITEM))), EachPlayer(Draw(CostOf(CHOSEN)))),
    "Full Moon": While(lessons(5), Would(Deals(CREATURE), More(1))),
    "Hermione's Secret": (Reveal(AnyNumber(hand())), Damage(Variety(TYPE, IT) * 2)),
    "Immaculate Concoction": (REVELATION, heal_to_bottom(6)),
    "Imminent Collision": Opponent(
        Discard(Pick(3, hand() + mine())), May(drop(1, LESSON), Opponent(Discard(AsMany(3, hand() + mine()))))
    ),
    "Incorrect Interpretations": When(Restacked(OPPONENT), Damage(2)),
    "Marauder Shenanigans": (
        BeforeTurn(If(Exists(in_play(EVENT)), Damage(5))),
        Adventure(Opponent(search(2, EVENT)), ToHand(UpTo(2, discards(LESSON)))),
    ),
    "Moonlit Transformation": IfDone(MakeWay(One(mine(WITCH_OR_WIZARD)), _SUMMON), _SUMMON, Attack(IT)),
    "Pumpkin Patch": ForEachPlayer(Would(Takes(), Redirect(UpTo(1, mine(CREATURE))))),
    "Star Charts": (REVELATION, Damage(2), Opponent(ToHand(AsMany(1, mine())))),
    "The Marauder's Legacy": (PowerCost(-3, MARAUDER), ActionCost(-1, MARAUDER)),
    "Time Travel Hijinks": (
        OnlyIf(lessons(4)),
        ForOpponent(BeforeTurn(PutUnder(One(mine(Cost(">=", CostOf(mine(), highest=True))))))),
        When(Leaves(mine(ITSELF)), ToHand(Under())),
        Adventure(drop(3, Like(Under(), LESSON_TYPE)), May(OneOf(Draw(3), Damage(3)))),
    ),
    "Trelawney's Prediction": (NameType(among=theirs()), EachPlayer(DiscardUntil(NAMED_TYPE))),
    "Victory Party": (FreeIf(Happened(WINS_MATCH)), ONE_A_TURN, GainActions(2)),
    "Biased Referee": When(THEY_PROGRESS, Advance(half_up(THAT_MUCH), in_play(MATCH))),
    "Blood Pops": (Discard(Top()), Discard(UpTo(1, theirs(Like(IT, TYPE)))), Draw()),
    "Cancelled Match": ToHand(UpTo(2, in_play(TEAM_PLAYER))),
    "Caught by Dementors": (NameType(lessons=False), next_turn_they(Rule(CANT_PLAY, NAMED_TYPE))),
    "Chilling Fog": Wound(1, in_play(CREATURE)),
    "Cho's Comet": COMES_BACK,
    "Crookshanks' Aid": (
        ToHand(UpTo(1, discards(NON_HEALING & MARAUDER))),
        During(THIS_TURN, Rule(ANY_POWER, MARAUDER)),
    ),
    "Crystal Ball": Activated(Draw(3), ToTop(Pick(2, hand()))),
    "Determined Training": (Discard(AnyNumber(hand())), Draw(Count(IT) + 1)),
    "Disarming Snape": OneOf(Damage(6), Discard(One(in_play(CHARACTER)))),
    "Dizzying Workload": (Fix(Count(discards(LESSON))), During(THIS_TURN, PowerCost(THAT_MUCH, less=True))),
    "Double-Ended Newt": When(Deals(ITSELF, OPPONENT), Wound(1, UpTo(1, in_play(CREATURE)))),
    "Dropping Divination": (
        Choose(One(theirs(~STARTER))),
        If(_studied(TRANSFIGURATION_LESSON), ShuffleIn(IT), otherwise=ToHand(IT)),
    ),
    "Empty Frame": (
        NameCard(CHARACTER, own=True),
        ForEachPlayer(Rule(CANT_PLAY, Like(CHOSEN, PERSON))),
        use_up(fetch(1, Like(CHOSEN, NAME)), actions=2),
    ),
    "Executioner's Axe": When(Discarded(in_play(CREATURE)), May(OneOf(Damage(2), Draw()))),
    "Ferula": If(_studied(POTIONS_LESSON), heal(8), otherwise=heal(3)),
    "Glacius": If(_studied(CHARMS_LESSON), Damage(6), Draw(), otherwise=Damage(4)),
    "Hinkypunk": (pay(1, CARE_LESSON), When(Plays(LESSON, OPPONENT, action=True), Damage(2))),
    "Hippogriff": (ChooseNumber(0, 3), Scar(THAT_MUCH, THIS), Divide(THAT_MUCH)),
    "Hurling Hex": (Damage(4), Wound(4, UpTo(1, in_play(CREATURE)))),
    "Inter-House Final": (
        While(Undecided(), ForEachPlayer(Would(Takes(), Discard(AnyNumber(hand())), Prevent(Count(IT))))),
        Match(Goal(8, Prevents(), total=True), May(Draw(2)), Damage(8)),
    ),
    "Lupin's Resignation": If(Happened(Deals(CREATURE, OPPONENT)), ShuffleIn(One(in_play(NON_HEALING & CHARACTER)))),
    "Marking the Seeker": (Arrange(Top(4), bottom=True), If(_studied(QUIDDITCH_LESSON), Draw(2))),
    "Nox": (
        OneOf(
            Arrange(Top(2, OPPONENT)),
            During(THEIR_NEXT_TURN, Would(Takes(), Prevent(1)), once=True),
            Opponent(drop(1)),
            picks=2,
        ),
        ShuffleIn(THIS),
    ),
    "Patronus Practice": (Choose(One(theirs(~STARTER))), Unless(Discard(in_play(THAT)), Draw(2), GainActions(1))),
    "Pocket Sneakoscope": ForOpponent(When(Draws(how=BY_DRAW_STEP), Reveal(THEM))),
    "Pressing the Knot": (Damage(4), bar_next_turn(CREATURE)),
    "Red Sparks": (Wound(3, One(theirs(CREATURE))), Discard(AsMany(1, hand()))),
    # The newest source gives this card the text of another; this follows the one before.
    "Scabbers' Disappearance": When(
        Deals(CREATURE, OPPONENT), May(Discard(in_play(THAT)), Damage(4)), limit=ONCE_ON_YOUR_TURN
    ),
    "Scabbers' Return": (ToHand(UpTo(1, discards(CREATURE))), If(_studied(CARE_LESSON), May(Play(IT, free=True)))),
    "Sirius's Letter": When(SEARCHES, May(Draw())),
    "Wizard's Desk": use_up(Draw(Total(Discarded(hand(), by=YOU), THIS_OR_LAST_TURN)), actions=0),
    "Ancient Runes, Third Year": advanced_lesson(CARE_LESSON, TRANSFIGURATION_LESSON),
    "Arithmancy, Third Year": advanced_lesson(CHARMS_LESSON, QUIDDITCH_LESSON),
    "Herbology, Third Year": advanced_lesson(CARE_LESSON, POTIONS_LESSON),
    "History of Magic, Third Year": advanced_lesson(CHARMS_LESSON, TRANSFIGURATION_LESSON),
    "Muggle Studies, Third Year": advanced_lesson(POTIONS_LESSON, QUIDDITCH_LESSON),
}
