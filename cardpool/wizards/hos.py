"""Heir of Slytherin."""

from collections.abc import Sequence

from hpdeck.engine.wizards.judge import Judge
from hpdeck.engine.wizards.nodes import Ability, Definition
from hpdeck.engine.wizards.state import Context, Piece
from hpdeck.engine.wizards.terms import (
    ANYONE,
    CANT_ACTIVATE_BY_ACTION,
    CANT_DAMAGE,
    CANT_LEAVE_DISCARD,
    CANT_PLAY,
    CANT_PLAY_BY_ACTION,
    CANT_PROGRESS,
    DAMAGE_FROM_BOTTOM,
    DISCARD,
    MUST_PLAY_FIRST,
    OPPONENT,
    YOU,
)
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    ONCE_PER_TURN,
    Activated,
    Anywhere,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    When,
    While,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import Count
from hpdeck.engine.wizards.vocabulary.choosing import Choose, NameLesson, NameType, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import THEIR_TURN, Exists, ItIs
from hpdeck.engine.wizards.vocabulary.contests import Advance, Adventure, Goal, Match, Skip, WinMatch
from hpdeck.engine.wizards.vocabulary.deciding import EachPlayer, May, OneOf, Opponent
from hpdeck.engine.wizards.vocabulary.deeds import TurnInto, UseAgain
from hpdeck.engine.wizards.vocabulary.durations import (
    REST_OF_GAME,
    THIS_TURN,
    UNTIL_YOUR_NEXT_TURN,
    WHILE_IN_PLAY,
    YOUR_NEXT_TURN,
    During,
)
from hpdeck.engine.wizards.vocabulary.events import (
    Deals,
    Discarded,
    Draws,
    Hurt,
    Leaves,
    Plays,
    Prevents,
    Takes,
    uses_actions,
)
from hpdeck.engine.wizards.vocabulary.filters import (
    BROOM,
    CARE_LESSON,
    CHARACTER,
    COSTED,
    CREATURE,
    ITEM,
    ITSELF,
    LESSON,
    LESSON_TYPE,
    LOCATION,
    MATCH,
    NAME,
    NAMED_TYPE,
    NON_HEALING,
    OTHER,
    PLANT,
    POTIONS,
    POTIONS_LESSON,
    QUIDDITCH,
    QUIDDITCH_LESSON,
    SPELL,
    SPIDER,
    STARTER,
    TEAM_PLAYER,
    TYPE,
    WAND,
    WITCH_OR_WIZARD,
    Called,
    Cost,
    Filter,
    Keyword,
    Test,
)
from hpdeck.engine.wizards.vocabulary.flow import If, IfDone
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
    REST,
    THAT,
    THIS,
    Selector,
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
from hpdeck.engine.wizards.vocabulary.harm import Damage, Divide, Fight, Hit, Take, Wound
from hpdeck.engine.wizards.vocabulary.history import Happened, Total
from hpdeck.engine.wizards.vocabulary.moving import (
    Discard,
    Draw,
    Play,
    PutInPlay,
    PutUnder,
    ShuffleIn,
    ToBottom,
    ToHand,
)
from hpdeck.engine.wizards.vocabulary.own_rules import Discount, OnlyIf, ToPlay, Unmodelled
from hpdeck.engine.wizards.vocabulary.patterns import Together
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, CardEffect, One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Instead, Less, More, PreventUpTo
from hpdeck.engine.wizards.vocabulary.shorthands import (
    MATCH_IN_PLAY,
    NO_ACTION_USED,
    Duel,
    bar_next_turn,
    drop,
    fetch,
    lessons,
    next_turn_they,
    once_per_game,
    pay,
    replaces_old,
    search,
    shield,
    use_up,
)
from hpdeck.engine.wizards.vocabulary.statics import (
    NAMED_LESSON,
    STARTER_BORROWS,
    ActionCost,
    ExtraActions,
    Health,
    PowerCost,
    Provides,
    Rule,
    Silence,
)
from hpdeck.engine.wizards.voice import Voice

_HOUSE = Keyword("Gryffindor") | Keyword("Hufflepuff") | Keyword("Ravenclaw") | Keyword("Slytherin")
_THEY_DISCARD_NAMED_TYPE = Opponent(Reveal(hand()), Discard(hand(NAMED_TYPE)))


