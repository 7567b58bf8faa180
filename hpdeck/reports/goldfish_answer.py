"""The few sentences that open a goldfish report. Each says only what the games bear out."""

from collections.abc import Sequence
from math import ceil

from hpdeck.analysis.runs.contrasts import MIN_GAMES_FOR_VERDICT, Contrast
from hpdeck.analysis.runs.goldfish_result import CardSummary, GoldfishResult
from hpdeck.analysis.runs.runner import DEFAULT_GAMES
from hpdeck.analysis.runs.stumbles import EARLY_TURNS, IDLE_TURNS, Cause
from hpdeck.cards.games import GAMES
from hpdeck.reports import goldfish_cards, goldfish_delay, goldfish_goal, runs, versus
from hpdeck.wording import counted, listed, percent

_MOST_NAMED = 3
_MOST_LISTED = 6
_SLOW_GAMES = 0.9
_RARE = 0.02
_MORE_GAMES = 4
"""So many times the games halve an interval."""
# A card played in fewer of the games that could pay for it has done next to nothing.
_SELDOM_PLAYED = 0.25
_FEWEST_CHANCES = 10
# A Lesson type is blamed when it was missing in this many of the stumbles for want of one.
_BLAMED_SHARE = 0.5


def answer(result: GoldfishResult) -> list[str]:
    paragraphs = [
        [goldfish_goal.summary(result)],
        [_against_opponents(result) if result.opponent else _speed(result), _what_to_run(result)],
        [goldfish_delay.summary(result)],
        [_work(result)],
        [_stumbles(result)],
        [_best_and_worst(result)],
        [_idle(result)],
        [_misjudged(result)],
    ]
    return [text for sentences in paragraphs if (text := " ".join(filter(None, sentences)))]


def _speed(result: GoldfishResult) -> str:
    missed = runs.not_won(result.outcomes, result.max_turns)
    if not (runs.mostly_won(result) and result.mean_kill_turn):
        wins = f"only {percent(result.win_rate.value)} of its games" if result.outcomes.won else "no game"
        return f"This deck won {wins} against a goldfish ({missed}), so it has no speed to quote."
    mean = result.mean_kill_turn
    text = f"This deck wins on turn {mean.value:.1f} on average ({runs.interval(mean, '.1f')})"
    if late := next((turn for turn, share in result.won_by_turn.items() if share >= _SLOW_GAMES), None):
        text += f", and {percent(result.won_by_turn[late])} of the time by turn {late}"
    return f"{text}." + (f" That leaves out {counted(result.no_kill, 'game')} not won: {missed}." if missed else "")


def _against_opponents(result: GoldfishResult) -> str:
    rate, mean, seat = result.win_rate, result.mean_kill_turn, "second" if result.second else "first"
    text = f"Going {seat}, this deck wins {percent(rate.value)} of its games ({runs.interval(rate, '.0%')})"
    if runs.mostly_won(result) and mean:
        text += f", on turn {mean.value:.1f} on average"
    if result.no_kill > result.outcomes.lost:
        text += f" (the rest: {runs.not_won(result.outcomes, result.max_turns)})"
    return f"{text}; versus plays both seats. {versus.best_and_worst(result.matchups)}".rstrip()


def _what_to_run(result: GoldfishResult) -> str:
    outcomes = result.outcomes
    if runs.mostly_won(result) or 2 * outcomes.looped > result.no_kill:
        return ""
    read_one = runs.to_read(result, result.first_not_won)
    if 2 * outcomes.turn_limit >= result.no_kill:
        longer = f"--turns {max(2 * result.max_turns, 60)} lets the games run on"
        if result.opponent:
            return f"Many games were cut short: {longer}."
        return f"If it is built to hold an opponent back, run it with --field or --against PATH; {longer}."
    if result.opponent:
        return f"To read a game that it did not win, add {read_one}."
    return f"A goldfish does nothing, so the deck or the pilot beat itself: to see how, add {read_one}."


def _work(result: GoldfishResult) -> str:
    work = goldfish_cards.work_by_card(result)
    total = sum(work.values())
    if not total:
        return ""
    named = [f"{result.names.get(card, card)} ({work[card]:.1f})" for card in list(work)[:_MOST_NAMED]]
    led = f"{'led by' if len(work) > _MOST_NAMED else 'all from'} {runs.card_list(named)}"
    if not result.opponent_draws:
        return f"It lands {total:.1f} {goldfish_cards.WORDS[result.game].damage.lower()} a game, {led}."
    forced = sum(result.milled_by_card.values())
    how = f" ({forced:.0f} by forced draws and the like)" if round(forced) else ""
    return (
        f"Its cards take {total:.0f} cards a game from the opposing deck{how}, {led}. "
        f"The opponent draws or spends {result.opponent_draws:.0f} itself."
    )


