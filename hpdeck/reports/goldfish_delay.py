"""The part of a goldfish report that shows how far the deck holds an opponent back."""

from hpdeck.analysis.runs.goldfish_result import GoldfishResult
from hpdeck.analysis.runs.intervals import Difference
from hpdeck.cards.games import GAMES
from hpdeck.reports import runs
from hpdeck.reports.charts import Chart
from hpdeck.reports.document import Section, Table, Text
from hpdeck.wording import counted, listed


def summary(result: GoldfishResult) -> str:
    delay, resource = result.delay, GAMES[result.game].resource_word
    if delay is None or not delay.turns:
        return ""
    last, kill = delay.turns[-1], delay.kill_turn
    sentences = []
    if kill and kill.change.side_of(0) > 0:
        sentences.append(
            f"It puts off the opponent's win by at least {kill.change.value:.1f} turns, from turn {kill.before:.1f}."
        )
    lowered = [
        f"{words.format(figure.after)} instead of {figure.before:.1f}"
        for words, figure in ((f"has {{:.1f}} {resource}", last.resources), ("has played {:.1f} cards", last.plays))
        if figure.change.side_of(0) < 0
    ]
    if lowered:
        sentences.append(f"By turn {last.turn} the opponent {listed(lowered)}.")
    return " ".join(sentences) or f"It does not measurably hold back the opponent's {resource}, plays or win."


def sections(result: GoldfishResult) -> list[Section]:
    delay, resource = result.delay, GAMES[result.game].resource_word
    if delay is None or not delay.turns:
        return []
    rows = [(str(turn.turn), *_cells(turn.resources), *_cells(turn.plays)) for turn in delay.turns]
    blocks: list[Table | Text] = [
        Table(("Turn", resource, "Left alone", "Change", "Plays", "Left alone", "Change"), rows, "r" * 7)
    ]
    if kill := delay.kill_turn:
        blocks.append(
            Text(
                f"Left alone, the opponent won on turn {kill.before:.1f}; against this deck, on turn {kill.after:.1f} "
                f"or later ({kill.change.value:+.1f}, {runs.interval(kill.change, '+.1f')}). That is over the "
                f"{counted(delay.kill_games, 'game')} that this deck had not already won by then."
            )
        )
    key = (
        f"The opponent's {resource}, and the cards that it has played so far, at the end of each of its turns. "
        f"Left alone: in the same {counted(delay.games, 'game')}, played again with your deck making no move."
    )
    numbers = [turn.turn for turn in delay.turns]
    charts = [
        Chart(title, "Turn", "lines", numbers, _series(figures))
        for title, figures in (
            (f"Their {resource}", [turn.resources for turn in delay.turns]),
            ("Their plays so far", [turn.plays for turn in delay.turns]),
        )
    ]
    return [Section("Holding the opponent back", [*blocks, Text(key, aside=True)], charts)]


def _cells(figure: Difference) -> tuple[str, ...]:
    return f"{figure.after:.1f}", f"{figure.before:.1f}", f"{figure.change.value:+z.1f}"


def _series(figures: list[Difference]) -> dict[str, list[float]]:
    return {"Against you": [each.after for each in figures], "Left alone": [each.before for each in figures]}
