"""What a Wizards game is worth to one seat, in damage, and how far to search it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from hpdeck.engine.choices import Choice
from hpdeck.engine.planner import Budget, Evaluation
from hpdeck.engine.players import Policy
from hpdeck.engine.record import Ending
from hpdeck.engine.state import GameState
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.knowledge import known_cards
from hpdeck.engine.wizards.nodes import Challenge, Usable
from hpdeck.engine.wizards.pilot.appraisal import GOAL_PART, Appraisal, Race
from hpdeck.engine.wizards.pilot.estimates import read_effect
from hpdeck.engine.wizards.pilot.policy import WizardsPolicy
from hpdeck.engine.wizards.pilot.prospects import Prospect
from hpdeck.engine.wizards.rules.moves import PlayCard
from hpdeck.engine.wizards.rules.zones import DRAW_BARS
from hpdeck.engine.wizards.state import Game, Piece, Side
from hpdeck.engine.wizards.terms import TOTAL, TURN_BEGINS, TURN_ENDS

_WON: Final = 1000
"""For a game that ends before the seat's next turn."""
_WON_LATER: Final = 30
_WOUNDS: Final = 0.2
"""Of a Creature's value, the part that goes with its Health."""


class Depth(NamedTuple):
    """The searches of one effort."""

    turn: Budget
    nested: int
    """Trials for a choice in the opponent's turn."""
    finishing: int
    """Trials when a win may be on the table."""
    in_danger: int
    """Finalists when a loss may be."""


NORMAL: Final = Depth(Budget(24, finalists=3), 6, 100, 6)
DEEP: Final = Depth(Budget(120, finalists=5, deals=8, turns=2), 20, 2000, 8)
_BREADTH, _FINISHING_BREADTH = 3, 5
_OPTIMISM: Final = 1.2


