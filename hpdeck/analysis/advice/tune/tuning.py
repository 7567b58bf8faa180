"""`tune`: screen many lists on quick games, then put the best to the test on fresh ones."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from datetime import date
from functools import partial

from hpdeck.analysis.advice.tune.bench import Bench, PairedScores, score
from hpdeck.analysis.advice.tune.lessons import resource_count
from hpdeck.analysis.advice.tune.result import Pick, ResourceCount, Tuning, TuningInterrupted
from hpdeck.analysis.advice.tune.scope import Cards, Scope
from hpdeck.analysis.advice.tune.screening import Screening
from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.comparison import changes_between
from hpdeck.analysis.runs.contrasts import MIN_GAMES_FOR_VERDICT, result_measure
from hpdeck.analysis.runs.dealer import Dealer
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, Matchup, Opponents, arrange, on_shared_shuffles
from hpdeck.analysis.runs.runner import Progress, run_games, worker_pool
from hpdeck.analysis.runs.sizing import game_cost
from hpdeck.analysis.runs.versus import VERSUS_TURNS
from hpdeck.decks.deck import Deck
from hpdeck.engine.rulebook import DEFAULT_EFFORT, Effort
from hpdeck.errors import UsageError
from hpdeck.legality.collection import Collection, CollectionChoice, cards_needed, load_collection
from hpdeck.legality.doubts import with_names_settled
from hpdeck.legality.formats import FormatChoice, format_for
from hpdeck.limits import MAX_GAMES
from hpdeck.wording import quoted

LEAST_BUDGET = 100

# A default budget takes about this many milliseconds of one core, unless that is too few games to find anything.
_DEFAULT_COST = 210_000
_LEAST_DEFAULT_BUDGET, _MOST_DEFAULT_BUDGET, _BUDGET_STEP = 4_000, 100_000, 500
# The budget's share for confirming. A small budget gives it more, since a gain that cannot be shown is wasted.
_CONFIRMING_SHARE: dict[Effort, float] = {"quick": 1 / 4, "normal": 1 / 16, "deep": 1 / 64}
_SMALL_CONFIRMING_SHARE, _SMALL_CONFIRMING_GAMES = 1 / 4, 400
# A kill turn says more than a win or a loss, so a goldfish needs only this much of that share.
_GOLDFISH_CONFIRMING = 1 / 2


def tune(
    deck: Deck,
    *,
    try_: str | Sequence[str] = (),
    lock: str | Sequence[str] = (),
    side_only: bool = False,
    against: Opponents | None = None,
    collection: CollectionChoice | None = None,
    budget: int | None = None,
    seed: int | None = None,
    effort: str = DEFAULT_EFFORT,
    format: FormatChoice | None = None,
    on: str | date | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
    announce: Callable[[str], None] | None = None,
) -> Tuning:
    """Search for a legal list that beats a goldfish sooner, or the decks `against` more often.

    The counts of the deck's and its sideboard's cards vary, with those that fit a query of `try_`, and not those that
    fit one of `lock`. `side_only` allows nothing but swaps with the sideboard.

    At most `budget` games are played: most at `quick`, and those that confirm the pick at `effort`.
    `announce` is told of each stage in words. Ctrl-C raises a KeyboardInterrupt whose `result` is the best so far.
    """
    matchup = seat_for_tuning(deck, against, seed=seed, effort=effort, format=format, on=on)
    deck = with_names_settled(deck, format_for(deck, format), matchup.conditions.on)
    budget = budget_for(matchup, budget)
    owned = None if collection is None else load_collection(collection)
    tries, locks = ([queries] if isinstance(queries, str) else list(queries) for queries in (try_, lock))
    scope = Scope(
        deck,
        format_for(deck, format),
        matchup.conditions.on,
        tries=tries,
        locks=locks,
        collection=owned,
        side_only=side_only,
        unopposed=against is None,
    )
    return _Search(matchup, scope, owned, budget).run(jobs, executor, progress, announce or (lambda _: None))


def seat_for_tuning(
    deck: Deck,
    against: Opponents | None,
    *,
    seed: int | None,
    effort: str,
    format: FormatChoice | None,
    on: str | date | None,
) -> Matchup:
    """As `goldfish` or `versus` would, but only a legal deck."""
    turns = DEFAULT_TURNS if against is None else VERSUS_TURNS
    matchup = arrange(deck, against, seed=seed, turns=turns, format=format, on=on, effort=effort)
    conditions = matchup.conditions
    if errors := conditions.deck.errors:
        raise UsageError(
            f"tune starts from a legal deck, and {quoted(conditions.deck.name)} is not legal in "
            f"{conditions.format_label} on {conditions.on}. {errors[0]} "
            "`hpdeck validate` says what to mend; --format and --on choose other rules"
        )
    return matchup


def budget_for(matchup: Matchup, budget: int | None) -> int:
    """The one asked for, else about two minutes' worth on two cores. It counts games, so any machine gives the same."""
    if budget is None:
        quick = replace(matchup.conditions, effort="quick", opponent_effort="quick")
        share = _confirming_share(matchup)
        cost = share * game_cost(matchup) + (1 - share) * game_cost(replace(matchup, conditions=quick))
        budget = _BUDGET_STEP * round(_DEFAULT_COST / cost / _BUDGET_STEP)
        return min(max(budget, _LEAST_DEFAULT_BUDGET), _MOST_DEFAULT_BUDGET)
    if not LEAST_BUDGET <= budget <= MAX_GAMES:
        raise UsageError(f"the budget must be from {LEAST_BUDGET} to {MAX_GAMES:,} games, not {budget:,}")
    return budget


