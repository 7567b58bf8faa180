"""The turn player puts abilities that apply at once in order, and is asked only where the order can matter."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Final

from hpdeck.engine.wizards.hooks import Context, Event, Hook
from hpdeck.engine.wizards.terms import ORDER
from hpdeck.engine.wizards.voice import READER

if TYPE_CHECKING:
    from hpdeck.engine.wizards.nodes import Footprint, Trigger
    from hpdeck.engine.wizards.state import Game

Queued = tuple[Hook["Trigger"], Context]
_THEIRS: Final = 99
"""The rank of the other player's triggers, after all of the turn player's."""


class Waiting:
    """An ability that could apply next."""

    def __init__(self, hook: Hook[Trigger]) -> None:
        self.hook = hook
        source = hook.context.source
        self.likeness: Hashable = (hook.ability, hook.context.you, source.counters, len(source.under))

    def __repr__(self) -> str:
        context = self.hook.context
        return f"{context.source.printed} ({context.you}): {self.hook.ability.text(READER)}"


def _first_of(game: Game, hooks: Sequence[Hook[Trigger]], prompt: str) -> Hook[Trigger]:
    options: dict[Hashable, Waiting] = {}
    for hook in hooks:
        option = Waiting(hook)
        options.setdefault(option.likeness, option)
    return game.ask(game.active.seat, ORDER, prompt, list(options.values())).hook


def as_usual(game: Game, queued: list[Queued]) -> list[Queued]:
    """The turn player's abilities in the order that usually suits them, and then the other player's."""
    active = game.active
    return sorted(
        queued,
        key=lambda entry: entry[0].ability.footprint(entry[1]).rank if entry[1].you is active else _THEIRS,
    )


def take_next(game: Game, queued: list[Queued]) -> Queued:
    """Remove and return the trigger that resolves next."""
    prints = [hook.ability.footprint(context) for hook, context in queued]
    if not _clashes(prints, 0):
        return queued.pop(0)
    hooks = [hook for hook, _ in queued]
    clashing = [hook for index, hook in enumerate(hooks) if _clashes(prints, index)]
    return queued.pop(hooks.index(_first_of(game, clashing, "Which resolves first?")))


def _clashes(prints: Sequence[Footprint], index: int) -> bool:
    """Whether one trigger reads what another changes, or changes what another reads."""
    one = prints[index]
    for other, two in enumerate(prints):
        if other != index and (one.reads & two.changes or one.changes & two.reads):
            return True
    return False


def replacements_in_order(game: Game, hooks: Sequence[Hook[Trigger]], event: Event) -> list[Hook[Trigger]]:
    """Increases, then decreases, then whatever prevents or replaces the event."""
    ordered = sorted(hooks, key=lambda hook: hook.ability.order)
    rivals = [hook for hook in ordered if hook.ability.competes and hook.holds() and hook.ability.applies(hook, event)]
    if len(rivals) < 2:
        return ordered
    # The usual order of partial preventions suits whoever deals the damage, so its victim wants the reverse.
    if event.victim is game.active:
        rivals.sort(key=lambda hook: (hook.ability.order > hook.ability.stage, -hook.ability.order))
    chosen: list[Hook[Trigger]] = []
    while len(rivals) > 1 and not all(hook.ability.commutes for hook in rivals):
        chosen.append(_first_of(game, rivals, "Which applies first?"))
        rivals.remove(chosen[-1])
    chosen += rivals
    places = iter(chosen)
    return [next(places) if hook in chosen else hook for hook in ordered]