class WizardsEvaluation(Evaluation):
    def __init__(
        self, appraisals: Sequence[Appraisal], seat: int, policy: WizardsPolicy, depth: Depth = NORMAL
    ) -> None:
        self._appraisals, self._seat, self._policy, self._depth = appraisals, seat, policy, depth
        self._appraisal = appraisals[seat]
        self._weights = self._appraisal.weights
        self._finishing = False
        self.ignored: Piece | None = None
        """A card that is being studied, whose abilities count for nothing."""

    def anchor(self, game: Game) -> None:
        """Fix the clock and the prices at this moment, so that the states that follow from it can be compared."""
        side = game.sides[self._seat]
        self._race = Race(self._appraisals, side)
        self._turn, self._turns, self._drawn = game.turn, side.turns, len(side.drawn)
        self._known = known_cards(game, side)
        self.price = self._appraisal.prospects[self._race.turns].price

    def prepare(self, game: GameState, choice: Choice) -> Budget:
        assert isinstance(game, Game)
        self.anchor(game)
        side, depth, weights = game.sides[self._seat], self._depth, self._weights
        self._start = self.standing(game)
        self._finishing = game.active is side and self._reach(game, side) >= len(side.opponent.deck)
        self._policy.breadth = _FINISHING_BREADTH if self._finishing else _BREADTH
        budget = depth.turn._replace(trust=weights.trust, curiosity=weights.curiosity, tries_guesses=False)
        if game.active is not side:
            return budget._replace(trials=depth.nested, finalists=1)
        if self._finishing:
            budget = budget._replace(trials=depth.finishing, ends_every_line=self._wins_unasked(game, side))
        if self._appraisal.opposed and self._race.turns <= 2:
            return budget._replace(finalists=depth.in_danger)
        if not (self._appraisal.opposed or budget.turns or TURN_ENDS in game.watched or TURN_BEGINS in game.watched):
            return budget._replace(finalists=1)
        return budget

    def _wins_unasked(self, game: Game, side: Side) -> bool:
        """Whether anything but the opponent's draw could take cards from their deck once the turn is over."""
        return bool(self._appraisal.combinations) or TURN_ENDS in game.watched or TURN_BEGINS in game.watched

    def _reach(self, game: Game, side: Side) -> float:
        """A generous guess at the damage that the player could do this turn."""
        appraisal = self._appraisal
        held = {piece.face for piece in (*side.hand, *side.play)}
        for combination in appraisal.combinations:
            if len(set(combination.faces) - held) == 0:
                return math.inf
        gains = [(appraisal.worths[piece.face].play, piece) for piece in side.hand]
        for hook in game.activated.get(side, ()):
            if not hook.ability.spent(hook.context):
                gains += [(appraisal.gains[hook.ability], hook.context.source)] * (1 if hook.ability.limit else 2)
        actions = side.actions + math.ceil(sum([gain.actions for gain, _ in gains if gain.actions > 0]))
        blows = [
            max(gain.most, gain.damage + gain.slope * gain.gauge.read(game, side, piece)) if gain.gauge else gain.most
            for gain, piece in gains
        ]
        unasked = sum([max(appraisal.worths[piece.face].rate, 0) for piece in side.play if piece.face.standing])
        return _OPTIMISM * sum(sorted(blows, reverse=True)[: actions + 1]) + unasked + 1

    def moves(self, game: GameState, policy: Policy, choice: Choice) -> list[int]:
        assert isinstance(game, Game)
        side = game.sides[self._seat]
        unseen, options = self._unseen(side), choice.options
        if not unseen:
            return list(range(len(options)))
        faces = {piece.face for piece in side.hand if piece not in unseen}
        seen = [at for at, move in enumerate(options) if not isinstance(move, PlayCard) or move.piece.face in faces]
        return seen or list(range(len(options)))

    def _unseen(self, side: Side) -> Sequence[Piece]:
        """The cards that a line has drawn. They come from an imagined deal, so they count as average ones."""
        drawn = side.drawn[self._drawn :] if side.turns == self._turns else side.drawn
        return [piece for piece in drawn if piece not in self._known] if drawn else drawn

    def promise(self, game: GameState) -> float:
        assert isinstance(game, Game)
        side = game.sides[self._seat]
        lent = sum([lasting.context.you is side and lasting.last <= game.turn for lasting in game.lasting])
        return self.price * _HOPE * (side.actions + (lent if side.actions else 0))

    def score(self, game: GameState) -> float:
        assert isinstance(game, Game)
        side = game.sides[self._seat]
        if game.ending is None or game.ending is Ending.TURN_LIMIT:
            # The opponent's draw step takes their last card.
            doomed = len(side.opponent.deck) == 1 and game.active is side and DRAW_BARS.isdisjoint(game.rules)
            return self.standing(game) + _WON / 2 * doomed
        late = side.turns - self._turns
        result = _WON_LATER if late or (self._appraisal.opposed and game.winner != self._seat) else _WON
        if game.winner == self._seat and self._goal_is_met(side):
            return self._start + result + (self._race.turns - late) * self._appraisal.pace - (game.turn > self._turn)
        return self._start - result - _WON * (game.turn == self._turn)

    def _goal_is_met(self, side: Side) -> bool:
        appraisal = self._appraisal
        met = all(not faces.isdisjoint(side.played) for faces in appraisal.goal)
        return met and side.power[TOTAL] >= appraisal.power_goal

    def standing(self, game: Game) -> float:
        """The score of a game that goes on."""
        side, race, weights = game.sides[self._seat], self._race, self._weights
        opponent, late = side.opponent, side.turns - self._turns
        turns = max(race.turns - late, 1)
        unseen = self._unseen(side)
        hand = [piece for piece in side.hand if piece not in unseen] if unseen else side.hand
        score = race.deck_value(len(side.deck)) - len(opponent.deck) + self.table(game)
        score += self._holding(game, side, hand, turns)
        if late and game.active is side:
            score += self.price * side.actions
        elif unseen and side.actions:
            # The line stops here only because it cannot know what it has drawn.
            score += self.price * side.actions * (weights.open_action + weights.per_unseen * min(len(unseen), 3))
        if self._appraisal.goal or self._appraisal.power_goal:
            goal, power = self._appraisal.goal, min(side.power[TOTAL], self._appraisal.power_goal)
            score += GOAL_PART * sum([not faces.isdisjoint(side.played) for faces in goal]) + weights.power * power
        return score

    def table(self, game: Game) -> float:
        """The player's cards in play besides their Power, less all that the opponent has."""
        side = game.sides[self._seat]
        opponent, turns = side.opponent, max(self._race.turns - side.turns + self._turns, 1)
        value = self._board(game, side, turns)
        if opponent.is_goldfish:
            return value
        hand = [piece for piece in opponent.hand if piece in self._known]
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
                copies = counted.count(face)
                counted.append(face)
                value += card.passive * self._weights.second_copy**copies + (0 if copies else card.key)
                for ability, unspent in card.unspent:
                    value += 0 if ability in piece.used else unspent
                if face.contest:
                    value += self._progress(piece, face.contest, card)
                value += _KEPT * (piece.counters + len(piece.under))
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
        seat, weights = piece.controller.seat, self._weights
        reward = read_effect(contest.reward, self._appraisal.opposed, weights).usual_value(weights, self._race.life)
        ours, theirs = piece.progress[seat] / contest.goal, piece.progress[1 - seat] / contest.goal
        return weights.progress * (ours * max(reward - card.passive, 0) - theirs * (reward + card.passive))


_HOPE: Final = 1.3
"""An Action that is still to be used, against its usual price. Above 1, so that lines which gain Actions are tried."""
_KEPT: Final = 0.5
"""A counter on a card, or a card under it."""
