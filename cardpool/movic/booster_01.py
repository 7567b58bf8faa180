"""The first booster."""

from cardpool.movic.booster_01_effects import (
    FetchEquipment,
    RevealEnemyTop,
    TakeTuckedCard,
    TuckBottomCard,
    TurnNoRatsYellow,
    Visit,
)
from cardpool.movic.common import (
    AN_ALLY,
    AN_ENEMY,
    ASSIST,
    DUMBLEDORE,
    DURSLEY,
    FREE_ON_BREAK,
    GRYFFINDOR,
    HARRY,
    HOGWARTS,
    LETTER,
    MUGGLE,
    READY_ON_BREAK,
    SLYTHERIN,
    TEACHER,
    WIZARD_OR_WITCH,
    ally,
)
from hpdeck.engine.movic.abilities.break_effects import KeepThis, PutThisInto
from hpdeck.engine.movic.abilities.conditions import YOUR_TURN, InDuel, Present
from hpdeck.engine.movic.abilities.effects import (
    Deploy,
    Dig,
    Discard,
    Discount,
    Draw,
    Effect,
    HandToMP,
    If,
    OpponentDiscards,
    ReadyMP,
    Recycle,
    RestEnemyMP,
    Salvage,
)
from hpdeck.engine.movic.abilities.field_effects import (
    ChangeCost,
    Destroy,
    Down,
    Grant,
    Modify,
    Ready,
    Redirect,
    Rest,
    ToHand,
    ToMain,
)
from hpdeck.engine.movic.abilities.kinds import (
    DISCARD_THIS,
    FREE,
    REST_THIS,
    Break,
    Cost,
    Declare,
    Definition,
    Linked,
    Trigger,
    Use,
)
from hpdeck.engine.movic.abilities.selectors import (
    ADVERSARIES,
    MAGIC,
    THIS,
    Allies,
    Cards,
    Each,
    Enemies,
    Group,
    One,
    TheirPick,
    UpTo,
)
from hpdeck.engine.movic.abilities.statics import Aura, CheaperInHand, Forbid, Has, Pricing, Undefined
from hpdeck.engine.movic.terms import (
    ALLY_DOWNED,
    ANY_DUEL,
    ANYONE_PLAYS,
    ATTACK,
    BLOCK,
    CHARGE,
    COUNTERATTACK,
    DOWNED,
    ENEMY_DUEL,
    ENTER,
    ENTERS_RESTED,
    ENTERS_WHEN_CONJURED,
    HASTE,
    MAIN,
    SPARES_PARTNERS,
    SUPPORT,
    SUPPORTER,
    THIS_DUEL,
    THROUGH_ENEMY_TURN,
    TURN_END,
    TURN_START,
    YOU_PLAY,
    YOUR_DUEL,
    YOUR_MAIN_PHASE,
)

_FRED = Allies(Cards(name="Fred Weasley"), MAIN)
_GEORGE = Allies(Cards(name="George Weasley"), MAIN)
_MUGGLES_IN_MAIN = Allies(MUGGLE, MAIN)
_A_MAGICAL_ENEMY = UpTo(1, Enemies(WIZARD_OR_WITCH))
_A_SUPPORT_ALLY = UpTo(1, Allies(zone=SUPPORT))
_A_HOGWARTS_SUPPORT_ALLY = UpTo(1, Allies(HOGWARTS, SUPPORT))
_DRAW_ON_ENTER = Trigger(ENTER, Draw(1))
_LOOT_ON_BREAK = Break(Draw(2), Discard(1))
_REST_ON_BREAK = Break(Rest(AN_ENEMY))


def _costing(most: int) -> Cards:
    return Cards(type="Character", max_cost=most)


def _down_by_printed_ap(most: int) -> Trigger:
    return Trigger(ENTER, Down(UpTo(1, Enemies(Cards(type="Character", max_printed_ap=most), MAIN))))


def _ghost(house: str) -> Definition:
    return Has(SUPPORTER), Declare(ENEMY_DUEL, DISCARD_THIS, Ready(ally(Cards(house)))), READY_ON_BREAK


def _twin(brother: Allies) -> Definition:
    return CheaperInHand(2, brother), Break(If(Present(brother), PutThisInto(MAIN)))


def _partner(*effects: Effect) -> Definition:
    return ASSIST, Declare(YOUR_MAIN_PHASE, FREE, *effects, once_per_game=True)


