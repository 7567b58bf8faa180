"""The players that the engine brings with it: the goldfish, and a pilot that plays as a sensible person would."""

from typing import Any

from hpdeck.engine.choices import DONE, NO, YES, Choice
from hpdeck.engine.wizards.judge import Judge
from hpdeck.engine.wizards.nodes import Question
from hpdeck.engine.wizards.rates import ACTION
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import BY_ACTION
from hpdeck.engine.wizards.turns import DRAW, Move, PlayCard, UseAbility
from hpdeck.engine.wizards.view import View
from hpdeck.limits import MAX_CHOICES_PER_TURN

_WORTH_DOING = 0.15
_WASTED = 0.35
"""A Spell that would do less than this share of what it can is kept, unless the end is near."""
_IMPATIENCE = 2
_FINISHING_HORIZON = 5
_WORTH_A_ONCE_PER_GAME = 3.5
_GOING_ROUND = MAX_CHOICES_PER_TURN // 4
"""After this many steps in one turn, it declines whatever it can."""
_FREE = 100
"""What costs no Action goes first."""


class Goldfish:
    """Does nothing that it is not made to do, and then the first thing on offer."""

    def choose(self, view: View, choice: Choice) -> Any:
        last = choice.options[-1]
        return last if last is DONE or last is NO else choice.options[0]


class Pilot:
    """Takes whichever option its judge rates highest. Short of a win, it looks no further than the next move."""

    _judge: Judge

    def __init__(self) -> None:
        self._view: View | None = None
        self._question: Question | None = None
        self._ratings: dict[object, float] = {}

    def choose(self, view: View, choice: Choice) -> Any:
        if view is not self._view:
            self._view, self._judge = view, view.judge()
        elif choice.hint is None or choice.hint is not self._question:
            self._judge.take_stock()
        kind = choice.kind
        if view.steps > _GOING_ROUND and choice.options[-1] in (DONE, NO):
            return choice.options[-1]
        if kind in ("action", "solve"):
            return self._best_move(choice)
        if kind == "mulligan":
            return YES if self._is_poor(view) else NO
        if kind == "password":
            # Whichever has been played least is likeliest to be left.
            return min(choice.options, key=[piece.printed.name for piece in view.their_discards].count)
        if kind == "may":
            return YES if self._accepts(choice.hint) else NO
        return self._best_answer(choice)

    def _is_poor(self, view: View) -> bool:
        """Whether a fresh hand is likely to be better."""
        plan = self._judge.plan
        lessons = sum(piece.face.is_lesson for piece in view.hand)
        expected = plan.lessons * len(view.hand)
        too_few = lessons < min(2, expected - 0.5) and plan.beyond[lessons] > 0.5
        return too_few or (lessons > 5 and expected < 5)

    def _best_move(self, choice: Choice) -> Any:
        options = choice.options
        best = options[-1] if options[-1] is DONE else options[0]
        best_score, scores = _WORTH_DOING, {move: self._score(move) for move in options if move is not DONE}
        for move, score in scores.items():
            if score > best_score:
                best, best_score = move, score
        if type(best) is not PlayCard or best_score > _FREE or self._judge.side.actions <= best.actions:
            return best
        return self._finisher(scores) or (DRAW if self._should_draw_first(best, scores) else best)

    def _finisher(self, scores: dict[Move, float]) -> Move | None:
        """The first of several Spells that would win between them."""
        judge = self._judge
        if judge.horizon > _FINISHING_HORIZON:
            return None
        spells = {
            move.piece.face: move
            for move in scores
            if type(move) is PlayCard and move.piece.face.is_spell and judge.deals_damage(move.piece)
        }
        blows = sorted(
            (spells[piece.face] for piece in judge.side.hand if piece.face in spells), key=scores.__getitem__
        )
        total = sum(scores[move] for move in blows[-judge.side.actions :])
        return blows[-1] if blows and total >= len(judge.side.opponent.deck) - 1 else None

    def _should_draw_first(self, best: PlayCard, scores: dict[Move, float]) -> bool:
        """If an Action will go on drawing anyway, it is better to see the card before playing."""
        judge, drawing = self._judge, scores.get(DRAW, 0)
        if drawing <= _WORTH_DOING:
            return False
        hand = [piece.face for piece in judge.side.hand]
        wanted = sum(
            move.actions * hand.count(move.piece.face) if type(move) is PlayCard else judge.side.actions
            for move, score in scores.items()
            if score > drawing
        )
        return wanted < judge.side.actions and not judge.opens_up(best.piece.face)

    def _score(self, move: Move) -> float:
        """The worth of a move for each Action."""
        judge = self._judge
        worth: float
        if type(move) is PlayCard:
            worth = judge.play(move.piece, (), move.actions)
            if judge.opposed and self._would_waste(move.piece, worth):
                return 0
        elif type(move) is UseAbility:
            worth = self._worth_of_using(move)
            if move.hook.ability.plays_for_actions:
                # Its worth allows for the Action that the card will take, so it competes with other plays.
                return worth + ACTION
        else:
            return judge.draw(judge.side, 1, BY_ACTION)
        return worth / move.actions if move.actions else worth + _FREE * (worth > _WORTH_DOING)

    def _would_waste(self, piece: Piece, worth: float) -> bool:
        judge = self._judge
        weak = piece.face.is_spell and worth < _WASTED * judge.prices.potential[piece.face]
        return weak and judge.horizon > _IMPATIENCE and not judge.deals_damage(piece)

    def _worth_of_using(self, move: UseAbility) -> float:
        judge, ability, context = self._judge, move.hook.ability, move.hook.context
        worth: float = ability.worth(context, judge)
        if ability.limit and ability.limit.per_game and judge.horizon > 1:
            # Wait until it does most of what it can.
            return worth if worth >= max(1, 0.6 * judge.typical(ability.effect, judge.side)) else 0
        return worth

    def _accepts(self, question: Question) -> bool:
        effect, context, _ = question
        limit = getattr(context.ability, "limit", None)
        precious = limit and limit.per_game and self._judge.horizon > 1
        return effect.appeal(context, self._judge) > (_WORTH_A_ONCE_PER_GAME if precious else 0)

    def _best_answer(self, choice: Choice) -> Any:
        effect, context, picked = choice.hint
        judge, options = self._judge, choice.options
        if choice.hint is not self._question or not getattr(effect, "indifferent", False):
            self._question, self._ratings = choice.hint, {DONE: 0}
        known = self._ratings
        for option in options:
            if option not in known:
                known[option] = effect.rate(context, judge, option, picked)
        ratings = [known[option] for option in options]
        best = max(ratings)
        return DONE if options[-1] is DONE and best <= 0 else options[ratings.index(best)]
