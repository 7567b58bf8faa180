"""The report on a deck played against one opponent or several."""

from collections.abc import Sequence

from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.analysis.runs.matchup import Conditions
from hpdeck.analysis.runs.outcomes import MatchupResult, Outcomes
from hpdeck.analysis.runs.versus import VersusResult
from hpdeck.reports import runs
from hpdeck.reports.document import Document, Section, Span, Table, Text
from hpdeck.wording import counted, percent

_MOST_NAMED = 3
_ROUGH_GAMES = 100
"""Against one opponent: fewer leave a win rate unsure by over 10 points either way."""


def versus_report(result: VersusResult) -> Document:
    several, rate = len(result.matchups) > 1, result.win_rate
    ours, theirs = runs.told_apart(result.deck, result.opponent)
    if several:
        verdict = best_and_worst(result.matchups)
    else:
        verdicts = {"deck": f"{ours} is ahead", "opponent": f"{theirs} is ahead", None: "Neither deck is clearly ahead"}
        verdict = f"{verdicts[result.ahead]}."
    lead = f"{ours} wins {percent(rate.value)} of its games ({runs.interval(rate, '.0%')}). {verdict}"
    undecided = runs.not_won(result.outcomes, result.max_turns, lost=False)
    blocks: list[Text | Table] = [
        matchup_table(result.matchups, result) if several else _both_sides(result, ours, theirs),
        Text(
            "Rates are of all games; First and Second are the rates in each seat."
            + (f" Neither deck won the rest: {undecided}." if undecided else "")
        ),
        *sharpening(result, result.games),
        Text(
            "One pilot plays both decks, so this measures the pilot as much as the decks: "
            "a deck that needs long planning does better in a person's hands.",
            aside=True,
        ),
    ]
    sections = [
        *runs.notices(result),
        *runs.loop_notice(result.outcomes.looped, f"The first was game {result.first_loop}."),
        Section("Matchups" if several else "Win rates", blocks),
    ]
    title = f"{runs.titled(result.deck, result)} against {runs.titled(result.opponent, result)}"
    subtitle = f"{counted(result.games, 'game')}, seats alternating.\n{runs.terms(result)}"
    return Document(title, subtitle, sections, lead=[lead])


def best_and_worst(matchups: Sequence[MatchupResult]) -> str:
    """Only leads that chance does not explain, in a table of this length, are named."""
    if len(matchups) < 2:
        return ""
    ranked = _ranked(matchups)
    sides = [
        f"clearly {word} {_named([each for each in order if each.ahead == side])}"
        for word, side, order in (("ahead of", "deck", ranked), ("behind", "opponent", ranked[::-1]))
        if any(each.ahead == side for each in order)
    ]
    return f"It is {', and '.join(sides)}." if sides else "No one matchup is clearly won or lost in so many games."


def matchup_table(matchups: Sequence[MatchupResult], overall: VersusResult | None = None) -> Table:
    """With the `overall` result come a total and the rates in each seat."""
    parts: list[tuple[str, MatchupResult | VersusResult]] = [(each.name, each) for each in _ranked(matchups)]
    parts += [("All", overall)] if overall else []
    rows = [
        (name, f"{part.games:,}", *_rate_cells(part.win_rate, 0), *(_seats(part, 0) if overall else ()))
        for name, part in parts
    ]
    headers = ("Opponent", "Games", "Won", "95% interval", *(("First", "Second") if overall else ()))
    return Table(headers, rows, "l" + "r" * (len(headers) - 1), spans=[_span(part.win_rate) for _, part in parts])


def sharpening(run: Conditions, games: int) -> list[Text]:
    """A default run of planned games is short, and leaves each matchup rough."""
    if games >= _ROUGH_GAMES * len(run.opponents):
        return []
    quicker = "" if run.effort == "quick" else ", and --effort quick plays them much faster"
    return [
        Text(f"So few games give only a rough rate: --games {_ROUGH_GAMES * len(run.opponents)} is surer{quicker}.")
    ]


def _both_sides(result: VersusResult, ours: str, theirs: str) -> Table:
    first, second, rates = result.going_first, result.going_second, (result.win_rate, result.opponent_win_rate)
    their_seats = _share(second.lost, second, 1), _share(first.lost, first, 1)
    rows = [
        (ours, f"{result.outcomes.won:,}", *_rate_cells(rates[0], 1), *_seats(result, 1)),
        (theirs, f"{result.outcomes.lost:,}", *_rate_cells(rates[1], 1), *their_seats),
    ]
    return Table(
        ("Deck", "Wins", "Rate", "95% interval", "First", "Second"), rows, "lrrrrr", spans=[*map(_span, rates)]
    )


def _ranked(matchups: Sequence[MatchupResult]) -> list[MatchupResult]:
    return sorted(matchups, key=lambda each: -each.win_rate.value)


def _named(matchups: Sequence[MatchupResult]) -> str:
    names = [f"{each.name} ({percent(each.win_rate.value)})" for each in matchups[:_MOST_NAMED]]
    return runs.card_list(names + [f"{len(matchups) - _MOST_NAMED} more"] * (len(matchups) > _MOST_NAMED))


def _seats(part: MatchupResult | VersusResult, places: int) -> list[str]:
    return [_share(seat.won, seat, places) for seat in (part.going_first, part.going_second)]


def _share(wins: int, outcomes: Outcomes, places: int) -> str:
    return percent(wins / outcomes.games if outcomes.games else None, places)


def _rate_cells(rate: Estimate, places: int) -> tuple[str, str]:
    return percent(rate.value, places), f"{rate.low:.{places}%} to {rate.high:.{places}%}"


def _span(rate: Estimate) -> Span:
    return Span.of(rate, centre=0.5, reach=0.5)
