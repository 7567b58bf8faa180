"""What a goldfish run found. Shares run from 0 to 1, and are None where no game could show them."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate

from hpdeck.analysis.runs import intervals
from hpdeck.analysis.runs.contrasts import Contrast, ResultMeasure, contrast
from hpdeck.analysis.runs.delay import Delay
from hpdeck.analysis.runs.goal import GoalResult
from hpdeck.analysis.runs.goldfish_tally import NEVER, GoldfishTally, TurnTally
from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions, Contender, Matchup
from hpdeck.analysis.runs.outcomes import MatchupResult, Outcomes
from hpdeck.analysis.runs.stumbles import Stumbles
from hpdeck.analysis.runs.yardstick import Yardstick
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card
from hpdeck.engine.record import BY_THE_RULES

# A card is idle if it was played in under this share of the games that could pay for it, given so many of those.
_IDLE_SHARE = 0.1
_IDLE_GAMES = 20
# A card that does this much of the deck's work is not one that a goldfish undersells.
_WORKING_SHARE = 0.1


@dataclass(frozen=True)
class OpeningHands:
    mulligan_rate: Estimate | None
    """None in a format without mulligans."""
    resources: dict[int, int]
    """Lessons or MP icons in the kept hand -> games."""
    samples: list[list[str]]
    """The hands kept in the first few games."""
    results: dict[int, float]
    """As `resources`, but giving the mean of the run's measure."""


@dataclass(frozen=True)
class TurnSummary:
    """Means and shares at the end of one of the deck's turns, over the `games` that reached it."""

    turn: int
    games: int
    resources: float
    spent: float
    """The highest Power cost played, or MP paid."""
    hand: float
    in_play: float
    damage: float
    no_play: float
    short_of_resources: float
    short_of_type: float


@dataclass(frozen=True)
class CardSummary:
    id: str
    copies: int
    cost: int | None
    resource_only: bool
    """Whether it is a Lesson."""
    curve_turn: int | None
    """The earliest turn on which resources laid at the full rate pay for it."""
    drawn: int
    """Games in which it was seen in hand or played."""
    played: float | None
    """Of the games in which it was drawn."""
    on_curve: float | None
    """Played by its curve turn, of the `on_curve_games`."""
    on_curve_games: int
    """Games in which it was played or in hand by its curve turn, and that were not won by then."""
    stuck: float | None
    """Unaffordable in hand on its curve turn or later, of the games in which it was drawn and were not won by then."""
    left_in_hand: float | None
    """Held at the end of the deck's last turn, of the games in which it was drawn."""
    first_playable: int | None
    """The median turn on which a copy from the opening hand could first be paid for."""
    never_playable: float | None
    """The share of copies from the opening hand that were still waiting when the game ended."""
    payable: int
    """Games in which it was played, or held through a turn that could have paid for it."""
    idle: bool
    """Whether it was almost never played in those games."""
    opening: Contrast | None
    """The run's measure with a copy in the hand as first dealt, and with none."""


@dataclass(frozen=True)
class GoldfishResult(Conditions):
    second: bool
    games: int
    turns_played: int
    """The deck's own, over all games."""
    kill_turns: dict[int, int]
    """Turn -> games won on it."""
    no_kill: int
    outcomes: Outcomes
    first_loop: int | None
    """The number of the first game that looped."""
    first_not_won: int | None
    measure: ResultMeasure
    """What a game's result is, wherever games are set against each other."""
    win_rate: Estimate
    matchups: list[MatchupResult]
    """Empty against a goldfish."""
    mean_kill_turn: Estimate | None
    """Over the games that were won."""
    won_by_turn: dict[int, float]
    """Turn -> share of all games won by then."""
    opening_hands: OpeningHands
    turns: list[TurnSummary]
    cards: list[CardSummary]
    damage_by_card: dict[str, float]
    """Id -> mean per game, highest first."""
    milled_by_card: dict[str, float]
    """The same for the cards taken from the opposing deck in other ways, such as forced draws."""
    opponent_draws: float
    """The rest that left that deck in a game: its opening hand, its draws and its own doing."""
    stumbles: Stumbles
    delay: Delay | None
    """None against a goldfish, or where there were too few games to tell."""
    goal: GoalResult | None
    log: list[str]
    """The story of the game that was asked for, a line at a time."""