def _confirming_share(matchup: Matchup) -> float:
    conditions = matchup.conditions
    return _CONFIRMING_SHARE[conditions.effort] * (1 if conditions.opponent else _GOLDFISH_CONFIRMING)


class _Search:
    def __init__(self, matchup: Matchup, scope: Scope, collection: Collection | None, budget: int) -> None:
        self._matchup, self._scope, self._collection, self._budget = matchup, scope, collection, budget
        self._opposed = matchup.conditions.opponent is not None
        self._start = tuple(card.id for card in matchup.lineup.cards)

    def run(
        self, jobs: int, executor: Executor | None, progress: Progress | None, announce: Callable[[str], None]
    ) -> Tuning:
        pairs, pick = self._confirming_games(), None
        with worker_pool(jobs, executor) as pool:
            bench = Bench(self._matchup, pool, jobs, progress)
            screening = Screening(self._start, self._scope, bench, announce)
            try:
                screening.run(self._budget - 2 * pairs)
                if changes_between(self._start, screening.best):
                    announce(f"Confirming the best list on {pairs:,} fresh games")
                    versions = self._versions(screening.best, pairs)
                    both = progress and (lambda done: progress(2 * done))
                    tally = run_games(partial(_play_pairs, *versions), pairs, jobs, pool, both)
                    pick = self._pick(screening.best, tally.pairs[0])
            except KeyboardInterrupt:
                raise TuningInterrupted(self._result(screening, bench.played, None, interrupted=True)) from None
        return self._result(screening, bench.played, pick, interrupted=False)

    def _confirming_games(self) -> int:
        """For each of the two lists. Fixed beforehand: stopping when the result looks good would bend its interval."""
        small = min(self._budget * _SMALL_CONFIRMING_SHARE, _SMALL_CONFIRMING_GAMES)
        games = max(self._budget * _confirming_share(self._matchup), small)
        return max(int(games / 2), MIN_GAMES_FOR_VERDICT)

    def _versions(self, cards: Cards, games: int) -> tuple[Matchup, Matchup]:
        old = replace(self._matchup, games=games)
        # Sorted as any deck is, so that `goldfish OLD NEW` seats the very same lists.
        lineup = old.lineup._replace(cards=tuple(self._scope.pool[card] for card in sorted(cards)))
        new = replace(old, setups=tuple(setup._replace(deck=lineup) for setup in old.setups))
        return old, on_shared_shuffles(new, old)

    def _pick(self, cards: Cards, pairs: Counter[tuple[int, int]]) -> Pick:
        return Pick(changes_between(self._start, cards), pairs.total(), *self._measured(pairs))

    def _measured(self, pairs: Mapping[tuple[int, int], int]) -> tuple[float, float, Estimate]:
        """Scores as a player counts them: before, after and the change."""
        unsigned = Counter({(abs(before), abs(after)): games for (before, after), games in pairs.items()})
        found = intervals.difference(unsigned, shares=self._opposed)
        return found.before, found.after, found.change

    def _result(self, screening: Screening, screened: int, pick: Pick | None, *, interrupted: bool) -> Tuning:
        scope, upward = self._scope, 1 if self._opposed else -1
        better = pick is not None and pick.change.side_of(0) == upward
        cards, change = self._start, Estimate(0.0, 0.0, 0.0)
        if pick and better:
            cards, change = screening.best, pick.change
        elif interrupted and changes_between(self._start, screening.best):
            cards, change = screening.best, Estimate(upward * screening.gain)
        tuned = scope.as_deck(cards)
        lacking = self._collection.lacks(cards_needed(tuned)) if self._collection else {}
        named = {*screening.best, *scope.deck.side, *scope.left_alone}
        names = self._matchup.conditions.names | {card: scope.pool[card].short_name for card in sorted(named)}
        return Tuning(
            **vars(replace(self._matchup.conditions, names=names)),
            verdict="better" if better else "undetected",
            decided_by=result_measure(self._matchup.conditions),
            changes=changes_between(self._start, cards),
            side_changes=changes_between(scope.deck.side, tuned.side),
            change=change,
            tuned=tuned,
            interrupted=interrupted,
            pick=pick,
            budget=self._budget,
            games=screened + (2 * pick.games if pick else 0),
            offered=len(scope.limits.most),
            resources_before=resource_count(self._start, scope),
            resources_after=resource_count(cards, scope),
            by_resources=tuple(
                ResourceCount(tried.count, tried.pairs.total(), *self._measured(tried.pairs)[1:])
                for tried in screening.counts_tried
            ),
            left_alone=scope.left_alone,
            not_owned={card.id: copies for card, copies in lacking.items()},
        )


def _play_pairs(old: Matchup, new: Matchup, numbers: range) -> PairedScores:
    tally, dealers, setup = PairedScores(), (Dealer(old), Dealer(new)), old.setups[0]
    for number in numbers:
        second = setup.opponent is not None and number % 2 == 0
        before, after = (score(dealer.play(number, second), setup) for dealer in dealers)
        tally.pairs[0][before, after] += 1
    return tally
