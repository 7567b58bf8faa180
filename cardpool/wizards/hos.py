"""Heir of Slytherin."""

from hpdeck.engine.wizards import abilities as a

_HOUSE = a.Keyword("Gryffindor") | a.Keyword("Hufflepuff") | a.Keyword("Ravenclaw") | a.Keyword("Slytherin")
_THEY_DISCARD_NAMED_TYPE = a.Opponent(a.Reveal(a.hand()), a.Discard(a.hand(a.NAMED_TYPE)))


def _lockhart_book(only: a.Filter, cost: int) -> a.Ability:
    return a.use_up(a.Play(a.One(a.discards(a.NON_HEALING & only & a.Cost("<=", cost)))), actions=0)


CARDS: dict[str, a.Definition] = {
    "Alicia Spinnet": a.While(a.MATCH_IN_PLAY, a.Would(a.Deals(a.QUIDDITCH), a.More(1))),
    "Aragog": (a.pay(1, a.CARE_LESSON), a.Would(a.Deals(a.SPIDER & a.OTHER), a.More(2))),
    "Armando Dippet": a.When(a.Plays(_HOUSE, action=True), a.May(a.OneOf(a.Draw(), a.Damage(2)))),
    "Cancelled Exams": (a.next_turn_they(a.ExtraActions(1)), a.During(a.YOUR_NEXT_TURN, a.ExtraActions(2))),
    "Chamber of Secrets": a.ForEachPlayer(a.Rule(a.CANT_LEAVE_DISCARD)),
    "Dobby": (
        a.While(a.THEIR_TURN, a.Would(a.Takes(), a.May(a.PreventUpTo(4)))),
        a.EndOfTurn(
            a.If(a.Happened(a.Prevents(a.ITSELF)), a.Opponent(a.ToHand(a.UpTo(1, a.in_play(a.NON_HEALING & a.OTHER))))),
            who=a.OPPONENT,
        ),
    ),
    "Dobby is Free!": (
        a.ForOpponent(a.Rule(a.CANT_ACTIVATE_BY_ACTION)),
        a.Adventure(
            a.Goal(4, a.Together(a.Plays(action=True))),
            a.IfDone(a.Choose(a.UpTo(1, a.theirs(a.CHARACTER))), a.During(a.THIS_TURN, a.STARTER_BORROWS)),
        ),
    ),
    "Drawing the Sword": (a.OnlyIf(a.Exists(a.mine(a.Keyword("Gryffindor") & a.WITCH_OR_WIZARD))), a.Divide(6)),
    "Dueling Club": a.ForEachPlayer(a.EndOfTurn(a.If(a.Happened(a.Plays(a.SPELL, action=True)), a.Draw()))),
    "Dumbledore's Suspension": (
        a.OnlyIf(a.lessons(4)),
        a.Silence(a.theirs(a.STARTER)),
        a.Adventure(a.Skip(3), a.During(a.REST_OF_GAME, a.PowerCost(-2, a.SPELL), until=a.Plays(a.SPELL))),
    ),
    "Immobulus": (
        a.shield(a.CREATURE, a.OPPONENT),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.When(a.Hurt(a.theirs(a.CREATURE)), a.Discard(a.in_play(a.THAT)))),
    ),
    "Katie Bell": a.While(a.MATCH_IN_PLAY, a.Would(a.Takes(), a.Less(1))),
    "Loyalty's Reward": (
        a.Choose(a.Pick(5, a.discards(a.NON_HEALING), differing=a.TYPE)),
        a.Opponent(a.ToBottom(a.One(a.IT))),
        a.ToHand(a.REST),
    ),
    "Lucius' Cane": (a.replaces_old("Wand"), a.EndOfTurn(a.Damage((a.Total(a.uses_actions()) - 2) * 2))),
    "Lucius Malfoy": a.EndOfTurn(a.If(a.Total(a.uses_actions()) >= 5, a.May(a.ToHand(a.One(a.deck()))))),
    "Millicent Bulstrode": a.Activated(a.Wound(1, a.One(a.theirs(a.CREATURE))), limit=a.ONCE_PER_TURN),
    "Moaning Myrtle": a.once_per_game(
        a.Choose(a.One(a.theirs())),
        a.During(
            a.WHILE_IN_PLAY, a.When(a.Discarded(a.in_play(a.THAT)), a.Damage(8)), until=a.Leaves(a.in_play(a.THAT))
        ),
    ),
    "Muddled Memories": a.IfDone(
        a.Choose(a.UpTo(1, a.their_hand())), a.next_turn_they(a.Rule(a.MUST_PLAY_FIRST, a.THAT))
    ),
    "Polyjuice Potion": (
        a.pay(1, a.POTIONS_LESSON),
        a.Choose(a.One(a.theirs(a.WITCH_OR_WIZARD))),
        a.During(a.THIS_TURN, a.STARTER_BORROWS),
    ),
    "Prof. Gilderoy Lockhart": a.EndOfTurn(
        a.If(a.Happened(a.Discarded(a.hand(), by=a.YOU)), a.Opponent(a.drop(1))), who=a.ANYONE
    ),
    "Slytherin's Basilisk": (
        a.pay(2, a.CARE_LESSON),
        a.EndOfTurn(a.Petrify(a.UpTo(1, a.theirs(a.CHARACTER | a.CREATURE)))),
        a.Silence(a.in_play(a.Petrified())),
        a.ForOpponent(a.Rule(a.CANT_DAMAGE, a.Petrified())),
        a.When(a.Leaves(a.mine(a.ITSELF)), a.Petrify(a.in_play(), undo=True)),
    ),
    "Swallowed Snitch": a.While(a.Count(a.hand()) >= 4, a.use_up(a.Discard(a.hand()), a.WinMatch(), actions=0)),
    "Tom Marvolo Riddle": a.When(
        a.Plays(a.LESSON),
        a.May(a.NameLesson(), a.During(a.THIS_TURN, a.Provides(1, a.NAMED_LESSON))),
        limit=a.ONCE_ON_YOUR_TURN,
    ),
    "Wandering Knockturn": (
        a.OnlyIf(a.lessons(5)),
        a.ForOpponent(
            a.When(a.Plays(a.CREATURE | a.ITEM, action=True), a.IfDone(a.Discard(a.in_play(a.THAT)), a.Tally()))
        ),
        a.Adventure(a.Discards(2), a.PutInPlay(a.UpTo(2, a.discards(a.LESSON)))),
    ),
    "Aragog's Lair": a.ForEachPlayer(a.Health(2, a.SPIDER)),
    "Arania Exumai": (a.Wound(2, a.One(a.in_play(a.CREATURE))), a.Wound(3, a.in_play(a.SPIDER & a.CREATURE))),
    "Basilisk Fang": (a.Hit(2), a.use_up(a.Discard(a.One(a.theirs(a.ITEM))))),
    "Bowtruckle": a.When(a.Hurt(a.mine(a.PLANT & a.CREATURE & a.OTHER)), a.Damage(1)),
    "Break with a Banshee": _lockhart_book(a.MATCH, 1),
    "Circling the Goal Posts": (
        a.Damage(3),
        a.Draw(),
        a.Anywhere(
            a.EndOfTurn(
                a.If(a.Happened(a.Deals(a.SPELL, a.OPPONENT, a.ANYONE, at_least=5)), a.May(a.drop(1), a.ToHand(a.THIS)))
            ),
            zone=a.DISCARD,
        ),
    ),
    "Cornish Pixie": (a.PutUnder(a.UpTo(1, a.their_hand())), a.When(a.Leaves(a.mine(a.ITSELF)), a.ToHand(a.Under()))),
    "Deathday Party": (
        a.Unmodelled("its 3 damage depends on the opponent forgetting to speak at the table"),
        a.Adventure(a.drop(3, a.LESSON), a.Discard(a.UpTo(1, a.their_hand()))),
    ),
    "Draco's Superiority": (a.search(1, a.BROOM), a.If(a.ItIs(a.Cost(">=", 5)), a.Damage(5))),
    "Essential Knowledge Test": a.Would(a.Draws(extra=True), a.May(a.SkipDraw())),
    "Gadding with Ghouls": _lockhart_book(a.ITEM, 2),
    "Hogwarts Pipes": a.ForEachPlayer(a.Rule(a.DAMAGE_FROM_BOTTOM)),
    "Holidays with Hags": a.While(
        a.Exists(a.discards(a.LESSON)), a.use_up(a.PutInPlay(a.UpTo(2, a.discards(a.LESSON), alike=a.LESSON_TYPE)))
    ),
    "Kheshakhassa": (a.pay(1, a.POTIONS_LESSON), a.fetch(1, a.POTIONS & a.LOCATION & a.Cost("<=", 5))),
    "Lockhart's Office": a.ForEachPlayer(
        a.Activated(a.Discard(a.AnyNumber(a.hand())), actions=0, limit=a.ONCE_PER_TURN)
    ),
    "Magical Me": _lockhart_book(a.SPELL, 2),
    "Mandrake Draught": a.UseAgain(a.One(a.mine(a.CHARACTER)), per_turn=True),
    "Quidditch Plaque": a.ActionCost(-1, a.TEAM_PLAYER),
    "Skurge": (
        a.Choose(a.Pick(2, a.mine(a.NON_HEALING & ~a.STARTER), differing=a.TYPE)),
        a.Discard(a.One(a.IT)),
        a.ToHand(a.REST),
    ),
    "Spellotape": a.Would(a.Discarded(a.mine(a.ITEM & a.OTHER), because=a.OPPONENT), a.Instead(a.Discard(a.THIS))),
    "Vera Verto": a.TurnInto(a.One(a.in_play(a.CREATURE)), "Item"),
    "Voyages with Vampires": _lockhart_book(a.CREATURE, 2),
    "Whispers from the Pipes": (
        a.ForOpponent(a.BeforeTurn(a.Reveal(a.Top()), a.Opponent(a.May(a.Take(1), a.ToBottom(a.IT))))),
        a.Adventure(a.ToBottom(a.hand()), a.NameType(), _THEY_DISCARD_NAMED_TYPE),
    ),
    "Winter Match": a.Match(a.Goal(7, a.Draws()), a.ToHand(a.UpTo(1, a.discards()))),
    "Baby Acromantula": a.search(1, a.Called("Baby Acromantula")),
    "Cauldron Calamity": (
        a.ToPlay(a.Discard(a.AnyNumber(a.mine(a.POTIONS_LESSON)))),
        a.Divide(a.Count(a.IT), each=2, opponent=True),
    ),
    "Colin's Camera": a.BeforeTurn(a.EachPlayer(a.Draw())),
    "Dodging the Bludger": (a.Damage(2), a.Draw(), a.PutInPlay(a.UpTo(1, a.hand(a.QUIDDITCH_LESSON)))),
    "Dueling Practice": (a.Damage(1), a.During(a.THIS_TURN, a.EndOfTurn(a.Draw(2)))),
    "Eat Slugs": (a.Take(2), a.Draw()),
    "Enemies of the Heir, Beware": (a.NameType(), _THEY_DISCARD_NAMED_TYPE, a.Damage(a.Count(a.IT))),
    "Expelliarmus": (a.Discard(a.One(a.theirs(a.ITEM))), a.If(a.ItIs(a.WAND), a.bar_next_turn(a.SPELL))),
    "Forest Spider": a.Discount(a.Count(a.mine(a.SPIDER))),
    "Mimblewimble": (a.Damage(4), a.next_turn_they(a.While(a.NO_ACTION_USED, a.Rule(a.CANT_PLAY_BY_ACTION, a.SPELL)))),
    "Mis-Brewed Polyjuice": (
        a.Damage(a.Count(a.theirs(a.CHARACTER) + a.their_discards(a.CHARACTER))),
        a.Choose(a.One(a.theirs(a.CHARACTER))),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.Silence(a.CHOSEN)),
    ),
    "Mortal Enemies": (a.Choose(a.One(a.mine(a.CREATURE))), a.Fight(a.CHOSEN, a.One(a.theirs(a.CREATURE)))),
    "New Slytherin Seeker": (
        a.Damage(5),
        a.If(a.MATCH_IN_PLAY, a.May(a.Opponent(a.Discard(a.One(a.mine(a.CREATURE)))))),
    ),
    "Old Sock": a.Draw(),
    "Parseltongue": (
        a.Choose(a.One(a.theirs(a.CREATURE))),
        a.If(a.Exists(a.mine(a.Keyword("Snake"))), a.Discard(a.IT), otherwise=a.ToHand(a.IT)),
    ),
    "Peskipiksi Pesternomi": a.Discard(a.in_play(a.WAND)),
    "Petrifying Stare": a.ShuffleIn(a.One(a.theirs(a.CHARACTER | a.CREATURE & ~a.Keyword("Rooster")))),
    "Pre-Match Handshake": (a.EachPlayer(a.search(1, a.LESSON)), a.PutInPlay(a.UpTo(1, a.hand(a.QUIDDITCH_LESSON)))),
    "Quaffle": a.search(1, a.MATCH),
    "Quidditch Confidence": (a.SwapProgress(a.One(a.in_play(a.MATCH))), a.Damage(4)),
    "Rooster": a.ForEachPlayer(a.Rule(a.CANT_PLAY, a.Called("Slytherin's Basilisk"))),
    "Sink Passageway": a.ToHand(a.One(a.discards(a.NON_HEALING & a.LOCATION))),
    "Skele-Gro": (
        a.pay(1, a.POTIONS_LESSON),
        a.Choose(a.Pick(3, a.discards(a.NON_HEALING), differing=a.NAME)),
        a.Opponent(a.ToHand(a.One(a.IT))),
        a.ToBottom(a.REST),
    ),
    "Slower Brooms": (a.replaces_old("Broom"), a.ForEachPlayer(a.PowerCost(1, a.COSTED))),
    "Substitute Cat": a.search(1, (a.ITEM | a.CREATURE) & a.Cost("<=", a.Count(a.mine(a.LESSON)))),
    "Swish and Flick": a.PutInPlay(a.One(a.discards(a.LESSON))),
    "Wizard Duel": a.Duel(8),
}