def summarise(
    matchup: Matchup, second: bool, yardstick: Yardstick, tally: GoldfishTally, goal: GoalResult | None, log: list[str]
) -> GoldfishResult:
    overall = tally.outcomes.total()
    outcomes, kills = overall.result(), overall.kill_turns
    games = outcomes.games
    span = range(min(kills, default=1), max(kills, default=0) + 1)
    copies = Counter(matchup.lineup.cards)
    by_cost = sorted(copies, key=lambda card: (card.cost is None, card.cost, card.id))
    cards = [_card_summary(card, copies[card], yardstick, tally) for card in by_cost]
    milled = Counter({card: count for card, count in tally.milled_by_card.items() if card != BY_THE_RULES})
    deck = _with_true_caveats(matchup.conditions.deck, cards, tally.damage_by_card + milled)
    kept = dict(sorted(tally.by_kept_resources.items()))
    return GoldfishResult(
        **vars(replace(matchup.conditions, deck=deck)),
        second=second,
        games=games,
        turns_played=sum(turn.games for turn in tally.turns),
        kill_turns=dict(sorted(kills.items())),
        no_kill=games - kills.total(),
        outcomes=outcomes,
        first_loop=overall.first_loop,
        first_not_won=overall.first_not_won,
        measure=yardstick.measure,
        win_rate=intervals.share(kills.total(), games),
        matchups=tally.outcomes.matchups(matchup.conditions),
        mean_kill_turn=intervals.mean(kills) if kills else None,
        won_by_turn={
            turn: won / games for turn, won in zip(span, accumulate(kills[turn] for turn in span), strict=True)
        },
        opening_hands=OpeningHands(
            intervals.share(tally.mulligans, games) if matchup.setups[0].mulligan else None,
            {resources: scores.total() for resources, scores in kept.items()},
            tally.samples,
            {resources: intervals.mean(scores).value for resources, scores in kept.items()},
        ),
        turns=[_turn_summary(number, turn) for number, turn in enumerate(tally.turns, 1)],
        cards=cards,
        damage_by_card=intervals.per_game(tally.damage_by_card, games),
        milled_by_card=intervals.per_game(milled, games),
        opponent_draws=tally.milled_by_card[BY_THE_RULES] / games,
        stumbles=tally.stumbles.result(tally.scores, yardstick.measure),
        delay=tally.delay.result(),
        goal=goal,
        log=log,
    )


def _turn_summary(number: int, tally: TurnTally) -> TurnSummary:
    return TurnSummary(
        turn=number,
        games=tally.games,
        resources=tally.resources / tally.games,
        spent=tally.spent / tally.games,
        hand=tally.hand / tally.games,
        in_play=tally.in_play / tally.games,
        damage=tally.damage / tally.games,
        no_play=tally.no_play / tally.games,
        short_of_resources=tally.short_of_amount / tally.games,
        short_of_type=tally.short_of_type / tally.games,
    )


def _card_summary(card: Card, copies: int, yardstick: Yardstick, run: GoldfishTally) -> CardSummary:
    tally = run.cards
    drawn, payable = tally.drawn[card.id], tally.payable[card.id]
    can_stick = card.id in yardstick.curve and card.id not in yardstick.excused
    playable = Counter({turn: games for (other, turn), games in tally.first_playable.items() if other == card.id})
    return CardSummary(
        id=card.id,
        copies=copies,
        cost=card.cost,
        resource_only=GAMES[card.game].dedicated_resources and card.id in yardstick.resources,
        curve_turn=yardstick.curve.get(card.id),
        drawn=drawn,
        played=_ratio(tally.played[card.id], drawn),
        on_curve=_ratio(tally.played_on_curve[card.id], tally.at_hand_on_curve[card.id]),
        on_curve_games=tally.at_hand_on_curve[card.id],
        stuck=_ratio(tally.stuck[card.id], tally.drawn_and_due[card.id]) if can_stick else None,
        left_in_hand=_ratio(tally.left_in_hand[card.id], drawn),
        first_playable=_median_turn(playable),
        never_playable=_ratio(playable[NEVER], playable.total()),
        payable=payable,
        idle=payable >= _IDLE_GAMES and tally.played[card.id] < _IDLE_SHARE * payable,
        opening=contrast(
            run.by_card_dealt.get(card.id, Counter()), run.scores, yardstick.measure, len(yardstick.costs)
        ),
    )


def _with_true_caveats(deck: Contender, cards: list[CardSummary], work: Counter[str]) -> Contender:
    """A card's definition says how a goldfish may misjudge it. Keep what these games bear out."""
    unplayed = {card.id for card in cards if card.idle or (card.drawn >= _IDLE_GAMES and not card.played)}
    working = {card for card in work if work[card] >= _WORKING_SHARE * work.total()}
    refuted = {"needs-opponent": working, "flattered": unplayed - working}
    return replace(deck, caveats=tuple(each for each in deck.caveats if each.id not in refuted.get(each.kind, ())))


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _median_turn(games_by_turn: Counter[int]) -> int | None:
    """The turn by which it had happened in half of the games, if it ever had."""
    so_far = 0
    for turn in sorted(games_by_turn.keys() - {NEVER}):
        so_far += games_by_turn[turn]
        if 2 * so_far >= games_by_turn.total():
            return turn
    return None
