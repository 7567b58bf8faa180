"""The Slytherin starter deck."""

from cardpool.movic.common import AN_ALLY, AN_ENEMY, ASSIST, DRACO, SLYTHERIN, ally
from hpdeck.engine.movic.abilities.field_effects import (
    Modify,
    Ready,
)
from hpdeck.engine.movic.abilities.kinds import FREE, REST_THIS, Break, Declare, Definition, Linked, Trigger, Use
from hpdeck.engine.movic.abilities.selectors import (
    Allies,
    Each,
    UpTo,
)
from hpdeck.engine.movic.abilities.statics import Aura, Has
from hpdeck.engine.movic.terms import (
    ANY_DUEL,
    ATTACK,
    ENEMY_DUEL,
    ENTER,
    SUPPORTER,
    THIS_DUEL,
    TURN_END,
    YOUR_MAIN_PHASE,
)

CARDS: dict[str, Definition] = {
    "Pt002": (ASSIST, Declare(ENEMY_DUEL, FREE, Ready(UpTo(2, Allies(SLYTHERIN))), once_per_game=True)),
    "S02-001": (Linked(SLYTHERIN, Trigger((ENTER, ATTACK), Modify(AN_ENEMY, -1, -1))),),
    "S02-002": (Linked(SLYTHERIN, Trigger(TURN_END, Ready(AN_ALLY))), Break(Ready(ally(SLYTHERIN)))),
    "S02-003": (Aura(Each(Allies(DRACO)), 1, 0),),
    "S02-004": (Aura(Each(Allies(DRACO)), 0, 1),),
    "S02-005": (
        Has(SUPPORTER),
        Declare(YOUR_MAIN_PHASE, REST_THIS, Modify(ally(SLYTHERIN), 1, 1)),
        Break(Ready(ally(SLYTHERIN))),
    ),
    "S02-006": (),
    "S02-007": (),
    "S02-008": (),
    "S02-009": (),
    "S02-010": (Use(ANY_DUEL, Modify(UpTo(1, Allies(in_duel=True)), 3, 0, THIS_DUEL)),),
}
