"""Keep or mulligan, with the two figures."""

from hpdeck.analysis.advice.mulligan import HandAdvice
from hpdeck.analysis.runs.contrasts import MIN_GAMES_FOR_VERDICT
from hpdeck.reports import runs
from hpdeck.reports.document import Document, Headline
from hpdeck.wording import counted, grouped


def advice_report(result: HandAdvice) -> Document:
    by_rate = result.measure == "win_rate"
    style, unit = (".1%", "won") if by_rate else (".2f", "turns to win")
    headlines = [
        Headline(label, f"{figure.value:{style}} {unit}", runs.interval(figure, style))
        for label, figure in (("Keep", result.keep), ("Mulligan", result.mulligan))
        if figure
    ]
    lead = [_verdict(result)]
    if not by_rate and result.win_rate.value < 1:
        lead.append(f"A game that was not won counts as {result.max_turns + 1} turns.")
    if not by_rate and result.win_rate.value < runs.MAJORITY:
        lead.append("Most games were not won, so a goldfish says little of this hand: try --field or --against PATH.")
    games = counted(result.games, "game") + (" each way" if result.mulligan else "")
    subtitle = f"{games}, going {'second' if result.second else 'first'} against {runs.opposition(result)}."
    hand = "; ".join(grouped(result.names[card] for card in result.cards))
    notices = runs.notices(result)
    if undersold := [result.names[card] for card in result.deck.cards_with("needs-opponent") if card in result.cards]:
        lead.append(f"A goldfish may undersell {runs.card_list(undersold)}; --field plays real decks.")
    return Document(f"Hand: {hand}", f"{subtitle}\n{runs.terms(result)}", notices, headlines, lead)


def _verdict(result: HandAdvice) -> str:
    change = result.change
    if change is None:
        return f"Keep: {result.format} has no mulligan."
    if result.games < MIN_GAMES_FOR_VERDICT:
        return f"No verdict: advice needs at least {MIN_GAMES_FOR_VERDICT} games."
    if result.measure == "win_rate":
        moved = f"changes the win rate by {change.value:+z.1%} ({runs.interval(change, '+z.1%')})"
    else:
        moved = f"changes the turns to win by {change.value:+z.2f} ({runs.interval(change, '+z.2f')})"
    word = {"keep": "Keep", "mulligan": "Mulligan", "close": "Too close to call"}[result.advice]
    return f"{word}. A new hand {moved}."