class Petrified(Test):
    wording = "with a petrification counter"

    def passes(self, context: Context, piece: Piece) -> bool:
        return piece.marked


class Petrify(CardEffect):
    def __init__(self, cards: Selector, *, undo: bool = False) -> None:
        super().__init__(cards)
        self.undo = undo

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        for piece in pieces:
            piece.marked = not self.undo
        return pieces

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        return 0 if piece.marked else -judge.presence(piece)

    def text(self, voice: Voice) -> str:
        change = "remove the petrification counters from" if self.undo else "put a petrification counter on"
        return f"{change} {self.cards.text(voice)}"


class SwapProgress(CardEffect):
    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return [] if any(context.game.ruled(CANT_PROGRESS, side) for side in context.game.sides) else pieces

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        pieces[0].progress = pieces[0].progress[::-1]
        return pieces

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        seat, contest = context.you.seat, piece.face.contest
        lead = piece.progress[1 - seat] - piece.progress[seat]
        return judge.reward(piece, context.you) * lead / contest.goal if contest else 0

    def text(self, voice: Voice) -> str:
        return f"swap both players' progress in {self.cards.text(voice)}"


def _lockhart_book(only: Filter, cost: int) -> Ability:
    return use_up(Play(One(discards(NON_HEALING & only & Cost("<=", cost)))), actions=0)


