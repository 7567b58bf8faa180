"""The first booster."""

from hpdeck.engine.movic import abilities as a

_HARRY = a.Cards(name="Harry Potter")
_DUMBLEDORE = a.Cards(name="Albus Dumbledore")
_DURSLEY = a.Cards("Dursley Family")
_FRED = a.Allies(a.Cards(name="Fred Weasley"), a.MAIN)
_GEORGE = a.Allies(a.Cards(name="George Weasley"), a.MAIN)
_MUGGLES_IN_MAIN = a.Allies(a.MUGGLE, a.MAIN)
_A_MAGICAL_ENEMY = a.UpTo(1, a.Enemies(a.WIZARD_OR_WITCH))
_A_SUPPORT_ALLY = a.UpTo(1, a.Allies(zone=a.SUPPORT))
_A_HOGWARTS_SUPPORT_ALLY = a.UpTo(1, a.Allies(a.HOGWARTS, a.SUPPORT))
_DRAW_ON_ENTER = a.Trigger(a.ENTER, a.Draw(1))
_LOOT_ON_BREAK = a.Break(a.Draw(2), a.Discard(1))
_REST_ON_BREAK = a.Break(a.Rest(a.AN_ENEMY))


def _costing(most: int) -> a.Cards:
    return a.Cards(type="Character", max_cost=most)


def _down_by_printed_ap(most: int) -> a.Trigger:
    return a.Trigger(a.ENTER, a.Down(a.UpTo(1, a.Enemies(a.Cards(type="Character", max_printed_ap=most), a.MAIN))))


def _ghost(house: str) -> a.Definition:
    return (
        a.Has(a.SUPPORTER),
        a.Declare(a.OPPONENTS_DUEL, a.DISCARD_THIS, a.Ready(a.ally(a.Cards(house)))),
        a.READY_ON_BREAK,
    )


def _twin(brother: a.Allies) -> a.Definition:
    return a.CheaperInHand(2, brother), a.Break(a.If(a.Present(brother), a.PutThisInto(a.MAIN)))


def _partner(*effects: a.Effect) -> a.Definition:
    return a.ASSIST, a.Declare(a.YOUR_MAIN_PHASE, a.FREE, *effects, once_per_game=True)


