"""Adventures at Hogwarts."""

from hpdeck.engine.wizards import abilities as a


def _money(actions: int) -> a.Definition:
    return a.OnlyIf(a.Not(a.Happened(a.Plays(a.Keyword("Money"))))), a.BeforeTurn(
        a.IfDone(a.Discard(a.THIS), a.GainActions(actions))
    )


def _keeps(lesson: a.Filter) -> a.Ability:
    return a.ForEachPlayer(a.When(a.Discarded(a.mine(lesson)), a.ToHand(a.discards(a.THAT))))


def _gargoyle(bonus: int) -> a.Ability:
    return a.Would(a.Deals(a.ITSELF, a.OPPONENT), a.If(a.Not(a.Exists(a.theirs(a.CREATURE))), a.More(bonus)))


CARDS: dict[str, a.Definition] = {
    "Albus Dumbledore": a.While(a.lessons(4), a.PowerCost(-2, a.SPELL & a.Cost(">=", 6))),
    "Argus Filch": a.Activated(a.Discard(a.One(a.in_play(a.ADVENTURE)))),
    "Crabbe and Goyle": a.Activated(a.drop(2), a.Damage(3)),
    "Detention!": (a.barred(a.ADVENTURE), a.Adventure(a.drop(2, a.ADVENTURE), a.May(a.Draw()))),
    "Dragon's Blood": (a.pay(2, a.POTIONS_LESSON), a.Hit(11)),
    "Dumbledore's Watch": a.BeforeTurn(a.Discard(a.in_play())),
    "End-of-Year Feast": a.ToHand(a.UpTo(4, a.discards(a.ADVENTURE))),
    "Fang": (a.pay(1, a.CARE_LESSON), a.Damage(4)),
    "Finding the Platform": (
        a.barred(a.LOCATION),
        a.Adventure(a.Opponent(a.search(2, a.LOCATION)), a.PutInPlay(a.UpTo(1, a.hand(a.LESSON)))),
    ),
    "Galleon": _money(3),
    "Great Hall": a.ForEachPlayer(a.BeforeTurn(a.Draw())),
    "Hagrid's House": _keeps(a.CARE_LESSON),
    "Harry Triumphant": a.EndOfTurn(a.If(a.Happened(a.Plays(a.ADVENTURE)), a.ChooseNumber(0, 4), a.Draw(a.THAT_MUCH))),
    "Hospital Dormitory": a.ForEachPlayer(a.Would(a.Takes(), a.May(a.PreventUpTo(4)))),
    "Hut on the Rock": (
        a.OnlyIf(a.lessons(5)),
        a.ForOpponent(a.BeforeTurn(a.Discard(a.One(a.mine())))),
        a.Adventure(a.Discard(a.hand()), a.Opponent(a.Take(5))),
    ),
    "Madam Pomfrey": a.once_per_game(a.heal(12)),
    "Meeting Fluffy": (
        a.OnlyIf(a.lessons(9)),
        a.BeforeTurn(a.Damage(12)),
        a.Adventure(a.Opponent(a.Discard(a.Pick(3, a.theirs()))), a.GainActions(1)),
    ),
    "Midnight Duel": (
        a.OnlyIf(a.lessons(5)),
        a.ForOpponent(a.ExtraCost((a.CREATURE | a.SPELL) & a.Among(a.hand()), a.drop(1))),
        a.Adventure(a.Discard(a.Pick(4, a.mine())), a.May(a.Draw(4))),
    ),
    "Mirror of Erised": a.use_up(a.Discard(a.hand()), a.search(a.Count(a.IT))),
    "Peeves": a.once_per_game(a.EachPlayer(a.Discard(a.hand()), a.Draw(7))),
    "Philosopher's Stone": a.use_up(
        a.PutInPlay(a.discards(a.LESSON), action=True), a.ShuffleIn(a.discards(a.NON_HEALING)), actions=2
    ),
    "Potions Dungeon": _keeps(a.POTIONS_LESSON),
    "Quidditch Cup": a.When(a.Plays(a.QUIDDITCH, action=True), a.GainActions(1), limit=a.ONCE_ON_YOUR_TURN),
    "Quidditch Pitch": a.ForEachPlayer(a.PowerCost(-2, a.QUIDDITCH & a.SPELL)),
    "Riding the Centaur": (
        a.Would(a.Takes(a.CREATURE, a.OPPONENT), a.Prevent()),
        a.Adventure(a.ToHand(a.Pick(4, a.mine())), a.May(a.Draw())),
    ),
    "Ron the Brave": a.EndOfTurn(a.If(a.Happened(a.Plays(a.ADVENTURE)), a.May(a.search(1, a.CHARACTER)))),
    "Stoat Sandwiches": (a.barred(a.HEALING), a.Adventure(a.Discard(a.Pick(5, a.mine())), a.May(a.heal(5)))),
    "The Fat Lady": a.Activated(a.search(1, a.Keyword("Gryffindor"))),
    "Voldemort Revealed": (a.barred(a.SPELL), a.Adventure(a.Take(7), a.heal_to_bottom(2))),
    "Welsh Green Dragon": (a.pay(2, a.CARE_LESSON), a.Damage(6)),
    "5 Points from Gryffindor": (
        a.OnlyIf(a.lessons(5)),
        a.ForOpponent(a.ExtraActions(-1)),
        a.Adventure(a.drop(5), a.Opponent(a.Take(5))),
    ),
    "Alohomora": a.search(1, a.LOCATION | a.ADVENTURE),
    "Baneberry Potion": (a.pay(2, a.POTIONS_LESSON), a.Hit(8)),
    "Bludger Bop": (a.Opponent(a.Discard(a.One(a.mine()))), a.they_drop(1)),
    "Candy Cart": (
        a.OnlyIf(a.lessons(3)),
        a.ForOpponent(a.BeforeTurn(a.Draw(3), a.drop(3))),
        a.Adventure(a.Take(10), a.May(a.Draw())),
    ),
    "Collapsible Cauldron": (a.pay(1, a.POTIONS_LESSON), a.COMES_BACK),
    "Flying Motorbike": a.Discard(a.One(a.in_play(a.ADVENTURE | a.LOCATION))),
    "Flying Practice": (
        a.ForOpponent(a.ActionCost(1, a.QUIDDITCH & a.SPELL)),
        a.Adventure(a.drop(4, a.QUIDDITCH), a.Opponent(a.Take(2))),
    ),
    "Forbidden Corridor": a.ForEachPlayer(
        a.BeforeTurn(a.Discard(a.One(a.mine()))),
        a.EndOfTurn(a.If(a.Not(a.Exists(a.mine(a.LESSON))), a.Discard(a.THIS))),
    ),
    "Giant Squid": (),
    "Looking for Trevor": (
        a.barred(a.CREATURE),
        a.Adventure(a.Discard(a.Pick(2, a.mine(a.LESSON))), a.May(a.search(1, a.CREATURE))),
    ),
    "Marble Gargoyle": _gargoyle(3),
    "Muddy Practice": (a.ForEachPlayer(a.Activated(a.drop(1), a.Tally())), a.Match(a.Discards(5), a.Damage(10))),
    "Purple Firecrackers": a.they_drop(3),
    "Running from Filch": (
        a.OnlyIf(a.lessons(6)),
        a.barred(a.LESSON),
        a.Adventure(a.Discard(a.hand()), a.May(a.Draw(3))),
    ),
    "Sickle": _money(2),
    "Star Grass Salve": (a.pay(1, a.POTIONS_LESSON), a.heal(12)),
    "Through the Trapdoor": (
        a.ForOpponent(
            a.When(a.Draws(how=a.BY_DRAW_STEP), a.Discard(a.hand(a.THAT)), a.If(a.ItIs(a.LESSON), a.Tally()))
        ),
        a.Adventure(a.Discards(1, a.LESSON), a.Opponent(a.Take(1))),
    ),
    "Winter Holiday": (a.they_sacrifice(3, a.LESSON), a.Discard(a.AsMany(3, a.mine(a.LESSON)))),
    "Wooden Flute": a.ToHand(a.UpTo(3, a.in_play(a.CREATURE))),
    "Anti-Cheating Spell": a.Discard(a.AsMany(1, a.their_hand(a.LESSON))),
    "Bewitched Snowballs": (a.Hit(3), a.Draw()),
    "Black Bat": a.Damage(2),
    "Bucking Broomstick": (a.Damage(3), a.they_drop(2)),
    "Cauldron Cakes": (a.heal_to_bottom(2), a.Draw()),
    "Charms Accident": (a.Damage(2), a.ToHand(a.UpTo(1, a.in_play(a.NON_HEALING & a.ITEM)))),
    "Chimaera": (),
    "Dog Bite": a.Attack(a.One(a.in_play(a.CREATURE))),
    "Every-Flavour Beans": (a.Reveal(a.Top(2)), a.PutInPlay(a.those(a.LESSON)), a.Discard(a.REST), a.Draw()),
    "Fire Protection Potion": (a.Damage(3), a.shield(a.SPELL)),
    "Fungiface Potion": (a.pay(1, a.POTIONS_LESSON), a.Hit(6)),
    "Knut": _money(1),
    "Liquorice Wand": (a.Damage(2), a.Draw()),
    "Loop-the-Loops": (a.Damage(4), a.Draw(4)),
    "Manegro Potion": (a.Damage(a.Count(a.mine(a.POTIONS_LESSON))), a.Discard(a.One(a.mine(a.POTIONS_LESSON)))),
    "Muffling Draught": a.bar_next_turn(a.SPELL),
    "Owl Post": a.Draw(3),
    "Photo Album": a.BeforeTurn(a.Draw()),
    "Sandstone Gargoyle": _gargoyle(2),
    "School Broom": (a.Draw(), a.replaces_old("Broom")),
    "Scribblifors": (
        a.Choose(a.Pick(2, a.theirs(~a.STARTER))),
        a.Opponent(a.Discard(a.One(a.IT))),
        a.ToHand(a.in_play(a.Among(a.REST))),
    ),
    "Sleeping Potion": (a.Damage(4), a.bar_next_turn(a.ADVENTURE)),
    "Switching Spell": (a.Discard(a.One(a.in_play(a.ITEM))), a.search(1, a.ITEM)),
    "Troll Bogies": a.ToHand(a.One(a.in_play(a.NON_HEALING & a.ITEM))),
    "Vanishing Step": a.next_turn_they(a.ExtraActions(-1)),
}
