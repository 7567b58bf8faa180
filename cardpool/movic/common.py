"""Filters and abilities that several sets share."""

from hpdeck.engine.movic.abilities.break_effects import UseForFree
from hpdeck.engine.movic.abilities.field_effects import Modify, Ready
from hpdeck.engine.movic.abilities.kinds import Assist, Break, Cost
from hpdeck.engine.movic.abilities.selectors import (
    CHARACTER,
    Allies,
    Cards,
    Enemies,
    UpTo,
)
from hpdeck.engine.movic.terms import (
    THIS_DUEL,
)

GRYFFINDOR = Cards("Gryffindor")
SLYTHERIN = Cards("Slytherin")
HOGWARTS = Cards("Hogwarts")
TEACHER = Cards("Teacher")
MUGGLE = Cards("Muggle")
DURSLEY = Cards("Dursley Family")
LETTER = Cards("Letter")
WIZARD_OR_WITCH = Cards("Wizard", "Witch")
HARRY = Cards(name="Harry Potter")
DRACO = Cards(name="Draco Malfoy")
DUMBLEDORE = Cards(name="Albus Dumbledore")


def ally(cards: Cards) -> UpTo:
    return UpTo(1, Allies(cards))


AN_ALLY = ally(CHARACTER)
AN_ENEMY = UpTo(1, Enemies())

ASSIST = Assist(Cost(mp=1, rest=True), Modify(AN_ALLY, 1, 0, THIS_DUEL))
FREE_ON_BREAK = Break(UseForFree())
READY_ON_BREAK = Break(Ready(AN_ALLY))
