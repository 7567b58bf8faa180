"""Diagon Alley."""

from hpdeck.engine.wizards.nodes import Ability, Definition
from hpdeck.engine.wizards.terms import CANT_PLAY, CANT_PLAY_BY_ACTION, ONLY_DRAWS, OPPONENT
from hpdeck.engine.wizards.vocabulary.abilities import (
    ONCE_ON_YOUR_TURN,
    Activated,
    BeforeTurn,
    EndOfTurn,
    ForEachPlayer,
    ForOpponent,
    When,
    Would,
)
from hpdeck.engine.wizards.vocabulary.amounts import Count
from hpdeck.engine.wizards.vocabulary.choosing import Choose, Look, Reveal
from hpdeck.engine.wizards.vocabulary.contests import Adventure, Match, Skip
from hpdeck.engine.wizards.vocabulary.deciding import May, OneOf, Opponent, Unless
from hpdeck.engine.wizards.vocabulary.deeds import GainActions, UseAgain
from hpdeck.engine.wizards.vocabulary.durations import (
    AS_IT_RESOLVES,
    THEIR_NEXT_TURN,
    THIS_TURN,
    YOUR_NEXT_TURN,
    During,
)
from hpdeck.engine.wizards.vocabulary.events import Deals, Hurt, Plays, Takes
from hpdeck.engine.wizards.vocabulary.filters import (
    CARE_LESSON,
    CHARACTER,
    CHARMS,
    CHARMS_LESSON,
    CREATURE,
    ITEM,
    LESSON,
    LOCATION,
    MATCH,
    NON_HEALING,
    POTIONS,
    POTIONS_LESSON,
    QUIDDITCH,
    QUIDDITCH_LESSON,
    SPELL,
    STARTER,
    Among,
    Called,
    Keyword,
)
from hpdeck.engine.wizards.vocabulary.flow import If
from hpdeck.engine.wizards.vocabulary.groups import (
    CHOSEN,
    IT,
    REST,
    THAT,
    Top,
    discards,
    hand,
    in_play,
    mine,
    their_hand,
    theirs,
    those,
)
from hpdeck.engine.wizards.vocabulary.harm import Damage, Hit, Mend, Wound
from hpdeck.engine.wizards.vocabulary.history import Involved
from hpdeck.engine.wizards.vocabulary.moving import Discard, Draw, ShuffleIn, ToBottom, ToHand, ToTop
from hpdeck.engine.wizards.vocabulary.picks import AnyNumber, AsMany, One, Pick, UpTo
from hpdeck.engine.wizards.vocabulary.replacing import Less, More, Prevent, PreventBeyond
from hpdeck.engine.wizards.vocabulary.shorthands import (
    bar_next_turn,
    deal_in_all,
    drop,
    fetch,
    heal,
    heal_to_bottom,
    once_per_game,
    pay,
    replaces_old,
    search,
    they_sacrifice,
    use_up,
)
from hpdeck.engine.wizards.vocabulary.statics import ActionCost, ExtraActions, Health, Provides, Rule

_STUDY = use_up(Draw(3))


def _brew_with(ingredient: str) -> Ability:
    return use_up(Discard(One(mine(Called(ingredient)))), fetch(1, Called("Bulgeye Potion")))


