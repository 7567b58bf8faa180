"""Goblet of Fire."""

from hpdeck.engine.wizards import abilities as a

_FIRST_DISCARD = a.Nth(1, a.Discarded(a.hand() + a.mine(), by=a.YOU))
_POTIONS_THIS_TURN = a.During(a.THIS_TURN, a.Provides(2, a.POTIONS))
_DISGUISE = a.PutInPlay(a.One(a.hand(a.CHARACTER)))
_SQUID_INK = a.PutInPlay(a.UpTo(1, a.hand(a.POTIONS_LESSON) + a.discards(a.POTIONS_LESSON)))


def _have(name: str) -> a.Condition:
    return a.Exists(a.mine(a.Called(name)))


CARDS: dict[str, a.Definition] = {
    "Abraxan": (a.Damage(5), a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING & a.ITEM)))),
    "Alastor Moody": a.BeforeTurn(
        a.May(a.Take(4), a.Play(a.UpTo(1, a.hand(a.SPELL & a.Cost("<=", 4))), free=True, discount=3))
    ),
    "Bill Weasley": a.once_per_game(a.ToHand(a.One(a.deck()))),
    "Bumphing": a.Damage(a.Count(a.mine(a.QUIDDITCH & a.ITEM)) * 3),
    "Constant Vigilance": a.When(a.Takes(), a.ToHand(a.UpTo(1, a.discards(a.Among(a.LOST)))), limit=a.ONCE_PER_TURN),
    "Disciplinary Transfiguration": (
        a.If(a.lessons(4), a.GainActions(1)),
        a.NameCard(a.CHARACTER),
        a.Silence(a.theirs(a.Like(a.CHOSEN, a.PERSON))),
        a.Adventure(a.drop(6), a.they_drop(3)),
    ),
    "Fleur Delacour": a.Activated(
        a.Play(a.One(a.hand(a.Like(a.mine() + a.discards(), a.KEYWORD, 10))), free=True, any_cost=True),
        limit=a.ONCE_PER_TURN,
    ),
    "Gabrielle Delacour": a.Activated(a.drop(1, a.SPELL), a.Draw(3), limit=a.ONCE_PER_TURN),
    "Goblet of Fire": (a.fetch(3, a.WITCH_OR_WIZARD), a.EndOfTurn(a.Discard(a.One(a.mine(a.CHARACTER))))),
    "Hermione, S.P.E.W. Founder": a.AtGameStart(a.May(a.fetch(1, a.CHARACTER & ~a.WITCH_OR_WIZARD))),
    "Igor Karkaroff": a.Would(a.Takes(), a.Less(3), limit=a.FIRST_TIME_IN_A_TURN),
    "Imperius Curse": (a.Choose(a.One(a.theirs(a.CHARACTER & ~a.STARTER))), a.During(a.WHILE_IN_PLAY, a.Controls())),
    "Lee's Tarantula": a.Anywhere(
        a.When(
            a.Discarded(a.mine(a.ITSELF) + a.hand(a.ITSELF) + a.deck(a.ITSELF)),
            a.ToHand(a.One(a.discards(a.SPIDER & ~a.Called("Lee's Tarantula")))),
        )
    ),
    "Living Room Explosion": a.ToHand(a.in_play(a.ITEM | a.EVENT | a.LOCATION)),
    "Love Potion": (a.Would(a.Takes(), a.Prevent()), a.BeforeTurn(a.Discard(a.THIS))),
    "Madame Olympe Maxime": a.When(
        a.Plays(a.SPELL), a.If(a.Not(a.Happened(a.Deals(a.THAT))), a.Damage(3)), limit=a.ONCE_ON_YOUR_TURN
    ),
    "Melted Cauldron": a.Repeatable(
        a.Discard(a.One(a.mine(a.POTIONS_LESSON))),
        a.Opponent(a.Forfeit(a.One(a.mine(a.ITEM | a.EVENT))), a.Take(a.CostOf(a.IT))),
        actions=0,
    ),
    "Pensieve": (
        a.Activated(a.PutUnder(a.AnyNumber(a.hand()), face_down=True), a.Draw(a.Count(a.IT))),
        a.Permission(a.Play(a.One(a.Under()))),
    ),
    "Perfumed Fire": a.EachPlayer(a.ToTop(a.AsMany(3, a.mine(a.NON_HEALING)))),
    "Poliakoff": a.When(a.Plays(a.CREATURE, a.OPPONENT), a.May(a.Wound(1, a.IT))),
    "Rita Skeeter": a.Activated(a.Damage(a.Count(a.mine(a.UNIQUE & a.OTHER))), limit=a.ONCE_PER_TURN),
    "Rita's Surveillance": a.UseAgain(a.One(a.theirs(a.CHARACTER)), per_game=True, per_turn=True, spent=False),
    "Unicorn Foals": a.When(a.Draws(how=a.BY_DRAW_STEP), a.Reveal(a.IT), a.If(a.ItIs(a.LESSON), a.GainActions(1))),
    "Weasley's Grandfather Clock": (
        a.Discount(a.Count(a.mine(a.Family("Weasley"))) * 2),
        a.BeforeTurn(a.May(a.Look(a.Top(5)), a.ToHand(a.UpTo(1, a.IT)), a.ShuffleIn(a.REST))),
    ),
    "Weatherby": a.Permission(
        a.Play(a.One(a.hand(a.Like(a.Involved(a.Plays(who=a.OPPONENT), a.LAST_TURN), a.INITIAL))), free=True),
        limit=a.ONCE_PER_TURN,
    ),
    "Wiggenweld Potion": a.use_up(a.heal(13)),
    "World Cup Tickets": (a.OnlyIf(a.Not(a.MATCH_IN_PLAY)), a.fetch(1, a.QUIDDITCH & a.MATCH)),
    "A Guide to Advanced Transfiguration": a.BeforeTurn(
        a.May(a.Discard(a.THIS), a.Discard(a.One(a.theirs(a.Among(a.Involved(a.Deals(who=a.ANYONE), a.LAST_TURN))))))
    ),
    "Banned Item List": a.ForOpponent(a.PowerCost(1, a.COSTED)),
    "Beauxbaton's Carriage": (
        a.May(a.search(1, a.WITCH_OR_WIZARD)),
        a.BeforeTurn(a.May(a.Discard(a.THIS), a.During(a.THIS_TURN, a.ActionCost(-1, a.CHARACTER)))),
    ),
    "Blackboard Ingredients": a.ToHand(a.UpTo(3, a.deck(a.Keyword("Ingredient")), differing=a.NAME)),
    "Blast-Ended Skrewts": a.Wound(3, a.One(a.mine(a.CREATURE))),
    "Broom Flying Practice": a.When(a.MEETS_MATCH_GOAL, a.GainActions(1)),
    "Durmstrang Ship": (
        a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING & a.WITCH_OR_WIZARD))),
        a.BeforeTurn(a.May(a.Discard(a.THIS), a.ToBottom(a.One(a.in_play(a.NON_HEALING & a.CHARACTER))))),
    ),
    "Electric Fireplace": a.ForEachPlayer(a.Activated(a.Discard(a.One(a.in_play(a.ADVENTURE))))),
    "Favour to Dumbledore": (a.pay(1, a.POTIONS_LESSON), a.PutInPlay(a.One(a.deck(a.WITCH_OR_WIZARD)))),
    "Fertiliser from Norway": (
        a.While(a.FirstCopy(), a.Provides(1, a.CARE, each=a.CARE_LESSON)),
        a.EndOfTurn(
            a.If(
                a.Happened(a.Plays(~a.LESSON & a.OTHER)),
                a.OneOf(a.Discard(a.THIS), a.Discard(a.One(a.mine(a.CARE_LESSON)))),
            )
        ),
    ),
    "Foe Glass": a.ForOpponent(
        a.BeforeTurn(a.If(a.Total(a.uses_actions(a.OPPONENT), a.LAST_TURN) <= 1, a.During(a.THIS_TURN, a.ActionCap(1))))
    ),
    "Gladrags Wizardwear": a.ForEachPlayer(a.Would(a.Deals(), a.Less(2))),
    "Kitchen House Elves": a.EndOfTurn(a.heal_to_bottom(2)),
    "Krum's Jealousy": (
        a.May(a.Opponent(a.drop(1))),
        a.When(a.Plays(a.CHARACTER, a.ANYONE), a.May(a.Opponent(a.drop(1)))),
    ),
    "Madness of Mr. Crouch": a.Opponent(
        a.Reveal(a.hand()), a.Discard(a.AsMany(2, a.hand(~a.LESSON))), a.Take(a.CostOf(a.THEM))
    ),
    "Magical Water Plants of the Mediterranean": a.use_up(a.Mend(a.mine(a.CREATURE)), actions=0),
    "Moody's Eye": (a.Rule(a.OPEN_TOP), a.Permission(a.Play(a.Top(only=a.SPELL, seen=True)))),
    "Moody's Hip Flask": a.use_up(a.IfDone(a.MakeWay(a.One(a.mine(a.CHARACTER)), _DISGUISE), _DISGUISE)),
    "Nightmare": a.Discard(a.UpTo(2, a.deck())),
    "Orchard Pitch": a.ForEachPlayer(
        a.When(a.Plays(a.QUIDDITCH, action=True), a.May(a.fetch(1, a.QUIDDITCH_LESSON)), limit=a.ONCE_ON_YOUR_TURN)
    ),
    "Overhearing a Conversation": (
        a.ForOpponent(a.Rule(a.CANT_PLAY, a.EVENT)),
        a.Adventure(a.drop(4, a.EVENT), a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING & a.CHARACTER)))),
    ),
    "Owl Treats": a.When(a.Plays(a.Keyword("Owl")), a.May(a.Encore(a.in_play(a.THAT)))),
    "Padfoot's Refuge": a.ForEachPlayer(
        a.When(
            a.Nth(1, a.Leaves(a.mine(a.CREATURE)), counting=a.Leaves(a.in_play(a.CREATURE))),
            a.PutInPlay(a.UpTo(1, a.discards(a.BASIC_LESSON))),
        )
    ),
    "Percy's Admiration": (
        a.ForOpponent(a.Rule(a.CANT_PLAY, a.Cost(">", a.Count(a.mine(a.LESSON))))),
        a.Adventure(a.Discard(a.hand()), a.PutInPlay(a.UpTo(1, a.discards(a.LESSON)))),
    ),
    "Planetary Divination": a.Arrange(a.Top(a.Count(a.discards(a.DIVINATION)), a.OPPONENT), bottom=True),
    "Quidditch Teams of Britain and Ireland": a.Would(
        a.Plays(a.QUIDDITCH & a.SPELL, action=True),
        a.May(a.During(a.AS_IT_RESOLVES, a.Would(a.Deals(a.THAT), a.More(5)), once=True), a.Discard(a.THIS)),
    ),
    "Resurgence of the Dark Mark": (
        a.ForOpponent(a.Rule(a.CANT_LEAVE_DISCARD)),
        a.Adventure(a.Skip(5), a.Discard(a.UpTo(1, a.theirs()))),
    ),
    "Riddle House": a.ForEachPlayer(a.Rule(a.CANT_SEARCH)),
    "Ron's Jealousy": (
        a.May(a.Draw()),
        a.While(a.THEIR_TURN, a.When(a.Draws(a.OPPONENT, extra=True), a.May(a.Draw()))),
    ),
    "Skeeter's Scoop": (
        a.NameCard(~a.LESSON, secret=True),
        a.When(a.Plays(a.Like(a.CHOSEN, a.NAME), a.OPPONENT), a.May(a.ToHand(a.One(a.deck())))),
    ),
    "Slanderous Article": a.Discard(a.their_hand(a.UNIQUE)),
    "Stinging Scar": a.When(a.Together(a.Leaves(a.their_discards())), a.Damage(5)),
    "Tea with Moody": (a.Look(a.Top(6)), a.Choose(a.UpTo(1, a.IT)), a.ShuffleIn(a.REST), a.Play(a.CHOSEN, free=True)),
    "The Dark Forces: A Guide to Self Protection": a.when_discarded(a.they_drop(2)),
    "The Rise and Fall of the Dark Arts": (a.Take(2), a.when_discarded(a.Damage(6))),
    "Unplottable": (
        a.pay(1, a.POTIONS_LESSON),
        a.ForEachPlayer(a.Rule(a.CANT_LEAVE_PLAY, a.LOCATION), a.Rule(a.CANT_PLAY, a.LOCATION)),
    ),
    "Wiggentree Bark": a.heal_to_bottom(4),
    "Wit-Sharpening Potion": (
        a.BeforeTurn(a.If(_have("Armadillo Bile"), _POTIONS_THIS_TURN)),
        a.BeforeTurn(a.If(_have("Ginger Root"), a.Draw())),
        a.BeforeTurn(a.If(_have("Scarab Beetle"), a.Damage(2))),
    ),
    "Wormtail's Torture": (a.Take(8), a.Damage(10)),
    "A Year of No Quidditch": (a.Damage(5), a.During(a.UNTIL_YOUR_NEXT_TURN, a.ForOpponent(a.Rule(a.CANT_PROGRESS)))),
    "Aggressive Dustbins": a.BeforeTurn(
        a.May(a.drop(1), otherwise=a.During(a.THIS_TURN, a.Rule(a.CANT_DAMAGE, a.ITSELF)))
    ),
    "Armadillo Bile": a.When(_FIRST_DISCARD, _POTIONS_THIS_TURN),
    "Baby Skrewts": a.Wound(2, a.One(a.mine(a.CREATURE))),
    "Bubotuber": a.heal_to_bottom(2),
    "Bubotuber Pus": a.use_up(a.heal(4)),
    "Canary Creams": (
        a.During(a.THEIR_NEXT_TURN, a.ForOpponent(a.PowerCost(1)), until=a.Plays(who=a.OPPONENT)),
        a.Draw(),
    ),
    "Defensive Flying": a.Would(a.Takes(), a.Discard(a.AnyNumber(a.hand())), a.Prevent(a.Count(a.IT) * 2)),
    "Demonstration Spiders": a.When(a.Plays(a.SPELL, a.OPPONENT), a.Scar(1, a.THIS)),
    "Disturbed and Dangerous": (
        a.NameCard(~a.LESSON),
        a.Damage(a.Count(a.their_discards(a.Like(a.CHOSEN, a.NAME))) * 2),
    ),
    "Eagle Owl": a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING & a.EVENT))),
    "Empty Pitch": a.ForEachPlayer(a.When(a.Plays(a.LESSON, action=True), a.May(a.drop(1), a.Draw()))),
    "Enchanted Tables": a.If(a.Count(a.mine(a.ITEM)) >= 3, a.Damage(9), otherwise=a.Damage(5)),
    "Enough Stamps": (a.Hit(3), a.Hit(3), a.Draw(2)),
    "Fake Predictions": (a.Take(1), a.Opponent(a.Discard(a.One(a.mine())))),
    "Fire Crab": a.When(a.Hurt(a.mine(a.ITSELF)), a.Damage(3), a.Take(3), limit=a.FIRST_TIME_IN_A_TURN),
    "Fizzing Whizbees": (a.Damage(3), a.Draw()),
    "Flobberworm Mucus": a.use_up(
        a.Discard(a.One(a.mine(a.Called("Wiggentree Bark")))), a.fetch(1, a.Called("Wiggenweld Potion"))
    ),
    "Forced Diet": a.ForOpponent(a.Rule(a.CANT_PLAY, a.Keyword("Candy"))),
    "Ginger Root": a.When(_FIRST_DISCARD, a.Draw()),
    "Gobstones": a.Match(a.Holding(a.Variety(a.TYPE, a.mine()) >= 6), a.ToHand(a.One(a.theirs())), a.Damage(3)),
    "Head in the Fire": a.Discard(a.One(a.theirs(a.Keyword("Advanced") & a.LESSON))),
    "Hermione's Mediation": a.ClaimReward(a.One(a.theirs(a.ADVENTURE))),
    "House-elf Exploitation": (
        a.Divide(4),
        a.If(a.Exists(a.mine(a.CARE_LESSON)), a.Mend(a.UpTo(1, a.in_play(a.CREATURE)))),
    ),
    "Impedimenta": a.next_turn_they(a.ExtraActions(-1), a.Rule(a.CANT_DRAW_EXTRA)),
    "Ingredient Preparation": (a.Hit(2), a.May(a.drop(1), a.Hit(2))),
    "Laps around Hogwarts": (a.Damage(4), a.PutInPlay(a.UpTo(1, a.hand(a.QUIDDITCH_LESSON)))),
    "Moody Borrows the Map": a.Discard(a.One(a.in_play(a.ITEM | a.EVENT))),
    "Normal Clothes": a.Would(a.Takes(), a.May(a.Prevent(1)), limit=a.ONCE_PER_TURN),
    "Off-Season Training": a.Draw(a.Count(a.mine(a.QUIDDITCH_LESSON))),
    "Padfoot Returns": a.ToHand(a.One(a.discards(a.NON_HEALING & a.CHARACTER))),
    "Plimpy": (),
    "Report on Cauldron Thickness": (a.Damage(4), a.bar_next_turn(a.ITEM)),
    "Resentful Goodbye": (a.Discard(a.One(a.theirs(a.LESSON))), a.search(1, a.LESSON)),
    "S.P.E.W. Button": (a.Draw(), a.When(a.Discarded(a.mine(a.OTHER)), a.May(a.Discard(a.THIS), a.Draw()))),
    "Scarab Beetle": a.When(_FIRST_DISCARD, a.May(a.Damage(1))),
    "Seeing the Unseen": (a.ToHand(a.One(a.theirs())), a.Discard(a.UpTo(2, a.their_hand()))),
    "Snowy Owl": a.May(a.Discard(a.One(a.mine(a.CARE_LESSON))), a.ToHand(a.UpTo(1, a.discards(a.LOCATION)))),
    "Squid Tentacles": (_SQUID_INK, a.when_discarded(_SQUID_INK)),
    "Sugar-Free Candy": (a.Discard(a.UpTo(1, a.mine())), a.Draw()),
    "Tebo": (),
    "The Standard Book of Spells, Grade 4": a.PutInPlay(a.UpTo(1, a.discards(a.BASIC_LESSON))),
    "Tickled Pear": (a.heal(5), a.If(a.Exists(a.mine(a.CHARMS_LESSON)), a.Draw(2))),
    "Ton-Tongue Toffee": (a.During(a.UNTIL_YOUR_NEXT_TURN, a.barred(a.ADVENTURE)), a.Draw()),
    "Tresspasser in the Riddle House": (a.Take(4), a.ToHand(a.One(a.theirs()))),
    "Tropical Birds": a.BeforeTurn(a.NameLesson(), a.During(a.THIS_TURN, a.Provides(1, a.NAMED_LESSON))),
    "Turbulent Flight": (
        a.Damage(4),
        a.If(a.Exists(a.mine(a.TRANSFIGURATION_LESSON)), a.NameType(), a.they_sacrifice(1, a.NAMED_TYPE)),
    ),
    "Wheezes Order Form": a.When(a.Plays(a.SPELL), a.ToBottom(a.UpTo(1, a.hand()))),
    "Weekly Zoological Column": a.When(
        a.Plays(a.CREATURE), a.May(a.Reveal(a.Top(2)), a.PutInPlay(a.UpTo(1, a.those(a.LESSON))), a.Discard(a.REST))
    ),
    "Alchemy, Third Year": a.advanced_lesson(a.POTIONS_LESSON, a.TRANSFIGURATION_LESSON),
    "Astronomy, Third Year": a.advanced_lesson(a.QUIDDITCH_LESSON, a.TRANSFIGURATION_LESSON),
    "Defense Against the Dark Arts, Third Year": a.advanced_lesson(a.CARE_LESSON, a.CHARMS_LESSON),
    "Divination, Third Year": a.advanced_lesson(a.CHARMS_LESSON, a.POTIONS_LESSON),
    "Flying, Third Year": a.advanced_lesson(a.CARE_LESSON, a.QUIDDITCH_LESSON),
}
