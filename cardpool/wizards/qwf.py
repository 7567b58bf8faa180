"""Quidditch World Finals."""

from hpdeck.engine.wizards import abilities as a

_DRAWN = a.Total(a.Draws())
_BIG_PLAY = a.QUIDDITCH & a.Cost(">=", 8)
_WITHIN_POWER = a.Cost("<=", a.PowerOf())
_DESTINATION = a.NON_HEALING & (a.EVENT | a.LOCATION) & _WITHIN_POWER


CARDS: dict[str, a.Definition] = {
    "Barty Crouch": a.BeforeTurn(
        a.Unless(a.Discard(a.One(a.mine(a.LESSON))), a.During(a.THIS_TURN, a.ForOpponent(a.Rule(a.CANT_CHOOSE)))),
        who=a.OPPONENT,
    ),
    "Bulgaria Scores": a.Damage(14),
    "Connolly and Quigley, Irish Beaters": a.When(
        a.Plays(_BIG_PLAY & a.SPELL),
        a.May(a.drop(1, a.QUIDDITCH), a.Discard(a.One(a.theirs(~a.LESSON)))),
        limit=a.ONCE_PER_TURN,
    ),
    "Death Eater": a.Activated(a.Damage(a.Count(a.mine(a.Keyword("Death Eater")))), limit=a.ONCE_PER_TURN),
    "Fleeing the Grounds": (
        a.BeforeTurn(a.Opponent(a.ToBottom(a.One(a.mine(~a.LESSON))))),
        a.Adventure(a.OneOf(a.ToBottom(a.Pick(3, a.hand())), a.Take(7)), a.ToHand(a.UpTo(1, a.theirs()))),
    ),
    "Ginny, Youngest Weasley": a.When(a.Nth(1, a.Discarded(a.mine())), a.May(a.Draw(2))),
    "Green Comet Leprechauns": (a.ONE_A_TURN, a.pay(1, a.CARE_LESSON), a.GainActions(2)),
    "Krum, Bulgarian Seeker": a.When(a.Discarded(a.mine(), by=a.YOU), a.cheaper(2), limit=a.ONCE_PER_TURN),
    "Krum's Firebolt": a.When(a.Plays(_BIG_PLAY, action=True), a.GainActions(1), limit=a.ONCE_PER_TURN),
    "Lantern Lit Trail": a.ForEachPlayer(a.BeforeTurn(a.Draw(a.Variety(a.LESSON_TYPE, a.mine(a.LESSON))))),
    "Ludo Bagman": a.BeforeTurn(a.If(a.Total(a.Draws(a.OPPONENT), a.LAST_TURN) > 1, a.May(a.Draw(3)))),
    "Lynch, Irish Seeker": a.EndOfTurn(
        a.If(
            a.Happened(a.Plays(a.QUIDDITCH & a.SPELL)),
            a.May(a.Draw()),
            a.PutInPlay(a.UpTo(1, a.hand(a.QUIDDITCH_LESSON))),
        )
    ),
    "Melee of the Mascots": a.When(a.Discarded(a.mine(a.CREATURE)), a.Attack(a.IT)),
    "Omnioculars": a.ForOpponent(
        a.Would(a.GAINS_ACTIONS, a.Instead(a.Opponent(a.Draw())), limit=a.FIRST_TIME_IN_A_TURN)
    ),
    "Rain of Bludgers": a.Repeatable(
        a.OneOf(*(a.Discard(a.in_play(kind)) for kind in (a.ITEM, a.CHARACTER, a.EVENT, a.CREATURE)))
    ),
    "The Dark Mark": a.Activated(a.Take(3), a.search(1, a.DARK), actions=0, limit=a.ONCE_PER_TURN),
    "Touring the Tents": a.BeforeTurn(a.PutInPlay(a.UpTo(1, a.hand(a.ITEM & _WITHIN_POWER)))),
    "Winky": a.Would(a.Plays(who=a.OPPONENT), a.May(a.drop(3), a.CancelPlay()), limit=a.ONCE_PER_GAME),
    "Winky's Thievery": (
        a.pay(1, a.POTIONS_LESSON),
        a.Choose(a.One(a.theirs(~a.STARTER))),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.Controls()),
    ),
    "Winners' Celebration": a.When(a.Nth(1, a.Draws(a.OPPONENT, extra=True)), a.Damage(a.THAT_MUCH)),
    "World Cup Match": a.Match(
        a.deal_in_all(17), a.GainActions(1), a.During(a.REST_OF_GAME, a.ExtraActions(1)), only_by_goal=True
    ),
    "Zograf, Bulgarian Keeper": a.Would(a.Takes(whose=a.OPPONENT), a.May(a.Prevent()), limit=a.ONCE_PER_GAME),
    "Aurors Arrive": (a.pay(1, a.POTIONS_LESSON), a.Divide(4, opponent=True, yourself=True)),
    "Bagman's Deception": (
        a.ForOpponent(a.Rule(a.CANT_PROGRESS), a.Rule(a.CANT_WIN_MATCH)),
        a.Adventure(a.Skip(4), a.Opponent(a.Take(4))),
    ),
    "Broomstick Servicing Kit": a.use_up(
        a.Play(a.One(a.discards(a.QUIDDITCH & a.ITEM))), a.If(a.ItIs(a.BROOM), a.GainActions(1)), actions=0
    ),
    "Bundimun": (a.pay(1, a.CARE_LESSON), a.May(a.Discard(a.One(a.theirs(a.ITEM))), a.Damage(2))),
    "Campfire Stories": (
        a.Bargain(a.hand(), each=1),
        a.BeforeTurn(
            a.If(
                a.Count(a.hand()) < 5,
                a.Draw(),
                otherwise=a.OneOf(a.Damage(3), a.Given(a.Count(a.hand()) >= 8, a.Damage(5))),
            )
        ),
    ),
    "Dreams of Flying": (
        a.EndOfTurn(a.fetch(1, a.QUIDDITCH_LESSON)),
        a.Adventure(a.Discard(a.Pick(5, a.hand() + a.mine())), a.Opponent(a.Take(2)), a.May(a.Draw(2))),
    ),
    "Erumpent": a.When(
        a.Deals(a.ITSELF, a.OPPONENT),
        a.May(a.Discard(a.One(a.mine(a.CREATURE & a.OTHER))), a.Damage(4)),
        limit=a.ONCE_ON_YOUR_TURN,
    ),
    "Inside the Tent": (
        a.ONE_A_TURN,
        a.OneOf(a.EachPlayer(a.Draw(3)), a.GainActions(2), two_if=a.Count(a.mine(a.ITEM)) >= 5),
    ),
    "Krum Catches the Snitch": (a.NameType(), a.When(a.Plays(a.NAMED_TYPE, a.OPPONENT, action=True), a.May(a.Draw()))),
    "Leprechaun": a.When(a.Deals(a.ITSELF, a.OPPONENT), a.May(a.Discard(a.THIS), a.GainActions(1))),
    "Leprechaun Gold": a.BeforeTurn(a.Draw(2), a.drop(2)),
    "Meeting Diggory": (a.Damage(2), a.Wound(2, a.UpTo(1, a.in_play(a.CREATURE))), a.Draw(2)),
    "Merchandise Cart": a.When(a.Discarded(a.mine(~a.LESSON & a.OTHER)), a.GainActions(1), limit=a.ONCE_ON_YOUR_TURN),
    "Muggle Marionettes": (
        a.Take(2),
        a.Remember(a.One(a.theirs(a.CHARACTER))),
        a.BeforeTurn(a.Unless(a.Take(4), a.During(a.THIS_TURN, a.Silence(a.CHOSEN))), who=a.OPPONENT),
    ),
    "Porskoff Ploy": a.Damage(a.Count(a.discards(_BIG_PLAY & a.SPELL))),
    "Portkey": (
        a.Discard(a.One(a.in_play(a.EVENT | a.LOCATION))),
        a.OneOf(a.fetch(1, _DESTINATION), a.Steps(a.PutInPlay(a.UpTo(1, a.discards(_DESTINATION))), a.SHUFFLE)),
    ),
    "Quick Camp Kit": a.BeforeTurn(a.May(a.Draw(a.Count(a.mine(a.ITEM & a.OTHER))))),
    "Quidditch Stadium": a.ForEachPlayer(a.Rule(a.PEEK_TOP), a.Permission(a.Play(a.Top(only=a.QUIDDITCH, seen=True)))),
    "Swelling Slug": (a.When(a.Draws(extra=True), a.AddCounters()), a.DamageIs(a.COUNTERS)),
    "Tents Ablaze": (
        a.pay(1, a.POTIONS_LESSON),
        a.ForOpponent(a.When(a.Plays(a.ITEM, action=True), a.Discard(a.One(a.mine(a.ITEM & ~a.THAT))))),
    ),
    "Tough Beaters": a.OneOf(
        a.During(a.THEIR_NEXT_TURN, a.Would(a.Takes(), a.PreventUpTo(6))),
        a.Steps(a.Damage(4), a.Draw(4)),
        a.Steps(a.NameType(among=a.theirs(~a.STARTER)), a.Opponent(a.Discard(a.One(a.mine(a.NAMED_TYPE))))),
        two_if=a.Count(a.mine(a.QUIDDITCH)) >= 2,
    ),
    "Wide Awake with Worry": (
        a.Damage(4),
        a.Anywhere(
            a.EndOfTurn(
                a.If(a.All(a.Happened(a.Takes()), a.NoCopyReturned("Wide Awake with Worry")), a.May(a.ToHand(a.THIS)))
            ),
            zone=a.DISCARD,
        ),
    ),
    "Wronski Feint": (a.ONE_A_TURN, a.Damage(4), a.GainActions(1)),
    "Alluring Dance": (
        a.Choose(a.One(a.in_play(a.CHARACTER))),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.Silence(a.CHOSEN)),
        a.Damage(a.Count(a.in_play(a.CREATURE))),
    ),
    "Bagman's Gamble": (a.Draw(2), a.Reveal(a.hand()), a.Damage(a.Count(a.hand(a.LESSON)) * 2)),
    "Billywig": (a.drop(1), a.Draw(2)),
    "Biting Gnome": a.When(a.Discarded(a.hand() + a.mine(), by=a.YOU), a.Damage(1)),
    "Blackboard Advertisements": a.Activated(a.Damage(a.Count(a.mine(a.ITEM))), limit=a.ONCE_PER_TURN),
    "Bludger to the Face": a.Unless(a.drop(2), a.Damage(5)),
    "Borrowed Tent": (a.cheaper(1), a.use_up(a.search(1, a.ITEM))),
    "Box of Portkeys": a.Play(a.One(a.discards(a.NON_HEALING & a.ITEM)), free=True),
    "Bulgarian Fans": a.EndOfTurn(
        a.If(a.Count(a.theirs(a.CREATURE)) >= 3, a.Opponent(a.Discard(a.One(a.mine(a.CREATURE)))))
    ),
    "Cannon Pride": a.OneOf(
        a.Given(_DRAWN >= 2, a.Damage(3)), a.Given(_DRAWN >= 4, a.Damage(6)), a.Given(_DRAWN >= 6, a.Damage(9))
    ),
    "Child's Broom": (),
    "Death Eater Mask": (
        a.Take(2),
        a.Would(a.Discarded(a.mine(a.CHARACTER), because=a.OPPONENT), a.Instead(a.Discard(a.THIS))),
    ),
    "Deletrius": (a.ToHand(a.One(a.mine(a.NON_HEALING))), a.ToHand(a.One(a.theirs()))),
    "Deliberate Collision!": a.If(a.Happened(a.Deals(to=a.OPPONENT)), a.Damage(6), otherwise=a.Damage(4)),
    "Delight of the Death Eaters": (a.Take(2), a.Discard(a.One(a.theirs(a.CHARACTER | a.ITEM | a.EVENT)))),
    "Distracted Referee": (
        a.Damage(4),
        a.NameType(lessons=False),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.ForOpponent(a.Rule(a.CANT_PLAY, a.NAMED_TYPE))),
    ),
    "Diversion!": (a.Damage(5), a.Opponent(a.ToTop(a.One(a.hand())))),
    "Final Score": a.IfItWinsMatch(a.Damage(8), a.they_drop(3)),
    "Finals Program": (a.search(1, a.TEAM_PLAYER), a.use_up(a.Draw(3))),
    "Firefly": a.when_discarded(a.Draw()),
    "Firewhisky": a.Activated(
        a.Discard(a.One(a.mine(a.POTIONS_LESSON) + a.hand(a.POTIONS_LESSON))),
        a.OneOf(a.During(a.THIS_TURN, a.Provides(3, a.POTIONS)), a.heal_to_bottom(4), a.Damage(4)),
    ),
    "Flying Carpet Embargo": (
        a.ForOpponent(a.PowerCost(2, a.ITEM | a.EVENT)),
        a.Adventure(a.Discard(a.Pick(8, a.hand() + a.mine())), a.PutInPlay(a.UpTo(2, a.discards(a.LESSON)))),
    ),
    "Flying with the Cannons": a.When(
        a.Together(a.Plays(a.LESSON)),
        a.AddCounters(),
        a.If(a.COUNTERS >= 3, a.IfDone(a.Discard(a.THIS), a.fetch(2, a.QUIDDITCH_LESSON))),
    ),
    "Fwooper": a.when_discarded(a.PutInPlay(a.UpTo(1, a.discards(a.NON_HEALING & a.CREATURE & a.Cost("<=", 4))))),
    "Gifts of Gold": (a.Opponent(a.Draw(4)), a.Draw(4)),
    "Hanging Shamrocks": (a.Draw(), a.drop(1), a.COMES_BACK),
    "Interrogation": (
        a.pay(1, a.POTIONS_LESSON),
        a.NameCard(~a.LESSON),
        a.Opponent(a.Reveal(a.hand()), a.Discard(a.hand(a.Like(a.CHOSEN, a.NAME)))),
    ),
    "Ireland Scores!": (a.Damage(6), a.they_sacrifice(1, ~a.LESSON)),
    "Malfoy's Sinister Warning": (a.Take(2), a.Damage(5)),
    "Mascot Introductions": (a.pay(1, a.CREATURE), a.fetch(2, a.BASIC_LESSON)),
    "Model Broomstick": a.when_discarded(a.Play(a.UpTo(1, a.hand(a.ITEM & a.Cost(">=", 5))), free=True)),
    "Morsmordre": a.If(a.Happened(a.Takes(whose=a.YOU)), a.Damage(8), otherwise=a.Damage(5)),
    "Muggle Artifact": a.When(a.Activates(a.ITEM), a.Damage(2)),
    "Prior Incantato": (a.Reveal(a.Top(5)), a.PutInPlay(a.AnyNumber(a.those(a.LESSON))), a.ToBottom(a.REST), a.Draw(2)),
    "Rennervate": (a.take_back(1, a.POTIONS_LESSON), a.heal(9)),
    "Sharp Eyed Seeker": a.OneOf(
        a.Draw(5),
        a.PutInPlay(a.UpTo(3, a.hand(a.QUIDDITCH_LESSON))),
        a.Damage(a.Count(a.mine(a.QUIDDITCH_LESSON)) // 2),
        two_if=a.Count(a.mine(a.QUIDDITCH)) >= 2,
    ),
    "Silhouettes in the Smoke": a.While(a.YOUR_TURN, a.When(a.Takes(), a.Damage(2))),
    "Slow Motion Viewing": (
        a.Damage(5),
        a.If(
            a.MATCH_IN_PLAY,
            a.During(a.THEIR_NEXT_TURN, a.ForOpponent(a.PowerCost(3)), until=a.Plays(a.COSTED, a.OPPONENT)),
        ),
    ),
    "Synchronized Chasers": a.OneOf(
        a.Damage(4),
        a.Opponent(a.Discard(a.One(a.mine(~a.LESSON)))),
        a.cheaper(2, a.QUIDDITCH),
        two_if=a.Exists(a.mine(a.QUIDDITCH)),
    ),
    "Trick Wand": a.Copy(a.One(a.in_play((a.ITEM | a.CREATURE) & ~a.UNIQUE & a.OTHER))),
    "Veela": a.Would(a.Deals(a.ITSELF, a.OPPONENT), a.If(a.Exists(a.theirs(a.CHARACTER & ~a.STARTER)), a.More(2))),
    "Veela Fireballs": (a.Divide(3, opponent=True, yourself=True), a.Draw()),
    "Weasley Ghoul": a.Discard(a.One(a.mine(a.CREATURE))),
    "Winky's Empty Seat": a.If(_DRAWN >= 3, a.Damage(7), otherwise=a.Damage(4)),
    "Wizard Robes": a.Activated(a.Damage(a.half_up(a.Count(a.hand()))), limit=a.ONCE_PER_TURN),
}
