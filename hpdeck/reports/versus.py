"""The report on two decks played against each other."""

from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.outcomes import Outcomes
from hpdeck.analysis.runs.versus import VersusResult
from hpdeck.reports import runs
from hpdeck.reports.document import Document, Section, Table, Text
from hpdeck.wording import counted, percent


def versus_report(result: VersusResult) -> Document:
    first, second = result.going_first, result.going_second
    ours, theirs = runs.told_apart(result.deck, result.opponent)
    rows = [
        (*_overall(ours, result.outcomes.won, result.win_rate), _rate(first.won, first), _rate(second.won, second)),
        (
            *_overall(theirs, result.outcomes.lost, result.opponent_win_rate),
            _rate(second.lost, second),
            _rate(first.lost, first),
        ),
    ]
    verdicts = {"deck": f"{ours} is ahead", "opponent": f"{theirs} is ahead", None: "Neither deck is clearly ahead"}
    undecided = runs.not_won(result.outcomes, result.max_turns, lost=False)
    blocks: list[Text | Table] = [
        Table(("Deck", "Wins", "Rate", "95% interval", "First", "Second"), rows, "lrrrrr"),
        Text(
            "Rates are of all games; First and Second are the rates in each seat."
            + (f" Neither deck won the rest: {undecided}." if undecided else "")
        ),
        Text(
            "One pilot plays both decks, so this measures the pilot as much as the decks: "
            "a deck that needs planning does better in a person's hands.",
            aside=True,
        ),
    ]
    sections = [
        *runs.notices(result),
        *runs.loop_notice(result.outcomes.looped, f"The first was game {result.first_loop}."),
        Section(verdicts[result.ahead], blocks),
    ]
    title = f"{runs.titled(result.deck, result)} against {runs.titled(result.opponent, result)}"
    return Document(title, f"{counted(result.games, 'game')}, seats alternating.\n{runs.terms(result)}", sections)


def _rate(wins: int, outcomes: Outcomes) -> str:
    return percent(wins / outcomes.games if outcomes.games else None, 1)


def _overall(name: str, wins: int, rate: Estimate) -> tuple[str, ...]:
    return name, f"{wins:,}", percent(rate.value, 1), f"{rate.low:.1%} to {rate.high:.1%}"
