"""Rules of thumb for attacking and blocking, from what is face up."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from hpdeck.engine.movic.pilot.worth import GAME, SLIGHT, Worth
from hpdeck.engine.movic.state import Duel, Piece, Side
from hpdeck.engine.movic.terms import ASSISTING, COUNTERATTACK, MAIN, PARTNER

_FULL_HAND: Final = 4
"""A hand of this size is as likely as any to hold a surprise."""


def lasting_stats(piece: Piece) -> tuple[int, int]:
    """Its AP and DP once this turn's changes have ended."""
    ap, dp, game = piece.ap, piece.dp, piece.side.game
    for change in game.modifiers:
        if change.piece is piece and change.last_turn <= game.turn:
            ap, dp = ap - change.ap, dp - change.dp
    return ap, dp


def exposed(worth: Worth, side: Side, resting: Sequence[Piece] = ()) -> list[Piece]:
    """The Characters that would be rested on the opponent's turn, if those rested too and the turn then ended."""
    rested = [piece for piece in side.main if piece.rested or piece in resting]
    if rested:
        for source in side.watchers:
            for effect in worth.traits[source.card].guards:
                able = [piece for piece in effect.selector.candidates(side, source) if piece in rested]
                able.sort(key=worth.loss, reverse=True)
                for piece in able[: effect.selector.count]:
                    rested.remove(piece)
    return rested


class Threat:
    """What some attackers could do to a side, for any choice of its Characters that are rested."""

    def __init__(self, worth: Worth, attackers: Sequence[Piece], defender: Side, this_turn: bool = False) -> None:
        traits = worth.traits
        self._worth, self._life = worth, len(defender.life)
        changed = bool(defender.game.modifiers) and not this_turn
        self.powers = sorted(
            [
                ((lasting_stats(one)[0] if changed else one.ap) + traits[one.card].edge, traits[one.card].runs)
                for one in attackers
            ],
            reverse=True,
        )
        self.defences = {one: lasting_stats(one)[1] if changed else one.dp for one in defender.main}
        self.runners = sum([runs for _, runs in self.powers])
        if self.runners and worth.second_attack(defender.opponent):
            self.runners += 1
        self._second_blocks = worth.second_blocks(defender) if self.runners else 0
        self._unseen = min(len(defender.opponent.hand), _FULL_HAND) / _FULL_HAND
        self._assists = not this_turn or can_assist(defender.opponent)

    def harm(self, rested: Sequence[Piece], life_lost: int = 0) -> float:
        worth, weights, defences = self._worth, self._worth.weights, self.defences
        life = self._life - life_lost
        walls = sorted([dp for piece, dp in defences.items() if piece not in rested])
        margin = life + len(walls) + self._second_blocks - self.runners
        harm = weights.lethal if margin < 0 else weights.one_short if not margin else weights.two_short * (margin == 1)
        harm += weights.surprise * self._unseen * (not margin)
        assists = self._assists
        if len(self.powers) > 1 and rested:
            strongest, band = self.powers[0][0], sum([power for power, _ in self.powers])
            if not walls or band > walls[-1]:
                big = [worth.loss(piece) for piece in rested if strongest <= defences[piece] < band]
                harm += weights.band_prey * max(big) if big else 0.0
        targets = sorted(rested, key=worth.loss, reverse=True) if len(rested) > 1 else list(rested)
        for power, runs in self.powers:
            if walls and walls[-1] >= power:
                if assists and walls[-1] == power:
                    harm, assists = harm + weights.assisted_block, False
                walls.remove(min([dp for dp in walls if dp >= power]))
                continue
            for piece in targets:
                if power > defences[piece]:
                    harm += weights.prey * worth.loss(piece)
                    targets.remove(piece)
                    break
                if assists and power == defences[piece]:
                    harm, assists = harm + weights.assisted_prey * worth.loss(piece), False
                    targets.remove(piece)
                    break
            else:
                if runs:
                    harm += weights.open_hit * worth.life(life) if life > 0 else weights.forced_block
                    life -= 1
        return harm


def ready_attackers(side: Side) -> list[Piece]:
    turn = side.game.turn
    return [piece for piece in side.main if not piece.rested and piece.may_attack(turn)]


def hits_short(worth: Worth, side: Side) -> int:
    """How many attacks the turn player lacks to win past every blocker, with what is on the table."""
    turn, opponent = side.game.turn, side.opponent
    short = len(opponent.life) + 1
    for piece in opponent.main:
        short += not piece.rested
    able = False
    for piece in side.main:
        if piece.may_attack_partner(turn):
            short -= not piece.rested
            able = True
    return short - (able and worth.second_attack(side))


