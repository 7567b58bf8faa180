"""What a position is worth to the planner, and how far it searches."""

from math import exp
from typing import Final

from hpdeck.engine.choices import Choice
from hpdeck.engine.movic.pilot.combat import Threat, exposed, hits_short, lasting_stats, ready_attackers
from hpdeck.engine.movic.pilot.effects import SAFE_DECK
from hpdeck.engine.movic.pilot.finishing import may_win
from hpdeck.engine.movic.pilot.policy import MovicPolicy
from hpdeck.engine.movic.pilot.worth import MAIN_SLOTS, SLIGHT, Worth
from hpdeck.engine.movic.state import Game, Side
from hpdeck.engine.movic.terms import DEFENDING, Kind
from hpdeck.engine.search import Budget, Evaluation
from hpdeck.engine.state import GameState

_WON: Final = 1.1
"""Above any chance of winning."""
_TURN: Final = Budget(trials=20, enough=1.0)
_NEAR_WIN: Final = Budget(trials=40, enough=1.0)
_RACE: Final = Budget(trials=25)
_RACE_NEAR_WIN: Final = Budget(trials=200)
_DEEP_TURN: Final = Budget(trials=120, finalists=5, deals=10, trust=0.6)
_DEEP_DEFENCE: Final = Budget(trials=12, finalists=4, deals=10)
_DEEP_RACE: Final = Budget(trials=200, finalists=4, deals=12, turns=4, trust=0.8)
_RACE_TURNS: Final = 5
_NEVER: Final = 100.0
"""In turns: worse than any race that can still be won."""
_PROMISING: Final = 100.0
"""Puts the lines that may still win ahead of all others, the nearest to it first."""


def material(worth: Worth, side: Side, seat: int) -> float:
    """The worth of all that a side has, as far as that seat can see."""
    weights, traits, hand = worth.weights, worth.traits, side.hand
    total = worth.mp(side.mp_total) + weights.mp_card * side.token
    total += worth.lives(len(side.life)) * (1.0 if side.seat == seat else weights.eagerness)
    for piece in side.main:
        total += traits[piece.card].main
    for piece in side.support + side.equipment:
        total += traits[piece.card].support
    if side.seat != seat:
        total += weights.unseen_card * len(hand)
    elif hand:
        held = worth.held(side, hand)
        total += worth.card * len(hand) + sum(held.values())
        if len(held) < len(hand):
            total += weights.held_copy * (sum([held[card] for card in hand], 0.0) - sum(held.values()))
    if ability := worth.unused_ability(side):
        total += worth.ability(ability)
    return total - weights.lethal * (len(side.deck) < SAFE_DECK) / (1 + len(side.deck))


def advantage(worth: Worth, done: Side, seat: int) -> float:
    """The log-odds of a win for a side that has made its last move of the turn."""
    weights, other = worth.weights, done.opponent
    total = material(worth, done, seat) - material(worth, other, seat) - weights.to_move
    total -= weights.reply * Threat(worth, other.main, done).harm(exposed(worth, done))
    if done.seat == seat and DEFENDING in done.moments:
        total += weights.trick_mp * any(DEFENDING in card.moments and card.cost <= done.mp for card in done.hand)
    if done.main:
        runners = len([piece for piece in done.main if worth.traits[piece.card].runs]) + worth.second_attack(done)
        surplus = runners - len(other.life)
        total += weights.pressure * surplus if surplus > 0 else weights.near_pressure * (not surplus)
        strongest = max([lasting_stats(piece)[0] + worth.traits[piece.card].edge for piece in done.main])
        outsized = [piece for piece in other.main if lasting_stats(piece)[1] < strongest]
        total += SLIGHT * runners + weights.outsized * len(outsized)
    return total


