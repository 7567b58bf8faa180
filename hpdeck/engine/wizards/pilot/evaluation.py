"""What a Wizards game is worth to one seat, in damage, and how far to search it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from hpdeck.engine.choices import MOVE, Choice
from hpdeck.engine.players import Policy
from hpdeck.engine.record import Ending
from hpdeck.engine.search import Budget, Evaluation, WinSearch
from hpdeck.engine.state import GameState
from hpdeck.engine.wizards.abilities.contests import Match
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.nodes import Challenge, Usable
from hpdeck.engine.wizards.pilot.appraisal import GOAL_PART, LONGEST, Appraisal, Combination, Race
from hpdeck.engine.wizards.pilot.finisher import Finisher, Persistence
from hpdeck.engine.wizards.pilot.foresight import Foresight
from hpdeck.engine.wizards.pilot.prospects import Means, Prospect
from hpdeck.engine.wizards.rules.moves import PlayCard, UseAbility
from hpdeck.engine.wizards.rules.playing import forbidden
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import ACTIONS_PER_TURN, TOTAL, TURN_ENDS

_WON: Final = 1000
"""For a game that ends before the seat's next turn."""
_WON_LATER: Final = 30
_KEPT: Final = 0.2
"""A card in play with abilities, which may yet be of use; and each counter on it or card under it."""
_WOUNDS: Final = 0.2
"""Of a Creature's value, the part that goes with its Health."""


class Depth(NamedTuple):
    """The searches of one effort. What is not explained here is as in a `Budget`."""

    trials: int
    """For each Action that the player has, or could gain."""
    nested: int
    """Trials for a nested choice that no plan foresaw."""
    slack: float
    """In Actions."""
    allowance: int
    finalists: int
    in_danger: int
    """Finalists when a loss may be on the table."""
    deals: int
    turns: int
    finishing: Persistence


NORMAL: Final = Depth(
    trials=9,
    nested=3,
    slack=1.0,
    allowance=30,
    finalists=3,
    in_danger=6,
    deals=1,
    turns=0,
    finishing=Persistence(patience=105, trials=300, allowance=70, deals=3),
)
DEEP: Final = Depth(
    trials=80,
    nested=20,
    slack=math.inf,
    allowance=0,
    finalists=4,
    in_danger=8,
    deals=6,
    turns=1,
    finishing=Persistence(patience=600, trials=2000, allowance=0, deals=5),
)
_MOST_INSIGHT: Final = 3


