"""Hogwarts: A History."""

from hpdeck.engine.wizards import abilities as a

CARDS: dict[str, a.Definition] = {
    "Godric Gryffindor": a.While(a.YOUR_TURN, a.When(a.Nth(3, a.Draws()), a.GainActions(1))),
    "Helga Hufflepuff": a.When(a.EntersDeck(), a.GainActions(1), limit=a.ONCE_ON_YOUR_TURN),
    "Hogwarts: A History": a.Activated(a.drop(1, a.LESSON), a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING)))),
    "Rowena Ravenclaw": a.When(
        a.Plays(a.Cost(">=", 6)), a.PutInPlay(a.UpTo(1, a.discards(a.LESSON))), limit=a.ONCE_ON_YOUR_TURN
    ),
    "Salazar Slytherin": a.EndOfTurn(
        a.If(
            a.Happened(a.Deals(to=a.OPPONENT)),
            a.May(a.Reveal(a.Top(2, a.OPPONENT)), a.Discard(a.AnyNumber(a.IT)), a.ToTop(a.REST)),
        )
    ),
    "The Grand Staircase": a.ForEachPlayer(
        a.ExtraActions(-1), a.Activated(a.drop(1, a.LESSON), a.GainActions(1), actions=0, limit=a.ONCE_PER_TURN)
    ),
    "Cockatrice Attack": (
        a.Silence(a.theirs(a.CHARACTER & ~a.STARTER), utterly=True),
        a.Adventure(a.drop(2, a.CHARACTER), a.Discard(a.One(a.theirs()))),
    ),
    "Hogwarts' First Match": (a.REPLAYABLE, a.Match(a.deal_in_all(9), a.Discard(a.UpTo(1, a.theirs())))),
    "Hogwarts Kitchens": a.ForEachPlayer(a.BeforeTurn(a.May(a.search(1, a.HEALING)))),
    "Hufflepuff Common Room": a.ForEachPlayer(
        a.BeforeTurn(a.Repeat(a.half_up(a.Count(a.mine(a.Keyword("Hufflepuff")))), a.heal_to_bottom(1), a.Draw()))
    ),
    "Ravenclaw Common Room": a.ForEachPlayer(
        a.BeforeTurn(
            a.Fix(a.Count(a.mine(a.Keyword("Ravenclaw")))),
            a.During(a.THIS_TURN, a.PowerCost(a.THAT_MUCH, less=True), until=a.Plays()),
        )
    ),
    "Stairs into Slides": a.Discard(
        a.One(a.theirs(~a.LESSON & a.Among(a.Involved(a.Plays(who=a.OPPONENT), a.LAST_TURN))))
    ),
    "The First Triwizard Tournament": (
        a.ForOpponent(a.ActionCost(1, ~a.LESSON & ~a.COSTED)),
        a.Adventure(a.Skip(4), a.GainActions(1)),
    ),
    "Animated Armour": a.REPLAYABLE,
    "Bewitched Ceiling": a.Activated(
        a.Discard(a.Top()),
        a.If(a.ItIs(a.COSTED), a.During(a.THIS_TURN, a.Provides(2, a.ITS_LESSON))),
        actions=0,
        limit=a.ONCE_PER_TURN,
    ),
    "Depulso": a.ToBottom(a.One(a.theirs(a.COSTED))),
    "Invisibility Potion": (a.REPLAYABLE, a.next_turn_they(a.Rule(a.CANT_CHOOSE))),
    "Midnight Snacks": (
        a.Choose(a.Pick(5, a.discards(a.NON_HEALING))),
        a.Opponent(a.ToHand(a.One(a.IT))),
        a.ShuffleIn(a.REST),
    ),
    "Stooging Penalty": (a.Damage(2), a.they_sacrifice(1, a.CHARACTER)),
    "Wild Cockatrice": (a.pay(1, a.CARE_LESSON), a.Discard(a.UpTo(1, a.theirs(a.CHARACTER)))),
}
