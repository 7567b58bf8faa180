"""Streets of Hogsmeade."""

from hpdeck.engine.wizards import abilities as a

_CANDY, _HOGSMEADE = a.Keyword("Candy"), a.Keyword("Hogsmeade")


CARDS: dict[str, a.Definition] = {
    "Dervish and Banges": a.ForEachPlayer(
        a.When(
            a.Discarded(a.mine(a.ITEM), by=a.YOU),
            a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING & a.ITEM & a.Cost("<", a.CostOf(a.IT))))),
            limit=a.ONCE_ON_YOUR_TURN,
        )
    ),
    "Hogsmeade Station": a.ForEachPlayer(a.When(a.Plays(a.COSTED, action=True), a.cheaper(2))),
    "Honeydukes": a.ForEachPlayer(
        a.When(a.Plays(_CANDY, action=True, from_hand=True), a.Play(a.UpTo(1, a.discards(_CANDY & ~a.THAT)), free=True))
    ),
    "Madam Rosmerta": a.Would(
        a.Nth(1, a.Draws()),
        a.May(a.Instead(a.ToBottom(a.Pick(a.THAT_MUCH, a.discards(a.NON_HEALING))))),
        limit=a.ONCE_PER_TURN,
    ),
    "Comet Two Ninety": (a.replaces_old("Broom"), a.when_discarded(a.Draw(3))),
    "Dissendium": (a.OnlyIf(a.Exists(a.in_play(a.LOCATION & ~_HOGSMEADE))), a.fetch(1, _HOGSMEADE & a.LOCATION)),
    "On the Hogwarts Express": (
        a.NameType(own=True),
        a.When(a.Nth(2, a.Plays(a.NAMED_TYPE, action=True), counting=a.Plays(a.NAMED_TYPE)), a.GainActions(1)),
    ),
    "The Shrieking Shack": a.ForEachPlayer(a.BeforeTurn(a.Take(4))),
    "The Three Broomsticks Inn": a.ForEachPlayer(
        a.EndOfTurn(
            a.If(a.Happened(a.EntersDeck()), a.During(a.THEIR_NEXT_TURN, a.Would(a.Takes(), a.May(a.PreventUpTo(4)))))
        )
    ),
    "Acid Pops": (a.Wound(2, a.One(a.theirs(a.CREATURE))), a.Draw()),
    "Broken Item": (a.OnlyIf(a.Exists(a.mine(a.ITEM & a.OTHER))), a.TradeIn(), a.Discard(a.CHOSEN), a.Draw()),
    "Butterbeer": (
        a.ToTop(a.UpTo(2, a.discards(a.NON_HEALING))),
        a.During(a.UNTIL_YOUR_NEXT_TURN, a.Rule(a.CANT_DRAW)),
    ),
    # The sources disagree on the rounding; this follows the newer one.
    "Haunting Screams": (a.pay(1, a.CARE_LESSON), a.Damage(a.Count(a.discards(a.CREATURE)) // 2)),
    "Permission Form": (a.Reveal(a.hand()), a.PutInPlay(a.One(a.hand(a.LESSON))), a.GainActions(1)),
    "Toothflossing Stringmints": (a.heal_to_bottom(3), a.Draw()),
    "Werewolf": a.May(a.Discard(a.One(a.mine(a.CARE_LESSON))), a.Damage(5)),
}