CARDS: dict[str, Definition] = {
    "Beater Grabs the Snitch": ToHand(One(in_play(MATCH))),
    "Bulgeye Potion": use_up(Damage(13)),
    "Christmas Feast": ToHand(UpTo(4, discards(NON_HEALING & ITEM))),
    "Colour-Changing Ink": Activated(ToBottom(hand()), Draw(Count(IT))),
    "Draco Malfoy, Slytherin": When(Plays(ITEM, action=True), GainActions(1), limit=ONCE_ON_YOUR_TURN),
    "Dragon-Hide Gloves": Would(Takes(CREATURE), Prevent(1)),
    "Eeylops Owl Emporium": ForEachPlayer(Health(1, Keyword("Owl")), Would(Deals(Keyword("Owl")), More(1))),
    "Flourish and Blotts": ForEachPlayer(Activated(Discard(Pick(2, mine(LESSON))), Draw(5))),
    "Good Night's Sleep": UseAgain(One(mine(CHARACTER)), per_game=True),
    "Gringotts": (GainActions(1), ForEachPlayer(ExtraActions(1))),
    "Gringotts Vault Key": search(1),
    "Griphook": once_per_game(Opponent(Discard(hand()), Draw(Count(IT)))),
    "Gryffindor Match": Match(deal_in_all(12), During(YOUR_NEXT_TURN, ExtraActions(2))),
    "Hagrid, Keeper of Keys": Activated(search(1, LOCATION)),
    "Hagrid's Umbrella": (replaces_old("Wand"), use_up(search(1, LOCATION))),
    "Hebridean Black Dragon": pay(1, CARE_LESSON),
    "Hedwig": ToHand(UpTo(1, discards(NON_HEALING))),
    "Hermione, Top Student": once_per_game(search(2, LESSON)),
    "Lee Jordan": Activated(Reveal(Top(3)), ToHand(those(QUIDDITCH)), ToBottom(REST)),
    "Letters From No One": (
        ForOpponent(Rule(CANT_PLAY_BY_ACTION), Rule(ONLY_DRAWS)),
        Adventure(drop(5), May(Draw(2))),
    ),
    "Madam Irma Pince": Activated(ToHand(One(discards(Keyword("Book"))))),
    "Professor Quirinus Quirrell": once_per_game(ToHand(in_play(CREATURE | ITEM))),
    "Self-Stirring Cauldron": (pay(2, POTIONS_LESSON), GainActions(1)),
    "Silver Unicorn Horn": (heal_to_bottom(2), use_up(heal(6))),
    "Table Trouble": Discard(in_play(ITEM)),
    "The Famous Harry Potter": BeforeTurn(If(Count(hand()) <= 4, May(Draw()))),
    "The Leaky Cauldron": ForEachPlayer(ActionCost(-1, CHARACTER)),
    "Three-Month-Long Match": Match(deal_in_all(30), Damage(15)),
    "Through the Arch": (ForOpponent(Rule(CANT_PLAY, SPELL)), Adventure(Skip(4), ToHand(UpTo(1, discards(ITEM))))),
    "Vanishing Referee": ShuffleIn(One(in_play(NON_HEALING & CHARACTER))),
    "Alihotsy Draught": OneOf(Damage(6), Discard(One(theirs(ITEM)))),
    "Barn Owl": May(Discard(One(mine(CARE_LESSON))), ToHand(One(discards(CREATURE)))),
    "Beetle Eyes": (Damage(4), _brew_with("Eel Eyes")),
    "Biased Commentary": During(
        THIS_TURN,
        Would(Plays(QUIDDITCH & SPELL), During(AS_IT_RESOLVES, Would(Deals(THAT, OPPONENT), More(5)), once=True)),
        once=True,
    ),
    "Bluebottle Broom": (replaces_old("Broom"), Activated(ToBottom(One(discards(NON_HEALING))))),
    "Cauldron Shop": ForEachPlayer(Activated(search(1, POTIONS & ITEM))),
    "Colloshoo": Discard(AsMany(1, their_hand(ITEM))),
    "Eel Eyes": (Look(their_hand()), _brew_with("Beetle Eyes")),
    "Frog-Spawn": During(THEIR_NEXT_TURN, Would(Hurt(mine(CREATURE)), Prevent())),
    "Injured": Discard(their_hand(QUIDDITCH)),
    "Lapifors": (Discard(One(theirs(CREATURE))), search(1, CREATURE)),
    "Madam Malkin's Robes": ForEachPlayer(Would(Deals(), Less(1))),
    "Porcupine Robe": EndOfTurn(Wound(1, in_play(CREATURE & Among(Involved(Takes())))), who=OPPONENT),
    "Practical Joke": Damage(Count(in_play(ITEM))),
    "Quality Quidditch Supplies": ForEachPlayer(Activated(search(1, QUIDDITCH & ITEM))),
    "Quintaped": (),
    "Spiral Dive": (Discard(AnyNumber(hand())), Damage(Count(IT))),
    "Verdillious": Hit(5),
    "Wand Shop": ForEachPlayer(Provides(1, CHARMS, each=CHARMS_LESSON)),
    "Wild Boar": pay(2, CARE_LESSON),
    "A Beginner's Guide to Transfiguration": _STUDY,
    "Bludger in the Stands": (Damage(4), they_sacrifice(1, ITEM)),
    "Blue Wig": (Damage(4), Draw()),
    "Butterfly Weed Balm": (pay(1, POTIONS_LESSON), heal(9)),
    "Cancelled Practice": Discard(One(theirs(QUIDDITCH_LESSON))),
    "Dogbane Potion": Wound(3, One(theirs(CREATURE))),
    "Dog Biscuits": (Mend(One(mine(CREATURE))), Draw()),
    "Fantastic Beasts & Where to Find Them": _STUDY,
    "Flipendo": Hit(2),
    "Freeze!": Wound(4, One(theirs(CREATURE))),
    "Magical Drafts and Potions": _STUDY,
    "Mid-air Collision": (Damage(10), Discard(One(mine()))),
    "Moonseed Poison": (Damage(3), use_up(Damage(6))),
    "Picking on Neville": (Choose(One(theirs(~STARTER))), Unless(Discard(Pick(2, mine())), Discard(CHOSEN))),
    "Pigley Dudley": ToTop(One(theirs(CREATURE | CHARACTER))),
    "Quick Thinking": OneOf(Damage(3), Draw(3)),
    "Quidditch Through the Ages": _STUDY,
    "River Troll": pay(1, CARE_LESSON),
    "Screech Owl": ToHand(UpTo(1, discards(LESSON))),
    "Sloth Grip": During(THEIR_NEXT_TURN, Would(Takes(), May(PreventBeyond(3)))),
    "Spongify": (ToHand(One(in_play(NON_HEALING & ITEM))), Draw()),
    "Swelling Potion": (Damage(5), bar_next_turn(ITEM)),
    "Tawny Owl": ToHand(UpTo(1, discards(NON_HEALING & ITEM))),
    "Teacup to Rat": (Discard(One(theirs(ITEM))), Draw()),
    "The Standard Book of Spells (Grade 1)": _STUDY,
}
