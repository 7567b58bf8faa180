"""Deck statistics, sample hands and odds, as text and JSON."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from fractions import Fraction

from hpdeck.analysis.draws.hands import Dealt, SampleHands
from hpdeck.analysis.draws.odds import Need, Odds
from hpdeck.analysis.draws.stats import DeckStats, OpeningHand, Supply
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card
from hpdeck.reports.cards import brief_row
from hpdeck.reports.terminal import bar, one_line, packed, table, wrap
from hpdeck.wording import counted, listed, percent

_BAR_WIDTH = 30
_MOST_QUERY_COLUMNS = 6
_FAMILY_HEADINGS = {"Lesson": "By Lesson type: the cards that need it, plus its Lessons", "Tag": "By Tag"}


def stats_text(stats: DeckStats) -> str:
    game = GAMES[stats.game]
    leader = f", with {stats.leader.short_name}" if stats.leader else ""
    curve = {
        cost: stats.curve.get(cost, 0) for cost in range(min(stats.curve, default=0), max(stats.curve, default=-1) + 1)
    }
    average = "" if stats.average_cost is None else f", average {float(stats.average_cost):.2f}"
    no_cost = f"; {counted(stats.no_cost, 'card')} with no cost" if stats.no_cost else ""
    sections = [
        wrap(one_line(f"{stats.name or 'Deck'}: {counted(stats.size, 'card')}{leader}, in {stats.format}")),
        f"Cost curve{average}{no_cost}\n{_chart({str(cost).rjust(2): copies for cost, copies in curve.items()})}",
        f"By type\n{_chart(stats.types)}",
        f"{_FAMILY_HEADINGS[stats.family]}\n{_chart(stats.families)}",
        f"{game.resource_word} against what the deck needs\n{_supplies(stats)}",
        f"{game.resource_cards_word} in the opening hand, from {stats.resource_cards} in the deck\n"
        + _opening(stats.opening, game.resource_cards_word, stats.format),
    ]
    return "\n\n".join(sections)


def stats_json(stats: DeckStats) -> dict[str, object]:
    opening = stats.opening
    return {
        "game": stats.game,
        "name": stats.name,
        "format": stats.format,
        "size": stats.size,
        "leader": stats.leader and stats.leader.id,
        "curve": stats.curve,
        "no_cost": stats.no_cost,
        "average_cost": _number(stats.average_cost),
        "types": stats.types,
        f"{stats.family.lower()}s": stats.families,
        "supplies": [asdict(supply) | {"opening_chance": float(supply.opening_chance)} for supply in stats.supplies],
        "resource_cards": stats.resource_cards,
        "opening_hand": {
            "without_mulligan": _by_count(opening.first),
            "with_mulligan": opening.after_mulligan and _by_count(opening.after_mulligan),
            "keep": opening.keep,
            "mulligan_chance": _number(opening.mulligan_chance),
        },
        "warnings": stats.warnings,
    }


def hands_text(sample: SampleHands) -> str:
    game = GAMES[sample.game]
    sections = [f"Seed {sample.seed}"]
    for number, hand in enumerate(sample.hands, start=1):
        turns = [""] * len(hand.cards) + [f"Turn {turn + 1}" for turn in range(len(hand.draws))]
        rows = [[turn, *_dealt_row(card)] for turn, card in zip(turns, hand.cards + hand.draws, strict=True)]
        longest = max(map(len, rows))
        rows = [row + [""] * (longest - len(row)) for row in rows]
        resources = counted(hand.resources, game.resource_cards_word.removesuffix("s"))
        sections.append(f"Hand {number}: {resources}\n{table(rows)}")
    return "\n\n".join(sections)


def hands_json(sample: SampleHands) -> dict[str, object]:
    def ids(cards: Iterable[Dealt]) -> list[str]:
        return [card.id if isinstance(card, Card) else card for card in cards]

    hands = [{"cards": ids(hand.cards), "resources": hand.resources, "draws": ids(hand.draws)} for hand in sample.hands]
    return {"game": sample.game, "seed": sample.seed, "hands": hands, "warnings": sample.warnings}


def odds_text(odds: Odds) -> str:
    combo = len(odds.needs) > 1
    letters = [chr(ord("A") + index) for index in range(len(odds.needs))] if combo else []
    needs = [
        _need(need, odds.deck_size, f"{letter}  " if combo else "")
        for need, letter in zip(odds.needs, letters or [""], strict=True)
    ]
    if odds.shared:
        rule = "any one of them" if odds.distinct else "each; add --distinct to ask for separate cards"
        needs.append(wrap(f"A card that fits several queries counts for {rule}."))
    # Past a few queries there is no room for each one's own chance.
    alone = letters if len(letters) <= _MOST_QUERY_COLUMNS else []
    rows = [
        [row.turn, row.seen, *map(_percent, row.each[: len(alone)]), _percent(row.probability)] for row in odds.turns
    ]
    headers = ["Turn", "Cards seen", *alone, "All" if combo else "Chance"]
    when = f"by turn {odds.by_turn}" if odds.by_turn else "in the opening hand"
    answer = f"{_percent(odds.probability)} {when}, going first or second, with no mulligan and no extra draws."
    return "\n\n".join(["\n".join(needs), table(rows, headers, "r" * len(headers)), wrap(answer)])


def odds_json(odds: Odds) -> dict[str, object]:
    return {
        "game": odds.game,
        "probability": float(odds.probability),
        "fraction": str(odds.probability),
        "by_turn": odds.by_turn,
        "deck_size": odds.deck_size,
        "distinct": odds.distinct,
        "queries": [
            {"query": need.query, "at_least": need.at_least, "cards": {card.id: n for card, n in need.cards.items()}}
            for need in odds.needs
        ],
        "turns": [
            {"turn": row.turn, "seen": row.seen, "probability": float(row.probability), "each": [*map(float, row.each)]}
            for row in odds.turns
        ],
        "warnings": odds.warnings,
    }


def _percent(chance: Fraction) -> str:
    return percent(float(chance), 0 if chance in (0, 1) else 1)


def _number(value: Fraction | None) -> float | None:
    return None if value is None else float(value)


def _by_count(chances: Iterable[Fraction]) -> dict[int, float]:
    return dict(enumerate(map(float, chances)))


def _chart(counts: Mapping[str, int]) -> str:
    largest = max(counts.values(), default=0)
    return (
        table([[name, count, bar(count, largest, _BAR_WIDTH)] for name, count in counts.items()], align="rrl") or "none"
    )


def _supplies(stats: DeckStats) -> str:
    def sources(supply: Supply) -> str:
        others = supply.sources - supply.basic_sources
        parts = [
            str(supply.basic_sources),
            *[f"{others} other"] * bool(others),
            *["starter"] * bool(supply.from_leader),
        ]
        return " + ".join(parts)

    rows = [
        [supply.name, supply.needed_by, supply.top_cost, sources(supply), _percent(supply.opening_chance)]
        for supply in stats.supplies
    ]
    cards_word = GAMES[stats.game].resource_cards_word
    key = (
        f"Needed by: copies that cost it. {cards_word}: copies that give it. "
        "At start: the chance of starting with one of those."
    )
    if fetched := [f"{supply.fetching} toward {supply.name}" for supply in stats.supplies[1:] if supply.fetching]:
        key += f" A Lesson that fetches another counts toward each type that it can find: {listed(fetched)}."
    return f"{table(rows, ['', 'Needed by', 'Top cost', cards_word, 'At start'], 'lrrlr')}\n{wrap(key)}"


def _opening(opening: OpeningHand, cards_word: str, format: str) -> str:
    columns = {"First hand": opening.first}
    note = f"There is no mulligan in {format}."
    if opening.after_mulligan and opening.mulligan_chance is not None:
        columns["With mulligan"] = opening.after_mulligan
        note = (
            f"Keeping {opening.keep[0]} to {opening.keep[1]} {cards_word}, you redraw "
            f"{_percent(opening.mulligan_chance)} of first hands. Change that with --keep."
        )
    rows = [
        [count, *map(_percent, chances), bar(round(float(chances[-1]), 2), 1.0)]
        for count, chances in enumerate(zip(*columns.values(), strict=True))
    ]
    return f"{table(rows, [cards_word, *columns, ''], 'r' * (len(columns) + 1))}\n{wrap(note)}"


def _dealt_row(card: Dealt) -> list[object]:
    return brief_row(card) if isinstance(card, Card) else [card, "unknown"]


def _need(need: Need, deck_size: int, letter: str) -> str:
    margin = " " * len(letter)
    asked = f"{letter}At least {need.at_least} of the {counted(need.copies, 'card')} in {deck_size}"
    where = f" where {need.meaning}" if need.meaning else ""
    cards = (f"{copies} {card.short_name}" for card, copies in need.cards.items())
    return "\n".join(filter(None, [wrap(asked + where, hanging=margin), packed(cards, margin + "  ", margin + "  ")]))
