"""Many test games of one deck, played by the pilot."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from datetime import date

from hpdeck.analysis.runs.dealer import Dealer
from hpdeck.analysis.runs.delay import REPLAY_EVERY
from hpdeck.analysis.runs.goal import Quest
from hpdeck.analysis.runs.goldfish_result import GoldfishResult, summarise
from hpdeck.analysis.runs.goldfish_tally import GoldfishTally
from hpdeck.analysis.runs.matchup import DEFAULT_TURNS, Matchup, Opponents, arrange
from hpdeck.analysis.runs.runner import DEFAULT_GAMES, Progress, run_games
from hpdeck.analysis.runs.yardstick import Yardstick
from hpdeck.decks.deck import Deck
from hpdeck.engine.driver import Player
from hpdeck.engine.players import PassivePlayer
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import DEFAULT_EFFORT, Table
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
    goal: str | Sequence[str] = (),
    format: FormatChoice | None = None,
    on: str | date | None = None,
    log: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> GoldfishResult:
    """Have the pilot play `games` games against a goldfish, or against itself playing the deck `against`.

    A list of opponents shares the games. `goal` is queries for cards to have played, or `power>=N`; each game is then
    played a second time, toward it. `log` is the number of a game to narrate, from 1. The games run in `jobs`
    processes or on the `executor`, which is left open; neither changes the result.
    """
    matchup = arrange(deck, against, games=games, seed=seed, turns=turns, format=format, on=on, effort=effort)
    run = GoldfishRun(matchup, second, quest_for(deck, goal, matchup, format))
    story = run.narrate(log)
    return run.result(run_games(run.play, matchup.games, jobs, executor, progress), story)


def quest_for(deck: Deck, goal: str | Sequence[str], matchup: Matchup, format: FormatChoice | None) -> Quest | None:
    queries = [goal] if isinstance(goal, str) else list(goal)
    return Quest(deck, queries, matchup.conditions, format) if queries else None


class GoldfishRun:
    """One deck's part in a goldfish run."""

    def __init__(self, matchup: Matchup, second: bool, quest: Quest | None) -> None:
        self.matchup, self.second, self.quest = matchup, second, quest
        self.yardstick = Yardstick(matchup, second)

    def play(self, numbers: range) -> GoldfishTally:
        tally = GoldfishTally()
        play_game = self.counting_in(tally)
        for number in numbers:
            play_game(number)
        return tally

    def counting_in(self, tally: GoldfishTally) -> Callable[[int], GameRecord]:
        """A function that plays the game of a number, with its replays, and adds it to the tally."""
        matchup, second = self.matchup, self.second
        dealer, aiming = Dealer(matchup), Dealer(matchup, self._aiming_pilot)
        passive = Dealer(matchup, lambda _: PassivePlayer())

        def play_game(number: int) -> GameRecord:
            record = dealer.play(number, second)
            tally.outcomes.add(number, record, matchup.opponent_in(number), second)
            tally.add(number, record, self.yardstick)
            if matchup.conditions.opponent and number % REPLAY_EVERY == 0:
                tally.delay.add(passive.play(number, second), record)
            if self.quest:
                tally.goal.add(self.quest.parts, aiming.play(number, second), record)
            return record

        return play_game

    def narrate(self, number: int | None) -> list[str]:
        """With a goal, it is the game played toward it."""
        story: list[str] = []
        games = self.matchup.games
        if number is not None:
            if not 1 <= number <= games:
                raise UsageError(f"there is no game {number:,} to narrate in a run of {counted(games, 'game')}")
            Dealer(self.matchup, self._aiming_pilot, story.append).play(number, self.second)
        return story

    def result(self, tally: GoldfishTally, story: list[str]) -> GoldfishResult:
        goal = self.quest.result(tally.goal, self.matchup.games) if self.quest else None
        return summarise(self.matchup, self.second, self.yardstick, tally, goal, story)

    def _aiming_pilot(self, table: Table) -> Player:
        return table.pilot(0, self.matchup.conditions.effort, self.quest.goal if self.quest else None)
