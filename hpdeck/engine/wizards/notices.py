"""How a game against a goldfish misjudges a card: it undersells it or oversells it, and never both."""

from typing import Final

from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.nodes import Ability
from hpdeck.engine.wizards.profile import (
    IDLE_HAND,
    NEVER_SOLVED,
    NO_PLAYS,
    NO_TARGETS,
    NO_THREAT,
    OVERSOLD,
    UNDERSOLD,
    Ledger,
    Profile,
)

_IN_PART: Final = {
    NO_TARGETS: "a goldfish offers no targets for part of it",
    NO_PLAYS: "a goldfish makes no plays for part of it to stop or answer",
    NO_THREAT: "a goldfish deals no damage for part of it to stop or answer",
    IDLE_HAND: "part of it attacks a hand that a goldfish never uses",
}


def _profile(line: Ability) -> Profile:
    profile = Profile(opposed=False)
    line.add_to(Ledger(profile))
    return profile


def misjudgement(face: Face) -> tuple[str | None, str | None]:
    """Why a goldfish undersells the card, and why it oversells it. At most one is given."""
    profiles = [(line, _profile(line)) for line in face.lines]
    notes = {note for _, profile in profiles for note in profile.notes}
    requirement = face.requirement
    playable = not face.needs_target and (requirement is None or requirement.chance(Ledger(Profile(False))) > 0)
    working = [line for line, profile in profiles if playable and profile.helps()]
    if not any(line.recurring for line in working):
        # An Adventure that does nothing while it lasts gains nothing by lasting.
        notes.discard(NEVER_SOLVED)
    under = next((note for note in UNDERSOLD if note in notes), None)
    over = next((note for note in OVERSOLD if note in notes), None)
    works = playable and bool(working or face.damage or face.provides)
    if over and (works or not under):
        return None, over
    return (_IN_PART.get(under, under) if under and works else under), None
