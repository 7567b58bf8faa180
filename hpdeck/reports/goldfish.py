"""The report on one deck's goldfish run."""

from collections.abc import Sequence
from typing import NamedTuple

from hpdeck.analysis.runs.goldfish_result import CardSummary, GoldfishResult, TurnSummary
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import GameKey
from hpdeck.reports import runs
from hpdeck.reports.charts import Chart
from hpdeck.reports.document import Bullets, Document, Headline, Section, Story, Table, Text
from hpdeck.reports.runs import interval
from hpdeck.wording import counted, grouped, percent

# Means over the few games that run long would be noise, and would crowd out the rest.
_LEAST_SHARE_OF_GAMES = 0.05
_TOO_LATE = "too late"
_DISTORTED = "A star marks a card that a goldfish distorts"


class _Words(NamedTuple):
    damage: str
    spent: str
    spent_means: str
    full_rate: str
    lost: str


_WORDS: dict[GameKey, _Words] = {
    "wizards": _Words(
        "Damage", "Top cost", "the highest Power cost played, or 0", "Action before it plays a Lesson", "discarded"
    ),
    "movic": _Words("Hits", "Spent", "the MP paid", "turn lays 1 MP", "laid as MP or discarded"),
}


def goldfish_report(result: GoldfishResult) -> Document:
    sections = [
        *runs.notices(result),
        *loops(result),
        _kill_turns(result),
        _opening_hands(result),
        *_curve(result),
        *_shortages(result),
        *_timing(result),
        _use(result),
        *_damage(result),
        *story("Game log", result),
    ]
    return Document(f"Goldfish: {runs.titled(result.deck, result)}", conditions(result), sections, _headlines(result))


def conditions(result: GoldfishResult) -> str:
    seat = "second" if result.second else "first"
    return f"{counted(result.games, 'game')} going {seat} against {runs.opposition(result)}.\n{runs.terms(result)}"


def what_it_measures(result: GoldfishResult) -> Text:
    if result.opponent:
        return Text("One pilot plays both decks, so this measures the pilot as much as the decks.", aside=True)
    return Text("A goldfish never plays or blocks, so this measures unopposed speed, not strength.", aside=True)


def loops(result: GoldfishResult, whose: str = "") -> list[Section]:
    advice = f"To read the first{whose}, add --seed {result.seed} --log-game {result.first_loop}."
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


