"""What a card is worth to the pilot, in cards: drawing one is worth 1."""

from functools import lru_cache

from hpdeck.engine.movic.abilities.field_effects import FieldEffect
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.profile import CHANGES_STATS, GRANTS, Profile
from hpdeck.engine.movic.state import Piece
from hpdeck.engine.movic.terms import HASTE, MAIN, SPARES_PARTNERS, SUPPORTER

GAME = 100.0
_LIFE_WORTH = (GAME, 3.5, 2.4, 1.8)
_IDLE_SHARE = 0.1
"""Against the goldfish, what needs an opponent keeps just enough worth to be played with spare MP."""


def hit_worth(life: int) -> float:
    """The worth of hitting a Partner that has this much Life."""
    return _LIFE_WORTH[min(life, len(_LIFE_WORTH) - 1)]


def flat_worth(profile: Profile, opposed: bool) -> float:
    return profile.value + profile.opposed_value * (1 if opposed else _IDLE_SHARE)


def helps_a_race(effect: FieldEffect) -> bool:
    return not (effect.selector.hostile or effect.purpose in (CHANGES_STATS, GRANTS))


@lru_cache(maxsize=4096)
def fixed_worth(profile: Profile, opposed: bool) -> float | None:
    """What the effects are worth on any board, or None if the board matters."""
    aimed = any(opposed or helps_a_race(effect) for effect in profile.aimed)
    varies = aimed or profile.conditions or profile.needs or profile.draws or profile.replays or profile.discount
    return None if varies else flat_worth(profile, opposed)


@lru_cache(maxsize=4096)
def main_worth(card: Face, opposed: bool) -> float:
    """In a race every attacker takes one Life a turn, so AP and DP hardly count."""
    spares_partners = SPARES_PARTNERS in card.keywords
    if opposed:
        body = (0.3 if spares_partners else 1.5) + 0.35 * (card.ap + card.dp)
    else:
        body = 0.3 if spares_partners else 4 + 0.06 * (card.ap + card.dp)
    return body + flat_worth(card.profile, opposed)


def support_worth(card: Face, opposed: bool) -> float:
    works = not card.is_character or SUPPORTER in card.keywords
    return flat_worth(card.profile, opposed) if works else 0.0


def piece_worth(piece: Piece, opposed: bool = True) -> float:
    if piece.zone is MAIN:
        return main_worth(piece.card, opposed)
    # A Character that sits out may yet be brought back.
    return support_worth(piece.card, opposed) + 0.05 * piece.card.cost * piece.card.fights


def suits(item: Face, piece: Piece) -> bool:
    """Whether equipping it to that Character would do any good."""
    wearer = item.profile.wearer
    return piece.zone is MAIN and (wearer is None or wearer.fits(piece.card, piece.side))


@lru_cache(maxsize=4096)
def hand_worth(card: Face, opposed: bool) -> float:
    """What playing it is likely to be worth, before the board is known."""
    on_play = card.on_play
    worth = flat_worth(on_play, opposed) + (1.3 * len(on_play.aimed) if opposed else 0)
    if card.fights:
        return worth + main_worth(card, opposed) + 2 * (HASTE in card.keywords)
    return worth + support_worth(card, opposed) + opposed
