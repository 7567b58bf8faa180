"""The part of a goldfish report that is about --goal."""

from hpdeck.analysis.runs.goal import GoalPart, GoalResult
from hpdeck.analysis.runs.goldfish_result import GoldfishResult
from hpdeck.cards.games import GAMES
from hpdeck.reports.charts import Chart
from hpdeck.reports.document import Bullets, Section, Table, Text
from hpdeck.wording import listed, listed_in_part, percent

_MOST_NAMED = 4
_MOST_BRIEF_ROWS = 8
# The table ends once this much of all that will be reached has been.
_NEARLY_ALL = 0.95


def summary(result: GoldfishResult) -> str:
    goal = result.goal
    if goal is None:
        return ""
    reached = goal.reached.value
    if goal.median_turn:
        turn = goal.median_turn
        text = (
            f"Playing for the goal, the deck reaches it by turn {turn} in {percent(goal.by_turn[turn])} of games; "
            f"playing to win, in {percent(goal.playing_to_win[turn])}."
        )
    else:
        turn = result.max_turns
        often = f"only {percent(reached)} of games" if reached else "no game"
        text = f"Playing for the goal, the deck reaches it in {often}."
    if round(goal.won_first, 2):
        text += f" In {percent(goal.won_first)} it won without reaching it."
    shares = [by_turn[turn] for by_turn in goal.parts_by_turn]
    if len(set(shares)) > 1:
        slowest = goal.parts[shares.index(min(shares))]
        text += f" The slowest part is {slowest.query} ({percent(min(shares))} by turn {turn})."
    return text


def sections(result: GoldfishResult, full: bool, title: str = "Goal") -> list[Section]:
    goal = result.goal
    if goal is None:
        return []
    blocks: list[Bullets | Table | Text] = [Bullets([_part(part, result) for part in goal.parts])]
    turns = _turns(goal)[: None if full else _MOST_BRIEF_ROWS]
    if not turns:
        return [Section(title, [*blocks, Text("No game reached it.")])]
    series = {"Playing for it": goal.by_turn, "Playing to win": goal.playing_to_win}
    columns = series | ({"Drawn": goal.drawn_by_turn} if goal.drawn_by_turn else {})
    rows = [(str(turn), *(percent(column[turn], 1) for column in columns.values())) for turn in turns]
    blocks.append(Table(("By turn", *columns), rows, "r" * (len(columns) + 1)))
    if goal.drawn_by_turn:
        blocks.append(
            Text("Drawn: the exact odds of seeing the cards at one draw a turn, as in hpdeck odds.", aside=True)
        )
    lines = {name: [column[turn] for turn in turns] for name, column in series.items()}
    return [Section(title, blocks, [Chart("Goal reached by each turn", "Turn", "lines", turns, lines, shares=True)])]


def _turns(goal: GoalResult) -> list[int]:
    reached = [turn for turn, share in goal.by_turn.items() if share or goal.playing_to_win[turn]]
    nearly_all = _NEARLY_ALL * goal.reached.value
    return [turn for turn in reached if turn == reached[0] or goal.by_turn[turn - 1] < nearly_all]


def _part(part: GoalPart, result: GoldfishResult) -> str:
    if not part.cards:
        return f"Have {part.resources} {GAMES[result.game].resource_word}"
    names = [result.names[card] for card in part.cards]
    if len(names) > _MOST_NAMED:
        return f"Play one of {listed_in_part(names, _MOST_NAMED - 1)} ({part.query})"
    return f"Play {listed(names, 'or')}"