def _headlines(result: GoldfishResult) -> list[Headline]:
    kill_turn, mulligans = result.mean_kill_turn, result.opening_hands.mulligan_rate
    return [
        Headline(
            "Mean kill turn",
            f"{kill_turn.value:.2f}" if kill_turn else "-",
            f"{interval(kill_turn, '.2f')}; {counted(result.outcomes.won, 'win')}" if kill_turn else "no game was won",
        ),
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


def _opening_hands(result: GoldfishResult) -> Section:
    hands, word = result.opening_hands, GAMES[result.game].resource_cards_word
    counts = range(min(hands.resources), max(hands.resources) + 1)
    shares = [hands.resources.get(count, 0) / result.games for count in counts]
    average = sum(count * games for count, games in hands.resources.items()) / result.games
    rows = [(str(count), percent(share, 1)) for count, share in zip(counts, shares, strict=True)]
    policy = " The pilot has its own rule for mulligans, so hpdeck stats may give another rate."
    blocks: list[Table | Text | Bullets] = [
        Text(f"Kept hands held {average:.2f} {word} on average.{policy if hands.mulligan_rate else ''}"),
        Table((word, "Kept hands"), rows, "rr", shares),
        Text("The first hands kept:"),
        Bullets([_hand(sample, result) for sample in hands.samples]),
    ]
    return Section("Opening hands", blocks)


def _hand(cards: Sequence[str], result: GoldfishResult) -> str:
    return "; ".join(grouped(result.names[card] for card in sorted(cards)))


def _common_turns(result: GoldfishResult) -> list[TurnSummary]:
    return [turn for turn in result.turns if turn.games >= _LEAST_SHARE_OF_GAMES * result.games]


def _curve(result: GoldfishResult) -> list[Section]:
    words, resource = _WORDS[result.game], GAMES[result.game].resource_word
    turns = _common_turns(result)
    if not turns:
        return []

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
        Table(headers, [_turn_row(turn) for turn in turns], "r" * len(headers)),
        Text(
            f"Means at the end of the turn, over the games that reached it; later turns cover the slower games only, "
            f"and those reached by under {_LEAST_SHARE_OF_GAMES:.0%} are left out. The turn that wins is cut short. "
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


def _turn_row(turn: TurnSummary) -> tuple[str, ...]:
    means = (turn.resources, turn.spent, turn.hand, turn.in_play, turn.damage)
    return str(turn.turn), f"{turn.games:,}", *(f"{mean:.1f}" for mean in means), percent(turn.no_play)


def _timing(result: GoldfishResult) -> list[Section]:
    game = GAMES[result.game]
    resource = game.resource_word
    cards = [card for card in result.cards if card.curve_turn is not None]
    key = [
        f"Due: the first turn that pays for it, if every {_WORDS[result.game].full_rate}.",
        "On curve: played by that turn, of the games in which it was there to play.",
        f"Stuck: held without the {resource} for it, on that turn or any later one. "
        "If this and On curve are both low, the pilot had better things to play.",
        "Playable: the median turn on which a copy in the opening hand could be paid for, "
        f'or "{_TOO_LATE}" if most games ended first.',
        f"Games won by the due turn are left out. A dash: under {_LEAST_SHARE_OF_GAMES:.0%} of games could tell.",
    ]
    if any(card.id in result.deck.distorted for card in cards):
        key.append(f"{_DISTORTED}, so it is never counted as stuck." if game.dedicated_resources else f"{_DISTORTED}.")
    headers = ("Card", "Cost", "Due", "On curve", "Stuck", "Playable")
    table = Table(headers, [_timing_row(card, result) for card in cards], "lrrrrr")
    return [Section("Cards on curve", [table, Bullets(key, aside=True)])] if cards else []


def _timing_row(card: CardSummary, result: GoldfishResult) -> tuple[str, ...]:
    telling = card.on_curve_games >= _LEAST_SHARE_OF_GAMES * result.games
    shares = (percent(share if telling else None) for share in (card.on_curve, card.stuck))
    return _marked_name(card, result), str(card.cost), str(card.curve_turn), *shares, _first_playable(card)


def _first_playable(card: CardSummary) -> str:
    if card.first_playable is not None:
        return str(card.first_playable)
    return "-" if card.never_playable is None else _TOO_LATE


def _use(result: GoldfishResult) -> Section:
    rows = [
        (_marked_name(card, result), str(card.copies), percent(card.played), percent(card.left_in_hand))
        for card in result.cards
    ]
    key = (
        "Of the games in which the card was seen in hand, those in which a copy was played, and those that ended with "
        f"one still in hand. A game can count for both, or for neither if the card was {_WORDS[result.game].lost}."
    )
    table = Table(("Card", "Copies", "Played", "Left in hand"), rows, "lrrr")
    mark = f" {_DISTORTED}." if result.deck.distorted else ""
    return Section("Cards played", [table, Text(key + mark, aside=True)])


def _marked_name(card: CardSummary, result: GoldfishResult) -> str:
    return result.names[card.id] + ("*" if card.id in result.deck.distorted else "")


def _damage(result: GoldfishResult) -> list[Section]:
    damage, word = result.damage_by_card, _WORDS[result.game].damage
    total = sum(damage.values())
    rows = [(result.names.get(card, card), f"{mean:.2f}", percent(mean / total)) for card, mean in damage.items()]
    table = Table(("Card", "Per game", "Share"), rows, "lrr", list(damage.values()))
    return [Section(f"{word} by card", [table])] if damage else []
