"""Base set."""

from collections.abc import Sequence

from hpdeck.engine.wizards.judge import Judge
from hpdeck.engine.wizards.nodes import Definition, Effect
from hpdeck.engine.wizards.profile import HAND_SIZE, IDLE_HAND, Ledger
from hpdeck.engine.wizards.state import Context, Piece
from hpdeck.engine.wizards.terms import ANYONE, BY_ACTION, CANT_DRAW_BY_ACTION, CANT_PLAY, DISCARD, OPEN_HAND, OPPONENT
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_THEIR_TURN,
    ONCE_PER_TURN,
    Activated,
    BeforeTurn,
    ForOpponent,
    When,
    While,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import THAT_MUCH, Count, PowerOf
from hpdeck.engine.wizards.vocabulary.choosing import Choose, ChooseNumber, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import YOUR_TURN, All, Exists, ItIs, Not
from hpdeck.engine.wizards.vocabulary.contests import Adventure, ClaimReward, Skip
from hpdeck.engine.wizards.vocabulary.deciding import May, OneOf, Opponent, Unless
from hpdeck.engine.wizards.vocabulary.deeds import GainActions
from hpdeck.engine.wizards.vocabulary.durations import AS_IT_RESOLVES, REST_OF_GAME, UNTIL_YOUR_NEXT_TURN, During
from hpdeck.engine.wizards.vocabulary.events import Deals, Draws, Plays, Takes
from hpdeck.engine.wizards.vocabulary.filters import (
    ADVENTURE,
    CARE_LESSON,
    CHARACTER,
    CHARMS,
    CHARMS_LESSON,
    CREATURE,
    ITEM,
    LESSON,
    NON_HEALING,
    POTIONS,
    POTIONS_LESSON,
    SPELL,
    TRANSFIGURATION_LESSON,
    Filter,
)
from hpdeck.engine.wizards.vocabulary.flow import If
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
    THAT,
    THIS,
    Recalled,
    Top,
    deck,
    discards,
    hand,
    in_play,
    mine,
    their_hand,
    theirs,
)
from hpdeck.engine.wizards.vocabulary.harm import Attack, Damage, Hit, Mend, Take, Wound
from hpdeck.engine.wizards.vocabulary.history import LAST_TURN, Happened
from hpdeck.engine.wizards.vocabulary.moving import Discard, Draw, PutInPlay, ToHand
from hpdeck.engine.wizards.vocabulary.own_rules import OnlyIf, ToPlay
from hpdeck.engine.wizards.vocabulary.picks import One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import More, Prevent, Redirect, event_of
from hpdeck.engine.wizards.vocabulary.shorthands import (
    drop,
    heal,
    heal_to_bottom,
    lessons,
    next_turn_they,
    once_per_game,
    pay,
    replaces_old,
    search,
    shield,
    they_drop,
    they_sacrifice,
    use_up,
)
from hpdeck.engine.wizards.vocabulary.statics import ActionCap, ActionCost, ExtraActions, PowerCost, Rule
from hpdeck.engine.wizards.voice import Voice


class Undrawn(Effect):
    """The cards still count as drawn, but never reach the hand."""

    def run(self, context: Context) -> bool:
        event_of(context).to = DISCARD
        return True

    def fold(self, ledger: Ledger) -> None:
        ledger.if_opposed(IDLE_HAND).add(HAND_SIZE, -1)

    def text(self, voice: Voice) -> str:
        return "the cards go to the discard pile, not the hand"


class PlayAlso(PutInPlay):
    """Another card from the hand joins the one that is being played, for the same Action."""

    def __init__(self, kind: Filter) -> None:
        super().__init__(UpTo(1, hand(kind & ~THAT)), action=True)
        self._kind = kind

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        event = event_of(context)
        event.cards = [*event.cards, *pieces]
        return pieces

    def gain(self, context: Context, judge: Judge, piece: Piece, picked: Sequence[Piece]) -> float:
        return judge.entrance(piece, event_of(context).cards)

    def text(self, voice: Voice) -> str:
        return f"the same Action may play 1 more {self._kind.noun(voice, many=False)} from your hand"


_BOTH_CHOSEN = Recalled("choice", "the chosen cards", "the chosen cards")

