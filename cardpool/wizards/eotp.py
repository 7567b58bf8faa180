"""Echoes of the Past."""

from collections.abc import Sequence

from hpdeck.engine.wizards.nodes import Condition
from hpdeck.engine.wizards.profile import Ledger
from hpdeck.engine.wizards.state import Context, Event, Piece
from hpdeck.engine.wizards.vocabulary import (
    ADVENTURE,
    ANY_POWER,
    BASIC_LESSON,
    BOTTOM,
    BY_DRAW_STEP,
    CANT_ACTIVATE,
    CANT_PLAY,
    CARE_LESSON,
    CHARACTER,
    CHARMS_LESSON,
    CHOSEN,
    COMES_BACK,
    CREATURE,
    DARK,
    EVENT,
    IT,
    ITEM,
    ITSELF,
    LAST_TURN,
    LESSON,
    LESSON_TYPE,
    LOCATION,
    MARAUDER,
    MATCH,
    NAME,
    NAMED_TYPE,
    NO_ACTIONS,
    NON_HEALING,
    ONCE_ON_YOUR_TURN,
    ONCE_PER_TURN,
    ONE_A_TURN,
    OPPONENT,
    PERSON,
    POTIONS_LESSON,
    QUIDDITCH_LESSON,
    REST,
    REST_OF_GAME,
    REVELATION,
    SEARCHES,
    SPELL,
    STARTER,
    TEAM_PLAYER,
    THAT,
    THAT_MUCH,
    THEIR_NEXT_TURN,
    THEM,
    THEY_PROGRESS,
    THIS,
    THIS_OR_LAST_TURN,
    THIS_TURN,
    TOP,
    TRANSFIGURATION_LESSON,
    TURN_ENDS,
    TYPE,
    UNIQUE,
    UNSTOPPABLE,
    WIN_GAME,
    WINS_MATCH,
    WITCH_OR_WIZARD,
    YOU,
    YOUR_NEXT_TURN,
    ActionCost,
    Activated,
    Advance,
    Adventure,
    All,
    Among,
    AnyNumber,
    Arrange,
    AsMany,
    Attack,
    BeforeTurn,
    Called,
    Choose,
    ChooseNumber,
    Controls,
    Cost,
    CostOf,
    Count,
    Damage,
    Deals,
    Definition,
    Discard,
    Discarded,
    DiscardUntil,
    Discount,
    Divide,
    Draw,
    Draws,
    During,
    EachPlayer,
    EndOfTurn,
    EntersDeck,
    Exists,
    ExtraActions,
    ExtraCost,
    Filter,
    Fix,
    ForEachPlayer,
    ForOpponent,
    FreeIf,
    GainActions,
    Given,
    Goal,
    Group,
    Happened,
    If,
    IfDone,
    Instead,
    Involved,
    Keyword,
    Leaves,
    Like,
    MakeWay,
    Match,
    May,
    Moment,
    More,
    NameCard,
    NameType,
    Not,
    One,
    OneOf,
    OnlyIf,
    Opponent,
    Pick,
    Play,
    Plays,
    PowerCost,
    PowerOf,
    Prevent,
    Prevents,
    PutInPlay,
    PutUnder,
    Redirect,
    Reveal,
    Rule,
    Scar,
    ShuffleIn,
    Steps,
    Takes,
    ToBottom,
    Together,
    ToHand,
    Top,
    ToPlay,
    Total,
    ToTop,
    Under,
    Unless,
    UpTo,
    UseAgain,
    Variety,
    When,
    While,
    Who,
    WinMatch,
    Would,
    Wound,
    advanced_lesson,
    bar_next_turn,
    deck,
    discards,
    drop,
    fetch,
    half_up,
    hand,
    heal,
    heal_to_bottom,
    in_play,
    lessons,
    mine,
    next_turn_they,
    once_per_game,
    pay,
    search,
    their_discards,
    their_hand,
    theirs,
    use_up,
)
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
