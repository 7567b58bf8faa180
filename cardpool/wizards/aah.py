"""Adventures at Hogwarts."""

from hpdeck.engine.wizards.nodes import Ability, Definition
from hpdeck.engine.wizards.terms import BY_DRAW_STEP, OPPONENT
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    Activated,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    When,
    While,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import THAT_MUCH, Count
from hpdeck.engine.wizards.vocabulary.choosing import Choose, ChooseNumber, Reveal
from hpdeck.engine.wizards.vocabulary.conditions import Exists, ItIs, Not
from hpdeck.engine.wizards.vocabulary.contests import Advance, Adventure, Goal, Match
from hpdeck.engine.wizards.vocabulary.deciding import EachPlayer, May, Opponent
from hpdeck.engine.wizards.vocabulary.deeds import GainActions
from hpdeck.engine.wizards.vocabulary.events import Deals, Discarded, Draws, Plays, Takes
from hpdeck.engine.wizards.vocabulary.filters import (
    ADVENTURE,
    CARE_LESSON,
    CHARACTER,
    CREATURE,
    HEALING,
    ITEM,
    ITSELF,
    LESSON,
    LOCATION,
    NON_HEALING,
    POTIONS_LESSON,
    QUIDDITCH,
    SPELL,
    STARTER,
    Among,
    Cost,
    Filter,
    Keyword,
)
from hpdeck.engine.wizards.vocabulary.flow import If, IfDone
from hpdeck.engine.wizards.vocabulary.groups import (
    IT,
    REST,
    THAT,
    THIS,
    Top,
    discards,
    hand,
    in_play,
    mine,
    their_hand,
    theirs,
    those,
)
from hpdeck.engine.wizards.vocabulary.harm import Attack, Damage, Hit, Take
from hpdeck.engine.wizards.vocabulary.history import Happened
from hpdeck.engine.wizards.vocabulary.moving import Discard, Draw, PutInPlay, ShuffleIn, ToHand
from hpdeck.engine.wizards.vocabulary.own_rules import OnlyIf
from hpdeck.engine.wizards.vocabulary.picks import AsMany, One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import More, Prevent, PreventUpTo
from hpdeck.engine.wizards.vocabulary.shorthands import (
    COMES_BACK,
    bar_next_turn,
    barred,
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
from hpdeck.engine.wizards.vocabulary.statics import ActionCost, ExtraActions, ExtraCost, PowerCost


def _money(actions: int) -> Definition:
    return OnlyIf(Not(Happened(Plays(Keyword("Money"))))), BeforeTurn(IfDone(Discard(THIS), GainActions(actions)))


def _keeps(lesson: Filter) -> Ability:
    return ForEachPlayer(When(Discarded(mine(lesson)), ToHand(discards(THAT))))


def _gargoyle(bonus: int) -> Ability:
    return Would(Deals(ITSELF, OPPONENT), If(Not(Exists(theirs(CREATURE))), More(bonus)))


CARDS: dict[str, Definition] = {
    "Albus Dumbledore": While(lessons(4), PowerCost(-2, SPELL & Cost(">=", 6))),
    "Argus Filch": Activated(Discard(One(in_play(ADVENTURE)))),
    "Crabbe and Goyle": Activated(drop(2), Damage(3)),
    "Detention!": (barred(ADVENTURE), Adventure(drop(2, ADVENTURE), May(Draw()))),
    "Dragon's Blood": (pay(2, POTIONS_LESSON), Hit(11)),
    "Dumbledore's Watch": BeforeTurn(Discard(in_play())),
    "End-of-Year Feast": ToHand(UpTo(4, discards(ADVENTURE))),
    "Fang": (pay(1, CARE_LESSON), Damage(4)),
    "Finding the Platform": (
        barred(LOCATION),
        Adventure(Opponent(search(2, LOCATION)), PutInPlay(UpTo(1, hand(LESSON)))),
    ),
    "Galleon": _money(3),
    "Great Hall": ForEachPlayer(BeforeTurn(Draw())),
    "Hagrid's House": _keeps(CARE_LESSON),
    "Harry Triumphant": EndOfTurn(If(Happened(Plays(ADVENTURE)), ChooseNumber(0, 4), Draw(THAT_MUCH))),
    "Hospital Dormitory": ForEachPlayer(Would(Takes(), May(PreventUpTo(4)))),
    "Hut on the Rock": (
        OnlyIf(lessons(5)),
        ForOpponent(BeforeTurn(Discard(One(mine())))),
        Adventure(Discard(hand()), Opponent(Take(5))),
    ),
    "Madam Pomfrey": once_per_game(heal(12)),
    "Meeting Fluffy": (
        OnlyIf(lessons(9)),
        BeforeTurn(Damage(12)),
        Adventure(Opponent(Discard(Pick(3, theirs()))), GainActions(1)),
    ),
    "Midnight Duel": (
        OnlyIf(lessons(5)),
        ForOpponent(ExtraCost((CREATURE | SPELL) & Among(hand()), drop(1))),
        Adventure(Discard(Pick(4, mine())), May(Draw(4))),
    ),
    "Mirror of Erised": use_up(Discard(hand()), search(Count(IT))),
    "Peeves": once_per_game(EachPlayer(Discard(hand()), Draw(7))),
    "Philosopher's Stone": use_up(
        PutInPlay(discards(LESSON), action=True), ShuffleIn(discards(NON_HEALING)), actions=2
    ),
    "Potions Dungeon": _keeps(POTIONS_LESSON),
    "Quidditch Cup": When(Plays(QUIDDITCH, action=True), GainActions(1), limit=ONCE_ON_YOUR_TURN),
    "Quidditch Pitch": ForEachPlayer(PowerCost(-2, QUIDDITCH & SPELL)),
    "Riding the Centaur": (
        Would(Takes(CREATURE, OPPONENT), Prevent()),
        Adventure(ToHand(Pick(4, mine())), May(Draw())),
    ),
    "Ron the Brave": EndOfTurn(If(Happened(Plays(ADVENTURE)), May(search(1, CHARACTER)))),
    "Stoat Sandwiches": (barred(HEALING), Adventure(Discard(Pick(5, mine())), May(heal(5)))),
    "The Fat Lady": Activated(search(1, Keyword("Gryffindor"))),
    "Voldemort Revealed": (barred(SPELL), Adventure(Take(7), heal_to_bottom(2))),
    "Welsh Green Dragon": (pay(2, CARE_LESSON), Damage(6)),
    "5 Points from Gryffindor": (
        OnlyIf(lessons(5)),
        ForOpponent(ExtraActions(-1)),
        Adventure(drop(5), Opponent(Take(5))),
    ),
    "Alohomora": search(1, LOCATION | ADVENTURE),
    "Baneberry Potion": (pay(2, POTIONS_LESSON), Hit(8)),
    "Bludger Bop": (Opponent(Discard(One(mine()))), they_drop(1)),
    "Candy Cart": (OnlyIf(lessons(3)), ForOpponent(BeforeTurn(Draw(3), drop(3))), Adventure(Take(10), May(Draw()))),
    "Collapsible Cauldron": (pay(1, POTIONS_LESSON), COMES_BACK),
    "Flying Motorbike": Discard(One(in_play(ADVENTURE | LOCATION))),
    "Flying Practice": (
        ForOpponent(ActionCost(1, QUIDDITCH & SPELL)),
        Adventure(drop(4, QUIDDITCH), Opponent(Take(2))),
    ),
    "Forbidden Corridor": ForEachPlayer(
        BeforeTurn(Discard(One(mine()))), EndOfTurn(If(Not(Exists(mine(LESSON))), Discard(THIS)))
    ),
    "Giant Squid": (),
    "Looking for Trevor": (barred(CREATURE), Adventure(Discard(Pick(2, mine(LESSON))), May(search(1, CREATURE)))),
    "Marble Gargoyle": _gargoyle(3),
    "Muddy Practice": (ForEachPlayer(Activated(drop(1), Advance())), Match(Goal(5), Damage(10))),
    "Purple Firecrackers": they_drop(3),
    "Running from Filch": (OnlyIf(lessons(6)), barred(LESSON), Adventure(Discard(hand()), May(Draw(3)))),
    "Sickle": _money(2),
    "Star Grass Salve": (pay(1, POTIONS_LESSON), heal(12)),
    "Through the Trapdoor": (
        ForOpponent(When(Draws(how=BY_DRAW_STEP), Discard(hand(THAT)), If(ItIs(LESSON), Advance()))),
        Adventure(Goal(1), Opponent(Take(1))),
    ),
    "Winter Holiday": (they_sacrifice(3, LESSON), Discard(AsMany(3, mine(LESSON)))),
    "Wooden Flute": ToHand(UpTo(3, in_play(CREATURE))),
    "Anti-Cheating Spell": Discard(AsMany(1, their_hand(LESSON))),
    "Bewitched Snowballs": (Hit(3), Draw()),
    "Black Bat": Damage(2),
    "Bucking Broomstick": (Damage(3), they_drop(2)),
    "Cauldron Cakes": (heal_to_bottom(2), Draw()),
    "Charms Accident": (Damage(2), ToHand(UpTo(1, in_play(NON_HEALING & ITEM)))),
    "Chimaera": (),
    "Dog Bite": Attack(One(in_play(CREATURE))),
    "Every-Flavour Beans": (Reveal(Top(2)), PutInPlay(those(LESSON)), Discard(REST), Draw()),
    "Fire Protection Potion": (Damage(3), shield(SPELL)),
    "Fungiface Potion": (pay(1, POTIONS_LESSON), Hit(6)),
    "Knut": _money(1),
    "Liquorice Wand": (Damage(2), Draw()),
    "Loop-the-Loops": (Damage(4), Draw(4)),
    "Manegro Potion": (Damage(Count(mine(POTIONS_LESSON))), Discard(One(mine(POTIONS_LESSON)))),
    "Muffling Draught": bar_next_turn(SPELL),
    "Owl Post": Draw(3),
    "Photo Album": BeforeTurn(Draw()),
    "Sandstone Gargoyle": _gargoyle(2),
    "School Broom": (Draw(), replaces_old("Broom")),
    "Scribblifors": (Choose(Pick(2, theirs(~STARTER))), Opponent(Discard(One(IT))), ToHand(in_play(Among(REST)))),
    "Sleeping Potion": (Damage(4), bar_next_turn(ADVENTURE)),
    "Switching Spell": (Discard(One(in_play(ITEM))), search(1, ITEM)),
    "Troll Bogies": ToHand(One(in_play(NON_HEALING & ITEM))),
    "Vanishing Step": next_turn_they(ExtraActions(-1)),
}
