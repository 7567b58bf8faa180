"""The report on one deck's goldfish run: a screenful that answers, or every table."""

from collections.abc import Sequence

from hpdeck.analysis.runs.goldfish_result import GoldfishResult, TurnSummary
from hpdeck.cards.games import GAMES
from hpdeck.reports import goldfish_cards, goldfish_delay, goldfish_goal, runs, versus
from hpdeck.reports.charts import Chart
from hpdeck.reports.document import Bullets, Document, Headline, Section, Story, Table, Text
from hpdeck.reports.goldfish_answer import answer
from hpdeck.reports.goldfish_cards import LEAST_SHARE_OF_GAMES, WORDS
from hpdeck.reports.runs import interval
from hpdeck.wording import counted, grouped, percent

_MOST_BRIEF_TURNS = 10
_FEWEST_GAMES_FOR_A_MEAN = 20
_RARE_HANDS = 0.01


def brief_report(result: GoldfishResult) -> Document:
    rest = "--full, --html FILE and --json have the rest, with figures for each card."
    sections = [
        *runs.notices(result),
        *loops(result),
        *goldfish_goal.sections(result, full=False),
        *_matchups(result),
        _opening_hands(result, full=False),
        *_curve(result, full=False),
        *story("Game log", result),
    ]
    return Document(_title(result), conditions(result), sections, lead=answer(result), closing=rest)


def goldfish_report(result: GoldfishResult) -> Document:
    sections = [
        *runs.notices(result),
        *loops(result),
        *goldfish_goal.sections(result, full=True),
        *_matchups(result),
        *goldfish_delay.sections(result),
        *goldfish_cards.effects(result),
        _kill_turns(result),
        _opening_hands(result, full=True),
        *_curve(result, full=True),
        *_shortages(result),
        *goldfish_cards.handling(result),
        *runs.distortions(result),
        *story("Game log", result),
    ]
    return Document(_title(result), conditions(result), sections, _headlines(result), answer(result))


def _title(result: GoldfishResult) -> str:
    return f"Goldfish: {runs.titled(result.deck, result)}"


def conditions(result: GoldfishResult) -> str:
    seat = "second" if result.second else "first"
    return f"{counted(result.games, 'game')} going {seat} against {runs.opposition(result)}.\n{runs.terms(result)}"


def what_it_measures(result: GoldfishResult) -> Text:
    if result.opponent:
        return Text("One pilot plays both decks, so this measures the pilot as much as the decks.", aside=True)
    return Text("A goldfish never plays or blocks, so this measures unopposed speed, not strength.", aside=True)


def loops(result: GoldfishResult, whose: str = "") -> list[Section]:
    advice = f"To read the first{whose}, add {runs.to_read(result, result.first_loop)}."
    return runs.loop_notice(result.outcomes.looped, advice)


def story(title: str, result: GoldfishResult) -> list[Section]:
    return [Section(title, [Story(result.log)])] if result.log else []


def kill_charts(results: dict[str, GoldfishResult]) -> list[Chart]:
    """The histogram and the running total of wins, for one version or two."""
    turns = kill_span(*results.values())
    on_turn = {name: [run.kill_turns.get(turn, 0) / run.games for turn in turns] for name, run in results.items()}
    by_turn = {name: [won_by(run, turn) for turn in turns] for name, run in results.items()}
    return [
        Chart("Games won on each turn", "Turn", "bars", turns, on_turn, shares=True),
        Chart("Games won by each turn", "Turn", "lines", turns, by_turn, shares=True),
    ]


def kill_span(*results: GoldfishResult) -> range:
    turns = [turn for result in results for turn in result.kill_turns]
    return range(min(turns, default=1), max(turns, default=0) + 1)


def won_by(result: GoldfishResult, turn: int) -> float:
    return sum(games for kill_turn, games in result.kill_turns.items() if kill_turn <= turn) / result.games


def kill_turn_headline(label: str, result: GoldfishResult) -> Headline:
    mean = result.mean_kill_turn
    if mean and runs.mostly_won(result):
        return Headline(label, f"{mean.value:.2f}", f"{interval(mean, '.2f')}; {counted(result.outcomes.won, 'win')}")
    return Headline(label, "-", "most games were not won" if mean else "no game was won")


def _matchups(result: GoldfishResult) -> list[Section]:
    if len(result.matchups) < 2:
        return []
    return [Section("Matchups", [versus.matchup_table(result.matchups), *versus.sharpening(result, result.games)])]


def _headlines(result: GoldfishResult) -> list[Headline]:
    mulligans = result.opening_hands.mulligan_rate
    return [
        kill_turn_headline("Mean kill turn", result),
        Headline("Not won", counted(result.no_kill, "game"), runs.not_won(result.outcomes, result.max_turns)),
        Headline("Win rate", percent(result.win_rate.value, 1), interval(result.win_rate, ".1%")),
        Headline("Mulligans", percent(mulligans.value, 1), interval(mulligans, ".1%"))
        if mulligans
        else Headline("Mulligans", "-", "this format has none"),
    ]


def _kill_turns(result: GoldfishResult) -> Section:
    if not result.kill_turns:
        return Section("Kill turn", [Text("No game was won."), what_it_measures(result)])
    wins = {turn: result.kill_turns.get(turn, 0) for turn in result.won_by_turn}
    rows = [(str(turn), f"{games:,}", percent(result.won_by_turn[turn], 1)) for turn, games in wins.items()]
    blocks: list[Table | Text] = [
        Table(("Turn", "Wins", "Won by then"), rows, "rrr", list(wins.values())),
        Text(f"Shares are of all {counted(result.games, 'game')}; the mean is of the wins alone.", aside=True),
        what_it_measures(result),
    ]
    return Section("Kill turn", blocks, kill_charts({"games": result}))


