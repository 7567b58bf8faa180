"""How well one card would stand in for another."""

from collections.abc import Set

from hpdeck.analysis.search.catalogue import Catalogue
from hpdeck.cards.games import game_of
from hpdeck.cards.model import Card

# What each kind of resemblance counts for.
_ROLES, _DETAILS, _TYPE, _LESSON, _COST, _FIGURES, _KEYWORDS = 4.0, 2.0, 1.5, 1.5, 1.5, 2.0, 0.5
_WIDEST_GAP = 5
"""Two costs or figures this far apart have nothing in common."""
_STATS = ("damage", "health", "ap", "dp")


def likeness(catalogue: Catalogue, model: Card, card: Card) -> float:
    """0 for a card that is no replacement: it must share a role or, if the model has a body or no role, a type."""
    if card is model or card.game != model.game or card.starts_outside_deck != model.starts_outside_deck:
        return 0
    wanted, offered = catalogue.roles(model), catalogue.roles(card)
    roles, types = _overlap(set(wanted.does), set(offered.does)), _overlap(set(model.types), set(card.types))
    stats = [(getattr(model, stat, None), getattr(card, stat, None)) for stat in _STATS]
    has_body = any(own is not None for own, _ in stats)
    if set(wanted.does).isdisjoint(offered.does) and not (types and (has_body or not wanted.does)):
        return 0
    figures = [_nearness(*pair) for pair in (*stats, (wanted.deals, offered.deals)) if pair[0] is not None]
    game = game_of(model)
    return (
        _ROLES * roles
        + _DETAILS * _overlap(wanted.details, offered.details)
        + _TYPE * types
        + _LESSON * (game.lesson(model) == game.lesson(card) and game.plinks(card) in ((), game.plinks(model)))
        + _COST * _nearness(model.cost, card.cost)
        + _FIGURES * (1 + has_body) * sum(figures) / max(len(figures), 1)
        + _KEYWORDS * _overlap(set(model.keywords), set(card.keywords))
    )


def _overlap(one: Set[str], other: Set[str]) -> float:
    return len(one & other) / len(one | other) if one or other else 1


def _nearness(one: int | None, other: int | None) -> float:
    return float(one == other) if one is None or other is None else max(0, 1 - abs(one - other) / _WIDEST_GAP)