def _stumbles(result: GoldfishResult) -> str:
    stumbles = result.stumbles
    if min(result.max_turns, len(result.turns)) < IDLE_TURNS:
        return ""
    meaning = f"no card played on {IDLE_TURNS} or more of the first {min(EARLY_TURNS, result.max_turns)} turns"
    if stumbles.rate.value < _RARE:
        return f"It hardly ever stumbles ({meaning})."
    (main, _), *others = stumbles.causes.items()
    causes = [main, *(cause for cause, share in others if share >= _RARE)]
    why = listed(f"{_cause(cause, result)} ({percent(stumbles.causes[cause])})" for cause in causes)
    text = f"It stumbles in {percent(stumbles.rate.value)} of games ({meaning}), on {why}."
    if stumbles.cost and stumbles.cost.verdict == "worse":
        text += f" Those games are {_effect(stumbles.cost, result)}."
    elif stumbles.cost and stumbles.cost.games >= MIN_GAMES_FOR_VERDICT and result.outcomes.won:
        text += " Those games are not measurably worse."
    return text


def _cause(cause: Cause, result: GoldfishResult) -> str:
    game, stumbles = GAMES[result.game], result.stumbles
    if cause == "type":
        blamed = [
            kind for kind, share in stumbles.missing_types.items() if share >= _BLAMED_SHARE * stumbles.causes[cause]
        ]
        return "a missing Lesson type" + (f", mostly {blamed[0]}" if blamed else "")
    return {
        "amount": f"too few {game.resource_cards_word}",
        "cost": "cards too dear to play yet",
        "targets": "cards that need a real opponent",
        "nothing": "nothing in hand that the pilot chose to play",
    }[cause]


def _effect(contrast: Contrast, result: GoldfishResult) -> str:
    change = contrast.change.value
    if result.measure == "win_rate":
        return f"won {percent(contrast.with_it)} of the time, against {percent(contrast.without)}"
    return f"{abs(change):.1f} turns {'slower' if change > 0 else 'faster'}"


def _best_and_worst(result: GoldfishResult) -> str:
    """Lessons are left to the opening hands, and no card is blamed for what a goldfish denies it."""
    undersold = result.deck.cards_with("needs-opponent")
    every = goldfish_cards.by_opening(result)
    ranked = [(card, effect) for card, effect in every if not card.resource_only]
    if not (ranked and result.outcomes.won):
        return ""

    def named(cards: list[tuple[CardSummary, Contrast]]) -> str:
        return runs.card_list([f"{result.names[card.id]} ({_effect(it, result)})" for card, it in cards[:_MOST_NAMED]])

    best = [(card, effect) for card, effect in ranked if effect.verdict == "better"]
    worst = [(card, effect) for card, effect in ranked[::-1] if effect.verdict == "worse" and card.id not in undersold]
    lessons_tell = any(card.resource_only and effect.verdict in ("better", "worse") for card, effect in every)
    none = "Lessons aside, no card" if lessons_tell else "No card"
    if not (best or worst):
        more = DEFAULT_GAMES * ceil(_MORE_GAMES * result.games / DEFAULT_GAMES)
        return f"{none} stands out from luck as best or worst to open with; --games {more} may show one."
    return " ".join(
        f"{word.capitalize()} to open with: {named(cards)}." if cards else f"{none} is clearly {word}."
        for word, cards in (("best", best), ("worst", worst))
    )


def _idle(result: GoldfishResult) -> str:
    undersold = result.deck.cards_with("needs-opponent")
    idle = [card.id for card in result.cards if card.idle and card.id not in undersold]
    if not idle:
        return ""
    return (
        f"Could be paid for, yet almost never played: {_names(idle, result)}. "
        "That may be the pilot's fault and not the card's."
    )


def _misjudged(result: GoldfishResult) -> str:
    undersold, flattered = (result.deck.cards_with(kind) for kind in ("needs-opponent", "flattered"))
    unused = [card for card in result.cards if card.id in undersold and _is_passed_over(card)]
    work = goldfish_cards.work_by_card(result)
    busy = [card for card in list(work)[:_MOST_NAMED] if card in flattered]
    sentences = []
    if unused:
        copies = counted(sum(card.copies for card in unused), "card")
        sentences.append(f"A goldfish gives {_names([card.id for card in unused], result)} ({copies}) little to do.")
    if busy:
        sentences.append(f"{'It' if unused else 'A goldfish'} may flatter {_names(busy, result)}.")
    return " ".join([*sentences, "--field plays real decks."]) if sentences else ""


def _is_passed_over(card: CardSummary) -> bool:
    return card.payable >= _FEWEST_CHANCES and (card.played or 0) * card.drawn < _SELDOM_PLAYED * card.payable


def _names(cards: Sequence[str], result: GoldfishResult) -> str:
    names = [result.names[card] for card in cards]
    more = [f"{len(names) - _MOST_LISTED + 1} more"] if len(names) > _MOST_LISTED else []
    return runs.card_list(names[: _MOST_LISTED - len(more)] + more)