CARDS: dict[str, a.Definition] = {
    "Pt003": _partner(a.Ready(a.ally(a.GRYFFINDOR))),
    "Pt004": _partner(a.Recycle(2, a.MAGIC), a.ToMain(_A_SUPPORT_ALLY)),
    "Pt005": _partner(a.ChangeCost(a.AN_ENEMY, -3)),
    "Pt006": _partner(a.Discount(a.TEACHER, 1)),
    "Pt007": _partner(a.If(a.Present(_MUGGLES_IN_MAIN, 3), a.Draw(2))),
    "01-001": (a.Trigger(a.YOU_PLAY, a.Ready(a.THIS), about=a.MAGIC),),
    "01-002": (a.Trigger(a.ENTER, a.Ready(a.Each(a.Allies(_HARRY)))),),
    "01-003": (a.Linked(a.GRYFFINDOR, a.Trigger(a.ENTER, a.ToMain(a.UpTo(1, a.Allies(_costing(4), a.SUPPORT))))),),
    "01-004": (a.Linked(a.GRYFFINDOR, a.Has(a.HASTE)),),
    "01-005": (
        a.Has(a.SUPPORTER),
        a.Linked(a.GRYFFINDOR, a.Declare(a.YOUR_MAIN_PHASE, a.REST_THIS, a.Modify(a.AN_ALLY, 2, 2))),
    ),
    "01-006": (a.Linked(a.SLYTHERIN, a.Trigger(a.ENTER, a.Down(a.UpTo(1, a.Enemies(_costing(4), a.MAIN))))),),
    "01-007": (
        a.Has(a.SUPPORTER),
        a.Linked(a.SLYTHERIN, a.Declare(a.YOUR_MAIN_PHASE, a.REST_THIS, a.Modify(a.UpTo(2, a.Enemies()), -1, -1))),
    ),
    "01-008": (a.Linked(_DUMBLEDORE, a.Trigger(a.YOU_PLAY, a.Draw(1), about=a.MAGIC, once_per_turn=True)),),
    "01-009": (_down_by_printed_ap(4),),
    "01-010": (a.Trigger((a.ENTER, a.ATTACK), a.Destroy(a.UpTo(1, a.Enemies(_costing(2), a.SUPPORT)))),),
    "01-011": (
        a.Linked(
            a.SLYTHERIN,
            a.Trigger(a.ENTER, a.Modify(a.UpTo(1, a.Enemies(a.Cards(type="Character", without="Slytherin"))), -3, -3)),
        ),
    ),
    "01-012": (a.Trigger(a.ATTACK, a.Rest(a.One(_MUGGLES_IN_MAIN)), a.Ready(a.THIS), once_per_turn=True),),
    "01-013": (a.Trigger(a.TURN_END, a.Ready(a.UpTo(2, a.Allies(a.Cards("Gryffindor", max_cost=4))))),),
    "01-014": (a.Linked(a.GRYFFINDOR, a.Trigger(a.ENTER, a.Modify(a.UpTo(2, a.Allies()), 1, 1))),),
    "01-015": (a.Undefined("Teamwork", "Gryffindor"),),
    "01-016": (a.Linked(a.GRYFFINDOR, _DRAW_ON_ENTER), _LOOT_ON_BREAK),
    "01-017": (a.Linked(a.GRYFFINDOR, _down_by_printed_ap(2)),),
    "01-018": (a.Linked(a.GRYFFINDOR, a.Trigger(a.DOWNED, a.Ready(a.AN_ALLY))),),
    "01-019": (a.Trigger(a.ENTER, a.Destroy(a.UpTo(1, a.Enemies(zone=a.SUPPORT)))),),
    "01-020": (a.Linked(a.SLYTHERIN, a.Aura(a.ADVERSARIES, -2, -2, a.YOUR_TURN)), _REST_ON_BREAK),
    "01-021": (a.Linked(a.SLYTHERIN, _DRAW_ON_ENTER), _LOOT_ON_BREAK),
    "01-022": (
        a.Linked(a.SLYTHERIN, a.Trigger(a.DOWNED, a.Modify(a.AN_ENEMY, -2, -2))),
        a.Break(a.Modify(a.AN_ENEMY, -2, -2)),
    ),
    "01-023": (a.Linked(_DUMBLEDORE, a.Trigger(a.TURN_END, a.Ready(a.THIS))), a.READY_ON_BREAK),
    "01-024": (
        a.Trigger(a.BLOCK, a.Grant(a.THIS, a.COUNTERATTACK, a.THIS_DUEL)),
        a.Break(a.Grant(a.One(a.Allies()), a.COUNTERATTACK)),
    ),
    "01-025": (a.Linked(_DUMBLEDORE, _DRAW_ON_ENTER), _LOOT_ON_BREAK),
    "01-026": (a.Trigger(a.ENTER, a.Down(a.UpTo(1, a.Enemies(_costing(2))))),),
    "01-027": (a.Trigger(a.ENTER, a.RestOpponentsMP()), a.Break(a.RestOpponentsMP())),
    "01-028": (a.Trigger(a.ENTER, a.Rest(a.UpTo(1, a.Enemies(_costing(2))))), _REST_ON_BREAK),
    "01-029": (a.Linked(_DURSLEY, a.Trigger(a.ENTER, a.Rest(_A_MAGICAL_ENEMY))),),
    "01-030": (a.Linked(_DURSLEY, a.Pricing(a.MAGIC, 1, both_players=True)), a.Break(a.Rest(_A_MAGICAL_ENEMY))),
    "01-031": (
        a.Linked(_DURSLEY, a.Trigger(a.ENTER, a.Modify(_A_MAGICAL_ENEMY, -2, -2))),
        a.Break(a.Modify(_A_MAGICAL_ENEMY, -2, -2)),
    ),
    "01-032": (a.Use(a.ANY_DUEL, a.Modify(a.UpTo(1, a.Enemies(in_duel=True)), -3, -3, a.THIS_DUEL)), _REST_ON_BREAK),
    "01-033": (a.Use(a.YOUR_MAIN_PHASE, a.Dig(2, a.WIZARD_OR_WITCH)), a.Break(a.Draw(1))),
    "01-034": (a.Use(a.YOUR_MAIN_PHASE, a.ToMain(_A_HOGWARTS_SUPPORT_ALLY)), a.FREE_ON_BREAK),
    "01-035": (a.Trigger(a.TURN_END, a.Ready(a.UpTo(1, a.Group(a.Cards(type="Character", partners_house=True))))),),
    "01-036": (a.Aura(a.Each(a.Allies(_HARRY)), 0, 2, a.Present(_MUGGLES_IN_MAIN)),),
    "01-037": (a.Linked(a.GRYFFINDOR, a.Trigger(a.ATTACK, a.Modify(a.AN_ALLY, 2, 2))), a.READY_ON_BREAK),
    "01-038": (a.Linked(a.GRYFFINDOR, a.Trigger(a.ATTACK, a.Grant(a.AN_ALLY, a.CHARGE))), a.READY_ON_BREAK),
    "01-039": (a.Linked(a.GRYFFINDOR, a.Trigger(a.ATTACK, a.Discount(a.MAGIC, 2))), a.READY_ON_BREAK),
    "01-040": (a.Break(a.Ready(a.AN_ALLY), a.KeepThis()),),
    "01-041": _twin(_GEORGE),
    "01-042": _twin(_FRED),
    "01-043": (a.Linked(a.SLYTHERIN, a.Trigger(a.ATTACK, a.ChangeCost(a.AN_ENEMY, -2))),),
    "01-044": (a.Undefined("Taunt"), _REST_ON_BREAK),
    "01-045": (a.Break(a.ToMain(_A_SUPPORT_ALLY), a.KeepThis()),),
    "01-046": (a.Trigger(a.ANYONE_PLAYS, a.Modify(a.THIS, 2, 2), about=a.MAGIC),),
    "01-047": (a.Aura(a.Each(a.Allies(a.TEACHER)), 1, 1, a.YOUR_TURN),),
    "01-048": (a.Trigger(a.ENTER, a.HandToMP()),),
    "01-049": (a.Linked(a.SLYTHERIN, a.Trigger(a.ENTER, a.ToHand(a.TheirPick(a.Enemies(rested=True))))),),
    "01-050": (
        a.Has(a.SUPPORTER),
        a.Linked(_DUMBLEDORE, a.Declare(a.ANY_DUEL, a.REST_THIS, a.Modify(a.ally(a.TEACHER), 1, 1))),
    ),
    "01-051": (a.Linked(_DUMBLEDORE, a.Trigger(a.TURN_END, a.Ready(a.AN_ALLY))), a.Break(a.Ready(a.ally(a.TEACHER)))),
    "01-052": (a.Break(a.Rest(a.AN_ENEMY), a.KeepThis()),),
    "01-053": (a.Has(a.SPARES_PARTNERS),),
    "01-054": (a.Forbid(a.MAGIC, a.InDuel()),),
    "01-055": _ghost("Gryffindor"),
    "01-056": _ghost("Slytherin"),
    "01-057": _ghost("Ravenclaw"),
    "01-058": _ghost("Hufflepuff"),
    "01-059": (a.Has(a.SUPPORTER), a.Declare(a.OPPONENTS_DUEL, a.DISCARD_THIS, a.ReadyMP())),
    "01-060": (a.Linked(_DURSLEY, a.CheaperInHand(1, a.Allies(a.MUGGLE, a.SUPPORT), each=True)),),
    "01-061": (a.Has(a.ENTERS_RESTED), a.Trigger(a.ENTER, a.ToHand(a.One(_MUGGLES_IN_MAIN)), a.Ready(a.THIS))),
    "01-062": (a.Linked(_DURSLEY, a.Trigger(a.ALLY_DOWNED, a.Draw(1), about=a.MUGGLE, once_per_turn=True)),),
    "01-063": (a.Trigger(a.ATTACK, a.Deploy(a.Cards("Muggle", max_cost=2))),),
    "01-064": (a.Trigger(a.ENTER, a.Discard(1, a.LETTER), a.OpponentDiscards()),),
    "01-065": (a.Trigger(a.ENTER, a.RevealOpponentsTop(a.MAGIC, a.OpponentDiscards())), a.Break(a.OpponentDiscards())),
    "01-066": (a.Trigger(a.BLOCK, a.Ready(a.One(a.Allies(a.MUGGLE, other=True)))),),
    "01-067": (a.Aura(a.THIS, 3, 0, a.YOUR_TURN, a.InDuel(against=_HARRY)),),
    "01-068": (a.Trigger((a.TURN_START, a.TURN_END), a.If(a.Present(a.Group(_HARRY, a.MAIN)), a.Down(a.THIS))),),
    "01-069": (a.Trigger((a.ENTER, a.DOWNED), a.Draw(1), a.Discard(1)),),
    "01-070": (a.Trigger(a.ENTER, a.Salvage(a.Cards(name_has="Wand"))),),
    "01-071": (),
    "01-072": (a.Has(a.SUPPORTER), a.Pricing(a.LETTER, -1), a.Break(a.Salvage(a.LETTER))),
    "01-073": (a.Has(a.ENTERS_WHEN_FETCHED), _REST_ON_BREAK),
    "01-074": (a.Use(a.YOUR_DUEL, a.Modify(a.Each(a.Group(in_duel=True)), 0, -5, a.THROUGH_OPPONENTS_TURN)),),
    "01-075": (a.Use(a.YOUR_MAIN_PHASE, a.TurnNoRatsYellow()), a.FREE_ON_BREAK),
    "01-076": (a.Use(a.YOUR_MAIN_PHASE, a.Draw(2), a.Discard(1)), a.FREE_ON_BREAK),
    "01-077": (a.Trigger(a.ENTER, a.TuckBottomCard()), a.Trigger(a.TURN_END, a.TakeTuckedCard(), a.Destroy(a.THIS))),
    "01-078": (a.Trigger(a.ENTER, a.Destroy(a.THIS), a.Visit(_DUMBLEDORE)),),
    "01-079": (
        a.Declare(a.ANY_DUEL, a.Cost(mp=5, from_hand=1), a.Redirect(a.One(a.Allies(zone=a.MAIN, rested=True)))),
    ),
    "01-080": (a.Trigger(a.TURN_END, a.Discard(1), a.ToMain(_A_HOGWARTS_SUPPORT_ALLY)),),
    "01-081": (a.Declare(a.YOUR_MAIN_PHASE, a.Cost(mp=1, rest=True), a.FetchEquipment(10, a.Cards(name="Wand"))),),
}
