"""Prisoner of Azkaban."""

from hpdeck.engine.wizards import abilities as a

_PASSWORDS = ("Flibbertigibbet", "Fortuna Major", "Oddsbodikins", "Scurvy Cur")
_SMALL_CREATURE = a.mine(a.CREATURE & a.Cost("<=", 3))


CARDS: dict[str, a.Definition] = {
    "Alley Blast": a.Damage(12),
    "Azkaban": (a.NameType(lessons=False), a.ForEachPlayer(a.ActionCost(1, a.NAMED_TYPE))),
    "Black's Break-In": (
        a.Reveal(a.Top()),
        a.If(
            a.ItIs(~a.CHARACTER),
            a.Discard(a.IT),
            otherwise=a.May(a.PutInPlay(a.IT), a.During(a.THIS_TURN, a.EndOfTurn(a.Discard(a.mine(a.THAT))))),
        ),
    ),
    "Buckbeak": (a.pay(1, a.CARE_LESSON), a.When(a.Plays(a.CREATURE, a.OPPONENT), a.Fight(a.THIS, a.IT))),
    "Cornelius Fudge": (
        a.ExtraActions(a.Total(a.uses_actions(a.OPPONENT), a.LAST_TURN) - 2),
        a.Rule(a.CANT_GAIN_ACTIONS, a.OTHER),
    ),
    "Dementor": a.May(
        a.Discard(a.One(a.mine(a.CARE_LESSON))), a.ToTop(a.One(a.theirs(a.CHARACTER))), a.bar_next_turn(a.CHARACTER)
    ),
    "Filch, Hogwarts Caretaker": a.Activated(a.Discard(a.One(a.in_play(a.EVENT)))),
    "Firebolt": (
        a.replaces_old("Broom"),
        a.When(
            a.Plays(a.QUIDDITCH, action=True),
            a.May(a.Arrange(a.Top(4), bottom=True), a.Draw()),
            limit=a.ONCE_ON_YOUR_TURN,
        ),
    ),
    "Fred & George, Beaters": a.BeforeTurn(a.If(a.Exists(a.mine(a.QUIDDITCH & a.ITEM)), a.Damage(2))),
    "Harry, Young Marauder": a.once_per_game(a.search(1, a.EVENT), a.During(a.THIS_TURN, a.Rule(a.ANY_POWER, a.EVENT))),
    "Homework by Wandlight": (
        a.OnlyIf(a.lessons(4)),
        a.BeforeTurn(a.ToHand(a.UpTo(1, a.theirs(a.LESSON))), who=a.OPPONENT),
        a.Adventure(
            a.Take(10), a.During(a.THIS_TURN, a.Permission(a.Play(a.One(a.discards(a.NON_HEALING)))), once=True)
        ),
    ),
    "Knight Bus": a.OneOf(
        a.search(1, a.WITCH_OR_WIZARD), a.Given(a.Exists(a.mine(a.WAND)), a.fetch(1, a.WITCH_OR_WIZARD))
    ),
    "Nightly Practices": a.When(a.Plays(a.TEAM_PLAYER), a.May(a.they_sacrifice(1))),
    "Professor Remus Lupin": a.Activated(a.BuryWithCopy(~a.LESSON), limit=a.ONCE_PER_TURN),
    "Professor Rubeus Hagrid": a.When(
        a.Discarded(a.mine(a.CARE_LESSON), by=a.YOU),
        a.May(a.Draw(), a.ToHand(a.One(a.discards(a.CARE_LESSON)))),
        limit=a.ONCE_ON_YOUR_TURN,
    ),
    "Professor Sybill Trelawney": a.BeforeTurn(a.May(a.Arrange(a.Top(2), bottom=True))),
    "Secret-Keeper": a.Would(
        a.EMPTIES_DECK,
        a.Instead(a.Discard(a.THIS)),
        a.ToBottom(a.AnyNumber(a.hand())),
        a.During(a.THIS_TURN, a.Rule(a.CANT_LEAVE_DECK)),
    ),
    "Sir Cadogan": a.When(
        a.Plays(a.EvenCost()), a.May(a.Draw(), a.PutInPlay(a.UpTo(1, a.hand(a.LESSON)))), limit=a.ONCE_ON_YOUR_TURN
    ),
    "Sirius Black": a.ForOpponent(a.PowerCost(a.Variety(a.TYPE, a.their_discards()) // 3)),
    "Stan Shunpike": a.Activated(
        a.Choose(a.One(a.in_play(a.LOCATION))), a.Damage(a.CostOf(a.IT)), limit=a.ONCE_PER_TURN
    ),
    "The Marauder's Map": a.Activated(a.search(1, a.ADVENTURE | a.EVENT), actions=0, limit=a.ONCE_PER_TURN),
    "12 Years in Azkaban": (
        a.While(
            a.COUNTERS < 12,
            a.Would(a.Takes(), a.ChooseNumber(0, 2), a.Prevent(a.THAT_MUCH), a.AddCounters(a.THAT_MUCH)),
        ),
        a.While(a.COUNTERS >= 12, a.Provides(2, a.POTIONS)),
    ),
    "At the Three Broomsticks": (
        a.When(a.Together(a.Plays(who=a.OPPONENT, action=True)), a.heal_to_bottom(1)),
        a.Adventure(a.Goal(10, a.Together(a.Plays(action=True))), a.May(a.search(1, a.SPELL))),
    ),
    "Azkaban Breakout": (a.pay(1, a.POTIONS_LESSON), a.ToHand(a.UpTo(3, a.discards(a.NON_HEALING & a.CHARACTER)))),
    "Boggart": a.DamageIs(a.Variety(a.TYPE, a.their_discards())),
    "Confiscated!": (
        a.Choose(a.UpTo(1, a.their_hand(~a.LESSON))),
        a.Discard(a.theirs(a.Like(a.CHOSEN, a.NAME)) + a.their_hand(a.Like(a.CHOSEN, a.NAME))),
    ),
    "Dementors on the Pitch": (
        a.Discard(a.in_play(a.MATCH)),
        a.barred(a.MATCH),
        a.Adventure(a.Skip(4), a.Discard(a.UpTo(1, a.in_play(a.MATCH))), a.PutInPlay(a.UpTo(1, a.discards(a.MATCH)))),
    ),
    "Eavesdropping on the Weasleys": (
        a.EndOfTurn(
            a.Opponent(a.NameCard(own=True)),
            a.During(a.THEIR_NEXT_TURN, a.Would(a.Takes(~a.Like(a.CHOSEN, a.NAME)), a.Prevent())),
        ),
        a.Adventure(a.Goal(4, a.Deals(to=a.OPPONENT)), a.GainActions(1)),
    ),
    "Egyptian Holiday": a.When(a.Nth(3, a.uses_actions(a.OPPONENT)), a.Damage(5)),
    "Flight of the Fat Lady": (
        a.ToHand(a.One(a.theirs())),
        a.If(a.Count(a.mine()) < a.Count(a.theirs()), a.GainActions(1)),
    ),
    "Grim Sighting": a.EndOfTurn(
        a.May(a.TakeUntil(a.LESSON), a.During(a.THEIR_NEXT_TURN, a.Silence(a.theirs(a.STARTER))))
    ),
    "Handbook of Do-It-Yourself Broomcare": a.use_up(
        a.During(a.THIS_TURN, a.PowerCost(-2, a.BROOM), a.Permission(a.Play(a.One(a.discards(a.BROOM))))), actions=0
    ),
    "Hermes": a.May(a.Discard(a.One(a.mine(a.CARE_LESSON))), a.ToHand(a.One(a.discards(a.NON_HEALING & a.SPELL)))),
    "Hippogriff Ride": (
        a.EndOfTurn(a.If(a.Happened(a.Deals(a.CREATURE)), a.Draw(2))),
        a.When(a.Discarded(a.mine(a.CREATURE)), a.Discard(a.THIS)),
    ),
    "Impervius": (
        a.During(a.THEIR_NEXT_TURN, a.Would(a.Takes(), a.PreventUpTo(3))),
        a.During(a.YOUR_NEXT_TURN, a.BeforeTurn(a.Draw(a.Total(a.Prevents(a.ITSELF), a.LAST_TURN)))),
    ),
    "Impromptu Inspection": (
        a.NameType(lessons=False),
        a.When(a.Plays(a.NAMED_TYPE, a.OPPONENT), a.May(a.drop(1), a.Draw())),
    ),
    "Inheriting the Map": a.Repeatable(a.search(1, a.ITEM | a.SPELL)),
    "Intermediate Transfiguration": a.Rule(a.ANY_POWER, a.ITEM),
    "List of Passwords": a.BeforeTurn(a.ToHand(a.UpTo(1, a.discards(a.Keyword("Password"))))),
    "McGonagall's Office": (a.CountsAsPlayed(a.LOCATION), a.OneOfEachType()),
    "Mobiliarbus": a.fetch(1, a.PLANT & a.Cost("<=", a.PowerOf())),
    "Quidditch Changing Room": a.ForEachPlayer(
        a.When(a.Plays(a.TEAM_PLAYER, action=True), a.May(a.search(1, a.QUIDDITCH & (a.ITEM | a.SPELL))))
    ),
    "Riddikulus!": (
        a.ToHand(a.One(a.theirs(a.CREATURE | a.ITEM))),
        a.PutInPlay(a.AsMany(1, a.their_hand((a.CREATURE | a.ITEM) & a.Affordable()))),
    ),
    "Security Troll": (
        a.pay(1, a.CARE_LESSON),
        a.ForOpponent(a.Rule(a.CANT_CHOOSE, a.CREATURE & ~a.Called("Security Troll"))),
    ),
    "Teacups and Tea Leaves": a.EndOfTurn(
        a.May(
            a.Discard(a.Top()),
            a.If(a.ItIs(a.SPELL), a.Damage(2)),
            a.If(a.ItIs(a.DIVINATION), a.Damage(3)),
            a.If(a.ItIs(a.LESSON), a.PutInPlay(a.IT)),
            a.If(a.ItIs(a.CHARACTER), a.ToHand(a.IT)),
        )
    ),
    "The North Tower": a.ForEachPlayer(a.While(a.YOUR_TURN, a.When(a.Draws(extra=True), a.Opponent(a.Draw(2))))),
    "The Standard Book of Spells (Grade 3)": a.When(a.Plays(a.SPELL), a.Damage(1)),
    "Thunderstorm Match": a.Match(
        a.Goal(3, a.Together(a.Plays(a.CREATURE, action=True))), a.PutInPlay(a.UpTo(2, a.discards(a.LESSON)))
    ),
    "Unworthy Trick": (
        a.ChooseNumber(1, 10),
        a.Damage(a.THAT_MUCH),
        a.If(a.Count(a.their_discards(a.LESSON & a.Among(a.LOST))) >= 3, a.ShuffleIn(a.LOST)),
    ),
    "Wanted Poster": (a.NameCard(~a.LESSON), a.ForEachPlayer(a.ActionCost(1, a.Like(a.CHOSEN, a.NAME)))),
    "Ballooning Aunt": (a.Discard(a.One(a.in_play(a.EVENT))), a.Draw()),
    "Best Practice Ever": a.Damage(a.Count(a.mine(a.TEAM_PLAYER))),
    "Bowing to a Hippogriff": a.next_cheaper(3, a.CREATURE),
    "Brass Scales": a.Permission(
        a.Play(a.One(a.discards(a.NON_HEALING & a.POTIONS & a.ITEM & ~a.Called("Brass Scales")))), limit=a.ONCE_PER_TURN
    ),
    "Broaden Your Minds": a.Repeatable(a.Look(a.Top(4)), a.ToHand(a.One(a.IT)), a.ToBottom(a.REST)),
    "Broomstick Compass": a.While(a.Exists(a.mine(a.BROOM)), a.Provides(2, a.QUIDDITCH)),
    "Chocolate": (
        a.ToHand(
            a.One(
                a.discards(a.CHARACTER & a.Among(a.Involved(a.Discarded(a.mine() + a.hand() + a.deck()), a.LAST_TURN)))
            )
        ),
        a.Draw(),
    ),
    "Destroyed Broom": (a.Damage(4), a.next_turn_they(a.Rule(a.CANT_PROVIDE, ~a.LESSON))),
    "Dirty Game": (a.Damage(4), a.they_sacrifice(1, a.EVENT)),
    "Fast Swerve": a.During(
        a.THEIR_NEXT_TURN,
        a.Would(a.Takes(), a.Prevent(a.half_up(a.THAT_MUCH))),
        a.EndOfTurn(a.If(a.Total(a.Prevents(a.ITSELF)) <= 3, a.May(a.ToHand(a.discards(a.ITSELF)))), who=a.OPPONENT),
    ),
    "Flibbertigibbet": a.Password(
        _PASSWORDS, right=a.EachPlayer(a.drop(1)), wrong=a.Discard(a.UpTo(2, a.their_hand()))
    ),
    "Fortuna Major": a.Password(
        _PASSWORDS,
        right=a.EachPlayer(a.Draw()),
        wrong=a.Steps(a.ChooseNumber(0, 10), a.Arrange(a.Top(a.THAT_MUCH)), a.Draw(2)),
    ),
    "Gryffindor Steals": (a.Damage(4), a.Opponent(a.ToTop(a.AsMany(1, a.mine(a.LESSON))))),
    "Hogwarts Quidditch Robes": a.EndOfTurn(a.If(a.Happened(a.Plays(a.QUIDDITCH)), a.heal_to_bottom(1))),
    "Hooch Watches Practice": a.When(
        a.Discarded(a.in_play(a.MATCH)),
        a.May(a.IfDone(a.PutInPlay(a.Zone(a.DISCARD, a.ANYONE, a.THAT)), a.Discard(a.THIS))),
    ),
    "I Solemnly Swear": (a.ToPlay(a.drop(3)), a.fetch(2, a.LESSON)),
    "Inner Eye": a.BeforeTurn(a.Unless(a.Reveal(a.One(a.hand(a.LESSON))), a.PutInPlay(a.UpTo(1, a.hand(a.LESSON))))),
    "Insulting a Hippogriff": (a.OnlyIf(a.Exists(a.mine(a.CREATURE))), a.Discard(a.One(a.theirs(a.CHARACTER)))),
    "Knight Bus Ride": (a.pay(1, a.POTIONS_LESSON), a.Discard(a.One(a.in_play(a.EVENT | a.ADVENTURE)))),
    "Laughing at a Boggart": (a.ToTop(a.One(a.theirs(a.CREATURE))), a.Damage(a.Total(a.Takes(a.THAT), a.LAST_TURN))),
    "Lumos!": (a.OneOf(a.Damage(1), a.Look(a.their_hand()), a.Draw(), picks=2), a.ShuffleIn(a.THIS)),
    "Malicious Substitute": a.HitUnless(a.Reveal(a.One(a.hand(a.CREATURE))), 5),
    "Mischief Managed": (
        a.Choose(a.One(a.theirs())),
        a.During(a.THEIR_NEXT_TURN, a.Silence(a.CHOSEN), a.ForOpponent(a.Rule(a.CANT_DAMAGE, a.THAT))),
        a.If(a.Exists(a.mine(a.MARAUDER)), a.GainActions(1)),
    ),
    "Oddsbodikins": a.Password(_PASSWORDS, right=a.Steps(a.Damage(2), a.Take(2)), wrong=a.Damage(8)),
    "Overloaded Schedule": a.Draw(a.Variety(a.LESSON_TYPE, a.mine(a.LESSON)) * 2),
    "Palmistry": (
        a.Reveal(a.Top()),
        a.Choose(a.IT),
        a.May(
            a.Reveal(a.One(a.hand(a.Like(a.CHOSEN, a.TYPE)))),
            a.ToHand(a.CHOSEN),
            a.Damage(6),
            otherwise=a.May(a.ToBottom(a.CHOSEN)),
        ),
    ),
    "Perfumed Smoke": (a.Draw(2), a.ShuffleIn(a.One(a.hand()))),
    "Pet Cat": (a.Draw(), a.drop(1)),
    "Pet Spider": a.When(a.Plays(a.SPELL, a.OPPONENT, action=True), a.Damage(2)),
    "Potion Experiment No. 7": (a.take_back(1, a.POTIONS_LESSON), a.Hit(4)),
    "Rat Tonic": a.Would(
        a.Discarded(_SMALL_CREATURE, because=a.BY_DAMAGE) | a.Discarded(_SMALL_CREATURE, because=a.OPPONENT),
        a.Instead(a.Mend(a.IT), a.Discard(a.THIS)),
    ),
    "Red Cap": a.Activated(a.drop(1, a.CARE_LESSON), a.Damage(3)),
    "Rescheduled Match": (
        a.Discard(a.One(a.in_play(a.MATCH))),
        a.May(a.PutInPlay(a.One(a.discards(a.NON_HEALING & a.MATCH))), a.Damage(3)),
    ),
    "Scurvy Cur": a.Password(
        _PASSWORDS, right=a.EachPlayer(a.ToHand(a.One(a.mine(a.NON_HEALING)))), wrong=a.ToHand(a.UpTo(2, a.theirs()))
    ),
    "The Monster Book of Monsters": (),
    "Trelawney's Reading": (a.Reveal(a.Top()), a.ToHand(a.IT), a.If(a.ItIs(a.SPELL), a.Draw(2))),
    "Unfogging the Future": (
        a.Activated(a.Look(a.Top()), actions=0, limit=a.ONCE_PER_TURN),
        a.use_up(a.Draw(), a.ToTop(a.One(a.hand())), actions=0),
    ),
    "Waddiwasi": (a.Damage(3), a.May(a.Discard(a.One(a.mine(a.ITEM))), a.Damage(a.CostOf(a.IT)))),
    "Winged Boar": (),
    "Wolfsbane Potion": (a.take_back(1, a.POTIONS_LESSON), a.heal(8)),
}
