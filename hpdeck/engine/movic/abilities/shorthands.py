"""Filters and abilities that many cards share."""

from typing import Final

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

GRYFFINDOR: Final = Cards("Gryffindor")
SLYTHERIN: Final = Cards("Slytherin")
HOGWARTS: Final = Cards("Hogwarts")
TEACHER: Final = Cards("Teacher")
MUGGLE: Final = Cards("Muggle")
LETTER: Final = Cards("Letter")
WIZARD_OR_WITCH: Final = Cards("Wizard", "Witch")


def ally(cards: Cards) -> UpTo:
    return UpTo(1, Allies(cards))


AN_ALLY: Final = ally(CHARACTER)
AN_ENEMY: Final = UpTo(1, Enemies())

ASSIST: Final = Assist(Cost(mp=1, rest=True), Modify(AN_ALLY, 1, 0, THIS_DUEL))
FREE_ON_BREAK: Final = Break(UseForFree())
READY_ON_BREAK: Final = Break(Ready(AN_ALLY))