CARDS: dict[str, Definition] = {
    "Pt003": _partner(Ready(ally(GRYFFINDOR))),
    "Pt004": _partner(Recycle(2, MAGIC), ToMain(_A_SUPPORT_ALLY)),
    "Pt005": _partner(ChangeCost(AN_ENEMY, -3)),
    "Pt006": _partner(Discount(TEACHER, 1)),
    "Pt007": _partner(If(Present(_MUGGLES_IN_MAIN, 3), Draw(2))),
    "01-001": (Trigger(YOU_PLAY, Ready(THIS), about=MAGIC),),
    "01-002": (Trigger(ENTER, Ready(Each(Allies(HARRY)))),),
    "01-003": (Linked(GRYFFINDOR, Trigger(ENTER, ToMain(UpTo(1, Allies(_costing(4), SUPPORT))))),),
    "01-004": (Linked(GRYFFINDOR, Has(HASTE)),),
    "01-005": (Has(SUPPORTER), Linked(GRYFFINDOR, Declare(YOUR_MAIN_PHASE, REST_THIS, Modify(AN_ALLY, 2, 2)))),
    "01-006": (Linked(SLYTHERIN, Trigger(ENTER, Down(UpTo(1, Enemies(_costing(4), MAIN))))),),
    "01-007": (
        Has(SUPPORTER),
        Linked(SLYTHERIN, Declare(YOUR_MAIN_PHASE, REST_THIS, Modify(UpTo(2, Enemies()), -1, -1))),
    ),
    "01-008": (Linked(DUMBLEDORE, Trigger(YOU_PLAY, Draw(1), about=MAGIC, once_per_turn=True)),),
    "01-009": (_down_by_printed_ap(4),),
    "01-010": (Trigger((ENTER, ATTACK), Destroy(UpTo(1, Enemies(_costing(2), SUPPORT)))),),
    "01-011": (
        Linked(
            SLYTHERIN, Trigger(ENTER, Modify(UpTo(1, Enemies(Cards(type="Character", without="Slytherin"))), -3, -3))
        ),
    ),
    "01-012": (Trigger(ATTACK, Rest(One(_MUGGLES_IN_MAIN)), Ready(THIS), once_per_turn=True),),
    "01-013": (Trigger(TURN_END, Ready(UpTo(2, Allies(Cards("Gryffindor", max_cost=4))))),),
    "01-014": (Linked(GRYFFINDOR, Trigger(ENTER, Modify(UpTo(2, Allies()), 1, 1))),),
    "01-015": (Undefined("Teamwork", "Gryffindor"),),
    "01-016": (Linked(GRYFFINDOR, _DRAW_ON_ENTER), _LOOT_ON_BREAK),
    "01-017": (Linked(GRYFFINDOR, _down_by_printed_ap(2)),),
    "01-018": (Linked(GRYFFINDOR, Trigger(DOWNED, Ready(AN_ALLY))),),
    "01-019": (Trigger(ENTER, Destroy(UpTo(1, Enemies(zone=SUPPORT)))),),
    "01-020": (Linked(SLYTHERIN, Aura(ADVERSARIES, -2, -2, YOUR_TURN)), _REST_ON_BREAK),
    "01-021": (Linked(SLYTHERIN, _DRAW_ON_ENTER), _LOOT_ON_BREAK),
    "01-022": (Linked(SLYTHERIN, Trigger(DOWNED, Modify(AN_ENEMY, -2, -2))), Break(Modify(AN_ENEMY, -2, -2))),
    "01-023": (Linked(DUMBLEDORE, Trigger(TURN_END, Ready(THIS))), READY_ON_BREAK),
    "01-024": (Trigger(BLOCK, Grant(THIS, COUNTERATTACK, THIS_DUEL)), Break(Grant(One(Allies()), COUNTERATTACK))),
    "01-025": (Linked(DUMBLEDORE, _DRAW_ON_ENTER), _LOOT_ON_BREAK),
    "01-026": (Trigger(ENTER, Down(UpTo(1, Enemies(_costing(2))))),),
    "01-027": (Trigger(ENTER, RestEnemyMP()), Break(RestEnemyMP())),
    "01-028": (Trigger(ENTER, Rest(UpTo(1, Enemies(_costing(2))))), _REST_ON_BREAK),
    "01-029": (Linked(DURSLEY, Trigger(ENTER, Rest(_A_MAGICAL_ENEMY))),),
    "01-030": (Linked(DURSLEY, Pricing(MAGIC, 1, both_players=True)), Break(Rest(_A_MAGICAL_ENEMY))),
    "01-031": (
        Linked(DURSLEY, Trigger(ENTER, Modify(_A_MAGICAL_ENEMY, -2, -2))),
        Break(Modify(_A_MAGICAL_ENEMY, -2, -2)),
    ),
    "01-032": (Use(ANY_DUEL, Modify(UpTo(1, Enemies(in_duel=True)), -3, -3, THIS_DUEL)), _REST_ON_BREAK),
    "01-033": (Use(YOUR_MAIN_PHASE, Dig(2, WIZARD_OR_WITCH)), Break(Draw(1))),
    "01-034": (Use(YOUR_MAIN_PHASE, ToMain(_A_HOGWARTS_SUPPORT_ALLY)), FREE_ON_BREAK),
    "01-035": (Trigger(TURN_END, Ready(UpTo(1, Group(Cards(type="Character", partners_house=True))))),),
    "01-036": (Aura(Each(Allies(HARRY)), 0, 2, Present(_MUGGLES_IN_MAIN)),),
    "01-037": (Linked(GRYFFINDOR, Trigger(ATTACK, Modify(AN_ALLY, 2, 2))), READY_ON_BREAK),
    "01-038": (Linked(GRYFFINDOR, Trigger(ATTACK, Grant(AN_ALLY, CHARGE))), READY_ON_BREAK),
    "01-039": (Linked(GRYFFINDOR, Trigger(ATTACK, Discount(MAGIC, 2))), READY_ON_BREAK),
    "01-040": (Break(Ready(AN_ALLY), KeepThis()),),
    "01-041": _twin(_GEORGE),
    "01-042": _twin(_FRED),
    "01-043": (Linked(SLYTHERIN, Trigger(ATTACK, ChangeCost(AN_ENEMY, -2))),),
    "01-044": (Undefined("Taunt"), _REST_ON_BREAK),
    "01-045": (Break(ToMain(_A_SUPPORT_ALLY), KeepThis()),),
    "01-046": (Trigger(ANYONE_PLAYS, Modify(THIS, 2, 2), about=MAGIC),),
    "01-047": (Aura(Each(Allies(TEACHER)), 1, 1, YOUR_TURN),),
    "01-048": (Trigger(ENTER, HandToMP()),),
    "01-049": (Linked(SLYTHERIN, Trigger(ENTER, ToHand(TheirPick(Enemies(rested=True))))),),
    "01-050": (Has(SUPPORTER), Linked(DUMBLEDORE, Declare(ANY_DUEL, REST_THIS, Modify(ally(TEACHER), 1, 1)))),
    "01-051": (Linked(DUMBLEDORE, Trigger(TURN_END, Ready(AN_ALLY))), Break(Ready(ally(TEACHER)))),
    "01-052": (Break(Rest(AN_ENEMY), KeepThis()),),
    "01-053": (Has(SPARES_PARTNERS),),
    "01-054": (Forbid(MAGIC, InDuel()),),
    "01-055": _ghost("Gryffindor"),
    "01-056": _ghost("Slytherin"),
    "01-057": _ghost("Ravenclaw"),
    "01-058": _ghost("Hufflepuff"),
    "01-059": (Has(SUPPORTER), Declare(ENEMY_DUEL, DISCARD_THIS, ReadyMP())),
    "01-060": (Linked(DURSLEY, CheaperInHand(1, Allies(MUGGLE, SUPPORT), each=True)),),
    "01-061": (Has(ENTERS_RESTED), Trigger(ENTER, ToHand(One(_MUGGLES_IN_MAIN)), Ready(THIS))),
    "01-062": (Linked(DURSLEY, Trigger(ALLY_DOWNED, Draw(1), about=MUGGLE, once_per_turn=True)),),
    "01-063": (Trigger(ATTACK, Deploy(Cards("Muggle", max_cost=2))),),
    "01-064": (Trigger(ENTER, Discard(1, LETTER), OpponentDiscards()),),
    "01-065": (Trigger(ENTER, RevealEnemyTop(MAGIC, OpponentDiscards())), Break(OpponentDiscards())),
    "01-066": (Trigger(BLOCK, Ready(One(Allies(MUGGLE, other=True)))),),
    "01-067": (Aura(THIS, 3, 0, YOUR_TURN, InDuel(against=HARRY)),),
    "01-068": (Trigger((TURN_START, TURN_END), If(Present(Group(HARRY, MAIN)), Down(THIS))),),
    "01-069": (Trigger((ENTER, DOWNED), Draw(1), Discard(1)),),
    "01-070": (Trigger(ENTER, Salvage(Cards(name_has="Wand"))),),
    "01-071": (),
    "01-072": (Has(SUPPORTER), Pricing(LETTER, -1), Break(Salvage(LETTER))),
    "01-073": (Has(ENTERS_WHEN_CONJURED), _REST_ON_BREAK),
    "01-074": (Use(YOUR_DUEL, Modify(Each(Group(in_duel=True)), 0, -5, THROUGH_ENEMY_TURN)),),
    "01-075": (Use(YOUR_MAIN_PHASE, TurnNoRatsYellow()), FREE_ON_BREAK),
    "01-076": (Use(YOUR_MAIN_PHASE, Draw(2), Discard(1)), FREE_ON_BREAK),
    "01-077": (Trigger(ENTER, TuckBottomCard()), Trigger(TURN_END, TakeTuckedCard(), Destroy(THIS))),
    "01-078": (Trigger(ENTER, Destroy(THIS), Visit(DUMBLEDORE)),),
    "01-079": (Declare(ANY_DUEL, Cost(mp=5, from_hand=1), Redirect(One(Allies(zone=MAIN, rested=True)))),),
    "01-080": (Trigger(TURN_END, Discard(1), ToMain(_A_HOGWARTS_SUPPORT_ALLY)),),
    "01-081": (Declare(YOUR_MAIN_PHASE, Cost(mp=1, rest=True), FetchEquipment(10, Cards(name="Wand"))),),
}
