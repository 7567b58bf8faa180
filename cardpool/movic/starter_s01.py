"""The Gryffindor starter deck."""

from hpdeck.engine.movic import abilities as a

CARDS: dict[str, a.Definition] = {
    "Pt001": (
        a.ASSIST,
        a.Declare(a.OPPONENTS_DUEL, a.FREE, a.Ready(a.UpTo(2, a.Allies(a.GRYFFINDOR))), once_per_game=True),
    ),
    "S01-001": (a.Linked(a.GRYFFINDOR, a.Trigger((a.ENTER, a.ATTACK), a.Draw(2), a.Discard(2))),),
    "S01-002": (
        a.Linked(a.GRYFFINDOR, a.Trigger(a.TURN_END, a.Ready(a.AN_ALLY))),
        a.Break(a.Ready(a.ally(a.GRYFFINDOR))),
    ),
    "S01-003": (
        a.Has(a.SUPPORTER),
        a.Declare(a.YOUR_MAIN_PHASE, a.REST_THIS, a.Modify(a.ally(a.GRYFFINDOR), 1, 1)),
        a.Break(a.Ready(a.ally(a.GRYFFINDOR))),
    ),
    "S01-004": (a.Trigger(a.ANYONE_PLAYS, a.Modify(a.THIS, 1, 1), about=a.MAGIC),),
    "S01-005": (a.Has(a.CHARGE),),
    "S01-006": (),
    "S01-007": (),
    "S01-008": (),
    "S01-009": (),
    "S01-010": (
        a.Declare(a.YOUR_MAIN_PHASE, a.REST_THIS, a.Modify(a.ally(a.HOGWARTS), 2, 2)),
        a.Break(a.PutThisInto(a.SUPPORT)),
    ),
    "S01-011": (a.Use(a.OPPONENTS_DUEL, a.Ready(a.AN_ALLY)), a.FREE_ON_BREAK),
    "S01-012": (a.Has(a.EQUIP), a.Aura(a.Wearer(a.WIZARD_OR_WITCH), 2, 0)),
    "S01-013": (
        a.Use(a.YOUR_MAIN_PHASE, a.Modify(a.Each(a.Allies(a.Cards(type="Character", partners_house=True))), 2, 2)),
        a.FREE_ON_BREAK,
    ),
}
