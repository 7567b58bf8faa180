"""Lost Magic 1."""

from hpdeck.engine.wizards import abilities as a

_MARAUDERS = a.Count(a.mine(a.MARAUDER))
_RECALL = a.ToHand(a.in_play(a.EVENT | a.ADVENTURE))


def _house(name: str, effect: a.Effect) -> a.Effect:
    return a.Given(a.Exists(a.mine(a.Keyword(name))), effect)


CARDS: dict[str, a.Definition] = {
    "Bloody Baron": a.once_per_game(a.drop(3), a.Discard(a.One(a.theirs()))),
    "Forest Flying Car": (
        a.Bargain(a.mine((a.CREATURE | a.CHARACTER) & ~a.STARTER & a.OTHER), each=2, at_least=1),
        a.Damage(a.Count(a.IT) * 2),
    ),
    "Peeves, Picking on Ickle Firsties": a.Activated(a.Unless(a.Take(3), a.Draw(3)), limit=a.ONCE_PER_TURN),
    "Prongs": (
        a.Unmodelled("no source gives its Health, so damage never discards it"),
        a.OnlyIf(a.lessons(5)),
        a.DamageIs(_MARAUDERS),
        a.Damage(_MARAUDERS),
    ),
    "The Man With Two Faces": (
        a.ChooseFace(),
        a.While(a.ShowsFace(a.FIRST_FACE), a.While(a.Not(a.Happened(a.Plays(a.DARK))), a.Rule(a.ANY_POWER, a.DARK))),
        a.While(a.ShowsFace(a.SECOND_FACE), a.once_per_game(_RECALL)),
    ),
    "Filch's Office": (
        a.Silence(a.in_play(a.CHARACTER)),
        a.ForEachPlayer(
            a.BeforeTurn(a.May(a.Discard(a.Pick(2, a.hand() + a.mine())), a.During(a.THIS_TURN, a.Silence(a.THIS))))
        ),
    ),
    "Late Night Patrol": (
        a.ForOpponent(a.Rule(a.CANT_PLAY, ~a.LESSON & a.Like(a.Involved(a.Plays()), a.TYPE))),
        a.Adventure(a.Skip(5), a.May(a.Draw(2))),
    ),
    "Moste Potente Potions": a.BeforeTurn(
        a.May(a.Discard(a.THIS), a.Choose(a.UpTo(2, a.theirs())), a.During(a.UNTIL_YOUR_NEXT_TURN, a.Silence(a.THEM)))
    ),
    "Out of Bounds 3rd Floor": a.When(a.Plays(a.LOCATION, a.ANYONE), a.Discard(a.in_play(a.THAT))),
    "Rivals": (
        a.NameType(),
        a.While(a.COUNTERS >= 10, a.Would(a.Takes(whose=a.OPPONENT), a.May(a.Discard(a.THIS), a.Prevent()))),
        a.While(
            a.COUNTERS < 10,
            a.Would(a.Takes(a.NAMED_TYPE), a.ChooseNumber(0, 2), a.Prevent(a.THAT_MUCH), a.AddCounters(a.THAT_MUCH)),
        ),
    ),
    "Sorting Ceremony": (
        a.NEEDS_NO_LESSON_TYPE,
        a.BeforeTurn(
            a.May(
                a.OneOf(
                    _house("Gryffindor", a.Draw(2)),
                    _house("Hufflepuff", a.heal_to_bottom(2)),
                    _house("Ravenclaw", a.cheaper(2)),
                    _house("Slytherin", a.Damage(2)),
                )
            )
        ),
    ),
    "Boatride to Hogwarts": a.EndOfTurn(
        a.If(a.TheyHaveActionsLeft(), a.Discard(a.UpTo(1, a.theirs()))), who=a.OPPONENT
    ),
    "First to Rise, First to Die": a.When(a.Plays(a.SecondOfItsType(), a.OPPONENT, action=True), a.Damage(5)),
    "Followed by Cho": (
        a.Damage(5),
        a.Opponent(a.Choose(a.One(a.mine(~a.LESSON)))),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.Silence(a.CHOSEN)),
    ),
    "Harry vs Draco": (a.ToPlay(a.drop(3, a.LESSON)), a.Damage(8)),
    "Lockhart's Cupids": (
        a.Choose(a.One(a.in_play(a.CHARACTER))),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.Silence(a.CHOSEN), a.Would(a.Takes(a.CREATURE), a.Prevent())),
    ),
    "Meeting Charlie": (
        a.Choose(a.One(a.in_play(a.CREATURE))),
        a.Draw(a.half_up(a.CostOf(a.CHOSEN))),
        a.If(a.YouOwnChosen(), a.Draw(2), otherwise=a.Opponent(a.Draw(2))),
        a.ShuffleIn(a.CHOSEN),
    ),
    "Meeting on the Train": (
        a.When(a.Together(a.Plays(who=a.OPPONENT, action=True)), a.May(a.AddCounters())),
        a.use_up(a.ShuffleIn(a.UpTo(a.half_up(a.COUNTERS), a.discards()))),
    ),
    "Ron's Knightly Protection": a.BeforeTurn(
        a.If(a.PowerOf(a.OPPONENT) > a.PowerOf(), a.During(a.THIS_TURN, a.ForOpponent(a.PowerCost(2)))), who=a.OPPONENT
    ),
    "Unconscious Troll": a.When(a.Nth(2, a.Discarded(a.mine(), by=a.YOU)), a.Damage(3)),
}
