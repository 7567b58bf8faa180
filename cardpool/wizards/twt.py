"""Triwizard Tournament."""

from collections.abc import Sequence

from hpdeck.engine.wizards.judge import Judge
from hpdeck.engine.wizards.nodes import READS_IT, Definition, Effect
from hpdeck.engine.wizards.profile import DECK_SIZE, HAND_SIZE, Ledger
from hpdeck.engine.wizards.state import Context, Piece
from hpdeck.engine.wizards.terms import CANT_PLAY, DISCARD, NO_EXTRA_COSTS, OPEN_HAND, OPPONENT, YOU
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_THEIR_TURN,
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
from hpdeck.engine.wizards.vocabulary.amounts import COUNTERS, THAT_MUCH, CostOf, Count, Variety
from hpdeck.engine.wizards.vocabulary.choosing import Choose, Fix, Look, NameType, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import YOUR_TURN, Exists, ItIs, Not
from hpdeck.engine.wizards.vocabulary.contests import Adventure, Goal, Match
from hpdeck.engine.wizards.vocabulary.deciding import EachPlayer, May, OneOf, Opponent, Unless
from hpdeck.engine.wizards.vocabulary.deeds import AddCounters, GainActions
from hpdeck.engine.wizards.vocabulary.durations import THEIR_NEXT_TURN, UNTIL_YOUR_NEXT_TURN, WHILE_IN_PLAY, During
from hpdeck.engine.wizards.vocabulary.events import Activates, Discarded, Draws, Plays, Takes
from hpdeck.engine.wizards.vocabulary.filters import (
    ADVENTURE,
    ANY_KEYWORD,
    BASIC_LESSON,
    CARE,
    CARE_LESSON,
    CHARACTER,
    CHARMS,
    COSTED,
    CREATURE,
    EVENT,
    ITEM,
    ITSELF,
    KEYWORD,
    LESSON,
    LESSON_TYPE,
    NAME,
    NAMED_TYPE,
    NON_HEALING,
    OTHER,
    POTIONS,
    PRINTED_COST,
    QUIDDITCH,
    SPELL,
    STARTER,
    TRANSFIGURATION,
    WITCH_OR_WIZARD,
    Among,
    Cost,
    Family,
    Keyword,
    Like,
    Test,
)
from hpdeck.engine.wizards.vocabulary.flow import Given, If, IfDone
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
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
    their_deck,
    their_discards,
    their_hand,
    theirs,
    those,
)
from hpdeck.engine.wizards.vocabulary.harm import Attack, Damage, DiscardUntil, Mend, Take, Wound
from hpdeck.engine.wizards.vocabulary.history import Involved, Total
from hpdeck.engine.wizards.vocabulary.moving import (
    Arrange,
    Discard,
    Draw,
    Play,
    PutInPlay,
    PutUnder,
    ShuffleIn,
    ToBottom,
    ToHand,
    ToTop,
)
from hpdeck.engine.wizards.vocabulary.own_rules import FreeIf, OnlyIf, Unmodelled
from hpdeck.engine.wizards.vocabulary.patterns import Together
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, AsMany, One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Instead, Prevent
from hpdeck.engine.wizards.vocabulary.shorthands import (
    Duel,
    drop,
    fetch,
    heal,
    lessons,
    next_cheaper,
    once_per_game,
    pay,
    search,
    take_back,
    they_drop,
    use_up,
    when_discarded,
)
from hpdeck.engine.wizards.vocabulary.statics import UNTYPED, Controls, OnlyPowers, Provides, Rule, Silence
from hpdeck.engine.wizards.voice import Voice

_DRAGON = Keyword("Dragon")
_KEYWORDS = Variety(ANY_KEYWORD, in_play())
_HANDS = hand() + their_hand()
_EARLIER_CAPTIVES = Under(~Among(CHOSEN))


class Hosting(Test):
    wording = "with a card under it"

    def passes(self, context: Context, piece: Piece) -> bool:
        return bool(piece.under)


class TakeTurns(OneOf):
    """The players choose by turns until every effect has been used, each for whoever chose it."""

    def possible(self, context: Context) -> bool:
        return True

    def run(self, context: Context) -> bool:
        taken: list[Effect] = []
        while effect := self.pick(context, taken):
            taken.append(effect)
            effect.run(context)
            context = context.flipped()
        return True

    def worth(self, context: Context, judge: Judge) -> float:
        best, second, *_ = sorted((effect.worth(context.copy(), judge) for effect in self.effects), reverse=True)
        return best - second / 2

    def text(self, voice: Voice) -> str:
        modes = " / ".join(f"[{effect.text(voice)}]" for effect in self.effects)
        return f"the players, you first, take turns to use 1 of these that is still unused: {modes}"


