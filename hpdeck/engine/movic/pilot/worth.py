"""What cards are worth in play and in hand. A card is known only by its stats and the profiles of its abilities."""

from typing import Final

from hpdeck.engine.movic.abilities.conditions import Condition
from hpdeck.engine.movic.abilities.field_effects import FieldEffect
from hpdeck.engine.movic.abilities.kinds import Declare, Trigger
from hpdeck.engine.movic.abilities.selectors import ADVERSARIES, THIS, Cards, Wearer
from hpdeck.engine.movic.card import Face
from hpdeck.engine.movic.pilot.weights import Weights
from hpdeck.engine.movic.profile import CHANGES_STATS, DOWNS, PROMOTES, READIES, REMOVES, RESTS, Profile
from hpdeck.engine.movic.state import Piece, Side
from hpdeck.engine.movic.terms import (
    ASSISTING,
    ATTACK,
    BLOCK,
    CHARGE,
    COUNTERATTACK,
    DEFENDING,
    ENTER,
    HASTE,
    MAIN,
    MAIN_PHASE,
    SLOTS,
    SPARES_PARTNERS,
    TURN_END,
)

GAME: Final = 20.0
"""Winning, which outweighs everything else."""
SLIGHT: Final = 0.01
"""Enough to break a tie."""
MAIN_SLOTS: Final = SLOTS[MAIN]
_EARLY_MP: Final = 3
_MIDDLE_MP: Final = 2
_LATE_MP: Final = 2
_BIGGEST_STAT: Final = 7
"""Hardly anything is bigger, so more AP or DP than this wins no more duels."""


class Traits:
    """What the pilot needs to know of one card, worked out once."""

    def __init__(self, card: Face, weights: Weights, racing: bool) -> None:
        self.runs = card.fights and SPARES_PARTNERS not in card.keywords
        """Whether it can attack a Partner."""
        self.haste = HASTE in card.keywords
        self.edge = 0
        """AP that it in effect gains when it attacks."""
        self.counters = COUNTERATTACK in card.keywords
        self.guards: list[FieldEffect] = []
        """Its effects that ready Characters as the turn ends."""
        self.hazards: list[Condition] = []
        """It Downs itself while one of these holds."""
        self.attacks_again = False
        self.readies_attackers: list[tuple[Declare, FieldEffect]] = []
        self.readies_blockers: list[tuple[Declare, FieldEffect]] = []
        self.wearer: Cards | None = None
        """The Characters that it helps, if it is equipment."""
        self.once_per_game: Declare | None = None

        abilities = self._abilities(card, weights)
        body = weights.body + weights.ap * min(card.ap, _BIGGEST_STAT) + weights.dp * min(card.dp, _BIGGEST_STAT)
        self.main = (body + weights.spares_partners * (not self.runs) + abilities) * card.fights
        self.support = abilities * card.works_in_support + weights.reserve * self.main
        on_play = card.on_play
        self.held = weights.held_draw * (on_play.gains - on_play.discards + on_play.ramp + on_play.opponent_discards)
        """What it is worth in hand, besides being a card and besides its body."""
        self.held += weights.held_haste * (self.haste or on_play.aims(PROMOTES))
        if any(map(removes, on_play.aimed)):
            self.held += weights.held_removal
        elif on_play.aimed:
            self.held += weights.held_trick
        if not card.fights:
            self.held += weights.held_ability * self.support
        if racing:
            self.main = weights.race_share * self.main + weights.race_body * self.runs
            self.support *= weights.race_share
            self.held = weights.race_share * self.held + weights.held_haste * self.haste

    def _abilities(self, card: Face, weights: Weights) -> float:
        worth = weights.other_ability * (len(card.pricing) + self.counters + (CHARGE in card.keywords))
        for event, triggers in card.triggers.items():
            for trigger in triggers if event is not ENTER else ():
                worth += self._trigger(trigger, weights, event is TURN_END, event is ATTACK, event is BLOCK)
        for aura in card.auras:
            worth += weights.stat_ability * (abs(aura.ap) + abs(aura.dp))
            if aura.selector is ADVERSARIES:
                self.edge -= aura.dp
            elif isinstance(aura.selector, Wearer):
                self.wearer = aura.selector.cards
        declares = [one for moment, some in card.declares.items() if moment is not ASSISTING for one in some]
        for ability in dict.fromkeys(declares):
            readying = [(ability, effect) for effect in ability.profile.aimed if effect.purpose is READIES]
            if MAIN_PHASE in ability.timing.moments:
                self.readies_attackers += readying
            elif DEFENDING in ability.timing.moments:
                self.readies_blockers += readying
            if ability.once_per_game:
                self.once_per_game = ability
            else:
                worth += _repeated(ability.profile, weights)
        return worth

    def _trigger(self, trigger: Trigger, weights: Weights, ending: bool, attacking: bool, blocking: bool) -> float:
        profile = trigger.profile
        if trigger.downs_itself:
            self.hazards += profile.conditions
            return -weights.other_ability
        for effect in profile.aimed:
            if ending and effect.purpose is READIES:
                self.guards.append(effect)
                return weights.guard * (effect.selector.count or 1)
            if attacking and effect.purpose is CHANGES_STATS:
                self.edge += -effect.dp if effect.selector.hostile else effect.ap
            self.attacks_again |= effect.purpose is READIES and effect.selector is THIS
            self.counters |= blocking and effect.keyword is COUNTERATTACK
        return _repeated(profile, weights)


