"""Whether a win may be there this turn. This only tells the planner when to search widely, so it errs towards yes."""

from typing import Final

from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.combat import hits_short
from hpdeck.engine.movic.pilot.worth import Worth
from hpdeck.engine.movic.profile import CHANGES_COST, CHANGES_STATS, DOWNS, PROMOTES, READIES, RESTS, Profile
from hpdeck.engine.movic.state import Piece, Side
from hpdeck.engine.movic.terms import ATTACK, MAIN, MAIN_PHASE, SUPPORT

_MOST_FROM_CARDS: Final = 3
"""No turn is expected to get more hits than this from its cards and abilities."""


def may_add_hits(worth: Worth, side: Side, card: Face) -> bool:
    """Whether a hand card might give one more attack, or take away a blocker."""
    if card.fights and card in side.in_play:
        return any(piece.card is card for piece in side.support)
    return worth.traits[card].haste or bool(card.on_play.aimed or card.on_play.ramp) or card.is_magic


class _Count:
    def __init__(self, side: Side) -> None:
        self.side = side
        self.blockers = [piece for piece in side.opponent.main if not piece.rested]
        self.shrink = 0
        """The DP that could be taken from blockers."""

    def hits(self, profile: Profile, source: Piece | None) -> int:
        side, hits = self.side, 0
        for effect in profile.aimed:
            purpose, selector = effect.purpose, effect.selector
            if purpose is READIES or purpose is PROMOTES:
                zone, turn = MAIN if purpose is READIES else SUPPORT, side.game.turn
                able = [one for one in selector.candidates(side, source) if one.zone is zone and one.card.fights]
                hits += len([piece for piece in able if piece.may_attack_partner(turn)][: selector.count])
            elif not (self.blockers and selector.hostile):
                continue
            elif purpose is CHANGES_STATS:
                self.shrink -= effect.dp * (selector.count or 1)
            elif purpose is DOWNS or purpose is RESTS:
                hits += any(piece in self.blockers for piece in selector.candidates(side, source))
            elif purpose is CHANGES_COST:
                hits += any(card.on_play.aims(DOWNS) or card.on_play.aims(RESTS) for card in side.hand)
        return hits


def may_win(worth: Worth, side: Side, more_mp: int = 0) -> bool:
    if side is not side.game.active:
        return False
    short = hits_short(worth, side)
    if not 0 < short <= _MOST_FROM_CARDS:
        return short <= 0
    traits, count = worth.traits, _Count(side)
    short += worth.second_attack(side)
    funds = side.mp + side.token + more_mp
    for piece in side.watchers:
        for ability in piece.card.declares.get(MAIN_PHASE, ()):
            if not (ability.spent(piece) or (ability.cost.rest and piece.rested)):
                short -= count.hits(ability.profile, piece)
                funds += bool(ability.profile.discount)
        if piece.zone is MAIN and not piece.rested:
            for trigger in piece.card.triggers.get(ATTACK, ()):
                count.hits(trigger.profile, piece)
        short -= traits[piece.card].attacks_again
    offers = []
    for card in side.hand:
        if not may_add_hits(worth, side, card):
            continue
        price = 0 if card.is_magic or (card.fights and card in side.in_play) else side.price(card)
        if price <= funds:
            hits = 1 if card.fights and card in side.in_play else traits[card].haste + count.hits(card.on_play, None)
            if hits:
                offers.append((price, hits))
    for price, hits in sorted(offers):
        if price <= funds:
            funds, short = funds - price, short - hits
    for dp in sorted([piece.dp for piece in count.blockers]):
        if dp <= count.shrink:
            count.shrink -= dp
            short -= 1
    return short <= 0