def turns_to_win(worth: Worth, side: Side) -> float:
    """How many more turns a race is expected to take, if the hand's Characters are played cheapest first."""
    traits, luck = worth.traits, worth.weights.race_luck
    runners = len([piece for piece in side.main if traits[piece.card].runs])
    reserves = [piece.card for piece in side.support]
    waiting = sorted(
        [
            (0, True) if card in reserves else (card.cost, traits[card].haste)
            for card in dict.fromkeys(side.hand)
            if traits[card].runs and (card in reserves or card not in side.in_play)
        ]
    )
    short = len(side.opponent.life) + 1 - worth.second_attack(side)
    token, turns, mp = side.token, 1.0, side.mp_total
    for _ in range(_RACE_TURNS):
        short -= runners
        mp += 1
        left = mp
        for entry in waiting[:]:
            price, at_once = entry
            if price <= left + token and (at_once or runners < MAIN_SLOTS):
                waiting.remove(entry)
                token *= price <= left
                left = max(0, left - price)
                short -= at_once
                runners += runners < MAIN_SLOTS
        if short <= 0:
            break
        turns += 1 - luck**short
    return turns


class MovicEvaluation(Evaluation):
    """Against an opponent a score is the chance of winning. In a race it is the turns still needed, negated."""

    def __init__(self, seat: int, policy: MovicPolicy, deep: bool) -> None:
        self._seat, self._policy, self._worth, self._deep = seat, policy, policy.worth, deep
        self._turn = 0
        self._revealed = 0
        self._near_win = False

    def prepare(self, game: GameState, choice: Choice) -> Budget:
        assert isinstance(game, Game)
        side = game.sides[self._seat]
        self._turn, self._revealed = game.turn, game.revealed
        self._near_win = may_win(self._worth, side, more_mp=choice.kind == Kind.MP)
        if self._worth.racing:
            return _DEEP_RACE if self._deep else _RACE_NEAR_WIN if self._near_win else _RACE
        if self._deep:
            return _DEEP_TURN if side is game.active else _DEEP_DEFENCE
        return _NEAR_WIN if self._near_win else _TURN

    def score(self, game: GameState) -> float:
        assert isinstance(game, Game)
        worth, side = self._worth, game.sides[self._seat]
        if worth.racing:
            return self._race(game, side)
        if game.ending is not None:
            # Of two wins, the better is the one that relies on fewer unseen cards.
            won = _WON - SLIGHT / 10 * (game.revealed - self._revealed)
            return 0.5 if game.winner is None else won if game.winner == self._seat else 0.0
        done = game.active if game.turn == self._turn else game.active.opponent
        odds = advantage(worth, done, self._seat)
        if done is game.active is not side and (waiting := ready_attackers(done)):
            rested = [piece for piece in side.main if piece.rested]
            odds += Threat(worth, waiting, side, this_turn=True).harm(rested)
        odds = odds if done is side else -odds
        if self._policy.study.has_goal:
            odds -= self._policy.study.turns_to_goal(side)
        return 1 / (1 + exp(-odds))

    def _race(self, game: Game, side: Side) -> float:
        worth, study, elapsed = self._worth, self._policy.study, (game.turn - self._turn) / 2
        if game.ending is not None and game.winner != self._seat:
            return -elapsed - _NEVER
        if study.pursues_goal(side):
            return -elapsed - _NEVER / 2 - study.turns_to_goal(side) + SLIGHT * material(worth, side, side.seat)
        if game.ending is not None:
            return 1 - elapsed
        hits_left = len(side.opponent.life) + 1
        return -elapsed - turns_to_win(worth, side) + SLIGHT * (material(worth, side, side.seat) - hits_left)

    def promise(self, game: GameState) -> float:
        assert isinstance(game, Game)
        side = game.sides[self._seat]
        if self._near_win and may_win(self._worth, side):
            in_the_way = len(side.opponent.life) + len([piece for piece in side.opponent.main if not piece.rested])
            return _PROMISING - 10 * max(0, hits_short(self._worth, side)) - 2 * in_the_way
        return 0.0