def outcome(worth: Worth, attackers: Sequence[Piece], power: int, target: Piece, blocking: bool = False) -> float:
    """What the attacker gains if the duel ends so."""
    if target.zone is PARTNER:
        life = len(target.side.life)
        return worth.weights.hit * worth.life(life) if life else GAME
    gain = worth.loss(target) if power > target.dp else 0.0
    if COUNTERATTACK in target.keywords or (blocking and worth.traits[target.card].counters):
        gain -= max([worth.loss(piece) for piece in attackers if target.ap > piece.dp], default=0.0)
    return gain


def best_target(worth: Worth, attackers: Sequence[Piece], power: int, defender: Side) -> tuple[float, Piece]:
    """The Partner or the rested Character that it is best to attack, with the gain if nothing blocks."""
    turn = defender.game.turn
    best, target = -GAME, defender.partner
    if all(piece.may_attack_partner(turn) for piece in attackers):
        best = outcome(worth, attackers, power, target)
    for piece in defender.main:
        if piece.rested and (gain := outcome(worth, attackers, power, piece)) > best:
            best, target = gain, piece
    return best, target


def attack_power(worth: Worth, attackers: Sequence[Piece]) -> int:
    return sum([piece.ap + worth.traits[piece.card].edge for piece in attackers])


def can_assist(side: Side) -> bool:
    partner = side.partner
    return not partner.rested and any(one.cost.mp <= side.mp for one in partner.card.declares.get(ASSISTING, ()))


def band_is_needed(worth: Worth, attackers: Sequence[Piece], defender: Side) -> bool:
    """Whether the band Downs some Character that it could not without each of its members."""
    powers = [piece.ap + worth.traits[piece.card].edge for piece in attackers]
    power = sum(powers)
    least, most = power - min(powers), power + can_assist(defender.opponent)
    return any(least <= piece.dp < most for piece in defender.main)


class Prospect(NamedTuple):
    gain: float
    position: int


def weigh_attacks(worth: Worth, side: Side, bands: Sequence[tuple[int, tuple[Piece, ...]]]) -> list[Prospect]:
    """For each attack that makes sense, its gain against the best block, less the harm that it lets in."""
    weights, defender = worth.weights, side.opponent
    blockers = [piece for piece in defender.main if not piece.rested]
    waiting, assist = len(ready_attackers(side)), can_assist(side)
    reply = Threat(worth, defender.main, side)
    at_home = reply.harm(exposed(worth, side))
    prospects = []
    for position, attackers in bands:
        if len(attackers) > 1 and not band_is_needed(worth, attackers, defender):
            continue
        power = attack_power(worth, attackers) + assist
        gain, target = best_target(worth, attackers, power, defender)
        for blocker in blockers:
            blocked = outcome(worth, attackers, power, blocker, True) + weights.tiring * (waiting > len(attackers))
            if blocked < gain:
                gain, target = blocked, blocker
        answer = reply
        if target.zone is MAIN and power > target.dp:
            answer = Threat(worth, [piece for piece in defender.main if piece is not target], side)
        harm = answer.harm(exposed(worth, side, attackers)) - at_home
        prospects.append(Prospect(gain - weights.caution * harm - SLIGHT * len(attackers), position))
    return prospects


def block_costs(worth: Worth, duel: Duel, target: Piece, blockers: Sequence[Piece | None]) -> list[float]:
    """What the defender stands to lose, in this duel and the turn's others, with each of those blockers or none."""
    defender, power = target.side, duel.power
    life, waiting = len(defender.life), ready_attackers(defender.opponent)
    rest = Threat(worth, waiting, defender, this_turn=True)
    if not waiting:
        rest.runners = int(worth.second_attack(defender.opponent))
    standing, costs = rest.defences, []
    for blocker in blockers:
        struck = blocker or target
        hit = struck.zone is PARTNER
        if hit and not life:
            costs.append(GAME)
            continue
        force = power + sum([aura_edge(piece) for piece in duel.attackers if piece.card.auras]) if blocker else power
        if hit:
            cost = worth.weights.own_hit * worth.life(life)
        else:
            cost = outcome(worth, duel.attackers, force, struck, blocker is not None)
        rest.defences = {one: dp for one, dp in standing.items() if one is not struck or force <= dp}
        rested = [piece for piece in rest.defences if piece.rested or piece is blocker]
        doomed = life - hit + len(rest.defences) - len(rested) < rest.runners
        costs.append(cost + rest.harm(rested, hit) + GAME / 2 * doomed)
    return costs


def aura_edge(piece: Piece) -> int:
    """The DP that a Character takes from whatever it meets in a duel."""
    return -sum([aura.dp for aura in piece.card.auras if aura.selector.hostile])