CARDS: dict[str, Definition] = {
    "Dean Thomas": once_per_game(Draw(3)),
    "Draco Malfoy": Activated(drop(1), Discard(UpTo(1, their_hand()))),
    "Dragon's Escape": (BeforeTurn(Damage(1)), Adventure(Discard(Pick(3, mine(LESSON))), OneOf(Draw(3), Damage(3)))),
    "Elixir of Life": (pay(2, POTIONS_LESSON), heal(16)),
    "Gringotts' Cart Ride": (ForOpponent(BeforeTurn(drop(1))), Adventure(Skip(5), May(Draw(5)))),
    "Hannah Abbott": once_per_game(Choose(Pick(2, discards(NON_HEALING))), drop(2), ToHand(_BOTH_CHOSEN)),
    "Harry Potter": Would(Draws(how=BY_ACTION), May(More(1))),
    "Hermione Granger": While(
        lessons(2),
        Would(Plays(LESSON, action=True, from_hand=True), PlayAlso(LESSON)),
    ),
    "Human Chess Game": (
        ForOpponent(While(All(YOUR_TURN, Not(Happened(Plays(who=OPPONENT), LAST_TURN))), Rule(CANT_PLAY))),
        Adventure(OneOf(Discard(One(mine(CHARACTER))), drop(8)), May(Draw(3))),
    ),
    "Invisibility Cloak": Would(
        Deals(SPELL, who=ANYONE),
        May(Prevent(), During(AS_IT_RESOLVES, Would(Deals(THAT, who=ANYONE), Prevent()))),
        limit=ONCE_ON_THEIR_TURN,
    ),
    "Nearly Headless Nick": once_per_game(search(2, ITEM)),
    "Obliviate": Opponent(Discard(hand())),
    "Professor Filius Flitwick": once_per_game(Choose(One(discards(CHARMS))), drop(2), ToHand(CHOSEN)),
    "Professor Severus Snape": once_per_game(heal(7)),
    "Ron Weasley": ActionCost(-1, CHARACTER),
    "Rubeus Hagrid": Would(Deals(CREATURE, OPPONENT, at_least=3), More(2)),
    "Troll in the Bathroom": (BeforeTurn(Damage(2)), Adventure(drop(7), Opponent(Take(4)))),
    "Unicorn": (pay(1, CARE_LESSON), GainActions(1), ExtraActions(1)),
    "Delivery Owl": (pay(1, CARE_LESSON), BeforeTurn(Draw())),
    "Draught of Living Death": (pay(2, POTIONS_LESSON), Hit(12)),
    "Harry Hunting": (
        ForOpponent(PowerCost(2, CREATURE | SPELL)),
        Adventure(drop(7), PutInPlay(UpTo(1, discards(LESSON)))),
    ),
    "History of Magic": Discard(their_hand(ADVENTURE)),
    "Incendio": Wound(Count(mine(CHARMS_LESSON)), One(in_play(CREATURE))),
    "Malevolent Mixture": (pay(2, POTIONS_LESSON), Hit(10)),
    "Meet the Centaurs": (
        ForOpponent(Rule(OPEN_HAND)),
        Adventure(Discard(hand()), During(REST_OF_GAME, ForOpponent(Rule(OPEN_HAND)))),
    ),
    "Mountain Troll": (),
    "Mrs Norris": ForOpponent(Rule(OPEN_HAND)),
    "Norbert": pay(2, CARE_LESSON),
    "Phoenix Feather Wand": (OnlyIf(PowerOf(lesson="Charms") >= 3), replaces_old("Wand")),
    "Platform 9 3/4": (pay(1, LESSON), GainActions(2)),
    "Potion Ingredients": Would(Takes(SPELL), May(Discard(THIS), Prevent())),
    "Raven to Writing Desk": If(Count(theirs(CREATURE)) >= 2, Discard(One(theirs(CREATURE)))),
    "Shrinking Potion": shield(),
    "Titillando": (Hit(3), they_drop(3)),
    "Transfiguration Exam": Discard(in_play(CREATURE)),
    "Transfiguration Test": (
        Opponent(If(Count(mine(CREATURE)) >= 2, Choose(One(mine(CREATURE))), Discard(mine(CREATURE & ~THAT)))),
        If(Count(mine(CREATURE)) >= 2, Choose(One(mine(CREATURE))), Discard(mine(CREATURE & ~THAT))),
    ),
    "4 Privet Drive": (ForOpponent(Rule(CANT_PLAY, SPELL)), Adventure(drop(6), May(Draw()))),
    "Alchemy": search(2, LESSON),
    "Apothecary": (ToPlay(drop(2)), search(1, POTIONS)),
    "Apparate": Discard(One(theirs(ADVENTURE))),
    "Baby Dragon": pay(1, CARE_LESSON),
    "Bluebell Flames": Hit(4),
    "Burning Bitterroot Balm": (pay(1, POTIONS_LESSON), heal(10)),
    "Cage": use_up(ToHand(One(in_play(CREATURE)))),
    "Confundus": they_drop(2),
    "Diagon Alley": (
        ForOpponent(Rule(CANT_DRAW_BY_ACTION)),
        Adventure(Skip(7), ChooseNumber(0, Count(deck())), Draw(THAT_MUCH)),
    ),
    "Dogbreath Potion": (pay(1, POTIONS_LESSON), Hit(8)),
    "Draco's Trick": (Discard(One(mine(ADVENTURE))), ClaimReward(IT)),
    "Dragon Heart Wand": (OnlyIf(PowerOf(lesson="Charms") >= 2), replaces_old("Wand")),
    "Fumos": Wound(2, in_play(CREATURE)),
    "Guard Dog": (),
    "Hiding From Snape": (ForOpponent(Rule(CANT_PLAY, ITEM)), Adventure(drop(4, ITEM), May(search(1)))),
    "Kelpie": (pay(1, CARE_LESSON), Would(Takes(SPELL), May(Redirect(THIS)))),
    "Logic Puzzle": (Discard(One(theirs(ADVENTURE))), ClaimReward(IT)),
    "Mysterious Egg": search(1, CREATURE),
    "Nurture": Mend(mine(CREATURE)),
    "Ollivanders": ToHand(One(discards(ITEM))),
    "Peeves Causes Trouble": (When(Draws(OPPONENT), Damage(1)), Adventure(Skip(5), Opponent(Take(3)))),
    "Pet Toad": Would(Takes(SPELL), May(Redirect(THIS))),
    "Pomfrey's Pick-Me-Up": (heal_to_bottom(3), Draw()),
    "Potions Exam": Unless(Discard(One(mine(POTIONS_LESSON))), they_sacrifice(3)),
    "Reptile House": (ForOpponent(ActionCap(1, LESSON)), Adventure(Discard(Pick(4, mine(LESSON))), May(Draw()))),
    "Silver Cauldron": pay(2, POTIONS_LESSON),
    "Snuffling Potion": next_turn_they(Would(Draws(), Undrawn())),
    "Stupefy": Damage(5),
    "Take Root": Opponent(Discard(One(mine(CREATURE)))),
    "Transmogrify": (pay(1, CREATURE), search(1, CREATURE)),
    "Unusual Pets": (
        OnlyIf(Exists(theirs(CREATURE))),
        BeforeTurn(Damage(4)),
        Adventure(Discard(Pick(2, mine(CREATURE))), May(Draw())),
    ),
    "Vanishing Glass": (Discard(One(theirs(LESSON))), search(1, CREATURE)),
    "Winged Keys": Activated(
        Choose(One(theirs(CREATURE))),
        During(UNTIL_YOUR_NEXT_TURN, Would(Deals(THAT, who=OPPONENT), Prevent())),
        actions=0,
        limit=ONCE_PER_TURN,
    ),
    "Accio": ToHand(UpTo(2, discards(LESSON))),
    "Avifors": Discard(One(theirs(CARE_LESSON))),
    "Baubillious": (Hit(1), Draw()),
    "Boa Constrictor": (),
    "Boil Cure": heal_to_bottom(4),
    "Borrowed Wand": replaces_old("Wand"),
    "Cauldron to Sieve": Discard(One(theirs(POTIONS_LESSON))),
    "Curious Raven": (),
    "Dungbomb": shield(ADVENTURE | CREATURE, OPPONENT),
    "Epoximise": Discard(One(theirs(CHARMS_LESSON))),
    "Erumpent Potion": Hit(1),
    "Fluffy Falls Asleep": ToHand(One(in_play(CREATURE))),
    "Forest Troll": pay(1, CARE_LESSON),
    "Forgetfulness Potion": (pay(1, POTIONS_LESSON), next_turn_they(Rule(CANT_PLAY))),
    "Foul Brew": Hit(2),
    "Giant Tarantula": pay(1, CARE_LESSON),
    "Hagrid and the Stranger": ToHand(One(discards(CREATURE))),
    "Homework": PutInPlay(UpTo(2, hand(LESSON))),
    "Hospital Wing": (pay(1, POTIONS_LESSON), heal(8)),
    "Illegibilus": Discard(One(their_hand())),
    "Incarcifors": Discard(One(theirs(CREATURE))),
    "Lost Notes": Discard(One(theirs(ITEM | LESSON))),
    "Magical Mishap": Damage(3),
    "Noxious Poison": (pay(1, POTIONS_LESSON), Hit(5)),
    "Out of the Woods": Discard(their_hand(CREATURE)),
    "Pet Rat": pay(1, CARE_LESSON),
    "Pewter Cauldron": pay(1, POTIONS_LESSON),
    "Potions Mistake": (pay(3, POTIONS_LESSON), Discard(One(theirs(CREATURE | ITEM)))),
    "Remembrall": Activated(PutInPlay(One(discards(LESSON)), action=True)),
    "Restricted Section": Discard(One(theirs(TRANSFIGURATION_LESSON))),
    "Scottish Stag": (),
    "Snape's Question": Unless(Reveal(One(hand(POTIONS_LESSON))), Damage(4)),
    "Squiggle Quill": Discard(One(theirs(ITEM))),
    "Steelclaw": Attack(mine(CREATURE)),
    "Surly Hound": (),
    "Toe Biter": (Damage(2), Wound(2, UpTo(1, in_play(CREATURE)))),
    "Vermillious": Hit(3),
    "Vicious Wolf": (),
    "Wingardium Leviosa!": shield(CREATURE, OPPONENT),
    "Wizard Crackers": (Reveal(Top()), If(ItIs(LESSON), PutInPlay(IT), otherwise=ToHand(IT))),
    "Care of Magical Creatures": (),
    "Charms": (),
    "Potions": (),
    "Transfiguration": (),
}