class WizardsEvaluation(Evaluation):
    def __init__(self, appraisals: Sequence[Appraisal], seat: int, depth: Depth = NORMAL) -> None:
        self._appraisals, self._seat, self._depth = appraisals, seat, depth
        self._appraisal = appraisals[seat]
        self._weights = self._appraisal.weights
        self.ignored: Piece | None = None
        """A card that is being studied, whose abilities count for nothing."""

    def anchor(self, game: Game) -> None:
        """Fix the clock and the prices at this moment, so that the states that follow from it can be compared."""
        side = game.sides[self._seat]
        gains = [self._appraisal.worths[piece.face].play for piece in side.hand]
        burst = sum([(gain.damage + gain.slope * gain.usual) * gain.ready for gain in gains])
        self._race = Race(self._appraisals, side, self._weights.burst * burst)
        self._foresight = Foresight(game, side, self._appraisal)
        self.price = self._appraisal.prospects[self._race.turns].price

    def prepare(self, game: GameState, choice: Choice) -> Budget:
        assert isinstance(game, Game)
        self.anchor(game)
        side, depth, weights = game.sides[self._seat], self._depth, self._weights
        self._start = self.standing(game)
        held = sorted([self._appraisal.prospects[self._race.turns].cards[piece.face].held for piece in side.hand])
        self._hope = weights.hope * self.price + weights.hope_in_hand * (held[-2] if len(held) > 1 else 0)
        trials, finalists = depth.nested, 1
        if choice.kind == MOVE:
            trials, finalists = depth.trials * max(self._foresight.reach(game).actions, 1), self._finalists(game, side)
        return Budget(
            trials,
            finalists,
            depth.deals,
            depth.turns,
            weights.trust,
            doubt=weights.doubt * self.price,
            slack=depth.slack * self.price,
            whole_turn=False,
            allowance=depth.allowance,
            tries_guesses=False,
        )

    def finisher(self, game: GameState) -> WinSearch | None:
        assert isinstance(game, Game)
        side = game.sides[self._seat]
        foresight = Foresight(game, side, self._appraisal)
        if game.active is not side or not foresight.reach(game).may_win():
            return None
        return Finisher(game, self._appraisals, foresight, self._depth.finishing)

    def _finalists(self, game: Game, side: Side) -> int:
        depth = self._depth
        if self._appraisal.opposed:
            return depth.in_danger if self._race.turns <= 2 else depth.finalists
        # Against a goldfish, only a card that acts as the turn ends can tell two lines apart afterwards.
        ending = TURN_ENDS in game.watched and any(TURN_ENDS in p.face.watches for p in (*side.play, *side.hand))
        return depth.finalists if depth.turns or ending else 1

    def insight(self, game: GameState, move: object) -> float:
        assert isinstance(game, Game)
        if isinstance(move, (UseAbility, PlayCard)) and not move.actions:
            return 0.0
        return self._weights.insight * self.price * min(len(self._foresight.unseen()), _MOST_INSIGHT)

    def is_last_move(self, game: GameState, moves: Sequence[object]) -> bool:
        assert isinstance(game, Game)
        return game.active.actions == 1 and all(move.actions for move in moves if type(move) is UseAbility)

    def moves(self, game: GameState, policy: Policy, choice: Choice) -> list[int]:
        return self._foresight.moves(choice.options)

    def promise(self, game: GameState) -> float:
        assert isinstance(game, Game)
        side = game.sides[self._seat]
        actions = side.actions
        for lasting in game.lasting if actions else ():
            actions += lasting.context.you is side and lasting.last <= game.turn
        return self._hope * actions

    def score(self, game: GameState) -> float:
        assert isinstance(game, Game)
        side = game.sides[self._seat]
        if game.ending is None or game.ending is Ending.TURN_LIMIT:
            return self.standing(game) + _WON / 2 * self._foresight.wins_by_the_draw(game)
        late = self._foresight.turns_on()
        result = _WON_LATER if late or (self._appraisal.opposed and game.winner != self._seat) else _WON
        if game.winner == self._seat and self._appraisal.is_goal_met(side):
            saved = (self._race.turns - late) * self._appraisal.pace
            return self._start + result + saved - (game.turn > self._foresight.turn)
        return self._start - result - _WON * (game.turn == self._foresight.turn)

    def standing(self, game: Game) -> float:
        """The score of a game that goes on."""
        side, race, weights = game.sides[self._seat], self._race, self._weights
        opponent, late = side.opponent, self._foresight.turns_on()
        turns = race.turns - late if race.turns > late else 1
        hand = self._foresight.hand()
        score = (
            race.deck_value(len(side.deck), len(opponent.deck))
            - self._appraisal.damage_worth * len(opponent.deck)
            + self.table(game)
        )
        score += self._holding(game, side, hand, turns)
        if late and game.active is side:
            score += self.price * side.actions
        for combination in self._appraisal.combinations:
            score += self._gathered(game, side, hand, combination)
        if self._appraisal.goal or self._appraisal.power_goal:
            goal, power = self._appraisal.goal, min(side.power[TOTAL], self._appraisal.power_goal)
            score += GOAL_PART * sum([not faces.isdisjoint(side.played) for faces in goal]) + weights.power * power
        return score

    def _gathered(self, game: Game, side: Side, hand: Sequence[Piece], combination: Combination) -> float:
        """On top of its cards' own value: once they are together, only the wait for Power keeps the win away."""
        appraisal, in_play = self._appraisal, {piece.face for piece in side.play}
        prospects, faces = appraisal.prospects[self._race.turns], combination.faces
        rest = [face for face in faces if face not in in_play]
        missing = len(set(rest).difference([piece.face for piece in hand]))
        means = Means(prospects, game, side, hand)
        wait = prospects.wait(max(max([face.power_needed for face in faces]) - means.power, 0), means.sources)
        wait += max(len(rest) - ACTIONS_PER_TURN, 0) / ACTIONS_PER_TURN
        value = self._weights.gathered * appraisal.pace * (LONGEST - wait) / len(appraisal.combinations)
        if means.restricted and any(piece.face in rest and forbidden(game, side, piece, True) for piece in hand):
            value *= self._weights.barred
        return value / (1 + missing) ** 2 if missing else value

    def table(self, game: Game) -> float:
        """The player's cards in play besides their Power, less all that the opponent has."""
        side = game.sides[self._seat]
        opponent, turns = side.opponent, max(self._race.turns - self._foresight.turns_on(), 1)
        value = self._board(game, side, turns)
        if opponent.is_goldfish:
            return value
        hand = [piece for piece in opponent.hand if piece in self._foresight.known]
        theirs = self._board(game, opponent, turns) + self._holding(game, opponent, hand, turns)
        return value - self._weights.threat * theirs

    def _holding(self, game: Game, side: Side, seen: Sequence[Piece], turns: int) -> float:
        appraisal = self._appraisals[side.seat]
        return appraisal.prospects[turns].holding(game, side, seen, len(side.hand) - len(seen), appraisal.settled(side))

    def _board(self, game: Game, side: Side, turns: int) -> float:
        appraisal = self._appraisals[side.seat]
        prospects, value = appraisal.prospects[turns], 0.0
        for creature in side.creatures:
            hurt = _WOUNDS * creature.damage / (creature.face.health or 1) if appraisal.opposed else 0
            value += game.strength(creature) * prospects.attacks * (1 - hurt)
        counted: list[Face] = []
        for piece in side.play:
            face = piece.face
            if face.standing and piece is not self.ignored:
                card = prospects.cards[face]
                if face in counted:
                    value += card.passive * (1 - self._weights.second_copy_loss) ** counted.count(face)
                else:
                    value += card.passive + card.key
                counted.append(face)
                for ability, unspent in card.unspent:
                    value += 0 if ability in piece.used else unspent
                for usable, gauge, slope, usual in card.gauged:
                    if usable.recurring or usable not in piece.used:
                        value += slope * (gauge.read(game, side, piece) - usual)
                if face.contest:
                    value += self._progress(piece, face.contest, card)
                value += _KEPT * (1 + piece.counters + len(piece.under))
        for lasting in game.lasting:
            context = lasting.context
            source, used = context.source, context.ability
            if context.you is side and lasting.last > game.turn and source.printed not in counted:
                counted.append(source.printed)
                if source is not self.ignored:
                    gain = appraisal.gains[used] if isinstance(used, Usable) else appraisal.worths[source.printed].play
                    value += gain.lasting
        return value

    def _progress(self, piece: Piece, contest: Challenge, card: Prospect) -> float:
        """To a Match's or an Adventure's controller."""
        side, weights, reward = piece.controller, self._weights, card.prize
        ours, theirs = (max(piece.progress[seat], 0) / contest.goal for seat in (side.seat, 1 - side.seat))
        if isinstance(contest, Match):
            return reward * (card.match * (1 - theirs) + weights.progress * (1 - card.match) * (ours - theirs))
        burden = 0 if side.seat == self._seat else card.burden
        return burden - weights.progress * theirs * (reward + card.passive + burden)
