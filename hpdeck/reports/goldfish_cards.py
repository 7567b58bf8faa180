"""The tables of a goldfish report that have a row for each card."""

from typing import NamedTuple

from hpdeck.analysis.runs.contrasts import Contrast
from hpdeck.analysis.runs.goldfish_result import CardSummary, GoldfishResult
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import GameKey
from hpdeck.reports.document import Bullets, Section, Span, Table, Text
from hpdeck.wording import percent

# Figures from the few games that run long would be noise, and would crowd out the rest.
LEAST_SHARE_OF_GAMES = 0.05
_SPAN_ROOM = 2
_TOO_LATE = "too late"
_DISTORTED = "A star marks a card that a goldfish distorts"


class _Words(NamedTuple):
    damage: str
    spent: str
    spent_means: str
    full_rate: str
    lost: str


WORDS: dict[GameKey, _Words] = {
    "wizards": _Words(
        "Damage", "Top cost", "the highest Power cost played, or 0", "Action before it plays a Lesson", "discarded"
    ),
    "movic": _Words("Hits", "Spent", "the MP paid", "turn lays 1 MP", "laid as MP or discarded"),
}


def effects(result: GoldfishResult) -> list[Section]:
    """What each card does for the deck."""
    return [*_openings(result), *_work(result)]


def handling(result: GoldfishResult) -> list[Section]:
    """When and whether each card was played."""
    return [*_timing(result), _use(result)]


def by_opening(result: GoldfishResult) -> list[tuple[CardSummary, Contrast]]:
    """From the best card to be dealt to the worst."""
    sign = -1 if result.measure == "win_rate" else 1
    known = [(card, card.opening) for card in result.cards if card.opening]
    return sorted(known, key=lambda pair: sign * pair[1].change.value)


def work_by_card(result: GoldfishResult) -> dict[str, float]:
    """What each card takes from the opponent in a game, by damage or otherwise, highest first."""
    work: dict[str, float] = dict(result.damage_by_card)
    for card, milled in result.milled_by_card.items():
        work[card] = work.get(card, 0) + milled
    return dict(sorted(work.items(), key=lambda item: -item[1]))


def _openings(result: GoldfishResult) -> list[Section]:
    ranked, by_rate = by_opening(result), result.measure == "win_rate"
    if not (ranked and result.outcomes.won):
        return []
    style = "z.0%" if by_rate else "z.2f"
    rows = []
    for card, effect in ranked:
        change = effect.change
        span = "-" if change.low is None else f"{change.low:+{style}} to {change.high:+{style}}"
        figures = f"{effect.with_it:{style}}", f"{effect.without:{style}}", f"{change.value:+{style}}", span
        rows.append((_marked_name(card, result), *figures, "" if effect.verdict == "undetected" else effect.verdict))
    sure = [effect.change for _, effect in ranked if effect.games >= LEAST_SHARE_OF_GAMES * result.games]
    reach = _SPAN_ROOM * max((abs(change.value) for change in sure), default=0) or 1
    spans = [Span.of(effect.change, centre=0, reach=reach) for _, effect in ranked]
    measure = "The win rate" if by_rate else f"Turns to win (a game not won counts as {result.max_turns + 1})"
    key = (
        f"{measure}, with a copy in the hand as first dealt and with none. A card takes the place of another, so it is "
        "measured against the rest of this deck. One interval in 20 misses by chance, so a card is called better or "
        "worse only on stronger evidence than its own interval."
    )
    mark = f" {_DISTORTED}." if result.deck.distorted else ""
    table = Table(("Card", "With", "Without", "Change", "95% interval", ""), rows, "lrrrrl", spans=spans)
    return [Section("Cards in the opening hand", [table, Text(key + mark, aside=True)])]


def _work(result: GoldfishResult) -> list[Section]:
    work, word = work_by_card(result), WORDS[result.game].damage
    total = sum(work.values()) + result.opponent_draws
    names = [result.names.get(card, card) for card in work]
    if not result.opponent_draws:
        rows = [(name, f"{mean:.2f}", percent(mean / total)) for name, mean in zip(names, work.values(), strict=True)]
        table = Table(("Card", "Per game", "Share"), rows, "lrr", list(work.values()))
        return [Section(f"{word} by card", [table])] if work else []
    damage, milled, own = result.damage_by_card, result.milled_by_card, result.opponent_draws
    parts = [(name, damage.get(card, 0), milled.get(card, 0)) for name, card in zip(names, work, strict=True)]
    parts += [("The opponent itself", 0, own), ("All", sum(damage.values()), sum(milled.values()) + own)]
    lines = [
        (name, *(f"{mean:.2f}" if mean else "-" for mean in means), percent(sum(means) / total))
        for name, *means in parts
    ]
    key = (
        "Cards that left the opposing deck, per game, won or not. Otherwise: forced draws, and discards that are not "
        "damage. The opponent itself: its opening hand, its draws and its own cards. A card put back counts again."
    )
    table = Table(("Card", word, "Otherwise", "Share"), lines, "lrrr", [*work.values(), own, 0])
    return [Section("How the opposing deck was emptied, by card", [table, Text(key, aside=True)])]


def _timing(result: GoldfishResult) -> list[Section]:
    game = GAMES[result.game]
    resource = game.resource_word
    cards = [card for card in result.cards if card.curve_turn is not None]
    key = [
        f"Due: the first turn that pays for it, if every {WORDS[result.game].full_rate}.",
        "On curve: played by that turn, of the games in which it was there to play.",
        f"Stuck: held without the {resource} for it, on that turn or any later one. "
        "If this and On curve are both low, the pilot had better things to play.",
        "Playable: the median turn on which a copy in the opening hand could be paid for, "
        f'or "{_TOO_LATE}" if most games ended first.',
        f"Games won by the due turn are left out. A dash: under {LEAST_SHARE_OF_GAMES:.0%} of games could tell.",
    ]
    if any(card.id in result.deck.distorted for card in cards):
        key.append(f"{_DISTORTED}, so it is never counted as stuck." if game.dedicated_resources else f"{_DISTORTED}.")
    headers = ("Card", "Cost", "Due", "On curve", "Stuck", "Playable")
    table = Table(headers, [_timing_row(card, result) for card in cards], "lrrrrr")
    return [Section("Cards on curve", [table, Bullets(key, aside=True)])] if cards else []


def _timing_row(card: CardSummary, result: GoldfishResult) -> tuple[str, ...]:
    telling = card.on_curve_games >= LEAST_SHARE_OF_GAMES * result.games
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
        f"one still in hand. A game can count for both, or for neither if the card was {WORDS[result.game].lost}."
    )
    table = Table(("Card", "Copies", "Played", "Left in hand"), rows, "lrrr")
    mark = f" {_DISTORTED}." if result.deck.distorted else ""
    return Section("Cards played", [table, Text(key + mark, aside=True)])


def _marked_name(card: CardSummary, result: GoldfishResult) -> str:
    return result.names[card.id] + ("*" if card.id in result.deck.distorted else "")
