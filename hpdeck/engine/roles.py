"""What a card does, in the words that players search by. Each game reads it off its cards' definitions."""

from typing import Final, Literal, NamedTuple, get_args

Role = Literal[
    "damage", "boost", "self-damage", "mill", "removal", "lesson-removal", "sweep", "bounce", "discard", "lock", "peek",
    "draw", "dig", "search", "recursion", "heal", "prevention", "self-discard", "ramp", "cost-reduction", "deploy",
    "extra-actions", "win", "buff", "weaken", "ready", "rest", "revive", "haste",
]  # fmt: skip
ROLES: Final[tuple[Role, ...]] = get_args(Role)


class Roles(NamedTuple):
    does: tuple[Role, ...] = ()
    """In the order of ROLES."""
    deals: int | None = None
    """The most damage that one use of one ability deals, leaving out any part that is counted during the game."""
    details: frozenset[str] = frozenset()
    """How, when and to what it does them. They only serve to tell how alike two cards are."""


def in_order(roles: set[Role]) -> tuple[Role, ...]:
    return tuple([role for role in ROLES if role in roles])