def _opening_hands(result: GoldfishResult, full: bool) -> Section:
    hands, word = result.opening_hands, GAMES[result.game].resource_cards_word
    shown = [count for count, games in hands.resources.items() if full or games >= _RARE_HANDS * result.games]
    counts = range(min(shown), max(shown) + 1)
    shares = [hands.resources.get(count, 0) / result.games for count in counts]
    average = sum(count * games for count, games in hands.resources.items()) / result.games
    rows = [
        (str(count), _kept_result(count, result), percent(share, 1))
        for count, share in zip(counts, shares, strict=True)
    ]
    text = f"Kept hands held {average:.1f} {word} on average."
    if hands.mulligan_rate:
        text += f" The pilot took a mulligan in {percent(hands.mulligan_rate.value)} of games."
        text += " It has its own rule, so hpdeck stats may give another rate." * full
    measure = "Win rate" if result.measure == "win_rate" else "Turns to win"
    blocks: list[Table | Text | Bullets] = [Text(text), Table((word, measure, "Kept hands"), rows, "rrr", shares)]
    if full:
        blocks += [Text("The first hands kept:"), Bullets([_hand(sample, result) for sample in hands.samples])]
    return Section("Opening hands", blocks)


def _kept_result(resources: int, result: GoldfishResult) -> str:
    hands = result.opening_hands
    if hands.resources.get(resources, 0) < _FEWEST_GAMES_FOR_A_MEAN:
        return "-"
    if result.measure == "win_rate":
        return percent(hands.results[resources])
    return f"{hands.results[resources]:.1f}" if runs.mostly_won(result) else "-"


def _hand(cards: Sequence[str], result: GoldfishResult) -> str:
    return "; ".join(grouped(result.names[card] for card in sorted(cards)))


def _common_turns(result: GoldfishResult) -> list[TurnSummary]:
    return [turn for turn in result.turns if turn.games >= LEAST_SHARE_OF_GAMES * result.games]


def _curve(result: GoldfishResult, full: bool) -> list[Section]:
    words, resource = WORDS[result.game], GAMES[result.game].resource_word
    turns = _common_turns(result)
    if not turns:
        return []
    if not full:
        headers = ("Turn", resource, words.spent, "Hand", "In play", words.damage, "No play", "Won by")
        rows = [
            (str(turn.turn), *_turn_cells(turn), percent(won_by(result, turn.turn)))
            for turn in turns[:_MOST_BRIEF_TURNS]
        ]
        return [Section("The curve as played", [Table(headers, rows, "r" * len(headers))])]

    def column(field: str) -> list[float]:
        return [getattr(turn, field) for turn in turns]

    numbers = [turn.turn for turn in turns]
    resources = {resource: column("resources"), words.spent: column("spent")}
    cards = {"In hand": column("hand"), "In play": column("in_play")}
    stalls = {"No play": column("no_play")}
    charts = [
        Chart(f"{resource} by turn", "Turn", "lines", numbers, resources),
        Chart("Cards", "Turn", "lines", numbers, cards),
        Chart(f"{words.damage} by turn", "Turn", "bars", numbers, {words.damage: column("damage")}),
        Chart("Turns with no play", "Turn", "bars", numbers, stalls, shares=True),
    ]
    headers = ("Turn", "Games", resource, words.spent, "Hand", "In play", words.damage, "No play")
    blocks: list[Table | Text] = [
        Table(headers, [(str(turn.turn), f"{turn.games:,}", *_turn_cells(turn)) for turn in turns], "r" * len(headers)),
        Text(
            f"Means at the end of the turn, over the games that reached it; later turns cover the slower games only, "
            f"and those reached by under {LEAST_SHARE_OF_GAMES:.0%} are left out. The turn that wins is cut short. "
            f"{words.spent}: {words.spent_means}.",
            aside=True,
        ),
    ]
    return [Section("The curve as played", blocks, charts)]


def _shortages(result: GoldfishResult) -> list[Section]:
    turns, game = _common_turns(result), GAMES[result.game]
    if not (turns and game.dedicated_resources):
        return []
    series = {
        "Too few": [turn.short_of_resources for turn in turns],
        "Missing a type": [turn.short_of_type for turn in turns],
    }
    rows = [(str(turn.turn), percent(turn.short_of_resources), percent(turn.short_of_type)) for turn in turns]
    key = (
        f"Of the games that reached the turn, those that ended it with a card in hand that the {game.resource_word} "
        f"in play could not pay for, and no {game.resource_cards_word} in hand to help. "
        "Too few counts a card only from the turn on which it is due, as given below."
    )
    table = Table(("Turn", *series), rows, "rrr", [turn.short_of_resources + turn.short_of_type for turn in turns])
    chart = Chart("Hands that were short", "Turn", "lines", [turn.turn for turn in turns], series, shares=True)
    return [Section(f"Short of {game.resource_cards_word}", [table, Text(key, aside=True)], [chart])]


def _turn_cells(turn: TurnSummary) -> tuple[str, ...]:
    means = (turn.resources, turn.spent, turn.hand, turn.in_play, turn.damage)
    return *(f"{mean:.1f}" for mean in means), percent(turn.no_play)
