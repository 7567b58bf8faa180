"""The Slytherin starter deck."""

from hpdeck.engine.movic import abilities as a

_DRACO = a.Cards(name="Draco Malfoy")

CARDS: dict[str, a.Definition] = {
    "Pt002": (
        a.ASSIST,
        a.Declare(a.OPPONENTS_DUEL, a.FREE, a.Ready(a.UpTo(2, a.Allies(a.SLYTHERIN))), once_per_game=True),
    ),
    "S02-001": (a.Linked(a.SLYTHERIN, a.Trigger((a.ENTER, a.ATTACK), a.Modify(a.AN_ENEMY, -1, -1))),),
    "S02-002": (
        a.Linked(a.SLYTHERIN, a.Trigger(a.TURN_END, a.Ready(a.AN_ALLY))),
        a.Break(a.Ready(a.ally(a.SLYTHERIN))),
    ),
    "S02-003": (a.Aura(a.Each(a.Allies(_DRACO)), 1, 0),),
    "S02-004": (a.Aura(a.Each(a.Allies(_DRACO)), 0, 1),),
    "S02-005": (
        a.Has(a.SUPPORTER),
        a.Declare(a.YOUR_MAIN_PHASE, a.REST_THIS, a.Modify(a.ally(a.SLYTHERIN), 1, 1)),
        a.Break(a.Ready(a.ally(a.SLYTHERIN))),
    ),
    "S02-006": (),
    "S02-007": (),
    "S02-008": (),
    "S02-009": (),
    "S02-010": (a.Use(a.ANY_DUEL, a.Modify(a.UpTo(1, a.Allies(in_duel=True)), 3, 0, a.THIS_DUEL)),),
}
