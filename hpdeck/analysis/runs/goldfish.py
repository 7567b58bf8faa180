"""Many test games of one deck, played by the pilot."""

from concurrent.futures import Executor
from datetime import date

from hpdeck.analysis.runs.dealer import Dealer
from hpdeck.analysis.runs.goldfish_result import GoldfishResult, summarise
from hpdeck.analysis.runs.goldfish_tally import GoldfishTally, Yardstick
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, Matchup, Opponents, arrange
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, run_games
from hpdeck.cards.games import GAMES
from hpdeck.decks.deck import Deck
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import DEFAULT_EFFORT, rulebook
from hpdeck.errors import UsageError
from hpdeck.legality.formats import FormatChoice
from hpdeck.wording import counted


def goldfish(
    deck: Deck,
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    second: bool = False,
    turns: int = DEFAULT_TURNS,
    against: Opponents | None = None,
    effort: str = DEFAULT_EFFORT,
    format: FormatChoice | None = None,
    on: str | date | None = None,
    log: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> GoldfishResult:
    """Have the pilot play `games` games against a goldfish, or against itself playing the deck `against`.

    A list of opponents shares the games.
    `log` is the number of a game to narrate, from 1. The games run in `jobs` processes or on the `executor`,
    which is left open; neither changes the result.
    """
    matchup = arrange(deck, against, games=games, seed=seed, turns=turns, format=format, on=on, effort=effort)
    run = GoldfishRun(matchup, second)
    story = run.narrate(log)
    return run.result(run_games(run.play, matchup.games, jobs, executor, progress), story)


class GoldfishRun:
    """One deck's part in a goldfish run."""

    def __init__(self, matchup: Matchup, second: bool) -> None:
        self.matchup = matchup
        self.second = second
        game, cards = matchup.conditions.game, set(matchup.lineup.cards)
        curve = {card.id: rulebook(game).curve_turn(card, not second) for card in cards}
        self.yardstick = Yardstick(
            costs={card.id: card.cost or 0 for card in cards},
            curve={card: turn for card, turn in curve.items() if turn is not None},
            resources=frozenset(card.id for card in cards if GAMES[game].is_resource(card)),
            # Where resources are laid on demand, none are laid for a card that has nothing to do.
            excused=matchup.conditions.deck.distorted if GAMES[game].dedicated_resources else frozenset(),
        )

    def play(self, numbers: range) -> GoldfishTally:
        tally, dealer = GoldfishTally(), Dealer(self.matchup)
        for number in numbers:
            self.play_one(number, dealer, tally)
        return tally

    def play_one(self, number: int, dealer: Dealer, tally: GoldfishTally) -> GameRecord:
        record = dealer.play(number, self.second)
        tally.outcomes.add(number, record, self.matchup.opponent_in(number), self.second)
        tally.add(number, record, self.yardstick)
        return record

    def narrate(self, number: int | None) -> list[str]:
        story: list[str] = []
        games = self.matchup.games
        if number is not None:
            if not 1 <= number <= games:
                raise UsageError(f"there is no game {number:,} to narrate in a run of {counted(games, 'game')}")
            Dealer(self.matchup, narrator=story.append).play(number, self.second)
        return story

    def result(self, tally: GoldfishTally, story: list[str]) -> GoldfishResult:
        return summarise(self.matchup, self.second, self.yardstick, tally, story)
