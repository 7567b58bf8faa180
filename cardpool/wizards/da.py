"""Diagon Alley."""

from hpdeck.engine.wizards import abilities as a

_STUDY = a.use_up(a.Draw(3))


def _brew_with(ingredient: str) -> a.Ability:
    return a.use_up(a.Discard(a.One(a.mine(a.Called(ingredient)))), a.fetch(1, a.Called("Bulgeye Potion")))


CARDS: dict[str, a.Definition] = {
    "Beater Grabs the Snitch": a.ToHand(a.One(a.in_play(a.MATCH))),
    "Bulgeye Potion": a.use_up(a.Damage(13)),
    "Christmas Feast": a.ToHand(a.UpTo(4, a.discards(a.NON_HEALING & a.ITEM))),
    "Colour-Changing Ink": a.Activated(a.ToBottom(a.hand()), a.Draw(a.Count(a.IT))),
    "Draco Malfoy, Slytherin": a.When(a.Plays(a.ITEM, action=True), a.GainActions(1), limit=a.ONCE_ON_YOUR_TURN),
    "Dragon-Hide Gloves": a.Would(a.Takes(a.CREATURE), a.Prevent(1)),
    "Eeylops Owl Emporium": a.ForEachPlayer(
        a.Health(1, a.Keyword("Owl")), a.Would(a.Deals(a.Keyword("Owl")), a.More(1))
    ),
    "Flourish and Blotts": a.ForEachPlayer(a.Activated(a.Discard(a.Pick(2, a.mine(a.LESSON))), a.Draw(5))),
    "Good Night's Sleep": a.UseAgain(a.One(a.mine(a.CHARACTER)), per_game=True),
    "Gringotts": (a.GainActions(1), a.ForEachPlayer(a.ExtraActions(1))),
    "Gringotts Vault Key": a.search(1),
    "Griphook": a.once_per_game(a.Opponent(a.Discard(a.hand()), a.Draw(a.Count(a.IT)))),
    "Gryffindor Match": a.Match(a.deal_in_all(12), a.During(a.YOUR_NEXT_TURN, a.ExtraActions(2))),
    "Hagrid, Keeper of Keys": a.Activated(a.search(1, a.LOCATION)),
    "Hagrid's Umbrella": (a.replaces_old("Wand"), a.use_up(a.search(1, a.LOCATION))),
    "Hebridean Black Dragon": a.pay(1, a.CARE_LESSON),
    "Hedwig": a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING))),
    "Hermione, Top Student": a.once_per_game(a.search(2, a.LESSON)),
    "Lee Jordan": a.Activated(a.Reveal(a.Top(3)), a.ToHand(a.those(a.QUIDDITCH)), a.ToBottom(a.REST)),
    "Letters From No One": (
        a.ForOpponent(a.ONLY_DRAWING),
        a.Adventure(a.drop(5), a.May(a.Draw(2))),
    ),
    "Madam Irma Pince": a.Activated(a.ToHand(a.One(a.discards(a.Keyword("Book"))))),
    "Professor Quirinus Quirrell": a.once_per_game(a.ToHand(a.in_play(a.CREATURE | a.ITEM))),
    "Self-Stirring Cauldron": (a.pay(2, a.POTIONS_LESSON), a.GainActions(1)),
    "Silver Unicorn Horn": (a.heal_to_bottom(2), a.use_up(a.heal(6))),
    "Table Trouble": a.Discard(a.in_play(a.ITEM)),
    "The Famous Harry Potter": a.BeforeTurn(a.If(a.Count(a.hand()) <= 4, a.May(a.Draw()))),
    "The Leaky Cauldron": a.ForEachPlayer(a.ActionCost(-1, a.CHARACTER)),
    "Three-Month-Long Match": a.Match(a.deal_in_all(30), a.Damage(15)),
    "Through the Arch": (
        a.ForOpponent(a.Rule(a.CANT_PLAY, a.SPELL)),
        a.Adventure(a.Skip(4), a.ToHand(a.UpTo(1, a.discards(a.ITEM)))),
    ),
    "Vanishing Referee": a.ShuffleIn(a.One(a.in_play(a.NON_HEALING & a.CHARACTER))),
    "Alihotsy Draught": a.OneOf(a.Damage(6), a.Discard(a.One(a.theirs(a.ITEM)))),
    "Barn Owl": a.May(a.Discard(a.One(a.mine(a.CARE_LESSON))), a.ToHand(a.One(a.discards(a.CREATURE)))),
    "Beetle Eyes": (a.Damage(4), _brew_with("Eel Eyes")),
    "Biased Commentary": a.During(
        a.THIS_TURN,
        a.Would(
            a.Plays(a.QUIDDITCH & a.SPELL),
            a.During(a.AS_IT_RESOLVES, a.Would(a.Deals(a.THAT, a.OPPONENT), a.More(5)), once=True),
        ),
        once=True,
    ),
    "Bluebottle Broom": (a.replaces_old("Broom"), a.Activated(a.ToBottom(a.One(a.discards(a.NON_HEALING))))),
    "Cauldron Shop": a.ForEachPlayer(a.Activated(a.search(1, a.POTIONS & a.ITEM))),
    "Colloshoo": a.Discard(a.AsMany(1, a.their_hand(a.ITEM))),
    "Eel Eyes": (a.Look(a.their_hand()), _brew_with("Beetle Eyes")),
    "Frog-Spawn": a.During(a.THEIR_NEXT_TURN, a.Would(a.Hurt(a.mine(a.CREATURE)), a.Prevent())),
    "Injured": a.Discard(a.their_hand(a.QUIDDITCH)),
    "Lapifors": (a.Discard(a.One(a.theirs(a.CREATURE))), a.search(1, a.CREATURE)),
    "Madam Malkin's Robes": a.ForEachPlayer(a.Would(a.Deals(), a.Less(1))),
    "Porcupine Robe": a.EndOfTurn(a.Wound(1, a.in_play(a.CREATURE & a.Among(a.Involved(a.Takes())))), who=a.OPPONENT),
    "Practical Joke": a.Damage(a.Count(a.in_play(a.ITEM))),
    "Quality Quidditch Supplies": a.ForEachPlayer(a.Activated(a.search(1, a.QUIDDITCH & a.ITEM))),
    "Quintaped": (),
    "Spiral Dive": (a.Discard(a.AnyNumber(a.hand())), a.Damage(a.Count(a.IT))),
    "Verdillious": a.Hit(5),
    "Wand Shop": a.ForEachPlayer(a.Provides(1, a.CHARMS, each=a.CHARMS_LESSON)),
    "Wild Boar": a.pay(2, a.CARE_LESSON),
    "A Beginner's Guide to Transfiguration": _STUDY,
    "Bludger in the Stands": (a.Damage(4), a.they_sacrifice(1, a.ITEM)),
    "Blue Wig": (a.Damage(4), a.Draw()),
    "Butterfly Weed Balm": (a.pay(1, a.POTIONS_LESSON), a.heal(9)),
    "Cancelled Practice": a.Discard(a.One(a.theirs(a.QUIDDITCH_LESSON))),
    "Dogbane Potion": a.Wound(3, a.One(a.theirs(a.CREATURE))),
    "Dog Biscuits": (a.Mend(a.One(a.mine(a.CREATURE))), a.Draw()),
    "Fantastic Beasts & Where to Find Them": _STUDY,
    "Flipendo": a.Hit(2),
    "Freeze!": a.Wound(4, a.One(a.theirs(a.CREATURE))),
    "Magical Drafts and Potions": _STUDY,
    "Mid-air Collision": (a.Damage(10), a.Discard(a.One(a.mine()))),
    "Moonseed Poison": (a.Damage(3), a.use_up(a.Damage(6))),
    "Picking on Neville": (
        a.Choose(a.One(a.theirs(~a.STARTER))),
        a.Unless(a.Discard(a.Pick(2, a.mine())), a.Discard(a.CHOSEN)),
    ),
    "Pigley Dudley": a.ToTop(a.One(a.theirs(a.CREATURE | a.CHARACTER))),
    "Quick Thinking": a.OneOf(a.Damage(3), a.Draw(3)),
    "Quidditch Through the Ages": _STUDY,
    "River Troll": a.pay(1, a.CARE_LESSON),
    "Screech Owl": a.ToHand(a.UpTo(1, a.discards(a.LESSON))),
    "Sloth Grip": (
        a.During(a.THEIR_NEXT_TURN, a.Would(a.Takes(), a.May(a.PreventBeyond(3)))),
        a.Unmodelled("it lets the first damage through, where a ruling lets its player pick which"),
    ),
    "Spongify": (a.ToHand(a.One(a.in_play(a.NON_HEALING & a.ITEM))), a.Draw()),
    "Swelling Potion": (a.Damage(5), a.bar_next_turn(a.ITEM)),
    "Tawny Owl": a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING & a.ITEM))),
    "Teacup to Rat": (a.Discard(a.One(a.theirs(a.ITEM))), a.Draw()),
    "The Standard Book of Spells (Grade 1)": _STUDY,
}
