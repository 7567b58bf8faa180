"""The Gryffindor starter deck."""

from cardpool.movic.common import AN_ALLY, ASSIST, FREE_ON_BREAK, GRYFFINDOR, HOGWARTS, WIZARD_OR_WITCH, ally
from hpdeck.engine.movic.abilities.break_effects import PutThisInto
from hpdeck.engine.movic.abilities.effects import (
    Discard,
    Draw,
)
from hpdeck.engine.movic.abilities.field_effects import Modify, Ready
from hpdeck.engine.movic.abilities.kinds import FREE, REST_THIS, Break, Declare, Definition, Linked, Trigger, Use
from hpdeck.engine.movic.abilities.selectors import (
    MAGIC,
    THIS,
    Allies,
    Cards,
    Each,
    UpTo,
    Wearer,
)
from hpdeck.engine.movic.abilities.statics import Aura, Has
from hpdeck.engine.movic.terms import (
    ANYONE_PLAYS,
    ATTACK,
    CHARGE,
    ENEMY_DUEL,
    ENTER,
    EQUIP,
    SUPPORT,
    SUPPORTER,
    TURN_END,
    YOUR_MAIN_PHASE,
)

CARDS: dict[str, Definition] = {
    "Pt001": (ASSIST, Declare(ENEMY_DUEL, FREE, Ready(UpTo(2, Allies(GRYFFINDOR))), once_per_game=True)),
    "S01-001": (Linked(GRYFFINDOR, Trigger((ENTER, ATTACK), Draw(2), Discard(2))),),
    "S01-002": (Linked(GRYFFINDOR, Trigger(TURN_END, Ready(AN_ALLY))), Break(Ready(ally(GRYFFINDOR)))),
    "S01-003": (
        Has(SUPPORTER),
        Declare(YOUR_MAIN_PHASE, REST_THIS, Modify(ally(GRYFFINDOR), 1, 1)),
        Break(Ready(ally(GRYFFINDOR))),
    ),
    "S01-004": (Trigger(ANYONE_PLAYS, Modify(THIS, 1, 1), about=MAGIC),),
    "S01-005": (Has(CHARGE),),
    "S01-006": (),
    "S01-007": (),
    "S01-008": (),
    "S01-009": (),
    "S01-010": (Declare(YOUR_MAIN_PHASE, REST_THIS, Modify(ally(HOGWARTS), 2, 2)), Break(PutThisInto(SUPPORT))),
    "S01-011": (Use(ENEMY_DUEL, Ready(AN_ALLY)), FREE_ON_BREAK),
    "S01-012": (Has(EQUIP), Aura(Wearer(WIZARD_OR_WITCH), 2, 0)),
    "S01-013": (
        Use(YOUR_MAIN_PHASE, Modify(Each(Allies(Cards(type="Character", partners_house=True))), 2, 2)),
        FREE_ON_BREAK,
    ),
}