class Deny(ToBottom):
    """Picks cards that will go to the bottom of the deck, and leaves the moving for later."""

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        return pieces


class Draft(Effect):
    """The players share out the cards by turns: yours to your hand, the opponent's to the bottom of your deck."""

    reads = (READS_IT,)
    _keep, _deny, _bury = ToHand(One(IT)), Opponent(Deny(One(IT))), ToBottom(IT)

    def run(self, context: Context) -> bool:
        revealed = context.it or ()
        for turn in range(len(revealed)):
            (self._deny if turn % 2 else self._keep).run(context)
            context.it = context.rest
        context.it = [piece for piece in revealed if piece in context.you.deck]
        self._bury.run(context)
        return True

    def fold(self, ledger: Ledger) -> None:
        kept = (ledger.profile.last.size + 1) // 2
        ledger.add(HAND_SIZE, kept)
        ledger.add(DECK_SIZE, -kept)

    def text(self, voice: Voice) -> str:
        return "the players, you first, take turns to pick 1: yours go to your hand, theirs to the bottom of your deck"


def _task(*prizes: Effect) -> tuple[Effect, Effect]:
    return OneOf(*prizes), Opponent(May(Discard(One(mine(LESSON))), OneOf(*prizes)))


def _fourth_year(lesson: Keyword, *effects: Effect) -> Definition:
    return OnlyPowers(lesson), use_up(*effects)


