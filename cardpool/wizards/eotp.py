"""Echoes of the Past."""

from hpdeck.engine.wizards import abilities as a

_BEATER, _CHASER, _KEEPER, _SEEKER = (a.mine(a.Keyword(place)) for place in ("Beater", "Chaser", "Keeper", "Seeker"))
_SUMMON = a.PutInPlay(a.One(a.hand(a.CREATURE)))
_REDRAW = a.Steps(a.ShuffleIn(a.hand()), a.Draw(4))


def _studied(lesson: a.Filter) -> a.Condition:
    return a.Count(a.discards(lesson)) >= 3


CARDS: dict[str, a.Definition] = {
    "Buckbeak's Execution": (
        a.pay(2, a.POTIONS_LESSON),
        a.BeforeTurn(
            a.Discard(a.One(a.in_play(a.CREATURE))), a.If(a.Not(a.Exists(a.in_play(a.CREATURE))), a.Discard(a.THIS))
        ),
    ),
    "Cedric Diggory": a.once_per_game(a.Discard(a.hand()), a.Draw(6)),
    "Cho Chang": a.EndOfTurn(
        a.If(
            a.Count(a.theirs(a.LESSON)) > a.Count(a.mine(a.LESSON)),
            a.May(a.Reveal(a.UpTo(2, a.deck(a.QUIDDITCH_LESSON))), a.PutInPlay(a.One(a.IT)), a.ToHand(a.REST)),
        )
    ),
    "Confronting Black": a.BeforeTurn(a.Damage(a.Count(a.mine(a.MARAUDER) + a.discards(a.MARAUDER)))),
    "Confusing Concoction": (
        a.pay(1, a.POTIONS_LESSON),
        a.During(
            a.THEIR_NEXT_TURN,
            a.Would(a.Takes(), a.Instead(a.Damage(a.THAT_MUCH))),
            a.Would(a.Draws(a.OPPONENT, extra=True), a.Instead(a.Draw(a.THAT_MUCH))),
        ),
    ),
    "Crookshanks": a.May(a.OneOf(_REDRAW, a.Opponent(_REDRAW))),
    "Dementor's Kiss": (
        a.PutUnder(a.One(a.in_play(a.CHARACTER))),
        a.ForEachPlayer(a.Rule(a.CANT_PLAY, a.Like(a.Under(), a.PERSON))),
        a.Would(a.Leaves(a.mine(a.ITSELF)), a.May(a.Instead(a.drop(3)))),
    ),
    "Derrick and Bole": a.Activated(a.drop(1, a.LESSON), a.next_turn_they(a.ExtraActions(-1))),
    "Dreaming of the Cup": a.While(
        a.All(a.Exists(_BEATER), a.Exists(_KEEPER), a.Exists(_CHASER), a.Exists(_SEEKER)),
        a.When(a.Plays(a.MATCH, action=True), a.WinMatch(a.IT)),
    ),
    "Hermione, Overworked Student": a.Activated(
        a.Given(a.Count(a.discards(a.LESSON)) >= 5, a.PutInPlay(a.UpTo(2, a.discards(a.BASIC_LESSON)), action=True)),
        limit=a.ONCE_PER_TURN,
    ),
    "Hermione's Time Turner": (
        a.BeforeTurn(a.PutInPlay(a.UpTo(1, a.hand(a.LESSON)))),
        a.EndOfTurn(a.May(a.Discard(a.One(a.mine(a.LESSON))), a.May(a.search(1, a.UNIQUE)))),
    ),
    "Moony": (
        a.OnlyIf(a.lessons(5)),
        a.once_per_game(a.ToBottom(a.UpTo(5, a.their_discards())), a.Damage(a.Count(a.IT))),
    ),
    "Oliver's Last Play": (
        a.Discount(a.Count(a.mine(a.TEAM_PLAYER)) * 2),
        a.Damage(8),
        a.Opponent(a.Discard(a.Pick(2, a.mine()))),
    ),
    "Oliver the Captain": a.BeforeTurn(
        a.If(a.All(a.Exists(_BEATER), a.Count(_CHASER) >= 3, a.Exists(_KEEPER), a.Exists(_SEEKER)), a.WIN_GAME)
    ),
    "Padfoot": (
        a.OnlyIf(a.lessons(5)),
        a.once_per_game(
            a.Reveal(a.hand()), a.If(a.Variety(a.TYPE, a.hand()) >= 5, a.PutInPlay(a.UpTo(1, a.hand(a.EVENT))))
        ),
    ),
    "Patronus": a.ForEachPlayer(a.Rule(a.CANT_PLAY, a.DARK)),
    "Pettigrew's Treachery": (
        a.pay(1, a.POTIONS_LESSON),
        a.Choose(a.One(a.theirs(a.CHARACTER & ~a.STARTER & a.Among(a.Involved(a.Plays(who=a.OPPONENT), a.LAST_TURN))))),
        a.During(a.REST_OF_GAME, a.Controls()),
        a.UseAgain(a.CHOSEN, per_game=True),
    ),
    "Pigwidgeon": (a.pay(1, a.CARE_LESSON), a.BeforeTurn(a.Draw(2), a.drop(1))),
    "Professor Flitwick, Charms Master": a.BeforeTurn(
        a.May(a.drop(1), a.During(a.THIS_TURN, a.Rule(a.UNSTOPPABLE, a.SPELL)))
    ),
    "Roger Davies": a.once_per_game(
        a.ToHand(a.UpTo(2, a.deck(a.NON_HEALING & a.MATCH) + a.discards(a.NON_HEALING & a.MATCH)))
    ),
    "SMACK!": (
        a.Opponent(a.Discard(a.AnyNumber(a.mine() + a.hand()))),
        a.Damage(a.Count(a.their_hand() + a.theirs()) * 2),
    ),
    "Three Turns": a.Play(a.One(a.discards(a.NON_HEALING & ~a.Called("Three Turns"))), free=True),
    "Walden MacNair": a.Would(a.Takes(a.CREATURE), a.May(a.Prevent(a.THAT_MUCH - 1))),
    "Watching the Map": (
        a.OnlyIf(a.lessons(5)),
        a.ForOpponent(a.NO_ACTIONS),
        a.Adventure(
            a.Goal(1, a.Moment(a.TURN_ENDS)),
            a.Opponent(a.Discard(a.hand()), a.During(a.YOUR_NEXT_TURN, a.Rule(a.CANT_PLAY, a.ADVENTURE))),
        ),
    ),
    "Wormtail": (
        a.OnlyIf(a.lessons(5)),
        a.once_per_game(a.Choose(a.One(a.in_play(a.EVENT))), a.Discard(a.IT), a.Damage(a.CostOf(a.CHOSEN))),
    ),
    "Animagus": a.pay(1, a.LESSON),
    "Astronomy Homework": (a.REVELATION, a.Discard(a.One(a.theirs(a.Cost("<=", 3))))),
    "Battered Old Suitcase": (
        a.When(
            a.Together(a.Discarded(a.hand(), by=a.YOU)),
            a.If(a.Count(a.Under()) < 3, a.PutUnder(a.One(a.discards(a.Among(a.IT))), face_down=True)),
        ),
        a.use_up(a.ToHand(a.Under()), actions=0),
    ),
    "Beater's Retribution": a.If(a.Count(a.deck()) <= 10, a.Damage(15), a.Discard(a.hand()), otherwise=a.Damage(7)),
    "Centaur": a.REVELATION,
    "Cheering Charm": a.ToHand(a.One(a.discards(a.NON_HEALING & a.SPELL))),
    "Confiscated Map": (
        a.ToPlay(a.Discard(a.LessForPower(4, a.hand(), threshold=3))),
        a.ForOpponent(a.Rule(a.CANT_PLAY, a.ADVENTURE | a.EVENT)),
    ),
    "Deadly Prank": (
        a.OnlyIf(a.lessons(4)),
        a.BeforeTurn(a.Damage(3)),
        a.Adventure(a.Discard(a.Pick(3, a.mine())), a.May(a.fetch(1, a.LESSON))),
    ),
    "Death Warrant": (
        a.NameCard(~a.LESSON),
        a.When(a.Plays(a.Like(a.CHOSEN, a.NAME), a.OPPONENT, action=True), a.Damage(10)),
    ),
    "Dementor Swarm": (
        a.pay(1, a.CARE_LESSON),
        a.When(
            a.Plays(a.CHARACTER, a.OPPONENT),
            a.During(a.THIS_TURN, a.ForOpponent(a.NO_ACTIONS, a.Rule(a.CANT_ACTIVATE))),
        ),
    ),
    "Dementors on the Lake": (
        a.If(a.lessons(4), a.GainActions(1)),
        a.ForOpponent(a.ExtraCost(a.CHARACTER, a.drop(3))),
        a.Adventure(a.Opponent(a.ToHand(a.Pick(3, a.theirs()))), a.May(a.Draw())),
    ),
    "Empty Classroom": a.ForEachPlayer(a.PowerCost(3, a.LOCATION)),
    "Exploding Charm": a.Damage(a.PowerOf(lesson="Charms")),
    "Fire Omens": (a.REVELATION, a.Damage(3), a.Draw()),
    "Flitwick's Inspection": (a.Choose(a.One(a.in_play(a.ITEM))), a.EachPlayer(a.Draw(a.CostOf(a.CHOSEN)))),
    "Full Moon": a.While(a.lessons(5), a.Would(a.Deals(a.CREATURE), a.More(1))),
    "Hermione's Secret": (a.Reveal(a.AnyNumber(a.hand())), a.Damage(a.Variety(a.TYPE, a.IT) * 2)),
    "Immaculate Concoction": (a.REVELATION, a.heal_to_bottom(6)),
    "Imminent Collision": a.Opponent(
        a.Discard(a.Pick(3, a.hand() + a.mine())),
        a.May(a.drop(1, a.LESSON), a.Opponent(a.Discard(a.AsMany(3, a.hand() + a.mine())))),
    ),
    "Incorrect Interpretations": a.When(a.Restacked(a.OPPONENT), a.Damage(2)),
    "Marauder Shenanigans": (
        a.BeforeTurn(a.If(a.Exists(a.in_play(a.EVENT)), a.Damage(5))),
        a.Adventure(a.Opponent(a.search(2, a.EVENT)), a.ToHand(a.UpTo(2, a.discards(a.LESSON)))),
    ),
    "Moonlit Transformation": a.IfDone(a.MakeWay(a.One(a.mine(a.WITCH_OR_WIZARD)), _SUMMON), _SUMMON, a.Attack(a.IT)),
    "Pumpkin Patch": a.ForEachPlayer(a.Would(a.Takes(), a.Redirect(a.UpTo(1, a.mine(a.CREATURE))))),
    "Star Charts": (a.REVELATION, a.Damage(2), a.Opponent(a.ToHand(a.AsMany(1, a.mine())))),
    "The Marauder's Legacy": (a.PowerCost(-3, a.MARAUDER), a.ActionCost(-1, a.MARAUDER)),
    "Time Travel Hijinks": (
        a.OnlyIf(a.lessons(4)),
        a.ForOpponent(a.BeforeTurn(a.PutUnder(a.One(a.mine(a.Cost(">=", a.CostOf(a.mine(), highest=True))))))),
        a.When(a.Leaves(a.mine(a.ITSELF)), a.ToHand(a.Under())),
        a.Adventure(a.drop(3, a.Like(a.Under(), a.LESSON_TYPE)), a.May(a.OneOf(a.Draw(3), a.Damage(3)))),
    ),
    "Trelawney's Prediction": (a.NameType(among=a.theirs()), a.EachPlayer(a.DiscardUntil(a.NAMED_TYPE))),
    "Victory Party": (a.FreeIf(a.Happened(a.WINS_MATCH)), a.ONE_A_TURN, a.GainActions(2)),
    "Biased Referee": a.When(a.THEY_PROGRESS, a.Advance(a.half_up(a.THAT_MUCH), a.in_play(a.MATCH))),
    "Blood Pops": (a.Discard(a.Top()), a.Discard(a.UpTo(1, a.theirs(a.Like(a.IT, a.TYPE)))), a.Draw()),
    "Cancelled Match": a.ToHand(a.UpTo(2, a.in_play(a.TEAM_PLAYER))),
    "Caught by Dementors": (a.NameType(lessons=False), a.next_turn_they(a.Rule(a.CANT_PLAY, a.NAMED_TYPE))),
    "Chilling Fog": a.Wound(1, a.in_play(a.CREATURE)),
    "Cho's Comet": a.COMES_BACK,
    "Crookshanks' Aid": (
        a.ToHand(a.UpTo(1, a.discards(a.NON_HEALING & a.MARAUDER))),
        a.During(a.THIS_TURN, a.Rule(a.ANY_POWER, a.MARAUDER)),
    ),
    "Crystal Ball": a.Activated(a.Draw(3), a.ToTop(a.Pick(2, a.hand()))),
    "Determined Training": (a.Discard(a.AnyNumber(a.hand())), a.Draw(a.Count(a.IT) + 1)),
    "Disarming Snape": a.OneOf(a.Damage(6), a.Discard(a.One(a.in_play(a.CHARACTER)))),
    "Dizzying Workload": (
        a.Fix(a.Count(a.discards(a.LESSON))),
        a.During(a.THIS_TURN, a.PowerCost(a.THAT_MUCH, less=True)),
    ),
    "Double-Ended Newt": a.When(a.Deals(a.ITSELF, a.OPPONENT), a.Wound(1, a.UpTo(1, a.in_play(a.CREATURE)))),
    "Dropping Divination": (
        a.Choose(a.One(a.theirs(~a.STARTER))),
        a.If(_studied(a.TRANSFIGURATION_LESSON), a.ShuffleIn(a.IT), otherwise=a.ToHand(a.IT)),
    ),
    "Empty Frame": (
        a.NameCard(a.CHARACTER, own=True),
        a.ForEachPlayer(a.Rule(a.CANT_PLAY, a.Like(a.CHOSEN, a.PERSON))),
        a.use_up(a.fetch(1, a.Like(a.CHOSEN, a.NAME)), actions=2),
    ),
    "Executioner's Axe": a.When(a.Discarded(a.in_play(a.CREATURE)), a.May(a.OneOf(a.Damage(2), a.Draw()))),
    "Ferula": a.If(_studied(a.POTIONS_LESSON), a.heal(8), otherwise=a.heal(3)),
    "Glacius": a.If(_studied(a.CHARMS_LESSON), a.Damage(6), a.Draw(), otherwise=a.Damage(4)),
    "Hinkypunk": (a.pay(1, a.CARE_LESSON), a.When(a.Plays(a.LESSON, a.OPPONENT, action=True), a.Damage(2))),
    "Hippogriff": (a.ChooseNumber(0, 3), a.Scar(a.THAT_MUCH, a.THIS), a.Divide(a.THAT_MUCH)),
    "Hurling Hex": (a.Damage(4), a.Wound(4, a.UpTo(1, a.in_play(a.CREATURE)))),
    "Inter-House Final": (
        a.While(
            a.Undecided(),
            a.ForEachPlayer(a.Would(a.Takes(), a.Discard(a.AnyNumber(a.hand())), a.Prevent(a.Count(a.IT)))),
        ),
        a.Match(a.Goal(8, a.Prevents(), total=True), a.May(a.Draw(2)), a.Damage(8)),
    ),
    "Lupin's Resignation": a.If(
        a.Happened(a.Deals(a.CREATURE, a.OPPONENT)), a.ShuffleIn(a.One(a.in_play(a.NON_HEALING & a.CHARACTER)))
    ),
    "Marking the Seeker": (a.Arrange(a.Top(4), bottom=True), a.If(_studied(a.QUIDDITCH_LESSON), a.Draw(2))),
    "Nox": (
        a.OneOf(
            a.Arrange(a.Top(2, a.OPPONENT)),
            a.During(a.THEIR_NEXT_TURN, a.Would(a.Takes(), a.Prevent(1)), once=True),
            a.Opponent(a.drop(1)),
            picks=2,
        ),
        a.ShuffleIn(a.THIS),
    ),
    "Patronus Practice": (
        a.Choose(a.One(a.theirs(~a.STARTER))),
        a.Unless(a.Discard(a.in_play(a.THAT)), a.Draw(2), a.GainActions(1)),
    ),
    "Pocket Sneakoscope": a.ForOpponent(a.When(a.Draws(how=a.BY_DRAW_STEP), a.Reveal(a.THEM))),
    "Pressing the Knot": (a.Damage(4), a.bar_next_turn(a.CREATURE)),
    "Red Sparks": (a.Wound(3, a.One(a.theirs(a.CREATURE))), a.Discard(a.AsMany(1, a.hand()))),
    # The newest source gives this card the text of another; this follows the one before.
    "Scabbers' Disappearance": a.When(
        a.Deals(a.CREATURE, a.OPPONENT), a.May(a.Discard(a.in_play(a.THAT)), a.Damage(4)), limit=a.ONCE_ON_YOUR_TURN
    ),
    "Scabbers' Return": (
        a.ToHand(a.UpTo(1, a.discards(a.CREATURE))),
        a.If(_studied(a.CARE_LESSON), a.May(a.Play(a.IT, free=True))),
    ),
    "Sirius's Letter": a.When(a.SEARCHES, a.May(a.Draw())),
    "Wizard's Desk": a.use_up(a.Draw(a.Total(a.Discarded(a.hand(), by=a.YOU), a.THIS_OR_LAST_TURN)), actions=0),
    "Ancient Runes, Third Year": a.advanced_lesson(a.CARE_LESSON, a.TRANSFIGURATION_LESSON),
    "Arithmancy, Third Year": a.advanced_lesson(a.CHARMS_LESSON, a.QUIDDITCH_LESSON),
    "Herbology, Third Year": a.advanced_lesson(a.CARE_LESSON, a.POTIONS_LESSON),
    "History of Magic, Third Year": a.advanced_lesson(a.CHARMS_LESSON, a.TRANSFIGURATION_LESSON),
    "Muggle Studies, Third Year": a.advanced_lesson(a.POTIONS_LESSON, a.QUIDDITCH_LESSON),
}