CARDS: dict[str, Definition] = {
    "Alicia Spinnet": While(MATCH_IN_PLAY, Would(Deals(QUIDDITCH), More(1))),
    "Aragog": (pay(1, CARE_LESSON), Would(Deals(SPIDER & OTHER), More(2))),
    "Armando Dippet": When(Plays(_HOUSE, action=True), May(OneOf(Draw(), Damage(2)))),
    "Cancelled Exams": (next_turn_they(ExtraActions(1)), During(YOUR_NEXT_TURN, ExtraActions(2))),
    "Chamber of Secrets": ForEachPlayer(Rule(CANT_LEAVE_DISCARD)),
    "Dobby": (
        While(THEIR_TURN, Would(Takes(), May(PreventUpTo(4)))),
        EndOfTurn(
            If(Happened(Prevents(ITSELF)), Opponent(ToHand(UpTo(1, in_play(NON_HEALING & OTHER))))), who=OPPONENT
        ),
    ),
    "Dobby is Free!": (
        ForOpponent(Rule(CANT_ACTIVATE_BY_ACTION)),
        Adventure(
            Goal(4, Together(Plays(action=True))),
            IfDone(Choose(UpTo(1, theirs(CHARACTER))), During(THIS_TURN, STARTER_BORROWS)),
        ),
    ),
    "Drawing the Sword": (OnlyIf(Exists(mine(Keyword("Gryffindor") & WITCH_OR_WIZARD))), Divide(6)),
    "Dueling Club": ForEachPlayer(EndOfTurn(If(Happened(Plays(SPELL, action=True)), Draw()))),
    "Dumbledore's Suspension": (
        OnlyIf(lessons(4)),
        Silence(theirs(STARTER)),
        Adventure(Skip(3), During(REST_OF_GAME, PowerCost(-2, SPELL), until=Plays(SPELL))),
    ),
    "Immobulus": (
        shield(CREATURE, OPPONENT),
        During(UNTIL_YOUR_NEXT_TURN, When(Hurt(theirs(CREATURE)), Discard(in_play(THAT)))),
    ),
    "Katie Bell": While(MATCH_IN_PLAY, Would(Takes(), Less(1))),
    "Loyalty's Reward": (
        Choose(Pick(5, discards(NON_HEALING), differing=TYPE)),
        Opponent(ToBottom(One(IT))),
        ToHand(REST),
    ),
    "Lucius' Cane": (replaces_old("Wand"), EndOfTurn(Damage((Total(uses_actions()) - 2) * 2))),
    "Lucius Malfoy": EndOfTurn(If(Total(uses_actions()) >= 5, May(ToHand(One(deck()))))),
    "Millicent Bulstrode": Activated(Wound(1, One(theirs(CREATURE))), limit=ONCE_PER_TURN),
    "Moaning Myrtle": once_per_game(
        Choose(One(theirs())),
        During(WHILE_IN_PLAY, When(Discarded(in_play(THAT)), Damage(8)), until=Leaves(in_play(THAT))),
    ),
    "Muddled Memories": IfDone(Choose(UpTo(1, their_hand())), next_turn_they(Rule(MUST_PLAY_FIRST, THAT))),
    "Polyjuice Potion": (
        pay(1, POTIONS_LESSON),
        Choose(One(theirs(WITCH_OR_WIZARD))),
        During(THIS_TURN, STARTER_BORROWS),
    ),
    "Prof. Gilderoy Lockhart": EndOfTurn(If(Happened(Discarded(hand(), by=YOU)), Opponent(drop(1))), who=ANYONE),
    "Slytherin's Basilisk": (
        pay(2, CARE_LESSON),
        EndOfTurn(Petrify(UpTo(1, theirs(CHARACTER | CREATURE)))),
        Silence(in_play(Petrified())),
        ForOpponent(Rule(CANT_DAMAGE, Petrified())),
        When(Leaves(mine(ITSELF)), Petrify(in_play(), undo=True)),
    ),
    "Swallowed Snitch": While(Count(hand()) >= 4, use_up(Discard(hand()), WinMatch(), actions=0)),
    "Tom Marvolo Riddle": When(
        Plays(LESSON), May(NameLesson(), During(THIS_TURN, Provides(1, NAMED_LESSON))), limit=ONCE_ON_YOUR_TURN
    ),
    "Wandering Knockturn": (
        OnlyIf(lessons(5)),
        ForOpponent(When(Plays(CREATURE | ITEM, action=True), IfDone(Discard(in_play(THAT)), Advance()))),
        Adventure(Goal(2), PutInPlay(UpTo(2, discards(LESSON)))),
    ),
    "Aragog's Lair": ForEachPlayer(Health(2, SPIDER)),
    "Arania Exumai": (Wound(2, One(in_play(CREATURE))), Wound(3, in_play(SPIDER & CREATURE))),
    "Basilisk Fang": (Hit(2), use_up(Discard(One(theirs(ITEM))))),
    "Bowtruckle": When(Hurt(mine(PLANT & CREATURE & OTHER)), Damage(1)),
    "Break with a Banshee": _lockhart_book(MATCH, 1),
    "Circling the Goal Posts": (
        Damage(3),
        Draw(),
        Anywhere(
            EndOfTurn(If(Happened(Deals(SPELL, OPPONENT, ANYONE, at_least=5)), May(drop(1), ToHand(THIS)))),
            zone=DISCARD,
        ),
    ),
    "Cornish Pixie": (PutUnder(UpTo(1, their_hand())), When(Leaves(mine(ITSELF)), ToHand(Under()))),
    "Deathday Party": (
        Unmodelled("its 3 damage depends on the opponent forgetting to speak at the table"),
        Adventure(drop(3, LESSON), Discard(UpTo(1, their_hand()))),
    ),
    "Draco's Superiority": (search(1, BROOM), If(ItIs(Cost(">=", 5)), Damage(5))),
    "Essential Knowledge Test": Would(Draws(extra=True), May(Instead())),
    "Gadding with Ghouls": _lockhart_book(ITEM, 2),
    "Hogwarts Pipes": ForEachPlayer(Rule(DAMAGE_FROM_BOTTOM)),
    "Holidays with Hags": While(
        Exists(discards(LESSON)), use_up(PutInPlay(UpTo(2, discards(LESSON), alike=LESSON_TYPE)))
    ),
    "Kheshakhassa": (pay(1, POTIONS_LESSON), fetch(1, POTIONS & LOCATION & Cost("<=", 5))),
    "Lockhart's Office": ForEachPlayer(Activated(Discard(AnyNumber(hand())), actions=0, limit=ONCE_PER_TURN)),
    "Magical Me": _lockhart_book(SPELL, 2),
    "Mandrake Draught": UseAgain(One(mine(CHARACTER)), per_turn=True),
    "Quidditch Plaque": ActionCost(-1, TEAM_PLAYER),
    "Skurge": (Choose(Pick(2, mine(NON_HEALING & ~STARTER), differing=TYPE)), Discard(One(IT)), ToHand(REST)),
    "Spellotape": Would(Discarded(mine(ITEM & OTHER), because=OPPONENT), Instead(Discard(THIS))),
    "Vera Verto": TurnInto(One(in_play(CREATURE)), "Item"),
    "Voyages with Vampires": _lockhart_book(CREATURE, 2),
    "Whispers from the Pipes": (
        ForOpponent(BeforeTurn(Reveal(Top()), Opponent(May(Take(1), ToBottom(IT))))),
        Adventure(ToBottom(hand()), NameType(), _THEY_DISCARD_NAMED_TYPE),
    ),
    "Winter Match": Match(Goal(7, Draws()), ToHand(UpTo(1, discards()))),
    "Baby Acromantula": search(1, Called("Baby Acromantula")),
    "Cauldron Calamity": (ToPlay(Discard(AnyNumber(mine(POTIONS_LESSON)))), Divide(Count(IT), each=2, opponent=True)),
    "Colin's Camera": BeforeTurn(EachPlayer(Draw())),
    "Dodging the Bludger": (Damage(2), Draw(), PutInPlay(UpTo(1, hand(QUIDDITCH_LESSON)))),
    "Dueling Practice": (Damage(1), During(THIS_TURN, EndOfTurn(Draw(2)))),
    "Eat Slugs": (Take(2), Draw()),
    "Enemies of the Heir, Beware": (NameType(), _THEY_DISCARD_NAMED_TYPE, Damage(Count(IT))),
    "Expelliarmus": (Discard(One(theirs(ITEM))), If(ItIs(WAND), bar_next_turn(SPELL))),
    "Forest Spider": Discount(Count(mine(SPIDER))),
    "Mimblewimble": (Damage(4), next_turn_they(While(NO_ACTION_USED, Rule(CANT_PLAY_BY_ACTION, SPELL)))),
    "Mis-Brewed Polyjuice": (
        Damage(Count(theirs(CHARACTER) + their_discards(CHARACTER))),
        Choose(One(theirs(CHARACTER))),
        During(UNTIL_YOUR_NEXT_TURN, Silence(CHOSEN)),
    ),
    "Mortal Enemies": (Choose(One(mine(CREATURE))), Fight(CHOSEN, One(theirs(CREATURE)))),
    "New Slytherin Seeker": (Damage(5), If(MATCH_IN_PLAY, May(Opponent(Discard(One(mine(CREATURE))))))),
    "Old Sock": Draw(),
    "Parseltongue": (
        Choose(One(theirs(CREATURE))),
        If(Exists(mine(Keyword("Snake"))), Discard(IT), otherwise=ToHand(IT)),
    ),
    "Peskipiksi Pesternomi": Discard(in_play(WAND)),
    "Petrifying Stare": ShuffleIn(One(theirs(CHARACTER | CREATURE & ~Keyword("Rooster")))),
    "Pre-Match Handshake": (EachPlayer(search(1, LESSON)), PutInPlay(UpTo(1, hand(QUIDDITCH_LESSON)))),
    "Quaffle": search(1, MATCH),
    "Quidditch Confidence": (SwapProgress(One(in_play(MATCH))), Damage(4)),
    "Rooster": ForEachPlayer(Rule(CANT_PLAY, Called("Slytherin's Basilisk"))),
    "Sink Passageway": ToHand(One(discards(NON_HEALING & LOCATION))),
    "Skele-Gro": (
        pay(1, POTIONS_LESSON),
        Choose(Pick(3, discards(NON_HEALING), differing=NAME)),
        Opponent(ToHand(One(IT))),
        ToBottom(REST),
    ),
    "Slower Brooms": (replaces_old("Broom"), ForEachPlayer(PowerCost(1, COSTED))),
    "Substitute Cat": search(1, (ITEM | CREATURE) & Cost("<=", Count(mine(LESSON)))),
    "Swish and Flick": PutInPlay(One(discards(LESSON))),
    "Wizard Duel": Duel(8),
}