CARDS: dict[str, Definition] = {
    "Cedric, Hogwarts Champion": Activated(
        drop(2), ToHand(One(deck(Like(THEM, PRINTED_COST)))), actions=0, limit=ONCE_PER_TURN
    ),
    "Charlie Weasley": (If(lessons(8), GainActions(1)), While(lessons(8), Rule(NO_EXTRA_COSTS))),
    "Cruciatus Curse": (PutUnder(One(their_hand())), BeforeTurn(Damage(CostOf(Under())))),
    "Facing the Dragon": _task(PutInPlay(One(deck(CREATURE))), Damage(6), Take(6), Draw(3)),
    "Fleur, Beauxbatons Champion": When(
        Plays(Like(Involved(Plays()), KEYWORD), action=True), GainActions(1), limit=ONCE_ON_YOUR_TURN
    ),
    "Garrick Ollivander": (
        Provides(Count(mine(Hosting())), UNTYPED),
        Activated(Given(Exists(hand()), Choose(One(mine())), PutUnder(One(hand()), CHOSEN, face_down=True))),
    ),
    "Harry, Fourth Champion": EndOfTurn(
        May(Choose(One(Involved(Activates()))), Draw(CostOf(CHOSEN)), ToBottom(Pick(CostOf(CHOSEN), hand())))
    ),
    "Hermione, Yule Debutante": When(Discarded(deck(LESSON)), May(PutInPlay(discards(THAT))), limit=ONCE_PER_TURN),
    "Hogwarts Library": ForEachPlayer(
        When(
            Plays(Keyword("Book"), action=True),
            May(Reveal(Top()), May(Play(IT, free=True), otherwise=ToBottom(IT))),
            limit=ONCE_ON_YOUR_TURN,
        )
    ),
    "Merchieftainess Murcus": (
        take_back(3, CARE_LESSON),
        When(Plays(LESSON), May(Damage(Count(in_play(CREATURE)))), limit=ONCE_PER_TURN),
    ),
    "Navigating the Maze": (
        Unmodelled("games are played without sideboards, so its option to trade with one is missing"),
        *_task(PutInPlay(One(deck(EVENT))), Draw(3)),
    ),
    "Ron, Betrayed Friend": (
        While(Exists(in_play(ADVENTURE)), ForOpponent(Rule(OPEN_HAND))),
        Activated(
            Discard(One(in_play(ADVENTURE & Like(_HANDS, NAME)))),
            Discard(One(hand(Like(IT, NAME)) + their_hand(Like(IT, NAME)))),
        ),
    ),
    "Saving Fleur's Sister": (Choose(One(mine(OTHER & ~STARTER))), During(WHILE_IN_PLAY, ForOpponent(Controls()))),
    "Searching the Lake": _task(heal(12), ToHand(UpTo(2, discards(NON_HEALING))), Draw(3)),
    "The Four Champions": TakeTurns(
        Draw(3),
        Discard(One(in_play())),
        OneOf(Damage(_KEYWORDS), Take(_KEYWORDS)),
        OneOf(they_drop(2), Discard(AsMany(2, hand()))),
    ),
    "The Hedge Maze": (
        Unmodelled("no source gives its damage or Health, so it deals none and damage never discards it"),
        ForEachPlayer(When(Discarded(mine()), IfDone(PutUnder(discards(THAT)), Take(1)))),
    ),
    "The Patil Twins": once_per_game(Discard(AnyNumber(hand())), search(Count(IT), LESSON)),
    "Tournament Preparation": (
        If(Variety(LESSON_TYPE, mine(LESSON)) >= 3, Damage(8)),
        If(Variety(LESSON_TYPE, mine(LESSON)) >= 4, Draw(3)),
        If(Variety(LESSON_TYPE, mine(LESSON)) >= 5, Discard(Pick(2, theirs()))),
    ),
    "Triwizard Cup": Unmodelled("its only source carries the text of another card, so it does nothing"),
    "Viktor, Durmstrang Champion": ForOpponent(
        When(Together(Discarded(hand() + mine(), by=YOU)), OneOf(Opponent(Draw()), Take(2)), limit=ONCE_PER_TURN)
    ),
    "Aspiring Champion": PutInPlay(AnyNumber(discards(LESSON), differing=NAME)),
    "Cedric's Wand": When(
        Together(Discarded(hand(), by=YOU)),
        If(THAT_MUCH >= 2, ToTop(UpTo(1, discards(Among(IT))))),
        limit=ONCE_ON_YOUR_TURN,
    ),
    "Crocodile Skin Handbag": (
        When(Discarded(mine(BASIC_LESSON), by=YOU), May(PutUnder(discards(THAT)))),
        BeforeTurn(PutInPlay(UpTo(1, Under(LESSON)))),
    ),
    "Dead End": When(
        Plays(~(LESSON | SPELL), OPPONENT), If(Exists(mine(ITSELF)), IfDone(Discard(in_play(THAT)), Discard(THIS)))
    ),
    "Dragon Pen": ForEachPlayer(
        While(
            YOUR_TURN,
            When(Draws(), May(Reveal(THEM), If(Exists(those(Cost(">=", 8))), PutInPlay(UpTo(1, hand(LESSON)))))),
        )
    ),
    "Finding Dates": (EachPlayer(fetch(1, WITCH_OR_WIZARD)), During(UNTIL_YOUR_NEXT_TURN, Silence(theirs(CHARACTER)))),
    "Fleur's Wand": Activated(
        Look(Top(6)),
        Choose(UpTo(1, those(Like(mine() + discards(), KEYWORD, 6)))),
        ToBottom(REST),
        Reveal(CHOSEN),
        ToHand(IT),
        May(Play(IT, free=True)),
        limit=ONCE_PER_TURN,
    ),
    "Golden Mist": Would(
        Draws(OPPONENT, extra=True), Instead(AddCounters(THAT_MUCH), Draw(THAT_MUCH), If(COUNTERS >= 2, Discard(THIS)))
    ),
    "Harry's Wand": When(
        Draws(extra=True), If(Exists(mine(Family("Harry Potter") & CHARACTER)), Damage(2), otherwise=Damage(1))
    ),
    "Hungarian Horntail": (take_back(2, CARE_LESSON), EndOfTurn(Wound(2, in_play(CREATURE)), Damage(2), Take(2))),
    "Into the Great Lake": (Discard(One(their_deck())), Damage(CostOf(IT))),
    "Lake Arena": ForEachPlayer(Activated(Duel(), limit=ONCE_PER_TURN)),
    "Prefect's Bathroom": ForEachPlayer(While(Not(lessons(3)), Rule(CANT_PLAY, ~LESSON))),
    "Sphinx's Riddle": ForOpponent(BeforeTurn(NameType(own=True), Reveal(Top()), If(Not(ItIs(NAMED_TYPE)), Take(3)))),
    "Swedish Short-Snout": (pay(2, CARE_LESSON), when_discarded(Damage(9))),
    "The Real Hogwarts Champion": (
        OnlyIf(lessons(3)),
        ForOpponent(BeforeTurn(DiscardUntil(LESSON))),
        Adventure(Discard(hand()), Opponent(drop(Variety(LESSON_TYPE, their_discards(LESSON))))),
    ),
    "Tie for the Cup": (
        If(Count(hand()) > Count(their_hand()), Fix(Count(hand())), otherwise=Fix(Count(their_hand()))),
        EachPlayer(Discard(hand())),
        EachPlayer(Draw(THAT_MUCH)),
    ),
    "Unexpected Couple": When(Together(Plays(LESSON)), May(EachPlayer(Draw()))),
    "Viktor's Wand": While(YOUR_TURN, When(Discarded(in_play()), Damage(1))),
    "Weighing of the Wands": ForOpponent(When(Plays(SPELL), ToHand(One(mine(LESSON))))),
    "Yule Ball": Provides(1, UNTYPED, each=CHARACTER),
    "Yule Ball Garden": ForEachPlayer(BeforeTurn(ToHand(UpTo(1, discards(BASIC_LESSON))))),
    "Accio Firebolt": ToHand(One(deck(ITEM))),
    "Age Line": (Choose(One(theirs(CHARACTER))), During(UNTIL_YOUR_NEXT_TURN, Silence(CHOSEN)), Damage(4)),
    "Ageing Potion": (
        Damage(2),
        ShuffleIn(THIS),
        Anywhere(When(Plays(LESSON), May(Play(discards(ITSELF), free=True))), zone=DISCARD),
    ),
    "Bat-Bogey Hex": If(Exists(mine(Cost(">=", 8))), Damage(7), otherwise=Damage(4)),
    "Bubble-Head Charm": (FreeIf(Total(Draws()) >= 3), Damage(3)),
    "Champions' Dance": (Reveal(Top(5)), Draft()),
    "Chinese Fireball": (pay(2, CARE_LESSON), Discard(One(theirs()))),
    "Choose Your Dragon": (Discard(Top(3)), ToHand(UpTo(1, IT)), If(ItIs(LESSON), GainActions(1))),
    "Dragon's Fire": (Attack(One(mine(CREATURE))), If(ItIs(_DRAGON), Discard(UpTo(1, theirs())))),
    "Exhibition Match": Match(Goal(4, Plays(LESSON)), Damage(10)),
    "First Aid Tent": EndOfTurn(heal(Total(Plays(LESSON)))),
    "Gillyweed": When(Plays(LESSON), Mend(UpTo(1, in_play(CREATURE)))),
    "Golden Egg": (When(Plays(LESSON), AddCounters()), use_up(Damage(COUNTERS))),
    "Grindylow Attack": (search(1, CREATURE), Choose(IT), Unless(drop(2), May(PutInPlay(CHOSEN)))),
    "Impressive Flying": (Damage(2), next_cheaper(3, QUIDDITCH & SPELL)),
    "Leave the Others": (Damage(6), During(THEIR_NEXT_TURN, Would(Takes(), Prevent()), once=True)),
    "Maze Spider": Anywhere(
        When(Discarded(deck(ITSELF)), May(PutInPlay(discards(ITSELF)), Opponent(ToHand(UpTo(1, discards(SPELL))))))
    ),
    "Mermaid Painting": When(Together(Plays(LESSON)), May(ToBottom(Pick(THAT_MUCH, hand())), Draw(THAT_MUCH))),
    "Merperson Guard": When(
        Plays(LESSON),
        IfDone(
            Choose(UpTo(1, theirs(~STARTER))),
            PutUnder(IT),
            Opponent(PutInPlay(AnyNumber(_EARLIER_CAPTIVES)), Discard(_EARLIER_CAPTIVES)),
        ),
    ),
    "Merperson Villager": When(Together(Plays(LESSON)), May(Damage(2))),
    "One Champion Down": (
        Choose(One(theirs(~CHARACTER))),
        Unless(Discard(One(hand(CHARACTER) + mine(CHARACTER))), Discard(CHOSEN)),
    ),
    "Outside Assistance": (Discard(UpTo(1, their_hand())), Opponent(May(Take(5), Discard(UpTo(1, their_hand()))))),
    "Rekindled Friendship": When(
        Plays(LESSON, OPPONENT), If(Count(theirs(LESSON)) > Count(mine(LESSON)), May(Discard(THIS), search(3, LESSON)))
    ),
    "Self-Transfiguration": (pay(1, COSTED), PutInPlay(One(deck(Cost("<=", CostOf(IT) + 2))))),
    "Sphinx": When(Plays(COSTED, OPPONENT), May(drop(1, Cost(">", CostOf(IT))), Damage(5)), limit=ONCE_ON_THEIR_TURN),
    "Stupefy a Dragon": (Choose(One(in_play(CREATURE))), If(ItIs(_DRAGON), Wound(9, IT), otherwise=Wound(2, IT))),
    "Under Moody's Control": (
        Damage(7),
        Opponent(May(Discard(Pick(2, mine(LESSON) + hand(LESSON))), Opponent(Take(7)))),
    ),
    "What You'll Sorely Miss": Opponent(Discard(One(mine(Cost(">=", CostOf(mine(), highest=True))))), Take(CostOf(IT))),
    "Care of Magical Creatures, Fourth Year": _fourth_year(CARE, ToHand(One(discards(CREATURE)))),
    "Charms, Fourth Year": _fourth_year(CHARMS, ToHand(One(theirs(ADVENTURE)))),
    "Flying, Fourth Year": _fourth_year(QUIDDITCH, Arrange(Top(2), bottom=True), May(Draw())),
    "Potions, Fourth Year": _fourth_year(POTIONS, Damage(3)),
    "Transfiguration, Fourth Year": _fourth_year(TRANSFIGURATION, next_cheaper(3)),
}
