"""The search itself, on quick games: first the Lessons in big steps, then every card in small ones."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from hpdeck.analysis.advice.tune import lessons
from hpdeck.analysis.advice.tune.bench import Bench
from hpdeck.analysis.advice.tune.scope import Cards, Scope
from hpdeck.analysis.advice.tune.survey import NEAR, VARIANTS_PER_ROUND, Survey, Worth, play_variants, promising_swaps
from hpdeck.analysis.runs import intervals

# The share of the games for each of the two trials of Lessons, which get more of a small budget.
_LESSONS_SHARE = 0.13
_SMALL_LESSONS_SHARE, _SMALL_LESSONS_GAMES = 0.25, 400
_SURVEY_SHARE_OF_STEP = 0.7
_MOST_STEPS = 4
_LEAST_GAMES_PER_STEP = 1_500
_COUNTS_RACED = 3
# With no survey to speak for it, a change of Lessons must lead by this much of its interval: a standard error.
_LESSON_LEAD = 0.5
# What a survey said of another list counts this much.
_STALE_WEIGHT = 0.5
# After each step only this share of the cards outside the list stays on offer, down to so many.
_OUTSIDERS_KEPT, _FEWEST_OUTSIDERS = 1 / 3, 12


@dataclass(frozen=True)
class CountTried:
    count: int
    pairs: Counter[tuple[int, int]]
    """Games by (the deck's own score, the score with this many resources)."""


class Screening:
    """At any moment `best` is a sound list, so the search may be stopped."""

    def __init__(self, cards: Cards, scope: Scope, bench: Bench, announce: Callable[[str], None]) -> None:
        self._scope, self._bench, self._announce = scope, bench, announce
        self._limits = scope.limits
        self.best = cards
        self.gain = 0.0
        """In score. It flatters, since the games that measured it also picked the list."""
        self.counts_tried: list[CountTried] = []

    def run(self, games: int) -> None:
        counts = Counter(self.best)
        if not any(cut != added for cut in self._limits.to_cut(counts) for added in self._limits.to_add(counts)):
            return
        self._announce(f"Trying the number of {self._scope.game.resource_cards_word}")
        share = int(max(games * _LESSONS_SHARE, min(games * _SMALL_LESSONS_SHARE, _SMALL_LESSONS_GAMES)))
        leaders = self._try_counts(share)
        lists = (each for cards in leaders for each in (*lessons.resplit(cards, self._scope), cards))
        self._race(lists, share, _LESSON_LEAD)
        steps = min(_MOST_STEPS, max(1, (games - self._bench.played) // _LEAST_GAMES_PER_STEP))
        survey = Survey()
        for step in range(steps):
            self._announce(f"Trying the cards, step {step + 1} of {steps}")
            survey = self._step(survey, (games - self._bench.played) // (steps - step))

    def _try_counts(self, games: int) -> list[Cards]:
        """The list with the numbers of resources that did best, and as it is."""
        own = lessons.resource_count(self.best, self._scope)
        lists = {own: self.best} | lessons.by_resource_count(self.best, self._scope)
        if len(lists) > 1:
            results = zip(lists, self._bench.compare(list(lists.values()), games), strict=True)
            self.counts_tried = [CountTried(*result) for result in sorted(results) if result[1]]
        ranked = sorted(self.counts_tried, key=lambda tried: -intervals.paired_mean(tried.pairs).value)
        return [*(lists[tried.count] for tried in ranked[:_COUNTS_RACED]), self.best]

    def _step(self, earlier: Survey, games: int) -> Survey:
        """Survey the cards, and race a few lists made of the swaps that promise most. Gives all that is known."""
        holder, end = self.best, self._bench.played + games
        play = partial(play_variants, holder, self._limits)
        survey = self._bench.run(play, VARIANTS_PER_ROUND, int(games * _SURVEY_SHARE_OF_STEP))
        survey.merge(earlier)
        worths = survey.worths()
        near, far = (
            promising_swaps(holder, self._limits, worths, reach, self._scope.is_sound) for reach in (NEAR, 2 * NEAR)
        )
        challengers = near and [near[-1], near[(len(near) - 1) // 2], far[-1], far[(len(far) - 1) // 2]]
        self._race(challengers, end - self._bench.played)
        self._drop_outsiders(worths)
        known = Survey()
        known.merge(survey, 1.0 if self.best == holder else _STALE_WEIGHT)
        return known

    def _race(self, lists: Iterable[Cards], games: int, lead: float = 0.0) -> None:
        distinct = {tuple(sorted(cards)): cards for cards in lists if sorted(cards) != sorted(self.best)}
        finish = self._bench.race(self.best, list(filter(self._scope.is_sound, distinct.values())), games)
        if finish and finish.gain.value > lead * (finish.gain.value - (finish.gain.low or 0.0)):
            self.best, self.gain = finish.cards, self.gain + finish.gain.value

    def _drop_outsiders(self, worths: Mapping[str, Worth]) -> None:
        staying = {*self.best, *self._scope.deck.main, *self._limits.basics}
        outsiders = [card for card in self._limits.most if card not in staying]
        outsiders.sort(key=lambda card: -worths[card].value if card in worths else 0.0)
        kept = max(_FEWEST_OUTSIDERS, round(len(outsiders) * _OUTSIDERS_KEPT))
        self._limits = self._limits.without(outsiders[kept:])