def _repeated(profile: Profile, weights: Weights) -> float:
    """The worth of an ability that can be used turn after turn."""
    points = sum([(abs(effect.ap) + abs(effect.dp)) * (effect.selector.count or 1) for effect in profile.aimed])
    cards = profile.gains - profile.discards
    return weights.stat_ability * points + weights.card_ability * cards if points or cards else weights.other_ability


def removes(effect: FieldEffect) -> bool:
    """Whether an effect can take an opposing Character out of Main, or out of the way of an attack."""
    return effect.selector.hostile and (effect.purpose in (DOWNS, REMOVES, RESTS) or effect.dp < 0)


class Worth:
    """The scale on which one pilot weighs things. In a race, which is a game against a goldfish, only hits count."""

    def __init__(self, weights: Weights, cards: tuple[Face, ...], racing: bool) -> None:
        """`cards` has every card of both decks, and their Partners."""
        self.weights = weights
        self.racing = racing
        self.traits = {card: Traits(card, weights, racing) for card in dict.fromkeys(cards)}
        self.card = weights.card * (weights.race_share if racing else 1)
        self._waiting = weights.race_waiting if racing else weights.waiting
        self._life = (GAME, weights.last_life, weights.second_life, weights.third_life)
        steps = [weights.early_mp] * _EARLY_MP + [weights.middle_mp] * _MIDDLE_MP + [weights.late_mp] * _LATE_MP
        self._mp = [sum(steps[:total]) for total in range(len(steps) + 1)]

    def piece(self, piece: Piece) -> float:
        traits = self.traits[piece.card]
        return traits.main if piece.zone is MAIN else traits.support

    def loss(self, piece: Piece) -> float:
        """What its owner loses when a Character is Downed."""
        traits = self.traits[piece.card]
        return traits.main - traits.support

    def life(self, left: int) -> float:
        """What a player with that much Life loses by a hit."""
        return self._life[min(left, len(self._life) - 1)]

    def lives(self, left: int) -> float:
        return sum(self._life[1 : left + 1])

    def mp(self, total: int) -> float:
        return self._mp[total] if total < len(self._mp) else self._mp[-1]

    def slot(self, side: Side) -> float:
        """What must be given up to put another Character into Main."""
        if len(side.main) < MAIN_SLOTS:
            return 0.0
        traits = self.traits
        return min([traits[piece.card].main for piece in side.main])

    def held(self, side: Side, cards: tuple[Face, ...]) -> dict[Face, float]:
        """What the first copy of each of these cards is worth in hand, besides being a card."""
        weights, slot, next_mp = self.weights, self.slot(side), side.mp_total + side.token + 1
        found: dict[Face, float] = {}
        for card in cards:
            traits = self.traits[card]
            worth, wait = traits.held, card.cost - next_mp
            if card.fights:
                upgrade = traits.main - slot if traits.main > slot else 0.0
                worth += weights.held_body * traits.main + weights.held_upgrade * upgrade
                if card in side.in_play:
                    if any(piece.card is card for piece in side.support):
                        worth, wait = worth + weights.held_return * upgrade, 0
                    else:
                        worth *= weights.held_copy
            found[card] = worth * self._waiting**wait if wait > 0 else worth
        return found

    def unused_ability(self, side: Side) -> Declare | None:
        """The Partner's once-per-game ability, unless it has been used."""
        ability = self.traits[side.partner.card].once_per_game
        return ability if ability and not ability.spent(side.partner) else None

    def ability(self, ability: Declare) -> float:
        """What a once-per-game ability is worth keeping."""
        weights = self.weights
        worth = weights.partner_ability + weights.partner_readies * ability.profile.aims(READIES)
        return worth * weights.race_share if self.racing else worth

    def second_attack(self, side: Side) -> bool:
        """Whether the Partner can still ready one of the side's attackers, for one more attack."""
        partner = side.partner
        for ability, effect in self.traits[partner.card].readies_attackers:
            if not ability.spent(partner):
                for piece in effect.selector.candidates(side, partner):
                    if piece.zone is MAIN and self.traits[piece.card].runs:
                        return True
        return False

    def second_blocks(self, side: Side) -> int:
        """How many more blocks the side's abilities can give it, by readying Characters."""
        blocks = 0
        for source in side.watchers:
            for ability, effect in self.traits[source.card].readies_blockers:
                if not ability.spent(source):
                    able = [piece for piece in effect.selector.candidates(side, source) if piece.zone is MAIN]
                    blocks += len(able[: effect.selector.count])
        return blocks
