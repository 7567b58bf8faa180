"""Triwizard Tournament."""

from hpdeck.engine.wizards import abilities as a

_DRAGON = a.Keyword("Dragon")
_KEYWORDS = a.Variety(a.ANY_KEYWORD, a.in_play())
_HANDS = a.hand() + a.their_hand()


def _task(*prizes: a.Effect) -> tuple[a.Effect, a.Effect]:
    return a.OneOf(*prizes), a.Opponent(a.May(a.Discard(a.One(a.mine(a.LESSON))), a.SameChoice(*prizes)))


def _fourth_year(lesson: a.Keyword, *effects: a.Effect) -> a.Definition:
    return a.OnlyPowers(lesson), a.use_up(*effects)


CARDS: dict[str, a.Definition] = {
    "Cedric, Hogwarts Champion": a.Activated(
        a.drop(2), a.ToHand(a.One(a.deck(a.Like(a.THEM, a.PRINTED_COST)))), actions=0, limit=a.ONCE_PER_TURN
    ),
    "Charlie Weasley": (a.If(a.lessons(8), a.GainActions(1)), a.While(a.lessons(8), a.Rule(a.NO_EXTRA_COSTS))),
    "Cruciatus Curse": (a.PutUnder(a.One(a.their_hand())), a.BeforeTurn(a.Damage(a.CostOf(a.Under())))),
    "Facing the Dragon": _task(a.PutInPlay(a.One(a.deck(a.CREATURE))), a.Damage(6), a.Take(6), a.Draw(3)),
    "Fleur, Beauxbatons Champion": a.When(
        a.Plays(a.Like(a.Involved(a.Plays()), a.KEYWORD), action=True), a.GainActions(1), limit=a.ONCE_ON_YOUR_TURN
    ),
    "Garrick Ollivander": (
        a.Provides(a.Count(a.mine(a.Hosting())), a.UNTYPED),
        a.Activated(
            a.Given(
                a.Exists(a.hand()), a.Choose(a.One(a.mine())), a.PutUnder(a.One(a.hand()), a.CHOSEN, face_down=True)
            )
        ),
    ),
    "Harry, Fourth Champion": a.EndOfTurn(
        a.May(
            a.Choose(a.One(a.Involved(a.Activates()))),
            a.Draw(a.CostOf(a.CHOSEN)),
            a.ToBottom(a.Pick(a.CostOf(a.CHOSEN), a.hand())),
        )
    ),
    "Hermione, Yule Debutante": a.When(
        a.Discarded(a.deck(a.LESSON)), a.May(a.PutInPlay(a.discards(a.THAT))), limit=a.ONCE_PER_TURN
    ),
    "Hogwarts Library": a.ForEachPlayer(
        a.When(
            a.Plays(a.Keyword("Book"), action=True),
            a.May(a.Reveal(a.Top()), a.May(a.Play(a.IT, free=True), otherwise=a.ToBottom(a.IT))),
            limit=a.ONCE_ON_YOUR_TURN,
        )
    ),
    "Merchieftainess Murcus": (
        a.take_back(3, a.CARE_LESSON),
        a.When(a.Plays(a.LESSON), a.May(a.Damage(a.Count(a.in_play(a.CREATURE)))), limit=a.ONCE_PER_TURN),
    ),
    "Navigating the Maze": (
        a.Unmodelled("games are played without sideboards, so its option to trade with one is missing"),
        *_task(a.PutInPlay(a.One(a.deck(a.EVENT))), a.Draw(3)),
    ),
    "Ron, Betrayed Friend": (
        a.While(a.Exists(a.in_play(a.ADVENTURE)), a.ForOpponent(a.Rule(a.OPEN_HAND))),
        a.Activated(
            a.Discard(a.One(a.in_play(a.ADVENTURE & a.Like(_HANDS, a.NAME)))),
            a.Discard(a.One(a.hand(a.Like(a.IT, a.NAME)) + a.their_hand(a.Like(a.IT, a.NAME)))),
        ),
    ),
    "Saving Fleur's Sister": (
        a.Choose(a.One(a.mine(a.OTHER & ~a.STARTER))),
        a.During(a.WHILE_IN_PLAY, a.ForOpponent(a.Controls())),
    ),
    "Searching the Lake": _task(a.heal(12), a.ToHand(a.UpTo(2, a.discards(a.NON_HEALING))), a.Draw(3)),
    "The Four Champions": a.TakeTurns(
        a.Draw(3),
        a.Discard(a.One(a.in_play())),
        a.OneOf(a.Damage(_KEYWORDS), a.Take(_KEYWORDS)),
        a.OneOf(a.they_drop(2), a.Discard(a.AsMany(2, a.hand()))),
    ),
    "The Hedge Maze": (
        a.Unmodelled("no source gives its damage or Health, so it deals none and damage never discards it"),
        a.ForEachPlayer(a.When(a.Discarded(a.mine()), a.IfDone(a.PutUnder(a.discards(a.THAT)), a.Take(1)))),
    ),
    "The Patil Twins": a.once_per_game(a.Discard(a.AnyNumber(a.hand())), a.search(a.Count(a.IT), a.LESSON)),
    "Tournament Preparation": (
        a.If(a.Variety(a.LESSON_TYPE, a.mine(a.LESSON)) >= 3, a.Damage(8)),
        a.If(a.Variety(a.LESSON_TYPE, a.mine(a.LESSON)) >= 4, a.Draw(3)),
        a.If(a.Variety(a.LESSON_TYPE, a.mine(a.LESSON)) >= 5, a.Discard(a.Pick(2, a.theirs()))),
    ),
    "Triwizard Cup": a.Unmodelled("its only source carries the text of another card, so it does nothing"),
    "Viktor, Durmstrang Champion": a.ForOpponent(
        a.When(
            a.Together(a.Discarded(a.hand() + a.mine(), by=a.YOU)),
            a.OneOf(a.Opponent(a.Draw()), a.Take(2)),
            limit=a.ONCE_PER_TURN,
        )
    ),
    "Aspiring Champion": a.PutInPlay(a.AnyNumber(a.discards(a.LESSON), differing=a.NAME)),
    "Cedric's Wand": a.When(
        a.Together(a.Discarded(a.hand(), by=a.YOU), at_least=2),
        a.ToTop(a.UpTo(1, a.discards(a.Among(a.IT)))),
        limit=a.ONCE_ON_YOUR_TURN,
    ),
    "Crocodile Skin Handbag": (
        a.When(a.Discarded(a.mine(a.BASIC_LESSON), by=a.YOU), a.May(a.PutUnder(a.discards(a.THAT)))),
        a.BeforeTurn(a.PutInPlay(a.UpTo(1, a.Under(a.LESSON)))),
    ),
    "Dead End": a.When(
        a.Plays(~(a.LESSON | a.SPELL), a.OPPONENT),
        a.IfStillInPlay(a.IfDone(a.Discard(a.in_play(a.THAT)), a.Discard(a.THIS))),
    ),
    "Dragon Pen": a.ForEachPlayer(
        a.While(
            a.YOUR_TURN,
            a.When(
                a.Draws(),
                a.May(
                    a.Reveal(a.THEM), a.If(a.Exists(a.those(a.Cost(">=", 8))), a.PutInPlay(a.UpTo(1, a.hand(a.LESSON))))
                ),
            ),
        )
    ),
    "Finding Dates": (
        a.EachPlayer(a.fetch(1, a.WITCH_OR_WIZARD)),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.Silence(a.theirs(a.CHARACTER))),
    ),
    "Fleur's Wand": a.Activated(
        a.Look(a.Top(6)),
        a.Choose(a.UpTo(1, a.those(a.Like(a.mine() + a.discards(), a.KEYWORD, 6)))),
        a.ToBottom(a.REST),
        a.Reveal(a.CHOSEN),
        a.ToHand(a.IT),
        a.May(a.Play(a.IT, free=True)),
        limit=a.ONCE_PER_TURN,
    ),
    "Golden Mist": a.Would(
        a.Draws(a.OPPONENT, extra=True),
        a.Instead(a.AddCounters(a.THAT_MUCH), a.Draw(a.THAT_MUCH), a.If(a.COUNTERS >= 2, a.Discard(a.THIS))),
    ),
    "Harry's Wand": a.When(
        a.Draws(extra=True),
        a.If(a.Exists(a.mine(a.Family("Harry Potter") & a.CHARACTER)), a.Damage(2), otherwise=a.Damage(1)),
    ),
    "Hungarian Horntail": (
        a.take_back(2, a.CARE_LESSON),
        a.EndOfTurn(a.Wound(2, a.in_play(a.CREATURE)), a.Damage(2), a.Take(2)),
    ),
    "Into the Great Lake": (a.Discard(a.One(a.their_deck())), a.Damage(a.CostOf(a.IT))),
    "Lake Arena": a.ForEachPlayer(a.Activated(a.Duel(), limit=a.ONCE_PER_TURN)),
    "Prefect's Bathroom": a.ForEachPlayer(a.While(a.Not(a.lessons(3)), a.Rule(a.CANT_PLAY, ~a.LESSON))),
    "Sphinx's Riddle": a.ForOpponent(
        a.BeforeTurn(a.NameType(own=True), a.Reveal(a.Top()), a.If(a.Not(a.ItIs(a.NAMED_TYPE)), a.Take(3)))
    ),
    "Swedish Short-Snout": (a.pay(2, a.CARE_LESSON), a.when_discarded(a.Damage(9))),
    "The Real Hogwarts Champion": (
        a.OnlyIf(a.lessons(3)),
        a.ForOpponent(a.BeforeTurn(a.DiscardUntil(a.LESSON))),
        a.Adventure(a.Discard(a.hand()), a.Opponent(a.drop(a.Variety(a.LESSON_TYPE, a.their_discards(a.LESSON))))),
    ),
    "Tie for the Cup": (a.Fix(a.LargerHand()), a.EachPlayer(a.Discard(a.hand())), a.EachPlayer(a.Draw(a.THAT_MUCH))),
    "Unexpected Couple": a.When(a.Together(a.Plays(a.LESSON)), a.May(a.EachPlayer(a.Draw()))),
    "Viktor's Wand": a.While(a.YOUR_TURN, a.When(a.Discarded(a.in_play()), a.Damage(1))),
    "Weighing of the Wands": a.ForOpponent(a.When(a.Plays(a.SPELL), a.ToHand(a.One(a.mine(a.LESSON))))),
    "Yule Ball": a.Provides(1, a.UNTYPED, each=a.CHARACTER),
    "Yule Ball Garden": a.ForEachPlayer(a.BeforeTurn(a.ToHand(a.UpTo(1, a.discards(a.BASIC_LESSON))))),
    "Accio Firebolt": a.ToHand(a.One(a.deck(a.ITEM))),
    "Age Line": (
        a.Choose(a.One(a.theirs(a.CHARACTER))),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.Silence(a.CHOSEN)),
        a.Damage(4),
    ),
    "Ageing Potion": (
        a.Damage(2),
        a.ShuffleIn(a.THIS),
        a.Anywhere(a.When(a.Plays(a.LESSON), a.May(a.Play(a.discards(a.ITSELF), free=True))), zone=a.DISCARD),
    ),
    "Bat-Bogey Hex": a.If(a.Exists(a.mine(a.Cost(">=", 8))), a.Damage(7), otherwise=a.Damage(4)),
    "Bubble-Head Charm": (a.FreeIf(a.Total(a.Draws()) >= 3), a.Damage(3)),
    "Champions' Dance": (a.Reveal(a.Top(5)), a.Draft()),
    "Chinese Fireball": (a.pay(2, a.CARE_LESSON), a.Discard(a.One(a.theirs()))),
    "Choose Your Dragon": (a.Discard(a.Top(3)), a.ToHand(a.UpTo(1, a.IT)), a.If(a.ItIs(a.LESSON), a.GainActions(1))),
    "Dragon's Fire": (a.Attack(a.One(a.mine(a.CREATURE))), a.If(a.ItIs(_DRAGON), a.Discard(a.UpTo(1, a.theirs())))),
    "Exhibition Match": a.Match(a.Goal(4, a.Plays(a.LESSON)), a.Damage(10)),
    "First Aid Tent": a.EndOfTurn(a.heal(a.Total(a.Plays(a.LESSON)))),
    "Gillyweed": a.When(a.Plays(a.LESSON), a.Mend(a.UpTo(1, a.in_play(a.CREATURE)))),
    "Golden Egg": (a.When(a.Plays(a.LESSON), a.AddCounters()), a.use_up(a.Damage(a.COUNTERS))),
    "Grindylow Attack": (a.search(1, a.CREATURE), a.Choose(a.IT), a.Unless(a.drop(2), a.May(a.PutInPlay(a.CHOSEN)))),
    "Impressive Flying": (a.Damage(2), a.next_cheaper(3, a.QUIDDITCH & a.SPELL)),
    "Leave the Others": (a.Damage(6), a.During(a.THEIR_NEXT_TURN, a.Would(a.Takes(), a.Prevent()), once=True)),
    "Maze Spider": a.Anywhere(
        a.When(
            a.Discarded(a.deck(a.ITSELF)),
            a.May(a.PutInPlay(a.discards(a.ITSELF)), a.Opponent(a.ToHand(a.UpTo(1, a.discards(a.SPELL))))),
        )
    ),
    "Mermaid Painting": a.When(
        a.Together(a.Plays(a.LESSON)), a.May(a.ToBottom(a.Pick(a.THAT_MUCH, a.hand())), a.Draw(a.THAT_MUCH))
    ),
    "Merperson Guard": a.When(
        a.Plays(a.LESSON),
        a.IfDone(
            a.Choose(a.UpTo(1, a.theirs(~a.STARTER))),
            a.PutUnder(a.IT),
            a.ReleaseOthers(),
        ),
    ),
    "Merperson Villager": a.When(a.Together(a.Plays(a.LESSON)), a.May(a.Damage(2))),
    "One Champion Down": (
        a.Choose(a.One(a.theirs(~a.CHARACTER))),
        a.Unless(a.Discard(a.One(a.hand(a.CHARACTER) + a.mine(a.CHARACTER))), a.Discard(a.CHOSEN)),
    ),
    "Outside Assistance": (
        a.Discard(a.UpTo(1, a.their_hand())),
        a.Opponent(a.May(a.Take(5), a.Discard(a.UpTo(1, a.their_hand())))),
    ),
    "Rekindled Friendship": a.When(
        a.Plays(a.LESSON, a.OPPONENT),
        a.If(a.Count(a.theirs(a.LESSON)) > a.Count(a.mine(a.LESSON)), a.May(a.Discard(a.THIS), a.search(3, a.LESSON))),
    ),
    "Self-Transfiguration": (a.pay(1, a.COSTED), a.PutInPlay(a.One(a.deck(a.Cost("<=", a.CostOf(a.IT) + 2))))),
    "Sphinx": a.When(
        a.Plays(a.COSTED, a.OPPONENT),
        a.May(a.drop(1, a.Cost(">", a.CostOf(a.IT))), a.Damage(5)),
        limit=a.ONCE_ON_THEIR_TURN,
    ),
    "Stupefy a Dragon": (
        a.Choose(a.One(a.in_play(a.CREATURE))),
        a.If(a.ItIs(_DRAGON), a.Wound(9, a.IT), otherwise=a.Wound(2, a.IT)),
    ),
    "Under Moody's Control": (
        a.Damage(7),
        a.Opponent(a.May(a.Discard(a.Pick(2, a.mine(a.LESSON) + a.hand(a.LESSON))), a.Opponent(a.Take(7)))),
    ),
    "What You'll Sorely Miss": a.Opponent(
        a.Discard(a.One(a.mine(a.Cost(">=", a.CostOf(a.mine(), highest=True))))), a.Take(a.CostOf(a.IT))
    ),
    "Care of Magical Creatures, Fourth Year": _fourth_year(a.CARE, a.ToHand(a.One(a.discards(a.CREATURE)))),
    "Charms, Fourth Year": _fourth_year(a.CHARMS, a.ToHand(a.One(a.theirs(a.ADVENTURE)))),
    "Flying, Fourth Year": _fourth_year(a.QUIDDITCH, a.Arrange(a.Top(2), bottom=True), a.May(a.Draw())),
    "Potions, Fourth Year": _fourth_year(a.POTIONS, a.Damage(3)),
    "Transfiguration, Fourth Year": _fourth_year(a.TRANSFIGURATION, a.next_cheaper(3)),
}
